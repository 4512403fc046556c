package server

import (
	"fmt"
	"strings"
	"time"

	"cragwood/internal/base/text"
	"cragwood/internal/model/gameio"
)

// How many lines are shown of the audit log, and of an item's history.
const (
	maxHistory = 50
	maxTraced  = 500
)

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
	s.tell(r.By, listing("The audit log", lines, maxHistory, "Nothing in the audit log matches."))
	return nil
}

func (s *server) trace(r gameio.Trace) error {
	events, err := s.store.History(r.Serial, maxTraced)
	if err != nil {
		return err
	}
	lines := make([]string, len(events))
	for i, event := range events {
		lines[i] = event.At.Format(time.DateTime) + "  " + event.What
		if i > 0 && event.Index > events[i-1].Index+1 {
			lines[i] = "  (" + text.Count(event.Index-events[i-1].Index-1, "line") + " not kept)\n" + lines[i]
		}
	}
	s.tell(r.By, listing(fmt.Sprintf("The history of item %d", r.Serial), lines, maxTraced, fmt.Sprintf("Item %d has no history.", r.Serial)))
	return nil
}

func listing(title string, lines []string, most int, ifNone string) string {
	switch len(lines) {
	case 0:
		return ifNone
	case most:
		title += fmt.Sprintf(", latest %d lines", most)
	}
	return title + " (UTC):\n" + strings.Join(lines, "\n")
}
