package persistence

import (
	"database/sql"
	"strconv"
	"sync"
)

const (
	// pagesPerCheckpoint is about how much is logged between two checkpoints. It is SQLite's own default.
	pagesPerCheckpoint = 1000
	// maxLogPages is when a commit makes one itself. Under constant writing only that can catch up, and so let
	// the log start again, but little is then left for it to do.
	maxLogPages = 4000
)

// checkpointer copies the write-ahead log into the database beside the commits. Left to SQLite,
// the commit that fills the log does that, and the players whose replies wait for it wait 15 ms more.
type checkpointer struct {
	db *sql.DB
	// pages estimates what has been logged since the last began.
	pages int
	// running is held for the length of one.
	running sync.Mutex
}

func (c *checkpointer) open(path string, writer *sql.DB) (err error) {
	if _, err := writer.Exec(`PRAGMA wal_autocheckpoint = ` + strconv.Itoa(maxLogPages)); err != nil {
		return err
	}
	c.db, err = openReadWrite(path)
	return err
}

// committed starts a checkpoint if one is due.
func (c *checkpointer) committed(writes int) {
	const pagesPerCommit = 3 // besides about one for each write
	c.pages += pagesPerCommit + writes
	if c.pages < pagesPerCheckpoint || !c.running.TryLock() {
		return
	}
	c.pages = 0
	go func() {
		defer c.running.Unlock()
		// If this fails the log is still whole, and a commit will meet the cause.
		_, _ = c.db.Exec(`PRAGMA wal_checkpoint(PASSIVE)`)
	}()
}

func (c *checkpointer) close() error {
	c.running.Lock()
	defer c.running.Unlock()
	if c.db == nil {
		return nil
	}
	return c.db.Close()
}
