package engine_test

import (
	"fmt"
	"strings"
	"syscall"
	"testing"
	"time"

	"cragwood/internal/content"
	"cragwood/internal/content/contenttest"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/tools/walkthrough"
	"cragwood/internal/tools/walkthrough/walktest"
)

const glade = `area: glade
rooms:
  ring:
    name: The ring
    npcs: [boar]
    items: [stone, chest]
    exits: {north: {to: hut, door: gate}}
    triggers:
      - {on: timer, every: 10s, do: [pay: 1]}
      - {on: verb, verb: [wish], do: [start: hunt, wait: 5s, pay: 100]}
  hut: {name: The hut, npcs: [hen]}
npcs:
  boar: {name: a boar, stats: {health: 5000}, damage: 1}
  hen: {name: a hen}
items:
  stone: {name: a stone}
  chest: {name: a chest, fixed: true, container: {items: [stone]}}
quests:
  hunt: {name: The hunt, steps: [{goal: Scan., deed: scan}, {goal: Scan twice., deed: scan, count: 2}, {goal: Rest.}], reward: {coin: 1000}}
`

// reloading is a game whose one area can be edited.
type reloading struct {
	*testing.T
	*walkthrough.Game
}

func newReloading(t *testing.T) reloading {
	t.Helper()
	return reloading{t, walktest.Play(t, walktest.Load(t, walktest.Files{"areas/glade.yaml": glade}), "start", "admin ann fighter\nann> goto glade:ring")}
}

// reload applies pairs of old and new text to the area, and returns what Ann reads.
func (r reloading) reload(edits ...string) string {
	r.Helper()
	world := walktest.Load(r, walktest.Files{"areas/glade.yaml": strings.NewReplacer(edits...).Replace(glade)})
	r.Step(gameio.Reloaded{Content: content.Reuse(r.World().Defs, world), Report: content.Changes(r.World().Defs, world)})
	return strings.Join(r.Read("ann"), "\n")
}

// census lists who and what is in a room.
func (r reloading) census(id def.RoomID) string {
	var names []string
	for _, c := range r.World().Room(id).Creatures {
		names = append(names, c.Name)
	}
	for _, it := range r.World().Room(id).Items {
		names = append(names, fmt.Sprint(it.Name(), len(it.Contents)))
	}
	return strings.Join(names, ", ")
}

func (r reloading) expect(got, want any) {
	r.Helper()
	if got != want {
		r.Errorf("got %v, want %v", got, want)
	}
}

func TestPlayCarriesOnThroughReloads(t *testing.T) {
	t.Parallel()
	r := newReloading(t)
	ann := r.World().Resident("ann")
	r.Type("ann", "get stone; drop stone; get stone from chest; open gate; wish; scan; scan; kill boar")
	r.Wait(4 * def.Second)
	boar := ann.Foe()
	health := boar.Health()

	r.Read("ann")
	r.expect(r.reload("a boar", "a wild boar", "pay: 100", "pay: 7", "The ring", "The circle"), "Area glade: changed room ring; changed NPC boar.")
	for range 3 {
		r.reload("a boar", "a wild boar")
	}
	r.expect(r.census("glade:ring"), "a wild boar, Ann, a chest0, a stone0")
	r.expect(ann.Foe(), boar)
	r.expect(boar.Health(), health)
	r.expect(ann.Room.Exits[def.North].Closed, false)

	r.Wait(17 * def.Second)
	r.expect(boar.Health() < health, true)
	r.expect(ann.Player.Coin(), 100+2) // the wait as it began, and two turns of the timer
	r.expect(ann.Player.Profile().Quests["glade:hunt"].Count, 1)

	r.reload(", {goal: Rest.}", "")
	r.Type("ann", "scan")
	r.Wait(2 * def.Second)
	r.expect(ann.Player.Coin(), 1102)
}

func TestACarriedItemGainsTriggersByReload(t *testing.T) {
	t.Parallel()
	r := newReloading(t)
	r.Type("ann", "get stone; open gate; north")
	r.reload("{name: a stone}", "{name: a stone, triggers: [{on: verb, verb: [rub], do: [pay: 3]}]}")
	r.Type("ann", "rub")
	r.expect(r.World().Resident("ann").Player.Coin(), 3)
}

func TestAVanishedRoomKeepsWhatWasLeftThere(t *testing.T) {
	t.Parallel()
	r := newReloading(t)
	r.Create("bob", "mage")
	r.TypeAsAdmin("bob", "goto glade:hut")
	r.Type("bob", "quit")
	r.Type("ann", "get stone; open gate; north; drop stone; kill hen")

	read := r.reload("    exits: {north: {to: hut, door: gate}}\n", "", "  hut: {name: The hut, npcs: [hen]}\n", "")
	if !strings.Contains(read, "carried to safety") || !strings.Contains(read, "removed room hut") {
		t.Errorf("Ann read %q", read)
	}
	r.Connect("bob")
	r.Wait(3 * def.Second)
	r.expect(r.census("haven:square"), "Ann, Bob")
	r.expect(r.World().Population("glade:hen"), 0)

	r.reload()
	r.expect(r.census("glade:hut"), "a hen, a stone0")
}

