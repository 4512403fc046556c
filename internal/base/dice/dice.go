// Package dice is the game's only source of chance: a seeded generator, and
// dice written the way builders write them.
package dice

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Bounds that keep a roll quick and its sum far from overflow.
const (
	maxCount = 1000
	maxValue = 1_000_000
)

var notation = regexp.MustCompile(`^(?:(\d*)\s*d\s*(\d+)\s*(?:([+-])\s*(\d+))?|(\d+))$`)

// Dice is a roll such as 3d6+2. With no dice to throw it is a plain number.
type Dice struct {
	Count, Sides, Bonus int
}

// Parse reads "3d6+2", "3D6 + 2", "d20" or "7".
func Parse(s string) (Dice, error) {
	m := notation.FindStringSubmatch(strings.ToLower(strings.TrimSpace(s)))
	if m == nil {
		return Dice{}, fmt.Errorf("%q is not dice: write a number, or dice such as 3d6+2", s)
	}
	d := Dice{Bonus: number(m[5], 0)}
	if m[5] == "" {
		d = Dice{Count: number(m[1], 1), Sides: number(m[2], 0), Bonus: number(m[4], 0)}
		if d.Count < 1 || d.Sides < 1 {
			return Dice{}, fmt.Errorf("%q needs at least one die with at least one side", s)
		}
	}
	if d.Count > maxCount || d.Sides > maxValue || d.Bonus > maxValue {
		return Dice{}, fmt.Errorf("%q is too large: at most %d dice, and no number above %d", s, maxCount, maxValue)
	}
	if m[3] == "-" {
		d.Bonus = -d.Bonus
	}
	return d, nil
}

// number reads matched digits. Atoi saturates on overflow, which the size check then refuses.
func number(digits string, absent int) int {
	if digits == "" {
		return absent
	}
	n, _ := strconv.Atoi(digits)
	return n
}

// IsZero reports whether there is nothing to roll.
func (d Dice) IsZero() bool { return d == Dice{} }

// Min is the lowest roll.
func (d Dice) Min() int { return max(0, d.Count+d.Bonus) }

// Max is the highest roll.
func (d Dice) Max() int { return max(0, d.Count*d.Sides+d.Bonus) }

// Mean is the average roll, ignoring that a roll stops at zero.
func (d Dice) Mean() float64 { return float64(d.Count*(d.Sides+1))/2 + float64(d.Bonus) }

func (d Dice) String() string {
	switch {
	case d.Count == 0:
		return strconv.Itoa(d.Bonus)
	case d.Bonus == 0:
		return fmt.Sprintf("%dd%d", d.Count, d.Sides)
	default:
		return fmt.Sprintf("%dd%d%+d", d.Count, d.Sides, d.Bonus)
	}
}

// MarshalText writes the form that Parse reads.
func (d Dice) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText is Parse for decoders.
func (d *Dice) UnmarshalText(b []byte) (err error) {
	*d, err = Parse(string(b))
	return err
}
