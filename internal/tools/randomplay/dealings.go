package randomplay

import (
	"encoding/json"
	"fmt"
	"slices"

	"cragwood/internal/base/lists"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/record"
)

// This file leads players through the stock features that bring them together. In a game without one, its lines are refused.

// market is the name of that feature's vault. That of a clan's bank is clanBank and then the id of its row in clanRegister.
const market, clanBank, clanRegister = "market", "clans.bank.", "clans.register"

// ticket is what the market keeps with each item.
type ticket struct{ Lot, Price, Fee int }

func ticketOf(it *entity.Item) (t ticket) {
	_ = json.Unmarshal([]byte(it.State().Stored.Value), &t) // an owner's own market may keep something else
	return t
}

func lotNumbers(w *entity.World) []int {
	return lists.Map(w.VaultItems(market), func(it *entity.Item) int { return ticketOf(it).Lot })
}

// deal brings the players to a bank, with coin, for one of the scenes.
func (tr *troop) deal() {
	g := tr.game
	bank := pick(tr.typist, lists.Filter(g.world().Defs.RoomOrder, func(d *def.Room) bool { return d.Bank }))
	if bank == nil {
		return
	}
	party := lists.Map(tr.gather(g.world().Room(bank.ID)), func(c *entity.Creature) string { return c.Name })
	if party = slices.DeleteFunc(party, func(name string) bool { return name == admin }); len(party) < 2 {
		return
	}
	tr.Shuffle(len(party), func(i, j int) { party[i], party[j] = party[j], party[i] })
	for _, name := range party {
		tr.as(admin, "setstat %s coin %d", name, pick(tr.typist, []int{30, 500, 5000, 5000}))
	}
	pick(tr.typist, []func(party []string){tr.trade, tr.trade, tr.trade, tr.craft, tr.craft, tr.forage, tr.club, tr.club, tr.duel})(party)
}

// as has someone type a line, if they are still there to.
func (tr *troop) as(name, format string, args ...any) {
	if c := tr.game.world().Resident(name); c.Connected() {
		tr.game.send(c.Player.Link, fmt.Sprintf(format, args...))
	}
}

// supply has the admin hand someone new items, and returns a word for them.
func (tr *troop) supply(name string, id def.ItemID, count int) string {
	word := pick(tr.typist, tr.game.world().ItemDef(id).Keywords)
	for range count {
		tr.as(admin, "load %s", id)
		if w := tr.game.world(); w.Resident(admin).Connected() {
			if made := w.Resident(admin).Carried(id); len(made) > 0 {
				tr.as(admin, "reimburse %s #%d confirm", name, made[0].Serial)
			}
		}
	}
	return word
}

// goods is a kind of item that can be carried.
func (tr *troop) goods() def.ItemID {
	items := tr.game.world().Defs.Items
	return pick(tr.typist, lists.Filter(lists.SortedKeys(items), func(id def.ItemID) bool { return !items[id].Fixed }))
}

// upset may do something untoward to a character, or to the server, in the middle of a scene.
func (tr *troop) upset(name string) {
	g := tr.game
	switch tr.IntN(12) {
	case 0:
		g.crash(true)
	case 1:
		g.copyover()
	case 2:
		g.note("* reload")
		g.step(gameio.Reloaded{Content: pick(tr.typist, tr.Worlds), Report: "Reloaded."})
	case 3:
		tr.as(admin, "delete %s confirm", name)
	case 4:
		other := "Old" + string(rune('a'+tr.IntN(26)))
		tr.as(admin, "rename %s %s", name, other)
		tr.as(admin, "rename %s %s", other, name)
	case 5, 6, 7:
		// A rebuild leaves the absent out of memory, as a minute's wait would.
		tr.as(name, "quit")
		g.crash(true)
	}
}

// connected finds those of some players who still are.
func (tr *troop) connected(names []string) []*entity.Creature {
	return lists.Filter(lists.Map(names, tr.game.world().Resident), (*entity.Creature).Connected)
}

// trade has the first of a party put something on the market, and the rest try to buy it at once.
func (tr *troop) trade(party []string) {
	g, count := tr.game, 1+tr.IntN(3)
	tr.as(party[0], "market sell %d %s for %d", count, tr.supply(party[0], tr.goods(), count), pick(tr.typist, []int{1, 25, 400, 2000}))
	tr.upset(party[0])
	stock := g.world().VaultItems(market)
	if len(stock) == 0 {
		return
	}
	latest := stock[len(stock)-1]
	terms, seller := ticketOf(latest), latest.State().Stored.Owner
	if tr.oneIn(6) {
		tr.as(pick(tr.typist, []string{party[0], admin}), tr.oneOf("market withdraw %d", "delist %d"), terms.Lot)
	}
	buyers := lists.Filter(tr.connected(party[1:]), func(c *entity.Creature) bool { return tr.free(c, "market") })
	left, banked := len(g.world().VaultItems(market)), tr.banked(seller)
	g.race(fmt.Sprint("market buy ", terms.Lot, tr.oneOf("", " 2", " all")), buyers...)
	if sold := left - len(g.world().VaultItems(market)); tr.banked(seller)-banked != sold*(terms.Price-terms.Fee) {
		g.fail(fmt.Sprintf("%d were sold at %+v, and the seller's account rose by %d", sold, terms, tr.banked(seller)-banked))
	}
}

// banked is what has been saved as a character's bank account.
func (tr *troop) banked(id record.CharacterID) int {
	for _, c := range tr.game.store.Saved().Characters {
		if c.ID == id {
			return c.Bank
		}
	}
	return 0
}

// club has the first of a party found a clan, the rest join and pay in, and all of them race to withdraw. Then they may all go.
func (tr *troop) club(party []string) {
	g, tag := tr.game, string([]rune{'A' + rune(tr.IntN(26)), 'A' + rune(tr.IntN(26)), 'X'})
	tr.as(admin, "setstat %s coin 6000", party[0])
	tr.as(party[0], "clan found %s Clan %[1]s confirm;clan limit recruit 300", tag)
	for _, name := range party[1:] {
		tr.as(party[0], "clan invite %s", name)
		tr.as(name, "clan join %s", tag)
	}
	g.race("clan deposit "+tr.oneOf("20", "400", "all"), tr.connected(party)...)
	tr.upset(pick(tr.typist, party))
	g.race("clan withdraw "+tr.oneOf("7", "250", "all"), tr.connected(party)...)
	if tr.oneIn(3) {
		return
	}
	g.race("clan deposit 5", tr.connected(party)...)
	g.race("clan leave confirm", tr.connected(party[1:])...)
	switch tr.IntN(4) {
	case 0:
		tr.as(admin, "delete %s confirm", party[0])
		g.wait(2)
	case 1:
		tr.as(admin, "setclan %s disband confirm", tag)
	default:
		tr.as(party[0], "clan leave confirm")
	}
}

// duel has two of a party agree to fight, and start to.
func (tr *troop) duel(party []string) {
	g := tr.game
	tr.gather(g.world().Room(pick(tr.typist, g.world().Defs.RoomOrder).ID))
	tr.as(party[0], "duel %s", party[1])
	tr.as(party[1], "duel %s", party[0])
	g.wait(4 * def.Second)
	tr.as(party[0], "kill %s", party[1])
	g.wait(3 * def.Second)
	tr.upset(party[1])
}
