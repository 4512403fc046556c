package def

import (
	"cragwood/internal/base/dice"
	"cragwood/internal/base/formula"
)

// Rules are the rule files, laid over one another key by key.
type Rules struct {
	World      WorldRules                 `yaml:"world" doc:"Places and times."`
	Calendar   Calendar                   `yaml:"calendar" doc:"The game's own hours and dates."`
	Weather    WeatherRules               `yaml:"weather" doc:"Wind, rain, night and tide, in the areas that have them."`
	Creatures  CreatureRules              `yaml:"creatures" doc:"Stats, recovery and learning."`
	Melee      MeleeRules                 `yaml:"melee" doc:"The steps of a blow, which arrows share."`
	Archery    ArcheryRules               `yaml:"archery" doc:"Range and aim."`
	Hazards    HazardRules                `yaml:"hazards" doc:"Fire, bombs and traps."`
	Shield     ShieldRules                `yaml:"shield" doc:"The shield that every player has."`
	Dash       DashRules                  `yaml:"dash" doc:"The dash that every player has."`
	Climbing   ClimbingRules              `yaml:"climbing" doc:"The steps of a climb."`
	Loot       LootRules                  `yaml:"loot" doc:"Credit, corpses and litter."`
	Monsters   MonsterRules               `yaml:"monsters" doc:"How NPCs behave."`
	Builders   Terms                      `yaml:"builders" doc:"The terms that every charter starts from."`
	Charters   map[AreaID]*Charter        `yaml:"charters" doc:"What builders' areas can reach and pay, by area."`
	Skills     map[SkillID]*SkillRule     `yaml:"skills" doc:"Skills to add, and stock ones to rename or hide, by id."`
	Stats      map[StatID]*StatRule       `yaml:"stats" doc:"Stats to add, and stock ones to rename or hide, by id. Their starting values are in creatures.base."`
	Slots      map[Slot]*SlotRule         `yaml:"slots" doc:"Equipment slots to add, and stock ones to rename or hide, by id."`
	TurnOff    []string                   `yaml:"turn_off" text:"words" doc:"Verbs that the game does without, such as shield and dash. The word archery stands for all that has to do with bows."`
	Classes    map[ClassID]*Class         `yaml:"classes" doc:"Classes, by id."`
	Questions  map[QuestionID]*Question   `yaml:"questions" doc:"What a new character is asked besides their class, by id."`
	Arrows     map[ArrowID]*Arrow         `yaml:"arrows" doc:"Kinds of arrow, by id."`
	Effects    map[EffectID]*Effect       `yaml:"effects" doc:"Timed effects, by id."`
	Abilities  map[AbilityID]*Ability     `yaml:"abilities" doc:"Classes' abilities, by the word that uses each."`
	Techniques map[TechniqueID]*Technique `yaml:"techniques" doc:"What teachers teach, by the word that uses each."`
	Socials    map[string]*Social         `yaml:"socials" doc:"Gestures, by their verb."`
	Channels   map[string]*Channel        `yaml:"channels" doc:"Channels that reach the whole game, by their verb."`
	Help       map[string]*HelpTopic      `yaml:"help" doc:"Help on the ideas of the game, by the word that follows help."`

	Identity `yaml:",inline"`

	Extra Extra `yaml:",extra"`
	// Idle names the sections whose extensions are off.
	Idle []string `yaml:"-"`
}

