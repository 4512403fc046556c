package persistence

import (
	"slices"

	"cragwood/internal/model/record"
)

// Character finds a character by name, in any letter case. Its ID is 0 if there is none.
func (s *Store) Character(name string) (record.Character, record.Profile, error) {
	type row struct {
		character record.Character
		profile   record.Profile
	}
	columns := func(r *row) []any { return append(characterColumns(&r.character), asJSON{&r.profile}) }
	found, err := collect(s.readers, columns,
		`SELECT characters.*, coalesce(profile, '{}') FROM characters LEFT JOIN whole_profiles USING (id) WHERE name = ?`, name)
	if len(found) == 0 {
		return record.Character{}, record.Profile{}, err
	}
	found[0].profile.ID = found[0].character.ID
	return found[0].character, found[0].profile, err
}

// SearchAudit returns the latest rows, up to limit, that hold all of the words
// in any letter case. The oldest comes first.
func (s *Store) SearchAudit(words []string, limit int) ([]record.Audit, error) {
	s.searching.Lock()
	defer s.searching.Unlock()
	columns := func(a *record.Audit) []any { return []any{(*timeColumn)(&a.At), &a.By, &a.Room, &a.Command} }
	found, err := collect(s.readers, columns, `
		SELECT at, wizard, room, command FROM audit
		WHERE NOT EXISTS (
			SELECT 1 FROM json_each(?) AS word
			WHERE instr(lower(concat_ws(' ', at, wizard, room, command)), lower(word.value)) = 0)
		ORDER BY id DESC LIMIT ?`,
		asJSON{append([]string{}, words...)}, limit)
	slices.Reverse(found)
	return found, err
}

// History returns the latest events in an item's life, up to limit, even if it
// has been destroyed. The oldest comes first.
func (s *Store) History(serial record.Serial, limit int) ([]record.ItemEvent, error) {
	columns := func(e *record.ItemEvent) []any {
		return []any{&e.Serial, &e.Index, (*timeColumn)(&e.At), &e.What, &e.Keeper}
	}
	found, err := collect(s.readers, columns, `SELECT * FROM item_events WHERE serial = ? ORDER BY number DESC LIMIT ?`, serial, limit)
	slices.Reverse(found)
	return found, err
}
