package interp

import (
	"slices"
	"strings"

	"cragwood/internal/game/entity"
)

// This file tells a command's own words from those of the names in it. A name can hold any word,
// so "to" or "north" is taken for grammar only once the things around have been asked.

// Split is one way to divide arguments: "notice to quit", "to", "bob". Undivided, they are all first.
type Split struct {
	First     []string
	Separator string
	Second    []string
	// Score is how well the parts fit. BestSplit fills it in.
	Score int
}

// HasTwoParts reports whether there is a second part, or a separator for one.
func (r Split) HasTwoParts() bool { return r.Separator != NoSeparator || len(r.Second) > 0 }

// LosesTo reports whether another way to read the arguments, with that score, is better than r.
func (r Split) LosesTo(score int) bool { return r.Score < bothFitScore || score > r.Score }

// NoSeparator is the separator of two parts that have no word between them: "give cap bob".
const NoSeparator = ""

// bothFitScore is the least score of a split whose parts both name something.
const bothFitScore = 2 * int(ExactFit)

// SplitScore ranks a split by how well its two parts fit. One whose parts both fit beats any other.
func SplitScore(first, second Fit) int {
	if first == NoFit || second == NoFit {
		return int(first + second)
	}
	return bothFitScore + int(first+second)
}

// BestSplit tries each way of dividing args at one of separators, and not dividing them, and returns the one whose parts
// fit best. If none has two parts that fit, it returns the one that will make the most useful refusal.
func BestSplit(args []string, fits func(Split) (first, second Fit), separators ...string) Split {
	// Each split is tried on everything around, so these keep a long line from holding up the game.
	const longest, maxSeparators, maxAdjacent = 240, 8, 12
	var separated, adjacent []Split
	for i, arg := range args {
		if len(separated) < maxSeparators && arg != NoSeparator && slices.Contains(separators, arg) {
			separated = append(separated, Split{First: args[:i], Separator: arg, Second: args[i+1:]})
		}
		if i > 0 && len(args) <= maxAdjacent && slices.Contains(separators, NoSeparator) {
			adjacent = append(adjacent, Split{First: args[:i], Second: args[i:]})
		}
	}
	slices.Reverse(adjacent)
	best := Split{First: args}
	try := func(readings []Split, halfWillDo bool) {
		for _, r := range readings {
			r.Score = SplitScore(fits(r))
			if r.Score > best.Score && (r.Score >= bothFitScore || halfWillDo) {
				best = r
			}
		}
	}
	if len(separated) > 0 {
		best = separated[0]
	}
	if len(strings.Join(args, " ")) > longest {
		return best
	}
	try([]Split{{First: args}}, false)
	try(separated, true)
	if best.Separator == NoSeparator || best.Score < bothFitScore {
		try(adjacent, len(separated) == 0)
	}
	return best
}

// ItemFit is how well args name the one of items that they select.
func (c *Call) ItemFit(args []string, items []*entity.Item) Fit {
	return BestFit(c.SelectorKeepingIt(args), items, Selector.FitItem)
}

// CreatureFit is how well args name the one of creatures that they select.
func (c *Call) CreatureFit(args []string, creatures []*entity.Creature) Fit {
	s := c.SelectorKeepingIt(args)
	if s.IsMe() {
		return ExactFit
	}
	return BestFit(s, creatures, Selector.FitCreature)
}

// JoinIfName joins args into one, as quotes would, if they are the whole name of one of items or of someone in sight.
func (c *Call) JoinIfName(args []string, items []*entity.Item) []string {
	if len(args) < 2 {
		return args
	}
	phrase := strings.Join(args, " ")
	s := Literal(phrase)
	if BestFit(s, items, Selector.FitItem) >= NameFit || BestFit(s, c.InSight(), Selector.FitCreature) >= NameFit {
		return []string{phrase}
	}
	return args
}

// DropFiller is SkipWord, unless the filler is the start of a name: the "a" of "a ram's horn".
func (c *Call) DropFiller(args []string, items []*entity.Item, fillers ...string) []string {
	args = c.JoinIfName(args, items)
	if rest := SkipWord(args, fillers...); len(rest) < len(args) {
		return c.JoinIfName(rest, items)
	}
	return args
}

// SkipWord drops the first of args if it is one of some filler words.
func SkipWord(args []string, fillers ...string) []string {
	if len(args) > 0 && slices.Contains(fillers, args[0]) {
		return args[1:]
	}
	return args
}

// CutParticle takes a word from either end of args: "up" from "pick up cap" or "pick cap up".
func CutParticle(args []string, word string) (rest []string, found bool) {
	switch last := len(args) - 1; {
	case last > 0 && args[0] == word:
		return args[1:], true
	case last > 0 && args[last] == word:
		return args[:last], true
	default:
		return args, false
	}
}

// CutWord splits a line at its first space.
func CutWord(line string) (word, rest string) {
	word, rest, _ = strings.Cut(line, " ")
	return word, strings.TrimSpace(rest)
}
