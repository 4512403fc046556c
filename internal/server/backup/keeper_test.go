package backup

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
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
			b := NewKeeper(database, Retention{Total: 3})
			if latest := b.Latest(); latest.After(time.Now()) {
				t.Errorf("the latest backup is dated %v", latest)
			}
			made, err := b.Make(Scheduled, Files{})
			must(t, err)
			must(t, b.Prune(Scheduled, made))
			want = append(want, filepath.Base(made))
			slices.Sort(want)
			if got := namesIn(t, folder); !slices.Equal(got, want) {
				t.Errorf("got %q, want %q", got, want)
			}
		})
	}
}

func TestManualBackupsArePrunedApart(t *testing.T) {
	t.Parallel()
	database := newDatabase(t, time.Unix(1, 0))
	keeper, latest := NewKeeper(database, Retention{Total: 1}), map[Kind]string{}
	for _, kind := range []Kind{Manual, Scheduled, Scheduled, Manual, Manual} {
		made, err := keeper.Make(kind, Files{})
		must(t, err)
		must(t, keeper.Prune(kind, made))
		latest[kind] = filepath.Base(made)
	}
	want := slices.Sorted(maps.Values(latest))
	if got := namesIn(t, persistence.BackupFolder(database)); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWhatAYearOfBackupsLeaves(t *testing.T) {
	t.Parallel()
	// It is a Thursday.
	end := time.Date(2026, 12, 31, 18, 0, 0, 0, time.UTC)
	for keep, want := range map[Retention]string{
		{3, 0, 0}: "12-31/06 12-31/12 12-31/18",
		{1, 7, 8}: "12-31/18",
		{3, 7, 8}: "12-28/00 12-31/00 12-31/18",
		{28, 7, 8}: "11-09/00 11-16/00 11-23/00 11-30/00 12-07/00 12-14/00 12-21/00 12-25/00 12-26/00 12-27/00 12-27/12 12-27/18 " +
			"12-28/00 12-28/06 12-28/12 12-28/18 12-29/00 12-29/06 12-29/12 12-29/18 12-30/00 12-30/06 12-30/12 12-30/18 12-31/00 12-31/06 12-31/12 12-31/18",
	} {
		var own []dated
		for at := end.AddDate(-1, 0, 0); !at.After(end); at = at.Add(6 * time.Hour) {
			own = append(own, dated{file: at.Format("01-02/15"), made: at})
			surplus := keep.surplus(own)
			own = slices.DeleteFunc(own, func(b dated) bool { return slices.Contains(surplus, b) })
		}
		var got []string
		for _, b := range own {
			got = append(got, b.file)
		}
		if got := strings.Join(got, " "); got != want {
			t.Errorf("%+v leaves\n%s, want\n%s", keep, got, want)
		}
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
			var b Keeper
			var got []time.Duration
			start := time.Now()
			if c.age != 0 {
				b.latest.Store(start.Add(-c.age).UnixMilli())
			}
			ctx, stop := context.WithCancel(t.Context())
			defer stop()
			b.Schedule(ctx, 6*h, func() {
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
