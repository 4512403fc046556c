package ext_test

import (
	"testing"

	"cragwood/ext"
)

func TestProgressedFollowsTheRecord(t *testing.T) {
	t.Parallel()
	watch := ext.Extension{Name: "watch", Hooks: []ext.Hook{ext.On(func(e ext.Progressed) { e.Player.Tell("Record %+v.", e.Player.Record()) })}}
	playWith(t, `
player ann ranger
ann> look
ann! Record
ann>> setstat me feint 1
ann: Record {Kills:0 Metres:0 Quests:0 Techniques:1}.`, watch)
}
