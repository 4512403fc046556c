package commands

import (
	"slices"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/game/interp"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

func doorVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:   "open",
		Syntax: []string{"open <direction>", "open <door>", "open <container>"},
		Help:   "Open a door, a chest or a bag. If it is locked and you have the key, you unlock it first. Doors go back to how they were after ${world.door_reset}.",
		Pace:   interp.Recovered,
		Run:    withClosure(open, func(cl *closure) bool { return cl.closed }),
	}, {
		Name:     "close",
		Synonyms: []string{"shut"},
		Syntax:   []string{"close <direction>", "close <door>", "close <container>"},
		Help:     "Close a door, a chest or a bag. A closed door stops sight, arrows and fire.",
		Pace:     interp.Recovered,
		Run:      withClosure(shut, func(cl *closure) bool { return !cl.closed }),
	}, {
		Name:   "lock",
		Syntax: []string{"lock <direction>", "lock <door>", "lock <container>"},
		Help:   "Close and lock a door or a chest. You need only be carrying its key.",
		Pace:   interp.Recovered,
		Run:    withClosure(lock, func(cl *closure) bool { return !cl.locked && cl.key != "" }),
	}, {
		Name:   "unlock",
		Syntax: []string{"unlock <direction>", "unlock <door>", "unlock <container>"},
		Help:   "Unlock a door or a chest. You need only be carrying its key.",
		Pace:   interp.Recovered,
		Run:    withClosure(unlock, func(cl *closure) bool { return cl.locked }),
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
	return &closure{name: box.The(), closed: box.Closed(), locked: box.Locked(), key: box.Def.Container.Key, box: box}
}

// set changes the closure. Those beyond a door learn of it as "The gate to the south opens."
func (cl *closure) set(closed, locked bool, seenBeyond string) {
	cl.closed, cl.locked = closed, locked
	if cl.box != nil {
		cl.box.Edit().Closed, cl.box.Edit().Locked = closed, locked
		return
	}
	rooms.SetExit(cl.exit, entity.ExitState{Closed: closed, Locked: locked})
	if back := cl.exit.Back(); back != nil && back.Def.Door != nil && !back.Concealed {
		rooms.Show(back.From, text.Capitalise(rooms.DoorName(back))+" "+seenBeyond+".")
	}
}

func fitClosure(s interp.Selector, cl *closure) interp.Fit {
	if cl.box != nil {
		return s.FitItem(cl.box)
	}
	return s.FitDoor(cl.exit)
}

// withClosure makes a verb that acts on a door or a lid. Of namesakes, it takes one that suits.
func withClosure(act func(me *entity.Creature, cl *closure) error, suits func(*closure) bool) func(*interp.Call) error {
	return func(c *interp.Call) error {
		near := closures(c)
		// The right key is found without being named.
		r := interp.Divide(c.Args, func(r interp.Reading) (interp.Fit, interp.Fit) {
			return interp.BestFit(c.SelectorKeepingIt(r.First), near, fitClosure), interp.AsShown
		}, "with", "using")
		found, err := namedClosures(c, r.First, near, suits)
		if err != nil {
			return err
		}
		if len(found) == 1 {
			return act(c.Me, found[0])
		}
		for _, cl := range found {
			if err := act(c.Me, cl); err != nil {
				c.Me.Tell(err.Error())
			}
		}
		return nil
	}
}

// closures lists the doors that me knows of here, and the lids within reach.
func closures(c *interp.Call) (near []*closure) {
	for exit := range c.Me.Room.Ways() {
		if exit.Def.Door != nil && !exit.Concealed {
			near = append(near, doorOf(exit))
		}
	}
	for _, box := range containers(c) {
		if box.Closed() || box.Def.Container.Closed || box.Def.Container.Key != "" {
			near = append(near, lidOf(box))
		}
	}
	return near
}

// namedClosures finds "north", "door north", "north gate", "gate" or "chest". With no words it is the room's only door.
func namedClosures(c *interp.Call, args []string, near []*closure, suits func(*closure) bool) ([]*closure, error) {
	s := c.SelectorKeepingIt(args)
	named := max(interp.BestFit(s, near, fitClosure), c.ItemFit(args, c.WithinReach()))
	if way, ok := wayAmong(args); ok && (len(args) == 1 || named < interp.WholeWords) {
		door, err := doorToward(c, way)
		return []*closure{door}, err
	}
	doors := interp.Filter(near, func(cl *closure) bool { return cl.exit != nil })
	if len(args) == 0 {
		if len(doors) != 1 {
			return nil, c.Usage()
		}
		return doors, nil
	}
	found := interp.PreferNow(c.Selector(args), near, fitClosure, suits)
	if len(found) == 0 {
		return nil, noClosure(c, s)
	}
	var forms []string
	for _, door := range doors {
		if fitClosure(s, door) == fitClosure(s, found[0]) && suits(door) == suits(found[0]) {
			forms = append(forms, text.Command.Paint(c.Verb.Name+" "+door.exit.Way.String()))
		}
	}
	if len(forms) > 1 && len(found) == 1 && s.Nth == 0 {
		return nil, entity.Refuse("Which one? Try %s.", text.List(forms, "or"))
	}
	return found, nil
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

func doorToward(c *interp.Call, way def.Direction) (*closure, error) {
	if exit := c.Me.Room.Exits[way]; exit != nil && !exit.Concealed && exit.Def.Door != nil {
		return doorOf(exit), nil
	}
	return nil, entity.Refuse("There is no door %s. %s", way.Toward(), text.Try("exits"))
}

// noClosure is the refusal for a phrase that names no door or lid.
func noClosure(c *interp.Call, s interp.Selector) error {
	it := interp.FirstOf(s.ItemsFor(c.WithinReach(), isContainer))
	_, detailed := detail(c, s, interp.WholeWords)
	_, mentioned := mention(c, s)
	switch {
	case it != nil && isContainer(it):
		return entity.Refuse("%s is always open. %s", it.The(), text.Try("look in "+s.LastWord()))
	case it != nil:
		return entity.Refuse("%s has nothing to %s.", it.The(), c.Verb.Name)
	case mentioned || detailed && rooms.Sighted(c.Me):
		return entity.Refuse("That is nothing that you can %s. %s", c.Verb.Name, text.Try("exits"))
	default:
		return entity.Refuse("You see no %s here to %s. %s", s, c.Verb.Name, text.Try("exits"))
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
