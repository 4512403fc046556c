package crafts

import (
	"time"

	"cragwood/ext"
)

// job is work that is under way. Nothing changes hands until it ends, so a crash in the middle costs only the time.
type job struct {
	Room ext.RoomID
	Item ext.ItemID
}

type jobTimer = ext.Timer[ext.Player, job]

const (
	gathering = jobTimer("crafts.gathering")
	making    = jobTimer("crafts.making")
)

func begin(me ext.Player, timer jobTimer, span time.Duration, item ext.ItemID) {
	ext.Occupy(me, timer, span, job{Room: me.Room().ID(), Item: item})
}

func atLeisure(me ext.Player) error {
	if me.Fighting() {
		return ext.Refuse("You can't do that in the middle of a fight.")
	}
	return nil
}

// finishing makes the handler of a job's timer. Anything may have changed since the job began, so finish must check it all again.
func finishing(finish func(ext.Player, ext.ItemID) error) func(ext.Player, job) {
	return func(me ext.Player, j job) {
		if me.Room().ID() != j.Room || me.Fighting() {
			me.Tell("Your work is interrupted, and nothing is used up.")
		} else if err := finish(me, j.Item); err != nil {
			me.Tell("You have to leave off. %v", err)
		}
	}
}
