name: "Gold Thread, Small Stitches"
type: charm
icon: sewing-needle
system:
  description: >-
    You sew with a strand of your own anima, and it leaves no scar. Once a scene, if this Medicine roll
    succeeds, your target heals levels of lethal or bashing damage equal to your Essence.
  cost: { motes: 6, willpower: 1 }
  trait: medicine
  minTrait: 3
  minEssence: 2
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  isOncePerScene: true
  prerequisites: [Cool Hand on the Brow, The Pulse Confesses]
  mostTargets: one
  effects:
    - { kind: heal, amount: 0, plus: essence, detail: lethal, who: target, when: success }
