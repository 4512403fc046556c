package wizard

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/staff"
	"cragwood/internal/model/gameio"
)

// maxComposed bounds the bytes in one builder's line editor.
const maxComposed = 64 << 10

const composeHelp = "A dot alone saves, `.q` abandons, `.l` lists the lines, and `.c` clears them.\n" +
	"`.i 3 text` puts a line before the third, `.r 3 text` replaces it, and `.d 3` or `.d 3-5` deletes.\n" +
	"`.j 3-5` joins lines into one, and `.j` those of every paragraph. `.s /old/new/` changes the first such text."

func composeVerb() interp.Verb {
	return interp.Verb{
		Name:   staff.ComposeVerb,
		Syntax: []string{"compose", "compose here|area <key> [add]", "compose room|npc|item|quest|grid|routine <id> [key] [add]"},
		Help: "Write a long text, or any part of a definition as lines of YAML, in a line editor. It takes what edit takes; alone, it opens this room's description. " +
			"With add, it writes one more item of a list: compose here triggers add.\n" + composeHelp,
		Flags: interp.FreeText,
		Run:   runCompose,
	}
}

func runCompose(c *interp.Call) error {
	open := staff.CompositionOf(c.Me)
	if open == nil || !open.Opened {
		err := openComposition(c)
		if err != nil {
			staff.SetComposition(c.Me, nil)
			c.Me.Player.Queue = nil // it holds the lines of a paste
		}
		return err
	}
	open.Saving = false // a copyover may have lost the answer
	switch strings.TrimSpace(c.Rest) {
	case staff.SaveLine:
		return saveComposition(c, open)
	case staff.AbandonLine:
		staff.SetComposition(c.Me, nil)
		c.Me.Tell("You leave the editor, and nothing is changed.")
	case ".l":
		c.Me.Tell(open.List())
	case ".h":
		c.Me.Tell(text.Backticks(composeHelp))
	default:
		lines, err := revise(slices.Clone(open.Lines), c.Rest)
		if err != nil {
			return err
		}
		if size := len(strings.Join(lines, "\n")); size > maxComposed && size > len(strings.Join(open.Lines, "\n")) {
			return entity.Refuse("The editor holds at most %d KiB, so that is left out.", maxComposed>>10)
		}
		open.Lines = lines
	}
	return nil
}

func openComposition(c *interp.Call) error {
	order, err := parseEdit(c, cmp.Or(strings.TrimSpace(c.Rest), "here description"))
	if err != nil {
		return err
	}
	if order.Value != "" && order.Value != "add" {
		return c.Usage()
	}
	if !c.Me.Builds(order.Area) {
		return notYours(order.Area)
	}
	order.Composing, order.Value = &gameio.Composing{Add: order.Value != ""}, ""
	staff.SetComposition(c.Me, &staff.Composition{Edit: order})
	return build(c, order)
}

func saveComposition(c *interp.Call, open *staff.Composition) error {
	order := open.Edit
	order.Value = strings.Trim(strings.Join(open.Lines, "\n"), "\n")
	if strings.TrimSpace(order.Value) == "" {
		c.Me.Player.Queue = nil // as after any save that fails
		return entity.Refusal(text.Backticks("There is nothing to save. Type `.q` to leave; `edit` can unset a key."))
	}
	open.Saving = true
	return build(c, order)
}

// revise does one line of the editor's. Whatever is not one of its commands is more text.
func revise(lines []string, typed string) ([]string, error) {
	command, rest, _ := strings.Cut(typed, " ")
	switch command {
	case ".c":
		return nil, nil
	case ".s":
		return substitute(lines, rest)
	case ".j", ".d", ".r", ".i":
	default:
		return append(lines, strings.TrimRight(typed, " ")), nil
	}
	if typed == ".j" {
		return joinParagraphs(lines), nil
	}
	numbers, line, _ := strings.Cut(rest, " ")
	last := len(lines)
	if command == ".i" {
		last++
	}
	from, to, ok := parseLineRange(numbers, last)
	switch {
	case !ok:
		return nil, entity.Refuse("Give a line's number after %s. There are %s.", command, text.Count(len(lines), "line"))
	case command == ".d":
		return slices.Delete(lines, from, to), nil
	case command == ".j":
		return slices.Replace(lines, from, to, joinLines(lines[from:to])), nil
	case command == ".r":
		return slices.Replace(lines, from, to, line), nil
	default:
		return slices.Insert(lines, from, line), nil
	}
}

// parseLineRange reads "3" or "3-5" as the bounds of a slice.
func parseLineRange(numbers string, last int) (from, to int, ok bool) {
	first, second, _ := strings.Cut(numbers, "-")
	from, fromErr := strconv.Atoi(first)
	to, toErr := strconv.Atoi(cmp.Or(second, first))
	return from - 1, to, fromErr == nil && toErr == nil && 1 <= from && from <= to && to <= last
}

func joinLines(lines []string) string {
	return strings.Join(strings.Fields(strings.Join(lines, " ")), " ")
}

func joinParagraphs(lines []string) (joined []string) {
	for _, line := range lines {
		if last := len(joined) - 1; last >= 0 && joined[last] != "" && line != "" {
			joined[last] = joinLines([]string{joined[last], line})
		} else {
			joined = append(joined, line)
		}
	}
	return joined
}

// substitute does "/old/new/", in which any mark can stand for the slash.
func substitute(lines []string, change string) ([]string, error) {
	_, size := utf8.DecodeRuneInString(change)
	parts := strings.Split(change[size:], change[:size])
	if len(parts) < 2 || len(parts) > 3 || parts[0] == "" || len(parts) == 3 && parts[2] != "" {
		return nil, entity.Refusal(text.Try(".s /old/new/"))
	}
	i := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, parts[0]) })
	if i < 0 {
		return nil, entity.Refuse("No line has %q.", text.Shorten(parts[0], 40))
	}
	lines[i] = strings.Replace(lines[i], parts[0], parts[1], 1)
	return lines, nil
}
