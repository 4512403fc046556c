package def

import (
	"cmp"
	"fmt"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/text"
)

var quotation = regexp.MustCompile(`\$\{([\w.-]+)\s*([^{}]*)\}`)

// nothing stands where a quotation has come to no words, until it is known whether its line has any others.
const nothing = "\x00"

var leftEmpty = regexp.MustCompile(`(?m)^ *\x00+\n| *\x00+$|\x00`)

// Quote fills in the rules that a piece of help quotes, so that it cannot go out of date:
//
//	${hazards.blast}                             50
//	${archery.range room}                        3 rooms
//	${shield.effect.duration}                    3 seconds
//	${creatures.healing 100 1}                   the formula's value for those variables
//	${world.equip_anywhere anywhere|in a haven}  the first if it is true, else the second
//	${words.haven a}                             a haven; "lower" gives lower case
//	${currency}                                  coin, or credits; ${Currency} has a capital
//	${currency is|are}                           the first if that is a singular, else the second
//	${on.dash or dash|}                          likewise, by whether dash is turned on
//	${stat.dexterity}, ${Skill.rock}             its name; if it is hidden, the sentence is left out
//	${slot.all}                                  the slots
//
// One can stand inside another. What quotes no rule stays as it was written, and is listed in unknown.
func (r *Rules) Quote(help string) (filled string, unknown []string) {
	const deepest = 4
	filled = help
	for range deepest {
		before := filled
		unknown = nil
		filled = quotation.ReplaceAllStringFunc(filled, func(quoted string) string {
			parts := quotation.FindStringSubmatch(quoted)
			words, ok := r.quoteOne(strings.ToLower(parts[1]), parts[2])
			if !ok {
				unknown = append(unknown, quoted)
				return quoted
			}
			if unicode.IsUpper(rune(parts[1][0])) {
				return text.Capitalise(words)
			}
			return words
		})
		if filled == before {
			break
		}
	}
	if strings.Contains(filled, nothing) { // the search is slow, and is seldom needed
		filled = leftEmpty.ReplaceAllString(filled, "")
	}
	filled = text.Prune(filled, func(command string) bool { return command == "" })
	if strings.HasPrefix(help, "${") {
		filled = text.Capitalise(filled)
	}
	return filled, unknown
}

func (r *Rules) quoteOne(path, how string) (words string, ok bool) {
	if v := r.lookUp(path); v.IsValid() {
		return inWords(v, how)
	}
	switch section, key, _ := strings.Cut(path, "."); {
	case section == "on":
		words, ok = inWords(reflect.ValueOf(!r.Off(key)), how)
		return cmp.Or(words, nothing), ok
	case path == "slot.all":
		return r.slotList(), true
	case path == "stat.defense" && how == "AR" && r.ArmourName() == "AR":
		return "defense (AR)", true
	case section == "stat":
		words, ok = r.StatName(StatID(key)), r.HasStat(StatID(key))
	case section == "skill":
		words, ok = r.SkillName(SkillID(key)), r.HasSkill(SkillID(key))
	}
	return cmp.Or(words, text.Command.Paint("")), ok // Quote prunes an empty command, and its sentence
}

// lookUp follows dotted keys, as the rule files have them. An effect's id leads on to that effect.
func (r *Rules) lookUp(path string) reflect.Value {
	if v := r.follow(reflect.ValueOf(r), path); v.IsValid() {
		return v
	}
	section, rest, _ := strings.Cut(path, ".")
	if extra, ok := r.Extra[section]; ok {
		return r.follow(reflect.ValueOf(extra), rest)
	}
	return reflect.Value{}
}

func (r *Rules) follow(v reflect.Value, path string) reflect.Value {
	for key := range strings.SplitSeq(path, ".") {
		if id, ok := reflect.TypeAssert[EffectID](v); ok {
			v = reflect.ValueOf(r.Effects[id])
		}
		v = member(reflect.Indirect(v), key)
		if !v.IsValid() {
			break
		}
	}
	return v
}

// member is the zero Value if v has no such key.
func member(v reflect.Value, key string) reflect.Value {
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			switch name, ok := v.Type().Field(i).Tag.Lookup("yaml"); {
			case ok && name == key:
				return v.Field(i)
			case name == ",inline" && member(v.Field(i), key).IsValid():
				return member(v.Field(i), key)
			}
		}
	case reflect.Map:
		for k, elem := range v.Seq2() {
			if fmt.Sprint(k) == key {
				return elem
			}
		}
	}
	return reflect.Value{}
}

// inWords writes a rule's value. What how means depends on its type.
func inWords(v reflect.Value, how string) (string, bool) {
	if !v.IsValid() {
		return "", false
	}
	switch value := v.Interface().(type) {
	case int:
		if how != "" {
			return text.Count(value, how), true
		}
		return strconv.Itoa(value), true
	case float64:
		return formula.Number(value), true
	case bool:
		yes, no, ok := strings.Cut(how, "|")
		if value {
			return yes, ok
		}
		return no, ok
	case string:
		return value, true
	case Noun:
		switch how {
		case "a":
			return value.A(), true
		case "lower":
			return strings.ToLower(string(value)), true
		default:
			return string(value), true
		}
	case Currency:
		if how != "" {
			return inWords(reflect.ValueOf(!value.plural()), how)
		}
		return value.String(), true
	case Ticks:
		return value.inWords(), true
	case time.Duration:
		return Ticks(value / Tick.Duration()).inWords(), true
	case []Ground:
		names := make([]string, len(value))
		for i, ground := range value {
			names[i] = string(ground)
		}
		return cmp.Or(text.List(names, "and"), "no ground"), true
	case formula.Formula:
		return evaluate(value, strings.Fields(how))
	case fmt.Stringer:
		return fmt.Sprint(value), true
	default:
		return "", false
	}
}

func evaluate(f formula.Formula, args []string) (string, bool) {
	if len(args) == 0 || len(args) != f.Arity() {
		return "", false
	}
	values := make([]float64, len(args))
	for i, arg := range args {
		value, err := strconv.ParseFloat(arg, 64)
		if err != nil {
			return "", false
		}
		values[i] = value
	}
	return formula.Number(f.Eval(values...)), true
}

func (t Ticks) inWords() string {
	switch {
	case t > 0 && t%Hour == 0:
		return text.Count(int(t/Hour), "hour")
	case t > 0 && t%Minute == 0:
		return text.Count(int(t/Minute), "minute")
	case t%Second == 0:
		return text.Count(int(t/Second), "second")
	default:
		return formula.Number(t.Duration().Seconds()) + " seconds"
	}
}
