// Generated from the Python types by scripts/page_types.py. Don't edit it.

export type Action = Dial | Play | Step | Scrub | Trick | Contact | Reroll | Save | Decline | Upgrade | Heal | Ready;

export type Board = any;

export interface Build {
  name: string;
  ride: string;
  perks: string[];
  colours: [string, string];
}

export interface Changed {
  event: "changed";
  seat: number;
  stat: "velocity" | "gear" | "stamina" | "integrity" | "adrenaline" | "heat" | "trick_seconds";
  by: number;
  to: number;
  cause: "mud" | "scree" | "roots" | "ice" | "log" | "start" | "weather" | "gear" | "coast" | "pedal" | "push" | "brake" | "draft" | "cooling" | "overheat" | "blowout" | "cards" | "slope" | "shift" | "corner" | "hairpin" | "terminal" | "scrub" | "wall-hit" | "save" | "wipeout" | "crash" | "chasm" | "ramp" | "trick" | "check" | "reroll" | "contact";
}

export interface Checked {
  event: "checked";
  seat: number | null;
  cause: "mud" | "scree" | "roots" | "ice" | "log" | "start" | "weather" | "gear" | "coast" | "pedal" | "push" | "brake" | "draft" | "cooling" | "overheat" | "blowout" | "cards" | "slope" | "shift" | "corner" | "hairpin" | "terminal" | "scrub" | "wall-hit" | "save" | "wipeout" | "crash" | "chasm" | "ramp" | "trick" | "check" | "reroll" | "contact";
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
  weather: string;
  medals: Record<"gold" | "silver" | "bronze", number>;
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

export interface Discarded {
  event: "discarded";
  seat: number;
  card: "line" | "lean" | "apex-cut" | "tuck" | "pump" | "power-slide" | "stunt" | "bunny-hop" | "anchor" | "save";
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

export type GameEvent = Changed | Checked | Collided | Declared | Discarded | Eliminated | Finished | Healed | Injured | Launched | LegBegan | Mishap | MoveBegan | Moved | Placed | Played | Reshuffled | Retired | Rolled | RoundBegan | SatOut | Split | Tried | TurnedUp | Upgraded | WeatherSet;

export interface Heal {
  do: "heal";
}

export interface Healed {
  event: "healed";
  seat: number;
}

export interface Injured {
  event: "injured";
  seat: number;
  stamina: number;
}

export interface Launched {
  event: "launched";
  seat: number;
  air: number;
  landing: number;
}

export interface LegBegan {
  event: "legbegan";
  leg: number;
}

export type Lobby = any;

export interface Mishap {
  event: "mishap";
  seat: number;
  kind: "gear-failure" | "overheat" | "brake-failure" | "drift" | "bogged" | "wall-hit" | "wipeout" | "crash";
  cause: "mud" | "scree" | "roots" | "ice" | "log" | "start" | "weather" | "gear" | "coast" | "pedal" | "push" | "brake" | "draft" | "cooling" | "overheat" | "blowout" | "cards" | "slope" | "shift" | "corner" | "hairpin" | "terminal" | "scrub" | "wall-hit" | "save" | "wipeout" | "crash" | "chasm" | "ramp" | "trick" | "check" | "reroll" | "contact";
}

export interface MoveBegan {
  event: "movebegan";
  seat: number;
  distance: number;
}

export interface Moved {
  event: "moved";
  seat: number;
  hex: number;
  how: "step" | "slide" | "flight" | "climb";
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
  cards?: ("line" | "lean" | "apex-cut" | "tuck" | "pump" | "power-slide" | "stunt" | "bunny-hop" | "anchor" | "save")[];
  discard?: "line" | "lean" | "apex-cut" | "tuck" | "pump" | "power-slide" | "stunt" | "bunny-hop" | "anchor" | "save";
}

export interface Played {
  event: "played";
  seat: number;
  card: "line" | "lean" | "apex-cut" | "tuck" | "pump" | "power-slide" | "stunt" | "bunny-hop" | "anchor" | "save";
}

export type Prompt = any;

export interface Ready {
  do: "ready";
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
}

export interface Retired {
  event: "retired";
  seat: number;
  cause: "stamina" | "integrity" | "time";
}

export interface Rolled {
  event: "rolled";
  seat: number | null;
  cause: "mud" | "scree" | "roots" | "ice" | "log" | "start" | "weather" | "gear" | "coast" | "pedal" | "push" | "brake" | "draft" | "cooling" | "overheat" | "blowout" | "cards" | "slope" | "shift" | "corner" | "hairpin" | "terminal" | "scrub" | "wall-hit" | "save" | "wipeout" | "crash" | "chasm" | "ramp" | "trick" | "check" | "reroll" | "contact";
  die: "blue" | "yellow" | "red" | "purple";
  faces: number[];
  need: number | null;
}

export interface RoundBegan {
  event: "roundbegan";
  round: number;
}

export interface SatOut {
  event: "satout";
  seat: number;
}

export interface Save {
  do: "save";
}

export type Scene = any;

export interface Scrub {
  do: "scrub";
  anchor?: boolean;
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
  token: "mud" | "scree" | "roots" | "ice" | "log" | "ramp" | null;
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

export interface WeatherSet {
  event: "weatherset";
  weather: string;
}
