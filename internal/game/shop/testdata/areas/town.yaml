area: town
name: The town

rooms:
  shop: {name: The shop, exits: {south: haven:square, north: butts}, npcs: [grocer], items: [gear:mace]}
  butts: {name: The butts, exits: {north: beyond}}
  beyond: {name: Beyond, ground: stone}

npcs:
  grocer:
    name: a grocer
    shop: {sells: [gear:acorn, gear:sword], markup: 125, pays: 30}
