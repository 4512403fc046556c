package persistence

import (
	"os"
	"testing"

	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

func TestTheLogIsCopiedBeforeACommitHasTo(t *testing.T) {
	t.Parallel()
	store := emptyStore(t)
	store.checkpoints.pages = pagesPerCheckpoint - 100
	var commits int64
	for ; store.checkpoints.pages > 0; commits++ {
		must(t, store.Commit([]record.Write{record.Counters{Now: def.Ticks(commits + 1)}}))
	}
	store.checkpoints.wait()

	// A copy of the file without its log has only what a checkpoint put there.
	data, err := os.ReadFile(store.path)
	must(t, err)
	bare := store.path + ".copy"
	must(t, os.WriteFile(bare, data, 0o600))
	saved, err := opened(t, bare).Load()
	must(t, err)
	same(t, saved.Counters.Now, def.Ticks(commits))
}

func TestTheLogStartsAgainAfterACheckpoint(t *testing.T) {
	t.Parallel()
	store := emptyStore(t)
	commit := func(now def.Ticks) int64 {
		must(t, store.Commit([]record.Write{record.Counters{Now: now}}))
		return sizeOfLog(t, store)
	}
	store.checkpoints.pages = pagesPerCheckpoint
	size := commit(1)
	store.checkpoints.wait()
	same(t, commit(2), size)
}

func TestACharactersCoinWritesOnePage(t *testing.T) {
	t.Parallel()
	store := emptyStore(t)
	ann := record.Character{ID: 1, Name: "Ann"}
	must(t, store.Commit([]record.Write{ann}))
	before := sizeOfLog(t, store)
	ann.Coin++
	must(t, store.Commit([]record.Write{ann}))
	const frame = 24 + 4096
	same(t, sizeOfLog(t, store)-before, frame)
}

func sizeOfLog(t *testing.T, store *Store) int64 {
	t.Helper()
	info, err := os.Stat(store.path + "-wal")
	must(t, err)
	return info.Size()
}
