package combat

import (
	"cmp"
	"slices"

	"cragwood/internal/game/entity"
)

// credit writes damage in a ledger. Someone's credit lapses as a whole, some time after their last entry.
func credit(ledger *[]entity.Credit, by *entity.Creature, damage int) {
	w := by.World
	credits := liveCredits(w, *ledger)
	i := slices.IndexFunc(credits, func(c entity.Credit) bool { return c.Who == by.ID })
	if i < 0 {
		i = len(credits)
		credits = append(credits, entity.Credit{Who: by.ID})
	}
	credits[i].Damage += damage
	credits[i].Until = w.Now + w.Rules.Loot.Credit
	by.KeepUntil(credits[i].Until)
	*ledger = credits
}

// liveCredits drops the credits that have lapsed, and those of characters who have been deleted.
func liveCredits(w *entity.World, ledger []entity.Credit) []entity.Credit {
	return slices.DeleteFunc(ledger, func(c entity.Credit) bool {
		return c.Until <= w.Now || c.Who > 0 && w.Creature(c.Who) == nil
	})
}

func totalDamage(credits []entity.Credit) (total int) {
	for _, c := range credits {
		total += c.Damage
	}
	return total
}

// shares splits coin in proportion to damage, to the last coin. What division
// leaves over goes to the largest remainders, and among equals to the first to strike.
func shares(coin int, credits []entity.Credit) []int {
	total, left := totalDamage(credits), coin
	split, order := make([]int, len(credits)), make([]int, len(credits))
	for i, c := range credits {
		split[i], order[i] = coin*c.Damage/total, i
		left -= split[i]
	}
	remainder := func(i int) int { return coin * credits[i].Damage % total }
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(remainder(b), remainder(a)) })
	for _, i := range order[:min(left, len(order))] {
		split[i]++
	}
	return split
}

// drawLot picks one of credits, weighted by damage.
func drawLot(w *entity.World, credits []entity.Credit) *entity.Creature {
	lot := w.Dice.IntN(totalDamage(credits))
	for _, c := range credits[:len(credits)-1] {
		lot -= c.Damage
		if lot < 0 {
			return w.Creature(c.Who)
		}
	}
	return w.Creature(credits[len(credits)-1].Who)
}
