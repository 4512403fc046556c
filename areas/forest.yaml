area: forest
name: Cragwood
about: North of Haven, with a second storey in the treetops. Skills 20 up to the ford, 35 up to the gibbet, and 50 to 60 beyond.
weather: true

rooms:
  # The edge of the wood
  coppice:
    name: The hazel coppice
    description: >
      The hazel is cut here a strip a year, so the track north passes through
      knee-high, waist-high and head-high wood like a walk through a childhood.
      Something is gnawing to the west, and something is grunting to the east.
    exits:
      south: haven:north-gate
      north: fork
      west: hurdles
      east: pannage
    details:
      hazel stools strip: Some of the stumps are six feet across, and older than the wall. None has ever been allowed to finish a tree.
    triggers:
      - on: enter
        if: not flag("warned")
        do:
          - set: warned
          - tell: You have left the town's protection. Before a fight, `consider` the beast, and see what your class can do with `abilities`. If it goes badly, `flee`. Afterwards, `rest`.
  hurdles:
    name: The hurdle-maker's pitch
    description: >
      A half-woven hurdle stands in its frame, with the billhook still stuck in
      the block. Its maker kept his dinner in a tin, then in a tin up a tree,
      and now works in town. The ground is paved with nutshells.
    npcs: [{npc: rat, count: 2}]
    details:
      tin dinner: It has a hole in it the shape of a rat, and the edges are bent outward.
      billhook block hurdle: The handle has been eaten for the salt.
  pannage:
    name: The pannage
    description: >
      The town turns its pigs out under these oaks every autumn, and every
      winter counts fewer back in. The rest have stayed on and ploughed the
      place to porridge. A tall dead elm shows above the trees to the east.
    exits:
      east: elm
      north: bracken
    npcs: hog
    details:
      oaks trees: Each has a band of polished mud around it, at the height of an itch.
  elm:
    name: Under the dead elm
    description: >
      The elm has dropped its bark in long curls and stands there bone white,
      with the stubs of its branches going up like a ladder. A ball of sticks
      is wedged in the first fork. Something in it catches the sun.
    exits:
      up: {to: elm-fork, climb: tree, difficulty: 35, height: 4}
    npcs: hog
    details:
      bark curls: Beetles have engraved the inside of each piece with a map of somewhere.
      sticks ball nest: It has a roof and a side door. Only a magpie goes to that trouble.
  elm-fork:
    name: The fork of the elm
    description: >
      There is just room to stand between two white limbs. The owner has hung
      them with bottle glass, fish hooks, a thimble and half a pair of
      spectacles, all facing south so as to be seen from the town.
    ground: wood
    npcs: magpie
    items: magpie-nest
    details:
      glass hooks thimble spectacles: These are only for show. The best pieces are kept in the nest, and you could `look in nest`.
  fork:
    name: The fork in the track
    description: >
      Cart ruts swing west, black with spilt charcoal, toward a smell of smoke.
      A footpath goes on north to the sound of water, and a pig-sized tunnel
      leads east into bracken. The verderer has nailed a notice to a birch.
    exits:
      west: kiln
      north: ford
      east: bracken
    details:
      notice birch: |
        A BOUNTY is paid on the spot for anything that bites.
        This side of the ford: rats, hogs, adders. Suits beginners.
        Over the ford: wolves and poachers. Skills of 35.
        Past the gibbet: do not ask me to come and fetch you. Skills of 50.
  kiln:
    name: The charcoal kiln
    description: >
      A turf dome as big as a cottage leaks smoke from a ring of holes. It must
      be watched for five days and nights together, so the only seat is a stool
      with one leg. A hut stands to the west, and the sawpit lies north.
    haven: true
    exits:
      west: hut
      north: sawpit
    npcs: nan
    details:
      stool seat: Whoever nods off falls over. The ground beside it is dented on every side.
      dome turf smoke holes: White smoke means that it is drying, and blue that it is done. Flame means that you were asleep.
  hut:
    name: The burners' hut
    description: >
      Poles and sods make a cone just big enough for two bracken beds. One has
      been stripped and its blanket folded, with some violence. On a shelf
      there are two bowls, two mugs, and a clean shape in the soot where a
      spoon used to lie.
    sheltered: true
    haven: true
    details:
      shelf soot shape: Tiny tracks cross the soot to the spoon's place and back to the smoke hole. Each has three toes in front and one behind.
      beds bed blanket: The smaller bed has been lengthened twice, with different wood.
  sawpit:
    name: The old sawpit
    description: >
      An oak trunk lies over the pit with the saw still halfway along it,
      rusted in. The sawyers fell out over whose turn it was to go underneath.
      Rats have tunnelled the drift of old sawdust, and a path runs east to the
      ford.
    exits:
      east: ford
    npcs: [{npc: rat, count: 3}]
    details:
      saw trunk pit: The top handle is worn smooth. The bottom one has tooth marks in it, and they are not a rat's.
  bracken:
    name: A bracken slope
    description: >
      Last year's bracken lies under this year's, as dry as paper, and the sun
      gets at it all day. It is a fine place to bask. A heap of yellow earth
      shows to the east, and from the north comes a smell of warm mud.
    ground: brush
    exits:
      east: sett
      north: wallow
    npcs: [{npc: adder, count: 2}]
    details:
      bracken fronds: A whole cast skin is threaded through the stems, with even the eyes left in it. One fire arrow would clear this slope.
  sett:
    name: The badger's earthworks
    description: >
      Badgers have been digging here since before the town, and have thrown up
      a rampart of which it might be jealous. Old bedding has been put out to
      air. Most of the holes are too small for you, but a draught stirs the
      nettles, and it might pay to `search`.
    exits:
      down: {to: sett-hall, hidden: true}
    npcs: badger
    details:
      nettles draught holes: Behind the nettles the earth has slumped, and there is a corner of dressed stone.
  sett-hall:
    name: A buried cellar
    description: >
      The badgers have broken into the cellar of some house that the forest has
      otherwise finished with. They have pushed the wine to one end and made a
      bedroom of the other. Roots hang through the vault like bell ropes.
    sheltered: true
    ground: stone
    npcs: badger
    items: crock
    details:
      wine bottles: Every cork has been drawn by something with claws. It explains a good deal about the badgers' temper.
  wallow:
    name: The wallow
    description: >
      A spring loses its way here and makes a quarter acre of black mud,
      printed all over with the shape of one enormous side. The trees round it
      are slashed to the height of your hip. The ford is to the west.
    ground: water
    exits:
      west: ford
    npcs: boar
    details:
      trees slashes mud: He sharpens them here. When he starts to paw the ground, that is the moment for a `shield`.
  ford:
    name: The ford
    description: >
      The Crag Beck spreads over gravel, shin deep and cold enough to put out
      anything. Six stepping stones cross it, and the gap where the seventh
      should be is in the middle. On the north side the trees are twice as
      tall, and nobody has been tidying them.
    ground: water
    exits:
      north: north-bank
    npcs: wick
    details:
      stones gap: The seventh is a few yards downstream, where it has been of no use to anyone for years.

  # Over the ford
  north-bank:
    name: The north bank
    description: >
      Everything that drinks at the beck has signed the mud: deer, badger, boot,
      and over them all a dog's foot as wide as a saucer. A lamp burns in a
      stone lodge to the west. East the ground rises into beeches, and north
      the path sinks between high banks.
    exits:
      west: lodge
      east: beeches
      north: holloway
    details:
      mud tracks prints foot: The big prints go in pairs, side by side. Wolves hunt together, and one will get behind you. `face` it.
  lodge:
    name: The verderer's lodge
    description: >
      One room serves as court, larder and bedroom. Confiscated snares hang
      from the beams in hundreds, each with a label. The table has been cleared
      for a row of iron spouts, still sticky, and a map stuck with pins.
    sheltered: true
    ground: stone
    haven: true
    npcs: verderer
    details:
      spouts spiles table: They are sap spiles, three times the lawful bore. One of these would empty a tree in a week.
      map pins: Each pin is a dead oak. They make a ring, and in the middle of it is a small cross marked "chapel (ruin)".
      snares labels: Most of the labels have the same name on them, followed by "again".
  beeches:
    name: The beech hall
    description: >
      Grey trunks go up without a branch for eight metres, and nothing grows
      under them but echoes. Someone has driven pegs into the largest, and a
      basket hangs down beside them on a cord. There is open grass to the east,
      and a straight ride leads north.
    exits:
      east: lawn
      north: ride
      up: {to: beech-fork, climb: tree, difficulty: 110, height: 8}
    details:
      basket cord: A note in it says "Bread, candles, NO EGGS. A. Tey, top of the lime, past the ivy."
      pegs: They were put in by someone with a long reach, who has not come down to see how they are lasting.
  lawn:
    name: The deer lawn
    description: >
      The deer keep this glade mown, and have trimmed the underside of every
      tree around it to one level line. A sapling in the middle has been
      thrashed to ribbons by somebody with antlers and no other outlet. Bones
      are scattered along the path to the north.
    ground: grass
    exits:
      north: den
    npcs: stag
    details:
      sapling ribbons: It seems to have lost.
    triggers:
      - on: timer
        every: 30s
        if: during("night") and not raining and not here("owl") and chance(30)
        do:
          - echo: A piece of the dark comes loose from an oak, and settles on the sapling without a sound.
          - spawn: owl
  ride:
    name: The king's ride
    description: >
      This avenue was cut for a king to hunt down, in case one should ever
      come. It gives a clear shot from end to end, and the wolves find it
      convenient too. A great limb crosses high overhead. The holloway is west,
      and a trodden run goes east under the rocks.
    ground: grass
    exits:
      west: holloway
      east: den
    npcs: [{npc: wolf, count: 2}]
    details:
      limb: It runs from the beeches to an ivied ash, and its top has been worn by feet. Wolves cannot climb, as any archer up there would know.
  den:
    name: The wolves' rocks
    description: >
      Two slabs lean together over a dry floor, felted with grey hair. The
      larder is outside: mostly deer, some pig, and a boot. From the top slab
      there is a view of the lawn, and a place worn smooth by someone
      considering it.
    ground: stone
    npcs: she-wolf
    details:
      boot larder bones: The boot has been chewed by very small teeth. It was brought home as a toy.
  holloway:
    name: The holloway
    description: >
      Centuries of feet have worn the path down until the roots of the trees
      are overhead. It is one person wide, and anything coming through must
      tread where you are treading, which makes it a good place for a trap.
      Steps are kicked in the banks, east and west.
    exits:
      north: gibbet
      west: yews
    npcs: wolf
    details:
      roots banks: Initials are cut in the sandstone all the way up. The oldest are at the top, where the path was then.
  yews:
    name: The yew walk
    description: >
      Two rows of yews have met overhead and put out the daylight. They lead
      west to a broken arch. Nothing has been buried here for three hundred
      years, yet the needles are scored with fresh barrow tracks, coming from
      the north.
    exits:
      west: chapel
      north: bled-oaks
    npcs: poacher
    details:
      tracks barrow needles: They are deep going west and shallow coming back. Ants are following a line of drips between them.
  chapel:
    name: The ruined chapel
    description: >
      An ash tree stands where the congregation did, and has taken the roof off
      to make room. A stone abbot lies on his tomb with his hands together.
      Smoke is coming out of his nose, and it smells of toffee.
    ground: stone
    exits:
      down: {to: crypt, hidden: true}
    details:
      abbot tomb nose smoke: His feet are polished by handling, and there is a curved scrape on the floor beside him. You could `push abbot`.
      ash tree: It has a hymn board grown into it. The last hymn was number 212.
    triggers:
      - on: verb
        verb: [push abbot, push tomb, move abbot, move tomb, push]
        do:
          - echo: The abbot swings aside on a greased pivot, still praying. There are steps under him.
          - open: down
  crypt:
    name: The crypt
    description: >
      The monks have been moved up to share, two and three to a shelf, and the
      space given over to casks. The floor pulls at your soles. Firelight shows
      under a new oak door to the north, with a sound of slow bubbling.
    sheltered: true
    ground: stone
    exits:
      north: {to: still, door: {name: oak door, locked: true, key: still-key}}
    npcs: poacher
    details:
      monks shelf: One has been given a pipe.
      casks: Each is branded HAVEN, FIRST TAPPING. The brand is the real one.
      lock: It is a good lock. The key will be with whoever runs the camp in the woods.
  still:
    name: The still room
    description: >
      The chapel bell has been turned over and a fire lit under it, and the
      organ pipes carry off the steam. Wild sap goes in green at one end and
      drips from the other as gold as the oak's own. Empties leave by a hatch
      in the roof, which opens only from below.
    sheltered: true
    ground: stone
    exits:
      up: {to: bled-oaks, one_way: true}
    npcs: dregs
    items: strongbox
    details:
      bell pipes organ: When the pressure is right, it plays a low, holy chord.
  bled-oaks:
    name: The bled oaks
    description: >
      Nine oaks stand in a green wood with no leaf among them. Each has been
      bored all round, and the bark hangs off like a big man's coat on a sick
      one. One still has an iron spile in it, dripping. Voices come from the
      north.
    exits:
      north: camp
      east: gibbet
    npcs: poacher
    details:
      spile spout oaks: The tree has one green twig left. You could `pull spile`.
    triggers:
      - on: verb
        verb: [pull spile, get spile, take spile, pull]
        if: step("short-measure") == 1
        do:
          - tell: The spile comes out with a sigh, and you plug the hole with moss. It is stamped PROPERTY OF J. GIMLET, FOREMAN, PLEASE RETURN TO CAMP.
          - advance: short-measure
        else:
          - tell: You work the spile loose and plug the hole. Somebody will have it back in by morning, unless the verderer finds out who.
  camp:
    name: The poachers' camp
    description: >
      Tarpaulins are slung round a fire that has been built to make no smoke.
      Pails stand in stacks of twenty. It is all run on proper lines, with a
      rota pinned to a tree and a knotted rope going up to the lookout.
    exits:
      up: {to: hide, climb: rope, difficulty: 120, height: 6}
    npcs: foreman
    details:
      rota: "Boring: Dob. Carrying: Dob. Lookout: Ferris. Latrine: Dob. Supervising: J. Gimlet."
      pails: There are more here than in Haven square.
  hide:
    name: The lookout's hide
    description: >
      A barn door has been lashed across two branches and screened with holly.
      It commands the camp and the whole path south through the dead oaks. The
      lookout has passed the time by shooting a pattern into the next tree. A
      plank leads southeast into the mistletoe.
    ground: wood
    exits:
      southeast: mistletoe
    npcs: lookout
    details:
      pattern tree: It was going to be a heart. He is two arrows short, and has been for some time.
  gibbet:
    name: The gibbet oak
    description: >
      An iron cage hangs from the one level branch, and a wren has raised
      several families in the tenant. The verderer's paths end here. North the
      trees close up and the birds leave off; the oak itself looks climbable,
      by way of the chain.
    exits:
      north: old-wood
      up: {to: mistletoe, climb: tree, difficulty: 150, height: 7}
    details:
      cage tenant wren chain: A plate says that he tapped a tree on a Sunday. The nest is where his heart was, and is the warmer of the two.

  # The old wood
  old-wood:
    name: The old wood
    description: >
      No axe has been here. Trees stand on the trunks of trees that fell on
      other trees, and moss has upholstered the lot, so that your feet make no
      sound and neither do anyone else's. Grey threads drift from the north.
      There is a gap of sky to the east.
    exits:
      north: dell
      east: windthrow
    npcs: dire-wolf
    details:
      moss: You can put your arm in to the shoulder. Something puts it back.
      threads: They are as thick as bowstring, and you should carry an antidote.
  windthrow:
    name: The windthrow
    description: >
      One gale laid sixty trees here, all pointing the same way, and their root
      plates stand up like a street of round houses. Foxgloves and raspberries
      have rushed in. A deep hum comes from the east, and north the ground
      slopes to still water.
    ground: brush
    exits:
      east: lime
      north: pool
    npcs: bear
    details:
      raspberries canes: They have been picked by someone who takes the whole cane and spits out what is not wanted.
      roots plates: One still grips a boulder, four metres in the air.
  lime:
    name: The humming lime
    description: >
      A hollow lime has been filled from root to fork with grey paper, and the
      whole tree sounds one note. Hornets as long as a finger come and go by a
      knot hole. They are so many, and keep so close together, that one bomb
      would do more than a day with a sword.
    npcs: [{npc: hornet, count: 5}]
    details:
      paper nest hole: Some of it has writing on. They have been chewing up somebody's notes on birds, dropped from far above.
  pool:
    name: The black pool
    description: >
      So many leaves have steeped here that the water is like ink, and gives
      back the treetops more clearly than the air does. You wade the edge of
      it. A log floats in the middle, keeping level with you. Webs hang over
      the way west.
    ground: water
    exits:
      west: dell
    npcs: leech
    details:
      water reflection: There is a platform in the reflected lime tree, with washing on it.
  dell:
    name: The shrouded dell
    description: >
      Every bush in this hollow is under a sheet, like furniture in a shut
      house. Parcels hang from the boughs, and one has antlers. A cable of
      twisted silk goes straight up. West is a wall of thorn, and north the
      trees thin out among stones.
    ground: brush
    exits:
      west: thorns
      north: scree
      up: {to: web, climb: rope, difficulty: 190, height: 9}
    npcs: spider
    details:
      parcels antlers: They are arranged by date.
      silk cable sheet: It is dry, and would burn very well.
  thorns:
    name: The walking thorns
    description: >
      Blackthorn grows here in clumps about the size of a man, and the moss
      behind each is torn in a long furrow, all leading from the north. Shrikes
      have hung the spines with beetles and mice. Something has hung them with
      a hat.
    ground: brush
    exits:
      north: fir
    npcs: thorn
    details:
      furrow furrows moss: They make about a yard a year when nothing is bothering them. Dry thorn fears nothing but fire.
      hat: It is on the highest spine, at rather a jaunty angle.
  fir:
    name: The foot of the great fir
    description: >
      The trunk is as wide as a barn, and the first thing you take for a branch
      is a fungus. It has grown up beside the crag and, near the top, given in
      and leaned on it. Resin has run down the bark and set in knobs that a boot
      could use. Scree lies to the east.
    exits:
      east: scree
      up: {to: fir-trunk, climb: tree, difficulty: 200, height: 8}
    details:
      resin knobs: One has a piton in it, and another has a glove.
      fungus: It would seat four.
  scree:
    name: Under the crag
    description: >
      The crag comes out of the forest floor like a tooth out of a gum, and
      overhangs so far that rain has never touched the stones at its foot. There
      is no way up from here; the fir to the west gets closer. A low cave to the
      north breathes out, and after a while breathes in.
    ground: stone
    exits:
      north: cave
    details:
      stones scree: Among them are pellets the size of loaves, packed with fur and small jaws. There is also fresh eggshell, with a cat's tooth marks in it.
      crag overhang: High up, a white streak runs down from a ledge.
  cave:
    name: Old Mossback's cave
    description: >
      The walls are polished to shoulder height, and the shoulder was higher
      than your head. Claw marks go up beyond that, a fresh set each spring,
      like a child's height on a door frame. Broken spears have been raked into
      a corner and slept on.
    sheltered: true
    ground: stone
    npcs: mossback
    details:
      spears corner: There are nine. When he rears up, you have about two seconds to `shield`.
      marks claw: He is still growing.

  # The canopy
  beech-fork:
    name: The first fork of the beech
    description: >
      The trunk divides and leaves a floor of packed leaves, with a pulley
      screwed in above it for the basket. From here the forest has roads. One
      limb goes north, as broad as a cart, and the main stem carries on up into
      the light.
    ground: wood
    exits:
      north: limb
      up: {to: beech-top, climb: tree, difficulty: 160, height: 7, exposed: true}
    gather:
      - presence: A tapper has left a spile in the trunk, with a drop on the end of it.
        item: materials:sap
        skill: tree
        difficulty: 0
    details:
      pulley: The cord runs away north through a line of little rings, for a very long way.
  beech-top:
    name: The top of the beech
    description: >
      You put your head out through the leaves, and the forest is a green
      field that moves. Haven's oak stands over it to the south. Northward one
      giant fir leans against the crag, and above that a white bird goes round
      and round a ledge, calling, and does not land.
    ground: wood
    npcs: goshawk
    gather:
      - presence: Lightning has split the leader, and the wound has wept resin.
        item: materials:resin
        skill: tree
        difficulty: 15
        regrows: 20m
    details:
      bird ledge crag: She has been doing it for weeks. There is a groove in the air.
      oak: From here you can see that the whole south side of it is brown.
  limb:
    name: The long limb
    description: >
      A beech limb has crossed the king's ride and grafted itself to an ash on
      the other side, so that neither tree can now fall without permission. It
      is flat on top and slick with use. A thinner branch bends away east, and
      a rope hangs down to the grass.
    ground: wood
    exits:
      north: ivy
      east: dreys
      down: {to: ride, climb: rope, difficulty: 130, height: 8}
    details:
      graft: The two barks meet in a pucker, like a darn.
  dreys:
    name: Squirrel town
    description: >
      Thirty dreys are packed into the head of one hornbeam, with runs between
      them and a midden of shells. The squirrels here got at some spilt sap a
      few generations ago. They are the size of terriers, and have a system.
    ground: wood
    npcs: [{npc: squirrel, count: 3}]
    items: {item: gear:acorn, respawn: 10m}
    details:
      dreys midden shells: One drey has a door.
  ivy:
    name: The ivy tunnel
    description: >
      The ash died long ago, and the ivy has carried on in its shape. You crawl
      through the middle in a green dusk, on stems as hairy as a dog's leg.
      Plucked feathers mark somebody's dining room. It opens to the north and
      to the west.
    sheltered: true
    ground: wood
    exits:
      west: mistletoe
      north: cistern
    npcs: marten
    details:
      feathers: They have been bitten off, not pulled. That is a marten, and it can follow you up or down anything.
  mistletoe:
    name: Among the mistletoe
    description: >
      Globes of mistletoe hang all through the top of the gibbet oak, like
      lamps at a dance. The chain is shackled round the bough at your feet, and
      creaks. A plank has been laid northwest to a screen of holly, and is too
      new to be honest.
    ground: wood
    items: {item: gear:eyebright, respawn: 10m}
    gather:
      - presence: Sap wells up wherever the mistletoe has bitten in.
        item: materials:sap
        skill: tree
        difficulty: 5
        yield: 6
    details:
      mistletoe globes berries: A golden sickle has been left hooked on a twig. It is brass, and has grown in.
  cistern:
    name: The pond in the tree
    description: >
      Rain has filled the stump of a lost limb and made a pond eight metres above
      the ground, with its own rushes and one frog. A dipper hangs on a nail.
      A handrail leads east, and to the northwest the branches are bound
      together with grey silk.
    ground: water
    exits:
      east: loft
      northwest: web
    details:
      frog rushes pond: It came up as an egg on a bird's foot, and believes that this is all there is.
      dipper: It is chained to the nail, against whom it is hard to say.
  loft:
    name: The bird-watcher's loft
    description: >
      A platform fills the top of the lime, warmed from below by hornets. It is
      furnished with a hammock, a spyglass and a cabinet of forty shallow
      drawers. Every drawer is full of blown eggs, and has lately been turned
      to face the wall.
    ground: wood
    haven: true
    npcs: tey
    details:
      cabinet drawers eggs: Every bird of the headland is here, in order of size. The last hollow is as big as a turnip, and empty.
      spyglass: It is trained on a ledge near the top of the crag, and the eyepiece is damp.
  web:
    name: The spinners' floor
    description: >
      Silk has been laid from tree to tree until it makes a floor, which gives
      underfoot and tells the whole neighbourhood your weight. A hole in the
      middle lets a cable down to the dell. Northwest, one long strand is made
      fast to the great fir.
    ground: brush
    exits:
      northwest: {to: fir-trunk, climb: rope, difficulty: 170, height: 1}
    npcs: spider
    details:
      floor silk strand: Only every other thread is sticky. It is worth finding out which.
  fir-trunk:
    name: On the trunk of the great fir
    description: >
      The furrows in the bark are deep enough to jam a leg in, and you have.
      There is nothing to stand on, and your hands are black with resin. A
      strand of silk is tied off beside you. The first real branches are still
      some way up.
    ground: wood
    cling: true
    exits:
      up: {to: fir-top, climb: tree, difficulty: 220, height: 8, exposed: true}
    details:
      bark furrows: A treecreeper goes past you, upward, without using its hands.
  fir-top:
    name: Where the fir leans
    description: >
      The top of the fir has lain against the crag for so long that it has worn
      a socket, and grinds in it when the wind blows. The branches are as flat
      as shelves. You can walk northeast along the trunk and step off on to
      stone. One side shoot has taken over the business of going up.
    ground: wood
    exits:
      northeast: ledge
      up: {to: fir-tip, climb: tree, difficulty: 280, height: 6, exposed: true}
    gather:
      - presence: Resin hangs in strings from the place where the trunk rubs.
        item: materials:resin
        skill: tree
        difficulty: 20
        yield: 6
        regrows: 20m
    details:
      socket trunk: The bark has been shredded in one place by something stretching its claws. It comes this way daily.
  fir-tip:
    name: The last yard of the fir
    description: >
      You stand on a whorl of twigs, holding a stem no thicker than a broom
      handle. It is this year's growth, and has not been told how high it is.
      Everything that the roots have found in four centuries is on its way to
      the bud beside your ear.
    ground: wood
    gather:
      - presence: Beads of heartsap stand round the bud, glowing in time with one another.
        item: materials:heartsap
        skill: tree
        difficulty: 35
        regrows: 40m
    details:
      bud stem: It ticks. The tappers say that you should ask first, and that it has never been known to answer.
  ledge:
    name: The cat's ledge
    description: >
      A shelf runs across the face of the crag, in the sun and out of the wind.
      It stinks of cat. White down has blown into the cracks, and a chimney
      just wider than your shoulders goes up toward a thatch of branches.
    ground: stone
    exits:
      up: {to: eyrie, climb: rock, difficulty: 200, height: 6, exposed: true}
    npcs: lynx
    details:
      down cracks: The bird laid three eggs. This accounts for two.
      chimney: Put your back on one side and your feet on the other, and `stow` everything first.
  eyrie:
    name: The eyrie
    description: >
      The top of the crag is all nest: a century of branches, with a fleece, a
      hay rake and most of a kite worked in. The whole headland lies below, from
      the smoke on the downs to the white edge of the sea. In the middle is a
      hollow lined with fresh green leaves, and nothing on them.
    ground: stone
    npcs: erne
    details:
      hollow nest leaves: She has changed the leaves every day. If you had an egg, you could `return egg`.
      kite rake fleece: The kite still has its string, which goes over the edge and away toward Haven.
    triggers:
      - on: verb
        verb: [return egg, place egg, put egg, put egg in nest, put egg in hollow, drop egg]
        if: step("last-egg") == 3 and has("egg")
        do:
          - take: egg
          - tell: You set the egg on the leaves. It rocks, a chip falls out of it, and something wet and furious looks through the hole. The erne comes down like a dropped sail and covers it. She looks at you for some time, and decides against it.
          - advance: last-egg
        else:
          - tell: The erne screams and stoops at your head. She will have nothing in that nest but her own egg, and not while the lynx lives.

