package wizard

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/technique"
	"cragwood/internal/model/def"
)

func setstatVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:   "setstat",
		Syntax: []string{"setstat <who> <name> <value>"},
		Help: "Set a stat, an attribute, a skill, ${words.gp lower} or ${currency}. A stat is set before equipment, which still adds to it; setting ${words.health} or ${words.sap} also fills it. " +
			"With a technique's word, 1 teaches it and 0 takes it away. Only an admin can change a character. An NPC that anyone else has changed leaves no loot.",
		Role: def.Builder,
		Run:  runSetstat,
	}}
}

func runSetstat(c *interp.Call) error {
	const most = 1_000_000_000
	n := len(c.Args)
	if n < 3 {
		return c.Usage()
	}
	who, err := staffTargetInArea(c, c.Args[:n-2])
	if err != nil {
		return err
	}
	if who.Player != nil && !makesRealItems(c) {
		return entity.Refusal("Only an admin can change a character's numbers.")
	}
	name := c.Args[n-2]
	value, err := strconv.Atoi(c.Args[n-1])
	if err != nil || value > most || value < -most {
		return entity.Refuse("The value must be a whole number, no larger than %d.", most)
	}
	if err := setNumber(c.Me, who, name, value); err != nil {
		return err
	}
	who.Mind.ForTesting = who.Mind.ForTesting || !makesRealItems(c)
	c.Me.Tellf("%s's %s is now %d.", who.The(), name, value)
	return nil
}

func setNumber(by, who *entity.Creature, name string, value int) error {
	rules := who.World.Rules
	stat, isStat := rules.FindStat(name)
	skill, isSkill := rules.FindSkill(name)
	switch {
	case isStat:
		return setStat(who, stat, value)
	case value < 0:
		return entity.Refusal("That can't be below 0.")
	case name == "gp", strings.EqualFold(name, string(rules.Words.GP)):
		who.SetGP(value)
	case (name == "coin" || rules.Currency.IsCalled(name)) && who.Player != nil:
		who.PayWith(by.CharacterID(), value-who.Player.Coin(), "setstat")
	case !isSkill && rules.Techniques[def.TechniqueID(name)] != nil && who.Player != nil:
		technique.Set(who, def.TechniqueID(name), value > 0)
	case !isSkill:
		names := slices.Concat(lists.Strings(rules.AllStats()), lists.Strings(rules.AllSkills()), []string{"gp", "coin"})
		return entity.Refuse("There is no %q to set%s", text.Shorten(name, 30), cmp.Or(text.DidYouMean(name, names), "; there are "+text.List(names, "and")+"."))
	case value > def.MaxSkill:
		return entity.Refuse("Skills run from 0 to %d.", def.MaxSkill)
	default:
		who.SetLevel(skill, float64(value))
		who.Progress()
		if skill == def.Points.ID() {
			who.SetGP(min(who.GP(), who.MaxGP()))
		}
		if who.NPC != nil {
			who.Mind.SkillOverrides = with(who.Mind.SkillOverrides, skill, value)
		}
	}
	return nil
}

func setStat(who *entity.Creature, stat def.StatID, value int) error {
	switch {
	case (stat == def.Strength.ID() || stat == def.Dexterity.ID()) && (value < 10 || value > 100):
		return entity.Refuse("%s runs from 10 to 100.", stat)
	case stat == def.Health.ID() && value < 1, stat == def.Sap.ID() && value < 0:
		return entity.Refuse("%s can't be that low.", stat)
	case who.NPC != nil:
		who.Mind.StatOverrides = with(who.Mind.StatOverrides, stat, value)
	default:
		who.Player.EditProfile().StatOverrides = with(who.Player.Profile().StatOverrides, stat, value)
	}
	who.RecalculateStats()
	switch stat {
	case def.Health.ID():
		who.SetHealth(who.Stat(def.Health))
	case def.Sap.ID():
		who.SetSap(who.Stat(def.Sap))
	}
	return nil
}

// with sets a key in a map that may not have been made yet.
func with[M ~map[K]V, K comparable, V any](m M, key K, value V) M {
	if m == nil {
		m = M{}
	}
	m[key] = value
	return m
}
