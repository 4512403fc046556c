-- Moments of wall time are RFC 3339 text in UTC, or '' for none.
-- Moments of game time are ticks.

CREATE TABLE counters (
    id             INTEGER PRIMARY KEY CHECK (id = 1),
    now            INTEGER NOT NULL,
    last_character INTEGER NOT NULL,
    last_serial    INTEGER NOT NULL,
    last_letter    INTEGER NOT NULL
) STRICT;

CREATE TABLE characters (
    id            INTEGER PRIMARY KEY,
    name          TEXT NOT NULL UNIQUE COLLATE NOCASE,
    class         TEXT NOT NULL,
    role          TEXT NOT NULL,
    password_hash TEXT NOT NULL,
    created       TEXT NOT NULL,
    coin          INTEGER NOT NULL,
    bank          INTEGER NOT NULL,
    skills        TEXT NOT NULL, -- JSON, by each skill's full name
    tally         TEXT NOT NULL  -- JSON
) STRICT;

CREATE TABLE profiles (
    id      INTEGER PRIMARY KEY REFERENCES characters ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    profile TEXT NOT NULL -- JSON
) STRICT;

CREATE TABLE vitals (
    id      INTEGER PRIMARY KEY REFERENCES characters ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    room    TEXT NOT NULL,
    health  INTEGER NOT NULL,
    sap     INTEGER NOT NULL,
    gp      INTEGER NOT NULL,
    held    TEXT NOT NULL,
    arrow   TEXT NOT NULL,
    effects TEXT NOT NULL -- JSON
) STRICT;

-- One row for each item, so that none can be in two places. Its place says
-- which of character, room, container and fixture are in use.
CREATE TABLE items (
    serial    INTEGER PRIMARY KEY,
    def       TEXT NOT NULL,
    place     TEXT NOT NULL,
    character INTEGER NOT NULL,
    room      TEXT NOT NULL,
    container INTEGER NOT NULL,
    fixture   TEXT NOT NULL,
    coin      INTEGER NOT NULL,
    traits    TEXT NOT NULL, -- JSON
    state     TEXT NOT NULL  -- JSON
) STRICT;

CREATE TABLE item_events (
    serial INTEGER NOT NULL,
    number INTEGER NOT NULL,
    at     TEXT NOT NULL,
    what   TEXT NOT NULL,
    PRIMARY KEY (serial, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE spawns (
    room   TEXT NOT NULL,
    what   TEXT NOT NULL,
    number INTEGER NOT NULL,
    until  INTEGER NOT NULL,
    PRIMARY KEY (room, what, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE flags (
    id    TEXT PRIMARY KEY,
    value INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE room_numbers (
    number INTEGER PRIMARY KEY,
    room   TEXT NOT NULL
) STRICT;

CREATE TABLE letters (
    id       INTEGER PRIMARY KEY,
    kind     TEXT NOT NULL,
    sender   TEXT NOT NULL,
    author   INTEGER NOT NULL,
    receiver INTEGER NOT NULL,
    room     TEXT NOT NULL,
    sent     TEXT NOT NULL,
    text     TEXT NOT NULL,
    read     INTEGER NOT NULL
) STRICT;

CREATE TABLE bans (
    target TEXT PRIMARY KEY,
    reason TEXT NOT NULL,
    wizard TEXT NOT NULL,
    since  TEXT NOT NULL,
    until  TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE audit (
    id      INTEGER PRIMARY KEY,
    at      TEXT NOT NULL,
    wizard  TEXT NOT NULL,
    room    TEXT NOT NULL,
    command TEXT NOT NULL
) STRICT;
