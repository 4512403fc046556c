package interp

import (
	"cragwood/internal/game/entity"
	"cragwood/internal/game/trigger"
	"cragwood/internal/model/def"
	"cragwood/internal/model/link"
)

// verbFor is Resolve for a whole command, which a trigger on verb may claim.
func (in *Interpreter) verbFor(me *entity.Creature, command link.Command) *Verb {
	v := in.Resolve(me, command.Verb)
	fit := trigger.VerbFit(me, command.Verb, command.Rest)
	if !in.claims(fit, v, command) {
		return v
	}
	return &Verb{Name: command.Verb, Pace: AfterQueue, Run: func(c *Call) error {
		switch {
		case trigger.Verb(c.Me, command.Verb, command.Rest):
			return nil
		case command.Rest == "" && fit == trigger.FirstWord:
			return entity.Refuse("%s what?", command.Verb)
		default:
			return entity.Refusal("Nothing happens.")
		}
	}}
}

// claims reports whether a trigger that fits so well takes a command from v, which may be nil. To claim one that the
// game knows, it must match every word; and it can never claim what players need in order to leave, nor the staff to work.
func (in *Interpreter) claims(fit trigger.Fit, v *Verb, command link.Command) bool {
	switch {
	case v == nil || fit == trigger.NoFit:
		return fit != trigger.NoFit
	case v.Is(NoAbbreviation|Secret) || v.Role > def.Player || v.Name == "recall":
		return false
	default:
		return fit == trigger.Whole || fit == trigger.Beginning && in.ByName[command.Verb] != v
	}
}

// claimedAhead reports whether a trigger would claim a command in the room that me's queued steps lead to.
func (in *Interpreter) claimedAhead(me *entity.Creature, v *Verb, command link.Command) bool {
	room := me.Room
	for _, queued := range me.Player.Queue {
		step := in.Resolve(me, queued.Verb)
		if step == nil {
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
	return room != me.Room && in.claims(trigger.VerbFitIn(room, me, command.Verb, command.Rest), v, command)
}
