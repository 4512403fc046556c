creatures:
  base:
    health: 100
    sap: 50
    sap_regen: 2
    move_speed: 100
    attack_speed: 100
    strength: 50
    dexterity: 50
  protection_cap: 75
  speed_floor: 25
  quickslots: 2
  step_time: 0.8 * 100 / move_speed
  attack_time: 2 * 100 / attack_speed
  carry: 20 + strength / 2
  healing: health / 100 * (1 + 2 * resting)
  healing_wait: 10s
  resist: resistance
  resisted: damage * (100 - resistance) / 100
  gp_pool: 50 + points
  gp_regen: 1
  check: max(5, min(50 + skill - difficulty, 95))

  # Learning counts time, not checks, so a fast weapon teaches no more than a slow
  # climb. The first bracket peaks on an even chance, and is least for a foe far
  # out of your class; the second is the seconds that a point takes.
  # After a change, see what hunting teaches with `mud sim career --hours 60`.
  learning: seconds * max(0.25, 1.25 - (odds - 50) ^ 2 / 8100) / (80 + 0.124 * skill ^ 2.3)
  lesson_time: 20s
  passive_cap: 30
  safe_learning: 10

shield:
  sap: 15
  effect: shield
  rest: 2s

dash:
  sap: 20
  rooms: 3
  effect: winded
