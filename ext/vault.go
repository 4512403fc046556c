package ext

import (
	"encoding/json"
	"fmt"
	"slices"

	"cragwood/internal/base/lists"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/model/record"
)

// Vault names a place where an extension keeps real items and coin, out of everyone's reach. Each item
// keeps its serial, traits and history, and has a T with it for as long as it is there:
//
//	const pawned = ext.Vault[Ticket]("pawnshop.shelf")
//	chest := ext.Vault[struct{}](fmt.Sprint("guilds.chest.", guild.ID))
//
// The staff can find what is in a vault, and take it away. So keep no list of it elsewhere: ask [Vault.Items].
// All vaults are always in memory, so bound their number and their size. They stay while their extension is away.
type Vault[T any] string

// Stored is an item in a Vault.
type Stored[T any] struct {
	Item Item
	// Owner is whose it still is, after [Vault.Consign], and otherwise 0. OwnerName follows a rename.
	Owner     PlayerID
	OwnerName string
}

// Items lists what is in the vault, oldest first.
func (v Vault[T]) Items(game Game) (items []Stored[T]) {
	for _, it := range game.w.VaultItems(string(v)) {
		if it.Def.ID == entity.CoinsItem {
			continue
		}
		stored, state := Stored[T]{Item: Item{it}}, it.State()
		if state.Stored.Owner != 0 {
			stored.Owner, stored.OwnerName = PlayerID(state.Stored.Owner), state.Owners[len(state.Owners)-1]
		}
		items = append(items, stored)
	}
	return items
}

// Put takes an item from a player, whose it then ceases to be. The reason goes into its history: "put in the guild's chest".
//
// It refuses what must not change hands unseen or be kept: a quest's item, a builder's prop, one that lasts only a while or has
// a trigger on being given or dropped, and a container that is not empty. It refuses anything in a place whose takings must be carried out.
func (v Vault[T]) Put(from Player, item Item, value T, reason string) error {
	return v.store(from, item, 0, value, reason)
}

// Consign is Put for an item that stays the player's until it is handed to someone. It is exported with their data, and deleted with them.
func (v Vault[T]) Consign(from Player, item Item, value T, reason string) error {
	return v.store(from, item, from.c.CharacterID(), value, reason)
}

func (v Vault[T]) store(from Player, item Item, owner record.CharacterID, value T, reason string) error {
	if err := gear.MayStore(from.c, item.it); err != nil {
		return err
	}
	entity.Decode[T](from.c.World, string(v), "") // which panics if a T would not come back whole
	data, err := json.Marshal(value)
	if err != nil {
		return fmt.Errorf("the vault %q cannot save a value: %w", v, err)
	}
	item.it.Note(reason)
	item.it.Store(string(v), record.Stored{Owner: owner, Value: string(data)})
	return nil
}

// Value is a copy of what the item was stored with. Once the item has left the vault, it is the zero T.
func (s Stored[T]) Value() T {
	it := s.Item.it
	return *entity.Decode[T](it.World, it.At().Vault(), it.State().Stored.Value)
}

// HandTo moves the item to a player's pack. It refuses if they cannot carry it. The reason goes into its history.
func (s Stored[T]) HandTo(to Player, reason string) error {
	if err := to.CanCarry(s.Item); err != nil {
		return err
	}
	return s.release(entity.PackOf(to.c), reason)
}

// SendTo moves the item to the locker of a character, present or not, even past its size in the rules. It refuses only if that is 1,000 over.
func (s Stored[T]) SendTo(to Player, reason string) error {
	if to.c.LockerRoom() <= 0 {
		return Refuse("There is no room for %s in %s's locker.", s.Item.it.The(), to.Name())
	}
	return s.release(entity.LockerOf(to.c), reason)
}

func (s Stored[T]) release(to entity.Location, reason string) error {
	it := s.Item.it
	if it.At().Vault() == "" {
		return fmt.Errorf("%s has left its vault already", it.Name())
	}
	it.Note(reason)
	it.MoveTo(to)
	return nil
}

// Coin is what the vault holds.
func (v Vault[T]) Coin(game Game) int { return game.w.VaultCoin(string(v)) }

// Deposit moves coin from a player's purse to the vault. The reason is for the staff's ledger. It refuses a sum
// that is not above 0 or is more than they carry, and any in a place whose takings must be carried out.
func (v Vault[T]) Deposit(from Player, coin int, reason string) error {
	if err := gear.MaySend(from.c, coin); err != nil {
		return err
	}
	from.c.PayVault(string(v), coin, reason)
	return nil
}

// Withdraw moves coin from the vault to the purse of a character, present or not. It refuses a sum that is not above 0, or is not there.
func (v Vault[T]) Withdraw(to Player, coin int, reason string) error {
	if held := v.Coin(to.Game()); coin < 1 || coin > held {
		return Refuse("It holds %s. Name a sum that is there.", to.Game().Money(held))
	}
	to.c.PayVault(string(v), -coin, reason)
	return nil
}

// Destroy ends all the items and coin in the vault. The staff can give the items back, and their ledger has a large sum.
func (v Vault[T]) Destroy(game Game, why string) {
	if coin := v.Coin(game); coin > 0 {
		game.w.Raise(entity.Paid{Coin: -coin, Reason: why})
	}
	for _, it := range slices.Clone(game.w.VaultItems(string(v))) {
		it.Destroy(why)
	}
}

// CanCarry says why an item would not go into the player's pack, if there is a reason.
func (p Player) CanCarry(item Item) error { return gear.CanCarry(p.c, item.it) }

// Remit moves coin from the player's purse to the bank account of a character, present or not. Of that sum,
// the fee leaves the game. The reason is for the staff's ledger. It refuses as [Vault.Deposit] does.
func (p Player) Remit(to Player, coin, fee int, reason string) error {
	if fee < 0 || fee > max(coin, 0) {
		return fmt.Errorf("a fee of %d cannot be taken from %d", fee, coin)
	}
	if err := gear.MaySend(p.c, coin); err != nil {
		return err
	}
	p.c.PayWith(to.c.CharacterID(), -coin, reason)
	to.c.PayWith(p.c.CharacterID(), coin-fee, reason)
	to.c.Deposit(coin - fee)
	p.c.World.Raise(entity.Paid{Who: to.c, Coin: -fee, Reason: reason})
	return nil
}

// Label is the item's name in a list, with its arrows if it is a quiver.
func (i Item) Label() string { return gear.Label(i.it) }

// Examine is all that the stock verb of that name would show a player of the item.
func (i Item) Examine(viewer Player) string { return gear.Examine(viewer.c, i.it) }

// Powers says in a few phrases what the item does, with the bonuses that it was minted with: "+3 accuracy".
func (i Item) Powers() []string { return gear.Powers(i.it) }

// AllCarried is [Call.Carried] for words that may name several things: "3 ore", "all ore". It gives at least one, and prefers those that suit.
func (c *Call) AllCarried(suits func(Item) bool, words ...string) ([]Item, error) {
	found, err := c.call.InPackFor(words, func(it *entity.Item) bool { return suits(Item{it}) })
	return lists.Map(found, func(it *entity.Item) Item { return Item{it} }), err
}
