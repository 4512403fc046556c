package yamlfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

const byteOrderMark = "\uFEFF"

type charset uint8

const (
	utf8Charset charset = iota
	utf16Little
	utf16Big
	windows1252
	// mixed is UTF-8 into which Windows-1252 text has been pasted.
	mixed
)

// Encoding is how a file's text was stored.
type Encoding struct {
	charset charset
	marked  bool
}

// Decode turns a file into UTF-8 with no byte-order mark. Line endings stay as they are.
func Decode(data []byte) (string, Encoding) {
	var text string
	set := sniff(data)
	switch set {
	case utf8Charset:
		text = string(data)
	case utf16Little, utf16Big:
		text = fromUTF16(data, set == utf16Big)
	default:
		text = fromWindows1252(data, set == mixed)
	}
	text, marked := strings.CutPrefix(text, byteOrderMark)
	return text, Encoding{set, marked}
}

// Encode stores text the way that the decoded file was.
func (e Encoding) Encode(text string) ([]byte, error) {
	if e.marked {
		text = byteOrderMark + text
	}
	var out []byte
	switch e.charset {
	case utf8Charset:
		out = []byte(text)
	case utf16Little, utf16Big:
		var order binary.AppendByteOrder = binary.LittleEndian
		if e.charset == utf16Big {
			order = binary.BigEndian
		}
		for _, unit := range utf16.Encode([]rune(text)) {
			out = order.AppendUint16(out, unit)
		}
	case windows1252:
		for _, r := range text {
			b, ok := charmap.Windows1252.EncodeRune(r)
			if !ok {
				return nil, fmt.Errorf("the file is in Windows-1252, which has no %q; save it as UTF-8", r)
			}
			out = append(out, b)
		}
	default:
		return nil, errors.New("the file mixes UTF-8 with Windows-1252; save it as UTF-8")
	}
	return out, nil
}

// Holds reports whether r can be stored as itself.
func (e Encoding) Holds(r rune) bool {
	_, ok := charmap.Windows1252.EncodeRune(r)
	return ok || e.charset != windows1252
}

func sniff(data []byte) charset {
	switch {
	// With no mark, UTF-16 shows by the zero half of its first character.
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}), len(data) > 1 && data[0] != 0 && data[1] == 0:
		return utf16Little
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}), len(data) > 1 && data[0] == 0 && data[1] != 0:
		return utf16Big
	case utf8.Valid(data):
		return utf8Charset
	}
	// Accented text is hardly ever valid UTF-8 by accident.
	for _, r := range string(data) {
		if r >= utf8.RuneSelf && r != utf8.RuneError {
			return mixed
		}
	}
	return windows1252
}

func fromUTF16(data []byte, big bool) string {
	var order binary.ByteOrder = binary.LittleEndian
	if big {
		order = binary.BigEndian
	}
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return string(utf16.Decode(units))
}

func fromWindows1252(data []byte, keepUTF8 bool) string {
	var out strings.Builder
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if size == 1 || !keepUTF8 {
			r, size = charmap.Windows1252.DecodeByte(data[0]), 1
		}
		out.WriteRune(r)
		data = data[size:]
	}
	return out.String()
}
