package randomplay

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/record"
	"cragwood/internal/tools/walkthrough"
)

// This file checks the items and coin that extensions keep.

// vaulted is what is in the stock features' vaults. An owner's may be dealt with in ways that theirs are not.
type vaulted map[record.Serial]keeping

type keeping struct {
	vault string
	coin  int
	record.Stored
}

func inVaults(w *entity.World) vaulted {
	v := vaulted{}
	for _, it := range w.Items() {
		if name := it.At().Vault(); name == market || strings.HasPrefix(name, clanBank) {
			v[it.Serial] = keeping{name, it.Coin(), it.State().Stored}
		}
	}
	return v
}

func (v vaulted) coin() (sum int) {
	for _, k := range v {
		sum += k.coin
	}
	return sum
}

// without lists what the other lacks, or has in another state.
func (v vaulted) without(other vaulted) []record.Serial {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(v)), func(serial record.Serial) bool { return v[serial] == other[serial] })
}

// checkVaults checks that each item in a vault is there once, may be there, and has an owner who exists.
func checkVaults(w *entity.World, store *walkthrough.Store) error {
	for _, it := range w.Items() {
		vault, state := it.At().Vault(), it.State()
		if vault == "" {
			if state.Stored != (record.Stored{}) {
				return fmt.Errorf("%s has left its vault, and still has %+v", it.Name(), state.Stored)
			}
			continue
		}
		kept := w.VaultItems(vault)
		switch i := slices.Index(kept, it); {
		case i < 0 || slices.Contains(kept[i+1:], it):
			return fmt.Errorf("%s is not listed just once in the vault %s", it.Name(), vault)
		case it.Def.ID == entity.CoinsItem && (it.Coin() <= 0 || it.Coin() != w.VaultCoin(vault)):
			return fmt.Errorf("the vault %s holds %d, and has a pile of %d", vault, w.VaultCoin(vault), it.Coin())
		case state.Takings, state.TestArea != "", state.Expires != 0, len(it.Contents) > 0, vault == market && state.Worthless:
			return fmt.Errorf("%s should not be in the vault %s: %+v", it.Name(), vault, state)
		}
		isItsClan := func(row *entity.Row) bool { return vault == fmt.Sprint(clanBank, row.Record().ID) }
		if strings.HasPrefix(vault, clanBank) && !slices.ContainsFunc(w.Tables().Rows(clanRegister), isItsClan) {
			return fmt.Errorf("%s is in %s, and that clan has ended", it.Name(), vault)
		}
		if id := state.Stored.Owner; id != 0 {
			if owner, _ := store.Character(state.Owners[len(state.Owners)-1]); owner.ID != id {
				return fmt.Errorf("%s is in the vault %s for character %d, who is not the last of %q", it.Name(), vault, id, state.Owners)
			}
		}
	}
	return nil
}

// onlyDealt reports whether the step was a command that changed a vault, and moved no quest on. No trigger's sum can then be an excuse.
func (a audit) onlyDealt() bool {
	switch a.input.(type) {
	case gameio.Join, gameio.Tick:
		return false
	}
	return !maps.Equal(a.vaulted, a.after.vaulted) &&
		!slices.ContainsFunc(a.result.Writes, func(w record.Write) bool { _, is := w.(record.Profile); return is })
}

// checkDealings checks that a dealing made no item, and that what was consigned came to nobody else for nothing.
func (a audit) checkDealings() error {
	if !a.onlyDealt() {
		return nil
	}
	for _, line := range a.history() {
		if strings.HasPrefix(line.What, "minted: ") {
			return fmt.Errorf("a dealing with a vault has %s", line.What)
		}
	}
	for _, serial := range a.vaulted.without(a.after.vaulted) {
		it, owner := a.world.Item(serial), a.vaulted[serial].Owner
		if owner == 0 {
			continue
		}
		if it == nil || it.Holder() == nil {
			return fmt.Errorf("the consigned item #%d was lost, or its terms changed", serial)
		}
		if to := it.Holder(); to.CharacterID() != owner && to.Player.Coin() >= a.purses[to] {
			return fmt.Errorf("%s had %s for nothing", to.Name, it.Name())
		}
	}
	return nil
}
