package gmcp_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/link"
)

func TestAFoesHealthIsNoFinerThanItsCondition(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.hides("enemypct")
	r.do("ann", "shoot dummy")
	dummy := r.room("far").NPCs[0]
	for health, percent := range map[int]int{500: 100, 499: 87, 375: 87, 374: 62, 250: 62, 249: 37, 125: 37, 124: 12, 60: 12} {
		dummy.SetHealth(health)
		r.TypeAsAdmin("ann", "score")
		r.has("Char.Vitals", fmt.Sprintf(`"enemypct":%d}`, percent))
		r.has("Char.Foe", fmt.Sprintf(`"condition":%q,"percent":%d,`, dummy.Condition(), percent))
	}
	r.ann.AddEffect("blindness", 0)
	r.do("ann", "look")
	r.hides("enemypct")
}

func TestItems(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.has("Char.Items.List", `"slot":"bow"`)
	r.has("room items", `"items":[]`)
	r.do("ann", "goto heath:corner")
	r.has("room items", `[{"id":"a gem","name":"a gem","attrib":"t","kind":"heath:gem"}]`)
	r.do("ann", "get a gem")
	r.has("room items", `"items":[]`)
	id := fmt.Sprint("#", r.ann.Carried("heath:gem")[0].Serial)
	r.has("Char.Items.List", `{"id":"`+id+`","name":"a gem","attrib":"","kind":"heath:gem"}`)

	r.do("ann", "load heath:chest", "drop chest", "open chest", "put "+id+" in chest")
	r.has("room items", `"attrib":"c","kind":"heath:chest","contents":[{"id":"`+id+`"`)
	r.do("ann", "close chest")
	r.hides("gem")
	r.ann.AddEffect("blindness", 0)
	r.do("ann", "look")
	r.hides("chest")
}

func TestAHeapIsCutShort(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	for range 210 {
		r.World().NewItem(r.World().ItemDef("heath:gem")).Mint("a test").MoveTo(entity.PackOf(r.ann))
	}
	r.do("ann", "look")
	if listed := strings.Count(r.latest["Char.Items.List"], `"id"`); listed != 200 {
		t.Errorf("%d items are listed, want 200", listed)
	}
}

func TestSkills(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.news()
	r.do("ann", "setstat me sword 61")
	r.has("Char.Skills.Groups", `{"name":"sword","rank":"61","level":61,"group":"fighting.melee"}`)
}

func TestTheGroupIsAsItsCommandShowsIt(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.has("Char.Group", "[]")
	r.do("ann", "group bob")
	r.do("bob", "group ann", "setstat me health 70", "goto heath:corner")
	r.has("Char.Group", `[{"name":"Ann","leader":true,"seen":true,`)
	r.has("Char.Group", `{"name":"Bob","leader":false,"seen":true,"hp":70,"maxhp":70,`)
	r.has("Char.Group", `"room":"A corner","here":false}`)
	r.do("bob", "goto heath:cave")
	r.has("Char.Group", `{"name":"Bob","leader":false,"seen":false,"hp":0,"maxhp":0,"mp":0,"maxmp":0,"room":"","here":false}`)
	r.do("bob", "group leave")
	r.has("Char.Group", "[]")
}

func TestCoordinates(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	type coords struct{ Sheet, X, Y, Z int }
	visit := func(room string) coords {
		r.do("ann", "goto heath:"+room)
		var info struct{ Coords coords }
		if err := json.Unmarshal([]byte(r.latest["Room.Info"]), &info); err != nil {
			t.Fatal(err)
		}
		return info.Coords
	}
	loop := visit("loop-a").Sheet
	want := map[string]coords{
		"corner": {1, 1, -2, 0}, "perch": {1, 0, 0, 1}, "hoard": {1, -1, 0, 0},
		// The secret room gives way to the one that is in the open, and loop-e to the origin.
		"loop-d": {loop, 1, 0, 0}, "loop-secret": {loop, 2, 0, 0}, "loop-e": {loop, -1, 0, 0},
	}
	for range 2 {
		for room, at := range want {
			if got := visit(room); got != at {
				t.Errorf("%s is at %v, want %v", room, got, at)
			}
		}
		r.Wait(2 * def.Second)
		r.Crash()
		r.setClient(link.Client{GMCP: true})
	}
}
