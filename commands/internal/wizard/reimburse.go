package wizard

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/game/interp"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// reimburseVerbs find what a player has lost, and give it back.
func reimburseVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:   "owned",
		Syntax: []string{"owned <player>", "owned <player> <words>"},
		Help:   "List what a character has, and what they have parted with. Words narrow it to the items of that name or id.",
		Role:   def.Moderator,
		Flags:  interp.NoAbbreviation,
		Run:    onCharacter(runOwned),
	}, {
		Name:   "ledger",
		Syntax: []string{"ledger", "ledger <player>", "ledger <player> <words>"},
		Help:   "List the latest large movements of ${currency}. Give a name for those that one character took part in, and words to narrow that to the lines that hold them.",
		Role:   def.Moderator,
		Flags:  interp.NoAbbreviation,
		Run:    runLedger,
	}, {
		Name:   "reimburse",
		Syntax: []string{"reimburse <player> #<serial>", "reimburse <player> #<serial> confirm", "reimburse <player> <number> coins"},
		Help: "Give a character an item back exactly as it was, or new ${currency}. A destroyed item is brought back. " +
			"One that still exists is moved from wherever it is, if you confirm. They are told, by letter if they are away.",
		Role:  def.Admin,
		Flags: interp.NoAbbreviation,
		Run:   onCharacter(runReimburse),
	}}
}

func runOwned(c *interp.Call, who *entity.Creature, rest string) error {
	s := newSearch(c, strings.Fields(strings.ToLower(rest)))
	query := record.PartedWith{Character: who.CharacterID(), Limit: maxRows + 1}
	if len(s.words) > 0 {
		query.Defs = append([]def.ItemID{}, def.WithFormer(c.World.Defs.Renames, s.kinds())...)
	}
	parted, err := entity.Ask(c.World, query)
	if err != nil {
		return err
	}
	var has []string
	for _, it := range append(who.Belongings(), c.World.Consigned(who.CharacterID())...) {
		parted = slices.DeleteFunc(parted, func(p record.Parting) bool { return p.Serial == it.Serial })
		if s.matches(itemTag(it), it.Name()) {
			has = append(has, itemTag(it)+"\t"+placeOf(it))
		}
	}
	had := lists.Map(parted, func(p record.Parting) string {
		return fmt.Sprintf("%s #%d\t%s\t%s\t%s", p.Def, p.Serial, cmp.Or(when(p.Lost, "destroyed"), "exists"), dated(p.At), p.What)
	})
	c.Me.Page(who.Name + " has:\n" + firstColumns(c, "Item\tWhere", has, "item") +
		"\n" + who.Name + " has parted with:\n" + firstColumns(c, "Item\tNow\tWhen (UTC)\tLast line as theirs", had, "item"))
	return nil
}

func runLedger(c *interp.Call) error {
	// Words are looked for in this many lines, which is more than one other party can have added.
	const searched = 20 * record.PaymentsPerPair
	query, words := record.Ledger{Limit: maxRows + 1}, c.Args
	if len(words) > 0 {
		who, err := targetCharacter(c, words[0])
		if err != nil {
			return err
		}
		query.Character, words = who.CharacterID(), words[1:]
	}
	if len(words) > 0 {
		query.Limit = searched
	}
	lines, err := entity.Ask(c.World, query)
	if err != nil {
		return err
	}
	rows := lists.Filter(lists.Map(lines, ledgerRow), func(row string) bool {
		row = strings.ToLower(row)
		return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(row, word) })
	})
	c.Me.Page(firstColumns(c, "When (UTC)\tWho\tCoin\tWith\tWhy", rows, "movement"))
	return nil
}

func ledgerRow(l record.LedgerLine) string {
	const deleted = "(deleted)"
	with := when(l.Other != 0 && l.Other != l.Character, cmp.Or(l.OtherName, deleted))
	return fmt.Sprintf("%s\t%s\t%s\t%s\t%s", dated(l.At), cmp.Or(l.Name, deleted), when(l.Coin != 0, fmt.Sprintf("%+d", l.Coin)), with, l.Why)
}

func runReimburse(c *interp.Call, who *entity.Creature, rest string) error {
	args := strings.Fields(strings.ToLower(rest))
	if coin, ok := c.CoinAmount(args, 0); ok && len(args) > 1 {
		return reimburseCoin(c, who, coin)
	}
	confirmed := len(args) == 2 && args[1] == "confirm"
	if confirmed {
		args = args[:1]
	}
	serial, ok := parseSerial(args)
	if !ok || !strings.HasPrefix(args[0], "#") {
		return c.Usage()
	}
	if who.LockerRoom() <= 0 {
		return entity.Refuse("%s's locker is full. They must make room first.", who.Name)
	}
	it, err := reclaim(c, who, serial, confirmed)
	if err != nil {
		return err
	}
	to, where := entity.LockerOf(who), "locker at the bank"
	if who.Room != nil && gear.CanCarry(who, it) == nil {
		to, where = entity.PackOf(who), "pack"
	}
	it.Note("given back to " + who.Name + " by " + c.Me.Name)
	it.MoveTo(to)
	c.Me.Tellf("%s (%s) is now %s.", it.The(), itemTag(it), placeOf(it))
	who.Notify("the staff gave you back " + it.Name() + ". It is in your " + where + ".")
	return nil
}

// reclaim finds the one item with a serial, which is brought back if it has been destroyed.
func reclaim(c *interp.Call, who *entity.Creature, serial record.Serial, confirmed bool) (*entity.Item, error) {
	w := c.World
	it, err := w.FindItem(serial)
	if err != nil {
		return nil, err
	}
	if it != nil {
		return it, takeBack(who, it, confirmed)
	}
	switch rows, err := entity.Ask(w, record.FindLost{Serial: serial}); {
	case err != nil:
		return nil, err
	case len(rows) == 0:
		return nil, entity.Refuse("There is no record of an item #%d that can be brought back. %s", serial, text.Try("owned "+who.Name))
	case w.ItemDef(rows[0].Def).Fixed:
		return nil, errNotCarried
	default:
		return w.Recover(rows), nil
	}
}

const errNotCarried entity.Refusal = "That is not something that a player can carry."

// takeBack says why an item that exists cannot be moved, or else tells whoever loses it.
func takeBack(who *entity.Creature, it *entity.Item, confirmed bool) error {
	holder := it.Holder()
	switch {
	case it.Def.Fixed || it.Def.ID == entity.CoinsItem:
		return errNotCarried
	case holder == who:
		return entity.Refuse("%s has it already: it is %s.", who.Name, placeOf(it))
	case it.SetBy() != 0:
		return entity.Refuse("%s has been set %s. Purge it first.", it.The(), placeOf(it))
	case !confirmed:
		return entity.Refuse("%s still exists, %s. To move it, type %s.", it.The(), placeOf(it),
			text.Command.Paint(fmt.Sprintf("reimburse %s #%d confirm", who.Name, it.Serial)))
	}
	if holder != nil && holder.Player != nil {
		holder.Notify("the staff took " + it.Name() + " from you, to give it back to its owner.")
	}
	return nil
}

func reimburseCoin(c *interp.Call, who *entity.Creature, coin int) error {
	const most = 1_000_000_000
	if coin < 1 || coin > most {
		return entity.Refuse("Name a sum from 1 to %d.", most)
	}
	who.PayWith(c.Me.CharacterID(), coin, "reimbursed")
	c.Me.Tellf("%s is given %s, and now carries %d.", who.Name, c.World.Money(coin), who.Player.Coin())
	who.Notify("the staff gave you back " + c.World.Money(coin) + ".")
	return nil
}
