package importer

import (
	"cmp"
	"slices"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/importer/diku"
	"cragwood/internal/tools/importer/match"
)

// addUse gives an item what its kind of object does.
func (c *converter) addUse(o *diku.Object, item *def.Item) {
	add := func(t def.Trigger) { item.Triggers = append(item.Triggers, t) }
	switch there := c.Rooms.Get(o.To); {
	case o.Kind == diku.Fountain:
		liquid := match.Literal(cmp.Or(diku.OneLine(o.Liquid), "water"))
		add(def.Trigger{On: def.OnUse, Do: slices.Concat([]def.Action{{Echo: text.Template("{actor} [drink] some " + liquid + ".")}}, c.castAll(o, false))})
	case o.Kind == diku.Portal && there != nil && len(item.Keywords) > 0:
		verbs := lists.Map(item.Keywords, func(word string) string { return "enter " + word })
		add(def.Trigger{On: def.OnVerb, Verb: verbs, If: match.Condition("not fighting"), Do: []def.Action{{Move: c.Room(there)}}})
	case item.Fixed:
	case o.Kind == diku.Light:
		item.Light = o.Amount != 0
		if o.Amount > 0 {
			item.Burns = match.Hours(o.Amount)
		}
	case o.Kind == diku.Coins && match.Coin(o.Amount) > 0:
		item.Value = match.Coin(o.Amount)
		add(def.Trigger{On: def.OnGet, Do: []def.Action{{Pay: match.Expression("%d", item.Value)}, {Purge: &def.Purge{Who: def.PurgeSelf}}}})
	case o.Kind == diku.Food:
		item.Use = useOf(c.castAll(o, false))
		item.Use.Health.Bonus += match.Clamp(5+o.Amount, 5, 30)
	case o.Kind == diku.Drink && o.Amount != 0:
		item.Use = useOf(c.castAll(o, false))
		item.Use.Sap.Bonus += match.Clamp(5+o.Amount, 5, 25)
		if o.Amount != 1 {
			c.Report.Note(sips, o.At, "%s", item.ID)
		}
	case o.Kind == diku.Potion || o.Kind == diku.Scroll || o.Kind == diku.Wand || o.Kind == diku.Staff:
		c.addMagic(o, item)
	}
}

// addMagic makes a consumable of what is used once on oneself, and gives anything else a trigger.
func (c *converter) addMagic(o *diku.Object, item *def.Item) {
	actions, charges := c.castAll(o, o.Kind != diku.Potion), 1
	if o.Kind == diku.Wand || o.Kind == diku.Staff {
		charges = max(1, o.Amount)
	}
	aimed := slices.ContainsFunc(actions, func(a def.Action) bool { return a.For != nil })
	switch {
	case len(actions) == 0:
		return
	case charges == 1 && !aimed:
		item.Use = useOf(actions)
		return
	}
	name := match.Literal(text.The(item.Name))
	spent := []def.Action{{Tell: text.Template(name + " is spent, and crumbles.")}, {Purge: &def.Purge{Who: def.PurgeSelf}}}
	if used := qualify[def.FlagID](c.home(o.Header), "uses"); charges > 1 {
		spent = []def.Action{{SetOwn: &def.FlagChange{Flag: used, Add: match.Expression("1")}}, {If: match.Condition("own(%q) >= %d", used, charges), Then: spent}}
	}
	use := def.Trigger{
		On: def.OnUse, If: match.Condition("carried"), Else: []def.Action{{Tell: "You must pick it up first."}},
		Do: slices.Concat([]def.Action{{Echo: text.Template("{actor} [call] on the magic of " + name + ".")}, {Lag: 2 * def.Second}}, actions, spent),
	}
	if aimed {
		use.If, use.Else = match.Condition("carried and fighting"), []def.Action{{Tell: "You must have it with you, and a foe to use it on."}}
	}
	item.Triggers = append(item.Triggers, use)
}

// useOf puts what it can of some actions under a use's own keys, which shops and examine can describe.
func useOf(actions []def.Action) *def.Use {
	use := new(def.Use)
	for _, a := range actions {
		health, _ := a.Heal.Constant()
		sap, _ := a.Sap.Constant()
		switch {
		case health > 0 || sap > 0:
			use.Health.Bonus, use.Sap.Bonus = use.Health.Bonus+health, use.Sap.Bonus+sap
		case slices.Contains(use.Effects, a.Effect), slices.Contains(use.Cures, a.Cure):
		case a.Effect != "":
			use.Effects = append(use.Effects, a.Effect)
		case a.Cure != "":
			use.Cures = append(use.Cures, a.Cure)
		default:
			use.Do = append(use.Do, a)
		}
	}
	return use
}

// castAll does an object's spells to its user or, if they can be aimed, the hostile ones to their foe.
func (c *converter) castAll(o *diku.Object, aimed bool) (actions []def.Action) {
	for _, name := range o.Spells {
		switch spell, known := match.FindSpell(name); {
		case !known:
			c.Report.Note(lostSpell, o.At, "%s on %s", name, c.items.id(o, nil))
		case spell.Hostile && aimed:
			actions = append(actions, def.Action{For: &def.Crowd{Who: def.ForFoe}, Do: spell.Actions(c.Start())})
		default:
			actions = append(actions, spell.Actions(c.Start())...)
		}
	}
	return actions
}
