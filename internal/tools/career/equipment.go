package career

import (
	"slices"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// power rates a piece of equipment for the player, as the factor by which it tilts a fight.
func (p *player) power(piece *def.Traits, n needs) float64 {
	stat := func(s def.Stat) float64 { return float64(piece.Stats[s.ID()]) / 100 }
	power := (1 + stat(def.Attack)) * (1 + stat(def.AttackSpeed)) * (1 + stat(def.Health)) / max(0.1, 1-stat(def.Defense))
	aids := 0
	for _, aid := range piece.Aids {
		aids += aid
	}
	if n.climbs {
		power += float64(aids) / 1000
	}
	switch piece.Slot {
	case def.WeaponSlot:
		// A skill that has been trained is not thrown away for a better blade.
		if held := p.me.Wearing(def.WeaponSlot); held != nil && held.Traits.WeaponSkill() != piece.WeaponSkill() {
			return 0
		}
		return power * piece.Damage.Mean()
	case def.BowSlot:
		if len(n.arrows) == 0 || piece.Imbue != "" {
			return 0
		}
		return power * piece.Damage.Mean()
	case def.BeltSlot:
		if n.essential != nil {
			return power * (1 + float64(piece.Quickslots)/10)
		}
		return power
	case def.QuiverSlot:
		return 0
	default:
		return power
	}
}

// gain is how much better a piece is than what the player wears in its slot, or 0 if it is not worth the trouble.
func (p *player) gain(piece *def.Traits, n needs) float64 {
	const least = 0.015
	if piece.Slot == "" || p.world.Rules.SlotCount(piece.Slot) == 0 {
		return 0
	}
	now := 1.0
	if worn := p.me.Wearing(piece.Slot); worn != nil {
		now = max(p.power(&worn.Traits, n), 0.01)
	}
	if gain := p.power(piece, n)/now - 1; gain >= least {
		return gain
	}
	return 0
}

// dress puts on whatever in the pack is better than what is worn.
func (p *player) dress(n needs) {
	for _, it := range slices.Clone(p.me.Pack) {
		if p.gain(&it.Traits, n) > 0 {
			p.wear(it)
		}
	}
}

func (p *player) wear(it *entity.Item) (worn bool) {
	if p.world.Rules.World.EquipAnywhere || p.goToNearest(isHaven) {
		p.do("wear #%d", it.Serial)
	}
	return slices.Contains(p.me.Worn, it)
}

// buyEquipment buys what adds most, for as long as the coin lasts.
func (p *player) buyEquipment(n needs) {
	merit := func(d *def.Item) float64 { return p.gain(&d.Traits, n) }
	for {
		it := p.buy(merit)
		if it == nil || !p.wear(it) {
			return
		}
	}
}

func (p *player) buyQuivers(kinds []def.ArrowID) {
	for _, kind := range kinds {
		if kind == def.NormalArrow || p.me.Quiver(kind) != nil {
			continue
		}
		quiver := p.buy(func(d *def.Item) float64 {
			if d.Slot != def.QuiverSlot || d.Arrows != kind {
				return 0
			}
			return float64(d.Capacity)
		})
		if quiver != nil {
			p.wear(quiver)
		}
	}
}
