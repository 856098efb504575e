name: Between Two Skins
type: discipline
icon: wolf-head
tint: silver
system:
  key: betweenTwoSkins
  group: restricted
  family: shapeshifter
  description: A change can be stopped half-way, at the point where it has both the claws and the thumbs. This path builds that hybrid form, which you wear from the Shapes tab.
  ranks:
    - name: Stop Half-Way
      text: You stand up on the beast's hind legs. For 4 motes you can wear a beast, giant or marvel that you know as a hybrid, with its weapon, armour and better stats as well as your own hands, voice and gear.
      ours: true
      duration: permanent
      requires:
        - { kind: shapeshifter }
        - { kind: pool }
      grants:
        - { kind: shapes, amount: 4, options: [hybrid] }
    - name: Shoulders Like a Gate
      text: Each time that you make the form, you make it a little bigger. As a hybrid you have 1 more Body.
      ours: true
      duration: permanent
      requires:
        - { kind: shapeshifter }
        - { kind: pool }
        - { kind: essence, amount: 2 }
      grants:
        - { kind: shapeStats, amount: 1, options: [body, hybrid] }
    - name: The Howl with Words in It
      text: A beast is frightening, but a beast that knows their names is worse. In any borrowed shape, Intimidate with Body if it is higher. A success costs each target a die on their next roll, and is a Morale Attack of 2 + your Essence.
      ours: true
      requires:
        - { kind: shapeshifter }
        - { kind: essence, amount: 2 }
      roll:
        during: shaped
        skills: [intimidate]
        effects:
          - { kind: swapStat, option: body }
          - { kind: rout, amount: 2, plus: essence }
          - { kind: hinder, amount: 1 }
    - name: Wounds Belong to the Other One
      text: You keep handing the injury to whichever half is not using that limb. Once a scene, in any borrowed shape, turn 1 killing into shock, and then clear 1 shock each round until the scene ends.
      ours: true
      requires:
        - { kind: shapeshifter }
        - { kind: essence, amount: 3 }
      roll:
        use: none
        during: shaped
        once: true
        effects:
          - { kind: condition, option: regrow, amount: 1, text: Knitting hide, on: self }
          - { kind: mend, amount: 1, on: self }
    - name: What the Moon Intended
      text: The two halves stop being halves. As a hybrid you have 1 more armour and your natural weapon deals 1 more damage, and in any borrowed shape your hits knock an extra die from the victim's sets.
      ours: true
      duration: permanent
      requires:
        - { kind: shapeshifter }
        - { kind: pool }
        - { kind: essence, amount: 4 }
      grants:
        - { kind: shapeArmour, amount: 1, options: [hybrid] }
        - { kind: shapeDamage, amount: 1, options: [hybrid] }
      roll:
        during: shaped
        use: attack
        effects:
          - { kind: jar, amount: 1 }
