package commands

import (
	"slices"
	"strconv"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/record"
)

// selector is a phrase that picks things out: "wolf", "2.wolf", "second wolf",
// "wolf 2", "all", "all.acorn", "2 acorns", "#41".
type selector struct {
	// phrase is all that was typed, and name is that without its count or place.
	phrase, name string
	// words are the name's, to quote back; terms are what is compared.
	words, terms []string
	serial       record.Serial
	// nth is 0 unless one was asked for by its place; count is 0 unless several were.
	nth, count int
	all        bool
}

// selector reads a phrase, and remembers it as what "it" means.
func (c *call) selector(args []string) selector {
	phrase := strings.Join(args, " ")
	switch phrase {
	case "it", "him", "her", "them":
		phrase = c.me.Player.It
	case "", "all", "me", "self", "myself":
	default:
		c.me.Player.It = phrase
	}
	return parseSelector(phrase)
}

// selectorKeepingIt is selector for a phrase that leaves "it" as it was: the bag in "get it from bag".
func (c *call) selectorKeepingIt(args []string) selector {
	defer func(it string) { c.me.Player.It = it }(c.me.Player.It)
	return c.selector(args)
}

// literal takes all of a phrase for a name.
func literal(phrase string) selector {
	phrase = withoutNotes(phrase)
	s := selector{phrase: phrase, name: phrase, words: withoutArticles(strings.Fields(phrase))}
	digits, marked := strings.CutPrefix(phrase, "#")
	if serial, ok := positive(digits); ok && marked {
		s.serial = record.Serial(serial)
	} else {
		s.terms = terms(phrase)
	}
	return s
}

func parseSelector(phrase string) selector {
	whole := literal(phrase)
	words := whole.words
	if len(words) == 0 {
		return whole
	}
	rest := func(words ...string) selector {
		s := literal(strings.Join(words, " "))
		s.phrase = whole.phrase
		return s
	}
	s, last := whole, len(words)-1
	before, after, _ := strings.Cut(words[0], ".")
	place, placed := positive(before)
	count, counted := positive(words[0])
	trailing, trails := positive(words[last])
	switch {
	case after != "" && (placed || before == "all"):
		_, name, _ := strings.Cut(whole.phrase, ".")
		s = rest(name)
		s.all, s.nth = !placed, place
	case words[0] == "all" || words[0] == "everything":
		s = rest(words[1:]...)
		s.all = true
	case last > 0 && counted:
		s = rest(words[1:]...)
		s.count = count
	case last > 0 && ordinal(words[0]) > 0:
		s = rest(words[1:]...)
		s.nth = ordinal(words[0])
	case last > 0 && trails && words[last][0] != '+':
		s = rest(words[:last]...)
		s.nth = trailing
	}
	return s
}

func positive(word string) (int, bool) {
	n, err := strconv.Atoi(word)
	return n, err == nil && n > 0
}

