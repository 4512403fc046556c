# What a bare game has in place of the stock game's flavour. Its own rule files can change any of it.
world: {haven: null}

text:
  banner: Welcome to {game}.
  newcomer: Welcome to {game}, {name}. Type `help` for the commands.

currency: {one: credit, many: credits, synonyms: [money]}

words:
  sap: energy
  guild_points: stamina points
  gp: SP
  haven: safe place
  foe: enemy
  thing: box
  class: novice
  title: the Bold
  unlisted: [gold, spells, quaff]

lines:
  fades: "{actor} [leave] the game."
  appears: "{actor} [appear]."
  recall: You return to where you are safe.
  recall_too_soon: The fight is too recent.
  waking: You come to, with all your equipment.
  wakes: "{actor} [come] to."
  panic: You look for a way out.
  held_fast: You are held fast.
  shield_stops_blow: "{target's} shield stops {actor's} blow."
  shield_stops_arrow: "{target's} shield stops {actor's} {1}."
  shield_stops_ability: "{actor's} shield stops it."
  shield_stops_blast: "{actor's} shield stops the blast."
  dashes: "{actor} [dash] {1}."
  dashes_in: "{actor} [dash] in from {1}."
  readies_bow: "{actor} [ready] {1}."
  critical_arrow: "{actor's} {1} hits {target} where it hurts most!"
  carapace: It is heavily armoured.
  carapace_warning: is heavily armoured
  carapace_stops_arrow: "{actor's} {1} bounces off {target}."
  floating: You drift down unhurt.
  floats_in: "{actor} [drift] down from above."
  no_floating: Nothing slows your fall here!
  burnt_out: The fire burns out.
  regrown: The marks of the fire are gone.
  decays: is cleared away.
  forgotten: This is not part of the game just now. It will be itself again if its area returns.
  rebuilt: The game has recovered from a fault. All that you were told is safe.

# The rules name these.
arrows:
  normal: {about: Never runs out.}
effects:
  shield:
    name: shielded
    duration: 3s
    grants: [shielded]
    start: "{actor} [raise] a shield."
    end: "{actor's} shield drops."
  burning:
    name: burning
    duration: 4s
    harmful: true
    damage: 2
    resist: fire_resist
    doused: true
    start: "{actor} [catch] fire!"
    end: The flames on {actor} go out.
  shaken: {name: shaken, duration: 15s, stats: {attack: -40}}
  winded: {name: winded, duration: 8s, stats: {move_speed: -40}}

socials:
  grumble: {at: "{actor} [grumble] to {target} about prices."}
