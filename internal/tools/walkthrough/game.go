package walkthrough

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"cragwood/internal/base/text"
	"cragwood/internal/game/engine"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/plugin"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
)

// Game is the real engine with no server around it: time passes when it is
// told to, and each step is committed at once.
type Game struct {
	Engine *engine.Engine
	Store  *Store
	// Requests is all that the game has asked of the server. None is answered, and reads of the database are not listed.
	Requests []gameio.Request
	// Faults is the mistakes in the code that a server would have logged.
	Faults []string
	// Slow, if set, gets each read's answer instead of the game, for the caller to Step later.
	Slow func(gameio.Answered)
	// Watch, if set, sees each step's result.
	Watch func(gameio.Result)

	defs     *def.Content
	options  engine.Options
	links    map[string]link.ID // by lower-case name
	names    map[link.ID]string
	unread   map[string][]string
	prompts  map[string]string
	lastLink link.ID
}

// ClaimCode is the code that claims a Game.
const ClaimCode = "open-sesame"

// NewGame starts a game with the stock features, and nobody in it.
func NewGame(defs *def.Content, seed uint64) *Game { return NewGameWith(defs, nil, seed) }

// NewGameWith is NewGame with other extensions than the stock ones.
func NewGameWith(defs *def.Content, extensions *plugin.Set, seed uint64) *Game {
	g := &Game{
		Store: NewStore(), defs: defs,
		options: engine.Options{Seed: seed, ClaimCode: ClaimCode, Wall: time.Date(2030, time.June, 1, 12, 0, 0, 0, time.UTC), Extensions: extensions},
		links:   map[string]link.ID{}, names: map[link.ID]string{}, unread: map[string][]string{}, prompts: map[string]string{},
	}
	g.Engine = engine.New(defs, g.Store.Saved(), g.options)
	return g
}

// World is the game's state.
func (g *Game) World() *entity.World { return g.Engine.World() }

// Step plays one input, the rest of any line or queue that it starts, and the answers to whatever it asks the database.
func (g *Game) Step(input gameio.Input) {
	if reloaded, ok := input.(gameio.Reloaded); ok {
		g.defs = reloaded.Content
	}
	result := g.Engine.Step(input)
	g.Store.Commit(result.Writes)
	var answers []gameio.Answered
	for _, request := range result.Requests {
		switch r := request.(type) {
		case gameio.Fault:
			g.Faults = append(g.Faults, r.Cause)
		case gameio.Read:
			answers = append(answers, r.With(g.Store.Answer(r.Query)))
		default:
			g.Requests = append(g.Requests, request)
		}
	}
	for _, out := range result.Outputs {
		name := g.names[out.Link]
		for line := range strings.Lines(text.Plain(out.Text)) {
			g.unread[name] = append(g.unread[name], strings.TrimSuffix(line, "\n"))
		}
		if out.Prompt != "" {
			g.prompts[name] = text.Plain(out.Prompt)
		}
		if (out.Close || out.Entry == link.Refused) && g.links[name] == out.Link {
			delete(g.links, name)
		}
	}
	if g.Watch != nil {
		g.Watch(result)
	}
	for _, rest := range slices.Clone(result.Next) {
		g.Step(rest)
	}
	for _, answered := range answers {
		if g.Slow != nil {
			g.Slow(answered)
		} else {
			g.Step(answered)
		}
	}
}

func (g *Game) newLink(name string) link.ID {
	g.lastLink++
	g.links[strings.ToLower(name)], g.names[g.lastLink] = g.lastLink, strings.ToLower(name)
	return g.lastLink
}

// Create makes a character and logs in as it. It returns nil if the game refuses.
func (g *Game) Create(name string, class def.ClassID) *entity.Creature {
	g.Step(gameio.Create{Link: g.newLink(name), Client: link.Client{Transport: link.Telnet}, Name: text.Capitalise(name), Class: class})
	if !g.Connected(name) {
		return nil
	}
	return g.World().Resident(name)
}

// Connect logs in as a character.
func (g *Game) Connect(name string) {
	join := gameio.Join{Link: g.newLink(name), Client: link.Client{Transport: link.Telnet}, Name: name}
	if c, ok := g.Store.Character(name); ok {
		join.PasswordHash = c.PasswordHash
	}
	g.Step(join)
}

// Link is a character's link, or 0.
func (g *Game) Link(name string) link.ID { return g.links[strings.ToLower(name)] }

// Connected reports whether a character has a link.
func (g *Game) Connected(name string) bool { return g.Link(name) != 0 }

// Drop drops a character's link.
func (g *Game) Drop(name string) {
	g.Step(gameio.Dropped{Link: g.Link(name)})
	delete(g.links, strings.ToLower(name))
}

// Type sends one line from a character.
func (g *Game) Type(name, typed string) {
	g.Step(gameio.Command{Link: g.Link(name), Line: link.Parse(typed)})
}

// TypeAsAdmin is Type with an admin's rights for that one line.
func (g *Game) TypeAsAdmin(name, typed string) {
	c := g.World().Resident(name)
	role := c.Player.Role()
	c.Player.SetRole(def.Admin)
	g.Type(name, typed)
	c.Player.SetRole(role)
	g.Step(gameio.ClientChanged{Link: g.Link(name), Client: c.Player.Client})
}

// Wait lets game time pass.
func (g *Game) Wait(span def.Ticks) {
	for range span {
		g.options.Wall = g.options.Wall.Add(def.Tick.Duration())
		g.Step(gameio.Tick{Wall: g.options.Wall})
	}
}

// Read returns the lines that a character has been sent since the last Read.
func (g *Game) Read(name string) []string {
	name = strings.ToLower(name)
	lines := g.unread[name]
	delete(g.unread, name)
	return lines
}

// Prompt is the latest prompt that a character was sent.
func (g *Game) Prompt(name string) string { return g.prompts[strings.ToLower(name)] }

// Crash starts the game again from what it had committed, and logs everyone back in.
func (g *Game) Crash() {
	g.Engine = engine.New(g.defs, g.Store.Start(), g.options)
	for _, name := range slices.Sorted(maps.Keys(g.links)) {
		g.Connect(name)
	}
}

// Copyover hands the game to a new engine through a snapshot.
func (g *Game) Copyover() error {
	g.Step(gameio.Stop{})
	snapshot, err := g.Engine.Snapshot()
	if err != nil {
		return fmt.Errorf("copyover: %w", err)
	}
	resumed, err := engine.Resume(g.defs, g.Store.Start(entity.ResidentsOf(snapshot)...), snapshot, g.options)
	if err != nil {
		return fmt.Errorf("copyover: %w", err)
	}
	g.Engine = resumed
	return nil
}

// Install stands for changing the files with no reload: the next crash or copyover starts from defs.
func (g *Game) Install(defs *def.Content) { g.defs = defs }
