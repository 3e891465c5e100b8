// Generated from the Python types by scripts/page_types.py. Don't edit it.

export type Action = Dial | Play | Step | Scrub | Trick | Contact | Reroll | Save | Decline | Upgrade | Heal | Ready;

export interface Answer {
  action: Dial | Play | Step | Scrub | Trick | Contact | Reroll | Save | Decline | Upgrade | Heal | Ready;
  label: string;
  detail: string;
  chance: number | null;
  warning: string;
}

export interface AthleteText {
  name: string;
  perks: PerkText[];
}

export interface Board {
  title: string;
  legs: string[];
  sprites: string;
  mode: "race" | "world-cup" | "time-attack" | "elimination" | "heats";
  mode_name: string;
  tutorial: boolean;
  trial: Targets | null;
  mountain: BoardMountain;
  later_mountains: BoardMountain[];
  unit: number;
  bands: SpeedBand[];
  dashboard: Dashboard;
  ledger: Ledger;
  rivalry: boolean;
  cards: Record<string, CardText>;
  weathers: Record<string, WeatherText>;
  hazards: Record<string, HazardText>;
  tricks: Record<string, string>;
  athletes: Record<string, AthleteText>;
  upgrades: Record<string, PerkText>;
}

export interface BoardCorner {
  hexes: number[];
  hairpin: boolean;
}

export interface BoardHex {
  index: number;
  sector: number;
  lane: "green" | "yellow" | "red";
  arrow: number;
  elevation: number;
  corner: number | null;
  spot: string[];
  chasm: boolean;
  finish: boolean;
  centre: [number, number];
  hexes_left: number;
  ahead: number | null;
  slope: number;
}

export interface BoardMountain {
  name: string;
  svg: string;
  sectors: BoardSector[];
  hexes: BoardHex[];
  corners: BoardCorner[];
}

export interface BoardSector {
  name: string;
  board: string;
}

export interface Build {
  name: string;
  ride: string;
  perks: string[];
  colours: [string, string];
}

export interface Bump {
  rival: number;
  held_up: number;
  roll: number | null;
}

export interface CardPlay {
  action: Play;
  forecast: Forecast;
  gauges: Record<"stamina" | "integrity" | "adrenaline" | "heat", number>;
  hits: Hit[];
}

export interface CardText {
  name: string;
  text: string;
  when: "before-move" | "strain" | "hazard" | "scrub" | "wall";
}

export interface CardsPrompt {
  kind: "cards";
  plays: CardPlay[];
  refusals: Record<string, string | null>;
  refused_plays: RefusedPlay[];
  passes: Record<string, number[]>;
  most: number;
  hand: string[];
  hazard_odds: Record<string, number>;
}

export interface Changed {
  event: "changed";
  seat: number;
  stat: "velocity" | "gear" | "stamina" | "integrity" | "adrenaline" | "heat" | "trick_seconds";
  by: number;
  to: number;
  cause: "start" | "weather" | "gear" | "coast" | "pedal" | "push" | "brake" | "draft" | "cooling" | "overheat" | "blowout" | "cards" | "slope" | "shift" | "corner" | "hairpin" | "terminal" | "scrub" | "wall-hit" | "save" | "wipeout" | "crash" | "chasm" | "ramp" | "trick" | "check" | "reroll" | "contact" | "chase" | "last" | "recovery" | string;
}

export interface Checked {
  event: "checked";
  seat: number | null;
  cause: "start" | "weather" | "gear" | "coast" | "pedal" | "push" | "brake" | "draft" | "cooling" | "overheat" | "blowout" | "cards" | "slope" | "shift" | "corner" | "hairpin" | "terminal" | "scrub" | "wall-hit" | "save" | "wipeout" | "crash" | "chasm" | "ramp" | "trick" | "check" | "reroll" | "contact" | "chase" | "last" | "recovery" | string;
  dice: number;
  need: number;
  failed: boolean;
}

export interface Collided {
  event: "collided";
  seat: number;
  rival: number;
}

export interface Contact {
  do: "contact";
  pay: boolean;
}

export interface Contest {
  id: string;
  name: string;
  edition: number;
  weather: string;
  medals: Record<"gold" | "silver" | "bronze", number>;
}

export interface CornerAhead {
  hex: number;
  hairpin: boolean;
  bend: boolean;
  this_move: boolean;
  optional: boolean;
  velocity: number;
  band: string;
  strain: string;
  stamina: number;
  control: number;
  sure: boolean;
}

export interface CupResult {
  seat: number;
  status: string;
  won: boolean;
  athlete: string;
  rounds: number;
  wipeouts: number;
  trick_seconds: number;
  clean: boolean;
  time: number | null;
  short: number;
  hexes_short: number;
  times: (number | null)[];
  points: number;
}

