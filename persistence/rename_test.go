package persistence

import (
	"path/filepath"
	"testing"

	"cragwood/internal/model/record"
)

func TestARenamedItemIsSavedAsItsNewKind(t *testing.T) {
	t.Parallel()
	store, err := Open(filepath.Join(t.TempDir(), "mud.db"))
	must(t, err)
	defer store.Close()
	must(t, store.Commit(sample(t).Writes()))
	sword := sample(t).Items[0]
	sword.Def = "gear:blade"
	must(t, store.Commit([]record.Write{sword, record.ItemKind{Serial: sword.Serial, Def: sword.Def}}))
	saved, err := store.Load()
	must(t, err)
	if got := saved.Items[0].Def; got != sword.Def {
		t.Errorf("it is a %s", got)
	}
}
