# Imported from zone 40.
area: eelmarket
name: Eelmarket
about: For skills of about 7 to 30. Built by Nobody Much.
rooms:
  ferry-chapel:
    number: 4000
    name: The Ferry Chapel
    description: >-
      Candle stubs crowd every ledge of this low chapel, each one left by someone about to
      cross the Sallow. A door of tarred planks leads north to the green, and a ladder goes
      up into the bell loft.

      The font has been used for keeping eels.
    ground: stone
    haven: true
    exits: {north: {to: eelmarket-green, door: tarred door}, up: bell-loft}
    details:
      font eels: They turn over one another without any hurry.
      north door tarred: The green lies beyond the door.
    triggers:
    # Script 4000: Touch the font
    - on: verb
      verb: [touch $words]
      if: $words != "" and "font" contains $words
      do:
      - tell: An eel takes hold of your {@red finger}.
      - others: '{actor} snatches {actor.their} hand back.'
      - damage: 3
  eelmarket-green:
    number: 4001
    name: Eelmarket Green
    description: >-
      Geese keep the grass short between the chapel and the river. A {@yellow sign} leans
      by the path.
    ground: grass
    dark_if: during("night")
    exits:
      north: landing
      northeast: goose-meadow
      east: mother-tenchs-chandlery
    details:
      sign: |-
        It says:

          +-------------+
          | FERRY ~ 2d  |
          +-------------+
      west: The west road has been washed away.
    npcs: [watchman-with-notched-cutlass]
  mother-tenchs-chandlery:
    number: 4002
    name: Mother Tench's Chandlery
    description: Rope, tallow and worse things hang from the beams.
    ground: stone
    exits:
      down:
        to: smugglers-cellar
        hidden: true
        door: {name: trapdoor, locked: true, key: brass-key}
    npcs: [mother-tench]
  landing:
    number: 4003
    name: The Landing
    description: Slimy steps go down to the water. The ferry is always on the other side.
    ground: stone
    exits: {north: 'sallow-marsh:ford'}
    npcs: [watchman-with-brass-key]
  goose-meadow:
    number: 4004
    name: Goose Meadow
    description: Feathers lie on the grass like a late snow.
    ground: grass
    dark_if: during("night")
    npcs: [{npc: goose, count: 2}]
  bell-loft:
    number: 4005
    name: The Bell Loft
    description: The bell has no clapper. A hatch opens over the green, a long jump down.
    ground: stone
    dark: true
    exits: {north: {to: eelmarket-green, one_way: true}}
  smugglers-cellar:
    number: 4006
    name: A Smugglers' Cellar
    description: Kegs stand in a finger's depth of river.
    ground: stone
    dark: true
    items: [sea-chest]
npcs:
  mother-tench:
    number: 4000
    name: Mother Tench
    keywords: [tench, mother, chandler]
    description: She has one thumb on the scale.
    presence: Mother Tench is weighing nails.
    pronoun: she
    behaviour: peaceful
    respawn: 15m
    shop:
      sells: [eel-pie, bottle-of-marsh-cordial, sack]
      markup: 120
      pays: 50
    topics:
    - about: [quest 1]
      say: Bring down one of the geese in the meadow.
      do:
      - start: goose-for-supper
    - say: 'I have work for you: Goose for Supper (`ask tench about quest 1`).'
  watchman:
    number: 4001
    name: the watchman
    keywords: [watchman]
    description: He is paid by the hour, and knows it.
    presence: A watchman leans on the rail.
    pronoun: he
    pack: true
    wander: 3
    damage: 1d6+4
    stats: {health: 103, attack: -18, defense: 9, strength: 70}
    skills: {unarmed: 31, tactics: 30}
    coin: 25
    respawn: 15m
    triggers:
    # Script 4001: The watchman's greeting
    - on: enter
      direction: south
      one_at_a_time: true
      if: not self.fighting
      do:
      - wait: 1s
      - say: Mind the geese, {actor}.
  watchman-with-notched-cutlass:
    extends: watchman
    skills: {sword: 31, unarmed: 31, tactics: 30, parrying: 15}
    kit: [notched-cutlass]
    loot: [notched-cutlass]
  watchman-with-brass-key:
    extends: watchman
    kit: [oilskin-coat]
    loot: [brass-key, {item: oilskin-coat, chance: 25}]
  goose:
    number: 4002
    name: a goose
    keywords: [goose]
    presence: A goose looks at you sideways.
    wander: 3
    flee_at: 20
    damage: 1d6+4
    attacks: [bite]
    stats: {health: 20, attack: -38, defense: 1}
    skills: {unarmed: 7, tactics: 7}
    respawn: 15m
items:
  notched-cutlass:
    number: 4000
    name: a notched cutlass
    keywords: [cutlass]
    description: There are letters on the guard.
    presence: A cutlass has been left to rust here.
    text: NOT YOURS
    weight: 1.6
    value: 88
    slot: weapon
    damage: 3d6+2
  # Not translated: script 4002, which is at the end of eelmarket.yaml.
  oilskin-coat:
    number: 4001
    name: an oilskin coat
    keywords: [coat, oilskin]
    presence: An oilskin coat lies in a heap.
    weight: 2
    value: 41
    slot: armour
    rarity: uncommon
    stats: {health: 5, defense: 6}
  brass-key:
    number: 4002
    name: a brass key
    keywords: [key, brass]
    presence: A brass key glints here.
    weight: 0.2
    value: 1
  eel-pie:
    number: 4003
    name: an eel pie
    keywords: [pie, eel]
    presence: A pie is going cold here.
    weight: 0.2
    value: 5
    use: {health: 17}
  bottle-of-marsh-cordial:
    number: 4004
    name: a bottle of marsh cordial
    keywords: [cordial]
    presence: A small bottle stands here.
    weight: 0.2
    value: 66
    treasure: true
    use: {health: 35, cures: [poison]}
  sea-chest:
    number: 4005
    name: a sea chest
    keywords: [chest, sea]
    presence: A sea chest stands clear of the wet on two bricks.
    fixed: true
    container:
      capacity: 20
      closed: true
      key: brass-key
      items: [{item: sack-with-bottle-of-marsh-cordial, respawn: 15m}]
  sack:
    number: 4006
    name: a sack
    keywords: [sack]
    presence: A sack lies here.
    weight: 0.4
    value: 8
    treasure: true
    container: 10
  sack-with-bottle-of-marsh-cordial:
    extends: sack
    container: {capacity: 10, items: [{item: bottle-of-marsh-cordial, respawn: 15m}]}
quests:
  goose-for-supper:
    name: Goose for Supper
    summary: Bring down one of the geese in the meadow.
    steps:
    - goal: Goose for Supper
      kill: goose
      do:
      - tell: That will roast well.
    reward: {coin: 25, items: [eel-pie]}
routines:
  needs-boat:
    do:
    - if: under("flight") or staff
      then:
      - stop: true
    - if: has("sallow-marsh:coracle")
      then:
      - stop: true
    - refuse: The water is too deep to cross without a boat.

# Script 4002: A coat that turns
# Not translated: line 2: it uses otransform.
#
# %send% %actor% The coat shrugs.
# %transform% 4006
