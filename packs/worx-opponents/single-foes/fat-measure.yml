name: Fat Measure
type: worx-exalt
icon: weight-scale
tint: brass
system:
  built: true
  kind: god
  concept: The god of short weights, grown great on one crooked market
  description: >-
    He began as a thumb on a fishmonger's scale. Now every trader in the market prays to him, and he is nine
    feet tall, with a brass pan hanging from each ear. The poor of the district get fourteen ounces to the
    pound, and their children are small.


    **Tactics.** He offers a deal first, and it is never quite what it seems. In a fight he shaves a little
    off everything: he curses the strongest attacker's blows, skims motes from a sorcerer, and swings his
    great counterweight. At half health he pays to vanish, and lodges a complaint.


    **Another way.** He is terrified of an audit. One honest scale, set up in public and defended for a
    week, starves him.


    *An addition of this project.*
  passions:
    mission: Be confirmed by Heaven as god of the whole city
  essence: 3
  motes: { value: 30 }
  adjust: { health: 6 }
  stats: { body: 4, coordination: 2, sense: 4, knowledge: 4, command: 4, charm: 4 }
  skills:
    fight: { skill: fight, rating: 4 }
    parry: { skill: parry, rating: 4 }
    haggle: { skill: haggle, rating: 5 }
    lie: { skill: lie, rating: 5 }
    scrutinize: { skill: scrutinize, rating: 4 }
    integrity: { skill: integrity, rating: 3 }
    graces: { skill: graces, rating: 3 }
  paths:
    god: { ranks: 1 }
    aThumbOnTheScale: { ranks: 4 }
items:
  - "@worx-disciplines/god"
  - name: A Thumb on the Scale
    type: discipline
    icon: weight-scale
    tint: brass
    system:
      key: aThumbOnTheScale
      group: internal
      description: The powers of this one foe.
      ranks:
        - name: The Great Counterweight
          text: >-
            His counterweight deals width plus 3 in shock, and his brass belly is armour 2.
          ours: true
          duration: permanent
          grants:
            - { kind: weapon, label: Counterweight, amount: 3, options: [shock] }
            - { kind: armour, amount: 2 }
        - name: Heavier than He Looks
          text: >-
            His sets lose no dice when he is hit.
          ours: true
          roll:
            effects:
              - { kind: firm }
        - name: Short Measure
          text: >-
            One target's blows all fall a little short. They take a penalty of two on attacks for the scene.
          ours: true
          motes: 5
          roll:
            use: none
            effects:
              - { kind: condition, text: Short measure, option: penalty, amount: 2, rolls: attack, on: first }
        - name: A Small Commission
          text: >-
            Once a scene, one target loses six motes and he gains six.
          ours: true
          roll:
            use: none
            once: true
            effects:
              - { kind: burn, amount: 6, on: first }
              - { kind: motes, amount: 6, on: self }
