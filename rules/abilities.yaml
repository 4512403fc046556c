# A player uses one by typing its id, with or without `cast`.
abilities:
  firebolt:
    name: firebolt
    help: Hurls fire at a foe up to ${abilities.firebolt.range room} away, and may set them burning.
    sap: 20
    cooldown: 10s
    range: 2
    damage: 3d6+3
    resist: fire_resist
    effect: burning
    message: "{actor} [hurl] a hissing bolt of fire at {target}."
  entangle:
    name: entangle
    help: Thorny roots tear at a foe up to ${abilities.entangle.range room} away, hold them fast and slow their blows.
    sap: 20
    cooldown: 10s
    range: 2
    damage: 3d6+8
    effect: entangled
    message: "{actor} [speak] to the ground, and thorns burst up around {target}."
  drain:
    name: drain
    help: Draws life from a foe up to ${abilities.drain.range room} away, and gives it to you.
    sap: 20
    cooldown: 10s
    range: 1
    damage: 3d6+8
    drain: 42
    message: "{actor} [crook] a finger, and a pale thread of life unwinds from {target}."
  charge:
    name: charge
    help: Drives into a foe behind your guard, and leaves you braced against their blows, fire and poison.
    sap: 20
    cooldown: 10s
    damage: 3d6+3
    boon: bulwark
    message: "{actor} [lower] {actor.their} head and [charge] {target}."
  smite:
    name: smite
    help: Strikes a foe with light, which goes on healing you for ${abilities.smite.boon.duration}.
    sap: 20
    cooldown: 10s
    damage: 3d6+3
    boon: grace
    message: "{actor} [raise] a hand, and a spar of white light falls on {target}."
  mend:
    name: mend
    help: Heals you or a friend.
    aim: friend
    sap: 20
    cooldown: 10s
    heal: 3d6+4
    message: Warm light spills from {actor's} palm, and {target's} wounds close.
  snipe:
    name: snipe
    help: A dart at a foe up to ${abilities.snipe.range room} away. For ${abilities.snipe.boon.duration} after it, you ${on.archery shoot straighter and |}hit harder.
    sap: 20
    cooldown: 10s
    range: 3
    damage: 3d6+7
    boon: hawkeye
    message: "{actor} [let] out half a breath and [put] a dart into {target}."
  bash:
    name: bash
    help: A shoulder charge that hurts a foe and slows their blows.
    sap: 20
    cooldown: 10s
    damage: 3d6+4
    effect: staggered
    message: "{actor} [drive] a shoulder into {target}."
  backstab:
    name: backstab
    synonyms: [bs]
    help: A quick thrust, which does ${abilities.backstab.behind}% of its damage from behind.
    sap: 20
    cooldown: 10s
    damage: 3d6+10
    behind: 200
    message: "{actor} [dart] in and [drive] a hidden blade into {target}."
  float:
    name: Finneblaugh's Thaumic Float
    help: For ${abilities.float.effect.duration}, you or a friend drift down unhurt from most falls.
    aim: friend
    sap: 20
    cooldown: 1s
    effect: float
    message: "{actor} [trace] Finneblaugh's spiral in the air."
