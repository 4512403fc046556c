package persistence

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/lists"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

const victim, thief record.CharacterID = 1, 2

func emptyStore(tb testing.TB) *Store {
	tb.Helper()
	return opened(tb, filepath.Join(tb.TempDir(), "mud.db"))
}

func rowsIn(t *testing.T, store *Store, from string) (n int) {
	t.Helper()
	must(t, store.readers.QueryRow(`SELECT count(*) FROM `+from).Scan(&n))
	return n
}

// life writes the history of one item.
type life struct {
	serial record.Serial
	kind   def.ItemID
	at     time.Time
	lines  int
	writes []record.Write
}

func (l *life) note(times int, keeper record.CharacterID, what string) *life {
	for range times {
		l.writes = append(l.writes, record.ItemEvent{Serial: l.serial, Index: l.lines, At: l.at, What: what, Keeper: keeper})
		l.lines++
	}
	return l
}

func (l *life) end(keeper record.CharacterID) []record.Write {
	row := record.Item{Serial: l.serial, Def: l.kind, State: record.ItemState{Keeper: keeper}}
	return append(l.note(1, keeper, "destroyed").writes, record.LostItem{Item: row, When: l.at})
}

func TestChurningAnItemFlushesOnlyOnesOwnLines(t *testing.T) {
	t.Parallel()
	store, sword := emptyStore(t), &life{serial: 1, at: noon()}
	sword.note(1, 0, "minted").note(1, victim, "dropped by Ann").note(1, victim, "came to Bob").note(500, thief, "dropped by Bob")
	for accomplice := range record.CharacterID(20) {
		sword.note(20, 10+accomplice, "passed on")
	}
	must(t, store.Commit(sword.writes))
	history, err := store.History(1, 1000)
	must(t, err)
	same(t, lists.Map(history[:3], func(e record.ItemEvent) string { return e.What }), []string{"minted", "dropped by Ann", "came to Bob"})
	same(t, len(history), 3+21*8)

	sword.writes, sword.at = nil, noon().AddDate(0, 0, 91)
	must(t, store.Commit(sword.note(40, thief, "dropped by Bob").writes))
	same(t, rowsIn(t, store, `item_events`), 1+50)
	same(t, rowsIn(t, store, `item_events WHERE what = 'minted'`), 1)
}

func TestBuyingAndSellingFlushesOnlyOnesOwnLostItems(t *testing.T) {
	t.Parallel()
	store := emptyStore(t)
	writes := (&life{serial: 1, kind: "gear:sword", at: noon()}).note(1, victim, "came to Bob").end(thief)
	writes = append(writes, (&life{serial: 2, kind: "gear:bow", at: noon()}).end(thief)...)
	for serial := range record.Serial(200) {
		writes = append(writes, (&life{serial: 10 + serial, kind: "gear:sword", at: noon()}).note(2, 0, "bought").end(thief)...)
	}
	must(t, store.Commit(writes))
	same(t, rowsIn(t, store, `lost_items`), 2+50)
	same(t, rowsIn(t, store, `lost_by`), 2+50)
	same(t, rowsIn(t, store, `item_events`), 2+1+50*3)
	same(t, len(answered(t, store, record.FindLost{Serial: 1})), 1)
	same(t, len(answered(t, store, record.FindLost{Serial: 10})), 0)
	same(t, answered(t, store, record.PartedWith{Character: victim, Limit: 5}),
		[]record.Parting{{Serial: 1, Def: "gear:sword", At: noon(), What: "came to Bob", Lost: true}})
}

func TestALostItemIsForgottenAfter90DaysAndALittleAtATime(t *testing.T) {
	t.Parallel()
	store := emptyStore(t)
	must(t, store.Commit((&life{serial: 1, at: noon()}).note(119, 0, "a released line").end(victim)))
	for i, want := range []struct{ days, lines, rows int }{{89, 120, 1}, {91, 70, 1}, {91, 20, 1}, {91, 0, 0}} {
		must(t, store.Commit((&life{serial: record.Serial(2 + i), at: noon().AddDate(0, 0, want.days)}).end(thief)))
		same(t, rowsIn(t, store, `item_events WHERE serial = 1`), want.lines)
		same(t, rowsIn(t, store, `lost_items WHERE serial = 1`), want.rows)
	}
	same(t, rowsIn(t, store, `lost_by WHERE serial = 1`), 0)
}

func TestPaymentsAreKeptByPairAndFor90Days(t *testing.T) {
	t.Parallel()
	store := emptyStore(t)
	writes := []record.Write{record.Payment{ID: 1, At: noon(), Character: thief, Other: victim, Coin: 9000}}
	for id := range record.RowID(300) {
		writes = append(writes, record.Payment{ID: 2 + id, At: noon(), Character: thief, Other: []record.CharacterID{victim, thief}[id%2], Coin: -500})
	}
	must(t, store.Commit(writes))
	same(t, rowsIn(t, store, `payments`), 1+2*100)
	lines := answered(t, store, record.Ledger{Character: victim, Limit: 1000})
	same(t, lines[len(lines)-1].Coin, 9000)
	must(t, store.Commit([]record.Write{record.Payment{ID: 500, At: noon().AddDate(0, 0, 89), Character: 3}}))
	same(t, rowsIn(t, store, `payments`), 202)
	must(t, store.Commit([]record.Write{record.Payment{ID: 501, At: noon().AddDate(0, 0, 91), Character: 3}}))
	same(t, rowsIn(t, store, `payments`), 203-pruneRows)
}

