// Generated from the Python types by scripts/page_types.py. Don't edit it.

export interface Answer {
  decision: string;
  action: any;
  then?: any[];
  hold?: boolean;
}

export interface AutoAnswer {
  id: string;
  label: string;
  values: Record<string, string>;
}

export interface BaseBoard {
  title: string;
  legs: string[];
  sprites: string;
}

export interface Bookmark {
  id: string;
  secrets?: string[];
}

export interface Bookmarks {
  tables: Bookmark[];
}

export interface BotOffer {
  id: string;
  about: string;
}

export interface ChanceReview {
  start: number;
  choices: number;
  luck: number;
  rulings: number;
  end: number;
  summary: string;
  turns: TurnChances[];
  costs: Cost[];
}

export interface ChatLine {
  number: number;
  at: number;
  name: string;
  spectator: boolean;
  text: string;
}

export interface Choice {
  name: string;
  reason: string;
  actions: any[];
  path: number[];
  seconds: number | null;
  cost: string | null;
}

export interface Claim {
  name: string;
}

export interface Cost {
  kind: string;
  lost: number;
  worst: number;
  round: number;
  frame: number;
}

export interface Cursor {
  seat?: number | null;
  epoch?: string;
  since?: number;
  wait?: boolean;
}

export interface Decision {
  decision: string;
}

export interface EditionOffer {
  number: number;
  name: string;
}

export interface Frame {
  seat: number | null;
  events: Happening[];
  scene: any;
}

export interface Happening {
  what: any;
  note: Note | null;
}

export interface Hint {
  time: number | null;
  choices: Choice[];
  riders: string[];
}

export interface Introduction {
  id: string;
  game: string;
  edition: number;
  players: Player[];
  hints: boolean;
  has_review: boolean;
  has_rulebook: boolean;
  house_rules: Notice | null;
  board: BaseBoard;
}

export interface Leader {
  table: string;
  name: string;
  pick: string;
  time: number;
  tiebreak: number;
}

export interface Leaderboard {
  leaders: Leader[];
  ranked: boolean;
}

export interface Moment {
  round: number;
  frame: number;
  verdict: "inaccuracy" | "mistake" | "blunder" | "unlucky" | "lucky";
  seconds: number;
  what: string;
  why: string;
  better: string;
  path: number[];
  better_path: number[];
}

export interface Moved {
  host_secret: string | null;
  seat_secrets: (string | null)[];
}

export interface NewLine {
  text: string;
  seat?: number | null;
  name?: string | null;
}

export interface NewPlayer {
  name: string;
  bot?: string | null;
  pick?: string | Record<string, any> | null;
  prepared?: boolean;
}

export interface NewPractice {
  frame: number;
  seat: number;
  name?: string | null;
}

export interface NewTable {
  game?: string;
  players?: NewPlayer[];
  options?: Record<string, any>;
  settings?: Partial<Settings>;
  start?: boolean;
}

export interface NewTerms {
  options?: Record<string, any> | null;
  settings?: Partial<Settings | null>;
}

export interface Note {
  text: string;
  seat?: number;
  rule?: string;
  tone?: "heading" | "plain" | "detail" | "good" | "bad";
  routine?: boolean;
  sums?: string;
}

export interface Notice {
  name: string;
  changes: string[];
}

export interface Offer {
  id: string;
  name: string;
  about: string;
  editions: EditionOffer[];
  has_rulebook: boolean;
  has_builder: boolean;
  has_rules_editor: boolean;
  has_coach: boolean;
  fewest_seats: number;
  most_seats: number;
  bots: BotOffer[];
  auto_answers: AutoAnswer[];
}

export interface Opened {
  id: string;
  host_secret: string;
  seat_secrets: (string | null)[];
}

export interface OpenedRules {
  name: string;
  changes: string[];
  text: string;
  edition: number;
  names_edition: boolean;
  warnings: string[];
}

export interface Par {
  par: number | null;
}

export interface Part {
  name: string;
  seconds: number;
  note: string;
}

export interface Player {
  name: string;
  bot: string | null;
}

export interface PracticeInfo {
  frame: number;
  seat: number;
}

