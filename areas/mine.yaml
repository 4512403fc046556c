area: mine
name: Wheal Prudence
about: The mine south of Haven. Three levels, joined by ropes, and harder as they go down (skills 40 to 85).

rooms:
  # Grass
  road:
    name: The mine road
    description: >
      The road is paved with what the mine did not want, and glitters. It runs
      south toward a winding wheel that has stood still long enough for rooks
      to build in it. A board gives the name of the concern, and its prospects.
    ground: stone
    exits:
      north: haven:south-gate
      south: spoil
    details:
      board prospects: |
        WHEAL PRUDENCE. Tin and amber. CLOSED.
        First level: skill 40. Second: 60, and as much with a rope. Third: 80, and we would rather you didn't.
        Added in pencil: HELP WANTED with the management. Skill 70. Trounce, north of the second landing.
      wheel rooks: The nests are all on the same spoke. The rooks remember it turning.
  spoil:
    name: The spoil heaps
    description: >
      Grey cones of waste stand on both sides, as neat as sugar loaves, and
      tick as they settle. The pithead is to the south. Rails curve off east to
      the adit, where the ponies and the sensible went in.
    ground: stone
    exits:
      south: pithead
      east: adit
    npcs: rat
    details:
      cones heaps waste: The newest has seaweed in it, and the sea is four hundred feet further down.
  pithead:
    name: The pithead
    description: >
      The shaft is a square of black with a warm breath coming out. The cage
      lies at the bottom, so the way down is the winding rope itself. The
      headframe straddles it overhead; the lamp room is to the west, and the
      stable to the east.
    ground: stone
    exits:
      west: lamp-room
      east: stable
      up: {to: headframe, climb: wall, difficulty: 150, height: 9}
      down: {to: shaft, climb: rope, difficulty: 150, height: 8}
    details:
      shaft rope: Going down a rope is half as hard as coming up. Many people have learnt this in that order.
  headframe:
    name: On the headframe
    description: >
      A greaser's platform runs round the wheel, among the rooks. From here a
      line of sunken turf can be seen, marking the oak's south root on its way
      from the town. It passes directly under the mine and does not come out.
    ground: wood
    items: gear:float-feather
    details:
      turf line root: The grass along it has died, beginning at this end.
      rooks wheel: They have lined their nests with fuse.
  lamp-room:
    name: The lamp room
    description: >
      A miner hands in a brass check here and takes a lamp, and gets the check
      back by returning it. That is how it is known who is below. The lamps
      stand trimmed on their shelves, and beside them hang the board and the
      book for the last shift.
    ground: wood
    npcs: mrs-oake
    details:
      board checks check: One check is still hanging there. It is number 1, the deputy's.
      book shift: "Night of the flood. Men down, forty. Men up, THIRTY-NINE. (Boys and ponies are entered under Stores.)"
      lamps shelves: There is one gap, and it has been dusted.
  stable:
    name: The pit stable
    description: >
      Eleven ponies stand blinking in their stalls, still not used to weather.
      The twelfth stall has fresh straw, a full net and a name in poker work.
      A child's hammock is slung above it.
    ground: wood
    npcs: ostler
    details:
      stall name straw: DUCHESS. Under it, smaller, BITES.
      hammock: It belongs to Wick, the door boy, who is thought to have run away to sea.
      ponies: They are all watching the sky, in case it needs propping.
  adit:
    name: The adit
    description: >
      A stone arch leads into the hillside, with ferns growing in as far as the
      light does. A stream the colour of a fox runs out between the rails. The
      way slopes down, and needs no rope.
    ground: stone
    exits:
      down: incline
    details:
      arch ferns: The keystone says MIND YOUR HEAD, and has a dent in it.
      stream rails: There are oat husks floating in it.

  # The first level
  incline:
    name: The incline
    description: >
      Daylight shrinks behind you to a coin. From here on the light comes from
      threads of amber in the rock, old sap that seeped down from the oak
      before there was a town. It is enough to see by, and the rats have grown
      large on licking it.
    ground: stone
    exits:
      south: brake-head
    npcs: rat
    details:
      amber threads sap: Every thread at rat height has been polished.
  brake-head:
    name: The brake head
    description: >
      The rails fork here, west toward the shaft and south down a steep slope.
      Three tons of ore stand in a tub at the very top of it, held by a brake
      with a lever as tall as a man. A painted warning has been underlined on
      several occasions. Beside the track, a knotted rope goes down a hole.
    ground: stone
    exits:
      west: horse-road
      south: jinny
      down: {to: winze, climb: rope, difficulty: 90, height: 5}
    details:
      lever brake warning: Do NOT `pull lever` while there is anything at the bottom that you want to keep.
      tub ore: It is on a chain, and a counterweight winds it back. The engineers thought of everything but stopping.
    triggers:
      - on: verb
        verb: [pull lever, release brake, pull brake, push lever]
        if: step("duchess") >= 4 or done("duchess")
        do:
          - echo: "{actor} [throw] the lever over. The tub leans, thinks, and goes off south with a rising howl."
          - open: {room: air-door, direction: south}
          - echo: From the bottom of the slope comes a crash like the end of the world, and then a whinny.
        else:
          - tell: The brake has been wedged with a very small boot. In any case, there is a pony at the bottom of the slope.
  winze:
    name: Hopeful Winze
    description: >
      Three brothers sank this shaft in their dinner hours, following a smell.
      The eldest stopped here, at the first decent ore, and cut himself a seat.
      The rope goes on down without its knots.
    ground: stone
    exits:
      down: {to: winze-middle, climb: rope, difficulty: 180, height: 6}
    gather:
      - presence: A rib of ore runs across the wall, loose enough to pick at.
        item: materials:ore
        skill: rope
        difficulty: 0
    details:
      seat: Over it is chalked "ENOUGH IS AS GOOD AS A FEAST". He died well off, and was not much missed.
  winze-middle:
    name: Halfway down Hopeful Winze
    description: >
      The second brother stopped here, on a plank, and was able to buy a public
      house. Below the plank the shaft narrows to the width of one obstinate
      man, and the rope is three bootlaces and a bell pull.
    ground: stone
    exits:
      down: {to: winze-foot, climb: rope, difficulty: 270, height: 6}
    gather:
      - presence: Wire silver curls out of a crack above the plank.
        item: materials:silver
        skill: rope
        difficulty: 15
        regrows: 20m
    details:
      plank: A message is cut in it, for reading from below. "COME UP, DENZIL. IT IS YOUR TEA."
  winze-foot:
    name: The bottom of Hopeful Winze
    description: >
      The youngest dug for nineteen years, and came to a place where the rock
      has run like wax. Something arrived here before him, from above and in a
      hurry. It is warm enough to dry socks on, and a pair is still drying.
    ground: stone
    gather:
      - presence: Nuggets of star-iron are splashed through the floor.
        item: materials:star-iron
        skill: rope
        difficulty: 35
        regrows: 40m
    details:
      socks wax rock: He never sold an ounce. He only wanted to be able to say that he had told them so.
  jinny:
    name: The jinny
    description: >
      The rails go down at the pitch of a roof, perfectly straight. Niches are
      cut in the wall every few yards for getting out of the way in. Small
      hoofprints go up and down between the sleepers, hundreds of journeys'
      worth, all the same pony.
    ground: stone
    exits:
      south: air-door
      east: feed-store
    details:
      hoofprints prints sleepers: They go from the feed store, to the east, to the bottom of the slope, and back.
      niches: Each is the shape of a miner breathing in.
  feed-store:
    name: The feed store
    description: >
      The bolt of the oat bin has been drawn by somebody using their teeth. The
      rats have come in for the spillage, and there is hoof-shaped evidence
      that they wait their turn.
    ground: wood
    npcs: {npc: rat, count: 2}
    details:
      bin bolt oats: Far more has gone than one pony could eat, and the pony is thin.
  air-door:
    name: The jammed air door
    description: >
      The rails run straight up to an oak door, and the roof has settled on its
      frame so that no key or shoulder will ever shift it. There is a gap at
      the bottom about the height of a muzzle. The floor in front of the gap is
      scattered with oats.
    ground: stone
    exits:
      south: {to: refuge, door: {name: air door, locked: true}}
    npcs: duchess
    details:
      gap oats frame: The oats have been pushed under, from this side. You could `knock`.
    triggers:
      - on: verb
        verb: [open south, open door, open air door, unlock south, unlock door, push door]
        do:
          - tell: The roof is sitting on it. Only something much heavier than you, going much faster, would move it.
      - on: verb
        verb: [knock]
        if: step("duchess") == 2
        do:
          - echo: "{actor} [knock]. A small hoarse voice says, \"Is that the day shift? Only I've not been relieved.\" Then it says, \"It'd take a loaded tub to shift this, but the knockers keep wedging the brake, out of spite. You'd have to see one off first.\""
          - echo: Duchess backs into a niche, and looks meaningly up the slope.
          - advance: duchess
        else:
          - echo: "{actor} [knock], and something knocks politely back. The ostler, at the pit stable, might know what to make of it."
  refuge:
    name: The door boy's hole
    description: >
      It is six feet of tunnel with a roof fall at the other end. A drip has
      been led into a boot, and a bed made of sacking. The days are scratched
      on the wall in rows, under the heading OVERTIME.
    ground: stone
    npcs: wick
    details:
      days wall overtime: There are two hundred and six, at a penny.
      boot drip bed: Oats and cold water make a sort of porridge, if you have the time.
    triggers:
      # The door jams again after a while, and must not shut a visitor in.
      - on: timer
        every: 3s
        do: [{open: north}]
  horse-road:
    name: The horse road
    description: >
      The roof is exactly one pony high, and has a groove along it for the
      ears. Props stand every yard, furred with white fungus. A hole to the
      north has a bench in it, and the shaft is to the west.
    ground: stone
    exits:
      west: first-landing
      north: crib
    npcs: knocker
    details:
      props fungus: Pine is used because it groans before it breaks. These are all talking quietly.
  crib:
    name: The crib hole
    description: >
      The men ate here, on a plank worn into a row of shallow dishes. Each left
      the corner of his pasty on a ledge for the knockers, who in return tapped
      where the roof was bad. Nobody has left anything since spring, and it has
      been taken badly.
    ground: wood
    npcs: {npc: knocker, count: 2}
    details:
      ledge: It has been licked. Low on the wall is a tally of arrears.
      plank: One dish is much wider than the rest, and has RESERVED cut beside it.
  shaft:
    name: On the winding rope
    description: >
      The rope is as thick as your wrist and black with tallow. Wet timbering
      goes by on all four sides. The sky has become a small bright stamp, and
      each drop that falls from it takes a noticeable time to reach your neck.
    ground: stone
    cling: true
    exits:
      down: {to: first-landing, climb: rope, difficulty: 170, height: 8}
    details:
      rope timbering: There is a red thread in it, and the splice is Haven work. It will hold. The question is you.
  first-landing:
    name: The first landing
    description: >
      Iron plates floor a chamber beside the shaft, polished by turning tubs.
      The rope goes up to the day and down into a colder dark. The horse road
      leads east, and from the old workings to the west comes a sound like many
      umbrellas being shaken.
    ground: stone
    exits:
      west: old-stopes
      down: {to: deep-shaft, climb: rope, difficulty: 240, height: 10}
    details:
      plates code signals: "The bell code is stamped on one. ONE: stop. TWO: lower. THREE: men riding. MANY: run."
  old-stopes:
    name: The old men's workings
    description: >
      This was dug with antlers, by people who followed the tin wherever it
      went and left a hole like the inside of a cheese. The roof is upholstered
      in bats. A crawl leads south, and on the west side the dust is moving,
      though there is no opening for a draught.
    ground: stone
    exits:
      south: candle-house
      west: {to: vug, hidden: true}
    npcs: {npc: bat, count: 3}
    details:
      dust draught: It blows out from behind a slab. That would repay a `search`.
      antlers roof: A handprint in the soot has the same finger missing as half the men in Haven.
  vug:
    name: The vug
    description: >
      You are inside a stone egg, lined all over with violet crystal. It is the
      sort of thing that a miner finds once, walls up, and tells nobody about.
      The one who did has left his stool, placed for the best view.
    ground: stone
    items: {item: crystal-knife, respawn: 1h}
    details:
      crystal stool: Not one point has been broken off, except by the stool.
  candle-house:
    name: The knockers' parlour
    description: >
      Ten thousand candle ends have been melted together into furniture, all of
      it knee high. There are wax chairs, a wax dresser, and a wax fireplace
      which it would be unwise to use. A row of small hammers hangs by the
      door, in order of pitch.
    ground: wood
    npcs: gaffer
    details:
      furniture chairs dresser fireplace: On the dresser, under a glass, is the last pasty corner.
      hammers: The smallest means "bad roof". The biggest means "too late".

  # The second level
  deep-shaft:
    name: The deep shaft
    description: >
      The timbering ends and the shaft goes on through bare granite, with the
      rope turning you slowly round to see all of it. Grey threads have been
      made fast to the rope here and there. When you move, they tell somebody.
    ground: stone
    cling: true
    exits:
      down: {to: second-landing, climb: rope, difficulty: 265, height: 10}
    details:
      threads granite: They all lead down and to the west.
  second-landing:
    name: The second landing
    description: >
      The cage lies here with its roof stove in, at the bottom of the rope. An
      iron door to the south is marked PUMPS. The smell of frying comes round a
      plank door to the east, and so do the points of several arrows. The way west has been curtained off, but not with
      cloth. To the north, somebody is sawing.
    ground: stone
    exits:
      north: timber-shop
      east: {to: long-drive, door: plank door}
      west: web-gallery
      south: {to: pump-room, door: {name: iron door, locked: true, key: pump-key}}
    gather:
      - presence: The cage was not quite empty, and ore has spilled from under it.
        item: materials:ore
        skill: rope
        difficulty: 10
        yield: 6
    details:
      cage: It made its last trip up with thirty-nine men in it, having been built for twelve, and came down by itself.
      pumps nail: The key's nail is empty. Under it is chalked "BORROWED. B. Tregear", and an arrow pointing east.
  timber-shop:
    name: The timber shop
    description: >
      Props are stacked to the roof, sorted by how long they may be expected to
      last. The shop is the best-supported room in the county, and nothing has
      ever happened in it. A crosscut goes north, and a section of what it
      leads to has been drawn on a plank.
    ground: wood
    haven: true
    exits:
      north: crosscut
    npcs: timberman
    details:
      plank section drawing: |
        THE BACKS    Kibble here. `tip kibble` when it is underneath. The further, the better.
        THE STAGING  You come in here. If it takes hold of a prop, step back south.
        THE BOTTOM   Bad air. If it stirs that up, `stow` and `climb up`, and do not finish your sentence.
        It starts at the bottom and works up, like all of them. Keep level with it, and `parry` the legs.
  crosscut:
    name: The crosscut
    description: >
      The passage is too low for anything with knees above its head, and the
      men used to come here to be not looked at. It opens north on to planks.
      What seem to be eight thin props go up past the opening, until one of
      them shifts its weight.
    ground: stone
    no_npcs: true
    exits:
      north: staging
    details:
      props legs: They have hairs on, and the company's stamp.
  staging:
    name: The staging in Overlooker's Shaft
    description: >
      A floor of loose planks is wedged across the shaft, half way up, on props
      that have been put back a great many times. One chain ladder goes down
      into a brown haze, and another up toward a gleam of amber. The crosscut
      is south.
    ground: stone
    exits:
      down: {to: shaft-bottom, climb: rope, difficulty: 120, height: 6}
      up: {to: backs, climb: rope, difficulty: 130, height: 8}
    details:
      planks props: They are numbered, to save time.
  shaft-bottom:
    name: The bottom of Overlooker's Shaft
    description: >
      Bad air lies here knee deep, like tea in a saucer, and is harmless so long
      as nobody stirs it. Eight dents are worn in the floor, in a ring. Between
      them lies a good deal of ore that has come down in a hurry. The only way
      out is the ladder.
    ground: stone
    npcs: overlooker
    details:
      air haze: A canary's cage stands in it. The canary has climbed on top.
      dents ore: All the ore has landed in the middle of the ring. The men's aim improved over the years.
  backs:
    name: The backs of Overlooker's Shaft
    description: >
      A ledge two boots wide runs round under the roof, from which a teat of
      soft amber hangs over the drop. A chute comes out of the wall beside it.
      From here you can see the whole shaft, and how little anyone in it is
      doing, and you begin to understand the creature.
    ground: stone
    items: kibble
    details:
      amber teat roof: It has been sucked to a point. Anything drinking from it would have to be on the very tips of its toes.
      chute: It dribbles ore from some forgotten working, at about four kibbles a minute.
  long-drive:
    name: The long drive
    description: >
      The level runs east as straight as a gun, with no cover but the drain.
      Arrows are sticking in the props, all pointing back the way they came.
      At the far end is a wall of tubs with a slot in it.
    ground: stone
    exits:
      east: barricade
    details:
      arrows props drain: A notice is pinned up with one. THIS PITCH IS TAKEN. A `shield` or a `dash` would get you closer.
  barricade:
    name: The barricade
    description: >
      When the company closed the mine, the tributers, who are paid by what
      they raise, did not see that it concerned them. They have walled off the
      best of the lode with tubs and bedsteads. Their camp is to the north.
    ground: wood
    exits:
      north: tributers-camp
    npcs: marksman
    details:
      tubs bedsteads wall: It has a cat flap.
  tributers-camp:
    name: The tributers' camp
    description: >
      Hammocks are slung between the props, over sacks of amber that nobody can
      carry out without meeting the bailiff. They are very rich, and are frying
      rat. A stout door to the east has a skull on it, and a blanket hangs over
      an opening to the north.
    ground: wood
    exits:
      north: count-house
      east: {to: magazine, door: {name: magazine door, locked: true, key: magazine-key}}
    npcs: {npc: tributer, count: 2}
    details:
      sacks amber hammocks: They play cards for it, and the loser has to keep it.
      skull: It is a real one. One of the tributers is likely to have the key.
  magazine:
    name: The powder magazine
    description: >
      The room is lined with copper, and so dry that your tongue clicks. Most
      of the racks have been emptied into the lode. What is left has been
      sweating for some months, and is best taken away by somebody else.
    ground: stone
    items: [gear:bomb, gear:smoke-bomb]
    details:
      racks copper: A card says NO NAILED BOOTS, NO PIPES, NO GERALD.
    triggers:
      - on: timer
        every: 3s
        do: [{open: west}]
  count-house:
    name: Bess Tregear's pitch
    description: >
      The lode is a yard wide here, solid amber, and lights the place like a
      harvest evening. A whole wasp's nest hangs inside it with the wasps at
      the door. One person has been working it, with one hammer, and has
      advanced eleven yards.
    ground: stone
    npcs: bess
    details:
      lode amber nest wasps: One wasp has moved since you started looking. It may be the light.
  web-gallery:
    name: The curtained gallery
    description: >
      Sheet after sheet of web hangs across the level, grey with rock dust, and
      has to be shouldered through like washing. It is as dry as tinder. Bats
      are put up in it in neat parcels, with the oldest at the front.
    ground: brush
    exits:
      west: stope-edge
    npcs: spider
    details:
      web parcels bats: A fire arrow from the landing would do a great deal of good.
  stope-edge:
    name: The edge of the Great Stope
    description: >
      The floor stops. A hundred years of tin came out of the space ahead, and
      left a slot that would take a cathedral sideways. A chain has been slung
      across to the west, for hands only, and the wall can be climbed down to a
      floor of broken rock.
    ground: stone
    fall_to: stope-floor
    fall_height: 12
    exits:
      west: {to: chain, climb: rope, difficulty: 290, height: 1}
      down: {to: stope-floor, climb: rock, difficulty: 230, height: 12}
    details:
      chain slot: The far half is wrapped in silk, and is being plucked, slowly, like a harp string.
  stope-floor:
    name: The floor of the Great Stope
    description: >
      Blocks the size of cottages lie where they fell, and the roof is too far
      up to say whether it has finished. Everything that was ever dropped from
      the chain is here. A round, smooth tunnel goes off south, which no pick
      had anything to do with.
    ground: stone
    exits:
      south: worm-cast
    npcs: spider
    items: gear:piton
    details:
      blocks roof: Under the corner of the biggest is the brim of a hat.
  worm-cast:
    name: The worm's gallery
    description: >
      The tunnel is perfectly round and as glossy as a jug. It wanders along
      the richest part of the lode, and behind it lies a continuous coil of
      nearly pure tin. The company tried for years to get the worm on to a
      contract.
    ground: stone
    npcs: worm
    details:
      coil tin tunnel: It is better not to think about how Haven's spoons are made.
  chain:
    name: On the chain
    description: >
      You hang by your hands in the middle of the air, with each link as cold
      as a key. The chain sags, so that the second half is uphill. A cough
      comes back four times, and the fourth is not an echo.
    ground: stone
    cling: true
    fall_to: stope-floor
    fall_height: 12
    exits:
      west: {to: silk-loft, climb: rope, difficulty: 320, height: 1}
    details:
      link links silk: The silk is the best grip on it, and is meant to be.
  silk-loft:
    name: The silk loft
    description: >
      Every thread in the mine ends here, gathered into eight bundles like the
      reins of a coach. Egg sacs hang from the roof in dozens. The floor is
      soft, white and springy, and has a boot sticking out of it.
    ground: brush
    fall_to: stope-floor
    fall_height: 12
    npcs: widow
    gather:
      - presence: Some of the threads in the roof are not silk, but silver.
        item: materials:silver
        skill: rope
        difficulty: 30
        yield: 6
        regrows: 20m
    details:
      threads bundles reins: Lay a finger on one and you can feel the rooks walking about on the wheel.
      sacs boot: The boot is empty. So is the sock.
  pump-room:
    name: The pump room
    description: >
      The beam of the great pump fills the room like a sleeping horse. Its rods
      go down through the floor beside a round hatch, which is worked by a
      lever and has no handle of its own. Salt has dried on the walls to the
      height of your chin.
    ground: stone
    exits:
      down: {to: pump-rods, climb: rope, difficulty: 320, height: 10, door: {name: hatch, locked: true}}
    details:
      lever plate: "`pull lever` to raise the hatch. It shuts itself after a while. There is a chain underneath."
      salt walls beam: The sea got this far, and then somebody below shut a door.
    triggers:
      - on: verb
        verb: [pull lever, push lever]
        do:
          - echo: "{actor} [haul] on the lever. A weight goes down inside the wall, and the hatch comes up with a gasp."
          - open: down
      - on: verb
        verb: [lift bar, draw bolt]
        do:
          - echo: "{actor} [draw] the bolt of the iron door."
          - open: north
      - on: enter
        do:
          - tell: If the iron door locks behind you, `draw bolt` opens it from this side.

  # The third level
  pump-rods:
    name: On the pump rods
    description: >
      A knotted line hangs between the rods, in a shaft no wider than a barrel.
      There are limpets on it. A chain dangles from the underside of the hatch,
      with a wooden tag on the end.
    ground: stone
    cling: true
    exits:
      down: {to: sump, climb: rope, difficulty: 350, height: 10}
    details:
      chain tag: "`pull chain` to raise the hatch. Use the other hand."
      limpets rods: They are doing well.
    triggers:
      - on: verb
        verb: [pull chain]
        do:
          - echo: "{actor} [tug] the chain, and the hatch swings up."
          - open: up
  sump:
    name: The sump
    description: >
      The bottom of the mine is knee deep in black water, which rises and falls
      an inch with the tide. A row of picks leans against the wall where they were
      put down, quite tidily, by men who had been told to walk and not to run.
    ground: water
    exits:
      south: drowned-road
    gather:
      - presence: The water steams in one corner, over a drift of star-iron.
        item: materials:star-iron
        skill: rope
        difficulty: 50
        yield: 8
        regrows: 40m
    details:
      picks wall: There are thirty-nine. Someone stood here and counted the men past.
  drowned-road:
    name: The drowned road
    description: >
      The flood has laid ripples of white sand along the level and hung weed on
      the props. Pale things with too many legs have come in from the sea and
      found that it suits them. A gold light shows to the south, and a side
      passage goes west.
    ground: water
    exits:
      south: root-gallery
      west: chapel
    npcs: {npc: slater, count: 2}
    details:
      sand weed ripples: One line of bootprints crosses the sand. It goes south, against the flood.
  chapel:
    name: The miners' chapel
    description: >
      An altar has been left standing in the rock, with the rest of the room
      dug away round it. The saint is made of clay and candle grease, and wears
      a real helmet. The flood stopped an inch below her chin, and she looks as
      though she had expected it to.
    ground: stone
    items: gear:moss-salve
    details:
      saint altar helmet: The prayer scratched on the altar is "As many up as down."
  root-gallery:
    name: The root gallery
    description: >
      The oak's south root comes through one wall and goes out at the other,
      and the level ducks under it. It has bled where the rock chafes it. The
      sap has run east into a hollow, and some of it has come back. The
      bootprints turn west.
    ground: stone
    exits:
      east: amber-pool
      west: last-stall
    npcs: amber-man
    details:
      root sap: It is being dragged through the rock, a hair's breadth at a time, from the far end.
  amber-pool:
    name: The amber pool
    description: >
      A season's sap has collected here, warm and slow, with a skin on it. It
      has been left in the dark with nothing to grow into, and has had only the
      miners to go by. Half-finished arms and heads rise from the surface, and
      think better of it.
    ground: stone
    npcs: {npc: amber-man, count: 2}
    details:
      pool arms heads skin: One head has been given a helmet, all of a piece with it, and a small amber moustache.
  last-stall:
    name: The last stall
    description: >
      This is where the night shift was working. A drill is still in its hole,
      and a coat on its nail. The deputy's chalk marks go along the roof, a tick
      for every yard that he had sounded and found safe. From the south comes a
      voice, counting.
    ground: stone
    exits:
      south: flood-door
    npcs: worm
    details:
      drill coat marks chalk: The last mark is not a tick. It says OUT, and has been done with the side of the chalk.
      voice: It gets into the thirties, loses its place, and starts again.
  flood-door:
    name: The flood door
    description: >
      A door of riveted iron closes the level, bellied inward like a sail. Its
      bar snapped on the night of the flood, and it was held shut all the same,
      until the level had filled and for some time after. The sea has long
      since drained from behind it, to the south.
    ground: water
    exits:
      south: {to: lair:breach, door: flood door}
    npcs: deputy
    details:
      rivets iron bar: There are two handprints in the rust, shoulder high and very deep.

