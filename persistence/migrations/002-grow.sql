-- What extensions save. The owner of a row of the whole game is 0, and so is the id of a single value.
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

INSERT INTO extension_rows
SELECT iif(kind = 'mail', receiver, 0),
       CASE kind WHEN 'mail' THEN 'mail.letters' WHEN 'notice' THEN 'mail.notices' ELSE 'reports.open' END,
       id, author, sender, sent,
       iif(kind IN ('mail', 'notice'),
           json_object('room', room, 'text', text, 'read', json(iif(read, 'true', 'false'))),
           json_object('kind', kind, 'room', room, 'text', text))
FROM letters ORDER BY 1, 2, 3;

CREATE INDEX extension_rows_by_author ON extension_rows (author, name) WHERE author != 0;
DROP TABLE letters;
ALTER TABLE counters RENAME COLUMN last_letter TO last_row;

-- The role of whoever made the ban. 'player' is unknown.
ALTER TABLE bans ADD COLUMN rank TEXT NOT NULL DEFAULT 'player';

-- A game starts from the world's items and a few characters, and loads any other by these.
CREATE INDEX items_by_character ON items (character) WHERE character != 0;
CREATE INDEX items_by_container ON items (container) WHERE container != 0;
CREATE INDEX items_in_rooms ON items (serial) WHERE character = 0 AND container = 0;
CREATE INDEX items_by_def ON items (def);
CREATE INDEX staff ON characters (id) WHERE role != 'player';

-- What lists and starts need of each profile, repeated so that it can be indexed.
CREATE TABLE logins (
    id      INTEGER PRIMARY KEY REFERENCES characters ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    at      TEXT NOT NULL,   -- the latest login, as YYYY-MM-DD HH:MM:SS.SSS in UTC
    address TEXT NOT NULL,
    marks   TEXT NOT NULL,   -- any of invis, muted and frozen
    waiting INTEGER NOT NULL, -- whether a trigger has yet to finish for them
    muted_until TEXT NOT NULL DEFAULT '' -- when the mark muted runs out, written like at, or '' for never
) STRICT;

INSERT INTO logins (id, at, address, marks, waiting)
SELECT id,
       coalesce(strftime('%Y-%m-%d %H:%M:%f', profile ->> '$.standing.last_login'), '0001-01-01 00:00:00.000'),
       coalesce(profile ->> '$.standing.last_addr', ''),
       concat_ws(' ', iif(profile ->> '$.standing.unseen', 'invis', NULL), iif(profile ->> '$.standing.muted', 'muted', NULL),
                      iif(profile ->> '$.standing.frozen', 'frozen', NULL)),
       coalesce(json_array_length(profile, '$.waits'), 0) > 0
FROM characters LEFT JOIN profiles USING (id);

CREATE INDEX logins_latest ON logins (at DESC, id);
CREATE INDEX logins_waiting ON logins (id) WHERE waiting;
CREATE INDEX logins_marked ON logins (marks) WHERE marks != '';

-- Each suffix of three or more letters of a name or an address. Any part of one begins a suffix, so a search for it is a range.
CREATE TABLE suffixes (
    suffix TEXT NOT NULL,
    id     INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    PRIMARY KEY (suffix, id)
) STRICT, WITHOUT ROWID;

CREATE VIEW derived_suffixes AS
SELECT lower(substr(whole, place.key + 1)) AS suffix, owner.id AS id
FROM (SELECT id, name AS whole FROM characters UNION ALL SELECT id, address FROM logins) AS owner,
     json_each('[' || replace(hex(zeroblob(length(whole) - 3)), '00', '0,') || '0]') AS place -- a row for each suffix
WHERE length(whole) >= 3;

INSERT OR IGNORE INTO suffixes SELECT * FROM derived_suffixes ORDER BY 1, 2;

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

