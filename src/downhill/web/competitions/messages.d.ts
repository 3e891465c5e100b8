// Generated from the Python types by scripts/page_types.py. Don't edit it.

export interface Amendment {
  name: string;
  terms: Partial<Terms>;
}

export interface Billing {
  heading: Heading;
  round: number;
  table: number;
  through: number;
  start_by: number | null;
  deadline: number | null;
  no_shows: string[];
  score: Score | null;
}

export interface Choices {
  tracks: Record<string, string[]>;
  usual: Terms;
}

export interface Deadlines {
  start_by: number | null;
  deadline: number | null;
}

export interface EntrantCard {
  number: number;
  name: string;
  bot: string | null;
  claimed: boolean;
  withdrawn: boolean;
  bonus: number;
  looks: Looks | null;
}

export interface EntrantChange {
  name?: string | null;
  withdrawn?: boolean | null;
  bonus?: number | null;
  free?: boolean;
}

export interface FixtureCard {
  table: string | null;
  phase: "lobby" | "playing" | "over" | null;
  status: "awaited" | "deleted" | "raced" | "typed" | "corrected" | "void";
  through: number;
  starters: StarterCard[];
}

export interface Founding {
  name: string;
  game: string;
  format: "league" | "knockout";
  terms: Partial<Terms>;
  entrants?: NewEntrant[];
}

export interface Heading {
  id: string;
  name: string;
  game: string;
  format: "league" | "knockout";
  phase: "entries" | "racing" | "between" | "over";
  round: number;
  length: number;
  field: number;
  organiser: boolean;
  you: number | null;
}

export interface LateEntrants {
  entrants: NewEntrant[];
}

export interface Listing {
  heading: Heading;
  rank: number | null;
  table: string | null;
}

export interface Looks {
  colour: string;
  trim: string;
}

export interface NewEntrant {
  name: string;
  bot?: string | null;
}

export interface Overview {
  heading: Heading;
  invite: string;
  amended: number;
  closed: string | null;
  held: string | null;
  opens_at: number | null;
  entrants: EntrantCard[];
  rounds: RoundCard[];
  standings: Row[];
}

export interface RoundCard {
  start_by: number | null;
  deadline: number | null;
  fixtures: FixtureCard[];
}

export interface Row {
  entrant: number;
  scores: (Score | null)[];
  rank: number;
  points: number;
  wins: number;
  out: boolean;
}

export interface Score {
  points: number;
  place?: number;
  dropped?: boolean;
}

export interface Settings {
  hints: boolean;
  clock: number | null;
  away: number | null;
  take_backs: boolean;
  listed: boolean;
}

export interface StarterCard {
  entrant: number;
  place: number | null;
  summary: string;
  through: boolean;
}

export interface Terms {
  rounds: number | null;
  table_size: number;
  programme: Record<string, any>[];
  settings: Settings;
  points: number[];
  dropped: number;
  deadline: number | null;
  start_within: number | null;
  opens: "by-hand" | "when-done" | "at-deadline";
  begins: number | null;
  open_entry: boolean;
  cardboard: boolean;
}

export interface TypedResult {
  places: (number | null)[];
}
