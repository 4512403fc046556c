area: tutorial
name: The practice yard
about: Northeast of Haven square. Three minutes here teach a newcomer to fight, shoot and climb.

rooms:
  gate:
    name: The practice yard
    description: >
      Everyone in Haven learned here which end of things to hold. The lessons
      are laid out in a line to the north: a sawdust ring, a shed, the butts,
      and a tower with a bell on it. The square is back to the southwest, and
      nobody will stop you leaving.
    haven: true
    exits:
      southwest: haven:square
      north: ring
    npcs: sergeant
    details:
      tower bell: Recruits ring the bell when they have finished. The neighbours have asked for a smaller one.
    triggers:
      - on: enter
        if: step("drill") == 0 and not done("drill")
        do:
          - set: {flag: haven:welcomed, to: 3}
          - tell: Sergeant Thrupp looks you up and down. "Type what I tell you, and press Enter. If you lose your place, type `quests`."
          - start: drill
  # The rooms on both sides are havens, which keeps the quintain on its post.
  ring:
    name: The sawdust ring
    description: >
      A rope on four stakes encloses a circle of sawdust, raked fresh over the
      morning's nosebleeds. Nothing here can do you much harm, though it has
      been built to try.
    exits:
      north: shed
    npcs: quintain
    details:
      sawdust rope stakes: There is a tooth in it. It is a milk tooth.
    # A fight scrolls the goal off the screen, so the sergeant repeats it.
    triggers:
      - on: timer
        every: 15s
        if: step("drill") == 3
        do:
          - tell: '"On guard!" calls the sergeant. "Type `parry`, and let it come to you."'
      - on: timer
        every: 15s
        if: step("drill") == 4
        do:
          - tell: '"Type `shield`!" calls the sergeant.'
      - on: timer
        every: 15s
        if: step("drill") == 5
        do:
          - tell: '"Leave the poor thing alone," calls the sergeant. "Type `north`."'
  shed:
    name: The bandage shed
    description: >
      The path runs through an open-ended shed, with a bench for sitting on
      until things stop going round. Past recruits have cut their advice into
      the wall, which you can read with `look wall`. The butts are just north.
    ground: wood
    haven: true
    exits:
      north: butts
    details:
      wall advice: |
        `look` shows where you are, and `look` with a word shows that thing.
        `n`, `s`, `e` and `w` are enough for walking. `map` draws the way.
        `score` is how you are, and `inventory` is what you have.
        `flee` when it goes badly. `rest` afterwards. `recall` takes you home.
        THRUPP IS A, and then a long gouge.
      bench: It is worn into a row of small hollows.
  butts:
    name: The butts
    description: >
      A plank set in the ground marks where your toes go. The target stands one
      room to the east, for a bow reaches into the next room and two beyond.
      North is a patch of dry grass, kept for burning. The bell tower goes up
      beside you, with more handholds than wall.
    exits:
      east: bank
      north: patch
      up: {to: tower, climb: wall, difficulty: 20, height: 3}
    details:
      plank: Someone has moved it forward a foot, and someone else has moved it back.
      tower handholds: The holds are painted yellow. One is a door handle.
      grass patch: Try `shoot fire north`, and stay where you are.
    triggers:
      - on: timer
        every: 20s
        if: step("drill") == 7
        do:
          - tell: '"Climbing next," calls the sergeant. "Type `stop`. Then type `climb up assess`."'
  bank:
    name: The target bank
    description: >
      A turf bank stops whatever the target does not, and has taken so many
      arrows that it is now mostly ash wood. The only unmarked spot in the
      place is a small gold circle. The shooting line is back to the west.
    npcs: target
    details:
      bank turf arrows: Some of the older arrows have come into leaf.
  patch:
    name: The burning patch
    description: >
      Dry grass is grown here inside a stone kerb, so that recruits can set it
      alight from the butts to the south and see what happens. What happens is
      that anyone standing where you are standing catches fire.
    ground: grass
    details:
      kerb stone grass: Grass, brush and wood burn, and the fire spreads. Dirt and stone stop it. Water puts you out.
  tower:
    name: The top of the bell tower
    description: >
      It is only three metres, but they are your first three. The bell hangs at
      your elbow, dented all over by people who were pleased with themselves.
      A polished chute curls away southwest, over the wall and into the square.
    ground: stone
    haven: true
    exits:
      southwest: {to: haven:square, one_way: true}
    details:
      bell: Around the lip it says AGAIN.
      chute: It has been polished by the seat of every pair of trousers in town.
    triggers:
      - on: verb
        verb: [ring bell, ring]
        do:
          - echo: "{actor} [ring] the bell. Somewhere below, a shutter slams."
      - on: verb
        verb: [ring bell, ring]
        if: step("drill") == 9
        do:
          - advance: drill

