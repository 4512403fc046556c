# Imported from zone 40. Each definition's old number is beside its id.
area: eelmarket
name: Eelmarket
about: For skills of about 7 to 30. Built by Nobody Much.
rooms:
  ferry-chapel: # 4000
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
  eelmarket-green: # 4001
    name: Eelmarket Green
    description: >-
      Geese keep the grass short between the chapel and the river. A sign leans by the path.
    ground: grass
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
  mother-tenchs-chandlery: # 4002
    name: Mother Tench's Chandlery
    description: Rope, tallow and worse things hang from the beams.
    ground: stone
    exits:
      down:
        to: smugglers-cellar
        hidden: true
        door: {name: trapdoor, locked: true, key: brass-key}
    npcs: [mother-tench]
  landing: # 4003
    name: The Landing
    description: Slimy steps go down to the water. The ferry is always on the other side.
    ground: stone
    exits: {north: 'sallow-marsh:ford'}
    npcs: [watchman-with-brass-key]
  goose-meadow: # 4004
    name: Goose Meadow
    description: Feathers lie on the grass like a late snow.
    ground: grass
    npcs: [{npc: goose, count: 2}]
  bell-loft: # 4005
    name: The Bell Loft
    description: The bell has no clapper. A hatch opens over the green, a long jump down.
    ground: stone
    exits: {north: {to: eelmarket-green, one_way: true}}
  smugglers-cellar: # 4006
    name: A Smugglers' Cellar
    description: Kegs stand in a finger's depth of river.
    ground: stone
    items: [sea-chest]
npcs:
  mother-tench: # 4000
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
  watchman: # 4001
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
  watchman-with-notched-cutlass: # 4001
    extends: watchman
    skills: {sword: 31, unarmed: 31, tactics: 30, parrying: 15}
    kit: [notched-cutlass]
    loot: [notched-cutlass]
  watchman-with-brass-key: # 4001
    extends: watchman
    kit: [oilskin-coat]
    loot: [brass-key, {item: oilskin-coat, chance: 25}]
  goose: # 4002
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
  notched-cutlass: # 4000
    name: a notched cutlass
    keywords: [cutlass]
    description: There are letters on the guard.
    presence: A cutlass has been left to rust here.
    text: NOT YOURS
    weight: 1.6
    value: 88
    slot: weapon
    damage: 3d6+2
  oilskin-coat: # 4001
    name: an oilskin coat
    keywords: [coat, oilskin]
    presence: An oilskin coat lies in a heap.
    weight: 2
    value: 41
    slot: armour
    rarity: uncommon
    stats: {health: 5, defense: 6}
  brass-key: # 4002
    name: a brass key
    keywords: [key, brass]
    presence: A brass key glints here.
    weight: 0.2
    value: 1
  eel-pie: # 4003
    name: an eel pie
    keywords: [pie, eel]
    presence: A pie is going cold here.
    weight: 0.2
    value: 5
    use: {health: 17}
  bottle-of-marsh-cordial: # 4004
    name: a bottle of marsh cordial
    keywords: [cordial]
    presence: A small bottle stands here.
    weight: 0.2
    value: 66
    use: {health: 35, cures: [poison]}
  sea-chest: # 4005
    name: a sea chest
    keywords: [chest, sea]
    presence: A sea chest stands clear of the wet on two bricks.
    fixed: true
    container:
      capacity: 20
      closed: true
      key: brass-key
      items: [sack-with-bottle-of-marsh-cordial]
  sack: # 4006
    name: a sack
    keywords: [sack]
    presence: A sack lies here.
    weight: 0.4
    value: 8
    container: 10
  sack-with-bottle-of-marsh-cordial: # 4006
    extends: sack
    container: {capacity: 10, items: [bottle-of-marsh-cordial]}
