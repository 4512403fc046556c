package text

import "strings"

// Colours is how many colours a terminal has.
type Colours uint8

// The depths of colour, from least to most.
const (
	NoColour Colours = iota
	Colours16
	Colours256
	TrueColour
)

// paletteEntry is a style's name, and its SGR parameters at each depth of colour.
type paletteEntry struct{ name, basic, indexed, direct string }

// paletteEntry looks the style up. The true colours are mid-tones, with a contrast of at least
// 3 to 1 against both black and white, since the background is unknown.
func (st Style) paletteEntry() paletteEntry {
	switch st {
	case Heading:
		return paletteEntry{"heading", "1;36", "1;38;5;31", "1;38;2;38;156;176"}
	case Exit:
		return paletteEntry{"exit", "32", "38;5;29", "38;2;46;160;128"}
	case Player:
		return paletteEntry{"player", "1;34", "38;5;33", "38;2;74;144;226"}
	case Monster:
		return paletteEntry{"monster", "33", "38;5;131", "38;2;204;112;88"}
	case Item:
		return paletteEntry{"item", "36", "38;5;67", "38;2;100;146;176"}
	case Coin:
		return paletteEntry{"coin", "33", "38;5;136", "38;2;184;140;20"}
	case Speech:
		return paletteEntry{"speech", "36", "38;5;30", "38;2;56;158;164"}
	case Private:
		return paletteEntry{"private", "35", "38;5;169", "38;2;208;100;168"}
	case Channel:
		return paletteEntry{"channel", "35", "38;5;103", "38;2;136;132;208"}
	case Command:
		return paletteEntry{"command", "1", "1", "1"}
	case Good:
		return paletteEntry{"good", "32", "38;5;28", "38;2;64;164;72"}
	case Harm:
		return paletteEntry{"harm", "1;31", "38;5;196", "38;2;232;72;72"}
	case Warning:
		return paletteEntry{"warning", "1;33", "1;38;5;130", "1;38;2;200;128;0"}
	case Fire:
		return paletteEntry{"fire", "31", "38;5;166", "38;2;236;104;28"}
	case Magic:
		return paletteEntry{"magic", "1;35", "38;5;135", "38;2;164;108;232"}
	case Nature:
		return paletteEntry{"nature", "32", "38;5;64", "38;2;116;152;56"}
	case Faint:
		return paletteEntry{"faint", "2", "38;5;244", "38;2;132;132;132"}
	default:
		return st.colourEntry()
	}
}

// String is the style's name in lower case, or "" for no style.
func (st Style) String() string { return st.paletteEntry().name }

// change appends the escape sequence that goes from one style to another.
func (c Colours) change(dst []byte, from, to Style) []byte {
	if c == NoColour || from == to {
		return dst
	}
	dst = append(dst, "\x1b[0"...)
	if entry := to.paletteEntry(); entry.name != "" {
		dst = append(dst, ';')
		switch c {
		case TrueColour:
			dst = append(dst, entry.direct...)
		case Colours256:
			dst = append(dst, entry.indexed...)
		default:
			dst = append(dst, entry.basic...)
		}
	}
	return append(dst, 'm')
}

// ColoursOf judges a terminal by its name, such as "xterm-256color".
func ColoursOf(terminal string) Colours {
	switch name := strings.ToLower(terminal); {
	case strings.HasSuffix(name, "-truecolor"), strings.HasSuffix(name, "-direct"):
		return TrueColour
	case strings.Contains(name, "256col"), name == "mudlet", name == "xterm-kitty", name == "xterm-ghostty", name == "alacritty":
		return Colours256
	case name == "", name == "dumb", name == "unknown", name == "network", name == "vt52":
		return NoColour
	default:
		return Colours16
	}
}
