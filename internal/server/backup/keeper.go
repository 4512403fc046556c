package backup

import (
	"context"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"cragwood/persistence"
)

// Kind is the layout, for time.Format, of the names of a series of backups. Each series is pruned by itself.
type Kind string

// The names of each kind sort by age.
const (
	Scheduled Kind = "mud-20060102-150405.000.db"
	Manual    Kind = "mud-20060102-150405.000-manual.db"
)

// retryDelay is the longest wait for a game's first backup, or after a failed one.
const retryDelay = 10 * time.Minute

// Keeper looks after the dated copies in a database's backup folder. Make and Prune are for one goroutine at a time.
type Keeper struct {
	database string
	keep     Retention
	// latest is the Unix time of the newest in milliseconds, or 0.
	latest atomic.Int64
}

// NewKeeper takes over the backups that are already there.
func NewKeeper(database string, keep Retention) *Keeper {
	k := &Keeper{database: database, keep: keep}
	for _, kind := range []Kind{Scheduled, Manual} {
		// A folder that cannot be read is reported when a backup is made.
		if found, _ := k.list(kind); len(found) > 0 {
			k.latest.Store(max(k.latest.Load(), found[len(found)-1].made.UnixMilli()))
		}
	}
	return k
}

// Latest is when the newest backup was made, or the Unix epoch if there is none.
func (k *Keeper) Latest() time.Time { return time.UnixMilli(k.latest.Load()) }

// dated is a file that a Keeper made and named.
type dated struct {
	file string
	made time.Time
	// empty is whether it holds no character.
	empty bool
}

// list returns the backups of a kind, oldest first. It leaves out any dated in the future:
// either their clock was wrong or this one is, so their age is unknown.
func (k *Keeper) list(kind Kind) (found []dated, err error) {
	folder, now := persistence.BackupFolder(k.database), time.Now()
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if made, err := time.Parse(string(kind), entry.Name()); err == nil && !made.After(now) {
			found = append(found, dated{file: filepath.Join(folder, entry.Name()), made: made})
		}
	}
	return found, err
}

// Make backs up the database with files, or alone if they are nil.
func (k *Keeper) Make(kind Kind, files Files) (file string, err error) {
	folder, now := persistence.BackupFolder(k.database), time.Now().UTC()
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	file = filepath.Join(folder, now.Format(string(kind)))
	if err := persistence.BackupWith(k.database, file, files); err != nil {
		return "", err
	}
	k.latest.Store(now.UnixMilli())
	return file, nil
}

// Schedule calls backUp whenever the latest copy is as old as every. It counts
// from that copy and not from the start, so restarts cannot put backups off.
func (k *Keeper) Schedule(ctx context.Context, every time.Duration, backUp func()) {
	untilDue := func() time.Duration { return min(time.Until(k.Latest().Add(every)), every) }
	wait := untilDue()
	for first := true; ; first = false {
		if wait <= 0 && (!first || k.latest.Load() == 0) {
			wait = min(every, retryDelay)
		}
		select {
		case <-time.After(wait):
			backUp()
			wait = untilDue()
		case <-ctx.Done():
			return
		}
	}
}
