package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
	"cragwood/internal/model/record"
	"cragwood/rooms"
)

func TestChurnLeavesNoTimersBehind(t *testing.T) {
	g := newAbsentGame(t)
	g.grant("ann", "gear:rope")
	g.Type("ann", "setstat me coin 9")
	for range 20 {
		g.Type("ann", "drop rope;drop 1 coin;get all")
		g.Wait(def.Tick)
	}
	g.Type("ann", "drop rope")
	snapshot, err := g.World().Snapshot()
	if n := strings.Count(string(snapshot), string(entity.ExpiryTimer)); n != 1 || err != nil {
		t.Errorf("%d items are due to expire, want 1 (%v)", n, err)
	}
}

func TestASettingWritesNoAliasAndAnAliasOnlyItself(t *testing.T) {
	g := newAbsentGame(t)
	g.Type("ann", "alias a look")
	g.Type("ann", "alias b exits")
	for _, c := range [][2]string{{"brief", "profile with 0"}, {"alias c who", "alias c"}, {"unalias a", "alias a"}} {
		writes := g.Engine.Step(gameio.Command{Link: g.Link("ann"), Line: link.Parse(c[0])}).Writes
		g.Store.Commit(writes)
		var got []string
		for _, write := range writes {
			switch row := write.(type) {
			case record.Profile:
				got = append(got, fmt.Sprint("profile with ", len(row.Aliases)))
			case record.Alias:
				got = append(got, "alias "+row.Name)
			}
		}
		if !slices.Equal(got, c[1:]) {
			t.Errorf("%s wrote %q, want %q", c[0], got, c[1])
		}
	}
}

func TestAFullLockerWarnsAndThenLosesWhatTheStaffCanGiveBack(t *testing.T) {
	g := newAbsentGame(t)
	g.Connect("bob")
	w := g.World()
	bob := w.Resident("bob")
	win := func() *entity.Item {
		corpse, prize := w.NewItem(w.ItemDef(entity.CorpseItem)).Mint(""), w.NewItem(w.ItemDef("gear:rope")).Mint("")
		prize.MoveTo(entity.Inside(corpse))
		prize.Edit().Claim = bob.CharacterID()
		rooms.Litter(corpse, bob.LastRoom(), def.Tick)
		g.Wait(2 * def.Tick)
		return prize
	}
	for len(bob.Player.Locker) < 1099 {
		w.NewItem(w.ItemDef("gear:bow")).Mint("").MoveTo(entity.LockerOf(bob))
	}
	win()
	g.told("bob", "has gone to your locker", "It can take 0 more items")
	g.Type("bob", "quit")
	prize := win()
	if n := len(bob.Player.Locker); n != 1100 {
		t.Errorf("the locker holds %d items, want 1100", n)
	}
	g.Connect("bob")
	g.typef("bob", "mail read")
	g.told("bob", "was lost, because your locker was full")
	g.typef("ann", "owned bob rope;reimburse bob #%d", prize.Serial)
	g.told("ann", "no room in Bob's locker", "must make room")
	g.Type("bob", "withdraw bow")
	g.typef("ann", "reimburse bob #%d", prize.Serial)
	g.told("ann", "is now carried by Bob")
}

func TestACorpseHoldsOnePile(t *testing.T) {
	g := newAbsentGame(t)
	g.Connect("bob")
	for range 3 {
		g.Type("ann", "setstat bob coin 7;slay bob")
	}
	if piles := g.World().Haven().Items[0].Contents; len(piles) != 1 || piles[0].Coin() != 21 {
		t.Errorf("the corpse has %d piles, the first of %d coins; want one of 21", len(piles), piles[0].Coin())
	}
}

func TestAnItemRemembersTenOwners(t *testing.T) {
	g := newAbsentGame(t)
	g.Connect("bob")
	rope := g.grant("ann", "gear:rope")
	for range 8 {
		g.Type("ann", "give rope to bob")
		g.Type("bob", "give rope to ann")
	}
	if n := len(rope.State().Owners); n != 10 {
		t.Errorf("it has %d owners, want 10", n)
	}
}

func TestAMailboxKeepsTheLatestLettersFromTheStaff(t *testing.T) {
	g := newAbsentGame(t)
	g.Type("ann", "mail bob Keep this")
	for coin := range 25 {
		g.typef("ann", "reimburse bob %d coins", 101+coin)
	}
	letters := g.World().Resident("bob").Player.Tables().Rows("mail.letters")
	if len(letters) != 21 || !strings.Contains(letters[0].Record().Value, "Keep this") || !strings.Contains(letters[1].Record().Value, "106 coins") {
		t.Errorf("Bob has %d letters, starting with %v and %v", len(letters), letters[0].Record(), letters[1].Record())
	}
}

func TestOpenReportsAreCappedInAll(t *testing.T) {
	g := newAbsentGame(t)
	for range 1999 {
		*entity.ValueOf[map[string]string](g.World().Tables().Add("reports.open", nil)) = map[string]string{"kind": "bug"}
	}
	g.Type("ann", "bug one")
	g.Type("ann", "idea two")
	g.told("ann", "Thank you", "too many reports")
}
