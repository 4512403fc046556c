package olc

import (
	"bytes"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"cragwood/internal/base/textfile"
)

func (j *job) undo(last command) (string, error) {
	for _, done := range last.drafts {
		now, err := fs.ReadFile(j.source.Dir, done.path)
		if err != nil {
			return "", fmt.Errorf("%s can no longer be read", done.path)
		}
		d := &draft{area: done.area, path: done.path, before: now, start: now, after: done.before}
		if !bytes.Equal(now, done.after) {
			var ok bool
			if d.after, ok = revert(now, done.start, done.after); !ok {
				return "", fmt.Errorf("those lines of %s have been changed again since, so undoing would lose that work", done.path)
			}
		}
		j.drafts = append(j.drafts, d)
	}
	return "Undone: " + last.summary, nil
}

// revert takes the change from before to after out of a file that has had other changes since.
func revert(file, before, after []byte) ([]byte, bool) {
	current, encoding := textfile.Decode(file)
	if again, err := encoding.NewEncoder().String(current); err != nil || again != string(file) {
		return nil, false
	}
	was, is := lines(before), lines(after)
	// Drop the lines that the two share at either end, keeping a little context to find the change by.
	const context = 2
	head, tail := 0, 0
	for head < min(len(was), len(is)) && was[head] == is[head] {
		head++
	}
	for head+tail < min(len(was), len(is)) && was[len(was)-1-tail] == is[len(is)-1-tail] {
		tail++
	}
	head, tail = max(0, head-context), max(0, tail-context)
	old, changed := strings.Join(was[head:len(was)-tail], ""), strings.Join(is[head:len(is)-tail], "")
	whole := strings.Join(is, "")
	if strings.Count(current, changed) != 1 || strings.Count(whole, changed) != 1 {
		return nil, false
	}
	reverted, err := encoding.NewEncoder().Bytes([]byte(strings.Replace(current, changed, old, 1)))
	return reverted, err == nil
}

func lines(file []byte) []string {
	source, _ := textfile.Decode(file)
	return slices.Collect(strings.Lines(source))
}
