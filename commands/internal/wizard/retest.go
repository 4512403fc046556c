package wizard

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/quest"
	"cragwood/internal/game/trigger"
	"cragwood/internal/model/def"
	"cragwood/internal/model/link"
	"cragwood/internal/model/record"
)

func retestVerbs() []interp.Verb {
	verbs := []interp.Verb{{
		Name:   "debug",
		Syntax: []string{"debug", "debug area [id]", "debug off"},
		Help: "Watch your triggers run: where each is written, what its condition found, and each action that is done or passed over. " +
			"Alone, it follows you from room to room.",
		Run: runDebug,
	}, {
		Name:   "setflag",
		Syntax: []string{"setflag <who>|<item>|here|world <flag> <value>"},
		Help: "Set a flag that triggers read, to a number or to text in quotes; 0 clears it. stat lists them. " +
			"Below admin, the only character that you can change is your own, and the flag's area then pays you nothing real, for good.",
		Run: runSetflag,
	}, {
		Name:   "setquest",
		Syntax: []string{"setquest <who> <quest> <step>|done|none"},
		Help: "Put a character at a step of a quest, with none of its actions run. A reward that has been paid is not paid again. " +
			"Below admin, the only character that you can change is your own, and the quest's area then pays you nothing real, for good.",
		Run: runSetquest,
	}, {
		Name:   "retest",
		Syntax: []string{"retest [area]"},
		Help:   "Forget your flags, quests and waiting triggers in an area, to play it afresh. From then on it pays you no ${currency}, and what it gives you is a prop.",
		Run:    runRetest,
	}}
	for i := range verbs {
		verbs[i].Role, verbs[i].Flags = def.Builder, interp.NoAbbreviation
	}
	return verbs
}

// ownArea finds the area that args name, or that the caller is in.
func ownArea(c *interp.Call, args []string) (def.AreaID, error) {
	area := c.Me.Room.Def.Area.ID
	if len(args) > 0 {
		area = def.AreaID(args[0])
	}
	switch {
	case len(args) > 1:
		return "", c.Usage()
	case !worksIn(c, area):
		return "", notYours(area)
	case c.World.Defs.Areas[area] == nil:
		return "", entity.Refuse("There is no area %q.", text.Shorten(string(area), 40))
	default:
		return area, nil
	}
}

func runDebug(c *interp.Call) error {
	switch strings.Join(c.Args, " ") {
	case "off":
		if !trigger.StopTracing(c.Me) {
			return entity.Refusal("You are not watching any triggers.")
		}
		c.Me.Tell("You stop watching triggers.")
	case "", "on", "here":
		trigger.Trace(c.Me, "")
		c.Me.Tellf("You watch your triggers wherever you are, until you type %s.", text.Command.Paint("debug off"))
	default:
		area, err := ownArea(c, interp.SkipWord(c.Args, "area"))
		if err != nil {
			return err
		}
		trigger.Trace(c.Me, area)
		c.Me.Tellf("You watch your triggers in all of %s, until you type %s.", area, text.Command.Paint("debug off"))
	}
	return nil
}

// markRetest has an area pay the caller nothing real from now on.
func markRetest(c *interp.Call, area def.AreaID) {
	if !c.Me.Retests(area) {
		profile := c.Me.Player.EditProfile()
		profile.Retests = append(profile.Retests, area)
		c.Me.Tellf("From now on %s pays you no %s, and what it gives you is a prop.", area, c.World.Rules.Currency.Many)
	}
}

// mayChangeProgress lets an admin mend anyone's flags and quests, and anyone else try out their own. It must be the last check before the change.
func mayChangeProgress(c *interp.Call, who *entity.Creature, area def.AreaID) error {
	switch {
	case makesRealItems(c):
	case who != c.Me:
		return entity.Refusal("Only an admin can change another character's flags and quests.")
	default:
		markRetest(c, area)
	}
	return nil
}

