hazards:
  burns: [grass, brush, wood]
  fire_damage: 1d3+1
  fire_effect: burning
  fire_time: 10s
  spread: 4s
  fire_reach: 3
  regrowth: 2m
  throw_range: 2
  blast: 50
  trap_time: 10m
  traps: 3
  wary: 30s
