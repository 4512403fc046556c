package interp

import (
	"slices"
	"strconv"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/record"
)

// Selector is a phrase that picks things out: "wolf", "2.wolf", "second wolf",
// "wolf 2", "all", "all.acorn", "2 acorns", "#41".
type Selector struct {
	// Phrase is all that was typed, and name is that without its count or place.
	Phrase, name string
	// Words are the name's, to quote back; Terms are what is compared.
	Words, Terms []string
	// run and asID are the terms as one word, and with hyphens.
	run, asID string
	// distinct has each term once.
	distinct []string
	Serial   record.Serial
	// Nth is 0 unless one was asked for by its place; Count is 0 unless several were.
	Nth, Count int
	All        bool
}

// Selector reads a phrase, and remembers it as what "it" means.
func (c *Call) Selector(args []string) Selector {
	phrase := strings.Join(args, " ")
	switch phrase {
	case "it", "him", "her", "them":
		phrase = c.Me.Player.It
	case "", "all", "me", "self", "myself":
	default:
		c.Me.Player.It = phrase
	}
	return ParseSelector(phrase)
}

// SelectorKeepingIt is Selector for a phrase that leaves "it" as it was: the bag in "get it from bag".
func (c *Call) SelectorKeepingIt(args []string) Selector {
	defer func(it string) { c.Me.Player.It = it }(c.Me.Player.It)
	return c.Selector(args)
}

// Literal takes all of a phrase for a name.
func Literal(phrase string) Selector {
	phrase = withoutNotes(phrase)
	s := Selector{Phrase: phrase, name: phrase, Words: withoutArticles(strings.Fields(phrase))}
	digits, marked := strings.CutPrefix(phrase, "#")
	if serial, ok := ParsePositive(digits); ok && marked {
		s.Serial = record.Serial(serial)
	} else {
		s.Terms = Terms(phrase)
		s.run, s.asID = strings.Join(s.Terms, ""), strings.Join(s.Terms, "-")
		s.distinct = slices.Compact(slices.Sorted(slices.Values(s.Terms)))
	}
	return s
}

// ParseSelector reads a phrase, with any count or ordinal in it. Unlike Call.Selector, it knows nothing of "it".
func ParseSelector(phrase string) Selector {
	whole := Literal(phrase)
	words := whole.Words
	if len(words) == 0 {
		return whole
	}
	rest := func(words ...string) Selector {
		s := Literal(strings.Join(words, " "))
		s.Phrase = whole.Phrase
		return s
	}
	s, last := whole, len(words)-1
	before, after, _ := strings.Cut(words[0], ".")
	place, placed := ParsePositive(before)
	count, counted := ParsePositive(words[0])
	trailing, trails := ParsePositive(words[last])
	switch {
	case after != "" && (placed || before == "all"):
		_, name, _ := strings.Cut(whole.Phrase, ".")
		s = rest(name)
		s.All, s.Nth = !placed, place
	case words[0] == "all" || words[0] == "everything":
		s = rest(words[1:]...)
		s.All = true
	case last > 0 && counted:
		s = rest(words[1:]...)
		s.Count = count
	case last > 0 && ordinal(words[0]) > 0:
		s = rest(words[1:]...)
		s.Nth = ordinal(words[0])
	case last > 0 && trails && words[last][0] != '+':
		s = rest(words[:last]...)
		s.Nth = trailing
	}
	return s
}

// ParsePositive reads a whole number above 0.
func ParsePositive(word string) (int, bool) {
	if word == "" || word[0] > '9' {
		return 0, false // Atoi would allocate an error
	}
	n, err := strconv.Atoi(word)
	return n, err == nil && n > 0
}

