// Generated from the Python types by scripts/page_types.py. Don't edit it.

export interface Add {
  do: "add";
  stock: string;
  at: number;
}

export interface Bench {
  track_word: string;
  piece_word: string;
  suffix: string;
  sprites: string;
  brushes: Brush[];
  box: Record<string, Piece>;
  blank: string;
  ready_made: Record<string, string>;
}

export interface Brush {
  id: string;
  name: string;
  group: string;
  help: string;
  icon: string;
  drags: boolean;
}

export interface Cell {
  name: string;
  label: string;
  outline: [number, number][];
}

export interface Field {
  key: string;
  label: string;
  value: boolean | number | string;
  choices?: Record<string, string>;
  limits?: [number, number];
  step?: number;
}

export interface Move {
  do: "move";
  to: number;
}

export interface Paint {
  do: "paint";
  brush: string;
  cells: string[];
}

export interface Piece {
  name: string;
  about: string;
  picture: string;
  turns: Record<string, string>;
}

export interface Problem {
  message: string;
  piece: number | null;
  cells: string[];
}

export interface Remove {
  do: "remove";
}

export interface Set {
  do: "set";
  key: string;
  value: boolean | number | string;
}

export interface Sketch {
  name: string;
  facts: string;
  picture: string;
  focus: [number, number, number, number];
  cells: Cell[];
  fields: Field[];
  pieces: Piece[];
  piece_fields: Field[];
  held: [number, number][];
  problems: Problem[];
  thumbnail: string;
}

export interface Swap {
  do: "swap";
  stock: string;
}

export interface Turn {
  do: "turn";
  how: string;
}
