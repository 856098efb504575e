name: Mother Gannet
type: worx-exalt
icon: lantern-flame
tint: brass
system:
  built: true
  kind: mortal
  concept: A wrecker who lures ships onto the rocks
  description: >-
    Sixty years old, in a drowned captain's coat. On stormy nights she walks a lantern along the wrong
    headland, and in the morning her village goes down to the beach with carts. She has fed forty families
    this way, and leaves no survivor to talk.


    **Tactics.** She never fights alone: pair her with Angry Villagers. She throws her lamp oil at the
    best-armed foe, then uses the boathook to put people on the ground where the mob can reach them. When
    the mob thins, she shames it back into the fight.


    **Another way.** Find the village another living, or show her that her grandson has signed on to the
    next ship.


    *An addition of this project.*
  passions:
    mission: Keep her village fed and its secret kept
  essence: 1
  stats: { body: 2, coordination: 3, sense: 3, knowledge: 2, command: 3, charm: 2 }
  skills:
    fight: { skill: fight, rating: 3 }
    dodge: { skill: dodge, rating: 2 }
    inspire: { skill: inspire, rating: 3 }
    lie: { skill: lie, rating: 3 }
    awareness: { skill: awareness, rating: 3 }
    integrity: { skill: integrity, rating: 2 }
  paths:
    aWreckersTricks: { ranks: 4 }
items:
  - name: A Wrecker's Tricks
    type: discipline
    icon: lantern-flame
    tint: brass
    system:
      key: aWreckersTricks
      group: internal
      description: The powers of this one foe.
      ranks:
        - name: Boathook
          text: >-
            She hooks an ankle and pulls. Her boathook deals width in killing.
          ours: true
          duration: permanent
          grants:
            - { kind: weapon, label: Boathook, amount: 0 }
        - name: Off Your Feet
          text: >-
            Once a scene, an attack of hers that hits also knocks the victim prone.
          ours: true
          roll:
            use: attack
            once: true
            effects:
              - { kind: plight, option: prone }
        - name: Lamp Oil
          text: >-
            Once a scene, she smashes her lantern on one target, who takes a point of shock each round until
            the next round ends.
          ours: true
          roll:
            use: none
            once: true
            effects:
              - { kind: condition, text: Burning oil, option: bleed, amount: 1, lasts: round, on: first }
        - name: Think of Your Children
          text: >-
            Once a scene, she calls back those who ran. A mob regains three members.
          ours: true
          roll:
            use: none
            once: true
            effects:
              - { kind: muster, amount: 3, on: first }
