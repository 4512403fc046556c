area: yard
name: The yard
rooms:
  yard: {name: The yard, ground: stone, exits: {north: "haven:square", east: lane, west: "pit:pit"}}
  lane: {name: The lane, ground: stone}
npcs:
  rat: {name: a rat}
  wolf: {name: a wolf, behaviour: aggressive, damage: 1d1}
