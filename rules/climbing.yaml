climbing:
  difficulty: (base / (1 + down) + 2 * kg) * (1 + 0.25 * hands)
  cost: ceil(difficulty / 10)
  test: 50 + (5 * skill + aids - difficulty) / 2
  hold: difficulty / 2
  fall: 5 * difficulty / dexterity
  damage: metres * max(kg, 8) / 4 * (100 - blunt) / 100
  recovery: 1.5s
  roped: base / 2
  hopeless: 10
  anchor_time: 15m
  anchors: 6
