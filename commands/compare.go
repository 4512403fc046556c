package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/model/def"
)

func compareVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:   "compare",
		Syntax: []string{"compare <item>", "compare <item> with <item>"},
		Help:   "Set a piece of equipment against the one that you wear in its place, or against another. It works on a shop's wares too.",
		Flags:  interp.NeedsSight,
		Run:    runCompare,
	}}
}

func runCompare(c *interp.Call) error {
	// What is worn comes last: it is what the others are measured against.
	near := slices.Concat(c.Me.Pack, wares(c), c.WithinReach()[len(c.Me.Pack)+len(c.Me.Worn):], c.Me.Worn)
	fitOf := func(args []string) interp.Fit {
		if wareByNumber(c, args) != nil {
			return interp.KeywordFit
		}
		return c.ItemFit(args, near)
	}
	r := interp.BestSplit(c.Args, func(r interp.Split) (interp.Fit, interp.Fit) {
		if !r.HasTwoParts() {
			return fitOf(r.First), interp.ExactFit
		}
		return fitOf(r.First), fitOf(r.Second)
	}, "with", "to", "and", interp.NoSeparator)
	if len(r.First) == 0 || r.HasTwoParts() && len(r.Second) == 0 {
		return c.Usage()
	}
	isEquipment := func(it *entity.Item) bool { return c.World.Rules.SlotCount(it.Traits.Slot) > 0 }
	s := c.Selector(r.First)
	this, err := interp.AtMostOne(s, s.ItemsFor(near, isEquipment))
	this = cmp.Or(wareByNumber(c, r.First), this)
	switch {
	case err != nil:
		return err
	case this == nil:
		return entity.Refuse("You see no %s here. %s", s, text.Try("inventory"))
	case !isEquipment(this):
		return entity.Refuse("%s is not equipment. %s", this.The(), text.Try("examine "+s.LastWord()))
	}
	that := c.Me.Wearing(this.Traits.Slot)
	if r.HasTwoParts() {
		others := slices.DeleteFunc(slices.Concat(c.Me.Worn, near), func(it *entity.Item) bool { return it == this })
		that = cmp.Or(wareByNumber(c, r.Second), lists.First(c.SelectorKeepingIt(r.Second).ItemsFor(others, isEquipment)))
		if that == nil {
			return entity.Refuse("You see no other %s here. %s", c.SelectorKeepingIt(r.Second), text.Try("inventory"))
		}
	}
	switch that {
	case nil:
		return entity.Refuse("You wear nothing in the %s slot, so %s can only help.", c.World.Rules.SlotName(this.Traits.Slot), this.The())
	case this:
		return entity.Refuse("You have %s equipped. %s", this.The(), text.Try("compare <item> with <item>"))
	}
	c.Me.Tellf("%s, against %s: %s.", text.Item.Paint(this.The()), text.Item.Paint(that.The()), differences(this, that))
	return nil
}

func differences(this, that *entity.Item) string {
	var phrases []string
	differ := func(what string, gain float64, moreIsBetter bool) {
		style, sign := text.Harm, ""
		if gain > 0 {
			sign = "+"
		}
		if gain > 0 == moreIsBetter {
			style = text.Good
		}
		if amount := formula.Number(gain); gain != 0 {
			phrases = append(phrases, style.Paint(sign+amount+" "+what))
		}
	}
	a, b := this.Traits, that.Traits
	differ("average damage", a.Damage.Mean()-b.Damage.Mean(), true)
	rules := this.World.Rules
	for _, stat := range rules.AllStats() {
		if name := rules.StatName(stat); name != "" {
			differ(name, float64(a.Stats[stat]-b.Stats[stat]), true)
		}
	}
	for _, terrain := range def.Terrain("").Choices() {
		differ("on "+terrain, float64(a.Aids[def.Terrain(terrain)]-b.Aids[def.Terrain(terrain)]), true)
	}
	differ("arrows", float64(a.Capacity-b.Capacity), true)
	differ("quivers", float64(a.Quivers-b.Quivers), true)
	differ("quickslots", float64(a.Quickslots-b.Quickslots), true)
	differ("kg", this.Def.Weight-that.Def.Weight, false)
	uses, used := rules.SkillName(a.WeaponSkill()), rules.SkillName(b.WeaponSkill())
	if a.Slot == b.Slot && isArm(this) && uses != used && uses != "" && used != "" {
		phrases = append(phrases, fmt.Sprintf("%s skill in place of %s", uses, used))
	}
	if this, that := shoots(a), shoots(b); this != that {
		phrases = append(phrases, fmt.Sprintf("%s arrows in place of %s", this, that))
	}
	if len(phrases) == 0 {
		return "nothing to choose between them"
	}
	return strings.Join(phrases, ", ")
}

// shoots is the kind of arrow that a quiver holds, or that a bow makes of normal ones.
func shoots(t def.Traits) def.ArrowID { return cmp.Or(t.Arrows, t.Imbue, def.NormalArrow) }
