package text

import (
	"slices"
	"strings"
)

// Labelled is a label and its value, with the values of a list in one column. It
// reads as well without the padding, which a screen reader does not get.
func Labelled(width int, label, value string) string {
	return label + strings.Repeat(" ", max(1, width-Width(label))) + value
}

// OnOff is "on" or "off".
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
