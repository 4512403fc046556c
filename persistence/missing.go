package persistence

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// smallestPage is the least that a SQLite file can hold.
const smallestPage = 512

// find returns nil if there is a database at path, and otherwise says what to do.
func find(path string) error {
	if err := refuseIfLost(path); err != nil {
		return err
	}
	if _, err := os.Stat(path); err != nil {
		return fmt.Errorf("cannot find the game (%w); name its folder with --dir", err)
	}
	return nil
}

// isBlank reports whether path is missing, or too short to be a database.
// SQLite must not open such a file, because it would delete the log beside it.
func isBlank(path string) bool {
	info, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() < smallestPage
}

// refuseIfLost fails if the database at path is blank, and there was once a game in it.
func refuseIfLost(path string) error {
	if !isBlank(path) {
		return nil
	}
	if target, err := os.Readlink(path); err == nil && followLinks(path) == path {
		return fmt.Errorf("the database %s is a link to %s, which is not there; mount its disk, or mend the link", path, target)
	}
	return refuseIfUsed(path, followLinks(path)+"-wal", followLinks(path)+"-shm")
}

// refuseIfUsed fails if any of signs exists, or anything else that only a game leaves beside the database at path.
func refuseIfUsed(path string, signs ...string) error {
	folder := filepath.Dir(path)
	// If the folder cannot be read, the other signs must do.
	backups, _ := fs.Glob(os.DirFS(BackupFolder(path)), "*.db*")
	if len(backups) > 0 {
		signs = []string{BackupFolder(path)}
	}
	// An SSH host key is no sign, since an owner may put their own there first.
	for _, name := range []string{"control", "rehearsal", "web_key"} {
		signs = append(signs, filepath.Join(folder, name))
	}
	for _, sign := range signs {
		if _, err := os.Lstat(sign); err == nil {
			return lostError{path, sign}
		}
	}
	return nil
}

// lostError is a database with no game in it, beside a sign that there was one.
type lostError struct{ path, sign string }

func (e lostError) Error() string {
	return fmt.Sprintf("the database %s is missing or empty, but %s shows that there was a game here; "+
		"put back a copy from %s with \"mud restore FILE\" or, to start a new game, move the whole of %s aside",
		e.path, e.sign, BackupFolder(e.path), filepath.Dir(e.path))
}

// recordFiles records which files the open database is made of.
func (s *Store) recordFiles() error {
	s.files = map[string]fs.FileInfo{}
	for _, name := range []string{s.path, followLinks(s.path) + "-wal"} {
		info, err := os.Stat(name)
		if err != nil {
			return err
		}
		s.files[name] = info
	}
	return nil
}

// checkFiles fails if one of them has been removed or replaced. SQLite would go
// on writing to a file with no name, which vanishes with the process, so this
// also copies what that file holds into the backup folder.
func (s *Store) checkFiles() error {
	for name, opened := range s.files {
		if now, err := os.Stat(name); err == nil && os.SameFile(opened, now) {
			continue
		}
		if err := s.rescue(); err != nil {
			return fmt.Errorf("%s was removed or replaced while in use, and the game cannot be copied (%w); put the file back", name, err)
		}
		return fmt.Errorf("%s was removed or replaced while in use; put it back, or stop the game and run \"mud restore %s\"", name, s.rescued)
	}
	s.rescued = ""
	return nil
}

func (s *Store) rescue() error {
	if s.rescued != "" {
		return nil
	}
	file, err := unusedName(s.path, "rescued")
	if err != nil {
		return err
	}
	if err := publishDraft(file, verify, func(draft string) error { return s.exec(`VACUUM INTO ?`, draft) }); err != nil {
		return err
	}
	s.rescued = file
	return nil
}
