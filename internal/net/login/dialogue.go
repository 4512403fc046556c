package login

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
	"cragwood/internal/model/record"
	"cragwood/internal/net/account"
)

// Caller is the connection that is logging in. An error from it ends the dialogue.
type Caller interface {
	ID() link.ID
	Client() link.Client
	// Tell shows whole lines at once.
	Tell(lines string)
	// Ask shows lines and a prompt, and reads the answer.
	Ask(lines, prompt string, secret bool) (string, error)
	// Refused records that a ban or a limit has kept the caller out.
	Refused(why error)
	// Enter submits a gameio.Create or gameio.Join to the game, which tells the player how it went.
	Enter(gameio.Input) (admitted bool, err error)
}

// Identity is what a transport knows of the caller before the dialogue starts. The zero value is an unknown caller.
type Identity struct {
	// Name answers the first prompt.
	Name string
	// Proven, if set, is a character whose password or key has been checked.
	Proven *account.Credentials
	// SSHKey is the one of Proven's keys that was used, if any.
	SSHKey string
	// Replaces is the link that a Proven caller had, if it is coming back by itself.
	Replaces link.ID
}

// FirstPrompt is the one that takes a name, or a whole login in one line.
const FirstPrompt = "Name: "

// ErrQuit is how a dialogue ends when the caller asks to leave.
var ErrQuit = errors.New("goodbye")

var (
	errTaken      = errors.New("that name is taken, so choose another")
	errTooManyNew = errors.New("too many characters have been made from your address this hour, so try again later")
)

type dialogue struct {
	*Service
	caller Caller
	// preface goes before the next prompt.
	preface  string
	admitted bool
	// ended is the Caller's error, or ErrQuit. The errors that methods return only lead back to the first prompt.
	ended error
}

// Run talks to the caller until the game admits them, and then returns nil.
func (s *Service) Run(ctx context.Context, caller Caller, id Identity) error {
	d := &dialogue{Service: s, caller: caller, preface: banner(s.Title, s.Directory.Rules().Text.Banner)}
	if id.Proven != nil {
		d.showError(d.join(id))
	} else if _, err := record.CheckName(id.Name); err == nil {
		d.showError(d.guide(ctx, id.Name))
	}
	for !d.admitted && d.ended == nil {
		line := d.ask(FirstPrompt, false)
		if d.ended == nil {
			d.showError(d.handleLine(ctx, line))
		}
		if ctx.Err() != nil && !d.admitted {
			return ctx.Err()
		}
	}
	return d.ended
}

func (d *dialogue) handleLine(ctx context.Context, line string) error {
	first, rest := cutWord(line)
	switch strings.ToLower(first) {
	case "":
	case "connect":
		return d.connectInOneLine(ctx, rest)
	case "create":
		return d.createInOneLine(ctx, rest)
	case "quit":
		d.ended = ErrQuit
	case "who":
		d.preface += fmt.Sprintf("%s in the game.\n", text.Count(d.Directory.Players(), "player"))
	case "help", "?", "new":
		d.preface += instructions()
	default:
		return d.guide(ctx, line)
	}
	return nil
}

// guide asks a known name for its password, and a new one for a class and a password.
func (d *dialogue) guide(ctx context.Context, typed string) error {
	name, who, known, err := d.find(ctx, typed)
	if err != nil {
		return err
	}
	if known {
		if password := d.ask("Password: ", true); password != "" {
			return d.connect(ctx, who, password)
		}
		return nil
	}
	class := d.askClass(name)
	if class == "" {
		return nil
	}
	answers, ok := d.askQuestions()
	if !ok {
		return nil
	}
	if password := d.askNewPassword(); password != "" {
		return d.create(ctx, name, password, class, answers)
	}
	return nil
}

// askClass returns "" if the caller backs out.
func (d *dialogue) askClass(name string) def.ClassID {
	return def.ClassID(d.choose(classMenu(name, d.Directory.Rules().Classes)))
}

// askQuestions reports false if the caller backs out.
func (d *dialogue) askQuestions() (_ def.Answers, ok bool) {
	rules, answers := d.Directory.Rules(), def.Answers{}
	for _, id := range rules.QuestionOrder() {
		answers[id] = d.choose(questionMenu(id, rules.Questions[id]))
		if answers[id] == "" {
			return nil, false
		}
	}
	return answers, true
}

// choose returns "" if the caller backs out.
func (d *dialogue) choose(m menu) string {
	d.preface += m.show(d.caller.Client().Width)
	for {
		answer := d.ask(m.prompt, false)
		if answer == "" {
			return ""
		}
		choice, err := m.pick(answer)
		if err == nil {
			return choice
		}
		d.showError(err)
	}
}

