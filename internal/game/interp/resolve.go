package interp

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// Resolve finds the verb that a word means to me, or nil. Whole words come before
// beginnings, and of each kind the game's own verbs come before those that the rules define.
func (in *Interpreter) Resolve(me *entity.Creature, word string) *Verb {
	if v := in.ResolveExact(me, word); v != nil || word == "" {
		return v
	}
	begun := func(name string) bool { return strings.HasPrefix(name, word) }
	usable := func(v *Verb) bool { return MayUse(me, v) && !v.Is(NoAbbreviation) }
	for _, v := range in.ranked {
		if begun(v.Name) && usable(v) {
			return v
		}
	}
	for _, id := range me.Class().Abilities {
		if begun(string(id)) {
			return abilityVerb(me, string(id))
		}
	}
	for _, v := range in.ranked {
		if slices.ContainsFunc(v.Synonyms, begun) && usable(v) {
			return v
		}
	}
	if v := talkVerb(me, begun); v != nil {
		return v
	}
	for _, v := range in.unranked {
		if slices.ContainsFunc(v.Words(), begun) && usable(v) {
			return v
		}
	}
	// What is gained or learnt comes last, so that it changes no abbreviation that the player has come to use.
	for word := range me.Moves() {
		if begun(word) {
			return abilityVerb(me, word)
		}
	}
	return nil
}

// ResolveExact is Resolve for a word that is not abbreviated.
func (in *Interpreter) ResolveExact(me *entity.Creature, word string) *Verb {
	v := in.ByName[word]
	switch {
	case v == nil || !MayUse(me, v):
		return in.definedVerb(me, word)
	case v.Is(Yields):
		return cmp.Or(in.definedVerb(me, word), v)
	default:
		return v
	}
}

// definedVerb is ResolveExact for a word that is not in the table.
func (in *Interpreter) definedVerb(me *entity.Creature, word string) *Verb {
	if v := abilityVerb(me, word); v != nil {
		return v
	}
	if strings.Contains(word, "-") {
		if way, ok := def.ParseDirection(word); ok {
			return in.ByName[way.String()]
		}
	}
	// This is on the way to every abbreviation, so it looks before it builds anything.
	rules := me.World.Rules
	named := rules.Socials[word] != nil || rules.Channels[word] != nil
	for _, channel := range rules.Channels {
		named = named || slices.Contains(channel.Synonyms, word)
	}
	if !named {
		return nil
	}
	return talkVerb(me, func(name string) bool { return name == word })
}

func talkVerb(me *entity.Creature, matches func(name string) bool) *Verb {
	if v := ChannelVerb(me, matches); v != nil {
		return v
	}
	return socialVerb(me, matches)
}

// KnownWords lists the words that me could type.
func (in *Interpreter) KnownWords(me *entity.Creature) []string {
	var names, synonyms []string
	for _, v := range slices.Concat(in.ranked, in.unranked) {
		if MayUse(me, v) {
			names, synonyms = append(names, v.Name), append(synonyms, v.Synonyms...)
		}
	}
	for word := range me.Moves() {
		names = append(names, word)
	}
	return slices.Concat(names, synonyms, ChannelNames(me), slices.Sorted(maps.Keys(me.World.Rules.Socials)))
}

// unknownHint is what to tell someone who typed a word that is no command.
func (in *Interpreter) unknownHint(me *entity.Creature, word string) string {
	for known, ability := range me.World.Rules.AllAbilities() {
		if known == word || slices.Contains(ability.Synonyms, word) {
			return WhyNotUsable(me, known)
		}
	}
	help := me.World.Rules.Help
	for _, name := range lists.SortedKeys(help) {
		if name == word || slices.Contains(help[name].Synonyms, word) {
			return "See " + text.Command.Paint("help "+name) + "."
		}
	}
	if nearest, ok := text.Nearest(word, append(in.KnownWords(me), rooms.NamedExitsSeen(me)...)); ok {
		return "Did you mean " + text.Command.Paint(nearest) + "?"
	}
	return text.Backticks("Type `help` for the basics, or `commands` for them all.")
}
