package trigger

import (
	"cmp"
	"fmt"
	"slices"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/game/npc"
	"cragwood/internal/model/def"
)

func isPrice(a def.Action) bool { return a.Take != "" || !a.Charge.IsZero() }

func (r *run) take(a *def.Action) {
	if !r.canPay(0) {
		r.stop()
		return
	}
	it := r.who.Carried(a.Take)[0]
	if !a.Quiet {
		r.who.Tellf("You hand over %s.", text.Item.Paint(it.Name()))
	}
	gear.Surrender(r.who, it, "taken by "+r.Source.Owner)
}

func (r *run) charge(a *def.Action) {
	price := r.price(a)
	if !r.canPay(price) {
		r.stop()
		return
	}
	if price == 0 {
		return
	}
	r.who.Pay(-r.who.Draw(r.charter(), entity.Tolls(), price), "charged by "+r.Source.Owner)
	r.notePayment(a.Charge, -price)
	if !a.Quiet {
		r.who.Tellf("You pay %s.", text.Coin.Paint(r.who.World.Money(price)))
	}
}

func (r *run) price(a *def.Action) int {
	return max(0, r.value(a.Charge).Int())
}

// canPay checks all the takes and charges from this action on, so that nobody pays half a price for nothing.
// First is what this action charges, which is worked out only once.
func (r *run) canPay(first int) bool {
	if !r.has(thePlayer) || !r.mayCompel() {
		return false
	}
	actions, unwanted := r.actions[r.next-1:], ""
	if end := slices.IndexFunc(actions, func(a def.Action) bool { return !isPrice(a) }); end >= 0 {
		if err := npc.MayAdopt(r.who); err != nil && actions[end].Adopt != "" {
			unwanted = err.Error()
		}
		actions = actions[:end]
	}
	actions = slices.Clone(actions)
	actions[0].Charge = formula.Constant(first)
	if first == 0 && actions[0].Take == "" {
		actions = actions[1:]
	}
	lack := cmp.Or(unwanted, r.shortfall(actions))
	if lack != "" && !r.Unprompted && !r.actions[r.next-1].Quiet {
		r.who.Tell(lack)
	}
	return lack == ""
}

// tooDear reports whether the player lacks the first price that the actions will ask before any wait.
func (r *run) tooDear() bool {
	rest := r.actions[r.next:]
	i := slices.IndexFunc(rest, func(a def.Action) bool {
		return isPrice(a) || a.Wait > 0 || a.Stop || len(a.Blocks()) > 0 || a.Call != "" || a.Let != nil
	})
	return i >= 0 && isPrice(rest[i]) && (!r.has(thePlayer) || r.shortfall(rest[i:]) != "")
}

// shortfall says what the player lacks of the price that actions begin with, if anything.
func (r *run) shortfall(actions []def.Action) string {
	coin, wanted := 0, map[def.ItemID]int{}
	for _, a := range actions {
		if !isPrice(a) {
			break
		}
		coin += r.price(&a)
		if a.Take == "" {
			continue
		}
		wanted[a.Take]++
		if have := len(r.who.Carried(a.Take)); have < wanted[a.Take] {
			name := r.world.ItemDef(a.Take).Name
			if have > 0 {
				name = "another " + text.Bare(name)
			}
			return "You need " + name + " for that."
		}
	}
	if coin > r.who.Player.Coin() {
		return fmt.Sprintf("You need %s for that, and have %d.%s", r.who.World.Money(coin), r.who.Player.Coin(), r.who.BankHint())
	}
	if r.who.Affords(r.charter(), entity.Tolls(), coin) < coin {
		return fmt.Sprintf("That would cost %s, which is more than this place may charge you for now.", r.who.World.Money(coin))
	}
	return ""
}
