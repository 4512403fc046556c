package crafts_test

import (
	"fmt"
	"strings"
	"testing"

	"cragwood/internal/content"
	"cragwood/internal/content/contenttest"
	"cragwood/internal/content/lint"
	"cragwood/internal/feature/crafts"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/walkthrough/walktest"
)

func TestWalkthroughs(t *testing.T) {
	t.Parallel()
	walktest.Dir(t, "testdata")
}

func TestAListHasABound(t *testing.T) {
	t.Parallel()
	var items, recipes strings.Builder
	for i := range 130 {
		fmt.Fprintf(&items, "  peg%03d: {name: a peg}\n", i)
		fmt.Fprintf(&recipes, "  peg%03d: {parts: {gear:chalk: 1}}\n", i)
	}
	world := walktest.Load(t, walktest.Files{"areas/a.yaml": "area: a\nitems:\n" + items.String() + "recipes:\n" + recipes.String()})
	walktest.Play(t, world, "bound", `player ann ranger
ann> recipes
ann: peg099
ann: There are 30 more.
ann! peg100
ann> recipes peg12
ann: peg129
ann> make peg
ann: make peg005 or 124 more.`)
}

// Each case goes on from line 12. The shop pays 30% of value.
const checked = `area: a
npcs:
  sam: {name: Sam, shop: {sells: [nail, cap]}}
  rat: {name: a rat, loot: [{item: pelt, chance: 50}]}
items:
  nail: {name: a nail, value: 10}
  cap: {name: a cap, slot: hat, value: 20}
  pelt: {name: a pelt, value: 10}
  gum: {name: some gum}
  pin: {name: a pin}
  gem: {name: a gem, value: 100}
`

func TestCheck(t *testing.T) {
	t.Parallel()
	const (
		room    = "rooms: {r: {name: R, exits: {west: haven:square}, npcs: [sam, rat]}}\n"
		gummy   = "rooms: {r: {name: R, exits: {west: haven:square}, npcs: [sam, rat], gather: gum}}\n"
		quest   = "quests: {q: {name: Q, steps: [{goal: Fetch., get: pin}]}}\ntriggers: {on: enter, do: {start: q}}\n"
		twofold = "salvage: [{gives: pin, per: 20}, {gives: gum, per: 20}]\n"
		coin    = "warning: players can make coin from nothing: "
	)
	for name, c := range map[string]struct{ rest, want string }{
		"a fair price":      {room + "recipes: {gem: {parts: {nail: 2}, fee: 10}}", ""},
		"parts from a shop": {room + "recipes: {gem: {parts: {nail: 2}, fee: 9}}", "13:11: " + coin + "making a:gem can cost as little as 29, and shops pay 30"},
		"gathered parts":    {gummy + "recipes: {gem: {parts: {gum: 5}}}", "13:11: " + coin + "making a:gem can cost as little as 0"},
		"a chain":           {room + "recipes: {pin: {parts: {nail: 1}, fee: 1}, gem: {parts: {pin: 2}}}", "13:44: " + coin + "making a:gem can cost as little as 22"},
		"through salvage": {room + "salvage: {gives: pin, per: 5, most: 4}\nrecipes: {gem: {parts: {pin: 3}}}",
			"14:11: " + coin + "making a:gem can cost as little as 15"},
		"two things from one salvage": {room + twofold + "recipes: {gem: {parts: {pin: 1, gum: 1}, fee: 9}}",
			"14:11: " + coin + "salvaging a:cap and then making a:gem can cost as little as 29"},
		"two things, fairly priced": {room + twofold + "recipes: {gem: {parts: {pin: 1, gum: 1}, fee: 10}}", ""},
		"two things, and too few":   {room + twofold + "recipes: {gem: {parts: {pin: 2, gum: 1}}}", ""},
		"salvage that sells":        {room + "salvage: {gives: gem, per: 5}", "13:10: " + coin + "salvaging a:cap can cost as little as 20"},
		"loot improved":             {room + "recipes: {gem: {parts: {pelt: 1}}}", ""},
		"loot multiplied": {"  fur: {name: a fur, slot: hat, value: 2}\n" + room + "recipes: {fur: {parts: {pelt: 1}}}\nsalvage: {gives: pelt, per: 1, most: 2}",
			"15:10: " + coin + "salvaging a:fur"},
		"a spot that pays":   {strings.Replace(gummy, "gum", "gem", 1), "12:77: " + coin + "gathering a:gem"},
		"a spot of treasure": {"  opal: {name: an opal, value: 100, treasure: true}\n" + strings.Replace(gummy, "gum", "opal", 1), ""},

		"a part that is nowhere": {room + "recipes: {pin: {parts: {gum: 1, nail: 1}}}", "13:11: warning: making a:pin is impossible: there is no way to get a:gum"},
		"a part of itself":       {room + "recipes: {pin: {parts: {pin: 1}}}", "13:11: warning: making a:pin is impossible: there is no way to get a:pin"},
		"a part from salvage":    {room + "recipes: {pin: {parts: {gum: 1}}}\nsalvage: {gives: gum, per: 20}", ""},
		"a quest for it":         {gummy + "recipes: {pin: {parts: {gum: 1}}}\n" + quest, ""},
		"a quest and no recipe":  {gummy + quest, "warning: the quest a:q cannot be finished"},

		"a fixed product": {"  post: {name: a post, fixed: true}\n" + room + "recipes: {post: {parts: {nail: 1}}}", "14:11: warning: a:post is fixed"},
		"two spots alike": {strings.Replace(gummy, "gum", "[gum, gum]", 1), "12:83: warning: this room has a spot for a:gum already"},
		"no parts":        {room + "recipes: {pin: {fee: 5}}", `13:11: "parts" is missing`},
		"none of a part":  {room + "recipes: {pin: {parts: {nail: 0}}}", "13:31: "},
		"no such skill":   {strings.Replace(gummy, "gum", "{item: gum, skill: tre}", 1), "12:96: "},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			_, problems := lint.Load(contenttest.Source(t, map[string]string{"areas/a.yaml": checked + c.rest}))
			if c.want == "" && len(problems) > 0 || c.want != "" && (len(problems) != 1 || !strings.Contains(problems.String(), c.want)) {
				t.Errorf("got\n%s\nwant %q", problems, c.want)
			}
		})
	}
}

