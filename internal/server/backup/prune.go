package backup

import (
	"os"
	"path/filepath"
	"slices"
	"time"
)

const (
	// burst is the gap within which a later backup makes an earlier one redundant.
	burst = time.Minute
	day   = 24 * time.Hour
	week  = 7 * day
)

// Retention says which backups stay.
type Retention struct {
	// Total is how many of each kind there can be, or 0 for any number.
	Total int
	// Days and Weeks are how many of the latest days and weeks keep their first scheduled backup, within Total.
	Days, Weeks int
}

// Prune removes the surplus among the backups of the same kind and game as newest, which Make has just made.
func (k *Keeper) Prune(kind Kind, newest string) error {
	all, err := k.list(kind)
	if err != nil || k.keep.Total == 0 || len(all) <= k.keep.Total {
		return err
	}
	keep := k.keep
	if kind == Manual {
		keep.Days, keep.Weeks = 0, 0
	}
	for _, b := range keep.surplus(ofSameGame(newest, all)) {
		if b.file == newest {
			continue // the clock has been put back
		}
		if err := os.Remove(b.file); err != nil {
			return err
		}
	}
	return nil
}

// ofSameGame picks the backups that share a character with newest, or have none
// to lose. The rest are another game's or are damaged, and must neither be
// removed nor take the place of a good one.
func ofSameGame(newest string, all []dated) (own []dated) {
	for _, b := range all {
		empty, shared, err := compare(b.file, newest)
		if err == nil && (empty || shared) {
			b.empty = empty
			own = append(own, b)
		}
	}
	return own
}

// compare reports whether a backup has no characters, and whether it has one that other has too.
func compare(backup, other string) (empty, shared bool, err error) {
	if other, err = filepath.Abs(other); err != nil {
		return false, false, err
	}
	db, err := openReadOnly(backup)
	if err != nil {
		return false, false, err
	}
	defer db.Close()
	if _, err := db.Exec(`ATTACH ? AS other`, other); err != nil {
		return false, false, err
	}
	err = db.QueryRow(`SELECT NOT EXISTS (SELECT 1 FROM main.characters),
		EXISTS (SELECT 1 FROM main.characters JOIN other.characters USING (id, created))`).Scan(&empty, &shared)
	return empty, shared, err
}

// surplus picks the backups to remove from a list that has the oldest first. The last is never one.
func (r Retention) surplus(own []dated) (surplus []dated) {
	// Empty ones and bursts go first, so that they cannot displace older history.
	for len(own) > r.Total {
		i := redundant(own)
		if i < 0 {
			break
		}
		surplus = append(surplus, own[i])
		own = slices.Concat(own[:i], own[i+1:])
	}
	// The three series take turns, so that each has its share of a small total.
	series := [][]dated{own, firstOfEach(day, r.Days, own), firstOfEach(week, r.Weeks, own)}
	stays := map[string]bool{}
	for back := 1; back <= len(own); back++ {
		for _, s := range series {
			if back <= len(s) && len(stays) < r.Total {
				stays[s[len(s)-back].file] = true
			}
		}
	}
	return append(surplus, slices.DeleteFunc(slices.Clone(own), func(b dated) bool { return stays[b.file] })...)
}

// redundant is the index of a backup, other than the last, that adds nothing to the rest, or -1.
func redundant(own []dated) int {
	older := own[:len(own)-1]
	if i := slices.IndexFunc(older, func(b dated) bool { return b.empty }); i >= 0 {
		return i
	}
	for i, b := range older {
		if own[i+1].made.Sub(b.made) < burst {
			return i
		}
	}
	return -1
}

// firstOfEach picks the first backup of each of the latest periods that have one. They are in UTC, and a week starts on Monday.
func firstOfEach(period time.Duration, periods int, own []dated) []dated {
	firsts := slices.CompactFunc(slices.Clone(own), func(a, b dated) bool { return a.made.Truncate(period).Equal(b.made.Truncate(period)) })
	return firsts[max(0, len(firsts)-periods):]
}
