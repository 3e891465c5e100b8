// Generated from the Python types by scripts/page_types.py. Don't edit it.

export type Action = Ride | Hold | Orders | Eat;

export interface Befell {
  event: "befell";
  rider: number;
  what: "fell" | "punctured" | "dropped" | "caught" | "rejoined" | "waited" | "boxed" | "fed";
}

export type Board = any;

export interface BrokeUp {
  event: "brokeup";
  empty: boolean;
}

export interface Eat {
  do: "eat";
  rider: "rouleur" | "leader" | "climber";
  energy: number;
}

export interface Energy {
  event: "energy";
  rider: number;
  by: number;
  to: number;
  cause: "move" | "recovery" | "crack" | "peloton" | "feed" | "heat";
}

export type GameEvent = Befell | BrokeUp | Energy | Ordered | PelotonMoved | Placed | Revealed | Rode | Rolled | Sheltered | TurnBegan;

export interface Hold {
  do: "hold";
}

export type Lobby = any;

export interface Ordered {
  event: "ordered";
  seat: number;
  front: number[];
  pursue: boolean;
}

export interface Orders {
  do: "orders";
  front: ("rouleur" | "leader" | "climber")[];
  pursue: boolean;
}

export interface PelotonMoved {
  event: "pelotonmoved";
  face: "3" | "4" | "red" | "orange" | "blue" | "5";
  downhill: number;
  pursuits: number;
  row: number;
}

export interface Placed {
  event: "placed";
  rider: number;
  place: number;
}

export type Prompt = any;

export interface Result {
  seat: number;
  status: string;
  won: boolean;
  place: number;
  rider: "rouleur" | "leader" | "climber";
  places: number[];
}

export interface Revealed {
  event: "revealed";
  tile: number;
  weather: "rain" | "heat" | "headwind-1" | "headwind-2" | "tailwind-1" | "tailwind-2";
}

export interface Ride {
  do: "ride";
  rider: "rouleur" | "leader" | "climber";
  squares: number;
  lane: number;
}

export interface Rode {
  event: "rode";
  rider: number;
  start: number;
  path: number[];
  paid: number;
  wind: number;
  attack: boolean;
}

export interface Rolled {
  event: "rolled";
  rider: number;
  risk: "crack" | "fall" | "cobbles" | "puncture";
  face: "3" | "4" | "red" | "orange" | "blue" | "5";
  safe: boolean;
}

export type Scene = any;

export interface Sheltered {
  event: "sheltered";
  rider: number;
  wheel: number;
}

export interface TurnBegan {
  event: "turnbegan";
  turn: number;
}
