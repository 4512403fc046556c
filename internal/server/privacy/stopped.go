package privacy

import (
	"context"
	"time"

	"cragwood/internal/model/record"
	"cragwood/internal/server/control"
	"cragwood/persistence"
)

// stoppedGame does to the database what staff.Erase and staff.Prune do through a running game.
type stoppedGame struct{ store *persistence.Store }

func (g *stoppedGame) send(ctx context.Context, request control.Request) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	writes, err := g.writesFor(request)
	if err != nil {
		return err
	}
	return g.store.Commit(append(writes, request.Writes()...))
}

func (g *stoppedGame) writesFor(request control.Request) (writes []record.Write, err error) {
	switch {
	case request.Prune != nil:
		answer, err := g.store.Answer(record.Summaries{IDs: request.Prune.Characters})
		found, _ := answer.([]record.Summary)
		for _, who := range found {
			if who.IdleSince(request.Prune.IdleSince) {
				writes = append(writes, record.Purge{ID: who.ID})
			}
		}
		return writes, err
	case request.Redact != nil:
		return nil, nil
	default:
		world, err := g.store.LoadStart(nil)
		writes = request.Erase.Redaction.Bans(world.Bans, time.Now())
		if id := request.Erase.Character; id != 0 {
			writes = append(append(writes, release(world.Items, id)...), record.Purge{ID: id})
		}
		return writes, err
	}
}

// release removes what a character has set, and their corpses with what is in them. It frees the loot that they had won.
func release(items []record.Item, id record.CharacterID) (writes []record.Write) {
	bySerial := map[record.Serial]record.Item{}
	for _, it := range items {
		bySerial[it.Serial] = it
	}
	goes := func(it record.Item) bool {
		for ; it.Serial != 0; it = bySerial[it.At.Container] {
			if it.State.SetBy == id || it.State.Claim == id && it.Def == record.CorpseItem {
				return true
			}
		}
		return false
	}
	for _, it := range items {
		switch {
		case goes(it):
			writes = append(writes, record.DeleteItem{Serial: it.Serial})
		case it.State.Claim == id:
			it.State.Claim = 0
			writes = append(writes, it)
		}
	}
	return writes
}
