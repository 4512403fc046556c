# A player uses one by typing its id, with or without `cast`.
abilities:
  firebolt:
    name: firebolt
    help: Hurls fire at a foe up to two rooms away, and may set them burning.
    sap: 20
    cooldown: 15s
    range: 2
    damage: 2d6+2
    effect: burning
    message: "{actor} [hurl] a hissing bolt of fire at {target}."
  entangle:
    name: entangle
    help: Thorny roots tear at a foe up to two rooms away, hold them fast and slow their blows.
    sap: 20
    cooldown: 15s
    range: 2
    damage: 2d6+3
    effect: entangled
    message: "{actor} [speak] to the ground, and thorns burst up around {target}."
  drain:
    name: drain
    help: Draws life from a foe here or in the next room, and gives it to you.
    sap: 20
    cooldown: 15s
    range: 1
    damage: 2d6+3
    drain: 100
    message: "{actor} [crook] a finger, and a pale thread of life unwinds from {target}."
  bulwark:
    name: bulwark
    help: Braces you or a friend for a few seconds, adding greatly to AR.
    aim: friend
    sap: 20
    cooldown: 15s
    effect: bulwark
    message: "{actor} [call] the old drill, and {target} <set> {target.their} feet like a gatepost."
  mend:
    name: mend
    help: Heals you or a friend.
    aim: friend
    sap: 20
    cooldown: 15s
    heal: 2d6+4
    message: Warm light spills from {actor's} palm, and {target's} wounds close.
  hawkeye:
    name: hawkeye
    help: For a few seconds you or a friend strike faster and shoot straighter.
    aim: friend
    sap: 20
    cooldown: 15s
    effect: hawkeye
    message: "{actor} [whistle] a hawk's cry, and {target's} eyes sharpen."
  bash:
    name: bash
    help: A shoulder charge that hurts a foe and slows their blows.
    sap: 20
    cooldown: 15s
    damage: 2d6
    effect: staggered
    message: "{actor} [drive] a shoulder into {target}."
  backstab:
    name: backstab
    help: A quick thrust that never misses, and does three times the damage from behind.
    sap: 20
    cooldown: 15s
    damage: 2d6+2
    behind: 300
    message: "{actor} [dart] in and [drive] a hidden blade into {target}."
  float:
    name: Finneblaugh's Thaumic Float
    help: For five minutes, you or a friend drift down unhurt from most falls.
    aim: friend
    sap: 20
    cooldown: 1s
    effect: float
    message: "{actor} [trace] Finneblaugh's spiral in the air."
