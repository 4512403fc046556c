area: wood
name: The wood
rooms:
  tree:
    name: Up a tree
    exits: {west: haven:square, east: bench, north: den}
    gather:
      - {item: gum, presence: Gum oozes from the bark., yield: 3, regrows: 10m}
      - {item: twig, skill: tree, difficulty: 100, yield: 2}
  bench: {name: The bench}
  den:
    name: The den
    gather: gum
    npcs: bear
npcs:
  bear: {name: a bear, behaviour: defensive, damage: 1d2, stats: {health: 5000}}
items:
  gum: {name: a blob of gum, weight: 1}
  twig: {name: a twig}
  rivet: {name: a rivet}
  glue: {name: a pot of glue}
  sweet: {name: a gum sweet, use: {health: 5}}
  hat: {name: a gum hat, slot: hat, stats: {defense: 2}, value: 100}
  crown: {name: a gum crown, slot: hat, value: 1000}
  anvil: {name: an anvil, weight: 38}
  bag: {name: a bag, container: 10}
recipes:
  glue: {parts: {gum: 2}}
  sweet: {parts: {gum: 1}}
  hat: {parts: {gum: 1}, fee: 50, at: bench}
  crown: {parts: {gum: 1}, fee: 500, skill: 60, needs: flag("anointed"), unready: You are not of the blood.}
salvage: {gives: rivet, per: 30, most: 4}
triggers:
  - {on: verb, verb: beg, do: [give: gum]}
  - {on: verb, verb: pray, do: [set: anointed]}
