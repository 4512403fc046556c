package crafts

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cragwood/ext"
)

// longestList is the most entries that one listing has.
const longestList = 100

func recipesVerb() ext.Verb {
	return ext.Verb{
		Name:   "recipes",
		Syntax: []string{"recipes [all|materials]", "recipes <thing>"},
		Help: "List what you have the skill to `make`, and what comes next. `recipes all` lists the rest too, and `recipes materials` says where to `gather` each. " +
			"Name one thing to see what it does, what it takes, where its parts are found and the way to the first that you lack.",
		Yields: true,
		Run:    runRecipes,
	}
}

// products lists the easiest and cheapest first.
func (b book) products() []ext.ItemID {
	ids := sortedIDs(b)
	slices.SortStableFunc(ids, func(x, y ext.ItemID) int { return cmp.Or(b[x].Skill-b[y].Skill, b[x].Fee-b[y].Fee) })
	return ids
}

// site is a spot in its room.
type site struct {
	Spot
	room ext.Room
}

// guide is all that can be told of where things come from.
type guide struct {
	me   ext.Player
	game ext.Game
	book book
	// sites has every material, with the easiest of its spots first.
	sites map[ext.ItemID][]site
}

func newGuide(me ext.Player) guide {
	g := guide{me: me, game: me.Game(), book: bookOf(me.Game()), sites: map[ext.ItemID][]site{}}
	for _, r := range g.book {
		for id := range r.Parts {
			g.sites[id] = nil
		}
	}
	for room, spots := range Spots.Rooms(g.game) {
		for _, s := range spots {
			g.sites[s.Item] = append(g.sites[s.Item], site{s, room})
		}
	}
	for _, sites := range g.sites {
		slices.SortStableFunc(sites, func(a, b site) int { return cmp.Compare(a.Difficulty, b.Difficulty) })
	}
	return g
}

func runRecipes(c *ext.Call) error {
	g := newGuide(c.Player)
	products, materials := g.book.products(), sortedIDs(g.sites)
	if len(materials) == 0 {
		return ext.Refuse("There is nothing to make in this game.")
	}
	things := slices.Concat(products, slices.DeleteFunc(slices.Clone(materials), func(id ext.ItemID) bool { return g.book[id] != nil }))
	var lines []string
	switch phrase, named := strings.Join(c.Args, " "), pick(g.game, things, c.Args); {
	case phrase == "":
		lines = g.inReach(products)
	case phrase == "all":
		lines = g.listing(products)
	case phrase == "materials":
		lines = g.listing(nil, materials...)
	case len(named) == 0:
		return ext.Refuse("There is no such recipe or material. Try %s or %s.", ext.Command.Paint("recipes all"), ext.Command.Paint("recipes materials"))
	case len(named) == 1:
		lines = g.page(named[0])
	default:
		made := slices.DeleteFunc(slices.Clone(named), func(id ext.ItemID) bool { return g.book[id] == nil })
		lines = g.listing(made, named[len(made):]...)
	}
	c.Player.Page(strings.Join(lines, "\n"))
	return nil
}

// inReach lists what the player has the skill for, and says what they must reach for more.
func (g guide) inReach(products []ext.ItemID) []string {
	skill := craftSkill(g.me)
	next := slices.IndexFunc(products, func(id ext.ItemID) bool { return g.book[id].Skill > skill })
	if next < 0 {
		return g.listing(products)
	}
	level := g.book[products[next]].Skill
	var coming []string
	for _, id := range products[next:] {
		if g.book[id].Skill == level {
			coming = append(coming, ext.Command.Paint(shortName(id)))
		}
	}
	return append(g.listing(products[:next]), fmt.Sprintf("Next, at %d in %s: %s. Your best is %d. %s shows %d more.",
		level, skillNames(g.game), list(coming, len(coming), "and"), skill, ext.Command.Paint("recipes all"), len(products)-next))
}

func (g guide) listing(products []ext.ItemID, materials ...ext.ItemID) (lines []string) {
	shown := products[:min(len(products), longestList)]
	for i, id := range shown {
		line, skill := g.summary(id), g.book[id].Skill
		switch {
		case i == 0 && skill == 0:
			lines = append(lines, ext.Heading.Paint("For anyone"))
		case i == 0, skill > 0 && g.book[shown[i-1]].Skill == 0:
			lines = append(lines, ext.Heading.Paint("By the skill that they take"))
		}
		if skill > 0 {
			line = fmt.Sprintf("(%d) %s", skill, line)
		}
		lines = append(lines, "  "+line)
	}
	for i, id := range materials[:min(len(materials), longestList)] {
		if i == 0 {
			lines = append(lines, ext.Heading.Paint("Materials"))
		}
		lines = append(lines, "  "+ext.Command.Paint(shortName(id))+": "+g.sources(id, 1)+".")
	}
	if more := max(0, len(products)-longestList) + max(0, len(materials)-longestList); more > 0 {
		lines = append(lines, fmt.Sprintf("There are %d more. Add a word to narrow the list.", more))
	}
	return append(lines, "For more about one, type "+ext.Command.Paint("recipes <thing>")+".")
}

