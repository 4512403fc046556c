package commands

import (
	"cmp"
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// This file says whom and where a wizard command can reach. A verb gets its
// target from subject or character, so it cannot forget to ask.

// mayActOn is the one place where two roles are compared. Nobody acts on a
// higher role, and a builder acts only on the NPCs in their own areas.
func (c *call) mayActOn(who *entity.Creature) error {
	switch {
	case who.Role() > c.me.Role():
		return entity.Refuse("%s outranks you.", who.Name)
	case who.NPC != nil:
		return c.mayWorkIn(who.Room)
	case c.me.Role() < def.Moderator:
		return entity.Refusal("A builder can do that only to an NPC.")
	default:
		return nil
	}
}

// worksIn reports whether my commands reach an area.
func (c *call) worksIn(area def.AreaID) bool { return c.me.Builds(area) }

func (c *call) mayWorkIn(room *entity.Room) error {
	if area := room.Def.Area.ID; !c.worksIn(area) {
		return entity.Refuse("The area %s is not yours. You have %s.", area, areasOf(c.me))
	}
	return nil
}

// makesRealItems reports whether what I make or change is real. Below that, it is a prop.
func (c *call) makesRealItems() bool { return c.me.Role() == def.Admin }

func areasOf(builder *entity.Creature) string {
	var names []string
	for _, area := range builder.Player.Standing.Areas {
		names = append(names, string(area))
	}
	return cmp.Or(text.List(names, "and"), "none yet")
}

// staffTarget finds whom a wizard command is for: me, someone here, or any character, present or not.
func (c *call) staffTarget(args []string) (*entity.Creature, error) {
	who := c.world.Character(strings.Join(args, " "))
	here, err := c.someoneFor(args, func(other *entity.Creature) bool { return c.mayActOn(other) == nil })
	switch {
	case who == nil && err != nil:
		return nil, err
	case who == nil:
		who = here
	case here != nil && here.NPC != nil && parseSelector(who.Keywords()[0]).fitCreature(here) >= wholeWords && (!rooms.Sees(c.me, who) || c.mayActOn(who) != nil):
		who = here // the wolf in the room, and not a player called Wolf
	}
	return who, c.mayActOn(who)
}

// staffTargetInArea is subject for the commands that a slip does no harm with. Failing
// anyone here, it takes an NPC in sight, and then one anywhere in the area.
func (c *call) staffTargetInArea(args []string) (*entity.Creature, error) {
	who, err := c.staffTarget(args)
	if who != nil {
		return who, err
	}
	s := c.selector(args)
	npcs := slices.DeleteFunc(c.inSight(), func(other *entity.Creature) bool { return other.NPC == nil })
	for _, room := range c.me.Room.Area.Rooms {
		npcs = append(npcs, room.NPCs...)
	}
	// "2.wolf" counts only those here, and one that is out of reach is not given away.
	if far := s.creature(npcs); far != nil && len(s.words) > 0 && s.nth == 0 && !s.all && s.count == 0 && c.mayActOn(far) == nil {
		return far, nil
	}
	return nil, err
}

// character is subject for the commands that a slip would make unjust: it takes only a whole name.
func (c *call) character(name string) (*entity.Creature, error) {
	who := c.world.Character(name)
	if parseSelector(name).isMe() {
		who = c.me
	}
	if who != nil {
		return who, c.mayActOn(who)
	}
	var names []string
	for _, other := range c.world.Characters() {
		names = append(names, other.Name)
	}
	return nil, entity.Refuse("There is no character called %q%s", text.Shorten(name, 30), cmp.Or(text.DidYouMean(name, names), "."))
}

// onTarget makes a verb whose arguments all name its subject.
func onTarget(run func(*call, *entity.Creature) error) func(*call) error {
	return func(c *call) error {
		who, err := c.staffTarget(c.args)
		if err != nil {
			return err
		}
		return run(c, who)
	}
}

// onCharacter makes a verb that starts with a character's name. It hands on the rest, as typed.
func onCharacter(run func(c *call, who *entity.Creature, rest string) error) func(*call) error {
	return func(c *call) error {
		name, rest := firstWord(c.rest)
		if name == "" {
			return c.usage()
		}
		who, err := c.character(strings.ToLower(name))
		if err != nil {
			return err
		}
		return run(c, who, rest)
	}
}

// onAnother is onCharacter for what would shut me out. Since an admin can
// only be shut out by another admin, there is always one left.
func onAnother(run func(c *call, who *entity.Creature, rest string) error) func(*call) error {
	return onCharacter(func(c *call, who *entity.Creature, rest string) error {
		if who == c.me {
			return entity.Refuse("You can't %s yourself.", c.verb.name)
		}
		return run(c, who, rest)
	})
}

// withPresent does what needs who to be in the world. An absent character is there for that moment only.
func withPresent(who *entity.Creature, do func() error) error {
	if who.Room != nil {
		return do()
	}
	who.Arrive()
	rooms.Narrate(who, "{actor} [flicker] into the world.")
	err := do()
	// Whatever it set off must still find them here.
	if who.World.RunEvents(); who.Room != nil {
		rooms.Narrate(who, "{actor} [fade] from the world.")
		who.Depart()
	}
	return err
}
