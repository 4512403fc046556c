-- Fills a database of schema 1 with a character for each row of the table who.
-- Each has 20 items (3 worn, 11 carried and 6 in a locker), 40 rows of history and 3 letters.
-- The first is an admin.

CREATE TEMP TABLE twenty AS
WITH RECURSIVE counted (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < 20) SELECT n FROM counted;

INSERT INTO counters SELECT 1, 1000, count(*), 20 * count(*), 3 * count(*) FROM who;

INSERT INTO characters
SELECT id, name, 'ranger', iif(id = 1, 'admin', 'player'), hash, at, id * 31 % 500, id * 7919 % 10000,
       json_object('adventuring.movement.climbing.rock', 25 + id % 50, 'adventuring.movement.climbing.rope', 22,
                   'adventuring.movement.climbing.tree', 25, 'adventuring.points', 24, 'fighting.anatomy', 20,
                   'fighting.archery', 24 + id % 71, 'fighting.melee.dagger', 18, 'fighting.melee.sword', 21,
                   'fighting.parrying', 20, 'fighting.tactics', 22, 'fighting.unarmed', 18),
       json_object('kills', id * 13 % 900, 'climbed', id * 17 % 3000)
FROM who;

INSERT INTO profiles
SELECT id, json_object('settings', json('{"display":{}}'), 'flags', json('{"haven:welcomed":1}'),
                       'standing', json_object('last_login', at, 'last_addr', '192.0.2.' || (id % 250 + 1)))
FROM who;

INSERT INTO vitals SELECT id, 'haven:square', 100, 50, 74, '', 'normal', 'null' FROM who;

INSERT INTO items
SELECT 20 * (id - 1) + n,
       CASE n WHEN 1 THEN 'gear:sword' WHEN 2 THEN 'gear:bow' WHEN 3 THEN 'gear:jerkin' ELSE 'gear:dagger' END,
       CASE WHEN n <= 3 THEN 'worn' WHEN n > 14 THEN 'locker' ELSE 'pack' END,
       id, '', 0, '', 0,
       CASE n WHEN 2 THEN '{"slot":"bow","rarity":"common","stats":{"attack":5},"damage":"3d6+2"}'
              WHEN 3 THEN '{"slot":"armour","rarity":"common","stats":{"blunt":10,"defense":6}}'
              ELSE '{"slot":"weapon","rarity":"common","damage":"3d6+2"}' END,
       json_object('order', n, 'owners', json_array(name), 'events', 2)
FROM who CROSS JOIN twenty;

INSERT INTO item_events
SELECT 20 * (id - 1) + (n + 1) / 2 + half, (n + 1) % 2, at, iif(n % 2, 'minted: a long dagger, sold in a shop', 'came to ' || name)
FROM who CROSS JOIN (SELECT 0 AS half UNION ALL SELECT 10) CROSS JOIN twenty;

INSERT INTO letters
SELECT 3 * (who.id - 1) + n, 'mail', sender.name, sender.id, who.id, '', who.at,
       'Meet me under the oak at dusk, and bring the rope that you borrowed.', n > 1
FROM who CROSS JOIN twenty JOIN who AS sender ON sender.id = (who.id + n) % (SELECT max(id) FROM who) + 1
WHERE n <= 3;

PRAGMA application_id = 1131569511;
PRAGMA user_version = 1;