// WorldRules are about places and times.
type WorldRules struct {
	Haven         RoomID `yaml:"haven" doc:"The haven where characters start, wake and recall, and go if their room is gone."`
	Start         RoomID `yaml:"start" doc:"Where new characters start, if not in that haven."`
	Wake          RoomID `yaml:"wake" doc:"Where the dead wake, if not in that haven."`
	Recall        RoomID `yaml:"recall" doc:"Where recall leads, if not to that haven."`
	EquipAnywhere bool   `yaml:"equip_anywhere" doc:"Equipment can be changed outside havens."`
	Heat          Ticks  `yaml:"heat" doc:"How long after dealing or taking damage a creature still counts as fighting."`
	Attention     Ticks  `yaml:"attention" doc:"How long after their last action a player still fights back without being told to."`
	LinkDead      Ticks  `yaml:"link_dead" doc:"How long a character stays in the world after its link drops."`
	DoorReset     Ticks  `yaml:"door_reset" doc:"How long until a door or a hidden exit goes back to how it started."`
	Readied       int    `yaml:"readied" min:"0" max:"100" doc:"How many techniques a player can have readied."`
	Locker        int    `yaml:"locker" min:"0" doc:"How many items a player can put in their locker. Winnings and gifts can take it 1,000 past that."`
	LargeSum      int    `yaml:"large_sum" min:"1" doc:"The least movement of coin that the staff's ledger records. Smaller ones are added up until they reach it."`
}

// CreatureRules are about bodies.
type CreatureRules struct {
	Base            Stats           `yaml:"base" min:"0" doc:"The stats that every creature starts from."`
	MostProtect     int             `yaml:"protection_cap" min:"0" max:"100" doc:"Where a player's AR, blunt and resistances stop."`
	LeastSpeed      int             `yaml:"speed_floor" min:"1" doc:"What speeds never drop below."`
	Quickslots      int             `yaml:"quickslots" min:"0" max:"10" doc:"Quickslots with no belt."`
	PackConsumables bool            `yaml:"pack_consumables" doc:"Whatever is eaten, drunk or applied goes in the pack, as if it had no_quickslot."`
	StepTime        formula.Formula `yaml:"step_time" vars:"move_speed=1.." doc:"Seconds for a step in a fight or a pvp area."`
	AttackTime      formula.Formula `yaml:"attack_time" vars:"attack_speed=1.." doc:"Seconds between swings or shots."`
	Carry           formula.Formula `yaml:"carry" vars:"strength=10..100" doc:"The kg that can be carried."`
	Healing         formula.Formula `yaml:"healing" vars:"health=1..,resting=0..1" doc:"Health regained each heartbeat, from full health."`
	HealingWait     Ticks           `yaml:"healing_wait" doc:"How long after damage healing starts."`
	Resist          formula.Formula `yaml:"resist" vars:"resistance" doc:"The chance to shrug off poison or fire."`
	Resisted        formula.Formula `yaml:"resisted" vars:"damage=0..,resistance" doc:"Damage after a resistance."`
	GPPool          formula.Formula `yaml:"gp_pool" vars:"points=0..100" doc:"The most guild points."`
	GPRegen         int             `yaml:"gp_regen" min:"0" doc:"Guild points regained each heartbeat."`
	Check           formula.Formula `yaml:"check" vars:"skill=0..100,difficulty" doc:"The chance of a check that a trigger or an extension asks for."`
	Learning        formula.Formula `yaml:"learning" vars:"skill=0..100,chance=0..100,seconds=0..,odds" doc:"Skill gained from one check, seconds after the last. Odds is the chance before it is held to 0 to 100."`
	LessonTime      Ticks           `yaml:"lesson_time" doc:"The most time that one check can count for."`
	PassiveCap      int             `yaml:"passive_cap" min:"0" max:"100" doc:"The most that a passive target teaches."`
	SafeLearning    float64         `yaml:"safe_learning" min:"0" max:"100" doc:"The percentage that is learnt from a player, a pet or a monster that cannot answer."`
}

