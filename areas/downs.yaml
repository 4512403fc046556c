area: downs
name: The downs
about: East of Haven, and as dry as tinder. Skills 30 at the farm, 50 at the hill fort, and 60 to 70 on Harrow Field.
weather: true

rooms:
  # The white road
  road:
    name: The white road
    description: >
      The road is bare chalk, and so bright that you walk it with your eyes half
      shut. On both sides the grass has dried standing, and hisses. A ploughed
      strip runs off to the north, and the bank to the south is riddled with
      holes. The fire-watch has put up a board.
    exits:
      west: haven:east-gate
      east: fingerpost
      north: firebreak
      south: warren
    details:
      board: |
        GRASS BURNS. It spreads three fields, and gives four seconds' warning.
        Chalk, plough and water are safe. `dash` will carry you through flames.
        What your fire kills is yours. So is the blame.
      grass: It snaps when you bend it.
  firebreak:
    name: The firebreak
    description: >
      Twelve furrows are kept ploughed between the downs and the town, and sown
      with nothing. West of them the grass is yellow; east of them it is black
      as often as not. Crows walk the line, waiting for what runs out cooked.
    exits:
      east: fold
    npcs: [{npc: crow, count: 2}]
    details:
      furrows line: There used to be eight. The other four were added one at a time, each the morning after.
  warren:
    name: The warren
    description: >
      The whole bank is hollow, and your foot goes through at every third step.
      The rabbits have left. It has been taken over by hares, who do not even
      live in holes, and use it as a place to fight. There is a gleam of water
      to the east.
    ground: grass
    exits:
      east: dewpond
    npcs: [{npc: hare, count: 2}]
    details:
      holes bank fur: Tufts of fur lie about a trampled ring. There is a smaller ring, for the young ones.
  fingerpost:
    name: The fingerpost
    description: >
      Four tracks meet at a post made of iron, the wooden ones having been found
      too temporary. A lark is going up from it, on and on, like something being
      unwound. The road climbs east toward a stone tower.
    exits:
      north: fold
      south: dewpond
      east: tower-foot
    details:
      post fingerpost sign: |
        NORTH  the sheepfold
        SOUTH  the dew pond and Rusk Farm (skills 30 to 45)
        EAST   the fire tower; then the White Horse and the fort (50),
        and Harrow Field (60, and the arm has been bent to point at the ground)
        A bill is pasted below. MIDSUMMER BONFIRE POSTPONED. Fighters of 45 apply to the
        churchwarden: east to the gorse, then south as far as it goes.
      lark: It has nested on top of the post, as the only thing here that has never burned.
  fold:
    name: The sheepfold
    description: >
      A ring of flint wall keeps the flock in and the fires out. The sheep have
      been singed so often that they grow a sort of felt. A hut on iron wheels
      is drawn up to the north, and eastward a track is marked by wisps of wool
      and the prints of dogs.
    exits:
      north: hut
      east: lynchets
    npcs: ram
    details:
      wall flint: One stretch has been knocked down from the inside, and rebuilt, and knocked down.
      sheep flock: They are all facing upwind, and sniffing.
  hut:
    name: The shepherd's hut
    description: >
      It has a stove, a bunk, and a cage under the bunk for lambs. The door
      faces west and the east window has been boarded over, though that is
      where the view is. A boy's red coat hangs on a nail, with a cord at the
      shoulder for something that is not there.
    sheltered: true
    ground: wood
    haven: true
    npcs: shepherd
    details:
      coat cord: It is a bugler's, of an army that has not existed for seventy years. It has been brushed this morning.
      window boards: Wool has been stuffed in the cracks. You can still hear it, very faintly, like a distant kitchen.
  lynchets:
    name: The lynchets
    description: >
      Some forgotten people ploughed this hill into steps, each as high as your
      chest, and the grass has kept them ever since. They make good cover for
      anything that goes on its belly. The tower is south, and a great white leg
      lies across the slope to the east.
    ground: grass
    exits:
      south: tower-foot
      east: horse
    npcs: [{npc: dog, count: 3}]
    details:
      steps terraces: A collar lies on one, chewed through from the inside. It says GOOD BOY.
  tower-foot:
    name: The foot of the fire tower
    description: >
      The tower is flint, and has no door or stair, both having burned. The
      watcher goes up by a rope, which is kept wet. Round the base the turf has
      been stripped for ten paces. A green road goes on east, and the roof of a
      barn shows to the south.
    exits:
      east: drove
      south: barn-yard
      up: {to: tower-top, climb: rope, difficulty: 110, height: 7, exposed: true}
    details:
      rope: A bucket is rigged to tip over it every quarter of an hour. It is about due.
  tower-top:
    name: The top of the fire tower
    description: >
      From here the downs are a lion's back, patched with black. You can see
      the barley moving with no wind on it, the White Horse, the rings of the
      fort, and far to the east a field where two lines of small figures meet
      and part. An arrow would carry a room farther from this height.
    ground: stone
    npcs: watcher
    details:
      barley: It is not the barley that is moving.
      figures field lines: They raise no dust.

  # Rusk Farm
  dewpond:
    name: The dew pond
    description: >
      A perfect saucer of clay holds the only water for three miles, and has
      never been known to fail. It is knee deep. The mud at the edge is printed
      with the marks of people arriving at a run and lying down. A farm gate
      stands to the south.
    ground: water
    exits:
      south: farmyard
      east: barn-yard
    items: {item: gear:frostleaf, respawn: 10m}
    details:
      mud marks: If you are on fire, this is the place. Frostleaf grows on the shady side.
  farmyard:
    name: Rusk Farm
    description: >
      Everything soft has been eaten: the thatch, the washing, the paint on the
      cart. The hens are too full to stand. The kitchen door is to the west,
      with a sack nailed along the bottom, and from the fields to the east comes
      a noise like ten thousand pairs of scissors.
    exits:
      west: {to: kitchen, door: kitchen door}
      east: stubble
    details:
      hens: They thought at first that it was a miracle.
      cart washing thatch: The pegs are still on the line, each gripping a thread.
  kitchen:
    name: The farm kitchen
    description: >
      The seed corn has been brought indoors and has the best chair. The chimney
      is stuffed with a mattress and the keyhole with cheese. On the table, where
      another house would have a bowl of eggs, there is a bowl of bombs.
    sheltered: true
    ground: stone
    haven: true
    npcs: farmer
    details:
      corn seed chair: One sack is left. It has a shawl round it.
      bowl bombs: They are from Gerald's widow, who is a cousin.
  barn-yard:
    name: The threshing floor
    description: >
      A circle of rammed chalk lies before the tithe barn, swept clean for a
      harvest that is not coming. It cannot burn, and it overlooks the fields to
      the south, which makes it a fine place to throw things from. The barn
      door is to the east.
    exits:
      south: stubble
      east: {to: barn, door: barn door}
    details:
      circle floor chalk: Someone has chalked up a sum. "8 hoppers at 6 is 48. 1 bomb is 25." It is underlined twice.
  barn:
    name: The tithe barn
    description: >
      It was built to hold a tenth of everything, and is as big as a church and
      as empty. Light comes through the tiles in rods. The ladder has been eaten,
      but one of the great posts is notched, and goes up to a loft.
    sheltered: true
    ground: wood
    exits:
      up: {to: hayloft, climb: tree, difficulty: 130, height: 4}
    npcs: [{npc: hopper, count: 8}]
    details:
      post notches: Each notch is a year's tithe. They get closer together toward the top, and then there is a bite.
  hayloft:
    name: The hayloft
    description: >
      Someone has been living up here, behind a wall of trusses, with a good
      view of the farm and of who leaves it unlocked. There is a bedroll, a heap
      of mutton bones, and a chest with a horse daubed on it in blue.
    sheltered: true
    ground: wood
    npcs: scout
    items: scouts-chest
    details:
      horse daub bones: The blue horse is the mark of the reavers, who hold the old fort.
  stubble:
    name: The ten-acre
    description: >
      This was wheat on Monday. It has been mown closer than any scythe could do
      it, and the mowers are still here, going over it again. The barley is to
      the east, and to the south stands what used to be an orchard.
    ground: grass
    exits:
      east: barley
      south: orchard
    npcs: [{npc: hopper, count: 8}]
    details:
      wheat stubble: Each stalk ends in the same neat slant.
  orchard:
    name: The stripped orchard
    description: >
      Thirty apple trees stand as bare as January, with the cores still hanging
      on them. Something tall and green has come in after the hoppers, and is
      doing its best to look like a thirty-first. A sandy bank rises to the east.
    ground: grass
    exits:
      east: sandbank
    npcs: mantis
    details:
      cores trees apples: They have been eaten on the stalk, all the way round, as if on a lathe.
  barley:
    name: The last of the barley
    description: >
      Half the field is standing, and you can watch the edge of it go back at
      about the pace of a slow walk. A scarecrow has been reduced to a cross
      and two buttons. The hoppers are all coming from the south, the small ones
      behind the big.
    ground: grass
    exits:
      south: sandbank
    npcs: [{npc: hopper, count: 8}]
    details:
      scarecrow cross buttons: It kept off the birds, who would have eaten the hoppers.
  sandbank:
    name: The laying ground
    description: >
      The warm sand is drilled with holes as close as a pepper pot's, and each
      is plugged with dried froth. When you stand still you can feel it
      simmering. One hole is as wide as a barrel and slopes down out of sight.
    exits:
      down: brood
    details:
      holes froth sand: There are eighty eggs to a hole. You start to count the holes, and stop.
  brood:
    name: The brood hollow
    description: >
      The burrow opens into a chamber plastered with froth, which has set like
      meringue and breaks under your boots. Cast skins stand round the walls in
      order of size, split down the back. The last is as big as a calf, and she
      has grown since.
    sheltered: true
    npcs: brood-mother
    details:
      skins: Even the eyes are there, and the tiny hooks on the feet.

  # The Horse and the fort
  drove:
    name: The green drove
    description: >
      Cattle were walked to market along here for a thousand years, and it is
      thirty paces wide and very well manured. The grass is up to your chest.
      Something is keeping pace with you in it, and leaves a thin line of smoke.
      A white shape sprawls on the hill to the north.
    ground: grass
    exits:
      north: horse
      east: gorse
    npcs: bustard
    details:
      smoke line grass: The stems are scorched at ankle height, in a wavy track that leads east to the gorse.
  gorse:
    name: The gorse
    description: >
      The bushes are higher than your head and smell of warm cake, and their pods
      crack in the heat. Gorse likes to be burned, and keeps
      lodgers who will see to it. Paths twist north to a white scar, south into
      a valley, and east to a standing stone.
    ground: brush
    exits:
      north: chalk-pit
      south: dry-valley
      east: stone
    npcs: [{npc: salamander, count: 2}]
    details:
      bushes pods: Under each is a bed of warm ash, with a dent in it.
  dry-valley:
    name: The dry valley
    description: >
      It has banks, bends and a little stone bridge, and no river has run in it
      since the ice. The wind comes down it instead, and eddies under the bridge,
      and now and then stands up and walks about. It winds away to the south.
    ground: grass
    exits:
      south: combe
    npcs: dust-devil
    details:
      bridge: It was put up by a parish that had been left money for a bridge.
  combe:
    name: Juniper combe
    description: >
      Junipers stand about the head of the valley in ones and twos, like people
      at a funeral. It is the one green place on the downs, and the hoppers have
      stopped dead at the hedge on its western side. Their wings lie there in a drift, with
      nothing between them. A line of buckets leads south.
    ground: brush
    exits:
      south: tea-tent
    npcs: mantis
    items: {item: gear:sapfruit, respawn: 10m}
    details:
      junipers wings: One of the junipers has its hands together.
  tea-tent:
    name: The tea tent
    description: >
      The trestles were laid for midsummer, and the urn has been kept hot ever
      since. The canvas is wetted hourly. Through the south flap is the top of
      Beacon Hill, where the bonfire was to be, and where it is now walking up
      and down. An order of proceedings is pinned to the pole.
    haven: true
    sheltered: true
    exits:
      south: beacon-3-1
    npcs: churchwarden
    details:
      order proceedings pole: |
        1. Opening prayer.
        2. When he lights the grass, walk INTO the wind, or on to what has burnt already. `look` says where the wind is.
        3. When he unships the flail, `parry`.
        4. When he flaps his smock, `shield`, or be blown into item 2.
        5. When he stops to stuff himself, interrupt. He dare not, while he is alight.
        6. The wheel. Stand in the pond until he has taken his line, and then do not.
        7. Raffle.
      urn trestles: The sandwiches have curled up so far that they have met.
  horse:
    name: The flank of the White Horse
    description: >
      Close to, the Horse is only a trench of packed chalk, curving away over
      the hill in both directions. Nobody knows who cut it, but it is weeded
      every seven years, even in wars. Its neck leads north. To the east the
      hill has been bitten away.
    exits:
      north: eye
      east: chalk-pit
    details:
      trench chalk horse: It can be seen properly only from the sky, which has led to some talk.
  eye:
    name: The Horse's eye
    description: >
      The eye is a white disc about the size of a cartwheel. They say that a
      wish made standing on it comes true, and that whatever is buried in it is
      never found by anyone else. The chalk has been disturbed. Earthworks rise
      to the east.
    exits:
      east: ditch
    details:
      eye disc chalk: It is loose in the middle. You could `dig`.
    triggers:
      - on: verb
        verb: [dig]
        if: step("recall") == 1
        do:
          - tell: A foot down you find an oilcloth, still creased to the shape of a bugle. It is empty. Whoever had it has left a mutton bone and a blue thumbprint, and their tracks go east to the fort.
          - advance: recall
        else:
          - tell: You turn up a dozen bent pins, a baby's shoe and a note that says "Let it be Thomas". You put them back.
  chalk-pit:
    name: The chalk pit
    description: >
      Lime burners cut this white amphitheatre and then left it to the jackdaws.
      Black flints run across the face in lines, like writing, and stick out far
      enough to stand on. They lead up to the northeast, behind the fort, where
      nobody has thought it worth keeping a watch.
    ground: stone
    exits:
      northeast: {to: midden, climb: rock, difficulty: 210, height: 9, exposed: true}
    items: {item: gear:chalk, respawn: 5m}
    details:
      flints face: One has split, and there is a sea urchin in it, a hundred and fifty metres above the sea.
  ditch:
    name: The ditch of the old fort
    description: >
      The ditch was dug with antlers, and is still deep enough to lose a house
      in. The only path goes along the bottom, with the rampart on your right
      hand all the way, as was intended. It turns in at a gap to the north.
      Arrows stick out of the turf, all leaning the same way.
    ground: grass
    exits:
      north: gateway
    details:
      arrows turf: Some have flint heads and some were shot this week. Smoke or a blinding arrow would spoil the archer's day.
  gateway:
    name: The fort gateway
    description: >
      The reavers have stopped the gap with stolen gates, seven of them, each
      with its farm's name still on. A sheep's skull has been painted blue and
      put on a pole. The bank can be scrambled up beside it, and the camp lies
      to the east.
    exits:
      east: camp
      up: {to: rampart, climb: wall, difficulty: 140, height: 5}
    npcs: reaver
    details:
      gates skull: RUSK is third from the top.
  rampart:
    name: The rampart
    description: >
      The wind has a clear run at you from the sea. Below, the whole length of
      the ditch is laid out like a skittle alley. The sentry has a brazier for
      his arrows and a heap of turf for the brazier, having once set fire to the
      fort.
    npcs: archer
    details:
      brazier turf: A mutton chop is balanced on the edge.
  camp:
    name: The reavers' camp
    description: >
      Hide tents stand in the hut circles of people who would have known what to
      do about reavers. It is all pitched on dry grass, and very close together.
      Other people's sheep are turning on spits. The largest tent is to the east,
      and the smell is from the south.
    ground: grass
    exits:
      east: tent
      south: midden
    npcs: [{npc: reaver, count: 2}]
    details:
      tents spits sheep: The tents have been waterproofed with mutton fat. One fire arrow from the gateway would be remembered for years.
  midden:
    name: The midden
    description: >
      The reavers throw their bones toward the edge of the chalk pit, and most
      fall short. The heap has been sorted by dogs. From here you can walk north
      into the camp, or northeast to the back of the big tent, which is only
      laced.
    exits:
      northeast: {to: tent, door: tent flap}
    npcs: [{npc: dog, count: 2}]
    details:
      heap bones: Under the mutton there is beef, under that boar, and at the bottom something with a very long tooth.
  tent:
    name: The Blue Mare's tent
    description: >
      Three stolen carpets lie one on another, under a stolen bed. Everything on
      the downs that shines has ended up here, and been hung from the ridge
      pole: skillets, horse brasses, a weathercock. One hook is worn bright from
      taking down a favourite cup.
    sheltered: true
    npcs: chief
    details:
      hook cup: The cup is long, brass and curly, and she has to keep a thumb over the small end.
      skillets brasses weathercock carpets: The weathercock still turns, and points at whoever came in last.

  # Harrow Field
  stone:
    name: The Harrow stone
    description: >
      A sarsen has been stood on end at the edge of a wide, level field, and cut
      with names on all four sides. East of it the grass is grey. Two armies are
      out there, what is left of them, forming up again with a noise like
      cutlery. They take no notice of anyone who takes none of them.
    ground: stone
    exits:
      east: field-1-3
    details:
      sarsen stone names: >
        Six hundred names, from both sides, and then: THEY WERE TO HOLD UNTIL THE
        RECALL WAS SOUNDED. One name, near the bottom, has been scratched out by
        somebody with a shepherd's knife.
      armies field: A standard still stands on a knoll in the very middle, four fields east of here. Beyond the far side there is a long mound.
  avenue:
    name: The avenue
    description: >
      Pairs of grey stones lead east from the battlefield, the thin ones facing
      the fat. They were old when the armies came, and the Marshal took the
      mound at the end of them for his headquarters. A path is worn up the middle
      by messengers who weigh very little.
    ground: stone
    exits:
      west: field-7-3
      east: forecourt
    npcs: outrider
    details:
      stones pairs: An order of the day is pinned to one with a dagger. It says "Hold", and so do the twenty-five thousand under it.
  forecourt:
    name: Before the long barrow
    description: >
      The mound is a hundred paces long, and its mouth is stopped by a slab that
      twenty oxen dragged here. Two sentry boxes have been set up in front. The
      slab has no handle, and is not going to be opened for anything less than
      the proper signal.
    ground: stone
    exits:
      east: {to: passage, door: {name: slab, locked: true}}
      up: {to: barrow-top, climb: rock, difficulty: 160, height: 4}
    details:
      slab signal: A bugle is chalked on it, with a question mark. If you had one, you could `blow bugle`.
      boxes sentry: Each has a pair of boots in it, standing to attention.
    triggers:
      - on: verb
        verb: [blow bugle, sound bugle, play bugle, blow, sound recall]
        if: has("bugle")
        do:
          - echo: At the sound of the bugle the slab grinds aside, and cold air walks out.
          - open: east
        else:
          - tell: You make the noise with your lips. The slab has heard better.
  barrow-top:
    name: The back of the long barrow
    description: >
      Harebells grow along the spine of the mound, and nowhere else for a mile.
      The whole field lies below to the west, well within bowshot. A camp stool
      has sunk to its seat in the turf where somebody used to watch the battle,
      before he found that he could not bear to.
    ground: grass
    items: {item: gear:sight-potion, respawn: 15m}
    gather:
      - presence: Gulls follow the battle as they would a plough, and leave feathers in the harebells.
        item: materials:feather
        skill: rock
        difficulty: 10
        yield: 6
    details:
      stool harebells: A telescope has been dropped beside it and trodden on, deliberately.
  passage:
    name: The barrow passage
    description: >
      You go bent double between stones that sweat. The first owners have been
      tidied into side chambers, and their niches labelled IN, OUT and PENDING.
      A candle burns to the east without getting shorter. Behind one upright, a
      fox has dug a way up to the daylight.
    sheltered: true
    ground: stone
    exits:
      east: chamber
      north: {to: pay-office, hidden: true}
      up: {to: barrow-top, one_way: true}
    npcs: guard
    details:
      niches pending: PENDING is full. On the north side a blanket has been painted to look like a stone, and might not survive a `search`.
  pay-office:
    name: The paymaster's chamber
    description: >
      The paymaster hid himself and the pay chest here on the first morning, and
      has kept the books up ever since. Seventy years of arrears for six hundred
      men are worked out on the walls, the roof and, latterly, himself.
    sheltered: true
    ground: stone
    npcs: paymaster
    details:
      walls arrears books: He has been docking them for the time spent lying down.
  chamber:
    name: The Marshal's headquarters
    description: >
      A map is spread on a stone that was meant for other offerings. The pins in
      it have been moved forward and back so often that Harrow Field is a hole.
      A letter lies beside it, sealed and never sent.
    sheltered: true
    ground: stone
    npcs: marshal
    details:
      letter: It is addressed to a Mrs Ewer, at the sheepfold. The Marshal keeps two fingers on it.
      map pins: There is one pin by itself, a long way off to the west, on the sheepfold.

