// Package telnet is the server's side of the telnet protocol and its MUD
// extensions, as a state machine with no I/O. It never waits for an answer:
// a client that says nothing gets a plain, uncoloured game.
package telnet

import (
	"bytes"
	"time"

	"cragwood/internal/base/text"
	"cragwood/internal/model/link"
)

// Commands, from RFC 854 and RFC 885.
const (
	endOfRecord      = 239
	se               = 240
	interruptProcess = 244
	areYouThere      = 246
	eraseCharacter   = 247
	eraseLine        = 248
	goAhead          = 249
	sb               = 250
	will             = 251
	wont             = 252
	do               = 253
	dont             = 254
	iac              = 255
)

// maxSubnegotiation is the most that is kept of one; a longer one is discarded.
const maxSubnegotiation = 64 << 10

// Host is what all of a server's Machines share. It is safe for concurrent use.
type Host struct {
	// MaxLine is the most bytes that a typed line may have.
	MaxLine int
	// MaxCompressed is how many links may compress at once. Each takes about 1 MiB.
	MaxCompressed int
	// Status answers crawlers. More is the game's own variables.
	Status func() (name string, players int, started time.Time, more map[string]string)
	// Facts gives the variables that the server works out. The game's outrank those, and Settings outrank both.
	Facts    func() map[string]string
	Settings map[string]string

	compressors compressorPool
}

// Machine is the protocol's state for one connection. Its methods append the
// bytes for the client to dst; these must be sent whole and in order.
type Machine struct {
	host *Host
	state
	compressor *compressor
}

// Event is something that the client did.
type Event struct {
	Kind EventKind
	// Line is valid UTF-8.
	Line string
	// Name is set for Credentials, whose Line is the password.
	Name string
}

// EventKind says what an Event is.
type EventKind uint8

// The kinds of event.
const (
	Nothing     EventKind = iota
	Typed                 // a Line was entered
	TooLong               // a line has passed the limit, and all of it is discarded
	Changed               // more is known of the client
	Interrupt             // Ctrl-C
	Credentials           // a login came by Char.Login
	Greeted               // Mudlet has named itself, for the first time
)

// phase is where the parser is within a command.
type phase uint8

const (
	inText phase = iota
	afterIAC
	afterVerb
	afterSB
	inSub
	afterSubIAC
)

// Open starts a connection by offering the options.
func (h *Host) Open(dst []byte) (*Machine, []byte) {
	m := &Machine{host: h}
	return m, m.offer(dst)
}

// Feed reads in as far as the first event, and returns the rest.
func (m *Machine) Feed(dst, in []byte) (out, rest []byte, event Event) {
	for len(in) > 0 && event.Kind == Nothing {
		dst, event = m.read(dst, in[0])
		in = in[1:]
	}
	// After Ctrl-C a client hides all output until its mark is answered, so that goes before any new prompt.
	if after, marked := bytes.CutPrefix(in, []byte{iac, do, optTimingMark}); marked && event.Kind == Interrupt {
		dst, in = m.send(dst, iac, will, optTimingMark), after
	}
	return dst, in, event
}

func (m *Machine) read(dst []byte, b byte) ([]byte, Event) {
	switch m.Phase {
	case afterIAC:
		return m.command(dst, b)
	case afterVerb:
		m.Phase = inText
		return m.negotiate(dst, m.Verb, option(b))
	case afterSB:
		m.Phase, m.SubOption, m.SubIgnored = inSub, option(b), !understood(option(b))
	case inSub:
		if b == iac {
			m.Phase = afterSubIAC
		} else {
			m.keep(b)
		}
	case afterSubIAC:
		return m.subCommand(dst, b)
	default:
		if b != iac {
			return m.key(dst, b)
		}
		m.Phase = afterIAC
	}
	return dst, Event{}
}

func (m *Machine) command(dst []byte, b byte) ([]byte, Event) {
	m.Phase = inText
	switch b {
	case iac:
		return m.key(dst, b)
	case will, wont, do, dont:
		m.Phase, m.Verb = afterVerb, b
	case sb:
		m.Phase = afterSB
	case interruptProcess:
		return m.key(dst, ctrlC)
	case eraseCharacter:
		return m.key(dst, backspace)
	case eraseLine:
		return m.key(dst, ctrlU)
	case areYouThere:
		dst = m.send(dst, []byte("\r\n[Yes]\r\n")...)
	}
	return dst, Event{}
}

// subCommand reads the byte after an IAC within a subnegotiation.
func (m *Machine) subCommand(dst []byte, b byte) ([]byte, Event) {
	m.Phase = inSub
	switch {
	case b == iac:
		m.keep(iac)
		return dst, Event{}
	case b < se: // the client forgot to double a 255, as some do in a window size
		m.keep(iac)
		m.keep(b)
		return dst, Event{}
	}
	body := m.Sub
	m.Phase, m.Sub = inText, nil
	switch {
	case b != se:
		return m.command(dst, b)
	case m.SubIgnored:
		return dst, Event{}
	default:
		return m.subnegotiate(dst, m.SubOption, body)
	}
}

func (m *Machine) keep(b byte) {
	if len(m.Sub) == maxSubnegotiation {
		m.Sub, m.SubIgnored = nil, true
	}
	if !m.SubIgnored {
		m.Sub = append(m.Sub, b)
	}
}

// Client is what is known of the client, apart from its transport and address.
func (m *Machine) Client() link.Client {
	return link.Client{
		Name: m.Name, Width: m.Width, Height: m.Height, ScreenReader: m.ScreenReader,
		GMCP: m.enabled(optGMCP), Maps: m.Modules["map"] || m.Modules["map.nearby"], Subscriptions: m.Subscriptions,
		TextMapper: m.hasTextMapper(),
	}
}

// Terminal is what the client can show. UTF-8 is assumed until there is a sign against it.
func (m *Machine) Terminal() text.Terminal {
	utf8 := m.AgreedUTF8.Or(m.TypedUTF8.Or(m.ClaimedUTF8.Or(true)))
	return text.Terminal{Colours: m.Colours, Width: m.Width, ASCII: !utf8, Links: m.Links}
}
