area: arena
name: The drowned quarry
about: Below Haven's low gate. The richest monsters, no bank, and other players may kill you for your coin (skills 45 to 100).
weather: true
pvp: true
carry_out: true

help:
  quarry: |
    In the quarry, players can harm each other, every step takes time, and
    whoever kills you shares the coin that you carry. There are three livings.

    FARM. Gilt beetles crowd in the dry reeds, and silverfish over the pay office.
    Throw bombs in, `shoot fire` at the ground, and hide in smoke. You are paid for
    your share of the damage, whoever makes the kill and wherever you are by then.

    AMBUSH. All who walk out come through the Throat. `set trap` there, wait on
    the Lintel above it, and finish the lamed with fire or poison. Follow them to
    the landing: the wicket will not open for ten seconds.

    DUEL. The Ring pays the best purses, and its fighters run on sap. Take it with
    sap-steal arrows, and leave with `shield` and `dash`, which carries you over traps.

    Climbers can get out by the crane, and a culvert runs under the floor.

rooms:
  # The way in
  landing:
    name: The top landing
    description: >
      The quarry opens below like a box with the lid off, white-walled and
      floored with dead reeds. When the sea had it, ships were wrecked in it;
      when the town pumped it out, the wildlife got to the cargoes first.
      Haven is one step up, and a great many people have died on this one.
    ground: stone
    exits:
      up: haven:low-gate
      east: weighbridge
      down: sledge-run
    npcs: abel
    details:
      quarry reeds: There is one walk down, and it goes through the Throat. `help quarry` has the rest.
      step: The wicket will not open to anyone who has fought another player in the last ten seconds. It is a long time.
  weighbridge:
    name: The weighbridge
    description: >
      An iron plate in the ground still weighs whoever stands on it, and shows
      the result on a dial that can be read from across the quarry. People
      coming out heavier than they went in prefer to go round. The crane's jib
      ends a few yards to the south, with a chain hanging across the gap.
    ground: stone
    fall_to: crane-foot
    fall_height: 16
    npcs: sutler
    details:
      dial plate: Someone has repainted the scale. It now runs from NOT WORTH IT to GET HIM.
  sledge-run:
    name: The sledge run
    description: >
      A ramp goes down between walls of sawn stone, greased by a century of
      tallow. There is no cover on it, and no side turning. To the south the
      walls lean together until a fallen block bridges them, and the way goes
      under it.
    ground: stone
    exits:
      south: throat
    details:
      walls tallow: The walls are scribbled with offers, threats and forwarding addresses.
  throat:
    name: The Throat
    description: >
      The passage is one sledge wide and roofed by a single fallen block.
      Everyone who walks into the quarry or out of it passes here. The floor is
      deep in dry straw, which somebody keeps renewing, and which would hide
      anything.
    ground: brush
    exits:
      south: apron
      up: {to: lintel, climb: wall, difficulty: 160, height: 5}
    details:
      straw floor: A sight potion shows traps. A `dash` goes over them. Most people just send a friend first.
      block roof: Crumbs are coming down from the top of it.
  lintel:
    name: On the Lintel
    description: >
      The top of the fallen block has been made homely by long waiting. There
      is a hollow for each elbow, a heap of apple cores, and a clear shot down
      into the Throat and along the way at either end.
    ground: stone
    details:
      cores hollow elbow: A rota has been scratched here, and then a knife stuck in it.
  apron:
    name: The apron
    description: >
      The Throat lets out on to a fan of bare rock, swept by sight lines from
      every bench. South, the quarry floor is a sea of yellow reeds, with paths
      of stone through it and a glint of gold moving about. Water mutters
      behind a heap of spoil to the east.
    ground: stone
    exits:
      south: floor-4-1
      east: {to: culvert-mouth, hidden: true}
    details:
      spoil water heap: The heap has been stacked to look as if it had fallen. A `search` would not take long.
      reeds gold: The gold is beetles. The reeds burn, and the stone paths do not.

  # The benches, to the west
  west-ramp:
    name: The west ramp
    description: >
      The quarry was cut in steps, each as high as a house, and this ramp of
      rubble is the only walk on to the first. Its stones are loose and ring
      when trodden on, so that nobody has ever been surprised at the top.
    ground: stone
    exits:
      east: floor-1-2
      up: first-bench
    details:
      stones rubble: They have been chosen for their tone.
  first-bench:
    name: The first bench
    description: >
      A shelf as wide as a road overlooks the whole west side of the floor. A
      bow carries a room further from up here. Half-cut blocks stand along the
      edge like battlements, with the wedges still in them.
    ground: stone
    exits:
      north: powder-niche
      up: {to: second-bench, climb: rock, difficulty: 260, height: 7}
    npcs: claim-jumper
    details:
      blocks wedges: Oysters have grown on the wedges, and been eaten, and the shells thrown at people.
  powder-niche:
    name: The blast shelter
    description: >
      The bench ends in a cell cut round a corner, where the shotfirer went to
      put his fingers in his ears. Nothing on the floor can see into it. It is
      the one place in the quarry to get your breath, as everybody knows.
    sheltered: true
    ground: stone
    items: gear:smoke-bomb
    details:
      cell corner: '"Nobody ever looks in here" is written on the wall, in three different people''s blood.'
  second-bench:
    name: The second bench
    description: >
      This is the old tide line, and a fishing boat has been left on it, upright,
      with her nets out. The whole floor lies below like a gaming table. Whoever
      holds the boat has an arrow's say in everything that happens on this side.
    ground: wood
    exits:
      south: magpies
    gather:
      - presence: The boat's nets have been catching falcons' quills ever since the sea left.
        item: materials:quill
        skill: rock
        difficulty: 25
        yield: 8
        regrows: 20m
    details:
      boat nets: She is tarred from stem to stern. It has occurred to people on the floor that she would burn.
  magpies:
    name: The magpies' bank
    description: >
      It is not true that there is no bank in the quarry. A row of drill holes
      at the end of the bench has been stuffed with coins, rings and teeth, by
      birds who follow every fight and are first on the scene. They do not
      allow withdrawals.
    ground: brush
    npcs: {npc: magpie, count: 3}
    details:
      holes coins rings: They are sorted by shininess.

  # The crane, to the east
  crane-foot:
    name: The foot of the crane
    description: >
      A mast made of four whole pines stands on a turntable, guyed to the rim.
      Its hoist rope hangs within reach. This is the other way out of the
      quarry, for those who would rather be a slow target than a surprised one.
    ground: stone
    exits:
      west: floor-7-2
      up: {to: crane-rope, climb: rope, difficulty: 240, height: 8}
    details:
      mast rope turntable: The mast is so full of arrows, from about five yards up, that it looks furry.
  crane-rope:
    name: On the hoist rope
    description: >
      You turn slowly in the air, in full view of the floor, with both hands
      busy. Each arrow that finds you here is a fresh question about your grip,
      and whoever asks it is paid for the fall.
    ground: stone
    cling: true
    exits:
      up: {to: crane-cab, climb: rope, difficulty: 260, height: 8, exposed: true}
    details:
      rope: A shield needs no hands.
  crane-cab:
    name: The crane driver's box
    description: >
      A sentry box is bolted to the masthead, with a stool, a speaking trumpet
      and the best view of the east floor that there is. The jib runs out to
      the north, a foot wide, toward the weighbridge on the rim.
    sheltered: true
    ground: wood
    exits:
      north: jib
    details:
      stool trumpet box: The trumpet is for saying "Below!" It is in mint condition.
  jib:
    name: The end of the jib
    description: >
      The beam narrows to the width of a boot and nods in the wind. It was left
      pointing almost at the rim. A chain crosses the last few yards north to
      the weighbridge, with sixteen metres of nothing under it.
    ground: wood
    fall_to: crane-foot
    fall_height: 16
    exits:
      north: {to: weighbridge, climb: rope, difficulty: 200, height: 1}
    details:
      chain beam: One link has been filed half through, and then, by a later hand, neatly bound with wire.

  # The culvert
  culvert-mouth:
    name: The mouth of the culvert
    description: >
      Behind the spoil is a brick arch, chest high, with the grating bent up at
      one corner. The pumps drew the sea out through here. Wet footprints come
      out of it, walking on their toes.
    ground: water
    exits:
      down: culvert
    details:
      grating footprints arch: It runs under the whole floor, to the sump. Nothing up there can see in, and nothing in there burns.
  culvert:
    name: The culvert
    description: >
      You wade bent double under the quarry floor, with the fighting coming
      through the bricks as thumps and a sifting of mortar. Coins have washed
      down here for years, and something has been lying on them.
    sheltered: true
    ground: water
    exits:
      southwest: sump
    npcs: lamprey
    details:
      bricks mortar coins: Reed roots hang through the roof, some of them smoking.

  # The south end
  plank:
    name: The plank bridge
    description: >
      A slot of green water cuts off the south end of the quarry, and is
      crossed by two tarred planks. Everything worth having is on the far side
      and has to come back over. The planks have been replaced so often that a
      stack of spares is kept.
    ground: wood
    exits:
      north: floor-4-4
      south: saw-yard
      down: sump
    details:
      planks spares water: If they are alight, go down. Water puts out a burning coat.
  sump:
    name: The quarry sump
    description: >
      This is the last of the sea, which the pumps could not reach. It is
      waist deep, warm, and has a scum of ash from all the people who have
      jumped into it on fire. A brick pipe opens to the northeast.
    ground: water
    details:
      pipe scum ash: The pipe is big enough to wade up, and heads for the Throat.
  saw-yard:
    name: The saw yard
    description: >
      Frame saws stand over half-sliced blocks, like a bakery for giants. The
      ground is white with dust that takes every footprint. The masons' lodge
      is to the west, a ring of seats to the east, and the pay office to the
      south.
    ground: stone
    exits:
      west: lodge
      east: ring
      south: pay-line
    npcs: {npc: hound, count: 2}
    details:
      saws blocks dust: More prints go east than come back, and the ones that come back are deeper.
  lodge:
    name: The masons' lodge
    description: >
      Gargoyles for a cathedral that was never built are ranged on trestles
      under a thatched roof. They were left under the sea for thirty years with
      nothing to do but take things in. There are more trestles than gargoyles.
    sheltered: true
    ground: brush
    exits:
      west: kings-lap
    npcs: gargoyle
    details:
      gargoyles trestles thatch: Each is a portrait of the same foreman.
  kings-lap:
    name: The Unfinished King
    description: >
      A seated king, twelve metres tall, has been carved from the quarry wall
      as far as the knees. He was deposed before they got to the feet, and so
      has never been able to leave. Offerings are heaped in his lap by people
      hoping to get through the Throat.
    ground: stone
    exits:
      up: {to: kings-crown, climb: rock, difficulty: 380, height: 12, exposed: true}
    details:
      king offerings lap knees: The offerings go up to the crown at night. Something carries them.
  kings-crown:
    name: The King's crown
    description: >
      The crown makes a turret, with a point to stand behind in every
      direction. It is ankle deep in small change. The sculptor, who did not
      expect anyone to look, has given the King a bald patch.
    ground: stone
    npcs: king-gargoyle
    gather:
      - presence: Storm plumes have been stuck all round the crown, by something with no taste.
        item: materials:plume
        skill: rock
        difficulty: 50
        yield: 6
        regrows: 40m
    details:
      patch change points: The patch is signed.
  ring:
    name: The Ring
    description: >
      A millstone nine yards across was cut here and never lifted, and blocks
      have been dragged round it for seats. There is nothing on it to burn or
      to hide behind. By custom those who meet here fight one at a time, and
      by custom the winner is robbed on the way home.
    ground: stone
    exits:
      north: undercard
      east: sap-butt
    npcs: champion
    details:
      millstone seats: The grooves that were meant for flour drain very well.
  undercard:
    name: The little ring
    description: >
      A grindstone lies beside the great millstone, for those who are working
      their way up. It is small enough that nobody has to walk far to be hit.
    ground: stone
    npcs: bruiser
    details:
      grindstone: Teeth have been swept into the hole in the middle.
  sap-butt:
    name: The seconds' corner
    description: >
      A butt of raw sap stands behind the seats, with a ladle on a chain. The
      Ring's fighters drink it until their eyes shine, and it is the sap that
      does the damage. Take it out of them, and they are only large.
    ground: stone
    npcs: southpaw
    details:
      butt sap ladle: A notice forbids sap-steal arrows. Several are stuck in it.
  pay-line:
    name: The pay line
    description: >
      Iron rails fold the way back and forth in front of a hatch, so that two
      hundred men could be kept waiting in a small space. It was pay day when
      the sea came in. The office door is to the south, and barnacled.
    ground: stone
    exits:
      south: {to: pay-office, door: office door}
      up: {to: office-roof, climb: wall, difficulty: 230, height: 6, no_aids: true}
    details:
      hatch rails: A card in the hatch says BACK IN FIVE MINUTES.
  office-roof:
    name: The pay office roof
    description: >
      A square of slates lies between two long lofts, east and west, where the
      company kept its old ledgers under thatch. Both of them rustle. There is a
      scorched patch here, just the size of someone standing well back.
    ground: stone
    exits:
      east: east-loft
      west: west-loft
    details:
      patch slates: From here a bomb would just reach the far end of either loft.
  east-loft:
    name: The loft of receipts
    description: >
      Bundles of receipts hang from the rafters like hams, each eaten to lace.
      The rustling comes from the far end, to the east.
    sheltered: true
    ground: wood
    exits:
      east: east-gable
    details:
      receipts bundles lace: Only the sums have been eaten.
  east-gable:
    name: The east gable
    description: >
      Thirty years of profits have been chewed to a deep, dry chaff, which moves
      by itself. It would all go up at a spark, and nobody would be out of pocket.
    ground: brush
    npcs: {npc: silverfish, count: 5}
    details:
      chaff profits: You can make out the word "dividend".
  west-loft:
    name: The loft of fines
    description: >
      Every fine that the company ever levied is shelved here, by offence. The
      rustling comes from the far end, to the west, somewhere past Whistling.
    sheltered: true
    ground: wood
    exits:
      west: west-gable
    details:
      fines shelves: Lateness takes up a whole wall.
  west-gable:
    name: The west gable
    description: >
      The last shelves have fallen in a drift of paper as dry as a biscuit.
      Bright shapes slip in and out of it, getting on with the appeals.
    ground: brush
    npcs: {npc: silverfish, count: 5}
    details:
      drift paper: It is warm inside.
  pay-office:
    name: The pay office
    description: >
      The ledgers have swollen to the size of hay bales, and the stool has
      grown a beard of weed. Two hundred pay packets are ranged in pigeonholes.
      The men all got out, that day; the paymaster stayed, rather than let
      anyone have theirs early.
    sheltered: true
    ground: stone
    npcs: paymaster
    details:
      packets pigeonholes ledgers: They are in order of name. With the paymaster out of the way, you could `find packet`.
    triggers:
      - on: verb
        verb: [find packet, get packet, take packet]
        if: step("back-pay") >= 3 and not has("pay-packet")
        do:
          - echo: "{actor} [run] a finger along the pigeonholes, and [draw] out a packet. Outside, the quarry hooter sounds for the first time in thirty years."
          - give: pay-packet
        else:
          - tell: Packets are issued only on behalf of the person named, and only over the paymaster's dead body.

