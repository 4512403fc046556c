package commands

import (
	"slices"

	"cragwood/internal/game/door"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

func doorVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:   "open",
		Syntax: []string{"open <direction>", "open <door>", "open <container>"},
		Help:   "Open a door, a chest or a bag. If it is locked and you have the key, you unlock it first. Doors go back to how they were after ${world.door_reset}.",
		Pace:   interp.AfterRecovery,
		Run:    withDoor(door.Open, door.Door.Closed),
	}, {
		Name:     "close",
		Synonyms: []string{"shut"},
		Syntax:   []string{"close <direction>", "close <door>", "close <container>"},
		Help:     "Close a door, a chest or a bag. A closed door stops sight${on.archery , arrows|} and fire.",
		Pace:     interp.AfterRecovery,
		Run:      withDoor(door.Close, func(d door.Door) bool { return !d.Closed() }),
	}, {
		Name:   "lock",
		Syntax: []string{"lock <direction>", "lock <door>", "lock <container>"},
		Help:   "Close and lock a door or a chest. You need only be carrying its key.",
		Pace:   interp.AfterRecovery,
		Run:    withDoor(door.Lock, func(d door.Door) bool { return !d.Locked() && d.Key() != "" }),
	}, {
		Name:   "unlock",
		Syntax: []string{"unlock <direction>", "unlock <door>", "unlock <container>"},
		Help:   "Unlock a door or a chest. You need only be carrying its key.",
		Pace:   interp.AfterRecovery,
		Run:    withDoor(door.Unlock, door.Door.Locked),
	}}
}

func fitDoor(s interp.Selector, d door.Door) interp.Fit {
	if d.Box != nil {
		return s.FitItem(d.Box)
	}
	return s.FitDoor(d.Exit)
}

// withDoor makes a verb that acts on a door or a lid. Of namesakes, it takes one that suits.
func withDoor(act func(me *entity.Creature, d door.Door) error, suits func(door.Door) bool) func(*interp.Call) error {
	return func(c *interp.Call) error {
		near := doorsNear(c)
		// The right key is found without being named.
		r := interp.BestSplit(c.Args, func(r interp.Split) (interp.Fit, interp.Fit) {
			return interp.BestFit(c.SelectorKeepingIt(r.First), near, fitDoor), interp.ExactFit
		}, "with", "using")
		found, err := namedDoors(c, r.First, near, suits)
		if err != nil {
			return err
		}
		if len(found) == 1 {
			return act(c.Me, found[0])
		}
		for _, d := range found {
			if err := act(c.Me, d); err != nil {
				c.Me.Tell(err.Error())
			}
		}
		return nil
	}
}

// doorsNear lists the doors that me knows of here, and the lids within reach.
func doorsNear(c *interp.Call) (near []door.Door) {
	for exit := range c.Me.Room.Ways() {
		if exit.Def.Door != nil && !exit.Concealed && c.Me.SeesIn(c.Me.Room) {
			near = append(near, door.Door{Exit: exit})
		}
	}
	for _, box := range containers(c) {
		if box.Closed() || box.Def.Container.Closed || box.Def.Container.Key != "" {
			near = append(near, door.Door{Box: box})
		}
	}
	return near
}

// namedDoors finds "north", "door north", "north gate", "gate" or "chest". With no words it is the room's only door.
func namedDoors(c *interp.Call, args []string, near []door.Door, suits func(door.Door) bool) ([]door.Door, error) {
	if exit := interp.NamedExit(c.Me.Room, interp.SkipWord(args, "the")); exit != nil && exit.Def.Door != nil {
		return []door.Door{{Exit: exit}}, nil
	}
	s := c.SelectorKeepingIt(args)
	named := max(interp.BestFit(s, near, fitDoor), c.ItemFit(args, c.WithinReach()))
	if way, ok := wayAmong(args); ok && (len(args) == 1 || named < interp.KeywordFit) {
		d, err := doorToward(c, way)
		return []door.Door{d}, err
	}
	doors := lists.Filter(near, func(d door.Door) bool { return d.Exit != nil })
	if len(args) == 0 {
		if len(doors) != 1 {
			return nil, c.Usage()
		}
		return doors, nil
	}
	found := interp.PreferUnlessCounted(c.Selector(args), near, fitDoor, suits)
	if len(found) == 0 {
		return nil, noDoor(c, s)
	}
	var forms []string
	for _, d := range doors {
		if fitDoor(s, d) == fitDoor(s, found[0]) && suits(d) == suits(found[0]) {
			forms = append(forms, text.Command.Paint(c.Verb.Name+" "+d.Exit.Name()))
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

func doorToward(c *interp.Call, way def.Direction) (door.Door, error) {
	if exit := c.Me.Room.Exits[way]; exit != nil && !exit.Concealed && exit.Def.Door != nil {
		return door.Door{Exit: exit}, nil
	}
	return door.Door{}, entity.Refuse("There is no door %s. %s", way.Toward(), text.Try("exits"))
}

// noDoor is the refusal for a phrase that names no door or lid.
func noDoor(c *interp.Call, s interp.Selector) error {
	it := lists.First(s.ItemsFor(c.WithinReach(), isContainer))
	_, detailed := detail(c, s, interp.KeywordFit)
	_, mentioned := sentenceAbout(c, s)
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
