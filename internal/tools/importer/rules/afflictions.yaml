# Two stock effects that imported areas use, for a game that has left them out.
effects:
  poison: {name: poisoned, duration: 12s, harmful: true, damage: 1, resist: poison_resist, start: "{actor} [are] poisoned."}
  blindness: {name: blind, duration: 4s, harmful: true, grants: [blind], start: "{actor} [are] blinded!"}
