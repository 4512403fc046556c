area: pit
name: The Pit
pvp: true
rooms:
  floor:
    name: The pit floor
    ground: grass
    exits:
      east: {to: vault, door: {name: iron gate, key: key}}
      south: scrub
      up: {to: face, climb: rock, difficulty: 60, height: 8}
    items: [{item: gear:trap, respawn: 10s}, {item: gear:rope, respawn: 10s}]
  scrub:
    name: Dry scrub
    ground: brush
    exits:
      northeast: vault
      in: hut
      portal: {to: rim, one_way: true, departure: "{actor} [step] into the shimmer."}
    npcs: [crab]
  hut:
    name: A hut
    dark: true
    items: [{item: torch, respawn: 10s}]
    ground: wood
    exits:
      trap door: {to: vault, back: ladder, door: true}
      crack: {to: floor, hidden: true}
  vault:
    name: A vault
    dark_if: closed("west")
    ground: wood
    npcs: [ogre]
    items: [strongbox]
  face:
    name: On the pit wall
    cling: true
    exits:
      up: {to: rim, climb: rock, difficulty: 90, height: 12, no_float: true}
      east: {to: traverse, climb: rock, difficulty: 150, height: 8, no_aids: true}
  traverse: {name: A traverse, cling: true, fall_to: vault}
  rim:
    name: The rim
    ground: grass
    items: [{item: gear:piton, respawn: 10s}, {item: anvil, respawn: 30s}]
npcs:
  crab: {name: a crab, carapace: true, damage: 2d6, stats: {health: 20}, coin: 100, respawn: 15s}
  ogre:
    name: an ogre
    behaviour: aggressive
    damage: 4d8
    stats: {health: 60}
    skills: {rock: 50}
    abilities:
      - {name: stamp, aim: room, windup: 2s, cooldown: 6s, damage: 6d10}
    coin: 10d10
    loot: [gear:mail, gear:sap-steal-quiver]
    respawn: 30s
items:
  torch: {name: a torch, light: true, burns: 20s}
  key: {name: an iron key}
  anvil: {name: an anvil, weight: 25, value: 90}
  strongbox:
    name: a strongbox
    fixed: true
    container: {key: key, items: [{item: gear:float-feather, respawn: 20s}]}
