package privacy

import (
	"context"
	"errors"
	"slices"
	"time"

	"cragwood/internal/base/lists"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/record"
	"cragwood/internal/server/control"
	"cragwood/persistence"
)

// pruneBatch is how many characters go in one commit, which the players' own commits may have to wait for.
const pruneBatch = 20

// Idle lists those who have not logged in since a moment, but for the staff and any whom the world still needs.
func Idle(path string, since time.Time) ([]record.Summary, error) {
	return reading(path, func(db *persistence.Reader) ([]record.Summary, error) {
		idle, err := db.Idle(since)
		start, startErr := db.LoadStart()
		needed := startsWith(start)
		return slices.DeleteFunc(idle, func(who record.Summary) bool { return needed[who.ID] }), errors.Join(err, startErr)
	})
}

// Prune deletes the characters that Idle listed, and returns those who have gone. A running game spares any whom it has in memory.
func Prune(ctx context.Context, path string, idle []record.Summary, since time.Time) (gone []record.Summary, err error) {
	err = changing(path, func(send sender) error {
		audit := "prune those idle since " + since.UTC().Format(time.DateOnly)
		for batch := range slices.Chunk(idle, pruneBatch) {
			if err := send(ctx, control.Request{Prune: &gameio.Prune{Characters: lists.Map(batch, idOf), IdleSince: since}, Audit: audit}); err != nil {
				return err
			}
			audit = ""
		}
		return nil
	})
	gone, readErr := reading(path, func(db *persistence.Reader) (gone []record.Summary, err error) {
		for _, who := range idle {
			switch exists, err := db.Exists(who.ID); {
			case err != nil:
				return gone, err
			case !exists:
				gone = append(gone, who)
			}
		}
		return gone, nil
	})
	return gone, errors.Join(err, readErr)
}

func idOf(who record.Summary) record.CharacterID { return who.ID }
