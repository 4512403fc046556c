package career

import (
	"cmp"
	"slices"

	"cragwood/internal/base/lists"
	"cragwood/internal/feature/crafts"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// foresight is how many points of skill ahead the player reads the list of recipes, and lays in parts.
const foresight = 6

// improve makes the piece that adds most for its fee, if there is one within reach. Otherwise the player gets ready for the next.
func (m *maker) improve(n needs) {
	routes := m.explore(m.me.Room, nil)
	merit := func(id def.ItemID) float64 {
		return m.gain(&m.world.Defs.Items[id].Traits, n) / float64(1+m.recipes[id].Fee)
	}
	wanted := lists.Filter(lists.SortedKeys(m.recipes), func(id def.ItemID) bool {
		return merit(id) > 0 && m.recipes[id].Skill <= m.craftSkill()+foresight
	})
	slices.SortStableFunc(wanted, func(a, b def.ItemID) int { return cmp.Compare(merit(b), merit(a)) })
	i := slices.IndexFunc(wanted, func(id def.ItemID) bool { return m.canMake(id, routes, 0) })
	if i < 0 {
		m.prepareFor(wanted, routes)
		return
	}
	made := m.make(wanted[i], 0)
	if made {
		m.spend(string(wanted[i]), m.recipes[wanted[i]].Fee)
		m.dress(n)
	}
}

// prepareFor gathers what it can of the pieces' parts. If one is out of reach, the player practises climbing.
func (m *maker) prepareFor(wanted []def.ItemID, routes routes) {
	const depth = 1 // a part is one recipe down from its piece
	for _, id := range wanted {
		recipe := m.recipes[id]
		practised := m.practiseFor(recipe, routes)
		if practised {
			return
		}
		for _, part := range lists.SortedKeys(recipe.Parts) {
			m.get(part, recipe.Parts[part], depth)
		}
	}
}

// boldly makes an outing on which the player takes worse climbs than usual. They come home while they still would.
func (m *maker) boldly(outing func()) {
	m.leastOdds = boldClimb
	outing()
	m.recall()
	m.goToNearest(hasBoard)
	m.leastOdds = safeClimb
}

// practiseFor practises the skill that keeps the player from one of a recipe's parts. It reports whether there was one, and somewhere to do it.
func (m *maker) practiseFor(r *crafts.Recipe, routes routes) bool {
	for _, part := range lists.SortedKeys(r.Parts) {
		spots := m.spots[part]
		if len(spots) > 0 && m.has(part) < r.Parts[part] && !slices.ContainsFunc(spots, func(s spot) bool { return m.canVisit(s, routes) }) {
			return m.practise(spots[0].Skill)
		}
	}
	return false
}

// practise goes up and down for a while. It reports whether there was anywhere to.
func (m *maker) practise(skill def.SkillID) bool {
	const session = 4 * def.Minute
	pitch := m.hardestPitch(skill, m.explore(m.me.Room, nil))
	for end := m.world.Now + session; pitch != nil && m.world.Now < end && m.goTo(pitch.From) && m.shakeOffPursuer(m.plan); m.wait(pace) {
		m.take(pitch)
	}
	return pitch != nil
}

// hardestPitch is the hardest climb of a skill's that the player would take from one quiet footing to another, or nil.
func (m *maker) hardestPitch(skill def.SkillID, routes routes) (hardest *entity.Exit) {
	for _, room := range routes.rooms {
		exit := routes.legs[room].exit
		if exit != nil && exit.IsClimb() && exit.Def.Climb.Skill().ID() == skill && m.isQuiet(room) && m.isQuiet(exit.From) && !room.PvP() &&
			(hardest == nil || exit.Def.Difficulty > hardest.Def.Difficulty) {
			hardest = exit
		}
	}
	return hardest
}
