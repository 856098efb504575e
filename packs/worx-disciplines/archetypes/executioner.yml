name: The Executioner
type: discipline
icon: executioner-hood
tint: black
system:
  key: executioner
  group: restricted
  family: archetype
  description: Someone has to do it, and it is kinder done well. This path has no anger in it at all.
  ranks:
    - name: Measure the Neck
      text: You cannot meet anyone without working it out. On a success, add a die to your next roll, and ask the GM where they are least protected, how near death they are, or what would keep them from dying.
      ours: true
      requires:
        - { kind: pool }
      roll:
        skills: [scrutinize, medicine]
        effects:
          - kind: ask
            amount: 1
            text: |-
              Where is this one least protected?
              How close to death are they?
              What would keep them from staying dead?
          - { kind: aid, amount: 1, on: self }
    - name: A Steady Hand
      text: What you feel about it does not reach your wrists. This attack loses no die for a called shot, nor for going against a Passion.
      ours: true
      requires:
        - { kind: pool }
      roll:
        use: attack
        effects:
          - { kind: ignore, option: calledShot }
          - { kind: ignore, option: passions }
    - name: No Half Measures
      text: You do not know how to wound. This attack deals all of its damage as killing, even with a bare hand, and ignores 1 armour.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        use: attack
        effects:
          - { kind: lethal }
          - { kind: pierce, amount: 1 }
    - name: Sentence Is Passed
      text: You tell them, without heat, that it will be today. Once a scene, your success puts two curse dice in one target's defences and takes 1 from their armour, until the scene ends.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 3 }
      roll:
        once: true
        skills: [intimidate]
        effects:
          - { kind: condition, option: cursed, amount: 2, rolls: defence, text: Condemned, on: first }
          - { kind: condition, option: exposed, amount: 1, text: Neck bared, on: first }
    - name: One Stroke
      text: There is a sound like a book closing. Once a scene, your attack lands on the head whatever its height, and deals extra killing equal to your Essence. If the victim is one of a mob, the rest suffer a Morale Attack of 4.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 4 }
      roll:
        use: attack
        once: true
        effects:
          - { kind: aim, face: 10 }
          - { kind: killing, amount: 0, plus: essence }
          - { kind: rout, amount: 4 }
