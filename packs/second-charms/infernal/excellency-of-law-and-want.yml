name: Excellency of Law and Want
type: charm
icon: desert
tint: brass
system:
  description: >-
    Cecelyne, the Endless Desert, makes the rules and owns the only water. This suits any roll that judges,
    bargains, outlasts or uses what another needs, and none that is hasty, generous or fair to the weak.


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
