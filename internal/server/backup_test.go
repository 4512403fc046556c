package server

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"cragwood/persistence"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, path string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o700))
	must(t, os.WriteFile(path, []byte("x"), 0o600))
}

func namesIn(t *testing.T, folder string) (names []string) {
	t.Helper()
	entries, err := os.ReadDir(folder)
	must(t, err)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func TestOldBackupsArePrunedOnlyAfterAGoodOne(t *testing.T) {
	t.Parallel()
	database := filepath.Join(t.TempDir(), "mud.db")
	folder := persistence.BackupFolder(database)
	const crashed = ".mud-20010101-000000.000.db.1.partial"
	before := []string{crashed, "before-schema-2.db", "mud-20010101-000000.000.db", "mud-20020101-000000.000.db", "mud-29990101-000000.000.db", "mud-mine.db"}
	for _, name := range before {
		write(t, filepath.Join(folder, name))
	}
	must(t, os.Chtimes(filepath.Join(folder, crashed), time.Time{}, time.Unix(0, 0)))
	b := newBackups(database, 2)
	if _, err := b.make(); err == nil || !slices.Equal(namesIn(t, folder), before) {
		t.Fatalf("with no database: got %v, leaving %q", err, namesIn(t, folder))
	}

	store, err := persistence.Open(database)
	must(t, err)
	defer store.Close()
	file, err := b.make()
	must(t, err)
	want := []string{"before-schema-2.db", filepath.Base(file), "mud-29990101-000000.000.db", "mud-mine.db"}
	if got := namesIn(t, folder); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheScheduleCountsFromTheLatestBackup(t *testing.T) {
	t.Parallel()
	const h, m = time.Hour, time.Minute
	for name, c := range map[string]struct {
		age     time.Duration // of the latest at the start; 0 for none
		failing bool
		want    []time.Duration
	}{
		"a new game":       {want: []time.Duration{10 * m, 6*h + 10*m}},
		"a restart":        {age: 4 * h, want: []time.Duration{2 * h, 8 * h}},
		"overdue":          {age: 50 * h, want: []time.Duration{0, 6 * h}},
		"a clock put back": {age: -50 * h, want: []time.Duration{6 * h, 12 * h}},
		"a failing disk":   {age: 50 * h, failing: true, want: []time.Duration{0, 10 * m}},
	} {
		synctest.Test(t, func(t *testing.T) {
			var b backups
			var got []time.Duration
			start := time.Now()
			if c.age != 0 {
				b.latest.Store(start.Add(-c.age).UnixMilli())
			}
			ctx, stop := context.WithCancel(t.Context())
			defer stop()
			b.schedule(ctx, 6*h, func() {
				if !c.failing {
					b.latest.Store(time.Now().UnixMilli())
				}
				if got = append(got, time.Since(start)); len(got) == 2 {
					stop()
				}
			})
			if !slices.Equal(got, c.want) {
				t.Errorf("%s: backed up after %v, want %v", name, got, c.want)
			}
		})
	}
}
