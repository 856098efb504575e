name: The Borrowed Beast
type: discipline
icon: werewolf
tint: silver
system:
  key: borrowedBeast
  group: restricted
  family: shapeshifter
  description: Why change all of yourself, when you only need the teeth?
  ranks:
    - name: Hound's Nose, Hawk's Eye
      text: You grow a better nose or a sharper eye for as long as you need it. Add two bonus dice to notice or search, and on a success ask the GM who has been here or who is afraid.
      ours: true
      requires:
        - { kind: shapeshifter }
      roll:
        skills: [awareness, scrutinize]
        effects:
          - { kind: bonus, amount: 2 }
          - kind: ask
            amount: 1
            text: |-
              Who has been here, and how long ago?
              Who here smells of fear?
    - name: Claws Kept Close
      text: Your nails are never quite nails any more. Your unarmed attacks always deal killing damage.
      ours: true
      duration: permanent
      requires:
        - { kind: shapeshifter }
        - { kind: pool }
      grants:
        - { kind: naturalWeapon }
    - name: Boneless Moment
      text: You are an eel for as long as it takes. A Dodge or Athletics roll has a master die, and a success leaves you free of every plight.
      ours: true
      requires:
        - { kind: shapeshifter }
        - { kind: essence, amount: 2 }
      roll:
        skills: [dodge, athletics]
        effects:
          - { kind: master, amount: 1 }
          - { kind: free, on: self }
    - name: Flesh Closes Over
      text: You shuffle your vitals out of the way and seal the skin over them. Once a scene and with no roll, clear 1 shock and gain armour equal to 2 + your Essence against the next blow.
      ours: true
      requires:
        - { kind: shapeshifter }
        - { kind: essence, amount: 3 }
      roll:
        use: none
        effects:
          - { kind: ward, amount: 2, plus: essence, on: self }
          - { kind: heal, amount: 1, on: self }
        once: true
    - name: The War Shape
      text: You put on the best of every beast that you have known. For the scene, your Body rolls gain two boost dice and your armour rises by 1.
      ours: true
      duration: scene
      requires:
        - { kind: shapeshifter }
        - { kind: essence, amount: 4 }
      grants:
        - { kind: armour, amount: 1 }
      roll:
        stats: [body]
        effects:
          - { kind: boost, amount: 2 }
