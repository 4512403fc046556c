area: scar
name: Raven Scar
about: Tall cliffs, a tower and a mine.
rooms:
  camp: {name: The climbers' camp, haven: true, bank: true, npcs: [pedlar], exits: {north: fork, south: {to: "gate:arch", door: {name: gate, open: true}}}}
  fork: {name: Where the path forks, ground: grass, exits: {west: wood, east: ford, north: scree}}
  wood: {name: A pine wood, ground: brush, npcs: [{npc: wolf, count: 3}], exits: {west: pine, north: glade}}
  pine: {name: Under the great pine, ground: brush, exits: {up: {to: bough, climb: tree, difficulty: 60, height: 7}}}
  bough: {name: A broad bough, ground: wood, exits: {up: {to: nest, climb: tree, difficulty: 140, height: 9.5}}}
  nest: {name: The raven's nest, ground: wood, items: [key]}
  glade: {name: A glade, ground: grass, exits: {north: west-foot}}
  west-foot: {name: The west foot of the Scar, ground: stone, exits: {east: foot, west: {to: adit, hidden: true}}}
  scree: {name: A long slope of scree, ground: stone, exits: {north: foot}}
  foot: {name: The foot of the Scar, ground: stone, exits: {east: east-foot, up: {to: slab, climb: rock, difficulty: 80, height: 10}}}
  ford: {name: The ford, ground: water, exits: {east: bank}}
  bank: {name: The far bank, ground: grass, exits: {north: east-foot, southeast: {to: tower, door: {name: door, locked: true, key: key}}}}
  east-foot: {name: Below the chimney, ground: stone, exits: {up: {to: chimney, climb: rope, difficulty: 50, height: 22}}}
  slab: {name: On the slab, ground: stone, cling: true, exits: {up: {to: crack, climb: rock, difficulty: 160, height: 12}}}
  crack: {name: In the crack, ground: stone, cling: true, exits: {up: {to: ledge, climb: rock, difficulty: 240, height: 9}, east: {to: traverse, climb: rock, difficulty: 200, height: 0}}}
  traverse: {name: The traverse, ground: stone, cling: true, fall_to: foot, exits: {east: {to: chimney, climb: rock, difficulty: 220, height: 0}}}
  chimney: {name: In the chimney, ground: stone, cling: true}
  ledge: {name: A ledge white with droppings, ground: stone, npcs: [wolf], items: [key], exits: {up: {to: overhang, climb: cliff, difficulty: 420, height: 6, no_float: true}}}
  overhang: {name: Under the overhang, ground: stone, cling: true, exits: {up: {to: top, climb: cliff, difficulty: 480, height: 4}}}
  top: {name: The top of the Scar, ground: grass, exits: {east: cairn, west: shaft}}
  cairn: {name: The cairn, ground: stone, exits: {east: {to: cairn, one_way: true}}}
  shaft: {name: The mouth of a shaft, exits: {down: {to: sump, one_way: true}}}
  adit: {name: An adit, dark: true, exits: {down: gallery, hatch: {to: crawl, back: ladder, door: true}}}
  crawl: {name: A crawl, dark: true, exits: {portal: {to: camp, one_way: true}}}
  gallery: {name: A gallery, exits: {west: stope, south: {to: store, door: door}}}
  stope: {name: A stope, exits: {south: sump}}
  store: {name: The powder store, ground: wood, exits: {west: sump}}
  sump: {name: The sump, ground: water}
  tower: {name: The watchtower, ground: stone, exits: {up: loft}}
  loft: {name: The tower loft, ground: wood, exits: {northwest: {to: bank, one_way: true}}}
  cell: {name: "<b>A cell</b> & ]]> \"no way in\""}
npcs:
  pedlar: {name: a pedlar, shop: {sells: [key]}}
  wolf: {name: a grey wolf, behaviour: aggressive}
items:
  key: {name: an iron key}
