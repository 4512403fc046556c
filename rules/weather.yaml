# The weather of areas that have "weather: true". It follows from the clock and the seed.
weather:
  seed: 68
  spell: 15m
  warning: 1m
  winds:
    - {name: calm, text: still air, odds: 4}
    - {name: breeze, text: a breeze, odds: 3, aim: 3, climb: 5, lee: 1}
    - {name: wind, text: a strong wind, odds: 2, aim: 8, climb: 12, lee: 2, reach: 1, drift: 1}
    - {name: gale, text: a gale, odds: 1, aim: 15, climb: 25, lee: 3, reach: 2, drift: 2}
  rain: 20
  wet: 10
  night: night
  sight: 2
  tide: 50m
  flood: 10m
