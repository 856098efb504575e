name: Pelliwick
type: demon
icon: candle-light
tint: gold
system:
  epithet: the Hindmost Candles
  description: >-
    A stub of black tallow on two heron's legs, burning with a flame that leans towards wherever you last
    felt safe. Pelliwicks trot behind travellers, never ahead, and are the only sure way home from the deep
    places of Hell.
  purpose: A guide that always knows the way back.
  drawback: >-
    It pleads to turn back at every milestone, loudly, and most of all when silence matters.
  uses: [travel]
  enlightenment: 1
  physical: 1
  social: 2
  mental: 3
  styles:
    - { id: style1, name: Always at Heel Style, attribute: physical, rating: 8 }
    - { id: style2, name: Told You So Style, attribute: social, rating: 5 }
    - { id: style3, name: The Way We Came Style, attribute: mental, rating: 10 }
  arms:
    - name: Hot wax
      speed: 5
      accuracy: 0
      defence: 0
      rate: 1
      modes:
        - { damage: 1, kind: lethal }
  urge: See every journey abandoned.
  threats:
    - { label: "Show you your own doorstep in its flame" }
    - { label: "Lead your companions quietly home without you" }
    - { label: "Spatter you with black tallow", harm: 1 }
  charms:
    - name: Leaning Flame
      text: >-
        It can retrace any road that it has walked, through darkness, mazes or shifting sand. It knows
        nothing about the road ahead.
      ease: 2
    - name: Light in the Window
      keywords: Emotion
      text: >-
        One who gazes into the flame sees their own doorstep, and is dull with homesickness for the scene.
      resist: Conviction
      cases:
        - { difficulty: 1, willpower: 1 }
      penalty: 1
      scope: mental
items:
  - { name: Home Is Best, type: principle, icon: inner-self, system: { rating: 4 } }
  - { name: Fear of Rain, type: principle, icon: inner-self, system: { rating: 3 } }
  - { name: My Own Good Advice, type: principle, icon: inner-self, system: { rating: 2 } }
