name: Excellency of Exact Order
type: charm
icon: crystal-ball
tint: brass
system:
  description: >-
    She Who Lives In Her Name knows where everything belongs. This suits any roll that follows a plan,
    measures, sorts or obeys a chain of command, and none that is improvised or done from feeling.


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
