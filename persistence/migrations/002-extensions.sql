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
