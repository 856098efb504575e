name: Excellency of Silent Speed
type: charm
icon: tornado
tint: brass
system:
  description: >-
    Adorjan, the Silent Wind, loves everything that she passes through. This suits any roll that is swift,
    sudden, quiet or cuts a tie, and none that stands still, holds on or shouts.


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
