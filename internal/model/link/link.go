// Package link holds what passes between a player's connection and the game.
// It is the same for every transport, and does no I/O.
package link

import (
	"encoding/json"
	"net/netip"
)

// ID names one connection. It is never 0, and never reused while the game runs.
type ID uint64

// Transport is how a client reaches the game.
type Transport string

// The transports.
const (
	Telnet Transport = "telnet"
	TLS    Transport = "tls"
	SSH    Transport = "ssh"
	Web    Transport = "web"
)

// Client is what is known about the far end of a link.
type Client struct {
	Transport Transport  `json:"transport"`
	Addr      netip.Addr `json:"addr"`
	// Name is the client program's name for itself, cleaned.
	Name string `json:"name,omitempty"`
	// Width and Height are 0 until the client reports its window.
	Width        int  `json:"width,omitempty"`
	Height       int  `json:"height,omitempty"`
	ScreenReader bool `json:"screen_reader,omitempty"`
	// GMCP is whether the client wants Packets.
	GMCP bool `json:"gmcp,omitempty"`
	// Maps is whether it has asked for the Map module, which is costly enough to be sent only then.
	Maps bool `json:"maps,omitempty"`
	// TextMapper is whether it may be drawing a map from the text. See package automap.
	TextMapper bool `json:"text_mapper,omitempty"`
	// Subscriptions goes up when the client asks for more kinds of Packet. It has
	// missed the earlier ones of those kinds, so the present state is sent afresh.
	Subscriptions int `json:"subscriptions,omitempty"`
}

// Switch is a setting that can be left to the client.
type Switch string

// The positions of a Switch.
const (
	Auto Switch = ""
	On   Switch = "on"
	Off  Switch = "off"
)

// Or reports whether the switch is on, taking auto as the answer for Auto.
func (s Switch) Or(auto bool) bool { return s == On || s == Auto && auto }

// Display is a player's settings for how text is drawn. The connection applies it.
type Display struct {
	Colour       Switch `json:"colour,omitempty"`
	Pager        Switch `json:"pager,omitempty"`
	ScreenReader Switch `json:"screen_reader,omitempty"`
	// Width is where to wrap; 0 follows the client's window.
	Width int `json:"width,omitempty"`
}

// Line is one typed line, cleaned and parsed.
type Line struct {
	Text string
	// Indent counts the spaces that were typed before Text.
	Indent int `json:",omitempty"`
	// Commands has one entry for each part between semicolons. A blank line has none.
	Commands []Command
}

// Command is a verb, as typed, and what follows it.
type Command struct {
	// Verb is in lower case.
	Verb string
	Args []string
	// Rest is the text after the verb, up to the next semicolon.
	Rest string
	// Tail is the text after the verb, to the end of the line. Speech takes it
	// whole, and the commands that seemed to follow are then not commands.
	Tail string
}

// Output is what one step of the game has for one link.
type Output struct {
	Link ID
	// Text is whole lines, each ending in "\n", with styles from package text.
	Text string
	// Prompt follows the text. It is "" when there are only Packets, or on Close.
	Prompt  string
	Packets []Packet
	// Display is set on entering the game and when it changes. It applies to this Text.
	Display *Display
	// Reply marks the answer to the link's own input. It is sent at once;
	// the rest may be gathered for up to a tick.
	Reply bool
	// Unpaid is how many commands count against the link's rate limit besides those that were
	// typed: for what aliases, speedwalks and "!" added, and for text sent to other players.
	Unpaid int
	// Long marks text that is worth paging, such as help. A fight never is.
	Long bool
	// Entry is the game's answer to a login.
	Entry Entry
	// Pass is set for a browser on entering the game, and when its old ticket is no longer valid.
	Pass *Pass
	// Close ends the connection once the text has gone.
	Close bool
}

// Pass is what a browser's reconnect ticket is signed over. The ticket is valid while the character still matches it.
type Pass struct {
	Link         ID
	Name         string
	PasswordHash string
	TicketEpoch  int
}

// Entry is how a login ended. It is zero in an Output that does not answer a login.
type Entry uint8

// The answers to a login. With Refused, Text says why, and the link is back at the login prompt.
const (
	Admitted Entry = iota + 1
	Refused
)

// Packet is one GMCP message.
type Packet struct {
	Name string
	Body json.RawMessage
}
