world:
  haven: haven:square
  equip_anywhere: false
  heat: 10s
  attention: 5m
  link_dead: 3m
  door_reset: 5m
  locker: 100
  large_sum: 500

loot:
  credit: 5m
  part: min(12, 50 / fighters)
  outclassed: 30
  corpse: 2m
  player_corpse: 30m
  share_reach: 1
  corpses: 10
  litter: 30m
  litter_cap: 100
  pack: 100

monsters:
  reaction: 1s
  chase: 5
  grudge: 15s
  flank_rest: 20s
  patience: 10s
  recovery: 10
  recovery_wait: 3s
  wander: 25s
  summoned: 5m
  wakeful: 1m
  pets: 1
  epithets: [lean, dark, pale, heavy, scarred, ragged, crooked, muddy, noisy, battered, grimy, tall]
