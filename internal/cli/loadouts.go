package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"cragwood/internal/base/lists"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/sim"
)

type simTechniquesCmd struct {
	Monsters []def.NPCID `arg:"" optional:"" help:"The area:id of each monster to fight. Left out, it is all that carry coin."`
	simFlags `set:"runs=100"`
	Class    string `help:"The heroes' class. Left out, it is fighter, or the first of a game that has none."`
	Count    int    `default:"1" help:"How many heroes fight together."`
	Distance int    `default:"2" help:"Rooms between the sides at the start, where the ground allows."`
	Edge     int    `help:"How far the heroes' skills are above each monster's."`
	Each     bool   `help:"List every monster, with the best set against it."`
}

func (c simTechniquesCmd) Run(ctx context.Context, p *Program, con console) error {
	world, err := c.world(p)
	if err != nil {
		return err
	}
	progress := newProgress(con.Err)
	search := sim.Loadouts{
		Extensions: p.extensions, Class: cmp.Or(def.ClassID(strings.ToLower(c.Class)), usualClass(world.Rules)),
		Heroes: c.Count, Distance: c.Distance, Edge: c.Edge, Only: c.Monsters, Progress: progress.show,
	}
	found, rivals, err := search.Run(ctx, world, c.Runs, c.Seed)
	if err := progress.end(err); err != nil {
		return err
	}
	if c.JSON {
		return writeJSON(con, struct {
			Sets     []sim.Rival   `json:"sets"`
			Monsters []sim.Finding `json:"monsters"`
		}{rivals, found})
	}
	table := tabwriter.NewWriter(con.Out, 0, 0, 2, ' ', 0)
	if c.Each || len(c.Monsters) > 0 {
		writeFindings(table, found)
		return table.Flush()
	}
	writeWorth(table, search.Candidates(world), found)
	fmt.Fprintf(table, "\nset\tbest against, of %d\twithin %d%% of the best\n", len(found), sim.Tie)
	for _, rival := range rivals {
		fmt.Fprintf(table, "%s\t%.0f%%\t%.0f%%\n", rival.Set, rival.Best, rival.Near)
	}
	return table.Flush()
}

func writeFindings(table io.Writer, found []sim.Finding) {
	fmt.Fprintln(table, "monster\tgain\tbest set, and what each adds")
	for _, f := range found {
		members := lists.Map(f.Best, func(id def.TechniqueID) string { return fmt.Sprintf("%s %.0f%%", id, f.Worth[id]) })
		fmt.Fprintf(table, "%s\t%.0f%%\t%s\n", f.Monster, f.Gain, cmp.Or(strings.Join(members, ", "), "none"))
	}
}

func writeWorth(table io.Writer, ids []def.TechniqueID, found []sim.Finding) {
	fmt.Fprintln(table, "technique\tearns a place against\tmost clearly")
	for _, id := range ids {
		places := lists.Filter(found, func(f sim.Finding) bool { return f.Worth[id] > sim.Tie })
		fmt.Fprintf(table, "%s\t%d\t", id, len(places))
		if len(places) > 0 {
			clearest := slices.MaxFunc(places, func(a, b sim.Finding) int { return cmp.Compare(a.Worth[id], b.Worth[id]) })
			fmt.Fprintf(table, "%s, by %.0f%%", clearest.Monster, clearest.Worth[id])
		}
		fmt.Fprintln(table)
	}
}
