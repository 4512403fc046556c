# Each social is a verb. "alone" is its message with no target and "at" with one;
# leave either out and the social has no such form. A verb in [brackets] is written
# as it follows "you", and is made to agree for each reader.
socials:
  agree:
    alone: "{actor} [agree] wholeheartedly."
    at: "{actor} [agree] with {target}."
  apologise: &apologise
    alone: "{actor} [apologise] to everyone within earshot."
    at: "{actor} [apologise] to {target}, and [seem] to mean it."
  apologize: *apologise
  applaud:
    alone: "{actor} [applaud] until {actor.their} palms sting."
    at: "{actor} [give] {target} a round of applause."
  beam:
    alone: "{actor} [beam] like a lit window."
    at: "{actor} [beam] at {target}."
  beckon:
    alone: "{actor} [wave] everyone onward."
    at: "{actor} [crook] a finger at {target}."
  blink:
    alone: "{actor} [blink], twice."
    at: "{actor} [blink] slowly at {target}."
  blush:
    alone: "{actor} [turn] the colour of a rowan berry."
    at: "{actor} [catch] {target's} eye, and [blush]."
  boggle:
    alone: "{actor} [boggle] at the very idea."
    at: "{actor} [boggle] at {target}."
  bounce:
    alone: "{actor} [bounce] on {actor.their} toes."
    at: "{actor} [bounce] in circles round {target}."
  bow:
    alone: "{actor} [bow] from the waist."
    at: "{actor} [bow] low to {target}."
  cackle:
    alone: "{actor} [cackle] like a jay."
    at: "{actor} [cackle] at {target}."
  cheer:
    alone: "{actor} [throw] back {actor.their} head and [cheer]."
    at: "{actor} [cheer] {target} on."
  chuckle:
    alone: "{actor} [chuckle] to {actor.self}."
    at: "{actor} [chuckle] at {target}."
  clap:
    alone: "{actor} [clap] {actor.their} hands."
    at: "{actor} [clap] for {target}."
  comfort:
    at: "{actor} [assure] {target} that everybody falls off sometimes."
  cough:
    alone: "{actor} [cough] behind {actor.their} hand."
    at: "{actor} [cough] pointedly at {target}."
  cringe:
    alone: "{actor} [try] to disappear into {actor.their} collar."
    at: "{actor} [shrink] from {target}."
  cry:
    alone: "{actor} [cry], and [do] not care who sees."
    at: "{actor} [cry] on {target's} shoulder."
  curtsey: &curtsey
    alone: "{actor} [drop] a neat curtsey."
    at: "{actor} [curtsey] to {target}."
  curtsy: *curtsey
  dance:
    alone: "{actor} [dance] a few steps of a jig."
    at: "{actor} [whirl] {target} round in a reel."
  duck:
    alone: "{actor} [duck], just in case."
    at: "{actor} [duck] behind {target}."
  eyeroll:
    alone: "{actor} [roll] {actor.their} eyes."
    at: "{actor} [roll] {actor.their} eyes at {target}."
  facepalm:
    alone: "{actor} [bury] {actor.their} face in one hand."
    at: "{actor} [look] at {target}, and [bury] {actor.their} face in one hand."
  flex:
    alone: "{actor} [flex] a forearm, and [admire] it."
    at: "{actor} [show] {target} what climbing does for the arms."
  frown:
    alone: "{actor} [frown]."
    at: "{actor} [frown] at {target}."
  gasp:
    alone: "{actor} [gasp]."
    at: "{actor} [gasp] at {target}."
  giggle:
    alone: "{actor} [giggle], and can't stop."
    at: "{actor} [giggle] at {target}."
  glare:
    alone: "{actor} [glare] at the world in general."
    at: "{actor} [give] {target} a look that would fell a birch."
  greet:
    alone: "{actor} [wish] everyone a good day."
    at: "{actor} [wish] {target} a good day."
  grin:
    alone: "{actor} [grin] from ear to ear."
    at: "{actor} [grin] at {target}."
  groan:
    alone: "{actor} [groan] like a bough in a gale."
    at: "{actor} [groan] at {target}."
  growl:
    alone: "{actor} [growl], low in the throat."
    at: "{actor} [growl] at {target}."
  grumble:
    alone: "{actor} [grumble] under {actor.their} breath."
    at: "{actor} [grumble] to {target} about the price of arrows."
  highfive:
    alone: "{actor} [hold] up a hand, and [wait]."
    at: "{actor} [give] {target} a high five, in a puff of chalk."
  hug:
    at: "{actor} [hug] {target}."
  hum:
    alone: "{actor} [hum] most of a tune."
    at: "{actor} [hum] a few bars to {target}."
  kneel:
    alone: "{actor} [go] down on one knee."
    at: "{actor} [kneel] before {target}."
  laugh:
    alone: "{actor} [laugh] out loud."
    at: "{actor} [laugh] at {target}."
  nod:
    alone: "{actor} [nod]."
    at: "{actor} [nod] to {target}."
  nudge:
    at: "{actor} [nudge] {target} with an elbow."
  pant:
    alone: "{actor} [stand] with hands on knees, getting {actor.their} breath back."
    at: "{actor} [lean] on {target}, out of breath."
  pat:
    at: "{actor} [pat] {target} on the back."
  peer:
    alone: "{actor} [shade] {actor.their} eyes and [peer] about."
    at: "{actor} [peer] closely at {target}."
  point:
    alone: "{actor} [point] into the distance."
    at: "{actor} [point] at {target}."
  poke:
    at: "{actor} [poke] {target}."
  ponder:
    alone: "{actor} [rub] {actor.their} chin, deep in thought."
    at: "{actor} [study] {target}, deep in thought."
  pout:
    alone: "{actor} [stick] out {actor.their} lower lip."
    at: "{actor} [pout] at {target}."
  salute:
    alone: "{actor} [salute] smartly."
    at: "{actor} [salute] {target}."
  shake:
    alone: "{actor} [shake] {actor.their} head."
    at: "{actor} [shake] {target's} hand."
  shiver:
    alone: "{actor} [shiver], and [rub] {actor.their} arms."
    at: "{actor} [look] at {target}, and [shiver]."
  shrug:
    alone: "{actor} [shrug]."
    at: "{actor} [shrug] at {target}."
  sigh:
    alone: "{actor} [let] out a long sigh."
    at: "{actor} [look] at {target}, and [sigh]."
  smile:
    alone: "{actor} [smile]."
    at: "{actor} [smile] at {target}."
  smirk:
    alone: "{actor} [smirk]."
    at: "{actor} [smirk] at {target}."
  sneeze:
    alone: "{actor} [sneeze], and something takes off from a nearby branch."
    at: "{actor} [sneeze], narrowly missing {target}."
  stretch:
    alone: "{actor} [stretch] until something clicks."
  thank:
    alone: "{actor} [thank] everyone."
    at: "{actor} [thank] {target} warmly."
  wave:
    alone: "{actor} [wave]."
    at: "{actor} [wave] to {target}."
  whistle:
    alone: "{actor} [whistle] through {actor.their} teeth."
    at: "{actor} [whistle] to {target}."
  wince:
    alone: "{actor} [wince]."
    at: "{actor} [wince] on {target's} behalf."
  wink:
    alone: "{actor} [wink] at nobody in particular."
    at: "{actor} [wink] at {target}."
  yawn:
    alone: "{actor} [yawn] until {actor.their} jaw creaks."
    at: "{actor} [yawn] at {target}."
