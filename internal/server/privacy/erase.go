package privacy

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"time"

	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/record"
	"cragwood/internal/server/control"
	"cragwood/persistence"
)

// Erasure is the plan for erasing one person.
type Erasure struct {
	// Character is 0 if they have been deleted already.
	Character record.CharacterID
	Redaction record.Redaction
	// Bans are the targets of those on their addresses, which stay.
	Bans []string

	path string
}

// PlanErasure works out what stands for a person in the database at path. It adds their latest address to
// the redaction, and the earlier names that the audit log shows and that nobody else has taken.
func PlanErasure(path string, r record.Redaction) (Erasure, error) {
	return reading(path, func(db *persistence.Reader) (e Erasure, err error) {
		e = Erasure{path: path, Redaction: record.Redaction{ExactCase: r.ExactCase}}
		if e.Redaction.Name, err = record.CheckName(r.Name); err != nil {
			return e, fmt.Errorf("%q is no character's name: %w", r.Name, err)
		}
		character, profile, err := db.Character(r.Name)
		if err != nil {
			return e, err
		}
		if character.Role != def.Player {
			return e, fmt.Errorf("%s is one of the staff; first run \"mud grant %[1]s player\"", character.Name)
		}
		e.Character = character.ID
		if addr := profile.Standing.LastAddr; addr != "" {
			e.Redaction.Also = []string{addr}
		}
		for _, word := range r.Also {
			if err := e.add(db, word); err != nil {
				return e, err
			}
		}
		return e, errors.Join(e.addEarlierNames(db), e.findBans(db))
	})
}

var errTaken = errors.New("another character has that name")

// add takes a name or an address out too.
func (e *Erasure) add(db *persistence.Reader, word string) error {
	spelt, err := record.CheckName(word)
	if addr, addrErr := netip.ParseAddr(word); addrErr == nil {
		spelt = addr.String()
	} else if err != nil {
		return fmt.Errorf("%q is neither a name nor an address", word)
	}
	if slices.Contains(e.Redaction.Words(), spelt) {
		return nil
	}
	switch namesake, _, err := db.Character(spelt); {
	case err != nil:
		return err
	case namesake.ID != 0:
		return fmt.Errorf("cannot erase %s too: %w", spelt, errTaken)
	}
	e.Redaction.Also = append(e.Redaction.Also, spelt)
	return nil
}

func (e *Erasure) addEarlierNames(db *persistence.Reader) error {
	const mostRenames = 10_000
	rows, err := db.SearchAudit([]string{"rename "}, mostRenames)
	if err != nil {
		return err
	}
	name := e.Redaction.Name
	for _, row := range slices.Backward(rows) {
		words := strings.Fields(row.Command)
		if len(words) < 3 || words[0] != "rename" || !strings.EqualFold(words[len(words)-1], name) {
			continue
		}
		if name, err = record.CheckName(words[1]); err != nil {
			name = row.By // it was "rename me"
		}
		if err := e.add(db, name); err != nil && !errors.Is(err, errTaken) {
			return err
		}
	}
	return nil
}

func (e *Erasure) findBans(db *persistence.Reader) error {
	world, err := db.LoadStart()
	for _, ban := range world.Bans {
		if ban.InForce(time.Now()) && !strings.EqualFold(ban.Target, e.Redaction.Name) && e.Redaction.Mentions(ban.Target) {
			e.Bans = append(e.Bans, ban.Target)
		}
	}
	return err
}

// Mentions counts the rows that name the person, by table.
func (e Erasure) Mentions(ctx context.Context) (map[string]int, error) {
	batches, err := e.batches(ctx)
	counts := map[string]int{}
	for _, batch := range batches {
		counts[batch.Table] += len(batch.Keys)
	}
	return counts, err
}

func (e Erasure) batches(ctx context.Context) ([]record.Redact, error) {
	return reading(e.path, func(db *persistence.Reader) ([]record.Redact, error) { return db.Mentions(ctx, e.Redaction) })
}

// Run deletes the character, redacts every row that names them, and wipes the file. Each part can be done again.
func (e Erasure) Run(ctx context.Context) error {
	err := changing(e.path, func(send sender) error {
		if err := e.deleteCharacter(ctx, send); err != nil {
			return err
		}
		if err := send(ctx, control.Request{Erase: &gameio.Erase{Redaction: e.Redaction, Talk: true}}); err != nil {
			return err
		}
		batches, err := e.batches(ctx)
		for i := 0; i < len(batches) && err == nil; i++ {
			// A row may have been loaded since the last batch, so each redacts the game's memory again.
			err = send(ctx, control.Request{Erase: &gameio.Erase{Redaction: e.Redaction}, Redact: &batches[i]})
		}
		return err
	})
	if err != nil {
		return err
	}
	return persistence.Wipe(ctx, e.path)
}

func (e Erasure) deleteCharacter(ctx context.Context, send sender) error {
	request := control.Request{Erase: &gameio.Erase{Character: e.Character, Redaction: e.Redaction}, Audit: fmt.Sprint("erase character ", e.Character)}
	if e.Character == 0 {
		request.Audit = "erase a deleted character"
	}
	if err := send(ctx, request); err != nil {
		return err
	}
	_, err := reading(e.path, func(db *persistence.Reader) (record.Character, error) {
		character, _, err := db.Character(e.Redaction.Name)
		if character.ID != 0 {
			err = fmt.Errorf("there is still a character called %s", character.Name)
		}
		return character, err
	})
	return err
}
