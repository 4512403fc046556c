package interp

import (
	"cmp"
	"slices"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/trigger"
	"cragwood/internal/model/def"
	"cragwood/internal/model/link"
)

// verbFor is Resolve for a whole command, which an exit or a trigger on verb may claim.
func (in *Interpreter) verbFor(me *entity.Creature, command link.Command) *Verb {
	v := in.Resolve(me, command.Verb)
	if exit := exitTyped(me, me.Room, v, command); exit != nil {
		v = exitVerb(exit)
	}
	if !trigger.WantsVerbs(me) {
		return v
	}
	typed := in.forTriggers(me, v, command)
	fit := typed.FitIn(me.Room, me)
	if !in.claims(fit, v, command) {
		return v
	}
	claimed := &Verb{Name: command.Verb, Pace: AfterQueue, Run: func(c *Call) error {
		// If the game's verb has had to wait for the database, the triggers have run already.
		ran, proceed := false, true
		if !c.World.Answered() {
			ran, proceed = typed.Run(c.Me)
		}
		switch {
		case proceed && v != nil && c.Me.Room != nil:
			return in.NewCall(c.Me, v, command).Attempt()
		case ran:
			return nil
		case command.Rest == "" && fit == trigger.FirstWord:
			return entity.Refuse("%s what?", command.Verb)
		default:
			return entity.Refusal("Nothing happens.")
		}
	}}
	if v != nil && !v.isReadOnly(lower(command.Args)) {
		claimed.Pace = max(AfterQueue, v.Pace)
	}
	return claimed
}

// forTriggers is a command with what triggers need in order to tell what it means. V is the game's verb for it, or nil.
func (in *Interpreter) forTriggers(me *entity.Creature, v *Verb, command link.Command) trigger.Command {
	typed := trigger.Command{Verb: command.Verb, Rest: command.Rest}
	if v != nil {
		typed.Private = v.Is(Speech) && v.Is(FreeText) // a social has no words of its own
		typed.SameVerb = func(word string) bool {
			meant := in.ResolveExact(me, word)
			return meant != nil && meant.Name == v.Name
		}
		typed.SameThings = func(words string) bool { return !v.Is(FreeText) && in.NewCall(me, v, command).namesSame(words) }
	}
	return typed
}

// namesSame reports whether the call's arguments name the things that a builder's words do: "ch with key" for "chest".
func (c *Call) namesSame(words string) bool {
	wanted, typed := objects(strings.Fields(words)), objects(c.Args)
	if len(wanted) == 0 || len(wanted) > len(typed) {
		return false
	}
	for i := range wanted {
		if !c.namesSameThing(wanted[i], typed[i]) {
			return false
		}
	}
	return true
}

// objects splits words at their prepositions.
func objects(words []string) (all [][]string) {
	start := 0
	for i := 0; i <= len(words); i++ {
		if i < len(words) && !slices.Contains([]string{"at", "in", "into", "inside", "on", "onto", "to", "from", "with"}, words[i]) {
			continue
		}
		if i > start {
			all = append(all, words[start:i])
		}
		start = i + 1
	}
	return all
}

func (c *Call) namesSameThing(wanted, typed []string) bool {
	if slices.Equal(withoutArticles(wanted), withoutArticles(typed)) {
		return true
	}
	meant := c.bestNamed(ParseSelector(strings.Join(wanted, " ")), KeywordFit)
	return slices.ContainsFunc(c.bestNamed(c.Selector(typed), NoFit+1), func(thing string) bool { return slices.Contains(meant, thing) })
}

// bestNamed lists the things around me that a selector fits best, and at least so well. Each is given as its kind, way or words.
func (c *Call) bestNamed(s Selector, least Fit) (things []string) {
	consider := func(thing string, fit Fit) {
		if fit > least {
			least, things = fit, nil
		}
		if fit == least {
			things = append(things, thing)
		}
	}
	near := c.WithinReach()
	for _, it := range append(near, OpenContents(near)...) {
		consider("item "+string(it.Def.ID), s.FitItem(it))
	}
	for _, npc := range lists.Filter(c.CreaturesHere(), IsNPC) {
		consider("npc "+string(npc.NPC.ID), s.FitCreature(npc))
	}
	way, isWay := ParseWay(s.Words)
	for exit := range c.Me.Room.Ways() {
		if isWay && way == exit.Way || exit == NamedExit(c.Me.Room, s.Words) {
			consider(exit.Name(), ExactFit)
		} else if !exit.Concealed {
			consider(exit.Name(), s.FitDoor(exit))
		}
	}
	for words := range c.Me.Room.Def.Details {
		consider("detail "+words, s.Fit("", words, nil))
	}
	return things
}

// Force is entity.Hooks.Force. The verb runs at once, and neither aliases nor triggers on verb play a part.
func (in *Interpreter) Force(me *entity.Creature, line string) {
	commands := link.Parse(line).Commands
	if len(commands) == 0 {
		return
	}
	v := in.ResolveExact(me, commands[0].Verb)
	if exit := NamedExit(me.Room, strings.Fields(line)); exit != nil {
		v = exitVerb(exit)
	} else if v == nil || !me.World.Rules.MayForce(v.Name) {
		return
	}
	if err := in.NewCall(me, v, commands[0]).Attempt(); err != nil {
		me.Tell(err.Error())
	}
}

// claims reports whether a trigger that fits so well takes a command from v, which may be nil. To claim one that the
// game knows, it must match every word; and it can never claim what players need in order to leave, nor the staff to work.
func (in *Interpreter) claims(fit trigger.Fit, v *Verb, command link.Command) bool {
	switch {
	case v == nil || fit == trigger.NoFit || v.Is(Yields) && fit > trigger.FirstWord:
		return fit != trigger.NoFit
	case v.isReserved():
		return false
	default:
		return fit >= trigger.Opening || fit == trigger.Beginning && in.ByName[command.Verb] != v
	}
}

// claimedAhead reports whether an exit or a trigger would claim a command in the room that me's queued steps lead to.
func (in *Interpreter) claimedAhead(me *entity.Creature, v *Verb, command link.Command) bool {
	room := me.Room
	for _, queued := range me.Player.Queue {
		step := in.Resolve(me, queued.Verb)
		named := exitTyped(me, room, step, queued)
		if step != nil && step.Name == "go" {
			named = cmp.Or(named, NamedExit(room, lower(queued.Args)))
		}
		if named != nil {
			room = named.To
		}
		if named != nil || step == nil {
			continue
		}
		way, ok := def.ParseDirection(step.Name)
		if step.Name == "go" || step.Name == "climb" {
			way, ok = ParseWay(lower(queued.Args))
		}
		if ok && room.Exits[way] != nil {
			room = room.Exits[way].To
		}
	}
	return room != me.Room && (exitTyped(me, room, v, command) != nil || in.claims(in.forTriggers(me, v, command).FitIn(room, me), v, command))
}