func ordinal(word string) int {
	if i := slices.Index([]string{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"}, word); i >= 0 {
		return i + 1
	}
	if n, ok := positive(strings.TrimRight(word, "stndrh")); ok {
		return n
	}
	return 0
}

// String is the phrase, to quote back at the player.
func (s selector) String() string {
	phrase := text.Shorten(strings.Join(s.words, " "), 40)
	if s.nth > 1 {
		phrase = strconv.Itoa(s.nth) + "." + phrase
	}
	return `"` + phrase + `"`
}

// lastWord is the phrase's noun, for a hint.
func (s selector) lastWord() string {
	if len(s.words) == 0 {
		return "<name>"
	}
	return s.words[len(s.words)-1]
}

func (s selector) isMe() bool { return s.phrase == "me" || s.phrase == "self" || s.phrase == "myself" }

// everything reports whether the phrase is a bare "all".
func (s selector) everything() bool { return s.all && len(s.words) == 0 }

// fitter says how well a phrase names one kind of thing.
type fitter[T any] func(selector, T) fit

// pick returns what s selects from candidates, in their order.
func pick[T any](s selector, candidates []T, fitOf fitter[T]) []T {
	found, _ := choose(s, candidates, fitOf)
	return found
}

// bestFit is how well s names what it selects from candidates.
func bestFit[T any](s selector, candidates []T, fitOf fitter[T]) fit {
	_, best := choose(s, candidates, fitOf)
	return best
}

func choose[T any](s selector, candidates []T, fitOf fitter[T]) ([]T, fit) {
	return matching(settle(s, candidates, fitOf), candidates, fitOf)
}

// settle decides whether a number or an "all" in s counts things, or is part of a name: "the second key", "cell 9".
func settle[T any](s selector, candidates []T, fitOf fitter[T]) selector {
	if s.name == s.phrase || !strings.ContainsAny(s.phrase, " .") {
		return s
	}
	whole, dotted := literal(s.phrase), strings.HasSuffix(s.phrase, "."+s.name)
	_, counted := matching(s, candidates, fitOf)
	_, named := matching(whole, candidates, fitOf)
	if named == asShown || !dotted && (named == ownName || named == wholeWords && counted == noFit) {
		return whole
	}
	return s
}

func matching[T any](s selector, candidates []T, fitOf fitter[T]) (found []T, best fit) {
	if s.everything() && len(candidates) > 0 {
		return slices.Clone(candidates), wholeWords
	}
	fits := make([]fit, len(candidates))
	for i, candidate := range candidates {
		fits[i] = fitOf(s, candidate)
		best = max(best, fits[i])
	}
	// "bomb" is the bomb before the smoke bomb, but "2.wolf" counts the dire wolf too.
	least := max(best, beginnings)
	if s.all || s.nth > 0 {
		least = min(least, wholeWords)
	}
	for i, candidate := range candidates {
		if fits[i] >= least {
			found = append(found, candidate)
		}
	}
	switch first := max(s.nth, 1) - 1; {
	case first >= len(found):
		return nil, noFit
	case s.all:
		return found, best
	default:
		return found[first : first+min(max(s.count, 1), len(found)-first)], best
	}
}

// prefer is pick for a verb that can act on only some candidates. One that suits is meant before a namesake
// that does not, unless the phrase merely begins its name: "kill bob" is no attack on the bobcat.
func prefer[T any](s selector, candidates []T, fitOf fitter[T], suits func(T) bool) []T {
	s = settle(s, candidates, fitOf)
	found, best := matching(s, candidates, fitOf)
	suited, suitedFit := matching(s, filter(candidates, suits), fitOf)
	if suitedFit >= min(max(best, beginnings), wholeWords) {
		return suited
	}
	return found
}

// preferNow is prefer for what suits only for the moment, such as a chest that is closed. "2.chest" must stay the same chest.
func preferNow[T any](s selector, candidates []T, fitOf fitter[T], suits func(T) bool) []T {
	s = settle(s, candidates, fitOf)
	if s.nth > 0 || s.all {
		return pick(s, candidates, fitOf)
	}
	return prefer(s, candidates, fitOf, suits)
}

func filter[T any](list []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), func(v T) bool { return !keep(v) })
}

func firstOf[T any](found []*T) *T {
	if len(found) == 0 {
		return nil
	}
	return found[0]
}

// only is firstOf for a verb that takes one thing, so that "all.wolf" is not silently cut short.
func only[T any](s selector, found []*T) (*T, error) {
	if len(found) > 1 {
		return nil, entity.Refuse("That is %d of them. Name one at a time, such as %s.", len(found), text.Command.Paint("2."+s.lastWord()))
	}
	return firstOf(found), nil
}

func (s selector) items(candidates []*entity.Item) []*entity.Item {
	return pick(s, candidates, selector.fitItem)
}

// itemsFor is items, preferring those that suit.
func (s selector) itemsFor(candidates []*entity.Item, suits func(*entity.Item) bool) []*entity.Item {
	return preferNow(s, candidates, selector.fitItem, suits)
}

// item is the first item that s selects, or nil.
func (s selector) item(candidates []*entity.Item) *entity.Item { return firstOf(s.items(candidates)) }

// creature is the first creature that s selects, or nil.
func (s selector) creature(candidates []*entity.Creature) *entity.Creature {
	return firstOf(pick(s, candidates, selector.fitCreature))
}
