package persistence

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

// fromSQL makes a database by running a script.
func fromSQL(t *testing.T, script string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "mud.db")
	db, err := openSQLite(path, "mode=rwc&_synchronous=OFF")
	must(t, err)
	_, err = db.Exec(script)
	must(t, err)
	must(t, db.Close())
	return path
}

func fixture(t *testing.T, version int) string {
	t.Helper()
	dump, err := os.ReadFile(fmt.Sprintf("testdata/schema-%d.sql", version))
	must(t, err)
	return string(dump)
}

func TestEachSchemaVersionOpensWhole(t *testing.T) {
	t.Parallel()
	for version := 1; version <= len(migrations()); version++ {
		store := opened(t, fromSQL(t, fixture(t, version)))
		same(t, loaded(t, store), sample(t))
		history, err := store.History(1, 10)
		must(t, err)
		same(t, history, sampleHistory())
		audit, err := store.SearchAudit(nil, 10)
		must(t, err)
		same(t, audit, sampleAudit())
	}
}

func TestAMigrationIsBackedUpFirstAndIsAllOrNothing(t *testing.T) {
	t.Parallel()
	newest := len(migrations())
	path := fromSQL(t, fixture(t, newest))
	db, err := openReadWrite(path)
	must(t, err)
	refused(t, migrate(db, path, newest, append(migrations(), "DELETE FROM items; nonsense"), Options{}), "upgrading to schema version")
	must(t, checkSchema(path))
	saved, err := load(db)
	must(t, err)
	same(t, saved, sample(t))

	must(t, migrate(db, path, newest, append(migrations(), "DELETE FROM items"), Options{}))
	must(t, db.Close())
	refused(t, checkSchema(path), "newer release")

	backups, err := os.ReadDir(BackupFolder(path))
	must(t, err)
	same(t, len(backups), 2)
	for _, backup := range backups {
		same(t, loaded(t, opened(t, filepath.Join(BackupFolder(path), backup.Name()))), sample(t))
	}
}

// unusable makes files that are no game of this release, keyed by what their error says.
func unusable(t *testing.T) map[string]string {
	t.Helper()
	spoil := func(change func([]byte) []byte) string {
		path := fromSQL(t, fixture(t, 1))
		content, err := os.ReadFile(path)
		must(t, err)
		must(t, os.WriteFile(path, change(content), 0o600))
		return path
	}
	return map[string]string{
		"newer release":      fromSQL(t, fixture(t, 1)+"PRAGMA user_version = 999;"),
		"some other program": fromSQL(t, "CREATE TABLE recipes (name)"),
		"not a database":     spoil(func([]byte) []byte { return bytes.Repeat([]byte("Dear diary. "), 100) }),
		"malformed":          spoil(func(whole []byte) []byte { return whole[:len(whole)/2] }),
	}
}

func TestAnUnusableFileIsRefusedAndLeftAlone(t *testing.T) {
	t.Parallel()
	for phrase, path := range unusable(t) {
		before, err := os.ReadFile(path)
		must(t, err)
		_, err = Open(path)
		refused(t, err, phrase)
		after, err := os.ReadFile(path)
		must(t, err)
		same(t, bytes.Equal(before, after), true)
	}
}

func TestADamagedRowSaysWhatToDo(t *testing.T) {
	t.Parallel()
	_, err := opened(t, fromSQL(t, fixture(t, 1)+"UPDATE items SET state = '{' WHERE serial = 2;")).Load()
	refused(t, err, `row 2 of "SELECT * FROM items`)
	refused(t, err, "mud restore")
}
