area: farm
name: Thistle Farm
about: A farm for trying things.
help:
  harvest: Barley is cut in August.
rooms:
  yard:
    name: The farmyard
    description: Mud and straw.
    details: {sign: No hawkers.}
    exits:
      north: field
      east: {to: barn, door: {name: barn door, locked: true, key: iron-key}}
      west: {to: garden, door: gate}
      up: {to: wall, climb: wall, difficulty: 1, height: 4}
    items: [iron-key, sack, note, {item: turnip, count: 3}]
  field:
    name: A barley field
    description: Dry stalks.
    ground: grass
    exits: {north: headland}
    npcs: [{npc: wolf, count: 2}]
  headland:
    name: The headland
    description: The plough turns here.
    exits: {east: copse}
    npcs: [boar]
  copse:
    name: A hazel copse
    description: Nuts.
    npcs: [hen]
  garden:
    name: The kitchen garden
    description: Beans.
    npcs: [farmer]
  barn:
    name: The barn
    description: A draught rises between the boards.
    exits:
      down: {to: cellar, hidden: true}
    items: [chest]
  cellar:
    name: The cellar
    description: Cider.
  wall:
    name: On the barn wall
    description: Pegs and gaps.
    cling: true
npcs:
  wolf: {name: a grey wolf, damage: 1d2, stats: {health: 30}, coin: 10, loot: [pelt]}
  boar: {name: a huge boar, damage: 4d6+10, stats: {health: 900}, skills: {unarmed: 60, tactics: 50}}
  hen: {name: a brown hen, damage: 1d2, stats: {health: 3}, loot: [pelt]}
  farmer: {name: the farmer, pronoun: she, behaviour: peaceful}
items:
  iron-key: {name: an iron key}
  turnip: {name: a turnip, weight: 0.2}
  pelt: {name: a pelt, value: 5}
  note: {name: a folded note, text: Gone to market.}
  sack: {name: a sack, container: 5}
  chest:
    name: a meal chest
    fixed: true
    container: {key: iron-key, items: [{item: fine-sword, respawn: 1m}]}
  fine-sword: {name: a fine sword, slot: weapon, skill: sword, damage: 4d6+2, weight: 1, value: 100, stats: {attack: 5}}
