area: store
name: The store

rooms:
  yard: {name: The yard, exits: {south: haven:square}}

items:
  cap: {name: a cap, slot: hat, stats: {health: 1, defense: 1}}
  mitts: {name: a pair of mitts, slot: gloves, stats: {sap: 2, defense: 2}}
  clogs: {name: a pair of clogs, slot: boots, stats: {sap_regen: 3, move_speed: 4}}
  plate: {name: a plate, slot: armour, stats: {defense: 30, attack: 5}}
  sash: {name: a sash, slot: belt, quickslots: 4, stats: {attack_speed: 6}}
  harness: {name: a harness, slot: quiver-belt, quivers: 3, stats: {accuracy: 7}}
  case: {name: a case, slot: quiver, arrows: poison, capacity: 5, stats: {poison_resist: 8}}
  yew: {name: a yew, slot: bow, damage: 1d6, stats: {attack: 20, fire_resist: 9}}
  maul: {name: a maul, slot: weapon, skill: mace, damage: 1d6, stats: {health: 10}}
  crown: {name: a crown, slot: hat, rarity: rare, stats: {defense: 90, blunt: 90, poison_resist: 90, fire_resist: 90, move_speed: -90, attack_speed: -90}}
  anvil: {name: an anvil, weight: 30}
