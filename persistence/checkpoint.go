package persistence

import (
	"database/sql"
	"strconv"
	"sync"
)

const (
	// pagesPerCheckpoint is about how much is logged between two checkpoints. A page that was logged many times is copied once.
	pagesPerCheckpoint = 6000
	// maxLogPages is when a commit makes one itself, as it does if pages were undercounted or a long read kept the log from starting again.
	maxLogPages = 10000
)

// checkpointer copies the write-ahead log into the database beside the commits. Left to SQLite,
// the commit that fills the log does that, and the players whose replies wait for it wait 15 ms more.
type checkpointer struct {
	db *sql.DB
	// pages estimates what has been logged since the last began.
	pages int
	// running is held for the length of one.
	running sync.Mutex
	// writing is held for the length of a commit.
	writing sync.Mutex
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
	go c.catchUp()
}

// catchUp copies the whole log, which lets it start again. That takes a pass with no commit beside it, so two others first leave little to do.
func (c *checkpointer) catchUp() {
	defer c.running.Unlock()
	c.copyLog()
	c.copyLog()
	c.writing.Lock()
	defer c.writing.Unlock()
	c.copyLog()
}

func (c *checkpointer) copyLog() {
	// If this fails the log is still whole, and a commit will meet the cause.
	_, _ = c.db.Exec(`PRAGMA wal_checkpoint(PASSIVE)`)
}

// wait returns once no checkpoint is running.
func (c *checkpointer) wait() {
	c.running.Lock()
	defer c.running.Unlock()
}

func (c *checkpointer) close() error {
	c.wait()
	if c.db == nil {
		return nil
	}
	return c.db.Close()
}
