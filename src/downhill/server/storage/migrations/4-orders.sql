CREATE TABLE orders ( -- from the command line to a server that holds the data folder
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    task TEXT NOT NULL,
    outcome TEXT
);
