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
    npcs: tapwarden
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
        NORTH  bows, arrows and blades; then the forest (skills 20 to 60)
        EAST   the apothecary; then the downs (skills 30 to 70)
        WEST   climbing gear; then the sea cliffs
        SOUTH  the market, the outfitter and the inn; then the mine road and the low gate
      hatch down: The hatch stands open, its rim worn pale by tappers' boots. Steps lead `down` from it, in among the roots.
      stair stairs up: The stair is pegged to the bark and goes twice round the trunk, `up` to the tappers' gallery.
      cobbles roots swells: Every spring the cobbles are laid flat again, and every summer the roots put them back as they were.
      oak trunk tree:
        - Forty people holding hands can ring it, and once a year they do.
        - {if: goal_stage == 0, text: On the south side the leaves have browned out of season.}
        - {if: goal_stage == 1, text: "On the south side, among the brown leaves, there are buds."}
        - {if: goal_stage == 2, text: "It is green all the way round, and the square is several degrees cooler."}
        - {if: goal_stage >= 3, text: "It is hung with catkins as long as scarves, and everyone is slightly yellow."}
        - {if: feat("saviour"), text: "A twig comes down, though there is no wind, and rests for a moment on your head."}
      taps pails pail sap:
        - The sap is the colour of strong tea and gives off a faint light.
        - if: goal_stage < 3
          text: Old tide marks in the pails stand a hand higher than today's.
          else: The pails are brimming, and a child has been posted at each to shout.
    triggers:
      - on: enter
        if: flag("welcomed") < 3 and exit("northeast")
        do:
          - set: {flag: welcomed, add: 1}
          - tell: New here? Type `northeast` and press Enter for a three-minute lesson. Or skip it, and `talk maud` to find work.
      # This is for a game that leaves the tutorial out.
      - on: enter
        if: flag("welcomed") < 3 and not exit("northeast")
        do:
          - set: {flag: welcomed, add: 1}
          - tell: New here? Type `help` and press Enter for the basics, or `talk maud` to find work.
      - on: verb
        verb: [give sap to oak, give $many sap to oak]
        do: [tell: "It has no hands, and a way of doing things. Type `oak give`, with a number if you mean to keep some."]
  gallery:
    name: The tappers' gallery
    description:
      - >
        A plank walk circles the oak at the height of the chimneys, hung with
        augers and drying aprons. The stair ends here. Above, generations of
        apprentices have polished a line of burrs that goes on up into the leaves.
      - {if: goal_stage >= 2, text: "The handrail, which was cut and planed ninety years ago, has come into leaf."}
    ground: wood
    haven: true
    npcs: apprentice
    exits:
      up: {to: crown, climb: tree, difficulty: 45, height: 4}
    details:
      augers aprons: The aprons are so stiff with sap that several have been stood against the rail, to save pegs.
      burrs: They are spaced for someone of about twelve, with long arms and no imagination.
  crown:
    name: The crown of the oak
    description: >
      Five limbs part here and leave a hollow like the palm of a hand. Cragwood
      runs north to a bare grey tooth of rock, and the downs lie yellow in the
      east. Westward the land stops and the sea begins, a long way lower down;
      to the south, a road ends at the winding wheel of the mine. Moss has
      grown over something cut in the bark.
    ground: wood
    haven: true
    details:
      limbs leaves:
        - if: goal_stage >= 2 or feat("saviour")
          text: All five limbs are in leaf. The one that points at the mine is a paler green than the rest, like an arm out of plaster.
          else: Four limbs are in full leaf. The one that points at the mine is as bare as an antler.
      tooth rock crag cragwood: That is the crag that the wood is named for. Something white is circling it.
      downs: A thread of smoke stands over them. There is nearly always one.
      moss bark fork: A cushion of moss fills the northern fork, and the tail of a carved letter sticks out from under it. You could `peel moss`.
    triggers:
      - on: verb
        verb: [peel moss, lift moss, pull moss, peel]
        if: step("osric") > 0 and step("osric") < 3 and not has("rubbing")
        do:
          - tell: The moss comes up like a rug. Under it, stretched wide by sixty years of growth, are the words OSRIC WAS HERE AND WOULD MARRY EDDA YEWDALL IF ASKED. You take a rubbing.
          - give: rubbing
        else:
          - tell: Under the moss is somebody's private business, sixty years old. You pat it back.
  roots:
    name: Among the roots
    description:
      - The tappers keep their oldest casks in a vault whose ribs are living wood.
      - if: feat("saviour")
        text: >
          Every root is warm and hums a little, and the great southern one hums
          loudest, having had a rest. Your name has been chalked on it, next to
          an ear trumpet on a string.
        else: >
          Every root is warm and hums a little, except the great southern
          one, which is cold and has shrunk from the earth around it. Someone has
          left an ear trumpet hanging there on a string.
    haven: true
    details:
      casks: The dates go back two centuries. This year's cask is the size of a hatbox.
      root trumpet: The string is new, and the trumpet has been much handled. You could `listen`.
    triggers:
      - on: verb
        verb: [listen]
        if: feat("saviour")
        do:
          - tell: From far down the root come the wash of the sea and, very faintly, the sound of somebody new measuring for curtains.
        else:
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
    npcs: yewdall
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
    npcs: fletcher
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
    npcs: smith
    details:
      armour: One breastplate has been left as it was found. It has been pinched flat, like a pie crust.
  north-gate:
    name: The north gate
    description: >
      The gateposts were set in green and have taken root, so the gate is now
      a yard off the ground and everyone walks under it. Beyond, a cart track
      runs north through hazel coppice into Cragwood.
    haven: true
    npcs: osric
    details:
      gate gateposts posts: It is still locked every night. The gatekeeper uses a ladder.

  # East
  tap-lane:
    name: Tap Lane
    description:
      - >
        A wooden gutter carries the day's sap east from the square on trestles,
        just above head height. Where it leaks, the weeds between the cobbles
        have grown waist high, and one of them turns to follow passers-by.
      - {if: goal_stage >= 1, text: "You can hear it running. There is enough to reach the trough in the guardroom, north of the east gate."}
    ground: stone
    haven: true
    exits:
      east: vats
    details:
      weeds weed: It is a dandelion. It has been given a name and a saucer.
      gutter trestles: {if: goal_stage >= 1, text: "It was built for a stream, and is getting one.", else: It was built for a stream and carries a dribble.}
  vats:
    name: The boiling yard
    description:
      - Six copper vats stand on brick hearths, and
      - {if: goal_stage < 2, text: only two have fires under them.}
      - {if: goal_stage >= 2, text: all but the cat's have fires under them.}
      - >
        Forty pails of sap boil down to one of cordial, which goes south
        across the yard to the apothecary in a jug with an escort.
    ground: stone
    haven: true
    npcs: cat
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
    npcs: apothecary
    details:
      shelf: That is where the invisibility potions are kept, as far as anyone knows.
      cordial cordials window: Each booster raises one stat for a minute. A card adds that two of a kind do no more than one.
  east-gate:
    name: The east gate
    description:
      - >
        The outer face of this gate is charred, and twenty full buckets stand in
        a row behind it. A white road climbs east on to the downs, where the wind
        is combing miles of dead grass toward the town.
      - {if: goal_raid, text: "People are running `north` into the guardroom, with whatever was nearest."}
    ground: stone
    haven: true
    details:
      buckets:
        - Each has FIRE painted on it. Underneath, in another hand, someone has added AGAIN.
        - {if: feat("swale"), text: One has been planted with geraniums since you went up Beacon Hill. It is thought to be tempting fate.}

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
      handprints prints:
        - One set gets two thirds of the way up, stops, and continues as a pair of long streaks.
        - {if: feat("metres-4000"), text: "Another has been ringed, with your name beside it and, in several hands, HOW?."}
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
    npcs: chandler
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
      tally tallies nails:
        - Most are bright from handling. A few on the bottom row have rusted to their nails, and nobody takes those down.
        - {if: feat("last-word"), text: "Yours has been moved to a nail over the keystone, where only you can get at it."}

  # South
  bank:
    name: The counting house
    description: >
      The bank was built round a root as thick as a cow, which has since grown
      through the strongroom wall and made it a good deal stronger. Lockers
      line the rest. A brass plate on the counter sets out the terms.
    ground: stone
    haven: true
    npcs: teller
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
    npcs: pieman
    exits:
      east: inn
      south: ore-street
    details:
      stalls:
        - Gull eggs, bowstrings, eel pie, and second-hand boots with hardly any wear on the soles.
        - {if: feat("kills-8000"), text: "One sells a doll of you, for making children go to bed."}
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
    npcs: [landlord, old-climber]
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
      ruts grass: {if: feat("tenant"), text: "The grass in the ruts has been bruised. Somebody has been trying a cart in them, since you were down there.", else: No loaded cart has come up from the mine since spring.}
  outfitter:
    name: The outfitter's
    description: >
      Hats, gloves, boots and belts are displayed on a family of wicker
      dummies, down to a wicker baby with a small quiver. Everything has double
      seams and more pockets than show. The mirror is tilted to give a view
      from below, which is how most customers are seen.
    ground: wood
    haven: true
    npcs: outfitter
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
      bell sock clapper:
        - It used to ring by itself at night, whenever the ground shook. The sock was a cheaper answer than finding out why.
        - {if: feat("tenant"), text: "Now that you have found out, its owner would like it back."}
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
    npcs: powder-maker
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

npcs:
  tapwarden:
    name: Maud the tapwarden
    behaviour: peaceful
    pronoun: she
    keywords: [maud, tapwarden, warden]
    presence: Maud the tapwarden is going from pail to pail with a dipstick.
    description: She has the keys of the town on one hip and its accounts on the other, and has not slept well since spring.
    triggers:
      # By its name and not its id, since the haven must load without the materials.
      - on: give
        if: $item == "a gill of sap"
        do: [prevent: true, goal_gift: 1]
    topics:
      - if: goal_raid
        say: Not now! They're coming for the sap. East three times and `north`, and take a bow.
      - if: feat("saviour")
        say: It's you. I slept nine hours on Tuesday, and I know whom to thank. You freed the root, and if there's anything in this town that you want, it's probably the bank's, but ask.
      - if: feat("raids-held-1")
        say: I saw you on the wall. I've put it in the accounts, under Repairs Avoided.
      - if: feat("gifts-100")
        say: There you are. I can tell your sap from other people's now, you know. There's less beetle in it.
      - if: feat("short-measure")
        say: Oh. It's you. I suppose the verderer has read it by now. You could `ask maud about ledger`, if you must, but quietly.
      - if: feat("contracts-25")
        say: Good, it's you. There's more on the board, and I've stopped writing "or similar person" on them.
      - if: feat("kills-250") or feat("quests-5") or feat("contracts-1")
        say: Still with us, then. I'd got you down as a fortnight at most. If you want more, `ask maud about work`, and if you want to be useful, `ask maud about oak`.
      - say: Another pair of hands. Good. There's paid work in the forest, to the `north`. If you want some, `ask maud about work`.
      - about: [work, job, quest, quests, help]
        say: Anything in the forest that bites carries a bounty. Nan Sallow at the charcoal kiln wants a favour, so go `north` five times and `west` once. Old Osric at the north gate has a face on him, too. You can `talk` to anyone, and `quests` keeps track.
      - about: [coin, money, bank, death, dying]
        say: Die, and you wake up here with all your gear and none of your coin. So bank it, southwest. Four hundred buys a yew bow, and that's the first thing I'd buy.
      - about: [shops, shop, gear, bow, armour]
        say: Bows and blades north, physic east, ropes west, clothes and bombs south. Type `list` in any shop. They'll all buy pelts, and they'll all `refill` a quiver.
      - about: [forest, cragwood, wood]
        say: This side of the ford suits a beginner. Past it there are wolves, and past the gibbet there are things that eat wolves. `consider` a beast before you start on it.
      - about: [downs]
        say: East, once your skills are past thirty. It's all tinder. Take fire arrows, and know where the nearest pond is.
      - about: [cliffs, mine, arena, quarry]
        say: The cliffs are west, for climbers. The mine's south, and shut. Under the low gate is the quarry, where people kill each other for money. `areas` says who should try which.
      - about: [oak, sap, pails, root]
        if: goal_stage >= 3
        say: Look at it! And smell it, that's the trouble. They can smell it in the dry parishes. Type `oak`, and keep your bow strung.
      - about: [oak, sap, pails, root]
        if: goal_stage >= 1 or feat("saviour")
        say: It's mending, but it lost a lot, and it likes to be fed. Bring wild sap from high in the forest, and `oak give` it here. Type `oak` to see how it does.
      - about: [oak, sap, pails, root]
        say: It's a dry year, that's all. Whatever you heard down among the roots, it's a dry year. Still, wild sap from high in the forest would do it no harm. Type `oak`.
      - about: [ledger, dregs, poachers, still]
        if: flag("found-out")
        say: Keep your voice down. Yes, I bought it, and poured it in the pails by night. If they knew how little the oak gives now, there'd be no town by winter. Something under the mine is drinking it. Be angry with that.
  apprentice:
    name: a tapper's apprentice
    behaviour: peaceful
    pronoun: she
    keywords: [apprentice, tapper, girl]
    presence: A tapper's apprentice is eating her lunch on the wrong side of the rail.
    description: She is about twelve, and has bark burns on both shins.
    topics:
      - if: feat("metres-1000")
        say: You're the one from the cliffs! I do you, for the little ones. I've got the noise you make and everything.
      - say: Going up? `stow` your weapon first, and `climb up assess` tells you the odds. If you slip off the bottom you only look silly. It's higher up that it hurts.
      - about: [crown, stave, custom]
        say: You climb to the crown and cut your name, and then they string your bow. Everyone's done it. Well, everyone but Osric.
  cat:
    name: a sticky cat
    behaviour: peaceful
    wander: 2
    presence: A sticky cat goes by with a leaf on it.
    description: It was born in a sap vat, and glows faintly around the paws.
    topics:
      - say: Mrrp.
  osric:
    name: Osric the gatekeeper
    behaviour: peaceful
    pronoun: he
    keywords: [osric, gatekeeper, keeper]
    presence: Osric the gatekeeper sits on his ladder, looking back at the oak.
    description: He is seventy-two, and the only grown person in Haven with no bow.
    topics:
      - if: done("osric")
        say: I'm to go to supper on Thursday. I've been sick twice.
      - if: step("osric") == 3 and not has("black-bow")
        say: She strung it? And you've put it down somewhere? Go and ask her, she'll have had it handed in.
      - if: step("osric") > 0
        say: It's `up` from the square, and then `climb up`. In the north fork. You needn't read it out.
      - say: They string your bow when you've climbed the oak and cut your name, and they all think I never did. I did it at night. Only I cut a bit more than my name, and then I couldn't have anyone look. I'd like to know if it's still there.
        do:
          - start: osric
      - about: [forest, cragwood, work, kiln, nan]
        say: North to the fork, then west for Nan's kiln. Start on rats and hogs. When you're hurt, get somewhere quiet and `rest`. If you're lost, `recall`.
  landlord:
    name: the landlord
    behaviour: peaceful
    pronoun: he
    keywords: [landlord, innkeeper]
    presence: The landlord is greasing a beam.
    description: He has paid out on the ceiling twice in thirty years, both times to the same nun.
    shop:
      sells: [eel-pie, gear:sap-tea]
    topics:
      - if: feat("every-route")
        say: You can have a pie, and you can have tea, but you're not to so much as look at my ceiling.
      - if: feat("raids-held-1")
        say: Here's one who was on the wall! So was everyone, to hear them, but I saw you. Type `list`. It's the same price, but I'll say it warmly.
      - say: Pie's hot, tea's always hot. Type `list`. Gossip is free.
      - about: [rumours, rumors, rumour, gossip, news, work]
        if: feat("swale") and feat("recall") and feat("short-measure")
        say: The poachers are gone, the bonfire's out and Harrow Field's gone quiet. It was a good house for gossip until you came. Now it's all about you, and I can hardly tell you that.
      - about: [rumours, rumors, rumour, gossip, news, work]
        say: The verderer's finding oaks bled white, past the ford. There's a man living up the beeches who won't take his hand out of his beard. Rusk Farm has hoppers. The midsummer bonfire has got loose on the downs. And they're still fighting on Harrow Field, though everyone concerned is dead.
      - about: [ceiling, beam, nun]
        say: She took her boots off and did it with her toes. I've had the rules looked at since.
  old-climber:
    name: a one-legged climber
    behaviour: peaceful
    pronoun: she
    keywords: [climber, one-legged]
    presence: A one-legged climber has the seat by the fire.
    description: Her knuckles are like walnuts. The wooden leg has a little crampon of its own.
    topics:
      - if: feat("last-word")
        say: The Last Word. With both legs, I suppose? Well, it still counts. Have the seat by the fire. No, I'm not getting out of it, I only mean that it's yours.
      - if: feat("spout")
        say: You've been up the Spout, I can tell by your knuckles. Try Whitewash next, and keep your mouth shut past the fulmars.
      - say: Three rules. Carry less, empty your hands, and never start a pitch without the guild points to fail it twice. On falling, I'm the authority.
      - about: [falling, fall, leg, feather, piton]
        say: It's the height times what you're carrying. I was carrying an anvil, for a bet. A piton would have stopped me, or a float feather, and the chandler sells both.
  pieman:
    name: a pie seller
    behaviour: peaceful
    pronoun: he
    keywords: [seller, pieman, pie]
    presence: A pie seller is defending his tray from a gull.
    description: He holds the tray in one hand and a short club in the other.
    shop:
      sells: [eel-pie, gear:acorn]
    topics:
      - if: feat("kills-2000")
        say: Not more pelts. All right. All right! Type `sell`. My wife's sleeping on them as it is, and she's very near the ceiling.
      - say: Eel pie! And I buy pelts, tusks, anything you've pulled off something. Type `sell` and the name of it.
  teller:
    name: the teller
    behaviour: peaceful
    pronoun: he
    presence: The teller is weighing coins, and sighing at some of them.
    description: He wears sleeve guards over his sleeve guards.
    topics:
      - if: feat("champion")
        say: I am told that you have killed the quarry's champion. Should the purse ever be paid, I hope that you will think of us. We think of it often.
      - say: Type `deposit all` before you go out, and `withdraw` what you need when you shop. We pay no interest. We feel that still having it is reward enough.

  yewdall:
    name: Edda Yewdall
    behaviour: peaceful
    pronoun: she
    keywords: [edda, yewdall, bowyer]
    presence: Edda Yewdall is sighting along a stave with one eye shut.
    description: She is seventy-odd, with the shoulders of a ferryman. She never married, and says that nobody asked.
    teaches:
      - technique: aim
        price: 120
        trial: trial-aim
        say: Everybody can draw and everybody can let go. It's the part between that I charge for.
    shop:
      sells: [gear:bow, yew-bow, horn-bow, heartwood-bow]
    topics:
      - if: step("osric") == 3 and not has("black-bow")
        say: This was handed in. It has waited sixty years, so try to get it up one street.
        do:
          - give: black-bow
      - say: That ash thing will do for rats. Come back with four hundred and I'll give you yew. Type `list` to see the rest and feel poor.
      - about: [osric, stave]
        if: done("osric")
        say: Thursday. I've told him to bring the bow, so he'll have something to do with his hands.
      - about: [osric, stave]
        say: My father cut that stave and I've oiled it every year since. No name in the crown, no string. It's a pity. He had nice ears.
  fletcher:
    name: the fletcher
    behaviour: peaceful
    pronoun: he
    presence: The fletcher is splitting a quill and trying not to sneeze.
    description: There is down in his eyebrows, and a fresh peck on the back of each hand.
    shop:
      sells:
        - gear:fire-quiver
        - gear:poison-quiver
        - gear:blinding-quiver
        - gear:health-steal-quiver
        - gear:sap-steal-quiver
        - gear:piercing-quiver
        - gear:quiver-belt
        - baldric
        - harness
    topics:
      - say: Plain arrows never run out. For the rest you want a quiver, and a ring to hang it on. `look barrels` for what they do, `list` for prices, and `refill` when you're empty.
      - about: [goose]
        say: We have an arrangement. Neither of us is happy with it.
  smith:
    name: the smith
    behaviour: peaceful
    pronoun: she
    presence: The smith is beating somebody's shape out of a breastplate.
    description: She has no eyebrows, and draws them on with soot according to her mood.
    teaches:
      - technique: feint
        price: 120
        trial: trial-feint
        say: Look where you're not going to hit. That's all it is. I've been married twice.
    shop:
      sells:
        - gear:sword
        - gear:mace
        - gear:dagger
        - steel-sword
        - quarry-maul
        - tapping-knife
        - watered-sword
        - morning-star
        - stiletto
        - gear:mail
        - scale-coat
        - plate
        - kettle-hat
    topics:
      - if: feat("tenant")
        say: You met what did that breastplate, and you're still the same thickness. Hold on, I'll just draw my eyebrows up.
      - if: feat("make-20")
        say: I've seen your mark about. Some of it I'd have been pleased with, at nine.
      - say: Buy the kind you've the skill for. `skills` will tell you which, and `compare` will tell you if it's better. Then `wear` it before you leave town, because you can't change out there.
      - about: [breastplate, armour, mine]
        say: The flat one came up from the mine. I couldn't do that with the trip hammer.
  apothecary:
    name: the apothecary
    behaviour: peaceful
    pronoun: he
    presence: The apothecary is feeling along an empty shelf.
    description: He tests everything himself. His left ear has been invisible since the autumn.
    shop:
      sells:
        - gear:acorn
        - gear:sapfruit
        - gear:sap-tea
        - gear:frostleaf
        - gear:antidote
        - gear:eyebright
        - gear:moss-salve
        - gear:invisibility-potion
        - gear:sight-potion
        - gear:health-booster
        - gear:sap-booster
        - gear:sap-regen-booster
        - gear:attack-booster
        - gear:defense-booster
        - gear:move-speed-booster
        - gear:attack-speed-booster
        - gear:accuracy-booster
        - gear:poison-resist-booster
        - gear:fire-resist-booster
    topics:
      - say: One dose to a pouch, and your belt has only so many. If in doubt, `buy acorn`, and `use acorn` when you can see your own insides. Antidote for the forest, frostleaf for the downs.
  chandler:
    name: the chandler
    behaviour: peaceful
    pronoun: he
    presence: The chandler is hanging by one hand, taking stock.
    description: His forearms are wider than his thighs. He has not been seen to use the floor.
    shop:
      sells: [gear:chalk, gear:piton, gear:rope, gear:float-feather, gear:climbing-shoes, gear:crampons, gear:climbing-gloves]
    topics:
      - if: feat("metres-10000")
        say: Help yourself from the top shelf. You're the first customer that I've ever said that to, and I can't remember what's on it.
      - say: Crampons for trees, shoes for rock, gloves for rope. They go on over what you're wearing, anywhere you like. And take a feather. Nobody has ever come back to complain that they didn't need it.
  outfitter:
    name: the outfitter
    behaviour: peaceful
    pronoun: she
    presence: The outfitter has already guessed your size, and looks sorry about it.
    description: She talks through a mouthful of pins, and has never been known to lose one.
    shop:
      sells:
        - felt-hat
        - hide-gloves
        - shooting-gloves
        - hobnails
        - runners-boots
        - gear:jerkin
        - gear:robe
        - quilted-jack
        - beaded-robe
        - gear:belt
        - three-pouch-belt
        - four-pouch-belt
    topics:
      - say: Bare head, bare hands, and those feet. It all adds up to one armour rating, dear, so the cheap things first. Padding is for falls, and iron is for people who don't climb.
  powder-maker:
    name: Gerald's widow
    behaviour: peaceful
    pronoun: she
    keywords: [widow, gerald]
    presence: Gerald's widow is rolling fuses, very gently.
    description: She wears black, though it may have started as some other colour.
    shop:
      sells: [gear:bomb, fire-pot, gear:smoke-bomb, gear:trap]
    topics:
      - if: feat("swale")
        say: I watched Jack Swale go up from my doorstep. Forty feet. It took me right back.
      - say: A bomb's wasted on one beast. Find a crowd, like the hoppers on the downs, stand two rooms off and `throw bomb east 2`, or whichever way it is. You're paid for your share of everything it touches.
      - about: [gerald]
        say: He's buried in the churchyard, and on the inn roof, and a little way out to sea.

items:
  # Bows
  yew-bow:
    name: a yew bow
    description: Honey-coloured on the back and red in the belly. It makes an ash bow feel like a rake.
    slot: bow
    damage: 3d6+4
    stats: {attack: 10}
    weight: 1
    value: 400
  horn-bow:
    name: a horn bow
    description: Unstrung, it curls the wrong way until its tips touch.
    slot: bow
    rarity: uncommon
    damage: 3d6+6
    stats: {attack: 14, accuracy: 3}
    weight: 1
    value: 1500
  heartwood-bow:
    name: a heartwood bow
    description: It was cut from a limb that the oak let fall, and every spring it has to be rubbed clear of buds.
    slot: bow
    rarity: rare
    damage: 4d6+4
    stats: {attack: 18, accuracy: 5}
    weight: 1.2
    value: 4000

  # Blades and maces
  steel-sword:
    name: a steel sword
    description: Nobody has owned it before, and it has both its edges.
    slot: weapon
    skill: sword
    damage: 3d6+4
    stats: {attack: 5}
    weight: 1.5
    value: 380
  quarry-maul:
    name: a quarry maul
    keywords: [quarry, maul, mace]
    description: It was made for persuading limestone, and has been given a shorter handle.
    slot: weapon
    skill: mace
    damage: 2d8+6
    stats: {attack: 5}
    weight: 2.5
    value: 380
  tapping-knife:
    name: a tapping knife
    keywords: [tapping, knife, dagger]
    description: The blade has a gutter down it, for letting things run out.
    slot: weapon
    skill: dagger
    damage: 3d5+4
    stats: {attack: 5, attack_speed: 10}
    weight: 0.5
    value: 380
  watered-sword:
    name: a watered sword
    description: The steel was folded until it took a grain like oak, and then quenched in sap.
    slot: weapon
    skill: sword
    rarity: uncommon
    damage: 4d6+3
    stats: {attack: 12}
    weight: 1.5
    value: 1800
  morning-star:
    name: a morning star
    keywords: [morning, star, mace]
    description: The smith made it on a day when she had drawn her eyebrows very low.
    slot: weapon
    skill: mace
    rarity: uncommon
    damage: 3d8+4
    stats: {attack: 12}
    weight: 2.5
    value: 1800
  stiletto:
    name: a blued stiletto
    keywords: [blued, stiletto, dagger]
    description: It has three sides and no edge, and is no use for anything else.
    slot: weapon
    skill: dagger
    rarity: uncommon
    damage: 4d5+3
    stats: {attack: 12, attack_speed: 12}
    weight: 0.4
    value: 1800

  # Armour
  quilted-jack:
    name: a quilted jack
    description: Twenty layers of linen, with the goose's contribution between them.
    slot: armour
    stats: {defense: 10, blunt: 25}
    weight: 2
    value: 300
  beaded-robe:
    name: a beaded robe
    description: It has so many sap-wood beads that it rattles, and can be read by.
    slot: armour
    rarity: uncommon
    stats: {defense: 9, blunt: 10, sap: 20, sap_regen: 1}
    weight: 1.5
    value: 1200
  scale-coat:
    name: a scale coat
    description: The scales are cut from a worn-out sap vat, and still smell of toffee.
    slot: armour
    rarity: uncommon
    stats: {defense: 16, blunt: 5}
    weight: 6
    value: 1000
  plate:
    name: a suit of half plate
    keywords: [suit, half, plate]
    description: It is proof against nearly everything but a ladder.
    slot: armour
    rarity: rare
    stats: {defense: 22, move_speed: -10}
    weight: 11
    value: 3200
  felt-hat:
    name: a felt hat
    description: The brim keeps off drips, and the crown is stuffed against acorns.
    slot: hat
    stats: {defense: 2, blunt: 5}
    weight: 0.2
    value: 50
  kettle-hat:
    name: a kettle hat
    description: It has a steel brim, and a ring of soot from its other use.
    slot: hat
    stats: {defense: 5}
    weight: 1.2
    value: 450
  hide-gloves:
    name: a pair of hide gloves
    keywords: [hide, gloves]
    description: They are stiff enough to hold a cup by themselves.
    slot: gloves
    stats: {defense: 2}
    weight: 0.2
    value: 50
  shooting-gloves:
    name: a pair of shooting gloves
    keywords: [shooting, gloves]
    description: Three fingers are tipped with horn, so that the string leaves without a goodbye.
    slot: gloves
    rarity: uncommon
    stats: {defense: 3, accuracy: 6}
    weight: 0.2
    value: 600
  hobnails:
    name: a pair of hobnailed boots
    keywords: [hobnailed, boots, hobnails]
    description: They strike sparks on cobbles, and are not allowed in the powder house.
    slot: boots
    stats: {defense: 2, blunt: 5}
    weight: 0.8
    value: 60
  runners-boots:
    name: a pair of runner's boots
    keywords: [runners, runner, boots]
    description: They were designed for the person who lights the fuse.
    slot: boots
    rarity: uncommon
    stats: {defense: 4, blunt: 5, move_speed: 20}
    weight: 0.5
    value: 650

  # Belts
  three-pouch-belt:
    name: a three-pouch belt
    keywords: [three-pouch, three, belt]
    description: The third pouch is at the back, for the thing that you hope not to need.
    slot: belt
    quickslots: 3
    weight: 0.3
    value: 200
  four-pouch-belt:
    name: a four-pouch belt
    keywords: [four-pouch, four, belt]
    description: Each flap has a different button, so that you can tell an acorn from a bomb in the dark.
    slot: belt
    rarity: uncommon
    quickslots: 4
    weight: 0.4
    value: 900
  baldric:
    name: a three-ring baldric
    keywords: [three-ring, baldric, quiver-belt]
    description: It hangs three quivers in a fan behind the shoulder.
    slot: quiver-belt
    quivers: 3
    weight: 0.3
    value: 250
  harness:
    name: a fletcher's harness
    keywords: [fletchers, harness, quiver-belt]
    description: With all four quivers in it, you look from behind like an organ.
    slot: quiver-belt
    rarity: uncommon
    quivers: 4
    weight: 0.5
    value: 1100

  # Consumables
  eel-pie:
    name: an eel pie
    description: One end of the eel has been left sticking out, as a guarantee.
    weight: 0.3
    value: 4
    use:
      health: 15
      sap: 5
      message: "{actor} [get] through an eel pie in three bites."
  fire-pot:
    name: a fire pot
    keywords: [fire-pot, pot]
    description: Pitch and sap dregs in a thin jar. It makes less noise than a bomb, and goes on for longer.
    weight: 0.5
    value: 18
    bomb: {damage: 2d6+6, ignites: 100, effect: burning}

  # Osric's errand
  rubbing:
    name: a bark rubbing
    description: Charcoal on the back of a pie wrapper. You can read it.
    text: OSRIC WAS HERE AND WOULD MARRY EDDA YEWDALL IF ASKED
    quest: true
  black-bow:
    name: Osric's black bow
    keywords: [osrics, black, bow]
    description: Seventy years of oil have turned the yew as dark as a plum. The string is ten minutes old.
    weight: 1
    quest: true
  gatekeepers-boots:
    name: a pair of gatekeeper's boots
    keywords: [gatekeepers, gatekeeper, boots]
    description: They were bought for a journey that he kept putting off, and have only ever been up a ladder.
    slot: boots
    rarity: uncommon
    stats: {defense: 3, blunt: 10}
    weight: 0.6

quests:
  osric:
    name: Still Not Ready
    summary: Osric the gatekeeper says that he did climb the oak, sixty years ago, and left proof.
    steps:
      - goal: Go `up` from the square, `climb up` to the crown of the oak, and `peel moss`.
        get: rubbing
      - goal: This has waited long enough. `give rubbing to edda` at the bowyer's, north and west of the square.
        give: rubbing
        to: yewdall
        do:
          - tell: Edda Yewdall reads it twice. She goes out into the street, comes back with the black stave, and strings it in one movement.
          - say: If asked. IF ASKED. Take him that, and tell him he's asked.
          - give: black-bow
      - goal: Go to the north gate and `give black bow to osric`.
        give: black-bow
        to: osric
        do:
          - tell: Osric turns the bow over. He goes white, then pink, then comes down off his ladder.
          - say: You were only meant to look. Asked, am I? Well. You'd better have my going-away boots. It seems I'm stopping.
    reward:
      items: [gatekeepers-boots]
  trial-feint:
    name: Five Turned Aside
    summary: The smith will teach a feint to anyone who has learnt to watch a blow coming.
    steps:
      - goal: Turn aside five blows while you are on guard. Find a fight, and `parry`.
        deed: parry
        count: 5
  trial-aim:
    name: A Score of Arrows
    summary: Edda Yewdall will teach the aimed shot to anyone who has tired of the other kind.
    steps:
      - goal: "`shoot` twenty arrows."
        deed: shoot
        count: 20
