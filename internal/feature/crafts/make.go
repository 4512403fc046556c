package crafts

import (
	"maps"
	"slices"

	"cragwood/ext"
)

// Recipe is how one item is made.
type Recipe struct {
	Parts   map[ext.ItemID]int `yaml:"parts" required:"true" min:"1" max:"100" doc:"What it uses up, and how many of each."`
	Fee     int                `yaml:"fee" min:"0" max:"1000000000" doc:"The coin that it costs."`
	At      []ext.RoomID       `yaml:"at" doc:"The rooms where it can be made. Left out, it can be made anywhere."`
	Skill   int                `yaml:"skill" min:"0" max:"100" doc:"The least skill, in the best of those that the rules' crafts.skills lists."`
	Needs   ext.Condition      `yaml:"needs" doc:"What else must be true of its maker."`
	Unready string             `yaml:"unready" text:"line" default:"You have yet to learn how." doc:"What they are told while it is not."`
}

// book is all of a game's recipes, by what they make.
type book map[ext.ItemID]*Recipe

func bookOf(game ext.Game) book {
	b := book{}
	for _, recipes := range Recipes.All(game) {
		maps.Copy(b, recipes)
	}
	return b
}

// craftSkill is the level that recipes ask for.
func craftSkill(me ext.Player) (best int) {
	for _, skill := range Section.Of(me.Game()).Skills {
		best = max(best, me.Skill(string(skill)))
	}
	return best
}

// beyond says why the player does not know how to make it, if there is a reason.
func (r *Recipe) beyond(me ext.Player) error {
	if best := craftSkill(me); best < r.Skill {
		return ext.Refuse("That takes a skill of %d in %s, and your best is %d.", r.Skill, skillNames(me.Game()), best)
	}
	if !me.Meets(r.Needs) {
		return ext.Refuse("%s", r.Unready)
	}
	return nil
}

// partsOf picks out what the player would use, and counts what they lack.
func (r *Recipe) partsOf(me ext.Player) (parts []ext.Item, lacking map[ext.ItemID]int) {
	lacking = map[ext.ItemID]int{}
	for _, id := range sortedIDs(r.Parts) {
		carried := me.Carried(id)
		if len(carried) < r.Parts[id] {
			lacking[id] = r.Parts[id] - len(carried)
		}
		parts = append(parts, carried[:min(len(carried), r.Parts[id])]...)
	}
	return parts, lacking
}

// prepare finds the parts, if the player can make the product here and now.
func (r *Recipe) prepare(me ext.Player, product ext.ItemID) ([]ext.Item, error) {
	if err := r.beyond(me); err != nil {
		return nil, err
	}
	game := me.Game()
	switch parts, lacking := r.partsOf(me); {
	case len(lacking) > 0:
		return nil, ext.Refuse("You still need %s. %s says where to look.", tally(game, lacking), ext.Command.Paint("recipes "+shortName(product)))
	case len(r.At) > 0 && !slices.Contains(r.At, me.Room().ID()):
		return nil, ext.Refuse("That is not made here. Go to: %s.", places(game, r.At))
	case me.Coin() < r.Fee:
		return nil, ext.Refuse("The fee is %s, and you carry %d.", game.Money(r.Fee), me.Coin())
	default:
		return parts, me.MayMake([]ext.ItemID{product}, parts)
	}
}

func makeVerb() ext.Verb {
	return ext.Verb{
		Name: "make", Synonyms: []string{"craft", "forge", "brew", "fletch"},
		Syntax: []string{"make <thing>"},
		Help: "Make one of the things that `recipes` lists, from parts that you carry. Some are made only in a certain place, and for a fee. " +
			"Nothing is used up until the work is done, and you can `stop`. Whoever examines it will see that you made it.",
		Waits: true, NeedsSight: true, Yields: true,
		Run: runMake,
	}
}

func runMake(c *ext.Call) error {
	me, game, b := c.Player, c.Player.Game(), bookOf(c.Player.Game())
	named := pick(game, b.products(), c.Args)
	switch {
	case len(c.Args) == 0:
		return ext.Refuse("Make what? %s lists what you can.", ext.Command.Paint("recipes"))
	case len(named) == 0:
		return ext.Refuse("There is no recipe for that. %s lists them.", ext.Command.Paint("recipes"))
	case len(named) > 1:
		return which("make", named)
	}
	if err := atLeisure(me); err != nil {
		return err
	}
	product := named[0]
	if _, err := b[product].prepare(me, product); err != nil {
		return err
	}
	me.Narrate("{actor} [lay] out the parts for {1}, and [set] to work.", game.Kind(product).Name)
	begin(me, making, Section.Of(game).MakeTime, product)
	return nil
}

func finishMaking(me ext.Player, product ext.ItemID) error {
	game := me.Game()
	r, name := bookOf(game)[product], game.Kind(product).Name
	if r == nil {
		return ext.Refuse("There is no longer a recipe for that.")
	}
	parts, err := r.prepare(me, product)
	if err != nil {
		return err
	}
	if err := me.Make([]ext.ItemID{product}, parts, "made into "+name+" by "+me.Name()); err != nil {
		return err
	}
	me.Narrate("{actor} [make] {1}.", name)
	me.Did("make")
	if r.Fee == 0 {
		return nil
	}
	me.Tell("You pay %s for the use of the bench.", game.Money(r.Fee))
	return me.Pay(-r.Fee, "made "+name)
}
