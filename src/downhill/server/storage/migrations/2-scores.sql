CREATE TABLE scores (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    leaderboard TEXT NOT NULL,
    time INTEGER NOT NULL,
    style INTEGER NOT NULL,
    athlete TEXT NOT NULL,
    name TEXT NOT NULL,
    at REAL NOT NULL
) WITHOUT ROWID;
CREATE INDEX scores_ranked ON scores (leaderboard, time);
