name: Valor
type: discipline
icon: lion
system:
  key: valor
  group: virtue
  description: >-
    Valor is the virtue of going forward although you are afraid. Its ranks help you to fight against the
    odds.
  ranks:
    - name: Long Odds
      text: Add a bonus die when you are outnumbered or plainly outmatched.
      when: Outnumbered or outmatched
      ours: true
      roll:
        skills: [fight, parry, athletics, integrity]
        effects:
          - { kind: bonus, amount: 1 }
    - name: First over the Wall
      text: >-
        When you lead the way into danger, your attack counts as one wider when deciding who acts first.
      when: Leading the way into danger
      ours: true
      roll:
        use: attack
        effects:
          - { kind: speed, amount: 1 }
    - name: Lion's Roar
      text: >-
        You charge a crowd, and its members remember that they have families. Your attack is also a Morale
        Attack equal to your commitment (your ranks in Valor). If that is above a mob's Threat, that many of
        them flee.
      when: Charging a crowd
      ours: true
      roll:
        use: attack
        effects:
          - { kind: morale, amount: 0, plus: commitment }
    - name: Only a Scratch
      text: >-
        Wounds only make you angry. For a scene, while you refuse to give ground, you ignore three points of
        penalty.
      when: Refusing to give ground
      ours: true
      duration: scene
      roll:
        effects:
          - { kind: ease, amount: 3 }
    - name: Giant-Killer
      text: >-
        When you attack a foe far greater than yourself, add two boost dice. The blow ignores three points
        of armour and deals two more killing.
      when: Facing a far greater foe
      ours: true
      roll:
        use: attack
        effects:
          - { kind: boost, amount: 2 }
          - { kind: pierce, amount: 3 }
          - { kind: killing, amount: 2 }
