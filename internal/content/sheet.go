package content

import (
	"cmp"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/content/structtag"
	"cragwood/internal/model/def"
)

// This file reads the skills, stats and slots of the rules.

// maxSheetEntries bounds each of the three, since every character can have a value for every one.
const maxSheetEntries = 200

// sheetIDForm is what a formula can have as a name.
var sheetIDForm = regexp.MustCompile(`^[a-z][a-z0-9_-]{0,29}$`)

// sheetID is the id that a word stands for, whether or not there is such a skill, stat or slot.
func sheetID(noun, word string) string {
	switch noun {
	case "skill":
		var id def.SkillID
		_ = id.UnmarshalText([]byte(word)) // it takes any name
		return string(id)
	case "stat":
		var id def.StatID
		_ = id.UnmarshalText([]byte(word)) // likewise
		return string(id)
	default:
		return strings.ReplaceAll(def.SheetName(word), "_", "-")
	}
}

// declareSheet notes what a rule file adds to the sheet, or takes back.
func (l *loader) declareSheet(f *file) {
	for _, kind := range []*structtag.Shape{structtag.Of[def.SkillID](), structtag.Of[def.StatID](), structtag.Of[def.Slot]()} {
		noun := kind.Noun()
		if _, taken := l.source.Vocabulary.Find(def.RuleKey, noun+"s"); taken && !f.fromEngine {
			continue
		}
		listed := f.root.get(noun + "s").value
		if l.names.sheet[noun] == nil || listed != nil && listed.null() {
			l.names.sheet[noun] = map[string]pair{}
		}
		declared := l.names.sheet[noun]
		for _, p := range listed.entries() {
			id := sheetID(noun, p.key.value)
			on, notBool := parseBool(p.value.value)
			switch removes := p.value.null() || p.value.plain && notBool == nil && !on; {
			case removes && slices.Contains(kind.Choices, id):
				f.problems.Errorf(p.key.position(), "a stock %s cannot be removed; write %s: {hidden: true}", noun, id)
			case removes:
				delete(declared, id)
			case !sheetIDForm.MatchString(id), strings.HasPrefix(id, "foe_"), noun != "slot" && !formula.CanAdd(id):
				f.problems.Errorf(p.key.position(), "%q cannot be the id of a %s: use a word of up to 30 letters, digits and underscores that means nothing in a formula", p.key.value, noun)
			case len(declared) == maxSheetEntries && declared[id].key == nil:
				f.problems.Errorf(p.key.position(), "the rules can have at most %d %ss", maxSheetEntries, noun)
			default:
				declared[id] = p
			}
		}
	}
}

// sheetIDs lists the stock ids of a kind, and then the added ones.
func (t *symbolTable) sheetIDs(noun string, stock []string) []string {
	return slices.Concat(stock, slices.DeleteFunc(sortedNames(t.sheet[noun]), func(id string) bool { return slices.Contains(stock, id) }))
}

// sheetEntry checks the name of a skill, a stat or a slot.
func (d *decoder) sheetEntry(kind *structtag.Shape, word string) (string, error) {
	noun := kind.Noun()
	id, declared := sheetID(noun, word), d.names.sheet[noun]
	if slices.Contains(kind.Choices, id) || declared[id].key != nil || d.names.rulesBroken {
		return id, nil
	}
	known := d.names.sheetIDs(noun, kind.Choices)
	hint := cmp.Or(text.DidYouMean(id, known), fmt.Sprintf("; use one of %s, or add it under %q in the rules", strings.Join(known, ", "), noun+"s"))
	for _, other := range known {
		if rule := declared[other].value; rule != nil && sheetID(noun, cmp.Or(rule.get("name").value.text(), rule.text())) == id {
			hint = fmt.Sprintf("; that is what players call it, but files use its id, %q", other)
		}
	}
	return "", fmt.Errorf("unknown %s %q%s", noun, word, hint)
}

// formulaSheet has the skills and stats that a formula can name, and a foe's too if it has one.
func (t *symbolTable) formulaSheet(foe bool) formula.Sheet {
	sheet := formula.Sheet{}
	add := func(ids []string, bounds string) {
		for _, id := range ids {
			sheet[id] = bounds
			if foe {
				sheet["foe_"+id] = bounds
			}
		}
	}
	add(t.sheetIDs("skill", def.SkillID("").Choices()), "0..100")
	add(t.sheetIDs("stat", def.StatID("").Choices()), "")
	return sheet
}

// finishSheet makes the checks that involve several entries, and has the rules' formulas show the names that players know.
func (l *loader) finishSheet() {
	rules := l.world.Rules
	labels, owners := map[string]string{}, map[string]string{"gp": "the pool of guild points", "coin": "the currency"}
	// The stock ones that the files leave alone come first, so that a clash is reported where it was written.
	claim := func(noun, id, name string, written bool) {
		p := l.names.sheet[noun][id]
		if written != (p.key != nil) {
			return
		}
		for _, word := range slices.Compact([]string{id, def.SheetName(cmp.Or(name, id))}) {
			if owner, taken := owners[word]; taken && written {
				l.problems.Errorf(p.key.position(), "%q already means %s", word, owner)
			}
			owners[word] = "the " + noun + " " + id
		}
		if name != strings.ReplaceAll(id, "_", " ") {
			labels[id], labels["foe_"+id] = name, strings.TrimSuffix("foe "+name, "foe ")
		}
	}
	for _, written := range []bool{false, true} {
		for _, id := range rules.AllSkills() {
			claim("skill", string(id), rules.SkillName(id), written)
		}
		for _, id := range rules.AllStats() {
			claim("stat", string(id), rules.StatName(id), written)
		}
	}
	for _, section := range reflect.ValueOf(rules).Elem().Fields() {
		if section.Kind() != reflect.Struct {
			continue
		}
		for _, field := range section.Fields() {
			if f, ok := reflect.TypeAssert[*formula.Formula](field.Addr()); ok {
				f.Relabel(labels)
			}
		}
	}
	l.checkStats()
	l.checkSlots()
}

func (l *loader) checkStats() {
	for id, rule := range l.world.Rules.Stats {
		switch stat, stock := id.Stock(); {
		case stock && (rule.Min != nil || rule.Max != nil):
			l.problems.Errorf(l.places.Of(rule), `"min" and "max" are only for an added stat; the limits of the stock ones are under "creatures"`)
		case stock && (rule.Hidden || rule.Name != "") && (stat == def.Health || stat == def.Sap):
			l.problems.Errorf(l.places.Of(rule), `%s cannot be hidden, since the prompt shows it, and is renamed under "words"`, id)
		case rule.Min != nil && rule.Max != nil && *rule.Min > *rule.Max:
			l.problems.Errorf(l.places.OfKey(rule, "max"), "max is below min")
		}
	}
}

func (l *loader) checkSlots() {
	single := []def.Slot{def.WeaponSlot, def.BowSlot, def.BeltSlot, def.QuiverBeltSlot, def.QuiverSlot}
	for _, slot := range lists.SortedKeys(l.world.Rules.Slots) {
		if rule := l.world.Rules.Slots[slot]; rule.Count > 1 && slices.Contains(single, slot) {
			l.problems.Errorf(l.places.OfKey(rule, "count"), "the %s slot cannot have a count; add a slot of your own for a second piece", slot)
		}
	}
}
