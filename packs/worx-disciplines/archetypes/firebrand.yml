name: The Firebrand
type: discipline
icon: public-speaker
tint: red
system:
  key: firebrand
  group: restricted
  family: archetype
  description: Give you a barrel to stand on and a grievance to work with, and by nightfall there will be a new government or no town.
  ranks:
    - name: The Mood of the Street
      text: "You hear a crowd as one large, unhappy animal. On a success, ask the GM two questions: what it resents, whom it would follow, whom it hates, or what holds it back."
      ours: true
      requires:
        - { kind: pool }
      roll:
        skills: [empathy, awareness]
        effects:
          - kind: ask
            amount: 2
            text: |-
              What do these people resent most?
              Whom would they follow?
              Whom would they tear apart?
              What still holds them back?
    - name: More Are Coming
      text: Every shout of yours opens another door along the street. If you succeed, each mob that you target regains members equal to 2 + your Essence, up to its full strength.
      ours: true
      requires:
        - { kind: pool }
      roll:
        skills: [inspire, perform]
        effects:
          - { kind: muster, amount: 2, plus: essence }
    - name: Whose Side Are You On
      text: You ask the guards what they are paid, and who their mothers are. On a success each mob that you target suffers a Morale Attack of 2 + your Essence, and every target loses a die from their rolls for the scene.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        skills: [inspire, plead]
        effects:
          - { kind: rout, amount: 2, plus: essence }
          - { kind: condition, option: penalty, amount: 1, text: Second thoughts }
    - name: A Word They Can Chant
      text: You boil the whole cause down to three syllables. Once a scene, your success gives every target a bonus die on attacks and cancels a point of their penalties, until the scene ends.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        once: true
        skills: [inspire, perform]
        effects:
          - { kind: condition, option: bonus, amount: 1, rolls: attack, text: Chanting }
          - { kind: condition, option: ease, amount: 1, text: Shoulder to shoulder }
    - name: The City Rises
      text: It stops being a speech and becomes a date that children will have to learn. Once a scene, a success before a great crowd lets you choose two things that follow, such as barricades or a garrison that will not march.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 3 }
      roll:
        once: true
        skills: [inspire, strategy]
        effects:
          - kind: establish
            amount: 2
            text: |-
              The streets are barricaded by dawn.
              The servants of the great house open its doors to you.
              The garrison refuses to march.
              Your words are being repeated in the next city.
