# What players of a Diku game are used to. It counts while its name ends in .yaml. Delete what you do not want.
calendar:
  day: 30m # an hour is 75 seconds
creatures:
  pack_consumables: true # carry any number of loaves and potions
questions:
  pronouns: # many scripts greet a man and a woman differently
    ask: How should others speak of you?
    default: they
    choices: {he: {pronoun: he}, she: {pronoun: she}, they: {pronoun: they}}
world:
  equip_anywhere: true
