name: Heart of Tinder
type: discipline
icon: burning-passion
tint: red
system:
  key: heartOfTinder
  group: restricted
  family: elemental
  description: The fire path of strong feeling. Everyone is carrying something that would burn, and you always have a light.
  ranks:
    - name: Where It Smoulders
      text: You feel other people's tempers as warmth on your face. On a success, ask the GM what angers this person, what they secretly long for, or what would set them off.
      ours: true
      requires:
        - { kind: aspect, options: [fire] }
      roll:
        skills: [empathy]
        effects:
          - kind: ask
            amount: 1
            text: |-
              What is this person angriest about?
              What do they want so much that it shames them?
              What would make them lose their temper here and now?
    - name: Say That Again
      text: You find the one remark that cannot be let pass. If you succeed, one target has a Passion to make you pay, worth two dice, and loses a die from their defences. Both last for the scene.
      ours: true
      requires:
        - { kind: aspect, options: [fire] }
      roll:
        skills: [jest, intimidate]
        effects:
          - { kind: condition, option: passion, amount: 2, text: Must answer the insult, on: first }
          - { kind: condition, option: penalty, amount: 1, rolls: defence, text: Seeing red, on: first }
    - name: Pain Is Only Kindling
      text: Each hurt makes you burn brighter. For the scene, whenever your wounds would cost you dice, they cost none and you add a bonus die.
      ours: true
      duration: scene
      requires:
        - { kind: aspect, options: [fire] }
        - { kind: essence, amount: 2 }
      roll:
        during: wounded
        effects:
          - { kind: ignore, option: wounds }
          - { kind: bonus, amount: 1 }
    - name: Wildfire Oration
      text: Your feeling jumps from face to face. On a success, every target gains a Passion for your cause, worth two dice, until it is lifted, and each mob among them gains back three members.
      ours: true
      requires:
        - { kind: aspect, options: [fire] }
        - { kind: essence, amount: 3 }
      roll:
        skills: [inspire, perform]
        effects:
          - { kind: condition, option: passion, amount: 2, lasts: lasting, text: Aflame for the cause }
          - { kind: muster, amount: 3 }
    - name: Burn It All
      text: You throw your own heart on the fire. Once a scene, take 1 shock to regain 8 motes and have a master die in your attacks until the next round ends.
      ours: true
      motes: 0
      requires:
        - { kind: aspect, options: [fire] }
        - { kind: essence, amount: 4 }
        - { kind: excellency, options: [terrestrial] }
      roll:
        use: none
        once: true
        effects:
          - { kind: motes, amount: 8, on: self }
          - {
              kind: condition,
              option: master,
              amount: 1,
              rolls: attack,
              lasts: round,
              text: Incandescent,
              on: self,
            }
          - { kind: harm, amount: 1, on: self }
