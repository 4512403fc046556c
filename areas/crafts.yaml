# What players make from the materials that they climb for, at the benches of Haven's shops.
# It names rooms of the forest and the mine, so a game that lacks their spots goes without it.
area: crafts
name: Crafts
optional: true
unlisted: true

salvage:
  - {gives: materials:scrap, per: 40, most: 4}
  - {gives: materials:silver, per: 1500, slots: [weapon, armour]}
  - {gives: materials:resin, per: 1500, slots: [bow, belt, quiver-belt]}
  - {gives: materials:quill, per: 1500, slots: [hat, gloves, boots]}

# No fee is less than a shop would pay for the result.
recipes:
  # Made anywhere
  candle: {parts: {materials:sap: 1}}
  fall-charm: {parts: {materials:feather: 3}}
  ring-piton: {parts: {materials:ore: 1}}

  # Stores
  cordial: {parts: {materials:sap: 2}, fee: 5, at: haven:apothecary}
  tonic: {parts: {materials:heartsap: 1, materials:sap: 1}, at: forest:fir-tip, skill: 55}
  pitch-quiver: {parts: {materials:feather: 2, materials:sap: 2}, fee: 30, at: haven:fletcher}
  bodkin-quiver: {parts: {materials:feather: 2, materials:ore: 2}, fee: 60, at: haven:fletcher}
  buckle-bomb: {parts: {materials:scrap: 2, materials:sap: 1}, fee: 15, at: haven:powder-house}
  gear:trap: {parts: {materials:scrap: 2}, fee: 6, at: haven:smithy}
  materials:ore: {parts: {materials:scrap: 4}, at: [haven:smithy, mine:winze-foot]}
  tarred-shoes: {parts: {materials:resin: 2, materials:feather: 2}, fee: 1200, at: haven:chandler, skill: 40}
  tarred-mitts: {parts: {materials:resin: 2, materials:ore: 2}, fee: 1200, at: haven:chandler, skill: 40}

  # Prentice work
  prentice-sword: &prentice-iron {parts: {materials:ore: 3, materials:sap: 1}, fee: 3000, skill: 40, at: haven:smithy}
  prentice-mace: *prentice-iron
  prentice-dagger: *prentice-iron
  prentice-coat: *prentice-iron
  prentice-bow: {<<: *prentice-iron, parts: {materials:sap: 3, materials:feather: 1}, at: haven:bowyer}
  prentice-hat: &prentice-hide {<<: *prentice-iron, parts: {materials:feather: 2, materials:sap: 1}, at: haven:outfitter}
  prentice-gloves: *prentice-hide
  prentice-boots: *prentice-hide
  prentice-belt: *prentice-hide

  # From here on the pieces open one by one, between the grades of contract and the feats of arms. After a change, see `mud sim career settler`.
  # Journeyman's work
  journeyman-sword: &journeyman-iron {parts: {materials:silver: 2, materials:ore: 2}, fee: 10000, skill: 55, at: haven:smithy}
  journeyman-mace: *journeyman-iron
  journeyman-dagger: *journeyman-iron
  journeyman-bow: {<<: *journeyman-iron, parts: {materials:resin: 2, materials:feather: 2}, at: haven:bowyer}
  journeyman-coat: {<<: *journeyman-iron, skill: 57}
  journeyman-gloves: &journeyman-hide {<<: *journeyman-iron, parts: {materials:quill: 1, materials:resin: 1}, skill: 59, at: haven:outfitter}
  journeyman-boots: {<<: *journeyman-hide, skill: 62}
  journeyman-belt: {<<: *journeyman-hide, skill: 64}
  journeyman-hat: {<<: *journeyman-hide, skill: 66}

  # Master's work
  master-sword: &master-iron {parts: {materials:star-iron: 1, materials:silver: 2, materials:resin: 2}, fee: 33000, skill: 68, at: haven:smithy}
  master-mace: *master-iron
  master-dagger: *master-iron
  master-bow: {<<: *master-iron, parts: {materials:heartsap: 1, materials:resin: 2, materials:quill: 2}, skill: 69, at: haven:bowyer}
  master-belt: &master-hide {<<: *master-iron, parts: {materials:star-iron: 1, materials:silver: 1, materials:quill: 2}, skill: 71, at: haven:outfitter}
  master-coat: {<<: *master-iron, skill: 73}
  master-gloves: {<<: *master-hide, skill: 74}
  master-boots: {<<: *master-hide, skill: 76}
  master-hat: {<<: *master-hide, skill: 77}

  # Heirlooms, which take the best of tree, rock and rope
  heirloom-sword: &heirloom-iron {parts: {materials:star-iron: 2, materials:heartsap: 1, materials:plume: 1}, fee: 45000, skill: 79, at: haven:smithy}
  heirloom-mace: *heirloom-iron
  heirloom-dagger: *heirloom-iron
  heirloom-bow: {<<: *heirloom-iron, parts: {materials:heartsap: 2, materials:plume: 1, materials:star-iron: 1}, skill: 80, at: haven:bowyer}
  heirloom-coat: {<<: *heirloom-iron, skill: 81}
  heirloom-gloves: &heirloom-hide {<<: *heirloom-iron, parts: {materials:plume: 1, materials:star-iron: 1, materials:resin: 2}, skill: 83, at: haven:outfitter}
  heirloom-boots: {<<: *heirloom-hide, skill: 84}
  heirloom-hat: &heirloom-trim {<<: *heirloom-hide, parts: {materials:plume: 1, materials:heartsap: 1, materials:star-iron: 1, materials:quill: 2}, skill: 85}
  heirloom-belt: {<<: *heirloom-trim, skill: 86}
  heirloom-shoes: &heirloom-tackle {<<: *heirloom-iron, parts: {materials:plume: 1, materials:heartsap: 1, materials:star-iron: 1, materials:resin: 2}, skill: 87, at: haven:chandler}
  heirloom-mitts: {<<: *heirloom-tackle, skill: 88}
  heirloom-harness: {<<: *heirloom-tackle, skill: 89}

  # Fables, which are a little better than what the bosses drop
  fabled-gloves: &fabled-hide {parts: {materials:plume: 2, materials:heartsap: 1, materials:star-iron: 2}, fee: 55000, skill: 91, at: haven:outfitter}
  fabled-belt: {<<: *fabled-hide, skill: 92}
  fabled-boots: {<<: *fabled-hide, skill: 93}
  fabled-hat: {<<: *fabled-hide, skill: 94}
  fabled-coat: &fabled-iron {<<: *fabled-hide, parts: {materials:star-iron: 3, materials:heartsap: 1, materials:plume: 1}, skill: 96, at: haven:smithy}
  fabled-sword: &fabled-blade {<<: *fabled-iron, skill: 98}
  fabled-mace: *fabled-blade
  fabled-dagger: *fabled-blade
  fabled-bow: {<<: *fabled-blade, parts: {materials:heartsap: 3, materials:plume: 1, materials:star-iron: 1}, at: haven:bowyer}

