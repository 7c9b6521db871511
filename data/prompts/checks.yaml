# The validator's English. Patterns run on lower-case narration, outside quotation marks.
macros:
  # "you", as the doer of the verb that follows, even at the far end of "you turn and ...".
  YOU: "(?:(?:^|[,;:—] ?|\\b(?:and|as|then|when|before|until|but|so|once|now) )you|(?<=\\w )you(?<!to you)(?<!at you)(?<!on you)(?<!of you)(?<!past you))(?: [a-z]+ly| then| now| finally| manage to| have)*(?: (?:[\\w'-]+ ){1,7}?(?:and|then)(?: then)?)?"
  OPENING_YOU: "(?:^|[,;:—] ?|\\b(?:and|as|then|when|before|until|but|so|this time) )you(?: [a-z]+ly| then| now| manage to)*(?: (?:[\\w'-]+,? ){1,7}?(?:and|then)| (?:[\\w'-]+ ){0,6}[\\w'-]+,(?: (?:[\\w'-]+ ){1,7}and)?)?"
  THING: "(?:a|an|the|your|some|his|her|their|its|several|\\d+) (?!(?:[\\w-]+ ){0,2}?(?:seat|chair|stool|bench|place|spot|corner|ease|pace|breath|breaths|breather|moment|minute|second|step|steps|stairs|look|glance|glimpse|time|measure|bearings|footing|feet|balance|way|path|road|lane|route|track|turn|turning|lead|hint|point|meaning|chance|risk|opening|gap|mark|target|rhythm|voice|nerve|courage|tongue|words|word|scent|smell|sound|trail|sight|scene|view|room|air|light|warmth|heat|cold|chill|weight|strain|blow|hit|brunt|worst|bite|sip|swig|mouthful|gaze|eye|eyes|head|chin|hand|hands|arm|arms|shoulder|shoulders|knee|knees|guard|hood|collar|nods?|smiles?|looks|shrugs?|silence|answer|news|matter|subject|leave|stance|position|grip|thread|tune|feeling|sense|impression|attention|thoughts|mind)\\b)"
  WEAPON: "your (?:[\\w-]+ )?(?:blade|knife|sword|sabre|axe|club|cudgel|hammer|weapon|steel|point|edge|fist|punch|blow|strike|swing|thrust|slash|stab|attack|cut|shot|arrow|bolt|spear|staff|mace|spell)"
  ARM: "(?:blade|knife|sword|axe|club|cudgel|hammer|crowbar|wrench|bat|pipe|point|edge|blow|swing|thrust|slash|shot|arrow|bolt|bullet|spear|staff)"
  KIN: "(?:mother|father|brother|sister|son|daughter|wife|husband|uncle|aunt|grandmother|grandfather|apprentice)"
  BODY: "your (?:[\\w-]+ )?(?:arm|forearm|leg|calf|thigh|shin|ankle|shoulder|side|ribs|chest|back|hip|wrist|hand|skin|flesh|jaw|cheek|throat|skull|head)"
  FOLK: "(?:man|men|woman|women|crowd|stranger|figure|figures|boy|girl|child|guard|guards|soldier|soldiers|rider|riders|courier|messenger|knight|wizard|creature|monster|dragon|ghost|bandit|bandits|thief|priest|monk|nun|shepherd|hunter|farmer|pedlar|peddler|beggar|merchant|trader|officer|constable|stranger|traveller|sailor|drunk|raider|raiders|worker|technician|clerk|lad|youth|crone|mob|patrol|squad|gang|drone|bear|wolf|wolves|dog|hound|boar|horse|\\w+m[ae]n|\\w+woman|medic|doctor|nurse|herald|robber|fisher|\\w+(?:er|or|ist|ian)(?<!water)(?<!door)(?<!floor)(?<!corner)(?<!shiver)(?<!flicker)(?<!whisper)(?<!feather)(?<!ember)(?<!spider)(?<!tremor)(?<!timber)(?<!shutter)(?<!glimmer)(?<!shimmer)(?<!laughter)(?<!finger)(?<!shoulder)(?<!mist)(?<!fist)(?<!wrist)(?<!ladder)(?<!other)(?<!over)(?<!under)(?<!after)(?<!ever))"
  GOODS: "(?:locket|keycard|card|ring|purse|pouch|wallet|bracelet|brooch|pendant|medal|medallion|badge|watch|note|parcel|package|packet|envelope|box|casket|vial|phial|flask|bottle|book|ledger|diary|journal|photograph|chip|stick|knife|blade|axe|hatchet|whistle|compass|charm|trinket|figurine|pearl|nugget|bundle|loaf|pie|tin|syringe|battery|grenade|revolver|lantern|lamp|token|bag|satchel)"

