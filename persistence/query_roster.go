package persistence

import (
	"slices"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

const (
	// shortestSuffix is the shortest that the table suffixes holds.
	shortestSuffix = 3
	// maxShortlist is how many candidates are worth sorting. With more, the latest logins soon give enough matches.
	maxShortlist = 5000
)

const selectSummary = `SELECT id, name, role, coalesce(room, ''), coalesce(json_extract(profile, '$.standing'), '{}')
	FROM logins CROSS JOIN characters USING (id) LEFT JOIN vitals USING (id) LEFT JOIN profiles USING (id)`

func summaryColumns(s *record.Summary) []any {
	return []any{&s.ID, &s.Name, fromText{&s.Role}, &s.Room, asJSON{&s.Standing}}
}

// roster tries characters from the latest login, until it has enough. Its line must agree with record.Summary.Line.
func (s *Store) roster(q record.Roster) ([]record.Summary, error) {
	s.searching.Lock()
	defer s.searching.Unlock()
	shortlist, narrowed, err := s.shortlist(q)
	if err != nil {
		return nil, err
	}
	from := `logins`
	if narrowed {
		from = `(SELECT DISTINCT value AS id FROM json_each(?5)) CROSS JOIN logins USING (id)`
	}
	var higher []def.Role
	for role := q.Viewer + 1; role <= def.Admin; role++ {
		higher = append(higher, role)
	}
	// It may pass over every character, so it reads only what Admits needs.
	columns := func(s *record.Summary) []any {
		return []any{&s.ID, &s.Name, fromText{&s.Role}, &s.Standing.LastAddr, &s.Standing.Wizinvis}
	}
	var ids []record.CharacterID
	err = scan(s.readers, columns, func(row record.Summary) bool {
		if q.Admits(row) {
			ids = append(ids, row.ID)
		}
		return len(ids) < q.Limit
	}, `SELECT id, name, role, address, instr(marks, 'invis') > 0 FROM `+from+` CROSS JOIN characters USING (id) WHERE NOT EXISTS (
			SELECT 1 FROM json_each(?1) AS word WHERE instr(lower(iif(?2, name, concat_ws(' ',
				name, substr(at, 1, 16),
				nullif(iif(muted_until BETWEEN '0' AND ?4, trim(replace(' ' || marks, ' muted', '')), marks), ''),
				nullif(role, 'player'), iif(instr(?3, '"' || role || '"'), '', address)))), word.value) = 0)
		ORDER BY at DESC, id`, asJSON{append([]string{}, q.Words...)}, q.NamesOnly, asJSON{higher}, loginTime(q.Now), asJSON{shortlist})
	if err != nil {
		return nil, err
	}
	return collect(s.readers, summaryColumns, selectSummary+` WHERE id IN (SELECT value FROM json_each(?)) ORDER BY at DESC, id`, asJSON{ids})
}

// shortlist uses the indexes to find a few characters who include every match. It may not be able to.
func (s *Store) shortlist(q record.Roster) (ids []record.CharacterID, narrowed bool, err error) {
	// A match has one of the parts in each of these lists.
	var choices [][]string
	for _, word := range q.Words {
		// The indexes cannot find part of a date, or a phrase that runs from one column into the next.
		unindexed := strings.Trim(word, "0123456789-:") == "" || strings.Contains(word, " ")
		if !unindexed {
			choices = append(choices, []string{word})
		}
	}
	if q.BannedBy != nil {
		choices = append(choices, lists.Map(q.BannedBy, bannedPart))
	}
	for _, parts := range choices {
		if slices.ContainsFunc(parts, func(part string) bool { return len(part) < shortestSuffix }) {
			continue
		}
		ids, err = collect(s.readers, oneColumn[record.CharacterID], `
			SELECT suffixes.id FROM json_each(?1) AS part CROSS JOIN suffixes ON suffix BETWEEN part.value AND part.value || char(0x10FFFF)
			UNION ALL SELECT logins.id FROM logins CROSS JOIN json_each(?1) AS part WHERE marks != '' AND instr(marks, part.value)
			UNION ALL SELECT id FROM characters WHERE role != 'player'
			LIMIT ?2`, asJSON{parts}, maxShortlist+1)
		if err != nil || len(ids) <= maxShortlist {
			return ids, true, err
		}
	}
	return nil, false, nil
}

// bannedPart is text that is in the name or the address of everyone whom a ban covers. It may be empty.
func bannedPart(ban record.Ban) string {
	addrs := record.ParseRange(ban.Target)
	if !addrs.IsValid() {
		return ban.Target
	}
	separator, groupBits := ":", 16
	if addrs.Addr().Is4() {
		separator, groupBits = ".", 8
	}
	groups := strings.Split(addrs.Addr().String(), separator)
	shared := min(addrs.Bits()/groupBits, len(groups))
	// Each IPv6 address leaves out its own longest run of zeros.
	if i := slices.IndexFunc(groups[:shared], func(group string) bool { return group == "0" || group == "" }); i >= 0 && addrs.Addr().Is6() {
		shared = i
	}
	return strings.Join(groups[:shared], separator)
}
