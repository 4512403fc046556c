area: ring
name: The ring
about: Where the ships dock and the crew live. Nothing here will hurt you but the prices.

rooms:
  airlock:
    name: Airlock three
    description: >
      Frost is melting off the walls in long grey tears. Behind you, the ship
      that brought you has already let go, with the haste of a guest who has
      seen the kitchen. A yellow line on the deck leads north.
    haven: true
    exits: {north: customs}
    details:
      yellow line: It has been repainted so often that you could trip on it.
  customs:
    name: Customs
    description: >
      Ribbon barriers fold the way back and forth eleven times, for a crowd that
      was expected when the place was built. You are the queue. The concourse is
      north, beyond the desk.
    haven: true
    exits: {north: concourse}
    npcs: officer
    details:
      ribbon barriers: Someone has worn a path straight under them.
  concourse:
    name: The concourse
    description: >
      The floor curves up ahead of you and behind, so that everyone in sight is
      walking downhill towards you. The canteen is west and the chandler's east,
      with the clinic and the purser on either side of the lift to the north.
      A notice board hangs under a departures screen.
    haven: true
    board: true
    exits: {west: canteen, east: chandler, northwest: clinic, northeast: purser, southwest: cupola, north: lift}
    details:
      departures screen: It lists one ship, yours, as DEPARTED, and seems pleased to have had the work.
  canteen:
    name: The canteen
    description: >
      Forty tables are bolted down, and one is in use. The menu offers noodles,
      long noodles and the special. Ever since the garden was shut away below,
      the special has been a description of a tomato.
    haven: true
    npcs: cook
    details:
      menu special: '"Red, about so big, and it gave a little when you pressed it."'
  chandler:
    name: The chandler's
    description: >
      Everything a traveller could have left behind hangs from the ceiling in
      nets, and sways as the station turns. You can `list` what is for sale.
    haven: true
    npcs: chandler
    details:
      nets: One of them holds nothing but left gloves.
  clinic:
    name: The clinic
    description: >
      One wall is all steel drawers, each long enough to lie down in. The doctor
      is a set of arms folded against the ceiling, and prefers not to be thanked.
      The concourse is southeast.
    haven: true
    details:
      drawers: One has a card with your name on it. The ink is still wet.
      doctor arms: There are seven. The smallest holds a jar of lollipops.
  purser:
    name: The purser's window
    description: >
      The purser is a brass grille with a smell of peppermint behind it. Whatever
      you `deposit` here will be kept safe through fire, vacuum and your own death.
    haven: true
    bank: true
    details:
      grille purser: Something behind it turns a page.
  cupola:
    name: The cupola
    description: >
      You stand on glass, and the stars wheel under your boots once a minute.
      Two of them have been ringed in grease pencil: the one that people come
      from, and the one that they are going to. They look exactly alike.
    haven: true
    details:
      stars pencil: Beside one, very small, someone has written "or was it this one".
  lift:
    name: The lift
    description: >
      The car has a carpet, and plays four bars of a waltz. Operations is up.
      The button for down has been taped over, and pressed through the tape
      until it shines.
    haven: true
    exits: {up: operations, down: below:landing}
    details:
      button tape: The tape says BACK SHORTLY.
  operations:
    name: Operations
    description: >
      A horseshoe of screens shows every part of the station, the upper half in
      green and the lower half in a patient amethyst that the manual does not
      mention. A tomato plant has been drawn on the wall, at life size.
    haven: true
    npcs: chief
    details:
      screens: Down in the core, one large dot goes round and round.

npcs:
  officer:
    name: Officer Pell
    behaviour: peaceful
    pronoun: he
    presence: Officer Pell waits at the desk, with his stamp already raised.
    description: He has inked the stamp every morning for two years, in case of you.
    topics:
      - if: not flag("stamped")
        say: Purpose of visit? No, don't spoil it. There! And twenty credits, with the station's compliments. The chief will want you, up the lift.
        do: [set: stamped, pay: 20]
      - say: I can't stamp you twice. I've looked into it.
  cook:
    name: Mother Adeyemi
    keywords: [mother, adeyemi, cook]
    behaviour: peaceful
    pronoun: she
    presence: Mother Adeyemi leans on the counter, remembering vegetables.
    description: Her knives are sharp and have had nothing to do for a long time.
    topics:
      - if: done("below:inspection")
        say: Sit anywhere. The special is a tomato.
      - say: Noodles, love? If you're going below, ask me about the inspector first.
      - about: [inspector]
        say: It winds up before it stamps, and it tells you so. Be braced, or be somewhere else. And take a patch or two.
  chandler:
    name: Dov the chandler
    keywords: [dov, chandler]
    pronoun: he
    presence: Dov the chandler sits under his nets, pricing things.
    description: He came for a two-hour stopover, and saw a gap in the market.
    shop: {sells: [stores:patch, stores:cell, stores:wrench, stores:stunner, stores:hardsuit, stores:reflex-chip], pays: 50}
  chief:
    name: Chief Okonkwo
    keywords: [chief, okonkwo]
    behaviour: peaceful
    pronoun: she
    presence: Chief Okonkwo watches the screens with her boots on the desk.
    description: She has the calm of someone whose worst problem is eleven years old.
    topics:
      - if: done("below:inspection")
        say: Half my station back, and something green in the noodles. You can stay as long as you like. Most people do.
      - if: step("below:inspection") > 0
        say: Down the lift, and down again. See `quests` if you lose the thread.
      - say: >
          Eleven years ago we sent a machine below to inspect the lower deck, and to keep it shut until everything was in order.
          You've seen the place. Nothing has ever been in order. Bring me its checklist, and I'll sign the thing myself.
        do: [start: below:inspection]
