area: crumble
name: The Crumble
about: East of the wreck, below the sea cliffs. A route that the sea sets again each week, and the teachers of the climber's techniques (rock 35 to 60).
weather: true

rooms:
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
      west: cliffs:wreck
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
      east: {to: cliffs:light-path, one_way: true}
    npcs: sexton
    details:
      book register: It is begun afresh with each fall of the cliff. You could `read book`.
      box barrow pillar cobbles: The next collection is given as "Thursday, or sooner".
    triggers:
      - on: enter
        if: flag("paid") != route_week
        do:
          - set: {flag: paid, to: route_week}
          - tell: The sexton asks how it goes this week, hold by hold, and by the time you have told him you understand it yourself. He pays in kind.
          - train: {skill: rock, practice: 10m}
          - give: gear:piton
          - give: gear:chalk

npcs:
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

quests:
  trial-abseil:
    name: What Goes Up
    summary: Hob will show you the way down when you have been up something.
    steps:
      - goal: Climb to the tip of the Spout, north along the beach.
        visit: cliffs:spout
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
        kill: cliffs:old-billy
  trial-dyno:
    name: A Leap of Faith
    summary: The sexton will teach the dyno to someone who has already let go with both hands.
    steps:
      - goal: Cross Parson's Sidle, to the landing on the stack.
        visit: cliffs:stack-landing
  trial-onehand:
    name: Having the Last Word
    summary: The sexton did the Last Word with one arm. He will settle for your doing it with two.
    steps:
      - goal: Climb the Last Word, to the eyrie.
        visit: cliffs:eyrie
