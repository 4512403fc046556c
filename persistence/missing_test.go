package persistence

import (
	"os"
	"path/filepath"
	"testing"

	"cragwood/internal/model/record"
)

func put(t *testing.T, path string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o700))
	must(t, os.WriteFile(path, []byte("precious"), 0o600))
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func TestALostDatabaseIsNotTakenForANewGame(t *testing.T) {
	t.Parallel()
	for loss, lose := range map[string]func(string) error{
		"removed":       func(string) error { return nil },
		"emptied":       func(path string) error { return os.WriteFile(path, nil, 0o600) },
		"one byte left": func(path string) error { return os.WriteFile(path, []byte("\n"), 0o600) },
	} {
		for _, sign := range []string{"backups/mud-20260101-000000.000.db", "mud.db-wal", "mud.db-shm", "control/socket", "rehearsal/mud.db", "web_key"} {
			folder := t.TempDir()
			path := filepath.Join(folder, "mud.db")
			put(t, filepath.Join(folder, sign))
			must(t, lose(path))
			_, err := Open(path)
			for _, err := range []error{err, find(path), Backup(path, filepath.Join(t.TempDir(), "copy.db"))} {
				refused(t, err, "mud restore")
				refused(t, err, "to start a new game")
			}
			same(t, exists(filepath.Join(folder, sign)), true)
			same(t, exists(path), loss != "removed")
		}
	}
}

func TestADatabaseWithNoTablesIsNewOnlyWithoutSigns(t *testing.T) {
	t.Parallel()
	opened(t, fromSQL(t, "VACUUM"))
	path := fromSQL(t, "VACUUM")
	put(t, filepath.Join(BackupFolder(path), "mine.db"))
	_, err := Open(path)
	refused(t, err, "mud restore")
}

func TestAHostKeyAloneIsANewGame(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	put(t, filepath.Join(folder, "ssh_host_key"))
	opened(t, filepath.Join(folder, "mud.db"))
}

func TestALinkToAMissingDatabaseIsRefused(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "mud.db")
	must(t, os.Symlink(filepath.Join(t.TempDir(), "mud.db"), path))
	_, err := Open(path)
	refused(t, err, "which is not there")
}

func TestRestoreKeepsTheLogOfALostDatabase(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "mud.db")
	put(t, path+"-wal")
	kept, err := Restore(path, fromSQL(t, fixture(t, 1)))
	must(t, err)
	content, err := os.ReadFile(kept)
	must(t, err)
	same(t, string(content), "precious")
	same(t, loaded(t, opened(t, path)), sample(t))
}

func TestADatabaseRemovedWhileInUseIsRescued(t *testing.T) {
	t.Parallel()
	for _, suffix := range []string{"", "-wal"} {
		store, aside := filled(t), filepath.Join(t.TempDir(), "aside")
		writes := []record.Write{record.DeleteItem{Serial: 1}}
		must(t, os.Rename(store.path+suffix, aside))
		refused(t, store.Commit(writes), "mud restore")
		same(t, loaded(t, opened(t, store.rescued)), sample(t))
		must(t, os.Rename(aside, store.path+suffix))
		must(t, store.Commit(writes))
	}
}

func TestAbandonedDraftsAreCleared(t *testing.T) {
	t.Parallel()
	path, elsewhere := fromSQL(t, fixture(t, 1)), t.TempDir()
	abandoned := []string{
		filepath.Join(filepath.Dir(path), ".mud.db.1.partial"),
		filepath.Join(BackupFolder(path), ".mud-20260101-000000.000.db.2.partial"),
		filepath.Join(BackupFolder(path), ".before-schema-2.db.3.partial-journal"),
		filepath.Join(elsewhere, ".copy.4.partial"),
	}
	foreign := filepath.Join(elsewhere, ".film.mkv.5.partial")
	for _, file := range append(abandoned, foreign) {
		put(t, file)
	}
	opened(t, path)
	inHand, err := newDraft(filepath.Join(elsewhere, "copy"), verify, copyOf(path, nil))
	must(t, err)
	defer inHand.discard()
	must(t, Backup(path, filepath.Join(elsewhere, "copy")))
	for _, file := range abandoned {
		same(t, exists(file), false)
	}
	same(t, exists(foreign) && exists(inHand.path), true)
}

func TestAWeakerSyncIsNoticed(t *testing.T) {
	t.Parallel()
	for _, pragma := range []string{"fullfsync", "checkpoint_fullfsync"} {
		store := filled(t)
		must(t, confirmPragmas(store.conn))
		must(t, store.exec("PRAGMA "+pragma+" = OFF"))
		refused(t, confirmPragmas(store.conn), pragma+"=0")
	}
}
