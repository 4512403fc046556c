# A blow goes through hit, evade, parry, good and critical, and stops at the
# first that ends it. Chances are percentages. Arrows skip the parry.
melee:
  hit: skill - foe_skill + 80
  ability: 110 + 2 * (skill - foe_skill)
  evade: base + dexterity / 30
  npc_evade: 5
  parry: parrying - foe_skill + 30
  guard: 20
  riposte: 20
  flank_damage: 150
  good: tactics - foe_tactics + 50
  critical: anatomy / 10
  critical_damage: 125
  glancing_damage: 50
  attack: damage * (100 + attack) / 100
  armour: damage * (100 - ar) / 100
  carapace: 50
  unarmed: 1d6
  blind: 50
  flee: 55 + dexterity / 2 - 10 * foes
  head_start: 3s
  flee_effect: shaken
