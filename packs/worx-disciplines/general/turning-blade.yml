name: The Turning Blade
type: discipline
icon: sword-clash
tint: gold
system:
  key: turningBlade
  group: restricted
  family: general
  description: The art of the parry, from a first lucky block to the guard that nothing has ever passed. Its students learn early that a blade held out in front of you can shelter more than one person.
  ranks:
    - name: Meet It Halfway
      text: High or low, your steel is already there. This parry can gobble an attack of any height, as long as the attack is no faster than it.
      ours: true
      requires:
        - { kind: pool }
      roll:
        use: defence
        skills: [parry]
        effects:
          - { kind: anyHeight }
    - name: Room Behind Me
      text: You take one long step, and your friends find themselves behind a wall. In a round of combat, this parry also spends its dice against attacks on any of your allies.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        use: defence
        skills: [parry]
        effects:
          - { kind: cover }
    - name: Answer in the Same Breath
      text: The block and the reply are one movement. Whenever this parry ruins an attack in a round of combat, the attacker takes shock equal to your Essence, whatever armour they wear.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        use: defence
        skills: [parry]
        effects:
          - { kind: riposte, amount: 0, plus: essence }
    - name: Wall of One Sword
      text: Your guard keeps itself while you attend to other things. For the scene, a roll that includes a parry loses no dice for its extra actions, and a hit cannot knock a die from the parry's set.
      ours: true
      duration: scene
      requires:
        - { kind: pool }
        - { kind: essence, amount: 3 }
      roll:
        use: defence
        skills: [parry]
        effects:
          - { kind: ignore, option: extraActions }
          - { kind: firm }
    - name: Nothing Passes
      text: For the length of one breath you would turn aside an avalanche. Once a scene, your parry stops every attack on you and your allies that round, however wide, high or fast. If you roll no set, you may turn your two highest waste dice into one.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 4 }
        - { kind: excellency, options: [solar, infernal, abyssal, lunar, sidereal] }
      roll:
        use: defence
        once: true
        skills: [parry]
        effects:
          - { kind: flawless }
          - { kind: cover }
          - { kind: salvage, amount: 1 }
