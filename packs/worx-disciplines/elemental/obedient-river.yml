name: The Obedient River
type: discipline
icon: wave-crest
tint: black
system:
  key: obedientRiver
  group: restricted
  family: elemental
  description: The water path of commanding water, whether it is in the sea, in a cup or in somebody's chest.
  ranks:
    - name: Dowser's Itch
      text: All water is one water, and it gossips. On a success, ask the GM where to find a drink, what lies under the surface, or what has happened upstream.
      ours: true
      requires:
        - { kind: aspect, options: [water] }
      roll:
        skills: [intuition, awareness]
        effects:
          - kind: ask
            amount: 1
            text: |-
              Where is the nearest sweet water?
              What is in or under this water?
              What has happened upstream?
    - name: A Current Going My Way
      text: The river happens to be headed wherever you are. Your roll to swim or sail ignores harmful conditions, and a success makes a month's voyage take a week, or a week's a day.
      when: Swimming, or travelling by water
      ours: true
      requires:
        - { kind: aspect, options: [water] }
      roll:
        skills: [expert, athletics, dominion]
        effects:
          - { kind: shorten, amount: 1 }
          - { kind: ignore, option: hindrances }
    - name: Wave at My Shoulder
      text: A sheet of water stands up wherever it is needed. In a round of combat, this defence also guards your allies, and on its card you may give it one more gobble die.
      when: There is water within reach
      ours: true
      requires:
        - { kind: aspect, options: [water] }
        - { kind: essence, amount: 2 }
      roll:
        use: defence
        skills: [parry, dodge]
        effects:
          - { kind: cover }
          - { kind: gobble, amount: 1 }
    - name: Drowning on Dry Land
      text: You call to the water inside an enemy, and it rises. If you succeed, one target takes 1 shock each round and cannot cast, until the scene ends or the conditions are lifted.
      ours: true
      requires:
        - { kind: aspect, options: [water] }
        - { kind: essence, amount: 3 }
      roll:
        skills: [dominion, medicine]
        effects:
          - { kind: condition, option: bleed, amount: 1, text: Lungs filling, on: first }
          - { kind: condition, option: bar, rolls: casting, text: Cannot draw breath, on: first }
    - name: The Sea Comes In
      text: However far inland you are, there is a sound of surf. Once a scene, your success tears the weapons from every target and strikes each mob with a Morale Attack of 8. Then choose whether the water floods the place, sweeps it bare or parts for you.
      ours: true
      requires:
        - { kind: aspect, options: [water] }
        - { kind: essence, amount: 4 }
        - { kind: kind, options: [god, elemental] }
      roll:
        once: true
        skills: [dominion, athletics]
        effects:
          - { kind: plight, option: disarmed }
          - { kind: rout, amount: 8 }
          - kind: establish
            amount: 1
            text: |-
              The place is flooded chest deep.
              Everything loose is carried a bowshot away.
              The waters stand apart, and leave a dry road.
