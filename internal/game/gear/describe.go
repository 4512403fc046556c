package gear

import (
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// Label is an item's name in a list, with its arrows if it is a quiver.
func Label(it *entity.Item) string {
	if it.Traits.Slot == def.QuiverSlot {
		return fmt.Sprintf("%s (%d/%d)", it.Name(), it.Arrows(), it.Traits.Capacity)
	}
	return it.Name()
}

// Labels lists items, folding those that read alike into one with a count.
func Labels(items []*entity.Item) []string {
	labels := make([]string, len(items))
	for i, it := range items {
		labels[i] = Label(it)
	}
	return text.Fold(labels)
}

// Powers says in a few phrases what an item does.
func Powers(it *entity.Item) []string {
	t, rules := it.Traits, it.World.Rules
	var powers []string
	addIf := func(has bool, format string, args ...any) {
		if has {
			powers = append(powers, fmt.Sprintf(format, args...))
		}
	}
	if skill := rules.SkillName(t.WeaponSkill()); skill != "" && (t.Slot == def.WeaponSlot || t.Slot == def.BowSlot && t.WeaponSkill() != def.Archery.ID()) {
		powers = append(powers, fmt.Sprintf("%s damage, %s skill", t.Damage, skill))
	} else {
		addIf(t.Slot == def.WeaponSlot || t.Slot == def.BowSlot, "%s damage", t.Damage)
	}
	addIf(it.Def.Light && it.Def.Burns == 0, "gives light")
	addIf(it.Def.Light && it.Fuel() > 0, "gives light for %s in the dark", text.Count(int((it.Fuel()+def.Minute-1)/def.Minute), "minute"))
	addIf(it.Def.Light && !it.Shines(), "burnt out")
	addIf(t.Imbue != "", "normal arrows act as %s arrows", t.Imbue)
	addIf(t.Arrows != "", "holds %d %s arrows", t.Capacity, t.Arrows)
	addIf(t.Quivers > 0, "takes %s", text.Count(t.Quivers, "quiver"))
	addIf(t.Quickslots > 0, "%s", text.Count(t.Quickslots, "quickslot"))
	powers = slices.Concat(powers, statPhrases(rules, t.Stats), aidPhrases(t.Aids))
	effects := rules.Effects
	if use := it.Def.Use; use != nil {
		addIf(!use.Health.IsZero(), "restores %s %s", use.Health, rules.Words.Health)
		addIf(!use.Sap.IsZero(), "restores %s %s", use.Sap, rules.Words.Sap)
		for _, id := range use.Cures {
			powers = append(powers, "ends being "+effects[id].Adjective())
		}
		for _, id := range use.Effects {
			powers = append(powers, fmt.Sprintf("%s for %s", EffectSummary(rules, id), effects[id].Duration))
		}
	}
	if bomb := it.Def.Bomb; bomb != nil {
		addIf(!bomb.Damage.IsZero(), "thrown for %s area damage", bomb.Damage)
		addIf(bomb.Smoke > 0, "thrown for %s of smoke", bomb.Smoke)
	}
	if trap := it.Def.Trap; trap != nil {
		powers = append(powers, fmt.Sprintf("set for %s damage", trap.Damage))
	}
	addIf(it.Def.Anchor == def.RopeAnchor, "makes a climb easier for everyone")
	addIf(it.Def.Anchor == def.PitonAnchor, "ends a fall")
	return powers
}

// EffectSummary is what an effect does, or its name if that says it all.
func EffectSummary(rules *def.Rules, id def.EffectID) string {
	e := rules.Effects[id]
	phrases := slices.Concat(statPhrases(rules, e.Stats), aidPhrases(e.Aids))
	if e.Damage > 0 {
		phrases = append(phrases, formula.Number(e.Damage)+" damage a second")
	}
	if e.Heal > 0 {
		phrases = append(phrases, fmt.Sprintf("%d %s a second", e.Heal, rules.Words.Health))
	}
	for _, quality := range e.Grants {
		phrases = append(phrases, strings.ReplaceAll(string(quality), "-", " "))
	}
	for _, prevented := range e.Prevents {
		phrases = append(phrases, "never "+rules.Effects[prevented].Adjective())
	}
	if len(phrases) == 0 {
		return e.Name
	}
	return text.List(phrases, "and")
}

func statPhrases(rules *def.Rules, stats def.Stats) (phrases []string) {
	for _, stat := range rules.AllStats() {
		if bonus := stats[stat]; bonus != 0 && rules.StatName(stat) != "" {
			phrases = append(phrases, fmt.Sprintf("%+d %s", bonus, rules.StatName(stat)))
		}
	}
	return phrases
}

func aidPhrases(aids map[def.Terrain]int) (phrases []string) {
	for _, terrain := range def.Terrain("").Choices() {
		if bonus := aids[def.Terrain(terrain)]; bonus != 0 {
			phrases = append(phrases, fmt.Sprintf("%+d on %s", bonus, terrain))
		}
	}
	return phrases
}

// Examine is all that a close look at an item shows.
func Examine(viewer *entity.Creature, it *entity.Item) string {
	lines := []string{text.Item.Paint(text.Capitalise(Label(it)))}
	if description := viewer.Prose(it.Def.Description, entity.Owner{Item: it}); description != "" {
		lines = append(lines, description)
	}
	if powers := Powers(it); len(powers) > 0 {
		lines = append(lines, text.Capitalise(strings.Join(powers, "; "))+".")
	}
	if !it.Def.Fixed && it.Def.ID != entity.CoinsItem {
		lines = append(lines, text.Faint.Paint(provenance(it)))
	}
	if it.Def.Container != nil {
		lines = append(lines, Contents(it))
	}
	return strings.Join(lines, "\n")
}

func provenance(it *entity.Item) string {
	facts := fmt.Sprintf("Rarity: %s. Weight: %s kg.", it.Traits.Rarity, formula.Number(it.Weight()))
	if slot := it.World.Rules.SlotName(it.Traits.Slot); slot != "" {
		facts = fmt.Sprintf("Slot: %s. %s", slot, facts)
	}
	if it.Serial != 0 {
		facts += fmt.Sprintf(" Serial number %d.", it.Serial)
	}
	if state := it.State(); state.Made && len(state.Owners) > 0 {
		facts += " Made by " + state.Owners[0] + "."
	}
	if len(it.State().Owners) > 0 {
		facts += " Owners: " + strings.Join(it.State().Owners, ", then ") + "."
	}
	return facts
}

// Contents says what is in a container.
func Contents(box *entity.Item) string {
	switch {
	case box.Closed():
		return "It is closed."
	case len(box.Contents) == 0:
		return "It is empty."
	default:
		return "It holds " + text.List(Labels(box.Contents), "and") + "."
	}
}
