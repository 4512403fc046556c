package login

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
)

// banner goes out before anything is known of the client. A line that names the game is a heading.
func banner(title, template string) string {
	screen := "\n"
	for line := range strings.SplitSeq(cmp.Or(template, "{game}"), "\n") {
		switch {
		case text.Plain(template) != template: // it has colours of its own
		case strings.Contains(line, "{game}"):
			line = text.Heading.Paint(line)
		default:
			line = text.Nature.Paint(line)
		}
		screen += "  " + strings.ReplaceAll(line, "{game}", title) + "\n"
	}
	return screen + "\nType your name, or a new one to begin.\n\n"
}

func instructions() string {
	return "Type a name to log in, or a new name to create a character. Or use one line:\n" +
		"  " + text.Command.Paint("connect NAME PASSWORD") + "\n" +
		"  " + text.Command.Paint("create NAME PASSWORD CLASS") + "\n" +
		"You can also type " + text.Command.Paint("who") + " or " + text.Command.Paint("quit") + ".\n"
}

// Sentence words one of the Service's errors for the player.
func Sentence(err error) string { return text.Capitalise(err.Error()) + "." }

// DelayNotice is the line for someone who must wait to have a password checked.
func DelayNotice(wait time.Duration) string {
	seconds := int((wait + time.Second - 1) / time.Second)
	return "Too many wrong passwords. Wait " + text.Count(seconds, "second") + " while this one is checked.\n"
}

func classNames(classes map[def.ClassID]*def.Class) []string {
	var names []string
	for id := range maps.Keys(classes) {
		names = append(names, string(id))
	}
	slices.Sort(names)
	return names
}

// classMenu keeps the descriptions in their column in a narrow window. A width of 0 is no limit.
func classMenu(name string, classes map[def.ClassID]*def.Class, width int) string {
	names := classNames(classes)
	widest := 0
	for _, class := range names {
		widest = max(widest, len(class))
	}
	var menu strings.Builder
	fmt.Fprintf(&menu, "\n%s is a new name here. What will you be?\n\n", text.Player.Paint(name))
	for i, class := range names {
		gap := strings.Repeat(" ", widest-len(class))
		label := fmt.Sprintf("%2d %s%s  ", i+1, text.Command.Paint(class), gap)
		about := text.Wrap(strings.Repeat(" ", text.Width(label))+classes[def.ClassID(class)].About, width)
		menu.WriteString(label + strings.TrimLeft(about, " ") + "\n")
	}
	menu.WriteString("\nType a class or its number, or nothing to go back.\n")
	return menu.String()
}

// chooseClass reads a class's name, the start of only one, or its number in the menu.
func chooseClass(answer string, classes map[def.ClassID]*def.Class) (def.ClassID, error) {
	names := classNames(classes)
	answer = strings.ToLower(answer)
	if slices.Contains(names, answer) {
		return def.ClassID(answer), nil
	}
	if n, err := strconv.Atoi(answer); err == nil && n >= 1 && n <= len(names) {
		return def.ClassID(names[n-1]), nil
	}
	begun := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !strings.HasPrefix(name, answer) })
	if len(begun) == 1 {
		return def.ClassID(begun[0]), nil
	}
	return "", fmt.Errorf("there is no such class: choose %s", text.List(names, "or"))
}
