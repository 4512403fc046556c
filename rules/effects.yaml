# In messages, {actor} is the bearer, and a [verb] agrees with them.
# A name must read well after "you are", or else come with a state that does.
effects:
  poison:
    name: poisoned
    duration: 15s
    harmful: true
    damage: 1
    resist: poison_resist
    start: "{actor} [turn] grey as the poison takes hold."
    end: "{actor's} colour returns."
  burning:
    name: burning
    duration: 5s
    harmful: true
    damage: 2
    resist: fire_resist
    doused: true
    start: "{actor} [catch] fire!"
    end: The flames on {actor} go out.
  blindness:
    name: blind
    duration: 5s
    harmful: true
    grants: [blind]
    start: "{actor} [are] blinded!"
    end: "{actor} can see again."
  entangled:
    name: entangled
    duration: 6s
    harmful: true
    grants: [rooted]
    stats: {attack_speed: -20}
    start: Roots coil around {actor's} legs.
    end: "{actor} [tear] free of the roots."
  staggered:
    name: staggered
    duration: 4s
    harmful: true
    stats: {attack_speed: -50}
    start: "{actor} [stagger]."
    end: "{actor} [find] {actor.their} balance."
  lamed:
    name: lamed
    duration: 6s
    harmful: true
    stats: {move_speed: -50}
    start: "{actor} [begin] to limp."
    end: "{actor} [stop] limping."

  # The turns of a monster's fight
  roused:
    name: roused
    duration: 20s
    stats: {attack: 50, attack_speed: 25}
    end: "{actor} [flag]."
  exposed:
    name: exposed
    duration: 10s
    harmful: true
    stats: {defense: -60}
    start: "{actor} [are] wide open!"
    end: "{actor} [pull] {actor.self} together."
  dug-in:
    name: dug in
    duration: 1m
    heal: 4
    stats: {defense: 100}
  laid-bare:
    name: laid bare
    duration: 90s
    harmful: true
    stats: {defense: -100}
    start: "{actor} [are] laid bare, and every blow will count double!"
    end: "{actor} [get] back under cover."

  # The costs of escape. They are no harm, so a shield does not stop them.
  shaken: {name: shaken, duration: 15s, stats: {attack: -40}}
  winded: {name: winded, duration: 8s, stats: {move_speed: -40}}

  shield:
    name: shielded
    duration: 3s
    grants: [shielded]
    start: A shell of amber light closes around {actor}.
    end: "{actor's} shield fades."
  float:
    name: floating
    duration: 5m
    grants: [floating]
    start: "{actor's} heels lift a finger's width from the ground."
    end: "{actor's} full weight returns."
  invisibility:
    name: invisible
    duration: 30s
    grants: [invisible]
    start: "{actor} [fade] from sight."
    end: "{actor} [shimmer] back into view."
  sight:
    name: keen-sighted
    duration: 45s
    grants: [true-sight]
    prevents: [blindness]
    stats: {accuracy: 10}
  bulwark:
    name: braced
    duration: 6s
    stats: {defense: 17, fire_resist: 60, poison_resist: 60}
  grace:
    name: in grace
    duration: 5s
    heal: 1
  hawkeye:
    name: hawk-eyed
    duration: 8s
    stats: {accuracy: 4, attack: 12}

  sap-tea: {name: warmed by sap tea, duration: 30s, stats: {sap_regen: 3}}
  frostleaf: {name: cooled by frostleaf, duration: 15s, stats: {fire_resist: 50}}
  antidote: {name: guarded by antidote, duration: 15s, stats: {poison_resist: 50}}
  eyebright: {name: clear-eyed, duration: 15s, prevents: [blindness]}
  moss-salve: {name: salved, duration: 20s, heal: 3}
  chalk: {name: chalked, duration: 5m, aids: {rock: 25, rope: 15}}

  health-boost: {name: health boost, state: full of vigour, duration: 1m, stats: {health: 30}}
  sap-boost: {name: sap boost, state: brimming with sap, duration: 1m, stats: {sap: 30}}
  sap-regen-boost: {name: sap regen boost, state: quick to regain sap, duration: 1m, stats: {sap_regen: 2}}
  attack-boost: {name: attack boost, state: hard-hitting, duration: 1m, stats: {attack: 25}}
  defense-boost: {name: defense boost, state: thick-skinned, duration: 1m, stats: {defense: 15}}
  move-speed-boost: {name: move speed boost, state: fleet of foot, duration: 1m, stats: {move_speed: 60}}
  attack-speed-boost: {name: attack speed boost, state: quick to strike, duration: 1m, stats: {attack_speed: 25}}
  accuracy-boost: {name: accuracy boost, state: sure of aim, duration: 1m, stats: {accuracy: 20}}
  poison-resist-boost: {name: poison resist boost, state: hardened against poison, duration: 1m, stats: {poison_resist: 40}}
  fire-resist-boost: {name: fire resist boost, state: hardened against fire, duration: 1m, stats: {fire_resist: 40}}