grids:
  floor:
    map: |
      ,,,.,,,
      .B,.#B.
      ,,~.,,,
      ,h,.,B,
    legend:
      ",":
        name: Dead reeds
        description: >
          The reeds stand higher than your head and as dry as paper, rooted in
          cracked silt. They rattle at every step. One spark would take them
          from here to the nearest bare stone.
        ground: brush
      ".":
        name: A sledge road
        description: >
          A strip of bare, rutted stone runs through the reeds. Fire stops at
          its edge, but arrows come down it like carts.
        ground: stone
      B:
        name: A beetle wallow
        description: >
          The reeds have been chewed down to a dry mat round the ribs of a
          burst sea chest. Beetles come here to eat the coin and wear it. They
          stand close enough together for one bomb to reach them all.
        ground: grass
        npcs: {npc: beetle, count: 5}
      h:
        name: A trampled den
        description: >
          Something has turned round and round here until the reeds lay flat.
          The bed is lined with purses, most of them chewed open.
        ground: grass
        npcs: {npc: boar, count: 2}
      "~":
        name: A brine pool
        description: >
          A hollow in the floor has kept a few inches of the sea. It is the
          place to run to with your coat on fire, and is overlooked accordingly.
        ground: water
      "#":
        name: The abandoned block
        description: >
          A block as big as a barn stands on rollers, where it was when the
          hooter went. The bare rock round it is an island when the reeds burn.
        ground: stone
        npcs: claim-jumper