// MeleeRules are the steps of a blow.
type MeleeRules struct {
	Hit            formula.Formula `yaml:"hit" foe:"true" vars:"skill=0..100,foe_skill=0..100" doc:"The chance to hit."`
	Ability        formula.Formula `yaml:"ability" foe:"true" vars:"skill=0..100,foe_skill=0..100" doc:"The chance that a player's ability lands. Each skill is the best of its owner's weapon, bow and bare hands."`
	Evade          formula.Formula `yaml:"evade" foe:"true" vars:"base,dexterity=10..100" doc:"The defender's chance to evade."`
	NPCEvade       float64         `yaml:"npc_evade" min:"0" max:"100" doc:"Any NPC's base for evading."`
	Parry          formula.Formula `yaml:"parry" foe:"true" vars:"parrying=0..100,foe_skill=0..100" doc:"The defender's chance to parry."`
	Guard          float64         `yaml:"guard" doc:"Added to the parry chance on guard."`
	Riposte        float64         `yaml:"riposte" doc:"Added to a riposte's chance to hit. It cannot be parried."`
	FlankDamage    float64         `yaml:"flank_damage" min:"0" doc:"The percentage of damage that a player deals for as long as they stay behind a foe whom they have flanked."`
	Good           formula.Formula `yaml:"good" foe:"true" vars:"tactics=0..100,foe_tactics=0..100" doc:"The chance of a good hit."`
	Critical       formula.Formula `yaml:"critical" foe:"true" vars:"anatomy=0..100" doc:"The chance that a good hit is critical."`
	CriticalDamage float64         `yaml:"critical_damage" min:"0" doc:"A critical hit's percentage of the roll."`
	GlancingDamage float64         `yaml:"glancing_damage" min:"0" doc:"A glancing hit's percentage of the roll."`
	Attack         formula.Formula `yaml:"attack" foe:"true" vars:"damage=0..,attack" doc:"Damage after the attack stat."`
	Armour         formula.Formula `yaml:"armour" foe:"true" vars:"damage=0..,ar" doc:"Physical damage after armour."`
	Carapace       float64         `yaml:"carapace" min:"0" doc:"The percentage of melee damage that gets through a carapace."`
	Unarmed        dice.Dice       `yaml:"unarmed" doc:"The damage of empty hands."`
	Blind          float64         `yaml:"blind" doc:"Taken from the chance to hit a foe who cannot be seen."`
	Flee           formula.Formula `yaml:"flee" vars:"dexterity=10..100,foes=1.." doc:"The chance to get away with no free blow."`
	HeadStart      Ticks           `yaml:"head_start" doc:"How long the foes of a player who flees take to recover."`
	FleeEffect     EffectID        `yaml:"flee_effect" lapses:"true" doc:"The effect on a player who has fled from a melee."`
}

// ArcheryRules are about range and aim.
type ArcheryRules struct {
	Range      int             `yaml:"range" min:"0" max:"8" doc:"Rooms that a bow reaches."`
	HighGround int             `yaml:"high_ground" min:"0" max:"2" doc:"Rooms more from higher ground."`
	Aim        formula.Formula `yaml:"aim" foe:"true" vars:"accuracy,distance=0..,pressed=0..1" doc:"Added to an arrow's chance to hit. Pressed is 1 while someone swings at the shooter."`
	Stray      float64         `yaml:"stray" min:"0" max:"100" doc:"The chance that a miss lands beside the target's room."`
	Refill     int             `yaml:"refill" min:"0" doc:"What shops charge for an arrow whose kind names no price."`
}

// HazardRules are about dangerous ground.
type HazardRules struct {
	Burns      []Ground  `yaml:"burns" doc:"The grounds that burn."`
	FireDamage dice.Dice `yaml:"fire_damage" doc:"Terrain damage on entering a fire and on each heartbeat in it."`
	FireEffect EffectID  `yaml:"fire_effect" doc:"The effect that standing in a fire brings."`
	FireTime   Ticks     `yaml:"fire_time" doc:"How long a room burns."`
	Spread     Ticks     `yaml:"spread" min:"0.1" doc:"How long from a fire's warning until it spreads."`
	FireReach  int       `yaml:"fire_reach" min:"0" max:"10" doc:"Rooms that a fire spreads from where it began."`
	Regrowth   Ticks     `yaml:"regrowth" doc:"How long scorched ground takes to regrow."`
	ThrowRange int       `yaml:"throw_range" min:"0" max:"8" doc:"Rooms that a throw reaches."`
	Blast      float64   `yaml:"blast" min:"0" doc:"The percentage of area damage one exit away."`
	TrapTime   Ticks     `yaml:"trap_time" doc:"How long a set trap lasts."`
	Traps      int       `yaml:"traps" min:"1" doc:"How many traps one owner can have set."`
	Wary       Ticks     `yaml:"wary" doc:"How long a monster that has sprung a trap steps over others."`
}

