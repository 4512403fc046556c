package content

import (
	"io/fs"
	"reflect"
	"slices"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/content/structtag"
	"cragwood/internal/model/def"
)

// declareRules notes what the rule files define, and returns them as layers.
func (l *loader) declareRules(files []*file) (layers []pair) {
	for _, f := range files {
		l.names.rulesBroken = l.names.rulesBroken || f.broken
		if f.root != nil {
			sections := slices.DeleteFunc([]string{"classes", "effects", "arrows", "abilities", "techniques", "questions"}, func(key string) bool {
				_, hidden := l.source.Vocabulary.Find(def.RuleKey, key)
				return hidden && !f.fromEngine
			})
			l.names.rules.add(f.root, sections...)
			l.declareSheet(f)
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
	l.turnOff(layers)
	l.finishSheet()
	l.quoteRules()
	l.checkCalendar()
	l.checkWeather()
	l.checkRoutes()
	l.checkAnswers()
	l.checkArrivals()
	l.checkPictures()
	l.checkMSSP()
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
	if rules.Creatures.Base[def.Health.ID()] < 1 {
		l.problems.Errorf(l.places.OfKey(&rules.Creatures, "base"), "base health must be at least 1")
	}
}

// checkArrivals sees that nobody is put where they would fall.
func (l *loader) checkArrivals() {
	world := &l.world.Rules.World
	for key, id := range map[string]def.RoomID{"start": world.Start, "wake": world.Wake, "recall": world.Recall} {
		if room := l.world.Rooms[id]; room != nil && room.Cling {
			l.problems.Errorf(l.places.OfKey(world, key), "characters need footing to %s on, and %s is a cling room", key, id)
		}
	}
}

func (l *loader) checkMSSP() {
	for _, key := range []string{"name", "players", "uptime"} {
		if _, given := l.world.Rules.MSSP[key]; given {
			l.problems.Errorf(l.places.OfKey(l.world.Rules, "mssp"), "take %s out of mssp, since the server reports it", key)
		}
	}
}

// checkPictures only warns, since the game plays as well without them.
func (l *loader) checkPictures() {
	web := &l.world.Rules.Web
	for key, picture := range map[string]def.Picture{"picture": web.Picture, "icon": web.Icon} {
		if picture == "" || picture == def.StockPicture || l.source.Dir == nil {
			continue
		}
		if _, err := fs.Stat(l.source.Dir, string(picture)); err != nil {
			l.problems.Warnf(l.places.OfKey(web, key), "cannot read %s, so the page has no %s: %v", picture, key, withoutPath(err))
		}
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
	quote(l.places.OfKey(&rules.Text, "banner"), &rules.Text.Banner)
	quote(l.places.OfKey(&rules.Text, "motd"), &rules.Text.MOTD)
	quote(l.places.OfKey(&rules.Text, "newcomer"), &rules.Text.Newcomer)
	quote(l.places.OfKey(&rules.Lines, "held_fast"), &rules.Lines.HeldFast)
	quote(l.places.OfKey(&rules.Lines, "carapace"), &rules.Lines.Carapace)
	quote(l.places.OfKey(&rules.Lines, "carapace_warning"), &rules.Lines.CarapaceWarning)
	for _, topic := range rules.Help {
		quote(l.places.OfKey(topic, "text"), &topic.Text)
	}
	for _, ability := range rules.Abilities {
		quote(l.places.OfKey(ability, "help"), &ability.Help)
	}
	for _, technique := range rules.Techniques {
		quote(l.places.OfKey(technique, "help"), &technique.Help)
	}
	for _, skill := range rules.Skills {
		if skill.About != "" {
			quote(l.places.OfKey(skill, "about"), &skill.About)
		}
	}
	for _, stat := range rules.Stats {
		if stat.About != "" {
			quote(l.places.OfKey(stat, "about"), &stat.About)
		}
	}
	for _, arrow := range rules.Arrows {
		quote(l.places.OfKey(arrow, "about"), &arrow.About)
	}
	for _, class := range rules.Classes {
		quote(l.places.OfKey(class, "about"), &class.About)
	}
}

// checkAnswers warns of a condition that expects an answer which nobody can give.
func (l *loader) checkAnswers() {
	for _, expected := range l.answers {
		id, answer := def.QuestionID(expected.name.Name), fold(expected.name.Text)
		if question := l.world.Rules.Questions[id]; question != nil && question.Choices[answer] == nil {
			l.problems.Warnf(expected.at, "%q is no answer to %s; use %s", answer, id, text.List(lists.SortedKeys(question.Choices), "or"))
		}
	}
}

// packConsumables applies the rule of that name. It follows the charters' checks, since it is the owner's choice and not a builder's.
func (l *loader) packConsumables() {
	if l.world.Rules == nil || !l.world.Rules.Creatures.PackConsumables {
		return
	}
	for _, item := range l.world.Items {
		if item.Use != nil {
			item.Use.NoQuickslot = true
		}
	}
}
