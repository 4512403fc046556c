package runner

import (
	"testing"
	"time"

	"cragwood/internal/model/gameio"
)

func TestALinkWaitsForItsReadWhileOthersPlay(t *testing.T) {
	withRig(t, func(r *rig) {
		r.types(ann, "read", "look", "read", "score")
		r.types(bob, "look")
		r.told(ann)
		r.told(bob, "after look")
		r.wait(time.Second)
		r.told(ann, "read 0", "after look")
		r.wait(time.Second)
		r.told(ann, "read 0", "after score")
	})
}

func TestAReadSeesAllEarlierWrites(t *testing.T) {
	withRig(t, func(r *rig) {
		r.slowDisk(300 * time.Millisecond)
		r.types(bob, "earn", "earn")
		r.types(ann, "read")
		r.wait(2 * time.Second)
		r.told(ann, "read 2")
	})
}

func TestAReadIsAskedAgainAfterARebuild(t *testing.T) {
	withRig(t, func(r *rig) {
		r.types(ann, "read", "look")
		r.types(bob, "crash")
		r.wait(5 * time.Second)
		r.told(ann, "set back", "read 0", "after look")
	})
}

func TestACopyoverFinishesTheLinesThatWait(t *testing.T) {
	withRig(t, func(r *rig) {
		r.types(ann, "read", "earn")
		var snapshot string
		err := r.FreezeDrained(func(f Frozen) error {
			snapshot = string(f.Snapshot)
			return nil
		})
		equal(r, "error", err, nil)
		equal(r, "coin handed over", snapshot, "1")
		r.told(ann, "read 0", "after earn")
	})
}

func TestWhoeverWaitsForAnInputWaitsForItsRead(t *testing.T) {
	withRig(t, func(r *rig) {
		began := time.Now()
		equal(r, "error", r.Apply(r.t.Context(), gameio.ShellChange{Name: "absent"}), nil)
		equal(r, "waited for the answer", time.Since(began) >= time.Second, true)
	})
}
