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

export interface Assessment {
  chances: number[];
  wanted: FittedDc | null;
}

export interface Board {
  title: string;
  legs: string[];
  sprites: string;
  svg: string;
  unit: number;
  boxes: Box[];
  lanes: number;
  rows: number;
  course: string;
  labels: Record<string, string>;
}

export interface Box {
  index: number;
  kind: "snow" | "rough" | "severe" | "ramp" | "tree" | "boulder";
  lane: number;
  top: number;
  front: number;
}

export interface CheckOffer {
  parts: [string, number][];
  modifier: number;
  need: number;
  passes: number;
  boulder: boolean;
  outcomes: Outcome[];
  crashes: string[];
}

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

export interface CourseFile {
  text: string;
}

export interface CourseInfo {
  id: string;
  name: string;
  about: string;
  rows: number;
  lanes: number;
  avalanche: boolean;
  settings: Settings;
  text: string;
  svg: string;
  thumbnail: string;
}

export interface Driver {
  dexterity: number;
  skill: number;
  structure: number | null;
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

export interface FittedDc {
  dc: number;
  chance: number;
}

export type GameEvent = Advanced | Arrived | Checked | Ended | Hurt | Modified | Ruled | SetOff | Stood | TurnBegan;

export interface Hurt {
  event: "hurt";
  seat: number;
  faces: number[];
}

export interface Limits {
  dc: [number, number];
  ability: [number, number];
  structure: [number, number];
}

export interface Lobby {
  sprites: string;
  courses: CourseInfo[];
  default: string;
  driver: Driver;
  limits: Limits;
}

export interface Modified {
  event: "modified";
  seat: number;
  cause: string;
  times: number;
  modifier: number;
}

export type Move = [way: string, to: number, over: number | null];

export interface Outcome {
  rolls: [number, number];
  chance: number;
  text: string;
  tone: "good" | "warn" | "bad";
}

export type Prompt = TurnPrompt | null;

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

export interface RouteOffer {
  actions: (Speed | Enter | Steer | Roll | Abandon)[];
  moves: Move[];
  end: number;
  row: number;
  place: string;
  buried: boolean;
  fate: string;
  risk: number;
  check: CheckOffer | null;
}

export interface Ruled {
  event: "ruled";
  ruling: Amend | Favour | Correct | TakeBack;
  undone?: SledRuling[];
}

export interface Scene {
  turn: number;
  up: number | null;
  sleds: Sled[];
  settings: Settings;
  avalanche: [number, number] | null;
  ruled_since: SledRuling[][];
  next_checks: number[];
}

export interface SetOff {
  event: "setoff";
  seat: number;
  route: Route;
}

export interface Settings {
  dc: number;
  structure: number;
  die: number;
  speed_up: number;
  miss_damage: number;
  bad_miss: number;
  bad_damage: number;
  awful_miss: number;
  awful_damage: number;
  shaken: number;
  boulder_damage: number;
  tree_shaken: number;
  rider_dice: number;
  rider_die: number;
  revision?: number;
}

export interface Sled {
  seat: number;
  dexterity: number;
  skill: number;
  structure: number;
  box: number;
  speed: number;
  carried: number;
  favour: number;
  status: "running" | "finished" | "wrecked" | "buried" | "abandoned";
  turns: number;
  rider_damage: number;
}

export type SledRuling = [seat: number, kind: "modifier" | "correction"];

export interface Speed {
  do: "speed";
  speed: number;
}

export interface SpeedOffer {
  speed: number;
  modifier: number;
  worst_modifier: number;
  routes: RouteOffer[];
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

export interface TurnPrompt {
  bonus: number;
  dc: number;
  die: number;
  real_dice: boolean;
  may_abandon: boolean;
  speeds: SpeedOffer[];
}
