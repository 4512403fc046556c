package dg

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"cragwood/internal/base/formula"
	"cragwood/internal/model/def"
)

// Signature is equal for two lists of actions that do the same.
func Signature(actions []def.Action) string {
	data, _ := json.Marshal(actions) // a wait saves them so
	return string(data)
}

var localName = regexp.MustCompile(`\$\w+`)

// Reads lists the names of the values that some actions read.
func Reads(actions []def.Action) []string {
	var names []string
	for a := range def.AllActions(actions) {
		sources := fmt.Sprint(a.Expressions(), a.Say, a.Echo, a.Tell, a.Others, a.Nearby, a.Announce)
		for _, name := range localName.FindAllString(sources, -1) {
			names = append(names, name[1:])
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

// sets reports whether any of the actions changes a value that an expression reads.
func sets(actions []def.Action, source string) bool {
	for a := range def.AllActions(actions) {
		for name := range a.Let {
			if slices.Contains(localName.FindAllString(source, -1), "$"+name) {
				return true
			}
		}
	}
	return false
}

// tidy removes what does nothing: a let that is never read, a stop at the end, and blocks that are left empty.
func (r *run) tidy(actions []def.Action) []def.Action {
	for before := ""; before != Signature(actions); {
		before = Signature(actions)
		actions = r.prune(actions, Reads(actions), true)
	}
	return actions
}

func (r *run) prune(actions []def.Action, read []string, last bool) (kept []def.Action) {
	for i, a := range actions {
		ends := last && i == len(actions)-1
		a.Then, a.Else, a.Do = r.prune(a.Then, read, ends), r.prune(a.Else, read, ends), r.prune(a.Do, read, true)
		a.OneOf = slices.Clone(a.OneOf)
		for j := range a.OneOf {
			a.OneOf[j] = r.prune(a.OneOf[j], read, ends)
		}
		a.Let = maps.Clone(a.Let)
		maps.DeleteFunc(a.Let, func(name string, _ formula.Expression) bool { return !slices.Contains(read, name) })
		isBlock := !a.If.IsZero() || a.OneOf != nil || a.For != nil || a.In != "" || !a.InRoom.IsZero() || a.As != ""
		switch previous := len(kept) - 1; {
		case a.Let != nil && len(a.Let) == 0, a.Stop && ends, isBlock && len(slices.Concat(a.Blocks()...)) == 0:
		case a.Wait > 0 && previous >= 0 && kept[previous].Wait > 0:
			kept[previous].Wait += a.Wait
		case !a.If.IsZero() && len(a.Then) == 0:
			kept = append(kept, def.Action{If: r.condition(r.not(r.asTruth(a.If))), Then: a.Else})
		case len(a.Then) == 1 && len(a.Else) == 0 && !a.Then[0].If.IsZero() && len(a.Then[0].Else) == 0 && len(a.If.String())+len(a.Then[0].If.String()) < 100:
			kept = append(kept, def.Action{If: r.condition(r.logic("&&", r.asTruth(a.If), r.asTruth(a.Then[0].If))), Then: a.Then[0].Then})
		default:
			kept = append(kept, a)
		}
	}
	return kept
}

// asTruth makes a term of a condition again, with the precedence that it was made with.
func (r *run) asTruth(c formula.Condition) string {
	if c.IsZero() {
		return "1"
	}
	for _, t := range r.terms {
		if t.kind == computed && t.source == c.String() {
			return r.add(t)
		}
	}
	if strings.Contains(c.String(), " ") {
		return r.test(orLevel, "%s", c)
	}
	return r.fact("%s", c)
}

func (r *run) levelOf(truth string) int {
	t, _ := r.single(truth)
	return t.level
}

// depth is how far the actions' blocks are nested.
func depth(actions []def.Action) (deepest int) {
	for _, a := range actions {
		for _, block := range a.Blocks() {
			deepest = max(deepest, 1+depth(block)+min(len(a.OneOf), 1))
		}
	}
	return deepest
}
