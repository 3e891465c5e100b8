// Generated from the Python types by scripts/page_types.py. Don't edit it.

export interface CheckedDraft {
  file: RulesFile | null;
  problems: Record<string, string>;
  warnings: Record<string, string>;
  looks: Record<string, Look>;
  sprites: string;
  picks: Record<string, string>;
}

export interface ComparedFigure {
  name: string;
  before: string;
  after: string;
  change: string;
  whisker: [number, number, number];
  real: boolean;
  leading: boolean;
}

export interface Comparison {
  races: number;
  riders: string[];
  track: string;
  verdict: string;
  figures: ComparedFigure[];
  new_figures: [string, string, string][];
}

export interface ComparisonRequest {
  rules_file: string;
  track?: string;
  track_file?: string;
}

export interface Entry {
  id: string;
  name: string;
  fields: Field[];
}

export interface Field {
  key: string;
  label: string;
  about: string;
  value: number | boolean | string | string[] | null;
  kind: "number" | "switch" | "text" | "choice" | "list";
  least: number | null;
  most: number | null;
  options: string[];
  refers_to: string;
  optional: boolean;
}

export interface FormGroup {
  title: string;
  about: string;
  fields: Field[];
  table: string;
  each: string;
  entries: Entry[];
  blank: Field[];
  modifiers: Field[];
}

export interface Look {
  name: string;
  text: string;
  sprite: string;
  kind: string;
}

export interface OpenedDraft {
  name: string;
  edition: number;
  changes: Record<string, number | boolean | string | string[] | null>;
  has_comments: boolean;
}

export interface RulesDraft {
  name: string;
  edition: number;
  changes: Record<string, number | boolean | string | string[] | null>;
}

export interface RulesFile {
  name: string;
  changes: string[];
  text: string;
  edition: number;
  names_edition: boolean;
}

export interface RulesForm {
  groups: FormGroup[];
  tracks: TrackOffer[];
  track_word: string;
}

export interface TrackOffer {
  id: string;
  name: string;
}
