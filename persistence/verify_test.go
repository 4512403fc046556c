package persistence

import (
	"bytes"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"cragwood/internal/model/record"
)

func TestABackupOfAnySchemaHasItsRowsChecked(t *testing.T) {
	t.Parallel()
	for version := 1; version <= len(migrations()); version++ {
		must(t, verify(fromSQL(t, fixture(t, version))))
		mail := "UPDATE extension_rows SET written = 'noon'"
		if version == 1 {
			mail = "UPDATE letters SET sent = 'noon'"
		}
		for _, spoil := range []string{
			"UPDATE characters SET role = 'king'", "UPDATE profiles SET profile = '[]'", "UPDATE vitals SET effects = '{'",
			`UPDATE items SET state = '{"order":"first"}' WHERE serial = 3`, "UPDATE items SET traits = ''", "UPDATE bans SET since = 'noon'", mail,
		} {
			if err := verify(fromSQL(t, fixture(t, version)+spoil)); kindOf(err) != damagedFile {
				t.Errorf("schema %d, after %s: got %v", version, spoil, err)
			}
		}
	}
}

func TestALargeDatabaseIsCheckedAfterItIsOpened(t *testing.T) {
	t.Parallel()
	store := filled(t)
	path, sound := store.path, filepath.Join(t.TempDir(), "sound.db")
	must(t, Backup(path, sound))
	must(t, store.Commit([]record.Write{record.ItemEvent{Serial: 9, What: strings.Repeat("x", quickToCheck)}}))
	damaged, err := store.Check(t.Context())
	same(t, damaged || err != nil, false)
	must(t, store.Close())
	content, err := os.ReadFile(path)
	must(t, err)
	clear(content[len(content)/2:][:1<<14])
	must(t, os.WriteFile(path, content, 0o600))

	_, err = Open(path)
	refused(t, err, "is damaged")
	store, err = OpenWith(path, Options{})
	must(t, err)
	damaged, err = store.Check(t.Context())
	same(t, damaged, true)
	refused(t, err, "mud restore")
	must(t, store.Close())
	_, err = OpenWith(path, Options{})
	refused(t, err, "is damaged")

	_, err = Restore(path, sound)
	must(t, err)
	store, err = OpenWith(path, Options{})
	must(t, err)
	must(t, store.Close())
	same(t, exists(damageMark(path)), false)
}

func TestAnExcerptIsWhatAStartWouldHaveLoaded(t *testing.T) {
	t.Parallel()
	store := filled(t)
	write, err := store.Excerpt(t.Context())
	must(t, err)
	must(t, store.Commit([]record.Write{record.DeleteItem{Serial: 1}}))
	all, staff := filepath.Join(t.TempDir(), "mud.db"), filepath.Join(t.TempDir(), "mud.db")
	must(t, write(all, []record.CharacterID{2}))
	same(t, loaded(t, opened(t, all)), sample(t))
	must(t, write(staff, nil))
	same(t, loaded(t, opened(t, staff)).Characters, sample(t).Characters[:1])
}

func TestAnUpgradeLogsItsProgress(t *testing.T) {
	t.Parallel()
	for _, scratch := range []bool{false, true} {
		var log bytes.Buffer
		path := fromSQL(t, fixture(t, 1))
		store, err := OpenWith(path, Options{Scratch: scratch, Log: slog.New(slog.NewTextHandler(&log, nil))})
		must(t, err)
		same(t, loaded(t, store), sample(t))
		must(t, store.Close())
		same(t, strings.Contains(log.String(), "step=2/") && strings.Contains(log.String(), "is upgraded"), true)
		same(t, exists(BackupFolder(path)), !scratch)
	}
}
