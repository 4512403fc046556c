package walkthrough_test

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"testing"
	"time"

	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
	"cragwood/internal/tools/walkthrough"
	"cragwood/persistence"
)

// randomPast is the lives of enough items, and enough payments, to fill the quotas. Random play is too short for that.
func randomPast(dice *rand.Rand) []record.Write {
	writes := []record.Write{record.Character{ID: 1, Name: "Ann"}, record.Character{ID: 2, Name: "Bob"}}
	at := time.Date(2030, 6, 1, 12, 0, 0, 0, time.UTC)
	someone := func() record.CharacterID { return record.CharacterID(dice.IntN(4)) }
	for serial := record.Serial(1); serial <= 400; serial++ {
		at = at.Add(time.Duration(dice.IntN(3)) * 300 * time.Millisecond)
		it := record.Item{Serial: serial, Def: []def.ItemID{"gear:bow", "gear:rope"}[dice.IntN(2)]}
		for line := range 1 + dice.IntN(3) {
			it.State.Keeper = someone()
			writes = append(writes, record.ItemEvent{Serial: serial, Index: line, At: at, What: fmt.Sprint("line ", line), Keeper: it.State.Keeper})
		}
		if dice.IntN(5) > 0 {
			it.At.Container = record.Serial(dice.IntN(2)) * (serial + 1)
			writes = append(writes, record.LostItem{Item: it, When: at})
		}
		if dice.IntN(5) == 0 {
			it.At = record.Location{Place: record.InPack, Character: 1 + someone()}
			writes = append(writes, it, record.Recovered{Serial: serial})
		}
		writes = append(writes, record.Payment{ID: record.RowID(serial), At: at, Character: 1, Other: someone() / 3 * 2, Coin: dice.IntN(10) - 1})
	}
	return writes
}

func TestTheStoreKeepsThePastAsTheDatabaseDoes(t *testing.T) {
	t.Parallel()
	database, err := persistence.Open(filepath.Join(t.TempDir(), "mud.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer database.Close()
	store, writes := walkthrough.NewStore(), randomPast(rand.New(rand.NewPCG(1, 2)))
	store.Commit(writes)
	if err := database.Commit(writes); err != nil {
		t.Fatal(err)
	}
	queries := []record.Query{
		record.LostOfKinds{Defs: []def.ItemID{"gear:bow", "gear:rope"}, Limit: 1000}, record.Ledger{Limit: 1000}, record.Ledger{Character: 2, Limit: 50},
		record.PartedWith{Character: 1, Limit: 1000}, record.PartedWith{Character: 2, Defs: []def.ItemID{"gear:bow"}, Limit: 20},
		record.PartedWith{Character: 2, Defs: []def.ItemID{}, Limit: 20},
	}
	for serial := record.Serial(1); serial <= 400; serial += 7 {
		queries = append(queries, record.FindLost{Serial: serial})
	}
	for _, query := range queries {
		got, err := database.Answer(query)
		if want := store.Answer(query); err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%T%+[1]v: the database has %v (%v), and the store %v", query, got, err, want)
		}
	}
}
