package telnet

import (
	"bytes"
	"encoding/json"
	"fmt"

	"cragwood/internal/base/text"
	"cragwood/internal/model/link"
)

// stateVersion goes up when a field of state, or one of its numbers, changes its meaning.
const stateVersion = 1

// state is all of a Machine that a copyover carries. Its fields are exported for JSON.
type state struct {
	Version int `json:"version"`

	Phase      phase  `json:"phase,omitempty"`
	Verb       byte   `json:"verb,omitempty"`
	SubOption  option `json:"sub_option,omitempty"`
	Sub        []byte `json:"sub,omitempty"`
	SubIgnored bool   `json:"sub_ignored,omitempty"`

	Line     []byte `json:"line,omitempty"`
	Overlong bool   `json:"overlong,omitempty"`
	// LineEnd is the byte that has just ended a line, whose other half may follow.
	LineEnd byte   `json:"line_end,omitempty"`
	Escape  escape `json:"escape,omitempty"`
	Hidden  bool   `json:"hidden,omitempty"`

	// Ours are the options that the server performs, and Theirs the client.
	Ours   side `json:"ours"`
	Theirs side `json:"theirs"`

	Width        int          `json:"width,omitempty"`
	Height       int          `json:"height,omitempty"`
	Name         string       `json:"name,omitempty"`
	LastType     string       `json:"last_type,omitempty"`
	TypesAsked   int          `json:"types_asked,omitempty"`
	Colours      text.Colours `json:"colours,omitempty"`
	ScreenReader bool         `json:"screen_reader,omitempty"`

	Links text.Links `json:"links,omitzero"`

	// The signs of UTF-8, strongest first: from CHARSET, from what was last typed, and from MTTS.
	AgreedUTF8   link.Switch `json:"agreed_utf8,omitempty"`
	TypedUTF8    link.Switch `json:"typed_utf8,omitempty"`
	ClaimedUTF8  link.Switch `json:"claimed_utf8,omitempty"`
	CharsetAsked bool        `json:"charset_asked,omitempty"`

	// Modules says, in lower case, which GMCP modules the client has added or
	// removed. Until it has Listed any that it wants, it gets all others.
	Modules       map[string]bool `json:"modules,omitempty"`
	Listed        bool            `json:"listed,omitempty"`
	Subscriptions int             `json:"subscriptions,omitempty"`
	// Greeted and AskedLogin keep the offers of a package and of Char.Login to one each.
	Greeted    bool `json:"greeted,omitempty"`
	AskedLogin bool `json:"asked_login,omitempty"`
}

// Export ends any compression and returns the state. The Machine is not used again.
func (m *Machine) Export(dst []byte) (out []byte, saved json.RawMessage, err error) {
	m.Version = stateVersion
	if m.Hidden {
		m.Line = nil // half a password is never written out
	}
	if bytes.HasPrefix(bytes.ToLower(m.Sub), []byte(loginModule)) {
		m.Sub, m.SubIgnored = nil, true
	}
	saved, err = json.Marshal(m.state)
	return m.endCompression(dst), saved, err
}

// Restore carries on from an exported state, and offers compression again. It waits for the
// answer, because older Mudlets lose whatever they read along with the end of a stream, such as the start of the next.
func (h *Host) Restore(dst []byte, saved json.RawMessage) (*Machine, []byte, error) {
	m := &Machine{host: h}
	if err := json.Unmarshal(saved, &m.state); err != nil {
		return nil, dst, fmt.Errorf("reading a link's telnet state: %w", err)
	}
	if m.Version != stateVersion {
		return nil, dst, fmt.Errorf("a link's telnet state is of version %d, and this build reads %d", m.Version, stateVersion)
	}
	if m.enabled(optMCCP2) {
		m.Ours.On &^= option(optMCCP2).set()
		m.Ours.Asked |= option(optMCCP2).set()
		dst = append(dst, iac, will, optMCCP2)
	}
	return m, dst, nil
}
