package entity

import (
	"slices"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// A vault is where an extension keeps items and coin. Like a room that is gone, it is out of everyone's reach, is always
// in memory, and keeps what is in it whether or not anything refers to it. So it is one, with an id that no area can have.

func vaultID(name string) def.RoomID { return def.RoomID(":" + name) }

// Vault is the name of the vault that the location is, or "".
func (l Location) Vault() string {
	if l.Place != record.InVault {
		return ""
	}
	return strings.TrimPrefix(string(l.Room.ID), ":")
}

// VaultItems lists what is in a vault, its pile of coin too, in order of arrival. The slice is not a copy.
func (w *World) VaultItems(name string) []*Item {
	if room := w.rooms[vaultID(name)]; room != nil {
		return room.Items
	}
	return nil
}

// Store moves a minted item to a vault.
func (it *Item) Store(vault string, tag record.Stored) {
	it.MoveTo(Location{Place: record.InVault, Room: it.World.roomOrPlaceholder(vaultID(vault))})
	it.state.Stored = tag
}

// Consigned lists what is in vaults and still belongs to one of some characters, by serial.
func (w *World) Consigned(owners ...record.CharacterID) []*Item {
	return lists.Filter(w.Items(), func(it *Item) bool { return slices.Contains(owners, it.state.Stored.Owner) })
}

// vaultPile is nil for a vault with no coin.
func (w *World) vaultPile(vault string) *Item {
	items := w.VaultItems(vault)
	if i := slices.IndexFunc(items, func(it *Item) bool { return it.Def.ID == CoinsItem }); i >= 0 {
		return items[i]
	}
	return nil
}

// VaultCoin is the coin in a vault.
func (w *World) VaultCoin(vault string) int {
	if pile := w.vaultPile(vault); pile != nil {
		return pile.coin
	}
	return 0
}
