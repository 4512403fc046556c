area: moor
name: The moor
weather: true
rooms:
  mid:
    name: The middle
    ground: grass
    description:
      - Heather.
      - {if: raining, text: It drips.}
      - {if: wind >= 2 and wind_from == "west", text: It all leans east.}
    exits:
      north: near
      east: lee
      west: weather-side
      south: reef
      up: {to: tor, climb: rock, difficulty: 100, height: 3, exposed: true}
      down: hut
  near: {name: Near, ground: grass, exits: {north: further}}
  further: {name: Further, ground: stone, exits: {north: far}, npcs: post}
  far: {name: Far, ground: grass, npcs: dummy}
  lee: {name: The lee, ground: grass, npcs: post}
  weather-side: {name: The weather side, ground: grass}
  reef: {name: The reef, ground: water, floods_to: mid}
  tor: {name: The tor}
  hut: {name: The hut, sheltered: true, ground: wood}
npcs:
  dummy: {name: a dummy, behaviour: passive, stats: {health: 5000}}
  post: {name: a post, behaviour: passive, stats: {health: 5000}}
items:
  lamp: {name: a lamp, light: true}
