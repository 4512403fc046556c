package dg

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"cragwood/internal/base/formula"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/importer/diku"
)

// maxValue is about the length of the interpreter's own buffer.
const maxValue = 2000

// substitute pastes in each %variable% and %variable.field(argument)%. A %% leaves one % for a later pass.
func (r *run) substitute(line string) string {
	var out strings.Builder
	for r.err == nil {
		before, rest, found := strings.Cut(line, "%")
		out.WriteString(r.decided(before))
		switch {
		case out.Len() > maxValue:
			r.fail("one of its lines is too long")
		case !found || rest == "":
			return out.String()
		case rest[0] == '%':
			out.WriteByte('%')
			line = rest[1:]
		default:
			var path []string
			path, line = cutReference(rest)
			out.WriteString(r.decided(r.reference(path)))
		}
	}
	return ""
}

// cutReference splits what follows a % into a variable and its fields, up to the % that ends them.
func cutReference(s string) (path []string, rest string) {
	depth, start := 0, 0
	for i, c := range s {
		switch {
		case c == '(' && len(path) > 0:
			depth++
		case c == ')' && depth > 0:
			depth--
		case depth > 0:
		case c == '.':
			path, start = append(path, s[start:i]), i+1
		case c == '%':
			return append(path, s[start:i]), s[i+1:]
		}
	}
	return append(path, s[start:]), ""
}

// decided puts in what a branch has settled about a value's terms.
func (r *run) decided(value string) string {
	if len(r.known) == 0 || isConstant(value) {
		return value
	}
	var out strings.Builder
	for _, c := range value {
		piece := string(c)
		if isTerm(c) {
			if constant, settled := r.known[r.terms[c-firstTerm].source]; settled && r.terms[c-firstTerm].kind == computed {
				piece = constant
			}
		}
		out.WriteString(piece)
	}
	return out.String()
}

func (r *run) reference(path []string) string {
	name := strings.ToLower(r.variableName(r.decided(path[0])))
	value, isSet := r.vars[name]
	fields := path[1:]
	if !isSet && len(fields) > 0 {
		field, argument := r.cutField(fields[0])
		if answer, builtIn := r.builtIn(name, field, argument); builtIn {
			value, isSet, fields = answer, true, fields[1:]
		}
	}
	if !isSet {
		value = r.unset(name)
	}
	for _, f := range fields {
		field, argument := r.cutField(f)
		value = r.field(r.decided(value), field, argument)
	}
	return value
}

func (r *run) cutField(s string) (field, argument string) {
	field, argument, _ = strings.Cut(s, "(")
	return strings.ToLower(r.constant(r.decided(field), "the name of a field")), strings.TrimSpace(r.substitute(strings.TrimSuffix(argument, ")")))
}

// variableName is constant for a name. One that is typed by the player can be any that the script has set.
func (r *run) variableName(name string) string {
	if t, ok := r.single(name); ok && t.kind == computed && len(t.choices) == 0 {
		for _, known := range slices.Sorted(maps.Keys(r.vars)) {
			if isConstant(r.vars[known]) && known != "cmd" {
				t.choices = append(t.choices, known)
			}
		}
		t.choices = append(t.choices, anythingElse)
		name = r.add(t)
	}
	return r.constant(name, "the name of a variable")
}

// anythingElse is the last of a term's choices if there are more than can be listed.
const anythingElse = "\x00"

// unset is the value of a name that the script has not set: one of the interpreter's, one that an earlier script has kept, or nothing.
func (r *run) unset(name string) string {
	switch {
	case name == "self":
		return r.self()
	case slices.Contains(strings.Fields("door force load purge teleport damage send echo echoaround zoneecho asound at transform recho move log"), name):
		return r.owner.letter() + name + " "
	case name == "global", name == "lastloaded":
		return r.unusable("it uses %%%s%%", name)
	case !r.isKept(name):
		return ""
	case r.perPlayer:
		return r.fact("flag(%q)", r.flag(name))
	default:
		return r.fact("own(%q)", r.flag(name))
	}
}

func (r *run) flag(name string) def.FlagID {
	return r.names.Flag(strings.ToLower(r.constant(name, "the name of a variable")), r.script)
}

