# What every story from a premise is made of. An arc in arcs.yaml fills the slots, along with {town}, {premise},
# the people ({asker}, {witness}, {rival}) and the places ({centre}, {workplace}, {ruin}).
opening: >-
  All the way here, you heard one thing said of {town}: “{premise}” {hook}
arrival: Word has reached you of what was left unfinished in {town}, and you have come to see it through.

quests:
  own_matter: {title: "{title}", note: "Ask {asker} about {matter}."}

lore:
  own_premise: {title: "{town}", brief: "{premise}", core: true}
  own_talk: {title: "{matter}", brief: "{gossip}", direct: ["{matter}"]}

items:
  own_token:
    {name: "{token}", category: keepsake, description: "{tokenlooks}",
     seen: {notes: {own_matter: "Ask {witness} about {matter}, at {centre}, now that you have the {token}."}}}
  own_prize: {name: "{prize}", category: keepsake, description: "{prizelooks}", text: "{truth}"}

places:
  WORKPLACE:
    features:
      own_nook: {name: "{nook}", aliases: ["{nookshort}"], description: "{nooklooks}", hides: [own_token]}
  own_ruin:
    features:
      own_cache: {name: "{cache}", aliases: ["{cacheshort}"], description: "{cachelooks}", hides: [own_prize], when: {flags: [own_told]}}

actors:
  own_asker:
    role: "{askerrole}"
    doing: watching the door
    place: LODGING
    persona:
      says:
        first: ["{hail}"]
        self: ["{askerself}"]
      topics:
        matter:
          label: "{matter}"
          tags: ["{matter}", trouble, help, work, job, wrong, happened]
          say: "{plea} {witness} knows more than is being said; try {centre}. Or see for yourself. Look at the {nook}, at {workplace}."
          again: ["{witness}, at {centre}. Or the {nook}, at {workplace}. Please."]
          when: {not_flags: [own_ended]}
          then:
            flags: [own_asked]
            notes: {own_matter: "Get the truth from {witness}, at {centre}. The {nook} at {workplace} may hold some proof."}
      wants:
        own_prize:
          when: {not_flags: [own_ended]}
          tell: "{honest}"
          then: {flags: [own_ended], coins: 10, regard: {own_asker: 50, own_witness: 25, own_rival: -60}, finish: [own_matter]}
  own_witness:
    role: "{witnessrole}"
    doing: trying to look busy
    place: own_centre
    persona:
      says:
        self: ["I keep my head down. It's where it has always been happiest."]
      topics:
        matter:
          label: "{matter}"
          tags: ["{matter}", "{token}", "{asker}", trouble, truth, saw, know, hiding, happened]
          say: "{confession} It's all out at {ruin}. Look for the {cache}, and mind yourself. The place isn't empty."
          again: ["{ruin}. The {cache}. I never said so."]
          suggest: {flags: [own_asked]}
          secret:
            deflect: ["I was indoors. Whenever it was.", "Who's been talking? There's nothing to talk about.", "You can't prove that I was anywhere."]
            difficulty: 12
            proof: [own_token]
          then:
            flags: [own_told]
            reveal: [own_crossing, own_ruin]
            notes: {own_matter: "Search the {cache} at {ruin}."}
  own_rival:
    role: "{rivalrole}"
    doing: being seen
    place: own_centre
    coins: 30
    persona:
      says:
        first: ["A new face. I like to know what people cost, as early as possible."]
        self: ["I'm what keeps {town} going. Ask anyone who owes me."]
      topics:
        matter:
          label: "{matter}"
          tags: ["{matter}", "{prize}", "{asker}", trouble, offer]
          say: "{denial} But if you should turn anything up, bring it to me first. I pay much better than {asker}."
          when: {not_flags: [own_ended]}
      wants:
        own_prize:
          when: {not_flags: [own_ended]}
          tell: "{crooked}"
          then: {flags: [own_ended], coins: 45, regard: {own_rival: 40, own_asker: -60}, finish: [own_matter]}

happenings:
  own_found:
    when: {holds: [own_prize], not_flags: [own_ended]}
    tell: "{truth} {asker} would make this known. {rival} would pay to see that nobody does."
    then: {notes: {own_matter: "Give the {prize} to {asker}, or sell your silence and give it to {rival}."}}
  own_silenced:
    when: {beaten: [own_witness], not_flags: [own_told]}
    tell: "{witness} will tell you nothing now. But all {town} knew where {witness} went walking at night: out to {ruin}."
    then: {flags: [own_told], reveal: [own_crossing, own_ruin], notes: {own_matter: "Search the {cache} at {ruin}."}}
  own_lost:
    when: {beaten: [own_asker, own_rival], not_flags: [own_ended]}
    tell: "With {asker} and {rival} both gone, nobody is left who cares about {matter}."
    then: {flags: [own_ended], fail: [own_matter]}
