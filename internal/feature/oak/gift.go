package oak

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"cragwood/ext"
)

// gifts is one character's in one season.
type gifts struct {
	Season int `json:"season"`
	Given  int `json:"given"`
}

const (
	ownGifts = ext.Saved[gifts]("oak.gifts")
	// roll has the greatest givers of this season and the last. Each row's author is the giver, so it follows their renaming and erasure.
	roll = ext.Table[gifts]("oak.roll")
)

func goalVerb() ext.Verb {
	return ext.Verb{
		Name:     "goal",
		Synonyms: []string{"oak"},
		Syntax:   []string{"goal", "goal give [number]", "goal roll"},
		Help: "See what the whole game is working toward, and how far it has come. `goal give` gives all that you carry of what it wants, and `goal roll` lists who has given most. " +
			"Its last stage draws a raid, which is announced ahead. Won or lost, a new season follows, and nothing fades while you are away.",
		Topic:  "Company",
		Yields: true,
		Run:    runGoal,
	}
}

func runGoal(call *ext.Call) error {
	me, args := call.Player, call.Args
	c, found := causeOf(me.Game())
	switch {
	case !found:
		return ext.Refuse("This game has no goal that everyone shares.")
	case len(args) == 0:
		me.Page(c.report(me))
		return nil
	case len(args) == 1 && args[0] == "roll":
		me.Page(c.readRoll())
		return nil
	case args[0] != "give":
		return call.Usage()
	}
	n, understood := c.amount(me, args[1:])
	if !understood {
		return call.Usage()
	}
	return c.give(me, n, func() { c.thank(me) })
}

// amount reads "5", "5 gills of sap" or "all". With no number, it is all.
func (c cause) amount(me ext.Player, words []string) (n int, understood bool) {
	padding := strings.Fields(strings.ToLower(strings.Join([]string{"all my the to", c.game.Kind(c.Item).Name, c.Unit, c.Name}, " ")))
	words = slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		return word != "a" && word != "an" && (slices.Contains(padding, word) || slices.Contains(padding, strings.TrimSuffix(word, "s")))
	})
	if len(words) == 0 {
		return len(me.Carried(c.Item)), true
	}
	n, err := strconv.Atoi(words[0])
	return n, err == nil && n > 0 && len(words) == 1
}

// thanking answers a trigger's gifts a moment later, since "give all.sap to maud" fires it once for each.
const thanking = ext.Timer[ext.Player, struct{}]("oak.thanking")

func giveByTrigger(me ext.Player, most int) error {
	c, found := causeOf(me.Game())
	if !found {
		return ext.Refuse("Nobody is collecting that just now.")
	}
	return c.give(me, max(0, min(most, len(me.Carried(c.Item)))), func() { thanking.Set(me, time.Millisecond, struct{}{}) })
}

func (c cause) thank(me ext.Player) { me.Tell("%s", strings.TrimSpace(prose(c.Thanks)+" "+c.toGo())) }

func (c cause) give(me ext.Player, n int, answer func()) error {
	carried := me.Carried(c.Item)
	switch {
	case me.Room().ID() != c.Room:
		return ext.Refuse("%s", prose(c.Where))
	case n == 0 || len(carried) == 0:
		return ext.Refuse("For that you need %s.", c.game.Kind(c.Item).Name)
	case n > len(carried):
		return ext.Refuse("You have only %s.", ext.Count(len(carried), c.Unit))
	}
	for _, item := range carried[:n] {
		item.Destroy("given to " + c.Name)
		me.Did("oak-gift")
	}
	s := c.standing()
	before := c.stageAt(s.Given)
	s.Given += n
	c.enrol(me, n)
	me.Narrate("{actor} [give] {1} to {2}.", ext.Count(n, c.Unit), c.Name)
	answer()
	if now := c.stageAt(s.Given); now > before {
		c.announce(ext.Good, fmt.Sprintf("%s is %s. %s", ext.Capitalise(c.Name), c.Stages[now].Name, c.Stages[now].Text))
		if s.Given >= c.full() && s.NextRaid.Before(c.game.Now()) {
			s.NextRaid = c.game.Now()
		}
		c.muster()
	}
	return nil
}

func (c cause) givenBy(me ext.Player) int {
	if own := ownGifts.Of(me); own.Season == c.standing().Season {
		return own.Given
	}
	return 0
}

// enrol counts a gift. One who has dropped off the roll keeps their own count, and can come back on.
func (c cause) enrol(me ext.Player, n int) {
	own := gifts{Season: c.standing().Season, Given: c.givenBy(me) + n}
	*ownGifts.Of(me) = own
	rows := c.givers(own.Season)
	if i := slices.IndexFunc(rows, func(r ext.Row[gifts]) bool { return r.Author == me.ID() }); i >= 0 {
		*rows[i].Value() = own
		return
	}
	roll.Add(c.game, me, own)
	rows = c.givers(own.Season)
	for _, r := range rows[min(len(rows), c.rules.Roll):] {
		r.Delete()
	}
}

// givers is a season's roll: greatest first, and of equals the earliest.
func (c cause) givers(season int) []ext.Row[gifts] {
	rows := slices.DeleteFunc(roll.Rows(c.game), func(r ext.Row[gifts]) bool { return r.Value().Season != season })
	slices.SortStableFunc(rows, func(a, b ext.Row[gifts]) int { return cmp.Compare(b.Value().Given, a.Value().Given) })
	return rows
}

func (c cause) newSeason(keeps int) {
	s := c.standing()
	for _, r := range c.givers(s.Season - 1) {
		r.Delete()
	}
	s.Season, s.Given = s.Season+1, s.Given-c.full()+keeps
}

func (c cause) readRoll() string {
	var lines []string
	for age, heading := range []string{"Given this season:", "Given last season:"} {
		for i, r := range c.givers(c.standing().Season - age) {
			if i == 0 {
				lines = append(lines, ext.Heading.Paint(heading))
			}
			name := "someone who has gone"
			if r.Author != 0 {
				name = ext.Name.Paint(r.From)
			}
			lines = append(lines, fmt.Sprintf("%3d. %s, %s", i+1, name, ext.Count(r.Value().Given, c.Unit)))
		}
	}
	return cmp.Or(strings.Join(lines, "\n"), "Nobody has given anything yet.")
}

// toGo is a sentence about the next stage.
func (c cause) toGo() string {
	given := c.standing().Given
	if given >= c.full() {
		return "Whatever more is given is kept for next season."
	}
	next := c.Stages[c.stageAt(given)+1]
	return fmt.Sprintf("It has had %d of the %s that will see it %s.", given, ext.Count(next.Needs, c.Unit), next.Name)
}

func (c cause) report(me ext.Player) string {
	s := c.standing()
	now := c.stageAt(s.Given)
	lines := []string{ext.Heading.Paint(fmt.Sprintf("%s is %s, in season %d.", ext.Capitalise(c.Name), c.Stages[now].Name, s.Season+1))}
	if _, on := fighting.Running(c.game); !on {
		for _, reached := range c.Stages[min(now, 1) : now+1] {
			lines = append(lines, prose(reached.Text))
		}
		lines = append(lines, prose(c.About), fmt.Sprintf("%s You have given %d, and carry %d.", c.toGo(), c.givenBy(me), len(me.Carried(c.Item))))
	}
	if raidAtHand(c.game) {
		lines = append(lines, c.warning())
	}
	lines = append(lines, c.raidNews())
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
}