func ordinal(word string) int {
	if i := slices.Index([]string{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"}, word); i >= 0 {
		return i + 1
	}
	if n, ok := ParsePositive(strings.TrimRight(word, "stndrh")); ok {
		return n
	}
	return 0
}

// String is the phrase, to quote back at the player.
func (s Selector) String() string {
	phrase := text.Shorten(strings.Join(s.Words, " "), 40)
	if s.Nth > 1 {
		phrase = strconv.Itoa(s.Nth) + "." + phrase
	}
	return `"` + phrase + `"`
}

// LastWord is the phrase's noun, for a hint.
func (s Selector) LastWord() string {
	if len(s.Words) == 0 {
		return "<name>"
	}
	return s.Words[len(s.Words)-1]
}

// IsMe reports whether the phrase means the player who typed it.
func (s Selector) IsMe() bool { return s.Phrase == "me" || s.Phrase == "self" || s.Phrase == "myself" }

// Everything reports whether the phrase is a bare "all".
func (s Selector) Everything() bool { return s.All && len(s.Words) == 0 }

// FitFunc says how well a phrase names one kind of thing.
type FitFunc[T any] func(Selector, T) Fit

// Pick returns what s selects from candidates, in their order.
func Pick[T any](s Selector, candidates []T, fitOf FitFunc[T]) []T {
	found, _ := PickWithFit(s, candidates, fitOf)
	return found
}

// BestFit is how well s names what it selects from candidates.
func BestFit[T any](s Selector, candidates []T, fitOf FitFunc[T]) Fit {
	_, best := PickWithFit(s, candidates, fitOf)
	return best
}

// PickWithFit is Pick and BestFit at once.
func PickWithFit[T any](s Selector, candidates []T, fitOf FitFunc[T]) ([]T, Fit) {
	return matching(Disambiguate(s, candidates, fitOf), candidates, fitOf)
}

// Disambiguate decides whether a number or an "all" in s counts things, or is part of a name: "the second key", "cell 9".
func Disambiguate[T any](s Selector, candidates []T, fitOf FitFunc[T]) Selector {
	if s.name == s.Phrase || !strings.ContainsAny(s.Phrase, " .") {
		return s
	}
	whole, dotted := Literal(s.Phrase), strings.HasSuffix(s.Phrase, "."+s.name)
	_, counted := matching(s, candidates, fitOf)
	_, named := matching(whole, candidates, fitOf)
	if named == ExactFit || !dotted && (named == NameFit || named == KeywordFit && counted == NoFit) {
		return whole
	}
	return s
}

func matching[T any](s Selector, candidates []T, fitOf FitFunc[T]) (found []T, best Fit) {
	if s.Everything() && len(candidates) > 0 {
		return slices.Clone(candidates), KeywordFit
	}
	fits := make([]Fit, len(candidates))
	for i, candidate := range candidates {
		fits[i] = fitOf(s, candidate)
		best = max(best, fits[i])
	}
	// "bomb" is the bomb before the smoke bomb, but "2.wolf" counts the dire wolf too.
	least := max(best, PrefixFit)
	if s.All || s.Nth > 0 {
		least = min(least, KeywordFit)
	}
	for i, candidate := range candidates {
		if fits[i] >= least {
			found = append(found, candidate)
		}
	}
	switch first := max(s.Nth, 1) - 1; {
	case first >= len(found):
		return nil, NoFit
	case s.All:
		return found, best
	default:
		return found[first : first+min(max(s.Count, 1), len(found)-first)], best
	}
}

// Prefer is Pick for a verb that can act on only some candidates. One that suits is meant before a namesake
// that does not, unless the phrase merely begins its name: "kill bob" is no attack on the bobcat.
func Prefer[T any](s Selector, candidates []T, fitOf FitFunc[T], suits func(T) bool) []T {
	s = Disambiguate(s, candidates, fitOf)
	found, best := matching(s, candidates, fitOf)
	suited, suitedFit := matching(s, lists.Filter(candidates, suits), fitOf)
	if suitedFit >= min(max(best, PrefixFit), KeywordFit) {
		return suited
	}
	return found
}

// PreferUnlessCounted is Prefer for what suits only for the moment, such as a chest that is closed. "2.chest" must stay the same chest.
func PreferUnlessCounted[T any](s Selector, candidates []T, fitOf FitFunc[T], suits func(T) bool) []T {
	s = Disambiguate(s, candidates, fitOf)
	if s.Nth > 0 || s.All {
		return Pick(s, candidates, fitOf)
	}
	return Prefer(s, candidates, fitOf, suits)
}

// AtMostOne is the one thing found, or nil. It refuses several, so that "all.wolf" is not silently cut short.
func AtMostOne[T any](s Selector, found []*T) (*T, error) {
	if len(found) > 1 {
		return nil, entity.Refuse("That is %d of them. Name one at a time, such as %s.", len(found), text.Command.Paint("2."+s.LastWord()))
	}
	return lists.First(found), nil
}

// Items is Pick for items.
func (s Selector) Items(candidates []*entity.Item) []*entity.Item {
	return Pick(s, candidates, Selector.FitItem)
}

// ItemsFor is Items, preferring those that suit.
func (s Selector) ItemsFor(candidates []*entity.Item, suits func(*entity.Item) bool) []*entity.Item {
	return PreferUnlessCounted(s, candidates, Selector.FitItem, suits)
}

// Item is the first item that s selects, or nil.
func (s Selector) Item(candidates []*entity.Item) *entity.Item {
	return lists.First(s.Items(candidates))
}

// Creature is the first creature that s selects, or nil.
func (s Selector) Creature(candidates []*entity.Creature) *entity.Creature {
	return lists.First(Pick(s, candidates, Selector.FitCreature))
}
