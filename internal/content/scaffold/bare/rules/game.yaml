# What makes the game yours. Its name is in mud.yaml, and schema/rules.json lists every key.
world:
  haven: start:room

text:
  banner: Welcome to {game}.
  newcomer: Welcome to {game}, {name}. Type `help` for the commands.
  # motd: What every player reads on logging in.

currency: {one: credit, many: credits}

words: {health: health, hp: hp, sap: energy, guild_points: stamina points, gp: SP}

# Take a word out of this list to have that part of the engine.
turn_off: [archery, shield, dash, climb, set]

# Add skills here, or bring back one of the engine's.
skills:
  sword: &hidden {hidden: true}
  mace: *hidden
  dagger: *hidden
  tree: *hidden
  rock: *hidden
  rope: *hidden
  points: *hidden

classes:
  novice:
    about: Has everything to learn.
    skills: {unarmed: 20, tactics: 20}
