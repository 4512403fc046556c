package persistence

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// crowded has characters who were each saved under one name and address, and then under another.
func crowded(t *testing.T) (*Store, []record.Summary) {
	t.Helper()
	names := []string{"Ann", "Anna", "Hannah", "Banana", "Mutedly", "Cafe", "Admiral", "Bob"}
	addresses := []string{
		"192.0.2.1", "192.0.2.10", "192.0.20.1", "::ffff:192.0.2.7", "2001:db8::1", "2001:db8:0:1:cafe::", "2001:0:0:5:6:7:8:9", "",
	}
	store := emptyStore(t)
	var everyone []record.Summary
	for i, name := range names {
		id := record.CharacterID(i + 1)
		who := record.Summary{ID: id, Name: name, Role: []def.Role{def.Player, def.Player, def.Player, def.Admin}[i%4], Standing: record.Standing{
			LastLogin: noon().Add(time.Duration(i) * time.Hour), LastAddr: addresses[i], Muted: i == 1, Frozen: i == 2,
		}}
		must(t, store.Commit([]record.Write{
			record.Character{ID: id, Name: "Former" + name, Class: "ranger"},
			record.Profile{ID: id, Standing: record.Standing{LastAddr: "203.0.113.9"}},
		}))
		must(t, store.Commit([]record.Write{
			record.Character{ID: id, Name: name, Class: "ranger", Role: who.Role},
			record.Profile{ID: id, Standing: who.Standing},
		}))
		everyone = append(everyone, who)
	}
	return store, everyone
}

func TestTheIndexesFindAllThatAScanWould(t *testing.T) {
	t.Parallel()
	store, everyone := crowded(t)
	var queries []record.Roster
	for _, who := range everyone {
		line := who.Line(def.Admin, noon())
		for start := range len(line) {
			for _, length := range []int{2, 3, 7} {
				words := []string{line[start:min(start+length, len(line))]}
				queries = append(queries, record.Roster{Words: words}, record.Roster{Words: words, NamesOnly: true})
			}
		}
	}
	for target := range strings.FieldsSeq(`ann 192.0.2.1/32 192.0.2.0/24 192.0.0.0/19 192.0.0.0/2 ::ffff:192.0.2.0/120
		2001:db8::1/128 2001:db8::/64 2001:db8:0:1::/64 2001:0:0:5::/64 2001::/16 2000::/3`) {
		queries = append(queries, record.Roster{BannedBy: []record.Ban{{Target: target}}})
	}
	for _, q := range queries {
		q.Viewer, q.Now, q.Limit = def.Admin, noon(), len(everyone)
		want := q.Among(everyone)
		if len(want) == 0 && !q.NamesOnly {
			t.Errorf("%+v tests nothing", q)
		}
		if got := answered(t, store, q); fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%+v found %v, want %v", q, got, want)
		}
	}
}

func TestASearchLooksOnlyAtLikelyCharactersAndTheStaff(t *testing.T) {
	t.Parallel()
	store, _ := crowded(t)
	must(t, store.Commit([]record.Write{record.DeleteCharacter{ID: 1}}))
	for word, want := range map[string][]record.CharacterID{
		"ann": {2, 3, 4, 8}, "0.20.": {3, 4, 8}, "frozen": {3, 4, 8}, "former": {4, 8}, "203.0": {4, 8},
	} {
		got, narrowed, err := store.shortlist(record.Roster{Words: []string{word}})
		must(t, err)
		same(t, narrowed, true)
		same(t, got, want)
	}
}
