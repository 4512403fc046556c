package backup

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"cragwood/internal/server/config"
	"cragwood/persistence"
)

func put(t *testing.T, dir string, files map[string]string) {
	t.Helper()
	for name, content := range files {
		write(t, filepath.Join(dir, name))
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
	}
}

func holds(t *testing.T, dir string, want map[string]string) {
	t.Helper()
	files, err := ReadFiles(dir)
	must(t, err)
	got := map[string]string{}
	for name, data := range files {
		got[name] = string(data)
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s holds %q, want %q", dir, got, want)
	}
}

func backupOf(t *testing.T, files Files) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "whole? #1.db")
	must(t, persistence.BackupWith(newDatabase(t, time.Unix(1, 0)), file, files))
	return file
}

func TestARestorePutsBackTheFilesAndKeepsWhatItReplaces(t *testing.T) {
	t.Parallel()
	then := map[string]string{"mud.yaml": "name: Then", "areas/a.yaml": "a", "areas/walks/a.walk": "w", "rules/same.yml": "s", "rules/empty.yaml": ""}
	source, game := t.TempDir(), config.Folder{Dir: t.TempDir()}
	put(t, source, then)
	put(t, source, map[string]string{"data/web_key": "secret", "key.pem": "secret", "areas/.git/x.yaml": "hidden"})
	files, err := ReadFiles(source)
	must(t, err)
	backup := backupOf(t, files)
	now := map[string]string{"areas/a.yaml": "edited", "areas/new.yaml": "new", "rules/same.yml": "s"}
	put(t, game.Dir, now)

	for file, withFiles := range map[string]bool{backup: false, backupOf(t, nil): true} {
		_, err = Restore(game, file, withFiles)
		must(t, err)
		holds(t, game.Dir, now)
	}
	restored, err := Restore(game, backup, true)
	must(t, err)
	holds(t, game.Dir, then)
	holds(t, restored.KeptFiles, map[string]string{"areas/a.yaml": "edited", "areas/new.yaml": "new"})
	if stale, err := filesIn(game.Database()); stale != nil || err != nil {
		t.Errorf("the live database holds %q, %v", stale, err)
	}

	notes := 0
	for range 2 {
		must(t, TakeNotes(game, func(Restored) error { notes++; return nil }))
	}
	if notes != 3 {
		t.Errorf("three restores left %d notes", notes)
	}
}

func TestARestoreWritesOnlyTheOwnersFilesInTheGamesFolder(t *testing.T) {
	t.Parallel()
	outside := t.TempDir()
	game := config.Folder{Dir: filepath.Join(outside, "game")}
	must(t, os.MkdirAll(filepath.Join(game.Dir, "areas", "folder.yaml"), 0o700))
	must(t, os.Symlink(outside, filepath.Join(game.Dir, "rules")))
	backups := map[string]string{}
	for _, name := range []string{
		"../x.yaml", "areas/../../x.yaml", filepath.Join(outside, "x.yaml"), "data/x.yaml", "areas/.git/x.yaml", "areas/run.sh", "rules/x.yaml", "areas/folder.yaml",
	} {
		backups[name] = backupOf(t, Files{name: []byte("x"), "areas/fine.yaml": []byte("x")})
	}
	backups["areas/cut.yaml"] = filepath.Join(t.TempDir(), "cut.db")
	must(t, os.Rename(backupOf(t, Files{"areas/cut.yaml": []byte("whole")}), backups["areas/cut.yaml"]))
	db, err := sql.Open("sqlite3", backups["areas/cut.yaml"])
	must(t, err)
	_, err = db.Exec(`UPDATE sqlar SET data = 'who'`)
	must(t, errors.Join(err, db.Close()))

	for name, backup := range backups {
		if _, err := Restore(game, backup, true); err == nil || !strings.Contains(err.Error(), "nothing was changed") || !strings.Contains(err.Error(), name) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if got := slices.Concat(namesIn(t, outside), namesIn(t, game.Dir)); !slices.Equal(got, []string{"game", "areas", "rules"}) {
		t.Errorf("the folders hold %q", got)
	}
	holds(t, game.Dir, map[string]string{})
}

func TestARestoreAsRootLeavesTheFilesToTheGamesUser(t *testing.T) {
	t.Parallel()
	const user = 4321
	game := config.Folder{Dir: t.TempDir()}
	if err := os.Chown(game.Dir, user, user); err != nil {
		t.Skip("only root can give files away")
	}
	for _, content := range []string{"one", "two"} {
		_, err := Restore(game, backupOf(t, Files{"areas/deep/a.yaml": []byte(content)}), true)
		must(t, err)
	}
	must(t, filepath.Walk(game.Dir, func(name string, info os.FileInfo, err error) error {
		// Anyone may take the lock, whoever owns it.
		if err == nil && info.Sys().(*syscall.Stat_t).Uid != user && filepath.Ext(name) != ".lock" {
			t.Errorf("%s is not the user's", name)
		}
		return err
	}))
}
