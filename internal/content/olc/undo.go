package olc

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"cragwood/internal/base/textfile"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
)

var errNothingToUndo = errors.New("you have nothing to undo")

// patch is what one command did to one file.
type patch struct {
	Area def.AreaID `json:"area"`
	Path string     `json:"path"`
	// Created is set if there was no file before. Sum is that of the file afterwards.
	Created bool   `json:"created,omitempty"`
	Sum     string `json:"sum"`
	// New took the place of Old, at the offset At of the file's text. Both have a little context, to find the change by.
	At  int    `json:"at"`
	Old string `json:"old"`
	New string `json:"new"`
	// Ambiguous is set if the file had New elsewhere too.
	Ambiguous bool `json:"ambiguous,omitempty"`
}

func patchOf(d *draft) patch {
	const context = 2
	was, is := lines(d.start), lines(d.after)
	head, tail := 0, 0
	for head < min(len(was), len(is)) && was[head] == is[head] {
		head++
	}
	for head+tail < min(len(was), len(is)) && was[len(was)-1-tail] == is[len(is)-1-tail] {
		tail++
	}
	head, tail = max(0, head-context), max(0, tail-context)
	p := patch{
		Area: d.area, Path: d.path, Created: d.before == nil, Sum: sum(d.after), At: len(strings.Join(is[:head], "")),
		Old: strings.Join(was[head:len(was)-tail], ""), New: strings.Join(is[head:len(is)-tail], ""),
	}
	p.Ambiguous = strings.Count(strings.Join(is, ""), p.New) != 1
	return p
}

func (j *job) undo(last command, request gameio.Build) (string, error) {
	if last.Reverse != nil {
		_, err := j.rename(*last.Reverse, request)
		return "Undone: " + last.Summary, err
	}
	for _, p := range last.Patches {
		now, err := fs.ReadFile(j.source.Dir, p.Path)
		if err != nil {
			return "", fmt.Errorf("%s can no longer be read. To pass over that change, type undo forget", p.Path)
		}
		reverted, ok := p.revert(now)
		if !ok {
			return "", fmt.Errorf("those lines of %s have been changed again since, so undoing would lose that work. To pass over that change, type undo forget", p.Path)
		}
		j.drafts = append(j.drafts, &draft{area: def.Current(j.saved.Renames, p.Area), path: p.Path, before: now, start: now, after: reverted})
	}
	return "Undone: " + last.Summary, nil
}

// revert takes the change out of a file, which may have had others since.
func (p patch) revert(file []byte) (reverted []byte, ok bool) {
	current, encoding := textfile.Decode(file)
	if again, err := encoding.NewEncoder().String(current); err != nil || again != string(file) {
		return nil, false
	}
	at := strings.Index(current, p.New)
	switch untouched := sum(file) == p.Sum; {
	case untouched && p.Created:
		return nil, true
	case untouched && 0 <= p.At && p.At <= len(current) && strings.HasPrefix(current[p.At:], p.New):
		at = p.At
	case p.Ambiguous || strings.Count(current, p.New) != 1:
		return nil, false
	}
	reverted, err := encoding.NewEncoder().Bytes([]byte(current[:at] + p.Old + current[at+len(p.New):]))
	return reverted, err == nil
}

func sum(file []byte) string {
	digest := sha256.Sum256(file)
	return hex.EncodeToString(digest[:])
}

func lines(file []byte) []string {
	source, _ := textfile.Decode(file)
	return slices.Collect(strings.Lines(source))
}