npcs:
  abel:
    name: Old Abel
    keywords: [old, abel]
    pronoun: he
    behaviour: peaceful
    presence: Old Abel sits on the bottom step with his cap held out, not begging but waiting.
    description: He has a quarryman's shoulders and a docket, soft with age, which he shows to anyone who stops.
    teaches:
      - technique: cascade
        price: 15000
        trial: trial-master
        say: The first cut's to ask, and the second's to insist. The third is only tidying.
      - technique: sunder
        price: 15000
        trial: trial-master
        say: Every stone has a place where it wants to come apart. So has a breastplate.
      - technique: mercy
        price: 15000
        trial: trial-master
        say: There's no strength in it. It's knowing when they've had enough.
      - technique: topple
        price: 15000
        trial: trial-master
        say: Twelve ton, I've turned, with a bar and a pebble. A man's no trouble.
    topics:
      - if: done("back-pay")
        say: I shall be here tomorrow as usual. There's the matter of the fourpence.
      - if: step("back-pay") > 0
        say: Straight down the middle, over the planks, and keep south. Bank your own coin first. And don't come home through the Throat if the straw looks fresh.
      - say: >-
          I was next at the hatch when the sea came in. Six days' pay, thirty years ago, and Mr Grice is still down there sitting on it.
          I don't want charity, I want my packet. It'd take a skill of 75, and eyes in your back.
        do: [{start: back-pay}]
      - about: [grice, paymaster]
        say: He once docked a man for the time he spent in the air, after a blast.
      - about: [quarry, throat, beetles, ring, advice]
        say: Bomb beetles, trap the Throat, or fight in the Ring. Them's the three trades. `help quarry`, if you're a reader.
  sutler:
    name: the sutler
    pronoun: she
    behaviour: peaceful
    presence: The sutler sells from behind a sheet of boiler plate, to all sides equally.
    description: She gives no credit, since so few of her customers are in a position to come back.
    teaches:
      - technique: lob
        price: 15000
        trial: trial-lob
        say: It's how I deliver to the ones who owe me. Straight up, nearly, and count three.
    shop:
      sells: [gear:acorn, gear:sapfruit, gear:frostleaf, gear:antidote, gear:bomb, gear:smoke-bomb, gear:trap, gear:sight-potion]
      markup: 130
      pays: 0
    topics:
      - say: It's cheaper in town, and you could go there, if you've not hit anybody in the last ten seconds. No? Then `list`.

  beetle:
    name: a gilt beetle
    description: It is the size of a loaf, and has plated itself with chewed sovereigns. It is slow, well armoured, and never alone.
    presence: A gilt beetle is working its way round the rim of a coin.
    pack: true
    damage: 2d4
    attacks: [nip]
    stats: {health: 62, move_speed: 40}
    skills: {unarmed: 45, tactics: 40}
    coin: 3d8+14
    loot: [{item: gilt-gloves, chance: 1}]
    respawn: 2m
  magpie:
    name: a quarry magpie
    description: It is wearing three rings on each leg and has difficulty taking off.
    presence: A quarry magpie is valuing you.
    pack: true
    damage: 2d6+1
    attacks: [stab, peck]
    stats: {health: 50, attack_speed: 115}
    skills: {unarmed: 62, tactics: 58, anatomy: 30}
    coin: 4d10+22
    loot: [{item: magpie-hood, chance: 3}]
    respawn: 3m
  silverfish:
    name: a sterling silverfish
    keywords: [sterling, silverfish]
    description: It is as long as your arm, and has eaten so many accounts that it assays at nine parts in ten. It is as dry as they were.
    presence: A sterling silverfish is going through the books.
    pack: true
    carapace: true
    damage: 2d4+3
    attacks: [nip, rasp]
    stats: {health: 56, move_speed: 40, fire_resist: -25}
    skills: {unarmed: 66, tactics: 62}
    coin: 4d10+34
    respawn: 2m
  bruiser:
    name: a ring bruiser
    keywords: [ring, bruiser]
    pronoun: he
    description: He smells like a cut pine, and the veins stand out on him in amber. Without the sap he would be a porter.
    presence: A ring bruiser is shadow boxing, and winning.
    damage: 2d6+3
    attacks: [punch, hook]
    stats: {health: 140, sap: 140, sap_regen: 1, poison_resist: 50}
    skills: {unarmed: 72, tactics: 70, parrying: 50, anatomy: 40}
    abilities:
      - {name: haymaker, sap: 20, cooldown: 10s, damage: 4d8+12, message: "{actor's} arm lights up from within, and comes round at {target} like a boom."}
      - {name: second wind, aim: friend, sap: 20, cooldown: 4s, heal: 4d10+40, message: "Amber light runs under {actor's} skin, and {actor.their} cuts close."}
    coin: 10d10+170
    respawn: 2m
  southpaw:
    extends: bruiser
    name: a ring southpaw
    keywords: [ring, southpaw]
    pronoun: she
    description: She has had three ladles of sap, and is keeping all of it in her left hand.
    presence: A ring southpaw is wiping her mouth.
    skills: {unarmed: 78, tactics: 76}
    coin: 10d10+210
  boar:
    name: a purse boar
    description: It has learnt that people have a soft bag at the waist with salt on it, and swallows the contents as roughage.
    presence: A purse boar is rootling through the reeds, jingling.
    wander: 3
    damage: 3d8+4
    attacks: [gore, toss]
    stats: {health: 150, defense: 8}
    skills: {unarmed: 56, tactics: 54, anatomy: 25}
    coin: 6d10+60
    loot: [{item: runners-boots, chance: 3}]
    respawn: 2m
  claim-jumper:
    name: a claim jumper
    keywords: [claim, jumper, archer]
    pronoun: she
    description: She puts one arrow into everything that anybody else is fighting, and lives on the shares.
    presence: A claim jumper sits with her back to the stone and an arrow nocked.
    flee_at: 20
    kit: gear:bow
    stats: {health: 150, attack: 45, defense: 10}
    skills: {archery: 68, unarmed: 60, tactics: 64, anatomy: 35, rock: 70, rope: 70}
    coin: 8d10+75
    loot: [{item: jumpers-bandolier, chance: 3}, {item: gear:invisibility-potion, chance: 10}]
    respawn: 3m
  hound:
    name: a yard hound
    description: It is white with stone dust, apart from the mouth. One holds your attention and the other goes round.
    presence: A yard hound lies under a saw, with its eyes open.
    behaviour: aggressive
    pack: true
    damage: 2d8+4
    attacks: [bite, worry]
    stats: {health: 85, move_speed: 130}
    skills: {unarmed: 68, tactics: 66, anatomy: 35}
    coin: 5d10+38
    respawn: 4m
  lamprey:
    name: a culvert lamprey
    description: It is a length of wet hose with a mouth like a nutmeg grater.
    presence: A culvert lamprey is coiled on a drift of small change.
    behaviour: aggressive
    damage: 3d6+2
    attacks: [rasp, lash]
    stats: {health: 150, sap: 75, sap_regen: 1}
    skills: {unarmed: 66, tactics: 64, anatomy: 40}
    abilities:
      - name: kiss
        sap: 25
        cooldown: 5s
        damage: 4d6+5
        drain: 100
        message: "{actor} [fasten] on to {target}, and [swell]."
    coin: 8d10+72
    loot: [{item: leech-bow, chance: 4}]
    respawn: 3m
  gargoyle:
    name: a gargoyle
    description: It has a foreman's face and a gutter for a throat, and thirty years of other people's money has lodged there.
    presence: A gargoyle is keeping unnaturally still, even for a gargoyle.
    carapace: true
    damage: 4d8+5
    attacks: [claw, butt]
    stats: {health: 112, poison_resist: 100, fire_resist: 50}
    skills: {unarmed: 85, tactics: 83, anatomy: 40, rock: 100}
    coin: 10d10+105
    loot: [{item: masons-apron, chance: 4}]
    respawn: 3m
  king-gargoyle:
    extends: gargoyle
    name: the Chancellor
    keywords: [chancellor, gargoyle]
    description: It was carved to crouch at the King's ear, and has taken over the finances.
    presence: The Chancellor squats on the bald patch, stacking coins by year.
    damage: 4d8+6
    stats: {health: 130}
    skills: {unarmed: 95, tactics: 93}
    coin: 12d12+260
    loot: [{item: masons-apron, chance: 20}, {item: runners-boots, chance: 20}]
    respawn: 8m
  paymaster:
    name: Mr Grice
    keywords: [mr, grice, paymaster]
    pronoun: he
    description: Thirty years under water have left nothing but the bones, the cuffs and the attitude.
    presence: Mr Grice, the paymaster, is checking a column of figures and does not look up.
    kit: bill-spike
    stats: {health: 170, defense: 10, poison_resist: 100}
    skills: {dagger: 75, unarmed: 70, tactics: 73, parrying: 60, anatomy: 60}
    abilities:
      - name: deduction
        windup: 2s
        damage: 5d8+12
        drain: 50
        warning: "{actor} [lick] a pencil, and [turn] to {target's} page!"
        message: "{actor} [rule] a line through part of {target}."
    coin: 12d10+170
    loot: [{item: bill-spike, chance: 15}]
    respawn: 6m
  champion:
    name: Marl the Unpaid
    keywords: [marl, unpaid, champion]
    pronoun: she
    description: She has won every purse in the Ring for nine years, and has never dared to carry one home. It is all on her.
    presence: Marl the Unpaid stands in the middle of the millstone, and offers you first blow.
    kit: ring-sword
    stats: {health: 190, defense: 15}
    skills: {sword: 97, unarmed: 95, archery: 90, tactics: 95, parrying: 85, anatomy: 60}
    abilities:
      - name: millstone cut
        windup: 2s
        sap: 30
        damage: 6d8+22
        warning: "{actor} [begin] to turn, with the sword at arm's length!"
        message: "{actor} [come] round like a millstone."
    techniques: [cascade]
    coin: 15d12+330
    loot: [{item: ring-sword, chance: 15}, {item: champions-belt, chance: 15}]
    respawn: 8m

