package e2e

import (
	"database/sql"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

// limit sets one of the server's resource limits, and returns a function that puts it back.
func (s *server) limit(resource int, most uint64) (lift func()) {
	s.t.Helper()
	var old unix.Rlimit
	must(s.t, unix.Prlimit(s.process.Process.Pid, resource, nil, &old))
	must(s.t, unix.Prlimit(s.process.Process.Pid, resource, &unix.Rlimit{Cur: min(most, old.Max), Max: old.Max}, nil))
	return func() { must(s.t, unix.Prlimit(s.process.Process.Pid, resource, &old, nil)) }
}

// diskFaults each break a server's saving, and return a function that mends it.
func diskFaults() map[string]func(*server) (mend func()) {
	return map[string]func(*server) func(){
		"every write fails": func(s *server) func() { return s.limit(unix.RLIMIT_FSIZE, 0) },
		"the disk fills in the middle of a commit": func(s *server) func() {
			log, err := os.Stat(filepath.Join(s.dir, "data", "mud.db-wal"))
			must(s.t, err)
			return s.limit(unix.RLIMIT_FSIZE, uint64(log.Size())+100)
		},
		"a commit hangs": func(s *server) func() {
			db, err := sql.Open("sqlite3", "file:"+filepath.Join(s.dir, "data", "mud.db")+"?_txlock=immediate")
			must(s.t, err)
			s.t.Cleanup(func() { db.Close() })
			rival, err := db.Begin()
			must(s.t, err)
			return func() { must(s.t, rival.Rollback()) }
		},
	}
}

// traders are Ann, an admin with 10 coins, and Bob beside her.
func (s *server) traders() (ann, bob *player) {
	s.t.Helper()
	ann, bob = s.admin("Ann"), s.create("Bob")
	ann.send("transfer bob", "setstat me coin 10")
	ann.coin()
	return ann, bob
}

func TestPlayPausesWhileItCannotSave(t *testing.T) {
	t.Parallel()
	for name, breakDisk := range diskFaults() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := start(t, newFolder(t), "--metrics=127.0.0.1:0")
			health := "http://" + s.listener("metrics") + "/healthz"
			ann, bob := s.traders()

			mend := breakDisk(s)
			ann.send("give 7 coins to bob")
			bob.expect("paused")
			ann.send("give 2 coins to bob")
			s.dial("Cyd").ask("create cyd "+password+" ranger", "paused")
			status, _ := get(t, health)
			equal(t, "health", status, http.StatusServiceUnavailable)
			equal(t, "Bob was told of the gift", strings.Contains(bob.String(), "7 coins"), false)

			mend()
			bob.expect("7 coins")
			bob.expect("2 coins")
			status, _ = get(t, health)
			equal(t, "health", status, http.StatusOK)
			s.kill()
			equal(t, "Bob's coin", start(t, s.dir).connect("Bob").coin(), 9)
		})
	}
}

func TestAKillOnAFullDiskLosesOnlyWhatWasNotReported(t *testing.T) {
	t.Parallel()
	s := start(t, newFolder(t))
	ann, bob := s.traders()
	diskFaults()["the disk fills in the middle of a commit"](s)
	ann.send("give 7 coins to bob")
	bob.expect("paused")
	s.kill()
	s = start(t, s.dir)
	equal(t, "Ann's coin", s.connect("Ann").coin(), 10)
	equal(t, "Bob's coin", s.connect("Bob").coin(), 0)
}

func TestACopyoverOnAFullDiskLeavesTheGameRunning(t *testing.T) {
	t.Parallel()
	s := start(t, newFolder(t))
	ann, bob := s.traders()
	mend := s.limit(unix.RLIMIT_FSIZE, 0)
	ann.send("give 7 coins to bob")
	bob.expect("paused")
	s.signal(syscall.SIGUSR2)
	s.log.expect("the old game carries on")
	mend()
	equal(t, "Bob's coin", bob.coin(), 7)
	s.stop()
}

func TestRunningOutOfFileDescriptors(t *testing.T) {
	t.Parallel()
	const most = 64
	s := start(t, newFolder(t))
	ann, bob := s.traders()
	waiting := s.dial("Cyd")
	s.limit(unix.RLIMIT_NOFILE, most)
	leave := s.throng(2 * most)
	s.log.expect("too many open files")

	ann.send("give 7 coins to bob")
	bob.expect("7 coins")
	waiting.ask("create cyd "+password+" ranger", "Exits:")
	ann.ask("reload", "too many open files")
	s.signal(syscall.SIGUSR2)
	ann.expect("too many open files")
	ann.ask("look", "A practice yard")

	leave()
	equal(t, "Bob's coin", s.connect("Bob").coin(), 7)
	s.stop()
}
