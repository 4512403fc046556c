-- A database as schema version 1 saved it. Once released, this file never changes.
PRAGMA application_id = 1131569511;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE counters (
    id             INTEGER PRIMARY KEY CHECK (id = 1),
    now            INTEGER NOT NULL,
    last_character INTEGER NOT NULL,
    last_serial    INTEGER NOT NULL,
    last_letter    INTEGER NOT NULL
) STRICT;
INSERT INTO counters VALUES(1,9000,2,3,1);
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
INSERT INTO characters VALUES(1,'Ann','ranger','admin','hash','2026-03-01T12:00:00.000000005Z',12,340,'{"adventuring.movement.climbing.rock":0.3333333333333333,"fighting.melee.sword":10.1}','{"kills":4,"climbed":8.5}');
INSERT INTO characters VALUES(2,'Bob','knight','player','','',0,0,'{}','{}');
CREATE TABLE profiles (
    id      INTEGER PRIMARY KEY REFERENCES characters ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    profile TEXT NOT NULL -- JSON
) STRICT;
INSERT INTO profiles VALUES(1,'{"settings":{"display":{"colour":"off","width":60},"title":"the \"Bold\"''); DROP TABLE items; --"},"aliases":{"k":"kill 日本語"},"quests":{"wood:rats":{"step":2,"count":1}},"innate":{"strength":70},"ssh_keys":["ssh-ed25519 AAAA"],"standing":{"last_login":"2026-03-01T12:00:00.000000005Z","last_addr":"192.0.2.1"}}');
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
INSERT INTO vitals VALUES(1,'wood:oak',30,20,10,'bow','fire','[{"id":"poison","left":50,"by":2}]');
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
INSERT INTO items VALUES(1,'gear:sword','worn',1,'',0,'',0,'{"slot":"weapon","stats":{"attack":3},"skill":"fighting.melee.mace","damage":"2d4+1"}','{"order":7,"owners":["Bob","Ann"],"events":2}');
INSERT INTO items VALUES(2,'gear:bag','fixture',0,'wood:oak',0,'wood:chest',0,'{}','{}');
INSERT INTO items VALUES(3,'','container',0,'',2,'',55,'{}','{}');
CREATE TABLE item_events (
    serial INTEGER NOT NULL,
    number INTEGER NOT NULL,
    at     TEXT NOT NULL,
    what   TEXT NOT NULL,
    PRIMARY KEY (serial, number)
) STRICT, WITHOUT ROWID;
INSERT INTO item_events VALUES(1,0,'2026-03-01T12:00:00.000000005Z','minted');
INSERT INTO item_events VALUES(1,1,'2026-03-01T12:00:00.000000005Z','given to Ann');
CREATE TABLE spawns (
    room   TEXT NOT NULL,
    what   TEXT NOT NULL,
    number INTEGER NOT NULL,
    until  INTEGER NOT NULL,
    PRIMARY KEY (room, what, number)
) STRICT, WITHOUT ROWID;
INSERT INTO spawns VALUES('wood:oak','npc wood:rat',1,9300);
CREATE TABLE flags (
    id    TEXT PRIMARY KEY,
    value INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO flags VALUES('wood:gate',-1);
CREATE TABLE room_numbers (
    number INTEGER PRIMARY KEY,
    room   TEXT NOT NULL
) STRICT;
INSERT INTO room_numbers VALUES(1,'wood:oak');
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
INSERT INTO letters VALUES(1,'mail','Bob',2,1,'wood:oak','2026-03-01T12:00:00.000000005Z',replace('One.\nTwo.','\n',char(10)),1);
CREATE TABLE bans (
    target TEXT PRIMARY KEY,
    reason TEXT NOT NULL,
    wizard TEXT NOT NULL,
    since  TEXT NOT NULL,
    until  TEXT NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO bans VALUES('192.0.2.0/24','spam','Ann','2026-03-01T12:00:00.000000005Z','2526-03-01T12:00:00.000000005Z');
CREATE TABLE audit (
    id      INTEGER PRIMARY KEY,
    at      TEXT NOT NULL,
    wizard  TEXT NOT NULL,
    room    TEXT NOT NULL,
    command TEXT NOT NULL
) STRICT;
INSERT INTO audit VALUES(1,'2026-03-01T12:00:00.000000005Z','Ann','wood:oak','ban bob 100%');
INSERT INTO audit VALUES(2,'2026-03-01T12:00:00.000000005Z','Ann','wood:oak','goto wood:cave');
INSERT INTO audit VALUES(3,'2026-03-01T12:00:00.000000005Z','Cyd','wood:cave','kick Bob');
COMMIT;
