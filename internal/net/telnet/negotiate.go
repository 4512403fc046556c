package telnet

// option is a telnet option's number.
type option byte

// The options are untyped, since they are also written as bytes.
const (
	optEcho       = 1   // RFC 857
	optStatus     = 5   // RFC 859
	optTimingMark = 6   // RFC 860
	optTTYPE      = 24  // RFC 1091, with MTTS
	optEOR        = 25  // RFC 885
	optNAWS       = 31  // RFC 1073
	optEnviron    = 39  // RFC 1572
	optCharset    = 42  // RFC 2066
	optMSSP       = 70  // the MUD Server Status Protocol
	optMCCP2      = 86  // the MUD Client Compression Protocol
	optGMCP       = 201 // the Generic MUD Communication Protocol
)

// optionSet holds some of the options that are negotiated.
type optionSet uint8

// set is empty for an option that is always refused.
func (o option) set() optionSet {
	for bit, known := range [...]option{optTTYPE, optEOR, optNAWS, optCharset, optMSSP, optMCCP2, optGMCP, optEnviron} {
		if o == known {
			return 1 << bit
		}
	}
	return 0
}

// side is the options that one end performs. The server never asks to turn one
// off, so of RFC 1143's states only NO, WANTYES (Asked) and YES (On) arise.
type side struct {
	Asked optionSet `json:"asked,omitempty"`
	On    optionSet `json:"on,omitempty"`
}

func performedByServer(o option) bool {
	return o == optCharset || o.set() != 0 && !performedByClient(o)
}
func performedByClient(o option) bool {
	return o == optTTYPE || o == optNAWS || o == optCharset || o == optEnviron
}

// understood reports whether a client's subnegotiation of the option means anything.
func understood(o option) bool { return performedByClient(o) || o == optGMCP }

// Negotiates reports whether the client has answered any offer, and so will not show a command as text.
func (m *Machine) Negotiates() bool {
	return m.Ours.Asked&option(optEOR).set() == 0 || m.Theirs.On != 0
}

// KeepAlive refuses an option that is already off, which every client ignores. Some client libraries fail on NOP.
func (m *Machine) KeepAlive(dst []byte) []byte { return m.send(dst, iac, wont, optStatus) }

func (m *Machine) enabled(o option) bool { return m.Ours.On&o.set() != 0 }

// offer leaves out ECHO and SGA, which would turn off the client's line editing.
func (m *Machine) offer(dst []byte) []byte {
	for _, o := range [...]option{optNAWS, optTTYPE, optEOR, optGMCP, optMSSP, optMCCP2, optCharset, optEnviron} {
		if performedByServer(o) {
			m.Ours.Asked |= o.set()
			dst = append(dst, iac, will, byte(o))
		}
		if performedByClient(o) {
			m.Theirs.Asked |= o.set()
			dst = append(dst, iac, do, byte(o))
		}
	}
	return dst
}

// negotiate answers only a change of state, so that two ends can never loop.
func (m *Machine) negotiate(dst []byte, verb byte, o option) ([]byte, Event) {
	switch {
	case verb == do && o == optTimingMark:
		return m.send(dst, iac, will, optTimingMark), Event{}
	case verb == do && o == optEcho && m.Hidden:
		return dst, Event{}
	}
	ours, wanted := verb == do || verb == dont, verb == do || verb == will
	end, supported, yes, no := &m.Theirs, performedByClient(o), byte(do), byte(dont)
	if ours {
		end, supported, yes, no = &m.Ours, performedByServer(o), will, wont
	}
	asked, on := end.Asked&o.set() != 0, end.On&o.set() != 0
	end.Asked &^= o.set()
	switch {
	case wanted == on:
		return dst, Event{}
	case !supported:
		return m.send(dst, iac, no, byte(o)), Event{}
	case !wanted:
		end.On &^= o.set()
		dst = m.send(m.turnedOff(dst, o), iac, no, byte(o))
	default:
		end.On |= o.set()
		if !asked {
			dst = m.send(dst, iac, yes, byte(o))
		}
		dst = m.turnedOn(dst, o, ours)
	}
	if o == optGMCP || o == optNAWS && !wanted {
		return dst, Event{Kind: Changed}
	}
	return dst, Event{}
}

func (m *Machine) turnedOn(dst []byte, o option, ours bool) []byte {
	switch {
	case o == optTTYPE:
		return m.askType(dst)
	case o == optCharset && ours:
		return m.askCharset(dst)
	case o == optEnviron:
		return m.askEnviron(dst)
	case o == optMSSP:
		return m.sendStatus(dst)
	case o == optMCCP2:
		return m.startCompression(dst)
	default:
		return dst
	}
}

func (m *Machine) turnedOff(dst []byte, o option) []byte {
	switch o {
	case optMCCP2:
		return m.endCompression(dst)
	case optNAWS:
		m.Width, m.Height = 0, 0
	}
	return dst
}

func (m *Machine) subnegotiate(dst []byte, o option, body []byte) ([]byte, Event) {
	var event Event
	before := m.Client()
	switch o {
	case optNAWS:
		m.readWindow(body)
	case optTTYPE:
		dst = m.readType(dst, body)
	case optCharset:
		dst = m.readCharset(dst, body)
	case optEnviron:
		m.readEnviron(body)
	case optGMCP:
		dst, event = m.readPacket(dst, body)
	}
	if event.Kind == Nothing && m.Client() != before {
		event.Kind = Changed
	}
	return dst, event
}
