# Climbing as a sport. The steps of one pitch are in climbing.yaml.
climbing:
  cling_regen: 0
  rest_regen: 3
  retreat: 3s
  belay: 75 + skill - metres
  tight_rope: 15
  stance_gp: 25
  stance_time: 2s
  one_handed: 40
  book: 5
  week: 168h
  seed: 1
