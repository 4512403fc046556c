# The equipment and consumables that the rules and the other areas rely on.
area: gear
name: Common gear

items:
  # Starting weapons
  sword:
    name: a plain sword
    keywords: [plain, sword]
    description: A yard of grey steel, nicked by several earlier owners.
    slot: weapon
    skill: sword
    damage: 3d6+2
    weight: 1.5
    value: 40
  mace:
    name: an iron mace
    keywords: [iron, mace]
    description: Six flanges on an ash haft. It asks for no finesse.
    slot: weapon
    skill: mace
    damage: 2d8+4
    weight: 2
    value: 40
  dagger:
    name: a long dagger
    keywords: [long, dagger, knife]
    description: Narrow enough to find the gap in anything.
    slot: weapon
    skill: dagger
    damage: 3d5+2
    stats: {attack_speed: 10}
    weight: 0.5
    value: 40
  bow:
    name: an ash bow
    keywords: [ash, bow]
    description: It is as tall as your chin and smells of linseed oil.
    slot: bow
    damage: 3d6+2
    stats: {attack: 5}
    weight: 1
    value: 40

  # Starting clothes
  robe:
    name: a felted robe
    keywords: [felted, robe]
    description: Thick grey wool, with sap-wood beads sewn into the hem.
    slot: armour
    stats: {defense: 3, blunt: 10, sap: 10}
    weight: 1
    value: 30
  jerkin:
    name: a leather jerkin
    keywords: [leather, jerkin]
    description: It is scuffed pale across the chest from sliding over ledges.
    slot: armour
    stats: {defense: 6, blunt: 10}
    weight: 2
    value: 30
  mail:
    name: a short mail shirt
    keywords: [short, mail, shirt]
    description: The mended rings shine among the brown ones.
    slot: armour
    stats: {defense: 10, blunt: 5}
    weight: 5
    value: 50
  belt:
    name: a two-pouch belt
    keywords: [two-pouch, pouch, belt]
    description: Each pouch opens to a thumb, even in a fight.
    slot: belt
    quickslots: 2
    weight: 0.2
    value: 10
  quiver-belt:
    name: a quiver strap
    keywords: [strap, quiver-belt]
    description: It crosses the chest, with rings for two quivers.
    slot: quiver-belt
    quivers: 2
    weight: 0.2
    value: 10

  # Quivers
  normal-quiver:
    name: a quiver of normal arrows
    keywords: [normal, quiver, arrows]
    description: Nobody needs one, as normal arrows never run out, but some archers feel undressed without it.
    slot: quiver
    arrows: normal
    capacity: 20
    weight: 0.5
    value: 5
  fire-quiver:
    name: a quiver of fire arrows
    keywords: [fire, quiver, arrows]
    description: The heads are wrapped in pitch and tow, and light as they leave the string.
    slot: quiver
    arrows: fire
    capacity: 20
    weight: 0.5
    value: 60
  poison-quiver:
    name: a quiver of poison arrows
    keywords: [poison, quiver, arrows]
    description: A green crust has dried in the groove of each head.
    slot: quiver
    arrows: poison
    capacity: 20
    weight: 0.5
    value: 60
  blinding-quiver:
    name: a quiver of blinding arrows
    keywords: [blinding, quiver, arrows]
    description: Each carries a puffball that bursts in a white flash.
    slot: quiver
    arrows: blinding
    capacity: 10
    weight: 0.5
    value: 120
  health-steal-quiver:
    name: a quiver of health-steal arrows
    keywords: [health-steal, quiver, arrows]
    description: The shafts are leechwood, and faintly warm.
    slot: quiver
    arrows: health-steal
    capacity: 15
    weight: 0.5
    value: 150
  sap-steal-quiver:
    name: a quiver of sap-steal arrows
    keywords: [sap-steal, quiver, arrows]
    description: The hollow heads whistle as if they were drinking.
    slot: quiver
    arrows: sap-steal
    capacity: 20
    weight: 0.5
    value: 90
  piercing-quiver:
    name: a quiver of piercing arrows
    keywords: [piercing, quiver, arrows]
    description: The bodkin points are as long as a finger and no thicker than a nail.
    slot: quiver
    arrows: piercing
    capacity: 20
    weight: 0.5
    value: 120

  # Consumables
  acorn:
    name: an acorn
    keywords: [acorn]
    description: A fat nut from the Haven oak. Eating it closes wounds.
    weight: 0.1
    value: 8
    use:
      health: 35
      message: "{actor} [crack] an acorn between {actor.their} teeth."
  sapfruit:
    name: a sapfruit
    keywords: [sapfruit, fruit]
    description: It is amber, sticky, and heavy with sap.
    weight: 0.1
    value: 8
    use:
      sap: 30
      message: "{actor} [bite] into a sapfruit."
  sap-tea:
    name: a flask of sap tea
    keywords: [sap-tea, tea, flask]
    description: It never quite goes cold.
    weight: 0.1
    value: 10
    use:
      effects: [sap-tea]
      message: "{actor} [drain] a flask of sap tea."
  frostleaf:
    name: a frostleaf
    keywords: [frostleaf, leaf]
    description: Rime grows along its veins, even at noon.
    weight: 0.1
    value: 8
    use:
      cures: [burning]
      effects: [frostleaf]
      message: "{actor} [crush] a frostleaf, and cold mist rolls over {actor.them}."
  antidote:
    name: an antidote
    keywords: [antidote, vial]
    description: It is mostly charcoal, and tastes of it.
    weight: 0.1
    value: 8
    use:
      cures: [poison]
      effects: [antidote]
      message: "{actor} [gulp] an antidote."
  eyebright:
    name: a sprig of eyebright
    keywords: [eyebright, sprig]
    description: Each white flower has a yellow pupil.
    weight: 0.1
    value: 8
    use:
      cures: [blindness]
      effects: [eyebright]
      message: "{actor} [rub] eyebright across {actor.their} eyes."
  moss-salve:
    name: a pot of moss salve
    keywords: [moss-salve, moss, salve, pot]
    description: It works slowly, and goes on working.
    weight: 0.1
    value: 10
    use:
      effects: [moss-salve]
      message: "{actor} [smear] on a handful of moss salve."
  invisibility-potion:
    name: an invisibility potion
    keywords: [invisibility-potion, invisibility, potion]
    description: The bottle looks empty, but it sloshes.
    weight: 0.1
    value: 40
    use:
      effects: [invisibility]
      message: "{actor} [drink] from a bottle that looks empty."
  sight-potion:
    name: a sight potion
    keywords: [sight-potion, sight, potion]
    description: Through it you can count the legs of a gnat across the room.
    weight: 0.1
    value: 25
    use:
      cures: [blindness]
      effects: [sight]
      message: "{actor} [drink] a sight potion, and {actor.their} pupils flare silver."
  bomb:
    name: a bomb
    keywords: [bomb]
    description: A clay ball of quarry powder with a very short fuse.
    weight: 0.5
    value: 25
    bomb: {damage: 4d6+14}
  smoke-bomb:
    name: a smoke bomb
    keywords: [smoke-bomb, smoke, bomb]
    description: A wasps' nest, stuffed with damp saltpetre.
    weight: 0.3
    value: 15
    bomb: {smoke: 12s}
  trap:
    name: a jaw trap
    keywords: [jaw, trap]
    description: Two rows of teeth and a spring that takes both feet to set.
    weight: 1
    value: 20
    trap: {damage: 4d6+16, effect: lamed}

  # Boosters
  health-booster:
    name: a health booster
    keywords: [health-booster, health, booster]
    description: A red cordial, as thick as honey.
    weight: 0.1
    value: 20
    use: {effects: [health-boost]}
  sap-booster:
    name: a sap booster
    keywords: [sap-booster, sap, booster]
    description: A gold cordial that climbs the sides of its vial.
    weight: 0.1
    value: 20
    use: {effects: [sap-boost]}
  sap-regen-booster:
    name: a sap regen booster
    keywords: [sap-regen-booster, sap, regen, booster]
    description: An amber cordial that bubbles without a pause.
    weight: 0.1
    value: 20
    use: {effects: [sap-regen-boost]}
  attack-booster:
    name: an attack booster
    keywords: [attack-booster, attack, booster]
    description: A black cordial that smells of struck flint.
    weight: 0.1
    value: 20
    use: {effects: [attack-boost]}
  defense-booster:
    name: a defense booster
    keywords: [defense-booster, defense, booster]
    description: A grey cordial with oak bark steeping in it.
    weight: 0.1
    value: 20
    use: {effects: [defense-boost]}
  move-speed-booster:
    name: a move speed booster
    keywords: [move-speed-booster, move, speed, booster]
    description: A clear cordial that will not lie still.
    weight: 0.1
    value: 20
    use: {effects: [move-speed-boost]}
  attack-speed-booster:
    name: an attack speed booster
    keywords: [attack-speed-booster, attack, speed, booster]
    description: A yellow cordial that hums like a wasp.
    weight: 0.1
    value: 20
    use: {effects: [attack-speed-boost]}
  accuracy-booster:
    name: an accuracy booster
    keywords: [accuracy-booster, accuracy, booster]
    description: A blue cordial with one still point of light in it.
    weight: 0.1
    value: 20
    use: {effects: [accuracy-boost]}
  poison-resist-booster:
    name: a poison resist booster
    keywords: [poison-resist-booster, poison, resist, booster]
    description: A green cordial, milked from marsh adders.
    weight: 0.1
    value: 20
    use: {effects: [poison-resist-boost]}
  fire-resist-booster:
    name: a fire resist booster
    keywords: [fire-resist-booster, fire, resist, booster]
    description: A white cordial that frosts its cork.
    weight: 0.1
    value: 20
    use: {effects: [fire-resist-boost]}

  # Climbing aids
  climbing-shoes:
    name: a pair of climbing shoes
    keywords: [climbing, shoes]
    description: Soft overshoes, soled with sharkskin.
    weight: 0.4
    value: 120
    slot: feet
    aids: {rock: 40}
  crampons:
    name: a pair of crampons
    keywords: [crampons, spikes]
    description: They strap over a boot, and bite into bark or rotten stone.
    weight: 0.8
    value: 120
    slot: feet
    aids: {tree: 50, rock: 15}
  climbing-gloves:
    name: a pair of climbing gloves
    keywords: [climbing, gloves]
    description: Fingerless, with a rosined pad across each palm.
    weight: 0.2
    value: 100
    slot: hands
    aids: {rope: 40, tree: 15}
  chalk:
    name: a lump of chalk
    keywords: [chalk, lump]
    description: Rubbed on the hands, it keeps them dry for a few minutes.
    weight: 0.1
    value: 5
    use:
      effects: [chalk]
      no_quickslot: true
      message: "{actor} [crumble] chalk over {actor.their} hands."
  rope:
    name: a rope and grapple
    keywords: [rope, grapple]
    description: Fixed to a climb, it makes an easier one for everybody.
    weight: 2
    value: 60
    anchor: rope
  piton:
    name: a piton
    keywords: [piton, spike]
    description: Hammered into a face, it ends any fall that reaches it.
    weight: 0.2
    value: 12
    anchor: piton
  float-feather:
    name: a float feather
    keywords: [float-feather, float, feather]
    description: Finneblaugh's spiral is inked on the vane. Use it before a climb, or carry it and it will spend itself when you fall.
    weight: 0
    value: 30
    use:
      effects: [float]
      no_quickslot: true
      message: "{actor's} float feather unravels into a spiral of light."
