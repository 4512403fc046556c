# The abilities that classes gain on the way. classes.yaml says who, and when.
abilities:
  kindle:
    name: kindle
    help: Sets the ground alight up to ${abilities.kindle.range room} away, if it will burn, and warms you against fire.
    aim: place
    range: 2
    sap: 10
    cooldown: 15s
    recovery: 1s
    boon: ember-skin
    message: "{actor} [snap] {actor.their} fingers, and sparks rain down."
    do: [ignite: true]
  flashfire:
    name: flashfire
    help: After ${abilities.flashfire.windup}, burns every foe in a room up to ${abilities.flashfire.range room} away. An ability that lands on you spoils it.
    aim: place
    range: 2
    sap: 30
    cooldown: 20s
    windup: 2s
    recovery: 1s
    fragile: true
    damage: 4d6+6
    resist: fire_resist
    effect: burning
    warning: "{actor} [draw] all the warmth out of the air."
    message: The air itself takes fire.
  gust:
    name: gust
    help: Blows a foe up to ${abilities.gust.range room} away through an exit, into fire or over an edge. Name the direction, or it is away from you.
    range: 1
    steered: true
    sap: 15
    cooldown: 15s
    damage: 2d6
    message: "{actor} [open] a hand, and a wall of wind hits {target}."
    do: [push: "{$way}"]
  thicket:
    name: thicket
    help: Thorns tear at every foe in a room up to ${abilities.thicket.range room} away, and hold them fast.
    aim: place
    range: 2
    sap: 30
    cooldown: 25s
    damage: 2d6+3
    effect: entangled
    message: Blackthorn boils up out of the ground.
  wither:
    name: wither
    help: For ${abilities.wither.effect.duration}, a foe up to ${abilities.wither.range room} away wastes and hits more weakly.
    range: 1
    sap: 15
    cooldown: 20s
    recovery: 1s
    effect: withering
    message: "{actor} [count] {target's} years aloud."
  harvest:
    name: harvest
    help: Draws life from every foe in the room, and gives it to you.
    aim: room
    sap: 30
    cooldown: 20s
    damage: 3d6+3
    drain: 50
    message: "{actor} [spread] both hands, and pale threads run to them from every side."
  challenge:
    name: challenge
    help: Calls out a foe up to ${abilities.challenge.range room} away. They come for you, and are too angry to guard themselves well.
    range: 3
    sap: 10
    cooldown: 15s
    recovery: 0.5s
    effect: goaded
    message: "{actor} [beat] on {actor.their} chest, and [name] {target} a coward."
    do:
      - if: not player
        then: [force: kill]
  holdfast:
    name: holdfast
    help: For ${abilities.holdfast.effect.duration} nothing moves or turns you, and much less gets through your armour.
    aim: self
    sap: 20
    cooldown: 30s
    recovery: 0.5s
    effect: holding-fast
    message: "{actor} [plant] {actor.their} feet."
  dazzle:
    name: dazzle
    help: Blinds every foe in front of you, which also breaks a chant.
    aim: front
    sap: 15
    cooldown: 20s
    recovery: 1s
    effect: blindness
    message: Noon breaks from {actor's} raised hand.
  cleanse:
    name: cleanse
    help: Heals you or a friend, and keeps off poison, fire and blindness for ${abilities.cleanse.effect.duration}.
    aim: friend
    sap: 25
    cooldown: 25s
    recovery: 1s
    heal: 4d6+6
    effect: hallowed
    message: "{actor} [lay] a hand on {target's} brow."
  mark:
    name: hunter's mark
    help: Shows everyone where the armour of a foe up to ${abilities.mark.range room} away is thin, for ${abilities.mark.effect.duration}.
    range: 4
    sap: 10
    cooldown: 20s
    recovery: 0.5s
    effect: marked-quarry
    message: "{actor} [study] {target}, and [point]."
  loose:
    name: quick loose
    help: ${abilities.loose.times} arrows in the time of one.
    sap: 20
    cooldown: 15s
    times: 3
    strike: bow
    message: "{actor} [loose] at {target} faster than the eye can follow."
  trip:
    name: trip
    help: A blow at the legs that leaves a foe slow to answer, and slow to run.
    sap: 10
    cooldown: 15s
    strike: {with: blade, edge: 10, sure: true}
    effect: lamed
    message: "{actor} [hook] a foot behind {target's} knee."
    do: [lag: 4s]
  fury:
    name: fury
    help: For ${abilities.fury.effect.duration} you strike much faster and harder, and guard yourself less.
    aim: self
    sap: 20
    cooldown: 30s
    recovery: 0.5s
    effect: in-a-fury
    message: "{actor} [roar]."
  hide:
    name: hide
    help: Out of a fight, hides you until you move or attack. What you strike from hiding, you strike from behind.
    aim: self
    sap: 10
    cooldown: 20s
    needs: not fighting
    unready: You can't hide in the middle of a fight.
    effect: in-hiding
    message: "{actor} [look] about for a shadow."
  sneak:
    name: sneak
    help: Out of a fight, lets you move unseen for ${abilities.sneak.effect.duration}, or until you attack.
    aim: self
    sap: 25
    cooldown: 1m
    needs: not fighting
    unready: You can't slip away in the middle of a fight.
    effect: sneaking-by
    message: "{actor} [drop] into a crouch."

effects:
  ember-skin: {name: ember-skinned, duration: 20s, stats: {fire_resist: 50}}
  withering: {name: withering, duration: 12s, harmful: true, damage: 1, stats: {attack: -25}, start: "{actor's} skin hangs suddenly loose."}
  goaded: {name: goaded, duration: 10s, harmful: true, stats: {defense: -15}, start: "{actor} [go] white with rage."}
  holding-fast: {name: holding fast, duration: 12s, grants: [steady], stats: {defense: 30}}
  hallowed: {name: hallowed, duration: 15s, stats: {poison_resist: 60, fire_resist: 60}, prevents: [blindness]}
  marked-quarry: {name: marked, duration: 20s, harmful: true, stats: {defense: -20}, start: "{actor} [are] marked."}
  in-a-fury: {name: in a fury, duration: 12s, stats: {attack_speed: 40, attack: 25, defense: -10}}
  in-hiding: {name: hidden, duration: 2m, grants: [invisible], still: true, start: "{actor} [are] gone into it.", end: "{actor} [step] out of the shadows."}
  sneaking-by: {name: sneaking, duration: 20s, grants: [invisible], start: "{actor} [melt] away.", end: "{actor} [straighten] up, in plain view."}
