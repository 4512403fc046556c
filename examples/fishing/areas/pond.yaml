area: pond
name: The mill pond

rooms:
  bank:
    name: The mill pond
    description: >
      The water lies flat and brown behind the sluice. Now and then a ring spreads
      where something has risen, and you could fish for it from here.
    haven: true
    exits:
      south: haven:vats
    fishing: {fish: [roach, tench], difficulty: 10}

items:
  roach: {name: a silver roach, keywords: [fish, roach], description: Its fins are red., weight: 0.5, value: 2}
  tench: {name: a green tench, keywords: [fish, tench], description: It is as slippery as soap., weight: 1, value: 5}
