package commands

import (
	"slices"
	"strings"

	"cragwood/internal/game/entity"
)

// This file tells a command's own words from those of the names in it. A name can hold any word,
// so "to" or "north" is taken for grammar only once the things around have been asked.

// reading is one way to divide arguments: "notice to quit", "to", "bob". Undivided, they are all first.
type reading struct {
	first  []string
	joint  string
	second []string
	// score is how well the parts fit. divide fills it in.
	score int
}

func (r reading) divided() bool { return r.joint != gap || len(r.second) > 0 }

// yieldsTo reports whether a reading of another shape, with some score, is the better one.
func (r reading) yieldsTo(score int) bool { return r.score < resolved || score > r.score }

// gap is the joint of two parts that have no word between them: "give cap bob".
const gap = ""

// resolved is the least score of a reading whose parts both name something.
const resolved = 2 * int(asShown)

func score(first, second fit) int {
	if first == noFit || second == noFit {
		return int(first + second)
	}
	return resolved + int(first+second)
}

// divide tries each way of dividing args at one of joints, and not dividing them, and returns the one whose parts
// fit best. If none has two parts that fit, it returns the one that will make the most useful refusal.
func divide(args []string, fits func(reading) (first, second fit), joints ...string) reading {
	// Each reading is tried on everything around, so these keep a long line from holding up the game.
	const longest, mostJoints, mostGaps = 240, 8, 12
	var jointed, gapped []reading
	for i, arg := range args {
		if len(jointed) < mostJoints && arg != gap && slices.Contains(joints, arg) {
			jointed = append(jointed, reading{first: args[:i], joint: arg, second: args[i+1:]})
		}
		if i > 0 && len(args) <= mostGaps && slices.Contains(joints, gap) {
			gapped = append(gapped, reading{first: args[:i], second: args[i:]})
		}
	}
	slices.Reverse(gapped)
	best := reading{first: args}
	try := func(readings []reading, halfWillDo bool) {
		for _, r := range readings {
			r.score = score(fits(r))
			if r.score > best.score && (r.score >= resolved || halfWillDo) {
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
	try([]reading{{first: args}}, false)
	try(jointed, true)
	if best.joint == gap || best.score < resolved {
		try(gapped, len(jointed) == 0)
	}
	return best
}

// itemFit is how well args name the one of items that they select.
func (c *call) itemFit(args []string, items []*entity.Item) fit {
	return bestFit(c.selectorKeepingIt(args), items, selector.fitItem)
}

// creatureFit is how well args name the one of creatures that they select.
func (c *call) creatureFit(args []string, creatures []*entity.Creature) fit {
	s := c.selectorKeepingIt(args)
	if s.isMe() {
		return asShown
	}
	return bestFit(s, creatures, selector.fitCreature)
}

// intact joins args into one, as quotes would, if they are the whole name of one of items or of someone in sight.
func (c *call) intact(args []string, items []*entity.Item) []string {
	if len(args) < 2 {
		return args
	}
	phrase := strings.Join(args, " ")
	s := literal(phrase)
	if bestFit(s, items, selector.fitItem) >= ownName || bestFit(s, c.inSight(), selector.fitCreature) >= ownName {
		return []string{phrase}
	}
	return args
}

// dropFiller is skip for a filler word that comes before a name, and could instead be the start of it.
func (c *call) dropFiller(args []string, items []*entity.Item, fillers ...string) []string {
	args = c.intact(args, items)
	if rest := skip(args, fillers...); len(rest) < len(args) {
		return c.intact(rest, items)
	}
	return args
}

// skip drops the first of args if it is one of some filler words.
func skip(args []string, fillers ...string) []string {
	if len(args) > 0 && slices.Contains(fillers, args[0]) {
		return args[1:]
	}
	return args
}

// particle takes a word from either end of args: "up" from "pick up cap" or "pick cap up".
func particle(args []string, word string) (rest []string, found bool) {
	switch last := len(args) - 1; {
	case last > 0 && args[0] == word:
		return args[1:], true
	case last > 0 && args[last] == word:
		return args[:last], true
	default:
		return args, false
	}
}

func firstWord(line string) (word, rest string) {
	word, rest, _ = strings.Cut(line, " ")
	return word, strings.TrimSpace(rest)
}
