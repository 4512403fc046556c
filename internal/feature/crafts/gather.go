package crafts

import (
	"maps"
	"slices"
	"strings"
	"time"

	"cragwood/ext"
)

// Spot is something to gather. Each character has their own share of it.
type Spot struct {
	Item       ext.ItemID    `yaml:"item" short:"true" required:"true" doc:"What it gives."`
	Presence   string        `yaml:"presence" text:"line" doc:"Its line in the room, while there is any left."`
	Skill      ext.SkillID   `yaml:"skill" doc:"The skill that each try checks. Left out, every try succeeds."`
	Difficulty float64       `yaml:"difficulty" min:"0" max:"100" doc:"The skill that gives an even chance."`
	Yield      int           `yaml:"yield" default:"4" min:"1" max:"20" doc:"How many tries a character gets. Each that succeeds gives one item."`
	Regrows    time.Duration `yaml:"regrows" default:"10m" min:"1" doc:"How long after their first try a character has them all again."`
}

// worked is what a character has had from one spot.
type worked struct {
	Tries int
	Until time.Time
}

// workedSpots is keyed by spotKey. Spots that have regrown are dropped.
const workedSpots = ext.Saved[map[string]worked]("crafts.worked")

func spotKey(room ext.Room, s Spot) string { return string(room.ID()) + " " + string(s.Item) }

func (s Spot) workedBy(me ext.Player, room ext.Room) worked {
	if w := (*workedSpots.Of(me))[spotKey(room, s)]; w.Until.After(me.Game().Now()) {
		return w
	}
	return worked{Until: me.Game().Now().Add(s.Regrows)}
}

func (s Spot) record(me ext.Player, w worked) {
	all := workedSpots.Of(me)
	if *all == nil {
		*all = map[string]worked{}
	}
	maps.DeleteFunc(*all, func(_ string, w worked) bool { return !w.Until.After(me.Game().Now()) })
	(*all)[spotKey(me.Room(), s)] = w
}

// wait is how long it will be until the player can work the spot, or 0 if they can now.
func (s Spot) wait(me ext.Player, room ext.Room) time.Duration {
	if w := s.workedBy(me, room); w.Tries >= s.Yield {
		return w.Until.Sub(me.Game().Now())
	}
	return 0
}

func (s Spot) bare(wait time.Duration) string {
	return "You have had all the " + shortName(s.Item) + " here. There will be more in " + minutes(wait) + "."
}

func describeSpots(me ext.Player, spots []Spot) (lines []string) {
	for _, s := range spots {
		try := "You could " + ext.Command.Paint("gather "+shortName(s.Item)) + "."
		if wait := s.wait(me, me.Room()); wait > 0 {
			lines = append(lines, s.bare(wait))
		} else {
			lines = append(lines, strings.TrimSpace(s.Presence+" "+try))
		}
	}
	return lines
}

func gatherVerb() ext.Verb {
	return ext.Verb{
		Name: "gather", Synonyms: []string{"collect", "forage", "tap", "mine", "pluck"},
		Syntax: []string{"gather [thing]"},
		Help: "Take materials from a place that has them, which its description will say. It takes a moment, and a fight spoils it. " +
			"You get several tries, each a check of your skill, and then must wait for more to come. Nobody else can take your share. " +
			"`recipes` says what they are for, and where to look.",
		Waits: true, NeedsSight: true, Yields: true,
		Run: runGather,
	}
}

func runGather(c *ext.Call) error {
	me := c.Player
	spots, _ := Spots.Of(me.Room())
	if len(spots) == 0 {
		return ext.Refuse("There is nothing to gather here. %s says where to look.", ext.Command.Paint("recipes materials"))
	}
	named := slices.DeleteFunc(slices.Clone(spots), func(s Spot) bool { return !s.answersTo(me.Game(), c.Args) })
	if len(named) == 0 {
		return ext.Refuse("There is none of that here. You could %s.", ext.Command.Paint("gather "+shortName(spots[0].Item)))
	}
	s := named[max(0, slices.IndexFunc(named, func(s Spot) bool { return s.wait(me, me.Room()) == 0 }))]
	if err := s.mayWork(me); err != nil {
		return err
	}
	me.Narrate("{actor} [set] to work, gathering {1}.", shortName(s.Item))
	begin(me, gathering, Section.Of(me.Game()).GatherTime, s.Item)
	return nil
}

// answersTo also takes the skill, for "tap tree".
func (s Spot) answersTo(game ext.Game, words []string) bool {
	phrase := strings.Join(words, " ")
	return phrase == "all" || phrase == string(s.Skill) || len(pick(game, []ext.ItemID{s.Item}, words)) > 0
}

func (s Spot) mayWork(me ext.Player) error {
	if wait := s.wait(me, me.Room()); wait > 0 {
		return ext.Refuse("%s", s.bare(wait))
	}
	if err := atLeisure(me); err != nil {
		return err
	}
	return me.MayMake([]ext.ItemID{s.Item}, nil)
}

func finishGathering(me ext.Player, item ext.ItemID) error {
	spots, _ := Spots.Of(me.Room())
	i := slices.IndexFunc(spots, func(s Spot) bool { return s.Item == item })
	if i < 0 {
		return ext.Refuse("There is none here now.")
	}
	s, found, spoilt := spots[i], 0, 0
	err := s.mayWork(me)
	for w := s.workedBy(me, me.Room()); err == nil && w.Tries < s.Yield; err = me.MayMake([]ext.ItemID{item}, nil) {
		w.Tries++
		s.record(me, w)
		if s.Skill != "" && !me.Check(string(s.Skill), s.Difficulty) {
			spoilt++
		} else if _, err := me.Give(item, "gathered by "+me.Name()+" in "+string(me.Room().ID())); err != nil {
			return err
		} else {
			found++
		}
	}
	if found > 0 {
		me.Narrate("{actor} [gather] {1}.", counted(me.Game(), item, found))
		me.Did("gather")
	}
	if spoilt > 0 {
		me.Tell("You spoil %d, for want of %s skill.", spoilt, s.Skill)
	}
	if wait := s.wait(me, me.Room()); wait > 0 {
		me.Tell("%s", s.bare(wait))
		return nil
	}
	return err
}
