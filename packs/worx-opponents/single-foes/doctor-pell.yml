name: Doctor Pell
type: worx-exalt
icon: poison-bottle
tint: green
system:
  built: true
  kind: mortal
  concept: A poisoner who sells the antidote
  description: >-
    Plump, kindly and much loved in three cities. Wherever he opens a practice, the rich fall ill with
    something that only he can hold at bay, for a monthly fee. He really is an excellent doctor.


    **Tactics.** He would much rather pour the tea than fight. If cornered, he throws his powder, scratches
    the nearest foe with a lancet, and then points out that only he knows which poison it was.


    **Another way.** His casebook names every victim and every cure. Whoever holds it holds him.


    *An addition of this project.*
  passions:
    mission: Make a patient of someone who rules a nation
  essence: 1
  stats: { body: 2, coordination: 4, sense: 3, knowledge: 5, command: 2, charm: 4 }
  skills:
    fight: { skill: fight, rating: 3 }
    dodge: { skill: dodge, rating: 3 }
    medicine: { skill: medicine, rating: 5 }
    lie: { skill: lie, rating: 4 }
    graces: { skill: graces, rating: 3 }
    empathy: { skill: empathy, rating: 3 }
    integrity: { skill: integrity, rating: 2 }
  paths:
    theDoctorsBag: { ranks: 4 }
items:
  - name: The Doctor's Bag
    type: discipline
    icon: poison-bottle
    tint: green
    system:
      key: theDoctorsBag
      group: internal
      description: The powers of this one foe.
      ranks:
        - name: Thrown Lancets
          text: >-
            His lancets are thrown with Coordination, deal width in killing, and ignore two points of
            armour.
          ours: true
          duration: permanent
          grants:
            - { kind: weapon, label: Thrown lancets, amount: 0, options: [ranged, piercing] }
        - name: Widow Root
          text: >-
            Once a scene, an attack of his that hits also poisons the victim, who takes a point of shock
            each round for the scene.
          ours: true
          roll:
            use: attack
            once: true
            effects:
              - { kind: condition, text: Widow root, option: bleed, amount: 1 }
        - name: Blinding Powder
          text: >-
            Once a scene, each target takes a penalty of two on attacks until the next round ends.
          ours: true
          roll:
            use: none
            once: true
            effects:
              - {
                  kind: condition,
                  text: Streaming eyes,
                  option: penalty,
                  amount: 2,
                  rolls: attack,
                  lasts: round,
                }
        - name: The Antidote
          text: >-
            He can lift one harmful condition from a target, once his terms are met.
          ours: true
          roll:
            use: none
            effects:
              - { kind: cleanse, amount: 1, on: first }
