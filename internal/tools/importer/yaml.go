package importer

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
)

const (
	lineWidth = 88
	// shortText is the longest that fits beside its key, and so is not folded.
	shortText = 72
)

// remarks are the comments above a definition, and above each of its triggers by its index.
type remarks struct {
	above    []string
	triggers map[int]string
}

// encode writes the area as a builder would: in the source's order, with
// defaults left out, short forms where they serve, and no area prefix on the area's own ids.
func (a *area) encode() ([]byte, error) {
	doc := a.node(reflect.ValueOf(a.Area))
	doc.Style, doc.HeadComment = 0, comment("Imported from "+a.source+".")
	for _, section := range []struct {
		key     string
		entries []entry
	}{{"rooms", a.rooms}, {"npcs", a.npcs}, {"items", a.items}, {"quests", a.quests}, {"routines", a.routines}} {
		if len(section.entries) == 0 {
			continue
		}
		list := &yaml.Node{Kind: yaml.MappingNode}
		for _, e := range section.entries {
			id, body := stringNode(e.id), a.node(e.definition)
			body.Style = 0
			annotate(id, body, e.remarks)
			list.Content = append(list.Content, id, body)
		}
		doc.Content = append(doc.Content, stringNode(section.key), list)
	}
	data, err := yaml.Dump(doc, yaml.WithIndent(2), yaml.WithLineWidth(lineWidth), yaml.WithUnicode(true))
	for _, remark := range a.untranslated {
		data = append(data, "\n"+comment(remark)+"\n"...)
	}
	return data, err
}

func annotate(id, body *yaml.Node, notes remarks) {
	if len(notes.above) > 0 {
		id.HeadComment = comment(strings.Join(notes.above, "\n"))
	}
	for i := 0; i < len(body.Content) && len(notes.triggers) > 0; i += 2 {
		if list := body.Content[i+1]; body.Content[i].Value == "triggers" {
			for j, label := range notes.triggers {
				list.Content[j].HeadComment = comment(label)
			}
		}
	}
}

// comment keeps a world's own text inside the comment, whatever is in it.
func comment(s string) string {
	lines := strings.Split(s, "\n")
	for i, line := range lines {
		printable := strings.Join(strings.FieldsFunc(text.Clean(line), func(r rune) bool { return !unicode.IsPrint(r) }), "")
		lines[i] = strings.TrimRight("# "+printable, " ")
	}
	return strings.Join(lines, "\n")
}

// node encodes any part of a definition, as the struct tags of package def direct.
func (a *area) node(v reflect.Value) *yaml.Node {
	switch value := v.Interface().(type) {
	case def.RoomID, def.NPCID, def.ItemID, def.QuestID, def.RoutineID, def.FlagID:
		return stringNode(strings.TrimPrefix(v.String(), string(a.ID)+":"))
	case formula.Expression, formula.Condition:
		return a.expressionNode(fmt.Sprint(value))
	case text.Template:
		return textNode(strings.ReplaceAll(string(value), `("`+string(a.ID)+":", `("`))
	case def.Action, def.Trigger:
		return block(a.structNode(v))
	case fmt.Stringer:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: value.String()}
	}
	switch v.Kind() {
	case reflect.Pointer:
		return a.node(v.Elem())
	case reflect.String:
		return textNode(v.String())
	case reflect.Struct:
		return a.structNode(v)
	case reflect.Map:
		return a.mapNode(v)
	case reflect.Slice:
		n := &yaml.Node{Kind: yaml.SequenceNode}
		for _, element := range v.Seq2() {
			n.Content = append(n.Content, a.node(element))
		}
		return flowIfShort(n)
	default:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: fmt.Sprint(v.Interface())}
	}
}

func (a *area) expressionNode(source string) *yaml.Node {
	if _, err := strconv.Atoi(source); err == nil {
		return &yaml.Node{Kind: yaml.ScalarNode, Value: source}
	}
	// Where a room's id is a value, it is compared whole.
	for _, before := range []string{`("`, `", "`} {
		source = strings.ReplaceAll(source, before+string(a.ID)+":", before)
	}
	return stringNode(source)
}