func TestTheAuditLogKeepsAYearAndItsLatestLines(t *testing.T) {
	t.Parallel()
	store := emptyStore(t)
	must(t, store.Commit(asWrites(sampleAudit())))
	for _, c := range []struct {
		last       int64
		days, left int
	}{{10, 366, 3}, {200_000, 364, 3}, {100_001, 366, 1}} {
		store.lastAudit = c.last
		must(t, store.Commit([]record.Write{record.Audit{At: noon().AddDate(0, 0, c.days)}}))
		same(t, rowsIn(t, store, `audit WHERE id <= 3`), c.left)
	}
}

func TestTheLogIsCutBackAfterALongRead(t *testing.T) {
	t.Parallel()
	store := emptyStore(t)
	must(t, store.exec(`PRAGMA synchronous = OFF`))
	must(t, store.Commit([]record.Write{record.Audit{At: noon(), Command: strings.Repeat("x", maxKeptLog+1<<20)}}))
	same(t, sizeOfLog(t, store) > maxKeptLog, true)
	must(t, store.Commit([]record.Write{record.Flag{ID: "wood:gate", Value: formula.NumberValue(1)}}))
	same(t, sizeOfLog(t, store) <= maxKeptLog, true)
}

func TestAReleasedProfileFullOfAliasesOpensWholeAndIsThenSmall(t *testing.T) {
	t.Parallel()
	aliases := map[string]string{`"$.'`: "null"}
	for i := range 99 {
		aliases[fmt.Sprint("a", i)] = strings.Repeat("<", 500)
	}
	encoded, err := asJSON{aliases}.Value()
	must(t, err)
	store := opened(t, fromSQL(t, fixture(t, 1)+
		`UPDATE profiles SET profile = json_set(profile, '$.aliases', json('`+strings.ReplaceAll(encoded.(string), "'", "''")+`'));`))
	profile := answered(t, store, record.FindCharacter{ID: 1}).Profiles[0]
	same(t, profile.Aliases, aliases)
	profile.Settings.Brief = true
	must(t, store.Commit([]record.Write{profile}))
	same(t, loaded(t, store).Profiles[0], profile)
	same(t, rowsIn(t, store, `profiles WHERE length(profile) > 1000`), 0)
}

// Each statement that play causes, and each search, must go by an index.
func TestThePastIsNeverScanned(t *testing.T) {
	t.Parallel()
	store := emptyStore(t)
	writes := []record.Write{record.Payment{ID: 1, At: noon()}, record.Audit{At: noon()}, record.Recovered{Serial: 1}}
	for serial := range record.Serial(52) {
		writes = append(writes, (&life{serial: serial, at: noon()}).note(int(serial)+5, thief, "").end(thief)...)
	}
	must(t, store.Commit(writes))
	for _, query := range slices.Concat(lists.SortedKeys(store.statements.queries), lists.SortedKeys(store.statements.changes)) {
		detail := func(line *string) []any { return []any{new(int), new(int), new(int), line} }
		plan, err := collect(store.readers, detail, "EXPLAIN QUERY PLAN "+query, make([]any, strings.Count(query, "?"))...)
		must(t, err)
		for _, line := range plan {
			// The oldest payments are the first few of their table.
			if strings.HasPrefix(line, "SCAN") && line != "SCAN CONSTANT ROW" && !strings.Contains(query, "FROM payments ORDER BY id LIMIT") {
				t.Errorf("%s, in %s", line, query)
			}
		}
	}
}

// BenchmarkChurn is what "drop all" with a full pack costs the writer, without its sync.
func BenchmarkChurn(b *testing.B) {
	store := emptyStore(b)
	must(b, store.exec(`PRAGMA synchronous = OFF`))
	for line := 0; b.Loop(); line++ {
		var writes []record.Write
		for serial := range record.Serial(100) {
			writes = append(writes, record.ItemEvent{Serial: serial, Index: line, At: noon(), What: "dropped by Bob in haven:square", Keeper: thief})
		}
		must(b, store.Commit(writes))
	}
}

func TestSpawnsFlagsAndRoomNumbersReuseTheirRows(t *testing.T) {
	t.Parallel()
	store, s := filled(t), sample(t)
	spawn, flag := s.Spawns[0], s.Flags[0]
	spawn.Until++
	flag.Value = formula.Value{}
	must(t, store.Commit([]record.Write{spawn, flag, s.Rooms[0]}))
	same(t, []int{rowsIn(t, store, `spawns`), rowsIn(t, store, `flags`), rowsIn(t, store, `room_numbers`)}, []int{1, 0, 1})
}

// BenchmarkBuyAndSell is what a hundred purchases and sales of one kind cost the writer, without its sync.
func BenchmarkBuyAndSell(b *testing.B) {
	store := emptyStore(b)
	must(b, store.exec(`PRAGMA synchronous = OFF`))
	for serial := record.Serial(1); b.Loop(); {
		var writes []record.Write
		for range 100 {
			writes = append(writes, (&life{serial: serial, kind: "gear:acorn", at: noon()}).note(2, 0, "bought").end(thief)...)
			serial++
		}
		must(b, store.Commit(writes))
	}
}
