# Imported from orchard.are.
area: orchard
name: The Orchard
about: For skills of about 12 to 35. Built by Pippin.
rooms:
  press-house:
    number: 3001
    name: The Press House
    description: Everything is sticky.
    ground: stone
    haven: true
    no_npcs: true
    exits: {north: {to: among-the-trees, door: door}, east: hutches}
    npcs: [presser, old-nun]
  among-the-trees:
    number: 3002
    name: Among the Trees
    description: Windfalls hum underfoot.
    ground: grass
    dark_if: during("night")
    npcs: [wasp-queen]
  hutches:
    number: 3003
    name: The Hutches
    description: Small eyes follow you.
    ground: stone
    items: [hollow-tree]
    triggers:
    - on: verb
      verb: [buy ferret]
      do:
      - charge: 88
      - adopt: ferret
    - on: verb
      verb: [list]
      do:
      - tell: 'For sale as pets:'
      - tell: 'a ferret, for 88: `buy ferret`'
  behind-the-hutches:
    number: 3004
    name: Behind the Hutches
    description: Only the stock comes here.
    ground: stone
    npcs: [ferret]
npcs:
  presser:
    number: 3000
    name: the presser
    keywords: [presser]
    description: Her sleeves are brown to the elbow.
    presence: The presser leans on the screw.
    pronoun: she
    behaviour: peaceful
    respawn: 15m
    shop: {sells: [cup-of-apple-juice, green-draught], markup: 120, pays: 40}
  # Not translated: script 3001, which is at the end of orchard.yaml.
  wasp-queen:
    number: 3001
    name: the wasp queen
    keywords: [wasp, queen]
    presence: A {@yellow wasp} as long as your arm hangs in the air.
    behaviour: aggressive
    pack: true
    damage: 2d6+4
    attacks: [sting]
    stats: {health: 113, attack: -24, defense: 29}
    skills: {sword: 21, unarmed: 21, tactics: 20, parrying: 10}
    kit: [billhook]
    abilities:
    - name: venom
      cooldown: 12s
      damage: 1d6
      effect: poison
      message: '{actor} [sink] {actor.their} fangs into {target}.'
    coin: 13
    loot: [billhook]
    respawn: 15m
  ferret:
    number: 3002
    name: a ferret
    keywords: [ferret, pet]
    presence: A ferret watches your ankles.
    pronoun: he
    damage: 2d6+2
    attacks: [bite]
    stats: {health: 29, attack: -36, defense: 3}
    skills: {unarmed: 10, tactics: 10}
    respawn: 15m
  old-nun:
    number: 3003
    name: an old nun
    keywords: [nun]
    presence: An old nun is stringing beans.
    pronoun: she
    behaviour: peaceful
    damage: 3d6+2
    stats: {health: 504, attack: 36, defense: 22}
    skills: {unarmed: 50, tactics: 50}
    respawn: 15m
    topics: [{say: 'For 25, I will `heal` you.'}]
    triggers:
    - on: verb
      verb: [heal]
      do:
      - charge: 25
      - echo: '{target} <lay> hands on {actor}.'
      - heal: 80
      - cure: poison
      - cure: curse
items:
  billhook:
    number: 3000
    name: a billhook
    keywords: [billhook]
    presence: A billhook is stuck in a stump.
    weight: 1.2
    value: 46
    slot: weapon
    stats: {attack: 3}
    damage: 3d6+3
  cup-of-apple-juice:
    number: 3001
    name: a cup of apple juice
    keywords: [cup, cider, apple, juice]
    presence: A cup stands here.
    weight: 0.1
    value: 4
    use: {sap: 9}
  green-draught:
    number: 3002
    name: a green draught
    keywords: [draught]
    presence: A green bottle stands here.
    weight: 0.1
    value: 18
    use: {health: 15, effects: [haste]}
  hollow-tree:
    number: 3003
    name: a hollow tree
    keywords: [hollow, tree]
    presence: A hollow tree gapes here.
    fixed: true
    triggers:
    - on: verb
      verb: [enter hollow, enter tree]
      if: not fighting
      do:
      - move: lane:sunken-lane
  pebble:
    number: 3004
    name: a pebble
    keywords: [pebble]
    presence: A pebble lies here.
    weight: 0.02
    value: 1

# Script 3001: greet 100
# Not translated: it is a MOBprogram.
#
# say Bzz.
