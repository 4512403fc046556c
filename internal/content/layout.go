package content

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"cragwood/internal/model/def"
)

// Layout says which files one load read, and what they hold. Unlike Places, it is small enough to keep.
type Layout struct {
	files map[def.AreaID]File
	// grids names the grid that draws each cell.
	grids  map[def.RoomID]string
	flags  map[def.FlagID]bool
	digest digest
}

// File says which file defines an area.
func (l Layout) File(area def.AreaID) (File, bool) {
	f, ok := l.files[area]
	return f, ok
}

// Grid names the grid that draws a room, or is empty for a room that is written out.
func (l Layout) Grid(room def.RoomID) string { return l.grids[room] }

// Current reports whether loading source now would read just the same bytes. It costs a small part of a load.
func (l Layout) Current(source Source) bool {
	var problems Problems
	files := slices.Concat(source.list("rules", &problems), source.list("areas", &problems))
	for _, f := range files {
		if _, err := f.readAndSum(); err != nil {
			return false
		}
	}
	return len(problems.Errors()) == 0 && digestOf(source, files) == l.digest
}

type digest [sha256.Size]byte

// digestOf hashes the names and contents of files that have been read. Their order does not matter.
func digestOf(source Source, files []*file) digest {
	lines := make([]string, len(files))
	for i, f := range files {
		lines[i] = fmt.Sprintf("%q %x", f.label, f.sum)
	}
	slices.Sort(lines)
	return sha256.Sum256(fmt.Append(nil, lines, source.LeaveOut, source.Bare))
}

func (f *file) readAndSum() ([]byte, error) {
	data, err := f.read()
	f.sum = sha256.Sum256(data)
	return data, err
}
