# The goal that the whole game shares, and its raid. What it is, and what comes, are in areas/walls.yaml. See docs/oak.md.
oak:
  roll: 50
  least_skill: 30
  quorum: 3
  patience: 1h
  most: 12
  warning: 10m
  lull: 30s
  rest: 12h
  growth: 2

# What the guardroom's trough gives, stage by stage.
effects:
  oak-bud: {name: refreshed by the oak, duration: 20m, stats: {sap_regen: 1}}
  oak-leaf: {name: sticky-handed, duration: 20m, aids: {tree: 10, rock: 10, rope: 10}}
  oak-flower: {name: hale, duration: 20m, stats: {health: 10}}
