package commands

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
func (c *call) holdsSecret() bool {
	return c.verb.is(secret) || c.verbs.swallowsSecret(c.me, c.rest) ||
		c.verb.is(nesting) && strings.Contains(c.verbs.quote(c.me, c.verb, c.rest), withheld)
}

// swallowsSecret reports whether free text has taken in a secret staff command that
// was meant to follow it, as the reason does in "kick bob spam;setpassword bob hunter2".
func (in *Interpreter) swallowsSecret(me *entity.Creature, rest string) bool {
	_, after, _ := strings.Cut(rest, ";")
	return slices.ContainsFunc(link.Parse(after).Commands, func(command link.Command) bool {
		v := in.byName[command.Verb]
		return v != nil && v.is(secret) && v.role > def.Player && knows(me, v)
	})
}

// secretIn finds a secret command in a line, however deep inside at, force or alias.
func (in *Interpreter) secretIn(me *entity.Creature, line string) *verb {
	for _, command := range link.Parse(line).Commands {
		v := in.resolve(me, command.Verb)
		if v != nil && v.is(nesting) {
			_, inner := firstWord(command.Rest)
			v = in.secretIn(me, inner)
		}
		if v != nil && v.is(secret) {
			return v
		}
	}
	return nil
}

// auditRow is the call as the audit log will have it, or nil if it is a player's own doing.
func (c *call) auditRow() *record.Audit {
	if c.verb.role == def.Player && c.depth == 0 {
		return nil
	}
	row := &record.Audit{At: c.world.Wall, By: c.me.Name, Room: c.me.Room.ID, Command: c.verbs.quote(c.me, c.verb, c.rest)}
	if c.forcedBy != nil {
		row.Command += " [forced by " + c.forcedBy.Name + "]"
	}
	return row
}

// audit logs a wizard command, in the same transaction as whatever it did.
func (c *call) audit(row *record.Audit, outcome error) {
	if row == nil {
		return
	}
	if outcome != nil {
		row.Command += " [refused]"
	}
	c.world.Write(*row)
}

// quote is a command for others to read, with its verb in full and nothing that could be a password.
func (in *Interpreter) quote(me *entity.Creature, v *verb, rest string) string {
	first, after := firstWord(rest)
	switch {
	case rest == "":
		return v.name
	case v.is(secret) && v.role > def.Player && after != "" && me.World.Character(first) != nil:
		rest = first + " " + withheld
	case v.is(secret), in.swallowsSecret(me, rest):
		rest = withheld
	case v.is(nesting) && after != "":
		rest = first + " " + withheld
		// What is not understood may be a secret command, mistyped.
		if command, inner := in.nested(me, after); inner != nil && command.Rest == command.Tail {
			rest = first + " " + staff.Redact(in.quote(me, inner, command.Rest))
		}
	}
	return v.name + " " + rest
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
		if v == nil || v.is(secret) {
			staff.HideFromSnoopers(me)
			staff.Relay(me, me.Name+"> "+withheld)
			return
		}
		typed.WriteString(me.Name + "> " + in.quote(me, v, command.Rest) + "\n")
	}
	staff.Relay(me, typed.String())
}
