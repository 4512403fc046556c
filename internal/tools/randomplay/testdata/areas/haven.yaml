area: haven
name: Haven
rooms:
  square:
    name: Haven square
    ground: stone
    haven: true
    bank: true
    board: true
    description:
      - "The square is {@grey paved}."
      - {if: during("morning") and coin > 0, text: "It is {clock()}.", else: It is quiet.}
    details: {oak: It is old., lamp: {if: light, text: It gleams.}}
    exits: {north: "moor:heath", east: "pit:floor"}
    npcs: [pedlar]
    items: [chest, {item: satchel, respawn: 20s}]
npcs:
  pedlar:
    name: a pedlar
    behaviour: peaceful
    shop:
      markup: 130
      sells: [gear:acorn, gear:bomb, gear:smoke-bomb, gear:trap, gear:rope, gear:piton, gear:chalk, gear:mace, gear:belt,
              gear:piercing-quiver, gear:blinding-quiver, gear:invisibility-potion, gear:health-booster, satchel]
    topics:
      - say: Ask me about work.
      - about: [work]
        say: Kill a rat, and bring me its tail.
        do: [{start: "moor:vermin"}]
items:
  chest:
    name: an oak chest
    fixed: true
    container: {capacity: 50, closed: true, items: [{item: gear:acorn, respawn: 15s}, {item: "pit:key", respawn: 15s}]}
  satchel:
    name: a satchel
    value: 20
    weight: 0.5
    container: {capacity: 10, closed: true, items: [gear:chalk]}
