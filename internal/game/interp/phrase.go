package interp

import (
	"slices"
	"strings"

	"cragwood/internal/game/entity"
)

// This file tells a command's own words from those of the names in it. A name can hold any word,
// so "to" or "north" is taken for grammar only once the things around have been asked.

// Reading is one way to divide arguments: "notice to quit", "to", "bob". Undivided, they are all first.
type Reading struct {
	First  []string
	Joint  string
	Second []string
	// Score is how well the parts fit. divide fills it in.
	Score int
}

func (r Reading) Divided() bool { return r.Joint != Gap || len(r.Second) > 0 }

// YieldsTo reports whether a reading of another shape, with some score, is the better one.
func (r Reading) YieldsTo(score int) bool { return r.Score < resolved || score > r.Score }

// Gap is the joint of two parts that have no word between them: "give cap bob".
const Gap = ""

// resolved is the least score of a reading whose parts both name something.
const resolved = 2 * int(AsShown)

func Score(first, second Fit) int {
	if first == NoFit || second == NoFit {
		return int(first + second)
	}
	return resolved + int(first+second)
}

// Divide tries each way of dividing args at one of joints, and not dividing them, and returns the one whose parts
// fit best. If none has two parts that fit, it returns the one that will make the most useful refusal.
func Divide(args []string, fits func(Reading) (first, second Fit), joints ...string) Reading {
	// Each reading is tried on everything around, so these keep a long line from holding up the game.
	const longest, mostJoints, mostGaps = 240, 8, 12
	var jointed, gapped []Reading
	for i, arg := range args {
		if len(jointed) < mostJoints && arg != Gap && slices.Contains(joints, arg) {
			jointed = append(jointed, Reading{First: args[:i], Joint: arg, Second: args[i+1:]})
		}
		if i > 0 && len(args) <= mostGaps && slices.Contains(joints, Gap) {
			gapped = append(gapped, Reading{First: args[:i], Second: args[i:]})
		}
	}
	slices.Reverse(gapped)
	best := Reading{First: args}
	try := func(readings []Reading, halfWillDo bool) {
		for _, r := range readings {
			r.Score = Score(fits(r))
			if r.Score > best.Score && (r.Score >= resolved || halfWillDo) {
				best = r
			}
		}
	}
	if len(jointed) > 0 {
		best = jointed[0]
	}
	if len(strings.Join(args, " ")) > longest {
		return best
	}
	try([]Reading{{First: args}}, false)
	try(jointed, true)
	if best.Joint == Gap || best.Score < resolved {
		try(gapped, len(jointed) == 0)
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
		return AsShown
	}
	return BestFit(s, creatures, Selector.FitCreature)
}

// Intact joins args into one, as quotes would, if they are the whole name of one of items or of someone in sight.
func (c *Call) Intact(args []string, items []*entity.Item) []string {
	if len(args) < 2 {
		return args
	}
	phrase := strings.Join(args, " ")
	s := Literal(phrase)
	if BestFit(s, items, Selector.FitItem) >= OwnName || BestFit(s, c.InSight(), Selector.FitCreature) >= OwnName {
		return []string{phrase}
	}
	return args
}

// DropFiller is skip for a filler word that comes before a name, and could instead be the start of it.
func (c *Call) DropFiller(args []string, items []*entity.Item, fillers ...string) []string {
	args = c.Intact(args, items)
	if rest := Skip(args, fillers...); len(rest) < len(args) {
		return c.Intact(rest, items)
	}
	return args
}

// Skip drops the first of args if it is one of some filler words.
func Skip(args []string, fillers ...string) []string {
	if len(args) > 0 && slices.Contains(fillers, args[0]) {
		return args[1:]
	}
	return args
}

// Particle takes a word from either end of args: "up" from "pick up cap" or "pick cap up".
func Particle(args []string, word string) (rest []string, found bool) {
	switch last := len(args) - 1; {
	case last > 0 && args[0] == word:
		return args[1:], true
	case last > 0 && args[last] == word:
		return args[:last], true
	default:
		return args, false
	}
}

func FirstWord(line string) (word, rest string) {
	word, rest, _ = strings.Cut(line, " ")
	return word, strings.TrimSpace(rest)
}
