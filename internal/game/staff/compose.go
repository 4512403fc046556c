package staff

import (
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
)

// The verb that opens the line editor, and that is then handed each line; and the lines that close it.
const (
	ComposeVerb = "compose"
	SaveLine    = "."
	AbandonLine = ".q"
)

const compositionState = entity.SessionState[*Composition]("composition")

// Composition is the text in a builder's line editor.
type Composition struct {
	// Edit says where it goes.
	Edit  gameio.Edit `json:"edit"`
	Lines []string    `json:"lines,omitempty"`
	// Opened is set once the file has given the first lines, and Saving while the file is being written.
	Opened bool `json:"opened,omitempty"`
	Saving bool `json:"saving,omitempty"`
}

// CompositionOf is what c has in the line editor, or nil.
func CompositionOf(c *entity.Creature) *Composition {
	if open := compositionState.Peek(c); open != nil && c.Role() >= def.Builder {
		return *open
	}
	return nil
}

// SetComposition opens c's line editor, or with nil closes it.
func SetComposition(c *entity.Creature, to *Composition) { *compositionState.Of(c) = to }

// Composes reports whether the next line that c types is for the line editor.
// In a paste, the command that opens or closes the editor may still be waiting its turn.
func Composes(c *entity.Creature) bool {
	if c.Role() < def.Builder || c.Player.Standing().Frozen {
		return false
	}
	for _, command := range slices.Backward(c.Player.Queue) {
		if line := strings.TrimSpace(command.Rest); command.Verb == ComposeVerb {
			return line != SaveLine && line != AbandonLine
		}
	}
	open := CompositionOf(c)
	return open != nil && (!open.Saving || c.Ready())
}

// ComposeCommand hands a whole line to the line editor.
func ComposeCommand(line link.Line) link.Command {
	return link.Command{Verb: ComposeVerb, Rest: strings.Repeat(" ", line.Indent) + line.Text}
}

// Composed tells c's line editor how its last request of the files went.
func Composed(c *entity.Creature, done gameio.Built) {
	open := CompositionOf(c)
	if open == nil {
		return
	}
	if done.Text != nil {
		open.Edit.Composing = &gameio.Composing{Add: open.Edit.Composing.Add, Base: *done.Text}
	}
	switch {
	case open.Saving && done.Failed:
		open.Saving = false
		c.Tell(text.Backticks("You are still in the editor. Type `.l` to list your lines, or `.q` to abandon them."))
	case open.Saving, done.Failed, done.Text == nil:
		SetComposition(c, nil)
	default:
		open.Opened = true
		if *done.Text != "" {
			open.Lines = strings.Split(text.CleanLines(*done.Text), "\n")
		}
		c.Tell(open.List())
		c.Tell(text.Backticks("What you type is added at the end. Type a dot alone to save, `.q` to abandon, or `.h` for help."))
	}
}

// List shows the lines with their numbers.
func (open *Composition) List() string {
	if len(open.Lines) == 0 {
		return "There are no lines yet."
	}
	list := make([]string, len(open.Lines))
	for i, line := range open.Lines {
		list[i] = text.Faint.Paint(fmt.Sprintf("%3d|", i+1)) + line
	}
	return strings.Join(list, "\n")
}
