// Package session joins connections to the game. One Hub serves every
// transport, so all share one login, one set of limits and one list of bans.
//
// A session has one long-lived goroutine, which reads. Output is queued without
// ever blocking the game; it is written on the spot when the socket has room,
// and otherwise by a goroutine that lasts as long as the backlog.
package session

import (
	"encoding/json"

	"cragwood/internal/base/text"
	"cragwood/internal/model/link"
)

// MaxLine is the most bytes that a typed line may have.
const MaxLine = 4 << 10

// Conn is what a transport makes of one connection. Next and Send may run at
// the same time, but each has one caller at a time. While someone logs in, the
// Frame with a prompt has been sent before Next is called for its answer.
type Conn interface {
	// Client is what is now known of the far end. It must not block.
	Client() link.Client
	// Next waits for something to happen. io.EOF means that the far end may still be listening.
	Next() (Event, error)
	// Send may block for as long as the far end does not read.
	Send(Frame) error
	// Close makes Next and Send return. It is called once.
	Close() error
}

// NonBlocking is a Conn that can write without blocking, which saves waking a goroutine for each reply.
type NonBlocking interface {
	Conn
	// TrySend takes the frame, and reports whether all of it has gone. If not, Send with an empty Frame sends the rest.
	TrySend(Frame) bool
}

// Portable is a Conn that can outlive the process, as plain telnet can.
type Portable interface {
	Conn
	// Suspend, while on, makes Next fail without losing any input.
	Suspend(on bool)
	// Export flushes, and returns a copy of the socket that survives exec, with the protocol's state.
	Export() (fd int, state json.RawMessage, err error)
}

// Event is something that the far end did.
type Event struct {
	Kind EventKind
	Line string
	// Name is set for Credentials, whose Line is the password.
	Name string
	// Pasted marks a Line that came with the one before. It was echoed before the latest prompt, not after it.
	Pasted bool
}

// EventKind says what an Event is.
type EventKind uint8

// The kinds of event.
const (
	Typed       EventKind = iota // a Line was entered
	TooLong                      // a line of more than MaxLine was discarded
	Changed                      // what Client returns has changed
	Interrupt                    // Ctrl-C
	Credentials                  // the client has offered a login
)

// Frame is all that a connection is sent in one go.
type Frame struct {
	// Text is whole lines, styled and not yet wrapped. Prompt follows it.
	Text, Prompt string
	Packets      []link.Packet
	// Secret marks a Prompt whose answer must not be shown.
	Secret bool
	// Break is set when a terminal's cursor still stands after the last prompt.
	Break bool
	// Colour and Width are the player's settings. Their zero values leave it to the client.
	Colour link.Switch
	Width  int
	// Entered marks the first frame after a login.
	Entered bool
	// Pass, if set, is what a browser's reconnect ticket is signed over from now on.
	Pass *link.Pass
	// More says that another frame follows at once, so a NonBlocking may keep this one to write with it.
	More bool
	// KeepAlive asks for something to be sent that the player does not see.
	KeepAlive bool
	End       End
}

// End marks a connection's last Frame. The zero value is any other.
type End uint8

// The ways for a connection to end.
const (
	Goodbye   End = iota + 1
	Reconnect     // the game is stopping, and may soon be back
)

// Adjust applies the player's settings to what their terminal reports.
func (f Frame) Adjust(t text.Terminal) text.Terminal {
	switch f.Colour {
	case link.Off:
		t.Colours = text.NoColour
	case link.On:
		t.Colours = max(t.Colours, text.Colours16)
	}
	if f.Width > 0 {
		t.Width = f.Width
	}
	return t
}
