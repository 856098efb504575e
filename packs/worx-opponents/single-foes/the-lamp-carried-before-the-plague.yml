name: The Lamp Carried Before the Plague
type: worx-exalt
icon: grim-reaper
tint: blood
system:
  built: true
  kind: abyssal
  caste: dusk
  concept: A deathknight who gives each town three days of warning
  description: >-
    He arrives on foot, hangs a green lamp at the gate, and tells the town that in three days everyone still
    inside will die. He was a physician once, and thinks of this as the only cure that has never failed. He
    spends the three days treating the sick, gently and well.


    **Tactics.** He is meant for a whole circle, and should be met before he is fought. He flares his anima,
    infects the strongest foe, and reaps two at a time with all his excellency dice. Blows do not spoil his
    sets. His motes do not refill among the living, so a long chase wears him down.


    **Another way.** He has never gone back on the three days. If the town is empty at the third dawn, he
    takes down his lamp and walks on.


    *An addition of this project.*
  anima: >-
    A fog the colour of a bruise, in which small green lamps go out one by one.
  passions:
    mission: Bring a thousand towns to a painless end
  essence: 4
  motes: { value: 40 }
  adjust: { health: 5 }
  stats: { body: 5, coordination: 4, sense: 4, knowledge: 5, command: 4, charm: 3 }
  skills:
    fight: { skill: fight, rating: 5, excellency: { abyssal: 4 } }
    parry: { skill: parry, rating: 5, excellency: { abyssal: 3 } }
    dodge: { skill: dodge, rating: 3 }
    medicine: { skill: medicine, rating: 5 }
    intimidate: { skill: intimidate, rating: 5 }
    integrity: { skill: integrity, rating: 5 }
    awareness: { skill: awareness, rating: 3 }
    lore: { skill: lore, rating: 4 }
  paths:
    exalted: { ranks: 2 }
    abyssal: { ranks: 2 }
    lotus: { ranks: 2 }
    duskAnima: { ranks: 1 }
    theFinalRemedy: { ranks: 4 }
items:
  - "@worx-disciplines/exalted"
  - "@worx-disciplines/abyssal"
  - "@worx-disciplines/perfected-lotus"
  - "@worx-animas/dusk"
  - "@worx-armoury/plate-armour"
  - "@worx-armoury/steel-helm"
  - name: The Final Remedy
    type: discipline
    icon: grim-reaper
    tint: blood
    system:
      key: theFinalRemedy
      group: internal
      description: The powers of this one foe.
      ranks:
        - name: Soulsteel Scythe
          text: >-
            His scythe deals width plus 3 in killing. No poison or sickness can touch him.
          ours: true
          duration: permanent
          grants:
            - { kind: weapon, label: Soulsteel scythe, amount: 3 }
            - { kind: immune, options: [bleed] }
        - name: Already Dead
          text: >-
            His sets lose no dice when he is hit, and he takes no penalty from wounds.
          ours: true
          roll:
            effects:
              - { kind: firm }
              - { kind: ignore, option: wounds }
        - name: The Wide Swathe
          text: >-
            His attack lands in full on two targets.
          ours: true
          motes: 4
          roll:
            use: attack
            effects:
              - { kind: sweep, amount: 1 }
        - name: First Symptoms
          text: >-
            He raises the lamp to one target, who takes a point of shock each round for the scene.
          ours: true
          motes: 5
          roll:
            use: none
            effects:
              - { kind: condition, text: Green fever, option: bleed, amount: 1, on: first }
