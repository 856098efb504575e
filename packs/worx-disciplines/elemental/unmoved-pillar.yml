name: The Unmoved Pillar
type: discipline
icon: stone-tablet
tint: white
system:
  key: unmovedPillar
  group: restricted
  family: elemental
  description: The earth path of stillness. Its students win most of their quarrels by being in the same place afterwards.
  ranks:
    - name: As I Was Saying
      text: A blow to the face does not even make you lose your place. The set for this action loses no die when you are hit.
      ours: true
      requires:
        - { kind: aspect, options: [earth] }
      roll:
        stats: [body, coordination]
        effects:
          - { kind: firm }
    - name: Planted
      text: You stand as if you went down a long way. Nothing can knock you prone, pin you or take a weapon from your hand.
      ours: true
      duration: permanent
      requires:
        - { kind: aspect, options: [earth] }
        - { kind: pool }
      grants:
        - { kind: immune, options: [prone, pinned, disarmed] }
    - name: The Long Sit
      text: You outlast arguments as a boulder outlasts rain. Defend your mind with Vigor whenever it is better than Integrity, and regain 2 more motes from each hour of rest.
      ours: true
      duration: permanent
      requires:
        - { kind: aspect, options: [earth] }
        - { kind: pool }
        - { kind: essence, amount: 2 }
      grants:
        - { kind: breath, amount: 2 }
      roll:
        use: defence
        skills: [integrity]
        effects:
          - { kind: swapSkill, option: vigor }
    - name: Be Still
      text: Your stillness spreads to someone who did not want it. Once a scene, your success forbids one target to make any Body roll, and costs them two dice on all others, until the next round ends.
      ours: true
      requires:
        - { kind: aspect, options: [earth] }
        - { kind: essence, amount: 3 }
      roll:
        once: true
        skills: [integrity, intimidate]
        effects:
          - { kind: condition, option: bar, rolls: body, lasts: round, text: Heavy as stone, on: first }
          - { kind: condition, option: penalty, amount: 2, lasts: round, text: Slow as stone, on: first }
    - name: Here I Stay
      text: You stop, completely, and the world breaks on you. Once a scene, until the next round ends, you cannot attack, your armour rises by your Essence, and you clear 3 shock as each round passes.
      ours: true
      requires:
        - { kind: aspect, options: [earth] }
        - { kind: essence, amount: 4 }
        - { kind: excellency, options: [terrestrial] }
      roll:
        use: none
        once: true
        effects:
          - {
              kind: condition,
              option: armour,
              amount: 0,
              plus: essence,
              lasts: round,
              text: Part of the mountain,
              on: self,
            }
          - {
              kind: condition,
              option: regrow,
              amount: 3,
              lasts: round,
              text: The mountain's patience,
              on: self,
            }
          - { kind: condition, option: bar, rolls: attack, lasts: round, text: Unmoving, on: self }
