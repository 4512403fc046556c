package def

import "strings"

// Direction is a way out of a room. The compass points come first, clockwise.
type Direction uint8

// The directions.
const (
	North Direction = iota
	Northeast
	East
	Southeast
	South
	Southwest
	West
	Northwest
	Up
	Down

	// Directions and Compass are counts, to range over.
	Directions = Down + 1
	Compass    = Up
)

// Choices lists the directions' names in order.
func (Direction) Choices() []string {
	return []string{"north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest", "up", "down"}
}

func (d Direction) String() string {
	if d >= Directions {
		return "that way" // the exit has its name: see Way
	}
	return d.Choices()[d]
}

// Short is the usual abbreviation.
func (d Direction) Short() string {
	return [...]string{"n", "ne", "e", "se", "s", "sw", "w", "nw", "u", "d"}[d]
}

// ParseDirection reads "n", "North" or "north-east".
func ParseDirection(word string) (Direction, bool) {
	word = strings.ToLower(word)
	for _, joint := range []string{"-", "_", " "} {
		if first, second, ok := strings.Cut(word, "th"+joint); ok && second != "" {
			word = first + "th" + second
		}
	}
	for d := range Directions {
		if word == d.String() || word == d.Short() {
			return d, true
		}
	}
	return 0, false
}

// MarshalText writes the full name.
func (d Direction) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText is ParseDirection for decoders.
func (d *Direction) UnmarshalText(b []byte) (err error) {
	var ok bool
	if *d, ok = ParseDirection(string(b)); !ok {
		*d, err = parseEnum[Direction]("direction", string(b), d.Choices())
	}
	return err
}

// Level reports whether d is a compass point.
func (d Direction) Level() bool { return d < Compass }

// Opposite is the way back.
func (d Direction) Opposite() Direction {
	if !d.Level() {
		return Up + Down - d
	}
	return d.Turn(4)
}

// Turn is the compass point that many eighths clockwise from d.
func (d Direction) Turn(eighths int) Direction { return Direction((int(d) + eighths) & 7) }

// Apart counts the eighths between two compass points, from 0 to 4.
func (d Direction) Apart(other Direction) int {
	gap := (int(d) - int(other)) & 7
	return min(gap, 8-gap)
}

// Offset is one step on a map whose x grows eastward, y southward and z upward.
func (d Direction) Offset() (x, y, z int) {
	o := [...][3]int{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, 0, 1}, {0, 0, -1}}[d]
	return o[0], o[1], o[2]
}

// Place names what lies that way, to follow "from": "the north", "above".
func (d Direction) Place() string {
	switch d {
	case Up:
		return "above"
	case Down:
		return "below"
	default:
		return "the " + d.String()
	}
}

// Toward says where something is: "to the north", "above".
func (d Direction) Toward() string {
	if d.Level() {
		return "to " + d.Place()
	}
	return d.Place()
}
