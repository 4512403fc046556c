package server

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"cragwood/internal/model/record"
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

// newDatabase makes a game with a character created at each of the moments.
func newDatabase(t *testing.T, created ...time.Time) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "mud.db")
	store, err := persistence.Open(path)
	must(t, err)
	for i, at := range created {
		must(t, store.Commit([]record.Write{record.Character{ID: record.CharacterID(i + 1), Name: "Ann" + strconv.Itoa(i), Created: at}}))
	}
	must(t, store.Close())
	return path
}

func TestPruning(t *testing.T) {
	t.Parallel()
	sources := map[string]string{"ours": newDatabase(t, time.Unix(1, 0)), "other": newDatabase(t, time.Unix(2, 0)), "empty": newDatabase(t)}
	type file struct {
		date, of string
		stays    bool
	}
	for name, files := range map[string][]file{
		"the oldest go":       {{"20010101-000000", "ours", false}, {"20020101-000000", "ours", true}, {"20030101-000000", "ours", true}},
		"another game's stay": {{"20000101-000000", "other", true}, {"20010101-000000", "ours", true}, {"20020101-000000", "ours", true}, {"20030101-000000", "other", true}},
		"future dates":        {{"20010101-000000", "ours", true}, {"20020101-000000", "ours", true}, {"29980101-000000", "ours", true}, {"29990101-000000", "ours", true}},
		"damaged ones":        {{"20010101-000000", "ours", true}, {"20020101-000000", "ours", true}, {"20030101-000000", "junk", true}},
		"empty ones go first": {{"20010101-000000", "ours", true}, {"20020101-000000", "ours", true}, {"20030101-000000", "empty", false}},
		"then a burst":        {{"20010101-000000", "ours", true}, {"20020101-000000", "ours", false}, {"20020101-000001", "ours", true}},
		"other names stay":    {{"mine", "ours", true}, {"20010101-000000", "ours", true}, {"20020101-000000", "ours", true}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			database := newDatabase(t, time.Unix(1, 0), time.Unix(3, 0))
			folder := persistence.BackupFolder(database)
			var want []string
			for _, f := range files {
				path := filepath.Join(folder, "mud-"+f.date+".000.db")
				write(t, path)
				if source, ok := sources[f.of]; ok {
					must(t, os.Remove(path))
					must(t, persistence.Backup(source, path))
				}
				if f.stays {
					want = append(want, filepath.Base(path))
				}
			}
			b := newBackups(database, 3)
			if latest := time.UnixMilli(b.latest.Load()); latest.After(time.Now()) {
				t.Errorf("the latest backup is dated %v", latest)
			}
			made, err := b.make()
			must(t, err)
			want = append(want, filepath.Base(made))
			slices.Sort(want)
			if got := namesIn(t, folder); !slices.Equal(got, want) {
				t.Errorf("got %q, want %q", got, want)
			}
		})
	}
}

func TestAFailedBackupPrunesNothing(t *testing.T) {
	t.Parallel()
	database := newDatabase(t)
	for range 2 {
		_, err := newBackups(database, 0).make()
		must(t, err)
	}
	before := namesIn(t, persistence.BackupFolder(database))
	must(t, os.Truncate(database, 0))
	_, err := newBackups(database, 1).make()
	if after := namesIn(t, persistence.BackupFolder(database)); err == nil || !slices.Equal(after, before) {
		t.Errorf("got %v, leaving %q of %q", err, after, before)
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
				got = append(got, time.Since(start))
				if len(got) == 2 {
					stop()
				}
			})
			if !slices.Equal(got, c.want) {
				t.Errorf("%s: backed up after %v, want %v", name, got, c.want)
			}
		})
	}
}
