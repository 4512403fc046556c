package server

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"cragwood/internal/record"
	"cragwood/persistence"
)

const (
	// backupName is the layout, for time.Format, of the names that are pruned. They sort by age.
	backupName = "mud-20060102-150405.000.db"
	// backupSoon is the longest wait for a game's first backup, or after a failed one.
	backupSoon = 10 * time.Minute
	// abandoned is the age at which a half-written copy must have been left by a crash.
	abandoned = 24 * time.Hour
)

// backups looks after the dated copies in a database's backup folder.
type backups struct {
	database string
	// keep is how many there can be, or 0 for any number.
	keep int
	// making is held while one is made.
	making sync.Mutex
	// latest is the Unix time of the newest in milliseconds, or 0.
	latest atomic.Int64
}

func newBackups(database string, keep int) *backups {
	b := &backups{database: database, keep: keep}
	// A folder that cannot be read is reported when a backup is made.
	entries, _ := os.ReadDir(persistence.BackupFolder(database))
	for _, entry := range entries {
		if made, err := time.Parse(backupName, entry.Name()); err == nil {
			b.latest.Store(made.UnixMilli())
		}
	}
	return b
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
	if err := b.prune(file); err != nil {
		return "", fmt.Errorf("%s is sound, but older copies cannot be removed: %w", file, err)
	}
	return file, nil
}

// prune never removes newest, whatever the clock has done, nor a file that it did not name.
func (b *backups) prune(newest string) error {
	entries, err := os.ReadDir(filepath.Dir(newest))
	kept := 1
	for _, entry := range slices.Backward(entries) {
		file := filepath.Join(filepath.Dir(newest), entry.Name())
		_, notOurs := time.Parse(backupName, entry.Name())
		dated := notOurs == nil && file != newest
		if dated {
			kept++
		}
		if dated && b.keep > 0 && kept > b.keep || isAbandoned(entry) {
			err = errors.Join(err, os.Remove(file))
		}
	}
	return err
}

func isAbandoned(entry os.DirEntry) bool {
	info, err := entry.Info()
	return err == nil && strings.HasPrefix(entry.Name(), ".mud-") && strings.Contains(entry.Name(), ".partial") &&
		time.Since(info.ModTime()) > abandoned
}

// schedule calls backUp whenever the latest copy is as old as every. It counts
// from that copy and not from the start, so restarts cannot put backups off.
func (b *backups) schedule(ctx context.Context, every time.Duration, backUp func()) {
	untilDue := func() time.Duration { return min(time.Until(time.UnixMilli(b.latest.Load()).Add(every)), every) }
	wait := untilDue()
	for first := true; ; first = false {
		if wait <= 0 && (!first || b.latest.Load() == 0) {
			wait = min(every, backupSoon)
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
	s.attempt(admins, "scheduled backup", func() error {
		_, err := s.backUp()
		return err
	})
}
