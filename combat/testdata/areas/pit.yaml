area: pit
name: The pit
pvp: true

rooms:
  gate: {name: The gate, ground: stone, exits: {south: porch, north: sand}}
  porch: {name: The porch, haven: true, bank: true}
  sand: {name: The sand, ground: dirt, exits: {north: weeds}}
  weeds: {name: The weeds, ground: grass, exits: {north: wall}}
  wall: {name: The far wall, ground: stone}
