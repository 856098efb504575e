name: Dragonblooded
type: reincarnated-exaltation
icon: dragon-head
tint: red
system:
  summary: Heirs of the five elements.
  description: >-
    The gift of the five Elemental Dragons runs in families, and with it come duty and a great many cousins.
    The Dragonblooded rule most of the world. Their Charms are listed as Terrestrial, which is another name
    for them. Each favors their own element, which is our ruling. _Earth's power is from the original game. The
    other caste powers and the sample Curses are our additions._
  accent: red
  lineage: Terrestrial
  pace: slow
  grant: caste
  supernatural: [Air, Earth, Fire, Water, Wood]
  castes:
    - name: Air
      ability: Air
      accent: blue
      power: >-
        Thinkers. For a scene you ride the wind: you have +2 Evasion, and Dash and Disengage for no Impulse.
      powers:
        - name: Ride the Wind
          activation: free
          duration: scene
          effects:
            - { kind: evasion, amount: 2 }
            - { kind: swift }
    - name: Earth
      ability: Earth
      accent: white
      power: >-
        Builders. Reshape the earth and stone around you. What you make is a Fact for the day. Once a story,
        it can instead give one of your Projects four weeks of work.
      powers:
        - name: Shape the Ground
          text: >-
            Earth and stone move like clay in your hands. Say what you make of them, which is a Fact for the
            day.
          activation: simple
          effects:
            - { kind: fact, lasts: day }
        - name: Raise Earthworks
          text: >-
            The ground digs and stacks itself for you. One of your Projects that is paid for gains four
            weeks of work.
          activation: simple
          oncePer: story
          effects:
            - { kind: project, amount: 4 }
    - name: Fire
      ability: Fire
      accent: red
      power: >-
        Duellists. For a scene you wear flames, which add 1 damage to your attacks. Whoever attacks you from
        Close range loses 2 Health; claim it on the card of their attack.
      powers:
        - name: Mantle of Flame
          activation: free
          duration: scene
          rolls: attack
          effects:
            - { kind: damage, amount: 1 }
            - { kind: harm, amount: 2, when: struck }
    - name: Water
      ability: Water
      accent: black
      power: >-
        Sailors and schemers. For a scene you breathe water or walk on it, and are as hard to hurt: you
        cannot be held or followed, and may take 2 less damage from each attack.
      powers:
        - name: Body of the Tide
          activation: free
          duration: scene
          effects:
            - { kind: unbound }
            - { kind: soften, amount: 2 }
    - name: Wood
      ability: Wood
      accent: green
      power: >-
        Healers. Shake off every poison, hold and hindrance. For the scene, you regain 1 Health as each of
        your turns begins.
      powers:
        - name: Evergreen
          activation: free
          duration: scene
          effects:
            - { kind: free, on: self }
            - { kind: heal, amount: 1, on: self, when: turn }
  bannerIdea: "A Dragonblooded's anima is their element let loose: gale, dust, flame, spray or leaves."
  curseIdeas:
    - flaw: My house comes first.
      trigger: Someone slights my family.
      outburst: I demand satisfaction on the spot.
    - flaw: My temper is the weather.
      trigger: I am made to wait while wrong is done.
      outburst: I let my element say it for me.
