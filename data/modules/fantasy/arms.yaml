items:
  short_bow:
    name: short bow
    category: bow
    description: TODO
  longbow:
    name: longbow
    category: bow
    aura: fine
    description: TODO
  crossbow:
    name: crossbow
    category: crossbow
    description: TODO
  sling:
    name: sling
    category: sling
    description: TODO
  arrow:
    name: arrow
    category: arrows
    description: TODO
  bolt:
    name: bolt
    category: bolts
    description: TODO
  boar_spear:
    name: boar spear
    category: polearm
    description: TODO
  billhook:
    name: billhook
    category: polearm
    description: TODO
  mace:
    name: mace
    category: mace
    description: TODO
  rowan_staff:
    name: rowan staff
    category: staff
    description: TODO
  dirk:
    name: dirk
    category: small_blade
    description: TODO
  greatsword:
    name: greatsword
    category: heavy_weapon
    description: TODO
  round_shield:
    name: round shield
    category: shield
    description: TODO
  scale_coat:
    name: scale coat
    category: heavy_armour
    description: TODO
  padded_jack:
    name: padded jack
    category: light_armour
    description: TODO
  hag_stone:
    name: hag stone
    category: warding_charm
    description: TODO
  hare_foot:
    name: hare foot
    category: quick_charm
    description: TODO
  toadstone:
    name: toadstone
    category: proof_charm
    description: TODO
  antidote:
    name: antidote
    category: antidote
    description: TODO
  tonic:
    name: tonic
    category: tonic
    description: TODO
  fire_flask:
    name: fire flask
    category: fire_flask
    description: TODO
  pepper_pot:
    name: pepper pot
    category: pepper_pot
    description: TODO
  eel_net:
    name: eel net
    category: net
    description: TODO
  boar_tusk:
    name: boar tusk
    category: goods
    description: TODO
  boar_ham:
    name: boar ham
    category: meal
    description: TODO
  bear_hide:
    name: bear hide
    category: valuable
    description: TODO
  venom_sac:
    name: venom sac
    category: goods
    description: TODO
  spider_silk:
    name: spider silk
    category: dressing
    description: TODO
  wisp_ash:
    name: wisp ash
    category: tonic
    description: TODO
  crab_shell:
    name: crab shell
    category: shield
    description: TODO
  olm_skin:
    name: olm skin
    category: light_armour
    aura: rare
    description: TODO
  silver_torc:
    name: silver torc
    category: valuable
    description: TODO
  old_coin_string:
    name: old coin string
    category: goods
    description: TODO
  amber_beads:
    name: amber beads
    category: vigour_charm
    description: TODO
