package content

import (
	"encoding/json"
	"fmt"
	"reflect"

	"cragwood/internal/base/formula"
	"cragwood/internal/content/structtag"
	"cragwood/internal/model/def"
)

// This file decodes what extensions add to the format.

// decodeAdded reads an extension's key f of the struct v. A key of the rules is there even if no file gives it.
func (d *decoder) decodeAdded(v reflect.Value, f *structtag.Field, layers []pair, at *node) {
	_, inRules := reflect.TypeAssert[*def.Rules](v.Addr())
	if len(layers) == 0 {
		if !inRules {
			return
		}
		layers = []pair{emptyAt(at)}
	}
	value, mark, problems, needy := reflect.New(f.Type), len(d.ids), len(d.problems), len(d.needy)
	d.decode(value.Elem(), f.Shape, f, layers)
	switch extra := v.FieldByIndex(f.Index).Addr().Interface().(type) {
	case *def.Extra:
		if len(d.needy) > needy && !inRules && at.file.BuiltIn && !at.file.optional() {
			// A built-in area loads without what a feature has added to it, so that an upgrade cannot break a game.
			d.ids, d.problems, d.needy = d.ids[:mark], d.problems[:problems], d.needy[:needy]
			return
		}
		if *extra == nil {
			*extra = def.Extra{}
		}
		(*extra)[f.Name] = value.Interface()
		d.mention(v, mark)
	case **def.ExtensionAction:
		argument, err := json.Marshal(value.Interface())
		if err != nil {
			d.problems.Errorf(at.position(), "%s cannot take this: %v", f.Name, err)
		}
		*extra = &def.ExtensionAction{Name: f.Name, Argument: string(argument)}
	}
}

// retireAction makes v, if it is an action, one that no extension has, and that is therefore passed over.
// It was written for a stock feature's action, whose name an owner's has taken.
func retireAction(v reflect.Value) {
	if a, ok := reflect.TypeAssert[*def.Action](v.Addr()); ok {
		a.Extension = &def.ExtensionAction{Name: "(retired)"}
	}
}

// addedFacts names the extensions' facts that a condition written in n can ask.
func (d *decoder) addedFacts(n *node) (names []string) {
	for _, term := range d.vocabulary {
		if term.Kind == def.FactTerm && (!n.file.fromEngine || term.Stock || term.Shadows) {
			names = append(names, term.Name)
		}
	}
	return names
}

// factArgument reads what a condition written in n gives an extension's fact, and returns it as JSON.
func (d *decoder) factArgument(q formula.Query, n *node) (string, error) {
	term, _ := d.vocabulary.Find(def.FactTerm, q.Term)
	f := structtag.Argument(term)
	value := reflect.New(f.Type).Elem()
	switch {
	case term.Shadows && n.file.fromEngine:
		return "", nil // it was written for another fact
	case f.Bare() && q.Name != "":
		return "", fmt.Errorf("%s takes nothing in brackets", q.Term)
	case f.Bare():
		return "{}", nil
	case q.Name == "":
		return "", fmt.Errorf("%s needs a value in brackets", q.Term)
	}
	// An id in a condition is not a mention, or lint would take the thing to be obtainable.
	defer func(ids []any) { d.ids = ids }(d.ids)
	if err := d.parse(value, f.Shape, f, &node{file: n.file, value: q.Name}); err != nil {
		return "", err
	}
	if err := check(value); err != nil {
		return "", err
	}
	argument, err := json.Marshal(value.Addr().Interface())
	return string(argument), err
}

// mention records d.ids[mark:] as the ids that the struct v names.
func (d *decoder) mention(v reflect.Value, mark int) {
	if key := v.Addr().Interface(); len(d.ids) > mark {
		d.mentions[key] = append(d.mentions[key], d.ids[mark:]...)
	}
}

// check calls the Check method of an extension's type, if it has one.
func check(v reflect.Value) (err error) {
	// A builder's value must not be able to end the program.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the Check method of %s failed: %v", v.Type(), cause)
		}
	}()
	if checker, ok := reflect.TypeAssert[interface{ Check() error }](v.Addr()); ok {
		return checker.Check()
	}
	return nil
}
