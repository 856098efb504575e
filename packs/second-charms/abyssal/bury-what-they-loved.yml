name: Bury What They Loved
type: charm
icon: grave-flowers
tint: blood
system:
  description: >-
    You describe the funeral in such detail that they remember it. This social attack lowers MDV by 2, is
    unnatural influence, and takes 3 Willpower to resist. A target who gives in gains a three-dot Principle
    that nothing they love will last.
  cost: { motes: 9, willpower: 1 }
  trait: politics
  kinds: [abyssal]
  minTrait: 4
  minEssence: 4
  type: supplemental
  keywords: [Combo-OK, Emotion, Social]
  duration: Instant
  serves: any
  prerequisites: ["Why Go On?"]
  effects:
    - { kind: targetMdv, amount: -2 }
    - { kind: resistCost, amount: 3 }
    - { kind: instil, amount: 3, detail: "Nothing that I love will last", who: target, when: sway }