// ShieldRules are the price and the length of a shield.
type ShieldRules struct {
	Sap    int      `yaml:"sap" min:"0" doc:"What it costs."`
	Effect EffectID `yaml:"effect" doc:"The effect that it brings, which sets how long it lasts."`
	Rest   Ticks    `yaml:"rest" doc:"How long after one ends the next can go up."`
}

// DashRules are the price and the reach of a dash.
type DashRules struct {
	Sap    int      `yaml:"sap" min:"0" doc:"What it costs."`
	Rooms  int      `yaml:"rooms" min:"1" max:"10" doc:"The most rooms that it crosses."`
	Effect EffectID `yaml:"effect" lapses:"true" doc:"The effect on one who dashes out of a melee."`
}

// ClimbingRules are the steps of a climb.
type ClimbingRules struct {
	Difficulty formula.Formula `yaml:"difficulty" vars:"base=0..,kg=0..,hands=0..2,down=0..1" doc:"D, from the climb, the load and the hands that are full."`
	Cost       formula.Formula `yaml:"cost" vars:"difficulty=0.." doc:"The guild points that an attempt costs."`
	Test       formula.Formula `yaml:"test" vars:"skill=0..100,aids,difficulty=0.." doc:"The chance to climb, and to hold on."`
	Hold       formula.Formula `yaml:"hold" vars:"difficulty=0.." doc:"The most that the random difficulty of holding on can be."`
	Fall       formula.Formula `yaml:"fall" vars:"difficulty=0..,dexterity=10..100" doc:"The chance of falling."`
	Damage     formula.Formula `yaml:"damage" vars:"metres=0..,kg=0..,blunt" doc:"The damage of a fall."`
	Recovery   Ticks           `yaml:"recovery" doc:"The recovery after an attempt."`
	Roped      formula.Formula `yaml:"roped" vars:"base=0.." doc:"A climb's difficulty once a rope hangs on it."`
	Hopeless   float64         `yaml:"hopeless" min:"0" max:"100" doc:"A climb with less chance than this, and no fall to fear, teaches only as far as a passive target."`
	AnchorTime Ticks           `yaml:"anchor_time" doc:"How long a fixed rope or piton lasts."`
	Anchors    int             `yaml:"anchors" min:"1" doc:"How many ropes and pitons one owner can have fixed."`

	ClingRegen int             `yaml:"cling_regen" min:"0" doc:"Guild points that a player regains each heartbeat on a face, with no piton or rope from above to hang on."`
	RestRegen  int             `yaml:"rest_regen" min:"0" doc:"Guild points that are regained each heartbeat at rest, besides the usual."`
	Retreat    Ticks           `yaml:"retreat" doc:"The recovery after each pitch of a retreat."`
	Belay      formula.Formula `yaml:"belay" vars:"skill=0..100,metres=0.." doc:"A belayer's chance to hold a fall, by their rope skill. From above, the metres are 0."`
	TightRope  float64         `yaml:"tight_rope" doc:"Added to the tests of one who is belayed from above."`
	StanceGP   int             `yaml:"stance_gp" min:"0" doc:"The most guild points that the quality rest-stance gives back between one footing and the next."`
	StanceTime Ticks           `yaml:"stance_time" min:"1" doc:"How long each of those takes."`
	OneHanded  float64         `yaml:"one_handed" doc:"What the quality one-handed adds to the tests of one with a weapon in hand."`
	Book       int             `yaml:"book" min:"1" max:"50" doc:"How many of the fastest ascents a summit book keeps, and how many of the latest."`
	Week       Ticks           `yaml:"week" min:"1" doc:"How long a weekly route stands."`
	Seed       int             `yaml:"seed" doc:"Another number gives other weekly routes."`
}

