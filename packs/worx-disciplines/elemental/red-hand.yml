name: The Red Hand
type: discipline
icon: fire-zone
tint: red
system:
  key: redHand
  group: restricted
  family: elemental
  description: "The fire path of flame itself: lighting it, shaping it and telling it when it has had enough."
  ranks:
    - name: Every Flame Knows Me
      text: "Candles turn to watch you pass. On a success, choose one: the small flames in sight go out, something dry catches light, or a blaze opens to let you through."
      ours: true
      requires:
        - { kind: aspect, options: [fire] }
      roll:
        skills: [intuition, dominion]
        effects:
          - kind: establish
            amount: 1
            text: |-
              Every small flame in sight goes out.
              Something dry that you point at catches light.
              A fire leans aside and leaves you a way through.
    - name: It Catches
      text: What you strike begins to smoulder. Whoever you hit takes 1 shock at the end of this round and the next, past any armour.
      ours: true
      requires:
        - { kind: aspect, options: [fire] }
      roll:
        use: attack
        effects:
          - { kind: condition, option: bleed, amount: 1, lasts: round, text: On fire }
    - name: Lash of Embers
      text: You draw a rope of fire out of the nearest lamp. For the scene you have a weapon that deals width in killing and scatters two area dice over all your targets.
      ours: true
      duration: scene
      requires:
        - { kind: aspect, options: [fire] }
        - { kind: essence, amount: 2 }
      grants:
        - { kind: weapon, amount: 0, label: Lash of embers, options: [area] }
    - name: Too Hot to Hold
      text: You look at an enemy's steel until it glows. If you succeed, one target drops their weapon, and has 1 less armour for the scene.
      ours: true
      requires:
        - { kind: aspect, options: [fire] }
        - { kind: essence, amount: 3 }
      roll:
        skills: [dominion, intimidate]
        effects:
          - { kind: plight, option: disarmed, on: first }
          - { kind: condition, option: exposed, amount: 1, text: Straps burnt through, on: first }
    - name: Firestorm
      text: You open your hand all the way. Once a scene, your attack lands on up to four targets and deals all its damage as killing. Each one then burns for 2 shock a round until the scene ends or the condition is lifted.
      ours: true
      requires:
        - { kind: aspect, options: [fire] }
        - { kind: essence, amount: 4 }
        - { kind: kind, options: [god, elemental] }
      roll:
        use: attack
        once: true
        effects:
          - { kind: sweep, amount: 3 }
          - { kind: lethal }
          - { kind: condition, option: bleed, amount: 2, text: Burning }
