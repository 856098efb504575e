name: Sister Unbending Reed
type: worx-exalt
icon: monk-face
tint: white
system:
  built: true
  kind: mortal
  concept: A wandering monk who hunts the Anathema
  description: >-
    Her faith teaches that Solars and Lunars are Anathema, devils in stolen bodies. She has no Exaltation,
    only thirty years of drill and a staff. She knows that she will probably lose, and has already posted a
    letter saying where she went and why.


    **Tactics.** She attacks in a crowded place, declaring her staff and a parry each round. She strikes
    first if she can, aiming to spoil sets and to last long enough that her foe must flare their anima to
    finish her.


    **Another way.** She cannot bring herself to strike someone who is in the middle of saving a life, and
    it troubles her for months.


    *An addition of this project.*
  passions:
    mission: Make one Anathema show itself before witnesses
  essence: 2
  adjust: { health: 2 }
  stats: { body: 4, coordination: 4, sense: 3, knowledge: 3, command: 3, charm: 2 }
  skills:
    fight: { skill: fight, rating: 4 }
    parry: { skill: parry, rating: 4 }
    dodge: { skill: dodge, rating: 3 }
    integrity: { skill: integrity, rating: 5 }
    lore: { skill: lore, rating: 3 }
    inspire: { skill: inspire, rating: 3 }
    awareness: { skill: awareness, rating: 3 }
    vigor: { skill: vigor, rating: 3 }
  paths:
    mortal: { ranks: 1 }
    lotus: { ranks: 2 }
    thirtyYearsOfDrill: { ranks: 3 }
items:
  - "@worx-disciplines/mortal"
  - "@worx-disciplines/perfected-lotus"
  - "@worx-armoury/quarterstaff"
  - name: Thirty Years of Drill
    type: discipline
    icon: monk-face
    tint: white
    system:
      key: thirtyYearsOfDrill
      group: internal
      description: The powers of this one foe.
      ranks:
        - name: The Reed Springs Back
          text: >-
            Her parries sting. Anyone whose attack her defence ruins in a round takes one shock, which no
            armour stops.
          ours: true
          roll:
            use: defence
            effects:
              - { kind: riposte, amount: 1 }
        - name: Before the Bell Fades
          text: >-
            Once a scene, one of her sets acts before every other in the round.
          ours: true
          roll:
            once: true
            effects:
              - { kind: first }
        - name: Pain Is a Teacher
          text: >-
            She takes no penalty from her wounds.
          ours: true
          roll:
            effects:
              - { kind: ignore, option: wounds }
