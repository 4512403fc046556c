package engine_test

import (
	"strings"
	"testing"

	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/tools/walkthrough"
	"cragwood/internal/tools/walkthrough/walktest"
)

const tuningYard = `area: yard
name: The yard
rooms:
  yard: {name: The yard, npcs: [post]}
npcs:
  post: {name: a post, behaviour: passive, stats: {health: 1000}}
items:
  cap: {name: a cap, slot: hat, stats: {defense: 2}}
`

func expectRead(t *testing.T, game *walkthrough.Game, who string, wants ...string) {
	t.Helper()
	read := strings.Join(game.Read(who), "\n")
	for _, want := range wants {
		if !strings.Contains(read, want) {
			t.Errorf("%s did not read %q in:\n%s", who, want, read)
		}
	}
}

func TestRulesChangeInTheMiddleOfAFight(t *testing.T) {
	t.Parallel()
	files := walktest.Files{"areas/yard.yaml": tuningYard}
	game := walktest.Play(t, walktest.Load(t, files), t.Name(), `
player ann ranger
ann> rolls on
ann>> goto yard:yard
ann> kill post
ann: [roll] hit 100%`)
	files["rules/melee.yaml"] = "melee: {hit: skill + 1}"
	game.Step(gameio.Reloaded{Content: walktest.Load(t, files)})
	game.Wait(2 * def.Second)
	expectRead(t, game, "ann", "[roll] hit 22%")
}

func TestAMintedItemKeepsItsEffects(t *testing.T) {
	t.Parallel()
	game := walktest.Play(t, walktest.Load(t, walktest.Files{"areas/yard.yaml": tuningYard}), t.Name(), `
player ann ranger
ann>> load yard:cap`)
	game.Step(gameio.Reloaded{Content: walktest.Load(t, walktest.Files{"areas/yard.yaml": strings.Replace(tuningYard, "defense: 2", "defense: 9", 1)})})
	game.TypeAsAdmin("ann", "load yard:cap")
	game.Crash()
	game.Type("ann", "examine 1.cap")
	expectRead(t, game, "ann", "+2 defense")
	game.Type("ann", "examine 2.cap")
	expectRead(t, game, "ann", "+9 defense")
}
