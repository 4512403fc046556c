package formula

import (
	"encoding/json"
	"math"
	"strconv"
	"strings"

	"cragwood/internal/base/text"
)

// These bound what a builder can keep.
const (
	MaxNumber = 1_000_000_000
	MaxText   = 200
)

// Value is a number or a text. Text that spells a whole number is that number, and empty text is 0. In arithmetic, other text counts as 0.
type Value struct {
	number float64
	text   string
	// blank marks empty text, which is 0 in every way but how it is shown.
	blank bool
}

// NumberValue makes a Value of a number.
func NumberValue[N ~int | ~float64](n N) Value { return Value{number: float64(n)} }

// TruthValue is 1 for true and 0 for false.
func TruthValue(b bool) Value { return Value{number: Truth(b)} }

// TextValue makes a Value of text, which is cut short at MaxText characters.
func TextValue(s string) Value {
	if n, err := strconv.Atoi(s); err == nil && strconv.Itoa(n) == s && -MaxNumber <= n && n <= MaxNumber {
		return NumberValue(n)
	}
	return Value{text: text.Shorten(s, MaxText), blank: s == ""}
}

// True reports whether v is anything but 0.
func (v Value) True() bool { return v.number != 0 || v.text != "" }

// Int is v as a whole number within MaxNumber. A fraction is dropped.
func (v Value) Int() int {
	if math.IsNaN(v.number) {
		return 0
	}
	return int(max(-MaxNumber, min(v.number, MaxNumber)))
}

// Whole is v as it is kept: text, or a whole number.
func (v Value) Whole() Value { return Value{number: float64(v.Int()), text: v.text, blank: v.blank} }

// equals ignores letter case.
func (v Value) equals(other Value) bool {
	return v.number == other.number && strings.EqualFold(v.text, other.text)
}

// word is v's nth word, counting from 1, or from -1 at the end. It is empty if there is none.
func (v Value) word(n int) Value {
	words := strings.Fields(v.String())
	if n < 0 {
		n += len(words) + 1
	}
	if n < 1 || n > len(words) {
		return TextValue("")
	}
	return TextValue(words[n-1])
}

func (v Value) String() string {
	if v.text != "" || v.blank {
		return v.text
	}
	return Number(v.number)
}

// Literal is v as an expression would write it: text is in quotes.
func (v Value) Literal() string {
	if v.text != "" {
		return strconv.Quote(v.text)
	}
	return v.String()
}

// MarshalText writes what TextValue reads.
func (v Value) MarshalText() ([]byte, error) { return []byte(v.Whole().String()), nil }

// UnmarshalText is TextValue.
func (v *Value) UnmarshalText(data []byte) error {
	*v = TextValue(string(data))
	return nil
}

// MarshalJSON writes a number or a string.
func (v Value) MarshalJSON() ([]byte, error) {
	if v.text != "" || v.blank {
		return json.Marshal(v.text)
	}
	return json.Marshal(v.Int())
}

// UnmarshalJSON reads a number or a string.
func (v *Value) UnmarshalJSON(data []byte) error {
	*v = Value{}
	if len(data) > 0 && data[0] == '"' {
		err := json.Unmarshal(data, &v.text)
		v.blank = v.text == ""
		return err
	}
	return json.Unmarshal(data, &v.number)
}
