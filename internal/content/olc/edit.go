package olc

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"cragwood/internal/base/text"
	"cragwood/internal/content/splice"
	"cragwood/internal/content/structtag"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
)

// Words that are commands to the editor, and not values.
const (
	unsetWord = "unset"
	addWord   = "add"
)

// spot is a place in an area's file.
type spot struct {
	keys  []string
	shape *structtag.Shape
	// field is the last key of a struct on the way there.
	field *structtag.Field
}

// find follows a typed key, such as stats.health or triggers.1.do, from a definition.
func (j *job) find(o gameio.Edit) (spot, error) {
	at := spot{shape: j.shape}
	if o.Section != "" {
		at = spot{keys: []string{o.Section, o.Name}, shape: at.shape.Field(o.Section).Elem}
	}
	for rest := o.Key; rest != ""; {
		key, after, err := at.cutKey(rest)
		if err != nil {
			return at, err
		}
		if err := at.enter(key); err != nil {
			return at, err
		}
		rest = after
	}
	if o.Section == "" && len(at.keys) > 0 && !slices.Contains([]string{"name", "about", "pvp", "triggers", "help"}, at.keys[0]) {
		return at, errors.New("an area's own keys are name, about, pvp, triggers and help")
	}
	return at, nil
}

// cutKey takes the first part off a dotted key.
func (at *spot) cutKey(dotted string) (key, rest string, err error) {
	exact := at.shape.Kind == structtag.Map && at.field.ExactKey
	key, rest, quoted := text.CutQuoted(dotted)
	switch {
	case quoted && (rest == "" || rest[0] == '.') && (!exact || utf8.RuneCountInString(key) == 1):
	case exact:
		// A legend's key is one character, which may be a dot or a quote.
		_, size := utf8.DecodeRuneInString(dotted)
		key, rest = dotted[:size], dotted[size:]
	case strings.IndexAny(dotted, `"'“‘`) == 0:
		return "", "", errors.New(`quotes go round one whole part of a key, as in details."old cart"`)
	default:
		key, _, _ = strings.Cut(dotted, ".")
		rest = dotted[len(key):]
	}
	if !exact && strings.TrimSpace(key) == "" {
		return "", "", errors.New("a part of that key is empty")
	}
	return key, strings.TrimPrefix(rest, "."), nil
}

// asPassages treats a description as the passages that it can be written as. It reports false at any other spot.
func (at *spot) asPassages() bool {
	if at.shape.Kind != structtag.Text || at.field.Passages == nil {
		return false
	}
	at.shape = at.field.Passages
	return true
}

// passageStart matches what was typed as passages, and not as text.
var passageStart = regexp.MustCompile(`^(add )?(\[.*)?\{ *(if|text): `)

func (at *spot) enter(key string) error {
	if _, err := strconv.Atoi(key); at.asPassages() && err != nil {
		at.shape = at.shape.Elem // one passage needs no list round it
	}
	switch at.shape.Kind {
	case structtag.Struct:
		f := at.shape.Field(key)
		if f == nil {
			hint := text.DidYouMean(strings.ToLower(key), at.shape.Names())
			if home := at.shape.ParentKey(key); home != "" {
				hint = fmt.Sprintf(`; did you mean "%s.%s"?`, home, key)
			} else if hint == "" {
				hint = ". It has " + text.List(at.shape.Names(), "and")
			}
			return fmt.Errorf("this %s has no key %q%s", at.shape.Noun(), text.Shorten(key, 40), hint)
		}
		key, at.shape, at.field = f.Name, f.Shape, f
	case structtag.Map:
		if at.field.Name == "exits" {
			key = string(def.WayOf(key))
		}
		at.shape = at.shape.Elem
	case structtag.List:
		number, err := strconv.Atoi(key)
		if err != nil || number < 1 {
			return fmt.Errorf("%s is a list, so pick from it by number, as in %[1]s.1", at.field.Name)
		}
		key, at.shape = strconv.Itoa(number-1), at.shape.Elem
	default:
		return fmt.Errorf("%s is a single value, with no %q inside it", at.field.Name, text.Shorten(key, 40))
	}
	at.keys = append(at.keys, key)
	return nil
}

// removes reports whether an edit is for a whole definition to go.
func removes(o gameio.Edit) bool {
	return o.Key == unsetWord && o.Value == "" && o.Section != "" && o.Composing == nil
}

func (j *job) edit(o gameio.Edit) (string, error) {
	deleting := removes(o)
	if deleting {
		o.Key, o.Value = "", unsetWord
	}
	at, err := j.find(o)
	if err != nil {
		return "", err
	}
	if err := j.exists(o, at); err != nil {
		return "", err
	}
	d, err := j.open(o.Area)
	if err != nil {
		return "", err
	}
	if o.Composing != nil {
		if err := j.compose(d, at, o); err != nil || o.Value == "" {
			return "Editing " + subject(o) + ".", err
		}
	}
	if o.Value == "" {
		return show(d, at, label(o.Area, o.Name)), nil
	}
	if err := j.checkUnchanged(o.Area, o.Section, o.Name); err != nil {
		return "", err
	}
	if o.Section == "rooms" && len(at.keys) > 4 && at.keys[2] == "exits" {
		if d, at.keys, err = j.towardExit(d, j.saved.Areas[o.Area].Rooms[o.Name], at.keys); err != nil {
			return "", err
		}
	}
	verb, err := j.change(d, at, o)
	switch {
	case err != nil:
		return "", err
	case d.unchanged():
		return "That is what it says already.", nil
	case deleting:
		return "Removed " + label(o.Area, o.Name) + ".", nil
	case !j.definition(o).IsValid():
		return "Made " + label(o.Area, o.Name) + ".", nil
	case o.Composing == nil && keepsQuotes(o.Value, at):
		return fmt.Sprintf("%s %s of %s, with the quotes as part of the text.", verb, o.Key, label(o.Area, o.Name)), nil
	default:
		return verb + " " + subject(o) + ".", nil
	}
}

