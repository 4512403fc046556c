package interp

import (
	"slices"
	"strings"

	"cragwood/internal/game/entity"
	"cragwood/internal/game/staff"
	"cragwood/internal/model/def"
	"cragwood/internal/model/link"
	"cragwood/internal/model/record"
)

// withheld stands in for what could be a password.
const withheld = "[withheld]"

// holdsSecret reports whether the call, or one inside it, could have a password in it.
func (c *Call) holdsSecret() bool {
	return c.Verb.Is(Secret) || c.Verbs.swallowsSecret(c.Me, c.Rest) ||
		c.Verb.Is(Nesting) && strings.Contains(c.Verbs.Quote(c.Me, c.Verb, c.Rest), withheld)
}

// swallowsSecret reports whether free text has taken in a secret staff command that
// was meant to follow it, as the reason does in "kick bob spam;setpassword bob hunter2".
func (in *Interpreter) swallowsSecret(me *entity.Creature, rest string) bool {
	_, after, _ := strings.Cut(rest, ";")
	return slices.ContainsFunc(link.Parse(after).Commands, func(command link.Command) bool {
		v := in.ByName[command.Verb]
		return v != nil && v.Is(Secret) && v.Role > def.Player && MayUse(me, v)
	})
}

// SecretIn finds a secret command in a line, however deep inside at, force or alias.
func (in *Interpreter) SecretIn(me *entity.Creature, line string) *Verb {
	for _, command := range link.Parse(line).Commands {
		v := in.Resolve(me, command.Verb)
		if v != nil && v.Is(Nesting) {
			_, inner := CutWord(command.Rest)
			v = in.SecretIn(me, inner)
		}
		if v != nil && v.Is(Secret) {
			return v
		}
	}
	return nil
}

// auditRow is the call as the audit log will have it, or nil if it is a player's own doing.
func (c *Call) auditRow() *record.Audit {
	if c.Verb.Role == def.Player && c.Depth == 0 {
		return nil
	}
	row := &record.Audit{At: c.World.Wall, By: c.Me.Name, Room: c.Me.Room.ID, Command: c.Verbs.Quote(c.Me, c.Verb, c.Rest)}
	if c.ForcedBy != nil {
		row.Command += " [forced by " + c.ForcedBy.Name + "]"
	}
	return row
}

// audit logs a wizard command, in the same transaction as whatever it did.
func (c *Call) audit(row *record.Audit, outcome error) {
	if row == nil {
		return
	}
	if outcome != nil {
		row.Command += " [refused]"
	}
	c.World.Write(*row)
}

// Quote is a command for others to read, with its verb in full and nothing that could be a password.
func (in *Interpreter) Quote(me *entity.Creature, v *Verb, rest string) string {
	first, after := CutWord(rest)
	switch {
	case rest == "":
		return v.Name
	case v.Is(Secret) && v.Role > def.Player && after != "" && me.World.Resident(first) != nil:
		rest = first + " " + withheld
	case v.Is(Secret), in.swallowsSecret(me, rest):
		rest = withheld
	case v.Is(Nesting) && after != "":
		rest = first + " " + withheld
		// What is not understood may be a secret command, mistyped.
		if command, inner := in.ParseNested(me, after); inner != nil && command.Rest == command.Tail {
			rest = first + " " + staff.Redact(in.Quote(me, inner, command.Rest))
		}
	}
	return v.Name + " " + rest
}

// showSnoopers relays what a player has typed. A line with a secret command in
// it, or with a word that is no command, is withheld along with its answer.
func (in *Interpreter) showSnoopers(me *entity.Creature, commands []link.Command) {
	if len(staff.Snoopers(me)) == 0 {
		return
	}
	var typed strings.Builder
	for _, command := range commands {
		v := in.verbFor(me, command)
		if v == nil || v.Is(Secret) {
			staff.HideFromSnoopers(me)
			staff.Relay(me, me.Name+"> "+withheld)
			return
		}
		typed.WriteString(me.Name + "> " + in.Quote(me, v, command.Rest) + "\n")
	}
	staff.Relay(me, typed.String())
}
