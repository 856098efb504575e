name: The Exorcist
type: discipline
icon: ringing-bell
tint: white
system:
  key: exorcist
  group: restricted
  family: archetype
  description: Things get into houses, wells and children. You get them out again, with a bell, some salt and no patience whatever.
  ranks:
    - name: Something Is in Here with Us
      text: The hair on your arms is never wrong. On a success, ask the GM who is possessed or cursed, what anchors the thing here, or what it cannot bear.
      ours: true
      requires:
        - { kind: pool }
      roll:
        skills: [intuition, lore]
        effects:
          - kind: ask
            amount: 1
            text: |-
              Is anyone here possessed, cursed or enthralled?
              What holds the thing to this place?
              What can it not abide?
    - name: A Line of Salt
      text: You draw the circle in one sweep of the arm. Once a scene and with no roll, every target gains 2 armour against the next blow, and cancels a point of penalty on defences until the next round ends.
      when: Against a spirit, a ghost or a spell
      ours: true
      requires:
        - { kind: pool }
      roll:
        use: none
        effects:
          - { kind: ward, amount: 2 }
          - { kind: condition, option: ease, amount: 1, rolls: defence, lasts: round, text: Inside the salt }
        once: true
    - name: Out
      text: You put a hand on the sufferer's brow and address the lodger. If you succeed, one target sheds harmful conditions up to your Essence, and is freed from every plight.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        skills: [intimidate, integrity]
        effects:
          - { kind: cleanse, amount: 0, plus: essence, on: first }
          - { kind: free, on: first }
    - name: Bell, Book and Silence
      text: One clear note, and every borrowed power in earshot remembers that it is borrowed. On a success, one target loses their guards, their helpful conditions and every scene-long rank that they have begun.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        skills: [lore, intimidate]
        effects:
          - { kind: dispel, on: first }
    - name: Go Back Where You Belong
      text: You name the place that it came from, and that place hears you. Once a scene, your success deals one such creature shock equal to 2 + your Essence past any armour, and forbids it to attack until the next round ends.
      when: The target is a demon, a ghost or a creature of the Wyld
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 3 }
      roll:
        once: true
        skills: [intimidate, lore]
        effects:
          - { kind: harm, amount: 2, plus: essence, on: first }
          - { kind: condition, option: bar, rolls: attack, lasts: round, text: Cast down, on: first }
