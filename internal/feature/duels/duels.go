// Package duels is fights between two players by consent, on which nothing hangs but pride.
package duels

import (
	"time"

	"cragwood/ext"
)

// Rules is the section "duels" of the rule files.
type Rules struct {
	Answer   time.Duration `yaml:"answer" default:"30s" min:"1" max:"600" doc:"How long a challenge stands."`
	Salute   time.Duration `yaml:"salute" default:"3s" min:"0" max:"60" doc:"How long both must wait before the first blow."`
	Limit    time.Duration `yaml:"limit" default:"3m" min:"1" max:"3600" doc:"How long a duel lasts before it is drawn."`
	Seasoned int           `yaml:"seasoned" default:"35" min:"0" max:"100" doc:"The weapon skill that a loser needs for the win to count."`
	Gap      int           `yaml:"gap" default:"20" min:"0" max:"100" doc:"How far that skill may be below the winner's."`
	Rematch  time.Duration `yaml:"rematch" default:"168h" min:"0" doc:"How long it is before a win over the same player counts again."`
}

const (
	rules = ext.RuleKey[Rules]("duels")
	// challenge carries whom its owner has challenged.
	challenge = ext.Timer[ext.Player, ext.PlayerID]("duels.challenge")
	bell      = ext.Timer[ext.Player, struct{}]("duels.bell")
)

// Extension is the feature.
func Extension() ext.Extension {
	return ext.Extension{
		Name:  "duels",
		Needs: rules,
		Keys:  []ext.Key{rules},
		Verbs: []ext.Verb{{
			Name:   "duel",
			Syntax: []string{"duel <player>", "duel"},
			Help: "Challenge a player who is here to a friendly fight, or take up their challenge. Alone, it shows your wins. " +
				"Then fight as you would anything else. It ends when one of you is beaten, types `yield` or leaves the room, " +
				"or when time is up. An attack from outside calls it off.\n\n" +
				"Nobody dies, and nobody else is harmed. You both end with the health that you began with, though " +
				"what you use up is gone. It teaches no skill. A win counts if the loser is a fair match whom you have not beaten lately.",
			Topic:  "Fighting",
			Yields: true,
			Run:    runDuel,
		}, {
			Name:   "yield",
			Help:   "Give up a `duel`.",
			Topic:  "Fighting",
			Yields: true,
			Run:    runYield,
		}},
		Hooks: []ext.Hook{challenge.Handle(lapse), bell.Handle(draw), ext.On(settle), ext.On(showWins)},
		Facts: []ext.Fact{ext.NewFact("duel_wins", func(p ext.Player, _ struct{}) int { return records.Of(p).Wins })},
	}
}

func runDuel(c *ext.Call) error {
	me := c.Player
	rival, fighting := me.Rival()
	switch {
	case fighting:
		return ext.Refuse("You are in a duel with %s. To give up, type %s.", rival.Name(), ext.Command.Paint("yield"))
	case len(c.Args) == 0:
		me.Tell("You have won %s. Try %s.", ext.Count(records.Of(me).Wins, "duel"), ext.Command.Paint("duel <player>"))
		return nil
	}
	other, err := c.PlayerHere(c.Args...)
	switch {
	case err != nil:
		return err
	case other == me:
		return ext.Refuse("It would be a draw.")
	case challenged(other, me):
		return begin(me, other)
	case challenged(me, other):
		return ext.Refuse("%s has yet to answer.", other.Name())
	case other.Ignores(me.ID()):
		return ext.Refuse("%s is not listening to you.", other.Name())
	}
	if err := me.MayStartBout(); err != nil {
		return err
	}
	challenge.Set(me, rules.Of(me.Game()).Answer, other.ID())
	me.NarrateAt(other, "{actor} [challenge] {target} to a duel.")
	if other.Notices(me) {
		other.Tell("To accept, type %s. Nobody dies of it.", ext.Command.Paint("duel "+me.Name()))
	}
	return nil
}

func challenged(by, other ext.Player) bool {
	whom, standing := challenge.Running(by)
	return standing && whom == other.ID()
}

func lapse(p ext.Player, _ ext.PlayerID) { p.Tell("Your challenge goes unanswered.") }

func begin(me, challenger ext.Player) error {
	if err := me.StartBout(challenger); err != nil {
		return err
	}
	r := rules.Of(me.Game())
	me.NarrateAt(challenger, "{actor} [take] up {target's} challenge. A salute, and the duel is on!")
	for _, p := range []ext.Player{me, challenger} {
		rival, _ := p.Rival()
		challenge.Stop(p)
		bell.Set(p, r.Salute+r.Limit, struct{}{})
		p.Recover(r.Salute)
		p.Tell("Fight as usual: %s. To give up, type %s.", ext.Command.Paint("kill "+rival.Name()), ext.Command.Paint("yield"))
	}
	return nil
}

func runYield(c *ext.Call) error {
	me := c.Player
	rival, fighting := me.Rival()
	if !fighting {
		return ext.Refuse("You are in no duel. To get out of any other fight, %s.", ext.Command.Paint("flee"))
	}
	me.StopBout()
	me.NarrateAt(rival, "{actor} [yield] the duel to {target}.")
	win(rival, me)
	return nil
}

func draw(p ext.Player, _ struct{}) {
	if rival, fighting := p.Rival(); fighting {
		p.StopBout()
		p.NarrateAt(rival, "Time is up, and the duel between {target} and {actor} is drawn.")
	}
}

func settle(e ext.BoutEnded) {
	switch e.How {
	case ext.Beaten:
		e.Player.NarrateAt(e.Rival, "{actor} [go] down on one knee, beaten. {target} <win> the duel!")
		win(e.Rival, e.Player)
	case ext.Withdrew:
		e.Player.Tell("By leaving, you give up the duel.")
		e.Rival.Narrate("{actor} [are] left holding the ground, and [win] the duel.")
		win(e.Rival, e.Player)
	case ext.Interrupted:
		for _, p := range []ext.Player{e.Player, e.Rival} {
			p.Tell("%s", ext.Warning.Paint("The duel is off: this is real."))
		}
	}
}
