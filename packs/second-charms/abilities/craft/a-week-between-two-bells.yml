name: A Week Between Two Bells
type: charm
icon: anvil
system:
  description: >-
    The shavings fly so fast that they seem to hang still. Once a scene, a few hours at the bench count as
    seven days of work on the item that you most recently began to craft.
  cost: { motes: 6 }
  trait: craft
  minTrait: 2
  minEssence: 1
  type: simple
  duration: Instant
  typeNote: Dramatic Action
  isOncePerScene: true
  effects:
    - { kind: work, amount: 7 }