npcs:
  ostler:
    name: Ostler Hocking
    keywords: [ostler, hocking]
    pronoun: he
    behaviour: peaceful
    presence: Ostler Hocking is plaiting a mane that does not need it.
    description: He has a horseshoe-shaped scar on his forearm, and is proud of it.
    teaches:
      - technique: shove
        price: 7000
        trial: trial-shove
        say: Low, and sudden, and know where you want them. I had it from Duchess.
    topics:
      - if: done("duchess")
        say: The boy won't come up until he's been paid, and she won't come up without the boy. I take their dinners down. Proper ones.
      - if: step("duchess") == 1 and not has("peppermint")
        say: Eaten it yourself, have you? Here's another.
        do: [{give: peppermint}]
      - if: step("duchess") == 5
        say: Wick? Alive? And I called that mare obstinate.
      - if: step("duchess") > 0
        say: In by the adit, east of the spoil heaps, then down and keep south. Mind the knockers. They want a skill of 45 or so.
      - say: >-
          I got eleven out, the night of the flood. Duchess wouldn't come, and won't. She stands at the bottom of the jinny,
          getting thinner. Take her this. She has never yet said no to a peppermint.
        do: [{give: peppermint}, {start: duchess}]
      - about: [duchess, pony, mare]
        say: She can count tubs. Hang a seventh on and she sits down. If she is standing somewhere, there's a reason.
      - about: [wick, boy, hammock]
        say: Minded the air door. Not seen since the flood, but he wasn't in the lamp book, so he can't have been below. Can he?
  duchess:
    name: Duchess
    keywords: [duchess, pony, mare]
    pronoun: she
    behaviour: peaceful
    presence: Duchess, a pit pony, stands here like a piece of furniture that has made up its mind.
    description: Every rib shows. She has a mouthful of oats and is not chewing it.
    topics:
      - say: Hrrm.
        do:
          - echo: Duchess looks at the door, and then at {actor}, as one professional to a fool.
  wick:
    name: Wick
    keywords: [wick, boy]
    pronoun: he
    behaviour: peaceful
    presence: Wick, the door boy, sits at his post with a piece of string in his hand.
    description: He is about ten, and has the glossy coat of someone who has lived on oats.
    topics:
      - say: I was told to mind this door till somebody came, and I have. She fed me. Tell Mr Hocking that it's two hundred and six pence, and I'll stop here till I see it.
      - about: [duchess, pony, oats]
        say: Every day, under the door. And she never had a peppermint without I got it after.
  mrs-oake:
    name: Mrs Oake
    keywords: [mrs, oake, woman]
    pronoun: she
    behaviour: peaceful
    presence: Mrs Oake, who keeps the lamps, sits facing the door with her coat on.
    description: She cannot go home until the shift is up, and has had a bed put in.
    topics:
      - if: done("count")
        say: As many up as down. I shall go home presently. I find I've got used to the chair.
      - if: step("count") > 0
        say: Bess Tregear has the pump key, east on the second level. And `read book` before you go. He will want the number, and he'll want it right.
      - say: >-
          One lamp is still out. Deputy Garrow went back to hold the flood door, and he'll not leave it until he knows that
          his men got clear. Being drowned would make no difference to him. Go down and tell him, and bring me his lamp. You'll want skills near 80.
        do: [{start: count}]
      - about: [garrow, deputy]
        say: Thirty years he handed me that check, and said "Back directly, Mrs Oake." He was working up to something more, I always thought.
      - about: [number, count, men, book]
        say: Thirty-nine came up. Every one but him.
      - about: [overlooker, trounce, timberman]
        say: Mr Trounce came up with the rest, and went back down on the Monday. He is north of the second landing, having a difference with the management.
      - about: [flood, sea]
        say: They didn't break through to the sea. Something broke through to them.
  deputy:
    name: Deputy Garrow
    keywords: [deputy, garrow, ghost]
    pronoun: he
    behaviour: peaceful
    presence: Deputy Garrow stands with both hands against the door, counting. The rivets show through him.
    description: Water runs off him and never reaches the floor. The lamp on his hat is still alight.
    teaches:
      - technique: wall
        price: 3000
        trial: trial-wall
        say: Nothing ever came at me out of the solid. Put your back on it, and stop there.
    topics:
      - if: done("count") or step("count") == 5
        say: I'm only stopping to warn folk. What made that hole is still through there. Go four together, and see the bailiff.
      - say: Thirty-three, thirty-four... I lost count, with the noise. I can't leave go till I know. How many got up? `say` the number.
    triggers:
      - on: say
        words: [forty, "40"]
        do:
          - say: No. No, that would be counting me.
      - on: say
        words: [thirty-nine, thirty nine, thirtynine, "39"]
        if: step("count") >= 4 and not has("garrows-lamp")
        do:
          - say: Thirty-nine. That's all of them. That's all of them, then.
          - echo: Deputy Garrow takes his hands from the door, one at a time, and looks at them. He unhooks his lamp.
          - give: garrows-lamp
          - say: Tell Mrs Oake I'm sorry to have kept her. Tell her I had been meaning to ask. She'll know.
  timberman:
    name: Mr Trounce
    keywords: [trounce, timberman]
    pronoun: he
    behaviour: peaceful
    presence: Mr Trounce, the timberman, is sawing a prop, and glancing upward.
    description: He has a permanent crick in the neck, and works even while he is talking to you, in case.
    shop:
      sells: [gear:acorn, gear:sapfruit, gear:moss-salve, gear:float-feather]
      markup: 140
      pays: 0
    topics:
      - if: done("overlooker")
        say: They've promoted another from within. But I had eleven minutes, and I shan't forget them.
      - if: step("overlooker") == 2
        say: It's gone off the back of my neck. Is it dead?
      - if: step("overlooker") == 1
        say: "`read plank`. And if it goes up on its toes for a drink, that's the time to bring something to its attention."
      - say: >-
          It was a harvestman, out of the woodpile. The company noticed that we worked harder when it looked at us, and fed it amber till it could
          see all three levels. Nobody's told it we're shut. Nineteen years, and I've not sat down. One to three of you could do it, with skills of 70 and a head for ladders.
        do: [start: overlooker]
      - about: [kibble, ore, accident]
        say: There have been a number of accidents with that kibble. None of them quite enough.

  rat:
    name: an amber rat
    description: It is the size of a terrier, and glows faintly from within, like a lampshade.
    presence: An amber rat is licking the wall.
    wander: 1
    flee_at: 15
    damage: 2d8+4
    attacks: [bite, gnaw]
    stats: {health: 105, attack_speed: 110}
    skills: {unarmed: 39, tactics: 37, anatomy: 15}
    coin: 3d10+16
    loot: [{item: gear:sapfruit, chance: 15}, {item: pit-boots, chance: 2}]
  bat:
    name: a horseshoe bat
    description: Its face looks like something that has been trodden on by a pony, and it can hear you blink.
    presence: A horseshoe bat hangs here, revolving.
    pack: true
    damage: 1d6+3
    attacks: [nip, scratch]
    stats: {health: 40, attack_speed: 115}
    skills: {unarmed: 42, tactics: 38}
    coin: 2d6+7
  knocker:
    name: a knocker
    description: It is two feet tall and looks like somebody's grandfather, left in a drawer. It goes for the knees.
    presence: A knocker is tapping the wall, and listening with a sour expression.
    wander: 1
    damage: 3d6+3
    attacks: [hammer, rap]
    stats: {health: 108, defense: 5}
    skills: {unarmed: 46, tactics: 45, parrying: 30, anatomy: 25, rock: 60, rope: 60}
    coin: 4d10+20
    loot: [{item: hard-hat, chance: 4}, {item: pit-boots, chance: 3}]
  gaffer:
    extends: knocker
    name: the Gaffer
    keywords: [gaffer, knocker]
    pronoun: he
    description: He is the oldest of the knockers and knows every loose stone in the roof by name.
    presence: The Gaffer sits in a wax armchair, with a hammer across his knees.
    wander: 0
    stats: {health: 155}
    skills: {unarmed: 54, tactics: 52}
    abilities:
      - name: roof fall
        aim: place
        windup: 4s
        recovery: 1s
        cooldown: 20s
        damage: 4d6+22
        harm: terrain
        warning: "{actor} [reach] up and [give] the roof one small, exact tap. No shield will hold that up. Get out of the room!"
        message: A ton of granite drops out of the roof.
    coin: 6d10+55
    loot: [{item: knockers-hammer, chance: 25}, {item: hard-hat, chance: 20}]
    respawn: 8m
  spider:
    name: a shaft spider
    description: It is as wide as a cartwheel and the colour of dust. Ropes are no obstacle to it.
    presence: A shaft spider stands on the wall with one foot on a thread.
    behaviour: aggressive
    damage: 3d6+4
    attacks: [bite, stab]
    stats: {health: 135, poison_resist: 75}
    skills: {unarmed: 60, tactics: 58, anatomy: 35, rock: 90, rope: 90}
    abilities:
      - name: venomous bite
        cooldown: 16s
        damage: 1d6+2
        effect: poison
        message: "{actor} [sink] both fangs into {target}."
    coin: 4d10+34
    loot: [{item: silk-gloves, chance: 4}, {item: gear:antidote, chance: 20}]
    respawn: 3m
  widow:
    extends: spider
    name: the Adventurer's Widow
    keywords: [adventurer's, widow, spider]
    pronoun: she
    description: She is named for the shareholders, several of whom came down to inspect their investment.
    presence: The Adventurer's Widow sits at the centre of her threads, reading the mine.
    damage: 3d6+6
    stats: {health: 190}
    skills: {unarmed: 72, tactics: 70}
    abilities:
      - {name: venomous bite, cooldown: 16s, damage: 1d6+2, effect: poison, message: "{actor} [sink] both fangs into {target}."}
      - name: darning
        windup: 4s
        cooldown: 25s
        times: 4
        every: 1.2s
        strike: {with: blade, power: 130}
        answer: parry
        warning: "{actor} [raise] four legs like needles, and [measure] {target} for a long seam. Parry!"
        message: "{actor} [begin] to sew."
        foil:
          if: guarding and facing
          message: "{target} <put> a guard in the way, and {actor} [drop] a stitch."
          effect: staggered
    coin: 8d10+110
    loot: [{item: silk-shirt, chance: 20}, {item: fang-bow, chance: 20}]
    respawn: 8m
  marksman:
    name: a tributer marksman
    keywords: [marksman, tributer, archer]
    pronoun: he
    description: He has had one thing to aim down for six months, and knows it well.
    presence: A tributer marksman has his eye to the slot.
    behaviour: aggressive
    kit: gear:bow
    stats: {health: 120, attack: 10, defense: 5}
    skills: {archery: 62, unarmed: 55, tactics: 58, anatomy: 30}
    techniques: [aim]
    coin: 4d10+36
    loot: [{item: drill-harness, chance: 4}]
    respawn: 4m
  tributer:
    name: a tributer
    pronoun: he
    description: He is as white as celery and has amber buttons on his rags.
    presence: A tributer is counting his share again.
    pack: true
    kit: gear:mace
    stats: {health: 78, defense: 8}
    skills: {mace: 60, unarmed: 58, tactics: 56, parrying: 45, anatomy: 25, rope: 65}
    coin: 4d10+28
    loot: [{item: magazine-key, chance: 40}, {item: shotfirers-belt, chance: 3}]
    respawn: 4m
  bess:
    name: Bess Tregear
    keywords: [bess, tregear]
    pronoun: she
    description: She can hold the drill and swing the hammer at the same time. The pump key hangs round her neck, and she does not lend things.
    presence: Bess Tregear is hitting the lode, and the lode is giving way.
    kit: sledge
    stats: {health: 155, defense: 12}
    skills: {mace: 68, unarmed: 66, tactics: 66, parrying: 50, anatomy: 30}
    abilities:
      - name: full swing
        windup: 2s
        damage: 5d8+18
        effect: staggered
        warning: "{actor} [spit] on {actor.their} hands, and [take] the sledge all the way back!"
        message: "{actor} [swing] at {target} as if at a drill."
    coin: 8d10+85
    loot: [pump-key, {item: sledge, chance: 15}, {item: shotfirers-belt, chance: 15}]
    respawn: 5m
  overlooker:
    name: the Overlooker
    keywords: [overlooker, harvestman]
    presence: The Overlooker hangs among its own knees, a body like a bolster in a small bowler hat, noting the time of your arrival.
    description: >
      It is a harvestman, with legs fourteen metres long, and it can put its
      body at any level of the shaft without moving its feet. The legs are like
      wire rope. Only the body is worth hitting, and you must get to it.
    damage: 3d6+3
    attacks: [prod, rap]
    stats: {health: 520, defense: 10, poison_resist: 75}
    skills: {unarmed: 70, tactics: 68}
    per_foe: 140
    abilities:
      - name: rise
        needs: self.at("shaft-bottom") and 10 * self.health < 7 * self.max_health and not self.under("exposed")
        aim: self
        cooldown: 1s
        message: "{actor} [unfold] one set of knees, and [go] up to the staging like a bucket up a well."
        do: [move: staging]
      - name: rise further
        needs: self.at("staging") and 10 * self.health < 4 * self.max_health and not self.under("exposed")
        aim: self
        cooldown: 1s
        message: "{actor} [straighten] every leg, and [go] up to the roof, where the amber is."
        do: [move: backs]
      - name: drink
        needs: self.at("backs")
        aim: self
        windup: 7s
        cooldown: 15s
        fragile: true
        heal: 6d10+90
        warning: "{actor} [go] up on the very tips of {actor.their} toes, wobbling, for a long drink of amber. Interrupt it!"
        message: "{actor} [wipe] {actor.their} mouth, much refreshed."
        foil:
          message: "{actor} [miss] {actor.their} footing, eight times."
          do:
            - {for: self, do: [push: down, push: down, effect: exposed, lag: 6s]}
            - {in: backs, do: [echo: It lies at the very bottom like a dropped umbrella. The kibble is right over it.]}
      - name: bad air
        needs: at("shaft-bottom")
        aim: place
        range: 2
        windup: 6s
        recovery: 1s
        cooldown: 17s
        damage: 4d6+40
        harm: terrain
        warning: "{actor} [put] a leg in the bad air and [stir]. It is coming up past your chest, and will get inside a shield. Climb!"
        message: The bad air closes over the bottom of the shaft, and slowly sinks again.
        do: [{if: players > 1, then: [tell: There is even less of the good air when it is shared., damage: 15 * (players - 1)]}]
      - name: stoppage
        needs: at("staging")
        aim: place
        range: 2
        windup: 4s
        recovery: 1s
        cooldown: 14s
        damage: 4d6+28
        harm: fall
        warning: "{actor} [hook] a foot round the prop that holds up the staging. Get off the planks!"
        message: The staging tips up like a coal chute, and bangs back.
        do:
          - {if: players > 1, then: [tell: Somebody's boot meets you on the way., damage: 12 * (players - 1)]}
          - push: down
      - name: dismissal
        needs: self.at("backs")
        aim: room
        windup: 4s
        cooldown: 12s
        damage: 4d6+8
        harm: fall
        answer: parry
        foil: guarding and facing
        warning: "{actor} [lay] a leg along the ledge, to clear it of staff. Only those who face it on guard will keep their place. Parry!"
        message: The leg goes round the ledge like a finger round a basin.
        do: [push: down]
      - name: reprimand
        needs: not self.at("backs")
        windup: 4s
        cooldown: 20s
        times: 4
        every: 1.2s
        strike: {with: blade, edge: 20, power: 160}
        answer: parry
        warning: "{actor} [lift] four legs, having a number of points to make to {target}. Parry!"
        message: "{actor} [take] them in order."
        foil:
          if: guarding and facing
          message: "{target} <turn> the first leg across the other three, and they knot."
          effect: staggered
      - name: long leg
        needs: where != self.where
        range: 3
        cooldown: 4s
        damage: 2d6+2
        message: "A leg comes a very long way, and taps {target} on the shoulder."
    coin: 12d10+380
    loot: [{item: leg-bow, chance: 20}, {item: bowler, chance: 20}]
    respawn: 11m
    limit: 1
    triggers:
      # It rises at once on these wounds, and in its own time after a fall.
      - {on: hurt, below: 70, if: self.at("shaft-bottom"), do: [ability: rise]}
      - {on: hurt, below: 40, if: self.at("staging"), do: [ability: rise further]}
      - on: death
        do:
          - echo: The Overlooker comes down a joint at a time, like a carpenter's rule being put away. The hat follows. All over the mine, things stop looking busy.
  worm:
    name: a tin worm
    description: It is as thick as a barrel, and its front end is a ring of grindstones.
    presence: A tin worm is going into the wall at about a yard an hour.
    carapace: true
    damage: 4d8+4
    attacks: [grind, crush]
    stats: {health: 130, attack_speed: 80, move_speed: 50}
    skills: {unarmed: 73, tactics: 70, anatomy: 20, rock: 90}
    coin: 6d10+50
    loot: [{item: tin-mail, chance: 4}]
    respawn: 3m
  slater:
    name: a sea slater
    description: It is a woodlouse as long as a door, and has never been seen by anything with eyes.
    presence: A sea slater is grazing on a pit prop.
    behaviour: aggressive
    pack: true
    carapace: true
    damage: 2d8+5
    attacks: [bite, trample]
    stats: {health: 52}
    skills: {unarmed: 76, tactics: 72, anatomy: 25}
    coin: 4d10+28
    loot: [{item: slater-boots, chance: 3}]
    respawn: 3m
  amber-man:
    name: an amber miner
    description: It has the shape of a man with a pick, all in one piece, and a moth where the heart would be. It would burn well.
    presence: An amber miner is going through the motions of work.
    damage: 4d8+4
    attacks: [hew, club]
    stats: {health: 185, defense: 12, poison_resist: 100}
    skills: {unarmed: 83, tactics: 81, parrying: 60, anatomy: 30}
    abilities:
      - name: crib time
        aim: self
        windup: 6s
        cooldown: 30s
        fragile: true
        heal: 4d6+50
        warning: "{actor} [sit] down to an amber pasty, and {actor.their} cracks begin to run together. Interrupt it!"
        message: "{actor} [get] up, as good as new."
        foil: {message: "{actor} [drop] the pasty, which was part of {actor.their} hand."}
    coin: 6d10+62
    loot: [{item: amber-bow, chance: 3}, {item: amber-gauntlets, chance: 3}, {item: gear:sap-tea, chance: 20}]
    respawn: 3m

items:
  peppermint:
    name: a peppermint
    keywords: [peppermint, mint]
    description: It is the size of a hoof pick and strong enough to see by.
    quest: true
  pump-key:
    name: the pump key
    description: It is a foot long, and opens the iron door on the second landing.
    weight: 0.2
    quest: true
  magazine-key:
    name: a copper key
    keywords: [copper, magazine, key]
    description: It is copper so as to strike no sparks, and opens the magazine in the tributers' camp.
    quest: true
  garrows-lamp:
    name: Deputy Garrow's lamp
    keywords: [garrow's, lamp]
    description: It is number 1. It is full of sea water, and burning steadily.
    weight: 0.5
    quest: true
  kibble:
    name: an iron kibble
    keywords: [iron, kibble, bucket]
    presence: An iron kibble hangs under the chute, on a pivot that has been kept lovingly greased.
    description: It holds four hundredweight. You could `tip kibble`, by accident.
    fixed: true
    triggers:
      - on: verb
        verb: [tip kibble, push kibble, tip bucket, empty kibble, tip ore]
        if: not own("empty")
        else: [tell: It is still filling.]
        do:
          - if: not here("overlooker", "staging") and not here("overlooker", "shaft-bottom")
            then: [tell: There is nothing underneath that deserves it., stop: true]
          - set_own: empty
          - echo: "{actor} [lean] on the kibble, and four hundredweight of ore goes down the shaft."
          - {in: staging, do: [call: accident, echo: Ore roars past.]}
          - {in: shaft-bottom, do: [call: accident]}
          - echo: There is a noise like a hat being driven into a bolster.
          - wait: 15s
          - set_own: {flag: empty, to: 0}
          - echo: The kibble is full again.

  leg-bow:
    name: an overlooker's shin
    keywords: [overlooker's, shin, bow]
    description: It is the shortest joint, strung, and it still likes to reach people who thought that they were far enough away.
    slot: bow
    rarity: epic
    damage: 3d6+7
    stats: {attack: 12, accuracy: 10}
    bonus: {attack: 1d4}
    weight: 0.5
    value: 2600
  bowler:
    name: a small bowler hat
    keywords: [small, bowler, hat]
    description: It has had four hundredweight dropped on it regularly, and has kept its shape.
    slot: hat
    rarity: epic
    stats: {defense: 7, blunt: 20}
    bonus: {health: 1d6}
    weight: 0.3
    value: 2000
  timber-boots:
    name: a pair of timberman's boots
    keywords: [timberman's, boots]
    description: They have nineteen years' standing, and are notched for a ladder.
    slot: boots
    rarity: rare
    stats: {defense: 5, blunt: 10}
    aids: {rope: 25}
    weight: 0.8
    value: 1400
  hard-hat:
    name: a miner's hard hat
    keywords: [miner's, hard, hat]
    description: It is felt, boiled in resin until it rings.
    slot: hat
    rarity: uncommon
    stats: {defense: 5, blunt: 8}
    weight: 0.6
    value: 480
  deputys-helmet:
    name: the deputy's spare helmet
    keywords: [deputy's, spare, helmet, hat]
    description: Whoever wears it finds that they know how many people are in the room.
    slot: hat
    rarity: epic
    stats: {defense: 8, blunt: 12, health: 12}
    weight: 0.6
    value: 2600
  pit-boots:
    name: a pair of pit boots
    keywords: [pit, boots]
    description: The toecaps have had a tub over them, and the tub was written off.
    slot: boots
    rarity: uncommon
    stats: {defense: 4, blunt: 6}
    weight: 1
    value: 420
  slater-boots:
    name: a pair of slater-plate boots
    keywords: [slater-plate, slater, boots]
    description: The plates overlap down the shin, and try to roll up when startled.
    slot: boots
    rarity: rare
    stats: {defense: 6, blunt: 8, move_speed: 10}
    bonus: {health: 1d6}
    weight: 0.7
    value: 1700
  silk-gloves:
    name: a pair of spider-silk grips
    keywords: [spider-silk, silk, grips]
    description: They go over gloves. Letting go of things takes a little practice.
    slot: hands
    rarity: rare
    aids: {rope: 60, rock: 15, tree: 15}
    weight: 0.1
    value: 900
  amber-gauntlets:
    name: a pair of amber gauntlets
    keywords: [amber, gauntlets, gloves]
    description: They are warm, and there is a slow pulse in them that is not yours.
    slot: gloves
    rarity: rare
    stats: {defense: 5, sap: 12, sap_regen: 1}
    weight: 0.6
    value: 2200
  silk-shirt:
    name: a widow's-silk shirt
    keywords: [widow's-silk, silk, shirt]
    description: It will turn a knife and pass through a ring. No climber would be seen dead in anything else.
    slot: armour
    rarity: rare
    stats: {defense: 17, blunt: 25, poison_resist: 30}
    bonus: {defense: 1d3}
    weight: 0.3
    value: 2200
  tin-mail:
    name: a coat of worm rings
    keywords: [coat, worm, rings, mail]
    description: Each ring was a tooth, and they still turn a little against anything that rubs them.
    slot: armour
    rarity: rare
    stats: {defense: 23, blunt: 5}
    bonus: {defense: 1d3}
    weight: 6
    value: 2000
  ostlers-belt:
    name: Duchess's spare girth
    keywords: [duchess's, spare, girth, belt]
    description: It has been taken in, and fitted with three pouches that smell of peppermint.
    slot: belt
    rarity: uncommon
    quickslots: 3
    stats: {health: 8}
    weight: 0.3
    value: 450
  shotfirers-belt:
    name: a shotfirer's belt
    keywords: [shotfirer's, shotfirer, belt]
    description: Its four pouches are lined with copper and set well apart.
    slot: belt
    rarity: rare
    quickslots: 4
    stats: {fire_resist: 15}
    weight: 0.5
    value: 1200
  drill-harness:
    name: a drill carrier's harness
    keywords: [drill, harness, quiver-belt]
    description: It was made for four bundles of steels, and finds quivers a holiday.
    slot: quiver-belt
    rarity: rare
    quivers: 4
    weight: 0.5
    value: 1300
  crystal-knife:
    name: a crystal knife
    keywords: [crystal, knife, dagger]
    description: It is one violet point, bound to a piece of antler a very long time ago.
    slot: weapon
    skill: dagger
    rarity: uncommon
    damage: 3d5+5
    stats: {attack_speed: 12}
    weight: 0.3
    value: 500
  knockers-hammer:
    name: a knocker's hammer
    keywords: [knocker's, hammer, mace]
    description: It is no bigger than a toffee hammer, and always lands on the flaw.
    slot: weapon
    skill: mace
    rarity: uncommon
    damage: 2d8+7
    bonus: {attack: 1d6}
    weight: 0.6
    value: 800
  sledge:
    name: a tributer's sledge
    keywords: [tributer's, sledge, hammer, mace]
    description: Fourteen pounds of argument on a hickory handle.
    slot: weapon
    skill: mace
    rarity: rare
    damage: 4d8+5
    stats: {attack_speed: -15}
    bonus: {attack: 1d6}
    weight: 6
    value: 1700
  fang-bow:
    name: a fang-tipped bow
    keywords: [fang-tipped, fang, bow]
    description: The string is silk and the nocks still drip. Its plain arrows poison.
    slot: bow
    rarity: rare
    damage: 3d6+5
    imbue: poison
    stats: {attack: 12}
    bonus: {attack: 1d4}
    weight: 0.8
    value: 2200
  amber-bow:
    name: an amber bow
    description: It bends like toffee and comes back like a trap. Its plain arrows catch fire as they leave.
    slot: bow
    rarity: epic
    damage: 3d6+6
    imbue: fire
    stats: {attack: 14}
    bonus: {attack: 1d6}
    weight: 1.2
    value: 3400

routines:
  # The ore hurts by how far it has come.
  accident:
    do:
      - for: {npc: overlooker}
        do: [damage: 'at("staging") ? 40 : 80']

quests:
  duchess:
    name: Duchess Will Not Budge
    needs: skill("tactics") >= 26
    unready: This is no job for you yet. Come back with tactics 26.
    summary: One pit pony refused to leave the mine on the night of the flood, and is still refusing.
    steps:
      - goal: Give the peppermint to Duchess. Go in by the adit, then down and south.
        give: peppermint
        to: duchess
        do:
          - echo: Duchess takes the peppermint in her lips and stands a moment with her eyes shut. Then she puts it on the floor, and noses it under the door. Something on the other side crunches it.
      - goal: Find out who ate the peppermint. Try `knock`.
      - goal: Kill a knocker. They haunt the horse road, west of the top of the slope.
        kill: knocker
        do:
          - tell: From the direction of the brake head comes the sound of a very small boot being hastily withdrawn.
      - goal: Type `pull lever` at the brake head, then talk to whoever is behind the air door.
        talk: wick
      - goal: Tell Ostler Hocking, at the pit stable.
        talk: ostler
        do:
          - echo: Ostler Hocking blows his nose on a tail, and takes a girth down from the twelfth stall.
    reward: {coin: 200, items: ostlers-belt}
  count:
    name: As Many Up As Down
    needs: skill("tactics") >= 50
    unready: This is no job for you yet. Come back with tactics 50.
    summary: Deputy Garrow is still holding the flood door, and will be until he hears how many of his men got out.
    steps:
      - goal: Get the pump key from Bess Tregear, east and then north on the second level.
        get: pump-key
      - goal: Open the iron door on the second landing, work the lever, and climb down to the sump.
        visit: sump
      - goal: Find Deputy Garrow at the flood door, and talk to him.
        talk: deputy
      - goal: "`say` how many men came up. It is in the lamp room's book, and the picks in the sump agree."
        get: garrows-lamp
      - goal: Give the lamp to Mrs Oake, in the lamp room.
        give: garrows-lamp
        to: mrs-oake
        do:
          - echo: Mrs Oake puts the lamp in its gap, and it goes out. She takes check number 1 off the board, and puts it in her apron pocket.
          - say: Meaning to ask, was he. Well, I would have. You had better have his other helmet.
    reward: {coin: 900, items: deputys-helmet}
  overlooker:
    name: A Sit Down
    needs: skill("tactics") >= 55
    unready: This is no job for you yet. Come back with tactics 55.
    summary: Mr Trounce has been watched at his work for nineteen years, by something on very long legs.
    steps:
      - goal: "`read plank` in the timber shop. Then go north to the shaft, and kill the Overlooker."
        kill: overlooker
      - goal: Tell Mr Trounce, in the timber shop.
        talk: timberman
        do:
          - echo: Mr Trounce leaves the saw in the cut. He lowers himself on to a trestle, by stages, and takes off his boots.
          - say: So that's what it's like. You have these. I shan't be needing them for a bit.
    reward: {coin: 700, items: timber-boots}
  trial-wall:
    name: Four to One
    summary: Deputy Garrow teaches those who have been outnumbered in the dark.
    steps:
      - goal: Kill four tributers.
        kill: tributer
        count: 4
  trial-shove:
    name: Dead Weight
    summary: Ostler Hocking wants to see you deal with something that does not care to move.
    steps:
      - goal: Kill two amber miners.
        kill: amber-man
        count: 2
