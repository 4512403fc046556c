package interp

import (
	"slices"
	"strconv"
	"strings"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/link"
)

const (
	// maxExpanded limits the commands that one alias or speedwalk can become.
	maxExpanded = 100
	// maxAdded limits how many more commands a whole line can become than were typed.
	maxAdded = 2 * maxExpanded
	// longestExpansion limits the arguments of a whole line, so that aliases can
	// neither grow without end nor flood the room.
	longestExpansion = 8192
	deepestAlias     = 10

	errExpansion = entity.Refusal("That would come to more than 100 commands, or too long a line, so none of it was done.")
)

// expander turns a line into plain commands.
type expander struct {
	in       *Interpreter
	me       *entity.Creature
	commands []link.Command
	// budget is how many more commands the alias or speedwalk in hand may give.
	budget int
	// spare and spareText are how many more commands, and bytes of arguments, the line may give.
	spare, spareText int
	// once is the commands so far whose verbs are OncePerLine.
	once []string
}

// expand replaces a line's aliases and speedwalks, and gives free text the rest of its line.
// Typed is how many commands were typed for it, which is one for a repeat.
func (in *Interpreter) expand(me *entity.Creature, line link.Line, typed int) ([]link.Command, error) {
	x := expander{in: in, me: me, spare: typed + maxAdded, spareText: longestExpansion}
	err := x.line(line, nil)
	return x.commands, err
}

// line expands one line. An alias is not expanded within itself, so it can wrap the verb of its own name.
func (x *expander) line(line link.Line, within []string) error {
	for _, command := range line.Commands {
		if len(within) == 0 {
			x.budget = maxExpanded
		}
		if body, ok := x.me.Player.Profile().Aliases[command.Verb]; ok && !slices.Contains(within, command.Verb) {
			last, err := x.alias(body, command, within)
			if last || err != nil {
				return err
			}
			continue
		}
		v := x.in.Resolve(x.me, command.Verb)
		if v.takesLine(command.Args) {
			command.Rest, command.Args = command.Tail, link.SplitArgs(command.Tail)
			return x.add(command)
		}
		if v != nil && v.Is(OncePerLine) {
			whole := v.Name + " " + command.Rest
			if slices.Contains(x.once, whole) {
				continue
			}
			x.once = append(x.once, whole)
		}
		steps := []link.Command{command}
		if walk := speedwalk(command); v == nil && walk != nil {
			steps = walk
		}
		if err := x.add(steps...); err != nil {
			return err
		}
	}
	return nil
}

// alias expands one use of an alias. It reports whether that took the rest of the line, as an alias for speech does.
func (x *expander) alias(body string, command link.Command, within []string) (last bool, err error) {
	if parts := link.Parse(body).Commands; len(parts) == 1 {
		v := x.in.Resolve(x.me, parts[0].Verb)
		last = v.takesLine(parts[0].Args)
		if last {
			command.Rest = command.Tail
		}
	}
	expansion, ok := substitute(body, command)
	if !ok || len(within) >= deepestAlias {
		return last, errExpansion
	}
	before := x.budget
	if err := x.line(link.Parse(expansion), append(slices.Clip(within), command.Verb)); err != nil {
		return last, err
	}
	// An alias that comes to nothing still costs one, or a tree of them could run for ever.
	if x.budget == before {
		x.budget, x.spare = x.budget-1, x.spare-1
	}
	if min(x.budget, x.spare) < 0 {
		return last, errExpansion
	}
	return last, nil
}

func (x *expander) add(commands ...link.Command) error {
	for _, command := range commands {
		x.budget, x.spare, x.spareText = x.budget-1, x.spare-1, x.spareText-len(command.Rest)
	}
	if min(x.budget, x.spare, x.spareText) < 0 {
		return errExpansion
	}
	x.commands = append(x.commands, commands...)
	return nil
}

// substitute fills in $1 to $9 and $*. With neither in the body, the arguments go on its end.
func substitute(body string, command link.Command) (expansion string, ok bool) {
	var out strings.Builder
	used := false
	for i := 0; i < len(body) && out.Len() <= longestExpansion; i++ {
		if body[i] != '$' || i+1 == len(body) || !strings.ContainsRune("*123456789", rune(body[i+1])) {
			out.WriteByte(body[i])
			continue
		}
		i++
		used = true
		if n := int(body[i]) - '1'; body[i] == '*' {
			out.WriteString(command.Rest)
		} else if n < len(command.Args) {
			out.WriteString(command.Args[n])
		}
	}
	if !used {
		out.WriteString(" " + command.Rest)
	}
	return out.String(), out.Len() <= longestExpansion
}

// speedwalk reads "3n2e" as steps, or returns nil. It needs a digit, so that a slip of the finger is not a journey.
func speedwalk(command link.Command) (steps []link.Command) {
	rest := command.Verb
	if len(command.Args) > 0 || !strings.ContainsAny(rest, "0123456789") {
		return nil
	}
	for rest != "" {
		letters := strings.TrimLeft(rest, "0123456789")
		times := 1
		if letters != rest {
			times, _ = strconv.Atoi(rest[:len(rest)-len(letters)])
		}
		way, ok := def.ParseDirection(letters[:min(2, len(letters))])
		if !ok || len(way.Short()) == 1 {
			way, ok = def.ParseDirection(letters[:min(1, len(letters))])
		}
		if !ok {
			return nil
		}
		if len(steps) > maxExpanded {
			break // already too long, and will be refused as such
		}
		steps = append(steps, slices.Repeat([]link.Command{{Verb: way.String()}}, min(times, maxExpanded+1))...)
		rest = letters[len(way.Short()):]
	}
	return steps
}

// ParseNested reads the one command that at or force is given, as it would be understood from who.
func (in *Interpreter) ParseNested(who *entity.Creature, line string) (link.Command, *Verb) {
	commands := link.Parse(line).Commands
	if len(commands) == 0 {
		return link.Command{}, nil
	}
	command := commands[0]
	v := in.verbFor(who, command)
	if v.takesLine(command.Args) {
		command.Rest, command.Args = command.Tail, link.SplitArgs(command.Tail)
	}
	return command, v
}
