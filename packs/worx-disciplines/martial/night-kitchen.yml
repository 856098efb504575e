name: Night Kitchen Style
type: discipline
icon: cooking-pot
tint: brass
system:
  key: nightKitchen
  group: terrestrial
  description: The cooks of the Nexus night markets may not carry weapons, and have never felt the lack. Their guild teaches anyone who has scrubbed its pots for a year. A student swears to feed whoever asks after midnight, even someone that they have just knocked down.
  ranks:
    - name: Flat of the Pan
      text: A dead customer never pays. Your opening blow lands on the head, whatever its height, and deals all its damage as shock.
      when: Fighting with kitchen tools or bare hands, against a foe who has not yet been hurt
      ours: true
      roll:
        use: attack
        effects:
          - { kind: merciful }
          - { kind: aim, face: 10 }
    - name: Pepper in the Eyes
      text: There is always something in your apron. Once a scene, whoever you hit loses a die from every roll until the next round ends.
      ours: true
      roll:
        use: attack
        once: true
        effects:
          - { kind: condition, option: penalty, amount: 1, lasts: round, text: Streaming eyes }
    - name: Six Pots Boiling
      text: A brawl is restful compared with the dinner hour. Once a scene, a roll that includes an attack or a parry loses no dice for its extra actions.
      ours: true
      roll:
        once: true
        skills: [fight, parry]
        effects:
          - { kind: ignore, option: extraActions }
    - name: Mind the Grease
      text: You know exactly where you spilled it. Once a scene, a successful defence leaves your target prone and adds a die to your next roll.
      when: The target is attacking you hand to hand
      ours: true
      roll:
        use: defence
        once: true
        skills: [dodge, parry]
        effects:
          - { kind: plight, option: prone, on: first }
          - { kind: aid, amount: 1, on: self }
    - name: Kitchen's Closed
      text: You go down the counter once, collecting cutlery. Once a scene, your attack lands on up to three targets, deals only shock, and disarms each of them.
      ours: true
      roll:
        use: attack
        once: true
        effects:
          - { kind: sweep, amount: 2 }
          - { kind: plight, option: disarmed }
          - { kind: merciful }
