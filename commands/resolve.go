package commands

import (
	"maps"
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// resolve finds the verb that a word means to me, or nil. Whole words come before
// beginnings, and of each kind the game's own verbs come before those that the rules define.
func (in *Interpreter) resolve(me *entity.Creature, word string) *verb {
	if v := in.exactly(me, word); v != nil || word == "" {
		return v
	}
	begun := func(name string) bool { return strings.HasPrefix(name, word) }
	usable := func(v *verb) bool { return knows(me, v) && !v.is(wholeWord) }
	for _, v := range in.ranked {
		if begun(v.name) && usable(v) {
			return v
		}
	}
	for _, id := range me.Class().Abilities {
		if begun(string(id)) {
			return abilityVerb(me, string(id))
		}
	}
	for _, v := range in.ranked {
		if slices.ContainsFunc(v.synonyms, begun) && usable(v) {
			return v
		}
	}
	if v := talkVerb(me, begun); v != nil {
		return v
	}
	for _, v := range in.unranked {
		if slices.ContainsFunc(v.words(), begun) && usable(v) {
			return v
		}
	}
	return nil
}

// exactly is resolve for a word that is not abbreviated.
func (in *Interpreter) exactly(me *entity.Creature, word string) *verb {
	if v := in.byName[word]; v != nil && knows(me, v) {
		return v
	}
	if v := abilityVerb(me, word); v != nil {
		return v
	}
	if strings.Contains(word, "-") {
		if way, ok := def.ParseDirection(word); ok {
			return in.byName[way.String()]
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

func talkVerb(me *entity.Creature, matches func(name string) bool) *verb {
	if v := channelVerb(me, matches); v != nil {
		return v
	}
	return socialVerb(me, matches)
}

// known lists the words that me could type.
func (in *Interpreter) known(me *entity.Creature) []string {
	var names, synonyms []string
	for _, v := range slices.Concat(in.ranked, in.unranked) {
		if knows(me, v) {
			names, synonyms = append(names, v.name), append(synonyms, v.synonyms...)
		}
	}
	for _, id := range me.Class().Abilities {
		names = append(names, string(id))
	}
	return slices.Concat(names, synonyms, channelNames(me), slices.Sorted(maps.Keys(me.World.Rules.Socials)))
}

// unknownHint is what to tell someone who typed a word that is no command.
func (in *Interpreter) unknownHint(me *entity.Creature, word string) string {
	help := me.World.Rules.Help
	for _, name := range sortedKeys(help) {
		if name == word || slices.Contains(help[name].Synonyms, word) {
			return "See " + text.Command.Paint("help "+name) + "."
		}
	}
	if nearest, ok := text.Nearest(word, in.known(me)); ok {
		return "Did you mean " + text.Command.Paint(nearest) + "?"
	}
	return text.Backticks("Type `help` for the basics, or `commands` for them all.")
}

func sortedKeys[ID ~string, V any](m map[ID]V) []ID { return slices.Sorted(maps.Keys(m)) }
