package ext_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"cragwood/ext"
	"cragwood/internal/tools/walkthrough"
	"cragwood/internal/tools/walkthrough/walktest"
)

const shelf = ext.Vault[string]("cloakroom.shelf")

// cloakroom is each use of a vault as a verb.
func cloakroom() ext.Extension {
	number := func(c *ext.Call) int { n, _ := strconv.Atoi(c.Args[0]); return n }
	first := func(c *ext.Call) ext.Stored[string] { return shelf.Items(c.Player.Game())[0] }
	store := func(put func(ext.Player, ext.Item, string, string) error) func(*ext.Call) error {
		return func(c *ext.Call) error {
			item, err := c.Carried(c.Args...)
			if err != nil {
				return err
			}
			return put(c.Player, item, "peg "+c.Text, "left in the cloakroom")
		}
	}
	e := ext.Extension{Name: "cloakroom", Hooks: []ext.Hook{ext.On(func(e ext.Deleted) {
		for _, p := range e.Game.Players() {
			p.Tell("Number %d has gone.", e.ID)
		}
	})}}
	for name, run := range map[string]func(*ext.Call) error{
		"donate": store(shelf.Put), "consign": store(shelf.Consign),
		"fetch":   func(c *ext.Call) error { return first(c).HandTo(c.Player, "fetched") },
		"payin":   func(c *ext.Call) error { return shelf.Deposit(c.Player, number(c), "paid in") },
		"payout":  func(c *ext.Call) error { return shelf.Withdraw(c.Player, number(c), "paid out") },
		"bonfire": func(c *ext.Call) error { shelf.Destroy(c.Player.Game(), "burnt"); return nil },
		"forward": func(c *ext.Call) error {
			to, err := c.Character(ext.PlayerID(number(c)))
			if err != nil {
				return err
			}
			if err := c.Player.Remit(to, 100, 10, "postage"); err != nil {
				return err
			}
			return first(c).SendTo(to, "forwarded")
		},
		"shelf": func(c *ext.Call) error {
			var held []string
			for _, s := range shelf.Items(c.Player.Game()) {
				held = append(held, fmt.Sprintf("%s, %s, of %q", s.Item.Label(), s.Value(), s.OwnerName))
			}
			c.Player.Tell("Held: [%s] and %d.", strings.Join(held, "; "), shelf.Coin(c.Player.Game()))
			return nil
		},
	} {
		e.Verbs = append(e.Verbs, ext.Verb{Name: name, Syntax: []string{name + " [words]"}, Help: "For a test.", Run: run})
	}
	return e
}

func playInCloakroom(t *testing.T, script string) {
	t.Helper()
	defs := walktest.Load(t, walktest.Files{"rules/ledger.yaml": "world: {large_sum: 50}", "areas/pit.yaml": `area: pit
carry_out: true
rooms: {floor: {name: The pit}}
items:
  gem: {name: a gem}
  anvil: {name: an anvil, weight: 500}
  ice: {name: an icicle, lasts: 5m}
  seal: {name: a seal, quest: true}
  curse: {name: a curse, triggers: [{on: give, do: [refuse: It clings.]}]}
  bag: {name: a bag, container: {capacity: 5}}`})
	g := walkthrough.NewGameWith(defs, compiled(t, cloakroom()), 1)
	if err := carryOn(g, "admin zed ranger\nplayer ann ranger\nzed> setstat ann coin 300;setstat zed coin 300\n"+script); err != nil {
		t.Fatal(err)
	}
	walktest.CheckSaved(t, g)
}

func TestAVaultKeepsItemsAndCoinThroughACrashAndACopyover(t *testing.T) {
	t.Parallel()
	playInCloakroom(t, `ann>> load pit:gem
ann> donate gem;payin 200
crash
copyover
zed> shelf;find gem
zed: Held: [a gem, peg gem, of ""] and 200.
zed: in the vault cloakroom.shelf
zed> payout 201
zed: It holds 200 coins.
zed> payout 200;fetch;examine gem;shelf;ledger
zed: Owners: Ann, then Zed.
zed: Held: [] and 0.
zed: Zed ... +200 ... paid out
zed: Ann ... -200 ... paid in
ann> payin 101
ann: You have only 100 coins.
ann> payin -5
ann: above 0`)
}

func TestAVaultRefusesWhatMustNotBeKept(t *testing.T) {
	t.Parallel()
	playInCloakroom(t, `zed> load pit:ice;load pit:seal;load pit:curse;load pit:bag;load pit:gem;put gem in bag
zed> donate icicle;donate seal;donate curse;donate bag
zed: The icicle will not keep.
zed: The seal is not something
zed: The curse is not something
zed: Empty the bag first.
zed> get gem from bag;goto pit:floor;donate gem;payin 5;forward 2;shelf
zed: but on foot.
zed: but on foot.
zed: but on foot.
zed: Held: [] and 0.`)
}

func TestTheAbsentAreSentItemsAndCoin(t *testing.T) {
	t.Parallel()
	playInCloakroom(t, `ann> quit
wait 90s
zed> load pit:anvil;donate anvil;fetch
zed: The anvil is too heavy
zed> forward 9
zed: That character has been deleted.
zed> forward 2;ledger ann
zed: Ann ... +90 ... Zed ... postage
zed: Zed ... -100 ... Ann ... postage
crash
zed> owned ann anvil;stat ann
zed: in Ann's locker
zed: 90`)
}

func TestWhatIsConsignedIsRenamedAndDeletedWithItsOwner(t *testing.T) {
	t.Parallel()
	playInCloakroom(t, `ann>> load pit:gem
ann>> load pit:bag
ann> consign gem;donate bag;payin 70;quit
wait 90s
zed> rename ann Eve
zed> shelf;owned eve gem
zed: Held: [a gem, peg gem, of "Eve"; a bag, peg bag, of ""] and 70.
zed: Eve has:
zed: in the vault cloakroom.shelf
zed> delete eve confirm;shelf
zed: Number 2 has gone.
zed: Held: [a bag, peg bag, of ""] and 70.
zed> bonfire;shelf;ledger
zed: Held: [] and 0.
zed: a pile of 70 coins was destroyed: burnt`)
}