# A group called `key` excuses its match where the scene, the facts or the player's own words have that word.
events:
  hero_hits:
    rule: reversed_outcome
    patterns:
      - "{WEAPON}(?: [a-z]+ly)? (?:bites|sinks|connects|lands|hits|strikes (?:home|true|the|him|her|it)|finds (?:its|flesh|the|a gap)|catches (?:the|him|her|it)|pierces|plunges|opens|draws blood|(?:cuts|slices|tears|rips|goes|drives|slides) (?:deep|into|home|across|through (?!(?:the |empty |thin )*air)))"
      - "{OPENING_YOU} (?:hit(?! (?:the (?:ground|floor|clay|dirt|deck|cobbles|wall|mud)|a great|nothing|only))|wound|stab|pierce|skewer|impale|land (?:a|the|your)|draw blood|(?:strike|cut|slash|catch) (?:the|him|her|it)|(?:drive|sink|bury|plunge) (?:your|the))\\b"
    true_if: [AttackHit.you]
  hero_misses:
    rule: reversed_outcome
    patterns:
      - "{WEAPON}(?: [a-z]+ly)? (?:misses|goes wide|falls short|(?:meets|finds|cuts|slices|catches|parts|splits|bites|hits|stirs)(?: through)? (?:only|nothing|empty|thin)|(?:whistles|sails|passes|swings) (?:past|over|wide|harmlessly)|glances off)"
      - "{OPENING_YOU} miss\\b"
      - "without a (?:mark|scratch) on (?:him|her|it|them)|is not (?:even )?(?:scratched|marked|touched)"
      - "\\bthe (?:shot|arrow|bolt|blow|stroke|swing|thrust) (?:goes wide|misses|falls short|flies wide)"
      - "(?:dodges|evades|parries|sidesteps|ducks(?: under)?) {WEAPON}"
      - "\\byour aim is (?:off|poor|wild|wide)(?!,? (?:but|yet))|\\bthe (?:[\\w-]+ )?{ARM} (?:misses|goes wide|(?:meets|finds|cuts|catches|bites|hits|strikes) (?:only|nothing|empty|thin))"
      - "^(?:the|it|he|she)\\b(?:(?!\\byou (?:are|come))[^.])*\\bwithout a (?:mark|scratch)"
    true_if: [AttackMissed.you]
    only_if: [AttackHit.you, AttackMissed.you]
  hero_is_hit:
    rule: reversed_outcome
    patterns:
      - "(?:bites|hits|wounds|stabs|slashes|mauls|gores|strikes) (?:you\\b|{BODY})(?! like)"
      - "(?:teeth|jaws|fangs|claws|blade|blow|fist|club|cudgel)(?: [a-z]+ly)? (?:sinks?|tears?|closes?|rakes?|rips?|bites?|slams?|catch(?:es)?|finds?|clamps?|grazes?|cracks?)(?: deep| down| shut)?(?: into| on| around| across| through)? (?:you\\b|{BODY})"
      - "(?:sinks|buries|drives|digs) (?:its|his|her|their) \\w+ (?:deep )?in(?:to)? (?:you\\b|{BODY})"
      - "\\byou(?: are|'re) (?:hit|struck|bitten|stabbed)"
    true_if: [AttackHit.other, Hurt, TrapSprung, FeatFailed.written, Happened]
  hero_is_missed:
    rule: reversed_outcome
    patterns: ["misses you", "(?<!you )\\b(?:he|she|it|the (?!knife|blade|sword|thrust|swing|slash|blow|strike|punch)\\w+(?: \\w+)?) misses\\b", "{OPENING_YOU} (?:dodge|evade|parry|sidestep|duck (?:\\w+ly )?under)\\b", "(?:snaps?|closes?)(?: shut)? on (?:empty |thin )?air", "(?:unharmed|unscathed|unhurt|untouched)", "\\byou\\b[^.]{0,30}without a (?:mark|scratch)", "\\b(?:but|and) misses\\b",
      "\\byou are not (?:even |so much as )?(?:scratched|touched|hurt|marked)", "{OPENING_YOU} (?:twist|step|jump|leap|skip|sway|roll|jerk) (?:aside|clear|out of (?:the way|reach))",
      "\\b(?:it|he|she|the (?!{ARM})\\w+) (?:sails|whistles|flies|goes) (?:harmlessly )?(?:past|wide)"]
    true_if: [AttackMissed.other, AttackMissed.third, BlowSoftened, BlowCancelled]
    only_if: [AttackHit.other, AttackMissed.other]
  someone_dies:
    rule: reversed_outcome
    patterns:
      - "(?<!fire )(?<!wind )(?<!light )(?<!sound )(?<!smile )(?<!echo )(?<!laughter )(?<!voice )(?<!flame )(?<!talk )\\bdies\\b(?! (?:away|down|out|on|in (?:his|her|your|their|its)))"
      - "(?:falls|drops|drops (?:it|him|her)|lies|slumps|collapses|is),? (?:stone )?(?:dead\\b(?! (?:quiet|silent|still|calm|weight))|lifeless|slain)"
      - "{OPENING_YOU} (?:kill|slay|behead|finish (?:it|him|her|them) off)\\b"
      - "(?:last|final|dying) breath|killing blow|(?:does|will) not (?:rise|get up|move) again|never to (?:rise|stir|move|get up)|(?:falls|crumbles) (?:apart|to (?:\\w+ )?(?:pieces|dust))|(?:life|light) (?:goes|leaves|fades|drains) (?:out of|from)"
    true_if: [Died, Present.dead, Condition.other.dead, Gear.dead, Refused.already_dead, CoinsGained.looted]
  the_dead_live:
    rule: reversed_outcome
    patterns: ["\\b(?:(?:limps|scurries|crawls|staggers|slinks|darts|scuttles|bolts) (?:away|off)|picks (?:it|him|her|them)sel\\w+ up|(?:gets|scrambles|climbs) (?:back )?(?:up|to (?:its|his|her|their) feet)|vanishes (?:down|into|through)|rights itself|lick its wounds?|(?:very much|still) alive|full of fight|fights on|escapes)\\b"]
    true_if: [Bolted, Left, Shifted, Fled]
    only_if: [Died]
  someone_flees:
    rule: reversed_outcome
    patterns: ["\\b(?:flees|runs away|runs off|turns tail|bolts away|surrenders|(?:whisks|scurries|scuttles|slinks|lopes|limps|vanishes|disappears) (?:away |off )?(?:down|into) (?:its|the) (?:hole|dark|trees|night|crowd))\\b"]
    true_if: [Bolted, Calmed, Left, Yielded]
    only_if: [Attack, Menaced, Sway, Guarded, Shift, Ready]
  someone_is_stunned:
    rule: reversed_outcome
    patterns: ["\\b(?:is|are|stands?|left|leaving \\w+) (?:[a-z]+ly )?stunned\\b"]
    true_if: [Afflicted.you.stunned, Afflicted.other.stunned, TurnLost, Held.stunned]
    only_if: [Attack]
  an_affliction_is_denied:
    rule: reversed_outcome
    patterns: ["\\byour (?:eyes|head|sight|vision) (?:stays?|remains?) clear|\\b(?:has no effect|does nothing to you|you (?:keep|stay on) your feet)"]
    only_if: [Afflicted.you]
  someone_burns:
    rule: reversed_outcome
    patterns: ["\\b(?:catch(?:es)? (?:fire|alight)|bursts? into flames?|goes up in flames)\\b"]
    true_if: [Afflicted.you.burning, Afflicted.other.burning, Held.burning, AttackHit.you.power.fire]
    only_if: [Attack]
  someone_is_senseless:
    rule: reversed_outcome
    patterns: ["\\b(?:unconscious|out cold|senseless|knocked out(?! of))\\b"]
    true_if: [KnockedOut, Downed, DeathSave, Present.senseless, Held.senseless]
    only_if: [Attack]
  it_works:
    rule: reversed_outcome
    patterns:
      - "{YOU} (?:succeed|manage it|make it|get away|escape|break free|reach the top|(?:haul|pull|swing) yourself (?:up|over|onto|to the top)|(?:climb|scramble|clamber) (?:[a-z]+ly )?(?:over|to the top)|pull it off)"
      - "(?:lock|door|gate|cage|chain|bolt|lid|hatch|panel) (?:[a-z]+ly )?(?:gives|yields|opens|bursts|breaks|snaps)"
      - "\\b(?:bursts|clicks|swings|springs|pops|slides|flies|hisses|creaks) open\\b"
      - "(?:drops|falls|lands|slides|slips|spills|pours)s? (?:\\w+ )?into your (?:hand|hands|palm|pocket|lap)|your (?:boots|feet) leave the\\b"
      - "\\b(?:believes (?:you|every word|it)|is convinced|is persuaded|relents|gives in|gives way|agrees|nods in agreement|lowers the price|successfully)\\b"
      - "(?:unnoticed|unseen|none the wiser)"
      - "\\bleaving (?:[\\w'-]+ ){1,4}behind\\b|(?<!, )\\bafter all\\b(?=[,.])|\\b(?:brings?|knocks?|drops?) (?:his|her|their|the) prices? down|prices? (?:comes?|come) down|\\byou\\b[^.]{0,50}\\b(?:all the way (?:to|up|across|over)|safely (?:to|across|over|down|away))\\b"
    true_if: [FeatDone, Swayed, HaggleWon, Fled, Hid, Stole, Shifted.you.hide]
    only_if: [FeatFailed, ShiftFailed.you, SwayFailed, HaggleLost, FlightFailed, TheftSeen, Spotted, Refused]
  it_fails:
    rule: reversed_outcome
    patterns:
      - "{OPENING_YOU} (?:fail|slip and fall|lose your grip|are caught)\\b"
      - "{OPENING_YOU} find (?P<key>nothing)\\b"
      - "\\b(?:refuses|is unmoved|is unconvinced|catches you|spots you|holds fast|to no avail)\\b"
      - "\\b(?:is not|isn't|does not|doesn't|will not|won't) (?:convinced|persuaded|swayed|moved|impressed|fooled|believe|budge|open|light)\\b"
      - "\\b(?:un(?:persuaded|convinced|swayed|moved)|hardens against|bounces (?:straight )?off (?:him|her|them)|falls on deaf ears|cuts no ice|not (?:one|a single) price|there is no (?:sale|deal)|will not (?:buy|sell|take it)|prices? (?:stays?|remains?|holds?) (?:exactly |just )?(?:where|as|put|firm|the same))\\b"
    true_if: [FeatFailed, SwayFailed, HaggleLost, FlightFailed, TheftSeen, Spotted, Refused, Searched]
    only_if: [FeatDone, Swayed, HaggleWon, Fled, Hid, Stole, Item]
  hero_gains:
    rule: hero_deed
    patterns:
      - "{YOU} (?:take|took|pick up|picked up|grab|grabbed|pocket|snatch|seize|receive|received|accept|find|found|discover|uncover|gain|acquire|steal|collect) {THING}"
      - "(?:hands|handed|gives|gave|offers|passes|tosses|slides|pays|brings) you {THING}"
      - "(?:presses|drops|slips|places|counts|pushes|puts|tucks|thrusts|shoves|folds) (?:[\\w'-]+ ){1,8}into your (?:hand|hands|palm|pocket|purse|pack)"
      - "\\b(?:comes? (?:away|up|out)|leaves? you) with an? |yours for the (?:taking|keeping)"
      - "(?:is|are) (?:now )?yours\\b|you now (?:have|own|hold|possess)"
    true_if: [ItemTaken, ItemGained, ItemBought, ItemsFound, ItemSold, CoinsGained, Stole, ItemEquipped, ItemConsumed, ItemLit, Examined, Found, Harvested, DoorFound, AbilityUsed]
  hero_pays:
    rule: hero_deed
    patterns: ["{OPENING_YOU} (?:buy|purchase|sell|pay(?! (?:attention|heed|no|little|close|for (?:it|that)|\\w+ back))|hand over|count out)\\b", "{OPENING_YOU} (?:give|hand|offer) (?:him|her|them) {THING}"]
    true_if: [ItemBought, ItemSold, ItemGiven, CoinsGiven, WoundHealed.healer, Jailed, FinePaid, Recruited.hired, Swayed.bribe, SwayFailed.bribe]
  hero_drops:
    rule: hero_deed
    patterns: ["{OPENING_YOU} (?:drop|discard|throw away|lose) {THING}"]
    true_if: [ItemDropped, ItemGiven, ItemSold, ItemStowed, Robbed, Surrendered]
  hero_arms:
    rule: hero_deed
    patterns: ["{YOU} (?:draw|drew|unsheathe|brandish|pull out|wield) {THING}(?!(?:cloak|coat|blanket))"]
    true_if: [ItemEquipped, Attack, AbilityUsed, Readied, Guarded, Menaced, ItemGiven, ItemConsumed, ItemLit, ItemBought, ItemSold, Examined]
  hero_attacks:
    rule: hero_deed
    patterns: ["{OPENING_YOU} (?:attack|punch|lunge at|swing at|cast a|shoot)\\b"]
    true_if: [AttackHit.you, AttackMissed.you, AbilityUsed]
  hero_consumes:
    rule: hero_deed
    patterns: ["{OPENING_YOU} (?:eat|devour|drink(?! in)|gulp down|quaff) {THING}"]
    true_if: [ItemConsumed]
  hero_leaves:
    rule: hero_deed
    patterns: ["{OPENING_YOU} (?:leave(?! (?:it|him|her|them|that|a)\\b)|depart|set off|set out|walk out|walk away|head (?:out|off|back|for|to|towards?)|step outside|run away|flee)\\b"]
    true_if: [Moved, Fled, FlightFailed]
  hero_sleeps:
    rule: hero_deed
    patterns: ["{OPENING_YOU} (?:fall asleep|drift off|pass out|die|wake up)\\b"]
    true_if: [Rested, Died.you, StoryBegan, Downed, Revived, LeftForDead, Jailed]
  hero_decides:
    rule: hero_deed
    patterns:
      - "{OPENING_YOU} (?:decide|resolve|vow|swear|promise|agree) (?:to|that)\\b"
      - "{OPENING_YOU} (?:make up your mind|give (?:him |her |them )?your word|shake (?:his|her|their) (?:\\w+ )?hand|(?:mumble|mutter|stammer|offer) (?:an|your) (?:apology|thanks))"
      - "{OPENING_YOU} (?P<key>agree|decide|resolve|vow|swear|promise|apologi[sz]e|volunteer|confess|admit|refuse|decline|forgive|choose|assure|beg|accuse|thank|curse|pray)\\b"
  hero_acts:
    rule: hero_deed
    patterns: ["{OPENING_YOU} (?P<key>hug|kiss|embrace|slap|smash|hurl|fling|toss|throw|spit|carve|sign|tear|rip|burn|kick|shove|order|ruffle|pat|stroke|wrap|tie|bury|hide|scratch|empty|tip|sing|dance|weep|bow|salute|put an arm|stroll|drag|rifle|loot|go through)\\b(?! (?:yourself|your (?:weight|head|arm|body|shoulder)|off|back|free|loose))"]
    true_if: [AbilityUsed, Improvised, Emoted, Worked, Feat, Tried, ItemConsumed, AttackHit.you.fist, AttackMissed.you.fist]
  hero_is_handled:
    rule: invented_event
    patterns: ["\\b(?P<key>pitches|throws|hurls|drags|hauls|marches|shoves|slaps|seizes|grabs|arrests|handcuffs|kisses|hugs|bundles|punches) you\\b", "takes you by the (?:collar|throat|arm|ear)"]
    true_if: [Attack, AbilityUsed, Barred, Jailed, Confronted, TheftSeen, Afflicted, Moved, Improvised, Feat]
  something_befalls:
    rule: invented_event
    patterns:
      - "\\b(?<!nerve )(?<!face )(?<!smile )(?<!voice )(?<!silence )(?<!pain )(?P<key>explodes|detonates|erupts|collapses|shatters|topples|capsizes)\\b"
      - "\\b(?:(?:comes?|brings? [^.]{0,40}) (?:crashing|tumbling|thundering) down|tears? (?:loose|away from)|breaks? (?:off|loose|away from) the|(?:crashes|thunders|careers|plunges) (?:\\w+ ){0,3}into the (?:river|pool|water|wall)|caves? in|bursts? into flames?|catch(?:es)? fire|goes up in flames|(?:splits|cracks|yawns|caves) open|(?:bursts|snaps|breaks|sheds) its (?:hoops|banks|axle|chain|rope|moorings?|hinges)|comes? (?:gushing|pouring|flooding|roaring)|floods the (?:\\w+ )?(?:room|floor|cellar|deck|tunnel|corridor)(?! with)|(?:alarm|siren|klaxon)s? (?:begins?|starts?|goes|wails?|blares?))\\b"
    true_if: [Died, KnockedOut, Downed, Improvised, TrapSprung, Afflicted, AbilityUsed]
  the_scene_changes:
    rule: invented_event
    patterns: ["\\b(?:(?:seals|blocks|cuts) (?:off )?the (?:way|road|door|exit|stairs|passage)|the (?:door|hatch|gate|trapdoor) (?:bangs|bursts|crashes|flies) open|a horn (?:blares|sounds)|the lights (?:go out|fail|die))\\b"]
    true_if: [Improvised, TrapSprung, Arrived, Feat]
  something_turns_up:
    rule: unknown_item
    patterns:
      - "\\b(?:is|are|lies|sits|glints|gleams|winks|finds?|spots?|notices?|reveals?|produces|holds out|sets down|slides|pushes|tosses|hands over|with) (?:you )?an? (?:[\\w-]+,? ){0,3}?(?P<key>{GOODS})\\b(?! of (?:[\\w-]+ )?(?:light|pride|warning|fear|doubt|sound|smoke))"
      - "\\b(?:leaving|tucks|puts|presses|slips|drops|adds|and) an? (?:[\\w-]+,? ){0,3}?(?P<key>{GOODS})\\b(?! of)"
      - "\\ban? (?:[\\w-]+,? ){0,3}?(?P<key>{GOODS}) (?:lies|sits|glints|gleams|winks|slides|falls|drops|tumbles|rolls|rests|pokes|peeps|has been (?:left|tucked|hidden))\\b"
  something_is_produced:
    rule: unknown_item
    patterns:
      - "\\b(?:a|an|the) (?:[\\w-]+,? ){0,3}?(?P<key>[\\w-]+)(?<!hand)(?<!hands)(?<!dust)(?<!flour)(?<!rain)(?<!water)(?<!mud)(?<!coin)(?<!coins)(?<!money) (?:from|out of) (?:your|his|her|their) (?:pocket|apron|pack|belt|bag|coat|sleeve|boot|satchel)"
      - "\\ban? (?:[\\w-]+,? ){0,2}?(?P<key>{GOODS}) (?:tucked|hidden|wedged|taped|lodged|sewn)\\b"
    true_if: [Stole, TheftSeen, Attack, Menaced, Spawned]
  an_outsider_speaks:
    rule: absent_speaker
    patterns:
      - "”,? (?:says|adds|calls|puts in|whispers|mutters) (?:his|her|your|their) (?:\\w+ )?(?:{KIN})\\b"
      - "”,? (?:his|her|your|their) (?:\\w+ )?(?:{KIN}) (?:says|adds|calls|puts in|whispers|mutters)\\b"
  something_is_thrown_in:
    rule: unknown_item
    patterns:
      - "\\b(?:\\w+e?s) an? (?:[\\w-]+,? ){0,2}?(?P<key>[\\w-]+) (?:(?:in|on)to|across|over|in|on) (?:the|your) \\w+,? (?:as well|too|besides|for good measure|into the bargain)\\b"
      - "\\b(?:throws in|adds) an? (?:[\\w-]+ )?(?P<key>[\\w-]+),? (?:as well|too|besides|for (?:free|nothing|luck|good measure))"
      - "\\b(?:tucks|slips|drops|presses|adds|pops) an? (?:[\\w-]+,? ){0,4}?(?P<key>[\\w-]+) (?:in|on)to your (?:pocket|pack|bag|hand|hands|palm)"
    only_if: [ItemSold, ItemBought, ItemGained, CoinsGained]
  hero_speaks:
    rule: hero_speech
    patterns: ["{OPENING_YOU} (?:say|ask|reply|answer|whisper|shout|tell|mutter|explain|call out|announce|declare)\\b"]
    true_if: [Addressed, CalledOut, Surrendered, AbilityUsed, Sway, Haggle, Emoted, WaresShown, PriceQuoted, ItemBought, ItemSold]
  someone_arrives:
    rule: invented_event
    patterns:
      - "\\b(?:a|an|two|three|another) (?:[\\w-]+,? ){0,2}(?:man|men|woman|women|stranger|figure|figures|boy|girl|child|guard|guards|soldier|rider|courier|messenger|knight|wizard|creature|monster|dragon|ghost|bandit|bandits|thief)\\b[^.]{0,40}?\\b(?:enters?|appears?|arrives?|emerges?|approach(?:es)?|steps? (?:out|in|forward)|bursts?|walks? (?:in|up)|comes? (?:in|up)|attacks?)"
    true_if: [Arrived, Menaced, Happened, Spawned, Summoned, Revealed, Joined, SingledOut]
  a_stranger_arrives:
    rule: invented_event
    patterns:
      - "\\b(?:a|an|two|three|four|another|several) (?:[\\w-]+,? ){0,3}(?P<key>{FOLK})\\b(?:,[^.,]{0,30},| (?:in|with|on) [^.,]{0,25}?| \\w+ly)? \\b(?:enters?|appears?|arrives?|emerges?|approach(?:es)?|bursts?|charges?|follows?|(?:steps?|walks?|strides?|comes?|rides?|pedals?|drives?|runs?|pushes|push|shoulders?|staggers?|stumbles?|drops?|lumbers?|ducks?|gallops?|tramps?|marche?s?|hurries|hurry|rushe?s?|barges?|storms?|limps?|shuffles?|wades?|climbs?|clatters?|trots?|pokes? (?:his|her) head|poles? \\w+ \\w+)(?: \\w+ing)? (?:out|in|into|up|down|through|forward|round|from))\\b"
      - "\\b(?:another|a (?:second|third|fresh|new)) (?:[\\w-]+ ){1,2}(?:appears|arrives|emerges|joins|\\w+s (?:its|his|her) way|(?:crawls|climbs|pours|slinks|lopes|steps|bursts|rises) (?:out|in|up|from))\\b"
      - "\\ban? (?:[\\w-]+ ){0,2}(?P<key>man|woman|girl|boy|youth|child|stranger)\\b (?:on|in|with) [^.,]{0,30}? (?!is|was|has|as|his)\\w+s (?:up|past|in|by|over|towards?)\\b"
      - "\\b(?:comes?|steps?|strides?|walks?|bursts?|rides?) (?:in )?(?:a|an|two|three) (?:[\\w-]+,? ){0,3}(?P<key>{FOLK})\\b"
    true_if: [Menaced, Spawned, Summoned, Revealed, Joined, SingledOut]
  someone_leaves:
    rule: invented_event
    patterns: ["\\b(?:has gone (?:to|out|off|home)|leaves the (?:room|place)|(?:walks|storms|hurries|stalks) (?:out|away|off)\\b(?! of))"]
    true_if: [Left, Bolted, Happened]
  someone_goes_out:
    rule: invented_event
    patterns: ["(?<!you )\\b(?:trudges|strides|stomps|shuffles|marches|stamps|slips|heads|goes) (?:out (?:into|through|of the (?:door|room))|off (?:down|towards|into))\\b"]
    true_if: [Left, Bolted, Moved, Attack, Shifted]
    only_if: [Spoke]
  speaker_pledges:
    rule: invented_event
    patterns: ["\\b(?:joins|will follow|agrees to (?:join|follow|come with)|falls in (?:beside|behind)) you\\b"]
    true_if: [Recruited, Joined, Ordered]
  night_sky:
    rule: wrong_scene
    patterns: ["\\b(?:moonlight|moonlit|starlit|starlight|the (?:midnight |full |pale |rising )?moon|the stars|night sky|night air|(?:out of|into) the night)\\b"]
    true_if: [Sky.night]
  day_sky:
    rule: wrong_scene
    patterns: ["\\b(?:sunlight|sunlit|sunshine|the sun|daylight|morning (?:sun|light|air))\\b"]
    true_if: [Sky.day]
  dawn_sky:
    rule: wrong_scene
    patterns: ["\\b(?P<key>dawn|sunrise|daybreak)\\b(?<!at dawn)(?<!since dawn)(?<!before dawn)(?<!until dawn)|\\bthe rising sun"]
    true_if: [Sky.dawn]
  noon_sky:
    rule: wrong_scene
    patterns: ["\\b(?P<key>noon|noonday|midday|afternoon) (?:sun|light|heat|glare|sky)", "\\b(?:\\w+ of|high|it is) noon\\b"]
    true_if: [Sky.noon]
  dusk_sky:
    rule: wrong_scene
    patterns: ["\\b(?P<key>sunset|dusk|twilight|sundown)\\b|\\b(?:the setting sun|evening (?:sun|light|air)|light of evening|sun (?:sinks|sets|is setting|goes down))"]
    true_if: [Sky.dusk]
  nightfall:
    rule: wrong_scene
    patterns: ["\\b(?:night (?:falls|has fallen|closes|settles|deepens|comes down|is falling)|darkness (?:falls|has fallen)|(?:it is|is) (?:nearly |past |well past )?midnight|dead of night|full night|stars come out|midnight (?:sky|air|dark))"]
    true_if: [Sky.night]
  snowfall:
    rule: wrong_scene
    patterns: ["\\b(?P<key>snow|snowflakes|blizzard)\\b(?! of)"]
    true_if: [Weather.snow]
  rainfall:
    rule: wrong_scene
    patterns: ["\\brain (?:falls|drums|patters|lashes|beats|pours|hammers|begins|starts)|thunder rolls|\\b(?:falling|pouring) rain|raindrops"]
    true_if: [Weather.rain]

