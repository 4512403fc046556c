package persistence

import "cragwood/internal/model/record"

func lostColumns(it *record.LostItem) []any {
	return []any{&it.Serial, &it.Def, &it.At.Container, asJSON{&it.Traits}, asJSON{&it.State}, (*timeColumn)(&it.When), &it.Why}
}

func (s *Store) findLost(q record.FindLost) ([]record.LostItem, error) {
	return collect(s.readers, lostColumns, `
		WITH RECURSIVE found (serial) AS (
			SELECT serial FROM lost_items WHERE serial = ?1 AND at != ''
			UNION SELECT inside.serial FROM found JOIN lost_items AS inside ON container = found.serial AND container != 0 AND at != '')
		SELECT lost_items.* FROM found CROSS JOIN lost_items USING (serial) ORDER BY serial != ?1, serial`, q.Serial)
}

func (s *Store) lostOfKinds(q record.LostOfKinds) ([]record.LostItem, error) {
	return collect(s.readers, lostColumns, `SELECT * FROM lost_items WHERE def IN (SELECT value FROM json_each(?)) AND at != ''
		ORDER BY def, at DESC, serial DESC LIMIT ?`, asJSON{q.Defs}, q.Limit)
}

// partedWith reads each item's last line under the character. SQLite takes the other columns from the row that has the max.
func (s *Store) partedWith(q record.PartedWith) ([]record.Parting, error) {
	columns := func(p *record.Parting) []any { return []any{&p.Serial, &p.Def, (*timeColumn)(&p.At), &p.What, &p.Lost} }
	return collect(s.readers, columns, `
		WITH RECURSIVE own (serial) AS (
			SELECT serial FROM items WHERE character = ?1 AND character != 0
			UNION SELECT items.serial FROM own JOIN items ON container = own.serial AND container != 0)
		SELECT last.serial, coalesce(items.def, lost.def) AS kind, last.at, last.what, items.def IS NULL
		FROM (SELECT serial, max(number), at, what FROM item_events WHERE keeper = ?1 AND keeper != 0 GROUP BY serial) AS last
		LEFT JOIN items USING (serial)
		LEFT JOIN lost_items AS lost ON lost.serial = last.serial AND lost.at != ''
		WHERE kind IS NOT NULL AND last.serial NOT IN own AND (?2 OR kind IN (SELECT value FROM json_each(?3)))
		ORDER BY last.at DESC, last.serial DESC LIMIT ?4`, q.Character, q.Defs == nil, asJSON{q.Defs}, q.Limit)
}

func (s *Store) ledger(q record.Ledger) ([]record.LedgerLine, error) {
	columns := func(l *record.LedgerLine) []any {
		return []any{&l.ID, (*timeColumn)(&l.At), &l.Character, &l.Other, &l.Coin, &l.Why, &l.Name, &l.OtherName}
	}
	const lines = `SELECT payments.*, coalesce(one.name, ''), coalesce(two.name, '') FROM payments
		LEFT JOIN characters AS one ON one.id = character LEFT JOIN characters AS two ON two.id = other`
	if q.Character == 0 {
		return collect(s.readers, columns, lines+` ORDER BY payments.id DESC LIMIT ?`, q.Limit)
	}
	return collect(s.readers, columns, lines+` WHERE payments.id IN (
		SELECT id FROM payments WHERE character = ?1 UNION SELECT id FROM payments WHERE other = ?1 AND other != 0)
		ORDER BY payments.id DESC LIMIT ?2`, q.Character, q.Limit)
}
