package content

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"cragwood/internal/base/text"
	"cragwood/internal/content/structtag"
	"cragwood/internal/model/def"
)

const maxNameLength = 100

// fold is the form in which ids and other words are compared. Pasted no-break spaces become plain ones, which players can type.
func fold(s string) string { return strings.ToLower(oneLine(strings.ReplaceAll(s, "\u00a0", " "))) }

func checkName(name string) error {
	foreign := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) && !strings.ContainsRune("-_.", r)
	}
	switch {
	case name == "":
		return errors.New("an id cannot be empty")
	case len(name) > maxNameLength:
		return fmt.Errorf("an id can have at most %d characters", maxNameLength)
	case strings.Trim(name, ".") != name, strings.ContainsFunc(name, foreign):
		return fmt.Errorf("%q cannot be an id: use letters, digits and hyphens", name)
	default:
		return nil
	}
}

// section is the top-level key that defines ids of this type: "rooms" for a RoomID.
func section(id reflect.Type) (key string, inRules bool) {
	switch reflect.Zero(id).Interface().(type) {
	case def.RoomID:
		return "rooms", false
	case def.NPCID:
		return "npcs", false
	case def.ItemID:
		return "items", false
	case def.QuestID:
		return "quests", false
	case def.RoutineID:
		return "routines", false
	case def.ClassID:
		return "classes", true
	case def.QuestionID:
		return "questions", true
	case def.EffectID:
		return "effects", true
	case def.ArrowID:
		return "arrows", true
	case def.AbilityID:
		return "abilities", true
	case def.TechniqueID:
		return "techniques", true
	default:
		return "", false
	}
}

// scope holds the definitions of one area or of the rules, by section and name.
type scope map[string]map[string]pair

// add declares what root defines in the given sections.
func (s scope) add(root *node, sections ...string) {
	for _, key := range sections {
		listed := root.get(key).value
		if s[key] == nil || listed != nil && listed.null() {
			s[key] = map[string]pair{}
		}
		for _, p := range listed.entries() {
			name := fold(p.key.value)
			if err := checkName(name); err != nil {
				root.file.problems.Errorf(p.key.position(), "%v", err)
			}
			s[key][name] = p
			if p.value.null() {
				delete(s[key], name)
			}
		}
	}
}

// symbolTable has every name before anything is decoded, which is why the order
// of files and keys never matters, and why areas can be decoded in parallel.
type symbolTable struct {
	areas map[def.AreaID]*areaFile
	rules scope
	// sheet has the skills, stats and slots that the rule files name, by those nouns.
	sheet scope
	// rulesBroken is set when a rule file is unreadable, so that what it defines is unknown.
	rulesBroken bool
	// displaced are the built-in areas that are left out or replaced.
	displaced map[def.AreaID]bool
	renames   def.Renames
}

// areaFile is an area between parsing and decoding.
type areaFile struct {
	*file
	names scope
	cells []cell
}

// resolve checks an id that was written in n, and returns it with its area.
func (d *decoder) resolve(kind *structtag.Shape, id string, n *node) (string, error) {
	id = fold(id)
	key, inRules := section(kind.Type)
	if inRules {
		if _, ok := d.names.rules[key][id]; !ok && !d.names.rulesBroken {
			return "", fmt.Errorf("the rules have no %s %q%s", kind.Noun(), id, d.suggest(id, d.names.rules[key], ""))
		}
		return id, nil
	}
	if kind.Type == reflect.TypeFor[def.AreaID]() {
		return d.present(def.AreaKind, id, id, n), checkName(id)
	}
	prefix, name, qualified := strings.Cut(id, ":")
	areaID := def.AreaID(strings.TrimSpace(prefix))
	name = strings.TrimSpace(name)
	if !qualified {
		areaID, name = n.file.area, id
	}
	if k := def.KindOfID(kind.Type); areaID != "" && (len(d.names.renames) > 0 || k == def.FlagKind) {
		areaID, name = def.Split(d.present(k, string(areaID)+":"+name, id, n))
	}
	area := d.names.areas[areaID]
	if area != nil {
		if _, ok := area.names[key][name]; ok || area.broken {
			return string(areaID) + ":" + name, nil
		}
	}
	switch {
	case areaID == "":
		return "", fmt.Errorf("write this %s with its area, as area:%s%s", kind.Noun(), name, d.suggestOtherArea(key, name))
	case key == "" && (area != nil || d.names.displaced[areaID]):
		// Flags are not declared, so they need nothing of their area.
		return string(areaID) + ":" + name, checkName(name)
	case d.names.displaced[areaID] && (n.file.BuiltIn || area == nil || areaID != n.file.area && n.file.optional()):
		d.needy = append(d.needy, n.file.area)
		return "", displacedError{areaID, kind.Noun(), name, n.file}
	case area == nil:
		return "", fmt.Errorf("there is no area %q%s", areaID, d.suggestArea(areaID))
	}
	hint := d.suggestOtherArea(key, name)
	if qualified {
		prefix += ":"
	} else {
		prefix = ""
	}
	if near := d.suggest(name, area.names[key], prefix); near != "" {
		hint = near
	}
	if strings.Contains(name, ",") {
		hint = "; a list goes in square brackets, as in [" + name + "]"
	}
	return "", fmt.Errorf("area %s has no %s %q%s", areaID, kind.Noun(), name, hint)
}

// displacedError is a reference to something built in that the operator has taken away.
type displacedError struct {
	area       def.AreaID
	noun, name string
	from       *file
}

func (e displacedError) Error() string {
	if !e.from.BuiltIn {
		return fmt.Sprintf("there is no area %q: mud.yaml leaves it out", e.area)
	}
	remedy := "leave out " + string(e.from.area) + " too"
	if e.from.area == "" {
		remedy = "override this key in a rule file"
	}
	return fmt.Sprintf("this needs the %s %s:%s, but the built-in area %s is left out or replaced; define it, or %s",
		e.noun, e.area, e.name, e.area, remedy)
}

// mayCompare rations the search for hints, which would be quadratic in a file full of mistakes.
func (d *decoder) mayCompare(candidates int) bool {
	const most = 500_000
	d.compared += candidates
	return d.compared <= most
}

func (d *decoder) suggest(name string, among map[string]pair, prefix string) string {
	if len(name) > maxNameLength || !d.mayCompare(len(among)) {
		return ""
	}
	if near, ok := text.Nearest(name, slices.Sorted(maps.Keys(among))); ok {
		return fmt.Sprintf("; did you mean %q?", prefix+near)
	}
	return ""
}

func (d *decoder) suggestArea(id def.AreaID) string {
	if len(id) > maxNameLength || !d.mayCompare(len(d.names.areas)) {
		return ""
	}
	return text.DidYouMean(string(id), sortedNames(d.names.areas))
}

// suggestOtherArea is a hint that names another area which defines exactly this name.
func (d *decoder) suggestOtherArea(section, name string) string {
	if !d.mayCompare(len(d.names.areas)) {
		return ""
	}
	for _, id := range slices.Sorted(maps.Keys(d.names.areas)) {
		if _, ok := d.names.areas[id].names[section][name]; ok {
			return fmt.Sprintf("; did you mean %q?", string(id)+":"+name)
		}
	}
	return ""
}

func sortedNames[K ~string, V any](m map[K]V) []string {
	names := make([]string, 0, len(m))
	for key := range m {
		names = append(names, string(key))
	}
	slices.Sort(names)
	return names
}
