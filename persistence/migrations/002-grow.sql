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
