package lint_test

import (
	"slices"
	"testing"

	"cragwood/internal/content"
	"cragwood/internal/content/contenttest"
	"cragwood/internal/content/lint"
	"cragwood/internal/model/def"
)

func TestIncome(t *testing.T) {
	t.Parallel()
	world, problems := content.Load(contenttest.Source(t, map[string]string{"areas/a.yaml": `area: a
rooms:
  vault: {name: Vault, npcs: fence, items: [chest, opal, {item: purse, count: 2, respawn: 1h}]}
npcs:
  fence: {name: a fence, shop: {pays: 30}}
items:
  pearl: {name: a pearl, value: 1000, treasure: true}
  opal: {name: an opal, value: 1000}
  chest: {name: a chest, fixed: true, container: {items: {item: pearl, respawn: 30m}}}
  purse: {name: a purse, container: {items: pearl}}
quests:
  rats: {name: Rats, repeat: 2h, steps: {goal: Go.}, reward: {coin: 50}}
`}))
	if world == nil {
		t.Fatal(problems)
	}
	want := []lint.Source{
		{Area: "a", What: "a:pearl", Where: "a:vault", Coin: 300, Hourly: 600, Shared: true},
		{Area: "a", What: "a:pearl", Where: "a:vault", Coin: 600, Hourly: 600, Shared: true},
		{Area: "a", What: "a:rats", Coin: 50, Hourly: 25},
	}
	if got := lint.Income(world); !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
	if got := lint.Unsellable(world); !slices.Equal(got, []def.ItemID{"a:opal"}) {
		t.Errorf("unsellable: %v", got)
	}
}

func TestQuestsThatNeedEachOther(t *testing.T) {
	t.Parallel()
	expect(t, header+`  hall: {name: Hall, exits: {south: gate}, npcs: wight, triggers: {on: say, do: [start: egg, start: hen, start: nest, start: twig]}}
quests:
  egg: {name: Egg, needs: done("hen"), steps: {goal: Go., visit: gate}}
  hen: {name: Hen, needs: done("egg"), steps: {goal: Go., visit: gate}}
  nest: {name: Nest, needs: done("twig") > 2, steps: {goal: Go., visit: gate}}
  twig: {name: Twig, repeat: 1h, steps: {goal: Go., visit: gate}}
npcs:
  wight: {name: a wight, hurt_by: [mace, fyre]}
`, "6:20: warning: the quest a:egg cannot be started: nobody", "7:20: warning: the quest a:hen cannot be started: nobody", `11:26: warning: no item has the tag "fyre"`)
}
