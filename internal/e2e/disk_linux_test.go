package e2e

import (
	"net/http"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

// limitFiles makes the server's writes fail past a size, as they would on a full disk.
func (s *server) limitFiles(size uint64) {
	s.t.Helper()
	var limit unix.Rlimit
	must(s.t, unix.Prlimit(s.process.Process.Pid, unix.RLIMIT_FSIZE, nil, &limit))
	limit.Cur = min(size, limit.Max)
	must(s.t, unix.Prlimit(s.process.Process.Pid, unix.RLIMIT_FSIZE, &limit, nil))
}

func TestPlayPausesWhileTheDiskIsFull(t *testing.T) {
	t.Parallel()
	s := start(t, newFolder(t), "--metrics=127.0.0.1:0")
	health := "http://" + s.listener("metrics") + "/healthz"
	ann, bob := s.admin("Ann"), s.create("Bob")
	ann.send("transfer bob", "setstat me coin 10")
	ann.coin()

	s.limitFiles(0)
	ann.send("give 7 coins to bob")
	bob.expect("paused")
	s.dial("Cyd").ask("create cyd "+password+" ranger", "paused")
	status, _ := get(t, health)
	equal(t, "health", status, http.StatusServiceUnavailable)
	equal(t, "Bob was told of the gift", strings.Contains(bob.String(), "7 coins"), false)

	s.limitFiles(unix.RLIM_INFINITY)
	bob.expect("7 coins")
	s.kill()
	equal(t, "Bob's coin", start(t, s.dir).connect("Bob").coin(), 7)
}
