package telnet

import (
	"bytes"

	"cragwood/internal/base/automap"
	"cragwood/internal/base/text"
	"cragwood/internal/model/link"
)

// Message is what a client is shown in one go.
type Message struct {
	// Text and Prompt are styled, and are drawn for Terminal.
	Text, Prompt string
	Terminal     text.Terminal
	// Break starts a fresh line first.
	Break bool
	// Secret hides what is typed at this Prompt.
	Secret  bool
	Packets []link.Packet
}

// Append encodes a message.
func (m *Machine) Append(dst []byte, msg Message) []byte {
	if m.hasTextMapper() {
		msg.Text = automap.SetApart(msg.Text, msg.Prompt)
	}
	start := len(dst)
	if msg.Break {
		dst = append(dst, '\r', '\n')
	}
	if msg.Break || msg.Text != "" || msg.Prompt != "" {
		dst = m.appendEcho(dst, msg.Secret)
	}
	dst = escapeFrom(msg.Terminal.Append(dst, msg.Text), len(dst))
	for _, packet := range msg.Packets {
		if m.wants(packet.Name) {
			dst = append(dst, iac, sb, optGMCP)
			body := len(dst)
			dst = append(dst, packet.Name...)
			if len(packet.Body) > 0 {
				dst = append(append(dst, ' '), packet.Body...)
			}
			dst = append(escapeFrom(dst, body), iac, se)
		}
	}
	if msg.Prompt != "" {
		msg.Terminal.Width = 0 // wrapping could take the space that ends a prompt
		dst = escapeFrom(msg.Terminal.Append(dst, msg.Prompt), len(dst))
		if m.enabled(optEOR) {
			dst = append(dst, iac, endOfRecord)
		} else {
			dst = append(dst, iac, goAhead)
		}
	}
	return m.compressFrom(dst, start)
}

// appendEcho hides or shows typing. ECHO is kept outside RFC 1143, because some
// clients never answer it, and a later password must be hidden all the same.
func (m *Machine) appendEcho(dst []byte, hide bool) []byte {
	if hide == m.Hidden {
		return dst
	}
	m.Hidden = hide
	if hide {
		return append(dst, iac, will, optEcho)
	}
	m.Line = nil // half a password must not become the start of something shown
	return append(dst, iac, wont, optEcho)
}

// escapeFrom doubles each IAC in dst[start:].
func escapeFrom(dst []byte, start int) []byte {
	if bytes.IndexByte(dst[start:], iac) < 0 {
		return dst
	}
	return append(dst[:start], bytes.ReplaceAll(dst[start:], []byte{iac}, []byte{iac, iac})...)
}

func (m *Machine) send(dst []byte, raw ...byte) []byte {
	return m.compressFrom(append(dst, raw...), len(dst))
}

func (m *Machine) sendSub(dst []byte, o option, body []byte) []byte {
	start := len(dst)
	dst = escapeFrom(append(append(dst, iac, sb, byte(o)), body...), start+3)
	return m.compressFrom(append(dst, iac, se), start)
}
