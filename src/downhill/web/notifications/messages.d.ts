// Generated from the Python types by scripts/page_types.py. Don't edit it.

export interface NewSubscription {
  endpoint: string;
  p256dh: string;
  auth: string;
}

export interface PushStatus {
  key: string;
  endpoint: string | null;
}
