package login_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"strings"
	"testing"

	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
	"cragwood/internal/net/account"
	"cragwood/internal/net/login"
)

// script is a caller who types lines, and a game that knows only Ann.
type script struct {
	lines  []string
	ann    account.Credentials
	screen strings.Builder
	log    strings.Builder
	// entered is what the game was asked for, and hash the password that went with it.
	entered, hash string
}

func (s *script) Credentials(_ context.Context, name string) (account.Credentials, bool, error) {
	if name == "Broken" {
		return account.Credentials{}, false, errors.New("disk on fire")
	}
	return s.ann, name == "Ann", nil
}

func (*script) Rules() *def.Rules {
	return &def.Rules{
		Classes:  map[def.ClassID]*def.Class{"ranger": {About: "Shoots."}, "rogue": {About: "Lurks."}, "mage": {About: "Burns foes from two rooms away."}},
		Identity: def.Identity{Text: def.Texts{Banner: "Welcome to {game}.\nClimb high, shoot far, mind the fire."}},
	}
}

func (*script) Players() int        { return 3 }
func (*script) ID() link.ID         { return 1 }
func (*script) Client() link.Client { return link.Client{Width: 30} }
func (*script) Refused(error)       {}
func (s *script) Tell(lines string) { s.screen.WriteString(text.Plain(lines)) }

func (s *script) Ask(lines, prompt string, secret bool) (answer string, err error) {
	s.Tell(lines + prompt)
	if len(s.lines) == 0 {
		return "", io.EOF
	}
	answer, s.lines = s.lines[0], s.lines[1:]
	if !secret {
		s.Tell(answer)
	}
	s.Tell("\n")
	return answer, nil
}

func (s *script) Enter(request gameio.Input) (bool, error) {
	switch r := request.(type) {
	case gameio.Create:
		s.entered, s.hash = fmt.Sprint("create ", r.Name, " ", r.Class), r.PasswordHash
	case gameio.Join:
		s.entered, s.hash = "join "+r.Name, r.PasswordHash
	}
	return true, nil
}

func run(t *testing.T, typed string, id login.Identity) (*script, error) {
	t.Helper()
	hasher := account.NewHasher(true, 1)
	hash, err := hasher.Hash(t.Context(), "open sesame")
	if err != nil {
		t.Fatal(err)
	}
	s := &script{lines: strings.Split(typed, "|"), ann: account.Credentials{Name: "Ann", PasswordHash: hash}}
	service := &login.Service{Title: "Cragwood", Directory: s, Hasher: hasher, Log: slog.New(slog.NewTextHandler(&s.log, nil))}
	err = service.Run(t.Context(), s, id)
	if strings.Contains(s.log.String(), "sesame") {
		t.Errorf("a password is in the log: %s", &s.log)
	}
	return s, err
}

func TestGuidedCreation(t *testing.T) {
	t.Parallel()
	s, err := run(t, "bOB|r|ra|abc|open sesame|oops|open sesame|open sesame", login.Identity{})
	const want = `
  Welcome to Cragwood.
  Climb high, shoot far, mind the fire.

Type your name, or a new one to begin.

Name: bOB

Bob is a new name here. What will you be?

 1 mage    Burns foes from two
           rooms away.
 2 ranger  Shoots.
 3 rogue   Lurks.

Type a class or its number, or nothing to go back.
Class: r
There is no such class: choose mage, ranger or rogue.
Class: ra
Choose a password:
A password is 4 to 256 characters.
Choose a password:
Repeat the password:
The two passwords differ, so try again.
Choose a password:
Repeat the password:
`
	if got := strings.ReplaceAll(s.screen.String(), " \n", "\n"); got != want || err != nil || s.entered != "create Bob ranger" {
		t.Errorf("entered %q, %v, after:\n%s", s.entered, err, got)
	}
}

func TestWaysIn(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{
		"ann|open sesame":                      "join Ann",
		"| ANN |wrong sesame|ann|open sesame ": "join Ann",
		"CONNECT  ann  open sesame":            "join Ann",
		"create bob open sesame Mage":          "create Bob mage",
		"bob||cat|3|open sesame|open sesame":   "create Cat rogue",
	} {
		s, err := run(t, typed, login.Identity{})
		right, _ := account.NewHasher(true, 1).Verify(t.Context(), s.hash, "open sesame")
		if err != nil || s.entered != want || !right {
			t.Errorf("%q: entered %q, %v; the hash is right: %v", typed, s.entered, err, right)
		}
	}
}

func TestRefusalsSayWhyAndReturnToThePrompt(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{
		"x":                           "A name is 3 to 16 letters",
		"conect ann open sesame":      "A name is 3 to 16 letters",
		"north":                       "choose another name",
		"ann|sesame":                  "Wrong password.",
		"connect ann":                 "Type connect NAME PASSWORD",
		"connect bob sesame":          "no character of that name",
		"create bob sesame":           "Type create NAME PASSWORD CLASS",
		"create ANN open sesame mage": "That name is taken",
		"create bob abc mage":         "A password is 4",
		"create bob mage sesame":      "There is no such class",
		"broken":                      "try again in a moment",
		"who":                         "3 players in the game.",
		"help":                        "create NAME PASSWORD CLASS",
	} {
		s, err := run(t, typed, login.Identity{})
		_, answer, _ := strings.Cut(s.screen.String(), "Name: ")
		_, answer, _ = strings.Cut(answer, "\n")
		if !errors.Is(err, io.EOF) || s.entered != "" || !strings.Contains(answer, want) || !strings.HasSuffix(answer, "\nName: ") || strings.Contains(answer, "sesame") {
			t.Errorf("%q: entered %q, %v, after %q", typed, s.entered, err, answer)
		}
	}
}

func TestClaims(t *testing.T) {
	t.Parallel()
	if s, err := run(t, "", login.Identity{Proven: &account.Credentials{Name: "Ann"}}); err != nil || s.entered != "join Ann" || s.screen.Len() > 0 {
		t.Errorf("a proven claim entered %q, %v, after %q", s.entered, err, &s.screen)
	}
	if s, err := run(t, "sesame|quit", login.Identity{Name: "ann"}); !errors.Is(err, login.ErrQuit) || s.entered != "" {
		t.Errorf("a name alone entered %q, %v", s.entered, err)
	}
}
