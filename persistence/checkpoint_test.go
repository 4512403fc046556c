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
	var commits int64
	for ; commits == 0 || store.checkpoints.pages > 0; commits++ {
		must(t, store.Commit([]record.Write{record.Counters{Now: def.Ticks(commits + 1)}}))
	}
	must(t, store.checkpoints.close()) // which waits for the one that has begun

	// A copy of the file without its log has only what a checkpoint put there.
	data, err := os.ReadFile(store.path)
	must(t, err)
	bare := store.path + ".copy"
	must(t, os.WriteFile(bare, data, 0o600))
	saved, err := opened(t, bare).Load()
	must(t, err)
	same(t, saved.Counters.Now, def.Ticks(commits))
}
