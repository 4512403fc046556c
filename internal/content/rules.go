package content

import (
	"reflect"
	"slices"

	"cragwood/internal/content/structtag"
	"cragwood/internal/model/def"
)

// declareRules notes what the rule files define, and returns them as layers.
func (l *loader) declareRules(files []*file) (layers []pair) {
	for _, f := range files {
		l.names.rulesBroken = l.names.rulesBroken || f.broken
		if f.root != nil {
			sections := slices.DeleteFunc([]string{"classes", "effects", "arrows", "abilities"}, func(key string) bool {
				_, hidden := l.source.Vocabulary.Find(def.RuleKey, key)
				return hidden && !f.fromEngine
			})
			l.names.rules.add(f.root, sections...)
			layers = append(layers, pair{key: f.root, value: f.root})
		}
	}
	return layers
}

func (l *loader) decodeRules(layers []pair) {
	if len(layers) == 0 {
		l.problems.Errorf(Position{"rules", 1, 1}, "there are no rule files")
		return
	}
	d, rules := l.newDecoder(), l.world.Rules
	d.decodeStruct(reflect.ValueOf(rules).Elem(), structtag.Rules(l.source.Vocabulary), layers)
	l.collect(d)

	at := l.places.OfKey(&rules.World, "haven")
	if haven := l.world.Rooms[rules.World.Haven]; haven != nil && !haven.Haven {
		if !l.places.files[haven.Area.ID].BuiltIn {
			at = l.places.Of(haven)
		}
		l.problems.Errorf(at, `the rules make %s the room where characters start and wake, so it needs "haven: true"`, haven.ID)
	}
	if len(d.problems.Errors()) > 0 {
		return
	}
	l.quoteRules()
	if rules.World.Haven == "" {
		l.problems.Errorf(at, "the rules must name the haven where characters start")
	}
	if rules.Arrows[def.NormalArrow] == nil {
		l.problems.Errorf(l.places.OfKey(rules, "arrows"), "the rules need an arrow called %s, which a bow shoots with no quiver", def.NormalArrow)
	}
	if len(rules.Classes) == 0 {
		l.problems.Errorf(l.places.OfKey(rules, "classes"), "the rules need at least one class")
	}
	if rules.Shield.Effect == "" {
		l.problems.Errorf(l.places.OfKey(&rules.Shield, "effect"), "the shield needs an effect")
	}
	if rules.Creatures.Base[def.Health] < 1 {
		l.problems.Errorf(l.places.OfKey(&rules.Creatures, "base"), "base health must be at least 1")
	}
}

// quoteRules fills in the figures that the rules' own texts quote.
func (l *loader) quoteRules() {
	rules := l.world.Rules
	quote := func(at Position, help *string) {
		filled, unknown := rules.Quote(*help)
		*help = filled
		for _, quoted := range unknown {
			l.problems.Warnf(at, "%s quotes no rule, so players will read it as it stands", quoted)
		}
	}
	for _, topic := range rules.Help {
		quote(l.places.OfKey(topic, "text"), &topic.Text)
	}
	for _, ability := range rules.Abilities {
		quote(l.places.OfKey(ability, "help"), &ability.Help)
	}
	for _, arrow := range rules.Arrows {
		quote(l.places.OfKey(arrow, "about"), &arrow.About)
	}
	for _, class := range rules.Classes {
		quote(l.places.OfKey(class, "about"), &class.About)
	}
}
