// Generated from the Python types by scripts/page_types.py. Don't edit it.

export interface Anchor {
  name: string;
  points: number;
}

export interface Career {
  chapters: CareerChapter[];
  next: CareerStage | null;
}

export interface CareerChapter {
  name: string;
  about: string;
  rival: string;
  rival_name: string;
  points: number | null;
  open: boolean;
  stages: CareerStage[];
}

export interface CareerStage {
  id: string;
  name: string;
  bots: string[];
  options: Record<string, any>;
  best: StageWin | null;
}

export interface CareerStep {
  result: "lost" | "won" | "starred" | "repeated";
  stage: CareerStage;
  chapter: CareerChapter;
  opened: CareerChapter | null;
  finished: boolean;
  next: CareerStage | null;
}

export interface Colours {
  colour: string;
  trim: string;
}

export interface GameRecord {
  game: string;
  races: number;
  rated: number;
  wins: number;
  rating: RatingFacts | null;
  anchors: Anchor[];
  has_career: boolean;
}

export interface History {
  races: PastRace[];
  next: number | null;
}

export interface Loss {
  name: string;
  tip: string;
  mean: number;
  worst: WorstMoment | null;
}

export interface Losses {
  waiting: number;
  totals: number[];
  unit: "s" | "turns" | "chance";
  decisions: Loss[];
  dice: Loss | null;
}

export interface Outcome {
  race: PastRace;
  provisional: boolean;
  covered: boolean;
  passed: string | null;
  career: CareerStep | null;
}

export interface PastRace {
  number: number;
  table: string | null;
  game: string;
  title: string;
  at: number;
  seat: number;
  place: number;
  seats: number;
  finished: boolean;
  time: number | null;
  summary: string;
  unrated: string | null;
  stage: string | null;
  rating_before: number | null;
  rating_after: number | null;
  rivals: string[];
}

export interface Profile {
  games: GameRecord[];
  latest: string | null;
}

export interface RatingFacts {
  points: number;
  provisional: boolean;
  settled: number;
  peak: number;
  trend: number[];
}

export interface Replies {
  profile: Profile;
  history: History;
  rivals: Rivals;
  losses: Losses;
  career: Career;
  outcome: Outcome | null;
}

export interface Rival {
  name: string;
  colours: Colours | null;
  bot: string | null;
  points: number | null;
  ahead: number;
  level: number;
  behind: number;
  form: ("ahead" | "level" | "behind")[];
}

export interface Rivals {
  people: Rival[];
  bots: Rival[];
}

export interface StageWin {
  star: boolean;
  summary: string;
  table: string | null;
}

export interface WorstMoment {
  table: string;
  title: string;
  seat: number;
  leg: number;
  lost: number;
  round: number;
  frame: number;
  moment: number | null;
  what: string;
}
