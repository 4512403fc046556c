area: moor
name: The moor

rooms:
  gate: {name: The gate, exits: {south: haven:square, north: track}}
  track: {name: The track, exits: {north: den, east: heath, up: {to: tor, climb: rock, difficulty: 40, height: 5}}}
  den: {name: The den, exits: {east: hollow}}
  hollow: {name: The hollow}
  heath: {name: The heath, ground: brush}
  tor: {name: The tor, ground: stone}
  fold: {name: The fold, exits: {east: lea}, npcs: [sheep]}
  lea: {name: The lea, exits: {east: far}}
  far: {name: Too far}

npcs:
  post: {name: a post, behaviour: passive, stats: {health: 1000}}
  boar: {name: a boar, damage: 1, stats: {health: 1000}}
  goat: {extends: boar, name: a goat, skills: {rock: 50}}
  hound: {extends: boar, name: a hound, behaviour: aggressive}
  wolf: {extends: boar, name: a wolf, pack: true}
  hare: {name: a hare, damage: 1, flee_at: 90, stats: {health: 100}}
  sentry: {name: a sentry, behaviour: aggressive, kit: [gear:bow]}
  sheep: {name: a sheep, damage: 1, wander: 1, respawn: 30s, stats: {health: 5}}
