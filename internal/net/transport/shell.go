package transport

import (
	"bytes"
	"errors"
	"net"
	"net/netip"
	"strings"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"cragwood/internal/base/text"
	"cragwood/internal/model/link"
	"cragwood/internal/net/session"
)

// hangUpTime is how long an SSH client has to close its end, so that it reports no error.
const hangUpTime = time.Second

// sshConn is the one shell of an SSH connection.
type sshConn struct {
	server  *ssh.ServerConn
	channel ssh.Channel
	console console
	// typed carries the result of the read in progress, if reading. resized holds one signal.
	typed   chan readResult
	reading bool
	resized chan struct{}

	mu       sync.Mutex
	client   link.Client
	terminal text.Terminal
	ended    bool
}

type readResult struct {
	event session.Event
	err   error
}

// console is how a shell is read and written: with line editing if it has a terminal.
type console interface {
	read() (session.Event, error)
	// show is given a frame's text and prompt, already drawn.
	show(f session.Frame, lines, prompt []byte) error
	resize(width, height int)
}

// openShell waits for a session channel to ask for a shell. Every other channel is refused.
func openShell(server *ssh.ServerConn, channels <-chan ssh.NewChannel, addr netip.Addr, secretWords []string) (*sshConn, error) {
	for asked := range channels {
		if asked.ChannelType() != "session" {
			refuseChannel(asked)
			continue
		}
		go func() {
			for other := range channels {
				refuseChannel(other)
			}
		}()
		channel, requests, err := asked.Accept()
		if err != nil {
			return nil, err
		}
		c := &sshConn{server: server, channel: channel, typed: make(chan readResult, 1), resized: make(chan struct{}, 1)}
		software := strings.TrimPrefix(string(server.ClientVersion()), "SSH-2.0-")
		c.client = link.Client{Transport: link.SSH, Addr: addr, Name: text.Label(software)}
		if err := c.awaitShell(requests, secretWords); err != nil {
			return nil, err
		}
		go c.followWindow(requests)
		return c, nil
	}
	return nil, net.ErrClosed
}

func refuseChannel(asked ssh.NewChannel) {
	_ = asked.Reject(ssh.Prohibited, "this server offers only the game")
}

func (c *sshConn) awaitShell(requests <-chan *ssh.Request, secretWords []string) error {
	hasTerminal := false
	for request := range requests {
		granted := false
		switch request.Type {
		case "pty-req":
			granted = c.readTerminal(request.Payload)
			hasTerminal = hasTerminal || granted
		case "window-change":
			granted = c.readWindow(request.Payload)
		case "env":
			granted = c.readVariable(request.Payload)
		case "shell":
			if hasTerminal {
				c.console = newEditor(c.channel, secretWords)
				c.console.resize(c.client.Width, c.client.Height)
			} else {
				c.console, c.terminal.Colours = newPipe(c.channel), text.NoColour
			}
			return request.Reply(true, nil)
		}
		if err := request.Reply(granted, nil); err != nil {
			return err
		}
	}
	return errors.New("the client did not ask for a shell")
}

func (c *sshConn) followWindow(requests <-chan *ssh.Request) {
	for request := range requests {
		resized := request.Type == "window-change" && c.readWindow(request.Payload)
		if resized {
			client := c.Client()
			c.console.resize(client.Width, client.Height)
			select {
			case c.resized <- struct{}{}:
			default:
			}
		}
		_ = request.Reply(resized, nil) // Next finds a broken connection
	}
}

func (c *sshConn) readTerminal(payload []byte) bool {
	var asked struct {
		Name   string
		Window []byte `ssh:"rest"`
	}
	if ssh.Unmarshal(payload, &asked) != nil {
		return false
	}
	c.terminal.Colours = max(c.terminal.Colours, text.ColoursOf(asked.Name))
	return c.readWindow(asked.Window)
}

func (c *sshConn) readWindow(payload []byte) bool {
	const largest = 1<<16 - 1
	var window struct {
		Width, Height uint32
		Rest          []byte `ssh:"rest"`
	}
	if ssh.Unmarshal(payload, &window) != nil {
		return false
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.client.Width, c.client.Height = int(min(window.Width, largest)), int(min(window.Height, largest))
	c.terminal.Width = c.client.Width
	return true
}

// readVariable takes what the environment says of the terminal.
func (c *sshConn) readVariable(payload []byte) bool {
	var variable struct{ Name, Value string }
	if ssh.Unmarshal(payload, &variable) != nil {
		return false
	}
	switch value := strings.ToLower(variable.Value); variable.Name {
	case "COLORTERM":
		if value == "truecolor" || value == "24bit" {
			c.terminal.Colours = text.TrueColour
		}
	case "LANG", "LC_CTYPE", "LC_ALL":
		if _, charset, named := strings.Cut(value, "."); named {
			c.terminal.ASCII = !strings.HasPrefix(charset, "utf")
		}
	default:
		return false
	}
	return true
}

func (c *sshConn) Client() link.Client {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.client
}

// Next starts a read only when asked to, since the prompt decides whether it is echoed.
func (c *sshConn) Next() (session.Event, error) {
	if !c.reading {
		c.reading = true
		go func() {
			event, err := c.console.read()
			c.typed <- readResult{event, err}
		}()
	}
	select {
	case <-c.resized:
		return session.Event{Kind: session.Changed}, nil
	case typed := <-c.typed:
		c.reading = false
		return typed.event, typed.err
	}
}

func (c *sshConn) Send(f session.Frame) error {
	if f.KeepAlive {
		if _, _, err := c.server.SendRequest("keepalive@openssh.com", false, nil); err != nil {
			return err
		}
	}
	c.mu.Lock()
	terminal := f.Adjust(c.terminal)
	c.ended = f.End != 0
	c.mu.Unlock()
	// A terminal's editor adds its own carriage returns, and a pipe wants none.
	lines := bytes.ReplaceAll(terminal.Append(nil, f.Text), []byte("\r"), nil)
	terminal.Width = 0
	if err := c.console.show(f, lines, terminal.Append(nil, f.Prompt)); err != nil || f.End == 0 {
		return err
	}
	_, err := c.channel.SendRequest("exit-status", false, ssh.Marshal(struct{ Status uint32 }{0}))
	return errors.Join(err, c.channel.Close())
}

func (c *sshConn) Close() error {
	c.mu.Lock()
	ended := c.ended
	c.mu.Unlock()
	if ended {
		defer time.AfterFunc(hangUpTime, func() { c.server.Close() }).Stop()
		_ = c.server.Wait()
	}
	return c.server.Close()
}
