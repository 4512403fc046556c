package commands

import (
	"maps"
	"slices"
	"strings"

	"cragwood/combat"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/staff"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

func travelVerbs() []verb {
	return []verb{{
		name:   "goto",
		syntax: []string{"goto <area:room>", "goto <player>"},
		help: "Go straight to a room, by its id or its title, or to a player. Within an area, the room's own name is enough. " +
			"A builder can go into their own areas, and from those to the haven, but not out of danger elsewhere.",
		role: def.Builder,
		run:  runGoto,
	}, {
		name:   "transfer",
		syntax: []string{"transfer <player>", "transfer <player> to <area:room>"},
		help:   "Bring a player to your room, or send them to another. One who is absent will come back there.",
		role:   def.Moderator,
		run:    runTransfer,
	}, {
		name:   "invis",
		syntax: []string{"invis on", "invis off"},
		help:   "Hide from every lower role, and from NPCs. You are left out of rooms, lists and messages, even after you log in again.",
		role:   def.Moderator,
		run:    runInvis,
	}}
}

// namedRoom is the room that a wizard names, or the room of the player that they name.
func (c *call) namedRoom(word string) (*entity.Room, error) {
	if word == "here" || word == "me" {
		return c.me.Room, nil
	}
	who, d := c.world.Character(word), lookUp(c, c.world.Defs.Rooms, strings.ReplaceAll(word, " ", "-"))
	if d == nil {
		d = byName(c, c.world.Defs.Rooms, word, func(d *def.Room) string { return d.Name })
	}
	// To a builder, another player's whereabouts are no business of theirs.
	known := who != nil && !rooms.Hidden(c.me, who) && c.worksIn(who.LastRoom().Def.Area.ID)
	switch {
	case known && (d == nil || who.Room != nil):
		return who.LastRoom(), nil
	case d != nil:
		return c.world.Room(d.ID), nil
	default:
		return nil, unknownID("room", word, idsOf(c.world.Defs.Rooms))
	}
}

// byName finds a definition by the whole name that the game shows for it, in me's area for choice.
func byName[ID ~string, Def any](c *call, defs map[ID]*Def, phrase string, nameOf func(*Def) string) *Def {
	fitOf := func(s selector, id ID) fit {
		if f := s.fit("", nameOf(defs[id]), nil); f >= ownName {
			return f
		}
		return noFit
	}
	found := prefer(literal(phrase), slices.Sorted(maps.Keys(defs)), fitOf, func(id ID) bool {
		area, _ := def.Split(id)
		return area == c.me.Room.Def.Area.ID
	})
	if len(found) == 0 {
		return nil
	}
	return defs[found[0]]
}

// destination is namedRoom for a journey of my own. For a builder it must be no short cut, and no escape.
func (c *call) destination(word string) (*entity.Room, error) {
	room, err := c.namedRoom(word)
	atWork := c.worksIn(c.me.Room.Def.Area.ID)
	switch {
	case err != nil:
		return nil, err
	case c.me.Role() < def.Moderator && (c.me.BarredFromHavens() || !atWork && combat.InDanger(c.me)):
		return nil, entity.Refusal("That is no way out of a fight. Get clear, and wait a few seconds.")
	case atWork && room == c.world.Haven():
		return room, nil
	default:
		return room, c.mayWorkIn(room)
	}
}

func runGoto(c *call) error {
	if len(c.args) == 0 {
		return c.usage()
	}
	room, err := c.destination(strings.Join(c.args, " "))
	if err == nil {
		rooms.Teleport(c.me, room)
	}
	return err
}

func runTransfer(c *call) error {
	r := divide(c.args, func(r reading) (who, where fit) {
		if _, err := c.namedRoom(strings.Join(r.second, " ")); err == nil || !r.divided() {
			where = asShown
		}
		return c.creatureFit(r.first, slices.Concat(c.inSight(), c.world.Characters())), where
	}, "to")
	elsewhere := r.divided()
	who, err := c.staffTargetInArea(r.first)
	if err != nil {
		return err
	}
	room, where := c.me.Room, "here"
	if elsewhere {
		if room, err = c.namedRoom(strings.Join(r.second, " ")); err != nil {
			return err
		}
		where = "in " + string(room.ID)
	}
	switch who.Room {
	case room:
		return entity.Refuse("%s is already %s.", who.The(), where)
	case nil:
		who.SetLastRoom(room)
		c.me.Tellf("%s is absent, and will come back %s.", who.Name, where)
	default:
		who.Tellf("%s has summoned you.", nameTo(who, c.me))
		staff.EndFights(who)
		who.Save()
		if rooms.Teleport(who, room); elsewhere {
			c.me.Tellf("%s is now %s.", who.The(), where)
		}
	}
	return nil
}

func runInvis(c *call) error {
	standing := &c.me.Player.Standing
	unseen := !standing.Wizinvis
	switch strings.Join(c.args, " ") {
	case "":
	case "on":
		unseen = true
	case "off":
		unseen = false
	default:
		return c.usage()
	}
	changed := unseen != standing.Wizinvis
	if unseen {
		if changed {
			rooms.Scene{Actor: c.me, Text: "{actor} [vanish].", Onlookers: true}.Play()
			staff.EndFights(c.me)
		}
		standing.Wizinvis = true
		c.me.Tellf("Nobody below %s can see you now.", c.me.Role())
	} else {
		standing.Wizinvis = false
		if changed {
			rooms.Scene{Actor: c.me, Text: "{actor} [appear] out of thin air.", Onlookers: true}.Play()
		}
		c.me.Tell("Everyone can see you now.")
	}
	c.me.SaveProfile()
	return nil
}
