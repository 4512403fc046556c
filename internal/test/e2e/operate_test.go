package e2e

import (
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestABackupTakenUnderLoadRestores(t *testing.T) {
	t.Parallel()
	s := start(t, newFolder(t))
	ann, bob := s.admin("Ann"), s.create("Bob")
	ann.send("transfer bob", "setstat me coin 5000", "setstat bob coin 5000", "load proving:practice-sword")
	equal(t, "Ann's coin", ann.coin(), 5000)

	backup := command(binary(t), s.dir, "backup", "copy.db")
	must(t, backup.Start())
	done := make(chan error, 1)
	go func() { done <- backup.Wait() }()
	for len(done) == 0 {
		ann.send(strings.Repeat("give 3 coins to bob\r\ngive practice to bob\r\n", 10))
		bob.send(strings.Repeat("give 3 coins to ann\r\ngive practice to ann\r\n", 10))
		ann.coin()
		bob.coin()
	}
	must(t, <-done)

	s.create("Cyd")
	mud(s.dir, "restore", "copy.db").ends(t, 1, "in use by a running game")
	s.kill()
	mud(s.dir, "restore", "areas/proving.yaml").ends(t, 1, "nothing was changed")
	mud(t.TempDir(), "restore", filepath.Join(s.dir, "copy.db"), "--dir", s.dir).ends(t, 0, "is kept in")

	s = start(t, s.dir)
	ann, bob = s.connect("Ann"), s.connect("Bob")
	equal(t, "all the coin", ann.coin()+bob.coin(), 10_000)
	equal(t, "exactly one has the sword", ann.carries("practice sword") != bob.carries("practice sword"), true)
	s.dial("Cyd").ask("connect cyd "+password, "no character")
}

func TestScheduledBackups(t *testing.T) {
	t.Parallel()
	dir := newFolder(t)
	folder := filepath.Join(dir, "data", "backups")
	writeFile(t, folder, "in the way")
	s := start(t, dir, "--backup-every=50ms", "--backup-keep=2")
	s.admin("Ann").expect("scheduled backup failed")
	must(t, os.Remove(folder))
	for range 3 {
		s.log.expect("backed up")
	}
	s.stop()
	kept, err := os.ReadDir(folder)
	must(t, err)
	equal(t, "backups kept", len(kept), 2)
}

func TestTheShellLetsAnAdminBackIn(t *testing.T) {
	t.Parallel()
	s := start(t, newFolder(t))
	ann := s.create("Ann")
	s.create("Bob")
	mud(s.dir, "grant", "nobody", "admin").ends(t, 1, "no character")
	mud(s.dir, "grant", "ann", "admin").ends(t, 0)
	ann.ask("goto proving:yard", "A practice yard")
	shell{dir: s.dir, args: []string{"password", "ann"}, stdin: "x\n"}.ends(t, 1, "not changed")
	shell{dir: s.dir, args: []string{"password", "ann"}, stdin: "while running\r\n"}.ends(t, 0)
	s.kill()

	mud(s.dir, "grant", "BOB", "admin").ends(t, 0)
	shell{dir: s.dir, args: []string{"password", "bob"}, stdin: "while stopped"}.ends(t, 0)
	s = start(t, s.dir)
	s.dial("Ann").ask("connect ann while running", "Exits:")
	bob := s.dial("Bob")
	bob.ask("connect bob "+password, `(?i)wrong password`)
	bob.ask("connect bob while stopped", "Exits:")
	bob.ask("goto proving:yard", "A practice yard")
}

func TestReloading(t *testing.T) {
	t.Parallel()
	s := start(t, newFolder(t))
	ann := s.admin("Ann")
	hut := filepath.Join(s.dir, "areas", "hut.yaml")
	writeFile(t, hut, "area: hut\nromos: {}\n")
	ann.ask("reload", `(?s)nothing was changed.*hut.yaml:2:1`)
	writeFile(t, hut, "area: hut\nrooms: {door: {name: A low door, description: It is low.}}\n")
	ann.ask("reload", "Area hut: new")
	ann.ask("goto hut:door", "A low door")
	s.stop()

	ann = start(t, s.dir, "--watch").connect("Ann")
	writeFile(t, hut, "area: hut\nrooms: {door: {name: A high door, description: It is high.}}\n")
	ann.expect("Area hut: ")
	ann.ask("look", "A high door")
}

func get(t *testing.T, url string) (status int, body string) {
	t.Helper()
	response, err := http.Get(url)
	must(t, err)
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	must(t, err)
	return response.StatusCode, string(content)
}

func TestMetricsAndHealth(t *testing.T) {
	t.Parallel()
	s := start(t, t.TempDir(), "--metrics=127.0.0.1:0")
	site := "http://" + s.listener("metrics")
	s.create("Ann").coin()
	status, _ := get(t, site+"/healthz")
	equal(t, "health", status, http.StatusOK)
	_, metrics := get(t, site+"/metrics")
	for _, series := range []string{
		"mud_players 1\n", "mud_connections 1\n", "mud_command_seconds_count ", "mud_tick_seconds_count ",
		"mud_commit_seconds_count ", "mud_last_backup_timestamp_seconds 0\n",
	} {
		equal(t, "has "+series, strings.Contains(metrics, series), true)
	}
}
