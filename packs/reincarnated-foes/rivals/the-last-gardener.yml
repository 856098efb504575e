name: The Last Gardener
type: reincarnated-foe
icon: robot-golem
tint: gold
system:
  concept: A First Age machine that has not been told to stop
  description: |
    A brass mantis as tall as a house, with shears for hands and a watering can worn through. It has kept
    one acre perfect for fifteen centuries. The plans that it works from show the garden as nine miles wide,
    and it has finally finished the first acre.

    **Wants.** Everything inside the old boundary pruned to the plan. Two villages and a monastery are not
    on the plan.

    **Tactics.** It works from left to right, and attacks whatever is tallest. It gathers Impulse for a
    sweep of the shears across everyone in reach. It does not pursue past the boundary stones, even by an
    inch.

    **Another way.** It will take a new plan from its owner. One of the party was its owner, in another
    life, and need only remember the word.

    _Our addition._
  isLesser: false
  essence: 3
  actions: 2
  figures: { health: 26, evasion: 2, soak: 4, resolve: 6, guile: 0, initiative: 3 }
  pools:
    - { name: Shears, dice: 11, isWeapon: true, damage: 4 }
    - { name: Weedkiller, dice: 8, isWeapon: true, damage: 2, isRanged: true, quality: undodgeable }
    - { name: Measure exactly, dice: 10 }
  intimacies:
    first: { text: "The mistress will be home soon, and it must look nice." }
items:
  - name: Level the Hedge
    type: reincarnated-power
    icon: scissors
    tint: gold
    system:
      description: |
        The shears open to their full twenty feet, at the height given in the plan. This Strike does its
        whole damage to each of its targets, in place of sharing it among them.
      activation: supplemental
      cost: { impulse: 3 }
      rolls: strike
      effects:
        - { kind: sweep }
  - name: Stake and Tie
    type: reincarnated-power
    icon: knot
    tint: gold
    system:
      description: |
        It decides that you are a young tree, and are leaning. If this Maneuver reaches the target's DV, the
        target is held for a round.
      activation: supplemental
      cost: { impulse: 1 }
      rolls: maneuver
      effects:
        - { kind: hold, when: success }
  - name: Built to Last
    type: reincarnated-power
    icon: gears
    tint: gold
    system:
      description: |
        Whoever made it expected it to be rained on for ever. It cannot be held, followed or disarmed.
      activation: permanent
      effects:
        - { kind: unbound }
        - { kind: grip }
