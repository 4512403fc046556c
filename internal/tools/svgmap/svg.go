package svgmap

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"strings"

	"github.com/rivo/uniseg"

	"cragwood/internal/base/text"
)

// canvas is SVG being written. An area's words reach it only through text and tooltip.
type canvas struct{ bytes.Buffer }

func (c *canvas) markup(format string, args ...any) { fmt.Fprintf(c, format+"\n", args...) }

func (c *canvas) text(class string, at point, words string) {
	c.markup(`<text class="%s" x="%d" y="%d">%s</text>`, class, at.x, at.y, escape(text.Clean(words)))
}

// tooltip names the group that is open.
func (c *canvas) tooltip(lines ...string) {
	for i, line := range lines {
		lines[i] = text.Clean(line)
	}
	c.markup(`<title>%s</title>`, escape(strings.Join(lines, "\n")))
}

func escape(s string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(s)) // a Builder never fails
	return out.String()
}

func (c *canvas) box(class string, centre point, width, height, radius int) {
	c.markup(`<rect class="%s" x="%d" y="%d" width="%d" height="%d" rx="%d"/>`,
		class, centre.x-width/2, centre.y-height/2, width, height, radius)
}

// symbol places one of the shapes that the style sheet defines.
func (c *canvas) symbol(id string, at point) {
	c.markup(`<use href="#%s" x="%d" y="%d"/>`, id, at.x, at.y)
}

// line joins the points, with rounded corners.
func (c *canvas) line(class string, points ...point) {
	fmt.Fprintf(c, `<path class="%s" d="M%d %d`, class, points[0].x, points[0].y)
	for i := 1; i < len(points)-1; i++ {
		corner := points[i]
		in := cell{points[i-1].x - corner.x, points[i-1].y - corner.y}
		out := cell{points[i+1].x - corner.x, points[i+1].y - corner.y}
		radius := min(9, in.length()/2, out.length()/2)
		from, to := corner.toward(in.sign(), radius), corner.toward(out.sign(), radius)
		fmt.Fprintf(c, "L%d %dQ%d %d %d %d", from.x, from.y, corner.x, corner.y, to.x, to.y)
	}
	end := points[len(points)-1]
	c.markup(`L%d %d"/>`, end.x, end.y)
}

// paste sets another canvas with its origin at a point.
func (c *canvas) paste(other *canvas, at point) {
	c.markup(`<g transform="translate(%d %d)">`, at.x, at.y)
	c.Write(other.Bytes())
	c.markup(`</g>`)
}

// measure guesses the width of words in a sans-serif font, erring on the wide side.
func measure(words string, fontSize int) int {
	hundredths := 0
	for g := uniseg.NewGraphemes(words); g.Next(); {
		switch letter := g.Str(); {
		case strings.ContainsAny(letter, "ijlftr .,:;'!I"):
			hundredths += 32
		case strings.ContainsAny(letter, "mwMW@"):
			hundredths += 92
		case letter >= "A" && letter <= "Z":
			hundredths += 73
		default:
			hundredths += 58 * g.Width()
		}
	}
	return hundredths * fontSize / 100
}

// shorten cuts words to a width, with an ellipsis.
func shorten(words string, fontSize, width int) string {
	if measure(words, fontSize) <= width {
		return words
	}
	kept := ""
	for g := uniseg.NewGraphemes(words); g.Next() && measure(kept+g.Str(), fontSize)+fontSize <= width; {
		kept += g.Str()
	}
	return strings.TrimRight(kept, " ,") + "…"
}

// twoLines fits words into one line, or else two.
func twoLines(words string, fontSize, width int) []string {
	fields := strings.Fields(words)
	split := 1
	for split < len(fields) && measure(strings.Join(fields[:split+1], " "), fontSize) <= width {
		split++
	}
	if split >= len(fields) {
		return []string{shorten(strings.Join(fields, " "), fontSize, width)}
	}
	return []string{
		shorten(strings.Join(fields[:split], " "), fontSize, width),
		shorten(strings.Join(fields[split:], " "), fontSize, width),
	}
}
