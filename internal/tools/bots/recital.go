package bots

import (
	"context"
	"fmt"
	"io"
	"strings"
	"unicode"
)

// Transcript is Cragwood's replies to a round of quiet play, with their prompts, for a character of each class.
type Transcript [classCount][]string

// Transcribe makes characters on a Cragwood, and records what they are shown.
func Transcribe(ctx context.Context, config Config) (*Transcript, error) {
	config.Dialect, config.Play = Cragwood, Quiet
	s := newSwarm(config)
	var t Transcript
	for number := range t {
		b, err := s.logIn(ctx, number)
		if err != nil {
			return nil, err
		}
		defer b.socket.Close()
		defer context.AfterFunc(ctx, func() { b.socket.Close() })()
		for _, a := range Cragwood.quietActions() {
			reply, err := b.transcribe(a)
			if err != nil {
				return nil, err
			}
			t[number] = append(t[number], reply)
		}
	}
	return &t, nil
}

func (b *bot) transcribe(a *action) (string, error) {
	if _, err := io.WriteString(b.socket, a.line+"\r\n"); err != nil {
		return "", err
	}
	var lines []string
	for {
		line, err := b.readLine()
		if err != nil || isReplySuffix(line) {
			return strings.Join(lines, "\n"), err
		}
		lines = append(lines, string(line))
	}
}

// recital is quiet play for TinyMUX, with the transcript's replies in place of its own short ones.
// They are kept ready in attributes, which is the least work for which it will send them.
func (t *Transcript) recital(number int) *roundRobin {
	var r roundRobin
	for i, a := range Cragwood.quietActions() {
		attribute := fmt.Sprintf("v%c", 'a'+i)
		store := fmt.Sprintf("think set(me,%s:%s)stored", attribute, softcode(t[number%len(t)][i]))
		r.setup = append(r.setup, &action{activity: a.activity, line: store, expect: "stored"})
		r.actions = append(r.actions, &action{activity: a.activity, line: "think %" + attribute, expect: a.expect})
	}
	return &r
}

// softcode is what TinyMUX evaluates to s.
func softcode(s string) string {
	var code strings.Builder
	for _, r := range s {
		switch {
		case r == '\n':
			code.WriteString("%r")
		case r == ' ':
			code.WriteString("%b")
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			code.WriteRune(r)
		default:
			code.WriteString(`\` + string(r))
		}
	}
	return code.String()
}