// worth is the factor by which a piece tilts a fight.
func worth(piece *def.Item) float64 {
	stat := func(s def.Stat) float64 { return float64(piece.Stats[s.ID()]) / 100 }
	return (1 + stat(def.Attack)) * (1 + stat(def.AttackSpeed)) * (1 + stat(def.Health)) / (1 - stat(def.Defense)) * max(piece.Damage.Mean(), 1)
}

func stockRecipes(t *testing.T) (*def.Content, map[def.ItemID]*crafts.Recipe) {
	t.Helper()
	world, problems := content.Load(content.Source{Stock: contenttest.Stock(), Vocabulary: contenttest.Vocabulary()})
	if err := problems.Err(); err != nil {
		t.Fatal(err)
	}
	return world, *world.Areas["crafts"].Extra[string(crafts.Recipes)].(*map[def.ItemID]*crafts.Recipe)
}

// Above 65, a point of skill takes an hour or two.
func TestAMasterIsNeverFarFromANewRecipe(t *testing.T) {
	t.Parallel()
	_, recipes := stockRecipes(t)
	opens := map[int]bool{}
	for _, r := range recipes {
		opens[r.Skill] = true
	}
	for skill := 66; skill < 99; skill++ {
		if !opens[skill] && !opens[skill+1] {
			t.Errorf("no recipe opens at %d or %d", skill, skill+1)
		}
	}
}

func TestEachStockGradeIsAModestStep(t *testing.T) {
	t.Parallel()
	world, recipes := stockRecipes(t)
	for _, kind := range []string{"sword", "mace", "dagger", "bow", "coat", "hat", "gloves", "boots", "belt"} {
		first, last, skill := world.Items[def.ItemID("crafts:prentice-"+kind)], 0.0, 30
		for _, npc := range world.NPCs {
			if npc.Shop == nil {
				continue
			}
			for _, id := range npc.Shop.Sells {
				if ware := world.Items[id]; ware.Slot == first.Slot && ware.Skill == first.Skill {
					last = max(last, worth(ware))
				}
			}
		}
		for _, grade := range []string{"prentice", "journeyman", "master", "heirloom", "fabled"} {
			id := def.ItemID("crafts:" + grade + "-" + kind)
			if step := 100 * (worth(world.Items[id])/last - 1); step < 2 || step > 5 || recipes[id].Skill <= skill {
				t.Errorf("%s is %.1f%% better than the last, and takes skill %d after %d", id, step, recipes[id].Skill, skill)
			}
			last, skill = worth(world.Items[id]), recipes[id].Skill
		}
	}
}
