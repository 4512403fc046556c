area: moor
name: The Moor
rooms:
  heath:
    name: The heath
    ground: grass
    exits:
      north: thicket
      east: pool
      west: {to: heath, one_way: true}
      up: {to: bough, climb: tree, difficulty: 40, height: 5}
    npcs: [{npc: rat, count: 2}]
    items: [{item: gear:bomb, respawn: 10s}, {item: letter, respawn: 5s}, hamper]
  thicket:
    name: A thicket
    ground: brush
    exits: {southeast: pool, west: {to: shrine, hidden: true}}
    npcs: [{npc: wolf, count: 2}, hermit]
  pool:
    name: A pool
    ground: water
    exits: {south: "pit:floor"}
    npcs: [dummy]
  bough:
    name: On a bough
    ground: wood
    npcs: [poacher]
  shrine:
    name: A shrine
    items: [{item: bell, respawn: 30s}]
    triggers:
      - on: verb
        verb: [pray]
        do: [{charge: 503}, {give: "gear:sight-potion"}, {wait: 1s}, {spawn: rat}, {move: "pit:face"}]
      - on: timer
        every: 5s
        do: [{echo: Water drips.}]
npcs:
  rat:
    name: a rat
    wander: 2
    flee_at: 40
    damage: 1d4
    stats: {health: 15}
    coin: 2d6
    loot: [tail, penny, {item: gear:acorn, chance: 50}]
    respawn: 8s
  wolf:
    name: a grey wolf
    behaviour: aggressive
    pack: true
    wander: 1
    damage: 2d6
    stats: {health: 30}
    coin: 17
    loot: [{item: pelt-cap, chance: 70}]
    respawn: 20s
    triggers:
      - on: death
        do: [{place: tail}, {set_world: {flag: wolves, add: 1}}]
  poacher:
    name: a poacher
    behaviour: aggressive
    kit: [gear:bow, gear:poison-quiver, gear:dagger]
    stats: {health: 25}
    skills: {tree: 60}
    coin: 40
    respawn: 30s
    limit: 1
  dummy: {name: a straw dummy, behaviour: passive, stats: {health: 60}, respawn: 10s}
  hermit:
    name: a hermit
    behaviour: peaceful
    triggers:
      - on: give
        item: tail
        do: [{say: My thanks.}, {pay: 1009}]
      - on: say
        words: [hello]
        do: [{wait: 2s}, {say: "Go west, {actor}."}, {open: west}]
items:
  tail: {name: a rat tail, value: 10}
  penny: {name: a lucky penny, triggers: [{on: get, do: [pay: 100003]}]}
  letter: {name: a letter to the miller}
  parcel: {name: 2 eggs from Ann's hen}
  hamper: {name: a hamper in the heather, fixed: true, container: {items: [{item: parcel, respawn: 5s}, {item: letter, respawn: 5s}]}}
  pelt-cap: {name: a pelt cap, slot: hat, value: 50, stats: {health: 20}, bonus: {defense: 1d6}}
  bell:
    name: a bell
    quest: true
    triggers:
      - on: use
        do: [{take: bell}, {spawn: wolf}]
quests:
  vermin:
    name: Vermin
    steps:
      - {goal: Kill a rat., kill: rat}
      - {goal: Give a tail to the pedlar., give: tail, to: "haven:pedlar"}
    reward: {coin: 2003, items: [pelt-cap]}