// LootRules are about what is left behind.
type LootRules struct {
	Credit       Ticks           `yaml:"credit" doc:"How long after an attacker's last damage their credit stands."`
	Part         formula.Formula `yaml:"part" vars:"fighters=1.." doc:"The percentage of the damage that earns a kill, for quests, keys and triggers. Healing its victims counts too."`
	Outclassed   float64         `yaml:"outclassed" min:"0" max:"100" doc:"How far a monster's skill can be above a player's before they must deal most of the damage to earn the kill."`
	Corpse       Ticks           `yaml:"corpse" doc:"How long a monster's corpse lasts."`
	PlayerCorpse Ticks           `yaml:"player_corpse" doc:"How long a player's corpse keeps their coin."`
	ShareReach   int             `yaml:"share_reach" min:"0" max:"4" doc:"In a carry_out area, how many rooms away a killer is still paid a player's coin at once. Other shares wait in the corpse."`
	Corpses      int             `yaml:"corpses" min:"1" doc:"The most monsters' corpses in one room; past it the oldest goes."`
	Litter       Ticks           `yaml:"litter" doc:"How long a dropped item lasts."`
	LitterCap    int             `yaml:"litter_cap" min:"1" doc:"The most dropped items in one room; past it dropping is refused."`
	Pack         int             `yaml:"pack" min:"1" doc:"The most items in a pack or a container, however light."`
}

// MonsterRules are about how NPCs behave.
type MonsterRules struct {
	Reaction     Ticks    `yaml:"reaction" min:"0.1" doc:"How long an NPC takes to act on what it notices."`
	Chase        int      `yaml:"chase" min:"0" max:"20" doc:"How many rooms from home it follows a foe."`
	Grudge       Ticks    `yaml:"grudge" doc:"How long it hunts a foe whom it cannot see."`
	FlankRest    Ticks    `yaml:"flank_rest" doc:"How long one of a pack waits between flanking moves."`
	Patience     Ticks    `yaml:"patience" doc:"How long it is attacked from afar without once striking back, before it counts as unable to answer."`
	Recovery     float64  `yaml:"recovery" min:"0" max:"100" doc:"The percentage of its health that one which cannot answer regains each heartbeat."`
	RecoveryWait Ticks    `yaml:"recovery_wait" doc:"How long after damage that starts."`
	Wander       Ticks    `yaml:"wander" min:"0.1" doc:"The average time between a wanderer's steps."`
	Summoned     Ticks    `yaml:"summoned" doc:"How long an NPC made by a trigger stays."`
	Wakeful      Ticks    `yaml:"wakeful" doc:"How long a sleeper that has been woken stays awake, if it is left in peace."`
	Epithets     []string `yaml:"epithets" text:"words" doc:"Words that tell like monsters apart while they fight side by side: the lean wolf, the dark wolf."`
	Pets         int      `yaml:"pets" min:"0" max:"10" doc:"How many pets a character can have."`
}

// Channel is talk that reaches everyone who has not turned it off.
type Channel struct {
	About    string   `yaml:"about" text:"line" doc:"What it is for."`
	Synonyms []string `yaml:"synonyms" text:"words" doc:"Other verbs for it."`
	Role     Role     `yaml:"role" default:"player" doc:"The least role for which it exists."`
}

// HelpTopic is a page of help.
type HelpTopic struct {
	Text     string   `yaml:"text" short:"true" required:"true" doc:"The page. What stands between backticks is shown as a command, and ${archery.range room} quotes a rule."`
	Synonyms []string `yaml:"synonyms" text:"words" doc:"Other words that find it."`
	Needs    string   `yaml:"needs" text:"words" doc:"A verb, or archery. If that is turned off, so is this page."`
}
