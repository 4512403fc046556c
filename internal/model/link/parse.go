package link

import (
	"strings"

	"github.com/google/shlex"

	"cragwood/internal/base/text"
)

// Parse splits a typed line into commands. It needs no game state, so it runs
// on the connection's goroutine.
func Parse(typed string) Line {
	clean := text.Clean(typed)
	line := Line{Text: strings.TrimSpace(clean), Indent: len(clean) - len(strings.TrimLeft(clean, " "))}
	for rest := line.Text; rest != ""; {
		part, after, _ := strings.Cut(rest, ";")
		if verb := LeadingVerb(part); verb != "" {
			args := strings.TrimSpace(part[len(verb):])
			line.Commands = append(line.Commands, Command{
				Verb: strings.ToLower(verb),
				Args: SplitArgs(args),
				Rest: args,
				Tail: strings.TrimSpace(rest[len(verb):]),
			})
		}
		rest = strings.TrimSpace(after)
	}
	return line
}

// LeadingVerb is the first word of part. The marks for say and emote need no space after them.
func LeadingVerb(part string) string {
	if part != "" && (part[0] == '\'' || part[0] == ':') {
		return part[:1]
	}
	verb, _, _ := strings.Cut(part, " ")
	return verb
}

// SplitArgs splits at spaces outside double quotes. The rest of a shell's
// syntax is escaped first, because players type "wizard's hat" and "#2".
func SplitArgs(args string) []string {
	if args == "" {
		return nil
	}
	// The lexer takes a 4 KiB buffer each time, and without quotes has nothing to do.
	if !strings.Contains(args, `"`) {
		return strings.FieldsFunc(args, func(r rune) bool { return r == ' ' })
	}
	var escaped strings.Builder
	for _, r := range args {
		if r == '\'' || r == '#' || r == '\\' {
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(r)
	}
	if strings.Count(args, `"`)%2 == 1 {
		escaped.WriteByte('"')
	}
	words, err := shlex.Split(escaped.String())
	if err != nil {
		return strings.Fields(args)
	}
	return words
}