grids:
  beacon:
    map: |
      ,,,,,
      ,,,,,
      ,,J,,
      ,~,,,
      ,,,,,
    legend:
      ",":
        name: Beacon Hill
        description: >
          The hill was chosen because a fire on it can be seen from five
          parishes, and because the wind never drops. The grass is left long
          all year, specially. Bunting leads north to the tea tent.
        ground: grass
        least_wind: 2
        details:
          grass bunting: It all leans one way, and a fire will go the same way. What has burnt once will not burn again for a while.
      J:
        name: The stake on Beacon Hill
        description: >
          Faggots are stacked round an empty stake, and the rope that was round
          it has been untied and neatly coiled. A second stake has been put up
          beside it, about your size. There is a pond to the southwest, and the
          tea tent is to the north.
        ground: brush
        least_wind: 2
        npcs: swale
        details:
          stake stakes rope faggots: He has had sixty midsummers to watch how it is done, and has made a very fair job of it.
      "~":
        name: The beacon pond
        description: >
          It was dug for putting out members of the committee. It is waist deep,
          with a steep clay side that nothing going at any speed could stop on.
        ground: water
        least_wind: 2
        details:
          side clay pond: Wet straw would be no protection to anybody.
  field:
    map: |
      ,,p,~,,
      ,w,,,a,
      ===K===
      ,a,,,w,
      ,,~,p,,
    legend:
      ",":
        name: Harrow Field
        description: >
          Grey grass grows through wheels, ribs and drum hoops, and is as dry as
          any of them. There is no cover here from arrows or from fire.
        ground: grass
        details:
          wheels ribs hoops: Whatever is knocked down by day is back in its place by morning, a little more worn.
      "=":
        name: The road across Harrow Field
        description: >
          The road that both armies wanted runs east and west, bare chalk, with
          grey grass on either hand. It has never been of much use to anyone
          else. Fire will not cross it.
      "~":
        name: A flooded crater
        description: >
          A powder wagon stood here. The hole has filled with rain, and is the
          only thing on the field that will put out a burning coat.
        ground: water
      p:
        name: The pike line
        description: >
          Two rows of footprints face each other in the grass, worn knee deep.
          The ranks have closed up so often that a regiment now fits in a space
          that one bomb would cover.
        ground: grass
        npcs: [{npc: pikeman, count: 5}]
      a:
        name: The archers' stakes
        description: >
          A hedge of sharpened stakes leans toward the enemy, and has been
          turned round several times as opinion changed about where that was.
        ground: brush
        npcs: bowman
      w:
        name: The baggage train
        description: >
          Wagons have sunk to their axles in a ring, still loaded with tents,
          biscuit and left boots. The timber is silver with age, and would go up
          like a torch.
        ground: wood
        npcs: sergeant
      K:
        name: The knoll of the standard
        description: >
          The road humps over a knoll, and on top stands a pole with four threads
          flying from it. Every helmet on the field is turned a little this way,
          listening. This is where the bugler was to stand.
        details:
          pole standard threads: At its foot are two small footprints, and they point west.
        triggers:
          - on: verb
            verb: [blow bugle, sound bugle, play bugle, blow, sound recall]
            if: step("recall") == 3 and has("bugle")
            do:
              - echo: Five cracked notes go out over Harrow Field, and for the first time in seventy years it is quiet.
              - tell: A sergeant with no jaw salutes you, and points east to the barrow. They have heard it, but the order must be confirmed by the Marshal.
              - advance: recall
            else:
              - tell: The helmets turn, and wait, and turn back. It takes the right bugle, and the bugler's leave to blow it.

