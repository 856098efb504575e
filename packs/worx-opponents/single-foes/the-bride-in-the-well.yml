name: The Bride in the Well
type: worx-exalt
icon: floating-ghost
tint: white
system:
  built: true
  kind: ghost
  concept: A drowned ghost who is still looking for her groom
  description: >-
    She went down the well on her wedding morning, and the village agreed that she had slipped. On wet
    nights she climbs out in her red silks and tries the doors, asking each man whether he is the one. Those
    who say yes are found in the morning with their lungs full of water.


    **Tactics.** She picks one victim and ignores the rest. She winds him in her hair, fills his lungs, and
    backs towards the well. Blades pass through her as through wet cloth. She cannot cross a line of salt,
    and goes home at cockcrow.


    **Another way.** The groom is eighty now, and the village headman. One true sentence from him lays her
    to rest.


    *An addition of this project.*
  passions:
    mission: Hear her husband admit that he pushed her
  essence: 3
  motes: { value: 15 }
  adjust: { health: 4 }
  stats: { body: 4, coordination: 4, sense: 3, knowledge: 2, command: 3, charm: 4 }
  skills:
    fight: { skill: fight, rating: 4 }
    dodge: { skill: dodge, rating: 3 }
    stealth: { skill: stealth, rating: 4 }
    plead: { skill: plead, rating: 4 }
    intimidate: { skill: intimidate, rating: 4 }
    integrity: { skill: integrity, rating: 3 }
  paths:
    whatTheWellTaughtHer: { ranks: 4 }
items:
  - name: What the Well Taught Her
    type: discipline
    icon: floating-ghost
    tint: white
    system:
      key: whatTheWellTaughtHer
      group: internal
      description: The powers of this one foe.
      ranks:
        - name: Cold and Sodden
          text: >-
            Her hair deals width plus 2 in shock and ignores two points of armour. Her half-real body is
            armour 2 and cannot be poisoned or pinned. She has a pool of motes.
          ours: true
          duration: permanent
          grants:
            - { kind: weapon, label: Wet hair, amount: 2, options: [shock, piercing] }
            - { kind: armour, amount: 2 }
            - { kind: immune, options: [bleed, pinned] }
            - { kind: pool, options: [underworld] }
        - name: Past Feeling
          text: >-
            Her sets lose no dice when she is hit.
          ours: true
          roll:
            effects:
              - { kind: firm }
        - name: Breathe with Me
          text: >-
            If this attack hits, the victim starts to drown, and takes two shock a round until the next
            round ends.
          ours: true
          motes: 3
          roll:
            use: attack
            effects:
              - { kind: condition, text: Drowning, option: bleed, amount: 2, lasts: round }
        - name: Are You Him
          text: >-
            Once a scene she lifts her veil, and one target cannot attack until the next round ends.
          ours: true
          motes: 4
          roll:
            use: none
            once: true
            effects:
              - {
                  kind: condition,
                  text: Stricken with pity,
                  option: bar,
                  amount: 1,
                  rolls: attack,
                  lasts: round,
                  on: first,
                }
