package combat_test

import (
	"math"
	"testing"

	"cragwood/combat"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/walkthrough/walktest"
)

func TestForecastMatchesARealFight(t *testing.T) {
	t.Parallel()
	defs := walktest.Load(t, walktest.Files{
		"areas/ring.yaml": `area: ring
rooms: {floor: {name: A ring, npcs: [post]}}
npcs: {post: {name: a post, behaviour: passive, carapace: true, stats: {health: 100000, defense: 20}, skills: {unarmed: 30, parrying: 20, tactics: 30}}}`,
		"rules/still.yaml": "creatures: {learning: 0}",
	})
	g := walktest.Play(t, defs, t.Name(), "player ann knight\nann>> goto ring:floor")
	g.Watch = nil
	ann := g.World().Resident("ann")
	post := ann.Room.Creatures[0]
	forecast := combat.Forecast(ann, post) // with her weapon still stowed

	const seconds = 4000
	dealt := 0
	g.Type("ann", "kill post")
	for range seconds {
		post.Restore()
		g.Wait(def.Second)
		dealt += post.Stat(def.Health) - post.Health()
	}
	if actual := float64(dealt) / seconds; math.Abs(actual-forecast) > forecast/10 {
		t.Errorf("forecast %.2f a second, and dealt %.2f", forecast, actual)
	}
}
