package commands

import (
	"slices"

	"cragwood/internal/def"
	"cragwood/internal/entity"
	"cragwood/internal/gear"
	"cragwood/internal/text"
	"cragwood/rooms"
)

func doorVerbs() []verb {
	return []verb{{
		name:   "open",
		syntax: []string{"open <direction>", "open <door>", "open <container>"},
		help:   "Open a door, a chest or a bag. If it is locked and you have the key, you unlock it first. Doors go back to how they were after ${world.door_reset}.",
		pace:   recovered,
		run:    withClosure(open),
	}, {
		name:     "close",
		synonyms: []string{"shut"},
		syntax:   []string{"close <direction>", "close <door>", "close <container>"},
		help:     "Close a door, a chest or a bag. A closed door stops sight, arrows and fire.",
		pace:     recovered,
		run:      withClosure(shut),
	}, {
		name:   "lock",
		syntax: []string{"lock <direction>", "lock <door>", "lock <container>"},
		help:   "Close and lock a door or a chest. You need only be carrying its key.",
		pace:   recovered,
		run:    withClosure(lock),
	}, {
		name:   "unlock",
		syntax: []string{"unlock <direction>", "unlock <door>", "unlock <container>"},
		help:   "Unlock a door or a chest. You need only be carrying its key.",
		pace:   recovered,
		run:    withClosure(unlock),
	}}
}

// closure is a door or a lid, so that the four verbs are written once for both.
type closure struct {
	name           string
	closed, locked bool
	key            def.ItemID
	// Exactly one of exit and box is set.
	exit *entity.Exit
	box  *entity.Item
}

func doorOf(exit *entity.Exit) *closure {
	return &closure{name: rooms.DoorName(exit), closed: exit.Closed, locked: exit.Locked, key: exit.Def.Door.Key, exit: exit}
}

func lidOf(box *entity.Item) *closure {
	return &closure{name: box.The(), closed: box.Closed, locked: box.Locked, key: box.Def.Container.Key, box: box}
}

// set changes the closure. Those beyond a door learn of it as "The gate to the south opens."
func (cl *closure) set(closed, locked bool, seenBeyond string) {
	cl.closed, cl.locked = closed, locked
	if cl.box != nil {
		cl.box.Closed, cl.box.Locked = closed, locked
		cl.box.Save()
		return
	}
	rooms.SetExit(cl.exit, entity.ExitState{Closed: closed, Locked: locked})
	if back := cl.exit.Back(); back != nil && back.Def.Door != nil && !back.Concealed {
		rooms.Show(back.From, text.Capitalise(rooms.DoorName(back))+" "+seenBeyond+".")
	}
}

func withClosure(act func(me *entity.Creature, cl *closure) error) func(*call) error {
	return func(c *call) error {
		// The right key is found without being named.
		args, _, _ := cut(c.args, "with", "using")
		cl, err := c.closure(args)
		if err != nil {
			return err
		}
		return act(c.me, cl)
	}
}

// closure finds "north", "door north", "north gate", "gate" or "chest". With no words it is the room's only door.
func (c *call) closure(args []string) (*closure, error) {
	if way, ok := wayAmong(args); ok {
		return c.doorToward(way)
	}
	s := c.selector(args)
	var doors []*entity.Exit
	for exit := range c.me.Room.Ways() {
		if exit.Def.Door != nil && !exit.Concealed {
			doors = append(doors, exit)
		}
	}
	fitDoor := func(exit *entity.Exit) fit { return s.fit("", exit.Def.Door.Name, []string{"door"}) }
	if len(s.words) == 0 {
		if len(doors) != 1 {
			return nil, c.usage()
		}
		return doorOf(doors[0]), nil
	}
	box := c.container(args)
	s.all = s.nth == 0 // so that two doors of one name are noticed
	if doors = pick(s, doors, fitDoor); len(doors) == 0 || box != nil && s.fitItem(box) > fitDoor(doors[0]) {
		return c.lid(box, args)
	}
	if len(doors) > 1 {
		var forms []string
		for _, exit := range doors {
			forms = append(forms, text.Command.Paint(c.verb.name+" "+exit.Way.String()))
		}
		return nil, entity.Refuse("Which one? Try %s.", text.List(forms, "or"))
	}
	return doorOf(doors[0]), nil
}

// wayAmong finds a direction anywhere in a phrase.
func wayAmong(args []string) (def.Direction, bool) {
	for _, arg := range slices.Backward(args) {
		if way, ok := def.ParseDirection(arg); ok {
			return way, true
		}
	}
	return 0, false
}

func (c *call) doorToward(way def.Direction) (*closure, error) {
	if exit := c.me.Room.Exits[way]; exit != nil && !exit.Concealed && exit.Def.Door != nil {
		return doorOf(exit), nil
	}
	return nil, entity.Refuse("There is no door %s. %s", way.Toward(), text.Try("exits"))
}

func (c *call) lid(box *entity.Item, args []string) (*closure, error) {
	switch s := c.selector(args); {
	case box != nil && (box.Closed || box.Def.Container.Closed || box.Def.Container.Key != ""):
		return lidOf(box), nil
	case box != nil:
		return nil, entity.Refuse("%s is always open. %s", box.The(), text.Try("look in "+s.lastWord()))
	case s.item(c.withinReach()) != nil:
		return nil, entity.Refuse("%s has nothing to %s.", s.item(c.withinReach()).The(), c.verb.name)
	default:
		return nil, entity.Refuse("You see no %s here to %s. %s", s, c.verb.name, text.Try("exits"))
	}
}

func open(me *entity.Creature, cl *closure) error {
	if !cl.closed {
		return entity.Refuse("%s is already open.", cl.name)
	}
	if cl.locked {
		if err := unlock(me, cl); err != nil {
			return err
		}
	}
	rooms.Narrate(me, "{actor} [open] {1}.", cl.name)
	cl.set(false, false, "opens")
	if cl.box != nil && rooms.Sighted(me) {
		me.Tell(gear.Contents(cl.box))
	}
	return nil
}

func shut(me *entity.Creature, cl *closure) error {
	if cl.closed {
		return entity.Refuse("%s is already closed.", cl.name)
	}
	rooms.Narrate(me, "{actor} [close] {1}.", cl.name)
	cl.set(true, false, "closes")
	return nil
}

func lock(me *entity.Creature, cl *closure) error {
	switch {
	case cl.locked:
		return entity.Refuse("%s is already locked.", cl.name)
	case cl.key == "":
		return entity.Refuse("%s has no keyhole.", cl.name)
	}
	keys := me.Carried(cl.key)
	if len(keys) == 0 {
		return entity.Refuse("You do not have the key to %s.", cl.name)
	}
	if !cl.closed {
		if err := shut(me, cl); err != nil {
			return err
		}
	}
	rooms.Narrate(me, "{actor} [lock] {1} with {2}.", cl.name, keys[0].Name())
	cl.set(true, true, "clicks")
	return nil
}

func unlock(me *entity.Creature, cl *closure) error {
	switch {
	case !cl.locked:
		return entity.Refuse("%s is not locked.", cl.name)
	case cl.key == "":
		return entity.Refuse("%s is locked, and has no keyhole. Something else must open it.", cl.name)
	}
	keys := me.Carried(cl.key)
	if len(keys) == 0 {
		return entity.Refuse("%s is locked, and you do not have the key.", cl.name)
	}
	rooms.Narrate(me, "{actor} [unlock] {1} with {2}.", cl.name, keys[0].Name())
	cl.set(true, false, "clicks")
	return nil
}
