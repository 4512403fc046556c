package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"text/tabwriter"

	"cragwood/internal/model/def"
	"cragwood/internal/tools/sim"
)

type simBestCmd struct {
	Of       string      `arg:"" enum:"attack,stance,class" help:"What to compare: attack, stance or class."`
	Monsters []def.NPCID `arg:"" optional:"" help:"The area:id of each monster to fight. Left out, it is all that carry coin."`
	simFlags `set:"runs=200"`
	Class    string `help:"The heroes' class. Left out, it is fighter, or the first of a game that has none."`
	Count    int    `default:"1" help:"How many heroes fight together."`
	Distance int    `help:"Rooms between the sides at the start."`
	Edge     int    `default:"10" help:"How far the heroes' skills are above each monster's."`
	Each     bool   `help:"List every monster, with the coin an hour of each choice."`
}

func (c simBestCmd) Run(ctx context.Context, p *Program, con console) error {
	world, err := c.world(p)
	if err != nil {
		return err
	}
	choices := map[string]func(*def.Content, def.ClassID) []sim.Choice{"attack": sim.Attacks, "stance": sim.Stances, "class": sim.EachClass}[c.Of]
	progress := newProgress(con.Err)
	contest := sim.Contest{
		Extensions: p.extensions, Choices: choices(world, cmp.Or(def.ClassID(strings.ToLower(c.Class)), usualClass(world.Rules))),
		Heroes: c.Count, Distance: c.Distance, Edge: c.Edge, Only: c.Monsters, Progress: progress.show,
	}
	verdicts, err := contest.Run(ctx, world, c.Runs, c.Seed)
	if err := progress.end(err); err != nil {
		return err
	}
	if c.JSON {
		return writeJSON(con, struct {
			Shares   []sim.Share   `json:"shares"`
			Verdicts []sim.Verdict `json:"monsters"`
		}{contest.Shares(verdicts), verdicts})
	}
	table := tabwriter.NewWriter(con.Out, 0, 0, 2, ' ', 0)
	if c.Each || len(c.Monsters) > 0 {
		writeVerdicts(table, contest.Choices, verdicts)
		return table.Flush()
	}
	fmt.Fprintf(table, "%s\tbest against\t\tmost clearly\n", c.Of)
	for _, s := range contest.Shares(verdicts) {
		fmt.Fprintf(table, "%s\t%d\t%.0f%%\t", s.Choice, s.Monsters, s.Percent)
		if s.Showcase != "" {
			fmt.Fprintf(table, "%s, by %.0f%%", s.Showcase, s.Lead)
		}
		fmt.Fprintln(table)
	}
	return table.Flush()
}

func writeVerdicts(table *tabwriter.Writer, choices []sim.Choice, verdicts []sim.Verdict) {
	fmt.Fprint(table, "coin an hour\tlevel\t")
	for _, choice := range choices {
		fmt.Fprintf(table, "%s\t", choice.Name)
	}
	fmt.Fprintln(table, "best")
	for _, v := range verdicts {
		fmt.Fprintf(table, "%s\t%d\t", v.Monster, v.Level)
		for _, choice := range choices {
			fmt.Fprintf(table, "%.0f\t", v.Coin[choice.Name])
		}
		if v.Best == "" {
			fmt.Fprintln(table, "too strong")
		} else {
			fmt.Fprintf(table, "%s, by %.0f%%\n", v.Best, v.Lead)
		}
	}
}
