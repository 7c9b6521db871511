# What `endless-gm route` takes to be at hand. A thing is: where it is, its names, and its traits.
words:
  anywhere.person: [stranger, guard, merchant, innkeeper]
  anywhere.things:
    - "carried / sword blade weapon / weapon slot:hand priced"
    - "carried / dagger knife / weapon slot:hand priced"
    - "carried / bow / shoots slot:ranged priced"
    - "carried / shield / slot:off_hand priced"
    - "carried / cloak / slot:body priced"
    - "carried / rope / priced aids:climb"
    - "carried / torch lantern lamp / use:light priced"
    - "carried / bread food rations / use:eat heals priced"
    - "carried / potion / use:drink heals cures priced"
    - "carried / key /"
    - "ground / book / readable"
    - "stock / ale beer / use:drink priced"
    - "feature / door gate / feat:force feat:pick tool:key tool:hands"
    - "feature / chest box / feat:force feat:pick hides"
    - "feature / wall tree / feat:climb"
    - "feature / river / feat:swim"