export interface Dashboard {
  stamina: number;
  integrity: number;
  adrenaline: number;
}

export interface Declared {
  event: "declared";
  seat: number;
  dial: Dial;
}

export interface Decline {
  do: "decline";
}

export interface Dial {
  do: "dial";
  gear: number;
  effort: "coast" | "pedal" | "push" | "brake" | "draft";
  amount?: number;
}

export interface DialPrompt {
  kind: "dial";
  dials: (Setting | RefusedDial)[];
  gears: GearChoice[];
  neutral: Dial;
  hand: string[];
  hazard_odds: Record<string, number>;
}

export interface Discarded {
  event: "discarded";
  seat: number;
  card: string;
}

export interface DraftRange {
  rival: number;
  velocity: [number, number];
  stamina: [number, number];
  slingshot: number;
}

export interface EditionFacts {
  pars: Record<string, number>;
  steps_are_final: boolean;
}

export interface Eliminated {
  event: "eliminated";
  seat: number;
  sector: number;
}

export interface Finished {
  event: "finished";
  seat: number;
  place: number;
}

export interface Forecast {
  velocity: number;
  band: string;
  path: number[];
  corners: CornerAhead[];
  sure: boolean;
  slingshot: number;
  spare: number;
}

export interface FreeAir {
  event: "freeair";
  seat: number;
  hexes: number;
}

export type GameEvent = Changed | Checked | Collided | Declared | Discarded | Eliminated | Finished | FreeAir | Healed | HeldUp | Injured | Launched | LegBegan | Mishap | MoveBegan | Moved | Placed | Played | Reshuffled | Retired | Rolled | Roosted | RoundBegan | SatOut | Slung | Split | Tried | TurnedUp | Upgraded | WeatherSet;

export interface GearChoice {
  gear: number;
  pedal: number;
  up_to: number;
  corner_dice: number;
  shift_dice: number;
  refusal: string | null;
}

export interface GhostTimes {
  name: string;
  time: number;
  splits: number[];
}

export interface HazardText {
  name: string;
  text: string;
}

export interface Heal {
  do: "heal";
}

export interface Healed {
  event: "healed";
  seat: number;
}

export interface HeatsResult {
  seat: number;
  status: string;
  won: boolean;
  athlete: string;
  rounds: number;
  wipeouts: number;
  trick_seconds: number;
  clean: boolean;
  time: number | null;
  short: number;
  hexes_short: number;
  times: (number | null)[];
}

export interface HeldUp {
  event: "heldup";
  seat: number;
  rival: number;
  hexes: number;
}

export interface Hit {
  seat: number;
  text: string;
}

export interface Injured {
  event: "injured";
  seat: number;
  stamina: number;
}

export interface LastRound {
  flag: boolean;
  seat: number;
  needs: Record<number, string>;
}

export interface Launched {
  event: "launched";
  seat: number;
  air: number;
  landing: number;
}

export interface Ledger {
  round: number;
  wipeout: number;
  clean_line: number;
  projected_pace: number;
  hex_short?: number;
  near_hexes?: number;
  hex_far?: number;
}

export interface LegBegan {
  event: "legbegan";
  leg: number;
}

export interface LevelCard {
  bot: string;
  level: number;
  name: string;
  athlete: string;
  style: string;
}

export interface LineCheck {
  hex: number;
  cause: string;
  chance: number;
}

export interface LineChoice {
  actions: (Dial | Play | Step | Scrub | Trick | Contact | Reroll | Save | Decline | Upgrade | Heal | Ready)[];
  cards: string[];
  stamina: number;
  otherwise: OtherEndings | null;
  hex: number;
  complete: boolean;
  finishes: boolean;
  hexes_left: number;
  odds: Odds;
  velocity: number;
  heat: number;
  path: Moved[];
  checks: LineCheck[];
  jumps: number;
  contacts: Bump[];
  face_down: number;
  unridden: number;
  wheel: Tow | null;
  tows: Tow[];
  next_corner: NextCorner | null;
  keeping_lines: Payment | null;
}

export interface Lobby {
  athletes: Record<string, AthleteText>;
  rides: Record<string, PerkText>;
  perks: Record<string, PerkText>;
  budget: number;
  portraits: string;
  by_edition: Record<number, EditionFacts>;
  sprites: string;
  tracks: MountainCard[];
  trials: MountainCard[];
  cup: string[];
  modes: ModeCard[];
  levels: LevelCard[];
  runs: number[];
  usual: Options;
}

