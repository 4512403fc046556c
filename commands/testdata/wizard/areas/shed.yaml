area: shed
name: The Shed
rooms:
  bench:
    name: A workbench
    description: Shavings cover the floor.
    exits:
      north: {to: store, door: hatch}
      east: moor:heath
    npcs: [rat]
    items: [mallet, chest]
  store: {name: A store room, description: It is dusty.}
npcs:
  rat: {name: a fat rat, keywords: [fat, rat], description: It is fat., behaviour: passive, damage: 1d2, stats: {health: 500}, coin: 40}
items:
  mallet: {name: a mallet, keywords: [mallet], description: It is worn., weight: 1}
  sack: {name: a sack, keywords: [sack], description: It is patched., container: {}}
  chest: {name: a tool chest, keywords: [chest], description: It is bolted down., fixed: true, container: {}}
