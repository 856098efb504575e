name: The Verse They Will Hang For
type: charm
icon: quill
system:
  description: >-
    By morning it is chalked on every wall. This social attack, made with Expression or Performance, is
    unnatural influence, and takes 2 Willpower to resist. A target who gives in gains a two-dot Principle
    for the cause that you sang of.
  cost: { motes: 7, willpower: 1 }
  trait: expression
  minTrait: 4
  minEssence: 3
  type: supplemental
  keywords: [Combo-OK, Emotion, Social]
  duration: Instant
  prerequisites: [A Song for the Back Row]
  effects:
    - { kind: resistCost, amount: 2 }
    - { kind: instil, amount: 2, detail: "The cause that @user sang of", who: target, when: sway }