npcs:
  # People
  nan:
    name: Nan Sallow
    keywords: [nan, sallow, burner]
    behaviour: peaceful
    pronoun: she
    presence: Nan Sallow sways on a one-legged stool, watching the smoke.
    description: She is black from head to foot, but for two clean lines down her cheeks, which she puts down to the smoke.
    topics:
      - if: done("spoon")
        say: He's asleep, and I'm letting him. If you want more work, the verderer's over the ford, but get a better bow first.
      - if: step("spoon") > 0
        say: Four nights I've sat here with nobody to take a turn. Not that I want him back.
      - say: My mother's silver spoon is gone, and there's only me and the boy, so I've turned him off. Nine years I had him. He's sat at the ford, saying he never. You go and get it out of him, and I'll pay you.
        do:
          - start: spoon
      - about: [boy, wick, spoon]
        say: I found him in a log basket. He used to polish that spoon for me, and put it where the sun came in.
  wick:
    name: Wick
    keywords: [wick, boy]
    behaviour: peaceful
    pronoun: he
    presence: Wick, the charcoal burner's boy, is throwing gravel at the beck.
    description: He has been sitting in the ford so long that he is clean up to the knees.
    topics:
      - if: done("spoon")
        say: I only come down for water now. She's given me the spoon to use. It makes everything taste of spoon.
      - if: step("spoon") == 5
        say: She said that? She said the actual word?
      - if: step("spoon") > 0
        say: I never! I put it under the smoke hole to shine, and there was a clatter, and something black and white went off toward the dead elm. She wouldn't listen. She'd been up three nights.
      - say: I'm not crying, it's the beck. Ask Nan, at the kiln. She knows everything, she does.
  verderer:
    name: the verderer
    behaviour: peaceful
    pronoun: he
    presence: The verderer is writing a label for a snare.
    description: He is judge, jury and constable of the forest, and has a bad knee in all three capacities.
    teaches:
      - technique: rescue
        price: 400
        trial: trial-rescue
        say: You put yourself in the way, and you look as if you had a right to be there. It's most of the law, too.
    shop:
      sells: [gear:acorn, gear:antidote, gear:moss-salve, gear:trap]
      markup: 125
    topics:
      - if: done("short-measure")
        say: The oaks may come back. I haven't decided about Maud. I buy pelts, if you have any, and I can `refill` a quiver.
      - if: step("short-measure") > 0
        say: Find who bores them, then who boils it, then who buys. It's the last I want, and I want it in writing.
      - say: Somebody is bleeding my oaks to death, and wild sap's worthless, so why? I can't run with this knee. Go and look at the trees, north of the yew walk. You'll want skills near forty, and an acorn or two.
        do:
          - start: short-measure
      - about: [wolves, wolf]
        say: Shoot them from the long limb, or `set trap` in the holloway and let them come to you. On the level they'll get round behind, where you can't parry.
      - about: [mossback, bear]
        say: Under the crag. I've issued nine summonses.
  tey:
    name: Ansel Tey
    keywords: [ansel, tey, watcher, bird-watcher]
    behaviour: peaceful
    pronoun: he
    presence: Ansel Tey sits very still, with one hand in his beard.
    description: He is long, grey and stooping, and has come to look a good deal like a heron.
    teaches:
      - technique: pin
        price: 400
        trial: trial-pin
        say: A heron doesn't chase. Through the foot and into the ground, and then take your time.
    topics:
      - if: done("last-egg")
        say: It has had half a rabbit today. I have filled two notebooks. It is so much more interesting with the inside left in.
      - if: step("last-egg") > 0 and step("last-egg") < 4 and not has("egg")
        say: You put it DOWN? It came up in the basket, thank heaven. Take it, and keep it next to your skin.
        do:
          - give: egg
      - if: step("last-egg") == 4
        say: I saw! I had the glass on you the whole time, and then for some reason it misted up.
      - if: step("last-egg") > 0
        say: By the spiders' floor and up the great fir. Carry as little as you can, and take a float feather. I am thinking of the egg.
      - say: I took the white erne's egg, to finish my cabinet. I had the needle in my hand, and it tapped. It has been in my beard five weeks, and now it has begun to cheep. I haven't the nerve for the crag twice. It needs a climber and fighter of fifty or better. Please.
        do:
          - start: last-egg
          - give: egg
  erne:
    name: the white erne
    keywords: [white, erne, eagle, bird]
    behaviour: peaceful
    pronoun: she
    presence: The white erne hangs on the wind, a wing's length above your head.
    description: She is as wide as a barn door, and there is nothing in her eye that you could appeal to.

  # Skills 20 to 30
  rat:
    name: a wood rat
    presence: A wood rat sits up, holding something in both hands.
    description: It is as long as your forearm, and sleek with other people's dinners.
    wander: 1
    damage: 2d4+1
    attacks: [bite, nip]
    stats: {health: 50}
    skills: {unarmed: 16, tactics: 14}
    coin: 1d5+4
    respawn: 90s
  hog:
    name: a feral hog
    presence: A feral hog is ploughing the ground with its face.
    description: It still has the notch of a Haven sty in one ear, and has no intention of going back.
    wander: 1
    damage: 2d6+2
    attacks: [butt, bite, trample]
    stats: {health: 85}
    skills: {unarmed: 20, tactics: 20, anatomy: 10}
    coin: 2d4+5
    loot: [{item: bristles, chance: 40}]
    respawn: 90s
  adder:
    name: an adder
    presence: An adder lies coiled in a patch of sun.
    description: The zigzag down its back is the only warning that it feels obliged to give.
    damage: 2d4+1
    attacks: [bite]
    stats: {health: 65, poison_resist: 100, dexterity: 90}
    skills: {unarmed: 24, tactics: 22}
    abilities:
      - {name: venom, cooldown: 15s, damage: 1d4, effect: poison, message: "{actor} [sink] both fangs into {target}."}
    coin: 2d4+6
    loot: [{item: gear:antidote, chance: 25}]
  magpie:
    name: a bandit magpie
    presence: A bandit magpie stands over its nest, wearing a ring on each leg.
    description: It is the size of a goose, and it is pricing your buckles.
    damage: 2d5+1
    attacks: [peck, claw]
    stats: {health: 70, dexterity: 90}
    skills: {unarmed: 20, tactics: 20, tree: 90}
    coin: 2d6+5
    respawn: 1m
  badger:
    name: a badger
    presence: A badger is backing along with an armful of bedding.
    description: It is built like a doorstep, and its skin is a size too large to get a grip on.
    damage: 2d6+3
    attacks: [bite, claw]
    stats: {health: 85, defense: 12}
    skills: {unarmed: 26, tactics: 24, anatomy: 15}
    coin: 2d6+7
    loot: [{item: bristles, chance: 60}]
  boar:
    name: the wallow boar
    pronoun: he
    presence: What you took for an island opens one small red eye.
    description: He is plated with dried mud, and has somebody's arrow in his shoulder as a keepsake.
    damage: 2d6+3
    attacks: [gore, slash]
    stats: {health: 115, defense: 8}
    skills: {unarmed: 30, tactics: 28, anatomy: 20}
    abilities:
      - name: flying mud
        aim: room
        windup: 2s
        damage: 3d6+8
        warning: "{actor} [brace] all four legs for a shake, and the plates of mud lift. You will want a shield!"
        message: "{actor} [shake], and it is like standing next to a burst kiln."
    coin: 3d6+8
    loot: [{item: tusk, chance: 50}, {item: boarhide-belt, chance: 6}]
    respawn: 3m

  # Skills 30 to 45
  wolf:
    name: a grey wolf
    behaviour: aggressive
    pack: true
    presence: A grey wolf stands with its head low, working something out.
    description: It is mostly legs and attention.
    flee_at: 15
    damage: 2d5+1
    attacks: [bite, worry]
    stats: {health: 75}
    skills: {unarmed: 32, tactics: 30, anatomy: 20}
    coin: 2d6+7
    loot: [{item: wolf-pelt, chance: 35}]
  she-wolf:
    extends: wolf
    name: the old she-wolf
    keywords: [old, she-wolf, wolf]
    pronoun: she
    presence: The old she-wolf lies on the top slab with her paws crossed.
    description: She is white to the shoulders, and has outlived three verderers who had sworn to get her.
    flee_at: 0
    damage: 3d6+2
    stats: {health: 140}
    skills: {unarmed: 42, tactics: 44, anatomy: 35}
    abilities:
      - {name: hamstring, damage: 2d6+4, effect: lamed, message: "{actor} [slip] low and [rip] at {target's} heel."}
      - name: howl
        aim: self
        windup: 6s
        cooldown: 30s
        fragile: true
        effect: roused
        warning: "{actor} [sit] back and [begin] a long howl, which is getting into {actor.their} blood. It had better be interrupted!"
        message: "{actor} [come] to the end of the howl, ten years younger."
        foil: {message: "{actor's} howl ends in a cough."}
    coin: 4d6+14
    loot: [wolf-pelt, {item: wolf-hood, chance: 10}]
    respawn: 4m
  stag:
    name: a red stag
    pronoun: he
    presence: A red stag is roaring at nobody, with bracken on his antlers.
    description: He has fourteen points and has not eaten since the rut began.
    damage: 3d6+1
    attacks: [gore, kick]
    stats: {health: 125, poison_resist: -50}
    skills: {unarmed: 35, tactics: 32, parrying: 25}
    coin: 3d6+15
    loot: [{item: antler, chance: 50}]
  squirrel:
    name: a sap-fed squirrel
    keywords: [sap-fed, squirrel]
    pack: true
    presence: A sap-fed squirrel is swearing at you, head downward.
    description: Its teeth glow slightly. It is not storing those nuts for the winter, but for leverage.
    damage: 1d6+1
    attacks: [bite, scratch]
    stats: {health: 42, dexterity: 100}
    skills: {unarmed: 32, tactics: 28, tree: 100, rope: 100}
    coin: 1d6+6
    loot: [{item: gear:acorn, chance: 15}]
  marten:
    name: a pine marten
    behaviour: aggressive
    wander: 1
    presence: A pine marten pours itself along a branch.
    description: It has a cream bib, like a diner, and a face of great sweetness.
    damage: 2d6+1
    attacks: [bite, rake]
    stats: {health: 105, attack_speed: 125, dexterity: 100}
    skills: {unarmed: 38, tactics: 36, anatomy: 30, tree: 100, rope: 80}
    abilities:
      - name: frenzy
        windup: 4s
        cooldown: 25s
        times: 4
        every: 1.2s
        strike: {with: blade, power: 160}
        answer: parry
        warning: "{actor} [bunch] up like a spring, with more bites in it than a shield would last. Parry!"
        message: "{actor} [go] off all over {target}."
        foil:
          if: guarding and facing
          message: "{target} <meet> {actor} in mid-air, on guard, and it runs out of ideas."
          effect: staggered
    coin: 3d6+9
    loot: [{item: marten-fur, chance: 40}]
  goshawk:
    name: a goshawk
    pronoun: she
    presence: A goshawk grips the topmost twig, glaring at everything.
    description: She has orange eyes and the remains of jesses. She was somebody's once, briefly.
    damage: 3d6+2
    attacks: [rake, strike]
    stats: {health: 115, fire_resist: -50, dexterity: 100}
    skills: {unarmed: 42, tactics: 42, anatomy: 40, tree: 100}
    abilities:
      - {name: stoop, damage: 2d6, effect: blindness, message: "{actor} [go] for {target's} eyes."}
    coin: 4d6+16
    loot: [{item: gear:float-feather, chance: 30}]
  owl:
    extends: goshawk
    name: an eagle owl
    presence: An eagle owl is looking at you, from the wrong side of her head.
    description: She is the size of a milk churn and weighs about as much as the label. Her reputation for wisdom comes of never being heard.
  poacher:
    name: a sap poacher
    pronoun: he
    presence: A sap poacher is trying to stand in front of two full pails.
    description: He is sticky to the elbows, and has leaves, feathers and a playing card stuck to him.
    flee_at: 15
    kit: [gear:dagger, gear:jerkin]
    stats: {health: 105, poison_resist: -25}
    skills: {dagger: 35, tactics: 34, parrying: 22, anatomy: 25, tree: 40, rope: 40}
    coin: 4d6+16
    loot: [{item: gear:sapfruit, chance: 25}, {item: gear:trap, chance: 10}]
  lookout:
    name: the poachers' lookout
    keywords: [lookout, ferris, poacher]
    behaviour: aggressive
    pronoun: he
    presence: The poachers' lookout kneels behind the holly with an arrow on the string.
    description: He has been up here since Tuesday, and is glad of anything to shoot at.
    kit: [light-bow, gear:poison-quiver]
    stats: {health: 90}
    skills: {archery: 34, unarmed: 25, tactics: 30, rope: 60, tree: 60}
    coin: 4d6+10
    loot: [{item: gear:poison-quiver, chance: 15}, {item: holly-bow, chance: 6}]
    respawn: 4m
  foreman:
    name: Gimlet the foreman
    keywords: [gimlet, foreman, poacher]
    pronoun: he
    presence: Gimlet the foreman is supervising, from a chair.
    description: He carries a yard-long auger as his badge of office, and a key on a string round his neck.
    kit: [gear:sword, gear:jerkin]
    stats: {health: 110}
    skills: {sword: 40, tactics: 38, parrying: 30, anatomy: 25, rope: 40}
    techniques: [feint]
    coin: 5d6+14
    loot: [still-key, {item: auger, chance: 10}]
  dregs:
    name: Mother Dregs
    keywords: [mother, dregs]
    behaviour: aggressive
    pronoun: she
    presence: Mother Dregs is tasting the run from a ladle as long as an oar.
    description: Half a life over the steam have cured her like a ham, and she shines a little in the dark.
    damage: 3d6+1
    attacks: [ladle, clout]
    stats: {health: 150, fire_resist: 50}
    skills: {unarmed: 42, tactics: 40, parrying: 25, anatomy: 20}
    abilities:
      - name: scalding
        windup: 2s
        damage: 3d6+6
        resist: fire_resist
        effect: burning
        warning: "{actor} [dip] the ladle deep into the boiling bell."
        message: "{actor} [fling] a gallon of boiling sap over {target}."
    coin: 6d6+20
    loot: [strongbox-key, {item: gear:sap-regen-booster, chance: 40}]
    respawn: 3m

  # Skills 45 to 60
  dire-wolf:
    name: a moss-grey dire wolf
    keywords: [dire, wolf]
    wander: 1
    presence: A moss-grey dire wolf is here, and may have been for some time.
    description: It stands as high as a pony, and left the pack because the pack was slowing it down.
    damage: 3d6+3
    attacks: [bite, maul]
    stats: {health: 145}
    skills: {unarmed: 48, tactics: 46, anatomy: 35}
    coin: 4d6+28
    loot: [wolf-pelt]
  hornet:
    name: a hornet
    pack: true
    presence: A hornet is patrolling at eye level.
    description: It is close enough for you to see that it has hairs.
    damage: 1d4+1
    attacks: [sting]
    stats: {health: 24, dexterity: 100}
    skills: {unarmed: 45, tactics: 40, tree: 100}
    coin: 1d5+5
    respawn: 4m
  bear:
    name: a brown bear
    presence: A brown bear sits among the raspberries with its legs out.
    description: It looks slow, comfortable and short-sighted. It is short-sighted.
    damage: 4d6+3
    attacks: [maul, cuff]
    stats: {health: 165, attack_speed: 85, defense: 5}
    skills: {unarmed: 50, tactics: 48, anatomy: 25, tree: 50}
    coin: 4d6+29
    loot: [{item: bearskin, chance: 40}]
  leech:
    name: a log leech
    behaviour: aggressive
    presence: A log leech lifts one end out of the water and feels about.
    description: It has bark, and even a little moss. It is swollen with sap, and spends it on the three jaws.
    damage: 2d6
    attacks: [rasp, lash]
    stats: {health: 140, dexterity: 10, sap: 75, sap_regen: 1}
    skills: {unarmed: 50, tactics: 45}
    abilities:
      - {name: suck, sap: 25, cooldown: 5s, damage: 3d6+5, drain: 100, message: "{actor} [fasten] on {target} and [swell]."}
    coin: 4d6+32
    loot: [{item: gear:health-steal-quiver, chance: 10}]
  spider:
    name: a shroud spider
    behaviour: aggressive
    presence: A shroud spider is hemming something.
    description: Its body would fill a wheelbarrow. It keeps one foot on a thread at all times, like a mother with a cradle.
    damage: 3d6+1
    attacks: [bite, stab]
    stats: {health: 140, poison_resist: 100, fire_resist: -50}
    skills: {unarmed: 52, tactics: 50, anatomy: 40, tree: 100, rope: 100}
    abilities:
      - {name: venom, damage: 2d6, effect: poison, message: "{actor} [fold] over {target} and [bite] deep."}
      - {name: web, cooldown: 25s, range: 1, effect: entangled, message: "{actor} [cast] a wet grey line over {target}."}
    coin: 4d6+20
    loot: [{item: silk, chance: 45}, {item: silk-gloves, chance: 6}]
  thorn:
    name: a thorn walker
    presence: A thorn walker is pulling up one root and putting it down a little nearer.
    description: It is a blackthorn that has had a taste of blood and bone, and would like to be where the rest is.
    damage: 3d6+5
    attacks: [lash, rake]
    stats: {health: 130, defense: 25, fire_resist: -100, poison_resist: 100, move_speed: 30, dexterity: 10}
    skills: {unarmed: 55, tactics: 52}
    coin: 5d6+24
    loot: [{item: blackthorn, chance: 8}, {item: gear:moss-salve, chance: 30}]
  lynx:
    name: the crag lynx
    behaviour: aggressive
    presence: The crag lynx is stretched along the ledge, with yolk on its whiskers.
    description: It has tufted ears, feet like mops, and no doubts.
    damage: 3d6+1
    attacks: [rake, bite]
    stats: {health: 160, attack_speed: 120, dexterity: 100}
    skills: {unarmed: 55, tactics: 54, anatomy: 50, tree: 100, rock: 100}
    abilities:
      - name: raking
        windup: 4s
        cooldown: 25s
        times: 4
        every: 1.2s
        strike: {with: blade, power: 160}
        answer: parry
        warning: "{actor} [shuffle] {actor.their} hindquarters, and [unsheathe] all eighteen claws at {target}. On guard!"
        message: "{actor} [arrive], claws first."
        foil:
          if: guarding and facing
          message: "{actor} [land] on {target's} guard, and [pretend] to have meant something else."
          effect: staggered
    coin: 6d6+28
    loot: [{item: marten-fur, chance: 30}]
    respawn: 3m
  mossback:
    name: Old Mossback
    keywords: [old, mossback, bear]
    pronoun: he
    presence: Old Mossback fills the back of the cave. There are ferns growing on him.
    description: He is the bear that the other bears have heard about. He will not start anything, since he has never needed to.
    damage: 4d6+4
    attacks: [maul, crush]
    stats: {health: 240, defense: 10, attack_speed: 85}
    skills: {unarmed: 60, tactics: 60, anatomy: 30}
    abilities:
      - name: fall
        aim: room
        windup: 2s
        damage: 4d6+18
        warning: "{actor} [rear] up, and up, until {actor.their} head is against the roof."
        message: "{actor} [come] down like a wall."
    coin: 8d6+45
    loot: [bearskin, {item: moss-coat, chance: 15}]
    respawn: 6m

