package interp

import (
	"strings"

	"cragwood/internal/game/entity"
	"cragwood/internal/game/trigger"
	"cragwood/internal/model/def"
	"cragwood/internal/model/link"
)

// isOff reports whether the rules turn v off for me. A verb that ends a state stays for whoever is still in it.
func isOff(me *entity.Creature, v *Verb) bool {
	if !me.World.Rules.Off(v.Name) {
		return false
	}
	needed := (v.Name == "let" || v.Name == "retreat") && me.Room != nil && me.Room.Def.Cling || v.Name == "stand" && me.Resting
	return !needed
}

// TurnedOff is entity.Hooks.TurnedOff. A command lives on if an ability, an alias or a trigger has taken its word.
func (in *Interpreter) TurnedOff(me *entity.Creature, command string) bool {
	rules := me.World.Rules
	word, rest := CutWord(strings.ToLower(command))
	if word == "help" && rules.Off(rest) && rules.Help[rest] == nil {
		word, rest = rest, ""
	}
	v := in.ByName[word]
	switch {
	case word == "draw" && rest == "bow":
		return rules.SlotName(def.BowSlot) == ""
	case v == nil && !rules.Off(word), v != nil && !isOff(me, v):
		return false
	case in.ResolveExact(me, word) != nil, me.Player.Profile().Aliases[word] != "":
		return false
	default:
		return me.Room == nil || in.forTriggers(me, nil, link.Command{Verb: word, Rest: rest}).FitIn(me.Room, me) == trigger.NoFit
	}
}

// Names maps each word of some verbs to its verb's name.
func Names(verbs []Verb) map[string]string {
	names := map[string]string{}
	for _, v := range verbs {
		for _, word := range v.Words() {
			names[word] = v.Name
		}
	}
	return names
}
