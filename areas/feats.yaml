# The feats that name no place. Those that do have a file each, so that leaving an area out takes only its own.
area: feats
name: Feats
optional: true

feats:
  # Hunting
  - id: kills-50
    name: Pest Control
    goal: Have a real part in 50 kills.
    if: kills >= 50
    text: The rats have begun to tell their children about you.
    title: the Ratcatcher
  - id: kills-250
    after: kills-50
    name: A Mixed Bag
    goal: Have a real part in 250 kills.
    if: kills >= 250
    text: You can now tell most things apart by the noise that they make behind you.
    title: the Hunter
  - id: kills-1000
    after: kills-250
    name: Known to the Crows
    goal: Have a real part in 1,000 kills.
    if: kills >= 1000
    text: Three of them follow you about, at a professional distance.
    title: the Crows' Friend
  - id: kills-1500
    after: kills-1000
    name: An Account with the Grinder
    goal: Have a real part in 1,500 kills.
    if: kills >= 1500
    text: He has stopped asking what you do to them.
    title: the Keen
  - id: kills-2000
    after: kills-1500
    name: Bad for the Pelt Trade
    goal: Have a real part in 2,000 kills.
    if: kills >= 2000
    text: The pie seller has had to rent a shed.
    title: the Skinner
  - id: kills-2500
    after: kills-2000
    name: Notified
    goal: Have a real part in 2,500 kills.
    if: kills >= 2500
    text: The hares have put up a likeness of you, rather low down.
    title: the Wanted
  - id: kills-3000
    after: kills-2500
    name: A Hush in the Hedges
    goal: Have a real part in 3,000 kills.
    if: kills >= 3000
    text: Birdsong now stops some fifty yards ahead of you, and resumes behind.
    title: the Quiet
  - id: kills-3500
    after: kills-3000
    name: Good for the Grass
    goal: Have a real part in 3,500 kills.
    if: kills >= 3500
    text: The shepherd can tell where you have been by the shade of green.
    title: the Mower
  - id: kills-4000
    after: kills-3500
    name: Worn to the Hand
    goal: Have a real part in 4,000 kills.
    if: kills >= 4000
    text: Your grip has a dent for each finger, and nobody else can hold it.
    title: the Well-worn
  - id: kills-4500
    after: kills-4000
    name: Third Generation
    goal: Have a real part in 4,500 kills.
    if: kills >= 4500
    text: You have just been attacked by something whose grandmother you remember.
    title: the Hereditary
  - id: kills-5000
    after: kills-4500
    name: A Word in Wolf
    goal: Have a real part in 5,000 kills.
    if: kills >= 5000
    text: They have a special howl for you. It is quite short.
    title: the Wolfsbane
  - id: kills-5500
    after: kills-5000
    name: A Standing Order
    goal: Have a real part in 5,500 kills.
    if: kills >= 5500
    text: The sexton has named a spade after you.
    title: the Regular Supplier
  - id: kills-6250
    after: kills-5500
    name: Wolves Make Way
    goal: Have a real part in 6,250 kills.
    if: kills >= 6250
    text: One of them has been seen holding a gate.
    title: the Respected
  - id: kills-7000
    after: kills-6250
    name: Natural Causes
    goal: Have a real part in 7,000 kills.
    if: kills >= 7000
    text: The verderer's returns now count you with frost and old age.
    title: the Hard Winter
  - id: kills-8000
    after: kills-7000
    name: A Skipping Rhyme
    goal: Have a real part in 8,000 kills.
    if: kills >= 8000
    text: The infants have made one about you. It is mostly counting.
    title: the Bogey
  - id: kills-10000
    after: kills-8000
    name: Lost Count
    goal: Have a real part in 10,000 kills.
    if: kills >= 10000
    text: You ran out of stick some time ago, and have been notching the notches.
    title: the Unnumbered
  - id: kills-12000
    after: kills-10000
    name: Close Season
    goal: Have a real part in 12,000 kills.
    if: kills >= 12000
    text: It has been proposed that there should be one, and that it should apply only to you.
    title: the Inevitable

  # Skill at arms
  - id: arms-30
    name: The Right End
    goal: Reach 30 with a weapon that you carry.
    if: prowess >= 30
    text: Sergeant Thrupp has been heard to say that he has seen worse.
    title: the Promising
  - id: arms-40
    after: arms-30
    name: No Danger to Bystanders
    goal: Reach 40 with a weapon that you carry.
    if: prowess >= 40
    text: People have started to stand next to you.
    title: the Handy
  - id: arms-50
    after: arms-40
    name: Halfway Decent
    goal: Reach 50 with a weapon that you carry.
    if: prowess >= 50
    text: You have stopped thinking about your feet, and they are getting on much better.
    title: the Capable
  - id: arms-60
    after: arms-50
    name: A Steady Hand
    goal: Reach 60 with a weapon that you carry.
    if: prowess >= 60
    text: Things that used to happen to you now happen near you.
    title: the Steady
  - id: arms-70
    after: arms-60
    name: Time to Spare
    goal: Reach 70 with a weapon that you carry.
    if: prowess >= 70
    text: You notice, in the middle of a fight, that it is a nice day.
    title: the Seasoned
  - id: arms-75
    after: arms-70
    name: Asked for Advice
    goal: Reach 75 with a weapon that you carry.
    if: prowess >= 75
    text: A recruit wants to know how you do it. You find that you have no idea.
    title: the Old Hand
  - id: arms-80
    after: arms-75
    name: Economy of Movement
    goal: Reach 80 with a weapon that you carry.
    if: prowess >= 80
    text: You do a good deal less than you used to, and it is enough.
    title: the Formidable
  - id: arms-85
    after: arms-80
    name: Not Worth It
    goal: Reach 85 with a weapon that you carry.
    if: prowess >= 85
    text: A large man in the Slack Rope looks at you, and apologises for something.
    title: the Unprovoked
  - id: arms-90
    after: arms-85
    name: A School of One
    goal: Reach 90 with a weapon that you carry.
    if: prowess >= 90
    text: The way that you stand has been given a name.
    title: the Peerless
  - id: arms-95
    after: arms-90
    name: Nearly There
    goal: Reach 95 with a weapon that you carry.
    if: prowess >= 95
    text: You have begun to see what you were doing wrong.
    title: the Master
  - id: arms-100
    after: arms-95
    name: Nothing Left to Learn
    goal: Reach 100 with a weapon that you carry.
    if: prowess >= 100
    text: Sergeant Thrupp watches you for some time, and does not say "Again."
    title: the Finished Article
  - id: tactics-70
    after: arms-50
    name: Two Moves Ahead
    goal: Reach 70 in tactics.
    if: skill("tactics") >= 70
    text: It is a lonely place, and you spend much of each fight waiting there.
    title: the Planner
  - id: tactics-80
    after: tactics-70
    name: The Lie of the Land
    goal: Reach 80 in tactics.
    if: skill("tactics") >= 80
    text: You cannot go into the Slack Rope without choosing the seat that you would hold it from.
    title: the Wary
  - id: tactics-90
    after: tactics-80
    name: As Foreseen
    goal: Reach 90 in tactics.
    if: skill("tactics") >= 90
    text: You have begun to feel sorry for them a little before it happens.
    title: the Schemer
  - id: tactics-100
    after: tactics-90
    name: Three Moves Ahead
    goal: Reach 100 in tactics.
    if: skill("tactics") >= 100
    text: Fights now feel like something that you are remembering.
    title: the Foresighted
  - id: parrying-70
    after: arms-50
    name: Same Shirt
    goal: Reach 70 in parrying.
    if: skill("parrying") >= 70
    text: It has lasted the whole week, and has only the holes that it came with.
  - id: parrying-75
    after: parrying-70
    name: A Ring to It
    goal: Reach 75 in parrying.
    if: skill("parrying") >= 75
    text: The smith can tell your parry from across the town, and winces for the edge.
    title: the Ringer
  - id: parrying-85
    after: parrying-75
    name: Wear and Tear
    goal: Reach 85 in parrying.
    if: skill("parrying") >= 85
    text: All the nicks are in your blade now.
    title: the Unmarked
  - id: parrying-90
    after: parrying-85
    name: No Thoroughfare
    goal: Reach 90 in parrying.
    if: skill("parrying") >= 90
    text: There is a yard of air in front of you that nobody has been into since spring.
    title: the Gate
  - id: parrying-95
    after: parrying-90
    name: Force of Habit
    goal: Reach 95 in parrying.
    if: skill("parrying") >= 95
    text: Somebody offered you a bun, and it is on the roof.
    title: the Guarded
  - id: parrying-98
    after: parrying-95
    name: Nothing Gets Past
    goal: Reach 98 in parrying.
    if: skill("parrying") >= 98
    text: You have not had a cold since the spring. You heard it coming.
  - id: parrying-100
    after: parrying-98
    name: Not Today
    goal: Reach 100 in parrying.
    if: skill("parrying") >= 100
    text: You come in out of the rain, and are dry.
    title: the Untouched
  - id: anatomy-70
    after: arms-50
    name: The Names of the Parts
    goal: Reach 70 in anatomy.
    if: skill("anatomy") >= 70
    text: You have learnt them from the inside outward.
    title: the Student
  - id: anatomy-80
    after: anatomy-70
    name: Asked to Carve
    goal: Reach 80 in anatomy.
    if: skill("anatomy") >= 80
    text: It was over so quickly that the goose looked surprised.
    title: the Carver
  - id: anatomy-90
    after: anatomy-80
    name: Under the Skin
    goal: Reach 90 in anatomy.
    if: skill("anatomy") >= 90
    text: You recognise your friends by their ribs.
    title: the Anatomist
  - id: anatomy-97
    after: anatomy-90
    name: A Second Opinion
    goal: Reach 97 in anatomy.
    if: skill("anatomy") >= 97
    text: It is the same as your first, and an inch to the left.
    title: the Consultant
  - id: anatomy-99
    after: anatomy-97
    name: A Bone to Pick
    goal: Reach 99 in anatomy.
    if: skill("anatomy") >= 99
    text: You have found one that is not in the books, and are keeping it to yourself.
  - id: anatomy-100
    after: anatomy-99
    name: Where It Hurts
    goal: Reach 100 in anatomy.
    if: skill("anatomy") >= 100
    text: The apothecary has started sending you his difficult cases, to be pointed at.
    title: the Surgeon
  - id: rounded-320
    after: arms-70
    name: All Round
    goal: Have your best weapon skill, tactics, parrying and anatomy add up to 320.
    if: prowess + skill("tactics") + skill("parrying") + skill("anatomy") >= 320
    text: Sergeant Thrupp has walked right round you, and found no side to shout at.
    title: the Rounded
  - id: rounded-328
    after: rounded-320
    name: No Soft Side
    goal: Have your best weapon skill, tactics, parrying and anatomy add up to 328.
    if: prowess + skill("tactics") + skill("parrying") + skill("anatomy") >= 328
    text: The sergeant walked all the way round you, looking for it.
  - id: rounded-335
    after: rounded-328
    name: Nothing to Work On
    goal: Have your best weapon skill, tactics, parrying and anatomy add up to 335.
    if: prowess + skill("tactics") + skill("parrying") + skill("anatomy") >= 335
    text: Your teachers have fallen back on criticising your boots.
    title: the Accomplished
  - id: rounded-340
    after: rounded-335
    name: Asked to Settle Things
    goal: Have your best weapon skill, tactics, parrying and anatomy add up to 340.
    if: prowess + skill("tactics") + skill("parrying") + skill("anatomy") >= 340
    text: Two men in the Slack Rope had a bet about you, and both have apologised.
  - id: rounded-345
    after: rounded-340
    name: Bad for Trade
    goal: Have your best weapon skill, tactics, parrying and anatomy add up to 345.
    if: prowess + skill("tactics") + skill("parrying") + skill("anatomy") >= 345
    text: The apothecary has asked, as a favour, whether you could get hurt a little.
  - id: rounded-350
    after: rounded-345
    name: Demonstration Piece
    goal: Have your best weapon skill, tactics, parrying and anatomy add up to 350.
    if: prowess + skill("tactics") + skill("parrying") + skill("anatomy") >= 350
    text: You are lent to the recruits on Tuesdays.
    title: the Example
  - id: rounded-354
    after: rounded-350
    name: Copied Badly
    goal: Have your best weapon skill, tactics, parrying and anatomy add up to 354.
    if: prowess + skill("tactics") + skill("parrying") + skill("anatomy") >= 354
    text: The children in the square are being you. It is mostly a matter of standing still.
  - id: rounded-360
    after: rounded-354
    name: Full Circle
    goal: Have your best weapon skill, tactics, parrying and anatomy add up to 360.
    if: prowess + skill("tactics") + skill("parrying") + skill("anatomy") >= 360
    text: You hold a weapon just as you did on your first day, but now it is on purpose.
    title: the Artless
  - id: rounded-363
    after: rounded-360
    name: Left Off the Rota
    goal: Have your best weapon skill, tactics, parrying and anatomy add up to 363.
    if: prowess + skill("tactics") + skill("parrying") + skill("anatomy") >= 363
    text: The watch has stopped posting anyone at whichever gate you are nearest.
  - id: rounded-370
    after: rounded-363
    name: In the Manual
    goal: Have your best weapon skill, tactics, parrying and anatomy add up to 370.
    if: prowess + skill("tactics") + skill("parrying") + skill("anatomy") >= 370
    text: Figure 9 is you. So is figure 10, from behind.
    title: the Illustrated
  - id: rounded-373
    after: rounded-370
    name: Given the Pavement
    goal: Have your best weapon skill, tactics, parrying and anatomy add up to 373.
    if: prowess + skill("tactics") + skill("parrying") + skill("anatomy") >= 373
    text: People step into the road for you, and so, this morning, did a cart.
  - id: rounded-376
    after: rounded-373
    name: A Unit of Measure
    goal: Have your best weapon skill, tactics, parrying and anatomy add up to 376.
    if: prowess + skill("tactics") + skill("parrying") + skill("anatomy") >= 376
    text: The verderer has put a bear down as about two thirds of you.
  - id: rounded-380
    after: rounded-376
    name: A Shortage of Opponents
    goal: Have your best weapon skill, tactics, parrying and anatomy add up to 380.
    if: prowess + skill("tactics") + skill("parrying") + skill("anatomy") >= 380
    text: The practice dummy has asked to be moved to other duties.
    title: the Unmatched
  - id: rounded-383
    after: rounded-380
    name: A Bad Example
    goal: Have your best weapon skill, tactics, parrying and anatomy add up to 383.
    if: prowess + skill("tactics") + skill("parrying") + skill("anatomy") >= 383
    text: Instructors now tell their pupils not to try what you do, and then show them.
  - id: rounded-387
    after: rounded-383
    name: Known to Wolves
    goal: Have your best weapon skill, tactics, parrying and anatomy add up to 387.
    if: prowess + skill("tactics") + skill("parrying") + skill("anatomy") >= 387
    text: They bring the cubs to the edge of the wood, to have you pointed out.
  - id: rounded-390
    after: rounded-387
    name: Ten to Go
    goal: Have your best weapon skill, tactics, parrying and anatomy add up to 390.
    if: prowess + skill("tactics") + skill("parrying") + skill("anatomy") >= 390
    text: You lie awake, wondering which ten.
    title: the Perfectionist
  - id: rounded-392
    after: rounded-390
    name: Eight to Go
    goal: Have your best weapon skill, tactics, parrying and anatomy add up to 392.
    if: prowess + skill("tactics") + skill("parrying") + skill("anatomy") >= 392
    text: It was not the two that you expected.
  - id: techniques-4
    name: A Full Hand
    goal: Learn 4 techniques.
    if: techniques_known >= 4
    text: From now on you will have to choose.
    title: the Well-taught
  - id: techniques-10
    after: techniques-4
    name: Everybody's Pupil
    goal: Learn 10 techniques.
    if: techniques_known >= 10
    text: Your teachers have compared notes, and each takes the credit.
    title: the Versatile

  # Contracts
  - id: contracts-1
    name: Gainful Employment
    goal: Finish a contract from the board.
    if: deeds("contract") >= 1
    text: Maud has written your name down, in pencil.
  - id: contracts-10
    after: contracts-1
    name: Odd Jobs
    goal: Finish 10 contracts.
    if: deeds("contract") >= 10
    text: Some of them were very odd.
    title: the Willing
  - id: contracts-25
    after: contracts-10
    name: In Ink
    goal: Finish 25 contracts.
    if: deeds("contract") >= 25
    text: Maud has gone over the pencil.
    title: the Reliable
  - id: contracts-50
    after: contracts-25
    name: A Nail of Your Own
    goal: Finish 50 contracts.
    if: deeds("contract") >= 50
    text: It is on the left of the board. People have started leaving things on it.
    title: the Regular
  - id: contracts-75
    after: contracts-50
    name: Asked For by Name
    goal: Finish 75 contracts.
    if: deeds("contract") >= 75
    text: It was spelt wrong, but it was clearly you.
    title: the Recommended
  - id: contracts-100
    after: contracts-75
    name: A Round Hundred
    goal: Finish 100 contracts.
    if: deeds("contract") >= 100
    text: There was talk of a cake, but it would have had to go on the board, and you would have ended up making it.
    title: the Hireling
  - id: contracts-200
    after: contracts-100
    name: The Small Print
    goal: Finish 200 contracts.
    if: deeds("contract") >= 200
    text: You have taken to reading it. So that is what the goat was for.
    title: the Thorough
  - id: contracts-300
    after: contracts-200
    name: No Job Too Small
    goal: Finish 300 contracts.
    if: deeds("contract") >= 300
    text: Nor too high, too wet, or too much on fire.
    title: the Obliging
  - id: contracts-450
    after: contracts-300
    name: Overleaf
    goal: Finish 450 contracts.
    if: deeds("contract") >= 450
    text: You have reached the bottom of your page in Maud's ledger, which nobody had allowed for.
    title: the Industrious
  - id: contracts-600
    after: contracts-450
    name: The Usual Person
    goal: Finish 600 contracts.
    if: deeds("contract") >= 600
    text: Notices have begun to leave out who is wanted.
    title: the Usual
  - id: contracts-800
    after: contracts-600
    name: Before the Ink Is Dry
    goal: Finish 800 contracts.
    if: deeds("contract") >= 800
    text: You have been seen taking a notice out of the hand that was pinning it up.
    title: the Prompt
  - id: contracts-1000
    after: contracts-800
    name: A Line in the Budget
    goal: Finish 1,000 contracts.
    if: deeds("contract") >= 1000
    text: You come between Lamp Oil and Sundries.
    title: ", a public expense"
  - id: contracts-1200
    after: contracts-1000
    name: Part of the Furniture
    goal: Finish 1,200 contracts.
    if: deeds("contract") >= 1200
    text: Strangers are told to turn left at you.
    title: the Fixture
  - id: contracts-1400
    after: contracts-1200
    name: Imitated
    goal: Finish 1,400 contracts.
    if: deeds("contract") >= 1400
    text: Somebody in the next town is going about claiming to be you, and is doing quite well.
    title: the Original
  - id: contracts-1600
    after: contracts-1400
    name: Freedom of the Town
    goal: Finish 1,600 contracts.
    if: deeds("contract") >= 1600
    text: You may now drive geese through the square. The goose has been told.
    title: ", free of Haven"
  - id: contracts-1800
    after: contracts-1600
    name: A Second Volume
    goal: Finish 1,800 contracts.
    if: deeds("contract") >= 1800
    text: The first has been put in the counting house, to hold a door.
    title: the Indispensable
  - id: contracts-2000
    after: contracts-1800
    name: Pillar of the Community
    goal: Finish 2,000 contracts.
    if: deeds("contract") >= 2000
    text: It is like being an ordinary member, but with more leaning on you.
    title: the Pillar
  - id: contracts-2250
    after: contracts-2000
    name: Consulted
    goal: Finish 2,250 contracts.
    if: deeds("contract") >= 2250
    text: The council has asked your opinion, and gone so far as to write it down.
    title: the Alderman
  - id: contracts-2500
    after: contracts-2250
    name: A Bench
    goal: Finish 2,500 contracts.
    if: deeds("contract") >= 2500
    text: It is by the east gate, with your name on a plate. You have had no time to sit on it.
    title: the Commemorated
  - id: contracts-2750
    after: contracts-2500
    name: Whatever Did We Do Before
    goal: Finish 2,750 contracts.
    if: deeds("contract") >= 2750
    text: Maud has looked it up. It seems that they mostly went without.
    title: the Institution
  - id: contracts-3000
    after: contracts-2750
    name: Proverbial
    goal: Finish 3,000 contracts.
    if: deeds("contract") >= 3000
    text: Children who will not tidy their rooms are told that you would have.
    title: the Byword
  - id: contracts-3250
    after: contracts-3000
    name: The Other Side of the Board
    goal: Finish 3,250 contracts.
    if: deeds("contract") >= 3250
    text: It was turned over in your honour, the front being all pinholes.
    title: the Tireless
  - id: contracts-3500
    after: contracts-3250
    name: Maud Takes an Afternoon
    goal: Finish 3,500 contracts.
    if: deeds("contract") >= 3500
    text: She has left you in charge. She went as far as the gate, and watched from there.
    title: the Deputy

  # Gathering and making
  - id: gather-10
    name: Sticky Fingers
    goal: Gather 10 things.
    if: deeds("gather") >= 10
    text: It will wear off in about a week.
    title: the Gleaner
  - id: gather-100
    after: gather-10
    name: An Eye for It
    goal: Gather 100 things.
    if: deeds("gather") >= 100
    text: You can no longer look at a view without pricing it.
    title: the Forager
  - id: gather-250
    after: gather-100
    name: Rounds
    goal: Gather 250 things.
    if: deeds("gather") >= 250
    text: You know when each tree is due, and the trees know when you are.
    title: the Tapper
  - id: gather-400
    after: gather-250
    name: Deep Pockets
    goal: Gather 400 things.
    if: deeds("gather") >= 400
    text: Something at the bottom of the left one has taken root.
    title: the Magpie
  - id: gather-1000
    after: gather-400
    name: Lightly Picked Over
    goal: Gather 1,000 things.
    if: deeds("gather") >= 1000
    text: The headland is measurably smaller.
    title: the Harvester
  - id: make-1
    name: All Your Own Work
    goal: Make something from one of the `recipes`.
    if: deeds("make") >= 1
    text: It is nearly straight.
  - id: make-20
    after: make-1
    name: A Maker's Mark
    goal: Make 20 things.
    if: deeds("make") >= 20
    text: It began as a slip of the knife, and you have kept it up.
    title: the Maker
  - id: make-100
    after: make-20
    name: They Don't Make Them Like That
    goal: Make 100 things.
    if: deeds("make") >= 100
    text: But you do.
    title: the Wright
  - id: make-300
    after: make-100
    name: Your Own Hook
    goal: Make 300 things.
    if: deeds("make") >= 300
    text: There is an apron on it. The smith denies all knowledge.
    title: the Artificer
  - id: salvage-25
    name: It Might Come In Useful
    goal: Salvage 25 things.
    if: deeds("salvage") >= 25
    text: And, to everyone's annoyance, it has.
    title: the Thrifty
  - id: sales-20
    name: A Going Concern
    goal: Make 20 sales on the market.
    if: deeds("sale") >= 20
    text: You have made money while asleep, and will never be quite the same.
    title: the Merchant

  # Climbing
  - id: metres-100
    name: Off the Ground
    goal: Climb 100 metres in all.
    if: metres_climbed >= 100
    text: You have started to look at buildings in a different way.
    title: the Scrambler
  - id: metres-1000
    after: metres-100
    name: Chalk in the Bed
    goal: Climb 1,000 metres in all.
    if: metres_climbed >= 1000
    text: You are offered lodgings in Chalk Lane, third floor, no stairs.
    title: the Sure-footed
  - id: metres-2500
    after: metres-1000
    name: The Long Way Round
    goal: Climb 2,500 metres in all.
    if: metres_climbed >= 2500
    text: You were asked the way to the bank, and began, "Up."
    title: the Roundabout
  - id: metres-4000
    after: metres-2500
    name: A Head for Heights
    goal: Climb 4,000 metres in all.
    if: metres_climbed >= 4000
    text: Level ground has begun to seem like a wall that has given up.
    title: the Steeplejack
  - id: metres-6000
    after: metres-4000
    name: Fingerprints Optional
    goal: Climb 6,000 metres in all.
    if: metres_climbed >= 6000
    text: Yours are on the Spout, should anyone want them.
    title: the Tenacious
  - id: metres-8000
    after: metres-6000
    name: A Foot in the Door
    goal: Climb 8,000 metres in all.
    if: metres_climbed >= 8000
    text: You sleep with one jammed behind the bedpost, for safety.
    title: the Wallflower
  - id: metres-10000
    after: metres-8000
    name: Mostly Vertical
    goal: Climb 10,000 metres in all.
    if: metres_climbed >= 10000
    text: The gulls have stopped mobbing you, and one has brought you a fish.
    title: the Spider
  - id: metres-11500
    after: metres-10000
    name: Polished Holds
    goal: Climb 11,500 metres in all.
    if: metres_climbed >= 11500
    text: The Nursery has been regraded, and the guidebook says whose fault it is.
    title: the Abrasive
  - id: metres-13000
    after: metres-11500
    name: Above the Weather
    goal: Climb 13,000 metres in all.
    if: metres_climbed >= 13000
    text: Laid end to end, your climbs would be extremely dangerous.
    title: the Lofty
  - id: tree-40
    after: metres-100
    name: Bark Under the Nails
    goal: Reach 40 in tree climbing.
    if: skill("tree") >= 40
    text: The squirrels have stopped coming down to watch.
    title: the Treecreeper
  - id: tree-50
    after: tree-40
    name: The Thin End
    goal: Reach 50 in tree climbing.
    if: skill("tree") >= 50
    text: You know to an ounce what a twig will bear, and have given up pudding.
    title: the Marten
  - id: rock-40
    after: metres-100
    name: Reading the Rock
    goal: Reach 40 in rock climbing.
    if: skill("rock") >= 40
    text: It is mostly the same few words, but you like the way that it tells them.
    title: the Cragsman
  - id: rock-50
    after: rock-40
    name: A Hold by Courtesy
    goal: Reach 50 in rock climbing.
    if: skill("rock") >= 50
    text: You have stood for some time on what turned out to be a stain.
    title: the Limpet
  - id: rope-40
    after: metres-100
    name: Knowing the Ropes
    goal: Reach 40 in rope climbing.
    if: skill("rope") >= 40
    text: The one in the winze is called Maureen.
    title: the Rigger

  # Company
  - id: quests-5
    name: Other People's Business
    goal: Finish 5 different quests.
    if: quests_done >= 5
    text: You have a face that people tell things to.
    title: the Neighbourly
  - id: quests-20
    after: quests-5
    name: Everybody's Business
    goal: Finish 20 different quests.
    if: quests_done >= 20
    text: There is hardly a family on the headland that you have not been sent for by.
    title: the Meddler
  - id: duels-1
    name: Satisfaction
    goal: Win a `duel`.
    if: deeds("duel-win") >= 1
    text: It is less satisfying than it sounds, but only a little.
  - id: duels-25
    after: duels-1
    name: Outside, Then
    goal: Win 25 duels.
    if: deeds("duel-win") >= 25
    text: People have become very careful about your pint.
    title: the Duellist
  - id: clan
    name: One of Us
    goal: Found or join a `clan`.
    if: deeds("clan") >= 1
    text: There will be a rota.
    title: the Clubbable
