package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/game/interp"
	"cragwood/internal/model/def"
)

func equipmentVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:   "inventory",
		Syntax: []string{"inventory"},
		Help:   "List what is in your pack and your quickslots, and what it all weighs.",
		Run:    runInventory,
	}, {
		Name:   "equipment",
		Syntax: []string{"equipment"},
		Help:   "List what you wear and wield.",
		Run: func(c *interp.Call) error {
			c.Me.Tell(equipmentList(c.Me, "You have equipped:", "You have nothing equipped."))
			return nil
		},
	}, {
		Name:     "wear",
		Synonyms: []string{"wield", "equip", "hold"},
		Syntax:   []string{"wear <item>", "wear all"},
		Help:     "Equip armour, a weapon${on.archery , a bow, a belt or a quiver| or a belt}. What is in the way goes to your pack, but `wear all` fills only empty slots. Equipment is changed ${world.equip_anywhere anywhere|in ${words.haven a}}; climbing aids go on anywhere.",
		Pace:     interp.AfterQueue,
		Run:      runWear,
	}, {
		Name:     "remove",
		Synonyms: []string{"unequip", "unwield"},
		Syntax:   []string{"remove <item>"},
		Help:     "Move a piece of equipment to your pack. Equipment is changed ${world.equip_anywhere anywhere|in ${words.haven a}}.",
		Pace:     interp.AfterQueue,
		Run:      runRemove,
	}, {
		Name:   "draw",
		Syntax: []string{"draw", "draw bow"},
		Help:   "Take your melee weapon${on.archery , or your bow,|} in hand. ${on.shoot Kill and shoot do|Kill does} this for you.",
		Pace:   interp.AfterQueue,
		Run:    runDraw,
	}, {
		Name:     "stow",
		Synonyms: []string{"sheathe"},
		Syntax:   []string{"stow", "stow <item>"},
		Help:     "Empty your hands, which makes climbing easier.",
		Pace:     interp.AfterQueue,
		Run:      runStow,
	}}
}

func runInventory(c *interp.Call) error {
	me := c.Me
	loose := slices.DeleteFunc(slices.Clone(me.Pack), func(it *entity.Item) bool { return it.Quickslot() > 0 })
	load := " (" + formula.Number(me.Load()) + " of " + formula.Number(me.Capacity()) + " kg, with equipment)"
	if len(loose) == 0 {
		me.Tell("You are carrying nothing in your pack" + load + ".")
	} else {
		me.Tell("You are carrying" + load + ":\n  " + strings.Join(gear.Labels(loose), "\n  "))
	}
	me.Tell("Quickslots:")
	for slot := 1; slot <= me.Quickslots() || me.InQuickslot(slot) != nil; slot++ {
		name := text.Faint.Paint("empty")
		if it := me.InQuickslot(slot); it != nil {
			name = it.Name()
		}
		me.Tell("  " + strconv.Itoa(slot) + ": " + name)
	}
	return nil
}

