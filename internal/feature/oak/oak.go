// Package oak is a goal that the whole game shares: players bring things, it comes on by stages,
// and the last stage draws a raid. What it is, an oak or a beacon, is all in an area file.
package oak

import (
	"strings"
	"time"

	"cragwood/ext"
)

// standing is all that a restart keeps of the goal. A raid that was under way is not in it, and so comes again.
type standing struct {
	// Season counts from 0, and Given is its gifts so far.
	Season int `json:"season"`
	Given  int `json:"given"`
	// Raids counts those that have been fought to the end.
	Raids int `json:"raids"`
	// NextRaid is the earliest that one may be announced.
	NextRaid time.Time `json:"next_raid,omitzero"`
}

const saved = ext.Saved[standing]("oak.standing")

// cause is a game's goal, for one step.
type cause struct {
	goal
	game ext.Game
	// area has the goal in its file, and its rooms are the walls.
	area  ext.AreaID
	rules settings
}

// causeOf takes the goal of the first area that has one.
func causeOf(game ext.Game) (c cause, found bool) {
	for area, g := range goals.All(game) {
		return cause{goal: g, game: game, area: area, rules: rules.Of(game)}, true
	}
	return cause{}, false
}

// withCause makes a function that does nothing in a game with no goal.
func withCause[T any](do func(cause, T)) func(ext.Game, T) {
	return func(game ext.Game, value T) {
		if c, found := causeOf(game); found {
			do(c, value)
		}
	}
}

func (c cause) standing() *standing { return saved.Of(c.game) }

func (c cause) announce(style ext.Style, news string) {
	c.game.Announce(style.Paint(prose(news)))
}

func prose(s string) string { return ext.Backticks(strings.TrimSpace(s)) }

// Extension is the feature.
func Extension() ext.Extension {
	type bare = struct{}
	resume := withCause(func(c cause, _ bare) { c.muster() })
	return ext.Extension{
		Name:    "oak",
		Needs:   rules,
		Keys:    []ext.Key{rules, goals},
		Verbs:   []ext.Verb{goalVerb(), raidVerb()},
		Check:   check,
		Actions: []ext.Action{ext.NewAction("goal_gift", giveByTrigger)},
		Facts: []ext.Fact{
			ext.NewFact("goal_stage", func(p ext.Player, _ bare) int {
				if c, found := causeOf(p.Game()); found {
					return c.stageAt(c.standing().Given)
				}
				return 0
			}),
			ext.NewFact("goal_raid", func(p ext.Player, _ bare) bool { return raidAtHand(p.Game()) }),
		},
		Hooks: []ext.Hook{
			waiting.Handle(resume), warned.Handle(withCause(cause.countDown)), fighting.Handle(pulse),
			ext.On(func(e ext.Started) { resume(e.Game, bare{}) }),
			ext.On(func(e ext.Reloaded) { resume(e.Game, bare{}) }),
			ext.On(func(e ext.LoggedIn) { withCause(cause.greet)(e.Player.Game(), e.Player) }),
			thanking.Handle(func(me ext.Player, _ bare) { withCause(cause.thank)(me.Game(), me) }),
			ext.On(creditKill), ext.On(countFall),
		},
	}
}

// greet pays a player for a raid that ended without them, and tells them of one that is at hand.
func (c cause) greet(me ext.Player) {
	c.settle(me)
	if raidAtHand(c.game) && c.fit(me) {
		me.Tell("%s %s", c.warning(), c.raidNews())
	}
	if _, running := waiting.Running(c.game); !running {
		c.muster()
	}
}
