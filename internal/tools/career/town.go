package career

import (
	"slices"

	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/game/shop"
	"cragwood/internal/model/def"
)

// needs is what a style uses up.
type needs struct {
	arrows []def.ArrowID
	// supplies fill the quickslots, in this order. The last fills all that are left.
	supplies []supply
	// essential is the supply without which the style goes back to town, or nil.
	essential supply
	// climbs is set for a style that wants climbing aids. keeps, which may be nil, says what else it does not sell.
	climbs bool
	keeps  func(def.ItemID) bool
}

func (n needs) runOut(p *player) bool {
	empty := func(kind def.ArrowID) bool { return p.me.Quiver(kind) != nil && p.me.Quiver(kind).Arrows() == 0 }
	return slices.ContainsFunc(n.arrows, empty) || n.essential != nil && p.best(n.essential) == nil
}

// visitTown sells loot, buys what the player needs and can afford, and banks the rest.
func (p *player) visitTown(n needs) {
	if p.goToNearest(isBank) {
		p.until(def.Minute, func() bool { return !p.me.BarredFromHavens() })
		for _, it := range slices.Clone(p.me.Player.Locker) {
			p.do("withdraw #%d", it.Serial)
		}
		if p.me.Player.Bank() > 0 {
			p.do("withdraw all")
		}
	}
	p.dress(n)
	p.sellLoot(n)
	p.buyQuivers(n.arrows)
	p.restock(n)
	p.buyEquipment(n)
	p.restock(n) // a new belt may hold more
	p.bank()
	p.wait(pace)
}

func (p *player) bank() {
	if p.me.Player.Coin() > 0 && p.goToNearest(isBank) {
		p.do("deposit all")
	}
}

func isBank(room *entity.Room) bool { return room.Def.Bank }

func (p *player) sellLoot(n needs) {
	// Without a limit, the pack would fill with things that are each worth keeping.
	const mostOfAKind = 6
	kept := map[def.ItemID]int{}
	loot := slices.DeleteFunc(slices.Clone(p.me.Pack), func(it *entity.Item) bool {
		wanted := slices.ContainsFunc(n.supplies, func(s supply) bool { return s(it.Def) > 0 })
		kept[it.Def.ID]++
		return kept[it.Def.ID] <= mostOfAKind && (wanted || n.keeps != nil && n.keeps(it.Def.ID) || it.Def.Quest || it.Def.Light)
	})
	if len(loot) == 0 || !p.goToStall(func(s stall) bool { return s.Pays > 0 && s.Pays == p.atlas.resale }) {
		return
	}
	for _, it := range loot {
		if !it.State().Worthless {
			p.do("sell #%d", it.Serial)
		}
		if it.Holder() == p.me {
			p.do("drop #%d", it.Serial)
		}
	}
}

func (p *player) goToStall(fits func(stall) bool) bool {
	return p.goToNearest(func(room *entity.Room) bool {
		return slices.ContainsFunc(p.atlas.stalls, func(s stall) bool { return s.room == room && fits(s) })
	})
}

// offer is a ware at a stall.
type offer struct {
	*def.Item
	stall stall
	price int
}

// bestOffer is the affordable ware with the highest merit above 0, at its lowest price, and then at the nearest shop.
func (p *player) bestOffer(merit func(*def.Item) float64) (best offer, found bool) {
	routes, bestMerit := p.explore(p.me.Room, nil), 0.0
	for _, s := range p.atlas.stalls {
		for _, id := range s.Sells {
			d := p.world.Defs.Items[id]
			o, m := offer{d, s, shop.Price(s.Shop, d)}, merit(d)
			if m <= 0 || m < bestMerit || o.price > p.me.Player.Coin() || !routes.reach(s.room) {
				continue
			}
			nearer := routes.legs[s.room].time < routes.legs[best.stall.room].time
			if m > bestMerit || o.price < best.price || o.price == best.price && nearer {
				best, bestMerit = o, m
			}
		}
	}
	return best, bestMerit > 0
}

// buy gets the best offer, and returns it, or nil.
func (p *player) buy(merit func(*def.Item) float64) *entity.Item {
	o, found := p.bestOffer(merit)
	if !found || !p.goTo(o.stall.room) {
		return nil
	}
	had := len(p.me.Carried(o.ID))
	p.do("buy %s", o.Name)
	if len(p.me.Carried(o.ID)) == had {
		return nil
	}
	if o.Slot != "" {
		p.spend(string(o.ID), o.price)
	}
	return p.me.Pack[len(p.me.Pack)-1]
}

// spend notes coin that has gone on something which lasts.
func (p *player) spend(on string, coin int) {
	p.outlay += coin
	p.bought = append(p.bought, Purchase{Hour: hours(p.world.Now), Item: on, Price: coin})
}

// restock fills the quickslots and the quivers.
func (p *player) restock(n needs) {
	spare := slices.Clone(p.me.Pack)
	for slot := 0; len(n.supplies) > 0 && slot < p.me.Quickslots(); slot++ {
		kind := n.supplies[min(slot, len(n.supplies)-1)]
		if i := slices.IndexFunc(spare, func(it *entity.Item) bool { return kind(it.Def) > 0 }); i >= 0 {
			spare = slices.Delete(spare, i, i+1)
		} else if gear.Consumables(p.me) < p.me.Quickslots() {
			p.buy(kind)
		}
	}
	spent := func(it *entity.Item) bool {
		return slices.Contains(n.arrows, it.Traits.Arrows) && it.Arrows() < it.Traits.Capacity
	}
	if slices.ContainsFunc(p.me.Quivers(), spent) && p.goToStall(func(stall) bool { return true }) {
		p.do("refill")
	}
}
