ALTER TABLE scores RENAME COLUMN style TO tiebreak;
ALTER TABLE scores RENAME COLUMN athlete TO pick;
CREATE INDEX tables_host ON tables (host);
ALTER TABLE chat ADD COLUMN receipt TEXT;
CREATE TABLE outages (began REAL NOT NULL, ended REAL NOT NULL);
CREATE TABLE heartbeat (alive REAL NOT NULL); -- one row, kept up while a turn clock runs
INSERT INTO heartbeat SELECT coalesce(max(at), 0)
    FROM (SELECT at FROM entries UNION ALL SELECT at FROM openings);
CREATE INDEX progress_deadline ON progress (deadline) WHERE deadline IS NOT NULL;