// subject names what an edit is about: "name of farm:barn".
func subject(o gameio.Edit) string {
	if o.Key == "" {
		return label(o.Area, o.Name)
	}
	return o.Key + " of " + label(o.Area, o.Name)
}

// definition is what an edit is about, as a pointer. It is not valid if there is no such thing yet.
func (j *job) definition(o gameio.Edit) reflect.Value {
	area := reflect.ValueOf(j.saved.Areas[o.Area])
	if area.IsNil() {
		return reflect.Value{}
	}
	if o.Section == "" {
		return area
	}
	return j.shape.Field(o.Section).In(area.Elem()).MapIndex(reflect.ValueOf(o.Name))
}

// creates reports whether an edit gives enough to make a definition, and so its area too if that is new.
func creates(o gameio.Edit, at spot) bool {
	if o.Section == "" || o.Value == "" && o.Composing == nil {
		return false
	}
	return len(at.keys) == 2 && o.Composing != nil || len(at.keys) == 3 && slices.Contains([]string{"name", "extends", "do"}, at.keys[2])
}

// exists refuses to edit a definition that is not there, unless the edit creates it.
func (j *job) exists(o gameio.Edit, at spot) error {
	area := j.saved.Areas[o.Area]
	if area == nil && creates(o, at) {
		return nil
	}
	if area == nil {
		return fmt.Errorf("there is no area %q. To start it: edit room %[1]s:start name <its name>", text.Shorten(string(o.Area), 40))
	}
	if room := area.Rooms[o.Name]; o.Section == "rooms" && room != nil && j.gridOf(room) != "" {
		return drawnError(room, j.gridOf(room))
	}
	if j.definition(o).IsValid() || creates(o, at) {
		return nil
	}
	if o.Section == "routines" {
		return fmt.Errorf("there is no routine %s. To make one: edit routine %s do <its actions>", label(o.Area, o.Name), o.Name)
	}
	kind := strings.TrimSuffix(o.Section, "s")
	return fmt.Errorf("there is no %s %s. To make one: edit %[1]s %[3]s name <its name>", kind, label(o.Area, o.Name), o.Name)
}

func (j *job) change(d *draft, at spot, o gameio.Edit) (verb string, err error) {
	if o.Composing != nil && !o.Composing.Add {
		return saveComposed(d, at, o)
	}
	if o.Value == unsetWord && o.Composing == nil {
		if err = d.remove(at.keys...); errors.Is(err, splice.ErrMissing) {
			err = fmt.Errorf("%s does not give %s itself. To drop what it inherits, set it to null", label(o.Area, o.Name), o.Key)
		}
		return "Unset", err
	}
	if passageStart.MatchString(o.Value) && at.asPassages() && o.Value[0] == '{' {
		at.shape = at.shape.Elem
	}
	item, adding := strings.CutPrefix(o.Value, addWord+" ")
	if o.Composing == nil && (!adding || at.shape.Kind != structtag.List) {
		v, err := parse(o.Value, at.shape, at.field)
		if err != nil {
			return "", err
		}
		return "Set", d.set(v, at.keys...)
	}
	if owner := j.definition(o); len(at.keys) == 3 && !d.has(at.keys...) && d.has(o.Section, o.Name, "extends") && at.field.In(owner.Elem()).Len() > 0 {
		return "", fmt.Errorf("%s inherits its %s, and a list of its own would replace them all. Give the whole list", label(o.Area, o.Name), o.Key)
	}
	if o.Composing != nil {
		return saveComposed(d, at, o)
	}
	if at.shape.Elem.Kind == structtag.Text && at.field.Name != "keywords" && strings.Contains(item, ",") && text.Unquote(item) == item {
		return "", errors.New("add one at a time, or put quotes round a phrase that has a comma")
	}
	v, err := parse(item, at.shape.Elem, at.field)
	if err != nil {
		return "", err
	}
	return "Added to", d.keep(d.format.Append(d.after, v, at.keys...))
}

// keepsQuotes reports whether typed is prose in quotes, which may be speech and so stays as it is.
func keepsQuotes(typed string, at spot) bool {
	prose := at.shape.Kind == structtag.Template || at.shape.Kind == structtag.Text && !at.field.OneLine && !at.field.Lower
	return prose && text.Unquote(typed) != typed
}

// parse reads a typed value. Text needs no quotes, and a list no brackets.
func parse(typed string, s *structtag.Shape, f *structtag.Field) (splice.Value, error) {
	switch {
	case typed == "null":
	case s.Kind == structtag.Text && (f.OneLine || f.Lower), s.Kind == structtag.Condition, s.Kind == structtag.Expression:
		return splice.Text(text.Unquote(typed)), nil
	case s.Kind == structtag.Text:
		return splice.Text(strings.ReplaceAll(typed, `\n`, "\n")), nil
	case s.Kind == structtag.Template:
		return splice.Text(typed), nil
	case s.Kind == structtag.List && !strings.HasPrefix(typed, "["):
		typed = "[" + typed + "]"
	case (s.Kind == structtag.Struct || s.Kind == structtag.Map) && strings.Contains(typed, ": ") && !strings.HasPrefix(typed, "{"):
		typed = "{" + typed + "}"
	}
	v, err := splice.Parse(typed)
	if err != nil {
		return v, fmt.Errorf("that value cannot be read: %w", err)
	}
	return v, nil
}
