package persistence

import (
	"bytes"
	"cmp"
	"context"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"time"
)

// This file clears the bytes that SQLite no longer uses. secure_delete zeroes a row where it is deleted, but
// not the copies that it left behind when pages were split or merged, nor what an earlier release deleted.
// VACUUM would, but it stops every write until it has copied the whole database.

const (
	// wipeBytes is how much of the file is wiped while the game's next commit waits.
	wipeBytes = 2 << 20
	// wipePatience is how long a reader, such as a backup, may keep the log from being emptied.
	wipePatience = 5 * time.Minute
	// mostPages is where a page that starts with a page's number could be taken for a b-tree's.
	mostPages = 1 << 25
)

var errLogInUse = errors.New("another program, perhaps a backup, has been reading the database for too long")

// Wipe zeroes all that has been deleted from the database at path, and empties its log. A game may be running in
// another process. This one must not have the database open: closing a file drops the locks that the process has on it.
func Wipe(ctx context.Context, path string) (err error) {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return explain(path, err)
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	db, err := openReadWrite(path)
	if err != nil {
		return explain(path, err)
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	// While a checkpoint waits for readers, it keeps the game from writing.
	if _, err := db.Exec(`PRAGMA busy_timeout = 20`); err != nil {
		return explain(path, err)
	}
	progress := time.Now()
	for offset := int64(0); ctx.Err() == nil; {
		began := time.Now()
		err := whileLogIsEmpty(db, path, func() error { return wipeFrom(file, offset) })
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, errLogInUse) && time.Since(progress) < wipePatience:
			time.Sleep(50 * time.Millisecond)
			continue
		case err != nil:
			return explain(path, err)
		}
		// Otherwise the game's next checkpoint would wait for this.
		if err := file.Sync(); err != nil {
			return explain(path, err)
		}
		offset, progress = offset+wipeBytes, time.Now()
		time.Sleep(time.Since(began) + 2*time.Millisecond)
	}
	return ctx.Err()
}

// whileLogIsEmpty calls do while the main file is the whole database, and nobody else can write to it.
// Emptying the log also makes every connection drop its cache, so no page that do wipes can come back from there.
func whileLogIsEmpty(db *sql.DB, path string, do func() error) error {
	// The first does most of the copying, and makes nobody wait.
	for _, mode := range []string{"PASSIVE", "TRUNCATE"} {
		var busy, frames, copied int
		if err := db.QueryRow("PRAGMA wal_checkpoint("+mode+")").Scan(&busy, &frames, &copied); err != nil {
			return err
		}
		if busy != 0 || copied < frames {
			return errLogInUse
		}
	}
	tx, err := db.Begin()
	if err != nil {
		return fmt.Errorf("%w: %w", errLogInUse, err)
	}
	log, err := os.Stat(followLinks(path) + "-wal")
	if err == nil && log.Size() > 0 {
		err = errLogInUse
	}
	if err == nil {
		err = do()
	}
	return errors.Join(err, tx.Rollback())
}

// wipeFrom wipes the pages in wipeBytes of the file, or returns io.EOF if there are none.
// It changes no byte that means anything, so a reader, or a crash part of the way through, finds the same database.
func wipeFrom(file *os.File, offset int64) error {
	header := make([]byte, 100)
	if _, err := file.ReadAt(header, 0); err != nil {
		return fmt.Errorf("reading its header: %v", err) //nolint:errorlint // io.EOF would mean success
	}
	size := wide(header[16:])
	if size == 1 {
		size = 1 << 16
	}
	reserved, pages, autoVacuum := header[20], binary.BigEndian.Uint32(header[28:]), binary.BigEndian.Uint32(header[52:])
	if reserved != 0 || autoVacuum != 0 || pages >= mostPages {
		return errors.New("its pages are not laid out as the game's are; stop the game, and run VACUUM in sqlite3")
	}
	free, err := freePages(file, size, binary.BigEndian.Uint32(header[32:]))
	if err != nil {
		return err
	}
	chunk := make([]byte, wipeBytes)
	n, err := file.ReadAt(chunk, offset)
	if n == 0 || err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	before := bytes.Clone(chunk[:n])
	for at := 0; at+size <= n; at += size {
		page, number := chunk[at:at+size], uint32((offset+int64(at))/int64(size))+1
		switch used, isFree := free[number]; {
		case isFree:
			clear(page[used:])
		case number == 1:
			wipeTreePage(page, len(header))
		default:
			wipeTreePage(page, 0)
		}
		if bytes.Equal(page, before[at:at+size]) {
			continue
		}
		if _, err := file.WriteAt(page, offset+int64(at)); err != nil {
			return err
		}
	}
	return nil
}

// freePages maps each page of the free list to how many bytes at its start hold the list itself.
func freePages(file *os.File, size int, trunk uint32) (map[uint32]int, error) {
	free, page := map[uint32]int{}, make([]byte, size)
	for ; trunk != 0; trunk = binary.BigEndian.Uint32(page) {
		_, err := file.ReadAt(page, int64(trunk-1)*int64(size))
		used := 8 + 4*int(binary.BigEndian.Uint32(page[4:]))
		if _, looped := free[trunk]; err != nil || looped || used > size {
			return nil, damageError{fmt.Errorf("page %d of the free list", trunk)}
		}
		for at := 8; at < used; at += 4 {
			free[binary.BigEndian.Uint32(page[at:])] = 0
		}
		free[trunk] = used
	}
	return free, nil
}

// wipeTreePage zeroes the gap and the free blocks of a b-tree's page, whose header is at start. It leaves any other page alone.
func wipeTreePage(page []byte, start int) {
	const interiorIndex, interiorTable, leafIndex, leafTable = 2, 5, 10, 13
	header, pointers := page[start:], start+8
	switch header[0] {
	case interiorIndex, interiorTable:
		pointers += 4
	case leafIndex, leafTable:
	default:
		return
	}
	gap, content := pointers+2*wide(header[3:]), cmp.Or(wide(header[5:]), 1<<16)
	if gap > content || content > len(page) {
		return
	}
	clear(page[gap:content])
	// Each free block starts with the place of the next, and its own size.
	for block := wide(header[1:]); block >= content && block+4 <= len(page); block = wide(page[block:]) {
		content = block + wide(page[block+2:])
		if content < block+4 || content > len(page) {
			return
		}
		clear(page[block+4 : content])
	}
}

// wide reads one of the format's two-byte numbers.
func wide(b []byte) int { return int(binary.BigEndian.Uint16(b)) }
