package gmcp_test

import (
	"testing"

	"cragwood/combat"
	"cragwood/internal/model/def"
)

func TestAThreatIsSentToThoseWhoMustAnswerIt(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	dummy := r.room("far").NPCs[0]
	dummy.NPC.Abilities = []def.Ability{{Name: "rockfall", Aim: def.AtPlace, Range: 2, Windup: 3 * def.Second}}
	if err := combat.Grant(dummy, &dummy.NPC.Abilities[0], combat.Mark{Room: r.room("meadow")}); err != nil {
		t.Fatal(err)
	}
	r.do("ann")
	r.hides("rockfall")
	r.do("ann", "north")
	r.has("Char.Threats", `[{"name":"rockfall","by":"a dummy","answer":"leave","left":2.7,"duration":3}]`)
	r.ann.AddEffect("blindness", 0)
	r.do("ann")
	r.has("Char.Threats", `"by":"someone"`)
	r.Wait(3 * def.Second)
	r.has("Char.Threats", `[]`)
}
