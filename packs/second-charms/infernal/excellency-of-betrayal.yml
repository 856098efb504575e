name: Excellency of Betrayal
type: charm
icon: shadow-grasp
tint: brass
system:
  description: >-
    The Ebon Dragon is whatever you hoped that nobody would do. This suits any roll that lies, cheats,
    escapes or corrupts, and none that is honest, brave or for the good of another.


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
