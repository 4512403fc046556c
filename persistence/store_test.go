package persistence

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"cragwood/internal/base/dice"
	"cragwood/internal/base/formula"
	"cragwood/internal/base/lists"
	"cragwood/internal/model/def"
	"cragwood/internal/model/link"
	"cragwood/internal/model/record"
)

func noon() time.Time { return time.Date(2026, 3, 1, 12, 0, 0, 5, time.UTC) }

// sample is what each fixture holds. It has a row of every kind.
func sample(tb testing.TB) record.Saved {
	tb.Helper()
	var damage dice.Dice
	must(tb, damage.UnmarshalText([]byte("2d4+1")))
	return record.Saved{
		Counters: record.Counters{Now: 9000, LastCharacter: 2, LastSerial: 3, LastRow: 1},
		Characters: []record.Character{
			{
				ID: 1, Name: "Ann", Class: "ranger", Role: def.Admin, PasswordHash: "hash", Created: noon(), Coin: 12, Bank: 340,
				Skills: [def.SkillCount]float64{def.Sword: 10.1, def.RockClimbing: 1.0 / 3}, Tally: record.Tally{Kills: 4, Climbed: 8.5},
			},
			{ID: 2, Name: "Bob", Class: "knight"},
		},
		Profiles: []record.Profile{{
			ID:            1,
			Settings:      record.Settings{Display: link.Display{Colour: link.Off, Width: 60}, Title: `the "Bold"'); DROP TABLE items; --`},
			Aliases:       map[string]string{"k": "kill 日本語"},
			Quests:        map[def.QuestID]record.QuestProgress{"wood:rats": {Step: 2, Count: 1}},
			StatOverrides: def.Stats{"strength": 70},
			SSHKeys:       []string{"ssh-ed25519 AAAA"},
			Standing:      record.Standing{LastLogin: noon(), LastAddr: "192.0.2.1"},
		}},
		Vitals: []record.Vitals{{
			ID: 1, Room: "wood:oak", Health: 30, Sap: 20, GP: 10, Held: "bow", Arrow: "fire",
			Effects: []record.Effect{{ID: "poison", Left: 50, By: 2}},
		}},
		Items: []record.Item{
			{
				Serial: 1, Def: "gear:sword", At: record.Location{Place: record.Worn, Character: 1},
				Traits: def.Traits{Slot: "weapon", Skill: "mace", Damage: damage, Stats: def.Stats{"attack": 3}},
				State:  record.ItemState{Order: 7, Owners: []string{"Bob", "Ann"}, Events: 2},
			},
			{Serial: 2, Def: "gear:bag", At: record.Location{Place: record.InFixture, Room: "wood:oak", Fixture: "wood:chest"}},
			{Serial: 3, At: record.Location{Place: record.InItem, Container: 2}, Coin: 55},
		},
		Spawns: []record.Spawn{{SpawnKey: record.SpawnKey{Room: "wood:oak", What: "npc wood:rat", Index: 1}, Until: 9300}},
		Rooms:  []record.RoomNumber{{Number: 1, Room: "wood:oak"}},
		Flags:  []record.Flag{{ID: "wood:gate", Value: formula.NumberValue(-1)}},
		Tables: []record.Row{{
			RowKey: record.RowKey{Owner: 1, Name: "mail.letters", ID: 1}, Author: 2, AuthorName: "Bob", Written: noon(),
			Value: `{"room":"wood:oak","text":"One.\nTwo.","read":true}`,
		}},
		Bans: []record.Ban{{Target: "192.0.2.0/24", Reason: "spam", By: "Ann", Since: noon(), Until: noon().AddDate(500, 0, 0)}},
	}
}

func sampleHistory() []record.ItemEvent {
	return []record.ItemEvent{{Serial: 1, Index: 0, At: noon(), What: "minted"}, {Serial: 1, Index: 1, At: noon(), What: "given to Ann"}}
}

func sampleAudit() []record.Audit {
	return []record.Audit{
		{At: noon(), By: "Ann", Room: "wood:oak", Command: "ban bob 100%"},
		{At: noon(), By: "Ann", Room: "wood:oak", Command: "goto wood:cave"},
		{At: noon(), By: "Cyd", Room: "wood:cave", Command: "kick Bob"},
	}
}

