area: range
name: The range

rooms:
  mark:
    name: The mark
    ground: stone
    exits:
      north: one
      south: haven:square
      east: {to: shed, door: door}
      west: pond
      up: tower
      southwest: {to: crag, climb: rock, difficulty: 50, height: 4}
  one: {name: One room out, ground: stone, exits: {north: two, northeast: bend, east: corner}}
  two: {name: Two rooms out, ground: stone, exits: {north: three}}
  three: {name: Three rooms out, ground: stone, exits: {north: four}}
  four: {name: Four rooms out, ground: stone}
  bend: {name: Round the bend, ground: stone}
  corner: {name: Round the corner, ground: stone}
  shed: {name: The shed, ground: wood}
  pond: {name: The pond, ground: water}
  tower: {name: The tower, ground: stone}
  crag: {name: The crag, ground: stone}

  verge: {name: The verge, ground: dirt, exits: {east: grass}}
  grass: {name: Long grass, ground: grass, exits: {east: brush}}
  brush: {name: Dry brush, ground: brush, exits: {east: copse, south: road}}
  road: {name: The road, ground: stone}
  copse: {name: The copse, ground: wood, exits: {east: hay}}
  hay: {name: The hayfield, ground: grass, exits: {east: lawn}}
  lawn: {name: The lawn, ground: grass}

npcs:
  dummy: {name: a dummy, behaviour: passive, stats: {health: 1000}}
  crab: {extends: dummy, name: a crab, carapace: true}
  sack: {name: a sack, behaviour: passive, stats: {health: 30}, coin: 100, loot: [pearl]}
  brute: {name: a brute, damage: 10, stats: {health: 1000}}
  archer: {name: an archer, kit: [longbow], stats: {health: 1000}}
  ogre:
    extends: brute
    name: an ogre
    abilities:
      - {name: stamp, aim: room, damage: 40, windup: 2s, cooldown: 1m, warning: "{actor} [lift] one foot!"}

items:
  blade: {name: a blade, slot: weapon, skill: sword, damage: 10, weight: 1}
  longbow: {name: a longbow, slot: bow, damage: 10, weight: 1}
  viper: {name: a viper bow, slot: bow, damage: 10, imbue: poison, stats: {attack: 50}}
  sash: {name: a sash, slot: belt, quickslots: 10}
  harness: {name: a harness, slot: quiver-belt, quivers: 6}
  pearl: {name: a pearl, value: 10}
  bomb: {name: a bomb, bomb: {damage: 20}}
  trap: {name: a trap, trap: {damage: 20}}
