# A player uses one by typing its id. An NPC's `teaches` says who gives the lesson, and for what.
# docs/techniques.md has the format.
world:
  readied: 4

techniques:
  # The blade
  feint:
    name: feint
    help: Turns a foe's back to you for a moment. A blow from behind cannot be parried, and you have time for one.
    skills: [sword, mace, dagger, unarmed]
    level: 25
    sap: 3
    cooldown: 4s
    recovery: 0.2s
    message: "{actor} [show] {target} a blow that is not coming, and {target} <spin> to meet it."
    do:
      - turn: away
      - lag: 1.5s
  rescue:
    name: rescue
    help: Draws all who are in a melee with a friend onto you, and braces you for them.
    skills: [sword, mace, dagger, unarmed]
    level: 35
    aim: friend
    sap: 5
    cooldown: 12s
    recovery: 0.5s
    needs: attackers > 0 and name != self.name
    unready: Name a friend who is under attack.
    boon: bulwark
    message: "{actor} [shoulder] in between {target} and {target.their} foes."
    do:
      - for: attackers
        do: [force: kill]
  sweep:
    name: sweep
    help: One blow at every foe in front of you, too wide to parry. Going on guard brings a pack in front.
    skills: [sword, mace, dagger, unarmed]
    level: 50
    aim: front
    sap: 10
    cooldown: 6s
    strike: {with: blade, power: 150, sure: true}
    message: "{actor} [swing] in one great flat arc."
  wall:
    name: back to the wall
    help: For ${techniques.wall.effect.duration} nobody can get behind you and you are harder to hurt, but you cannot walk or flee.
    skills: [sword, mace, dagger, unarmed]
    level: 65
    aim: self
    sap: 15
    cooldown: 25s
    recovery: 0.5s
    effect: at-bay
    message: "{actor} [give] ground until there is none left to give."
  shove:
    name: shove
    help: Drives a foe through an exit, into fire or over an edge. Name the direction, or it is straight away from you.
    skills: [sword, mace, dagger, unarmed]
    level: 80
    steered: true
    sap: 10
    cooldown: 12s
    recovery: 1s
    message: "{actor} [get] a shoulder under {target} and [heave]."
    do:
      - push: "{$way}"
      - lag: 2s
  cascade:
    name: cascade
    help: "The master's stroke of the sword: ${techniques.cascade.times} cuts in the time of one."
    skills: [sword]
    level: 95
    sap: 25
    cooldown: 10s
    times: 3
    strike: {with: blade, power: 100}
    message: "{actor's} sword comes down on {target} like water over rocks."
  sunder:
    name: sunder
    help: "The master's stroke of the mace: no parry stops it, and it opens armour for ${techniques.sunder.effect.duration}."
    skills: [mace]
    level: 95
    sap: 20
    cooldown: 10s
    strike: {with: blade, edge: 20, power: 260, sure: true}
    effect: armour-rent
    message: "{actor} [bring] {actor.their} mace down on {target} with both hands."
  mercy:
    name: mercy
    help: "The master's stroke of the dagger: the nearer a foe is to death, the deeper it goes."
    skills: [dagger]
    level: 95
    sap: 15
    cooldown: 10s
    strike: {with: blade, edge: 20, power: "150 + 500 * (max_health - health) / max(1, max_health)", sure: true}
    message: "{actor} [step] close to {target}, almost gently."
  topple:
    name: topple
    help: "The master's stroke of the empty hand: whatever you hold, a throw that leaves a foe on the ground with their back to you."
    skills: [unarmed]
    level: 95
    sap: 20
    cooldown: 10s
    damage: 2d6
    message: "{actor} [take] {target's} weight, and [turn] with it."
    do:
      - turn: away
      - lag: 5s

  # The bow
  aim:
    name: aimed shot
    help: Takes ${techniques.aim.windup} to draw, seldom misses at any range, and strikes deep. An ability that lands on you spoils it.
    skills: [archery]
    level: 25
    sap: 20
    cooldown: 10s
    windup: 2s
    recovery: 1s
    fragile: true
    needs: self.attackers == 0
    unready: You can't take aim with someone swinging at you.
    strike: {with: bow, edge: 40, power: 240}
    warning: "{actor} [draw] to the ear, and [hold] on {target}."
    message: "{actor} [loose]."
  pin:
    name: pinning shot
    help: Pins a foe where they stand for ${techniques.pin.effect.duration}. They cannot close, flee or charge, or step out of a fire.
    skills: [archery]
    level: 35
    sap: 15
    cooldown: 15s
    strike: {with: bow, edge: 15}
    effect: pinned-down
    message: "{actor} [shoot] low at {target}."
  overwatch:
    name: overwatch
    help: For ${techniques.overwatch.hold}, the next ${techniques.overwatch.times} foes to come in by one exit each meet an arrow. You can shoot meanwhile, but not move.
    skills: [archery]
    level: 50
    aim: place
    sap: 20
    cooldown: 20s
    hold: 20s
    times: 3
    strike: {with: bow, edge: 30, power: 160}
    warning: "{actor} [stand] three arrows in the ground, and [watch] the way {2}."
    message: "{actor} [are] waiting for {target}."
  ropeshot:
    name: rope arrow
    help: Hangs one rope that you carry down as many as ${techniques.ropeshot.range} pitches in a line. Aim at the top of them, as in `ropeshot up 3`.
    skills: [archery]
    level: 65
    aim: place
    range: 4
    sap: 5
    cooldown: 5s
    needs: slot("bow") != 0
    unready: You have no bow equipped.
    message: "{actor} [send] a barbed arrow flying {2}."
    do: [rig: true]
  volley:
    name: volley
    help: An arrow at every foe in one room.
    skills: [archery]
    level: 80
    aim: place
    sap: 15
    cooldown: 8s
    strike: {with: bow, edge: 10, power: 150}
    message: "{actor} [empty] a fistful of arrows into the air."
  lob:
    name: dropping shot
    help: Reaches the foe that you had when they have taken cover, or gone round a corner up to ${techniques.lob.range room} away.
    skills: [archery]
    level: 95
    range: 3
    indirect: true
    sap: 15
    cooldown: 6s
    strike: {with: bow, edge: 20, power: 150}
    message: "{actor} [lean] back, and [send] an arrow high over everything."

effects:
  at-bay:
    name: at bay
    duration: 20s
    grants: [backed, rooted]
    stats: {defense: 20}
    end: "{actor} [come] away from the wall."
  armour-rent:
    name: sundered
    duration: 10s
    harmful: true
    stats: {defense: -35}
    start: "{actor's} guard is broken wide open."
  pinned-down:
    name: pinned
    duration: 8s
    harmful: true
    grants: [rooted]
    start: "{actor} [are] pinned to the spot!"
    end: "{actor} [wrench] free of the arrow."