export interface Mishap {
  event: "mishap";
  seat: number;
  kind: "gear-failure" | "overheat" | "brake-failure" | "drift" | "bogged" | "stumble" | "wall-hit" | "wipeout" | "crash";
  cause: "start" | "weather" | "gear" | "coast" | "pedal" | "push" | "brake" | "draft" | "cooling" | "overheat" | "blowout" | "cards" | "slope" | "shift" | "corner" | "hairpin" | "terminal" | "scrub" | "wall-hit" | "save" | "wipeout" | "crash" | "chasm" | "ramp" | "trick" | "check" | "reroll" | "contact" | "chase" | "last" | "recovery" | string;
}

export interface ModeCard {
  id: "race" | "world-cup" | "time-attack" | "elimination" | "heats";
  name: string;
  about: string;
  fewest: number;
  most: number;
}

export interface MountainCard {
  id: string;
  name: string;
  sectors: number;
  length: number;
  corners: number;
  par: number | null;
  about: string;
  thumbnail: string;
}

export interface MoveBegan {
  event: "movebegan";
  seat: number;
  distance: number;
}

export interface MovePrompt {
  kind: "move";
  offers: Offer[];
  lines: Record<number, LineChoice[]>;
  steps: LineChoice[];
  refusals: RefusedStep[];
  hand: string[];
  hazard_odds: Record<string, number>;
}

export interface Moved {
  event: "moved";
  seat: number;
  hex: number;
  how: "step" | "slide" | "flight" | "climb";
}

export interface NextCorner {
  index: number;
  hexes: number;
  hairpin: boolean;
  green: boolean;
}

export interface Odds {
  clean: number;
  wall: number;
  wipeout: number;
  upset: number;
}

export interface Offer {
  name: string;
  also: string[];
  line: LineChoice;
}

export interface Options {
  edition?: number;
  mode?: string;
  track?: string;
  track_file?: string;
  final_file?: string;
  rules_file?: string;
  rules_name?: string;
  athletes?: string[];
  ride_out?: boolean;
  runs?: number;
  ghost?: string;
  tutorial?: boolean;
}

export interface OtherEndings {
  tokens: string[];
  chance: number;
  hexes: number[];
  left: number;
  velocity: [number, number];
  stamina: [number, number];
  stamina_keeping_lines: [number, number];
  heat: [number, number];
}

export interface PaddockChoice {
  action: Dial | Play | Step | Scrub | Trick | Contact | Reroll | Save | Decline | Upgrade | Heal | Ready;
  name: string;
  text: string;
  refusal: string | null;
}

export interface PaddockPrompt {
  kind: "paddock";
  title: string;
  choices: PaddockChoice[];
  hand: string[];
  hazard_odds: Record<string, number>;
}

export interface Payment {
  actions: (Dial | Play | Step | Scrub | Trick | Contact | Reroll | Save | Decline | Upgrade | Heal | Ready)[];
  cards: string[];
  stamina: number;
  otherwise: OtherEndings | null;
}

export interface PerkText {
  name: string;
  text: string;
  price: number;
}

export interface Placed {
  event: "placed";
  seat: number;
  place: number;
  time: number | null;
  points: number | null;
}

export interface Play {
  do: "play";
  cards?: string[];
  discard?: string;
}

export interface Played {
  event: "played";
  seat: number;
  card: string;
}

export type Prompt = WaitPrompt | DialPrompt | CardsPrompt | MovePrompt | QuestionPrompt | PaddockPrompt;

export interface QuestionPrompt {
  kind: "question";
  about: string;
  title: string;
  rule: string;
  answers: Answer[];
  neutral: number;
  rival: number | null;
  lead: string;
  free_air: number;
  hexes_ahead: number;
  hand: string[];
  hazard_odds: Record<string, number>;
}

export interface Ready {
  do: "ready";
}

export interface RefusedDial {
  action: Dial;
  refusal: string;
}

export interface RefusedPlay {
  cards: string[];
  refusal: string;
}

export interface RefusedStep {
  action: Dial | Play | Step | Scrub | Trick | Contact | Reroll | Save | Decline | Upgrade | Heal | Ready;
  hex: number | null;
  refusal: string;
}

export interface Reroll {
  do: "reroll";
}

export interface Reshuffled {
  event: "reshuffled";
}

export interface Result {
  seat: number;
  status: string;
  won: boolean;
  athlete: string;
  rounds: number;
  wipeouts: number;
  trick_seconds: number;
  clean: boolean;
  time: number | null;
  short: number;
  hexes_short: number;
}

export interface Retired {
  event: "retired";
  seat: number;
  cause: "stamina" | "integrity" | "time" | "left-behind";
}

