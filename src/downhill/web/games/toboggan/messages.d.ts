// Generated from the Python types by scripts/page_types.py. Don't edit it.

export interface Abandon {
  do: "abandon";
}

export type Action = Speed | Enter | Steer | Roll | Abandon | Amend | Favour | Correct | TakeBack;

export interface Advanced {
  event: "advanced";
  front: number;
}

export interface Amend {
  do: "amend";
  setting: string;
  value: number;
  also?: Record<string, number>;
}

export interface Arrived {
  event: "arrived";
  seat: number;
  box: number;
  speed: number;
  damage: number;
  structure: number;
  carried: number;
  hit: string;
  path: number[];
}

export type Board = any;

export interface Checked {
  event: "checked";
  seat: number;
  roll: number;
  need: number;
  dc: number;
  typed: boolean;
}

export interface Correct {
  do: "correct";
  seat: number;
  lane?: number;
  row?: number;
  speed?: number;
  structure?: number;
  carried?: number;
  dexterity?: number;
  skill?: number;
}

export interface Ended {
  event: "ended";
  seat: number;
  status: "running" | "finished" | "wrecked" | "buried" | "abandoned";
}

export interface Enter {
  do: "enter";
  lane: number;
}

export interface Favour {
  do: "favour";
  seat: number;
  modifier: number;
  add?: boolean;
}

export type GameEvent = Advanced | Arrived | Checked | Ended | Hurt | Modified | Ruled | SetOff | Stood | TurnBegan;

export interface Hurt {
  event: "hurt";
  seat: number;
  faces: number[];
}

export type Lobby = any;

export interface Modified {
  event: "modified";
  seat: number;
  cause: string;
  times: number;
  modifier: number;
}

export type Move = [way: string, to: number, over: number | null];

export type Prompt = any;

export interface Result {
  seat: number;
  status: string;
  won: boolean;
  turns: number;
  structure: number;
  row: number;
  rider_damage: number;
}

export interface Roll {
  do: "roll";
  face?: number;
}

export interface Route {
  start: number;
  set_off: number;
  left: number;
  moves: Move[];
}

export interface Ruled {
  event: "ruled";
  ruling: Amend | Favour | Correct | TakeBack;
  undone?: SledRuling[];
}

export type Scene = any;

export interface SetOff {
  event: "setoff";
  seat: number;
  route: Route;
}

export type SledRuling = [seat: number, kind: "modifier" | "correction"];

export interface Speed {
  do: "speed";
  speed: number;
}

export interface Steer {
  do: "steer";
  way: "A" | "L" | "R";
}

export interface Stood {
  event: "stood";
  seat: number;
}

export interface TakeBack {
  do: "takeback";
  seat: number;
}

export interface TurnBegan {
  event: "turnbegan";
  turn: number;
}