func runSetflag(c *interp.Call) error {
	n := len(c.Args)
	if n < 3 {
		return c.Usage()
	}
	id := def.Current(c.World.Defs.Renames, def.FlagID(wholeID(c, c.Args[n-2])))
	area, name := def.Split(id)
	typed := link.SplitArgs(c.Rest)
	value := formula.TextValue(typed[len(typed)-1]).Whole()
	if !worksIn(c, area) {
		return notYours(area)
	}
	if c.World.Defs.Areas[area] == nil || !def.CanStartArea(def.AreaID(strings.NewReplacer("_", "-", ".", "-").Replace(name))) {
		return entity.Refuse("%q cannot be a flag: write its name, or area:name.", text.Shorten(c.Args[n-2], 40))
	}
	owner, err := flagOwnerOf(c, c.Args[:n-2])
	switch {
	case err != nil:
	case owner.character != nil:
		err = mayChangeProgress(c, owner.character, area)
	case !makesRealItems(c) && !isDraft(c, area) && trigger.DecidesReward(c.World.Defs, id):
		err = entity.Refuse("What players are paid or given depends on %s, so only an admin can set it while the area is open. A walk-through starts with every flag clear.", id)
	}
	if err != nil {
		return err
	}
	owner.flags.Set(id, value)
	c.Me.Tellf("On %s, %s is now %s.", owner.name, id, value.Literal())
	return nil
}

// isDraft reports whether an area is closed to players.
func isDraft(c *interp.Call, area def.AreaID) bool { return def.CharterOf(c.World.Rules, area).Draft() }

// flagOwner is something that has flags.
type flagOwner struct {
	name      string
	flags     trigger.Flags
	character *entity.Creature
}

func flagOwnerOf(c *interp.Call, args []string) (flagOwner, error) {
	switch strings.Join(args, " ") {
	case "world":
		return flagOwner{name: "the world", flags: trigger.WorldFlags(c.World)}, nil
	case "here", "room":
		return flagOwner{name: string(c.Me.Room.ID), flags: trigger.RoomFlags(c.Me.Room)}, mayWorkIn(c, c.Me.Room)
	}
	switch who, it, err := creatureOrItem(c, args); {
	case err != nil:
		return flagOwner{}, err
	case it != nil:
		return flagOwner{name: it.The(), flags: trigger.ItemFlags(it)}, nil
	case who.NPC != nil:
		return flagOwner{name: who.The(), flags: trigger.CreatureFlags(who)}, nil
	default:
		return flagOwner{who.Name, trigger.CreatureFlags(who), who}, nil
	}
}

func runSetquest(c *interp.Call) error {
	if len(c.Args) != 3 {
		return c.Usage()
	}
	who, err := targetCharacter(c, c.Args[0])
	if who != c.Me && err != nil {
		return err
	}
	q := lookUp(c, c.World.Defs.Quests, c.Args[1])
	if q == nil || !owns(c, q.ID) {
		return unknownID("quest of yours", c.Args[1], slices.DeleteFunc(idsOf(c.World.Defs.Quests), func(id string) bool { return !owns(c, id) }))
	}
	var progress record.QuestProgress
	switch step, _ := strconv.Atoi(c.Args[2]); {
	case c.Args[2] == "done":
		progress = record.QuestProgress{Step: len(q.Steps), Done: true, DoneAt: c.World.Now}
	case 1 <= step && step <= len(q.Steps):
		progress.Step = step
	case c.Args[2] != "none":
		return entity.Refuse("Give a step from 1 to %d, done or none.", len(q.Steps))
	}
	area, _ := def.Split(q.ID)
	if err := mayChangeProgress(c, who, area); err != nil {
		return err
	}
	quest.Override(who, q.ID, progress)
	if progress.Step == 0 {
		c.Me.Tellf("%s has now not started %s.", who.Name, q.ID)
	} else {
		c.Me.Tellf("For %s, %s is now %s.", who.Name, q.ID, describeProgress(progress))
	}
	return nil
}

func runRetest(c *interp.Call) error {
	area, err := ownArea(c, c.Args)
	if err != nil {
		return err
	}
	markRetest(c, area)
	within := func(id string) bool { return id == string(area) || strings.HasPrefix(id, string(area)+":") }
	p := c.Me.Player.EditProfile()
	flags, quests, waits := len(p.Flags), len(p.Quests), len(p.Waits)
	maps.DeleteFunc(p.Flags, func(id def.FlagID, _ formula.Value) bool { return within(string(id)) })
	maps.DeleteFunc(p.Quests, func(id def.QuestID, _ record.QuestProgress) bool { return within(string(id)) })
	p.Waits = slices.DeleteFunc(p.Waits, func(w record.Wait) bool { return within(w.Stage.Source.Owner) })
	c.Me.Tellf("You forget %s, %s and %s of %s.",
		text.Count(flags-len(p.Flags), "flag"), text.Count(quests-len(p.Quests), "quest"), text.Count(waits-len(p.Waits), "wait"), area)
	if isDraft(c, area) {
		c.Me.Tellf("As it is a draft, %s with no player ended too.", text.Count(trigger.CancelWaits(c.World, area), "wait"))
	}
	return nil
}
