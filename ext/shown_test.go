package ext_test

import (
	"testing"

	"cragwood/ext"
)

func TestExtensionsAddToHowAPlayerIsShown(t *testing.T) {
	t.Parallel()
	honours := ext.Extension{Name: "honours", Hooks: []ext.Hook{
		ext.On(func(e ext.Shown) {
			if e.Player.Name() == "Ann" {
				e.Prefix("[OAK]")
				e.Title("the Bold")
				e.Line("She holds the gate.")
			}
		}),
		ext.On(func(e ext.Shown) { e.Prefix("Old") }),
	}}
	playWith(t, `
player ann ranger
player bob mage
bob> who
bob: [OAK] Old Ann the Bold (ranger)
bob: Old Bob the mage
bob! holds the gate
bob> look ann
bob: [OAK] Old Ann the Bold
bob: She holds the gate.
ann> title , keeper of bees
ann> score
ann: [OAK] Old Ann, keeper of bees
ann: She holds the gate.
ann> quit
bob> ignore ann
bob> finger ann
bob: [OAK] Old Ann the Bold
bob: She holds the gate.`, honours)
}
