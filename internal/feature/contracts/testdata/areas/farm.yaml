area: farm
rooms:
  lane: {name: The lane, ground: dirt, exits: {west: "haven:square", east: sty, north: hay}}
  sty: {name: The sty, ground: dirt}
  hay: {name: The hayfield, ground: grass}
npcs:
  hog: {name: a hog, presence: A hog roots about., behaviour: passive, stats: {health: 30}}
items:
  turnip: {name: a turnip}
