# After a change here, check the balance with `mud sim`.
classes:
  mage:
    about: Burns foes from ${abilities.firebolt.range room} away, and floats down from falls.
    evade: 3
    strength: 35
    dexterity: 55
    skills: {dagger: 20, unarmed: 15, archery: 21, tactics: 22, anatomy: 20, parrying: 18, tree: 15, rock: 15, rope: 20, points: 25}
    kit: [gear:dagger, gear:bow, gear:robe, gear:belt, gear:quiver-belt, gear:fire-quiver]
    abilities: [firebolt, float]
    gains: [{ability: kindle, level: 40}, {ability: flashfire, level: 70}]
  druid:
    about: Roots foes to the spot, climbs trees like a marten, and floats.
    evade: 3
    strength: 45
    dexterity: 55
    skills: {mace: 21, unarmed: 18, archery: 22, tactics: 20, anatomy: 18, parrying: 20, tree: 28, rock: 18, rope: 18, points: 22}
    kit: [gear:mace, gear:bow, gear:robe, gear:belt, gear:quiver-belt, gear:fire-quiver]
    abilities: [entangle, float]
    gains: [{ability: gust, level: 40}, {ability: thicket, level: 70}]
  necromancer:
    about: Heals by draining the life of others, and floats.
    evade: 3
    strength: 40
    dexterity: 50
    skills: {dagger: 20, unarmed: 15, archery: 20, tactics: 20, anatomy: 28, parrying: 18, tree: 15, rock: 20, rope: 18, points: 22}
    kit: [gear:dagger, gear:bow, gear:robe, gear:belt, gear:quiver-belt, gear:fire-quiver]
    abilities: [drain, float]
    gains: [{ability: wither, level: 40}, {ability: harvest, level: 70}]
  knight:
    about: Hard to hurt and quick to parry, but heavy on a wall.
    evade: 5
    strength: 75
    dexterity: 40
    skills: {sword: 21, mace: 18, unarmed: 18, archery: 21, tactics: 22, anatomy: 16, parrying: 25, tree: 15, rock: 16, rope: 20, points: 18}
    kit: [gear:sword, gear:bow, gear:mail, gear:belt, gear:quiver-belt, gear:fire-quiver]
    abilities: [charge]
    gains: [{ability: challenge, level: 40}, {ability: holdfast, level: 70}]
  paladin:
    about: Smites foes, and heals friends in the thick of a fight.
    evade: 5
    strength: 65
    dexterity: 45
    skills: {mace: 21, sword: 18, unarmed: 18, archery: 22, tactics: 20, anatomy: 18, parrying: 21, tree: 16, rock: 18, rope: 18, points: 20}
    kit: [gear:mace, gear:bow, gear:mail, gear:belt, gear:quiver-belt, gear:fire-quiver]
    abilities: [smite, mend]
    gains: [{ability: dazzle, level: 40}, {ability: cleanse, level: 70}]
  ranger:
    about: The best shot and the surest climber.
    evade: 5
    strength: 50
    dexterity: 70
    skills: {sword: 21, dagger: 18, unarmed: 18, archery: 23, tactics: 22, anatomy: 20, parrying: 20, tree: 25, rock: 25, rope: 22, points: 24}
    kit: [gear:sword, gear:bow, gear:jerkin, gear:belt, gear:quiver-belt, gear:fire-quiver]
    abilities: [snipe]
    gains: [{ability: mark, level: 40}, {ability: loose, level: 70}]
  fighter:
    about: Good with every weapon, and knocks foes off their stride.
    evade: 8
    strength: 70
    dexterity: 55
    skills: {sword: 22, mace: 22, dagger: 22, unarmed: 24, archery: 19, tactics: 21, anatomy: 18, parrying: 19, tree: 18, rock: 20, rope: 20, points: 20}
    kit: [gear:sword, gear:bow, gear:jerkin, gear:belt, gear:quiver-belt, gear:fire-quiver]
    abilities: [bash]
    gains: [{ability: trip, level: 40}, {ability: fury, level: 70}]
  assassin:
    about: Hard to hit, and deadly from behind.
    evade: 15
    strength: 45
    dexterity: 80
    skills: {dagger: 21, unarmed: 20, archery: 20, tactics: 18, anatomy: 28, parrying: 16, tree: 20, rock: 24, rope: 26, points: 20}
    kit: [gear:dagger, gear:bow, gear:jerkin, gear:belt, gear:quiver-belt, gear:fire-quiver]
    abilities: [backstab]
    gains: [{ability: hide, level: 30}, {ability: sneak, level: 55}]
