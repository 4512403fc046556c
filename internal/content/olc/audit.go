package olc

import (
	"strings"

	"github.com/rogpeppe/go-internal/diff"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/base/textfile"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/record"
)

func auditLines(request gameio.Build, written []*draft) (log []record.Audit) {
	for _, d := range lists.Filter(written, func(d *draft) bool { return !d.unchanged() }) {
		log = append(log, record.Audit{By: request.Name, Room: request.Room, Command: d.logged()})
	}
	return log
}

// logged is the change that was written, for the audit log: each line that went, each that came, and where.
func (d *draft) logged() string {
	if d.after == nil {
		return "removed " + d.path
	}
	before, _ := textfile.Decode(d.start)
	after, _ := textfile.Decode(d.after)
	parts := []string{"changed " + d.path + ":"}
	_, hunks, _ := strings.Cut(string(diff.Diff("", []byte(before), "", []byte(after))), "\n@@")
	for line := range strings.Lines("@@" + hunks) {
		if mark := line[:1]; mark == "@" {
			parts = append(parts, strings.TrimSpace(line))
		} else if mark == "-" || mark == "+" {
			parts = append(parts, "["+mark+" "+text.Clean(strings.TrimSpace(line[1:]))+"]")
		}
	}
	return strings.Join(parts, " ")
}
