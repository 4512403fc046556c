package persistence

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"cragwood/internal/model/record"
)

// Commit saves all of the writes or none. After an error that is not
// ErrRejected, the same writes can be tried again.
func (s *Store) Commit(writes []record.Write) error {
	if err := s.checkFiles(); err != nil {
		return err
	}
	s.checkpoints.writing.Lock()
	defer s.checkpoints.writing.Unlock()
	lastAudit := s.lastAudit
	writes = coalesce(writes)
	err := s.transact(writes)
	if err == nil {
		s.checkpoints.committed(len(writes))
		return nil
	}
	// A commit that failed may still have reached the disk. With the same ids,
	// the next try replaces its audit rows and does not repeat them.
	s.lastAudit = lastAudit
	// This fails only if SQLite has rolled back by itself.
	_ = s.exec(`ROLLBACK`)
	if sqliteErrorKind(err) == badRow {
		return fmt.Errorf("%w: %w", ErrRejected, err)
	}
	if errors.Is(err, ErrRejected) {
		return err
	}
	return explain(s.path, err)
}

// transact spells out BEGIN and COMMIT, because a sql.Tx would cost a goroutine
// and a fresh handle for each statement.
func (s *Store) transact(writes []record.Write) error {
	if err := s.exec(`BEGIN IMMEDIATE`); err != nil {
		return err
	}
	for _, w := range writes {
		if err := s.write(w); err != nil {
			return fmt.Errorf("writing a %T: %w", w, err)
		}
	}
	return s.exec(`COMMIT`)
}

func (s *Store) write(w record.Write) error {
	switch w := w.(type) {
	case record.Counters:
		return s.exec(`REPLACE INTO counters VALUES (1, ?, ?, ?, ?)`, w.Now, w.LastCharacter, w.LastSerial, w.LastRow)
	case record.Character:
		return s.writeCharacter(w)
	case record.Profile:
		return s.writeProfile(w)
	case record.Alias:
		if w.Body == "" {
			return s.exec(`DELETE FROM aliases WHERE (id, name) = (?, ?)`, w.Character, w.Name)
		}
		return s.exec(`REPLACE INTO aliases VALUES (?, ?, ?)`, w.Character, w.Name, w.Body)
	case record.Score:
		if w.Value <= 0 {
			return s.exec(`DELETE FROM scores WHERE (id, board) = (?, ?)`, w.Character, w.Board)
		}
		return s.exec(`INSERT INTO scores VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET value = ?3`, w.Character, w.Board, w.Value)
	case record.Vitals:
		// Unlike REPLACE, this changes the row where it lies, and does not look for its character again.
		return s.exec(`INSERT INTO vitals VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT (id) DO UPDATE
			SET (room, health, sap, gp, held, arrow, effects) = (?2, ?3, ?4, ?5, ?6, ?7, ?8)`,
			int64(w.ID), string(w.Room), w.Health, w.Sap, w.GP, string(w.Held), string(w.Arrow), asJSON{w.Effects})
	case record.DeleteCharacter:
		if err := s.exec(`DELETE FROM extension_rows WHERE owner = ?`, w.ID); err != nil {
			return err
		}
		return s.exec(`DELETE FROM characters WHERE id = ?`, w.ID)
	case record.Item:
		// Only a rename changes an item's kind, so that index is left alone.
		return s.exec(`INSERT INTO items VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10) ON CONFLICT (serial) DO UPDATE
			SET (place, character, room, container, fixture, coin, traits, state) = (?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)`,
			w.Serial, w.Def, w.At.Place, w.At.Character, w.At.Room, w.At.Container, w.At.Fixture, w.Coin, asJSON{w.Traits}, asJSON{w.State})
	case record.ItemKind:
		return s.exec(`UPDATE items SET def = ? WHERE serial = ?`, w.Def, w.Serial)
	case record.DeleteItem:
		return s.exec(`DELETE FROM items WHERE serial = ?`, w.Serial)
	case record.ItemEvent:
		return s.writeEvent(w)
	case record.LostItem:
		return s.writeLost(w)
	case record.Recovered:
		return s.writeRecovered(w.Serial)
	case record.Payment:
		return s.writePayment(w)
	case record.Spawn:
		return s.exec(`REPLACE INTO spawns VALUES (?, ?, ?, ?)`, w.Room, w.What, w.Index, w.Until)
	case record.Flag:
		if !w.Value.True() {
			return s.exec(`DELETE FROM flags WHERE id = ?`, w.ID)
		}
		return s.exec(`REPLACE INTO flags VALUES (?, ?)`, w.ID, w.Value.String())
	case record.RoomNumber:
		return s.exec(`REPLACE INTO room_numbers VALUES (?, ?)`, w.Number, w.Room)
	case record.Row:
		return s.exec(`REPLACE INTO extension_rows VALUES (?, ?, ?, ?, ?, ?, ?)`, w.Owner, w.Name, w.ID, w.Author, w.AuthorName, timeColumn(w.Written), w.Value)
	case record.DeleteRow:
		return s.exec(`DELETE FROM extension_rows WHERE (owner, name, id) = (?, ?, ?)`, w.Owner, w.Name, w.ID)
	case record.DeleteRowsBy:
		return s.exec(`DELETE FROM extension_rows WHERE author = ? AND author != 0 AND name = ?`, w.Author, w.Name)
	case record.Reattribute:
		return s.exec(`UPDATE extension_rows SET (author, author_name) = (?, ?) WHERE author = ? AND author != 0`, w.To, w.Name, w.From)
	case record.Redact:
		return s.redact(w)
	case record.Purge:
		return s.purge(w.ID)
	case record.Ban:
		return s.exec(`REPLACE INTO bans VALUES (?, ?, ?, ?, ?, ?)`, w.Target, w.Reason, w.By, timeColumn(w.Since), timeColumn(w.Until), w.Rank.String())
	case record.DeleteBan:
		return s.exec(`DELETE FROM bans WHERE target = ?`, w.Target)
	case record.Audit:
		return s.writeAudit(w)
	default:
		return fmt.Errorf("%w: no table holds it", ErrRejected)
	}
}

