// Generated from the Python types by scripts/page_types.py. Don't edit it.

export type Action = Skate | Rest;

export interface BaseBoard {
  title: string;
  legs: string[];
  sprites: string;
}

export type Board = BaseBoard;

export interface Choice {
  action: Skate | Rest;
  name: string;
  splash: number;
}

export type GameEvent = Rested | Skated;

export interface Lake {
  holes: number[];
  flags: number[];
  turn: number;
  square: number;
  viewer: number | null;
}

export type Lobby = null;

export type Prompt = Choice[];

export interface Rest {
  do: "rest";
}

export interface Rested {
  event: "rested";
  seat: number;
}

export interface Result {
  square: number;
  seat: number;
  status: string;
  won: boolean;
}

export type Scene = Lake;

export interface Skate {
  do: "skate";
  dice: number;
}

export interface Skated {
  event: "skated";
  seat: number;
  faces: number[];
  to: number;
  splash: boolean;
}
