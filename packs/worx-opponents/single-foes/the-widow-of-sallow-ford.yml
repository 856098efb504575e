name: The Widow of Sallow Ford
type: worx-exalt
icon: tiger-head
tint: red
system:
  built: true
  kind: mortal
  concept: A man-eating tigress who has learned about doors
  description: >-
    A hunter's arrow broke her jaw teeth nine years ago, and people have been easier than deer ever since.
    She has taken a hundred and twelve. She knows what a bowstring sounds like, which houses have only a
    latch, and that the search party always splits up at the river.


    **Tactics.** She stalks the last in line and pounces from hiding, to knock them down and drag them off.
    She fights for two rounds at most, and leaves as soon as she takes killing damage. She comes back that
    night.


    **Another way.** Move the cubs, and she will follow them anywhere, even out of the province.


    *An addition of this project.*
  passions:
    mission: Feed the two cubs hidden in the old toll house
  essence: 1
  adjust: { health: 6 }
  stats: { body: 5, coordination: 4, sense: 4, knowledge: 1, command: 3, charm: 1 }
  skills:
    fight: { skill: fight, rating: 4 }
    dodge: { skill: dodge, rating: 3 }
    stealth: { skill: stealth, rating: 5 }
    athletics: { skill: athletics, rating: 4 }
    awareness: { skill: awareness, rating: 4 }
    intimidate: { skill: intimidate, rating: 3 }
    vigor: { skill: vigor, rating: 3 }
  paths:
    aManEatersWays: { ranks: 2 }
items:
  - name: A Man-Eater's Ways
    type: discipline
    icon: tiger-head
    tint: red
    system:
      key: aManEatersWays
      group: internal
      description: The powers of this one foe.
      ranks:
        - name: Claws and Hide
          text: >-
            Her claws deal width plus 2 in killing, and her loose hide is armour 1.
          ours: true
          duration: permanent
          grants:
            - { kind: weapon, label: Claws, amount: 2 }
            - { kind: armour, amount: 1 }
        - name: Pounce
          text: >-
            Once a scene, from hiding, her attack acts first and knocks its victim prone.
          ours: true
          when: She attacks from hiding
          roll:
            use: attack
            once: true
            effects:
              - { kind: first }
              - { kind: plight, option: prone }
