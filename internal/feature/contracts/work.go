package contracts

import (
	"math"
	"slices"
	"time"

	"cragwood/ext"
)

// hunts is the named beasts that have been flushed out for a player. It is a timer because no NPC outlives a restart.
const hunts = ext.Timer[ext.Player, []hunt]("contracts.hunts")

// beastStays is how long a named beast waits to be fought.
const beastStays = 10 * time.Minute

type hunt struct {
	Contract int64
	Beast    ext.NPCHandle
}

type row = ext.Row[Contract]

// arrive does whatever a player's contracts have for them where they stand.
func arrive(p ext.Player) {
	for _, r := range Held.Rows(p) {
		switch c, room := r.Value(), p.Room(); {
		case c.At != room.ID() && (c.At != "" || !room.HasBoard()):
		case c.Kind == Slay:
			flush(p, r)
		case c.Kind == Bring:
			deliver(p, r)
		}
	}
}

// flush brings out a named beast, unless it is out already or was so too lately.
func flush(p ext.Player, r row) {
	game, c := p.Game(), r.Value()
	rules := rulesKey.Of(game)
	under, _ := hunts.Running(p)
	under = slices.DeleteFunc(under, func(h hunt) bool {
		_, alive := game.NPC(h.Beast)
		return !alive
	})
	if slices.ContainsFunc(under, func(h hunt) bool { return h.Contract == r.ID }) {
		return
	}
	if wait := c.Flushed.Add(rules.Return).Sub(game.Now()); wait > 0 {
		p.Tell("%s is lying low. Come back in %s.", c.beast(game), ext.Count(int(math.Ceil(wait.Minutes())), "minute"))
		return
	}
	t := rules.Twists[c.Twist]
	variant := ext.Variant{Name: c.Name, Skill: rules.grade(c.Grade).Skill - rules.Margin, Health: t.Health, Stats: t.Stats, Carapace: t.Carapace}
	beast, ok := p.Room().SpawnVariant(c.NPC, beastStays, variant)
	if !ok {
		return
	}
	for range t.Pack {
		p.Room().Spawn(c.NPC, beastStays)
	}
	c.Flushed = game.Now()
	hunts.Set(p, 2*beastStays, append(under, hunt{r.ID, beast.Handle()}))
	p.Tell("%s %s", ext.Warning.Paint("That is the one in your contract."), t.Says)
}

// goods is what a player carries towards a delivery. What came for free is left out, or a gift could be turned into coin.
func (c Contract) goods(p ext.Player) []ext.Item {
	return slices.DeleteFunc(p.Carried(c.Item), func(it ext.Item) bool { return !it.Sellable() })
}

func deliver(p ext.Player, r row) {
	c := r.Value()
	goods := c.goods(p)
	if len(goods) < c.Count {
		if len(p.Carried(c.Item)) >= c.Count {
			p.Tell("Your contract is not for what came free, and that leaves you %d short.", c.Count-len(goods))
		}
		return
	}
	for _, it := range goods[:c.Count] {
		it.Destroy("delivered under contract")
	}
	c.Owed = float64(c.Pay)
	settle(p, r)
}

// countKill credits those who hold a contract for a kill, each by their share of it, and pays their helpers at once.
// So a kill pays at most once, however many hold a contract for it.
func countKill(e ext.Slain) {
	var helpers []ext.Killed
	bounty := 0.0
	for _, part := range e.Parts {
		r, holds := contractFor(part.Player, e.NPC)
		switch {
		case holds && part.Earned:
			each := float64(r.Value().Pay) / float64(r.Value().Count)
			bounty = max(bounty, each)
			advance(part.Player, r, each*part.Share)
		case holds:
			part.Player.Tell("Others did the work, so that does not count towards your contract.")
		case part.Earned:
			helpers = append(helpers, part)
		}
	}
	for _, part := range helpers {
		if coin := int(bounty * part.Share); coin > 0 {
			pay(part.Player, coin, "helped with a contract")
			part.Player.Tell("There was a contract on %s, and your share is %s.", ext.The(e.NPC.Name()), ext.Good.Paint(part.Player.Game().Money(coin)))
		}
	}
}

// contractFor prefers the contract that names this very beast.
func contractFor(p ext.Player, npc ext.NPC) (found row, ok bool) {
	for _, r := range Held.Rows(p) {
		switch c := r.Value(); {
		case c.NPC != npc.ID():
		case c.Kind == Cull && !ok:
			found, ok = r, true
		case c.Kind == Slay:
			if under, _ := hunts.Running(p); slices.Contains(under, hunt{r.ID, npc.Handle()}) {
				return r, true
			}
		}
	}
	return found, ok
}

func countFire(e ext.Ignited) {
	for _, r := range Held.Rows(e.Player) {
		c := r.Value()
		if i := slices.Index(c.Field, e.Room.ID()); i >= 0 {
			c.Field = slices.Delete(c.Field, i, i+1)
			advance(e.Player, r, float64(c.Pay)/float64(c.Count))
		}
	}
}

func advance(p ext.Player, r row, earned float64) {
	c := r.Value()
	c.Done, c.Owed = c.Done+1, c.Owed+earned
	if c.Done >= c.Count {
		settle(p, r)
		return
	}
	p.Tell("%s %d of %d.", ext.Good.Paint("Contract:"), c.Done, c.Count)
	publish(p)
}

func settle(p ext.Player, r row) {
	c, game := *r.Value(), p.Game()
	coin := int(math.Round(c.Owed))
	r.Delete()
	Standing.Of(p).Done++
	pay(p, coin, "finished a contract")
	news := "You are paid " + game.Money(coin)
	if coin < c.Pay {
		news += ", which is your share of " + game.Money(c.Pay)
	}
	p.Tell("%s %s %s.", ext.Good.Paint("Contract done:"), c.goal(game), news)
	p.Did("contract")
	publish(p)
}

func pay(p ext.Player, coin int, reason string) {
	_ = p.Pay(coin, reason) // only taking coin can be refused
}