// equipmentList is what someone wears, slot by slot.
func equipmentList(of *entity.Creature, heading, none string) string {
	if len(of.Worn) == 0 {
		return none
	}
	lines := []string{heading}
	for _, slot := range of.World.Rules.AllSlots() {
		for _, it := range of.InSlot(slot) {
			line := fmt.Sprintf("  %-12s %s", of.World.Rules.SlotName(slot)+":", gear.Label(it))
			if it == of.InHand() {
				line += " (in hand)"
			}
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}

func runWear(c *interp.Call) error {
	s := c.Selector(c.Args)
	wearable := slices.DeleteFunc(slices.Clone(c.Me.Pack), func(it *entity.Item) bool { return c.World.Rules.SlotCount(it.Traits.Slot) == 0 })
	s = interp.Disambiguate(s, wearable, interp.Selector.FitItem)
	found := s.Items(wearable)
	switch worn := s.Item(c.Me.Worn); {
	case len(found) > 1 || len(found) == 1 && s.All:
		return fillSlots(c, found)
	case len(found) == 1 && (worn == nil || s.FitItem(found[0]) >= min(s.FitItem(worn), interp.KeywordFit)):
		return gear.Wear(c.Me, found[0])
	case s.All:
		return entity.Refuse("You are carrying nothing like that to wear. %s", text.Try("inventory"))
	case worn == nil:
	case isArm(worn):
		return gear.Draw(c.Me, worn)
	default:
		return entity.Refuse("You are already wearing %s.", worn.The())
	}
	found, err := c.InPack(c.Args)
	if err != nil {
		return err
	}
	return gear.Wear(c.Me, found[0])
}

// fillSlots wears those of items that nothing has to come off for, the dearest first.
func fillSlots(c *interp.Call, items []*entity.Item) error {
	rank := func(it *entity.Item) int {
		if it.Traits.Slot == def.QuiverSlot {
			return 1 // after its belt
		}
		return 0
	}
	slices.SortStableFunc(items, func(a, b *entity.Item) int { return cmp.Or(rank(a)-rank(b), b.Def.Value-a.Def.Value) })
	var left []*entity.Item
	err := c.ForEachItem(items, func(it *entity.Item) error {
		if !gear.HasRoomToWear(c.Me, it) {
			left = append(left, it)
			return nil
		}
		return gear.Wear(c.Me, it)
	})
	if len(left) > 0 {
		c.Me.Tellf("You have no empty slot for %s. To swap, wear a piece by its name.", text.List(gear.Labels(left), "or"))
	}
	return err
}

func runRemove(c *interp.Call) error {
	if len(c.Args) == 0 {
		return c.Usage()
	}
	s := c.Selector(c.Args)
	found := s.Items(c.Me.Worn)
	if len(found) == 0 {
		return entity.Refuse("You have no %s equipped. %s", s, text.Try("equipment"))
	}
	return c.ForEachItem(found, func(it *entity.Item) error {
		if !slices.Contains(c.Me.Worn, it) {
			return nil // a quiver that came off with its belt
		}
		return gear.Remove(c.Me, it)
	})
}

func isArm(it *entity.Item) bool {
	return it.Traits.Slot == def.WeaponSlot || it.Traits.Slot == def.BowSlot
}

func runDraw(c *interp.Call) error {
	weapon, bow := c.Me.Wearing(def.WeaponSlot), c.Me.Wearing(def.BowSlot)
	bowName := c.World.Rules.SlotName(def.BowSlot)
	switch {
	case bowName != "" && strings.Join(c.Args, " ") == bowName, bow != nil && c.ItemFit(c.Args, c.Me.Worn) >= interp.KeywordFit && c.Selector(c.Args).Item(lists.Filter(c.Me.Worn, isArm)) == bow:
		if bow == nil {
			return entity.Refuse("You have no %s equipped. %s", bowName, text.Try("wear "+bowName))
		}
		return gear.Draw(c.Me, bow)
	case weapon == nil:
		return entity.Refuse("You have no melee weapon equipped. %s", text.Try("wield <weapon>"))
	case !meansInHand(c, weapon):
		return entity.Refuse("Your weapon is %s. %s To change it, use %s.", weapon.Name(), c.Usage(), text.Command.Paint("wield"))
	default:
		return gear.Draw(c.Me, weapon)
	}
}

// meansInHand reports whether the arguments, if there are any, could mean the weapon or bow that is to be drawn or stowed.
func meansInHand(c *interp.Call, it *entity.Item) bool {
	s := c.Selector(c.Args)
	return len(s.Words) == 0 || s.FitItem(it) != interp.NoFit || s.Fit("", "melee weapon weapons "+c.World.Rules.SlotName(it.Traits.Slot), nil) != interp.NoFit
}

func runStow(c *interp.Call) error {
	if held := c.Me.InHand(); held != nil && !meansInHand(c, held) {
		return entity.Refuse("You are holding %s. %s", held.Name(), text.Try("stow"))
	}
	return gear.Stow(c.Me)
}
