package dg

import (
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/importer/diku"
	"cragwood/internal/tools/importer/match"
)

// viewpoint is how a message must name the player and the mob. A script's words are in the third person whoever reads them.
type viewpoint int

const (
	aboutOthers viewpoint = iota // the player does not read it, or reads it as speech
	aboutReader                  // the player reads it
	aboutAbsent                  // it is read in other rooms
)

// message is the action that shows some words, or none if there are none.
func (r *run) message(words string, view viewpoint, action func(text.Template) def.Action) []def.Action {
	if r.elsewhere {
		view = aboutAbsent
	}
	words = text.Clean(words)
	if strings.ContainsAny(words, "{}") {
		words = diku.Plain(words)
	}
	var out strings.Builder
	runes := []rune(words)
	for i := 0; i < len(runes); i++ {
		switch c, more := runes[i], i+1 < len(runes); {
		case isTerm(c):
			out.WriteString(r.placeholder(string(c), "name", view))
		case more && isTerm(runes[i+1]) && strings.ContainsRune("~|^&*", c) && r.isCreature(runes[i+1]):
			i++
			out.WriteString(r.placeholder(string(runes[i]), map[rune]string{'~': "name", '|': "name", '^': "hisher", '&': "heshe", '*': "himher"}[c], view))
			out.WriteString(map[rune]string{'|': "'s"}[c])
		case more && c == '\\' && !isTerm(runes[i+1]):
			i++
			out.WriteString(match.Literal(string(runes[i])))
		default:
			out.WriteString(match.Literal(string(c)))
		}
	}
	if strings.TrimSpace(diku.Plain(out.String())) == "" {
		return nil
	}
	return []def.Action{action(text.Template(strings.TrimSpace(diku.Markup(out.String()))))}
}

func (r *run) isCreature(c rune) bool { return r.termAt(c).kind == player || r.termAt(c).kind == owner }

// placeholder shows a term. A creature is shown by one of its fields.
func (r *run) placeholder(value, field string, view viewpoint) string {
	t, _ := r.single(value)
	if t.kind == player || t.kind == owner {
		t, _ = r.single(r.field(value, field, ""))
	}
	switch {
	case t.kind == wording && t.template != "" && (view == aboutOthers || view == aboutReader && t.about == owner):
		return t.template
	case t.kind == computed || t.kind == wording:
		return "{" + r.compile(t.source).String() + "}"
	default:
		r.fail("it shows something that has no name here")
		return ""
	}
}

// withPlayer has actions done where the player is, if a move may have taken them from the trigger's room.
func (r *run) withPlayer(actions []def.Action) []def.Action {
	if !r.moved || len(actions) == 0 {
		return actions
	}
	return []def.Action{{InRoom: r.compile("where"), Do: actions}}
}

func (r *run) echo(words string) {
	actions := r.message(words, aboutReader, func(t text.Template) def.Action { return def.Action{Echo: t} })
	if r.owner.Object != nil && r.moved && !r.elsewhere && len(actions) > 0 {
		actions = []def.Action{{If: match.Condition("carried"), Then: r.withPlayer(actions), Else: actions}}
	}
	r.emit(actions...)
}

func (r *run) echoAround(whom, words string) {
	who, mob, isTerm := r.creature(whom)
	switch {
	case isTerm && who.kind == player:
		view := aboutOthers
		if r.moved && r.owner.Mob != nil {
			view = aboutAbsent
		}
		r.emit(r.withPlayer(r.message(words, view, func(t text.Template) def.Action { return def.Action{Others: t} }))...)
	case mob != nil || isTerm && who.kind == owner:
		r.echo(words)
	case isTerm:
		r.fail("it speaks around someone other than its player")
	}
}
