package oak

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"cragwood/ext"
)

// alarm is a raid that has been announced.
type alarm struct {
	Left time.Duration `json:"left"`
	// Ordered is set if the staff asked for it. It then comes even if nobody is on.
	Ordered bool `json:"ordered,omitempty"`
}

// A raid goes through these in order, and at most one is running.
const (
	waiting  = ext.Timer[ext.Game, struct{}]("oak.waiting")
	warned   = ext.Timer[ext.Game, alarm]("oak.warned")
	fighting = ext.Timer[ext.Game, battle]("oak.fighting")
)

func raidAtHand(game ext.Game) bool {
	_, coming := warned.Running(game)
	_, come := fighting.Running(game)
	return coming || come
}

func (c cause) fit(p ext.Player) bool { return p.Prowess() >= c.rules.LeastSkill }

func (c cause) onWalls(p ext.Player) bool { return p.Room().Area() == c.area }

// ready lists those who add to a raid.
func (c cause) ready() []ext.Player {
	return slices.DeleteFunc(c.game.Players(), func(p ext.Player) bool { return p.Idle() || !c.fit(p) })
}

// muster announces a raid that is due, or sets a timer to look again. With none due, or nobody on, it sets none.
func (c cause) muster() {
	s := c.standing()
	if s.Given < c.full() || raidAtHand(c.game) {
		return
	}
	early := s.NextRaid.Sub(c.game.Now())
	if early > 0 {
		waiting.Set(c.game, early, struct{}{})
		return
	}
	switch ready := len(c.ready()); {
	case ready >= c.rules.Quorum, ready > 0 && -early >= c.rules.Patience:
		c.warn(c.rules.Warning, false)
	case len(c.game.Players()) > 0:
		waiting.Set(c.game, time.Minute, struct{}{})
	}
}

func (c cause) warn(ahead time.Duration, ordered bool) {
	waiting.Stop(c.game)
	c.game.Announce(c.warning() + " " + comesIn(ahead))
	warned.Set(c.game, beat, alarm{Left: ahead, Ordered: ordered})
}

func (c cause) warning() string { return ext.Warning.Paint(prose(c.Raid.Warning)) }

func (c cause) countDown(a alarm) {
	a.Left -= beat
	switch {
	case a.Left <= 0:
		c.arrive(a)
		return
	case a.Left == 3*time.Minute, a.Left == 30*time.Second:
		c.game.Announce(c.warning() + " " + comesIn(a.Left))
	}
	warned.Set(c.game, beat, a)
}

// arrive puts the raid off if everyone has gone, since nothing should be lost by being away. To wait on the walls is not to have gone.
func (c cause) arrive(a alarm) {
	watching := func(p ext.Player) bool { return c.fit(p) && (!p.Idle() || p.Connected() && c.onWalls(p)) }
	if a.Ordered || slices.ContainsFunc(c.game.Players(), watching) {
		c.advance(battle{Defence: 100})
		return
	}
	c.announce(ext.Good, c.Raid.Withdrawn)
	c.standing().NextRaid = c.game.Now()
	c.muster()
}

func comesIn(left time.Duration) string { return "The raid comes in " + roughly(left) + "." }

func roughly(span time.Duration) string {
	switch {
	case span >= 2*time.Hour:
		return ext.Count(int(math.Round(span.Hours())), "hour")
	case span >= time.Minute:
		return ext.Count(int(math.Round(span.Minutes())), "minute")
	default:
		return ext.Count(max(1, int(math.Round(span.Seconds()))), "second")
	}
}

// raidNews is how the raid stands, or empty if none is due.
func (c cause) raidNews() string {
	if b, on := fighting.Running(c.game); on {
		return fmt.Sprintf("This is wave %d of %d, with %s left. %s", b.Wave, len(c.Raid.Waves), ext.Count(len(b.Raiders), "raider"), c.defenceNews(b))
	}
	if a, on := warned.Running(c.game); on {
		return comesIn(a.Left)
	}
	s := c.standing()
	switch early := s.NextRaid.Sub(c.game.Now()); {
	case s.Given < c.full():
		return ""
	case early > 0:
		return "A raid is due, but not for " + roughly(early) + "."
	case -early < c.rules.Patience:
		return fmt.Sprintf("A raid is due. It will be announced when %s of skill %d are about, or in %s if there is one.",
			ext.Count(c.rules.Quorum, "player"), c.rules.LeastSkill, roughly(c.rules.Patience+early))
	default:
		return fmt.Sprintf("A raid is due. It will be announced when a player of skill %d is about.", c.rules.LeastSkill)
	}
}

func raidVerb() ext.Verb {
	return ext.Verb{
		Name:   "raid",
		Syntax: []string{"raid", "raid start", "raid now", "raid off"},
		Help: "Start a raid, with the usual warning or at once, or call one off. One that the goal has not drawn pays as usual, and does not end the season. " +
			"One that it has drawn and is called off comes again after the usual rest.",
		Topic:     "Wizard",
		Role:      ext.Moderator,
		WholeWord: true,
		Yields:    true,
		Run:       runRaid,
	}
}

func runRaid(call *ext.Call) error {
	c, found := causeOf(call.Player.Game())
	if !found {
		return ext.Refuse("No area has a goal, so there is no raid.")
	}
	b, begun := fighting.Running(c.game)
	switch order := strings.Join(call.Args, " "); {
	case order == "":
		call.Player.Tell("%s", cmp.Or(c.raidNews(), "No raid is due."))
	case order == "off" && !raidAtHand(c.game):
		return ext.Refuse("No raid has been announced.")
	case order == "off":
		warned.Stop(c.game)
		c.announce(ext.Good, c.Raid.Withdrawn)
		c.end(b, false)
	case order != "start" && order != "now":
		return call.Usage()
	case begun, order == "start" && raidAtHand(c.game):
		return ext.Refuse("There is a raid already. %s", c.raidNews())
	case order == "start":
		c.warn(c.rules.Warning, true)
	default:
		c.warn(beat, true)
	}
	return nil
}
