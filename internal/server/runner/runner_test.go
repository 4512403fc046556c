package runner

import (
	"errors"
	"fmt"
	"strings"
	"syscall"
	"testing"
	"time"

	"cragwood/internal/model/gameio"
	"cragwood/internal/model/record"
	"cragwood/persistence"
)

func TestResultsWaitForEarlierUrgentWrites(t *testing.T) {
	withRig(t, func(r *rig) {
		r.slowDisk(time.Second)
		r.types(ann, "look", "earn")
		r.types(bob, "look", "backup", "earn", "earn", "look")
		r.told(ann, "coin 0 after look")
		r.told(bob)
		equal(r, "requests started", len(r.started), 0)

		r.wait(time.Second)
		r.told(ann, "coin 1 after earn")
		r.told(bob, "coin 1 after look", "coin 1 after backup")
		equal(r, "requests started", len(r.started), 1)

		r.wait(time.Second)
		r.told(bob, "coin 2", "coin 3 after earn", "coin 3 after look")
		equal(r, "writes in each commit", fmt.Sprint(r.commits), "[1 2]")
	})
}

func TestNobodyWaitsForVitals(t *testing.T) {
	withRig(t, func(r *rig) {
		r.slowDisk(time.Second)
		r.types(ann, "walk", "walk")
		r.wait(laggingCommitDelay)
		r.types(ann, "look")
		r.told(ann, "walk", "walk", "look")
		r.wait(time.Second)
		equal(r, "writes in each commit", fmt.Sprint(r.commits), "[4]")
	})
}

func TestTicksKeepTimeAndLeaveRoomForCommands(t *testing.T) {
	withRig(t, func(r *rig) {
		hog := func(d time.Duration) {
			equal(r, "freezing", r.Freeze(func(Frozen) error { time.Sleep(d); return nil }), nil)
		}
		hog(350 * time.Millisecond)
		r.types(ann, "look")
		r.told(ann, "look")
		r.wait(650 * time.Millisecond)
		equal(r, "ticks in a second with a short hold-up", r.ticked, 10)
		equal(r, "players", r.Players(), 2)

		hog(time.Hour)
		r.wait(time.Second)
		equal(r, "ticks after a long one", r.ticked, 21)
	})
}

func TestPlayPausesAndResumesWithTheDisk(t *testing.T) {
	for name, fault := range map[string]func() error{
		"full":    func() error { return syscall.ENOSPC },
		"failing": func() error { time.Sleep(time.Second); return syscall.EIO },
		"slow":    func() error { time.Sleep(time.Minute); return nil },
	} {
		t.Run(name, func(t *testing.T) {
			withRig(t, func(r *rig) {
				r.setFault(fault)
				r.types(ann, "earn")
				r.wait(3 * time.Second)
				r.told(ann, "paused")
				r.told(bob, "paused")
				equal(r, "health", r.Health(), errStalled)
				equal(r, "freezing", r.Freeze(nil), errStalled)

				ticked := r.ticked
				r.types(bob, "earn")
				r.Submit(gameio.Join{Link: 3})
				r.wait(50 * time.Second)
				r.told(3, "try again in a moment. (refused)")
				equal(r, "ticks during the pause", r.ticked-ticked, 0)

				r.setFault(nil)
				r.wait(10 * time.Second)
				r.told(ann, "coin 1", "resumes")
				r.told(bob, "resumes", "coin 2")
				equal(r, "health", r.Health(), nil)
			})
		})
	}
}

func TestUnsavedWorkIsBounded(t *testing.T) {
	withRig(t, func(r *rig) {
		r.slowDisk(time.Second)
		r.types(ann, "earn", "hoard", "hoard", "hoard", "hoard", "hoard")
		r.wait(5 * time.Second)
		equal(r, "writes in each commit", fmt.Sprint(r.commits), "[1 20000 20000 10000]")

		r.setFault(func() error { return syscall.ENOSPC })
		r.types(ann, "earn")
		for range maxBacklog + 1 {
			r.Submit(command(bob, "look"))
		}
		r.told(bob, "paused", "that was not done")
		r.setFault(nil)
		r.wait(time.Second)
		equal(r, "lines after the pause", len(r.heard[bob]), 1+maxBacklog)
	})
}