items:
  pay-packet:
    name: Abel's pay packet
    keywords: [abel's, pay, packet]
    description: It is oilcloth, sealed with tar, and weighs very little for thirty years.
    text: ABEL TONKIN. Six days at a shilling. Less candles, less tools, less absence from place of work (flood), fourpence.
    weight: 0.1
    quest: true

  magpie-hood:
    name: a pied hood
    description: It is black from one side and white from the other, so that witnesses disagree.
    slot: hat
    rarity: rare
    stats: {defense: 5, accuracy: 6, move_speed: 8}
    weight: 0.2
    value: 1500
  gilt-gloves:
    name: a pair of gilt gloves
    keywords: [gilt, gloves]
    description: They are sewn with wing cases, and let you hold a lit bomb a moment longer.
    slot: gloves
    rarity: rare
    stats: {defense: 4, fire_resist: 25}
    weight: 0.3
    value: 900
  runners-boots:
    name: a pair of Throat runner's boots
    keywords: [throat, runner's, boots]
    description: They are steel to the ankle and scored with the marks of jaws.
    slot: boots
    rarity: epic
    stats: {defense: 6, move_speed: 30}
    bonus: {move_speed: 1d10}
    weight: 0.8
    value: 2500
  masons-apron:
    name: a mason's stone apron
    keywords: [mason's, stone, apron]
    description: It was carved as a test piece, folds and all, and then turned out to fit.
    slot: armour
    rarity: epic
    stats: {defense: 27, fire_resist: 25, move_speed: -10}
    bonus: {defense: 1d3}
    weight: 8
    value: 3600
  champions-belt:
    name: the belt of the Ring
    keywords: [belt, ring]
    description: It has five pouches, and a buckle that can be seen from the Lintel.
    slot: belt
    rarity: epic
    quickslots: 5
    stats: {sap: 15, attack: 4}
    weight: 0.6
    value: 3200
  jumpers-bandolier:
    name: a claim jumper's bandolier
    keywords: [claim, jumper's, bandolier, quiver-belt]
    description: It carries five quivers, so as to have something for everybody.
    slot: quiver-belt
    rarity: epic
    quivers: 5
    stats: {accuracy: 4}
    weight: 0.4
    value: 2600
  abels-quiver:
    name: a fuse case of fire arrows
    keywords: [fuse, case, fire, quiver, arrows]
    description: It kept Abel's fuses dry under the sea, and holds fifty arrows.
    slot: quiver
    rarity: rare
    arrows: fire
    capacity: 50
    weight: 0.7
    value: 700
  bill-spike:
    name: the paymaster's bill spike
    keywords: [paymaster's, bill, spike, dagger]
    description: Nothing that was ever put on it has been heard of again.
    slot: weapon
    skill: dagger
    rarity: rare
    damage: 3d6+6
    stats: {attack_speed: 18}
    bonus: {attack: 1d6}
    weight: 0.4
    value: 2300
  ring-sword:
    name: a millstone-ground sword
    keywords: [millstone-ground, millstone, sword]
    description: It has been sharpened on the floor of the Ring every morning for nine years, and is now rather narrow.
    slot: weapon
    skill: sword
    rarity: epic
    damage: 4d6+8
    stats: {attack: 6}
    bonus: {attack: 1d6}
    weight: 1.3
    value: 4200
  leech-bow:
    name: a lamprey-gut bow
    keywords: [lamprey-gut, lamprey, bow]
    description: The string is never quite dry. Its plain arrows take sap in place of health, so bring a quiver for killing with.
    slot: bow
    rarity: rare
    damage: 3d6+6
    imbue: sap-steal
    stats: {attack: 14, sap: 10}
    weight: 0.9
    value: 1800

quests:
  back-pay:
    name: Back Pay
    needs: skill("tactics") >= 45
    unready: This is no job for you yet. Come back with tactics 45.
    summary: Old Abel is owed six days' wages by a paymaster who has been dead for thirty years, and does not see why that should be the end of it.
    steps:
      - goal: Cross the quarry floor and the plank bridge to the pay office, at the far south end.
        visit: pay-office
      - goal: Kill Mr Grice, the paymaster.
        kill: paymaster
      - goal: Look through the pigeonholes with `find packet`.
        get: pay-packet
      - goal: Get out alive, and give the packet to Old Abel on the top landing.
        give: pay-packet
        to: abel
        do:
          - echo: Old Abel slits the packet, counts it twice, and goes slowly purple.
          - say: Fourpence short. Absence from place of work! Here, take my savings, I've no use for them. I've got a grievance to be getting on with.
    reward: {coin: 800, items: abels-quiver}
  trial-master:
    name: The Last Lesson
    summary: Old Abel has one stroke for each weapon, and gives them to nobody who has not beaten the best in the quarry.
    steps:
      - goal: Kill Marl the Unpaid.
        kill: champion
  trial-lob:
    name: Over the Top
    summary: The sutler has a customer on the heights who will not come down and pay.
    steps:
      - goal: Kill the Chancellor, the greatest of the gargoyles.
        kill: king-gargoyle
