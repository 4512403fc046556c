package match

import (
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/base/formula"
	"cragwood/internal/model/def"
)

// Compile reads an expression whose ids are whole. The loader checks them, once the files are written.
func Compile(source string) (formula.Expression, error) {
	return formula.CompileExpression(source, func(q formula.Query) (string, error) { return q.Name, nil })
}

// Expression is Compile for one that the importer itself has worded, and that nothing in a world can spoil.
func Expression(format string, args ...any) formula.Expression {
	e, err := Compile(fmt.Sprintf(format, args...))
	if err != nil {
		panic(err)
	}
	return e
}

// Condition is Expression for a test.
func Condition(format string, args ...any) formula.Condition {
	return formula.Condition{Expression: Expression(format, args...)}
}

// Literal keeps a world's own text from being read as a template.
func Literal(s string) string { return strings.NewReplacer("{", "{{", "[", "[[", "<", "<<").Replace(s) }

// Classes lists those of a game that stand for one of CircleMUD's four.
func Classes(name string, rules *def.Rules) []def.ClassID {
	classes := map[string][]def.ClassID{
		"magic user": {"mage", "necromancer"}, "cleric": {"druid", "paladin"}, "thief": {"assassin", "ranger"}, "warrior": {"fighter", "knight"},
	}[strings.ToLower(name)]
	return slices.DeleteFunc(classes, func(id def.ClassID) bool { return rules.Classes[id] == nil })
}

// The slots that the importer's rule file adds.
const (
	RingSlot   def.Slot = "ring"
	NeckSlot   def.Slot = "neck"
	CloakSlot  def.Slot = "cloak"
	LegsSlot   def.Slot = "legs"
	ArmsSlot   def.Slot = "arms"
	WristSlot  def.Slot = "wrist"
	ShieldSlot def.Slot = "shield"
	HeldSlot   def.Slot = "held"
)
