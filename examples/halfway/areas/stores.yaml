area: stores
name: Station stores

items:
  wrench:
    name: a hull wrench
    description: As long as your arm. It fits one size of bolt and every kind of argument.
    slot: weapon
    skill: wrench
    damage: 2d8+4
    weight: 2
    value: 40
  stunner:
    name: a stunner
    description: The dial goes from DISCOURAGE to INSIST, and is stuck on the second.
    slot: weapon
    skill: stunner
    damage: 3d5+3
    stats: {attack_speed: 10}
    weight: 0.5
    value: 40
  hardsuit:
    name: a dented hardsuit
    description: Three names have been painted over on the chest.
    slot: armour
    stats: {defense: 12}
    weight: 6
    value: 60
  coverall:
    name: a quilted coverall
    description: It has fourteen pockets, and you have found eleven.
    slot: armour
    stats: {defense: 5, sap: 10}
    weight: 1
    value: 30
  patch:
    name: a skin patch
    description: The packet says that it is also good for hulls.
    use: {health: 2d6+20, message: "{actor} [slap] on a skin patch."}
    weight: 0.1
    value: 8
  cell:
    name: a spare cell
    description: It is slightly warm, like an egg.
    use: {sap: 30, message: "{actor} [click] a fresh cell home."}
    weight: 0.2
    value: 6
  reflex-chip:
    name: a reflex chip
    description: It sits behind the ear, and flinches for you.
    slot: implant
    stats: {dexterity: 10}
    value: 90
  crew-chip:
    name: a crew chip
    description: It tells every door aboard that you live here.
    slot: implant
    rarity: rare
    stats: {clearance: 10, health: 10}
  brush:
    name: a copper brush
    description: Worn to a slant by eleven years of the same corner.
    weight: 0.3
    value: 12