npcs:
  sergeant:
    name: Sergeant Thrupp
    keywords: [sergeant, thrupp]
    behaviour: peaceful
    pronoun: she
    presence: Sergeant Thrupp stands here, with a voice that reaches the whole yard.
    description: She has taught three generations to shoot, and has been hit by all three.
    topics:
      - if: feat("arms-100")
        say: Don't stand about in my yard, you'll put the recruits off. They think it's meant to look difficult.
      - if: feat("arms-50")
        say: I remember you. You held it by the other end. I tell the new ones about you, when they want to give up.
      - if: done("drill")
        say: You've rung my bell, so you're Maud's problem now. Southwest, in the square. Use the yard whenever you like.
      - say: Less talk. Type `quests` to see what's next, and do that.
      - about: [skip, leave]
        say: Know it all? Then `southwest`, and good luck to you.
      - about: [sap, shield, dash]
        say: Sap's the second number in your prompt. It pays for `shield`, which stops nearly anything for three seconds, and `dash`, which gets you three rooms away.
      - about: [skills, skill, training, learn]
        say: You get better at what you do, and quickest against something that's your match. `skills` shows how far you've come.
  quintain:
    name: a quintain
    presence: A quintain waits on its post, with a wooden sword in one arm and a bag of wool on the other.
    description: Hit one arm and the other comes round. It has no other ideas, and has beaten hundreds.
    damage: 1d2+1
    attacks: [thump, swat]
    stats: {health: 400}
    skills: {unarmed: 12}
    respawn: 3s
  target:
    name: a straw target
    behaviour: passive
    presence: A straw target leans on the bank.
    description: It has been given a painted face, to make things easier or harder.
    stats: {health: 400}
    respawn: 3s

# Nothing here has a value, so that new characters are no source of coin.
items:
  cap:
    name: a recruit's cap
    keywords: [recruits, recruit, cap]
    description: It is padded with wool from the quintain, and has THIS WAY UP stitched inside.
    slot: hat
    stats: {defense: 2, blunt: 5}
    weight: 0.2
  windfall:
    extends: gear:acorn
    name: a windfall acorn
    keywords: [windfall, acorn]
    value: 0

quests:
  drill:
    name: First lessons
    summary: Sergeant Thrupp's lesson in the practice yard, northeast of the square.
    steps:
      - goal: Type `north` to walk into the ring.
        visit: ring
      - goal: Type `kill quintain`. You will go on swinging by yourself.
        deed: strike
        count: 2
        do:
          - tell: '"It hits back!" calls the sergeant. "Most things do."'
      - goal: Type `parry` to go on guard, and wait until you turn one of the quintain's blows.
        deed: parry
        do:
          - tell: '"That''s a parry, and on guard it earns you a free blow. Now for when a parry won''t do."'
      - goal: Type `shield`. It costs sap, and stops nearly anything for three seconds.
        deed: shield
      - goal: Type `north`, and `north` again, to reach the butts.
        visit: butts
      - goal: Type `shoot target`. It is in the next room, and plain arrows never run out.
        deed: shoot
        count: 2
        do:
          - tell: '"That''ll do. You keep shooting until it drops, or until you type `stop`."'
      - goal: Type `stop`. Then, to size up the tower, type `climb up assess`.
        deed: assess
      - goal: Type `stow` to empty your hands. Then type `climb up`, and again if you slip.
        visit: tower
      - goal: Type `ring bell`. You have earned it.
        do:
          - tell: A cap comes spinning up from below, with an acorn in it. "Type `wear cap`. If you get hurt, type `use acorn`. Now go `southwest` down the chute, and for work, type `talk maud`. NEXT!"
    reward:
      items: [cap, windfall]
