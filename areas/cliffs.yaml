area: cliffs
name: The sea cliffs
about: West of Haven. Six climbing routes, from a first slab to the hardest rock there is (skills 15 to 100).
weather: true

help:
  routes: |
    The routes of the sea cliffs, with the rock skill that gives an even chance on the hardest pitch:

      The Nursery        15   north of the turf outside the west gate
      Back by Teatime    25   north along the beach
      Whitewash          50   further north; fulmars at the top
      Parson's Sidle     65   a traverse, south along the beach
      The Last Word     100   at the north end; no rope, piton or float will help at the top
      The Crumble   35 to 60   east of the wreck; a new route each week

    Each forks: `assess route` compares the lines. `stow` your weapon, and set off
    rested, since no GP come back on a face. `book` has the records.

rooms:
  # The clifftop
  turf:
    name: The sea turf
    description: >
      Rabbits and wind have shaved the grass as close as a card table. A tilted
      slab the size of a barn door leans out of it to the north, and a path
      goes south toward a lighthouse that is missing its top half. A slate by
      the gate lists the routes.
    ground: grass
    exits:
      east: haven:west-gate
      west: brink
      north: nursery-foot
      south: light-path
    details:
      slate routes list: |
        THE NURSERY (rock 15): behind you, to the north. Start there.
        BACK BY TEATIME (25), WHITEWASH (50), THE LAST WORD (100): down to the beach, then north.
        PARSON'S SIDLE (65): down to the beach, then south.
        THE CRUMBLE (it depends): down to the beach, south, then east.
        Arms do not fail. GP fails. Rest on every ledge, and `retreat` before you have to.
      lighthouse: It stops at the third storey, like a bitten carrot.
  nursery-foot:
    name: Under the Nursery
    description: >
      Every climber in Haven began on this slab, and the holds have been
      painted red to save argument. Old mattresses are heaped at the bottom.
      Three lines of advice have been chiselled at a child's eye level.
    route: {name: The Nursery, to: nursery-top}
    ground: stone
    exits:
      up: {to: nursery-slab, climb: rock, difficulty: 45, height: 2}
    items: gear:chalk
    details:
      advice lines: "`stow` what you are holding. `climb up assess` before you go. `climb up` until it works."
      mattresses: They have been rained on for thirty years, and are now slightly harder than the rock.
      holds slab: The paint has worn off the good ones, so the trick is to use whatever is not red.
  nursery-slab:
    name: On the Nursery slab
    description: >
      There is room here for both sets of toes and nothing to spare. The ground
      is no further off than a top bunk, but it is the first time that it has
      been out of reach, and it looks different. A crack the width of a piton
      runs past your nose. The red holds go straight up, and some blue ones
      sneak off northeast.
    ground: stone
    cling: true
    exits:
      up: {to: nursery-top, climb: rock, difficulty: 62, height: 2}
      northeast: {to: nursery-edge, climb: rock, difficulty: 35, height: 1, exposed: true}
    details:
      crack: So many practice pitons have been through it that it whistles. A piton ends a fall where it is set.
      ground: If you want to know what falling is like, this is the cheapest place to `let go`.
  nursery-edge:
    name: On the edge of the Nursery
    description: >
      The blue holds lead round to the edge of the slab, which can be ridden
      like a pony. This is known as the Parents' Way. It is longer and easier,
      and on a windy day it is neither.
    ground: stone
    cling: true
    exits:
      northwest: {to: nursery-top, climb: rock, difficulty: 40, height: 1, exposed: true}
    details:
      edge holds: It has been polished to a high shine, and not by hands.
  nursery-top:
    name: The top of the Nursery
    description: >
      The summit seats two. It is scratched all over with initials, most of
      them with an age after them and few of the ages in double figures. From
      here you can see over the edge of the land, to where the real cliffs go
      north in buttress after buttress, each taller than the last.
    ground: stone
    gather:
      - presence: Gulls come here to moult, and the cracks are full of feathers.
        item: materials:feather
        skill: rock
        difficulty: 0
    details:
      initials ages: One reads "J. Penhale, 6, and will do Teatime next."
      cliffs buttress buttresses: The furthest leans out over the sea, and has a cloud caught under its chin.
      book: The summit book is a slate on a string. You could `read book`.
    triggers:
      - on: enter
        if: not flag("left-the-nursery")
        do:
          - set: left-the-nursery
          - tell: A jam jar is wedged in the top, marked ONE EACH. You take your piton. Hammered into a face, it ends a fall there and gives you somewhere to rest.
          - give: gear:piton
  brink:
    name: The brink
    description: >
      The turf curls over the edge like a crust, and forty metres down the sea
      is sorting shingle. A path with a chain for a banister goes down the
      cliff. Beside it a clothes line has been made fast to a stake and let
      over the edge, and it smells of gravy.
    ground: grass
    exits:
      down: zigzag
    npcs: mrs-penhale
    details:
      line clothes stake: It slants away north to a ledge on a thin pinnacle. The stake has worn a deep, round hole.
      chain path banister: It came off a ship, as most things here did.
  light-path:
    name: The keeper's path
    description: >
      Whitewashed stones mark the way south, a pace apart, so that it can be
      followed on hands and knees in a gale. The thrift between them has been
      eaten flat, and so has some of the whitewash.
    ground: grass
    exits:
      south: old-light
    npcs: {npc: goat, count: 2}
    details:
      stones whitewash thrift: There are tooth marks in the stones.
  old-light:
    name: The stump of the Old Light
    description: >
      The stair winds up three storeys and delivers you to the open sky. The
      rest of the tower went into the sea in one piece, one night in spring,
      and was not there in the morning. The brass has been polished daily
      since. A telescope is trained on a sea stack to the southwest, past a
      scorched finger of rock that goes up beside the wall.
    ground: stone
    exits:
      up: {to: knuckle, climb: cliff, difficulty: 180, height: 6}
    npcs: keeper
    details:
      telescope stack: On top of the stack is an iron basket on a pole. Someone in a very good coat is filling it with oil.
      stair brass tower: Far below, a furrow as wide as a street leads from where the tower landed to the mouth of a cave.
  knuckle:
    name: The Knuckle
    description: >
      The finger of rock has one joint, and you are on it. Falcons bring their
      pigeons here to be out of the wind, and are untidy eaters. Above, the
      stone has a glaze on it like a teapot's.
    ground: stone
    exits:
      up: {to: fingertip, climb: cliff, difficulty: 270, height: 6, exposed: true}
    gather:
      - presence: There are falcons' quills among what is left of the pigeons.
        item: materials:quill
        skill: rock
        difficulty: 15
        regrows: 20m
    details:
      pigeons pigeon: One leg still has its message on. It says "Never mind, found it."
  fingertip:
    name: The Fingertip
    description: >
      Since the Old Light left, this has been the highest thing on the headland,
      and the lightning has had nowhere else to go. Your hair rises. Something
      roosts here during storms, and has gripped the rock while it was soft.
    ground: stone
    gather:
      - presence: Storm plumes are stuck to the rock by nothing at all.
        item: materials:plume
        skill: rock
        difficulty: 35
        regrows: 40m
    details:
      rock prints: There are three toes to a print, and you could lie down between any two.
  zigzag:
    name: The zigzag
    description: >
      The path goes down in eleven bends, each named after somebody who missed
      it. Gulls hang level with your head, going nowhere at great speed, and
      look over what you are carrying.
    ground: stone
    exits:
      down: shingle
    npcs: gull
    details:
      bends names: The ninth and tenth are both called Wilfred.
    triggers:
      - on: timer
        every: 30s
        if: during("night") and not here("shearwater") and chance(30)
        do:
          - echo: Something comes in off the dark sea, cackling, and lands like a dropped parcel.
          - spawn: shearwater

  # The beach
  shingle:
    name: The shingle
    description:
      - >
        Each wave drags a cartload of pebbles down the beach, thinks better of
        it, and brings them back. The cliffs run north in white-streaked
        buttresses. South are the ribs of a ship,
      - if: high_tide
        text: and to the west a line of foam shows where the reef has been put away.
        else: and to the west the tide has left a reef uncovered.
    ground: stone
    exits:
      north: teatime-foot
      south: wreck
      west: pools
    npcs: shore-crab
    details:
      pebbles: Some are brick, some are bottle, and a surprising number are lighthouse.
  pools:
    name: The rock pools
    description: >
      The reef is pocked with basins of water so clear that you find them by
      stepping in. Anemones close one after another as your shadow arrives.
      Every crab here is facing south, like a congregation.
    floods_to: shingle
    ground: water
    npcs: [{npc: shore-crab, count: 3}, gull]
    details:
      anemones basins pools: One has got hold of a climber's toe tape and will not be told.
      crabs congregation: Turn one round and it turns back. There is a cave that way, under the headland.
  wreck:
    name: The ribs of the Patience
    description: >
      A coaster lies with her keel in the shingle and her planks gone for
      firewood. She came in on a clear night under full sail, as confidently
      as if she had seen the harbour light. Her cargo was gone before the crew
      had dried. To the east, part of a village is coming down the cliff.
    ground: wood
    exits:
      south: gully
      east: slip
    npcs: {npc: gull, count: 2}
    details:
      ribs keel coaster ship patience: The hatches were opened with an axe, from outside. Barrel tracks lead south.

  # Back by Teatime
  teatime-foot:
    name: The foot of the Spout
    description: >
      A pinnacle stands a little out from the cliff, curved like the spout of a
      pot. The route up it is Back by Teatime, four short pitches with a ledge
      at half way. The shingle round its base is littered with pie dishes.
    route: {name: Back by Teatime, to: spout}
    ground: stone
    exits:
      north: whitewash-foot
      up: {to: teatime-crack, climb: cliff, difficulty: 70, height: 4}
    npcs: shore-crab
    details:
      dishes pie: There are several thousand, and all have been washed up, in both senses.
      pinnacle spout route: A crack leads to the ledge, where somebody has hung out a shirt.
  teatime-crack:
    name: "Back by Teatime: the crack"
    description: >
      The crack takes a fist, and gives it back with less skin on. It is
      honest, easy work, with a foothold wherever you would have asked for
      one. Somebody just overhead is humming.
    ground: stone
    cling: true
    exits:
      up: {to: jorys-ledge, climb: cliff, difficulty: 85, height: 4}
    details:
      crack: Deep inside, out of reach of any finger, is a wedding ring.
  jorys-ledge:
    name: "Back by Teatime: the ledge"
    description: >
      The ledge is as big as a cart bed and has been made very comfortable,
      with a driftwood chair, a rain barrel and a row of leeks. A clothes line
      comes down to it from the clifftop. Above, the rock swells out in a
      smooth nose. A thin rib curls away southeast and rejoins at the top, like
      a handle.
    ground: stone
    exits:
      up: {to: teatime-nose, climb: cliff, difficulty: 100, height: 4}
      southeast: {to: teatime-handle, climb: cliff, difficulty: 70, height: 2, exposed: true}
    npcs: jory
    details:
      leeks chair barrel: These are not the arrangements of a man who expects to leave today.
      nose: The first hold is black with handling. The second has never been touched by anyone who lives here.
  teatime-nose:
    name: "Back by Teatime: the nose"
    description: >
      The rock pushes you gently in the chest until your heels are over the
      sea. There seems to be nothing above at all, until you reach blind round
      the bulge and your hand drops into a hold like a jug.
    ground: stone
    cling: true
    exits:
      up: {to: spout, climb: cliff, difficulty: 112, height: 4}
    details:
      hold jug bulge: It cannot be seen from the ledge. It has to be believed in.
  teatime-handle:
    name: "Back by Teatime: the handle"
    description: >
      The rib is no thicker than a gatepost and has sky on three sides. There
      is nothing hard about it, except that the wind has come two thousand
      miles without meeting anybody, and is delighted.
    ground: stone
    cling: true
    exits:
      up: {to: teatime-lid, climb: cliff, difficulty: 75, height: 4, exposed: true}
    details:
      rib sky: Jory has never been told about this way. It was felt that it would only upset him.
  teatime-lid:
    name: "Back by Teatime: the lid"
    description: >
      The rib ends under a round, flat stone, which is not attached to the
      pinnacle by anything but habit. It rattles when the sea comes to the
      boil. One holds it on with a finger while going past.
    ground: stone
    cling: true
    exits:
      northwest: {to: spout, climb: cliff, difficulty: 80, height: 2, exposed: true}
    details:
      stone lid: It has a knob on top.
  spout:
    name: The tip of the Spout
    description: >
      The top is a wet platform a yard across, and it sways, or you do. A
      biscuit tin is wired to a spike, with the summit book inside and a pencil
      on a string. Across the gap, a woman on the clifftop has shaded her eyes.
    ground: stone
    gather:
      - presence: The wind has packed feathers in behind the biscuit tin.
        item: materials:feather
        skill: rock
        difficulty: 5
        yield: 6
    details:
      book tin pencil: Half of Haven is in here, including the baker's mother. There is no Penhale. You could `sign book`.
    triggers:
      - on: verb
        verb: [sign book, sign, write name, write book]
        if: step("teatime") >= 2 and not has("summit-page")
        do:
          - tell: You write your name. Under it you write "J. Penhale, in spirit", and tear out the page.
          - give: summit-page
        else:
          - tell: You add your name to the book, and the wind turns the page.
      - on: enter
        if: not flag("had-tea")
        do:
          - set: had-tea
          - tell: The inside of the tin's lid is covered with advice, in forty hands. Most of it is "feet". You read it while your arms recover.
          - train: {skill: rock, practice: 10m}

  # Whitewash
  whitewash-foot:
    name: The foot of Whitewash
    description: >
      The buttress is black rock, though you would have to dig to prove it.
      Ten thousand birds are shouting on it. The route starts up a chimney and
      finishes under a terrace of fulmars, and those who have done it are given
      a table to themselves at the inn.
    route: {name: Whitewash, to: fulmar-terrace}
    ground: stone
    exits:
      north: seal-cove
      up: {to: whitewash-chimney, climb: cliff, difficulty: 170, height: 6}
    details:
      buttress birds fulmars route: Fulmars spit at whoever comes near, and nobody can shoot while clinging. A bow could thin them from the ledge half way up.
  whitewash-chimney:
    name: "Whitewash: the chimney"
    description: >
      You go up with your back on one wall and your feet on the other, in a
      green half-light. It is sheltered from the wind and from the birds, and
      is the last place on the route where it is safe to open your mouth.
    sheltered: true
    ground: stone
    cling: true
    exits:
      up: {to: tenements, climb: cliff, difficulty: 195, height: 6}
    details:
      wall walls: A long smear of wool shows where the chimney narrows, and what it costs.
  tenements:
    name: "Whitewash: the Tenements"
    description: >
      A shelf runs across the face, just wide enough to stand and draw a bow
      on. Kittiwakes have built on every inch of it, nest on nest, and a
      quarrel with one is a quarrel with the street. Two pitches up, a row of
      grey heads looks over an edge. A black slot to the northeast avoids the
      open wall.
    ground: stone
    exits:
      up: {to: whitewash-wall, climb: cliff, difficulty: 215, height: 6, exposed: true}
      northeast: {to: back-stairs, climb: cliff, difficulty: 185, height: 6}
    npcs: {npc: kittiwake, count: 3}
    gather:
      - presence: A falcon collects the rents here, and has lost some quills in doing it.
        item: materials:quill
        skill: rock
        difficulty: 20
        yield: 6
        regrows: 20m
    details:
      nests nest shelf: They are made of weed, mud and the bobbles off hats.
      heads: Those are the fulmars. They are working something up.
  whitewash-wall:
    name: "Whitewash: the white wall"
    description: >
      The holds have to be felt for under an inch of crust, and the wall is
      open to the whole sky. Every blow that lands here is a chance to come
      off. Skuas patrol at this height, because of what climbers drop.
    ground: stone
    cling: true
    exits:
      up: {to: fulmar-terrace, climb: cliff, difficulty: 235, height: 6, exposed: true}
    details:
      crust holds: It comes away in plates, and each plate is a year.
    triggers:
      - on: timer
        every: 15s
        if: not here("skua") and chance(35)
        do:
          - echo: A brown shape tips over, far out, and comes in flat and fast.
          - spawn: skua
  back-stairs:
    name: "Whitewash: the Back Stairs"
    description: >
      No wind gets in here, nor rain, nor skuas, and the birds have used it
      for three hundred years as people use the cupboard under the stairs. The
      way out is over a jammed boulder as smooth as an egg, by one move that
      is harder than anything on the wall.
    ground: stone
    cling: true
    sheltered: true
    exits:
      northwest: {to: fulmar-terrace, climb: cliff, difficulty: 265, height: 6}
    details:
      boulder egg: On closer inspection, part of it is an egg.
  fulmar-terrace:
    name: The fulmars' terrace
    description: >
      The route ends on a sloping terrace, varnished with orange oil. The smell
      will be with you at your wedding. Eggs lie about on the bare rock with no
      nests at all, since nothing has ever wanted to come back for a second.
      A strip of green leads east.
    ground: stone
    exits:
      east: hanging-garden
    npcs: {npc: fulmar, count: 2}
    details:
      eggs oil: The oil burns well, proofs leather, and cannot be got out of anything.
  hanging-garden:
    name: The hanging garden
    description: >
      A slice of the clifftop slid half way down long ago, and has gone on
      being a meadow, with a gate and part of a hedge. No scythe has been here
      since. A chute of scree curves away toward the town, for anyone who would
      rather `slide` than climb back.
    ground: grass
    npcs: [old-billy, goat]
    items: gear:moss-salve
    details:
      gate hedge: A notice on the gate asks you to shut it.
      chute scree: It comes out behind the Nursery. The goats do it for fun.
    triggers:
      - on: verb
        verb: [slide]
        do:
          - echo: "{actor} [sit] down on the scree, and [leave] with a good deal of it."
          - move: nursery-foot

  # Parson's Sidle
  gully:
    name: The gully
    description: >
      The beach ends in a slot full of foam. A sea stack stands off to the
      west, joined to the cliff by a thin wall of rock, and the only dry way
      there is south, up to a stone pulpit, and then sideways. The wet way, west, goes no
      further than the pool under the wall.
    route: {name: Parson's Sidle, to: stack-landing}
    ground: stone
    exits:
      south: {to: pulpit, climb: cliff, difficulty: 240, height: 8}
      west: cauldron
    details:
      wall stack: The traverse is Parson's Sidle. There is someone with a bow at the far end, which the parson did not have to put up with.
      foam slot: A barrel stave is going round and round in it, branded PATIENCE.
  pulpit:
    name: The Pulpit
    description: >
      A cup of rock stands out from the cliff, with a rim at the height of the
      elbows. It is the last footing before the stack, and has a clear view
      west along the whole traverse to the landing. Whatever needs shooting is
      best shot from here.
    ground: stone
    fall_to: cauldron
    fall_height: 9
    exits:
      west: {to: sidle-flake, climb: cliff, difficulty: 270, height: 1}
    gather:
      - presence: A falcon has been preening on the rim, and her quills lie in the cup.
        item: materials:quill
        skill: rock
        difficulty: 20
        yield: 6
        regrows: 20m
    details:
      rim cup: Someone has cut "I will lift up mine eyes" into it, and someone else, "Do not look down either".
  sidle-flake:
    name: "Parson's Sidle: the flake"
    description: >
      You go sideways with your fingers over the top of a flake and your feet
      flat on nothing much. The flake booms when a wave hits the wall. There is
      no climbing down from here, only the pool. Overhead is a knob of turf
      that would do to kneel on.
    ground: stone
    cling: true
    fall_to: cauldron
    fall_height: 10
    exits:
      west: {to: sidle-step, climb: cliff, difficulty: 295, height: 1}
      up: {to: hassock, climb: cliff, difficulty: 240, height: 3}
    details:
      flake: You can see daylight behind it, all the way along.
      pool: Something as long as a bench is lying in it, looking up.
  sidle-step:
    name: "Parson's Sidle: the Act of Faith"
    description: >
      The flake ends a full stride short of the stack. The move is to let go
      with both hands, topple outward, and arrive. Air is forced up through the
      gap by every swell, hard enough to lift your hair and to blow any float
      spell inside out.
    ground: stone
    cling: true
    fall_to: cauldron
    fall_height: 12
    exits:
      west: {to: stack-landing, climb: cliff, difficulty: 310, height: 1, no_float: true}
    details:
      gap: A float feather is going up and down in it, and has been for some time.
  hassock:
    name: "Parson's Sidle: the Hassock"
    description: >
      A cushion of sea pinks has two dents in it, a knee apart. The parson is
      said to have stayed here from matins to evensong, considering the short
      way, before he was granted a vision of the long one. It goes west, along
      the very crest of the wall.
    ground: stone
    fall_to: cauldron
    exits:
      west: {to: long-sermon, climb: cliff, difficulty: 315, height: 1, exposed: true}
    gather:
      - presence: Storm plumes have caught in the sea pinks, and crackle.
        item: materials:plume
        skill: rock
        difficulty: 40
        yield: 6
        regrows: 40m
    details:
      dents cushion pinks: They have been kept up by a good many people who do not otherwise attend.
  long-sermon:
    name: "Parson's Sidle: the Long Sermon"
    description: >
      You sit astride the crest, with a leg in each of two bays, and proceed by
      a series of small points. Every time it seems about to end, it says "and
      finally" and goes up again. The wind comes at it from both sides of the
      question.
    ground: stone
    cling: true
    fall_to: cauldron
    fall_height: 14
    exits:
      southwest: {to: stack-landing, climb: cliff, difficulty: 330, height: 1, exposed: true}
    details:
      crest bays: Threads of black serge are caught all along it.
  cauldron:
    name: The Cauldron
    description: >
      Whatever comes off the Sidle lands in this pool, which is waist deep and
      floored with boulders. The swell stirs it from below. A ramp of weed
      leads out to the east, and on the south side the water slides under a
      black arch.
    ground: water
    exits:
      south: sea-cave
    npcs: conger
    details:
      boulders pool: Among them are a hat, a chalk bag and a hymn book.
  sea-cave:
    name: The sea cave
    description: >
      The cave was once narrower. Both walls have been freshly scored to the
      height of a house by something dragged between them, and there is white
      paint in the scratches. It goes on south under the headland. The draught
      from inside smells of low tide and, faintly, of oak.
    floods_to: cauldron
    sheltered: true
    ground: water
    exits:
      south: lair:sea-door
    details:
      scratches paint walls: It is lighthouse paint. Chalked beside it is "SKILL 85 AND THREE FRIENDS, OR GO HOME".
  stack-landing:
    name: The landing on the stack
    description: >
      A derrick made from a ship's boom leans out over the water, for hoisting
      what the sea has been persuaded to give. Sandbags are stacked on the side
      that faces the traverse. A sailcloth curtain hangs over a cleft to the
      south.
    ground: stone
    fall_to: cauldron
    fall_height: 12
    exits:
      south: wreckers-hall
    npcs: lookout
    details:
      derrick boom sandbags: The sandbags are full of best white sugar.
  wreckers-hall:
    name: The wreckers' hall
    description: >
      The cleft is furnished from nine ships. There are three captains' tables,
      a harpsichord with a tide mark, and more figureheads than chairs. A
      knotted rope goes up through a hole in the roof, black with lamp soot.
    sheltered: true
    ground: wood
    exits:
      up: {to: false-light, climb: rope, difficulty: 220, height: 7}
    npcs: {npc: wrecker, count: 2}
    details:
      figureheads: They have been stood facing the wall.
      harpsichord tables: A list of sailings is propped on the music stand, with ticks.
  false-light:
    name: The false light
    description: >
      An iron basket of burning oil stands on a pole, behind a lens as big as a
      cheese. From the sea it would look exactly like the Old Light,
      moved two hundred yards to the left. Two hundred yards to the left is the
      reef.
    ground: stone
    npcs: captain
    details:
      basket pole lens light oil: The lens is held by one wing nut. With nobody in the way, you could `take lens`.
    triggers:
      - on: verb
        verb: [take lens, get lens, unscrew lens, douse light]
        if: step("false-light") >= 3 and not has("lens")
        do:
          - echo: "{actor} [spin] the wing nut, [catch] the lens, and [kick] the basket into the sea."
          - give: lens
        else:
          - tell: It is no use to anyone but a lighthouse keeper, and only if she has sent you, and only once Captain Lovelace is past fetching it back.

  # The Last Word
  seal-cove:
    name: Seal Cove
    description: >
      What look like boulders along the tide line sigh, scratch themselves, and
      go back to sleep. The biggest has a neck like a bolster and has hauled
      out across the path north. He does not mind being stepped round.
    ground: stone
    exits:
      north: last-word-foot
    npcs: bull-seal
    details:
      boulders seals: They all moved here from the south end in spring, in one night.
  last-word-foot:
    name: Under the Last Word
    description: >
      The beach is dry here even in rain, because the top of the cliff is
      further out to sea than the bottom. Seventy metres of grey wall go up
      without a bird on them. Small cairns stand about, well out from the foot,
      at the places where people arrived.
    route: {name: The Last Word, to: eyrie}
    sheltered: true
    ground: stone
    exits:
      up: {to: opening-remarks, climb: cliff, difficulty: 390, height: 12}
    details:
      cairns: The furthest out has a float feather tucked into it, unused. Above the bivouac the wind goes downward, and the spell with it.
      wall cliff: Five pitches by the direct line, and one ledge. Those above it take no rope and no piton. Carry as little as you can bear to.
  opening-remarks:
    name: "The Last Word: Opening Remarks"
    description: >
      The holds are the size of lentils and a long way apart. This pitch is
      harder than anything else on the coast, and is generally described as
      the walk in. One rusty peg shows that pitons can still be had to bite.
    ground: stone
    cling: true
    exits:
      up: {to: bivouac, climb: cliff, difficulty: 420, height: 12}
    details:
      peg holds: A loop of cord hangs from the peg, where somebody thought again and lived.
  bivouac:
    name: "The Last Word: the Pause"
    description: >
      A hollow the shape of an ear gives room to lie down with your knees up.
      Climbers leave their spare weight here before going on, so it is lined
      with spoons, boots and the second halves of books. Something has been
      sleeping on them and has left grey fur.
    ground: stone
    exits:
      up: {to: the-blank, climb: cliff, difficulty: 445, height: 14, no_aids: true, no_float: true}
    npcs: crag-cat
    details:
      spoons boots books fur: One of the spoons has had holes drilled in it, and was still left behind.
  the-blank:
    name: "The Last Word: the Blank"
    description: >
      There are no holds. There are places where the rock is slightly less
      smooth, and you stay on by distributing your opinion among them. The wind
      pours down the face like water over a weir. Off to the southeast is a
      dent that might take both feet.
    ground: stone
    cling: true
    exits:
      up: {to: the-roof, climb: cliff, difficulty: 470, height: 14, no_aids: true, no_float: true}
      southeast: {to: the-aside, climb: cliff, difficulty: 440, height: 4, no_aids: true, no_float: true, exposed: true}
    details:
      rock face: At this distance you can see that it is made of tiny shells, none of which sticks out.
  the-roof:
    name: "The Last Word: the Contradiction"
    description: >
      The wall turns over and becomes a ceiling. You hang under it by a finger
      and both heels, with the whole sea above your head, or below it. Sticks
      as thick as your arm poke out past the lip. Their owner stoops on
      climbers, and it is as well that a shield needs no hands.
    ground: stone
    cling: true
    exits:
      up: {to: eyrie, climb: cliff, difficulty: 495, height: 16, no_aids: true, no_float: true}
    details:
      sticks lip: One of them is an oar.
  the-aside:
    name: "The Last Word: the Aside"
    description: >
      It is the size of a hymn book, and after the Blank you could keep a cow
      on it. From here the roof can be avoided altogether, by going up the
      outside corner of the county. People who do so always mention that they
      had a look at the roof.
    ground: stone
    exits:
      up: {to: afterthought, climb: cliff, difficulty: 450, height: 14, no_aids: true, no_float: true, exposed: true}
    gather:
      - presence: Storm plumes are driven into the rock like darts.
        item: materials:plume
        skill: rock
        difficulty: 55
        yield: 8
        regrows: 40m
    details:
      dent corner: Someone has scratched "AND ANOTHER THING" here, with an arrow.
  afterthought:
    name: "The Last Word: the Afterthought"
    description: >
      The corner is as sharp as a folded letter. You have one hand on the north
      coast and one on the west, and they are having different weather. The
      nest is level with your ear, a long reach back to the northwest.
    ground: stone
    cling: true
    exits:
      northwest: {to: eyrie, climb: cliff, difficulty: 475, height: 12, no_aids: true, no_float: true, exposed: true}
    details:
      corner nest: It hums, on a note that you feel in your back teeth.
  eyrie:
    name: The eyrie
    description: >
      The nest has been added to for two hundred years and would hold a dance.
      It is woven of driftwood, oars and the ribs of seals, and lined with the
      sort of clothing that the very best climbers wear. A few rough steps lead
      up behind it.
    ground: wood
    exits:
      up: full-stop
    npcs: sea-eagle
    details:
      book: The summit book is the blade of an oar, and has plenty of room. You could `read book`.
      nest clothing oars: Nothing in it is torn. They seem to have been lifted out of it.
  full-stop:
    name: The Full Stop
    description: >
      One round black boulder sits at the very end of the land. There is no
      book here and no tin; those who come are few enough to remember one
      another. The oak is a sprig of parsley in the southeast. Under the
      boulder is a gap, just big enough for a hand.
    ground: stone
    details:
      boulder gap: The custom is to `reach under`, take what the last climber left, and say nothing about it.
      oak: From here you can see that it leans a little to the south, as if something were pulling.
    triggers:
      - on: verb
        verb: [reach under, reach, reach gap, reach boulder]
        if: not flag("had-the-last-word")
        do:
          - set: had-the-last-word
          - tell: Your fingers close on a pair of slippers, as thin as onion skin.
          - give: last-word-slippers
        else:
          - tell: You have had yours.

  # The Crumble
  slip:
    name: The foot of the Crumble
    description: >
      The village of Over Stoke is going into the sea at the rate of one slice
      a week, and this is the cut face. What came down last lies about in
      lumps, some of them wallpapered. A steep way goes straight up the new
      scar, and a longer one climbs away northeast, out in the wind.
    ground: stone
    route:
      name: The Crumble
      to: front-street
      weekly:
        - Vacant Possession
        - Sea Views
        - Open Plan
        - Some Movement
        - Must Be Seen
        - Deceptively Spacious
        - Close to the Beach
        - No Onward Chain
        - Original Features
        - Early Viewing Advised
        - Scope for Improvement
        - Reduced
    exits:
      up: {to: scar, climb: cliff, difficulty: 200, varies: 60, height: 5}
      northeast: {to: roots, climb: cliff, difficulty: 140, varies: 50, height: 3, exposed: true}
    npcs: hob
    details:
      lumps wallpaper: Roses, mostly. One lump has a nail in it, and a clean square where the picture was.
      scar face way ways: No hold here is more than a week old, so last week's advice is worthless. `assess route` before you choose.
  scar:
    name: "The Crumble: the scar"
    description: >
      The clay is so fresh that it is still surprised. Flints stick out of it
      like currants, and about one in three is attached to something. You
      learn to knock before entering.
    cling: true
    exits:
      up: {to: parlour, climb: cliff, difficulty: 210, varies: 60, height: 5}
    details:
      flints clay: One is an axe head. Whoever dropped it thought that he lived a long way inland.
  roots:
    name: "The Crumble: the orchard"
    description: >
      You are climbing through an orchard from underneath. The roots hang out
      of the cliff in rows, properly spaced, and the wind combs them all one
      way. Now and then an apple goes by.
    cling: true
    exits:
      up: {to: pews, climb: cliff, difficulty: 150, varies: 50, height: 4, exposed: true}
    details:
      roots orchard apple: A label is still tied to one. It promises a good cropper, on a sheltered site.
  pews:
    name: "The Crumble: the churchyard"
    description: >
      The old parishioners are coming out of the cliff feet first, in order of
      seniority. Their boxes make a very fair ladder. It is usual to say good
      morning, and not to use the handles.
    cling: true
    exits:
      southwest: {to: parlour, climb: cliff, difficulty: 150, varies: 50, height: 3, exposed: true}
    details:
      boxes parishioners handles: A brass plate says NOT LOST BUT GONE BEFORE, and will shortly be right.
  parlour:
    name: "The Crumble: the parlour"
    description: >
      A front room has slid half way down in one piece, and stopped with the
      clock going. It has three walls, a carpet and the only level floor on
      the route. The chimney goes straight up from the hearth. A drainpipe
      leads off southeast, round the outside.
    ground: wood
    exits:
      up: {to: flue, climb: cliff, difficulty: 240, varies: 70, height: 5}
      southeast: {to: drain, climb: cliff, difficulty: 170, varies: 60, height: 3, exposed: true}
    npcs: miss-trewin
    details:
      clock carpet: A strip of newspaper has been laid from the edge to the hearth, for boots.
      chimney hearth drainpipe: The one is out of the wind and has no holds. The other has holds, and is held on by paint.
  flue:
    name: "The Crumble: the flue"
    description: >
      It is nine inches by fourteen, and you are not. You go up by breathing
      out, and stay there by breathing in. A square of sky overhead has a
      jackdaw in it, deciding whether to drop the stick.
    cling: true
    exits:
      up: {to: front-street, climb: cliff, difficulty: 250, varies: 70, height: 5}
    details:
      jackdaw stick sky: It has decided.
  drain:
    name: "The Crumble: the drainpipe"
    description: >
      The pipe has outlived its house, and stands out from the cliff on its
      last two brackets, hooting. A staircase hangs above. To the north, a gap
      in the brickwork lets into the chimney, for anyone who has had enough
      fresh air.
    cling: true
    exits:
      up: {to: stairs, climb: cliff, difficulty: 180, varies: 60, height: 4, exposed: true}
      north: {to: flue, climb: cliff, difficulty: 150, varies: 70, height: 2}
    details:
      pipe brackets: One bracket.
  stairs:
    name: "The Crumble: the stairs"
    description: >
      A flight of stairs would be the easiest pitch on the coast, if it were
      the right way up. You go along the underside by the carpet rods. The
      third from the top still creaks.
    cling: true
    exits:
      northwest: {to: front-street, climb: cliff, difficulty: 190, varies: 60, height: 3, exposed: true}
    details:
      stairs rods carpet: Somebody has left a pair of shoes on them, to be taken up next time.
  front-street:
    name: Front Street
    description:
      - >
        It was Back Street until Easter. The cobbles run up to the edge and
        stop, and the pillar box has been moved inland so often that it is kept
        on a barrow. The summit book is the parish register, under Arrivals. A
        lane goes east, down to the keeper's path.
      - if: during("night")
        text: One lamp is lit, at the very brink, so that people can find where they used to live.
    ground: stone
    exits:
      east: {to: light-path, one_way: true}
    npcs: sexton
    details:
      book register: It is begun afresh with each fall of the cliff. You could `read book`.
      box barrow pillar cobbles: The next collection is given as "Thursday, or sooner".
    triggers:
      - on: enter
        if: flag("crumble-paid") != route_week
        do:
          - set: {flag: crumble-paid, to: route_week}
          - tell: The sexton asks how it goes this week, hold by hold, and by the time you have told him you understand it yourself. He pays in kind.
          - train: {skill: rock, practice: 10m}
          - give: gear:piton
          - give: gear:chalk

npcs:
  mrs-penhale:
    name: Mrs Penhale
    keywords: [mrs, penhale, woman]
    pronoun: she
    behaviour: peaceful
    presence: Mrs Penhale is paying out a clothes line with a pie on the end.
    description: She has forearms like a bell-ringer's, from eleven years of lowering dinners.
    topics:
      - if: done("teatime")
        say: He's coming down on Thursday. He says he wants to see the leeks through first. It is further than we have got before.
      - if: step("teatime") > 0
        say: Down the path, north along the beach, and up the thin one. Empty your hands first, and get your breath on his ledge.
      - say: >-
          My Jory went to climb the Spout, and said he would be back by teatime, when he had his name in the book.
          That was eleven years ago. He is on the ledge. Go and ask him, from me, what it would take.
        do: [{start: teatime}]
      - about: [jory, husband, ledge]
        say: He is a man of his word. I have often thought what a nice life we might have had if he weren't.
      - about: [pie, pies, line]
        say: Mutton, weekdays. I tried stopping them once, to bring him down, and he took up leeks.
  jory:
    name: Jory Penhale
    keywords: [jory, penhale, man]
    pronoun: he
    behaviour: peaceful
    presence: Jory Penhale sits in a driftwood chair, studying the next move.
    description: His beard is tucked into his belt, and his hands are freshly chalked, as they have been every morning.
    teaches:
      - technique: ropeshot
        price: 3000
        trial: trial-ropeshot
        say: Shoot for the top of the pitch you don't fancy. And tie the rope on. I only forgot the once.
    topics:
      - if: step("teatime") == 1 or step("teatime") == 2
        say: >-
          I said I'd be home when my name was in that book, and I won't be made a liar. Mind you, I never said who'd write it.
          It's two pitches up. If somebody were to sign for the both of us, I could hardly stop them.
      - if: step("teatime") == 3
        say: Is that the page? No, don't show me. Show her.
      - if: done("teatime")
        say: A jug, you say. Just round the bulge. All this time. Well, well.
      - say: Go on through, don't mind me. I'm just resting before the nose. If my wife asks, up on the brink, I'm nearly there.
      - about: [nose, move, climb, hold]
        say: Wait for your GP to fill, that's the secret. Never go tired. I have never once gone tired.
      - about: [leeks, wife, pie, pies]
        say: She makes a wonderful pie. They're generally still warm, unless the wind is in the north.
  keeper:
    name: Keeper Annis
    keywords: [keeper, annis]
    pronoun: she
    behaviour: peaceful
    presence: Keeper Annis stands on the top stair, holding up a candle toward the sea.
    description: Her right arm is noticeably thicker than her left. She has not missed a night.
    teaches:
      - technique: volley
        price: 7000
        trial: trial-volley
        say: The lamp doesn't pick one ship. Hold five in the draw hand, and be fair to all of them.
    topics:
      - if: done("false-light")
        say: With the lens in front of it this candle carries six miles. Now I should like my tower back. I hear that it has been seen walking.
      - if: step("false-light") > 0
        say: South along the beach, up to the Pulpit, and across the Sidle. Shoot their lookout before you start over. You can't once you're on it.
      - say: >-
          I lost my tower in spring, and the lens washed up on the stack. Captain Lovelace has lit it there, over the reef,
          and nine ships have believed him. Put him out and bring it home. It wants skills of about 65, on rock and with a blade.
        do: [{start: false-light}]
      - about: [tower, light, lighthouse]
        say: It didn't fall. I was on the stair. Something reached up, felt round the inside, and tried it on.
      - about: [lovelace, captain, wreckers]
        say: He was never a captain. He has the coats of nine.
  hob:
    name: Hob the steeplejack
    keywords: [hob, steeplejack]
    pronoun: he
    behaviour: peaceful
    presence: Hob the steeplejack sits on the weathercock, eating his lunch.
    description: He went up to mend the spire, and the spire came down to meet him. He is still charging by the day.
    teaches:
      - technique: abseil
        price: 120
        trial: trial-abseil
        say: Under the leg, over the shoulder, and lean back as if there was a chair. There never is, but it's the attitude.
      - technique: stance
        price: 400
        trial: trial-stance
        say: Straight arms. Meat gets tired, but I never heard a skeleton complain, and I've met a few on this job.
    topics:
      - say: >-
          Short and hard, or long and draughty, and which is which changes every week. `assess route`, and look at the `weather`.
          If it's tricks you want, ask to `learn`.
      - about: [gp, rest, tired, retreat]
        say: You get no breath back on a face, not without a piton to hang off. Count it out before you start, and when it's gone, `retreat`. The cliff will keep. Well, this one won't.
      - about: [belay, rope, partner]
        say: Take a friend and a rope. The good one leads, and then `belay`s from the top, and the other comes up like a bucket.
  miss-trewin:
    name: Miss Trewin
    keywords: [miss, trewin]
    pronoun: she
    behaviour: peaceful
    presence: Miss Trewin is knitting, with one foot hooked round the leg of the piano.
    description: She was born in this room, and sees no reason to move just because it has.
    teaches:
      - technique: anchor
        price: 1200
        trial: trial-anchor
        say: Round the waist, and sit as though the vicar had asked for the last scone. I held the whole scullery like that, for a time.
      - technique: pounce
        price: 3000
        trial: trial-pounce
        say: Knees together, and pick something soft. I came down on the bailiff, and was hardly put out at all.
    topics:
      - say: Wipe your feet. You may sit until your breath comes back, and if you care to `learn`, I have had a good deal of experience of things coming down.
      - about: [chimney, flue, drainpipe, way]
        say: The chimney in a wind, and the drainpipe otherwise. Father always took the chimney, but he was a narrow man.
  sexton:
    name: the sexton
    pronoun: he
    behaviour: peaceful
    presence: The sexton leans on his spade, with one sleeve pinned up.
    description: He has buried some of the parish three times, each further back. The arm was the first of him to go over, and he visits it.
    teaches:
      - technique: dyno
        price: 7000
        trial: trial-dyno
        say: When what you're stood on is leaving, you don't look for the next hold. You look for the one after.
      - technique: onehand
        price: 15000
        trial: trial-onehand
        say: The second hand's only there to give you an opinion. Put a blade in it, and the first will stop asking.
    topics:
      - say: That's another up. It makes a change from the usual direction. Come next week and it will be a different cliff. Or stop and `learn` something.
      - about: [village, sea, stoke, crumble]
        say: There was a Nether Stoke, too. You can hear their bell at low tide, and it's still ten minutes slow.

  shore-crab:
    name: a shore crab
    description: It is as wide as a dinner plate, and walks as though carrying one. Arrows would bounce off it.
    presence: A shore crab is picking over the weed with both hands.
    carapace: true
    damage: 2d6+2
    attacks: [nip, pinch]
    stats: {health: 42}
    skills: {unarmed: 16, tactics: 15}
    coin: 2d6+4
    loot: [{item: crabshell-cap, chance: 3}]
    respawn: 90s
  gull:
    name: a herring gull
    description: It has a yellow eye, a red spot on its bill, and a crop full of other people's change.
    presence: A herring gull is looking at your pockets.
    wander: 2
    flee_at: 15
    damage: 2d6+2
    attacks: [peck, buffet]
    stats: {health: 80, attack_speed: 115}
    skills: {unarmed: 22, tactics: 20, anatomy: 10}
    coin: 2d8+6
    loot: [{item: gear:acorn, chance: 15}, {item: oilskin-belt, chance: 2}]
    respawn: 90s
  shearwater:
    extends: gull
    name: a shearwater
    description: It has been to the other end of the world and back without touching land, and has not been told about legs.
    presence: A shearwater is rowing itself along the path on its chest.
    wander: 0
    loot: [{item: gear:float-feather, chance: 20}]
  goat:
    name: a cliff goat
    description: It has slotted eyes and hooves like sugar tongs. Climbing something is no way to escape it.
    presence: A cliff goat stands on the least convenient stone available.
    wander: 2
    damage: 2d8+3
    attacks: [butt, kick]
    stats: {health: 100, poison_resist: -50}
    skills: {unarmed: 29, tactics: 27, anatomy: 10, rock: 70}
    coin: 3d8+7
    loot: [{item: goatskin-boots, chance: 4}]
  old-billy:
    extends: goat
    name: the Landlord
    keywords: [landlord, billy, goat]
    pronoun: he
    description: His horns have gone round twice. A bowstring and most of a quiver strap hang from his beard.
    presence: The Landlord, a goat the size of a pony, is leaning on the gate.
    wander: 0
    damage: 3d6+5
    stats: {health: 155, defense: 5, poison_resist: 0}
    skills: {unarmed: 52, tactics: 50, anatomy: 25}
    abilities:
      - name: charge
        aim: place
        range: 1
        rush: true
        windup: 4s
        recovery: 1s
        cooldown: 25s
        damage: 5d6+18
        harm: fall
        effect: staggered
        warning: "{actor} [lower] {actor.their} horns and [take] a line on where you are standing. Step aside!"
        message: "{actor} [cross] the meadow like a thrown anvil."
    coin: 6d10+45
    loot: [{item: landlord-bow, chance: 20}, {item: goatskin-boots, chance: 25}]
    respawn: 8m
  kittiwake:
    name: a kittiwake
    description: It looks as gentle as a dove, and screams its own name.
    presence: A kittiwake is screaming at its neighbour.
    pack: true
    damage: 1d6+3
    attacks: [peck, rake]
    stats: {health: 42}
    skills: {unarmed: 40, tactics: 36, anatomy: 15}
    abilities:
      - name: swoop
        range: 4
        cooldown: 8s
        damage: 1d4+2
        message: "{actor} [drop] on {target's} head, screaming, and [wheel] back to the nest."
    coin: 2d6+6
    loot: [{item: bobble-hat, chance: 2}]
  fulmar:
    name: a fulmar
    description: It is a neat grey bird with a tube on its nose, and is accurate to about twelve metres.
    presence: A fulmar sits with its neck drawn back, gulping.
    behaviour: aggressive
    damage: 2d6
    attacks: [peck]
    stats: {health: 65}
    skills: {unarmed: 44, tactics: 42, anatomy: 20}
    abilities:
      - name: jet of oil
        range: 2
        cooldown: 7s
        damage: 2d4+2
        message: "{actor} [heave], and [spit] a jet of hot fish oil at {target}."
    coin: 3d8+12
    loot: [{item: oilskin-coat, chance: 4}, {item: oilskin-belt, chance: 4}]
  skua:
    name: a great skua
    description: It is a brown bruiser that lives by hitting other birds until they drop their dinner. It takes you for a bird.
    presence: A great skua hangs on the wind an arm's length away.
    behaviour: aggressive
    damage: 2d4+2
    attacks: [cuff, rake]
    stats: {health: 45}
    skills: {unarmed: 42, tactics: 40, rock: 100}
    coin: 2d8+8
  bull-seal:
    name: a bull seal
    pronoun: he
    description: His chest is all scar. He has swallowed a good deal of wreckage in his time, and clinks.
    presence: A bull seal lies across the path, steaming.
    damage: 3d8+3
    attacks: [bite, slam]
    stats: {health: 140, defense: 10, attack_speed: 80}
    skills: {unarmed: 50, tactics: 48, anatomy: 20}
    coin: 4d10+28
    loot: [{item: sealskin-gloves, chance: 6}]
  conger:
    name: a conger eel
    description: It has grown fat on what falls off the Sidle, and no longer troubles to hunt.
    presence: A conger eel lies along the bottom like a dropped hawser.
    damage: 3d8+3
    attacks: [bite, wrench]
    stats: {health: 150}
    skills: {unarmed: 58, tactics: 56, anatomy: 40}
    coin: 4d10+32
    loot: [{item: eelskin-strap, chance: 6}, {item: gear:float-feather, chance: 15}]
  lookout:
    name: a wreckers' lookout
    keywords: [lookout, wrecker, archer]
    pronoun: she
    description: She wears a bishop's gloves with the fingers cut off, and waits until people are on the hard move.
    presence: A wreckers' lookout leans on the sandbags with an arrow on the string.
    behaviour: aggressive
    kit: gear:bow
    stats: {health: 105, attack: 10}
    skills: {archery: 60, unarmed: 50, tactics: 55, anatomy: 30}
    coin: 4d10+32
    loot: [{item: eelskin-strap, chance: 5}, {item: gear:piton, chance: 25}]
    respawn: 5m
  wrecker:
    name: a wrecker
    pronoun: he
    description: He is dressed in the best of several drowned men, none of them his size.
    presence: A wrecker is prising the lid off somebody's sea chest.
    pack: true
    kit: gear:sword
    stats: {health: 78, defense: 8}
    skills: {sword: 58, unarmed: 56, tactics: 55, parrying: 45, anatomy: 25, rope: 60}
    coin: 4d10+24
    loot: [{item: cutlass, chance: 4}]
    respawn: 4m
  captain:
    name: Captain Lovelace
    keywords: [captain, lovelace]
    pronoun: he
    description: He has a kind, tired face, which is the last thing that a good many swimmers saw.
    presence: Captain Lovelace is trimming the flame, in the topmost of nine coats.
    behaviour: aggressive
    kit: cutlass
    stats: {health: 135, defense: 15}
    skills: {sword: 66, unarmed: 62, tactics: 64, parrying: 55, anatomy: 35, rope: 70}
    abilities:
      - name: ladle of burning oil
        windup: 2s
        damage: 3d6+10
        resist: fire_resist
        effect: burning
        warning: "{actor} [dip] a long ladle in the fire basket, and [look] at {target}!"
        message: "{actor} [fling] a rope of burning oil."
    coin: 8d10+90
    loot: [{item: ninth-coat, chance: 20}, {item: cutlass, chance: 20}]
    respawn: 8m
  crag-cat:
    name: a crag cat
    description: It is the colour of the cliff, with feet like saucers. It has done the route in both directions, carrying a goat.
    presence: A crag cat lies along the edge with one paw hanging over.
    damage: 3d8+9
    attacks: [claw, bite, rake]
    stats: {health: 190, attack_speed: 115}
    skills: {unarmed: 86, tactics: 84, anatomy: 60, rock: 100}
    abilities:
      - name: mauling
        windup: 4s
        cooldown: 25s
        times: 4
        every: 1.2s
        strike: {with: blade, power: 130}
        answer: parry
        warning: "{actor} [pat] {target} once, for the range. The rest will outlast any shield. On guard!"
        message: "{actor} [get] down to it."
        foil:
          if: guarding and facing
          message: "{actor} [meet] {target's} guard, and [stop] to wash."
          effect: staggered
    coin: 6d10+65
    loot: [{item: cats-paws, chance: 8}]
    respawn: 4m
  sea-eagle:
    name: the sea eagle
    pronoun: she
    description: She is the size of a barn door and has about the same expression.
    presence: The sea eagle stands on the rim of the nest, with her back to the gale.
    behaviour: aggressive
    damage: 3d8+9
    attacks: [tear, buffet, rake]
    stats: {health: 250, defense: 5}
    skills: {unarmed: 98, tactics: 96, anatomy: 60}
    abilities:
      - name: stoop
        windup: 2s
        range: 3
        cooldown: 20s
        damage: 6d8+25
        warning: "{actor} [go] straight up, and [close] {actor.their} wings above {target}!"
        message: "{actor} [come] down with a noise like tearing sailcloth."
    coin: 10d12+170
    loot: [{item: pinion-bow, chance: 15}, {item: eagle-cap, chance: 20}]
    respawn: 10m

items:
  summit-page:
    name: a page from the summit book
    keywords: [page, summit]
    description: It is damp, and smells of biscuits.
    text: J. Penhale, in spirit.
    quest: true
  lens:
    name: the lens of the Old Light
    keywords: [lens]
    description: It is cut in rings like an onion, and makes your thumb look like a ham.
    weight: 2
    quest: true

  crabshell-cap:
    name: a crabshell cap
    description: The eye stalks have been left on, for luck.
    slot: hat
    stats: {defense: 3, blunt: 3}
    weight: 0.3
    value: 90
  bobble-hat:
    name: a climber's bobble hat
    keywords: [climber's, bobble, hat]
    description: It is knitted an inch thick, by someone who knew what it was for.
    slot: hat
    rarity: uncommon
    stats: {defense: 3, blunt: 12, health: 5}
    weight: 0.2
    value: 320
  eagle-cap:
    name: an eagle-feather cap
    keywords: [eagle-feather, eagle, cap]
    description: The one feather sticks out a yard behind. Under it, distant things seem to hold still.
    slot: hat
    rarity: epic
    stats: {defense: 6, accuracy: 10, health: 8}
    bonus: {accuracy: 1d4}
    weight: 0.1
    value: 2800
  oilskin-coat:
    name: an oilskin coat
    description: It is proofed with fulmar oil. Rain, blades and company all slide off it.
    slot: armour
    rarity: uncommon
    stats: {defense: 13, blunt: 15, poison_resist: 15}
    bonus: {defense: 1d3}
    weight: 1.5
    value: 700
  ninth-coat:
    name: the ninth captain's coat
    keywords: [ninth, captain's, coat]
    description: It is blue broadcloth over whalebone, and still a little wet in the lining.
    slot: armour
    rarity: rare
    stats: {defense: 18, blunt: 15, fire_resist: 15}
    bonus: {health: 2d5}
    weight: 2
    value: 1600
  goatskin-boots:
    name: a pair of goatskin boots
    keywords: [goatskin, boots]
    description: Left by the bed, they are found in the morning on top of the wardrobe.
    slot: boots
    rarity: uncommon
    stats: {defense: 3, move_speed: 10}
    aids: {rock: 10}
    weight: 0.5
    value: 300
  sealskin-gloves:
    name: a pair of sealskin gloves
    keywords: [sealskin, gloves]
    description: The nap lies toward the wrist, so that they slide on to a hold and will not slide off.
    slot: gloves
    rarity: uncommon
    stats: {defense: 3, attack: 4}
    aids: {rope: 10}
    weight: 0.2
    value: 550
  cats-paws:
    name: a pair of cat's-paw gloves
    keywords: [cat's-paw, paws, gloves]
    description: The claws come out when you are frightened, which saves time.
    slot: gloves
    rarity: epic
    stats: {defense: 5, attack_speed: 8}
    bonus: {attack: 1d4}
    aids: {rock: 20, tree: 20}
    weight: 0.2
    value: 2200
  oilskin-belt:
    name: an egger's belt
    keywords: [egger's, egger, belt]
    description: Its three pouches are padded, and each is the shape of an egg.
    slot: belt
    rarity: uncommon
    quickslots: 3
    stats: {blunt: 4}
    weight: 0.2
    value: 260
  eelskin-strap:
    name: an eelskin quiver strap
    keywords: [eelskin, strap, quiver-belt]
    description: It takes three quivers, and tightens slightly in wet weather.
    slot: quiver-belt
    rarity: uncommon
    quivers: 3
    stats: {accuracy: 3}
    weight: 0.2
    value: 600
  teatime-shoes:
    name: Jory's second-best shoes
    keywords: [jory's, jory, shoes]
    description: They were bought for the descent, and have never been worn.
    slot: feet
    rarity: uncommon
    aids: {rock: 30}
    weight: 0.2
    value: 90
  last-word-slippers:
    name: the Last Word slippers
    keywords: [last, word, slippers]
    description: Through the soles you can tell heads from tails.
    slot: feet
    rarity: legendary
    aids: {rock: 80, tree: 30}
    weight: 0.1
    value: 3000
  cutlass:
    name: a salvaged cutlass
    description: It has been to the bottom and back, and the pitting only makes it saw.
    slot: weapon
    skill: sword
    rarity: uncommon
    damage: 3d6+6
    bonus: {attack: 1d6}
    weight: 1.4
    value: 950
  landlord-bow:
    name: a goat-horn bow
    keywords: [goat-horn, horn, bow]
    description: It is short enough to climb with, and kicks.
    slot: bow
    rarity: uncommon
    damage: 3d6+5
    stats: {attack: 10}
    bonus: {attack: 1d4}
    weight: 0.6
    value: 800
  beacon-bow:
    name: the beacon bow
    description: A chip of lighthouse glass is set above the grip. Arrows leave it in a flash that dazzles whoever they hit.
    slot: bow
    rarity: rare
    damage: 3d6+3
    imbue: blinding
    stats: {attack: 8, attack_speed: -25}
    weight: 1
    value: 1500
  pinion-bow:
    name: the pinion bow
    description: Each limb is one bone from an eagle's wing. It weighs no more than the arrow.
    slot: bow
    rarity: epic
    damage: 4d6+5
    stats: {attack: 18, accuracy: 8}
    bonus: {attack: 1d6}
    weight: 0.3
    value: 4200

quests:
  teatime:
    name: Back by Teatime
    summary: Jory Penhale will not come home until his name is in the book on top of the Spout. It has been eleven years.
    steps:
      - goal: Climb to the ledge on the Spout, north along the beach, and talk to Jory.
        talk: jory
      - goal: Climb to the tip of the Spout, and type `sign book`.
        get: summit-page
      - goal: Give the page to Mrs Penhale, on the brink.
        give: summit-page
        to: mrs-penhale
        do:
          - say: In spirit. That's him all over.
          - echo: Mrs Penhale pegs the page to the line, in place of the pie, and lets it down. After a time there is a small, distant cheer, and then a question about the pie.
    reward: {items: [teatime-shoes, gear:float-feather]}
  false-light:
    name: A False Light
    needs: skill("tactics") >= 40
    unready: This is no job for you yet. Come back with tactics 40.
    summary: Wreckers have lit the Old Light's lens on the sea stack, and ships are steering by it on to the reef.
    steps:
      - goal: Cross Parson's Sidle, at the south end of the beach, to the sea stack.
        visit: stack-landing
      - goal: Kill Captain Lovelace, at the top of the stack.
        kill: captain
      - goal: Put out the false light with `take lens`.
        get: lens
      - goal: Give the lens to Keeper Annis, at the Old Light.
        give: lens
        to: keeper
        do:
          - echo: Keeper Annis holds her candle behind the lens. A white beam leaps out to the horizon, and a sail that was standing in toward the reef slowly turns away.
          - say: Ten. That would have been ten. A chip came off the rim, look. I've had it set in a bow.
    reward: {coin: 500, items: beacon-bow}
  trial-ropeshot:
    name: The Long Way First
    summary: Jory Penhale will not teach a short cut to anyone who has not been the long way.
    steps:
      - goal: Climb fifteen pitches.
        deed: climb
        count: 15
  trial-volley:
    name: No More False Lights
    summary: Keeper Annis will teach the volley to whoever clears the beach.
    steps:
      - goal: Kill six wreckers.
        kill: wrecker
        count: 6
  trial-abseil:
    name: What Goes Up
    summary: Hob will show you the way down when you have been up something.
    steps:
      - goal: Climb to the tip of the Spout, north along the beach.
        visit: spout
  trial-stance:
    name: Calling on Miss Trewin
    summary: Hob says that nobody listens to a lesson on resting until they have been properly tired.
    steps:
      - goal: Climb to the parlour, half way up the Crumble.
        visit: parlour
  trial-anchor:
    name: A Respectable Address
    summary: Miss Trewin would like to know whether Front Street is still there.
    steps:
      - goal: Climb to the top of the Crumble.
        visit: front-street
  trial-pounce:
    name: The Landlord
    summary: Miss Trewin has views on landlords, and hears that there is one at the top of Whitewash.
    steps:
      - goal: Kill the Landlord, in the hanging garden above Whitewash.
        kill: old-billy
  trial-dyno:
    name: A Leap of Faith
    summary: The sexton will teach the dyno to someone who has already let go with both hands.
    steps:
      - goal: Cross Parson's Sidle, to the landing on the stack.
        visit: stack-landing
  trial-onehand:
    name: Having the Last Word
    summary: The sexton did the Last Word with one arm. He will settle for your doing it with two.
    steps:
      - goal: Climb the Last Word, to the eyrie.
        visit: eyrie
