package persistence

import (
	"context"
	"errors"
	"time"
)

// wipePatience is how long a reader, such as a backup, may keep the log from being emptied.
const wipePatience = 5 * time.Minute

// Wipe rewrites the database at path without what has been deleted from it, and empties its log. Even with its
// secure_delete, SQLite would leave copies of rows behind when it splits or merges pages.
//
// A game may be running in another process. Its commits wait until the rewriting is done.
func Wipe(ctx context.Context, path string) (err error) {
	db, err := openReadWrite(path)
	if err != nil {
		return explain(path, err)
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	// While a checkpoint waits for readers it keeps the game from writing, so each try is short.
	if _, err := db.ExecContext(ctx, `VACUUM; PRAGMA busy_timeout = 50`); err != nil {
		return explain(path, err)
	}
	for deadline := time.Now().Add(wipePatience); time.Now().Before(deadline); time.Sleep(200 * time.Millisecond) {
		var busy bool
		if err := db.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, new(int), new(int)); err != nil {
			return explain(path, err)
		}
		if !busy {
			return nil
		}
	}
	return errors.New("another program, perhaps a backup, has been reading the database for too long; erase again when it is done")
}
