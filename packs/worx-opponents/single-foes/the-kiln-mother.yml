name: The Kiln-Mother
type: worx-exalt
icon: fire-silhouette
tint: red
system:
  built: true
  kind: elemental
  caste: fire
  concept: A fire elemental who has escaped from a pottery
  description: >-
    A sorcerer bound her into a kiln, and for ninety years she fired the finest porcelain in the South
    without seeing a piece of it. The kiln cracked last month. She walks from town to town in a shell of
    glowing brick, looking for her work, and whatever she picks up to admire catches fire.


    **Tactics.** She walks straight towards the nearest pottery, and strikes only those in the way. Her
    blast scorches everyone near its target. She softens the armour of whoever hurts her most. A barrel of
    water takes away her natural armour for a round.


    **Another way.** Her porcelain is the one thing that she cannot burn. A prince owns the last set, and
    will not part with it cheaply.


    *An addition of this project.*
  passions:
    mission: Find and hold one bowl that she made
  essence: 4
  motes: { value: 20 }
  adjust: { health: 5 }
  stats: { body: 5, coordination: 3, sense: 2, knowledge: 3, command: 3, charm: 2 }
  skills:
    fight: { skill: fight, rating: 4 }
    parry: { skill: parry, rating: 2 }
    vigor: { skill: vigor, rating: 5 }
    intimidate: { skill: intimidate, rating: 3 }
    integrity: { skill: integrity, rating: 4 }
    awareness: { skill: awareness, rating: 2 }
  paths:
    elemental: { ranks: 2 }
    ninetyYearsOfFire: { ranks: 4 }
items:
  - "@worx-disciplines/elemental"
  - name: Ninety Years of Fire
    type: discipline
    icon: fire-silhouette
    tint: red
    system:
      key: ninetyYearsOfFire
      group: internal
      description: The powers of this one foe.
      ranks:
        - name: Brick and Flame
          text: >-
            Her blast deals width plus 1 in killing, with two area dice. Her brick shell is armour 3, and
            she cannot bleed or be poisoned.
          ours: true
          duration: permanent
          grants:
            - { kind: weapon, label: Furnace blast, amount: 1, options: [area] }
            - { kind: armour, amount: 3 }
            - { kind: immune, options: [bleed] }
        - name: Built to Stand Heat
          text: >-
            Her sets lose no dice when she is hit.
          ours: true
          roll:
            effects:
              - { kind: firm }
        - name: Glaze
          text: >-
            If this attack hits, the victim's armour runs like glaze, and is two lower for the scene.
          ours: true
          motes: 3
          roll:
            use: attack
            effects:
              - { kind: condition, text: Softened armour, option: exposed, amount: 2 }
        - name: Open the Door
          text: >-
            Once a scene she opens the hatch in her chest. Each target takes three shock, which no armour
            stops.
          ours: true
          motes: 6
          roll:
            use: none
            once: true
            effects:
              - { kind: harm, amount: 3 }
