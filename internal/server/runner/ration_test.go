package runner

import (
	"slices"
	"strings"
	"testing"
	"time"

	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
)

// toil is how long the toy's verb of that name takes, and what its verb "bill" says that it costs.
const toil = 10 * time.Millisecond

func withRations(t *testing.T, test func(r *rig)) {
	t.Helper()
	withRigOf(t, Config{Ration: true}, test)
}

// repeats submits one line of many commands.
func (r *rig) repeats(id link.ID, verb string, times int) {
	r.Submit(gameio.Command{Link: id, Line: link.Parse(strings.Repeat(verb+";", times))})
}

// replies counts what a link has heard.
func (r *rig) replies(id link.ID) (n int) {
	r.with(func() { n = len(r.heard[id]) })
	return n
}

func TestALongLineGivesWayAndKeepsItsOrder(t *testing.T) {
	withRations(t, func(r *rig) {
		r.repeats(ann, "toil", 100)
		r.types(ann, "score")
		for i := range 50 {
			r.types(bob, "look")
			r.wait(freeWork + toil + time.Millisecond)
			equal(r, "replies to a bystander", r.replies(bob), i+1)
		}
		r.wait(5 * time.Second)
		r.told(ann, append(slices.Repeat([]string{"after toil"}, 100), "after score")...)
	})
}

func TestGreedyLinksShareAQuarterOfTheTime(t *testing.T) {
	for _, verb := range []string{"toil", "bill"} {
		t.Run(verb, func(t *testing.T) {
			withRations(t, func(r *rig) {
				r.repeats(ann, verb, 500)
				r.repeats(bob, verb, 500)
				r.wait(8 * time.Second)
				// Each has half of the lane's 200, 8 for their own share, and what is free.
				for _, id := range []link.ID{ann, bob} {
					if n := r.replies(id); n < 100 || n > 113 {
						t.Errorf("link %d ran %d commands, want about 110", id, n)
					}
				}
			})
		})
	}
}

func TestWithNoRationALineRunsStraightThrough(t *testing.T) {
	withRig(t, func(r *rig) {
		r.repeats(ann, "bill", 500)
		r.told(ann, slices.Repeat([]string{"after bill"}, 500)...)
	})
}

func TestALinkInTheSlowLaneKeepsItsOrderThroughAReadAndARebuild(t *testing.T) {
	withRations(t, func(r *rig) {
		r.repeats(ann, "bill", 6)
		r.types(ann, "read", "look")
		r.types(bob, "crash")
		r.wait(5 * time.Second)
		r.with(func() {
			r.heard[ann] = slices.DeleteFunc(r.heard[ann], func(line string) bool { return strings.Contains(line, "set back") })
		})
		r.told(ann, append(slices.Repeat([]string{"after bill"}, 6), "read 0", "after look")...)
	})
}

func TestACopyoverWaitsOnlyBrieflyForTheSlowLane(t *testing.T) {
	withRations(t, func(r *rig) {
		r.repeats(ann, "toil", 500)
		r.repeats(bob, "toil", 10)
		r.wait(100 * time.Millisecond)
		began := time.Now()
		equal(r, "error", r.FreezeDrained(func(Frozen) error { return nil }), nil)
		equal(r, "held for under a second", time.Since(began) < time.Second, true)
		equal(r, "commands of the short line", r.replies(bob), 10)
		r.told(ann, append(slices.Repeat([]string{"after toil"}, r.replies(ann)-1), "rest of that line was not done")...)
	})
}

func TestOneLinkCannotFillTheHeldInputs(t *testing.T) {
	withRations(t, func(r *rig) {
		r.types(ann, "read")
		r.types(ann, slices.Repeat([]string{"look"}, maxHeldOfLink+1)...)
		r.told(ann, "Too many of your lines")
		r.wait(time.Second)
		equal(r, "replies to the lines that were kept", r.replies(ann), 1+maxHeldOfLink)
	})
}
