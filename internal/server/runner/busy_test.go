package runner

import (
	"slices"
	"testing"
	"time"
)

// earnTwiceAfter has so many commands wait for one commit, and two more share the next. It counts the inputs that were left until that was due.
func (r *rig) earnTwiceAfter(commands int) (left int) {
	r.slowDisk(time.Millisecond)
	r.types(ann, "earn")
	r.types(bob, slices.Repeat([]string{"look"}, commands)...)
	r.wait(time.Millisecond)
	r.told(ann, "coin 1")

	r.types(ann, "earn")
	r.wait(busyCommitDelay / 2)
	r.types(ann, "earn")
	r.told(ann)
	left = len(r.inbox)
	r.wait(busyCommitDelay/2 + time.Millisecond)
	r.told(ann, "coin 2", "coin 3")
	return left
}

func TestOnlyABusyGameSpacesItsCommits(t *testing.T) {
	withRig(t, func(r *rig) {
		equal(r, "inputs left until the commit is due", r.earnTwiceAfter(busyCommands), 1)

		r.types(ann, "earn")
		r.wait(time.Millisecond)
		r.told(ann, "coin 4")
		equal(r, "commits", len(r.commits), 3)
	})
}

func TestUnderAHeavyLoadInputsArePlayedAsTheyCome(t *testing.T) {
	withRig(t, func(r *rig) {
		equal(r, "inputs left until the commit is due", r.earnTwiceAfter(heavyCommands), 0)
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
