package commands_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"cragwood"
	"cragwood/internal/base/text"
	"cragwood/internal/content"
	"cragwood/internal/content/contenttest"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/walkthrough"
	"cragwood/internal/tools/walkthrough/walktest"
)

// stage has one thing of each kind that a verb can take. The tests rename them.
const stage = `area: stage
name: The stage
rooms:
  shop: {name: A shop, haven: true, bank: true, npcs: zkeeper, exits: {north: ring}}
  ring: {name: A ring, exits: {west: yard}}
  yard: {name: A yard}
npcs:
  zkeeper: {name: Zeb, shop: {sells: zhat, pays: 50}}
  zfoe: {name: x, stats: {health: 5000}, behaviour: passive, topics: [{about: zinc, say: Zinc is dear.}]}
items:
  zhat: {name: x, slot: hat, value: 10, text: Zounds.}
  zbox: {name: x, container: {capacity: 50, closed: true}}
  zbomb: {name: x, bomb: {smoke: 1s}}
  zdrink: {name: x, use: {health: 1}}
  zpebble: {name: a zircon}
  zsack: {name: a zarf, container: 50}
  zcap: {name: a zucchetto, slot: hat}
`

// A scene is commands, each with what its answer must hold. @ is the name under test, and a line with no answer sets the stage.
var scenes = map[string]string{
	"zhat": `goto stage:shop; setstat me coin 100; load zsack; load zcap; transfer bob
		buy @ => You buy @
		look @ => Slot: hat
		look at @ => Slot: hat
		examine @ => Serial number
		read @ => Zounds.
		stat @ => stage:zhat
		find @ => stage:zhat
		value @ => would pay
		compare @ with zucchetto => @, against the zucchetto
		compare zucchetto with @ => against @
		drop @ => You drop @
		get @ => You pick up @
		put down @ => You drop @
		pick up @ => You pick up @
		put @ in zarf => You put @ in the zarf
		look @ in zarf => Serial number
		get @ from zarf => You get @ from the zarf
		deposit @ => You put @ in your locker
		withdraw @ => You take @ from your locker
		wear @ => You put on @
		remove @ => You take off @
		put on @ => You put on @
		take off @ => You take off @
		sell @ => You sell @
		load zhat
		purge @ => You purge @
		load zhat
		give @ to bob => You give @ to Bob
		load zhat
		give bob @ => You give @ to Bob`,
	"zbox": `goto stage:ring; load zbox; load zpebble
		open @ => You open @
		put zircon in @ => You put a zircon in @
		look in @ => It holds a zircon
		search @ => It holds a zircon
		look zircon in @ => Serial number
		get zircon from @ => You get a zircon from @
		put zircon into @ => You put a zircon in @
		loot @ => You get a zircon from @
		lock @ => has no keyhole
		unlock @ => is not locked
		close @ => You close @`,
	"zdrink": `goto stage:ring; load zdrink; setstat me health 50
		set @ => is not a trap
		use @ => You use @`,
	"zbomb": `goto stage:ring; load zbomb
		throw @ west => You throw @`,
	"zfoe": `goto stage:ring; load zfoe; load zpebble; load zbomb
		look @ => @ is unhurt
		consider @ => @ is unhurt
		talk to @ => zinc
		ask @ about zinc => Zinc is dear
		whisper @ zounds => "zounds"
		smile at @ => @
		give zircon to @ => @ does not want the zircon
		follow @ => only follow a player
		assist @ => @ is not fighting
		stat @ => stage:zfoe
		restore @ => @ is restored
		setstat @ gp 1 => gp is now 1
		transfer @ => @ is already here
		face @ => @
		kill @ => @
		shoot @ => @
		shoot at @ => @
		purge @ => @ vanishes
		load zfoe
		slay @ => You strike @ down
		loot corpse of @ => nothing to take`,
}

// playScenes gives each thing on the stage a name in turn, and types that name as typed.
func playScenes(t rapid.TB, defs *def.Content, name, typed string) {
	for _, id := range slices.Sorted(maps.Keys(scenes)) {
		restore := rename(defs, id, name)
		g := walkthrough.NewGame(defs, 1)
		g.Create("ann", "ranger")
		g.Create("bob", "knight")
		g.Type("ann", "claim "+walkthrough.ClaimCode)
		for _, it := range g.World().Resident("ann").Belongings() {
			if it.Traits.Slot != def.BowSlot {
				it.Destroy("a namesake")
			}
		}
		g.World().Resident("ann").Wearing(def.BowSlot).Edit().Name = "a zither"
		for line := range strings.Lines(scenes[id]) {
			command, want, _ := strings.Cut(strings.TrimSpace(line), " => ")
			command = strings.ReplaceAll(command, "@", typed)
			g.World().Resident("ann").ReadyAt = 0
			g.Read("ann")
			g.Type("ann", command)
			got := strings.Join(g.Read("ann"), "\n")
			says := func(shown string) bool {
				return strings.Contains(strings.ToLower(got), strings.ToLower(strings.ReplaceAll(want, "@", shown)))
			}
			if !says(name) && !says(text.The(name)) || strings.Contains(got, "You see no \"") {
				t.Errorf("with %s named %q, %q got %q, want %q", id, name, command, got, want)
				break
			}
		}
		restore()
	}
}

func rename(defs *def.Content, id, name string) (restore func()) {
	var field *string
	if item := defs.Items[def.ItemID("stage:"+id)]; item != nil {
		field = &item.Name
	} else {
		field = &defs.NPCs[def.NPCID("stage:"+id)].Name
	}
	old := *field
	*field = name
	return func() { *field = old }
}

func TestEveryStockNameWorksInEveryVerb(t *testing.T) {
	t.Parallel()
	stock, problems := content.Load(content.Source{Stock: cragwood.Stock(), Vocabulary: contenttest.Vocabulary()})
	if err := problems.Err(); err != nil {
		t.Fatal(err)
	}
	names := map[string]bool{}
	for _, d := range stock.Items {
		names[d.Name] = true
	}
	for _, d := range stock.NPCs {
		names[d.Name] = true
	}
	t.Logf("%d names", len(names))
	defs := walktest.Load(t, walktest.Files{"areas/stage.yaml": stage})
	for _, name := range slices.Sorted(maps.Keys(names)) {
		playScenes(t, defs, name, name)
	}
}

func TestANameThatReadsAsAQuickslotAndAnAim(t *testing.T) {
	t.Parallel()
	playScenes(t, walktest.Load(t, walktest.Files{"areas/stage.yaml": stage}), "2 to", "2 to")
}

func TestGeneratedNamesWorkInEveryVerb(t *testing.T) {
	t.Parallel()
	defs := walktest.Load(t, walktest.Files{"areas/stage.yaml": stage})
	word := rapid.SampledFrom(strings.Fields(`from to in into out on off up down at with and about for of the a all everything me it
		coins gold north n 2 50 2nd second 2.5 #7 +1 fire arrow mail notice here rare key keys Zoë's half-pike Æther St. well, (old) 刀`))
	rapid.Check(t, func(t *rapid.T) {
		article := rapid.SampledFrom([]string{"", "a ", "The ", "some "}).Draw(t, "article")
		name := article + strings.Join(rapid.SliceOfN(word, 2, 4).Draw(t, "words"), " ")
		typed := name
		if rapid.Bool().Draw(t, "as a list shows it") {
			typed = fmt.Sprintf("%s (x2)", strings.ToUpper(name))
		}
		playScenes(t, defs, name, typed)
	})
}
