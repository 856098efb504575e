name: "Born in the Saddle, Weaned on Deck"
type: charm
icon: horse-head
system:
  description: >-
    Nothing has ever bucked or rolled enough to be rid of you. You cannot be knocked down.
  trait: travel
  minTrait: 2
  minEssence: 1
  type: permanent
  duration: Permanent
  effects:
    - { kind: immunity, detail: prone }
