name: The Guardian
type: discipline
icon: bordered-shield
tint: white
system:
  key: guardian
  group: restricted
  family: archetype
  description: You have decided that certain people are not going to be hurt. This is the path of parents, bodyguards and eldest sisters.
  ranks:
    - name: Eyes in the Back of My Head
      text: It has gone too quiet, and you know what that means. On a success, ask the GM which of your people is in danger, where it will come from, or what they are keeping from you.
      ours: true
      requires:
        - { kind: pool }
      roll:
        skills: [awareness, empathy]
        effects:
          - kind: ask
            amount: 1
            text: |-
              Which of my people is in the most danger?
              Where will it come from?
              What are they hiding from me for my own good?
    - name: Wear Your Coat
      text: You straighten someone's collar, and your worry settles on them like mail. Once a scene and with no roll, one target gains armour against the next blow equal to your ranks in this path.
      ours: true
      requires:
        - { kind: pool }
      roll:
        use: none
        effects:
          - { kind: ward, amount: 0, plus: commitment, on: first }
        once: true
    - name: Over My Dead Body
      text: You do not so much block the blow as get in its way. In a round of combat, this defence guards all your allies and gobbles attacks of any height. If it succeeds, you take 1 shock.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        use: defence
        skills: [dodge, parry]
        effects:
          - { kind: cover }
          - { kind: anyHeight }
          - { kind: harm, amount: 1, on: self }
    - name: There, There
      text: It is hard to go on being cursed while someone is making you soup. If you succeed, everyone that you comfort sheds a harmful condition and clears shock equal to 1 + your Essence.
      when: Out of immediate danger
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        skills: [empathy, plead]
        effects:
          - { kind: cleanse, amount: 1 }
          - { kind: heal, amount: 1, plus: essence }
    - name: Not This One
      text: You put your whole life between one person and the world. Once a scene and with no roll, take up to 3 shock from one target on to yourself. The next blow against them deals only its area damage.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 3 }
      roll:
        use: none
        once: true
        effects:
          - { kind: shield, on: first }
          - { kind: takeWounds, amount: 3 }
