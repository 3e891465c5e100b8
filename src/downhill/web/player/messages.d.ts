// Generated from the Python types by scripts/page_types.py. Don't edit it.

export interface Me {
  id: string;
  name: string;
  colour: string;
  trim: string;
  created: number;
  device: string;
  has_recovery_code: boolean;
}

export interface Newcomer {
  name?: string | null;
  device?: string;
}

export interface PlayerChange {
  name?: string | null;
  colour?: string | null;
  trim?: string | null;
}
