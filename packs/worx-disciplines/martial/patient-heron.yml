name: Patient Heron Style
type: discipline
icon: heron
tint: white
system:
  key: patientHeron
  group: celestial
  description: "Stand until the river forgets you. Strike once. The style cannot be drilled into anyone: the student has to spend Essence on being a heron until it is true."
  ranks:
    - name: One Leg in the Water
      text: You are so still that every movement near you is loud. Add two bonus dice to a defence.
      ours: true
      requires:
        - { kind: essence, amount: 2 }
      roll:
        use: defence
        effects:
          - { kind: bonus, amount: 2 }
    - name: Beak Through the Ripple
      text: You aim for where the fish is, and not where it seems to be. The attack ignores 1 armour, and on its card you may stretch the set by up to two points, trading width for height.
      ours: true
      requires:
        - { kind: essence, amount: 2 }
      roll:
        use: attack
        effects:
          - { kind: stretch, amount: 2 }
          - { kind: pierce, amount: 1 }
    - name: Heron Form
      text: You draw up one knee and let your neck grow long. For the scene, your attacks, parries and dodges each have an expert die showing 10.
      ours: true
      duration: scene
      requires:
        - { kind: essence, amount: 3 }
      roll:
        skills: [fight, parry, dodge]
        effects:
          - { kind: expert, amount: 1, face: 10 }
    - name: Grey Wings Open
      text: You are suddenly elsewhere, and much larger. After you roll a defence, you may give it extra gobble dice equal to your Essence, or stretch it by up to two points.
      ours: true
      requires:
        - { kind: essence, amount: 3 }
      roll:
        use: defence
        effects:
          - { kind: gobble, amount: 0, plus: essence }
          - { kind: stretch, amount: 2 }
    - name: The River Gives Up Its Dead
      text: All that waiting was for this. After a round in which you made no attack, strike with a master die and deal extra killing equal to your Essence.
      when: You made no attack last round
      ours: true
      requires:
        - { kind: essence, amount: 4 }
      roll:
        use: attack
        effects:
          - { kind: master, amount: 1 }
          - { kind: killing, amount: 0, plus: essence }