-- Each figure above 0 that a leaderboard ranks, repeated so that it can be indexed.
CREATE TABLE scores (
    id    INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    board TEXT NOT NULL,
    value INTEGER NOT NULL,
    PRIMARY KEY (id, board)
) STRICT, WITHOUT ROWID;

INSERT INTO scores
SELECT * FROM (
    SELECT id, 'kills', tally ->> 'kills' AS value FROM characters
    UNION ALL SELECT id, 'duels', tally ->> 'duels' FROM characters
    UNION ALL SELECT id, 'climbing', CAST(tally ->> 'climbed' AS INTEGER) FROM characters
    UNION ALL SELECT id, 'quests', (SELECT count(*) FROM json_each(profile, '$.quests') AS quest WHERE quest.value ->> 'done') FROM profiles
    UNION ALL SELECT id, 'skills', (SELECT sum(CAST(skill.value AS INTEGER)) FROM json_each(skills) AS skill) FROM characters
    UNION ALL SELECT id, 'wealth', bank FROM characters)
WHERE value > 0 ORDER BY 1, 2;

CREATE INDEX scores_ranked ON scores (board, value DESC, id);

-- Aliases can be most of a profile, so each has a row, and a change of setting rewrites none.
CREATE TABLE aliases (
    id   INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    name TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (id, name)
) STRICT, WITHOUT ROWID;

INSERT INTO aliases SELECT profiles.id, alias.key, alias.value FROM profiles, json_each(profile, '$.aliases') AS alias;
UPDATE profiles SET profile = json_remove(profile, '$.aliases') WHERE id IN (SELECT id FROM aliases);

CREATE VIEW whole_profiles AS
SELECT id, coalesce((SELECT json_set(profile, '$.aliases', json_group_object(name, body)) FROM aliases WHERE aliases.id = profiles.id GROUP BY aliases.id), profile) AS profile
FROM profiles;

-- The character who last had the item, before the event. 0 is nobody, or not recorded.
ALTER TABLE item_events ADD COLUMN keeper INTEGER NOT NULL DEFAULT 0;
CREATE INDEX item_events_by_keeper ON item_events (keeper, serial, number) WHERE keeper != 0;

-- Destroyed items. One whose time is '' has been given up, and waits for its history to be deleted.
CREATE TABLE lost_items (
    serial    INTEGER PRIMARY KEY,
    def       TEXT NOT NULL,
    container INTEGER NOT NULL,
    traits    TEXT NOT NULL, -- JSON
    state     TEXT NOT NULL, -- JSON
    at        TEXT NOT NULL,
    why       TEXT NOT NULL
) STRICT;

CREATE INDEX lost_items_by_age ON lost_items (at);
CREATE INDEX lost_items_by_def ON lost_items (def, at DESC, serial DESC);
CREATE INDEX lost_items_by_container ON lost_items (container) WHERE container != 0;

-- The characters for whose sake each is kept.
CREATE TABLE lost_by (
    keeper INTEGER NOT NULL,
    def    TEXT NOT NULL,
    at     TEXT NOT NULL,
    serial INTEGER NOT NULL,
    PRIMARY KEY (keeper, def, at, serial)
) STRICT, WITHOUT ROWID;

CREATE INDEX lost_by_serial ON lost_by (serial);

-- Large movements of coin.
CREATE TABLE payments (
    id        INTEGER PRIMARY KEY,
    at        TEXT NOT NULL,
    character INTEGER NOT NULL,
    other     INTEGER NOT NULL,
    coin      INTEGER NOT NULL,
    why       TEXT NOT NULL
) STRICT;

CREATE INDEX payments_by_pair ON payments (character, other, coin > 0);
CREATE INDEX payments_by_other ON payments (other) WHERE other != 0;

-- A flag can be text. One that spells a whole number is that number.
ALTER TABLE flags RENAME TO number_flags;
CREATE TABLE flags (
    id    TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO flags SELECT id, CAST(value AS TEXT) FROM number_flags;
DROP TABLE number_flags;
