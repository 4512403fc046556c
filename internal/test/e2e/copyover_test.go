package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

const blow = `\[damage\] \d+ direct to a straw dummy`

// copyover signals for one, and waits for an admin to hear how it went.
func (s *server) copyover(admin *player, outcome string) {
	s.t.Helper()
	s.signal(syscall.SIGUSR2)
	admin.expect(outcome)
}

func TestCopyoverInTheMiddleOfAFight(t *testing.T) {
	t.Parallel()
	s := start(t, newFolder(t), "--tick=10ms")
	ann, bob, stranger := s.admin("Ann"), s.create("Bob"), s.dial("a stranger")
	stranger.ask("ann", "Password: ")
	// A dummy that outlasts any wait.
	ann.send("transfer bob", "setstat dummy health 1000000", "restore dummy")
	bob.expect("A practice yard")
	bob.send("rolls on")
	bob.ask("kill dummy", blow)

	s.signal(syscall.SIGUSR2)
	bob.expect("copyover is complete")
	bob.expect(blow)
	equal(t, "the telnet address", s.listener("telnet"), s.telnet)
	stranger.expect("Name: ")
	stranger.ask("connect ann wrong-guess", `(?i)wrong password`)
	mud(s.dir, testFlags()...).ends(t, 1, "in use by a running game")

	s.signal(syscall.SIGUSR2)
	bob.expect("copyover is complete")
	bob.expect(blow)
	ann.ask("say still here", "still here")
	s.create("Cyd")
	s.stop()
}

func TestCopyoverLosesNoCommand(t *testing.T) {
	t.Parallel()
	s := start(t, newFolder(t))
	ann, bob := s.admin("Ann"), s.create("Bob")
	ann.send("transfer bob", "setstat me coin 1000000")
	s.signal(syscall.SIGUSR2)
	sent, deadline := 0, time.Now().Add(patience)
	for !strings.Contains(bob.String(), "copyover is complete") {
		ann.send(strings.Repeat("give 2 coins to bob\r\n", 5))
		sent += 10
		equal(t, "Ann's coin", ann.coin(), 1_000_000-sent)
		if strings.Contains(s.log.String(), "failed") || time.Now().After(deadline) {
			t.Fatal("the copyover failed")
		}
	}
	equal(t, "Bob's coin", bob.coin(), sent)
}

func TestTheOldGameCarriesOnIfTheNewWouldNotStart(t *testing.T) {
	t.Parallel()
	program := filepath.Join(t.TempDir(), "mud")
	install := func(script string) {
		must(t, os.Remove(program))
		must(t, os.WriteFile(program, []byte("#!/bin/sh\n"+script+"\n"), 0o700))
	}
	must(t, os.Symlink(binary(t), program))
	s := startProgram(t, program, newFolder(t))
	ann := s.admin("Ann")

	for file, content := range map[string]string{"areas/bad.yaml": "area: bad\nromos: {}\n", "mud.yaml": "\ntelent: 1\n"} {
		writeFile(t, filepath.Join(s.dir, file), content)
		s.copyover(ann, `(?s)carries on.*`+file+`:2:1`)
		must(t, os.Remove(filepath.Join(s.dir, file)))
	}
	install("echo out of cheese >&2; exit 3")
	s.copyover(ann, `(?s)would not start.*out of cheese`)
	install("exit 0")
	s.copyover(ann, "is not a Cragwood server")

	// This one passes its rehearsal, and is gone when it is needed.
	install(`rm "$0"; exec "$` + binaryVariable + `" "$@"`)
	s.copyover(ann, `(?s)called off.*cannot run`)
	ann.ask("say unmoved", "unmoved")
	s.create("Bob")

	must(t, os.Symlink(binary(t), program))
	install(`echo the new program >&2; exec "$` + binaryVariable + `" "$@"`)
	s.copyover(ann, "copyover is complete")
	s.log.expect("the new program\n")
	ann.ask("look", "A practice yard")
}
