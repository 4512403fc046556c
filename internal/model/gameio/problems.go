package gameio

import (
	"fmt"
	"strings"

	"cragwood/internal/model/def"
)

// Problem is a line of "mud check". It can quote its file, so it is only for those who build the area.
type Problem struct {
	// Area is empty for a rule file, or one too broken to tell.
	Area def.AreaID
	Text string
}

// Problems is what is wrong with the world's files.
type Problems []Problem

// Show words up to limit problems for one reader, and counts the rest. Each line starts with a newline.
func (ps Problems) Show(builds func(def.AreaID) bool, limit int) string {
	var shown strings.Builder
	var own, others int
	for _, p := range ps {
		if p.Area != "" && !builds(p.Area) {
			others++
			continue
		}
		own++
		if own <= limit {
			shown.WriteString("\n" + p.Text)
		}
	}
	if own > limit {
		fmt.Fprintf(&shown, "\n... and %d more, which \"mud check\" lists.", own-limit)
	}
	if others > 0 {
		fmt.Fprintf(&shown, "\nProblems in areas that are not yours: %d.", others)
	}
	return shown.String()
}