// askNewPassword returns "" if the caller backs out.
func (d *dialogue) askNewPassword() string {
	for {
		password := d.ask("Choose a password: ", true)
		if password == "" {
			return ""
		}
		if err := account.CheckPassword(password); err != nil {
			d.showError(err)
			continue
		}
		if d.ask("Repeat the password: ", true) == password {
			return password
		}
		d.showError(errors.New("the two passwords differ, so try again"))
	}
}

func (d *dialogue) connectInOneLine(ctx context.Context, args string) error {
	typed, password := cutWord(args)
	if password == "" {
		return errors.New("type connect NAME PASSWORD, or just your name")
	}
	_, who, known, err := d.find(ctx, typed)
	if err != nil {
		return err
	}
	if !known {
		return errors.New("there is no character of that name: type the name alone to create one")
	}
	return d.connect(ctx, who, password)
}

// createInOneLine takes all between the name and the class as the password, spaces included.
func (d *dialogue) createInOneLine(ctx context.Context, args string) error {
	typed, rest := cutWord(args)
	gap := strings.LastIndexByte(rest, ' ')
	if gap < 0 {
		return errors.New("type create NAME PASSWORD CLASS, or just a name to be guided")
	}
	name, _, known, err := d.find(ctx, typed)
	if err != nil {
		return err
	}
	if known {
		return errTaken
	}
	password := cleanLine(rest[:gap])
	if err := account.CheckPassword(password); err != nil {
		return err
	}
	class, err := classMenu(name, d.Directory.Rules().Classes).pick(rest[gap+1:])
	if err != nil {
		return err
	}
	return d.create(ctx, name, password, def.ClassID(class), nil)
}

func (d *dialogue) find(ctx context.Context, typed string) (name string, who account.Credentials, known bool, err error) {
	if name, err = record.CheckName(typed); err == nil {
		who, known, err = d.Find(ctx, name, d.caller.Client().Addr)
	}
	return name, who, known, err
}

func (d *dialogue) connect(ctx context.Context, who account.Credentials, password string) error {
	warn := func(wait time.Duration) { d.caller.Tell(DelayNotice(wait)) }
	if err := d.Verify(ctx, who, password, d.caller.Client().Addr, warn); err != nil {
		return err
	}
	return d.join(Identity{Proven: &who})
}

func (d *dialogue) join(id Identity) error {
	who := id.Proven
	return d.enter(who.Name, who.Role, gameio.Join{
		Link: d.caller.ID(), Client: d.caller.Client(), Name: who.Name, PasswordHash: who.PasswordHash,
		SSHKey: id.SSHKey, Replaces: id.Replaces, TicketEpoch: who.TicketEpoch,
	})
}

func (d *dialogue) create(ctx context.Context, name, password string, class def.ClassID, answers def.Answers) error {
	client := d.caller.Client()
	if d.LimitCreations {
		if !d.creations.Take(client.Addr) {
			return errTooManyNew
		}
		defer func() {
			// A caller who hangs up before the answer may have been made a character all the same.
			if !d.admitted && d.ended == nil {
				d.creations.Refund(client.Addr)
			}
		}()
	}
	hash, err := d.Hasher.Hash(ctx, password)
	if err != nil {
		return d.logAndMask(ctx, err)
	}
	return d.enter(name, def.Player, gameio.Create{Link: d.caller.ID(), Client: client, Name: name, Class: class, PasswordHash: hash, Answers: answers})
}

func (d *dialogue) enter(name string, role def.Role, request gameio.Input) error {
	client := d.caller.Client()
	// A ban may have come while the password was being typed or hashed.
	if err := d.Bans.Check(name, role, client.Addr); err != nil {
		return err
	}
	d.admitted, d.ended = d.caller.Enter(request)
	if d.admitted {
		d.Log.Info("logged in", "name", name, "addr", client.Addr, "transport", client.Transport, "link", d.caller.ID())
	}
	return nil
}

// ask returns "" once the dialogue has ended, which backs out of every question.
func (d *dialogue) ask(prompt string, secret bool) (answer string) {
	if d.ended == nil {
		answer, d.ended = d.caller.Ask(d.preface, prompt, secret)
		d.preface = ""
	}
	return cleanLine(answer)
}

func (d *dialogue) showError(err error) {
	if _, banned := errors.AsType[account.BanError](err); banned || errors.Is(err, errTooManyNew) {
		d.caller.Refused(err)
	}
	if err != nil {
		d.preface += text.Warning.Paint(Sentence(err)) + "\n"
	}
}

// cleanLine treats a line as the game does, so that a password set there is the same one here.
func cleanLine(line string) string { return strings.TrimSpace(text.Clean(line)) }

func cutWord(line string) (word, rest string) {
	word, rest, _ = strings.Cut(line, " ")
	return word, strings.TrimSpace(rest)
}