items:
  # Trophies, which shops buy
  bristles:
    name: a hank of bristles
    description: The brush-maker will take them, and so will any shop.
    weight: 0.1
    value: 14
  tusk:
    name: a boar's tusk
    keywords: [boars, tusk]
    description: It has kept itself sharp against its fellow for years. Any shop will buy it.
    weight: 0.3
    value: 40
  wolf-pelt:
    name: a wolf pelt
    description: It is coarse on top and as soft as smoke underneath. Any shop will buy it.
    weight: 0.8
    value: 30
  antler:
    name: an antler
    description: There are seven knife handles in it, for any shop that cares to get them out.
    weight: 1
    value: 45
  marten-fur:
    name: a fine fur
    description: It weighs nothing, and a judge would give a week's fees for it. A shop will give less.
    weight: 0.2
    value: 70
  bearskin:
    name: a bearskin
    description: It is heavy, rank and warm. Sell it before you climb anything.
    weight: 3
    value: 90
  silk:
    name: a skein of spider silk
    description: The ropewalk pays well for it, and does not ask what was inside.
    weight: 0.1
    value: 60

  # Equipment
  light-bow:
    name: a birding bow
    description: It is short enough to draw while lying along a branch.
    slot: bow
    damage: 2d5
    weight: 0.6
    value: 20
  holly-bow:
    name: a holly bow
    description: The white wood has been rubbed with so much adder that it passes some on to every arrow.
    slot: bow
    rarity: rare
    damage: 3d6+2
    imbue: poison
    stats: {attack: 8}
    bonus: {accuracy: 1d4}
    weight: 0.8
    value: 700
  erne-bow:
    name: Tey's long bow
    keywords: [teys, long, bow]
    description: It was built to bring down specimens from a great height. He has scraped off the tally.
    slot: bow
    rarity: rare
    damage: 3d6+7
    stats: {attack: 15, accuracy: 10}
    weight: 1
    value: 2200
  auger:
    name: a foreman's auger
    keywords: [foremans, auger, sword]
    description: It is a yard of twisted steel, and going in is not the worst part.
    slot: weapon
    skill: sword
    rarity: uncommon
    damage: 3d6+5
    stats: {attack: 6}
    bonus: {attack: 1d4}
    weight: 1.8
    value: 500
  blackthorn:
    name: a blackthorn cudgel
    keywords: [blackthorn, cudgel, mace]
    description: It should not be left standing on bare earth overnight.
    slot: weapon
    skill: mace
    rarity: rare
    damage: 3d8+4
    stats: {attack: 10, poison_resist: 10}
    bonus: {attack: 1d6}
    weight: 1.6
    value: 1200
  boarhide-belt:
    name: a boarhide belt
    description: It has three pouches and a tusk for a toggle, and has never been got quite clean.
    slot: belt
    rarity: uncommon
    quickslots: 3
    bonus: {health: 1d6}
    weight: 0.4
    value: 220
  wolf-hood:
    name: a white wolf hood
    description: The ears still turn toward a noise.
    slot: hat
    rarity: rare
    stats: {defense: 4, accuracy: 3}
    bonus: {accuracy: 1d4}
    weight: 0.5
    value: 500
  silk-gloves:
    name: a pair of spider-silk gloves
    keywords: [spider-silk, silk, gloves]
    description: Putting things down takes a little practice.
    slot: gloves
    rarity: rare
    stats: {defense: 3, poison_resist: 15}
    aids: {tree: 20, rock: 20, rope: 20}
    bonus: {defense: 1d2}
    value: 700
  moss-coat:
    name: the Mossback coat
    keywords: [mossback, coat]
    description: It stops a spear and breaks a fall, and needs watering in dry weather.
    slot: armour
    rarity: epic
    stats: {defense: 17, blunt: 30, health: 10}
    bonus: {health: 2d6}
    weight: 4
    value: 2000
  burners-gloves:
    name: a pair of burner's gloves
    keywords: [burners, burner, gloves]
    description: They have been on fire so often that there is nothing left in them to burn.
    slot: gloves
    rarity: uncommon
    stats: {defense: 2, fire_resist: 15}
    weight: 0.3
    value: 60
  verderers-coat:
    name: a verderer's coat
    keywords: [verderers, verderer, coat]
    description: It is green, with horn plates in the lining and a pocket for labels.
    slot: armour
    rarity: uncommon
    stats: {defense: 13, blunt: 20, poison_resist: 10}
    weight: 2.5
    value: 600

  # Things in stories
  magpie-nest:
    name: a magpie's nest
    keywords: [magpies, nest]
    presence: A magpie's nest is wedged here, with something shining inside.
    description: It is roofed with thorns and lined with stolen wool.
    fixed: true
    container:
      capacity: 2
      items: [{item: spoon, respawn: 20s}]
  spoon:
    name: a silver spoon
    description: It is worn thin on one side by three generations of right-handed women.
    quest: true
  crock:
    name: a stone crock
    presence: A stone crock stands in a niche, with a slate for a lid.
    description: Whoever lived here put something by for a bad day, and then had a worse one.
    fixed: true
    container:
      closed: true
      items: [{item: gear:moss-salve, respawn: 15m}, {item: gear:piton, respawn: 15m}]
  still-key:
    name: a sticky key
    description: It is for the oak door under the ruined chapel, and is hard to put down.
    quest: true
  strongbox-key:
    name: a small brass key
    description: It is warm, and you would rather not think where she kept it.
    quest: true
  strongbox:
    name: a strongbox
    keywords: [strongbox, box]
    presence: A strongbox stands in the font, out of the wet.
    description: It has FOR THE POOR on the lid, and a small brass lock.
    fixed: true
    container:
      key: strongbox-key
      items: [{item: ledger, respawn: 20s}, {item: gear:sap-booster, respawn: 15m}]
  ledger:
    name: a sticky ledger
    description: The pages have to be peeled apart, but you can read it.
    text: >
      Every week since spring has the same entry. "Twelve casks, coloured to
      match, left at the north gate after dark. Paid by M., tapwarden, out of
      her own purse." In the last three weeks she has paid in furniture.
    weight: 0.3
    quest: true
  egg:
    name: a great white egg
    description: It is as big as a turnip and very warm. If you hold it to your ear, it complains.
    weight: 0.4
    quest: true

