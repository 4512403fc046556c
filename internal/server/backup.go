package server

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"cragwood/internal/model/record"
	"cragwood/persistence"
)

const (
	// backupName is the layout, for time.Format, of the names that are pruned. They sort by age.
	backupName = "mud-20060102-150405.000.db"
	// backupRetryDelay is the longest wait for a game's first backup, or after a failed one.
	backupRetryDelay = 10 * time.Minute
	// backupBurst is the gap within which a later backup makes an earlier one redundant.
	backupBurst = time.Minute
)

// backups looks after the dated copies in a database's backup folder.
type backups struct {
	database string
	// keep is how many there can be, or 0 for any number.
	keep int
	// making is held while a backup is being made.
	making sync.Mutex
	// latest is the Unix time of the newest in milliseconds, or 0.
	latest atomic.Int64
}

func newBackups(database string, keep int) *backups {
	b := &backups{database: database, keep: keep}
	// A folder that cannot be read is reported when a backup is made.
	if dated, _ := b.list(time.Now()); len(dated) > 0 {
		b.latest.Store(dated[len(dated)-1].made.UnixMilli())
	}
	return b
}

// backup is a file that the server made and named.
type backup struct {
	file string
	made time.Time
	// empty is whether it holds no character.
	empty bool
}

// list returns the backups, oldest first. It leaves out any dated after now:
// either their clock was wrong or this one is, so their age is unknown.
func (b *backups) list(now time.Time) (dated []backup, err error) {
	folder := persistence.BackupFolder(b.database)
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if made, err := time.Parse(backupName, entry.Name()); err == nil && !made.After(now) {
			dated = append(dated, backup{file: filepath.Join(folder, entry.Name()), made: made})
		}
	}
	return dated, err
}

// make copies the database, and only then removes the oldest copies.
func (b *backups) make() (file string, err error) {
	b.making.Lock()
	defer b.making.Unlock()
	folder, now := persistence.BackupFolder(b.database), time.Now().UTC()
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	file = filepath.Join(folder, now.Format(backupName))
	if err := persistence.Backup(b.database, file); err != nil {
		return "", err
	}
	b.latest.Store(now.UnixMilli())
	if err := b.prune(file, now); err != nil {
		return "", fmt.Errorf("%s is sound, but older copies cannot be removed: %w", file, err)
	}
	return file, nil
}

// prune removes backups of the game in newest, until no more than keep are left.
func (b *backups) prune(newest string, now time.Time) error {
	dated, err := b.list(now)
	if err != nil || b.keep == 0 || len(dated) <= b.keep {
		return err
	}
	own, err := ofSameGame(newest, dated)
	for err == nil && len(own) > b.keep {
		i := leastNeeded(own)
		err = os.Remove(own[i].file)
		own = slices.Delete(own, i, i+1)
	}
	return err
}

// ofSameGame picks the backups that share a character with file, or have none
// to lose. The rest are another game's or are damaged, and must neither be
// removed nor take the place of a good one.
func ofSameGame(file string, dated []backup) (own []backup, err error) {
	births, err := persistence.Births(file)
	if err != nil {
		return nil, err
	}
	known := make(map[persistence.Birth]bool, len(births))
	for _, birth := range births {
		known[birth] = true
	}
	for _, b := range dated {
		births, err := persistence.Births(b.file)
		b.empty = len(births) == 0
		if err == nil && (b.empty || slices.ContainsFunc(births, func(birth persistence.Birth) bool { return known[birth] })) {
			own = append(own, b)
		}
	}
	return own, nil
}

// leastNeeded is the index of the backup to remove next, which is never the
// last. Empty ones and bursts go first, so that they cannot displace older history.
func leastNeeded(own []backup) int {
	older := own[:len(own)-1]
	if i := slices.IndexFunc(older, func(b backup) bool { return b.empty }); i >= 0 {
		return i
	}
	for i, b := range older {
		if own[i+1].made.Sub(b.made) < backupBurst {
			return i
		}
	}
	return 0
}

// schedule calls backUp whenever the latest copy is as old as every. It counts
// from that copy and not from the start, so restarts cannot put backups off.
func (b *backups) schedule(ctx context.Context, every time.Duration, backUp func()) {
	untilDue := func() time.Duration { return min(time.Until(time.UnixMilli(b.latest.Load()).Add(every)), every) }
	wait := untilDue()
	for first := true; ; first = false {
		if wait <= 0 && (!first || b.latest.Load() == 0) {
			wait = min(every, backupRetryDelay)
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

func (s *server) backUp() (string, error) {
	file, err := s.backups.make()
	if err != nil {
		s.backupFailures.Inc()
		return "", err
	}
	s.log.Info("backed up", "file", file)
	return file, nil
}

func (s *server) backUpFor(by record.CharacterID) error {
	file, err := s.backUp()
	if err == nil {
		s.tell(by, "The backup is made and verified: "+file)
	}
	return err
}

func (s *server) backUpOnSchedule() {
	s.runJob(admins, "scheduled backup", func() error {
		_, err := s.backUp()
		return err
	})
}
