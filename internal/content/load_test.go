package content_test

import (
	"os"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"cragwood"
	"cragwood/internal/base/dice"
	"cragwood/internal/base/formula"
	"cragwood/internal/content"
	"cragwood/internal/content/contenttest"
	"cragwood/internal/model/def"
)

type files = map[string]string

func areaA(rest string) files { return files{"areas/a.yaml": "area: a\n" + rest} }

func mustLoad(t *testing.T, f files) *def.Content {
	t.Helper()
	world, problems := content.Load(contenttest.Source(t, f))
	if len(problems) > 0 {
		t.Fatalf("\n%s", problems)
	}
	return world
}

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\ngot  %+v\nwant %+v", what, got, want)
	}
}

func provingGround(tb testing.TB) []byte {
	tb.Helper()
	data, err := os.ReadFile("testdata/proving.yaml")
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func TestProvingGroundLoadsBesideTheStockAreas(t *testing.T) {
	t.Parallel()
	world, problems := content.Load(content.Source{Stock: cragwood.Stock(), Vocabulary: contenttest.Vocabulary(), Dir: fstest.MapFS{"areas/proving.yaml": {Data: provingGround(t)}}})
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	yard, crab := world.Rooms["proving:yard"], world.NPCs["proving:crab"]
	expect(t, "description", yard.Description, "Packed earth lies at the foot of a quarry wall. A meadow opens to the north.")
	expect(t, "items", yard.Items, []def.ItemSpawn{
		{Item: "proving:padded-cap", Count: 1, Respawn: 10 * def.Minute}, {Item: "gear:acorn", Count: 1, Respawn: 10 * def.Minute},
	})
	expect(t, "the way down", *world.Rooms["proving:face"].Exits[def.Down],
		def.Exit{To: "proving:yard", Climb: def.Rock, Difficulty: 120, Height: 8, Descends: true})
	expect(t, "the crab", []any{crab.Damage, crab.Coin, crab.Stats, yard.Area.PvP},
		[]any{dice.Dice{Count: 3, Sides: 6, Bonus: 2}, dice.Dice{Bonus: 100}, def.Stats{def.Health.ID(): 60}, true})
}

func TestDefaultsAndTidying(t *testing.T) {
	t.Parallel()
	world := mustLoad(t, files{"areas/deep/down.YML": `
area: Old-Mine
x-notes: anything
rooms:
  1.10: {name: no, description: "a\e[31m b\u202e  ", Fall-Height: 1_000, details: {Old  Sign: 007}}
npcs:
  rat: {name: "The King\nof the Rats,  Esq.", behaviour: Aggressive, coin: 3D6 + 2, respawn: 1h 30m, pack: yes, limit: 010}
  cat: {name: a cat, keywords: "Tom, Tabby cat", presence: , triggers: {on: say, words: Good  Day, if: 'has(“Bag”) and flag("fed")', do: [{set: fed}, {echo: "{actor’s} turn"}]}}
items:
  bag: {name: a bag, container: true, text: "\n  /\\\n /  \\\n\n"}
  case: {name: a case, slot: Quiver, arrows: fire, container: no}
`})
	room, rat, cat := world.Rooms["old-mine:1.10"], world.NPCs["old-mine:rat"], world.NPCs["old-mine:cat"]
	expect(t, "the room", []any{room.Area.Name, room.Name, room.Description, room.Ground, room.FallHeight, room.Details},
		[]any{"Old mine", "no", "a[31m b", def.Dirt, 1000.0, map[string]string{"old sign": "007"}})
	expect(t, "the rat", []any{rat.Name, rat.Keywords, rat.Behaviour, rat.Coin.String(), rat.Respawn, rat.Pack, rat.Limit},
		[]any{"The King of the Rats, Esq.", []string{"king", "rats", "esq"}, def.Aggressive, "3d6+2", 90 * def.Minute, true, 10})
	expect(t, "the cat", []any{cat.Keywords, cat.Triggers[0].Words, *cat.Triggers[0].Do[0].Set},
		[]any{[]string{"tom", "tabby", "cat"}, []string{"good day"}, def.FlagChange{Flag: "old-mine:fed", To: formula.Constant(1)}})
	expect(t, "queries", cat.Triggers[0].If.Queries(), []formula.Query{{Fact: formula.Has, Name: "old-mine:bag"}, {Fact: formula.Flag, Name: "old-mine:fed"}})
	bag, quiver := world.Items["old-mine:bag"], world.Items["old-mine:case"]
	expect(t, "the items", []any{bag.Container.Capacity, bag.Text, quiver.Capacity, quiver.Container == nil}, []any{10.0, "  /\\\n /  \\", 20, true})
}

func TestExtends(t *testing.T) {
	t.Parallel()
	world := mustLoad(t, files{
		"areas/a.yaml": `
area: a
rooms: {cell: {extends: b:den}}
npcs:
  cub: {extends: elder, name: a cub, stats: {defence: 1, sap: ~}, shop: null, attacks: nip}
  elder: {extends: b:wolf, stats: &strong {health: 90}, shop: {pays: 5}}
  twin: {extends: elder, stats: *strong}
`,
		"areas/b.yaml": `
area: b
rooms: {den: {name: Den, ground: stone, npcs: wolf, exits: {up: haven:square}}}
items: {pelt: {name: a pelt}}
npcs: {wolf: {name: a wolf, stats: {health: 40, defense: 9, sap: 3}, loot: pelt, attacks: [bite, claw], shop: {markup: 200}}}
`})
	cell, cub, elder := world.Rooms["a:cell"], world.NPCs["a:cub"], world.NPCs["a:elder"]
	expect(t, "the room", []any{cell.Name, cell.Ground, cell.NPCs[0].NPC, len(cell.Exits)}, []any{"Den", def.Stone, def.NPCID("b:wolf"), 0})
	expect(t, "the cub", []any{cub.Keywords, cub.Stats, cub.Loot, cub.Attacks, cub.Shop == nil},
		[]any{[]string{"cub"}, def.Stats{def.Health.ID(): 90, def.Defense.ID(): 1}, []def.Loot{{Item: "b:pelt", Chance: 100}}, []string{"nip"}, true})
	expect(t, "the shop", *elder.Shop, def.Shop{Markup: 200, Pays: 5})
	expect(t, "the parent", world.NPCs["b:wolf"].Stats, def.Stats{def.Health.ID(): 40, def.Defense.ID(): 9, def.Sap.ID(): 3})
}

func TestAnchorsAndMergeKeys(t *testing.T) {
	t.Parallel()
	world := mustLoad(t, areaA(`
templates:
  beast: &beast {name: a beast, wander: 1, flee_at: 10}
  swift: &swift {wander: 5, pack: true}
npcs:
  hare: {Flee-At: 90, <<: [*swift, *beast]}
`))
	hare := world.NPCs["a:hare"]
	expect(t, "the hare", []any{hare.Name, hare.Wander, hare.FleeAt, hare.Pack}, []any{"a beast", 5, 90, true})
}

func TestWaysBack(t *testing.T) {
	t.Parallel()
	world := mustLoad(t, areaA(`
rooms:
  hub:
    name: Hub
    exits:
      North: {to: vault, hidden: true, door: {name: hatch, locked: true}}
      e: {to: ledge, climb: wall, difficulty: 9, height: 2, descends: true, no_float: true, no_aids: true}
      south-west: {to: vault, one_way: true}
      w: {to: ledge, door: gate}
      d: {to: haven:square, climb: rope, difficulty: 9, height: 2}
  vault: {name: Vault}
  ledge: {name: Ledge, exits: {east: {to: hub, hidden: true}}}
`))
	hub, vault, ledge := world.Rooms["a:hub"], world.Rooms["a:vault"], world.Rooms["a:ledge"]
	expect(t, "the vault", vault.Exits, map[def.Direction]*def.Exit{def.South: {To: "a:hub", Door: &def.Door{Name: "hatch", Locked: true}}})
	expect(t, "the climb back", *ledge.Exits[def.West], def.Exit{To: "a:hub", Climb: def.Wall, Difficulty: 9, Height: 2, NoFloat: true, NoAids: true})
	expect(t, "descends", []bool{hub.Exits[def.Down].Descends, world.Rooms["haven:square"].Exits[def.Up].Descends}, []bool{true, false})
	if vault.Exits[def.South].Door != hub.Exits[def.North].Door || ledge.Exits[def.East].Door != hub.Exits[def.West].Door {
		t.Error("the two sides of a door are not one door")
	}
	if !ledge.Exits[def.East].Hidden {
		t.Error("a written way back was replaced")
	}
}

func exitsOf(room *def.Room) string {
	var all []string
	for way := range def.Directions {
		if exit := room.Exits[way]; exit != nil {
			all = append(all, way.Short()+" "+strings.TrimPrefix(string(exit.To), "a:"))
		}
	}
	return strings.Join(all, ", ")
}

func TestGrids(t *testing.T) {
	t.Parallel()
	world := mustLoad(t, areaA(`
rooms:
  gate: {name: Gate, ground: wood, exits: {east: f-2-2}}
grids:
  f:
    map: |2
       é.
      ...
    legend:
      .: {name: Field}
      é: {extends: gate, exits: {up: gate}}
  plain: {map: "..\n..", diagonals: false, legend: {.: {name: Plain}}}
`))
	for id, want := range map[def.RoomID]string{
		"a:f-2-1":     "e f-3-1, se f-3-2, s f-2-2, sw f-1-2, u gate",
		"a:f-2-2":     "n f-2-1, ne f-3-1, e f-3-2, w gate",
		"a:f-1-2":     "ne f-2-1",
		"a:gate":      "e f-2-2, d f-2-1",
		"a:plain-1-1": "e plain-2-1, s plain-1-2",
	} {
		expect(t, string(id), exitsOf(world.Rooms[id]), want)
	}
	expect(t, "rooms", len(world.Areas["a"].Rooms), 10)
	expect(t, "ground", world.Rooms["a:f-2-1"].Ground, def.Wood)
}

func TestRulesAreLaidOverTheBuiltInOnes(t *testing.T) {
	t.Parallel()
	stock := mustLoad(t, nil).Rules
	rules := mustLoad(t, files{"rules/empty.yaml": "# nothing yet\n", "rules/mine.yaml": `
melee: {hit: skill * 2}
climbing:
creatures: {base: {sap: 7}}
classes: {mage: {strength: 99}, assassin: ~}
effects: {chill: {name: chilled, duration: 3s}}
arrows: {frost: {effect: chill}}
`}).Rules
	expect(t, "what is given", []any{rules.Melee.Hit.Eval(4, 0), rules.Creatures.Base[def.Sap.ID()], rules.Classes["mage"].Strength, rules.Arrows["frost"].Effect},
		[]any{8.0, 7, 99, def.EffectID("chill")})
	expect(t, "what is not", []any{rules.Climbing, rules.Melee.Evade, rules.Creatures.Base[def.Health.ID()], rules.Classes["mage"].Kit, len(rules.Classes)},
		[]any{stock.Climbing, stock.Melee.Evade, stock.Creatures.Base[def.Health.ID()], stock.Classes["mage"].Kit, len(stock.Classes) - 1})
}

func TestRulesThatLackANewerStockEffectStillLoad(t *testing.T) {
	t.Parallel()
	rules := mustLoad(t, files{"rules/mine.yaml": "effects: {shaken: null, winded: null}"}).Rules
	expect(t, "the costs of escape", []def.EffectID{rules.Melee.FleeEffect, rules.Dash.Effect}, []def.EffectID{"", ""})
}

func TestBuiltInAreasCanBeReplacedOrLeftOut(t *testing.T) {
	t.Parallel()
	source := contenttest.Source(t, files{"areas/town.yaml": "area: haven\nrooms: {square: {name: Mine, haven: true}}\n"})
	stock := source.Stock.(fstest.MapFS)
	stock["areas/wood.yaml"] = &fstest.MapFile{Data: []byte("area: wood\nrooms: {edge: {name: Edge, exits: {n: fen:bank, e: haven:gate, s: haven:square}}}\n")}
	stock["areas/fen.yaml"] = &fstest.MapFile{Data: []byte("area: fen\nrooms: {bank: {name: Bank}}\n")}
	source.LeaveOut = []def.AreaID{"fen", "wod"}

	world, places, problems := content.Trace(source)
	expect(t, "problems", problems.String(), `mud.yaml:1:1: warning: there is no built-in area "wod" to leave out; did you mean "wood"?`)
	expect(t, "the world", []any{world.Areas["fen"] == nil, world.Rooms["haven:square"].Name, exitsOf(world.Rooms["wood:edge"])},
		[]any{true, "Mine", "s haven:square"})
	for id, want := range map[def.AreaID]content.File{"haven": {Path: "areas/town.yaml"}, "wood": {Path: "areas/wood.yaml", BuiltIn: true}} {
		got, _ := places.File(id)
		expect(t, string(id), got, want)
	}
}

func TestTheHavenAndTheGearStandAlone(t *testing.T) {
	t.Parallel()
	whole, problems := content.Load(content.Source{Stock: cragwood.Stock(), Vocabulary: contenttest.Vocabulary()})
	if whole == nil {
		t.Fatal(problems)
	}
	haven, _ := def.Split(whole.Rules.World.Haven)
	var optional []def.AreaID
	for id := range whole.Areas {
		if id != haven && id != "gear" {
			optional = append(optional, id)
		}
	}
	world, problems := content.Load(content.Source{Stock: cragwood.Stock(), Vocabulary: contenttest.Vocabulary(), LeaveOut: optional})
	if world == nil {
		t.Fatalf("without %v:\n%s", optional, problems)
	}
	expect(t, "areas", len(world.Areas), 2)
}

func TestChanges(t *testing.T) {
	t.Parallel()
	before := files{
		"areas/a.yaml": "area: a\nrooms: {yard: {name: Yard}, shed: {name: Shed}}\nnpcs: {rat: {name: a rat, topics: {if: coin, say: Hi.}}}\n",
		"areas/b.yaml": "area: b\n",
	}
	after := mustLoad(t, files{
		"areas/a.yaml": "area: a\npvp: true\nrooms: {yard: {name: Court}}\nnpcs: {rat: {name: a rat, topics: {if: coin > 1, say: Hi.}}}\n" +
			"grids: {g: {map: ......., legend: {.: {name: G}}}}\n",
		"areas/c.yaml": "area: c\n",
		"rules/r.yaml": "melee: {hit: 1}\narrows: {dud: }\n",
	})
	expect(t, "no change", content.Changes(mustLoad(t, before), mustLoad(t, before)), "Nothing changed.")
	expect(t, "changes", content.Changes(mustLoad(t, before), after), `Rules: changed melee.hit and arrows.dud.
Area a: changed pvp; added rooms g-1-1, g-2-1, g-3-1, g-4-1, g-5-1 and 2 more; changed room yard; removed room shed; added grid g; changed NPC rat.
Area b: removed.
Area c: new, with 0 rooms.`)
}
