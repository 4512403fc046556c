package walkthrough

import (
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"

	"cragwood/climbing"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
)

const (
	// maxWait is how long "until" waits, and maxRetries how often "retry" tries.
	maxWait    = 10 * def.Minute
	maxRetries = 100
	// maxQuoted is how many lines a failure quotes.
	maxQuoted = 30
)

// player holds the state of a script that is being played.
type player struct {
	game       *Game
	transcript io.Writer
	characters []string
	// heard is what each character has read since the last command or wait, and matched how far they have been checked.
	heard   map[string][]string
	matched map[string]int
}

// NewGame starts a game for the script, with its seed.
func (s *Script) NewGame(defs *def.Content) *Game { return NewGame(defs, s.seed) }

// Play runs the script in a game, and stops at the first line that is not true.
// All that is typed and read goes to transcript, in the script's own form.
func (s *Script) Play(game *Game, transcript io.Writer) error {
	p := &player{game: game, heard: map[string][]string{}, matched: map[string]int{}}
	for i, l := range s.lines {
		p.transcript = transcript
		if s.SkipGreetings && slices.Contains([]lineKind{newPlayer, newAdmin, connecting, crashing}, l.kind) {
			p.transcript = io.Discard
		}
		err := p.playFirst(s.lines[i:])
		if len(game.Faults) > 0 {
			err = errors.New(game.Faults[0])
		}
		if err != nil {
			return fmt.Errorf("%s:%d: %w", s.name, l.number, err)
		}
	}
	return nil
}

// playFirst plays the first of the lines. A panic in the game is that line's failure.
func (p *player) playFirst(lines []line) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = Panicked(cause)
		}
	}()
	switch l := lines[0]; {
	case l.who != "" && l.kind != newPlayer && l.kind != newAdmin && !slices.Contains(p.characters, l.who):
		return fmt.Errorf(`there is no %s; add "player %s ranger" above`, l.who, l.who)
	case l.kind == retrying:
		return p.retry(l, lines[1])
	default:
		return p.play(l)
	}
}

// Panicked describes a panic that is being recovered. Its stack starts where the panic did.
func Panicked(cause any) error {
	stack := string(debug.Stack())
	if _, below, found := strings.Cut(stack, "\npanic("); found {
		stack = strings.SplitAfterN(below, "\n", 3)[2]
	}
	return fmt.Errorf("the game panicked: %v\n%s", cause, strings.TrimSpace(stack))
}

func (p *player) play(l line) error {
	switch l.kind {
	case reads:
		if !p.match(l) {
			return p.failure(l, "did not read")
		}
		return nil
	case neverReads:
		if slices.ContainsFunc(p.heard[l.who], func(heard string) bool { return matches(heard, l.text) }) {
			return p.failure(l, "read")
		}
		return nil
	case waitingUntil:
		return p.waitUntil(l)
	}
	clear(p.heard)
	clear(p.matched)
	defer p.listen()
	return p.act(l)
}

func (p *player) act(l line) error {
	switch l.kind {
	case newPlayer, newAdmin:
		if p.game.Create(l.who, def.ClassID(l.text)) == nil {
			return fmt.Errorf("cannot make %s a %s: the name is taken, or there is no such class", l.who, l.text)
		}
		p.characters = append(p.characters, l.who)
		if l.kind == newAdmin {
			p.game.Step(gameio.ShellChange{Name: l.who, Role: new(def.Admin)})
		}
	case typing, retrying, typingAsAdmin:
		return p.typeLine(l)
	case waiting:
		fmt.Fprintln(p.transcript, "wait", l.span)
		p.game.Wait(l.span)
	case dropping:
		p.game.Drop(l.who)
	case connecting:
		p.game.Connect(l.who)
	case crashing:
		p.game.Crash()
	case copyingOver:
		return p.game.Copyover()
	}
	return nil
}

func (p *player) typeLine(l line) error {
	if !p.game.Connected(l.who) {
		return fmt.Errorf(`%s is not connected; add "connect %s" above`, l.who, l.who)
	}
	if l.kind == typingAsAdmin {
		fmt.Fprintf(p.transcript, "%s>> %s\n", l.who, l.text)
		p.game.TypeAsAdmin(l.who, l.text)
	} else {
		fmt.Fprintf(p.transcript, "%s> %s\n", l.who, l.text)
		p.game.Type(l.who, l.text)
	}
	// A script reads as a player plays: the next line comes once this one has been done.
	for waited := def.Ticks(0); waited < maxWait && p.hasQueue(l.who); waited++ {
		p.game.Wait(def.Tick)
	}
	return nil
}

func (p *player) hasQueue(who string) bool {
	c := p.game.World().Resident(who)
	return c != nil && len(c.Player.Queue) > 0
}

// listen collects what everyone has been sent.
func (p *player) listen() {
	for _, who := range p.characters {
		for _, heard := range p.game.Read(who) {
			p.heard[who] = append(p.heard[who], heard)
			if heard != "" {
				fmt.Fprintf(p.transcript, "%s: %s\n", who, heard)
			}
		}
	}
}

// match looks for the line's text at or after the previous match, and then in the prompt.
func (p *player) match(l line) bool {
	heard, from := p.heard[l.who], p.matched[l.who]
	if i := slices.IndexFunc(heard[from:], func(heard string) bool { return matches(heard, l.text) }); i >= 0 {
		p.matched[l.who] = from + i
		return true
	}
	return strings.HasSuffix(l.text, ">") && matches(p.game.Prompt(l.who), l.text)
}

func matches(heard, pattern string) bool {
	for part := range strings.SplitSeq(pattern, "...") {
		var found bool
		if _, heard, found = strings.Cut(heard, part); !found {
			return false
		}
	}
	return true
}

func (p *player) waitUntil(l line) error {
	for waited := def.Ticks(0); !p.match(l); waited++ {
		if waited == maxWait {
			return p.failure(l, "waited "+maxWait.String()+" and did not read")
		}
		p.game.Wait(def.Tick)
		p.listen()
	}
	return nil
}

// retry types a command until the goal is read. It rests before each try, as a climber would.
func (p *player) retry(l, goal line) error {
	p.rest(l.who, 0)
	p.listen()
	for range maxRetries {
		if err := p.play(l); err != nil || p.match(goal) {
			return err
		}
		p.rest(l.who, def.Second)
		p.listen()
		if p.match(goal) {
			return nil
		}
	}
	return p.failure(goal, fmt.Sprintf("tried %d times and did not read", maxRetries))
}

// rest lets at least some time pass, and then waits until a character's GP are back, if they come back there.
func (p *player) rest(who string, least def.Ticks) {
	c := p.game.World().Resident(who)
	for waited := def.Ticks(0); waited < maxWait && c != nil && c.Room != nil && (waited < least || c.GP() < c.MaxGP() && climbing.Rests(c)); waited++ {
		p.game.Wait(def.Tick)
	}
}

func (p *player) failure(l line, what string) error {
	heard := p.heard[l.who]
	if len(heard) == 0 {
		return fmt.Errorf("%s %s %q, and read nothing at all", l.who, what, l.text)
	}
	return fmt.Errorf("%s %s %q in:\n    %s", l.who, what, l.text, strings.Join(heard[max(0, len(heard)-maxQuoted):], "\n    "))
}
