package match

import (
	"cragwood/internal/model/def"
	"cragwood/internal/tools/importer/diku"
)

// Slot is where an object is worn, or is empty.
func Slot(o *diku.Object) def.Slot {
	switch o.Kind {
	case diku.Scroll, diku.Wand, diku.Staff, diku.Potion, diku.Drink, diku.Food, diku.Container, diku.Coins:
		return ""
	default:
	}
	switch {
	case !o.Wear.Has(diku.Takeable):
		return ""
	case o.Kind == diku.Weapon:
		return def.WeaponSlot
	}
	for _, place := range []struct {
		wear diku.Flags
		slot def.Slot
	}{
		{diku.OnBody, def.ArmourSlot}, {diku.OnHead, def.HatSlot}, {diku.OnHands, def.GlovesSlot}, {diku.OnFeet, def.BootsSlot}, {diku.OnWaist, def.BeltSlot},
		{diku.AsShield, ShieldSlot}, {diku.AsCloak, CloakSlot}, {diku.OnLegs, LegsSlot}, {diku.OnArms, ArmsSlot},
		{diku.OnWrist, WristSlot}, {diku.OnNeck, NeckSlot}, {diku.OnFinger, RingSlot},
	} {
		if o.Wear.Has(place.wear) {
			return place.slot
		}
	}
	// Most things can be held, and for most it does nothing.
	if (o.Wear.Has(diku.Held|diku.Wielded) || o.Kind == diku.Light) && len(o.Affects)+len(o.Scripts) > 0 {
		return HeldSlot
	}
	return ""
}

// Place is the slot for one of the words by which a script names a place on the body, or is empty.
func Place(word string) def.Slot {
	return map[string]def.Slot{
		"wield": def.WeaponSlot, "body": def.ArmourSlot, "head": def.HatSlot, "hands": def.GlovesSlot, "feet": def.BootsSlot, "waist": def.BeltSlot,
		"shield": ShieldSlot, "about": CloakSlot, "legs": LegsSlot, "arms": ArmsSlot, "hold": HeldSlot, "held": HeldSlot,
		"rwrist": WristSlot, "lwrist": WristSlot, "neck1": NeckSlot, "neck2": NeckSlot, "rfinger": RingSlot, "lfinger": RingSlot,
	}[word]
}