func (s *Store) writeCharacter(c record.Character) error {
	row := []any{c.ID, c.Name, c.Class, c.Role.String(), c.PasswordHash, timeColumn(c.Created), c.Coin, c.Bank, skillLevels{&c}, asJSON{c.Tally}}
	// Setting the name, even to itself, would write a page of its index for every coin.
	updated, err := s.change(`UPDATE characters SET (class, password_hash, created, coin, bank, skills, tally) = (?3, ?5, ?6, ?7, ?8, ?9, ?10)
		WHERE id = ?1 AND name = ?2 COLLATE BINARY AND role = ?4`, row...)
	if updated > 0 || err != nil {
		return err
	}
	// REPLACE would settle a clash of names by deleting the other character.
	return s.exec(`INSERT INTO characters VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10) ON CONFLICT (id) DO UPDATE
		SET (name, class, role, password_hash, created, coin, bank, skills, tally) = (?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)`, row...)
}

func (s *Store) writeProfile(p record.Profile) error {
	p.Aliases = nil
	if err := s.exec(`REPLACE INTO profiles VALUES (?, ?)`, p.ID, asJSON{p}); err != nil {
		return err
	}
	var mutedUntil string
	if until := p.Standing.MutedUntil; !until.IsZero() {
		mutedUntil = loginTime(until)
	}
	// Most writes of a profile change none of these, and then touch no page of the table.
	return s.exec(`INSERT INTO logins VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (id) DO UPDATE
		SET (at, address, marks, waiting, muted_until) = (?2, ?3, ?4, ?5, ?6) WHERE (at, address, marks, waiting, muted_until) != (?2, ?3, ?4, ?5, ?6)`,
		p.ID, loginTime(p.Standing.LastLogin), p.Standing.LastAddr, strings.Join(p.Standing.Marks(time.Time{}), " "), len(p.Waits) > 0, mutedUntil)
}

// loginTime writes a moment for the table logins, so that it sorts as text.
func loginTime(moment time.Time) string {
	return moment.UTC().Format("2006-01-02 15:04:05.000")
}
