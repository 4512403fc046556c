duels:
  answer: 30s
  salute: 3s
  limit: 3m
  # Which wins count. Characters start with a weapon skill near 22, and a practice post teaches only to 30.
  seasoned: 35
  gap: 20
  rematch: 168h
