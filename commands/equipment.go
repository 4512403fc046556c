package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"cragwood/combat"
	"cragwood/internal/base/formula"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

func equipmentVerbs() []verb {
	return []verb{{
		name:   "inventory",
		syntax: []string{"inventory"},
		help:   "List what is in your pack and your quickslots, and what it all weighs.",
		run:    runInventory,
	}, {
		name:   "equipment",
		syntax: []string{"equipment"},
		help:   "List what you wear and wield.",
		run: func(c *call) error {
			c.me.Tell(equipmentList(c.me, "You have equipped:", "You have nothing equipped."))
			return nil
		},
	}, {
		name:     "wear",
		synonyms: []string{"wield", "equip", "hold"},
		syntax:   []string{"wear <item>", "wear all"},
		help:     "Equip armour, a weapon, a bow, a belt or a quiver. What is in the way goes to your pack, but `wear all` fills only empty slots. Equipment is changed ${world.equip_anywhere anywhere|in a haven}; climbing aids go on anywhere.",
		pace:     inOrder,
		run:      runWear,
	}, {
		name:     "remove",
		synonyms: []string{"unequip", "unwield"},
		syntax:   []string{"remove <item>"},
		help:     "Move a piece of equipment to your pack. Equipment is changed ${world.equip_anywhere anywhere|in a haven}.",
		pace:     inOrder,
		run:      runRemove,
	}, {
		name:   "draw",
		syntax: []string{"draw", "draw bow"},
		help:   "Take your melee weapon, or your bow, in hand. Kill and shoot do this for you.",
		pace:   inOrder,
		run:    runDraw,
	}, {
		name:     "stow",
		synonyms: []string{"sheathe"},
		syntax:   []string{"stow", "stow <item>"},
		help:     "Empty your hands, which makes climbing easier.",
		pace:     inOrder,
		run:      runStow,
	}}
}

func runInventory(c *call) error {
	me := c.me
	loose := slices.DeleteFunc(slices.Clone(me.Pack), func(it *entity.Item) bool { return it.Quickslot > 0 })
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
	for _, slot := range def.Slot("").Choices() {
		for _, it := range of.Worn {
			if string(it.Traits.Slot) != slot {
				continue
			}
			line := fmt.Sprintf("  %-13s%s", slot+":", gear.Label(it))
			if it == of.InHand() {
				line += " (in hand)"
			}
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}

func runWear(c *call) error {
	s := c.selector(c.args)
	wearable := slices.DeleteFunc(slices.Clone(c.me.Pack), func(it *entity.Item) bool { return it.Traits.Slot == "" })
	s = settle(s, wearable, selector.fitItem)
	found := s.items(wearable)
	switch worn := s.item(c.me.Worn); {
	case len(found) > 1 || len(found) == 1 && s.all:
		return c.fillSlots(found)
	case len(found) == 1 && (worn == nil || s.fitItem(found[0]) >= min(s.fitItem(worn), wholeWords)):
		return gear.Wear(c.me, found[0])
	case s.all:
		return entity.Refuse("You are carrying nothing like that to wear. %s", text.Try("inventory"))
	case worn == nil:
	case isArm(worn):
		return c.takeInHand(worn)
	default:
		return entity.Refuse("You are already wearing %s.", worn.The())
	}
	found, err := c.inPack(c.args)
	if err != nil {
		return err
	}
	return gear.Wear(c.me, found[0])
}

// fillSlots wears those of items that nothing has to come off for, the dearest first.
func (c *call) fillSlots(items []*entity.Item) error {
	rank := func(it *entity.Item) int {
		if it.Traits.Slot == def.QuiverSlot {
			return 1 // after its belt
		}
		return 0
	}
	slices.SortStableFunc(items, func(a, b *entity.Item) int { return cmp.Or(rank(a)-rank(b), b.Def.Value-a.Def.Value) })
	var left []*entity.Item
	err := c.each(items, func(it *entity.Item) error {
		if !gear.HasRoomToWear(c.me, it) {
			left = append(left, it)
			return nil
		}
		return gear.Wear(c.me, it)
	})
	if len(left) > 0 {
		c.me.Tellf("You have no empty slot for %s. To swap, wear a piece by its name.", text.List(gear.Labels(left), "or"))
	}
	return err
}

func runRemove(c *call) error {
	if len(c.args) == 0 {
		return c.usage()
	}
	s := c.selector(c.args)
	found := s.items(c.me.Worn)
	if len(found) == 0 {
		return entity.Refuse("You have no %s equipped. %s", s, text.Try("equipment"))
	}
	return c.each(found, func(it *entity.Item) error {
		if !slices.Contains(c.me.Worn, it) {
			return nil // a quiver that came off with its belt
		}
		return gear.Remove(c.me, it)
	})
}

func isArm(it *entity.Item) bool {
	return it.Traits.Slot == def.WeaponSlot || it.Traits.Slot == def.BowSlot
}

func runDraw(c *call) error {
	weapon, bow := c.me.Wearing(def.WeaponSlot), c.me.Wearing(def.BowSlot)
	switch {
	case slices.Equal(c.args, []string{"bow"}), bow != nil && c.itemFit(c.args, c.me.Worn) >= wholeWords && c.selector(c.args).item(filter(c.me.Worn, isArm)) == bow:
		if bow == nil {
			return entity.Refuse("You have no bow equipped. %s", text.Try("wear bow"))
		}
		return c.takeInHand(bow)
	case weapon == nil:
		return entity.Refuse("You have no melee weapon equipped. %s", text.Try("wield <weapon>"))
	case !c.meansInHand(weapon):
		return entity.Refuse("Your weapon is %s. %s To change it, use %s.", weapon.Name(), c.usage(), text.Command.Paint("wield"))
	default:
		return c.takeInHand(weapon)
	}
}

// meansInHand reports whether the arguments, if there are any, could mean the weapon or bow that is to be drawn or stowed.
func (c *call) meansInHand(it *entity.Item) bool {
	s := c.selector(c.args)
	return len(s.words) == 0 || s.fitItem(it) != noFit || s.fit("", "melee weapon weapons "+string(it.Traits.Slot), nil) != noFit
}

func (c *call) takeInHand(it *entity.Item) error {
	if c.me.InHand() == it {
		return entity.Refuse("You already have %s in hand.", it.The())
	}
	c.hold(it.Traits.Slot)
	rooms.Narrate(c.me, "{actor} [draw] {1}.", it.Name())
	return nil
}

func runStow(c *call) error {
	held := c.me.InHand()
	if held == nil {
		return entity.Refusal("Your hands are already empty.")
	}
	if !c.meansInHand(held) {
		return entity.Refuse("You are holding %s. %s", held.Name(), text.Try("stow"))
	}
	c.hold("")
	rooms.Narrate(c.me, "{actor} [stow] {1}.", held.Name())
	return nil
}

// hold changes what is in hand, and ends a repeated attack that would only change it back.
func (c *call) hold(slot def.Slot) {
	if stance := c.me.Fight.Stance; stance == entity.Shooting || stance == entity.Swinging && slot == def.BowSlot {
		combat.Stop(c.me)
	}
	c.me.Hold(slot)
}
