name: Excellency of Open Force
type: charm
icon: evil-tower
tint: brass
system:
  description: >-
    Malfeas, the Demon City, never does by halves what can be done to excess. This suits any roll that wins
    by loud and overwhelming strength, rage or command, and none that is subtle, restrained or humble.


    On a roll or a defence of any Ability that suits it, add dice at one mote each, up to your dice cap. The
    GM judges whether it suits.
  cost: { motes: 1, per: die }
  kinds: [infernal]
  serves: any
  minTrait: 0
  minEssence: 1
  type: reflexive
  keywords: [Combo-OK]
  duration: Instant
  effects:
    - { kind: firstExcellency }
