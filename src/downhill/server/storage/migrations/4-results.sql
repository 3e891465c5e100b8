CREATE TABLE races ( -- in the order in which they were rated
    id INTEGER PRIMARY KEY,
    table_id TEXT NOT NULL UNIQUE, -- a race that counts for something outlives its table
    game TEXT NOT NULL,
    title TEXT NOT NULL,
    at REAL NOT NULL,
    entries INTEGER NOT NULL,
    unrated TEXT, -- why, if it is
    stage TEXT -- the step of a career that it won
);
CREATE TABLE results (
    race_id INTEGER NOT NULL REFERENCES races ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL,
    bot TEXT,
    key TEXT, -- the seat's, for as long as no player has adopted it
    player_id TEXT REFERENCES players ON DELETE SET NULL,
    place INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    time INTEGER,
    summary TEXT NOT NULL,
    covered INTEGER NOT NULL, -- whether a bot ever played for its person
    rated_as TEXT, -- the player at the time, even if since merged or deleted
    rating_before REAL, -- null unless the race is rated
    rating_after REAL,
    race_game TEXT NOT NULL, -- repeated here, so that a profile is read from one index
    PRIMARY KEY (race_id, seat)
) WITHOUT ROWID;
CREATE UNIQUE INDEX results_player ON results (player_id, race_id) WHERE player_id IS NOT NULL;
CREATE INDEX results_record
    ON results (player_id, race_game, race_id, place, finished, rated_as, rating_before, rating_after)
    WHERE player_id IS NOT NULL;
CREATE INDEX results_key ON results (key) WHERE key IS NOT NULL;
CREATE TABLE ratings (
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    races INTEGER NOT NULL,
    PRIMARY KEY (player_id, game)
) WITHOUT ROWID;
CREATE TABLE reviews ( -- the coach's, boiled down; made when a record is opened
    race_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    digest TEXT NOT NULL,
    PRIMARY KEY (race_id, seat),
    FOREIGN KEY (race_id, seat) REFERENCES results ON DELETE CASCADE
);
CREATE TRIGGER forget_race AFTER DELETE ON tables BEGIN
    DELETE FROM races WHERE table_id = old.id AND unrated IS NOT NULL AND stage IS NULL;
END;
