package persistence

import (
	"database/sql"
	"fmt"

	"cragwood/internal/model/record"
)

// Answer runs one of the game's queries. The answer has the type that its record.QueryFor names.
func (s *Store) Answer(query record.Query) (any, error) {
	answer, err := s.answer(query)
	if err != nil {
		return nil, explain(s.path, err)
	}
	return answer, nil
}

func (s *Store) answer(query record.Query) (any, error) {
	switch q := query.(type) {
	case record.FindCharacter:
		return s.findCharacter(q)
	case record.CountCharacters:
		var n int
		err := s.readers.QueryRow(`SELECT count(*) FROM characters`).Scan(&n)
		return n, err
	case record.NamesNear:
		return collect(s.readers, oneColumn[string], `
			SELECT name FROM (SELECT name FROM characters WHERE name < ?1 ORDER BY name DESC LIMIT ?2) UNION ALL
			SELECT name FROM (SELECT name FROM characters WHERE name >= ?1 ORDER BY name LIMIT ?2) ORDER BY name`, q.Name, q.Limit)
	case record.Summaries:
		return collect(s.readers, summaryColumns, selectSummary+` WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id`, asJSON{q.IDs})
	case record.Roster:
		return s.roster(q)
	case record.RowsBy:
		return collect(s.readers, rowColumns, `SELECT * FROM extension_rows WHERE author = ? AND author != 0 AND name = ? ORDER BY owner, id`, q.Author, q.Name)
	case record.HeldItems:
		return s.heldItems(q)
	case record.FindLost:
		return s.findLost(q)
	case record.LostOfKinds:
		return s.lostOfKinds(q)
	case record.PartedWith:
		return s.partedWith(q)
	case record.Ledger:
		return s.ledger(q)
	case record.Leaders:
		return s.leaders(q)
	default:
		return nil, fmt.Errorf("no query is written for a %T", q)
	}
}

func oneColumn[T any](value *T) []any { return []any{value} }

func (s *Store) findCharacter(q record.FindCharacter) (saved record.Saved, err error) {
	err = atOneMoment(s.readers, func(tx *sql.Tx) error {
		ids := []record.CharacterID{q.ID}
		switch {
		case q.Name != "":
			ids, err = collect(tx, oneColumn[record.CharacterID], `SELECT id FROM characters WHERE name = ?`, q.Name)
		case q.Holding != 0:
			ids, err = collect(tx, oneColumn[record.CharacterID], `
				WITH RECURSIVE outward (character, container) AS (
					SELECT character, container FROM items WHERE serial = ?
					UNION SELECT box.character, box.container FROM outward JOIN items AS box ON box.serial = outward.container)
				SELECT character FROM outward WHERE character != 0`, q.Holding)
		}
		if err != nil || len(ids) == 0 || ids[0] == 0 {
			return err
		}
		return loadCharacters(tx, &saved, ids)
	})
	return saved, err
}

// heldItems takes the items kind by kind, since that is the order of the index.
func (s *Store) heldItems(q record.HeldItems) ([]record.Holding, error) {
	s.searching.Lock()
	defer s.searching.Unlock()
	columns := func(h *record.Holding) []any {
		return []any{&h.Serial, &h.Def, &h.Bag, &h.Place, &h.Holder, &h.HolderName}
	}
	return collect(s.readers, columns, `
		WITH RECURSIVE outward (serial, def, bag, place, character, container) AS (
			SELECT * FROM (
				SELECT serial, def, '', place, character, container FROM items
				WHERE def IN (SELECT value FROM json_each(?1)) AND (character != 0 OR container != 0) ORDER BY def, serial LIMIT ?2)
			UNION SELECT outward.serial, outward.def, iif(bag = '', box.def, bag), box.place, box.character, box.container
			FROM outward JOIN items AS box ON box.serial = outward.container)
		SELECT serial, def, bag, place, id, name FROM outward JOIN characters ON id = character ORDER BY def, serial`, asJSON{q.Defs}, q.Limit)
}

func (s *Store) leaders(q record.Leaders) (map[record.Board][]record.Placing, error) {
	columns := func(p *record.Placing) []any { return []any{&p.Name, &p.Value} }
	leaders := map[record.Board][]record.Placing{}
	for _, score := range record.ScoresOf(&record.Character{}, &record.Profile{}, 0) {
		first, err := collect(s.readers, columns, `
			SELECT name, value FROM scores CROSS JOIN characters USING (id)
			WHERE board = ? AND role = 'player' ORDER BY value DESC, id LIMIT ?`, score.Board, q.Limit)
		if err != nil {
			return nil, err
		}
		if len(first) > 0 {
			leaders[score.Board] = first
		}
	}
	return leaders, nil
}
