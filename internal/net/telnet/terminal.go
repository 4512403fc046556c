package telnet

import (
	"bytes"
	"encoding/binary"
	"strconv"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/model/link"
)

// The subnegotiations of TTYPE.
const (
	typeIs   = 0
	typeSend = 1
)

// The bits of MTTS.
const (
	mttsANSI         = 1
	mttsUTF8         = 4
	mtts256          = 8
	mttsScreenReader = 64
	mttsTrueColour   = 256
)

// The subnegotiations of CHARSET.
const (
	charsetRequest = iota + 1
	charsetAccepted
	charsetRejected
	charsetTable
	charsetTableRejected
)

const maxTypes = 4

// readWindow ignores a report of the wrong length, which some client libraries send.
func (m *Machine) readWindow(body []byte) {
	if len(body) == 4 {
		m.Width, m.Height = int(binary.BigEndian.Uint16(body)), int(binary.BigEndian.Uint16(body[2:]))
	}
}

func (m *Machine) askType(dst []byte) []byte {
	if m.TypesAsked >= maxTypes {
		return dst
	}
	m.TypesAsked++
	return m.sendSub(dst, optTTYPE, []byte{typeSend})
}

// readType takes one of the cycle that MTTS defines: the client's name, its
// terminal, and then its abilities. Other clients end by repeating themselves.
func (m *Machine) readType(dst, body []byte) []byte {
	if len(body) < 2 || body[0] != typeIs {
		return dst
	}
	name := text.Label(string(body[1:]))
	if digits, ok := strings.CutPrefix(strings.ToUpper(name), "MTTS "); ok {
		if bits, err := strconv.ParseUint(digits, 10, 32); err == nil {
			m.readAbilities(bits)
		}
		return dst
	}
	if name == m.LastType {
		return dst
	}
	if m.Name == "" {
		m.Name = name
	}
	m.LastType, m.Colours = name, max(m.Colours, text.ColoursOf(name))
	return m.askType(dst)
}

func (m *Machine) readAbilities(bits uint64) {
	switch {
	case bits&mttsTrueColour != 0:
		m.Colours = text.TrueColour
	case bits&mtts256 != 0:
		m.Colours = text.Colours256
	case bits&mttsANSI != 0:
		m.Colours = text.Colours16
	default:
		m.Colours = text.NoColour
	}
	m.ScreenReader = bits&mttsScreenReader != 0
	m.ClaimedUTF8 = switchOf(bits&mttsUTF8 != 0)
}

func switchOf(on bool) link.Switch {
	if on {
		return link.On
	}
	return link.Off
}

// askCharset offers only UTF-8. Whatever else a client speaks, ASCII is part of it.
func (m *Machine) askCharset(dst []byte) []byte {
	m.CharsetAsked = true
	return m.sendSub(dst, optCharset, append([]byte{charsetRequest}, ";UTF-8"...))
}

func (m *Machine) readCharset(dst, body []byte) []byte {
	if len(body) == 0 {
		return dst
	}
	switch body[0] {
	case charsetAccepted:
		m.CharsetAsked, m.AgreedUTF8 = false, switchOf(isUTF8(body[1:]))
	case charsetRejected:
		m.CharsetAsked, m.AgreedUTF8 = false, link.Off
	case charsetTable:
		m.CharsetAsked = false
		return m.sendSub(dst, optCharset, []byte{charsetTableRejected})
	case charsetRequest:
		// When two requests cross, the server's stands.
		if choice := chooseCharset(body[1:]); choice != nil && !m.CharsetAsked {
			m.AgreedUTF8 = switchOf(isUTF8(choice))
			return m.sendSub(dst, optCharset, append([]byte{charsetAccepted}, choice...))
		}
		return m.sendSub(dst, optCharset, []byte{charsetRejected})
	}
	return dst
}

// chooseCharset picks from a client's list, whose first byte is its separator. It returns nil if none will do.
func chooseCharset(list []byte) (choice []byte) {
	if versioned, ok := bytes.CutPrefix(list, []byte("[TTABLE]")); ok && len(versioned) > 0 {
		list = versioned[1:]
	}
	if len(list) == 0 {
		return nil
	}
	for name := range bytes.SplitSeq(list[1:], list[:1]) {
		switch upper := strings.ToUpper(string(name)); {
		case isUTF8(name):
			return name
		case choice == nil && (upper == "US-ASCII" || upper == "ASCII" || upper == "ISO-8859-1"):
			choice = name
		}
	}
	return choice
}

func isUTF8(name []byte) bool {
	return bytes.EqualFold(name, []byte("UTF-8")) || bytes.EqualFold(name, []byte("UTF8"))
}
