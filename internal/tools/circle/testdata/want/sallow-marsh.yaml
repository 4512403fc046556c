# Imported from zone 41. Each definition's old number is beside its id.
area: sallow-marsh
name: Sallow Marsh
rooms:
  ford: # 4100
    name: The Ford
    description: The Sallow runs knee deep over gravel.
    ground: water
    exits: {north: among-the-reeds}
  among-the-reeds: # 4101
    name: Among the Reeds
    description: Reeds close over your head, and every way looks like every other.
    ground: brush
    exits:
      north: among-the-reeds-2
      east: {to: among-the-reeds, one_way: true}
      west: green-and-level-lawn
  among-the-reeds-2: # 4102
    name: Among the Reeds
    description: Somebody has built a wicker gate here, & then gone away.
    ground: brush
    exits: {north: {to: herons-island, door: wicker gate}}
  green-and-level-lawn: # 4103
    name: A Green and Level Lawn
    description: It is not a lawn.
    ground: water
  herons-island: # 4104
    name: The Heron's Island
    description: Fish bones crunch underfoot.
    ground: grass
    npcs: [grey-heron]
npcs:
  grey-heron: # 4100
    name: the grey heron
    keywords: [heron, grey]
    description: Its eye has already chosen where to strike.
    presence: A heron as tall as a door stands on one leg.
    behaviour: aggressive
    damage: 3d6+4
    stats: {health: 169, attack: 6, defense: 38}
    skills: {unarmed: 61, tactics: 55}
    coin: 205
    loot: [tin-ring, heap-of-wet-coins]
    respawn: 30m
items:
  tin-ring: # 4100
    name: a tin ring
    keywords: [ring, tin]
    presence: A ring lies among the bones.
    weight: 0.2
    value: 117
  heap-of-wet-coins: # 4101
    name: a heap of wet coins
    keywords: [coins]
    presence: Some coins lie here.
    weight: 0.2
    value: 77
