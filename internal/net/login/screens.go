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
	var screen strings.Builder
	for line := range strings.SplitSeq(cmp.Or(template, "{game}"), "\n") {
		switch {
		case text.Plain(template) != template: // it has colours of its own
		case strings.Contains(line, "{game}"):
			line = text.Heading.Paint(line)
		default:
			line = text.Nature.Paint(line)
		}
		screen.WriteString("\n  " + strings.ReplaceAll(line, "{game}", title))
	}
	return screen.String() + "\n\nType your name, or a new one to begin.\n\n"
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

// menu is a question with a few answers.
type menu struct {
	question, prompt string
	// noun is what one answer is.
	noun string
	// about describes each answer.
	about map[string]string
}

func classMenu(name string, classes map[def.ClassID]*def.Class) menu {
	m := menu{question: text.Player.Paint(name) + " is a new name here. What will you be?", prompt: "Class: ", noun: "class", about: map[string]string{}}
	for id, class := range classes {
		m.about[string(id)] = class.About
	}
	return m
}

func questionMenu(id def.QuestionID, q *def.Question) menu {
	m := menu{question: q.Ask, prompt: text.Capitalise(string(id)) + ": ", noun: "choice", about: map[string]string{}}
	for word, choice := range q.Choices {
		m.about[word] = choice.About
	}
	return m
}

// show keeps the descriptions in their column in a narrow window. A width of 0 is no limit.
func (m menu) show(width int) string {
	names := slices.Sorted(maps.Keys(m.about))
	widest := 0
	for _, name := range names {
		widest = max(widest, text.Width(name))
	}
	var out strings.Builder
	fmt.Fprintf(&out, "\n%s\n\n", m.question)
	for i, name := range names {
		gap := strings.Repeat(" ", widest-text.Width(name))
		label := fmt.Sprintf("%2d %s%s  ", i+1, text.Command.Paint(name), gap)
		about := text.Wrap(strings.Repeat(" ", text.Width(label))+m.about[name], width)
		out.WriteString(strings.TrimRight(label+strings.TrimLeft(about, " "), " ") + "\n")
	}
	fmt.Fprintf(&out, "\nType a %s or its number, or nothing to go back.\n", m.noun)
	return out.String()
}

// pick reads an answer's name, the start of only one, or its number in the menu.
func (m menu) pick(answer string) (string, error) {
	names := slices.Sorted(maps.Keys(m.about))
	answer = strings.ToLower(answer)
	if slices.Contains(names, answer) {
		return answer, nil
	}
	if n, err := strconv.Atoi(answer); err == nil && n >= 1 && n <= len(names) {
		return names[n-1], nil
	}
	begun := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !strings.HasPrefix(name, answer) })
	if len(begun) == 1 {
		return begun[0], nil
	}
	return "", fmt.Errorf("there is no such %s: choose %s", m.noun, text.List(names, "or"))
}
