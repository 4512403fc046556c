# Imported from zone 41.
area: sallow-marsh
name: Sallow Marsh
rooms:
  ford:
    number: 4100
    name: The Ford
    description: The Sallow runs knee deep over gravel.
    ground: water
    board: true
    dark_if: during("night")
    exits: {north: among-the-reeds, east: pool}
    items:
    - {item: reed-torch, respawn: 30m}
    - {item: wicker-buckler, respawn: 30m}
    - {item: coracle, respawn: 30m}
    - {item: rush-wand, respawn: 30m}
    - spring
    - notice-board
    - {item: heap-of-wet-coins, respawn: 30m}
    - {item: tin-ring, count: 2, respawn: 30m}
    triggers:
    - on: leave
      direction: east
      do:
      - call: eelmarket:needs-boat
  among-the-reeds:
    number: 4101
    name: Among the Reeds
    description: >-
      {@green Reeds} close over your head, and every way looks like every other.
    ground: brush
    dark_if: during("night")
    exits:
      north: among-the-reeds-2
      east: {to: among-the-reeds, one_way: true}
      west: green-and-level-lawn
    triggers:
    - on: leave
      direction: west
      do:
      - call: eelmarket:needs-boat
  among-the-reeds-2:
    number: 4102
    name: Among the Reeds
    description: Somebody has built a wicker gate here, & then gone away.
    ground: brush
    dark_if: during("night")
    exits: {north: {to: herons-island, door: wicker gate}}
  green-and-level-lawn:
    number: 4103
    name: A Green and Level Lawn
    description: It is not a lawn.
    ground: water
    no_npcs: true
    dark_if: during("night")
    triggers:
    - on: enter
      if: not staff
      do:
      - damage: max_health
  herons-island:
    number: 4104
    name: The Heron's Island
    description: Fish bones crunch underfoot.
    ground: grass
    dark_if: during("night")
    npcs: [grey-heron]
  pool:
    number: 4105
    name: The Pool
    description: The bottom is a long way down.
    ground: water
    dark_if: during("night")
npcs:
  grey-heron:
    number: 4100
    name: the grey heron
    keywords: [heron, grey]
    description: Its eye has already chosen where to strike.
    presence: A heron as tall as a door stands on one leg.
    behaviour: aggressive
    asleep: true
    damage: 3d6+4
    stats: {health: 169, attack: 6, defense: 38}
    skills: {unarmed: 61, tactics: 55}
    coin: 205
    loot: [{item: tin-ring, chance: 25}, heap-of-wet-coins]
    respawn: 30m
items:
  tin-ring:
    number: 4100
    name: a tin ring
    keywords: [ring, tin]
    presence: A ring lies among the bones.
    weight: 0.2
    value: 117
    treasure: true
    slot: ring
    stats: {defense: 1}
  heap-of-wet-coins:
    number: 4101
    name: a heap of wet coins
    keywords: [coins]
    presence: Some coins lie here.
    weight: 0.2
    value: 77
    treasure: true
    triggers:
    - on: get
      do:
      - pay: 77
      - purge: self
  reed-torch:
    number: 4102
    name: a reed torch
    keywords: [torch]
    presence: A torch has been stuck in the mud.
    weight: 0.2
    value: 3
    treasure: true
    light: true
    burns: 2m30s
  wicker-buckler:
    number: 4103
    name: a wicker buckler
    keywords: [buckler]
    presence: A buckler floats here.
    weight: 0.6
    value: 13
    treasure: true
    slot: shield
    stats: {defense: 2}
  coracle:
    number: 4104
    name: a coracle
    keywords: [coracle]
    presence: A coracle is drawn up on the gravel.
    weight: 1.8
    value: 13
    treasure: true
  rush-wand:
    number: 4105
    name: a rush wand
    keywords: [wand, rush]
    presence: A stiff rush lies here.
    weight: 0.2
    value: 54
    treasure: true
    triggers:
    - on: use
      if: carried and fighting
      do:
      - echo: '{actor} [call] on the magic of the rush wand.'
      - lag: 2s
      - for: foe
        do:
        - damage: roll("1d6+2")
      - set_own: {flag: uses, add: 1}
      - if: own("uses") >= 2
        then:
        - tell: the rush wand is spent, and crumbles.
        - purge: self
      else:
      - tell: You must have it with you, and a foe to use it on.
  spring:
    number: 4107
    name: a spring
    keywords: [spring]
    presence: A spring wells up here.
    fixed: true
    triggers:
    - on: use
      do:
      - echo: '{actor} [drink] some clear water.'
  notice-board:
    number: 4106
    name: a notice board
    keywords: [board, notice]
    presence: A notice board leans on a post.
    fixed: true
