package cli

import (
	"fmt"
	"text/tabwriter"

	"cragwood/internal/tools/sim"
)

type simEscapeCmd struct {
	opponents
	simFlags `set:"runs=1000"`
	Health   int            `default:"30" help:"The health that the hero has left."`
	Hero     characterFlags `embed:"" group:"The hero"`
	Rival    characterFlags `embed:"" prefix:"foe-" group:"The foe, if it is a class"`
}

func (c simEscapeCmd) Run(p *Program, con console) error {
	world, err := c.world(p)
	if err != nil {
		return err
	}
	fight, err := c.fight(p, world, fighterFlags{characterFlags: c.Hero}, fighterFlags{characterFlags: c.Rival})
	if err != nil {
		return err
	}
	getaways, err := sim.Escape{Fight: fight, Health: c.Health}.Run(world, c.Runs, c.Seed)
	switch {
	case err != nil:
		return err
	case c.JSON:
		return writeJSON(con, getaways)
	}
	table := tabwriter.NewWriter(con.Out, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprint(table, "% alive, if the foe\t")
	for _, pursuit := range getaways[0].Survived {
		fmt.Fprintf(table, "%s\t", pursuit.Pursuer)
	}
	for _, g := range getaways {
		fmt.Fprintf(table, "\n%s\t", g.Way)
		for _, pursuit := range g.Survived {
			fmt.Fprintf(table, "%.0f\t", pursuit.Percent)
		}
	}
	fmt.Fprintln(table)
	return table.Flush()
}
