package transport

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"unicode/utf8"

	"golang.org/x/term"

	"cragwood/internal/net/session"
)

// pipe is a shell with no terminal: whole lines in, plain lines out.
type pipe struct {
	in  *bufio.Reader
	out io.Writer
}

func newPipe(stream io.ReadWriter) pipe {
	return pipe{bufio.NewReaderSize(stream, session.MaxLine+len("\r\n")), stream}
}

func (p pipe) read() (session.Event, error) {
	line, err := p.in.ReadSlice('\n')
	event := session.Event{Line: string(bytes.TrimRight(line, "\r\n"))}
	for errors.Is(err, bufio.ErrBufferFull) {
		event = session.Event{Kind: session.TooLong}
		_, err = p.in.ReadSlice('\n')
	}
	return event, err
}

func (p pipe) show(f session.Frame, lines, prompt []byte) error {
	var fresh []byte
	if f.Break {
		fresh = []byte("\n")
	}
	_, err := p.out.Write(slices.Concat(fresh, lines, prompt))
	return err
}

func (pipe) resize(int, int) {}

// editor is a shell with line editing and history. Output appears above the line being typed.
type editor struct {
	terminal *term.Terminal
	keys     *keyboard
	screen   *screen
	// secretPrompt is set while the prompt asks for a password.
	secretPrompt atomic.Pointer[string]
	history      *history
}

func newEditor(stream io.ReadWriter, secretWords []string) *editor {
	e := &editor{screen: &screen{out: stream}}
	e.keys = &keyboard{in: bufio.NewReaderSize(stream, readSize), screen: e.screen}
	e.terminal = term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{e.keys, e.screen}, "")
	e.history = &history{History: e.terminal.History, secretWords: secretWords}
	e.terminal.History = e.history
	return e
}

func (e *editor) read() (event session.Event, err error) {
	if prompt := e.secretPrompt.Load(); prompt != nil {
		event.Line, err = e.terminal.ReadPassword(*prompt)
	} else {
		event.Line, err = e.terminal.ReadLine()
	}
	if errors.Is(err, term.ErrPasteIndicator) {
		err = nil
	}
	switch {
	case e.keys.interrupted:
		event, e.keys.interrupted = session.Event{Kind: session.Interrupt}, false
	case utf8.RuneCountInString(event.Line) >= session.MaxLine: // the terminal silently drops what follows
		event = session.Event{Kind: session.TooLong}
	}
	return event, cmp.Or(err, e.screen.flush())
}

func (e *editor) show(f session.Frame, lines, prompt []byte) error {
	if f.Entered {
		e.history.keeping.Store(true)
	}
	if len(lines) == 0 && len(prompt) == 0 && f.End == 0 {
		return nil
	}
	var secretPrompt *string
	if f.Secret {
		secretPrompt = new(string(prompt))
	}
	e.secretPrompt.Store(secretPrompt)
	e.terminal.SetPrompt(string(prompt))
	_, err := e.terminal.Write(lines)
	return cmp.Or(err, e.screen.flush())
}

// resize leaves a broken connection for read to find.
func (e *editor) resize(width, height int) {
	_ = e.terminal.SetSize(cmp.Or(width, 80), height)
	_ = e.screen.flush()
}

// history forgets blank lines, and those that may hold a password: the login's, and any with a secret verb.
type history struct {
	term.History
	keeping     atomic.Bool
	secretWords []string
}

func (h *history) Add(line string) {
	words := strings.Fields(strings.ToLower(strings.ReplaceAll(line, ";", " ")))
	secret := slices.ContainsFunc(words, func(word string) bool { return slices.Contains(h.secretWords, word) })
	if line != "" && !secret && h.keeping.Load() {
		h.History.Add(line)
	}
}

// screen gathers the terminal's many small writes into one.
type screen struct {
	out io.Writer

	mu      sync.Mutex
	pending []byte
}

func (s *screen) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pending = append(s.pending, p...)
	return len(p), nil
}

func (s *screen) flush() (err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.pending) > 0 {
		_, err = s.out.Write(s.pending)
		s.pending = nil
	}
	return err
}

// keyboard gives the terminal only what it copes with. Left alone, it would take
// Ctrl-C for the end of input, stall on bad UTF-8 and spin on an endless escape sequence.
type keyboard struct {
	in     *bufio.Reader
	screen *screen
	last   rune
	// escaped counts the keys of an unfinished escape sequence.
	escaped int
	// interrupted is set when the line was ended by Ctrl-C.
	interrupted bool
}

// Read gives one key at a time, so that none is read ahead of the prompt that it answers.
func (k *keyboard) Read(p []byte) (int, error) {
	const ctrlC, endEraseEnter = 3, "\x05\x15\r"
	if k.in.Buffered() == 0 {
		if err := k.screen.flush(); err != nil {
			return 0, err
		}
	}
	key, _, err := k.in.ReadRune()
	if err != nil {
		return 0, err
	}
	last := k.last
	k.last = key
	keys := string(key)
	switch {
	case key == utf8.RuneError, key == '\n' && last == '\r':
		return 0, nil
	case key == ctrlC:
		keys, k.interrupted = endEraseEnter, true
	}
	return copy(p, k.endEscape(key)+keys), nil
}

// endEscape returns what must go before key to end a sequence that key cannot be part of.
func (k *keyboard) endEscape(key rune) string {
	const escape, longest = 0x1b, 16
	ending := ""
	switch {
	case k.escaped == 0:
	case key < ' ' || key > '~' || k.escaped == longest:
		k.escaped, ending = 0, "~"
	case key == '~' || key >= 'a' && key <= 'z' || key >= 'A' && key <= 'Z':
		k.escaped = 0
	default:
		k.escaped++
	}
	if key == escape {
		k.escaped = 1
	}
	return ending
}
