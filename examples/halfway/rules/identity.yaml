world:
  haven: ring:concourse
  start: ring:airlock
  wake: ring:clinic
  equip_anywhere: true

text:
  banner: |
    {game}
    Nine years from anywhere. Please have your papers ready.
  newcomer: The seal hisses and your ears pop. Welcome aboard, {name}. Go `north` to be stamped, or type `help`.
  motd: "Station notice: the lower deck is closed for a short inspection. This is day 4,112 of the inspection."

currency: {one: credit, many: credits, synonyms: [cr]}

words:
  health: vitality
  hp: vit
  sap: charge
  guild_points: oxygen
  gp: O2
  haven: secure zone
  foe: scrubber
  thing: patch
  class: rigger
  title: of the night shift

lines:
  enters: "{actor} [clock] on."
  fades: "{actor} [clock] off."
  vanishes: A ceiling cradle drops, takes {actor} by the collar, and is gone.
  appears: A ceiling cradle sets {actor} down, fairly gently.
  recall: You thumb your beacon, and something rattles towards you along the ceiling.
  recall_too_soon: No cradle will come while your pulse is so high.
  dies: "{actor} [go] down!"
  waking: White light, and a smell of warm plastic. Most of you is the original.
  wakes: A drawer slides out of the wall with {actor} on it.
  panic: Your suit overrules you, and looks for a way out.
  decays: is whisked down a waste chute.

web:
  picture: web/orbit.svg
  icon: web/icon.svg
  colours:
    background: "#070a14"
    panel: "#0e1426"
    button: "#18213c"
    edge: "#2b3860"
    text: "#dce6f7"
    faint: "#8f9dbd"
    accent: "#62d6ff"
    magic: "#ffc857"
    health: "#a8324e"
    sap: "#8a6410"
    gp: "#1d6a8c"

mssp: {genre: Science Fiction, language: English}

help:
  start: |
    Type a command and press Enter. Most can be cut short: `l` is `look`.

      Get about:  `look`, `north` (or `n`), `up`, `map`, `recall`
      People:     `talk`, `quests`, `say hello`, `who`
      Trouble:    `consider scrubber`, `kill scrubber`, `flee`, `rest`
      Things:     `inventory`, `list`, `buy patch`, `use patch`
      Yourself:   `score`, `skills`, `abilities`, `quit`

    The chief has work for you. She is at the top of the lift, north of the concourse.
    For more, see `help topics` and `commands`.
  charge:
    synonyms: [battery]
    text: Your suit's battery runs your `abilities`. It fills by itself, and a spare cell fills it faster.
  death: >
    The clinic puts you back together, with all that you had on. The credits that you had not
    left with the purser wait where you fell for ${loot.player_corpse}.

calendar:
  year: 2291
  periods: [{name: first shift, from: 6}, {name: second shift, from: 14}, {name: night shift, from: 22}]
  months: [Perigee, Apogee]
  text: Station time is {clock()}, {period()}.
