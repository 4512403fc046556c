package trigger

import (
	"maps"
	"slices"
	"strings"

	"cragwood/internal/base/formula"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// Command is a typed command, as the triggers on verb see it.
type Command struct {
	Verb, Rest string
	// SameVerb reports whether a builder's word is the game's verb that was typed, and SameThings whether a builder's
	// words name what the typed ones do. Both are nil if the game has no such verb.
	SameVerb, SameThings func(words string) bool
	// Private is set for speech, whose words no trigger may take in.
	Private bool
}

// Fit is how well a typed line matches the triggers on verb around its player.
type Fit uint8

// The fits, worst first.
const (
	NoFit     Fit = iota
	FirstWord     // "pull rope", where there is "pull lever"
	Beginning     // "pull lever hard"
	Opening       // "read old sign", where there is "read $words"
	Whole
)

// fit finds the best of a trigger's phrases, and the values that it takes from the command.
func (c Command) fit(t *def.Trigger) (best Fit, taken record.Locals) {
	for _, phrase := range t.Verb {
		if fit, values := c.fitPhrase(phrase); fit > best {
			best, taken = fit, values
		}
	}
	return best, taken
}

func (c Command) fitPhrase(phrase string) (Fit, record.Locals) {
	// Every command in a room is tried on all of its phrases, so most must be ruled out without being taken apart.
	if first, _, _ := strings.Cut(phrase, " "); first != c.Verb && isPlain(first) && isPlain(c.Verb) && (c.SameVerb == nil || !c.SameVerb(first)) {
		return NoFit, nil
	}
	typed, wanted := words(c.Verb+" "+c.Rest), pattern(phrase)
	if len(wanted) == 0 || len(typed) == 0 {
		return NoFit, nil
	}
	sameWord, sameVerb := wanted[0] == typed[0], c.SameVerb != nil && c.SameVerb(wanted[0])
	if !sameWord && !sameVerb {
		return NoFit, nil
	}
	open := wanted[len(wanted)-1] == "$words" && !c.Private
	if open {
		wanted = wanted[:len(wanted)-1]
	}
	values, begins := c.capture(wanted[1:], typed[1:])
	_, object, _ := strings.Cut(phrase, " ")
	switch {
	case begins && open:
		return Opening, values
	case begins && len(wanted) == len(typed):
		return Whole, values
	case sameVerb && !strings.Contains(object, "$") && c.SameThings(object):
		return Whole, nil
	case !sameWord:
		return NoFit, nil
	case begins:
		return Beginning, values
	default:
		return FirstWord, nil
	}
}

// capture reports whether typed begins with a pattern, and gives the words that its $names stand for.
func (c Command) capture(wanted, typed []string) (values record.Locals, begins bool) {
	if len(wanted) > len(typed) {
		return nil, false
	}
	values = record.Locals{}
	for i, word := range wanted {
		name, captures := strings.CutPrefix(word, "$")
		switch {
		case captures && !c.Private:
			values[name] = formula.TextValue(typed[i])
		case word != typed[i]:
			return nil, false
		}
	}
	return values, true
}

// pattern is words for a builder's phrase, in which a $name stays whole.
func pattern(phrase string) (wanted []string) {
	if !strings.Contains(phrase, "$") {
		return words(phrase)
	}
	for field := range strings.FieldsSeq(phrase) {
		if strings.HasPrefix(field, "$") {
			wanted = append(wanted, field)
		} else if !isArticle(field) {
			wanted = append(wanted, words(field)...)
		}
	}
	return wanted
}

// WantsVerbs reports whether any trigger around a player waits for a verb.
func WantsVerbs(who *entity.Creature) bool { return near(who, def.OnVerb) }

// FitIn is the best fit that the command has for a player, if they are in that room.
func (c Command) FitIn(room *entity.Room, who *entity.Creature) (best Fit) {
	for owner := range distinct(room.Owners(), carried(who)) {
		for i := range owner.Triggers {
			fit, _ := c.fit(&owner.Triggers[i])
			best = max(best, fit)
		}
	}
	return best
}

// Run runs the triggers that fit the command best. It reports whether any had something to do, and whether the game's own verb may follow.
func (c Command) Run(who *entity.Creature) (ran, proceed bool) {
	best := c.FitIn(who.Room, who)
	var plan Plan
	for owner := range distinct(who.Room.Owners(), carried(who)) {
		for i := range owner.Triggers {
			fit, taken := c.fit(&owner.Triggers[i])
			if fit < Beginning || fit != best {
				continue
			}
			given := record.Locals{}
			if !c.Private {
				given["words"] = formula.TextValue(c.Rest)
			}
			maps.Copy(given, taken)
			if r := choose(who, who.Room, owner, i, given, &luck{}); r != nil {
				plan = append(plan, r)
			}
		}
	}
	plan.Follow()
	return len(plan) > 0, !slices.ContainsFunc(plan, func(r *run) bool { return !r.proceeds || r.stopped })
}

// isPlain reports whether words would leave a word as it is.
func isPlain(word string) bool {
	return word != "" && !isArticle(word) && !strings.ContainsFunc(word, func(r rune) bool { return r < 'a' || r > 'z' })
}
