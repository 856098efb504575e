name: The Pilgrim
type: discipline
icon: walking-boot
tint: brass
system:
  key: pilgrim
  group: restricted
  family: archetype
  description: You are on your way somewhere holy, and have begun to suspect that it is the road.
  ranks:
    - name: A Bowl and a Corner
      text: "Doors open to dusty feet. On a success, choose what this place has for you: a night's shelter, a traveller with news of the road, or a sanctuary."
      ours: true
      requires:
        - { kind: pool }
      roll:
        skills: [plead, graces]
        effects:
          - kind: establish
            amount: 1
            text: |-
              Someone here will feed and shelter your company tonight.
              A fellow traveller has just come from where you are going.
              There is a shrine nearby where nobody will lay hands on you.
    - name: Every Land Is on the Way
      text: You have slept in stranger places than this. Your motes return in every realm, even the Underworld and Malfeas, and each hour of rest gives 1 more.
      ours: true
      duration: permanent
      requires:
        - { kind: pool }
      grants:
        - { kind: breath, amount: 1, options: [creation, wyld, underworld, malfeas, heaven, autochthonia] }
    - name: One Foot, Then the Other
      text: You gave up asking whether you could go on some years ago. For the scene, your Vigor, Athletics and Integrity ignore both your wounds and all harmful conditions.
      ours: true
      duration: scene
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        skills: [vigor, athletics, integrity]
        effects:
          - { kind: ignore, option: wounds }
          - { kind: ignore, option: hindrances }
    - name: Set Down the Stone
      text: Each shrine takes a little of what you have been carrying. If your vigil succeeds, clear two tics of your Great Curse and one harmful condition.
      when: At a holy place that you have never visited before
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        once: true
        skills: [integrity]
        effects:
          - { kind: soothe, amount: 2, on: self }
          - { kind: cleanse, amount: 1, on: self }
    - name: Dust of a Thousand Shrines
      text: You have been blessed so often that it rubs off. With no roll, every target heals as in a day of rest, and cancels two points of penalty on every roll until the journey is over.
      when: At the start of a journey; the blessing is removed when it ends
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 3 }
      roll:
        use: none
        once: true
        effects:
          - { kind: condition, option: ease, amount: 2, lasts: lasting, text: The pilgrim's blessing }
          - { kind: recover, amount: 1 }
