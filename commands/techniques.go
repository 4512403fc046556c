package commands

import (
	"slices"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/technique"
	"cragwood/internal/game/trigger"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

func techniqueVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:   "techniques",
		Syntax: []string{"techniques", "techniques all", "techniques <technique>"},
		Help: "List the techniques that you have learnt, those that come next, and who teaches them. " +
			"Each is learnt once, with `learn`. Only ${world.readied} are readied at a time: see `ready`.",
		Run: runTechniques,
	}, {
		Name:   "learn",
		Syntax: []string{"learn", "learn <technique>"},
		Help:   "Learn a technique from a teacher who is here. It takes enough skill, a fee, and often a trial, which asking starts. Alone, it lists what they teach.",
		Run:    runLearn,
	}, {
		Name:   "ready",
		Syntax: []string{"ready <technique>", "ready <technique> for <technique>"},
		Help:   "Ready a technique that you have learnt, or swap it for one that is readied. You can have ${world.readied} readied, and change them where you can change equipment.",
		Run:    runReady,
	}, {
		Name:   "unready",
		Syntax: []string{"unready <technique>"},
		Help:   "Set a technique aside, to make room for another. You still know it.",
		Run:    runUnready,
	}}
}

// techniqueNamed finds a technique by its word or name, or else by the start of either.
func techniqueNamed(c *interp.Call, args []string) (def.TechniqueID, error) {
	if len(args) == 0 {
		return "", c.Usage()
	}
	typed, all := strings.Join(args, " "), c.World.Rules.Techniques
	for _, fits := range []func(word, typed string) bool{strings.EqualFold, strings.HasPrefix} {
		for _, id := range lists.SortedKeys(all) {
			words := append([]string{string(id), strings.ToLower(all[id].Name)}, all[id].Synonyms...)
			if slices.ContainsFunc(words, func(word string) bool { return fits(word, typed) }) {
				return id, nil
			}
		}
	}
	return "", entity.Refuse("There is no technique %q. %s", text.Shorten(typed, 30), text.Try("techniques"))
}

func runTechniques(c *interp.Call) error {
	if all := slices.Equal(c.Args, []string{"all"}); all || len(c.Args) == 0 {
		c.Me.Page(technique.List(c.Me, all))
		return nil
	}
	id, err := techniqueNamed(c, c.Args)
	if err != nil {
		return err
	}
	c.Me.Tell(technique.Account(c.Me, id, interp.MoveHelp(c.World.Rules, string(id), &c.World.Rules.Techniques[id].Ability)))
	return nil
}

func runLearn(c *interp.Call) error {
	teachers := lists.Filter(rooms.Visible(c.Me, c.Me.Room), func(who *entity.Creature) bool {
		return len(technique.Lessons(who)) > 0 && !who.Mind.Asleep && who.Mind.Target == 0
	})
	if len(teachers) == 0 {
		return entity.Refuse("There is no teacher here. %s", text.Try("techniques"))
	}
	if len(c.Args) == 0 {
		for _, teacher := range teachers {
			c.Me.Tell(technique.Syllabus(c.Me, teacher))
		}
		return nil
	}
	named := c.Args
	if from := slices.Index(named, "from"); from > 0 {
		named = named[:from]
	}
	id, err := techniqueNamed(c, named)
	if err != nil {
		return err
	}
	for _, teacher := range teachers {
		for _, lesson := range teacher.NPC.Teaches {
			if lesson.Technique == id {
				return technique.Learn(c.Me, teacher, lesson, func(trial *def.Quest) { trigger.StartQuest(c.Me, trial) })
			}
		}
	}
	return entity.Refuse("Nobody here teaches that. %s", text.Try("techniques "+string(id)))
}

func runReady(c *interp.Call) error {
	wanted, instead := c.Args, def.TechniqueID("")
	if at := slices.Index(c.Args, "for"); at >= 0 {
		var err error
		if instead, err = techniqueNamed(c, c.Args[at+1:]); err != nil {
			return err
		}
		wanted = c.Args[:at]
	}
	id, err := techniqueNamed(c, wanted)
	if err != nil {
		return err
	}
	return technique.Ready(c.Me, id, instead)
}

func runUnready(c *interp.Call) error {
	id, err := techniqueNamed(c, c.Args)
	if err != nil {
		return err
	}
	return technique.Unready(c.Me, id)
}
