package importer

import (
	"strings"

	"cragwood/internal/base/dice"
	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/importer/diku"
	"cragwood/internal/tools/importer/match"
)

// addProcedures gives an NPC the nearest behaviour to each of its mob's special procedures, by their names in either family.
func (c *converter) addProcedures(m *diku.Mob, npc *def.NPC) {
	// attack makes an ability that grows with the mob's level.
	attack := func(name string, effect def.EffectID, message text.Template) def.Ability {
		damage := dice.Dice{Count: match.Clamp(1+m.Level/6, 1, 8), Sides: 6}
		return def.Ability{Name: name, Cooldown: 12 * def.Second, Behind: 100, Damage: damage, Effect: effect, Message: message}
	}
	sometimes := func(percent int, test string, do ...def.Action) def.Trigger {
		return def.Trigger{On: def.OnTimer, Every: 12 * def.Second, If: match.Condition("chance(%d) and not self.fighting", percent), Do: []def.Action{
			{For: &def.Crowd{Who: def.ForAnyone}, Do: []def.Action{{If: match.Condition("%s", test), Then: do}}},
		}}
	}
	var abilities []def.Ability
	for _, name := range m.Procedures {
		switch name {
		case "cast_mage", "magic_user", "cast_judge":
			abilities = append(abilities, attack("lightning bolt", "", "{actor} [mutter] a word, and lightning leaps at {target}."))
		case "cast_cleric":
			abilities = append(abilities, attack("flamestrike", "curse", "{actor} [call] down a pillar of flame on {target}."))
		case "cast_undead":
			abilities = append(abilities, attack("chill touch", "weakness", "{actor} [lay] a cold hand on {target}."))
			abilities[len(abilities)-1].Drain = 50
		case "poison", "snake":
			abilities = append(abilities, attack("venom", "poison", "{actor} [sink] {actor.their} fangs into {target}."))
			abilities[len(abilities)-1].Damage.Count = 1
		case "breath_any", "breath_fire", "breath_acid", "breath_frost", "breath_gas", "breath_lightning":
			what := strings.Replace(strings.TrimPrefix(name, "breath_"), "any", "fire", 1)
			breath := attack(what+" breath", map[string]def.EffectID{"gas": "poison", "frost": "weakness"}[what], text.Template("{actor} [breathe] a torrent of "+what+"!"))
			breath.Aim, breath.Windup, breath.Warning = def.AtRoom, 2*def.Second, "{actor} [draw] a long, deep breath."
			abilities = append(abilities, breath)
		case "thief", "nasty":
			npc.Triggers = append(npc.Triggers, sometimes(10, "coin >= 10",
				def.Action{Charge: match.Expression("coin / 10"), Quiet: true}, def.Action{Tell: "{target} <brush> past you, and your purse feels lighter."}))
		case "cast_adept":
			npc.Triggers = append(npc.Triggers, sometimes(50, "health < max_health",
				def.Action{Echo: "{target} <murmur> a prayer over {actor}."}, def.Action{Heal: match.Expression("15")}, def.Action{Cure: "poison"}))
		case "healer":
			npc.Topics = append(npc.Topics, def.Topic{Say: "For 25, I will `heal` you."})
			npc.Triggers = append(npc.Triggers, def.Trigger{On: def.OnVerb, Verb: []string{"heal"}, Do: []def.Action{
				{Charge: match.Expression("25")}, {Echo: "{target} <lay> hands on {actor}."}, {Heal: match.Expression("80")}, {Cure: "poison"}, {Cure: "curse"},
			}})
		case "guard", "cityguard", "executioner", "patrolman", "troll_member", "ogre_member":
			npc.Pack = true
		case "mayor":
			npc.Wander = 8
		case "changer": // its room is a bank
		default:
			if name != diku.UnknownProcedure || c.shopOf[m] == nil {
				c.Report.Note(diku.Procedure, m.At, "%s on %s", name, npc.ID)
			}
		}
	}
	if npc.Behaviour != def.Peaceful && len(abilities) > 0 {
		npc.Abilities = abilities[:1]
	}
}
