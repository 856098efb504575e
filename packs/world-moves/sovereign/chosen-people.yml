name: Chosen People
type: move
icon: castle
tint: violet
system:
  identifier: chosen-people
  trigger: >-
    You rule a tribe, a city or a small realm, which you inherited, conquered or were given by the gods.
  description: |
    Your people's **Hunger** is the thing that they need you to bring them. If you fail, they stay loyal but suffer the **Hardship** that goes with it: without Wealth, for example, they suffer Poverty. They trust you to uphold their **Law**, which they will not waive even at your word. Their **Strengths** are yours to call on too. Make up any of these with the Storyteller if the lists do not suit.

    None of these adds to a roll or takes from it. They are facts of the story: you have an army, or your people are starving. Your people are mortal, though they could be beastfolk or talking animals.
  traits:
    - { identifier: people-name, label: Who they are }
    - identifier: people-hunger
      label: Hunger
      toggle: They suffer its Hardship now
      options:
        - Wealth, or else Poverty
        - Land, or else Famine
        - Spiritual Guidance, or else Strife
        - Glory, or else Vice
        - Conquest, or else Ancestral Shame
    - identifier: people-law
      label: Law
      options:
        - Obey the old
        - Purge weakness wherever it shows
        - Avenge every slight
        - Honour the spirits
        - Feed the fields on blood
    - identifier: people-strengths
      label: Strengths
      count: 2
      options:
        - Savagery that none can match
        - A drilled and orderly army
        - An uncanny bond with their totem beasts
        - Deep stores of old learning
        - A circle of able occultists
        - Far-flung trade and friends
        - Rich farmland
        - Mines full of jewels