items:
  candle:
    name: a sap candle
    description: It is not lit, and never needs to be. Haven's children are sent to bed with one, and told not to eat it.
    light: true
    burns: 20m
    weight: 0.1
  fall-charm:
    name: a fall charm
    description: Three feathers, knotted as Finneblaugh's landlady remembered him doing it. Carry it, and it will spend itself when you fall.
    use:
      effects: [float]
      no_quickslot: true
      message: "{actor's} fall charm comes undone, a feather at a time."
  ring-piton:
    name: a ring piton
    description: It was beaten out cold, between two stones, by someone with an interest in its holding.
    anchor: piton
    weight: 0.1
  cordial:
    name: a sap cordial
    description: Two gills, boiled down to one swallow. It tastes like being a tree.
    weight: 0.1
    value: 15
    use: {health: 40, sap: 10, message: "{actor} [knock] back a sap cordial."}
  tonic:
    name: a heartsap tonic
    description: It has to be bottled within reach of the bud. The cork rises against its wire about seventy times a minute.
    weight: 0.1
    use: {health: 60, sap: 30, message: "{actor} [swallow] a heartsap tonic, and [glow] briefly at the ears."}
  pitch-quiver:
    name: a quiver of pitch arrows
    description: They are fire arrows, dipped by someone who was not paying for the sap. The goose had no part in them, and approves.
    slot: quiver
    arrows: fire
    capacity: 30
    weight: 0.5
    value: 90
  bodkin-quiver:
    name: a quiver of bodkin arrows
    description: They are piercing arrows, drawn so fine that half as many again go in.
    slot: quiver
    arrows: piercing
    capacity: 30
    weight: 0.5
    value: 180
  buckle-bomb:
    name: a buckle bomb
    description: An ordinary bomb, rolled in sap and then in other people's armour.
    weight: 0.5
    value: 35
    bomb: {damage: 4d6+18}
  tarred-shoes:
    name: a pair of tarred shoes
    description: They go on over a boot, and come off a rock with a noise like a kiss.
    slot: feet
    rarity: uncommon
    aids: {rock: 50, tree: 50}
    weight: 0.3
    value: 400
  tarred-mitts:
    name: a pair of tarred mitts
    description: Letting go is the part that takes practice.
    slot: hands
    rarity: uncommon
    aids: {rope: 55, tree: 20, rock: 10}
    weight: 0.2
    value: 400

  # Each rung is 2 to 5% above the last in a fight, and the first is that much above the best in the shops.
  prentice-sword:
    name: a prentice sword
    description: The smith watched you make it with both hands behind her back, where they could be heard clenching.
    slot: weapon
    skill: sword
    rarity: uncommon
    damage: 4d6+3
    stats: {attack: 17}
    weight: 1.3
    value: 2000
  journeyman-sword:
    extends: prentice-sword
    name: a journeyman's sword
    description: A silver wire is let into the grip, exactly where your own fingers wore the last one out.
    rarity: rare
    stats: {attack: 17, attack_speed: 4}
    value: 4000
  master-sword:
    extends: prentice-sword
    name: a master's sword
    description: The edge is star-iron, a hair wide. The rest of the sword is there to get it to the right place.
    rarity: epic
    stats: {attack: 22, attack_speed: 4}
    value: 6000
  heirloom-sword:
    extends: prentice-sword
    name: an heirloom sword
    description: Quenched in heartsap and wiped with a plume. People not yet born are going to quarrel over it.
    rarity: legendary
    stats: {attack: 22, attack_speed: 9, sap: 10}
    value: 9000
  fabled-sword:
    extends: heirloom-sword
    name: a fabled sword
    description: There was a song about it before it had cooled. The song has the length wrong, but is right about the rest.
    stats: {attack: 27, sap: 15}
    value: 12000

  prentice-mace:
    name: a prentice mace
    description: It was going to be a sword.
    slot: weapon
    skill: mace
    rarity: uncommon
    damage: 3d8+4
    stats: {attack: 17}
    weight: 2
    value: 2000
  journeyman-mace:
    extends: prentice-mace
    name: a journeyman's mace
    description: There is silver in the head, so that it rings. You can tell from the note how well you are doing.
    rarity: rare
    stats: {attack: 17, attack_speed: 4}
    value: 4000
  master-mace:
    extends: prentice-mace
    name: a master's mace
    description: The nugget was left the shape that it landed in, since that had worked once already.
    rarity: epic
    stats: {attack: 22, attack_speed: 4}
    value: 6000
  heirloom-mace:
    extends: prentice-mace
    name: an heirloom mace
    description: It goes up like a feather and comes down like a star. The haft puts out a leaf each spring.
    rarity: legendary
    stats: {attack: 22, attack_speed: 9, sap: 10}
    value: 9000
  fabled-mace:
    extends: heirloom-mace
    name: a fabled mace
    description: The smith will show anyone the anvil, and the place where the anvil used to be.
    stats: {attack: 27, sap: 15}
    value: 12000

  prentice-dagger:
    name: a prentice dagger
    description: It is what was left when all the mistakes had been ground off, and there is nothing wrong with it.
    slot: weapon
    skill: dagger
    rarity: uncommon
    damage: 4d5+3
    stats: {attack: 17, attack_speed: 12}
    weight: 0.3
    value: 2000
  journeyman-dagger:
    extends: prentice-dagger
    name: a journeyman's dagger
    description: The silver is on the inside of the guard, where only you and one other person will ever see it.
    rarity: rare
    stats: {attack: 17, attack_speed: 17}
    value: 4000
  master-dagger:
    extends: prentice-dagger
    name: a master's dagger
    description: It is always blood warm, so that people are slow to notice.
    rarity: epic
    stats: {attack: 22, attack_speed: 17}
    value: 6000
  heirloom-dagger:
    extends: prentice-dagger
    name: an heirloom dagger
    description: Dropped, it takes a moment to choose where. It is on its third sheath this year.
    rarity: legendary
    stats: {attack: 22, attack_speed: 22, sap: 10}
    value: 9000
  fabled-dagger:
    extends: heirloom-dagger
    name: a fabled dagger
    description: Three people in Haven claim to have been killed with it, and are stood drinks.
    stats: {attack: 27, sap: 15}
    value: 12000

  prentice-bow:
    name: a prentice bow
    description: Edda Yewdall looked along it for some time, and said that it would shoot.
    slot: bow
    rarity: rare
    damage: 4d6+4
    stats: {attack: 23, accuracy: 5}
    weight: 1
    value: 4000
  journeyman-bow:
    extends: prentice-bow
    name: a journeyman's bow
    description: It is five woods and a good deal of resin, all wanting to go home in the same direction.
    stats: {attack: 23, attack_speed: 4, accuracy: 6}
    value: 5000
  master-bow:
    extends: prentice-bow
    name: a master's bow
    description: With heartsap in the grain, the stave has not noticed being cut. Keep it away from damp earth.
    rarity: epic
    stats: {attack: 28, attack_speed: 4, accuracy: 7}
    value: 6500
  heirloom-bow:
    extends: prentice-bow
    name: an heirloom bow
    description: The string is spun from a storm plume, and the sound arrives afterwards. Edda asked if she might hold it.
    rarity: legendary
    stats: {attack: 28, attack_speed: 9, accuracy: 8}
    value: 9000
  fabled-bow:
    extends: heirloom-bow
    name: a fabled bow
    description: Edda looked along it for some time, and then went and turned the sign on her door.
    stats: {attack: 33, accuracy: 9}
    value: 12000

  prentice-coat:
    name: a prentice coat of plates
    description: It is as good as the smith's plate and half the weight, since it has to fit only you.
    slot: armour
    rarity: rare
    stats: {defense: 22, health: 4, blunt: 10}
    weight: 6
    value: 3200
  journeyman-coat:
    extends: prentice-coat
    name: a journeyman's coat of plates
    description: The rivets are silver, and do not rust into the shirt.
    stats: {defense: 23, health: 7, blunt: 15}
    weight: 5
    value: 4500
  master-coat:
    extends: prentice-coat
    name: a master's coat of plates
    description: One plate is star-iron. You were asked where you are usually hit.
    rarity: epic
    stats: {defense: 24, health: 10, blunt: 20}
    weight: 4
    value: 6000
  heirloom-coat:
    extends: prentice-coat
    name: an heirloom coat of plates
    description: Dents grow out of it in a week or so. There is room in the seams for a stouter generation.
    rarity: legendary
    stats: {defense: 25, health: 13, blunt: 25}
    weight: 3
    value: 9000
  fabled-coat:
    extends: heirloom-coat
    name: a fabled coat of plates
    description: It is said to have turned a thunderbolt. It was a small one, and was asked politely.
    stats: {defense: 26, health: 16, blunt: 28}
    value: 12000

  prentice-hat:
    name: a prentice hat
    description: Felt, soaked in sap until it would stop a slate. The feathers cover the place where you put it down to dry.
    slot: hat
    rarity: uncommon
    stats: {defense: 5, health: 3, blunt: 5}
    weight: 0.4
    value: 1000
  journeyman-hat:
    extends: prentice-hat
    name: a journeyman's hat
    description: The quill is worn on the left by those who fetched it themselves.
    rarity: rare
    stats: {defense: 5, health: 7, blunt: 8}
    value: 3000
  master-hat:
    extends: prentice-hat
    name: a master's hat
    description: The star-iron in the band tugs a moment before anything hits you, and you have learnt to go with it.
    rarity: epic
    stats: {defense: 6, health: 10, blunt: 10, accuracy: 3}
    value: 5000
  heirloom-hat:
    extends: prentice-hat
    name: an heirloom hat
    description: It has its own weather, on a small scale. Portraits will be painted of it, with you underneath.
    rarity: legendary
    stats: {defense: 7, health: 13, blunt: 12, accuracy: 6}
    value: 8000
  fabled-hat:
    extends: heirloom-hat
    name: a fabled hat
    description: It has been seen in two places at once, and you were under neither.
    stats: {defense: 8, health: 16, blunt: 14, accuracy: 8}
    value: 11000

  prentice-gloves:
    name: a pair of prentice gloves
    description: There is a left and a right, at the third attempt.
    slot: gloves
    rarity: uncommon
    stats: {defense: 3, attack: 3, accuracy: 6}
    weight: 0.2
    value: 1000
  journeyman-gloves:
    extends: prentice-gloves
    name: a pair of journeyman's gloves
    description: They are stitched with split quill and dressed with resin. You have not dropped anything since.
    rarity: rare
    stats: {attack: 6}
    aids: {tree: 10, rock: 10, rope: 10}
    value: 3000
  master-gloves:
    extends: prentice-gloves
    name: a pair of master's gloves
    description: They get there slightly before your hands do.
    rarity: epic
    stats: {attack: 6, attack_speed: 4}
    aids: {tree: 15, rock: 15, rope: 15}
    value: 5000
  heirloom-gloves:
    extends: prentice-gloves
    name: a pair of heirloom gloves
    description: You can read a coin through them, or pick it out of a forge.
    rarity: legendary
    stats: {defense: 4, attack: 7, attack_speed: 6, fire_resist: 15}
    aids: {tree: 20, rock: 20, rope: 20}
    value: 8000
  fabled-gloves:
    extends: heirloom-gloves
    name: a pair of fabled gloves
    description: Children are told that they go out at night by themselves, and finish things.
    stats: {defense: 5, attack: 8, attack_speed: 8}
    aids: {tree: 25, rock: 25, rope: 25}
    value: 11000

  prentice-boots:
    name: a pair of prentice boots
    description: They are lined with feathers and sealed with sap, and squeak in two different keys.
    slot: boots
    rarity: uncommon
    stats: {defense: 4, health: 3, blunt: 5, move_speed: 20}
    weight: 0.5
    value: 1000
  journeyman-boots:
    extends: prentice-boots
    name: a pair of journeyman's boots
    description: They were made for the journey, which most journeymen leave out.
    rarity: rare
    stats: {health: 6, blunt: 8}
    value: 3000
  master-boots:
    extends: prentice-boots
    name: a pair of master's boots
    description: There is a falcon's quill coiled in each heel. Stairs seem to be mostly downhill.
    rarity: epic
    stats: {defense: 5, health: 8, blunt: 10, move_speed: 25}
    value: 5000
  heirloom-boots:
    extends: prentice-boots
    name: a pair of heirloom boots
    description: The nails are star-iron, and will wear out the road. Whoever comes after you will be told that they cannot fill them.
    rarity: legendary
    stats: {defense: 6, health: 10, blunt: 12, move_speed: 30}
    value: 8000
  fabled-boots:
    extends: heirloom-boots
    name: a pair of fabled boots
    description: The story says seven leagues. It is nearer a yard and a half, but they will do that up a scree, in the dark.
    stats: {defense: 7, health: 12, blunt: 14, move_speed: 35}
    value: 11000

  prentice-belt:
    name: a prentice belt
    description: It has four pouches and one hole, in the right place.
    slot: belt
    rarity: uncommon
    quickslots: 4
    stats: {health: 3}
    weight: 0.3
    value: 1000
  journeyman-belt:
    extends: prentice-belt
    name: a journeyman's belt
    description: It is boned with quill, and holds in what needs to be held in.
    rarity: rare
    stats: {health: 6, sap: 5}
    value: 3000
  master-belt:
    extends: prentice-belt
    name: a master's belt
    description: The silver buckle has your mark on it. You had to think of one.
    rarity: epic
    stats: {health: 6, attack: 3, sap: 10}
    value: 5000
  heirloom-belt:
    extends: prentice-belt
    name: an heirloom belt
    description: A bead of heartsap is set behind the buckle, and takes over when yours misses a beat.
    rarity: legendary
    quickslots: 5
    stats: {health: 8, attack: 4, sap: 15}
    value: 8000
  fabled-belt:
    extends: heirloom-belt
    name: a fabled belt
    description: It once went round the oak, by some accounts, and has been letting you off lightly ever since.
    stats: {health: 10, attack: 6, sap: 20}
    quickslots: 6
    value: 11000

  heirloom-harness:
    name: an heirloom harness
    description: The quiver that you want is always the one on top. The chandler has stopped asking how.
    slot: quiver-belt
    rarity: legendary
    quivers: 5
    stats: {attack_speed: 2, accuracy: 4}
    weight: 0.3
    value: 8000
  heirloom-shoes:
    name: a pair of heirloom shoes
    description: Stand still in them for too long on a ledge, and they begin to take root.
    slot: feet
    rarity: legendary
    stats: {health: 2}
    aids: {rock: 70, tree: 70, rope: 20}
    weight: 0.1
    value: 8000
  heirloom-mitts:
    name: a pair of heirloom mitts
    description: The palms are sewn with star-iron, and are drawn to whatever is holding the world up.
    slot: hands
    rarity: legendary
    stats: {attack: 2}
    aids: {rope: 70, tree: 25, rock: 25}
    weight: 0.1
    value: 8000
