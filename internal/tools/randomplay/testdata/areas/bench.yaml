area: bench
rooms:
  shed:
    name: A shed
    exits: {northeast: "haven:square"}
    gather: [{item: twig, skill: tree, difficulty: 20, yield: 3, regrows: 20s}]
    items: [{item: twig, respawn: 5s}]
items:
  twig: {name: a twig, value: 2, weight: 0.1}
  nail: {name: a nail, value: 2}
  cudgel: {name: a cudgel, slot: weapon, damage: 2d6, value: 60, weight: 1}
  tisane: {name: a tisane, value: 3, use: {health: 5}}
recipes:
  cudgel: {parts: {twig: 2, nail: 1}, fee: 41, at: "haven:square"}
  tisane: {parts: {twig: 1}}
salvage:
  - {gives: nail, per: 30, most: 2}
