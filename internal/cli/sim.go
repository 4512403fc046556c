package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"
	"time"

	"cragwood/internal/base/lists"
	"cragwood/internal/content"
	"cragwood/internal/model/def"
	"cragwood/internal/server/config"
	"cragwood/internal/tools/sim"
)

type simCmd struct {
	Fight      simFightCmd      `cmd:"" default:"withargs" help:"Fight an NPC or another class. This is what mud sim alone does."`
	Climb      simClimbCmd      `cmd:"" help:"Climb a route."`
	Classes    simClassesCmd    `cmd:"" help:"Have every class duel every other, with starting kit."`
	Techniques simTechniquesCmd `cmd:"" help:"Find the best set of techniques against each monster, where it lives."`
	Best       simBestCmd       `cmd:"" help:"Find the best attack, stance or class against each monster."`
	Escape     simEscapeCmd     `cmd:"" help:"Run from a lost fight in each way, against each kind of pursuit."`
	Career     simCareerCmd     `cmd:"" help:"Play characters for hours in a style, and report what they earn and learn."`
	Income     simIncomeCmd     `cmd:"" help:"Say what treasure and repeated quests can pay an hour."`
}

// simFlags are what every simulation takes.
type simFlags struct {
	Dir  string `default:"." type:"existingdir" env:"MUD_DIR" help:"The folder that holds areas/ and rules/."`
	Runs int    `short:"n" default:"${runs=10000}" help:"How many times."`
	Seed uint64 `default:"1" help:"The same seed gives the same report."`
	JSON bool   `help:"Write the report as JSON."`

	Weather []string `placeholder:"WORD" help:"Hold the weather: any of a wind such as gale, the compass point that it comes from, rain and night. Left out, there is none. In a fight, the foe is to the north."`
}

func (f simFlags) world(p *Program) (*def.Content, error) {
	const mostRuns = 10_000_000
	if f.Runs < 1 || f.Runs > mostRuns {
		return nil, fmt.Errorf("--runs must be from 1 to %d", mostRuns)
	}
	world, err := loadWorld(p, f.Dir)
	if err != nil {
		return nil, err
	}
	return world, world.Rules.Weather.Fix(f.Weather)
}

func loadWorld(p *Program, dir string) (*def.Content, error) {
	settings, err := config.Load(dir)
	if err != nil {
		return nil, err
	}
	world, problems := content.Load(settings.Source(p.builtIn))
	return world, problems.Err()
}

