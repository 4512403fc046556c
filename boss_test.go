package cragwood_test

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"cragwood/internal/base/dice"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/sim"
	"cragwood/internal/tools/tactics"
)

var fights = flag.Int("fights", 16, "how often each party fights each boss")

// boss is a fight, and what it takes beyond answering each warning.
type boss struct {
	id      def.NPCID
	start   def.RoomID
	level   int
	kit     []def.ItemID
	parties []int
	// arrow is the kind that suits it best.
	arrow def.ArrowID
	// trick is what the last of a party does with the place.
	trick tactics.Move
}

func bosses() []boss {
	return []boss{{
		id: "downs:swale", start: "downs:beacon-3-1", level: 45, parties: []int{1, 3}, arrow: "fire",
		kit: []def.ItemID{"gear:acorn", "gear:acorn", "mine:pit-boots", "cliffs:bobble-hat"},
	}, {
		id: "mine:overlooker", start: "mine:crosscut", level: 70, parties: []int{1, 3}, arrow: "fire", trick: tipKibble,
		kit: []def.ItemID{"gear:acorn", "gear:acorn", "cliffs:cutlass", "cliffs:oilskin-coat", "mine:pit-boots", "mine:hard-hat"},
	}, {
		id: "lair:old-tenant", start: "lair:porch", level: 90, parties: []int{4}, arrow: "piercing", trick: tipLamp,
		kit: []def.ItemID{
			"gear:acorn", "gear:acorn", "arena:ring-sword", "mine:amber-bow", "gear:piercing-quiver",
			"mine:deputys-helmet", "mine:silk-shirt", "mine:slater-boots", "cliffs:cats-paws",
		},
	}}
}

func tipKibble(me, foe *entity.Creature) (string, bool) {
	return "tip kibble", me.Room.ID == "mine:backs" && foe.Room != me.Room && foe.Under("exposed") && me.World.Now%def.Second == 0
}

func tipLamp(me, foe *entity.Creature) (string, bool) {
	lantern := me.World.Room("lair:lantern")
	switch {
	case !foe.Under("dug-in"):
		return "", false
	case me.Room == lantern:
		return "tip lamp", tactics.Due(me)
	default:
		return tactics.GoTo(me, lantern)
	}
}

// holdFire saves arrows while they would do nothing.
func holdFire(me, foe *entity.Creature) (string, bool) {
	if !foe.Under("dug-in") {
		return "", false
	}
	return tactics.Swing(me, foe)
}

// fumbles is tactics.Answer for one who lets a warning in four go by.
func fumbles(me, foe *entity.Creature) (string, bool) {
	announced := foe.Cooldowns[foe.Windup.Ability]
	if dice.Hash(int64(me.ID), int64(announced), "fumble") < 0.25 {
		return "", false
	}
	return tactics.Answer(me, foe)
}

// party is some characters of different classes, who all have one plan but for the last one's trick.
func (b boss) party(size int, plan tactics.Plan, trick tactics.Move) (party []sim.Member) {
	classes := []def.ClassID{"fighter", "paladin", "necromancer", "ranger"}
	for _, class := range classes[:size] {
		party = append(party, sim.Member{Character: sim.Character{Class: class, Level: b.level, Kit: b.kit}, Plan: plan})
	}
	if trick != nil {
		party[size-1].Plan = slices.Insert(slices.Clone(plan), 2, trick)
	}
	return party
}

func TestBossesFallOnlyToThoseWhoReadTheFight(t *testing.T) {
	t.Parallel()
	world := stockWorld(t)
	for _, b := range bosses() {
		// All of them eat acorns, use their abilities and keep out of fires.
		blade := tactics.Plan{tactics.Heal, tactics.ShieldWindups, tactics.LeaveFire, tactics.Spam, tactics.Sting(b.arrow), tactics.Swing, tactics.Approach, tactics.ShootFromAfar}
		bow := tactics.Plan{tactics.Heal, tactics.ShieldWindups, tactics.LeaveFire, tactics.Spam, tactics.Shoot(b.arrow), tactics.Shoot(def.NormalArrow), tactics.Approach}
		reader := tactics.Plan{tactics.Heal, tactics.Answer, tactics.LeaveFire, holdFire, tactics.Wary, tactics.Ability, tactics.Sting(b.arrow), tactics.Swing, tactics.ShootFromAfar}
		fumbler := slices.Replace(slices.Clone(reader), 1, 2, fumbles)
		for _, size := range b.parties {
			for _, tt := range []struct {
				name        string
				party       []sim.Member
				least, most float64
			}{
				{"blade and shield", b.party(size, blade, nil), 0, 33},
				{"bow and shield", b.party(size, bow, nil), 0, 33},
				{"reading", b.party(size, reader, b.trick), 85, 100},
				{"fumbling", b.party(size, fumbler, b.trick), 40, 100},
			} {
				t.Run(fmt.Sprint(b.id, "/", size, "/", tt.name), func(t *testing.T) {
					t.Parallel()
					report, err := sim.Siege{Boss: b.id, Start: b.start, Party: tt.party}.Run(world, *fights, 1)
					if err != nil {
						t.Fatal(err)
					}
					t.Logf("%s, %d, %s: won %.0f%%, drawn %.0f%%, in %.0f s; dealt %.0f, and took %.0f each",
						b.id, size, tt.name, report.Won, report.Drawn, report.Seconds.Median, report.Dealt.Mean, report.Taken.Mean)
					if report.Won < tt.least || report.Won > tt.most {
						t.Errorf("want %.0f%% to %.0f%% won", tt.least, tt.most)
					}
				})
			}
		}
	}
}
