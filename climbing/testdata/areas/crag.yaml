area: crag
name: The crag
pvp: true

rooms:
  foot:
    name: The foot
    ground: stone
    exits:
      up: {to: low, climb: rock, difficulty: 96, height: 8}
      north: {to: bough, climb: tree, difficulty: 96, height: 3}
      east: {to: loft, climb: rope, difficulty: 96, height: 3}
      west: {to: stack, climb: cliff, difficulty: 96, height: 10, no_float: true, no_aids: true}
      south: {to: coping, climb: wall, difficulty: 96, height: 2}
  low: {name: Low on the face, cling: true, exits: {up: {to: high, climb: rock, difficulty: 96, height: 6}}}
  high:
    name: High on the face
    cling: true
    exits:
      up: {to: top, climb: rock, difficulty: 196, height: 4}
      east: {to: traverse, climb: rock, difficulty: 96, height: 1}
  traverse: {name: The traverse, cling: true, fall_to: cove, fall_height: 20}
  cove: {name: The cove, ground: water, exits: {northwest: foot}}
  top: {name: The top, ground: stone}
  bough: {name: The bough}
  loft: {name: The loft}
  stack: {name: The stack, cling: true}
  coping: {name: The coping}

items:
  blade: {name: a blade, slot: weapon, skill: sword, damage: 10, weight: 1}
  longbow: {name: a longbow, slot: bow, damage: 1, weight: 1}
  anvil: {name: an anvil, weight: 18}
  helm: {name: a helm, slot: hat, weight: 0, stats: {blunt: 50}}