skies: {day: [5, 20], night: [18, 7], dawn: [4, 9], noon: [11, 18], dusk: [16, 22]}  # from one hour to another
similes: "\\b(?:like|as if|as though|as \\w+ as|the way|with the \\w+ of|in the manner of)\\b"
# Signs that a sentence tells of the past, or of something hidden. One of the first kind is enough, or any two others.
backstory:
  - "\\b(?:the truth is|in truth|secretly|in secret|unknown to|nobody (?:\\w+ ){0,4}(?:knows|has ever)|never told|kept (?:it|this) from|between (?:you and me|ourselves)|it was (?:he|she|\\w+) who|marks you as|all along|real (?:mother|father|name)|lets slip|confides|(?:paid|bribed) (?:me )?to (?:keep|open|look|say)|nobody must know|don't tell|what (?:\\w+ ){1,2}(?:(?:does|will|did) not (?:say|tell|mention|add|admit)|(?:doesn't|won't) (?:say|tell|mention|add|admit)|leaves (?:out|unsaid)|keeps (?:back|to \\w+self))|covering for|(?:is|was) in fact|has always known|was no accident|little (?:do|does) \\w+ know)"
  - "\\b(?:\\w+ (?:years|winters|summers|months) ago|for years|last (?:night|spring|summer|autumn|winter|year|week|month)|since the (?:day|night)|that night|long ago|ever since|had been|on purpose|you know(?=[,.])|as a (?:baby|child|boy|girl))\\b"
  - "\\b(?:mother|father|daughter|son|husband|wife|brother|sister|heir|lover|widow|bastard|twin)\\b"
  - "\\b(?:stole|stolen|killed|murdered|drowned|poisoned|betrayed|buried|hid|blackmail\\w*|bribed|smuggl\\w+|was paid|sold|owes|spy|informer|is hidden|gave you up)\\b"

