package text

import (
	"fmt"
	"strconv"
	"strings"
)

// Template is one message, written once for all who witness it:
//
//	{actor} [swing] {actor.their} {1} at {target's} head, but {target} <duck>.
//
// {actor} and {target} are names, or "you" for the reader; each also has the
// forms {actor's}, {actor.them}, {actor.their} and {actor.self}. A verb is
// written as it follows "you": in [square brackets] it agrees with the actor,
// and in <angle brackets> with the target. {1}, {2} and so on are the caller's words,
// which are never read as template. A doubled {{, [[ or << stands for itself.
type Template string

// Party is a creature in a message, as one reader knows it.
type Party struct {
	Name    string
	Pronoun Pronoun
}

// Reader is the party who is reading.
func Reader() Party { return Party{Name: "you", Pronoun: You} }

// Render fills t in for one reader, and starts each sentence with a capital.
func (t Template) Render(actor, target Party, words ...string) string {
	var out strings.Builder
	out.Grow(len(t) + 48)
	sentenceStart := true
	for rest := string(t); rest != ""; {
		var piece string
		opener, field, after := nextToken(rest)
		rest = after
		switch opener {
		case '{':
			piece, _ = fill(field, actor, target, words)
		case '[':
			piece = actor.agree(field)
		case '<':
			piece = target.agree(field)
		default:
			piece = field
		}
		if sentenceStart {
			piece = Capitalise(piece)
		}
		out.WriteString(piece)
		if opener != 0 {
			sentenceStart = false
		} else if plain := Plain(piece); plain != "" {
			sentenceStart = endsSentence(plain)
		}
	}
	return out.String()
}

// Check reports the first placeholder that a builder's template cannot use.
func (t Template) Check() error {
	for rest := string(t); rest != ""; {
		opener, field, after := nextToken(rest)
		if _, known := fill(field, Party{}, Party{}, nil); opener == '{' && !known {
			return fmt.Errorf("unknown placeholder {%s}: use {actor} or {target}, with 's, .them, .their or .self if needed; write {{ for a plain {", field)
		}
		rest = after
	}
	return nil
}

// Replace puts something else in place of each placeholder that is not about the actor or the target.
func (t Template) Replace(with func(field string) string) Template {
	var out strings.Builder
	for rest := string(t); rest != ""; {
		opener, field, after := nextToken(rest)
		if _, known := fill(field, Party{}, Party{}, nil); opener == '{' && !known {
			out.WriteString("{" + with(field) + "}")
		} else {
			out.WriteString(rest[:len(rest)-len(after)])
		}
		rest = after
	}
	return Template(out.String())
}

// nextToken takes a bracketed field, or else literal text with an opener of 0, from the front of s.
func nextToken(s string) (opener byte, field, rest string) {
	const openers, closers = "{[<", "}]>"
	switch at := strings.IndexAny(s, openers); {
	case at < 0:
		return 0, s, ""
	case at > 0:
		return 0, s[:at], s[at:]
	case len(s) > 1 && s[1] == s[0]:
		return 0, s[:1], s[2:]
	}
	end := strings.IndexByte(s, closers[strings.IndexByte(openers, s[0])])
	if end < 0 {
		return 0, s[:1], s[1:]
	}
	return s[0], s[1:end], s[end+1:]
}

func fill(field string, actor, target Party, words []string) (piece string, known bool) {
	if form, ok := strings.CutPrefix(field, "actor"); ok {
		return actor.form(form)
	}
	if form, ok := strings.CutPrefix(field, "target"); ok {
		return target.form(form)
	}
	if n, err := strconv.Atoi(field); err == nil && n >= 1 && n <= len(words) {
		return words[n-1], true
	}
	return "{" + field + "}", false
}

func (p Party) form(form string) (piece string, known bool) {
	them, their, self := p.Pronoun.forms()
	switch form {
	case "":
		return p.Name, true
	case "'s":
		if p.Pronoun == You {
			return their, true
		}
		return p.Name + "'s", true
	case ".them":
		return them, true
	case ".their":
		return their, true
	case ".self":
		return self, true
	default:
		return "", false
	}
}

func (p Party) agree(verb string) string {
	if p.Pronoun == You {
		return verb
	}
	return ThirdPerson(verb)
}

func endsSentence(s string) bool {
	return strings.HasSuffix(s, ". ") || strings.HasSuffix(s, "! ") || strings.HasSuffix(s, "? ")
}
