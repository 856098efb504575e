name: Lord Ninepence
type: reincarnated-foe
icon: stone-bridge
tint: brass
system:
  concept: The god of a bridge whose river has moved
  description: |
    He is twelve feet of mossy masonry in a tollkeeper's hat. The river changed its bed a century ago, and
    the road now goes round him through a turnip field. He has started fetching travellers.

    **Wants.** To be crossed, and paid, and thanked.

    **Tactics.** Demands the toll, which empties an Exalt's Impulse, and then throws people off the parapet.
    He is slow and all but proof against blades, so piercing attacks are the way in. He cannot go out of
    sight of his bridge.

    **Another way.** Bring the river back, which is a Project of scale 2, or find him a new gap to stand
    over.

    _Our addition._
  isLesser: false
  essence: 2
  actions: 2
  figures: { health: 24, evasion: 1, soak: 5, resolve: 3, guile: 1, initiative: 2 }
  pools:
    - { name: Keystone fist, dice: 10, isWeapon: true, damage: 5 }
    - { name: Thrown milestone, dice: 8, isWeapon: true, damage: 3, isRanged: true }
    - { name: Heave masonry, dice: 9 }
    - { name: Cite the ancient charter, dice: 8, isSocial: true }
  intimacies:
    first: { text: I am needed. }
    second: { text: I miss the river. }
items:
  - name: Nobody Crosses for Nothing
    type: reincarnated-power
    icon: pay-money
    tint: brass
    system:
      description: |
        He holds out his hand, and something that you were about to do drops into it with a clink. Up to two
        targets whose Resolve is 5 or less each lose 3 Impulse, and he gains 3.
      activation: simple
      mostTargets: 2
      resistedBy: resolve
      effects:
        - { kind: loseImpulse, amount: 3 }
        - { kind: impulse, amount: 3, on: self }
  - name: Over the Side
    type: reincarnated-power
    icon: falling
    tint: brass
    system:
      description: |
        It is a long way down, and there has been no water at the bottom for years. If this Strike hits, the
        target is thrown one range band, and loses 2 dice on their next roll.
      activation: supplemental
      rolls: strike
      effects:
        - { kind: move, amount: 1, when: success }
        - { kind: hinder, when: success }
