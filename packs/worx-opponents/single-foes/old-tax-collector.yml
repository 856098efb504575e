name: Old Tax-Collector
type: worx-exalt
icon: dinosaur-rex
tint: green
system:
  built: true
  kind: mortal
  concept: A tyrant lizard that takes one beast from every caravan
  description: >-
    Forty feet of scarred reptile, with a rusted howdah still chained to its back from some forgotten war.
    It waits at the only pass through the hills and eats one animal from each caravan. Merchants bring a
    spare ox, and consider it more honest than the customs post.


    **Tactics.** It bites the largest thing in sight, and blows do not slow it. When surrounded, it sweeps
    its tail through three foes at once. Its roar scatters hirelings and mounts. It will not follow anyone
    into a cave or deep water.


    **Another way.** Anyone who climbs up and cuts the chains has a friend for life, which is its own kind
    of problem.


    *An addition of this project.*
  passions:
    mission: Eat, and get the itching howdah off its back
  essence: 1
  adjust: { health: 12 }
  stats: { body: 5, coordination: 2, sense: 2, knowledge: 1, command: 4, charm: 1 }
  skills:
    fight: { skill: fight, rating: 4 }
    vigor: { skill: vigor, rating: 5 }
    athletics: { skill: athletics, rating: 3 }
    intimidate: { skill: intimidate, rating: 5 }
    awareness: { skill: awareness, rating: 2 }
  paths:
    fortyFeetOfLizard: { ranks: 4 }
items:
  - name: Forty Feet of Lizard
    type: discipline
    icon: dinosaur-rex
    tint: green
    system:
      key: fortyFeetOfLizard
      group: internal
      description: The powers of this one foe.
      ranks:
        - name: Jaws and Scales
          text: >-
            Its bite deals width plus 3 in killing. Its scales are armour 2, and nobody can pin it or knock
            it over.
          ours: true
          duration: permanent
          grants:
            - { kind: weapon, label: Jaws, amount: 3 }
            - { kind: armour, amount: 2 }
            - { kind: immune, options: [prone, pinned] }
        - name: Too Big to Flinch
          text: >-
            Its sets lose no dice when it is hit.
          ours: true
          roll:
            effects:
              - { kind: firm }
        - name: Tail Sweep
          text: >-
            Once a scene, its attack lands on three targets, deals only shock and knocks them prone.
          ours: true
          roll:
            use: attack
            once: true
            effects:
              - { kind: sweep, amount: 2 }
              - { kind: merciful }
              - { kind: plight, option: prone }
        - name: Roar
          text: >-
            Once a scene, each mob that it targets suffers a Morale Attack of 6.
          ours: true
          roll:
            use: none
            once: true
            effects:
              - { kind: rout, amount: 6 }
