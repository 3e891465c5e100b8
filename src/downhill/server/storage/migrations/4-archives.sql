CREATE TABLE archives ( -- a finished game's opening and entries, compressed
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    packed BLOB NOT NULL
);
CREATE TABLE unfiled ( -- finished tables that wait for their archive and their results
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    at REAL NOT NULL
) WITHOUT ROWID;
CREATE INDEX unfiled_at ON unfiled (at);
ALTER TABLE tables ADD COLUMN active REAL NOT NULL DEFAULT 0; -- when its sheet or phase last changed
UPDATE tables SET active = coalesce(
    (SELECT max(at) FROM entries WHERE table_id = id), 0 + strftime('%s', 'now'));
CREATE INDEX tables_active ON tables (active);
INSERT INTO unfiled SELECT id, active FROM tables JOIN progress ON table_id = id WHERE phase = 'over';
CREATE INDEX progress_lobbies ON progress (phase) WHERE phase = 'lobby';
