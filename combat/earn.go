package combat

import (
	"fmt"
	"slices"

	"cragwood/internal/game/entity"
)

// Loot is shared, so a token blow wins a token share. A quest's kill or a key
// cannot be shared, and this file decides who has earned one whole.

// creditHealing counts health that a character has restored toward the kill of each monster that is after the patient.
func creditHealing(healer, patient *entity.Creature, healed int) {
	if healer.Player == nil || healed == 0 {
		return
	}
	for _, wound := range patient.Credits {
		if monster := healer.World.Creature(wound.Who); monster != nil && monster.NPC != nil {
			credit(&monster.Mind.Healers, healer, healed)
		}
	}
}

// part is what one character did toward a kill, with their pets.
type part struct {
	who           *entity.Creature
	dealt, healed int
}

// parts adds up a monster's ledgers by character, in order of first entry.
func parts(w *entity.World, damage, healing []entity.Credit) (all []part) {
	for n, c := range slices.Concat(damage, healing) {
		who := answerable(w.Creature(c.Who))
		if who == nil || who.Player == nil {
			continue
		}
		i := slices.IndexFunc(all, func(p part) bool { return p.who == who })
		if i < 0 {
			i, all = len(all), append(all, part{who: who})
		}
		if n < len(damage) {
			all[i].dealt += c.Damage
		} else {
			all[i].healed += c.Damage
		}
	}
	return all
}

// judgeParts sorts those who had a part in a monster's death. Whoever drew first
// blood and is still fighting has earned it, so no stranger can take a kill away.
func judgeParts(monster *entity.Creature, credits []entity.Credit) (earners []*entity.Creature, tokens []entity.Token) {
	w, rules := monster.World, &monster.World.Rules.Loot
	all, total := parts(w, credits, liveCredits(w, monster.Mind.Healers)), max(1, totalDamage(credits))
	for i, p := range all {
		percent := 100 * float64(p.dealt+p.healed) / float64(total)
		needed := p.who.Rule(&rules.Part, nil).Eval(float64(len(all)))
		fighting := p.who.Fight.Foe == monster.ID && p.who.Fight.Stance != entity.Idle && p.who.Fight.Stance != entity.Holding
		switch least := prowess(monster) - rules.Outclassed; {
		case prowess(p.who) < least && 2*p.dealt <= total:
			tokens = append(tokens, entity.Token{Who: p.who, Why: fmt.Sprintf("others did the work, and it takes a skill of %.0f to be a help against such a foe", least)})
		case percent < needed && (i > 0 || !fighting):
			tokens = append(tokens, entity.Token{Who: p.who, Why: fmt.Sprintf("your part in it was %d%%, and it takes %.0f%%", int(percent), needed)})
		default:
			earners = append(earners, p.who)
		}
	}
	return earners, tokens
}