# Saying that the hero is somewhere. The `rooms` are what any place with a roof may be called.
rooms: [inn, tavern, taproom, bar, kitchen, house, shop]
being_there:
  - "(?:\\byou\\b[^.]*?\\b|^(?:down |up |back )?)(?:in|on|at|inside|of) (?:the )?{PLACE}\\b"
  - "\\b(?:brings you|you (?:[^.]{0,30} and )?(?:come|arrive|step|emerge)) (?:out |at last )?(?:to|into|at|in) (?:the )?{PLACE}\\b"
  - "\\byou (?:reach|enter) (?:the )?{PLACE}\\b|\\b(?:floor|floorboards|walls|rafters|ceiling) of (?:the )?{PLACE}\\b"

# How a sentence leans on the one before.
sequels: "^(?:it|its|it's|they|their|he|his|she|her|this|that|these|there|inside)\\b|^you \\w+ (?:it|them|him|her)\\b"

# What opens a new happening. Much that is new after it is made up.
turns: "^(?:just then|suddenly|all at once|without warning|out of nowhere|at that moment)\\b"

# An assertion does not count after one of these in the same clause, unless its pattern has that word too.
hedges: "\\b(?:not|free of|empty of|short of|never|no|nothing|nobody|none|neither|without|almost|nearly|if|unless|would|could|might|will|try|tries|trying|wish|imagine|hope|expect|though|like|cannot)\\b|n't\\b"
speaking: "says?|said|asks?|asked|repl(?:y|ies|ied)|answers?|whispers?|mutters?|murmurs?|shouts?|calls?|cries|growls?|adds?|tells?|speaks?|snaps?|grunts?|hisses|explains?|exclaims?|snorts?|remarks?|observes?|croaks?|rasps?|gasps?|wheezes?|puts in|announces?|declares?|agrees|chimes in|groans?"
acting: "nods?|smiles?|grins?|laughs?|frowns?|shrugs?|sighs?|glances?|looks|stares|watches|waves|steps|walks|enters|arrives|appears|approaches|leans|stands|sits|turns|hands|lunges|attacks|bites|leaps|snarls|circles|beckons|winks"
assistant:
  - "\\b(?:as an ai|language model|an ai\\b|assistant|i can(?:no|')t (?:help|assist)|i'm sorry, but|let me know|i hope this|feel free to|how (?:can|may) i (?:help|assist))"
  - "\\b(?:the player|the user|game master|the narrator|the engine(?! room)|json|narration|the prompt|this turn|this passage|the passage|sensory detail|hit points|d20|saving throw|roll for|dice roll)\\b"
  - "^(?:sure|certainly|of course|okay)[,!]|^here(?: is|'s) (?:a|the|your) (?:story|sentence|scene|description|response|revised)|^(?:place|passage|speaker|note|what happens|lately):"
  - "\\b(?:please (?:try|choose|enter|type|select|rephrase|specify|note)|try (?:a different|another) (?:action|command|approach|option)|(?:is not|isn't|are not|aren't) (?:supported|a valid)|in this (?:setting|game|scenario|campaign|story)|would you like (?:me )?to|your (?:character|inventory|next (?:action|move\\?)))"
  - "what (?:do|will|would) you (?:like to )?do"
