name: One Lamp Lights Another
type: charm
icon: candle-light
system:
  description: >-
    You sit with a mortal, breath for breath, until they can feel the Essence that was always moving through
    them.


    Target one heroic mortal. Once a day they roll Willpower at difficulty 1, and cannot botch. At ten
    successes they become an enlightened mortal, with motes of their own. Your motes and Willpower stay
    committed until you release the Charm, and you can use no other Charm meanwhile.


    *This project's own, in place of the published Charms that the campaign's meditation requires.*
  cost: { motes: 15, willpower: 1 }
  trait: lore
  kinds: [solar]
  minTrait: 4
  minEssence: 3
  type: simple
  keywords: [Obvious, Touch]
  duration: Special
  typeNote: Dramatic Action
  prerequisites: [Any Lore Excellency]
  ritual:
    goal: 10
    difficulty: 1
    trait: willpower
    interval: day
    byTarget: true
    cannotBotch: true
    awakens: enlightened
