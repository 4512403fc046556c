package wizard

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
	"cragwood/rooms"
)

// This file says whom and where a wizard command can reach. A verb gets its
// target from staffTarget or targetCharacter, which check that for it.

// mayActOn is the one place where two roles are compared. Nobody acts on a
// higher role, and a builder acts only on the NPCs in their own areas.
func mayActOn(c *interp.Call, who *entity.Creature) error {
	switch {
	case who.Role() > c.Me.Role():
		return entity.Refuse("%s outranks you.", who.Name)
	case who.NPC != nil:
		return mayWorkIn(c, who.Room)
	case c.Me.Role() < def.Moderator:
		return entity.Refusal("A builder can do that only to an NPC.")
	default:
		return nil
	}
}

// worksIn reports whether the caller's commands reach an area.
func worksIn(c *interp.Call, area def.AreaID) bool { return c.Me.Builds(area) }

func mayWorkIn(c *interp.Call, room *entity.Room) error {
	if area := room.Def.Area.ID; !worksIn(c, area) {
		return entity.Refuse("The area %s is not yours. You have %s.", area, areasOf(c.Me))
	}
	return nil
}

// makesRealItems reports whether what the caller loads or changes counts in play. Below admin, it is only for testing.
func makesRealItems(c *interp.Call) bool { return c.Me.Role() == def.Admin }

func areasOf(builder *entity.Creature) string {
	var names []string
	for _, area := range builder.Player.Standing().Areas {
		names = append(names, string(area))
	}
	return cmp.Or(text.List(names, "and"), "none yet")
}

// staffTarget finds whom a wizard command is for: me, someone here, or any character, present or not.
func staffTarget(c *interp.Call, args []string) (*entity.Creature, error) {
	who, err := c.World.FindCharacter(strings.Join(args, " "))
	if err != nil {
		return nil, err
	}
	here, err := c.SomeoneFor(args, func(other *entity.Creature) bool { return mayActOn(c, other) == nil })
	switch {
	case who == nil && err != nil:
		return nil, err
	case who == nil:
		who = here
	case here != nil && here.NPC != nil && interp.ParseSelector(who.Keywords()[0]).FitCreature(here) >= interp.KeywordFit && (!rooms.Sees(c.Me, who) || mayActOn(c, who) != nil):
		who = here // the wolf in the room, and not a player called Wolf
	}
	return who, mayActOn(c, who)
}

// staffTargetInArea is staffTarget for commands that do no harm if they pick the wrong target. Failing
// anyone here, it takes an NPC in sight, and then one anywhere in the area.
func staffTargetInArea(c *interp.Call, args []string) (*entity.Creature, error) {
	who, err := staffTarget(c, args)
	if who != nil || errors.Is(err, entity.ErrPending) {
		return who, err
	}
	s := c.Selector(args)
	npcs := slices.DeleteFunc(c.InSight(), func(other *entity.Creature) bool { return other.NPC == nil })
	for _, room := range c.Me.Room.Area.Rooms {
		npcs = append(npcs, room.NPCs...)
	}
	// "2.wolf" counts only those here, and one that is out of reach is not given away.
	if far := s.Creature(npcs); far != nil && len(s.Words) > 0 && s.Nth == 0 && !s.All && s.Count == 0 && mayActOn(c, far) == nil {
		return far, nil
	}
	return nil, err
}

// targetCharacter finds a character by their whole name only, so that a typing mistake cannot punish the wrong player.
func targetCharacter(c *interp.Call, name string) (*entity.Creature, error) {
	const namesToSuggestFrom = 50
	who, err := c.World.FindCharacter(name)
	if err != nil {
		return nil, err
	}
	if interp.ParseSelector(name).IsMe() {
		who = c.Me
	}
	if who != nil {
		return who, mayActOn(c, who)
	}
	near, err := entity.Ask(c.World, record.NamesNear{Name: name, Limit: namesToSuggestFrom})
	if err != nil {
		return nil, err
	}
	names := append(lists.Map(c.World.Online, func(other *entity.Creature) string { return other.Name }), near...)
	return nil, entity.Refuse("There is no character called %q%s", text.Shorten(name, 30), cmp.Or(text.DidYouMean(name, names), "."))
}

// onTarget makes a verb whose arguments all name its target.
func onTarget(run func(*interp.Call, *entity.Creature) error) func(*interp.Call) error {
	return func(c *interp.Call) error {
		who, err := staffTarget(c, c.Args)
		if err != nil {
			return err
		}
		return run(c, who)
	}
}

// onCharacter makes a verb that starts with a character's name. It hands on the rest, as typed.
func onCharacter(run func(c *interp.Call, who *entity.Creature, rest string) error) func(*interp.Call) error {
	return func(c *interp.Call) error {
		name, rest := interp.CutWord(c.Rest)
		if name == "" {
			return c.Usage()
		}
		who, err := targetCharacter(c, strings.ToLower(name))
		if err != nil {
			return err
		}
		return run(c, who, rest)
	}
}

// onAnother is onCharacter for commands that must not be used on oneself. Since an admin can
// only be shut out by another admin, there is always one left.
func onAnother(run func(c *interp.Call, who *entity.Creature, rest string) error) func(*interp.Call) error {
	return onCharacter(func(c *interp.Call, who *entity.Creature, rest string) error {
		if who == c.Me {
			return entity.Refuse("You can't %s yourself.", c.Verb.Name)
		}
		return run(c, who, rest)
	})
}

// withPresent runs do with who in the world. An absent character is brought in for that moment only.
func withPresent(who *entity.Creature, do func() error) error {
	if who.Room != nil {
		return do()
	}
	who.Arrive()
	rooms.Narrate(who, "{actor} [flicker] into the world.")
	err := do()
	// Whatever it set off must still find them here.
	who.World.RunEvents()
	if who.Room != nil {
		rooms.Narrate(who, who.World.Rules.Lines.Fades)
		who.Depart()
	}
	return err
}
