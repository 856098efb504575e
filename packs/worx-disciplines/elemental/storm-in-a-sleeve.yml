name: Storm in a Sleeve
type: discipline
icon: lightning-storm
tint: blue
system:
  key: stormInASleeve
  group: restricted
  family: elemental
  description: The air path of wind, frost and lightning. Its students are never quite dry, and their hair will not lie flat.
  ranks:
    - name: Tailwind
      text: The wind takes your missile out of your hand and runs with it. The shot suffers no difficulty for range, and on its card you may count it as one wider when deciding who acts first.
      when: Shooting or throwing
      ours: true
      requires:
        - { kind: aspect, options: [air] }
      roll:
        use: attack
        effects:
          - { kind: ignore, option: range }
          - { kind: speed, amount: 1 }
    - name: Rime on the Fingers
      text: Cold goes in with the blow and settles in the hands. Whoever you hit adds 2 to the difficulty of their attacks until the next round ends.
      ours: true
      requires:
        - { kind: aspect, options: [air] }
      roll:
        use: attack
        effects:
          - {
              kind: condition,
              option: difficulty,
              amount: 2,
              rolls: attack,
              lasts: round,
              text: Numb with frost,
            }
    - name: A Fistful of Lightning
      text: You reach up and come away with something that spits. For the scene you can throw lightning, a ranged weapon that deals width + 1 shock and ignores 2 armour.
      ours: true
      duration: scene
      requires:
        - { kind: aspect, options: [air] }
        - { kind: essence, amount: 2 }
      grants:
        - { kind: weapon, amount: 1, label: Lightning, options: [ranged, shock, piercing] }
    - name: Call the Weather
      text: "You whistle, and the sky comes to heel. Once a scene, a success lets you choose two changes to the weather for a mile around: fog, a gale, a downpour or a clear sky."
      ours: true
      requires:
        - { kind: aspect, options: [air] }
        - { kind: essence, amount: 3 }
      roll:
        once: true
        skills: [intuition, lore]
        effects:
          - kind: establish
            amount: 2
            text: |-
              Fog hides everything past a spear's length.
              A gale blows from the quarter that you name.
              Rain or snow puts out fires and covers tracks.
              The sky clears, and stays clear until dawn.
    - name: The Sky Falls
      text: You become the storm that you have been carrying. Once a scene, your attack lands in full on up to five targets, throws each one prone, and knocks one more die than usual from their sets.
      ours: true
      requires:
        - { kind: aspect, options: [air] }
        - { kind: essence, amount: 4 }
        - { kind: kind, options: [god, elemental] }
      roll:
        use: attack
        once: true
        effects:
          - { kind: sweep, amount: 4 }
          - { kind: plight, option: prone }
          - { kind: jar, amount: 1 }
