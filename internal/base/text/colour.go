package text

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// The styles that builders can ask for by name. Unlike the game's own, they say how text looks and not what it is.
const (
	Red Style = 'A' + iota
	Orange
	Yellow
	Green
	Cyan
	Blue
	Purple
	Pink
	Brown
	Grey
	Bold
)

// colourEntry is paletteEntry for those styles.
func (st Style) colourEntry() paletteEntry {
	switch st {
	case Red:
		return paletteEntry{"red", "31", "38;5;160", "38;2;226;68;68"}
	case Orange:
		return paletteEntry{"orange", "33", "38;5;166", "38;2;228;112;24"}
	case Yellow:
		return paletteEntry{"yellow", "1;33", "38;5;136", "38;2;172;144;0"}
	case Green:
		return paletteEntry{"green", "32", "38;5;28", "38;2;56;160;64"}
	case Cyan:
		return paletteEntry{"cyan", "36", "38;5;30", "38;2;0;158;172"}
	case Blue:
		return paletteEntry{"blue", "1;34", "38;5;33", "38;2;66;128;236"}
	case Purple:
		return paletteEntry{"purple", "35", "38;5;135", "38;2;164;100;224"}
	case Pink:
		return paletteEntry{"pink", "1;35", "38;5;169", "38;2;224;96;164"}
	case Brown:
		return paletteEntry{"brown", "33", "38;5;94", "38;2;164;116;72"}
	case Grey:
		return paletteEntry{"grey", "2", "38;5;244", "38;2;132;132;132"}
	case Bold:
		return paletteEntry{"bold", "1", "1", "1"}
	default:
		return paletteEntry{}
	}
}

// ColourNames lists what can follow "{@", in the order of the styles from Red.
func ColourNames() (names []string) {
	for st := Red; st <= Bold; st++ {
		names = append(names, st.String())
	}
	return names
}

// markupToken matches what opens a colour, a template's doubled brace, or any other brace.
var markupToken = regexp.MustCompile(`\{@(\pL+)\s|\{\{|[{}]`)

// HasMarkup reports whether Markup could change s.
func HasMarkup(s string) bool { return strings.Contains(s, "{@") }

// Markup paints each {@red span of words} in a builder's text. Spans nest, and can hold other braces in pairs.
// What is mistaken stays as it was written, and err tells of the first such.
func Markup(s string) (painted string, err error) {
	if !HasMarkup(s) {
		return s, nil
	}
	type opener struct {
		piece int
		style Style // 0 for a plain brace
	}
	var (
		pieces []string
		open   []opener
		done   int
	)
	for _, at := range markupToken.FindAllStringSubmatchIndex(s, -1) {
		token := s[at[0]:at[1]]
		pieces, done = append(pieces, s[done:at[0]], token), at[1]
		switch last := len(pieces) - 1; {
		case at[2] >= 0:
			style, unknown := colourNamed(s[at[2]:at[3]])
			open, err = append(open, opener{last, style}), cmp.Or(err, unknown)
		case token == "{":
			open = append(open, opener{piece: last})
		case token == "}" && len(open) > 0:
			if o := open[len(open)-1]; o.style != 0 {
				pieces[o.piece], pieces[last] = string([]byte{spanOpen, byte(o.style)}), string(spanClose)
			}
			open = open[:len(open)-1]
		}
	}
	if i := slices.IndexFunc(open, func(o opener) bool { return o.style != 0 }); i >= 0 {
		err = cmp.Or(err, fmt.Errorf("{@%s has no } to end it", open[i].style))
	}
	return strings.Join(pieces, "") + s[done:], err
}

func colourNamed(name string) (Style, error) {
	names := ColourNames()
	if i := slices.Index(names, strings.Replace(strings.ToLower(name), "gray", "grey", 1)); i >= 0 {
		return Red + Style(i), nil //nolint:gosec // there are few
	}
	return 0, fmt.Errorf("unknown colour %q%s", Shorten(name, 30), cmp.Or(DidYouMean(name, names), "; use "+List(names, "or")))
}
