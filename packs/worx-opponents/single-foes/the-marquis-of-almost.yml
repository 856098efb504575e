name: The Marquis of Almost
type: worx-exalt
icon: carnival-mask
tint: violet
system:
  built: true
  kind: nobleRaksha
  concept: A Fair Folk duellist who feeds on near misses
  description: >-
    He is almost the most beautiful man that you have ever seen. He dines on the moment when hope fails, so
    he sponsors heroes, trains them, arms them, and waits at the last door to beat them by an inch. His
    former pupils sit about his garden, not finishing their sentences.


    **Tactics.** He challenges one foe, and fights with a rapier and a parry each round. He saves his
    perfect parry for their best blow, and then tells them how close it was. Cold iron ignores his natural
    armour. He never kills anyone who might improve.


    **Another way.** He cannot refuse a wager or break his word. An opponent who sincerely does not care
    about winning makes him ill.


    *An addition of this project.*
  passions:
    mission: Raise a hero good enough to lose to him perfectly
  essence: 4
  motes: { value: 40 }
  adjust: { health: 4 }
  stats: { body: 5, coordination: 5, sense: 4, knowledge: 3, command: 4, charm: 6 }
  skills:
    fight: { skill: fight, rating: 5 }
    parry: { skill: parry, rating: 5 }
    dodge: { skill: dodge, rating: 4 }
    fascinate: { skill: fascinate, rating: 5 }
    jest: { skill: jest, rating: 4 }
    graces: { skill: graces, rating: 4 }
    lie: { skill: lie, rating: 3 }
    integrity: { skill: integrity, rating: 3 }
  paths:
    raksha: { ranks: 2 }
    nobleRaksha: { ranks: 1 }
    lotus: { ranks: 2 }
    soVeryNearly: { ranks: 5 }
items:
  - "@worx-disciplines/raksha"
  - "@worx-disciplines/noble-raksha"
  - "@worx-disciplines/perfected-lotus"
  - name: So Very Nearly
    type: discipline
    icon: carnival-mask
    tint: violet
    system:
      key: soVeryNearly
      group: internal
      description: The powers of this one foe.
      ranks:
        - name: A Rapier of Regret
          text: >-
            His rapier deals width plus 1 in killing and ignores two points of armour. His coat of spun
            moonlight is armour 2.
          ours: true
          duration: permanent
          grants:
            - { kind: weapon, label: Rapier of regret, amount: 1, options: [piercing] }
            - { kind: armour, amount: 2 }
        - name: It Only Grazed Me
          text: >-
            His sets lose no dice when he is hit.
          ours: true
          roll:
            effects:
              - { kind: firm }
        - name: By a Hair
          text: >-
            Once a scene, if his defence makes any set, it stops every attack on him that round.
          ours: true
          motes: 5
          roll:
            use: defence
            once: true
            effects:
              - { kind: flawless }
        - name: You Were So Close
          text: >-
            He consoles one target, who has three curse dice in their next roll.
          ours: true
          motes: 3
          roll:
            use: none
            effects:
              - { kind: curse, amount: 3, on: first }
        - name: The Last Inch
          text: >-
            His attack has a master die.
          ours: true
          motes: 4
          roll:
            use: attack
            effects:
              - { kind: master, amount: 1 }
