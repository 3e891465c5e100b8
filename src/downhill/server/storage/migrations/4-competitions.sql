CREATE TABLE competitions (
    id TEXT PRIMARY KEY,
    host TEXT NOT NULL, -- also on the sheet; here, it outlives damage to that
    created REAL NOT NULL,
    due REAL, -- when it next needs attention, even if none of its tables ends
    sheet TEXT NOT NULL -- its terms, entrants, draws and results
);
CREATE INDEX competitions_due ON competitions (due) WHERE due IS NOT NULL;
CREATE TABLE competition_keys ( -- those of its organiser and its entrants
    competition_id TEXT NOT NULL REFERENCES competitions ON DELETE CASCADE,
    key TEXT NOT NULL,
    PRIMARY KEY (competition_id, key)
) WITHOUT ROWID;
CREATE INDEX competition_keys_key ON competition_keys (key);
CREATE TABLE awaited_tables ( -- whose results are still to come; a row outlives its table
    competition_id TEXT NOT NULL REFERENCES competitions ON DELETE CASCADE,
    table_id TEXT NOT NULL,
    PRIMARY KEY (competition_id, table_id)
) WITHOUT ROWID;
