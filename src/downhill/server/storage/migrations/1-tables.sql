CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    host TEXT NOT NULL, -- also on the sheet; here, it outlives damage to that
    sheet TEXT NOT NULL
);
CREATE TABLE openings (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    at REAL NOT NULL,
    opening TEXT NOT NULL
);
CREATE TABLE entries (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    at REAL NOT NULL,
    click INTEGER NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
CREATE TABLE progress ( -- what can be known of a table without waking it
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    phase TEXT NOT NULL,
    waiting TEXT NOT NULL,
    deadline REAL,
    due REAL
) WITHOUT ROWID;
CREATE INDEX progress_due ON progress (due) WHERE due IS NOT NULL;
CREATE TABLE chat (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
