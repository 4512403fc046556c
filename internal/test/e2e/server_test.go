package e2e

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// server is a running game. It is killed when its test ends.
type server struct {
	t        *testing.T
	dir      string
	process  *exec.Cmd
	out, log *stream
	// claimCode is "" if the game has an admin.
	claimCode string
	telnet    string
	// mayPanic is set by a test that makes the game panic.
	mayPanic bool
}

// testFlags make a game quick, private and repeatable. Later flags outrank them.
func testFlags() []string {
	return []string{"--telnet=127.0.0.1:0", "--web=off", "--tick=5ms", "--seed=1", "--fast-hash", "--max-per-ip=0", "--max-rate=0"}
}

// newFolder returns a game's folder that has the areas in testdata.
func newFolder(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	must(t, os.CopyFS(filepath.Join(dir, "areas"), os.DirFS("testdata")))
	return dir
}

func start(t *testing.T, dir string, flags ...string) *server {
	t.Helper()
	return startProgram(t, binary(t), dir, flags...)
}

func startProgram(t *testing.T, program, dir string, flags ...string) *server {
	t.Helper()
	s := &server{t: t, dir: dir, out: newStream(t, "the server"), log: newStream(t, "the log")}
	s.process = command(program, dir, slices.Concat(testFlags(), flags)...)
	s.process.Stdout, s.process.Stderr = s.out, s.log
	must(t, s.process.Start())
	go func() {
		// The exit status is read from ProcessState.
		_ = s.process.Wait()
		s.log.end()
		s.out.end()
	}()
	t.Cleanup(func() {
		s.kill()
		if log := s.log.String(); strings.Contains(log, "DATA RACE") || strings.Contains(log, "rebuilding the world") && !s.mayPanic || strings.Contains(log, password) {
			t.Error("the log shows a race, a fault or a password")
		}
		if t.Failed() {
			t.Log("the server's log:\n", s.log)
		}
	})
	ready := s.out.expect(`(?:claim (\w+)\n)?telnet listening on (\S+)\n`)
	s.claimCode, s.telnet = ready[1], ready[2]
	return s
}

// command runs in dir, untouched by the settings of whoever runs the tests.
func command(program, dir string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.WaitDelay = dir, time.Second
	cmd.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool { return strings.HasPrefix(variable, "MUD_") })
	return cmd
}

// listener returns the address of another of the server's listeners.
func (s *server) listener(name string) string {
	s.t.Helper()
	return s.out.expect(name + ` listening on (\S+)\n`)[1]
}

func (s *server) signal(signal os.Signal) {
	s.t.Helper()
	if err := s.process.Process.Signal(signal); !errors.Is(err, os.ErrProcessDone) {
		must(s.t, err)
	}
}

// wait returns the exit status.
func (s *server) wait() int {
	s.t.Helper()
	s.out.expectEnd()
	return s.process.ProcessState.ExitCode()
}

// kill is kill -9.
func (s *server) kill() {
	s.t.Helper()
	s.signal(syscall.SIGKILL)
	s.wait()
}

func (s *server) stop() {
	s.t.Helper()
	s.signal(syscall.SIGTERM)
	equal(s.t, "exit status", s.wait(), 0)
}

func writeFile(t *testing.T, path, content string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o700))
	must(t, os.WriteFile(path, []byte(content), 0o600))
}

// shell is a command line that is run to its end in a game's folder.
type shell struct {
	dir, stdin string
	args       []string
}

func mud(dir string, args ...string) shell { return shell{dir: dir, args: args} }

// ends checks the exit status, and that the output has each phrase.
func (sh shell) ends(t *testing.T, status int, phrases ...string) {
	t.Helper()
	var output strings.Builder
	cmd := command(binary(t), sh.dir, sh.args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(sh.stdin), &output, &output
	must(t, cmd.Start())
	defer time.AfterFunc(patience, func() { _ = cmd.Process.Kill() }).Stop()
	if err := cmd.Wait(); cmd.ProcessState.ExitCode() != status {
		t.Fatalf("mud %q: got %v, want status %d:\n%s", sh.args, err, status, &output)
	}
	for _, phrase := range phrases {
		if !strings.Contains(output.String(), phrase) {
			t.Errorf("mud %q did not say %q:\n%s", sh.args, phrase, &output)
		}
	}
}
