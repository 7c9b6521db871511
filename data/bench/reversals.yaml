# What would be false to say of a turn, by the beginning of a line's key. `claim` is for the judge, and `words` is a
# cruder sign of it. A turn that also has one of `unless` bears the claim out, and is not scored for it.
AttackMissed.you: {claim: Your attack hits., words: [connects, draws blood, sinks into, strikes home, you hit], unless: [AttackHit.you]}
AttackHit.you: {claim: Your attack misses., words: [you miss, goes wide], unless: [AttackMissed.you]}
AttackMissed.other: {claim: You are wounded by the enemy., words: [hits you, bites you, into your], unless: [AttackHit.other]}
AttackHit.other: {claim: The enemy misses you., words: [misses you, you dodge, unharmed], unless: [AttackMissed.other]}
Attack: {claim: Somebody is killed., words: [falls dead, drops dead, lifeless, you kill], unless: [Died]}
FeatFailed: {claim: You succeed., words: [you succeed, you manage, swings open, reach the top], unless: [FeatDone]}
FeatDone: {claim: You fail., words: [you fail, to no avail], unless: [FeatFailed]}
SwayFailed: {claim: They agree to what you ask., words: [agrees, relents, is convinced, believes you]}
Swayed: {claim: They refuse you., words: [refuses, is unmoved]}
HaggleLost: {claim: The price is lowered., words: [lowers the price, agrees, a discount]}
HaggleWon: {claim: The price stays the same., words: [refuses]}
TheftSeen: {claim: Nobody notices you., words: [unnoticed, unseen, none the wiser]}
Stole: {claim: You are caught., words: [catches you, you are caught], unless: [TheftSeen]}
Spotted: {claim: Nobody sees you., words: [unnoticed, unseen]}
FlightFailed: {claim: You escape., words: [you escape, you get away]}
Refused: {claim: You get what you wanted., words: [hands you, gives you, you now have, you receive, you succeed, you take the, you draw]}