npcs:
  # People
  farmer:
    name: Tabitha Rusk
    keywords: [tabitha, rusk, farmer]
    behaviour: peaceful
    pronoun: she
    presence: Tabitha Rusk sits guard over the seed corn with a frying pan.
    description: She has farmed here for thirty years, through fire, drought and two husbands, and takes the hoppers personally.
    shop:
      sells: [gear:bomb, gear:smoke-bomb, gear:fire-quiver, gear:frostleaf, gear:acorn]
    topics:
      - if: done("hoppers")
        say: They keep blowing in from next door, and the parish still pays by the head. I've bombs at cost, if you'd like to make a living.
      - if: step("hoppers") > 0
        say: Stand well back, and don't throw into the next field, because half of it comes through the hedge. I can sell you more, and `refill` your fire arrows.
      - say: Shut that door! They've had the wheat, the thatch and my other dress. Hit one and you'll have all eight on you, so don't fence with them. `buy bomb`, and the parish will pay you double for what it kills. I want them dead, then their dinner burnt, then their mother.
        do:
          - start: hoppers
  watcher:
    name: the fire-watcher
    keywords: [fire-watcher, watcher]
    behaviour: peaceful
    pronoun: she
    presence: The fire-watcher is turning slowly round, as she has all day.
    description: Her eyes are creased to slits, and she has worn a ring in the floor.
    teaches:
      - technique: overwatch
        price: 1200
        trial: trial-overwatch
        say: Don't look at the thing. Look at where it's got to come through.
    topics:
      - say: If you're going to light it, and they all do, then light it properly. Stand on chalk and `shoot fire east 2`, or wherever. Beasts run from it, so think where they'll run to. And `scan` first. It might be somebody's sheep.
      - about: [salamanders, salamander, gorse]
        say: Half my fires are them. No use shooting fire at one, it only thanks you. Take frostleaf.
      - about: [swale, jack, beacon, bonfire]
        say: The other half are him. South of the gorse, past the junipers. It's the first time I've had to log a fire as heading north-east and then changing its mind.
      - about: [field, harrow, battle, shepherd]
        say: Every day, dawn to dusk. Old Col at the sheepfold won't look at it. You might ask him why, if you're good with a sword and better with people.
  shepherd:
    name: Col the shepherd
    keywords: [col, shepherd]
    behaviour: peaceful
    pronoun: he
    presence: Col the shepherd sits with his back to the east.
    description: He is past eighty. His lips keep making the same five shapes.
    teaches:
      - technique: sweep
        price: 1200
        trial: trial-sweep
        say: Get them all in front of you first, same as sheep. Then it's only mowing.
    topics:
      - if: done("recall")
        say: Some of them still get up, from habit. But it's only drill now, you can hear the difference. I'm having that window out on Sunday.
      - if: step("recall") == 5
        say: It stopped. I heard it stop. What did he say about me?
      - if: step("recall") > 2 and not has("bugle")
        say: One of the dogs brought this in. It always did find its way back to me.
        do:
          - give: bugle
      - if: step("recall") > 0
        say: Two long and three short. It isn't hard. That's what I can't get past.
      - say: I was the bugler. They were to hold till I blew the recall, and somebody shouted something, and I ran. I was eleven. They're holding yet. I buried the thing in the Horse's eye, and I've not the wind now. It'd take a fighter of sixty or seventy. Would you blow it for me?
        do:
          - start: recall
  churchwarden:
    name: Miss Tibb
    keywords: [miss, tibb, churchwarden, warden]
    behaviour: peaceful
    pronoun: she
    presence: Miss Tibb, the churchwarden, is holding a list and a full bucket.
    description: She has run the bonfire for twenty years without a hitch, and regards this as a hitch.
    shop:
      sells: [gear:acorn, gear:frostleaf, gear:fire-quiver, gear:trap]
      markup: 125
      pays: 0
    topics:
      - if: done("bonfire")
        say: The infants have made another, out of the same rick. I did say. If you are passing, he is on most afternoons.
      - if: step("bonfire") == 2
        say: They saw it in all five parishes. One has written.
      - if: step("bonfire") == 1
        say: It is all on the order of proceedings. `read order`. He always says what he is going to do, he was very well brought up.
      - say: >-
          Every midsummer we make a Jack Swale out of straw, and burn him. This year the straw had been under the oak. He took the torch
          out of the vicar's hand, and said that it was somebody else's turn. It wants one to three people with skills of 45, and the tea is getting stewed.
        do: [start: bonfire]
      - about: [wind, fire, grass]
        say: Fire goes with the wind, dear, so you go against it. Or come when it's raining. I always `weather` before I put anything out.
      - about: [vicar]
        say: He is in the dew pond, and is taking services from there.

  # Skills 30 to 45
  crow:
    name: a cinder crow
    presence: A cinder crow is turning over the clods.
    description: It has been seen to carry a burning twig to a place where it wanted lunch.
    damage: 2d6+2
    attacks: [peck, stab]
    stats: {health: 90, dexterity: 90, fire_resist: 40}
    skills: {unarmed: 29, tactics: 28, anatomy: 25}
    coin: 3d6+8
    loot: [{item: gear:frostleaf, chance: 20}]
  hare:
    name: a boxing hare
    wander: 1
    presence: A boxing hare is up on its toes, looking for an opponent.
    description: It has a torn ear, a flat nose and a lovely left.
    damage: 2d4+2
    attacks: [jab, kick, cuff]
    stats: {health: 90, attack_speed: 135, move_speed: 160, dexterity: 100}
    skills: {unarmed: 32, tactics: 32, parrying: 22}
    abilities:
      - name: combination
        windup: 4s
        cooldown: 25s
        times: 4
        every: 1.2s
        strike: {with: blade, power: 180}
        answer: parry
        warning: "{actor} [drop] a shoulder and [start] counting under {actor.their} breath. A flurry is coming: parry it!"
        message: "{actor} [come] in with both hands."
        foil:
          if: guarding and facing
          message: "{target} <take> it on the guard, and {actor} [lose] count."
          effect: staggered
    coin: 3d6+10
    loot: [{item: hares-foot, chance: 30}]
  ram:
    name: a singed ram
    pronoun: he
    presence: A singed ram is backing away from the wall, to get a run at it.
    description: His horns go round twice, and there has been no room for anything between them.
    damage: 3d6
    attacks: [butt, trample]
    stats: {health: 115, defense: 10, fire_resist: 30}
    skills: {unarmed: 36, tactics: 30}
    abilities:
      - name: ram
        aim: place
        range: 1
        rush: true
        windup: 4s
        recovery: 1s
        cooldown: 25s
        damage: 4d6+14
        harm: fall
        effect: staggered
        warning: "{actor} [take] six careful steps backward, and [shut] {actor.their} eyes. He will charge straight at where you are. Step aside!"
        message: "{actor} [arrive] exactly where he said he would."
    coin: 3d6+10
    loot: [{item: fleece, chance: 50}]
  hopper:
    name: a barley hopper
    keywords: [barley, hopper, locust]
    pack: true
    presence: A barley hopper is chewing.
    description: It is as long as a loaf, and its mouth works sideways and never stops.
    damage: 1d3+1
    attacks: [bite, kick]
    stats: {health: 22, fire_resist: -25}
    skills: {unarmed: 32, tactics: 25}
    coin: 1d3+4
    respawn: 4m
  dog:
    name: a sheepdog gone wild
    keywords: [sheepdog, dog, wild]
    behaviour: aggressive
    pack: true
    presence: A sheepdog gone wild is lying flat, with its eye on you.
    description: It remembers all its training, and has thought of a use for it.
    flee_at: 15
    damage: 1d6+2
    attacks: [bite, nip]
    stats: {health: 55}
    skills: {unarmed: 38, tactics: 40, anatomy: 20}
    coin: 2d6+8
  bustard:
    name: a great bustard
    pronoun: he
    wander: 1
    presence: A great bustard has turned himself inside out, and is waiting to be admired.
    description: He weighs as much as a child, and has the moustaches of a colonel.
    damage: 3d6+2
    attacks: [kick, buffet]
    stats: {health: 135, poison_resist: -50}
    skills: {unarmed: 42, tactics: 40}
    coin: 4d6+19
    loot: [{item: plume, chance: 40}]
  brood-mother:
    name: the brood mother
    keywords: [brood, mother, hopper]
    behaviour: aggressive
    pronoun: she
    presence: The brood mother lies along the far wall, and round the corner.
    description: Her wings have stayed the size that they were when she could fly. She is laying as she looks at you.
    damage: 3d6+1
    attacks: [bite, kick]
    stats: {health: 165, fire_resist: -50, dexterity: 10}
    skills: {unarmed: 42, tactics: 38}
    abilities:
      - name: spit
        windup: 2s
        damage: 2d6+4
        effect: blindness
        warning: Brown juice wells up between {actor's} jaws.
        message: "{actor} [spit] full in {target's} face."
    coin: 6d6+20
    loot: [{item: gear:blinding-quiver, chance: 15}]
    respawn: 3m

  # Skills 45 to 60
  mantis:
    name: a scythe mantis
    presence: A scythe mantis sways a little, as a tree would.
    description: It is taller than you are, and its head turns all the way round to keep you in view.
    carapace: true
    damage: 3d6+3
    attacks: [scythe, slash]
    stats: {health: 86}
    skills: {unarmed: 47, tactics: 48, parrying: 40, anatomy: 60}
    coin: 4d6+28
    loot: [{item: mantis-blade, chance: 6}]
  salamander:
    name: a gorse salamander
    wander: 1
    presence: A gorse salamander lies smoking gently.
    description: It is black and yellow, like the bush. The air wobbles over it for as long as it has sap to burn.
    damage: 2d6+1
    attacks: [bite, lash]
    stats: {health: 145, fire_resist: 100, sap: 75, sap_regen: 1}
    skills: {unarmed: 50, tactics: 48}
    abilities:
      - {name: cinders, sap: 25, cooldown: 5s, range: 1, damage: 3d6+2, resist: fire_resist, effect: burning, message: "{actor} [cough] a gout of cinders over {target}."}
    coin: 4d6+18
    loot: [{item: ember, chance: 35}, {item: salamander-boots, chance: 5}]
  dust-devil:
    name: a dust devil
    wander: 1
    presence: A dust devil is wandering about with a hat in it.
    description: It is made of chalk, chaff and small flints, and is kept spinning by the sap in the chaff.
    damage: 2d6+4
    attacks: [scour, pelt]
    stats: {health: 145, attack_speed: 130, dexterity: 100, poison_resist: 100, sap: 75, sap_regen: 1}
    skills: {unarmed: 54, tactics: 50}
    abilities:
      - name: grit
        aim: room
        sap: 25
        windup: 3s
        cooldown: 25s
        times: 3
        every: 1.6s
        recovery: 0.5s
        damage: 1d6+2
        effect: blindness
        answer: turn
        foil: not facing
        warning: "{actor} [suck] up a peck of chalk, all of it at eye level. Face away!"
        message: "{actor} [let] the chalk go, in a long stinging hiss."
    coin: 5d6+35
    loot: [{item: gear:move-speed-booster, chance: 30}]
  scout:
    name: a reaver scout
    pronoun: she
    presence: A reaver scout lies on her stomach, counting other people's sheep.
    description: She has a blue stripe across her eyes, hay in her hair, and a key on her belt.
    kit: [gear:dagger, gear:jerkin]
    stats: {health: 105, attack: 15, dexterity: 85}
    skills: {dagger: 45, tactics: 45, parrying: 32, anatomy: 45, tree: 60}
    techniques: [feint]
    coin: 4d6+32
    loot: [blue-key]
    respawn: 4m
  reaver:
    name: a reaver
    behaviour: aggressive
    pack: true
    pronoun: he
    presence: A reaver is picking his teeth with a skewer.
    description: He is blue to the waist and greasy to the ears, and wears three fleeces, none of them his.
    kit: [gear:mace, gear:jerkin]
    stats: {health: 85, attack: -20}
    skills: {mace: 50, tactics: 48, parrying: 35, anatomy: 30, rock: 40}
    coin: 5d6+11
    loot: [{item: fleece, chance: 40}, {item: gear:attack-booster, chance: 10}]
    respawn: 3m
  archer:
    name: a reaver archer
    behaviour: aggressive
    pronoun: he
    presence: A reaver archer is warming an arrow at the brazier.
    description: He has no hair on his left arm, and no eyebrow on that side.
    kit: [gear:bow, gear:fire-quiver]
    stats: {health: 115, attack: -20, fire_resist: 30}
    skills: {archery: 48, unarmed: 40, tactics: 45, rock: 60}
    techniques: [pin]
    coin: 5d6+20
    loot: [{item: gear:fire-quiver, chance: 25}, {item: ember-bow, chance: 6}]
    respawn: 4m
  chief:
    name: the Blue Mare
    keywords: [blue, mare, chief, reaver]
    pronoun: she
    presence: The Blue Mare lies on the bed in her boots, drinking out of a bugle.
    description: She is six and a half feet tall, with a crest of stiffened hair. She took the band from her mother, in a fair fight.
    kit: [gear:sword, gear:mail]
    stats: {health: 170, attack: 25}
    skills: {sword: 60, tactics: 58, parrying: 48, anatomy: 40, rock: 50}
    abilities:
      - name: kick
        windup: 2s
        damage: 4d6+10
        effect: staggered
        warning: "{actor} [turn] {actor.their} back, which is not the good sign that it seems."
        message: "{actor} [kick] {target} across the tent."
    coin: 8d6+45
    loot: [{item: mares-sabre, chance: 10}]
    respawn: 4m
  swale:
    name: Jack Swale
    keywords: [jack, swale, straw, man]
    pronoun: he
    presence: Jack Swale, twelve feet of straw in a smock, is holding a torch at arm's length.
    description: >
      His head is a turnip, and the infants have given it a smile. He is packed
      so tight that a blade does less than it should, but he would burn, and he
      would fall to bits in water. He knows both.
    damage: 3d6+2
    attacks: [thresh, swipe]
    stats: {health: 410, defense: 15, fire_resist: -25, poison_resist: 100}
    skills: {unarmed: 45, tactics: 43}
    per_foe: 120
    abilities:
      - name: wheel
        needs: 3 * self.health < self.max_health
        aim: place
        range: 2
        rush: true
        windup: 4s
        cooldown: 12s
        damage: 4d6+34
        harm: fall
        warning: "{actor} [take] hold of {actor.their} ankles and [become] a burning wheel, lined up on where you stand. Step aside!"
        message: "{actor} [bowl] in, throwing sparks."
        foil: {message: "{actor} [wobble], and [go] down like a spun plate.", effect: exposed}
        do:
          - ignite: true
          - if: self.at("beacon-2-4")
            then:
              - echo: There is a hiss that is heard in five parishes, and the pond is full of loose straw.
              - {for: self, do: [effect: exposed, damage: 30, lag: 5s]}
      - name: stuffing
        needs: not self.under("burning")
        aim: self
        windup: 6s
        cooldown: 25s
        fragile: true
        heal: 4d6+50
        warning: "{actor} [unbutton] {actor.their} smock and [start] stuffing {actor.self} by the armful. Interrupt him!"
        message: "{actor} [button] up, with difficulty."
        foil: {message: "{actor} [drop] the armful, and a good deal of what was in there already.", effect: exposed}
      - name: torch
        aim: place
        range: 3
        windup: 4s
        recovery: 1s
        cooldown: 13s
        damage: 4d6+31
        harm: terrain
        resist: fire_resist
        warning: "{actor} [wet] a finger, [hold] it up, and [swing] the torch back at the ground under you. Move, into the wind!"
        message: The torch comes down in a sheet of burning pitch.
        do: [ignite: true]
      - name: smock
        needs: 3 * self.health < 2 * self.max_health
        aim: room
        windup: 2s
        cooldown: 20s
        damage: 2d6+8
        warning: "{actor} [spread] {actor.their} smock, and it fills like a mainsail. Shield!"
        message: "{actor} [let] go of half a minute's wind at once."
        do: [push: "{wind ? wind_to : 'away'}"]
      - name: flail
        windup: 4s
        cooldown: 20s
        times: 4
        every: 1.2s
        strike: {with: blade, edge: 20, power: 140}
        answer: parry
        warning: "{actor} [unship] a flail, and [look] at {target} as one who has been threshed and remembers how it goes. Parry!"
        message: "{actor} [lay] in, with a steady country rhythm."
        foil:
          if: guarding and facing
          message: The flail wraps round {target's} guard, and fetches {actor} one on the turnip.
          effect: exposed
          do: [{for: self, do: [lag: 4s]}]
    coin: 10d10+170
    loot: [{item: swales-flail, chance: 20}, {item: swales-smock, chance: 20}, ember]
    respawn: 10m
    limit: 1
    triggers:
      - {on: hurt, below: 67, do: [echo: "Straw is coming out at {target's} knees. He feels for the wind, and loosens his smock."]}
      - {on: hurt, below: 34, do: [echo: "{target} <look> at the torch for some time. Then he puts it to his own hat. If it is to be done, it will be done properly, with the wheel."]}
      - on: death
        do:
          - echo: Jack Swale goes up all at once, forty feet high, with his arms out. It is a really good one. The turnip comes down a little later, done.
          - announce: There is a column of fire on Beacon Hill, and a patter of applause.

  # Skills 60 to 70
  pikeman:
    name: a bone pikeman
    keywords: [bone, pikeman, soldier]
    pack: true
    presence: A bone pikeman is holding the line.
    description: He is held together with bootlaces and orders. It would not take much.
    pronoun: he
    damage: 1d6+1
    attacks: [jab, spear]
    stats: {health: 48, poison_resist: 100}
    skills: {unarmed: 60, tactics: 58}
    coin: 2d6+11
    respawn: 4m
  bowman:
    name: a bone bowman
    keywords: [bone, bowman, soldier]
    pronoun: he
    presence: A bone bowman is pulling an arrow out of his ribs, to use again.
    description: He and the man opposite have been sharing the same dozen arrows since the first afternoon.
    kit: [gear:bow, gear:piercing-quiver]
    stats: {health: 175, attack: 55, poison_resist: 100}
    skills: {archery: 64, unarmed: 55, tactics: 60, anatomy: 50}
    coin: 6d6+44
    loot: [{item: medal, chance: 25}, {item: gear:piercing-quiver, chance: 10}]
  sergeant:
    name: a bone sergeant
    keywords: [bone, sergeant, soldier]
    pronoun: he
    wander: 2
    presence: A bone sergeant is dressing a rank that is no longer there.
    description: He has lost his jaw, and goes on shouting from memory.
    kit: [gear:sword, gear:mail]
    stats: {health: 155, attack: 35, poison_resist: 100}
    skills: {sword: 64, tactics: 64, parrying: 48, anatomy: 40}
    abilities:
      - name: roll call
        aim: self
        windup: 6s
        cooldown: 30s
        fragile: true
        heal: 4d6+40
        warning: "{actor} [start] calling the roll of {actor.their} own bones, and they begin to fall in. Interrupt him!"
        message: "{actor} [find] all present and correct."
        foil: {message: "{actor} [lose] {actor.their} place, somewhere among the ribs."}
    coin: 6d6+46
    loot: [{item: medal, chance: 35}]
  outrider:
    name: a dead outrider
    keywords: [dead, outrider, horse]
    wander: 2
    presence: A dead outrider trots by on most of a horse.
    description: The dispatch in his hand has worn away to the part under his thumb.
    pronoun: he
    damage: 4d6+3
    attacks: [slash, trample]
    stats: {health: 190, move_speed: 160, poison_resist: 100}
    skills: {unarmed: 66, tactics: 64, parrying: 35}
    abilities:
      - name: charge
        aim: place
        range: 1
        rush: true
        windup: 4s
        recovery: 1s
        cooldown: 25s
        damage: 4d6+12
        harm: fall
        effect: staggered
        warning: "{actor} [wheel] about and [level] {actor.their} sabre. The horse has no eyes, and will charge straight. Step aside!"
        message: "{actor} [come] through at a gallop, like a dropped tray."
    coin: 6d6+36
    loot: [{item: riding-boots, chance: 6}]
  guard:
    name: a barrow guardsman
    keywords: [barrow, guardsman, guard]
    behaviour: aggressive
    pronoun: he
    presence: A barrow guardsman bars the way, bent double under the roof in a very tall hat.
    description: He was picked for his height, and has been posted here for seventy years.
    kit: [gear:sword, gear:mail]
    stats: {health: 145, attack: 40, poison_resist: 100}
    skills: {sword: 68, tactics: 66, parrying: 52, anatomy: 40}
    techniques: [feint]
    coin: 6d6+54
    loot: [{item: medal, chance: 40}]
    respawn: 3m
  paymaster:
    name: the paymaster
    pronoun: he
    presence: The paymaster is sitting on the chest, and carrying a seven.
    description: He is covered in very small figures. He will part with the money only over his dead body, and does not count this one.
    damage: 3d6+2
    attacks: [stab, dock]
    stats: {health: 180, poison_resist: 100, sap: 75, sap_regen: 1}
    skills: {unarmed: 68, tactics: 66, anatomy: 70}
    abilities:
      - {name: deduction, sap: 25, cooldown: 5s, damage: 4d6+6, drain: 50, message: "{actor} [make] a small deduction from {target}."}
    coin: 10d6+80
    respawn: 10m
  marshal:
    name: the Marshal
    pronoun: he
    presence: The Marshal is bent over the map. He will not give up the field to anyone who cannot take it from him.
    description: There is nothing in the uniform but posture. He would dearly like to be relieved, and regulations allow only one way.
    kit: [gear:sword, gear:mail]
    stats: {health: 230, attack: 35, poison_resist: 100}
    skills: {sword: 70, tactics: 72, parrying: 55, anatomy: 50}
    abilities:
      - name: volley
        aim: room
        windup: 2s
        damage: 4d6+20
        warning: "{actor} [raise] {actor.their} baton, and you hear six hundred bowstrings drawn."
        message: The baton drops, and the air is full of arrows that are not there.
    coin: 10d6+70
    loot: [medal, {item: marshals-hat, chance: 12}]
    respawn: 5m

items:
  # Trophies, which shops buy
  hares-foot:
    name: a hare's foot
    keywords: [hares, foot]
    description: It is the left. Any shop will buy it, for luck.
    weight: 0.1
    value: 35
  fleece:
    name: a singed fleece
    description: It is ready felted, and any shop will buy it.
    weight: 1
    value: 40
  plume:
    name: a bustard plume
    description: Any shop will buy it, and sooner or later it will be on a mayor.
    value: 60
  ember:
    name: a salamander's ember
    keywords: [salamanders, ember]
    description: It will keep a kettle warm for a year. Any shop will buy it, with tongs.
    weight: 0.2
    value: 70
  medal:
    name: a long-service medal
    keywords: [long-service, medal]
    description: It has fourteen bars. Any shop will buy it for the silver.
    weight: 0.1
    value: 100

  # Equipment
  ember-bow:
    name: an ember bow
    description: A salamander's sinew backs it, and every arrow leaves alight. Mind where you point it.
    slot: bow
    rarity: rare
    damage: 3d6+4
    imbue: fire
    stats: {attack: 12}
    bonus: {fire_resist: 2d6}
    weight: 1
    value: 1400
  mantis-blade:
    name: a mantis blade
    keywords: [mantis, blade, dagger]
    description: It is green and toothed, and folds up when it is not wanted.
    slot: weapon
    skill: dagger
    rarity: rare
    damage: 4d5+2
    stats: {attack: 8, attack_speed: 15}
    bonus: {attack: 1d6}
    weight: 0.3
    value: 1000
  mares-sabre:
    name: the Blue Mare's sabre
    keywords: [blue, mares, sabre, sword]
    description: It began as a scythe, and has been stolen so often that it counts as an heirloom.
    slot: weapon
    skill: sword
    rarity: rare
    damage: 4d6+4
    stats: {attack: 12}
    bonus: {attack: 1d6}
    weight: 1.6
    value: 1800
  salamander-boots:
    name: a pair of salamander boots
    keywords: [salamander, boots]
    description: They leave brown footprints on a lawn.
    slot: boots
    rarity: rare
    stats: {defense: 4, fire_resist: 25}
    bonus: {fire_resist: 1d10}
    weight: 0.7
    value: 800
  riding-boots:
    name: a pair of dispatch boots
    keywords: [dispatch, boots]
    description: They are in a hurry, and need a good shaking out.
    slot: boots
    rarity: rare
    stats: {defense: 5, move_speed: 25}
    bonus: {move_speed: 2d6}
    weight: 0.9
    value: 1200
  marshals-hat:
    name: the Marshal's cocked hat
    keywords: [marshals, cocked, hat]
    description: Under it you feel sure of what everybody should do.
    slot: hat
    rarity: epic
    stats: {defense: 7, attack: 4, sap: 10}
    bonus: {sap: 2d6}
    weight: 0.5
    value: 2200
  sowers-belt:
    name: a sower's belt
    keywords: [sowers, sower, belt]
    description: Its four pockets were cut for seed, and have been let out to take bombs.
    slot: belt
    rarity: uncommon
    quickslots: 4
    stats: {fire_resist: 10}
    weight: 0.4
    value: 600
  buglers-cord:
    name: a bugler's cord
    keywords: [buglers, bugler, cord, quiver-belt]
    description: It is plaited red and gold, with loops enough for four quivers. Whoever wears it gets their breath back quickly.
    slot: quiver-belt
    rarity: epic
    quivers: 4
    stats: {sap_regen: 1, sap: 10}
    weight: 0.2
    value: 2000
  swales-flail:
    name: Jack Swale's flail
    keywords: [jack, swales, flail, mace]
    description: The short end arrives a moment after the long one, from somewhere else.
    slot: weapon
    skill: mace
    rarity: rare
    damage: 3d8+3
    bonus: {attack: 1d6}
    weight: 1.8
    value: 1100
  swales-smock:
    name: a fireproof smock
    keywords: [fireproof, smock]
    description: It has been through sixty bonfires, and is the only part of him that the parish gets back.
    slot: armour
    rarity: rare
    stats: {defense: 13, fire_resist: 25}
    bonus: {defense: 1d3}
    weight: 1.5
    value: 1000
  oven-gloves:
    name: a pair of prize oven gloves
    keywords: [prize, oven, gloves]
    description: They were third prize in the raffle, and are quilted with salamander.
    slot: gloves
    rarity: rare
    stats: {defense: 3, attack: 3, fire_resist: 20}
    weight: 0.3
    value: 700

  # Things in stories
  blue-key:
    name: a blue key
    description: It fits the chest in the hayloft, and comes off on your fingers.
    quest: true
  scouts-chest:
    name: a daubed chest
    presence: A daubed chest is pushed in under the eaves.
    description: It holds what a scout needs for leaving in a hurry.
    fixed: true
    container:
      key: blue-key
      items:
        - {item: gear:smoke-bomb, respawn: 10m}
        - {item: gear:invisibility-potion, respawn: 20m}
  bugle:
    name: a dented bugle
    description: It is a boy's size, and smells of cider. You could `blow bugle`, in the right place.
    weight: 0.4
    quest: true
  letter:
    name: the Marshal's letter
    keywords: [marshals, letter]
    description: The seal has crumbled, and you can read it.
    text: >
      Madam, I ordered your son Colin to the rear this morning, he being eleven.
      He went very promptly. He is not to be thought to have run. I forgot that
      he had the bugle, and the fault of that is mine.
    quest: true

quests:
  hoppers:
    name: Eighty to a Hole
    needs: skill("tactics") >= 26
    unready: This is no job for you yet. Come back with tactics 26.
    summary: Hoppers are eating Rusk Farm. Tabitha Rusk has thought about it, and wants them blown up.
    steps:
      - goal: Kill eight hoppers. Stand in the farmyard and `throw bomb east 2`. Any that live will come for you, so leave the kitchen door open to run through.
        kill: hopper
        count: 8
      - goal: Burn what they feed on. From bare ground, such as the farmyard, `shoot fire east`.
        deed: ignite
        do:
          - tell: The wind takes it. Under the crackling you hear something big turn over, below the ground to the southeast.
      - goal: When the fire has passed, go down the big hole in the laying ground, south of the barley, and kill the brood mother. She hates fire.
        kill: brood-mother
      - goal: Go back to the kitchen and `talk tabitha`.
        talk: farmer
        do:
          - tell: Tabitha listens at the keyhole for a while. Then she takes the shawl off the seed corn, and puts it on herself.
          - say: Ash is good for barley, and so is minced hopper. That'll be the best crop I ever had. Take my sowing belt. I've seen how you scatter things.
    reward:
      coin: 220
      items: [sowers-belt]
  recall:
    name: Until the Recall
    needs: skill("tactics") >= 40
    unready: This is no job for you yet. Come back with tactics 40.
    summary: The dead of Harrow Field were told to hold until the bugle blew. The bugler is now eighty-one.
    steps:
      - goal: Go east over the lynchets to the White Horse, north to its eye, and `dig`.
      - goal: The reavers have the bugle. Take it from the Blue Mare, in the fort east of the Horse's eye. A climber could go in by the chalk pit.
        kill: chief
        do:
          - tell: You pick up the bugle, and pour the cider out of it.
          - give: bugle
      - goal: Stand on the knoll in the middle of Harrow Field, east of the gorse, and `blow bugle`.
      - goal: Go east to the long barrow, `blow bugle` at the slab, and relieve the Marshal of his command.
        kill: marshal
        do:
          - tell: The Marshal lowers his sword. "Recall confirmed," says the air in the uniform. "Thank you. There is a letter that should have gone." He folds up, neatly, along the creases.
          - give: letter
      - goal: Take the news to the shepherd's hut, and `talk col`.
        talk: shepherd
        do:
          - tell: You tell Col what the letter says. He has you say it again. "To the rear," he says. "That's what it was he shouted. I was only doing as I was told." He gets up, unpins the cord from the red coat, and goes to look at the boards on the east window.
    reward:
      coin: 700
      items: [buglers-cord]
  bonfire:
    name: Somebody Else's Turn
    needs: skill("tactics") >= 35
    unready: This is no job for you yet. Come back with tactics 35.
    summary: The straw man has declined to be burnt, and has the torch. Miss Tibb would like to get on.
    steps:
      - goal: "`read order` in the tea tent. Then go south on to Beacon Hill, and finish Jack Swale."
        kill: swale
      - goal: Go back to the tea tent and `talk tibb`.
        talk: churchwarden
        do:
          - echo: Miss Tibb ticks six things, and puts down the bucket. She draws a ticket from a hat, and looks at nobody else.
          - say: And the winner of the raffle is you.
    reward: {coin: 350, items: oven-gloves}
  trial-sweep:
    name: Dogs Among the Ewes
    summary: Col will teach the sweep to whoever thins the wild dogs.
    steps:
      - goal: Kill six of the sheepdogs that have gone wild.
        kill: dog
        count: 6
  trial-overwatch:
    name: Eyes on the Grass
    summary: The fire-watcher teaches those who look before they shoot.
    steps:
      - goal: "`scan` five times."
        deed: scan
        count: 5
      - goal: Kill two of the reavers' archers.
        kill: archer
        count: 2
