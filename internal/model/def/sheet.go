package def

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
)

// This file is the character sheet as the rules have it: which skills, stats and slots there are, and what players call them.

// SkillRule adds a skill, or changes how a stock one is shown.
type SkillRule struct {
	Name    string   `yaml:"name" text:"words" short:"true" doc:"What players read and type. Left out, it is the id."`
	Group   *string  `yaml:"group" text:"words" doc:"What goes before its name in the list of skills: fighting.melee."`
	About   string   `yaml:"about" doc:"Its page of help."`
	Attacks []string `yaml:"attacks" text:"line" doc:"Verbs for the blows of a weapon that uses it: zap, sear."`
	Hidden  bool     `yaml:"hidden" doc:"Players never see it, though it still counts and grows."`
}

// StatRule adds a stat, or changes how a stock one is shown.
type StatRule struct {
	Name   string `yaml:"name" text:"line" short:"true" doc:"What players read. Left out, it is the id."`
	About  string `yaml:"about" doc:"Its page of help."`
	Hidden bool   `yaml:"hidden" doc:"Players never see it, though it still counts."`
	Min    *int   `yaml:"min" doc:"What an added stat never drops below."`
	Max    *int   `yaml:"max" doc:"What an added stat never rises above."`
}

// SlotRule adds a place to wear things, or changes a stock one.
type SlotRule struct {
	Name   string `yaml:"name" text:"words" short:"true" doc:"What players read. Left out, it is the id."`
	Count  int    `yaml:"count" default:"1" min:"1" max:"10" doc:"How many pieces it takes: 2 for rings."`
	Hidden bool   `yaml:"hidden" doc:"Nobody has this slot, so what is made for it cannot be worn."`
}

// SheetName is the form in which the names of skills and stats are compared.
func SheetName(word string) string {
	return strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(strings.TrimSpace(word)), "-", "_"), " ", "_")
}

func spaced[ID ~string](id ID) string { return strings.ReplaceAll(string(id), "_", " ") }

// stockThenAdded lists the stock ids in their own order, and then the added ones by the alphabet.
func stockThenAdded[ID ~string, Rule any](stock []string, rules map[ID]Rule) []ID {
	added := slices.DeleteFunc(slices.Sorted(maps.Keys(rules)), func(id ID) bool { return slices.Contains(stock, string(id)) })
	return append(lists.Map(stock, func(name string) ID { return ID(name) }), added...)
}

// AllSkills lists every skill, hidden or not.
func (r *Rules) AllSkills() []SkillID { return stockThenAdded(SkillID("").Choices(), r.Skills) }

// HasSkill reports whether there is such a skill.
func (r *Rules) HasSkill(id SkillID) bool {
	_, stock := id.Stock()
	return stock || r.Skills[id] != nil
}

// SkillName is what players call a skill, or "" if they are not to see it.
func (r *Rules) SkillName(id SkillID) string {
	switch rule := r.Skills[id]; {
	case rule == nil && r.HasSkill(id):
		return string(id)
	case rule == nil, rule.Hidden:
		return ""
	default:
		return cmp.Or(rule.Name, spaced(id))
	}
}

// SkillPath is SkillName, after the skill's group.
func (r *Rules) SkillPath(id SkillID) string {
	name, group := r.SkillName(id), ""
	if s, ok := id.Stock(); ok {
		group = strings.TrimSuffix(s.Path(), "."+s.String())
	}
	if rule := r.Skills[id]; rule != nil && rule.Group != nil {
		group = *rule.Group
	}
	if name == "" || group == "" {
		return name
	}
	return group + "." + name
}

// FindSkill reads a skill's id, or any ending of the path that players see.
func (r *Rules) FindSkill(word string) (id SkillID, ok bool) {
	_ = id.UnmarshalText([]byte(word)) // it takes any name
	if r.HasSkill(id) {
		return id, true
	}
	for _, other := range r.AllSkills() {
		if word != "" && strings.HasSuffix("."+SheetName(r.SkillPath(other)), "."+SheetName(word)) {
			return other, true
		}
	}
	return "", false
}

// AllStats lists every stat, hidden or not.
func (r *Rules) AllStats() []StatID { return stockThenAdded(StatID("").Choices(), r.Stats) }

// HasStat reports whether there is such a stat.
func (r *Rules) HasStat(id StatID) bool {
	_, stock := id.Stock()
	return stock || r.Stats[id] != nil
}

// StatName is what players call a stat, or "" if they are not to see it.
func (r *Rules) StatName(id StatID) string {
	switch rule := r.Stats[id]; {
	case rule == nil && r.HasStat(id):
		return r.Words.stat(id)
	case rule == nil, rule.Hidden:
		return ""
	default:
		return cmp.Or(rule.Name, r.Words.stat(id))
	}
}

// ArmourName is what the arithmetic of a blow calls defense: AR, unless the rules rename or hide it.
func (r *Rules) ArmourName() string {
	if name := r.StatName("defense"); name != "defense" {
		return name
	}
	return "AR"
}

// FindStat reads a stat's id, or the name that players see.
func (r *Rules) FindStat(word string) (id StatID, ok bool) {
	_ = id.UnmarshalText([]byte(word)) // it takes any name
	if r.HasStat(id) {
		return id, true
	}
	for _, other := range r.AllStats() {
		if word != "" && SheetName(r.StatName(other)) == SheetName(word) {
			return other, true
		}
	}
	return "", false
}

// AllSlots lists the slots in the order that equipment is shown.
func (r *Rules) AllSlots() []Slot { return stockThenAdded(Slot("").Choices(), r.Slots) }

// SlotCount is how many pieces a slot takes. It is 0 for one that is hidden or gone. Quivers go by their belt instead.
func (r *Rules) SlotCount(slot Slot) int {
	switch rule := r.Slots[slot]; {
	case rule == nil && slices.Contains(slot.Choices(), string(slot)):
		return 1
	case rule == nil, rule.Hidden:
		return 0
	default:
		return rule.Count
	}
}

// SlotName is what players call a slot, or "" if they have no such slot.
func (r *Rules) SlotName(slot Slot) string {
	if r.SlotCount(slot) == 0 {
		return ""
	}
	if rule := r.Slots[slot]; rule != nil && rule.Name != "" {
		return rule.Name
	}
	return string(slot)
}

// slotList is the slots for help. It leaves out quivers and climbing aids, which have pages of their own.
func (r *Rules) slotList() string {
	var names []string
	added := r.AllSlots()[len(Slot("").Choices()):]
	for _, slot := range append([]Slot{WeaponSlot, BowSlot, HatSlot, GlovesSlot, BootsSlot, ArmourSlot, BeltSlot, QuiverBeltSlot}, added...) {
		switch name, count := strings.ReplaceAll(r.SlotName(slot), "-", " "), r.SlotCount(slot); {
		case count > 1:
			names = append(names, name+" ("+text.Count(count, "piece")+")")
		case count == 1:
			names = append(names, name)
		}
	}
	return text.List(names, "and")
}