// filled opens a new database, in a folder with an awkward name, and saves the sample.
func filled(tb testing.TB) *Store {
	tb.Helper()
	store := opened(tb, filepath.Join(tb.TempDir(), "my game? #1 100%", "mud.db"))
	s := sample(tb)
	writes := []record.Write{s.Counters}
	for _, rows := range [][]record.Write{
		asWrites(s.Vitals), asWrites(s.Characters), asWrites(s.Profiles), asWrites(s.Items), asWrites(s.Spawns),
		asWrites(s.Rooms), asWrites(s.Flags), asWrites(s.Tables), asWrites(s.Bans), asWrites(sampleHistory()), asWrites(sampleAudit()),
	} {
		writes = append(writes, rows...)
	}
	must(tb, store.Commit(append(writes, record.Alias{Character: 1, Name: "k", Body: s.Profiles[0].Aliases["k"]})))
	return store
}

func opened(tb testing.TB, path string) *Store {
	tb.Helper()
	store, err := Open(path)
	must(tb, err)
	tb.Cleanup(func() { store.Close() })
	return store
}

func loaded(tb testing.TB, store *Store) record.Saved {
	tb.Helper()
	saved, err := store.Load()
	must(tb, err)
	return saved
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func same[T any](tb testing.TB, got, want T) {
	tb.Helper()
	if !reflect.DeepEqual(got, want) {
		tb.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func refused(tb testing.TB, err error, phrase string) {
	tb.Helper()
	if err == nil || !strings.Contains(err.Error(), phrase) {
		tb.Errorf("got error %v, want one that says %q", err, phrase)
	}
}

func TestWhatIsCommittedComesBack(t *testing.T) {
	t.Parallel()
	store := filled(t)
	must(t, store.Close())
	same(t, loaded(t, opened(t, store.path)), sample(t))

	info, err := os.Stat(store.path)
	must(t, err)
	same(t, info.Mode().Perm(), 0o600)
}

func TestACharactersNameAndRoleCanEachChangeAlone(t *testing.T) {
	t.Parallel()
	store := emptyStore(t)
	for _, ann := range []record.Character{{ID: 1, Name: "Ann"}, {ID: 1, Name: "ANN"}, {ID: 1, Name: "ANN", Role: def.Admin}} {
		must(t, store.Commit([]record.Write{ann}))
		same(t, answered(t, store, record.FindCharacter{ID: 1}).Characters, []record.Character{ann})
	}
}

func TestRemovals(t *testing.T) {
	t.Parallel()
	store := filled(t)
	must(t, store.Commit([]record.Write{
		record.DeleteCharacter{ID: 1}, record.DeleteItem{Serial: 1},
		record.DeleteBan{Target: "192.0.2.0/24"}, record.Flag{ID: "wood:gate"},
	}))
	s := sample(t)
	same(t, loaded(t, store), record.Saved{Counters: s.Counters, Characters: s.Characters[1:], Items: s.Items[1:], Spawns: s.Spawns, Rooms: s.Rooms})
	history, err := store.History(1, 10)
	must(t, err)
	same(t, history, sampleHistory())
}

func TestARejectedBatchSavesNothing(t *testing.T) {
	t.Parallel()
	store := filled(t)
	for name, bad := range map[string]record.Write{
		"a taken name":       record.Character{ID: 3, Name: "aNN"},
		"nobody's vitals":    record.Vitals{ID: 9},
		"a skill that's NaN": record.Character{ID: 2, Name: "Bob", Skills: [def.SkillCount]float64{math.NaN()}},
		"a date too far":     record.Ban{Target: "x", Until: noon().AddDate(9000, 0, 0)},
	} {
		if err := store.Commit([]record.Write{record.DeleteItem{Serial: 1}, bad}); !errors.Is(err, ErrRejected) {
			t.Errorf("%s: got %v, want ErrRejected", name, err)
		}
		same(t, loaded(t, store), sample(t))
	}
	must(t, store.Commit([]record.Write{record.DeleteItem{Serial: 1}}))
}

func TestABatchCanBeRetriedAfterAFullDisk(t *testing.T) {
	t.Parallel()
	store := filled(t)
	writes := []record.Write{record.Audit{Command: "retried"}, record.Row{RowKey: record.RowKey{Name: "long"}, Value: strings.Repeat("long ", 10_000)}}
	must(t, store.exec(`PRAGMA max_page_count = 1`))
	err := store.Commit(writes)
	refused(t, err, "has room")
	same(t, errors.Is(err, ErrRejected), false)
	same(t, loaded(t, store), sample(t))

	must(t, store.exec(`PRAGMA max_page_count = 100000`))
	must(t, store.Commit(writes))
	same(t, len(loaded(t, store).Tables), 2)
	found, err := store.SearchAudit([]string{"retried"}, 10)
	must(t, err)
	same(t, len(found), 1)
}

func TestCoalescingKeepsTheLastValueAndTheOrderOfRenames(t *testing.T) {
	t.Parallel()
	writes := []record.Write{
		record.Character{ID: 1, Name: "Ann", Coin: 1},
		record.Item{Serial: 9},
		record.Character{ID: 2, Name: "Spare"},
		record.Character{ID: 1, Name: "Bob", Coin: 2},
		record.Character{ID: 2, Name: "Ann"},
		record.DeleteItem{Serial: 9},
		record.Character{ID: 1, Name: "Bob", Coin: 3},
	}
	same(t, len(coalesce(writes)), 5)
	store := filled(t)
	must(t, store.Commit(writes))
	saved := loaded(t, store)
	same(t, saved.Characters, []record.Character{{ID: 1, Name: "Bob", Coin: 3}, {ID: 2, Name: "Ann"}})
	same(t, saved.Items, sample(t).Items)
}

func TestCharacterByName(t *testing.T) {
	t.Parallel()
	store, s := filled(t), sample(t)
	for name, want := range map[string]struct {
		character record.Character
		profile   record.Profile
	}{
		"aNN": {s.Characters[0], s.Profiles[0]},
		"bob": {s.Characters[1], record.Profile{ID: 2}},
		"A%":  {},
	} {
		character, profile, err := store.Character(name)
		must(t, err)
		same(t, character, want.character)
		same(t, profile, want.profile)
	}
}

func TestSearchAudit(t *testing.T) {
	t.Parallel()
	store, all := filled(t), sampleAudit()
	for words, want := range map[string][]record.Audit{
		"":          all[1:],
		"BOB":       {all[0], all[2]},
		"ann cave":  {all[1]},
		"%":         {all[0]},
		"2026-03 y": {all[2]},
		"' OR 1 --": nil,
	} {
		found, err := store.SearchAudit(strings.Fields(words), 2)
		must(t, err)
		same(t, found, want)
	}
}

func TestASecondServerIsRefused(t *testing.T) {
	t.Parallel()
	store := filled(t)
	alias := filepath.Join(t.TempDir(), "mud.db")
	must(t, os.Symlink(store.path, alias))
	for _, path := range []string{store.path, alias} {
		if _, err := Open(path); !errors.Is(err, ErrInUse) {
			t.Errorf("opening %s: got %v, want ErrInUse", path, err)
		}
	}
}

func BenchmarkCommit(b *testing.B) {
	for _, size := range []int{1, 100} {
		b.Run(fmt.Sprint(size, "characters"), func(b *testing.B) {
			store, s := filled(b), sample(b)
			for n := 0; b.Loop(); n++ {
				writes := []record.Write{record.Counters{Now: def.Ticks(n)}}
				for id := range record.CharacterID(size) {
					character, vitals := s.Characters[0], s.Vitals[0]
					character.ID, character.Name, character.Coin, vitals.ID = id+10, fmt.Sprint("c", id), n, id+10
					writes = append(writes, character, vitals)
				}
				must(b, store.Commit(writes))
			}
		})
	}
}

func asWrites[W record.Write](rows []W) []record.Write {
	return lists.Map(rows, func(row W) record.Write { return row })
}
