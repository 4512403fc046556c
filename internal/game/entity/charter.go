package entity

import (
	"cmp"
	"fmt"
	"maps"

	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// This file is what a charter bounds in play: where its area's NPCs go, and what coin and items come of it.

// Charter is that of the room's area, or nil.
func (r *Room) Charter() *def.Charter { return r.Def.Area.Charter }

// Charter is the one that an NPC answers to: that of its home, or else of its kind. It is nil for a character, and for a pet, which is its master's.
func (c *Creature) Charter() *def.Charter {
	if c.NPC == nil || c.IsPet() {
		return nil
	}
	return cmp.Or(def.CharterOf(c.World.Rules, c.Mind.Home), def.CharterOf(c.World.Rules, c.NPC.ID))
}

// Reaches reports whether c's charter, if it has one, lets it go to a room or do harm there.
func (c *Creature) Reaches(room *Room) bool {
	if c.Charter().Covers(room.ID) {
		return true
	}
	home, _ := def.Split(c.Mind.Home)
	return home == room.Def.Area.ID
}

// ShutOutOf reports whether a room is in a draft that is not c's to build.
func (c *Creature) ShutOutOf(room *Room) bool {
	return room.Charter().Draft() && (c.Player == nil || !c.Builds(room.Def.Area.ID))
}

// Sealed reports whether the exit crosses the edge of a draft, which only its builders can do.
func (e *Exit) Sealed() bool {
	return e.From.Area != e.To.Area && (e.From.Charter().Draft() || e.To.Charter().Draft())
}

// MadeUnder marks a new item, and what is in it, as the work of an area. A draft's is a prop, and
// an open area's counts against its allowance when it is sold. The charter may be nil.
func (it *Item) MadeUnder(c *def.Charter) *Item {
	if c == nil {
		return it
	}
	state := &it.state
	if it.Serial != 0 {
		state = it.Edit()
	}
	if c.Draft() {
		state.Worthless, state.TestArea = true, c.Area
	} else if !state.Worthless {
		state.MadeIn = c.Area
	}
	for _, inside := range it.Contents {
		inside.MadeUnder(c)
	}
	return it
}

// Allowance is coin that a charter lets pass between its area and one character in an hour.
type Allowance struct {
	limit string
	// times multiplies the limit.
	times int
}

// Earnings is the allowance for whatever pays a character.
func Earnings() Allowance { return Allowance{def.CoinLimit, 1} }

// Rewards is Earnings with as much again in reserve, since a quest cannot be done over once the hour is up.
func Rewards() Allowance { return Allowance{def.CoinLimit, 2} }

// Tolls is the allowance for what an area's actions charge a character.
func Tolls() Allowance { return Allowance{def.TollLimit, 1} }

// drawn is how much of one allowance has gone, in an hour that began with its first coin.
type drawn struct {
	Coin     int       `json:"coin"`
	Until    def.Ticks `json:"until"`
	Reported bool      `json:"reported,omitempty"`
}

const allowanceHour = 60 * def.Minute

// allowances is what c has drawn in the hours that are under way.
func (c *Creature) allowances() map[string]drawn {
	all := ValueOf[map[string]drawn](c.Player.Tables().Single("charters.drawn"))
	if *all == nil {
		*all = map[string]drawn{}
	}
	maps.DeleteFunc(*all, func(_ string, d drawn) bool { return d.Until <= c.World.Now })
	return *all
}

func (a Allowance) key(charter *def.Charter) string { return string(charter.Area) + " " + a.limit }

// Affords is as much of a sum as is left of a character's allowance. The charter may be nil.
func (c *Creature) Affords(charter *def.Charter, a Allowance, coin int) int {
	switch {
	case charter == nil:
		return coin
	case charter.Draft() && a.limit == def.CoinLimit:
		return 0
	default:
		return max(0, min(coin, a.times*charter.Limit(a.limit)-c.allowances()[a.key(charter)].Coin))
	}
}

// Draw is Affords for a sum that will now be paid. If it falls short, the character and the audit log are told.
func (c *Creature) Draw(charter *def.Charter, a Allowance, coin int) int {
	granted := c.Affords(charter, a, coin)
	if charter == nil || coin == 0 {
		return granted
	}
	if charter.Draft() && granted == 0 {
		c.Tellf("A draft pays nothing. That would have been %s.", c.World.Money(coin))
		return 0
	}
	w, all := c.World, c.allowances()
	d := all[a.key(charter)]
	d.Coin, d.Until = d.Coin+granted, cmp.Or(d.Until, w.Now+allowanceHour)
	if granted < coin {
		c.Tell("This place has paid you all that it can for now.")
		if !d.Reported {
			notice := fmt.Sprintf("Stopped %s from paying %s %d: its limit is %d an hour.", charter.Area, c.Name, coin, charter.Limit(a.limit))
			w.Write(record.Audit{At: w.Wall, By: "charters", Room: cmp.Or(c.Room, c.LastRoom()).ID, Command: notice})
		}
		d.Reported = true
	}
	all[a.key(charter)] = d
	return granted
}
