package cli

import (
	"cmp"
	"fmt"
	"strings"
	"text/tabwriter"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/content/lint"
	"cragwood/internal/model/def"
)

type simIncomeCmd struct {
	Dir  string `default:"." type:"existingdir" env:"MUD_DIR" help:"The folder that holds areas/ and rules/."`
	JSON bool   `help:"Write the report as JSON."`
}

func (c simIncomeCmd) Run(p *Program, con console) error {
	world, err := loadWorld(p, c.Dir)
	if err != nil {
		return err
	}
	sources := lint.Income(world)
	if c.JSON {
		return writeJSON(con, append([]lint.Source{}, sources...))
	}
	if len(sources) == 0 {
		fmt.Fprintln(con.Out, "No treasure that a shop would buy lies anywhere, and no quest that pays can be repeated.")
		return nil
	}
	table := tabwriter.NewWriter(con.Out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "What\tWhere\tPays\tAn hour, at most\tTo")
	for _, s := range sources {
		to := "each player"
		if s.Shared {
			to = "all players together"
		}
		fmt.Fprintf(table, "%s\t%s\t%d\t%.0f\t%s\n", s.What, cmp.Or(s.Where, "a quest"), s.Coin, s.Hourly, to)
	}
	return table.Flush()
}

// reportIncome is what mud check says of treasure. None of it is a problem, so none of it is a warning.
func reportIncome(con console, world *def.Content) {
	hourly := map[def.AreaID]float64{}
	for _, s := range lint.Income(world) {
		hourly[s.Area] += s.Hourly
	}
	for _, area := range lists.SortedKeys(hourly) {
		fmt.Fprintf(con.Out, "Treasure and repeated quests in %s pay one player up to %.0f an hour; mud sim income lists them.\n", area, hourly[area])
	}
	if ids := lint.Unsellable(world); len(ids) > 0 {
		names := text.Shorten(strings.Join(lists.Map(ids, func(id def.ItemID) string { return string(id) }), ", "), 200)
		fmt.Fprintf(con.Out, "These have a value, but sell for nothing when they are found lying about, unless they have \"treasure: true\": %s.\n", names)
	}
}
