package content

import (
	"fmt"
	"slices"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/model/charter"
	"cragwood/internal/model/def"
)

// checkCharters gives each area its charter, and refuses what the files show to be beyond it. The game refuses the rest.
func (l *loader) checkCharters() {
	rules := l.world.Rules
	l.followRenames(&rules.Builders)
	for _, c := range rules.Charters {
		l.followRenames(&c.Terms)
	}
	if len(rules.Charters) == 0 || l.source.IgnoreCharters || len(l.problems.Errors()) > 0 {
		return
	}
	for id, c := range rules.Charters {
		c.Area, c.Base = id, &rules.Builders
		for name := range c.Limits {
			if _, known := c.Base.Limits[name]; !known {
				l.problems.Errorf(l.places.OfKey(c, "limits"), "there is no limit %q; there are %s", name, text.List(lists.SortedKeys(c.Base.Limits), "and"))
			}
		}
	}
	for _, room := range []def.RoomID{rules.World.Haven, rules.World.Start, rules.World.Wake, rules.World.Recall} {
		if c := def.CharterOf(rules, room); c.Draft() {
			l.problems.Errorf(l.places.OfKey(c, "state"), "the rules send characters to %s, so its area cannot be a draft", room)
			break
		}
	}
	for id, area := range l.world.Areas {
		area.Charter = def.CharterOf(rules, id)
	}
	reported := map[string]bool{} // a grid's cells, and whatever extends a definition, repeat its claims
	for id, claims := range claimsOn(l.world, l.places, func(area def.AreaID) bool { return def.CharterOf(rules, area) != nil }) {
		c := rules.Charters[id]
		for _, claim := range claims {
			// An upgrade must be able to change a built-in area.
			if c.Grants(claim.Need) || l.places.files[id].BuiltIn {
				continue
			}
			at, why := l.places.OfKey(claim.In, claim.Key), refusal(c, claim)
			if !reported[at.String()+why] {
				reported[at.String()+why] = true
				l.problems.Errorf(at, "%s; an admin can grant that with: charter %s %s", why, id, claim.Need)
			}
		}
	}
}

func refusal(c *def.Charter, claim charter.Claim) string {
	what := claim.What
	switch claim.Clause {
	case def.UsesClause:
		what = "name " + what
	case def.JoinsClause:
		what = "change the exits of " + what
	case def.ReachClause:
		what = "act in or on " + what
	case def.AllowClause:
		what = "have the privilege " + what
	case def.LimitsClause:
		what = fmt.Sprintf("have %d for %s, where its limit is %d", claim.Amount, what, c.Limit(what))
	}
	return fmt.Sprintf("the charter of %s does not let it %s", c.Area, what)
}

// claimsOn lists what the files ask of the charters of some areas. Most is asked by an area's own file, and the rest by those who borrow from it.
func claimsOn(world *def.Content, places Places, wanted func(def.AreaID) bool) map[def.AreaID][]charter.Claim {
	all := map[def.AreaID][]charter.Claim{}
	for id, area := range world.Areas {
		for _, claim := range charter.Claims(world, area) {
			if lender, _ := def.Split(claim.What); lender != id && wanted(lender) {
				if need, ok := borrowed(world, id, claim); ok {
					all[lender] = append(all[lender], charter.Claim{Need: need, In: claim.In, Key: claim.Key})
				}
			}
			if wanted(id) && places.settleExit(world, id, &claim) {
				all[id] = append(all[id], claim)
			}
		}
	}
	return all
}

// borrowed is what an area needs because another, the borrower, names something of its own, whose actions would run there.
func borrowed(world *def.Content, borrower def.AreaID, claim charter.Claim) (need def.Need, ok bool) {
	switch claim.Key {
	case "extends":
		return def.Need{Clause: def.AllowClause, What: def.AllowParent}, true
	case "call", "spawn":
		ok = true
	case "npc":
		_, ok = claim.In.(*def.NPCSpawn)
	case "item", "place":
		d := world.Items[def.ItemID(claim.What)]
		_, placed := claim.In.(*def.ItemSpawn)
		ok = (placed || claim.Key == "place") && d != nil && len(d.Triggers) > 0
	}
	return def.Need{Clause: def.ReachClause, What: string(borrower)}, ok
}

// settleExit adjusts the claim of an exit by whose file wrote each of its sides. It reports whether the claim stands.
func (p Places) settleExit(world *def.Content, area def.AreaID, claim *charter.Claim) bool {
	ours := func(definition any) bool { return p.areas[p.Of(definition).File] == area }
	exit, isExit := claim.In.(*def.Exit)
	if door, isDoor := claim.In.(*def.Door); isDoor {
		return ours(door)
	}
	if far, _ := def.Split(claim.What); !isExit || far == area {
		return true
	}
	if !ours(exit) || claim.Key != "to" {
		return ours(exit)
	}
	invited := false
	for _, back := range world.Rooms[exit.To].Exits {
		if to, _ := def.Split(back.To); to != area {
			continue
		}
		if ours(back) || back.Door != nil && ours(back.Door) {
			claim.Clause = def.JoinsClause
			return true
		}
		invited = true
	}
	return !invited
}

// FitCharter is the narrowest charter that an area's file meets as it stands. It is a draft unless the area is in play.
func FitCharter(world *def.Content, places Places, area def.AreaID) *def.Charter {
	c := &def.Charter{Area: area, State: def.DraftArea, Base: &world.Rules.Builders, Terms: def.Terms{Limits: map[string]int{}}}
	claims := claimsOn(world, places, func(id def.AreaID) bool { return id == area })[area]
	// The wider clauses go first, since they grant the narrower.
	for _, clause := range []def.Clause{def.ReachClause, def.JoinsClause, def.UsesClause, def.AllowClause, def.LimitsClause} {
		for _, claim := range claims {
			switch {
			case claim.Clause != clause, c.Grants(claim.Need):
			case clause == def.LimitsClause:
				c.Limits[claim.What] = claim.Amount
			default:
				*c.List(clause) = append(*c.List(clause), claim.What)
			}
		}
		slices.Sort(*c.List(clause))
	}
	if inPlay(world, area) {
		c.State = def.OpenArea
	}
	return c
}

// inPlay reports whether the rules name anything in an area or, if it is more than its first room, another area does.
func inPlay(world *def.Content, id def.AreaID) bool {
	names := func(definition any) bool {
		return slices.ContainsFunc(charter.Claims(world, definition), func(claim charter.Claim) bool {
			area, name := def.Split(claim.What)
			return area == id && name != ""
		})
	}
	area := world.Areas[id]
	if area == nil || len(area.Rooms) <= 1 && len(area.NPCs)+len(area.Items)+len(area.Quests)+len(area.Routines) == 0 {
		return names(world.Rules)
	}
	for _, other := range world.Areas {
		if other != area && names(other) {
			return true
		}
	}
	return names(world.Rules)
}
