package interp

import (
	"slices"
	"strings"

	"cragwood/internal/base/text"
)

// Row is a label and its value, with the values of a list in one column. It
// reads as well without the padding, which a screen reader does not get.
func Row(width int, label, value string) string {
	return label + strings.Repeat(" ", max(1, width-text.Width(label))) + value
}

func OnOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

// JoinLines puts each on a line of its own, leaving out those that are empty.
func JoinLines(lines ...string) string {
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
}

// SpokenRows is a table of tab-separated cells for the ear: each cell but the first follows its column's heading.
func SpokenRows(heading string, rows []string) string {
	headings := strings.Split(strings.ToLower(heading), "\t")
	var out strings.Builder
	for _, row := range rows {
		cells := strings.Split(row, "\t")
		out.WriteString(cells[0])
		for i := 1; i < min(len(cells), len(headings)); i++ {
			if cells[i] != "" {
				out.WriteString(", " + strings.TrimSpace(headings[i]+" "+cells[i]))
			}
		}
		out.WriteString(".\n")
	}
	return out.String()
}