export interface Rolled {
  event: "rolled";
  seat: number | null;
  cause: "start" | "weather" | "gear" | "coast" | "pedal" | "push" | "brake" | "draft" | "cooling" | "overheat" | "blowout" | "cards" | "slope" | "shift" | "corner" | "hairpin" | "terminal" | "scrub" | "wall-hit" | "save" | "wipeout" | "crash" | "chasm" | "ramp" | "trick" | "check" | "reroll" | "contact" | "chase" | "last" | "recovery" | string;
  die: "blue" | "yellow" | "red" | "purple";
  faces: number[];
  need: number | null;
}

export interface Roosted {
  event: "roosted";
  seat: number;
  rival: number;
  slingshot: number;
}

export interface Roster {
  athletes: Record<string, AthleteText>;
  rides: Record<string, PerkText>;
  perks: Record<string, PerkText>;
  budget: number;
  portraits: string;
}

export interface RoundBegan {
  event: "roundbegan";
  round: number;
}

export interface Running {
  seat: number;
  place: number;
  gap: number | null;
  label: string;
  trail_place: number;
  hexes_behind: number;
  to_ride: number;
  tricks: number;
  penalties: number;
  clean: boolean;
  clean_line: number;
  points: number | null;
  cup_place: number | null;
}

export interface SatOut {
  event: "satout";
  seat: number;
}

export interface Save {
  do: "save";
}

export interface Scene {
  meet: SceneMeet;
  round: number;
  phase: "dial" | "cards" | "move" | "paddock" | "over";
  weather: string;
  mover: number | null;
  question: "trick" | "reroll" | "save" | "contact" | null;
  left: number;
  spare: number;
  air: number;
  tokens: Record<number, string | null>;
  riders: SceneRider[];
  running: Running[];
  pace: number;
  last_round: LastRound | null;
}

export interface SceneMeet {
  leg: number;
  table?: HeatsResult[];
  results?: Result[][];
  upgrades?: Record<number, string[]>;
  injuries?: Record<number, number>;
  splits?: number[];
  ghost_hex?: number;
  cut?: number;
  in_danger?: number;
}

export interface SceneRider {
  seat: number;
  athlete: string;
  hex: number;
  status: "riding" | "finished" | "dnf" | "eliminated";
  velocity: number;
  gear: number;
  stamina: number;
  integrity: number;
  adrenaline: number;
  heat: number;
  down: number;
  brakes_out: number;
  dial: Dial | null;
  tolerance: number;
  hexes_left: number;
  place: number;
  ready: boolean;
  slingshot: number;
  chasing: boolean;
  roosted: number;
  wheel: number | null;
}

export interface Scrub {
  do: "scrub";
  anchor?: boolean;
}

export interface Setting {
  action: Dial;
  velocities: [number, number][];
  mishaps: Record<string, number>;
  stamina: number;
  heat: number;
  forecast: Forecast;
  draft: DraftRange | null;
  control_dice: number | null;
  no_faster_than: Dial | null;
}

export interface Slung {
  event: "slung";
  seat: number;
  hexes: number;
  cause: "draft" | "chase" | "cards";
  rival: number | null;
}

export interface SpeedBand {
  name: string;
  lowest: number;
  highest: number;
}

export interface Split {
  event: "split";
  seat: number;
  sector: number;
  seconds: number;
  gap: number | null;
}

export interface Step {
  do: "step";
  way: "ahead" | "left" | "right";
  line?: boolean;
  hop?: boolean;
}

export interface Targets {
  leaderboard: string;
  medals: Record<"gold" | "silver" | "bronze", number>;
  goal: number | null;
  ghost: GhostTimes | null;
}

export interface Tow {
  rival: number;
  sure: boolean;
}

export interface TrialResult {
  seat: number;
  status: string;
  won: boolean;
  athlete: string;
  rounds: number;
  wipeouts: number;
  trick_seconds: number;
  clean: boolean;
  time: number | null;
  short: number;
  hexes_short: number;
  style: number;
  medal: "gold" | "silver" | "bronze" | null;
}

export interface Trick {
  do: "trick";
  name: string;
}

export interface Tried {
  event: "tried";
  seat: number;
  trick: string;
}

export interface TurnedUp {
  event: "turnedup";
  hex: number;
  token: string | null;
}

export interface Upgrade {
  do: "upgrade";
  name: string;
}

export interface Upgraded {
  event: "upgraded";
  seat: number;
  upgrade: string;
}

export interface WaitPrompt {
  kind: "wait";
  hand: string[];
  hazard_odds: Record<string, number>;
}

export interface WeatherSet {
  event: "weatherset";
  weather: string;
}

export interface WeatherText {
  name: string;
  text: string;
  like: string;
}
