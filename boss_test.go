package cragwood_test

import (
	"testing"

	"cragwood"
	"cragwood/internal/content"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/sim"
)

func TestOldTenantTakesAGroupPiercingArrowsAndShields(t *testing.T) {
	t.Parallel()
	world, problems := content.Load(content.Source{Stock: cragwood.Stock()})
	if err := problems.Err(); err != nil {
		t.Fatal(err)
	}
	veteran := sim.Character{Class: "fighter", Level: 90, Kit: []def.ItemID{
		"arena:ring-sword", "mine:amber-bow", "gear:piercing-quiver",
		"mine:deputys-helmet", "mine:silk-shirt", "mine:slater-boots", "cliffs:cats-paws",
	}}
	tests := []struct {
		name        string
		hero        sim.Fighter
		heroes      int
		least, most float64
	}{
		{"prepared", sim.Fighter{Character: veteran, Arrow: "piercing"}, 4, 65, 100},
		{"alone", sim.Fighter{Character: veteran, Arrow: "piercing"}, 1, 0, 0},
		{"blades", sim.Fighter{Character: veteran}, 4, 0, 30},
		{"no shields", sim.Fighter{Character: veteran, Arrow: "piercing", Plain: true}, 4, 0, 0},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			t.Parallel()
			report, err := sim.Fight{Hero: tt.hero, Heroes: tt.heroes, NPC: "lair:old-tenant", Foes: 1}.Run(world, 64, 1)
			if err != nil {
				t.Fatal(err)
			}
			if report.Won < tt.least || report.Won > tt.most {
				t.Errorf("won %.0f%%, want %.0f%% to %.0f%%", report.Won, tt.least, tt.most)
			}
		})
	}
}
