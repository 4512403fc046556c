area: haven
rooms:
  square: {name: The bank, haven: true, bank: true, exits: {east: stalls, west: lane}}
  stalls: {name: The stalls, haven: true}
  lane: {name: A lane}
market_rooms: [stalls]
items:
  gem: {name: a gem, value: 80, description: It is very red.}
  ore: {name: a lump of ore, weight: 1}
  pig: {name: a pig of lead, weight: 15}
  cap: {name: a felt cap, slot: hat, bonus: {accuracy: 1d1000}}
