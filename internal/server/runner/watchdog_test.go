package runner

import (
	"errors"
	"strings"
	"testing"
	"time"

	"cragwood/internal/model/gameio"
)

func stickAt[Input gameio.Input](r *rig) {
	r.with(func() {
		r.stuck = func(input gameio.Input) bool {
			_, ok := input.(Input)
			return ok
		}
	})
}

func TestAStuckCommandIsLoggedAndTheGameRecovers(t *testing.T) {
	withRig(t, func(r *rig) {
		r.types(bob, "earn")
		stickAt[gameio.Command](r)
		r.types(ann, "earn")
		r.types(bob, "look")
		r.wait(maxStepSeconds * time.Second)
		r.told(bob, "coin 1 after earn")

		r.wait(2 * time.Second)
		r.told(ann, "last save")
		r.told(bob, "last save", "coin 1 after look")
		log := r.log.String()
		equal(r, "the log names the verb", strings.Contains(log, "earn: the step did not end"), true)
		equal(r, "the log has the stack", strings.Contains(log, "(*rig).stick"), true)

		r.wait(time.Minute)
		r.told(ann)
		equal(r, "coin saved after the stuck step has ended", r.coin, 1)
	})
}

func TestTicksGoOnAfterAStuckTick(t *testing.T) {
	withRig(t, func(r *rig) {
		stickAt[gameio.Tick](r)
		r.wait(2 * time.Minute)
		equal(r, "rebuilds", r.rebuilds, 1)
		equal(r, "health", r.Health(), nil)
	})
}

func TestAStuckRejoinCostsOnlyItsOwnLink(t *testing.T) {
	withRig(t, func(r *rig) {
		stickAt[gameio.Rejoin](r)
		r.types(bob, "crash")
		r.wait(2 * time.Minute)
		r.told(ann, "last save", "(closed)")
		r.told(bob, "last save")
		equal(r, "players", r.Players(), 1)
	})
}

func TestAStuckStepFailsAFreeze(t *testing.T) {
	withRig(t, func(r *rig) {
		stickAt[gameio.Stop](r)
		err := r.Freeze(func(Frozen) error { return nil })
		equal(r, "the freeze failed", errors.Is(err, errStepStuck), true)
		r.wait(time.Minute)
		equal(r, "health", r.Health(), nil)
	})
}