func (r *run) self() string {
	switch {
	case r.owner.Mob != nil:
		return r.add(term{kind: owner})
	case r.owner.Object != nil:
		return r.add(term{kind: item, object: r.owner.Object})
	default:
		return r.add(term{kind: room, room: r.owner.Room})
	}
}

// local is a variable's name as a let can have it.
func (r *run) local(name string) string {
	name = strings.Trim(strings.Map(func(c rune) rune {
		if c < unicode.MaxASCII && (unicode.IsLetter(c) || unicode.IsDigit(c)) {
			return c
		}
		return '_'
	}, name), "_")
	if name == "" || slices.Contains(r.event.Gives(), name) {
		name += "_value"
	}
	return name
}

// assign sets a variable. What can change in play is worked out now, and named with let.
func (r *run) assign(name, value string) {
	name = strings.ToLower(r.constant(name, "the name of a variable"))
	lets := def.Bindings{}
	var kept strings.Builder
	for _, c := range value {
		if !isTerm(c) || r.terms[c-firstTerm].kind != computed || r.isFixed(r.terms[c-firstTerm]) {
			kept.WriteRune(c)
			continue
		}
		t, local := r.terms[c-firstTerm], r.local(name)
		if len(lets) > 0 {
			local += "_" + strconv.Itoa(len(lets)+1)
		}
		lets[local] = r.compile(t.source)
		if t.source[0] == '$' || r.uses(name) > 1 {
			t.sides = 0
		}
		t.source, t.level = "$"+local, atomLevel
		delete(r.known, t.source)
		kept.WriteString(r.add(t))
	}
	if len(lets) > 0 {
		r.emit(def.Action{Let: lets})
	}
	r.vars[name] = kept.String()
}

// isFixed reports whether a term is one of the event's own values, which no let can change.
func (r *run) isFixed(t term) bool {
	return slices.ContainsFunc(r.event.Gives(), func(name string) bool { return t.source == "$"+name })
}

// uses counts the places that read a variable.
func (r *run) uses(name string) int { return strings.Count(strings.ToLower(r.script.Body), "%"+name) }

// nameable reports whether a let can hold a value.
func (r *run) nameable(value string) bool {
	if isConstant(value) {
		return len(value) <= formula.MaxText
	}
	return r.kindOf(value) == computed
}

// remote copies a variable to a player, the owner or a room, or with no value deletes it there.
func (r *run) remote(line string, deleting bool) {
	name, holder := cutWord(line)
	value, isSet := r.vars[r.constant(name, "the name of a variable")]
	if !isSet && r.isKept(name) {
		value, isSet = r.unset(name), true
	}
	t, ok := r.single(holder)
	if !isSet && !deleting || holder == "" {
		return
	}
	change := &def.FlagChange{Flag: r.flag(name), To: r.compile("0")}
	if !deleting {
		change = r.store(name, value)
	}
	switch {
	case ok && t.kind == player:
		r.emit(def.Action{Set: change})
	case ok && r.isSelf(t):
		r.emit(def.Action{SetOwn: change})
	default:
		r.fail("it keeps a variable on something other than its player or itself")
	}
}

func (r *run) isSelf(t term) bool {
	return t.kind == owner || t.kind == item && t.where == itself || t.kind == room && t.room != nil && t.room == r.owner.Room
}

func (r *run) store(name, value string) *def.FlagChange {
	value = strings.TrimSpace(diku.Plain(value))
	if (value == "0" || value == "") && r.tested[name] {
		r.fail("it tells a variable that is 0 from one that is not set")
	}
	return &def.FlagChange{Flag: r.flag(name), To: r.compile(r.expression(value, orLevel))}
}

// keep makes a variable outlast the script. After "context %actor.id%" each player has their own.
func (r *run) keep(name, value string) {
	if r.perPlayer {
		r.emit(def.Action{Set: r.store(name, value)})
	} else {
		r.emit(def.Action{SetOwn: r.store(name, value)})
	}
}

// firstLogin stands for level 0, which a character has until their first login is over.
func (r *run) firstLogin() string {
	if r.event != def.OnLogin {
		return "0"
	}
	flag := r.flag("logged-in-" + strconv.Itoa(int(r.script.Vnum)))
	r.emit(def.Action{Set: &def.FlagChange{Flag: flag, Add: r.compile("1")}})
	return r.test(compareLevel, "flag(%q) == 1", flag)
}
