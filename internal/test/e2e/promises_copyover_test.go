package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func (r release) checkCopyover(t *testing.T) {
	t.Parallel()
	program := filepath.Join(t.TempDir(), "mud")
	must(t, os.Symlink(r.program, program))
	// The release runs at the real speed and today's at a hundred times that, so the
	// timers of two minutes that are set below begin in one and end in the other.
	s := startProgram(t, program, r.keepFolder(t), "--tick=100ms")
	ann, bob, cyd, dee := s.create("Ann"), s.create("Bob"), s.create("Cyd"), s.create("Dee")
	ann.send("claim "+s.claimCode, "goto keep:yard", "transfer bob", "transfer cyd", "transfer dee", "setstat dee rock 1000")
	ann.answer("chat Said before the copyover.")
	cyd.answer("follow ann")
	ann.sees("group cyd", "Cyd")
	ann.answer("tell cyd Answer me later.")
	dee.ask("climb up", "A broad ledge")
	dee.sees("climb down", "!A walled yard")
	cyd.ask("ring bell", "The bell rings")
	bob.send("rolls on")
	bob.ask("kill dummy", blow)

	must(t, os.Remove(program))
	must(t, os.WriteFile(program, []byte("#!/bin/sh\necho the new program >&2\nexec \"$"+binaryVariable+"\" \"$@\" --tick=1ms\n"), 0o700))
	s.signal(syscall.SIGUSR2)
	if outcome := ann.expect(`copyover is complete|(?s:(carries on|called off).*)`)[0]; !strings.Contains(outcome, "complete") {
		t.Fatal("the copyover failed: ", outcome)
	}
	s.log.expect("the new program\n")
	for _, p := range []*player{bob, cyd, dee} {
		p.expect("copyover is complete")
	}

	bob.expect(blow)
	bob.expect(blow)
	dee.expect("A walled yard")
	cyd.expect(`(?s)glow fades.*echo returns|echo returns.*glow fades`)
	cyd.sees("chat", "Said before the copyover")
	cyd.answer("reply Here is my answer.")
	cyd.answer("gtell Still together.")
	ann.sees("look", "Cyd.*Here is my answer", "Cyd.*Still together")
	ann.send("north")
	cyd.expect("A narrow gate")
	s.stop()
}