func TestAPanicLosesOnlyItsOwnStep(t *testing.T) {
	withRig(t, func(r *rig) {
		r.slowDisk(time.Second)
		r.types(bob, "earn", "earn")
		r.types(ann, "crash", "look")
		r.wait(2 * time.Second)
		r.told(ann, "last save", "coin 2 after look")
		r.told(bob, "coin 1", "coin 2", "last save")
		log := r.log.String()
		equal(r, "the log names the verb and the panic", strings.Contains(log, "crash: panic: bad command"), true)
		equal(r, "the log has the arguments", strings.Contains(log, "secret"), false)

		r.types(ann, "crash", "crash")
		r.told(ann, "(closed)")
		r.told(bob, "last save")
		equal(r, "players", r.Players(), 1)
	})
}

func TestALinkThatCannotRejoinIsLeftOut(t *testing.T) {
	withRig(t, func(r *rig) {
		r.with(func() { r.badRejoin = ann })
		r.types(bob, "crash", "look")
		r.told(ann, "last save", "(closed)")
		r.told(bob, "last save", "coin 0")
		equal(r, "players", r.Players(), 1)
	})
}

func TestALoopOfPanicsSlowsDown(t *testing.T) {
	withRig(t, func(r *rig) {
		r.with(func() { r.badTicks = true })
		r.wait(10 * time.Minute)
		// Three at once, five after 1 to 16 s, and then two a minute.
		equal(r, "rebuilds", r.rebuilds, 3+5+18)
		equal(r, "healthy", r.Health() == nil, false)
		equal(r, "freezing for a copyover", r.Freeze(func(Frozen) error { return nil }), nil)

		r.with(func() { r.badTicks = false })
		r.wait(time.Minute)
		equal(r, "health", r.Health(), nil)
		equal(r, "players", r.Players(), 2)
	})
}

func TestARejectedBatchIsNeverTold(t *testing.T) {
	withRig(t, func(r *rig) {
		r.setFault(func() error {
			time.Sleep(time.Second)
			r.setFault(nil)
			return persistence.ErrRejected
		})
		r.types(ann, "earn", "earn")
		r.Submit(gameio.Create{Link: 3})
		equal(r, "applying", r.Apply(r.t.Context(), gameio.ShellChange{}), persistence.ErrRejected)
		r.types(ann, "earn")
		r.told(ann, "last save", "coin 1")
		r.told(3, "(closed)")
	})
}

func TestApplyReturnsOnceSaved(t *testing.T) {
	withRig(t, func(r *rig) {
		r.slowDisk(time.Second)
		equal(r, "applying", r.Apply(r.t.Context(), command(ann, "earn"), record.Audit{}), nil)
		equal(r, "writes in each commit", fmt.Sprint(r.commits), "[2]")
	})
}

func TestStoppingSavesEverything(t *testing.T) {
	withRig(t, func(r *rig) {
		r.slowDisk(time.Second)
		r.types(ann, "earn", "earn")
		equal(r, "stopping", r.stop(), nil)
		equal(r, "writes in each commit", fmt.Sprint(r.commits), "[1 2]")
		r.told(ann, "coin 1", "coin 2")
		for range inboxSize + 1 {
			r.Submit(gameio.Dropped{})
		}
		equal(r, "applying", r.Apply(r.t.Context(), gameio.ShellChange{}), errStopped)
	})
}

func TestStoppingGivesUpOnADeadDisk(t *testing.T) {
	withRig(t, func(r *rig) {
		r.setFault(func() error { return syscall.EIO })
		r.types(ann, "earn")
		equal(r, "stopping", r.stop(), ErrUnsaved)
		r.told(ann, "paused")
	})
}

func TestFreezingPlaysSavesAndTellsEverything(t *testing.T) {
	withRig(t, func(r *rig) {
		r.slowDisk(time.Second)
		for range 500 {
			r.Submit(command(ann, "earn"))
		}
		failure := errors.New("exec failed")
		err := r.Freeze(func(f Frozen) error {
			equal(r, "snapshot", string(f.Snapshot), "500")
			equal(r, "saved coin", r.coin, 500)
			equal(r, "replies", len(r.heard[ann]), 500)
			return failure
		})
		equal(r, "freezing", err, failure)
		r.types(bob, "look")
		r.told(bob, "coin 500")
	})
}
