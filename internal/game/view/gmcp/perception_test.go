package gmcp_test

import (
	"strings"
	"testing"

	"cragwood/internal/model/def"
)

func TestTheBlindHaveNoRoomMapOrFoe(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.do("ann", "shoot dummy")
	r.has("Char.Foe", "a dummy")
	r.ann.AddEffect("blindness", 0)
	r.do("ann", "goto heath:meadow")
	r.has("Map.Nearby", `{"rooms":[],"creatures":[]}`)
	r.hides("dummy", "meadow", "Bob")
	r.Wait(5 * def.Second)
	r.has("Room.Info", "A meadow")
	r.has("Map.Nearby", "Bob")
}

func TestAFoeLeftBehindIsNoFoe(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.do("ann", "goto heath:far", "kill dummy")
	r.has("Char.Foe", "a dummy")
	r.do("ann", "south", "south")
	r.Wait(5 * def.Second)
	r.has("Char.Foe", "{}")
	r.has("Map.Nearby", `"name":"a dummy","kind":"npc"`)
}

func TestSmokeHidesWhatIsInItAndBeyondIt(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.do("ann", "shoot dummy")
	r.do("bob", "goto heath:meadow", "load gear:smoke-bomb", "throw smoke")
	r.has("Map.Nearby", `"smoke":true`)
	r.hides("Bob", "dummy", "meadow", "far field", "grass")

	r.do("ann", "goto heath:meadow")
	r.has("Map.Nearby", `{"rooms":[{"x":0,"y":0,"z":0,"exits":{"n":"walk","s":"walk"},"smoke":true}],"creatures":[]}`)
	r.hides("Bob", "dummy")
}

func TestTheInvisibleAndTrapsNeedASightPotion(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.do("ann", "kill bob")
	r.has("Char.Foe", "Bob")
	r.do("bob", "stop", "load gear:invisibility-potion", "use invisibility", "load gear:trap", "set trap")
	r.Wait(3 * def.Second)
	r.hides("Bob", `"trap"`, "gear:trap")
	r.do("ann", "load gear:sight-potion", "use sight")
	r.has("Map.Nearby", "Bob")
	r.has("Map.Nearby", `"trap":true`)
	r.has("room items", "gear:trap")
}

func TestNothingIsSentForWhatHappensUnseen(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.do("bob", "goto heath:corner", "load gear:invisibility-potion", "load gear:smoke-bomb")
	r.hides("Bob", "A corner")
	r.news()
	r.do("bob", "throw smoke", "use invisibility", "goto heath:hut", "goto heath:meadow")
	r.expectNews("")

	r.do("ann", "goto heath:lane")
	r.news()
	r.room("nook").Exits[def.South].Concealed = false
	r.do("bob", "goto heath:nook", "open west")
	r.expectNews("")
}

func TestHiddenExitsAndClosedDoors(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.do("bob", "goto heath:hut")
	r.hides("hoard", "hut", "Bob", `"x":-1`)
	if strings.Contains(r.latest["Room.Info"], `"w"`) {
		t.Errorf("the hidden exit is listed: %s", r.latest["Room.Info"])
	}
	r.room("gate").Exits[def.West].Concealed = false
	r.do("bob", "open west")
	r.has("Room.Info", `"w":"walk"`)
	r.has("Map.Nearby", "A hoard")
	r.has("Map.Nearby", "Bob")
}

func TestTheDarkHasNoRoomMapOrFoeUntilItBurns(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.do("ann", "goto heath:porch")
	r.has("Room.Info", `"passages":{"n":"walk","portal":"closed"}`)
	r.has("Map.Nearby", `{"x":0,"y":-1,"z":0,"exits":{},"via":"n","dark":true}`)
	r.hides("cave", "dummy", `"x":1`)
	r.do("ann", "north")
	r.has("Map.Nearby", `{"rooms":[],"creatures":[]}`)
	r.hides("cave", "dummy")
	r.room("cave").BurnsUntil = r.World().Now + def.Minute
	r.do("ann", "look")
	r.has("Room.Info", "A cave")
	r.has("Map.Nearby", "a dummy")
}
