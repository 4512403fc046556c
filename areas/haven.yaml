area: haven
name: Haven
about: The town under the oak, with shops, a bank and the board. No harm can be done here.

rooms:
  # The oak
  square:
    name: Haven square
    description: >
      An oak older than the town roofs the whole square, and the cobbles ride
      over its roots in long swells. Copper taps drip into pails all round the
      trunk, where a stair winds up and a hatch leads down. The notice board
      stands by the practice yard to the northeast, and a signpost sorts out
      the four streets.
    ground: stone
    haven: true
    board: true
    exits:
      north: stave-street
      east: tap-lane
      south: market
      west: chalk-lane
      southwest: bank
      up: gallery
      down: roots
    details:
      signpost sign post: |
        NORTH  bows, arrows and blades; then the forest (skills 20 to 50)
        EAST   the apothecary; then the downs (skills 35 to 65)
        WEST   climbing gear; then the sea cliffs
        SOUTH  the market, the outfitter and the inn; then the mine road and the low gate
      oak trunk tree: Forty people holding hands can ring it, and once a year they do. On the south side the leaves have browned out of season.
      taps pails pail sap: The sap is the colour of strong tea and gives off a faint light. Old tide marks in the pails stand a hand higher than today's.
  gallery:
    name: The tappers' gallery
    description: >
      A plank walk circles the oak at the height of the chimneys, hung with
      augers and drying aprons. The stair ends here. Above, generations of
      apprentices have polished a line of burrs that goes on up into the leaves.
    ground: wood
    haven: true
    exits:
      up: {to: crown, climb: tree, difficulty: 70, height: 4}
    details:
      augers aprons: The aprons are so stiff with sap that several have been stood against the rail, to save pegs.
      burrs: They are spaced for someone of about twelve, with long arms and no imagination.
  crown:
    name: The crown of the oak
    description: >
      Five limbs part here and leave a hollow like the palm of a hand. Cragwood
      runs north to a bare grey tooth of rock, and the downs lie yellow in the
      east. Westward the land stops and the sea begins, a long way lower down;
      to the south, a road ends at the winding wheel of the mine.
    ground: wood
    haven: true
    details:
      limbs leaves: Four limbs are in full leaf. The one that points at the mine is as bare as an antler.
      tooth rock crag cragwood: That is the crag that the wood is named for. Something white is circling it.
      downs: A thread of smoke stands over them. There is nearly always one.
  roots:
    name: Among the roots
    description: >
      The tappers keep their oldest casks in a vault whose ribs are living
      wood. Every root is warm and hums a little, except the great southern
      one, which is cold and has shrunk from the earth around it. Someone has
      left an ear trumpet hanging there on a string.
    haven: true
    details:
      casks: The dates go back two centuries. This year's cask is the size of a hatbox.
      root trumpet: The string is new, and the trumpet has been much handled. You could `listen`.
    triggers:
      - on: verb
        verb: [listen]
        do:
          - tell: From far down the root come the wash of the sea, a scrape of shell on stone, and a long, steady swallowing.

  # North
  stave-street:
    name: Stave Street
    description: >
      Lengths of ash and yew season under every eave, each tagged with the name
      of the child it is meant for. Shavings have drifted ankle deep against
      the bowyer's step to the west.
    ground: stone
    haven: true
    exits:
      north: anvil-row
      west: bowyer
    details:
      tags staves lengths: A stave is cut at a birth and strung twelve years later. One, black with age, is tagged "Osric (still not ready)".
  bowyer:
    name: Yewdall's bows
    description: >
      Bows hang from the rafters in order of price, the dearest out of reach. A
      half-made one creaks on the tiller with a bucket of stones tied to its
      string. The smell of hot glue comes through an arch to the west, where
      the fletcher works.
    ground: wood
    haven: true
    exits:
      west: fletcher
    details:
      tiller bucket stones: One stone goes in each morning. The floor underneath has been repaired more than once.
  fletcher:
    name: The fletcher's loft
    description: >
      Goose down hangs in the air and never quite lands. Six barrels of arrows
      stand well apart from one another, the one marked FIRE in a trough of
      water. A goose, bald on one side, watches from the top of a cupboard.
    ground: wood
    haven: true
    details:
      barrels arrows: |
        FIRE: burns, and lights dry ground.   POISON: slow and sure.
        BLINDING: stops an archer.            PIERCING: for shells and shields.
        HEALTH-STEAL and SAP-STEAL: what they lose, you gain.
      goose: It turns so as to keep its remaining feathers to the wall.
  anvil-row:
    name: Anvil Row
    description: >
      This is the only street in Haven roofed with slate, by order of everybody
      who lives downwind. The smithy stands open to the west. From behind the
      long wall on the east come the thud of arrows and a voice saying "Again."
    ground: stone
    haven: true
    exits:
      north: north-gate
      west: smithy
    details:
      wall: It belongs to the practice yard, whose gate is on the square. A surprising number of arrows have stuck in this side.
  smithy:
    name: The smithy
    description: >
      The forge is built as far from the oak as the town wall allows, and is
      fed on sea coal so as not to give offence. Swords, maces and knives are
      racked along one side. Along the other hangs armour that came back
      without its owners and has been beaten out again.
    ground: stone
    haven: true
    details:
      armour: One breastplate has been left as it was found. It has been pinched flat, like a pie crust.
  north-gate:
    name: The north gate
    description: >
      The gateposts were set in green and have taken root, so the gate is now
      a yard off the ground and everyone walks under it. Beyond, a cart track
      runs north through hazel coppice into Cragwood.
    haven: true
    details:
      gate gateposts posts: It is still locked every night. The gatekeeper uses a ladder.

  # East
  tap-lane:
    name: Tap Lane
    description: >
      A wooden gutter carries the day's sap east from the square on trestles,
      just above head height. Where it leaks, the weeds between the cobbles
      have grown waist high, and one of them turns to follow passers-by.
    ground: stone
    haven: true
    exits:
      east: vats
    details:
      weeds weed: It is a dandelion. It has been given a name and a saucer.
      gutter trestles: It was built for a stream and carries a dribble.
  vats:
    name: The boiling yard
    description: >
      Six copper vats stand on brick hearths, and only two have fires under
      them. Forty pails of sap boil down to one of cordial, which goes south
      across the yard to the apothecary in a jug with an escort.
    ground: stone
    haven: true
    exits:
      east: east-gate
      south: apothecary
    details:
      vats vat hearths: A cat has had kittens in the fourth vat, and they are nearly grown.
  apothecary:
    name: The apothecary
    description: >
      Ten colours of cordial are ranged across the window, and throw their
      light over drawers of acorns, leaves and moss. One shelf appears to be
      empty and is labelled DO NOT LEAN.
    ground: wood
    haven: true
    details:
      shelf: That is where the invisibility potions are kept, as far as anyone knows.
      cordial cordials window: Each booster raises one stat for a minute. A card adds that two of a kind do no more than one.
  east-gate:
    name: The east gate
    description: >
      The outer face of this gate is charred, and twenty full buckets stand in
      a row behind it. A white road climbs east on to the downs, where the wind
      is combing miles of dead grass toward the town.
    ground: stone
    haven: true
    details:
      buckets: Each has FIRE painted on it. Underneath, in another hand, someone has added AGAIN.

  # West
  chalk-lane:
    name: Chalk Lane
    description: >
      Climbers lodge here, and white handprints go up every house front to the
      bedroom windows. Several of the front doors have been painted shut for
      years without anyone noticing.
    ground: stone
    haven: true
    exits:
      west: ropewalk
    details:
      handprints prints: One set gets two thirds of the way up, stops, and continues as a pair of long streaks.
  ropewalk:
    name: The ropewalk
    description: >
      The street runs dead straight for two hundred paces, because rope is made
      down the middle of it. Three hemp strands turn on their hooks and creep
      together toward the west gate. What is finished is sold at the
      chandler's, to the south.
    haven: true
    exits:
      west: west-gate
      south: chandler
    details:
      rope strands hooks: A red thread is laid into each rope, so that the maker can be found afterwards by the next of kin.
  chandler:
    name: The climbers' chandlery
    description: >
      The stock is pegged all over a wall three storeys high, and there is no
      ladder. Ropes, pitons and chalk are near the floor. A jar of feathers is
      tied to the counter to keep it from the ceiling.
    ground: wood
    haven: true
    details:
      jar feathers: These are float feathers. One in the pack spends itself to save you from a fall.
      wall stock: The chandler holds that whoever cannot reach a thing is not ready to own it, but will fetch it for cash.
  west-gate:
    name: The west gate
    description: >
      Salt has furred the hinges, and the wind comes through the arch hard
      enough to lean on. West lie a strip of turf, a line of gulls, and then
      nothing at all. Climbers hang a tally on the nails here as they go out.
    ground: stone
    haven: true
    details:
      tally tallies nails: Most are bright from handling. A few on the bottom row have rusted to their nails, and nobody takes those down.

  # South
  bank:
    name: The counting house
    description: >
      The bank was built round a root as thick as a cow, which has since grown
      through the strongroom wall and made it a good deal stronger. Lockers
      line the rest. A brass plate on the counter sets out the terms.
    ground: stone
    haven: true
    bank: true
    exits:
      east: market
    details:
      plate terms brass: Coin that is carried is lost with its carrier. Coin that is here stays here. `deposit`, `withdraw`, `balance`, `locker`.
      lockers: Whatever you win and do not collect is brought here, by people who prefer not to say how.
  market:
    name: The market
    description: >
      Stalls stand in the ring of dry ground just inside the oak's drip line,
      and move out a few inches every year. This year they have moved in. The
      counting house is to the west, and the Slack Rope hangs out its sign to
      the east.
    ground: stone
    haven: true
    exits:
      east: inn
      south: ore-street
    details:
      stalls: Gull eggs, bowstrings, eel pie, and second-hand boots with hardly any wear on the soles.
      sign: It shows a rope, with nobody on the end of it.
  inn:
    name: The Slack Rope
    description: >
      The ceiling is the most worn part of this inn, since the house drinks
      free for anyone who can cross it without touching the floor. Climbers
      describe their routes at the tables with both hands. Over the hearth,
      the whole district has been drawn in soot.
    ground: wood
    haven: true
    details:
      map soot hearth district: |
        .             the forest
        .                 |
        .  sea cliffs - HAVEN - the downs
        .                 |  \
        .          the mine   the quarry
        Under the mine someone has drawn a crab, and someone else has made it bigger.
      ceiling: The last beam before the bar has been greased.
  ore-street:
    name: Ore Street
    description: >
      Mine carts have cut two ruts in the stone, and grass is coming up in
      both. The outfitter's bow window bulges from the west side. A narrower
      way drops off to the southeast, behind the backs of the houses.
    ground: stone
    haven: true
    exits:
      south: south-gate
      west: outfitter
      southeast: quarry-steps
    details:
      ruts grass: No loaded cart has come up from the mine since spring.
  outfitter:
    name: The outfitter's
    description: >
      Hats, gloves, boots and belts are displayed on a family of wicker
      dummies, down to a wicker baby with a small quiver. Everything has double
      seams and more pockets than show. The mirror is tilted to give a view
      from below, which is how most customers are seen.
    ground: wood
    haven: true
    details:
      dummies baby: The father wears a belt with four pouches. A ticket explains that each pouch is one more acorn between you and a long walk back.
  south-gate:
    name: The south gate
    description: >
      The gate is wide enough for two ore carts, and one leaf has been shut to
      save sweeping. The shift bell hangs over it with a sock on its clapper.
      South, the mine road goes down along the headland between heaps of spoil.
    ground: stone
    haven: true
    details:
      bell sock clapper: It used to ring by itself at night, whenever the ground shook. The sock was a cheaper answer than finding out why.
  quarry-steps:
    name: The quarry steps
    description: >
      Broad steps go down eastward, dished by the sledges that hauled up the
      stone for the town. They swing well wide of a turf-roofed hut to the
      south, and so does the path worn on them.
    ground: stone
    haven: true
    exits:
      east: low-gate
      south: powder-house
    details:
      hut roof turf: The roof is not fastened on. This is deliberate, and saves rebuilding the walls.
  powder-house:
    name: The powder house
    description: >
      Felt slippers wait in a row at the door, and the only light comes from a
      jar of sap. Clay bombs nest in straw like a farm's worth of eggs. Jaw
      traps hang from the beams, low enough to teach good posture.
    ground: stone
    haven: true
    details:
      bombs straw: A slate gives the whole art. "THROW it two rooms off. One is not enough. None is how we lost Gerald."
  low-gate:
    name: The low gate
    description: >
      An iron wicket stands at the lip of the old quarry, which the sea drowned
      and the town pumped dry. Steps lead down past a tide line of dead weed
      into the arena. The law of Haven stops at the top one, and a notice says
      so.
    ground: stone
    haven: true
    details:
      notice: BELOW THIS STEP OTHER PLAYERS MAY KILL YOU AND KEEP YOUR COIN. The pickings are the best on the headland. There is no bank down there. Think.
      wicket: The latch is worn much brighter on this side than on the other.
