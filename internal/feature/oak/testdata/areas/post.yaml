# Nothing here is an oak.
area: post
goal:
  name: the beacon
  about: Bring logs.
  item: log
  unit: log
  room: haven:square
  where: The beacon is in the square.
  stages:
    - {name: cold}
    - {name: warm, needs: 2, text: It smokes.}
    - {name: alight, needs: 4, text: It can be seen from the sea.}
  raid:
    defence: the hatch
    fall: 30
    warning: Pirates!
    withdrawn: They have gone.
    waves:
      - {news: A boat., lasts: 5m, raiders: [{npc: pirate, from: beach, to: hatch, harm: 5, coin: 100}]}
      - {news: A ship., lasts: 1m, raiders: [{npc: pirate, leader: true, from: beach, to: hatch, harm: 5, coin: 200}]}
    won: {news: Held., keeps: 2, do: [tell: Well done.]}
    lost: {news: Lost., pays: 50}
rooms:
  hatch:
    name: The hatch
    exits: {south: "haven:square", north: beach}
    description: [{if: goal_stage == 1, text: Smoke drifts by.}, {if: goal_raid, text: A bell is ringing.}]
  beach: {name: The beach}
items:
  log: {name: a log}
npcs:
  pirate: {name: a pirate, stats: {health: 10}, skills: {unarmed: 20}}
