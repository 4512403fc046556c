package career

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"cragwood/internal/base/lists"
)

// WriteText describes one report in full, or compares several.
func WriteText(w io.Writer, reports []Report) error {
	var out strings.Builder
	writeComparison(&out, reports)
	if r := reports[0]; len(reports) == 1 && r.NoChance == "" {
		writeTimeline(&out, r)
		writeAreas(&out, r)
		writeMilestones(&out, r)
		writeGoals(&out, r)
	}
	_, err := io.WriteString(w, out.String())
	return err
}

// writeTable lines up rows of cells that end in tabs.
func writeTable(out *strings.Builder, rows []string) {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, strings.Join(rows, "\n"))
	_ = table.Flush() // a Builder never fails
}

// writeComparison measures each style against the first.
func writeComparison(out *strings.Builder, reports []Report) {
	played := lists.Filter(reports, func(r Report) bool { return r.NoChance == "" })
	rows := []string{"style\tcoin an hour\tleast\tmost\tskill points an hour\tdeaths\t"}
	if len(played) > 1 {
		rows[0] += fmt.Sprintf("%% of %s's coin\tlearning\t", played[0].Style)
	}
	for _, r := range played {
		row := fmt.Sprintf("%s\t%.0f\t%.0f\t%.0f\t%.1f\t%.1f\t", r.Style, r.Coin.Mean, r.Coin.Least, r.Coin.Most, r.Learning.Mean, r.end().Deaths)
		if len(played) > 1 {
			row += percent(r.Coin.Mean, played[0].Coin.Mean) + "\t" + percent(r.Learning.Mean, played[0].Learning.Mean) + "\t"
		}
		rows = append(rows, row)
	}
	if len(played) > 0 {
		writeTable(out, rows)
	}
	for _, r := range reports {
		if r.NoChance != "" {
			fmt.Fprintf(out, "The style %s has no chance here: %s.\n", r.Style, r.NoChance)
		}
	}
}

func percent(part, whole float64) string {
	if whole <= 0 {
		return "-"
	}
	return fmt.Sprintf("%.0f", 100*part/whole)
}

func (r Report) end() Sample { return r.Timeline[len(r.Timeline)-1] }

// grown is the skills that gained a point.
func (r Report) grown() []string {
	return lists.Filter(lists.SortedKeys(r.end().Skills), func(skill string) bool { return r.end().Skills[skill] >= r.Timeline[0].Skills[skill]+1 })
}

func writeTimeline(out *strings.Builder, r Report) {
	const mostRows = 10
	rows := []string{"\nhour\tearned\ton equipment\tdeaths\t" + strings.Join(append(r.grown(), ""), "\t")}
	every := max(1, (len(r.Timeline)+mostRows-2)/mostRows)
	for i, s := range r.Timeline {
		if i%every != 0 && i != len(r.Timeline)-1 {
			continue
		}
		levels := lists.Map(r.grown(), func(skill string) string { return fmt.Sprintf("%.0f\t", s.Skills[skill]) })
		rows = append(rows, fmt.Sprintf("%.1f\t%.0f\t%.0f\t%.1f\t%s", s.Hour, s.Earned, s.Equipment, s.Deaths, strings.Join(levels, "")))
	}
	writeTable(out, rows)
}

func writeAreas(out *strings.Builder, r Report) {
	rows := []string{"\narea\thours\tearned\tan hour\tdeaths\t"}
	for _, a := range r.Areas {
		if a.Hours > 0 {
			rows = append(rows, fmt.Sprintf("%s\t%.1f\t%.0f\t%.0f\t%.1f\t", a.Area, a.Hours, a.Earned, a.Earned/a.Hours, a.Deaths))
		}
	}
	if len(rows) > 1 {
		writeTable(out, rows)
	}
}

func writeMilestones(out *strings.Builder, r Report) {
	if len(r.Milestones) > 0 {
		out.WriteString("\nHours to reach:\n")
	}
	for _, skill := range r.grown() {
		reached := slices.DeleteFunc(slices.Clone(r.Milestones), func(m Milestone) bool { return m.Skill != skill })
		if len(reached) > 0 {
			times := lists.Map(reached, func(m Milestone) string { return fmt.Sprintf("%d in %.1f", m.Level, m.Hour) })
			fmt.Fprintf(out, "  %s %s\n", skill, strings.Join(times, ", "))
		}
	}
}

func writeGoals(out *strings.Builder, r Report) {
	rows := []string{"\nseed\t% spent\tgoals\tlongest wait\tfrom hour\tcontracts\tsoonest repeat\t"}
	for _, run := range r.Runs {
		end := run.Timeline[len(run.Timeline)-1]
		wait, from := run.LongestWait()
		rows = append(rows, fmt.Sprintf("%d\t%s\t%d\t%.1f\t%.1f\t%d\t%d\t", run.Seed, percent(end.Equipment, end.Earned), len(run.Goals), wait, from, run.Contracts, run.SoonestRepeat))
	}
	writeTable(out, rows)
	run := r.Runs[0]
	if len(run.Goals) > 0 {
		fmt.Fprintf(out, "\nReached, with seed %d:\n", run.Seed)
	}
	for _, goal := range run.Goals {
		fmt.Fprintf(out, "  hour %.1f: %s", goal.Hour, goal.What)
		if i := slices.IndexFunc(run.Purchases, func(p Purchase) bool { return p.Item == goal.What }); i >= 0 {
			fmt.Fprintf(out, " for %d", run.Purchases[i].Price)
		}
		out.WriteByte('\n')
	}
}