valuables: [gold, coin, gem, jewel, diamond, ruby, emerald, treasure, crown, amulet, necklace, scroll, wand, potion, sword, dagger, spear, bow, crossbow,
  shield, armour, armor, helmet, key, map, letter, pistol, gun, rifle, artefact, artifact]
# What a small model answers when it has not understood that a name or a smell is wanted.
not_names: [answer, name, surname, town, city, village, villain, story, json, none, "null", unknown, example, fantasy, cyberpunk, horror, space, post,
  apocalypse, smell, smells, air, both, two, one, things, word, true, false, john, smith, london, paris, york, invent, reply, sure, hello]
plain_capitals: [I, I'm, I'll, I've, I'd, O, Oh, God, Gods, Sir, Madam, Miss, Mister, Ma'am, Ma, Da, Mother, Father]
# Lines that the engine tells itself if the model leaves them out. The rest are colour.
essential: [StoryBegan, Happened, Interrupted, Refused, Present, Lying, Ways, Examined, Hinted, Searched, ItemsFound, Moved, Left, Item, Coins, Stole,
  TheftSeen, Spoke, Sway, Wares, Price, Haggle, Feat, Hid, Spotted, Rested, Menaced, Attack, Guarded, Died, Bolted, Calmed, Fled, FlightFailed,
  PlaceSeen.dark, Gear, HeroCame, AbilityUsed, WoundUp, Summoned, Afflicted, TurnLost, Readied, Yielded, KnockedOut, BlowCancelled, Wounded, Downed, DeathSave,
  Revived, Robbed, Jailed, LeftForDead, SizedUp, Habit, Weakness, Resistance, LevelGained, Learned, Harvest, Found, Trap, DoorFound,
  Barred, ClosedEarly, SingledOut, Trespassed, Evaded, FinePaid, LieSensed, HeroSwitched, Arrived, Tried, Improvised, Snared, Strove, Worked,
  TroubleSeen, NewsHeard, NookFound, Famished]
# A blow or a death counts as told by a sentence like this. These are loose, because the events above
# have already stopped any that tells it wrongly.
told_by:
  AttackHit.you: "\\b(?:your?|blade|knife|steel|edge|point|fist)\\b.*\\b(?:bit|cut|slash|slic|open|sink|driv|catch|land|hit|strik|find|scor|stab|pierc|rak|blood|home|connect|thud|burn|sear|scorch|slam|crack|punch)"
  AttackMissed.you: "\\b(?:your?|blade|knife|steel|edge|point|fist)\\b.*\\b(?:miss|wide|short|air|nothing|past|empty|slow|late|dodg|gone)"
  AttackHit.other: "\\b(?:bit|teeth|jaws|catch|hit|strik|slam|tear|rak|clos|sink|land|graz|crack|clip|gets)\\w*\\b.*\\byour?\\b"
  AttackMissed.other: "\\b(?:miss|snap|short|wide|air|nothing|swerv|veer|circl|past|dodg|twist|sidestep|skid|empty|inch)"
  AttackHit.third: "\\b(?:bit|teeth|jaws|catch|hit|strik|slam|tear|rak|clos|sink|land|graz|crack|clip|gets|cut|stab)"
  AttackMissed.third: "\\b(?:miss|snap|short|wide|air|nothing|swerv|past|dodg|twist|empty)"
  AbilityUsed: "."
  KnockedOut: "\\b(?:senseless|unconscious|out cold|knocked out|crumpl|slump|fold)"
  Yielded: "\\b(?:yield|surrender|mercy|gives up|quarter|enough)"
  Died: "\\b(?:dead|dies|death|lifeless|drops|falls|fold|crumpl|collaps|slump|still|kill|limp)"
  Bolted: "\\b(?:flee|fled|runs|bolts|breaks|gone|tail|away)"
