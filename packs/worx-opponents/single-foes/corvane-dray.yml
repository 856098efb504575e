name: Corvane Dray
type: worx-exalt
icon: handcuffed
tint: silver
system:
  built: true
  kind: mortal
  concept: A thief-taker who always brings them in alive
  description: >-
    A tidy, tired man with a satchel of warrants and a chain wound round his forearm. He has brought in two
    hundred fugitives and killed none of them. He has started to notice what happens to them afterwards.


    **Tactics.** He follows for days, and strikes when his quarry is alone, asleep or in the bath. He opens
    with the chain to pin, then clubs until the job is done. With a City Watch at his back he takes on a
    whole party; without one he withdraws and tries again next week.


    **Another way.** He will tear up a warrant that is proved false, and then go after whoever swore it.


    *An addition of this project.*
  passions:
    mission: Serve the last warrant in his satchel
  essence: 1
  stats: { body: 3, coordination: 3, sense: 4, knowledge: 3, command: 3, charm: 1 }
  skills:
    fight: { skill: fight, rating: 4 }
    parry: { skill: parry, rating: 3 }
    dodge: { skill: dodge, rating: 2 }
    scrutinize: { skill: scrutinize, rating: 4 }
    awareness: { skill: awareness, rating: 3 }
    stealth: { skill: stealth, rating: 3 }
    integrity: { skill: integrity, rating: 3 }
    intimidate: { skill: intimidate, rating: 2 }
  paths:
    aThiefTakersTricks: { ranks: 3 }
items:
  - "@worx-armoury/leather-armour"
  - "@worx-armoury/leather-cap"
  - name: A Thief-Taker's Tricks
    type: discipline
    icon: handcuffed
    tint: silver
    system:
      key: aThiefTakersTricks
      group: internal
      description: The powers of this one foe.
      ranks:
        - name: Weighted Chain
          text: >-
            His chain deals width plus 2 in shock.
          ours: true
          duration: permanent
          grants:
            - { kind: weapon, label: Weighted chain, amount: 2, options: [shock] }
        - name: Come Quietly
          text: >-
            Once a scene, an attack of his that hits also leaves the victim pinned.
          ours: true
          roll:
            use: attack
            once: true
            effects:
              - { kind: plight, option: pinned }
        - name: Knows Your Habits
          text: >-
            He has studied his quarry, and declares as if his Sense were two higher.
          ours: true
          duration: permanent
          grants:
            - { kind: foresight, amount: 2 }