func TestAnNPCLostWithARoomReturnsHome(t *testing.T) {
	t.Parallel()
	home := "area: home\nrooms: {den: {name: Den, npcs: fox}}\nnpcs: {fox: {name: a fox}}\n"
	r := reloading{t, walkthrough.NewGame(walktest.Load(t, walktest.Files{"areas/home.yaml": home, "areas/glade.yaml": glade}), 1)}
	r.World().Room("home:den").Creatures[0].Place(r.World().Room("glade:hut"))
	r.Step(gameio.Reloaded{Content: content.Reuse(r.World().Defs, walktest.Load(t, walktest.Files{"areas/home.yaml": home}))})
	r.expect(r.census("home:den"), "a fox")
}

func TestAWaitOutlivesWhatItNames(t *testing.T) {
	t.Parallel()
	r := newReloading(t)
	r.reload("pay: 100", "give: stone, spawn: hen, move: hut, open: north, advance: hunt, pay: 3")
	r.Type("ann", "wish")
	r.reload(glade, "area: glade\nrooms: {ring: {name: Bare}}\n")
	r.Wait(6 * def.Second)
	r.expect(r.census("glade:ring"), "Ann")
	r.expect(r.World().Resident("ann").Player.Coin(), 3)
}

func TestAChangeReachesTheAreasThatPlaceIt(t *testing.T) {
	t.Parallel()
	load := func(metal string) *def.Content {
		return walktest.Load(t, walktest.Files{
			"areas/a.yaml": "area: a\nitems: {pin: {name: a " + metal + " pin, slot: hat}}\n",
			"areas/b.yaml": "area: b\nnpcs: {page: {name: a page, kit: a:pin}}\n",
			"areas/c.yaml": "area: c\nrooms: {hall: {name: Hall, npcs: b:page, items: a:pin}}\n",
		})
	}
	r := reloading{t, walkthrough.NewGame(load("tin"), 1)}
	haven := r.World().Haven().Def
	r.Step(gameio.Reloaded{Content: content.Reuse(r.World().Defs, load("gold"))})
	r.expect(r.census("c:hall"), "a page, a gold pin0")
	r.expect(r.World().Room("c:hall").Creatures[0].Worn[0].Name(), "a gold pin")
	r.expect(r.World().Haven().Def, haven)
}

// BenchmarkReload is the time for which a reload holds up a game of 13,000 rooms, 13,000 NPCs and 1,000 players.
func BenchmarkReload(b *testing.B) {
	files := contenttest.BigWorld(200, 65)
	var worlds [2]*def.Content
	for i := range worlds {
		var problems content.Problems
		worlds[i], problems = content.Load(contenttest.Source(b, files))
		if worlds[i] == nil {
			b.Fatal(problems)
		}
		files["areas/z7.yaml"] = strings.ReplaceAll(files["areas/z7.yaml"], "a wolf", "a fox")
	}
	game := walkthrough.NewGame(worlds[0], 1)
	for i := range 1000 {
		c := game.Create(fmt.Sprintf("p%c%c%c", 'a'+i%26, 'a'+i/26%26, 'a'+i/676), "fighter")
		c.Place(game.World().Room(worlds[0].RoomOrder[13*i].ID))
	}
	// Nothing has the former id, so what is measured is the search of memory for it.
	renamed := content.Reuse(worlds[0], worlds[0])
	renamed.Renames = def.Renames{{Kind: def.ItemKind, ID: "z7:old"}: "z7:i0"}
	b.Run("a rename", func(b *testing.B) {
		before := processorTime(b)
		for b.Loop() {
			game.Engine.Step(gameio.Reloaded{Content: renamed})
			game.World().Defs = worlds[0]
		}
		b.ReportMetric((processorTime(b)-before).Seconds()*1000/float64(b.N), "cpu-ms/op")
	})
	for _, change := range []struct {
		name string
		to   *def.Content
	}{{"one area", content.Reuse(worlds[0], worlds[1])}, {"everything", worlds[1]}} {
		b.Run(change.name, func(b *testing.B) {
			pair := [...]*def.Content{worlds[0], change.to}
			before := processorTime(b)
			for i := 1; b.Loop(); i++ {
				game.Engine.Step(gameio.Reloaded{Content: pair[i%2]})
			}
			b.ReportMetric((processorTime(b)-before).Seconds()*1000/float64(b.N), "cpu-ms/op")
		})
	}
}

// processorTime is what the process has used, which a busy machine does not stretch as it does the clock.
func processorTime(b *testing.B) time.Duration {
	b.Helper()
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
