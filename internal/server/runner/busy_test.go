package runner

import (
	"slices"
	"testing"
	"time"
)

func TestOnlyABusyGameSpacesItsCommits(t *testing.T) {
	withRig(t, func(r *rig) {
		r.slowDisk(time.Millisecond)
		r.types(ann, "earn")
		r.types(bob, slices.Repeat([]string{"look"}, busyCommands)...)
		r.wait(time.Millisecond)
		r.told(ann, "coin 1")

		r.types(ann, "earn")
		r.wait(busyCommitDelay / 2)
		r.types(ann, "earn")
		r.told(ann)
		equal(r, "inputs left until the commit is due", len(r.inbox), 1)
		r.wait(busyCommitDelay/2 + time.Millisecond)
		r.told(ann, "coin 2", "coin 3")

		r.types(ann, "earn")
		r.wait(time.Millisecond)
		r.told(ann, "coin 4")
		equal(r, "commits", len(r.commits), 3)
	})
}

func TestUnderAHeavyLoadInputsArePlayedAsTheyCome(t *testing.T) {
	withRig(t, func(r *rig) {
		r.slowDisk(time.Millisecond)
		r.types(ann, "earn")
		r.types(bob, slices.Repeat([]string{"look"}, heavyCommands)...)
		r.wait(time.Millisecond)
		r.told(ann, "coin 1")

		r.types(ann, "earn")
		r.wait(busyCommitDelay / 2)
		r.types(ann, "earn")
		r.told(ann)
		equal(r, "inputs left waiting", len(r.inbox), 0)
		r.wait(busyCommitDelay/2 + time.Millisecond)
		r.told(ann, "coin 2", "coin 3")
	})
}

func TestAPanicInABurstComesAfterTheRepliesBeforeIt(t *testing.T) {
	withRig(t, func(r *rig) {
		r.types(ann, "crash")
		r.with(func() { clear(r.heard) })
		// The toy needs the lock, so all of these are waiting by the end of its first step.
		r.with(func() {
			r.Submit(command(bob, "look"))
			r.Submit(command(ann, "look"))
			r.Submit(command(ann, "crash"))
		})
		r.told(ann, "after look", "(closed)")
	})
}
