# Help on the ideas of the game. Each verb has its own, and an area can add topics.
# "start" is the page that help alone shows. ${archery.range room} quotes the rule in force.
help:
  start:
    synonyms: [newcomer, beginner, basics, intro, welcome]
    text: |
      Type a command and press Enter. Most can be cut short: `l` is `look`.

        Get about:  `look`, `north` (or `n`), `exits`, `map`, `where bank`, `recall`
        People:     `talk`, `quests`, `say hello`, `who`, `newbie <question>`
        Fight:      `consider wolf`, `kill wolf`, `parry`, `shield`, `flee`, `rest`
        ${on.shoot Shoot:      `scan`, `shoot wolf`, `shoot fire wolf`|}
        ${on.climb Climb:      `climb up assess`, `stow`, `climb up`|}
        Things:     `inventory`, `get all from corpse`, `wear cap`, `use acorn`
        Yourself:   `score`, `skills`, `abilities`, `settings`, `quit`

      You are always saved. Death costs only the ${currency} that you have not banked.
      Not sure what to do? `talk` to someone, or see `quests` and `areas`.

      More help:    `help <word>`, `help topics`, `help search <word>`, `commands`
      Played MUDs before? `help veterans`. Screen reader? `screenreader on`.

  veterans:
    synonyms: [differences, diku, circle, level, experience, xp, rent, hunger, sacrifice, sac, junk]
    text: |
      What is different here:
        There are no levels, trainers, rent or hunger. Skills grow by use.
        There is no kill-stealing: loot is shared by damage dealt, even if you have left.
        ${on.shoot Bows reach ${archery.range room}, in real time. `scan`, then `shoot`.|}
        Facing matters: you can only parry what is in front of you.
        Equipment is changed ${world.equip_anywhere anywhere|in ${words.haven a}}. `draw` and `stow` work anywhere.
        Potions and bombs sit in a few quickslots, and you can carry no more.
        ${Words.sap} is mana. It pays for ${on.shield `shield`${on.dash , | and }|}${on.dash `dash` and |}your class's `abilities`.
        ${on.climb Some exits must be climbed, and you can fall.|}
        You keep your equipment when you die, and corpses tidy themselves away.
      Aliases, speedwalks and 2.wolf work as you expect: `help targets`, `help shortcuts`.

  targets:
    synonyms: [parser, all, it, naming]
    text: |
      Name a thing by any of its words, or by the start of one: `kill gr` for a grey wolf.
        One of several:  `2.wolf`, `second wolf`, `wolf 2`
        Many:            `get all`, `drop all.acorn`, `buy 2 acorns`, `get all from corpse`
        ${Currency}:            `give 50 ${currency.many} to bob`, `drop 10 ${currency.many}`
        By serial:       `examine #41`
      `me` is you, and `it` is whatever you last named. Small words such as "the" and "at" are allowed, and capitals make no difference.

  shortcuts:
    synonyms: [abbreviations, speedwalk, speedwalks, repeat, "!", ";", queue]
    text: |
      The start of a verb will do: `n`, `l`, `i`, `k`, `eq`, `sc`. Drastic ones such as `quit` must be typed whole.
        `'hello` is say, and `:waves` is emote.
        `!` repeats your last line.
        `open north;north;look` is three commands. Speech takes the rest of its line, semicolons and all.
        `3n2e` walks three rooms north and two east. `2ne` is northeast twice; for north and then east, write `2n1e`.
        `alias` makes words of your own.
        A walk stops at a closed door or a climb. `runto bank` walks to anywhere that `where` knows.
      Actions typed while you recover wait their turn. `stop` forgets them. Commands on one line keep their order.

  melee:
    synonyms: [combat, fighting, facing, riposte, behind]
    text: >
      `kill <foe>` swings until one of you dies, flees or stops. A blow can miss,
      be evaded or be parried; if it lands it is glancing, good or critical, and
      armour takes its share. Your weapon skill helps you to hit and not to be
      hit, ${skill.tactics} makes good hits, and ${skill.anatomy} critical ones.


      You parry only what comes from in front, and in a fight you do not turn by
      yourself: `look` tells who is behind you, and `face` turns. `parry` goes on
      guard, where each blow parried earns a riposte. `flank` gets you behind a
      foe who is busy with a friend. You fight back by yourself, unless you have
      stood idle for ${world.attention}.


      Walking out of a melee gives your foe a free blow. So does vanishing from one.
      `flee` may avoid it and gain ${melee.head_start}${on.dash , and `dash` always avoids it|}. `rolls on` shows all the arithmetic.
      `help warnings` says how to answer a monster's tells.

  warnings:
    synonyms: [windup, windups, wind-up, telegraph, flurry, chant, boss, bosses]
    text: |
      A monster gives itself away before a big attack. Each kind of tell has its own answer, and the words say which.
        ${on.shield A blast or one great blow: `shield`, about a second after the warning.|}
        ${on.parry A flurry of blows: `parry`. It ends on your guard. Then attack again.|}
        A charge comes straight at where you stood: leave the room while it takes its run${on.set , or `set trap`|}.
        Ground that is about to burn or fall: leave the room. You get no blow in the back for it.
        A long chant: land one of your `abilities` on the chanter, or blind them.
        ${on.face A glare, or grit at eye level: `face away` until it is over. Then attack again.|}
      A step or a guard waits until you have recovered from your swing, so type it at once. ${on.dash `dash` never waits.|}
      `brief` keeps rooms short while you dodge. With `screenreader on`, the answer is read out first. For private messages, see `help tell`.

  archery:
    synonyms: [bows, shooting, range, sight]
    needs: shoot
    text: >
      `scan` shows what is in sight, and `shoot <foe>` keeps shooting until it is
      gone. A bow reaches ${archery.range room}, and ${archery.high_ground} more from above.
      Each room of
      distance makes a hit less likely, and so does someone swinging at you.


      You see along open exits, with one slight bend at most. Closed doors and
      smoke block the view. Most monsters that you shoot will come for you. If you
      lose your shot at a foe, you shoot again when it next attacks you. One that
      cannot get at you for ${monsters.patience} teaches little, and heals fast when you let up.


      Normal arrows never run out. The others come in quivers, which shops
      `refill`: `shoot fire wolf`, or `shoot fire north 2` to hit the ground. See
      `help arrows`.

  climbing:
    synonyms: [falling, falls, gp, height, aids, rope, piton, chalk, cling]
    needs: climb
    text: >
      Some exits are trees, rock or ropes, each with its own skill. `climb up
      assess` is free, and gives the cost in ${words.guild_points} (${words.gp}), your chance, and
      the risk of a fall. All that you carry makes a climb harder, and so does
      anything in your hand, so `stow` first.


      If you fail you may hold on, or fall to the first footing below. The damage
      grows with the height and with your load. Your ${words.gp} come back on footing or at a piton,
      and not on a bare face, so they are a budget: `assess route` compares the lines, and `retreat`
      takes you back when you run out. While clinging you cannot rest, recall or attack another room,
      and a hit can knock you off.


      Shoes, crampons, gloves and chalk help on their own terrain. `set rope up`
      offers everyone an easier way, `set piton` ends a fall there, and a
      float feather or the float spell lets you drift down from most. A partner can `belay` you.
      Named routes keep a summit `book`.

  sap:
    synonyms: [mana, magic]
    text: >
      ${Words.sap} pays for ${on.shield `shield`${on.dash , | and }|}${on.dash `dash` and |}your class's `abilities`. It comes back
      by itself${on.shield , though not behind a shield|}; sapfruit${on.archery , sap tea and sap-steal
      arrows| and sap tea} bring more. ${on.shield ${on.dash Shield and dash never wait, so keep enough for one.|}|}

  health:
    synonyms: [healing, regeneration, poison, blindness]
    text: >
      ${Words.health} comes back once you have gone ${creatures.healing_wait} without damage:
      of 100 ${words.health}, ${creatures.healing 100 0} each second, or
      ${creatures.healing 100 1} if you `rest`. An acorn heals at once, and moss salve slowly.
      An antidote ends poison, frostleaf or water ends burning, and eyebright ends
      blindness. `effects` lists what is on you, and `wimpy` flees for you.

  stats:
    synonyms: [attributes, strength, dexterity, armour, armor, ar, defence, defense, weight]
    text: |
      Only equipment raises a stat for good. `score` shows yours.
        ${stat.attack}:        percent added to the damage that you deal
        ${stat.defense AR}:  percent taken off blows${on.archery , arrows|} and traps
        ${stat.blunt}:         percent taken off falls
        ${stat.accuracy}:      added to an arrow's chance to hit
        ${stat.attack_speed}:  shortens the time between ${on.archery swings and shots|swings}
        ${stat.move_speed}:    shortens a step in a fight or a pvp area
        resists:       the chance to shrug off poison or fire, and percent off its damage
        ${stat.strength}:      how much you can carry
        ${stat.dexterity}:     helps you to evade, to flee and not to fall

  darkness:
    synonyms: [dark, light, lights, torch]
    text: >
      In a dark room you see nothing, can pick no target, and know only the
      exits that light shows through. You can still walk any way, and fight
      back by touch. What lives there can usually see you.


      A light works for the whole room while anyone carries it, and shows you to
      those outside: put it in a bag to hide. One that burns is used up only in
      the dark, and `examine` says how long it has left.

  hazards:
    synonyms: [fire, burning, smoke, traps, bombs, invisibility]
    text: >
      ${hazards.burns} can burn. A fire warns the rooms beside it, spreads up to
      ${hazards.fire_reach room}, and hurts whoever stands in it, its maker too. Water puts you out${on.dash ,
      and a `dash` crosses it unharmed|}.


      `throw` a bomb to hurt everyone in a room, and those next door by
      ${hazards.blast}% as much. Smoke
      hides everyone in it, and blinds them. `set trap` catches whoever steps in,
      you included; only you, and anyone under a sight potion, can see it. One step
      springs one trap, and a monster is then wary of others for ${hazards.wary}.
      Invisibility lasts until you attack.

  gear:
    synonyms: [items, slots, quickslots, consumables, belt, rarity]
    text: >
      You have a slot each for a ${slot.all}.
      They are changed ${world.equip_anywhere anywhere|in ${words.haven a}},
      with `wear` and `remove`. `compare`
      sets a piece against the one that you have on, and `examine` shows its
      rarity, serial number and past owners.


      ${on.archery Your quiver belt sets how many quivers you wear. |}Your belt sets how many
      consumables you can carry: `use acorn`, or `use 1` for the first quickslot.
      All else goes in your pack, which is limited by weight.

  loot:
    synonyms: [looting, corpse, corpses, shares, split]
    text: >
      Loot is shared by the damage that each of you dealt, whoever makes the kill
      and wherever you are by then. ${Currency} ${currency is|are} paid at once. Each item is drawn by
      lot, and waits in the corpse for its winner: `loot`, or `get all from
      corpse`. What you leave there goes to your locker at the bank. `autoloot`
      takes it for you.


      A kill counts for a quest if you had a real part in it: ${loot.part 2}% of the
      damage, or less in a large party, with healing counted too. Against a foe whose
      skill is more than ${loot.outclassed} above yours, it takes most of the damage. Each who
      earns the kill gets their own copy of any key.

  death:
    synonyms: [dying, dead, die]
    text: >
      You wake in the ${words.haven}, whole, with all your equipment and skills. You lose
      the ${currency} that you had not banked: players who hurt you get their shares, and
      the rest waits in your corpse for ${loot.player_corpse}, for you alone.
      Quitting or dropping
      your link does not get you out of a fight.

  money:
    synonyms: [coin, shops, shopping, banking]
    text: >
      ${Currency} ${currency comes|come} from monsters, quests and selling loot. In a shop, `list` the
      wares, `examine` or `compare` one, and `buy`; `value` and `sell` what you
      have found${on.refill , and `refill` your quivers|}. Starting kit sells for nothing. At a
      bank, `deposit` keeps ${currency} and items safe from death. `where bank` and `where
      shop` give the way.

  pvp:
    synonyms: [pk, duels, havens, haven, safe]
    text: >
      No harm is done in ${words.haven a}, or from one. Players can harm each other only in
      a pvp area, and its rooms say so. There every step takes time, and whoever
      kills you shares the ${currency} that you carry. From some, ${currency} and loot leave only on
      foot: you cannot `recall` with them, what you found there stays in your corpse if you
      die, and nothing goes to your locker. For ${world.heat} after a fight with a player, no ${words.haven} or bank
      will have either of you.


      Anywhere else, nobody can spoil your game. A monster that is lured from its own
      ground leaves bystanders alone. Only your group can shut a door or throw smoke
      where you are fighting, and nobody can make you take their rope.

  talking:
    synonyms: [communication, speech, company]
    text: |
      Whom you reach:
        The room:      `say`, `whisper`, `emote`, `socials`
        The area:      `shout`
        The game:      `channels`, such as `chat` and `newbie`
        One player:    `tell`, `reply`, and `mail` for the absent
        Your group:    `group`, `follow`, `gtell`, `assist`
        For later:     `board`, `post`
        The staff:     `bug`, `typo`, `idea`, `report`
      `ignore` shuts out a player on all of them.

  accessibility:
    synonyms: [reader, blind]
    text: >
      `screenreader on` takes out drawings, columns and colour. `map` is then in
      words, fights leave out misses and other people's blows, and the prompt names
      only what is not full. `scan` and `exits` are quick to listen to, `where`
      gives directions, `brief` shortens rooms, and `prompt off` quietens the prompt.
      `tell` or a channel's name, alone, reads back what you missed.
