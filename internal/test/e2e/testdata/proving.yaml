area: proving
name: The Proving Ground
pvp: true

rooms:
  yard:
    name: A practice yard
    description: >
      Packed earth lies at the foot of a quarry wall. A meadow opens to the north.
    ground: dirt
    exits:
      # The way back is added for you, unless the exit says `one_way: true`.
      north: meadow
      east: tent
      up: {to: face, climb: rock, difficulty: 120, height: 8}
    npcs: [dummy]
    items: [padded-cap, gear:acorn]   # `area:id` reaches into another area
  tent:
    name: The quartermaster's tent
    description: Racks of battered kit line the canvas walls.
    haven: true
  meadow:
    name: A dry meadow
    description: The grass is knee high and the colour of straw.
    ground: grass
    exits: {north: butts}
  butts:
    name: The archery butts
    description: A stone wall stands here to stop stray arrows.
    ground: stone
    npcs: [crab]
  face:
    name: On the quarry wall
    description: You hang from old drill holes.
    cling: true   # nothing to stand on: a fall from here goes on down
    exits:
      up: {to: rim, climb: rock, difficulty: 200, height: 6}
  rim:
    name: The quarry rim
    description: The whole yard lies below you.
    ground: stone

npcs:
  dummy:
    name: a straw dummy
    keywords: [straw, dummy]
    description: Someone has painted a scowl on it.
    behaviour: passive   # never attacks, never leaves
    damage: 1d2
    stats: {health: 500, defense: 20, dexterity: 60}
    skills: {unarmed: 40, tactics: 50, parrying: 30}
    respawn: 30s
  crab:
    name: a quarry crab
    keywords: [quarry, crab]
    description: Its shell is as thick as a roof slate.
    behaviour: defensive   # fights back
    carapace: true
    damage: 3d6+2
    stats: {health: 60}
    coin: 100

items:
  padded-cap:
    name: a padded cap
    keywords: [padded, cap]
    description: It smells of other people's heads.
    slot: hat
    weight: 0.5   # kg
    stats: {defense: 2, blunt: 10}
  practice-sword:
    name: a practice sword
    keywords: [practice, sword]
    description: The edge is as round as a thumb.
    slot: weapon
    skill: sword
    damage: 2d4
    weight: 1.5
