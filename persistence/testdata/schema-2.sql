-- A database as schema version 2 saved it. Once released, this file never changes.
PRAGMA application_id = 1131569511;
PRAGMA user_version = 2;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE counters (
    id             INTEGER PRIMARY KEY CHECK (id = 1),
    now            INTEGER NOT NULL,
    last_character INTEGER NOT NULL,
    last_serial    INTEGER NOT NULL,
    last_row    INTEGER NOT NULL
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
INSERT INTO profiles VALUES(1,'{"settings":{"display":{"colour":"off","width":60},"title":"the \"Bold\"''); DROP TABLE items; --"},"quests":{"wood:rats":{"step":2,"count":1}},"innate":{"strength":70},"ssh_keys":["ssh-ed25519 AAAA"],"standing":{"last_login":"2026-03-01T12:00:00.000000005Z","last_addr":"192.0.2.1"}}');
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
    what   TEXT NOT NULL, keeper INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (serial, number)
) STRICT, WITHOUT ROWID;
INSERT INTO item_events VALUES(1,0,'2026-03-01T12:00:00.000000005Z','minted',0);
INSERT INTO item_events VALUES(1,1,'2026-03-01T12:00:00.000000005Z','given to Ann',0);
CREATE TABLE spawns (
    room   TEXT NOT NULL,
    what   TEXT NOT NULL,
    number INTEGER NOT NULL,
    until  INTEGER NOT NULL,
    PRIMARY KEY (room, what, number)
) STRICT, WITHOUT ROWID;
INSERT INTO spawns VALUES('wood:oak','npc wood:rat',1,9300);
CREATE TABLE room_numbers (
    number INTEGER PRIMARY KEY,
    room   TEXT NOT NULL
) STRICT;
INSERT INTO room_numbers VALUES(1,'wood:oak');
CREATE TABLE bans (
    target TEXT PRIMARY KEY,
    reason TEXT NOT NULL,
    wizard TEXT NOT NULL,
    since  TEXT NOT NULL,
    until  TEXT NOT NULL
, rank TEXT NOT NULL DEFAULT 'player') STRICT, WITHOUT ROWID;
INSERT INTO bans VALUES('192.0.2.0/24','spam','Ann','2026-03-01T12:00:00.000000005Z','2526-03-01T12:00:00.000000005Z','player');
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
CREATE TABLE extension_rows (
    owner       INTEGER NOT NULL,
    name        TEXT NOT NULL,
    id          INTEGER NOT NULL,
    author      INTEGER NOT NULL,
    author_name TEXT NOT NULL,
    written     TEXT NOT NULL,
    value       TEXT NOT NULL, -- JSON
    PRIMARY KEY (owner, name, id)
) STRICT, WITHOUT ROWID;
INSERT INTO extension_rows VALUES(1,'mail.letters',1,2,'Bob','2026-03-01T12:00:00.000000005Z','{"room":"wood:oak","text":"One.\nTwo.","read":true}');
CREATE TABLE logins (
    id      INTEGER PRIMARY KEY REFERENCES characters ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    at      TEXT NOT NULL,   -- the latest login, as YYYY-MM-DD HH:MM:SS.SSS in UTC
    address TEXT NOT NULL,
    marks   TEXT NOT NULL,   -- any of invis, muted and frozen
    waiting INTEGER NOT NULL, -- whether a trigger has yet to finish for them
    muted_until TEXT NOT NULL DEFAULT '' -- when the mark muted runs out, written like at, or '' for never
) STRICT;
INSERT INTO logins VALUES(1,'2026-03-01 12:00:00.000','192.0.2.1','',0,'');
INSERT INTO logins VALUES(2,'0001-01-01 00:00:00.000','','',0,'');
CREATE TABLE suffixes (
    suffix TEXT NOT NULL,
    id     INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    PRIMARY KEY (suffix, id)
) STRICT, WITHOUT ROWID;
INSERT INTO suffixes VALUES('.0.2.1',1);
INSERT INTO suffixes VALUES('.2.1',1);
INSERT INTO suffixes VALUES('0.2.1',1);
INSERT INTO suffixes VALUES('192.0.2.1',1);
INSERT INTO suffixes VALUES('2.0.2.1',1);
INSERT INTO suffixes VALUES('2.1',1);
INSERT INTO suffixes VALUES('92.0.2.1',1);
INSERT INTO suffixes VALUES('ann',1);
INSERT INTO suffixes VALUES('bob',2);
CREATE TABLE scores (
    id    INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    board TEXT NOT NULL,
    value INTEGER NOT NULL,
    PRIMARY KEY (id, board)
) STRICT, WITHOUT ROWID;
INSERT INTO scores VALUES(1,'climbing',8);
INSERT INTO scores VALUES(1,'kills',4);
INSERT INTO scores VALUES(1,'skills',10);
INSERT INTO scores VALUES(1,'wealth',340);
CREATE TABLE aliases (
    id   INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    name TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (id, name)
) STRICT, WITHOUT ROWID;
INSERT INTO aliases VALUES(1,'k','kill 日本語');
CREATE TABLE lost_items (
    serial    INTEGER PRIMARY KEY,
    def       TEXT NOT NULL,
    container INTEGER NOT NULL,
    traits    TEXT NOT NULL, -- JSON
    state     TEXT NOT NULL, -- JSON
    at        TEXT NOT NULL,
    why       TEXT NOT NULL
) STRICT;
CREATE TABLE lost_by (
    keeper INTEGER NOT NULL,
    def    TEXT NOT NULL,
    at     TEXT NOT NULL,
    serial INTEGER NOT NULL,
    PRIMARY KEY (keeper, def, at, serial)
) STRICT, WITHOUT ROWID;
CREATE TABLE payments (
    id        INTEGER PRIMARY KEY,
    at        TEXT NOT NULL,
    character INTEGER NOT NULL,
    other     INTEGER NOT NULL,
    coin      INTEGER NOT NULL,
    why       TEXT NOT NULL
) STRICT;
CREATE TABLE flags (
    id    TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO flags VALUES('wood:gate','-1');
CREATE INDEX extension_rows_by_author ON extension_rows (author, name) WHERE author != 0;
CREATE INDEX items_by_character ON items (character) WHERE character != 0;
CREATE INDEX items_by_container ON items (container) WHERE container != 0;
CREATE INDEX items_in_rooms ON items (serial) WHERE character = 0 AND container = 0;
CREATE INDEX items_by_def ON items (def);
CREATE INDEX staff ON characters (id) WHERE role != 'player';
CREATE INDEX logins_latest ON logins (at DESC, id);
CREATE INDEX logins_waiting ON logins (id) WHERE waiting;
CREATE INDEX logins_marked ON logins (marks) WHERE marks != '';
CREATE VIEW derived_suffixes AS
SELECT lower(substr(whole, place.key + 1)) AS suffix, owner.id AS id
FROM (SELECT id, name AS whole FROM characters UNION ALL SELECT id, address FROM logins) AS owner,
     json_each('[' || replace(hex(zeroblob(length(whole) - 3)), '00', '0,') || '0]') AS place -- a row for each suffix
WHERE length(whole) >= 3;
CREATE INDEX suffixes_by_character ON suffixes (id);
CREATE TRIGGER suffixes_on_create AFTER INSERT ON characters BEGIN
    DELETE FROM suffixes WHERE id = new.id;
    INSERT INTO suffixes SELECT DISTINCT * FROM derived_suffixes WHERE id = new.id;
END;
CREATE TRIGGER suffixes_on_rename AFTER UPDATE OF name ON characters WHEN new.name != old.name BEGIN
    DELETE FROM suffixes WHERE id = new.id;
    INSERT INTO suffixes SELECT DISTINCT * FROM derived_suffixes WHERE id = new.id;
END;
CREATE TRIGGER suffixes_on_first_login AFTER INSERT ON logins BEGIN
    DELETE FROM suffixes WHERE id = new.id;
    INSERT INTO suffixes SELECT DISTINCT * FROM derived_suffixes WHERE id = new.id;
END;
CREATE TRIGGER suffixes_on_new_address AFTER UPDATE OF address ON logins WHEN new.address != old.address BEGIN
    DELETE FROM suffixes WHERE id = new.id;
    INSERT INTO suffixes SELECT DISTINCT * FROM derived_suffixes WHERE id = new.id;
END;
CREATE INDEX scores_ranked ON scores (board, value DESC, id);
CREATE VIEW whole_profiles AS
SELECT id, coalesce((SELECT json_set(profile, '$.aliases', json_group_object(name, body)) FROM aliases WHERE aliases.id = profiles.id GROUP BY aliases.id), profile) AS profile
FROM profiles;
CREATE INDEX item_events_by_keeper ON item_events (keeper, serial, number) WHERE keeper != 0;
CREATE INDEX lost_items_by_age ON lost_items (at);
CREATE INDEX lost_items_by_def ON lost_items (def, at DESC, serial DESC);
CREATE INDEX lost_items_by_container ON lost_items (container) WHERE container != 0;
CREATE INDEX lost_by_serial ON lost_by (serial);
CREATE INDEX payments_by_pair ON payments (character, other, coin > 0);
CREATE INDEX payments_by_other ON payments (other) WHERE other != 0;
COMMIT;
