package rooms

import (
	"cmp"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// Passage is the exit that c could leave by that way, on foot or by climbing. Clients' mappers know
// its refusals by "You can't go", and by a line that says only that a door is closed.
func Passage(c *entity.Creature, way def.Direction) (*entity.Exit, error) {
	exit := c.Room.Exit(way)
	switch {
	case exit == nil || exit.Concealed:
		if ways := knownExitNames(c); len(ways) > 0 {
			return nil, entity.Refuse("You can't go %s. You can go %s.", way, text.List(ways, "or"))
		}
		return nil, entity.Refuse("You can't go %s.", way)
	case exit.Closed && !c.SeesIn(c.Room):
		return nil, entity.Refuse("You feel a closed door. %s", text.Try("open "+exit.Name()))
	case exit.Closed:
		return nil, entity.Refuse("The %s is closed.\n%s", exit.Def.Door.Name, text.Try("open "+exit.Name()))
	case Barred(c, exit.To) != nil:
		return nil, Barred(c, exit.To)
	case exit.To.Def.Haven && !c.Room.Def.Haven && c.NPC != nil && !c.Is(def.Peaceful):
		return nil, entity.Refuse("Monsters are kept out of %s.", text.Plural(string(c.World.Rules.Words.Haven)))
	default:
		return exit, nil
	}
}

// Footpath is Passage for a creature that means to walk.
func Footpath(c *entity.Creature, way def.Direction) (*entity.Exit, error) {
	exit, err := Passage(c, way)
	switch {
	case err != nil:
		return nil, err
	case exit.IsClimb():
		climb := "climb " + way.String()
		return nil, entity.Refuse("You can't go %s on foot. You will have to climb it: %s, or %s to size it up.", way, text.Command.Paint(climb), text.Command.Paint(climb+" assess"))
	case c.Has(def.Rooted):
		return nil, c.World.HeldFast()
	default:
		return exit, nil
	}
}

// Barred keeps players out of drafts and the tide, NPCs within their charters, and one who has just fought a player from a haven, by any means.
func Barred(c *entity.Creature, to *entity.Room) error {
	if to.Area != c.Room.Area && (c.ShutOutOf(to) || !c.Reaches(to)) {
		return entity.Refusal("That way is closed for building.")
	}
	if to.Def.Haven && !c.Room.Def.Haven && c.BarredFromHavens() {
		return entity.Refuse("No %s will have you so soon after a fight with a player. Wait %s.", c.World.Rules.Words.Haven, Wait(c, c.HavenBarEndsAt))
	}
	if c.Player != nil && to.Flooded() {
		return entity.Refuse("The tide is over it. %s", text.Try("weather"))
	}
	if c.BarredAsNPC(to) {
		return entity.Refusal("You cannot go in there.")
	}
	return nil
}

// Wait says how long it is until a tick, in whole seconds.
func Wait(c *entity.Creature, until def.Ticks) string {
	return text.Count(int((until-c.World.Now+def.Second-1)/def.Second), "second")
}

// ExitNames lists the exits that are not concealed.
func ExitNames(room *entity.Room) []string {
	const usual = 4
	names := make([]string, 0, usual)
	for exit := range room.Ways() {
		if !exit.Concealed {
			names = append(names, exit.Name())
		}
	}
	return names
}

// Walk takes c out of its room on foot, under every rule: doors, the triggers on the exit, and the free blows
// of its foes. One who is stopped is told why. The verb is how it goes: "leave", "flee".
func Walk(c *entity.Creature, exit *entity.Exit, verb string) {
	if _, err := Footpath(c, exit.Way); err != nil {
		c.Tell(err.Error())
		return
	}
	if !c.RunLeaveTriggers(exit) || !c.World.Hooks.PartingBlows(c) {
		return
	}
	// A player's parting blow can be what bars the way into a haven.
	if _, err := Passage(c, exit.Way); err != nil {
		c.Tell(err.Error())
		return
	}
	WalkUnchecked(c, exit, verb)
}

// WalkUnchecked is the last part of Walk, for a caller that has applied rules of its own, as fleeing does.
func WalkUnchecked(c *entity.Creature, exit *entity.Exit, verb string) {
	if c.InCombat() || exit.From.PvP() || exit.To.PvP() {
		c.Recover(StepTime(c))
	}
	if verb == "leave" && exit.Def.Departure != "" {
		Narrate(c, exit.Def.Departure)
	} else {
		if verb == "leave" && exit.Named() {
			verb = "go" // nobody leaves inside
		}
		Scene{Actor: c, Text: text.Template("{actor} [" + verb + "] {1}."), Words: []string{exit.Heading()}, Onlookers: true}.Play()
	}
	c.World.Raise(entity.Walked{Who: c, Exit: exit})
	Cross(c, exit, cmp.Or(exit.Def.Arrival, "{actor} [arrive] from {1}."))
}

// StepTime is the recovery after a step, where steps take time.
func StepTime(c *entity.Creature) def.Ticks {
	return def.Seconds(c.Rule(&c.World.Rules.Creatures.StepTime, nil).Eval(c.Statf(def.MoveSpeed)))
}

// Cross is Enter for the far side of an exit, and turns c the way that it went. In the
// arrival message, {1} is where it came from.
func Cross(c *entity.Creature, exit *entity.Exit, arrival text.Template) {
	if exit.Way.Level() {
		c.Facing = exit.Way
	}
	Enter(c, exit.To, arrival, exit.Origin())
}

// Enter puts c in a room, tells those there, and shows c the room. It checks nothing: it is how
// every kind of move ends, once that move has applied its rules.
func Enter(c *entity.Creature, room *entity.Room, arrival text.Template, words ...string) {
	from := c.Room
	c.Place(room)
	c.CameFrom = c.Facing.Opposite()
	Announce(c, from, arrival, words...)
}

// Announce is the second half of Enter, for a creature that is already in place.
func Announce(c *entity.Creature, from *entity.Room, arrival text.Template, words ...string) {
	if arrival != "" {
		Scene{Actor: c, Text: arrival, Words: words, Onlookers: true, Newcomer: true}.Play()
	}
	c.InDark = c.Player != nil && !c.SeesIn(c.Room)
	if c.Connected() {
		c.CueArrival(from, Describe(c, c.Player.Settings().Brief))
	}
	c.World.Raise(entity.Entered{Who: c, From: from, Room: c.Room})
}

// Teleport takes c to a room by magic, unless it is Barred. One who is stopped is told why.
func Teleport(c *entity.Creature, room *entity.Room) {
	if err := Barred(c, room); err != nil {
		c.Tell(err.Error())
		return
	}
	TeleportUnchecked(c, room)
}

// TeleportUnchecked is Teleport for the staff, whom nothing bars.
func TeleportUnchecked(c *entity.Creature, room *entity.Room) {
	Scene{Actor: c, Text: c.World.Rules.Lines.Vanishes, Onlookers: true}.Play()
	Enter(c, room, c.World.Rules.Lines.Appears)
}

// NamedExitsSeen lists the names of the exits that c can see and that have no direction.
func NamedExitsSeen(c *entity.Creature) (names []string) {
	if !Sighted(c) {
		return nil
	}
	for _, exit := range c.Room.Named {
		if !exit.Concealed {
			names = append(names, exit.Name())
		}
	}
	return names
}
