CREATE TABLE subscriptions ( -- where a device takes pushes, and the keys that encrypt them
    device_id TEXT PRIMARY KEY REFERENCES devices ON DELETE CASCADE,
    endpoint TEXT NOT NULL UNIQUE,
    p256dh TEXT NOT NULL,
    auth TEXT NOT NULL
);
CREATE TABLE alarms ( -- what somebody is to be told later, unless the table moves on first
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    kind TEXT NOT NULL,
    since REAL NOT NULL,
    due REAL NOT NULL,
    race TEXT NOT NULL,
    PRIMARY KEY (table_id, seat, kind)
) WITHOUT ROWID;
