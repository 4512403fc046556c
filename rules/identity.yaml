# How the game reads and looks. Its name is in mud.yaml.
text:
  banner: |
    Welcome to {game}.
    Climb high, shoot far, mind the fire.
  newcomer: Welcome to {game}, {name}. Type `help` whenever you are lost.

currency: {one: coin, many: coins, synonyms: [gold]}

words:
  health: health
  hp: hp
  sap: sap
  guild_points: guild points
  gp: GP
  haven: haven
  foe: wolf
  thing: acorn
  class: ranger
  title: the Unroped

web: {picture: stock, icon: stock}

mssp: {codebase: Cragwood}

# Effects, abilities and socials have lines of their own, in their own files.
lines:
  enters: "{actor} [enter] the game."
  fades: "{actor} [fade] from the world."
  vanishes: "{actor} [vanish]."
  appears: "{actor} [appear] out of thin air."
  recall: You think of home, and the world folds around you.
  recall_too_soon: Your blood is still up.
  dies: "{actor} [are] dead!"
  waking: The dark lifts. You wake whole, with all your equipment.
  wakes: "{actor} [wake] here with a gasp, back from death."
  panic: Your nerve fails, and you look for a way out.
  held_fast: You are held fast. ${on.dash Only a dash would tear you free.|}

  shield_stops_blow: "{actor's} blow rings off {target's} shield."
  shield_stops_arrow: "{actor's} {1} shatters on {target's} shield."
  shield_stops_ability: It breaks harmlessly on {actor's} shield.
  shield_stops_blast: The blast breaks on {actor's} shield.
  dashes: "{actor} [dash] {1} in a blur."
  dashes_in: "{actor} [skid] in from {1}."
  readies_bow: "{actor} [unsling] {1}."
  critical_arrow: "{actor's} {1} sinks into {target} up to the feathers!"
  carapace: "It has a carapace: ${on.archery only piercing arrows go in, and |}blades do half."
  carapace_warning: has a carapace that ${on.archery only piercing arrows go through|turns blows}
  carapace_stops_arrow: "{actor's} {1} skitters off {target's} carapace. Only a piercing arrow would go in."

  floating: Finneblaugh's Thaumic Float takes your weight, and you drift down unhurt.
  floats_in: "{actor} [drift] down from above like a leaf."
  no_floating: The air here will not bear you up!
  burnt_out: The fire burns out, and leaves the ground black.
  regrown: Green shoots push up through the ash.
  decays: crumbles away.
  forgotten: The world has forgotten what this is. It will be itself again if its area returns.
  stranded: The place where you stood is gone, and you are carried to safety.
  rebuilt: The world blinks. All that you were told is safe.
