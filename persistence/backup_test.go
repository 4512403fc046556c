package persistence

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"cragwood/internal/model/record"
)

func TestBackupAndRestore(t *testing.T) {
	t.Parallel()
	store, file := filled(t), filepath.Join(t.TempDir(), "copy.db")
	must(t, Backup(store.path, file))
	must(t, Backup(store.path, file))
	must(t, store.Commit([]record.Write{record.DeleteItem{Serial: 1}}))
	later := loaded(t, store)

	if _, err := Restore(store.path, file); !errors.Is(err, ErrInUse) {
		t.Errorf("restoring over a running game: got %v, want ErrInUse", err)
	}
	// This is what a crash leaves: the latest commits are only in the log.
	crashed := filepath.Join(t.TempDir(), "mud.db")
	must(t, copyBytes(store.path, crashed))
	must(t, copyBytes(store.path+"-wal", crashed+"-wal"))

	kept, err := Restore(crashed, file)
	must(t, err)
	same(t, loaded(t, opened(t, crashed)), sample(t))
	same(t, loaded(t, opened(t, kept)), later)
	left, err := os.ReadDir(filepath.Dir(file))
	must(t, err)
	same(t, len(left), 1)
}

func TestBackupReplacesOnlyABackup(t *testing.T) {
	t.Parallel()
	store, folder := filled(t), t.TempDir()
	notes := filepath.Join(folder, "notes.txt")
	must(t, os.WriteFile(notes, []byte("Remember the milk."), 0o600))
	for file, phrase := range map[string]string{
		store.path:                          "the game's own file",
		store.path + ".lock":                "the game's own file",
		filled(t).path:                      "a database in use",
		notes:                               "is not a backup",
		folder:                              "not a plain file",
		filepath.Join(folder, "no", "x.db"): "cannot write in",
	} {
		refused(t, Backup(store.path, file), phrase)
	}
	refused(t, Backup(filepath.Join(folder, "mud.db"), filepath.Join(folder, "x.db")), "--dir")
	same(t, loaded(t, store), sample(t))
}

func TestRestoreRefusesABadFile(t *testing.T) {
	t.Parallel()
	store := filled(t)
	must(t, store.Close())
	files := unusable(t)
	files["holds no game"] = fromSQL(t, "VACUUM")
	files["no such file"] = filepath.Join(t.TempDir(), "missing.db")
	files["unknown role"] = fromSQL(t, fixture(t, 2)+"UPDATE characters SET role = 'king';")
	for phrase, file := range files {
		_, err := Restore(store.path, file)
		refused(t, err, phrase)
	}
	same(t, loaded(t, opened(t, store.path)), sample(t))
}

func TestRestoreKeepsADamagedDatabase(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "mud.db")
	must(t, os.WriteFile(path, []byte("what is left of it"), 0o600))
	kept, err := Restore(path, fromSQL(t, fixture(t, 1)))
	must(t, err)
	content, err := os.ReadFile(kept)
	must(t, err)
	same(t, string(content), "what is left of it")
	same(t, loaded(t, opened(t, path)), sample(t))
}

func TestRestoreAsRootLeavesTheFilesToTheGamesUser(t *testing.T) {
	t.Parallel()
	const user = 4321
	path := fromSQL(t, fixture(t, 1))
	if err := os.Chown(filepath.Dir(path), user, user); err != nil {
		t.Skip("only root can give files away")
	}
	kept, err := Restore(path, fromSQL(t, fixture(t, 1)))
	must(t, err)
	for _, name := range []string{path, kept, BackupFolder(path)} {
		var info syscall.Stat_t
		must(t, syscall.Stat(name, &info))
		same(t, info.Uid, user)
	}
}