func (a *area) structNode(v reflect.Value) *yaml.Node {
	n := &yaml.Node{Kind: yaml.MappingNode}
	var short *yaml.Node
	for field, value := range v.Fields() {
		key, usual := field.Tag.Get("yaml"), field.Tag.Get("default")
		// Only a float's zero can mean something else than its default: a shop that pays 0.
		if key == "-" || value.IsZero() && (usual == "" || !value.CanFloat()) {
			continue
		}
		child := a.node(value)
		if field.Tag.Get("short") != "" {
			short = child
		}
		switch {
		case key == ",inline":
			n.Content = append(n.Content, child.Content...)
		case child.Kind == yaml.ScalarNode && child.Value == usual && child != short:
		case value.Kind() == reflect.Map && len(child.Content) == 0:
		case key == "number":
			n.Content = slices.Insert(n.Content, 0, stringNode(key), child)
		default:
			n.Content = append(n.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: key}, child)
		}
	}
	if short != nil && len(n.Content) == 2 {
		return short
	}
	return flowIfShort(n)
}

func (a *area) mapNode(v reflect.Value) *yaml.Node {
	keys := v.MapKeys()
	var order []string
	if key, ok := reflect.TypeAssert[interface{ Choices() []string }](reflect.Zero(v.Type().Key())); ok {
		order = key.Choices()
	}
	slices.SortFunc(keys, func(x, y reflect.Value) int {
		if x.CanUint() {
			return cmp.Compare(x.Uint(), y.Uint())
		}
		return cmp.Or(slices.Index(order, x.String())-slices.Index(order, y.String()), cmp.Compare(x.String(), y.String()))
	})
	n := &yaml.Node{Kind: yaml.MappingNode}
	for _, key := range keys {
		value := v.MapIndex(key)
		if exit, ok := reflect.TypeAssert[*def.Exit](value); ok && exit != nil && exit.Name != "" {
			key = reflect.ValueOf(exit.Name)
		}
		if !value.IsZero() {
			n.Content = append(n.Content, a.node(key), a.node(value))
		}
	}
	if v.Type().Elem().Kind() == reflect.String {
		return n // prose reads badly between braces
	}
	return flowIfShort(n)
}

// flowIfShort puts a collection on one line if it fits.
func flowIfShort(n *yaml.Node) *yaml.Node {
	n.Style = yaml.FlowStyle
	if flowWidth(n) > shortText {
		return block(n)
	}
	return n
}

// block keeps a collection, and so all that holds it, off one line. Actions read best one under another.
func block(n *yaml.Node) *yaml.Node {
	n.Style = 0
	return n
}

func flowWidth(n *yaml.Node) int {
	if n.Style&(yaml.FoldedStyle|yaml.LiteralStyle) != 0 || n.Kind == yaml.MappingNode && n.Style == 0 {
		return lineWidth
	}
	width := len(n.Value) + 2
	for _, child := range n.Content {
		width += flowWidth(child)
	}
	return width
}

func stringNode(s string) *yaml.Node {
	n := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: s}
	if slices.Contains([]string{"y", "n", "yes", "no", "on", "off"}, s) {
		n.Style = yaml.DoubleQuotedStyle // bare, "door: no" would mean that there is none
	}
	return n
}

// textNode folds prose, and keeps the lines of signs and drawings as they are.
func textNode(s string) *yaml.Node {
	n := stringNode(s)
	lines := strings.Split(s, "\n")
	long := slices.ContainsFunc(lines, func(line string) bool { return len(line) > shortText })
	switch {
	case long && !strings.Contains("\n"+s, "\n ") && !strings.Contains(s, "  "):
		n.Style = yaml.FoldedStyle
	case len(lines) > 1:
		n.Style = yaml.LiteralStyle
	}
	return n
}
