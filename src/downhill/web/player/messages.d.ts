// Generated from the Python types by scripts/page_types.py. Don't edit it.

export interface Belonging {
  id: string;
  kind: string;
  value: string;
}

export interface Code {
  code: string;
}

export interface DeviceLink {
  code: string;
  link: string;
  svg: string;
  seconds: number;
}

export interface DeviceRow {
  id: string;
  label: string;
  created: number;
  seen: number;
}

export interface Difference {
  others: Belonging[];
  removed: string[];
  unknown: string[];
}

export interface Finish {
  place: number;
  field: number;
  summary: string;
}

export interface Holder {
  name: string;
  colour: string;
  trim: string;
  is_you: boolean;
}

export interface Holding {
  held?: string[];
  added?: NewBelonging[];
  removed?: string[];
}

export interface Me {
  id: string;
  name: string;
  colour: string;
  trim: string;
  created: number;
  device: string;
  has_recovery_code: boolean;
  has_own_name: boolean;
}

export interface NewBelonging {
  id: string;
  kind: string;
  value: string;
}

export interface NewCode {
  code: string;
}

export interface Newcomer {
  name?: string | null;
  device?: string;
}

export interface OpenTable {
  id: string;
  game: string;
  names: string[];
  free: number;
  clock: number | null;
  house_rules: boolean;
}

export interface OwnTable {
  id: string;
  active: number;
  phase: "lobby" | "playing" | "over";
  hosting: boolean;
  game: string | null;
  online: boolean;
  imported: boolean;
  drawn: boolean;
  title: string | null;
  finish: Finish | null;
}

export interface PlayerChange {
  name?: string | null;
  colour?: string | null;
  trim?: string | null;
}

export interface SignIn {
  code: string;
  device?: string;
  merge?: boolean;
}
