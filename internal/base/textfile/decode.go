package textfile

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// Decode turns a file into UTF-8 with no byte-order mark, and says how it was stored. Line endings stay as they are.
// Any byte that is neither UTF-16 nor part of UTF-8 is Windows-1252, since text gets pasted from one into the other.
func Decode(data []byte) (string, encoding.Encoding) {
	var stored encoding.Encoding
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}):
		stored = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}):
		stored = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	// With no mark, UTF-16 shows by the zero half of its first character.
	case len(data) > 1 && data[0] != 0 && data[1] == 0:
		stored = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case len(data) > 1 && data[0] == 0 && data[1] != 0:
		stored = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	if stored != nil {
		// An odd last byte is a line end that a shell has appended. This decoder replaces what it cannot read, and never fails.
		text, _ := stored.NewDecoder().Bytes(data[:len(data)&^1])
		return string(text), stored
	}
	text, marked := strings.CutPrefix(string(data), "\uFEFF")
	switch {
	case utf8.ValidString(text) && marked:
		return text, unicode.UTF8BOM
	case utf8.ValidString(text):
		return text, unicode.UTF8
	}
	var out strings.Builder
	for i, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[i:], "\uFFFD") {
			r = charmap.Windows1252.DecodeByte(text[i])
		}
		out.WriteRune(r)
	}
	return out.String(), charmap.Windows1252
}