func (g guide) summary(id ext.ItemID) string {
	r := g.book[id]
	var costs []string
	for _, part := range sortedIDs(r.Parts) {
		costs = append(costs, fmt.Sprint(r.Parts[part], " ", shortName(part)))
	}
	if r.Fee > 0 {
		costs = append(costs, g.game.Money(r.Fee))
	}
	line := ext.Command.Paint(shortName(id)) + ": " + strings.Join(costs, ", ")
	if _, lacking := r.partsOf(g.me); len(lacking) == 0 && r.beyond(g.me) == nil {
		line += ext.Good.Paint(" (you have the parts)")
	}
	return line
}

// page tells all about one thing.
func (g guide) page(id ext.ItemID) []string {
	kind := g.game.Kind(id)
	lines := []string{ext.Heading.Paint(ext.Capitalise(kind.Name))}
	if powers := g.game.Powers(id); len(powers) > 0 {
		lines = append(lines, ext.Capitalise(strings.Join(powers, "; "))+".")
	}
	if r := g.book[id]; r != nil {
		lines = append(lines, g.method(id, r)...)
	}
	if _, material := g.sites[id]; material {
		lines = append(lines, "Where: "+g.sources(id, few)+".")
	}
	var uses []string
	for _, product := range g.book.products() {
		if g.book[product].Parts[id] > 0 {
			uses = append(uses, shortName(product))
		}
	}
	if len(uses) > 0 {
		lines = append(lines, "It goes into "+list(uses, len(uses), "and")+".")
	}
	if room, found := g.nextStop(id); found {
		if way := g.me.WayTo(room); way != "" {
			lines = append(lines, "For "+place(room)+", type "+ext.Command.Paint(way)+".")
		}
	}
	return lines
}

// nextStop is where to go for a thing: its easiest spot that is not bare, or that of a part that is lacking, or else its bench.
func (g guide) nextStop(id ext.ItemID) (room ext.Room, found bool) {
	r := g.book[id]
	var lacking map[ext.ItemID]int
	if r != nil {
		_, lacking = r.partsOf(g.me)
	}
	for _, material := range append([]ext.ItemID{id}, sortedIDs(lacking)...) {
		for _, s := range g.sites[material] {
			if s.wait(g.me, s.room) == 0 {
				return s.room, true
			}
		}
	}
	if r == nil || len(lacking) > 0 || len(r.At) == 0 || slices.Contains(r.At, g.me.Room().ID()) {
		return room, false
	}
	return g.game.Room(r.At[0])
}

func (g guide) method(id ext.ItemID, r *Recipe) []string {
	lines := []string{"It takes:"}
	for _, part := range sortedIDs(r.Parts) {
		lines = append(lines, fmt.Sprintf("  %s; you have %d. Where: %s.", ext.Capitalise(counted(g.game, part, r.Parts[part])), len(g.me.Carried(part)), g.sources(part, 2)))
	}
	if r.Fee > 0 {
		lines = append(lines, "  A fee of "+g.game.Money(r.Fee)+".")
	}
	command := ext.Command.Paint("make " + shortName(id))
	if len(r.At) == 0 {
		lines = append(lines, "You can "+command+" anywhere.")
	} else {
		lines = append(lines, "To "+command+", go to: "+places(g.game, r.At)+".")
	}
	if err := r.beyond(g.me); err != nil {
		lines = append(lines, ext.Warning.Paint(err.Error()))
	}
	return lines
}

// sources says where a material is had, naming at most so many spots.
func (g guide) sources(id ext.ItemID, most int) string {
	var ways []string
	for _, s := range g.sites[id][:min(len(g.sites[id]), most)] {
		way := place(s.room)
		if wait := s.wait(g.me, s.room); wait > 0 {
			way += ", again in " + minutes(wait)
		}
		ways = append(ways, way)
	}
	if more := len(g.sites[id]) - most; more > 0 {
		ways = append(ways, ext.Count(more, "other place"))
	}
	for _, rules := range Salvages.All(g.game) {
		if slices.ContainsFunc(rules, func(s Salvage) bool { return s.Gives == id }) {
			ways = append(ways, "salvage")
			break
		}
	}
	if g.book[id] != nil {
		ways = append(ways, "its own recipe")
	}
	return cmp.Or(strings.Join(ways, "; "), "it is not gathered, so it must be bought, won or found")
}