export interface Progress {
  first: number;
  frames: Frame[];
  people_to_play: number[];
  bots_to_play: boolean;
}

export interface QrCode {
  svg: string;
}

export interface Ranking {
  at_stake: boolean;
}

export interface Refusal {
  error: string;
}

export interface Rematch {
  id: string;
}

export interface Review {
  expected: number;
  decisions: number;
  dice: number;
  other: number | null;
  time: number | null;
  rounds: RoundReview[];
  moments: Moment[];
  parts: Part[];
  riders: string[];
  unit: "s" | "turns";
  notes: string[];
  costs: Cost[];
}

export interface RoundReview {
  round: number;
  frame: number;
  decisions: number;
  dice: number;
}

export interface Rulebook {
  html: string;
  house_rules: string;
}

export interface RulesFile {
  name: string;
  changes: string[];
  text: string;
  edition: number;
  names_edition: boolean;
}

export interface Rulings {
  after: number;
  rulings: any[];
}

export interface SeatChange {
  name?: string | null;
  pick?: string | Record<string, any> | null;
  ready?: boolean | null;
  terms?: number | null;
  away?: boolean | null;
  gone?: true | null;
  standing?: Record<string, string> | null;
}

export interface SeatInfo {
  name: string;
  bot: string | null;
  pick: string | Record<string, any> | null;
  ready: boolean;
  online: boolean;
  away: "left" | "clock" | "offline" | null;
  gone: boolean;
  prepared: boolean;
  unclaimed: boolean;
  stand_ins: number;
  stand_in_causes: Record<"late" | "crash" | "illegal" | "unknown" | "allowance", number>;
  colour: string | null;
}

export interface SeatLink {
  query: string;
}

export interface SeatPrompt {
  seat: number;
  decision: string;
  can_undo: boolean;
  undo_rule: string | null;
  prompt: any;
}

export interface SeatView {
  seat: number;
  decision: string;
  actions: any[];
  can_undo: boolean;
  view: Record<string, any>;
}

export interface Seated {
  seat: number;
  secret: string | null;
}

export interface Settings {
  hints: boolean;
  clock: number | null;
  away: number | null;
  take_backs: boolean;
  listed: boolean;
}

export interface Snapshot {
  decision: string;
  view: Record<string, any>;
}

export interface State {
  epoch: string;
  count: number;
  rulings: number;
  deciders: number[];
  deadline: number | null;
  standings: any[];
  turns: Turn[];
}

export interface Summary {
  id: string;
  phase: "lobby" | "playing" | "over" | "missing" | "damaged";
  names: string[];
  member: boolean;
  removed: boolean;
  paused: boolean;
  your_turn: boolean;
  deadline: number | null;
  rematch: string | null;
}

export interface TableInfo {
  id: string;
  game: string;
  phase: "lobby" | "playing" | "over";
  paused: boolean;
  invite: string;
  local: boolean;
  practice: PracticeInfo | null;
  options: Record<string, any>;
  settings: Settings;
  terms: number;
  seats: (SeatInfo | null)[];
  spectators: number;
  rematch: string | null;
  competition: string | null;
  vote: VoteInfo | null;
  you: You;
}

export interface Turn {
  seat: number;
  decision: string;
  actions: any[];
}

export interface TurnChances {
  turn: number;
  frame: number;
  before: number;
  chosen: number;
  after: number;
  choice: number;
  luck: number;
  verdicts: ("inaccuracy" | "mistake" | "blunder" | "unlucky" | "lucky")[];
  what: string;
  result: string;
  better: string;
  path: number[];
  better_path: number[];
}

export interface Update {
  first: number;
  frames: Frame[];
  people_to_play: number[];
  bots_to_play: boolean;
  epoch: string;
  standings: any[];
  seat: SeatPrompt | null;
}

export interface VoteInfo {
  seat: number;
  ayes: number;
  needed: number;
  you: "asked" | "hold" | "may-vote" | "agreed" | null;
}

export interface You {
  host: boolean;
  seats: number[];
  removed: boolean;
  standing: Record<string, Record<string, string>>;
}
