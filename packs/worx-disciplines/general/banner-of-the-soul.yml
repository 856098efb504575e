name: Banner of the Soul
type: discipline
icon: beams-aura
tint: gold
system:
  key: bannerOfTheSoul
  group: restricted
  family: general
  openTo: [solar, infernal, abyssal, lunar, sidereal, terrestrial, alchemical]
  description: Most Exalts treat a flaring anima as the end of secrecy. This path treats it as the beginning of the fight. Light it with the flame beside your motes; every rank needs it burning.
  ranks:
    - name: By This Light
      text: Your anima throws shadows of things that have no bodies. While it flares, a successful search lets you ask the GM what is hidden, what is in a false shape, or who flinches from the light.
      ours: true
      requires:
        - { kind: pool }
      roll:
        during: flaring
        skills: [awareness, scrutinize, intuition]
        effects:
          - kind: ask
            amount: 1
            text: |-
              What here is hidden or invisible?
              What here is not in its true shape?
              Who here flinches from the light?
    - name: Rally to the Colours
      text: Across the whole field, people can see that you are still standing. With no roll, each mob that you target regains members equal to 1 + your Essence, and every target cancels a point of penalty until the next round ends.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        use: none
        during: flaring
        effects:
          - { kind: muster, amount: 1, plus: essence }
          - { kind: condition, option: ease, amount: 1, lasts: round, text: Under the banner }
    - name: Too Bright to Look At
      text: Whoever aims at you is staring into the sun. If your defence succeeds, each target has two curse dice in their attacks until the next round ends.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        during: flaring
        use: defence
        skills: [dodge, parry]
        effects:
          - { kind: condition, option: cursed, amount: 2, rolls: attack, lasts: round, text: Light-blind }
    - name: The Totem Strikes
      text: The great image above you moves when you do. For the scene, while your anima flares, each of your hits also lands on a second target and is a Morale Attack equal to your Essence.
      ours: true
      duration: scene
      requires:
        - { kind: pool }
        - { kind: essence, amount: 3 }
      roll:
        during: flaring
        use: attack
        effects:
          - { kind: sweep, amount: 1 }
          - { kind: morale, amount: 0, plus: essence }
    - name: Pillar of Heaven
      text: Your anima goes up until it can be seen from the next kingdom, and scours everything near its foot. Once a scene, every target takes shock equal to your Essence past any armour, and loses their guards, helpful conditions and scene-long ranks.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 4 }
      roll:
        use: none
        once: true
        during: flaring
        effects:
          - { kind: harm, amount: 0, plus: essence }
          - { kind: dispel }
