// Generated from the Python types by scripts/page_types.py. Don't edit it.

export interface AddPiece {
  do: "add";
  stock: string;
  at: number;
}

export interface BotOffer {
  id: string;
  about: string;
}

export interface Brush {
  id: string;
  name: string;
  group: string;
  help: string;
  icon: string;
  drags: boolean;
}

export interface BuilderConfig {
  track_word: string;
  piece_word: string;
  suffix: string;
  sprites: string;
  brushes: Brush[];
  box: Record<string, Piece>;
  blank: string;
  ready_made: Record<string, string>;
  most_seats: number;
  bots: BotOffer[];
}

export interface Cell {
  name: string;
  label: string;
  outline: [number, number][];
}

export interface ColouredLayer {
  title: string;
  unit: string;
  top: number;
  heat: Record<number, [number, string]>;
}

export type Edit = Paint | SetField | TurnPiece | AddPiece | SwapPiece | MovePiece | RemovePiece;

export interface Field {
  key: string;
  label: string;
  value: boolean | number | string;
  choices?: Record<string, string>;
  limits?: [number, number];
  step?: number;
}

export interface FilePreview {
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
  text: string;
  piece: number;
  warnings: string[];
}

export interface KitPages {
  pages: number;
  sheets: number;
  summary: string;
  printing: string;
  parts: PartCount[];
  picks: Record<string, string>;
}

export interface KitRequest {
  paper?: string;
  parts?: string[];
  changed?: boolean;
  backs?: boolean;
  low_ink?: boolean;
  options: Record<string, unknown>;
  picks?: unknown[];
  seed?: number;
}

export interface MovePiece {
  do: "move";
  to: number;
}

export interface Paint {
  do: "paint";
  brush: string;
  cells: string[];
}

export interface PartCount {
  id: string;
  name: string;
  pages: number;
  has_backs: boolean;
  is_chosen: boolean;
}

export interface Piece {
  name: string;
  about: string;
  picture: string;
  turns: Record<string, string>;
}

export interface PreviewRequest {
  text: string;
  piece?: number;
  edit?: Paint | SetField | TurnPiece | AddPiece | SwapPiece | MovePiece | RemovePiece;
}

export interface Problem {
  message: string;
  piece: number | null;
  cells: string[];
}

export interface RemovePiece {
  do: "remove";
}

export interface SetField {
  do: "set";
  key: string;
  value: boolean | number | string;
}

export interface SwapPiece {
  do: "swap";
  stock: string;
}

export interface TrackOptions {
  track_file: string;
  edition?: number;
  rules_file?: string;
  rules_name?: string;
}

export interface TrackPar {
  par: number | null;
}

export interface TrackReport {
  races: number;
  riders: string[];
  figures: [string, string, string][];
  warnings: string[];
  board: string;
  window: [number, number, number, number];
  cells: [string, [number, number][]][];
  ramp: string[];
  layers: ColouredLayer[];
}

export interface TurnPiece {
  do: "turn";
  how: string;
}
