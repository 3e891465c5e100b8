CREATE TABLE server (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO server VALUES ('id', lower(hex(randomblob(4)))), ('salt', hex(randomblob(16)));
CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    colour TEXT NOT NULL,
    trim TEXT NOT NULL,
    created REAL NOT NULL,
    recovery TEXT UNIQUE -- the key of the recovery code
);
CREATE TABLE devices (
    id TEXT PRIMARY KEY,
    key TEXT NOT NULL UNIQUE, -- of its cookie
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    label TEXT NOT NULL,
    created REAL NOT NULL,
    seen REAL NOT NULL
);
CREATE INDEX devices_player ON devices (player_id);
CREATE TABLE links ( -- each signs one more device in
    key TEXT PRIMARY KEY,
    player_id TEXT NOT NULL UNIQUE REFERENCES players ON DELETE CASCADE,
    expires REAL NOT NULL
);
CREATE TABLE owned_keys (
    key TEXT PRIMARY KEY,
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    -- The one that holds the secret. Once it is signed out, only the player's cookie will do.
    device_id TEXT REFERENCES devices ON DELETE SET NULL
) WITHOUT ROWID;
CREATE INDEX owned_keys_player ON owned_keys (player_id);
CREATE INDEX owned_keys_device ON owned_keys (device_id);
CREATE TABLE belongings ( -- what the page keeps for a player, which the server never reads
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    id TEXT NOT NULL,
    kind TEXT NOT NULL,
    size INTEGER NOT NULL,
    value TEXT, -- none once it is removed, which the player's other devices have yet to learn
    UNIQUE (player_id, id)
);
CREATE TABLE members ( -- the keys on each table's sheet
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    key TEXT NOT NULL,
    seat INTEGER,
    PRIMARY KEY (table_id, key)
) WITHOUT ROWID;
CREATE INDEX members_key ON members (key);
INSERT OR IGNORE INTO members SELECT id, host, NULL FROM tables;
INSERT OR IGNORE INTO members -- which skips a damaged sheet, and a seat with no key
    SELECT tables.id, iif(seat.type = 'object', json_extract(seat.value, '$.key'), NULL), seat.key
    FROM tables, json_each(iif(json_valid(sheet), sheet, '{}'), '$.seats') AS seat;
ALTER TABLE scores ADD COLUMN player_id TEXT REFERENCES players ON DELETE CASCADE;
CREATE INDEX scores_player ON scores (player_id);
ALTER TABLE chat ADD COLUMN player_id TEXT REFERENCES players ON DELETE CASCADE;
CREATE INDEX chat_player ON chat (player_id) WHERE player_id IS NOT NULL;
