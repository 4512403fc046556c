package server

import (
	"fmt"
	"strings"
	"time"

	"cragwood/internal/model/gameio"
)

// maxHistory is how many lines of the audit log, or of an item's history, are shown.
const maxHistory = 50

func (s *server) searchAudit(r gameio.SearchAudit) error {
	rows, err := s.store.SearchAudit(r.Words, maxHistory)
	if err != nil {
		return err
	}
	lines := make([]string, len(rows))
	for i, row := range rows {
		where := ""
		if row.Room != "" {
			where = " in " + string(row.Room)
		}
		lines[i] = fmt.Sprintf("%s  %s%s: %s", row.At.Format(time.DateTime), row.By, where, row.Command)
	}
	s.tell(r.By, listing("The audit log", lines, "Nothing in the audit log matches."))
	return nil
}

func (s *server) trace(r gameio.Trace) error {
	events, err := s.store.History(r.Serial, maxHistory)
	if err != nil {
		return err
	}
	lines := make([]string, len(events))
	for i, event := range events {
		lines[i] = event.At.Format(time.DateTime) + "  " + event.What
	}
	s.tell(r.By, listing(fmt.Sprintf("The history of item %d", r.Serial), lines, fmt.Sprintf("Item %d has no history.", r.Serial)))
	return nil
}

func listing(title string, lines []string, ifNone string) string {
	switch len(lines) {
	case 0:
		return ifNone
	case maxHistory:
		title += fmt.Sprintf(", latest %d lines", maxHistory)
	}
	return title + " (UTC):\n" + strings.Join(lines, "\n")
}
