package server

import (
	"context"
	"errors"
	"fmt"
	"time"

	"cragwood/internal/base/text"
	"cragwood/internal/model/record"
	"cragwood/internal/server/backup"
)

// backUp makes a backup, calls made, prunes the older ones, and runs the owner's hook.
func (s *server) backUp(ctx context.Context, kind backup.Kind, made func(file string)) error {
	s.backingUp.Lock()
	defer s.backingUp.Unlock()
	// A builder's change may span two files.
	s.reloading.Lock()
	files, unreadable := backup.ReadFiles(s.Settings.Dir)
	s.reloading.Unlock()
	file, err := s.backups.Make(kind, files)
	if err != nil {
		s.failures.backups.Inc()
		return err
	}
	s.log.Info("backed up", "file", file)
	if unreadable != nil {
		// It must not displace a whole one.
		err = fmt.Errorf("%s holds the database without the areas, rules and settings: %w", file, unreadable)
	} else if err = s.backups.Prune(kind, file); err != nil {
		err = fmt.Errorf("%s is sound, but older copies cannot be removed: %w", file, err)
	}
	if err != nil {
		s.failures.backups.Inc()
	} else {
		made(file)
	}
	return errors.Join(err, s.runBackupHook(ctx, file))
}

func (s *server) runBackupHook(ctx context.Context, file string) error {
	if s.Settings.BackupHook == "" {
		return nil
	}
	hook := backup.Hook{Command: s.Settings.BackupHook, Dir: s.Settings.Dir, Timeout: time.Duration(s.Settings.BackupHookTimeout)}
	if err := hook.Run(ctx, file); err != nil {
		s.failures.backupHooks.Inc()
		// Even a shutdown that cut it short is logged, so it must not be taken for a cancellation.
		return fmt.Errorf("%s is sound, but backup_hook did not succeed: %s", file, err.Error())
	}
	s.log.Info("the backup hook has run", "file", file)
	return nil
}

func (s *server) backUpFor(ctx context.Context, by record.CharacterID) error {
	return s.backUp(ctx, backup.Manual, func(file string) { s.tell(by, "The backup is made and verified: "+file) })
}

func (s *server) backUpOnSchedule(ctx context.Context) {
	s.backups.Schedule(ctx, time.Duration(s.Settings.BackupEvery), func() {
		s.runJob(admins, "scheduled backup", func() error { return s.backUp(ctx, backup.Scheduled, func(string) {}) })
	})
}

// logRestores puts each restore since the last start in the log and the audit log.
func (s *server) logRestores() {
	err := backup.TakeNotes(s.Settings.Folder, func(r backup.Restored) error {
		s.log.Warn("the game was restored from a backup", "at", r.At, "from", r.From,
			"files_written", len(r.Written), "files_removed", len(r.Removed), "kept_database", r.KeptDatabase, "kept_files", r.KeptFiles)
		return s.store.Commit([]record.Write{record.Audit{At: r.At, By: "(shell)", Command: "restore " + text.Clean(r.From)}})
	})
	if err != nil {
		s.log.Error("cannot record a restore", "error", err)
	}
}
