name: Quennet
type: demon
icon: lips
tint: red
system:
  epithet: the Second Opinions
  description: >-
    A pair of lips in red lacquer, worn as an earring. It knows the precedence, titles and forbidden topics
    of nine hundred courts, and murmurs them to its wearer half a breath before they are needed. It has
    never met anyone of whom it approved.
  purpose: A prompter in the etiquette of nine hundred courts.
  drawback: When its wearer blunders twice in one scene, it corrects them aloud.
  uses: [courts]
  enlightenment: 1
  physical: 1
  social: 3
  mental: 3
  styles:
    - { id: style1, name: Exquisite Correctness Style, attribute: social, rating: 9 }
    - { id: style2, name: Withering Aside Style, attribute: social, rating: 7 }
    - { id: style3, name: Table of Precedence Style, attribute: mental, rating: 8 }
  arms:
    - name: Nip
      speed: 5
      accuracy: 0
      defence: 0
      rate: 1
      modes:
        - { damage: 0, kind: lethal }
  armour: { name: Lacquer, soak: 2 }
  urge: Witness one flawless evening.
  threats:
    - { label: "Murmur the one title that your host cannot forgive" }
    - { label: "Sigh, so that the whole court looks at your clothes" }
    - { label: "Bite through your ear and hang on", harm: 1 }
  charms:
    - name: Prompt
      text: >-
        It can tell anyone's rank and proper style of address from the way that they enter a room. It gains
        2 dice on social rolls when ceremony is being observed.
      bonus: 2
      bonusScope: social
    - name: Audible Sigh
      keywords: Emotion
      text: One small sigh convinces a listener that something is wrong with their clothes.
      resist: Temperance
      cases:
        - { difficulty: 1, willpower: 1 }
      penalty: 1
      scope: social
items:
  - { name: Proper Form, type: principle, icon: inner-self, system: { rating: 4, virtue: temperance } }
  - { name: Contempt for New Money, type: principle, icon: inner-self, system: { rating: 3 } }
  - { name: My Wearer's Prospects, type: principle, icon: inner-self, system: { rating: 2 } }