func writeJSON[Report any](con console, report Report) error {
	encoder := json.NewEncoder(con.Out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(report)
}

type characterFlags struct {
	Level     int               `placeholder:"N" help:"Set every skill to this level."`
	Skill     map[string]int    `placeholder:"NAME=N" mapsep:"," help:"Set some skills: sword=50,tactics=40."`
	Kit       []def.ItemID      `placeholder:"AREA:ID" help:"Items to wear over the starting kit, or to carry."`
	Technique []def.TechniqueID `placeholder:"ID" help:"Techniques to have readied, whatever skill they take."`
}

func (f characterFlags) character(class string) (sim.Character, error) {
	c := sim.Character{Class: def.ClassID(strings.ToLower(class)), Level: f.Level, Kit: f.Kit, Techniques: f.Technique, Skills: def.Skills{}}
	for name, level := range f.Skill {
		var skill def.SkillID
		if err := skill.UnmarshalText([]byte(name)); err != nil {
			return c, err
		}
		c.Skills[skill] = level
	}
	return c, nil
}

type styleFlags struct {
	Arrow   def.ArrowID `placeholder:"KIND" help:"Shoot this kind of arrow, normal included, in place of swinging."`
	Sparing bool        `help:"Use the blade, and shoot that arrow only when it would add something."`
	Plain   bool        `help:"Spend no sap: no class ability, and no answer to an announced attack."`
}

type fighterFlags struct {
	characterFlags
	styleFlags
	Stance sim.Stance `default:"swing" enum:"swing,guard,flank,weave" help:"How to use the blade: swing, guard, flank, or weave, which goes on guard between swings."`
	Count  int        `default:"1" help:"How many fight on this side."`
}

func (f fighterFlags) fighter(class string) (sim.Fighter, error) {
	c, err := f.character(class)
	return sim.Fighter{Character: c, Arrow: f.Arrow, Sparing: f.Sparing, Plain: f.Plain, Stance: f.Stance}, err
}

// opponents are the arguments that name the two sides.
type opponents struct {
	Class string `arg:"" optional:"" help:"The hero's class. Left out, it is fighter, or the first of a game that has none."`
	Foe   string `arg:"" optional:"" help:"An NPC's area:id, or a class. Left out, it is the hero's class."`
}

func (o opponents) fight(p *Program, world *def.Content, hero, rival fighterFlags) (sim.Fight, error) {
	class := cmp.Or(o.Class, string(usualClass(world.Rules)))
	foe := strings.ToLower(cmp.Or(o.Foe, class))
	fight := sim.Fight{Extensions: p.extensions, Heroes: hero.Count, Foes: rival.Count}
	if strings.Contains(foe, ":") {
		fight.NPC = def.NPCID(foe)
	}
	var heroErr, rivalErr error
	fight.Hero, heroErr = hero.fighter(class)
	fight.Rival, rivalErr = rival.fighter(foe)
	return fight, errors.Join(heroErr, rivalErr)
}

type simFightCmd struct {
	opponents
	simFlags
	Distance int          `help:"Rooms between the sides at the start. Characters shoot until the gap closes."`
	Above    float64      `placeholder:"METRES" help:"Start the heroes this far up an easy climb from their foes."`
	Hero     fighterFlags `embed:"" group:"The hero"`
	Rival    fighterFlags `embed:"" prefix:"foe-" group:"The foe (an NPC takes only --foe-count)"`
}

func (c simFightCmd) Run(p *Program, con console) error {
	world, err := c.world(p)
	if err != nil {
		return err
	}
	fight, err := c.fight(p, world, c.Hero, c.Rival)
	if err != nil {
		return err
	}
	fight.Distance, fight.Above = c.Distance, c.Above
	start := time.Now()
	report, err := fight.Run(world, c.Runs, c.Seed)
	if err != nil {
		return err
	}
	fmt.Fprintf(con.Err, "%d fights, at %.0f a second\n", report.Runs, float64(report.Runs)/time.Since(start).Seconds())
	if c.JSON {
		return writeJSON(con, report)
	}
	_, err = fmt.Fprintf(con.Out, "%s against %s: won %.1f%%, lost %.1f%%, drawn %.1f%%\nSeconds: %s\nDamage dealt: %s\nDamage taken: %s\n%s",
		fight.Hero.Class, fight.Rival.Class, report.Won, report.Lost, report.Drawn, report.Seconds, report.Dealt, report.Taken, report.Taken.Bars())
	return err
}

func usualClass(rules *def.Rules) def.ClassID {
	const stock = "fighter"
	if rules.Classes[stock] != nil {
		return stock
	}
	return lists.SortedKeys(rules.Classes)[0]
}

type simClimbCmd struct {
	Class   string          `arg:"" help:"The climber's class."`
	From    def.RoomID      `arg:"" help:"The area:room to start from."`
	Route   []def.Direction `arg:"" optional:"" help:"The directions to go. Left out, it is up to the top."`
	Armed   bool            `help:"Climb with a weapon in hand."`
	Belayed bool            `help:"Have a partner with a rope, and the same techniques, belay from each footing."`
	simFlags
	characterFlags
}

func (c simClimbCmd) Run(p *Program, con console) error {
	world, err := c.world(p)
	if err != nil {
		return err
	}
	climber, err := c.character(c.Class)
	if err != nil {
		return err
	}
	report, err := sim.Climb{Extensions: p.extensions, Climber: climber, From: c.From, Route: c.Route, Armed: c.Armed, Belayed: c.Belayed}.Run(world, c.Runs, c.Seed)
	switch {
	case err != nil:
		return err
	case c.JSON:
		return writeJSON(con, report)
	}
	_, err = fmt.Fprintf(con.Out, "%s from %s: reached the end %.1f%%, fell %.1f%%, stuck %.1f%%\nSeconds: %s\nDamage taken: %s\n%s",
		climber.Class, c.From, report.Won, report.Lost, report.Drawn, report.Seconds, report.Taken, report.Taken.Bars())
	return err
}

type simClassesCmd struct {
	simFlags
	styleFlags
	Level int `placeholder:"N" help:"Set every skill to this level."`
}

func (c simClassesCmd) Run(p *Program, con console) error {
	world, err := c.world(p)
	if err != nil {
		return err
	}
	style := sim.Fighter{Character: sim.Character{Level: c.Level}, Arrow: c.Arrow, Sparing: c.Sparing, Plain: c.Plain}
	standings, err := sim.Classes(world, p.extensions, style, c.Runs, c.Seed)
	switch {
	case err != nil:
		return err
	case c.JSON:
		return writeJSON(con, standings)
	}
	table := tabwriter.NewWriter(con.Out, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprint(table, "% won\tall\t")
	for _, s := range standings {
		fmt.Fprintf(table, "%.4s\t", s.Class)
	}
	fmt.Fprintln(table, "seconds\t")
	for _, s := range standings {
		fmt.Fprintf(table, "%s\t%.1f\t", s.Class, s.Overall)
		for _, foe := range standings {
			if won, ok := s.Against[foe.Class]; ok {
				fmt.Fprintf(table, "%.0f", won)
			}
			fmt.Fprint(table, "\t")
		}
		fmt.Fprintf(table, "%.1f\t\n", s.Seconds)
	}
	return table.Flush()
}
