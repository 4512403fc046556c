# A field of coin, a choke point, and a bank on the far side of it.
area: arena
name: The arena
pvp: true

rooms:
  bank: {name: The bank, haven: true, bank: true, exits: {north: apron}}
  apron: {name: The apron, ground: stone, exits: {north: choke}}
  choke: {name: The choke point, ground: stone, exits: {north: edge}}
  edge: {name: The edge of the field, ground: dirt, exits: {north: near}}
  near: {name: The near field, ground: grass, exits: {north: far}}
  far: {name: The far field, ground: grass}

npcs:
  beetle: {name: a gold beetle, damage: 1, coin: 80, stats: {health: 80}}
