calendar:
  day: 2h
  hours: 24
  start: 8
  periods:
    - {name: dawn, from: 5}
    - {name: morning, from: 7}
    - {name: afternoon, from: 12}
    - {name: dusk, from: 19}
    - {name: night, from: 21}
  months: [spring, summer, autumn, winter]
