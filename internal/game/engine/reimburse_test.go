package engine_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// grant mints an item into a character's pack, and saves it.
func (g *absentGame) grant(name string, id def.ItemID) *entity.Item {
	w := g.World()
	it := w.NewItem(w.ItemDef(id)).Mint("a test")
	it.MoveTo(entity.PackOf(w.Resident(name)))
	g.Wait(def.Tick)
	return it
}

func (g *absentGame) typef(name, format string, args ...any) {
	g.Read(name)
	g.Type(name, fmt.Sprintf(format, args...))
}

func TestADestroyedItemComesBackAsItWasToAnAbsentPlayer(t *testing.T) {
	g := newAbsentGame(t)
	g.Connect("bob")
	// No area defines the bag, so it also shows that an item outlasts its definition.
	bag, quiver := g.grant("bob", "gear:bag"), g.grant("bob", "gear:fire-quiver")
	quiver.Traits.Stats = def.Stats{def.Attack.ID(): 7}
	quiver.Edit().Arrows = 3
	quiver.MoveTo(entity.Inside(bag))
	g.Type("bob", "drop bag;quit")
	g.Type("ann", "purge")
	g.waitForUnload()
	g.Crash()
	g.Connect("ann")
	g.typef("ann", "owned bob fire")
	g.told("ann", "parted with", fmt.Sprint("#", quiver.Serial), "destroyed: purged by Ann")
	g.typef("ann", "find #%d", bag.Serial)
	g.told("ann", "lost item", "purged by Ann")
	g.typef("ann", "find fire-quiver")
	g.told("ann", "lost item", "purged by Ann")

	g.typef("ann", "reimburse bob #%d;reimburse cyd #%d;reimburse bob #%[1]d", bag.Serial, quiver.Serial)
	g.told("ann", "is now in Bob's locker", "still exists", "Bob has it already")
	g.waitForUnload()
	g.Connect("bob")
	g.typef("bob", "mail read")
	g.told("bob", "the staff gave you back", "locker")
	back := g.World().Item(quiver.Serial)
	want, got := quiver.State(), back.State()
	want.Order, want.Events = got.Order, got.Events
	if !reflect.DeepEqual(got, want) || !reflect.DeepEqual(back.Traits, quiver.Traits) || back.At().Container.Serial != bag.Serial {
		t.Errorf("it came back as %+v %+v, want %+v %+v in its bag", got, back.Traits, want, quiver.Traits)
	}
}

func TestAStolenItemIsTracedAndMovedButNeverCopied(t *testing.T) {
	g := newAbsentGame(t)
	g.Connect("bob")
	g.Connect("cyd")
	rope := g.grant("bob", "gear:rope")
	g.Type("bob", "drop rope")
	g.Type("cyd", "get rope"+strings.Repeat(";drop rope;get rope", 20)+";quit")
	g.waitForUnload()
	g.typef("ann", "owned bob rope")
	g.told("ann", "exists", "came to Cyd")
	g.typef("ann", "reimburse bob #%d;reimburse bob #%[1]d confirm", rope.Serial)
	g.told("ann", "still exists, carried by Cyd", "is now carried by Bob")
	g.told("bob", "The staff gave you back")
	g.Connect("cyd")
	g.typef("cyd", "mail read")
	g.told("cyd", "the staff took")
	if n := len(g.World().Resident("cyd").Carried("gear:rope")); n != 0 {
		t.Errorf("Cyd still has %d ropes", n)
	}
}

func TestALateAnswerNeverBringsAnItemBackTwice(t *testing.T) {
	g := newAbsentGame(t)
	g.Connect("bob")
	g.Type("ann", "grant bob admin")
	rope := g.grant("ann", "gear:rope")
	g.Type("ann", "purge rope")
	g.slowly(func() { g.typef("bob", "reimburse bob #%d", rope.Serial) })
	first := g.late[0]
	g.late = nil
	g.slowly(func() { g.Step(first) }) // Bob's second question finds the rope lost
	g.typef("ann", "reimburse cyd #%d", rope.Serial)
	g.waitForUnload()
	g.deliver()
	g.told("bob", "still exists, in Cyd's locker")
}

func TestReimburseRefusesWhatMakesNoSense(t *testing.T) {
	g := newAbsentGame(t)
	g.Type("ann", "setstat me coin 5;drop 5 coins")
	pile := g.World().Resident("ann").Room.Items[0].Serial
	for rest, want := range map[string]string{
		"": "reimburse <player>", "12": "reimburse <player>", "confirm": "reimburse <player>", "#1 please": "reimburse <player>",
		"#99999": "no record", "#0": "no record", "-5 coins": "from 1", "all coins": "from 1", "2000000000 coins": "from 1",
		fmt.Sprint("#", pile, " confirm"): "not something",
	} {
		g.typef("ann", "reimburse bob %s", rest)
		if got := strings.Join(g.Read("ann"), "\n"); !strings.Contains(got, want) {
			t.Errorf("reimburse bob %s: got %q, want %q", rest, got, want)
		}
	}
}

func TestTheLedgerFollowsCoin(t *testing.T) {
	g := newAbsentGame(t)
	g.Type("ann", "reimburse bob 5000 coins")
	g.Connect("bob")
	g.Connect("cyd")
	g.typef("bob", "mail read")
	g.told("bob", "gave you back 5000 coins")
	g.Type("bob", "give 500 coins to cyd;deposit 600;withdraw 600;deposit 499;drop 700 coins")
	g.Type("cyd", "get coins;give 300 coins to bob;give 300 coins to bob")
	g.Type("ann", "setstat bob coin 800;slay bob;purge corpse")
	var got []string
	for _, l := range g.Store.Answer(record.Ledger{Limit: 100}).([]record.LedgerLine) {
		got = append([]string{fmt.Sprintf("%s %+d %s: %s", l.Name, l.Coin, l.OtherName, l.Why)}, got...)
	}
	want := `Bob +5000 Ann: reimbursed
Bob -500 Cyd: gave
Cyd +500 Bob: was given
Bob -600 Bob: deposited
Bob +600 Bob: withdrew
Bob -700 Bob: dropped in haven:square
Cyd +700 Bob: picked up in haven:square
Cyd -600 Bob: in small sums, the last: gave
Bob +600 Cyd: in small sums, the last: was given
Bob -3101 Ann: setstat
Bob -800 : died in haven:square
Bob +0 : a pile of 800 coins was destroyed: purged by Ann`
	if got := strings.Join(got, "\n"); got != want {
		t.Errorf("the ledger has:\n%s\nwant:\n%s", got, want)
	}
	g.typef("ann", "ledger bob picked")
	g.told("ann", "Cyd", "+700", "1 movement.")
}
