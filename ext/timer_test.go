package ext_test

import (
	"testing"
	"time"

	"cragwood/ext"
)

func kettle() ext.Extension {
	const boils = ext.Timer[ext.Player, string]("kettle.boils")
	e := oneVerb("kettle", func(c *ext.Call) error {
		switch c.Text {
		case "":
			tea, running := boils.Running(c.Player)
			c.Player.Tell("On: %t %s.", running, tea)
		case "off":
			boils.Stop(c.Player)
		default:
			boils.Set(c.Player, 5*time.Second, c.Text)
		}
		return nil
	})
	e.Hooks = []ext.Hook{boils.Handle(func(p ext.Player, tea string) { p.Tell("The %s is ready.", tea) })}
	return e
}

func TestATimerIsReplacedStoppedAndCarriedOver(t *testing.T) {
	t.Parallel()
	playWith(t, `
		player ann ranger
		ann> kettle mint
		wait 3s
		ann> kettle nettle
		copyover
		wait 4.9s
		ann! is ready
		ann> kettle
		ann: On: true nettle.
		wait 0.1s
		ann: The nettle is ready.
		ann> kettle mint;kettle off
		wait 6s
		ann! is ready
		ann> kettle mint;quit
		connect ann
		wait 6s
		ann! is ready
		ann> kettle
		ann: On: false .`, kettle())
}

func TestTheGamesTimerRunsOnceWhateverRestarts(t *testing.T) {
	t.Parallel()
	const strikes = ext.Timer[ext.Game, int]("clock.strikes")
	clock := ext.Extension{Name: "clock", Hooks: []ext.Hook{
		ext.On(func(e ext.Started) {
			if _, running := strikes.Running(e.Game); !running {
				strikes.Set(e.Game, 10*time.Second, 1)
			}
		}),
		strikes.Handle(func(g ext.Game, n int) {
			for _, p := range g.Players() {
				p.Tell("Strike %d.", n)
			}
			strikes.Set(g, 10*time.Second, n+1)
		}),
	}}
	playWith(t, `
		player ann ranger
		wait 15s
		ann: Strike 1.
		copyover
		wait 5s
		ann: Strike 2.
		ann! Strike 1.
		crash
		wait 10s
		ann: Strike 1.`, clock)
}

func TestATimerWithNoHookIsLoud(t *testing.T) {
	t.Parallel()
	failsWith(t, `the timer "slip.lost" is due, and no extension has a hook`, func(c *ext.Call) error {
		ext.Timer[ext.Player, int]("slip.lost").Set(c.Player, 0, 0)
		return nil
	})
}
