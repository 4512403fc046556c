package persistence

import (
	"time"

	"cragwood/internal/model/record"
)

// This file writes the records of the past, and keeps them within the bounds that package record states.
// Each write removes a few rows that are due, so pruning keeps pace with growth and is never a job of its own.

const (
	// pruneRows is how many rows of a table one write may remove for their age.
	pruneRows = 4
	// pruneEvents is how many lines of forgotten items' histories one write may remove.
	pruneEvents = 200
)

func before(at time.Time, age time.Duration) timeColumn { return timeColumn(at.Add(-age)) }

func (s *Store) writeEvent(e record.ItemEvent) error {
	err := s.exec(`REPLACE INTO item_events VALUES (?, ?, ?, ?, ?)`, e.Serial, e.Index, timeColumn(e.At), e.What, e.Keeper)
	if err == nil && e.Index >= record.EventsPerKeeper && e.Keeper != 0 {
		err = s.exec(`DELETE FROM item_events WHERE serial = ?1 AND number IN (
			SELECT number FROM item_events WHERE keeper = ?2 AND keeper != 0 AND serial = ?1 ORDER BY number DESC LIMIT -1 OFFSET ?3)`,
			e.Serial, e.Keeper, record.EventsPerKeeper)
	}
	// One line in a few pays for them all, since this costs more than the write.
	if err == nil && e.Index > record.LatestEvents && e.Index%pruneRows == 0 {
		err = s.exec(`DELETE FROM item_events WHERE serial = ?1 AND at < ?2 AND number IN (
			SELECT number FROM item_events WHERE serial = ?1 AND number > 0
				AND number <= (SELECT number FROM item_events WHERE serial = ?1 ORDER BY number DESC LIMIT 1 OFFSET ?3)
			ORDER BY number LIMIT ?4)`,
			e.Serial, before(e.At, record.EventAge), record.LatestEvents, pruneRows*pruneRows)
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

// overQuota selects the rows of lost_by that the item ?1 has pushed out of the latest ?2.
const overQuota = `FROM lost_by AS new CROSS JOIN lost_by AS old WHERE new.serial = ?1 AND (old.keeper, old.def) = (new.keeper, new.def) AND (old.at, old.serial) = (
	SELECT at, serial FROM lost_by WHERE (keeper, def) = (new.keeper, new.def) ORDER BY at DESC, serial DESC LIMIT 1 OFFSET ?2)`

func (s *Store) writeLost(it record.LostItem) error {
	when := timeColumn(it.When)
	err := s.execAll(
		statement(`REPLACE INTO lost_items VALUES (?, ?, ?, ?, ?, ?, ?)`, it.Serial, it.Def, it.At.Container, asJSON{it.Traits}, asJSON{it.State}, when, it.Why),
		statement(`INSERT OR IGNORE INTO lost_by SELECT keeper, ?2, ?3, ?1 FROM item_events WHERE serial = ?1 AND keeper != 0 UNION SELECT ?4, ?2, ?3, ?1`,
			it.Serial, it.Def, when, it.State.Keeper),
	)
	if err != nil {
		return err
	}
	pushedOut, err := s.serials(`DELETE FROM lost_by WHERE (keeper, def, at, serial) IN (SELECT old.* `+overQuota+`) RETURNING serial`, it.Serial, record.LostPerKind)
	if err != nil {
		return err
	}
	for _, serial := range pushedOut {
		if err := s.exec(`UPDATE lost_items SET at = '' WHERE serial = ?1 AND NOT EXISTS (SELECT 1 FROM lost_by WHERE serial = ?1)`, serial); err != nil {
			return err
		}
	}
	return s.forgetLost(before(it.When, record.LostAge))
}

// forgetLost deletes a few of the items that were destroyed before a time, with their histories.
// A long history takes several calls.
func (s *Store) forgetLost(cutoff timeColumn) error {
	due, err := s.serials(`SELECT serial FROM lost_items WHERE at < ? ORDER BY at LIMIT ?`, cutoff, pruneRows)
	for i := 0; i < len(due) && err == nil; i++ {
		err = s.execAll(
			statement(`DELETE FROM lost_by WHERE serial = ?`, due[i]),
			statement(`DELETE FROM item_events WHERE serial = ?1 AND number IN (SELECT number FROM item_events WHERE serial = ?1 LIMIT ?2)`, due[i], pruneEvents/pruneRows),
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
