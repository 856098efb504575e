name: Bone Porters
type: reincarnated-foe
icon: skeleton
tint: black
system:
  concept: Still carrying a queen who got out long ago
  description: |
    Twenty skeletons in the rags of fine livery, jogging in step under an empty palanquin. They have worn a
    groove across three kingdoms. Necromancers value them, since they bring their own transport.

    **Wants.** A passenger. They are not particular about consent, and the destination is a tomb.

    **Tactics.** They surround the best-dressed person present, and bundle them aboard. Broken porters are
    put together again by the rest, so wear them down quickly or not at all.

    **Another way.** Get in, and give an order in a royal enough voice. They have been hoping for one for
    centuries.

    _Our addition._
  isLesser: true
  people: 20
  actions: 2
  figures: { health: 12, evasion: 1, soak: 4, resolve: 5, guile: 0, initiative: 2 }
  pools:
    - { name: Carrying poles, dice: 7, isWeapon: true, damage: 2 }
    - { name: Run without tiring, dice: 9 }
  intimacies:
    first: { text: The chair must not be empty. }
items:
  - name: Spare Parts
    type: reincarnated-power
    icon: bone-knife
    tint: black
    system:
      description: |
        Those at the back pick up those in front, and sort out the legs as they go. The porters regain 2
        Health at the start of each of their turns.
      activation: permanent
      effects:
        - { kind: heal, amount: 2, on: self, when: turn }
  - name: Your Carriage Waits
    type: reincarnated-power
    icon: coffin
    tint: black
    system:
      description: |
        Many dry hands help you in, and the road begins to go by. A target whose Soak is 4 or less is held
        for a round, and carried one range band.
      activation: simple
      cost: { impulse: 3 }
      mostTargets: 1
      resistedBy: soak
      effects:
        - { kind: hold }
        - { kind: move, amount: 1 }
