name: Lunar
type: reincarnated-exaltation
icon: moon
tint: silver
system:
  summary: Shapechangers of the wild edges.
  description: >-
    Luna, the moon, chooses survivors. Each Lunar has an animal for a second self, can learn the shapes of
    others, and bears one mark that shows in every shape. Choose the animal and the mark under Shapes, at
    the foot of the Abilities tab. One of their four Supernatural Abilities is Favored. _The Full Moon's
    power is from the original game. The other caste powers and the sample Curses are our additions._
  accent: silver
  lineage: Lunar
  pace: middling
  grant: supernatural
  supernatural: [Shapeshifting, Beasts, Spirits, Wyld]
  castes:
    - name: Full Moon
      power: >-
        Warriors. For a scene you have 5 more Health, add your Essence in dice to Athletics rolls for
        strength and movement, and Dash without losing DV.
      powers:
        - name: Strength of the Whole Moon
          activation: free
          duration: scene
          abilities: [Athletics]
          effects:
            - { kind: dice, amount: 0, addsEssence: true }
            - { kind: health, amount: 5 }
            - { kind: sureFooted }
    - name: Changing Moon
      power: >-
        Tricksters. Onlookers take you for someone whom they trust, as a Minor Intimacy for a day, unless
        their Guile is higher than your Essence + 3. You have +2 Guile for the scene.
      powers:
        - name: A Face You Trust
          activation: simple
          resistedBy: guile
          effects:
            - { kind: plant, text: "I know {name}, and trust them." }
            - { kind: guile, amount: 2, lasts: scene }
    - name: No Moon
      power: >-
        Witches. Draw darkness about you for a scene, for +1 Evasion and 2 more dice on Occult rolls, and
        ask the GM what the spirits in it have seen.
      powers:
        - name: Dark of the Moon
          activation: free
          duration: scene
          abilities: [Occult]
          effects:
            - { kind: evasion, amount: 1 }
            - { kind: dice, amount: 2 }
            - { kind: ask, text: "What have the spirits of this place seen?" }
    - name: Casteless
      power: >-
        The unmarked, whose nature has never settled. Shake off every hold, hindrance and hostile Power, and
        for the scene reroll up to 2 failed dice on each roll.
      powers:
        - name: No Fixed Phase
          activation: free
          duration: scene
          effects:
            - { kind: free, on: self }
            - { kind: reroll, amount: 2 }
  bannerIdea: A Lunar's anima is usually silver and shadow, with the totem beast moving in it.
  curseIdeas:
    - flaw: What is mine is mine.
      trigger: A stranger lays hands on my people or my ground.
      outburst: I hunt the trespasser and heed nobody.
    - flaw: No shape feels like home.
      trigger: Someone asks me to stay.
      outburst: I shed my face and vanish.
