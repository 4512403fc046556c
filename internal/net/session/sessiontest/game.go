// Package sessiontest is a tiny game for testing connections without the real one.
package sessiontest

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
	"cragwood/internal/net/account"
	"cragwood/internal/net/session"
)

// Prompt is the game's prompt.
const Prompt = "game> "

// Game answers each command with "Heard: " and the line, apart from these:
//
//	lines N   N numbered lines of Long text
//	replies N N replies of one 99-letter line in one delivery, and then an empty one
//	shout X   X for everyone else
//	client    the client's transport, address and window
//	vitals    a Char.Vitals packet, and a styled line
//	quit      a farewell, and the link is closed
type Game struct {
	Hub *session.Hub

	mu         sync.Mutex
	characters map[string]account.Credentials
	players    map[link.ID]link.Client
	inputs     []gameio.Input
}

// New starts a game with a Hub that hashes fast, and closes it when the test ends.
func New(tb testing.TB, config session.Config) *Game {
	tb.Helper()
	g := &Game{characters: map[string]account.Credentials{}, players: map[link.ID]link.Client{}}
	config.Hasher = account.NewHasher(true, 1)
	config.SecretWords = []string{"password", "setpassword"}
	g.Hub = session.New(g, config)
	tb.Cleanup(func() { g.Hub.Close(tb.Context()) })
	return g
}

// Add makes a character.
func (g *Game) Add(tb testing.TB, name, password string, sshKeys ...string) {
	tb.Helper()
	hash, err := account.NewHasher(true, 1).Hash(tb.Context(), password)
	if err != nil {
		tb.Fatal(err)
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.characters[name] = account.Credentials{Name: name, PasswordHash: hash, SSHKeys: sshKeys}
}

// Inputs lists what has been submitted of one type.
func Inputs[T gameio.Input](g *Game) (found []T) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, input := range g.inputs {
		if wanted, ok := input.(T); ok {
			found = append(found, wanted)
		}
	}
	return found
}

// Credentials is part of session.Game.
func (g *Game) Credentials(_ context.Context, name string) (account.Credentials, bool, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	found, ok := g.characters[name]
	return found, ok, nil
}

// Rules is part of session.Game.
func (*Game) Rules() *def.Rules {
	return &def.Rules{
		Classes:  map[def.ClassID]*def.Class{"knight": {About: "Parries."}, "ranger": {About: "Shoots."}},
		Identity: def.Identity{Text: def.Texts{Banner: "Welcome to {game}."}, Web: def.Web{Picture: def.StockPicture, Icon: def.StockPicture}},
	}
}

// Players is part of session.Game.
func (g *Game) Players() int {
	g.mu.Lock()
	defer g.mu.Unlock()
	return len(g.players)
}

// Submit is part of session.Game. It delivers the answer before it returns.
func (g *Game) Submit(input gameio.Input) { g.Hub.Deliver(g.step(input)) }

func (g *Game) step(input gameio.Input) []link.Output {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.inputs = append(g.inputs, input)
	switch in := input.(type) {
	case gameio.Create:
		g.characters[in.Name] = account.Credentials{Name: in.Name, PasswordHash: in.PasswordHash}
		return g.admit(in.Link, in.Client, in.Name)
	case gameio.Join:
		return g.admit(in.Link, in.Client, in.Name)
	case gameio.ClientChanged:
		g.players[in.Link] = in.Client
		return []link.Output{{Link: in.Link, Text: describe(in.Client)}}
	case gameio.Dropped:
		delete(g.players, in.Link)
	case gameio.Command:
		return g.obey(in.Link, in.Line.Text)
	}
	return nil
}

// admit refuses anyone called Locked.
func (g *Game) admit(id link.ID, client link.Client, name string) []link.Output {
	if name == "Locked" {
		return []link.Output{{Link: id, Text: "The game is locked.\n", Entry: link.Refused, Reply: true}}
	}
	g.players[id] = client
	pass := &link.Pass{Link: id, Name: name, PasswordHash: g.characters[name].PasswordHash}
	return []link.Output{{Link: id, Text: "Hello, " + name + ".\n", Prompt: Prompt, Entry: link.Admitted, Pass: pass, Reply: true}}
}

func describe(c link.Client) string {
	return fmt.Sprintf("Client: %s from %s, %dx%d\n", c.Transport, c.Addr, c.Width, c.Height)
}

func (g *Game) obey(id link.ID, line string) []link.Output {
	var others []link.Output
	reply := link.Output{Link: id, Text: "Heard: " + line + "\n", Prompt: Prompt, Reply: true}
	switch verb, rest, _ := strings.Cut(line, " "); verb {
	case "lines":
		var long strings.Builder
		count, _ := strconv.Atoi(rest)
		for n := range count {
			fmt.Fprintf(&long, "line %d\n", n+1)
		}
		reply.Text, reply.Long = long.String(), true
	case "replies":
		count, _ := strconv.Atoi(rest)
		reply.Text = strings.Repeat("x", 99) + "\n"
		return append(slices.Repeat([]link.Output{reply}, count), link.Output{Link: id, Reply: true})
	case "shout":
		for other := range g.players {
			if other != id {
				others = append(others, link.Output{Link: other, Text: "Shouted: " + rest + "\n", Prompt: Prompt})
			}
		}
	case "client":
		reply.Text = describe(g.players[id])
	case "vitals":
		reply.Text = text.Harm.Paint("Ouch") + " at the café.\n"
		reply.Packets = []link.Packet{{Name: "Char.Vitals", Body: json.RawMessage(`{"hp":42}`)}}
	case "quit":
		reply.Text, reply.Prompt, reply.Close = "Farewell.\n", "", true
	}
	return slices.Insert(others, 0, reply)
}
