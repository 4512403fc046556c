package interp

import (
	"cmp"
	"strings"

	"cragwood/combat"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/link"
)

// NamedExit finds the exit of a room that has these words for its name, unless it is concealed.
func NamedExit(room *entity.Room, words []string) *entity.Exit {
	if len(room.Named) == 0 {
		return nil
	}
	name := def.Way(strings.ToLower(strings.Join(words, " ")))
	for _, exit := range room.Named {
		if exit.Def.Name == name && !exit.Concealed {
			return exit
		}
	}
	return nil
}

// exitTyped finds the exit that a command names. V is what it would otherwise mean, or nil.
// A whole name comes before any verb that can be taken over, and a beginning after them all, if there is light to read it by.
func exitTyped(me *entity.Creature, room *entity.Room, v *Verb, command link.Command) *entity.Exit {
	if room == nil || len(room.Named) == 0 || v != nil && v.isReserved() {
		return nil
	}
	words := append([]string{command.Verb}, command.Args...)
	if way, means := map[string]string{"enter": "in", "leave": "out"}[command.Verb]; means && len(words) == 1 {
		return cmp.Or(NamedExit(room, words), NamedExit(room, []string{way}), NamedExit(room, []string{way + "side"}))
	}
	if exit := NamedExit(room, words); exit != nil || v != nil || command.Verb == "" || !me.SeesIn(room) {
		return exit
	}
	for _, exit := range room.Named {
		if !exit.Concealed && strings.HasPrefix(exit.Name(), strings.ToLower(strings.Join(words, " "))) {
			return exit
		}
	}
	return nil
}

func exitVerb(exit *entity.Exit) *Verb {
	return &Verb{Name: exit.Name(), Pace: AfterRecovery, Run: func(c *Call) error {
		if c.Me.Room != exit.From {
			return nil // a trigger on the same words has moved them
		}
		return combat.Walk(c.Me, exit.Way)
	}}
}

// isReserved reports whether no area can take v over: players need it in order to leave, or the staff to work.
func (v *Verb) isReserved() bool {
	return v.Is(NoAbbreviation|Secret) || v.Role > def.Player || v.Name == "recall"
}
