package cragwood_test

import (
	"slices"
	"testing"

	"cragwood/internal/model/def"
	"cragwood/internal/tools/sim"
	"cragwood/internal/tools/tactics"
)

func TestTheBestWorkDoesNotExcuseReadingTheLastBoss(t *testing.T) {
	t.Parallel()
	b := bosses()[slices.IndexFunc(bosses(), func(b boss) bool { return b.id == "lair:old-tenant" })]
	b.kit = []def.ItemID{"gear:acorn", "gear:acorn", "gear:piercing-quiver"}
	for _, piece := range []def.ItemID{"sword", "bow", "coat", "hat", "gloves", "boots", "belt"} {
		b.kit = append(b.kit, "crafts:fabled-"+piece)
	}
	b.kit = append(b.kit, "crafts:heirloom-harness", "crafts:heirloom-shoes", "crafts:heirloom-mitts")
	blade := tactics.Plan{tactics.Heal, tactics.ShieldWindups, tactics.LeaveFire, tactics.Spam, tactics.Sting(b.arrow), tactics.Swing, tactics.Approach, tactics.ShootFromAfar}
	report, err := sim.Siege{Boss: b.id, Start: b.start, Party: b.party(4, blade, nil)}.Run(stockWorld(t), *fights, 1)
	if err != nil {
		t.Fatal(err)
	}
	t.Logf("won %.0f%%", report.Won)
	if report.Won > 33 {
		t.Error("want at most 33% won")
	}
}
