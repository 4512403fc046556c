package telnet

import (
	"bytes"
	"unicode/utf8"

	"cragwood/internal/model/link"
)

// Keys.
const (
	ctrlC     = 0x03
	backspace = 0x08
	ctrlU     = 0x15
	ctrlW     = 0x17
	esc       = 0x1b
	del       = 0x7f
)

// maxKeptLine is the largest line buffer that an idle link holds on to.
const maxKeptLine = 128

// escape is where the parser is within an escape sequence, such as an arrow key.
type escape uint8

const (
	noEscape escape = iota
	afterEsc
	inSequence
)

// key reads one byte of what is being typed.
func (m *Machine) key(dst []byte, b byte) ([]byte, Event) {
	lineEnd := m.LineEnd
	m.LineEnd = 0
	if m.skipEscape(b) {
		return dst, Event{}
	}
	switch b {
	case '\r', '\n':
		if lineEnd == 0 || lineEnd == b {
			m.LineEnd = b
			return m.enter(dst)
		}
	case esc:
		m.Escape = afterEsc
	case backspace, del:
		_, size := utf8.DecodeLastRune(m.Line)
		m.Line = m.Line[:len(m.Line)-size]
	case ctrlW:
		m.Line = m.Line[:bytes.LastIndexByte(bytes.TrimRight(m.Line, " "), ' ')+1]
	case ctrlU:
		m.Line = nil
	case ctrlC:
		m.Line, m.Overlong = nil, false
		return dst, Event{Kind: Interrupt}
	default:
		if m.Overlong || b < ' ' && b != '\t' {
			break
		}
		if len(m.Line) >= m.host.MaxLine {
			m.Line, m.Overlong = nil, true
			return dst, Event{Kind: TooLong}
		}
		m.Line = append(m.Line, b)
	}
	return dst, Event{}
}

// skipEscape reports whether b belongs to an escape sequence. Enter never does.
func (m *Machine) skipEscape(b byte) bool {
	within := m.Escape
	m.Escape = noEscape
	switch {
	case within == afterEsc && (b == '[' || b == 'O'), within == inSequence && b >= ' ' && b < '@':
		m.Escape = inSequence
		return true
	default:
		return within == inSequence && b >= '@' && b < del
	}
}

func (m *Machine) enter(dst []byte) ([]byte, Event) {
	if m.Hidden {
		dst = m.send(dst, '\r', '\n') // the one key of a password that is echoed
	}
	if m.Overlong {
		m.Overlong = false
		return dst, Event{}
	}
	line := m.decode(m.Line)
	m.Line = m.Line[:0]
	if cap(m.Line) > maxKeptLine || m.Hidden {
		m.Line = nil
	}
	if line == statusRequest && !m.Hidden {
		return m.sendPlainStatus(dst), Event{Kind: Changed} // an event counts against the client's rate
	}
	return dst, Event{Kind: Typed, Line: line}
}

// decode reads UTF-8, or else Latin-1, and notes which the client speaks.
func (m *Machine) decode(line []byte) string {
	if utf8.Valid(line) {
		if utf8.RuneCount(line) < len(line) {
			m.TypedUTF8 = link.On
		}
		return string(line)
	}
	m.TypedUTF8 = link.Off
	runes := make([]rune, len(line))
	for i, b := range line {
		runes[i] = rune(b)
	}
	return string(runes)
}