quests:
  spoon:
    name: The Silver Spoon
    summary: Nan Sallow has turned off her boy for stealing a spoon. He says that he never.
    steps:
      - goal: Find the boy at the ford, east and north of the kiln, and `talk wick`.
        talk: wick
      - goal: Go south twice and east twice, to the dead elm. There `climb up`, and `kill magpie`.
        kill: magpie
      - goal: Now `get spoon from nest`.
        get: spoon
      - goal: Take it back to the kiln (`climb down`, west twice, north, west) and `give spoon to nan`.
        give: spoon
        to: nan
        do:
          - tell: Nan picks a black and white feather off the spoon. She looks at it for so long that the stool goes over.
          - say: Tell him his dinner's getting cold. No. Tell him I'm sorry. Use that word, I shan't manage it to his face. He'll pay you, he's got our purse. It never crossed my mind he'd touch that.
      - goal: Go back to the ford and `talk wick`.
        talk: wick
        do:
          - tell: Wick wipes his nose on his arm, says that he will think about it, and is already picking up his boots.
    reward:
      coin: 25
      items: [burners-gloves]
  short-measure:
    name: Short Measure
    needs: skill("tactics") >= 26
    unready: This is no job for you yet. Come back with tactics 26.
    summary: Someone is tapping the wild oaks to death. The verderer wants to know who is buying.
    steps:
      - goal: Find the bled oaks, north of the yew walk that is west of the holloway, and `pull spile`.
      - goal: Return the spile to Gimlet the foreman, point first. His camp is north of the bled oaks.
        kill: foreman
      - goal: Take Gimlet's key, and follow the barrow tracks to the chapel. Look closely at the abbot.
        visit: crypt
      - goal: Unlock the oak door, and put a stop to whoever is boiling the sap.
        kill: dregs
      - goal: Take her key, unlock the strongbox, and get what is in writing.
        get: ledger
      - goal: Read the ledger if you like, and give it to the verderer.
        give: ledger
        to: verderer
        do:
          - set: haven:found-out
          - tell: The verderer reads down one page, and sits on the bed.
          - say: Maud. She's been topping up the town's pails, so nobody would see how fast the oak is failing. I can't hang her for that, and I can't think what else one does. Ask her about the ledger. And have my good coat. I don't feel like it.
    reward:
      coin: 250
      items: [verderers-coat]
  last-egg:
    name: The Last Drawer
    needs: skill("tactics") >= 30
    unready: This is no job for you yet. Come back with tactics 30.
    summary: Ansel Tey stole the white erne's egg, and it is about to hatch. He wants it put back.
    steps:
      - goal: Cross the spiders' floor, west and northwest of the loft, and climb to the top of the great fir.
        visit: fir-top
        do:
          - tell: The egg cheeps. From the ledge ahead, something that has had two of these already lifts its head.
      - goal: No chick will last a day while the crag lynx lives. Kill it.
        kill: lynx
      - goal: Climb the chimney to the eyrie, and `return egg`.
      - goal: Go back to the loft and `talk tey`.
        talk: tey
        do:
          - say: Take my bow. I find that I only want to look at them.
    reward:
      coin: 400
      items: [erne-bow]
  trial-rescue:
    name: In the Way
    summary: The verderer wants to know that you can stand being bitten by several things at once.
    steps:
      - goal: Kill three grey wolves.
        kill: wolf
        count: 3
  trial-pin:
    name: Standing Still
    summary: Ansel Tey will show you how to stop a thing running, once you have met one that you wished would.
    steps:
      - goal: Kill two stags.
        kill: stag
        count: 2
