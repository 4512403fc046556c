# The climber's techniques. What the qualities are worth is in routes.yaml.
techniques:
  abseil:
    name: abseil
    help: Takes you down to the next footing at once, with no test and no ${words.gp}. You need a rope in your pack, or one that hangs all the way.
    skills: [rock, rope]
    level: 25
    aim: self
    steered: true
    cooldown: 0s
    message: "{actor} [look] over the edge, and [feel] for a rope."
    do: [abseil: "{$way}"]
  stance:
    name: rest stance
    help: >
      On a face you find a way to hang off your bones. One ${words.gp} comes back every ${climbing.stance_time},
      up to ${climbing.stance_gp} between one footing and the next.
    skills: [rock]
    level: 35
    grants: [rest-stance]
  anchor:
    name: anchor belay
    help: >
      When you `belay` a partner, you always hold their fall, and they can hang on the rope to get back their ${words.gp}, even above you.
      You can do it from a face.
    skills: [rock, rope]
    level: 50
    grants: [sure-belay]
  pounce:
    name: drop attack
    help: >
      Drops you on a foe straight below, with a blow that cannot be parried and grows with the height, up to 12 m.
      You take a quarter of the fall.
    skills: [rock]
    level: 65
    pounce: true
    sap: 10
    cooldown: 20s
    strike: {with: blade, power: "150 + 25 * min(self.above, 12)", edge: 20, sure: true}
    message: "{actor} [land] on {target}, blade first."
  dyno:
    name: dyno
    help: >
      Two pitches in one spring, for the ${words.gp} of the harder and with 5 off its chance.
      If you miss there is no holding on: you fall from the top of the first.
    skills: [rock]
    level: 80
    aim: self
    steered: true
    cooldown: 0s
    message: "{actor} [sink] down on {actor.their} heels, and [measure] the distance."
    do: [leap: {direction: "{$way}", edge: -5}]
  onehand:
    name: one-handed fighting
    help: With a weapon in your hand on a face, no hit can shake you off, and your climbing tests gain ${climbing.one_handed} against the hindrance.
    skills: [rock]
    level: 95
    grants: [one-handed]
