name: The Seeker
type: discipline
icon: magnifying-glass
tint: gold
system:
  key: seeker
  group: restricted
  family: archetype
  description: There is something that you are not supposed to know, and it is keeping you awake. This is the path of scholars, detectives and openers of tombs.
  ranks:
    - name: The Room Remembers
      text: "Dust, scuffs and candle ends all start talking at once. On a success, ask the GM two questions: what happened, what is missing, what was hidden or what does not belong."
      ours: true
      requires:
        - { kind: pool }
      roll:
        skills: [scrutinize]
        effects:
          - kind: ask
            amount: 2
            text: |-
              What happened here?
              What has been taken away?
              What did someone try to hide?
              What does not belong?
    - name: It Falls Open at the Page
      text: Libraries give up when they see you coming. When you research, roll Scrutinize in place of Lore, Student or Language if it is higher. On a success, a month's reading takes an hour.
      when: Searching through writings
      ours: true
      requires:
        - { kind: pool }
      roll:
        skills: [lore, student, language]
        effects:
          - { kind: shorten, amount: 3 }
          - { kind: swapSkill, option: scrutinize }
    - name: I Have Read About These
      text: It is smaller than in the woodcut, but the soft spot is in the same place. If you succeed, one target has 1 less armour and its attacks are 1 more difficult for the scene.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        skills: [lore, student]
        effects:
          - { kind: condition, option: exposed, amount: 1, text: Weakness known, on: first }
          - { kind: condition, option: difficulty, amount: 1, rolls: attack, text: Predictable, on: first }
    - name: The Principle of the Thing
      text: You understand why the spell works, which saves a good deal of chanting. Once a scene, a successful Lore roll sets two tens in the casting that you are channelling.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        once: true
        skills: [lore]
        effects:
          - { kind: channel, amount: 2, on: self }
    - name: The Question
      text: You ask it so exactly that the world has no room to evade. Once a scene, your success makes the GM tell you who is behind it all, where it is, how to undo it or what you have got wrong. The answer is hard to bear, and deals you 2 shock.
      ours: true
      motes: 7
      requires:
        - { kind: pool }
        - { kind: essence, amount: 3 }
      roll:
        once: true
        skills: [lore, intuition]
        effects:
          - kind: ask
            amount: 1
            text: |-
              Who is behind all this?
              Where is the thing that I seek?
              How can it be undone?
              What have I got wrong?
          - { kind: harm, amount: 2, on: self }
