# Imported from lane.are.
area: lane
name: The Lane
about: For skills of about 7 to 20. Built by Russet.
rooms:
  sunken-lane:
    number: 3100
    name: A Sunken Lane
    description: The hedges meet overhead.
    ground: stone
    exits: {north: lanes-end}
    npcs: [hedge-drake]
  lanes-end:
    number: 3101
    name: The Lane's End
    description: There is no more lane.
    ground: stone
    dark: true
npcs:
  # Not translated: script 3100, which is at the end of lane.yaml.
  hedge-drake:
    number: 3100
    name: a hedge drake
    keywords: [drake]
    presence: A drake is coiled in the hedge.
    pronoun: he
    damage: 2d6+4
    stats: {health: 78, attack: -24, defense: 4}
    skills: {mace: 17, unarmed: 17, tactics: 17, parrying: 8}
    kit: [thorn-stick]
    abilities:
    - name: frost breath
      aim: room
      cooldown: 12s
      windup: 2s
      damage: 1d6
      effect: weakness
      warning: '{actor} [draw] a long, deep breath.'
      message: '{actor} [breathe] a torrent of frost!'
    coin: 11
    loot: [thorn-stick]
    respawn: 15m
items:
  thorn-stick:
    number: 3100
    name: a thorn stick
    keywords: [stick]
    presence: A stick lies here.
    weight: 0.8
    value: 11
    slot: weapon
    skill: mace
    damage: 3d6+5

# Script 3100: greet_prog 50
# Not translated: it is a MOBprogram.
#
# emote hisses.
