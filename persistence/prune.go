package persistence

import (
	"slices"
	"time"

	"cragwood/internal/model/record"
)

// This file writes the records of the past, and keeps them within the bounds that package record states.
// Each write removes a few rows that are due, so pruning keeps pace with growth and is never a job of its own.

const (
	// pruneRows is how many rows of a table one write may remove for their age.
	pruneRows = 4
	// ageEvery is how many lines an item's history gains between looks for old ones, since a look costs more than a line.
	ageEvery = 16
	// pruneEvents is how many lines of forgotten items' histories one write may remove.
	pruneEvents = 200
)

func before(at time.Time, age time.Duration) timeColumn { return timeColumn(at.Add(-age)) }

func (s *Store) writeEvent(e record.ItemEvent) error {
	err := s.exec(`REPLACE INTO item_events VALUES (?, ?, ?, ?, ?)`, e.Serial, e.Index, timeColumn(e.At), e.What, e.Keeper)
	if err == nil && e.Index >= record.EventsPerKeeper && e.Keeper != 0 {
		err = s.exec(`DELETE FROM item_events WHERE serial = ?1 AND number = (
			SELECT number FROM item_events WHERE keeper = ?2 AND keeper != 0 AND serial = ?1 ORDER BY number DESC LIMIT 1 OFFSET ?3)`,
			e.Serial, e.Keeper, record.EventsPerKeeper)
	}
	if err == nil && e.Index > record.LatestEvents && e.Index%ageEvery == 0 {
		err = s.exec(`DELETE FROM item_events WHERE serial = ?1 AND at < ?2 AND number IN (
			SELECT number FROM item_events WHERE serial = ?1 AND number > 0
				AND number <= (SELECT number FROM item_events WHERE serial = ?1 ORDER BY number DESC LIMIT 1 OFFSET ?3)
			ORDER BY number LIMIT ?4)`,
			e.Serial, before(e.At, record.EventAge), record.LatestEvents, pruneRows*ageEvery)
	}
	return err
}

// step is one statement of several.
type step struct {
	query string
	args  []any
}

func statement(query string, args ...any) step { return step{query, args} }

func (s *Store) execAll(steps ...step) error {
	for _, step := range steps {
		if err := s.exec(step.query, step.args...); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) writeLost(it record.LostItem) error {
	when := timeColumn(it.When)
	err := s.exec(`REPLACE INTO lost_items VALUES (?, ?, ?, ?, ?, ?, ?)`, it.Serial, it.Def, it.At.Container, asJSON{it.Traits}, asJSON{it.State}, when, it.Why)
	if err != nil {
		return err
	}
	keepers, err := collect(prepared{s}, oneColumn[record.CharacterID], `SELECT keeper FROM item_events WHERE serial = ? AND keeper != 0`, it.Serial)
	if err != nil {
		return err
	}
	for _, keeper := range slices.Compact(slices.Sorted(slices.Values(append(keepers, it.State.Keeper)))) {
		if err := s.keepLostFor(keeper, it); err != nil {
			return err
		}
	}
	return s.forgetLost(before(it.When, record.LostAge))
}

// keepLostFor adds an item to a character's quota. The one that it pushes out is given up, unless it is in another's.
func (s *Store) keepLostFor(keeper record.CharacterID, it record.LostItem) error {
	if err := s.exec(`INSERT OR IGNORE INTO lost_by VALUES (?, ?, ?, ?)`, keeper, it.Def, timeColumn(it.When), it.Serial); err != nil {
		return err
	}
	out, err := s.serials(`SELECT serial FROM lost_by WHERE (keeper, def) = (?, ?) ORDER BY at DESC, serial DESC LIMIT 1 OFFSET ?`, keeper, it.Def, record.LostPerKind)
	if err != nil || len(out) == 0 {
		return err
	}
	s.noneLostBefore = time.Time{}
	return s.execAll(
		statement(`DELETE FROM lost_by WHERE (serial, keeper) = (?, ?)`, out[0], keeper),
		statement(`UPDATE lost_items SET at = '' WHERE serial = ?1 AND NOT EXISTS (SELECT 1 FROM lost_by WHERE serial = ?1)`, out[0]),
	)
}

// forgetLost deletes a few of the items that were destroyed before a time, with their histories.
// A long history takes several calls.
func (s *Store) forgetLost(cutoff timeColumn) error {
	if time.Time(cutoff).Sub(s.noneLostBefore).Abs() < time.Second {
		return nil // a busy game destroys hundreds of items a second
	}
	due, err := s.serials(`SELECT serial FROM lost_items WHERE at < ? ORDER BY at LIMIT ?`, cutoff, pruneRows)
	if len(due) == 0 {
		s.noneLostBefore = time.Time(cutoff)
	}
	for i := 0; i < len(due) && err == nil; i++ {
		err = s.execAll(
			statement(`DELETE FROM lost_by WHERE serial = ?`, due[i]),
			statement(`DELETE FROM item_events WHERE serial = ?1
				AND number < coalesce((SELECT number FROM item_events WHERE serial = ?1 ORDER BY number LIMIT 1 OFFSET ?2), 1 << 62)`, due[i], pruneEvents/pruneRows),
			statement(`DELETE FROM lost_items WHERE serial = ?1 AND NOT EXISTS (SELECT 1 FROM item_events WHERE serial = ?1)`, due[i]),
		)
	}
	return err
}

func (s *Store) writeRecovered(serial record.Serial) error {
	return s.execAll(statement(`DELETE FROM lost_by WHERE serial = ?`, serial), statement(`DELETE FROM lost_items WHERE serial = ?`, serial))
}

func (s *Store) writePayment(p record.Payment) error {
	return s.execAll(
		statement(`REPLACE INTO payments VALUES (?, ?, ?, ?, ?, ?)`, p.ID, timeColumn(p.At), p.Character, p.Other, p.Coin, p.Why),
		statement(`DELETE FROM payments WHERE id IN (
			SELECT id FROM payments WHERE character = ? AND other = ? AND (coin > 0) = ? ORDER BY id DESC LIMIT -1 OFFSET ?)`,
			p.Character, p.Other, p.Coin > 0, record.PaymentsPerPair),
		statement(`DELETE FROM payments WHERE at < ? AND id IN (SELECT id FROM payments ORDER BY id LIMIT ?)`, before(p.At, record.PaymentAge), pruneRows),
	)
}

func (s *Store) writeAudit(a record.Audit) error {
	s.lastAudit++
	return s.execAll(
		statement(`REPLACE INTO audit VALUES (?, ?, ?, ?, ?)`, s.lastAudit, timeColumn(a.At), a.By, a.Room, a.Command),
		statement(`DELETE FROM audit WHERE at < ? AND id IN (SELECT id FROM audit WHERE id <= ? ORDER BY id LIMIT ?)`,
			before(a.At, record.AuditAge), s.lastAudit-record.LatestAudits, pruneRows),
	)
}

// serials runs a statement on the writer's connection, and returns its one column.
func (s *Store) serials(query string, args ...any) ([]record.Serial, error) {
	return collect(prepared{s}, oneColumn[record.Serial], query, args...)
}
