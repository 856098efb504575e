name: The Second Spring
type: discipline
icon: sprout
tint: green
system:
  key: secondSpring
  group: restricted
  family: elemental
  description: The wood path of growth and healing. Cut a willow to the ground, and see what it thinks of that by summer.
  ranks:
    - name: Ripen
      text: You breathe on a seed and it loses all patience. When you tend a growing thing, a success brings on a month's growth in an hour, and you choose whether it feeds a village or yields one rare herb.
      when: Tending something that grows
      ours: true
      requires:
        - { kind: aspect, options: [wood] }
      roll:
        skills: [expert, medicine, lore]
        effects:
          - { kind: shorten, amount: 3 }
          - kind: establish
            amount: 1
            text: |-
              It bears enough to feed a village, whatever the season.
              It yields one dose of a rare herb that you need.
    - name: Green Wood Bends
      text: Your bruises yellow and fade like leaves. While wounds are costing you dice, clear shock equal to 1 + your Essence with no roll.
      ours: true
      requires:
        - { kind: aspect, options: [wood] }
      roll:
        use: none
        during: wounded
        effects:
          - { kind: heal, amount: 1, plus: essence, on: self }
    - name: Graft
      text: You bind a living twig into the dressing, and it takes. If you succeed, one patient clears 1 shock at the end of every round for the rest of the scene.
      ours: true
      requires:
        - { kind: aspect, options: [wood] }
        - { kind: essence, amount: 2 }
      roll:
        skills: [medicine]
        effects:
          - { kind: condition, option: regrow, amount: 1, text: Budding flesh, on: first }
    - name: A Season's Sleep
      text: The patient sleeps for a few breaths and dreams of a whole winter. Once a scene, your success heals one target as two weeks of rest would. They lose a die from every roll until the scene ends.
      ours: true
      requires:
        - { kind: aspect, options: [wood] }
        - { kind: essence, amount: 3 }
      roll:
        once: true
        skills: [medicine]
        effects:
          - { kind: recover, amount: 14, on: first }
          - { kind: condition, option: penalty, amount: 1, text: Drowsy as winter, on: first }
    - name: Up from the Stump
      text: What was cut off starts again from the root. Once a scene, you shed a harmful condition and turn killing damage equal to your Essence into shock; if you are dying, the first point stops that. You then clear 2 shock a round until the scene ends. You can use this even while you are down.
      ours: true
      requires:
        - { kind: aspect, options: [wood] }
        - { kind: essence, amount: 4 }
        - { kind: excellency, options: [terrestrial] }
      roll:
        use: none
        once: true
        effects:
          - { kind: mend, amount: 0, plus: essence, on: self }
          - { kind: condition, option: regrow, amount: 2, text: Putting out shoots, on: self }
          - { kind: cleanse, amount: 1, on: self }
