package e2e

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
)

const hutFile = "area: hut\nrooms: {door: {name: A %s door, description: It is a door.}}\n"

// startScript starts a game whose program is a script. It runs rehearsing before
// the rehearsal of a copyover, and resuming before the real thing.
func startScript(t *testing.T, dir, rehearsing, resuming string, flags ...string) *server {
	t.Helper()
	program := filepath.Join(t.TempDir(), "mud")
	must(t, os.Symlink(binary(t), program))
	s := startProgram(t, program, dir, flags...)
	must(t, os.Remove(program))
	script := fmt.Sprintf("#!/bin/sh\ncase \"$*\" in *--rehearse*) %s;; *) %s;; esac\nexec \"$%s\" \"$@\"\n", rehearsing, resuming, binaryVariable)
	must(t, os.WriteFile(program, []byte(script), 0o700))
	return s
}

func TestAChangeDuringTheRehearsalCallsOffTheCopyover(t *testing.T) {
	t.Parallel()
	for change, want := range map[string]string{
		"echo 'romos: [' > areas/bad.yaml":           "its files changed",
		"mkdir rules; echo 'x: [' > rules/bad.yaml":  "its files changed",
		"echo 'telent: 1' > mud.yaml":                "its files changed",
		`echo 'exit 1' > "$0.new"; mv "$0.new" "$0"`: `changed\s+since\s+it\s+was\s+tried`,
	} {
		t.Run(change, func(t *testing.T) {
			t.Parallel()
			s := startScript(t, newFolder(t), change, ":")
			ann := s.admin("Ann")
			s.copyover(ann, want)
			ann.ask("look", "A practice yard")
		})
	}
}

func TestTheNewProgramRunsTheFilesThatWereRehearsed(t *testing.T) {
	t.Parallel()
	dir := newFolder(t)
	s := startScript(t, dir, ":", "echo 'romos: [' | tee areas/hut.yaml mud.yaml; echo short > data/web_key", "--watch", "--web=127.0.0.1:0")
	ann := s.admin("Ann")
	writeFile(t, filepath.Join(dir, "areas", "hut.yaml"), fmt.Sprintf(hutFile, "low"))
	s.copyover(ann, "copyover is complete")
	s.log.expect("a listener stays closed")
	ann.expect("reload failed")
	ann.ask("goto hut:door", "A low door")
}

func TestSignalsFromATerminal(t *testing.T) {
	t.Parallel()
	s := start(t, newFolder(t))
	ann := s.admin("Ann")
	writeFile(t, filepath.Join(s.dir, "areas", "hut.yaml"), fmt.Sprintf(hutFile, "low"))
	for _, signal := range []os.Signal{syscall.SIGUSR1, syscall.SIGPIPE, syscall.SIGHUP} {
		s.signal(signal)
	}
	ann.expect("Area hut: new")
	s.signal(syscall.SIGQUIT)
	ann.expect("has been saved")
	equal(t, "exit status", s.wait(), 0)
}

func TestTheGameOutlivesTheReaderOfItsOutput(t *testing.T) {
	t.Parallel()
	cmd := command(binary(t), newFolder(t), testFlags()...)
	output, err := cmd.StdoutPipe()
	must(t, err)
	cmd.Stderr = cmd.Stdout
	must(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Process.Kill() })
	s := &server{t: t, process: cmd}
	for lines := bufio.NewScanner(output); s.telnet == "" && lines.Scan(); {
		_, s.telnet, _ = strings.Cut(lines.Text(), "telnet listening on ")
	}
	must(t, output.Close())
	ann := s.create("Ann")
	s.signal(syscall.SIGUSR2)
	ann.expect("copyover is complete")
	ann.coin()
	s.signal(syscall.SIGTERM)
	must(t, cmd.Wait())
}

func TestALineOfSlowRequestsRunsOneOfEach(t *testing.T) {
	t.Parallel()
	s := start(t, newFolder(t))
	ann := s.admin("Ann")
	for request, answer := range map[string]string{"reload": "Nothing changed", "backup": "made and verified", "audit xyzzy": "audit log"} {
		ann.ask(strings.Join(slices.Repeat([]string{request}, 200), ";"), answer)
	}
	s.stop()
	ann.expectEnd()
	equal(t, "reloads", strings.Count(s.log.String(), "msg=reloading"), 1)
	equal(t, "backups", strings.Count(s.log.String(), "backed up"), 1)
	equal(t, "searches", strings.Count(ann.String(), "audit log"), 1)
}

func TestAFloodSlowsItsSender(t *testing.T) {
	t.Parallel()
	long := strings.Repeat("word ", 790)
	for name, c := range map[string]struct{ before, line string }{
		"say":      {line: "say " + long},
		"emote":    {line: "emote " + long},
		"alias":    {before: "alias x say " + strings.Repeat("word ", 98), line: strings.Repeat("x;", 7)},
		"tell":     {line: "tell bob " + long},
		"repeated": {before: "say " + long, line: "!"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			// At this rate, each line past the first few costs half a minute.
			s := start(t, newFolder(t), "--max-rate=1")
			ann, bob := s.create("Ann"), s.create("Bob")
			go func() { _, _ = io.WriteString(ann.conn, c.before+strings.Repeat("\r\n"+c.line, 100)+"\r\n") }()
			bob.expect("word")
			for range 20 {
				bob.coin()
			}
			if heard := strings.Count(bob.String(), "word") / 790; heard > 20 {
				t.Errorf("Bob was sent %d lines of 100 at once", heard)
			}
		})
	}
}

func TestASlowedPasteLosesNothing(t *testing.T) {
	t.Parallel()
	s := start(t, newFolder(t), "--max-rate=2000")
	ann, bob := s.create("Ann"), s.create("Bob")
	for n := range 30 {
		ann.send(fmt.Sprintf("say %sline%d", strings.Repeat("word ", 790), n))
	}
	for n := range 30 {
		bob.expect(fmt.Sprintf(`line%d\b`, n))
	}
}

func TestALostDatabaseIsRefusedUntilItIsRestored(t *testing.T) {
	t.Parallel()
	s := start(t, newFolder(t))
	backup := s.admin("Ann").ask("backup", `verified:\s+(\S+\.db)`)[1]
	s.stop()
	database := filepath.Join(s.dir, "data", "mud.db")
	for _, lose := range []func() error{func() error { return os.Truncate(database, 0) }, func() error { return os.Remove(database) }} {
		must(t, lose())
		for _, args := range [][]string{testFlags(), {"grant", "ann", "admin"}, {"password", "ann"}, {"backup", "copy.db"}} {
			shell{dir: s.dir, args: args, stdin: "a new password"}.ends(t, 1, "mud restore", "to start a new game")
		}
	}
	mud(s.dir, "restore", backup).ends(t, 0)
	start(t, s.dir).connect("Ann")
}
