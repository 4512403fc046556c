# Work from the notice board. The templates are in the area files.
contracts:
  skills: [sword, mace, dagger, unarmed, archery]
  offers: 5
  held: 3
  lapse: 5m
  fresh: 30
  return: 2m
  margin: 8

  # Each is named for its seal. After a change, compare `mud sim career plain contractor`.
  grades:
    - {name: straw, skill: 25, pay: 13}
    - {name: tin, skill: 35, pay: 21}
    - {name: copper, skill: 45, pay: 43}
    - {name: brass, skill: 55, pay: 94}
    - {name: iron, skill: 65, pay: 120}
    - {name: silver, skill: 72, pay: 128}
    - {name: amber, skill: 78, pay: 146}
    - {name: gold, skill: 82, pay: 160}
    - {name: star-iron, skill: 88, pay: 174}
    - {name: heartwood, skill: 97, pay: 187}

  names: [
    Old Scrag, Mrs Bight, Bailiff, Half-Ear, Lord Muck, Gammer Gurn, Little Mercy, Deacon, Threepence, Black Tuesday,
    Nobody's Darling, Long Meg, Great-Aunt, Sorrowful, Patience, Old Arrears, Dumpling, Alderman, Second Helping, Widowmaker's Mate,
    Grizzel, Tom Tiddler, Bad Penny, Understudy, Hob's Folly, Comfort, Sixpenny Jack, Mother Midnight, Rent Day, Poor Richard,
  ]

  twists:
    hulking: {health: 50, worth: 1.4, says: It is half as big again as it should be.}
    quick: {stats: {attack_speed: 30}, worth: 1.2, says: It strikes twice while you are thinking about once.}
    savage: {stats: {attack: 35}, health: -15, worth: 1.1, says: "It hits very hard, and takes no care of itself."}
    leathery: {stats: {defense: 25}, worth: 1.3, says: Blades come off it blunt. Poison and fire do not care.}
    seasoned: {stats: {fire_resist: 100, poison_resist: 100}, health: 20, worth: 1.2, says: "It has been burnt and poisoned so often that it has stopped noticing."}
    shelled: {carapace: true, health: -30, worth: 1.4, grade: 3, says: "Sap has set on it like a shell. Bring piercing arrows, or time."}
    attended: {pack: 1, health: -35, worth: 1.8, grade: 2, says: It never goes anywhere alone.}
