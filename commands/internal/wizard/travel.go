package wizard

import (
	"slices"
	"strings"

	"cragwood/combat"
	"cragwood/internal/base/lists"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/staff"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

func travelVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:   "goto",
		Syntax: []string{"goto <area:room>", "goto <player>"},
		Help: "Go straight to a room, by its id, its number or its title, or to a player. Within an area, the room's own name is enough. " +
			"A builder can go into their own areas, and from those to the ${words.haven}, but not out of danger elsewhere.",
		Role: def.Builder,
		Run:  runGoto,
	}, {
		Name:   "transfer",
		Syntax: []string{"transfer <player>", "transfer <player> to <area:room>"},
		Help:   "Bring a player to your room, or send them to another. One who is absent will come back there.",
		Role:   def.Moderator,
		Run:    runTransfer,
	}, {
		Name:   "invis",
		Syntax: []string{"invis on", "invis off"},
		Help:   "Hide from every lower role, and from NPCs. You are left out of rooms, lists and messages, even after you log in again.",
		Role:   def.Moderator,
		Run:    runInvis,
	}}
}

// namedRoom is the room that a wizard names, or the room of the player that they name.
func namedRoom(c *interp.Call, word string) (*entity.Room, error) {
	if word == "here" || word == "me" {
		return c.Me.Room, nil
	}
	who, d := c.World.Resident(word), lookUpNumbered(c, c.World.Defs.Rooms, strings.ReplaceAll(word, " ", "-"))
	if d == nil {
		d = byName(c, c.World.Defs.Rooms, word, func(d *def.Room) string { return d.Name })
	}
	if d == nil {
		var err error
		if who, err = c.World.FindCharacter(word); err != nil {
			return nil, err
		}
	}
	// To a builder, another player's whereabouts are no business of theirs.
	known := who != nil && !rooms.Hidden(c.Me, who) && worksIn(c, who.LastRoom().Def.Area.ID)
	switch {
	case known && (d == nil || who.Room != nil):
		return who.LastRoom(), nil
	case d != nil:
		return c.World.Room(d.ID), nil
	default:
		return nil, unknownID("room", word, roomIDs(c.World.Defs))
	}
}

// roomIDs is idsOf for the rooms, which are too many to sort for each typing mistake.
func roomIDs(defs *def.Content) []string {
	return lists.Map(defs.RoomOrder, func(d *def.Room) string { return string(d.ID) })
}

// byName finds a definition by the whole name that the game shows for it, in me's area for choice.
func byName[ID ~string, Def any](c *interp.Call, defs map[ID]*Def, phrase string, nameOf func(*Def) string) *Def {
	fitOf := func(s interp.Selector, id ID) interp.Fit {
		if f := s.Fit("", nameOf(defs[id]), nil); f >= interp.NameFit {
			return f
		}
		return interp.NoFit
	}
	s := interp.Literal(phrase)
	var named []ID
	for id, d := range defs {
		if s.Fit("", nameOf(d), nil) >= interp.NameFit {
			named = append(named, id)
		}
	}
	slices.Sort(named)
	found := interp.Prefer(s, named, fitOf, func(id ID) bool {
		area, _ := def.Split(id)
		return area == c.Me.Room.Def.Area.ID
	})
	if len(found) == 0 {
		return nil
	}
	return defs[found[0]]
}

// destination is namedRoom for a journey of my own. For a builder it must be no short cut, and no escape.
func destination(c *interp.Call, word string) (*entity.Room, error) {
	room, err := namedRoom(c, word)
	atWork := worksIn(c, c.Me.Room.Def.Area.ID)
	switch {
	case err != nil:
		return nil, err
	case c.Me.Role() < def.Moderator && (c.Me.BarredFromHavens() || !atWork && combat.InDanger(c.Me)):
		return nil, entity.Refusal("That is no way out of a fight. Get clear, and wait a few seconds.")
	case atWork && room == c.World.Haven():
		return room, nil
	default:
		return room, mayWorkIn(c, room)
	}
}

func runGoto(c *interp.Call) error {
	if len(c.Args) == 0 {
		return c.Usage()
	}
	room, err := destination(c, strings.Join(c.Args, " "))
	if err == nil {
		rooms.TeleportUnchecked(c.Me, room)
	}
	return err
}

func runTransfer(c *interp.Call) error {
	if len(c.Args) == 0 {
		return c.Usage()
	}
	// Either end may name someone absent, and the words are split by what they name.
	named := c.InSight()
	for _, word := range []string{c.Args[0], c.Args[len(c.Args)-1]} {
		who, err := c.World.FindCharacter(word)
		if err != nil {
			return err
		}
		if who != nil {
			named = append(named, who)
		}
	}
	r := interp.BestSplit(c.Args, func(r interp.Split) (who, where interp.Fit) {
		if _, err := namedRoom(c, strings.Join(r.Second, " ")); err == nil || !r.HasTwoParts() {
			where = interp.ExactFit
		}
		return c.CreatureFit(r.First, slices.Concat(named, c.World.Online)), where
	}, "to")
	elsewhere := r.HasTwoParts()
	who, err := staffTargetInArea(c, r.First)
	if err != nil {
		return err
	}
	room, where := c.Me.Room, "here"
	if elsewhere {
		if room, err = namedRoom(c, strings.Join(r.Second, " ")); err != nil {
			return err
		}
		where = "in " + string(room.ID)
	}
	switch who.Room {
	case room:
		return entity.Refuse("%s is already %s.", who.The(), where)
	case nil:
		who.SetLastRoom(room)
		c.Me.Tellf("%s is absent, and will come back %s.", who.Name, where)
	default:
		who.Tellf("%s has summoned you.", nameTo(who, c.Me))
		staff.EndFights(who)
		who.SaveNow()
		rooms.TeleportUnchecked(who, room)
		if elsewhere {
			c.Me.Tellf("%s is now %s.", who.The(), where)
		}
	}
	return nil
}

func runInvis(c *interp.Call) error {
	unseen := !c.Me.Player.Wizinvis()
	switch strings.Join(c.Args, " ") {
	case "":
	case "on":
		unseen = true
	case "off":
		unseen = false
	default:
		return c.Usage()
	}
	staff.SetWizinvis(c.Me, unseen)
	if unseen {
		c.Me.Tellf("Nobody below %s can see you now.", c.Me.Role())
	} else {
		c.Me.Tell("Everyone can see you now.")
	}
	return nil
}
