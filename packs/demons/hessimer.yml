name: Hessimer
type: demon
icon: lungs
tint: green
system:
  epithet: the Borrowed Coughs
  description: >-
    It has no body except a tickle in somebody's throat. A hessimer hears all that its host hears, passes to
    a new host on a shared cup or a kiss, and comes home in a week or so to report in a hoarse whisper from
    its master's own mouth.
  purpose: An eavesdropper that lodges in a throat and passes from cup to cup.
  drawback: >-
    It deserts the person whom it was sent to spy on for any host of higher rank, and its master is ill for
    three days after each report.
  uses: [spying]
  enlightenment: 2
  physical: 1
  social: 3
  mental: 4
  styles:
    - { id: style1, name: Something Going Around Style, attribute: physical, rating: 9 }
    - { id: style2, name: Voice Not Quite Yours Style, attribute: social, rating: 7 }
    - { id: style3, name: Sickroom Eavesdropper Style, attribute: mental, rating: 11 }
  arms:
    - name: Racking fit
      speed: 5
      accuracy: 0
      defence: 1
      rate: 1
      modes:
        - { damage: 0, kind: bashing }
  urge: Be caught by someone important.
  threats:
    - { label: 'Slip a "not" into your most solemn sentence' }
    - { label: "Rack you with coughing until you taste blood", harm: 1 }
    - { label: Move into the throat of someone you love }
  charms:
    - name: Catching
      keywords: Sickness
      text: >-
        It moves into someone who shares breath or a cup with its host. While it lodges there only medicine
        and magic can strike it.
      resist: Physical
      cases:
        - { difficulty: 2 }
      penalty: 1
      scope: social
    - name: Slip of the Throat
      text: Once a day it can put a single word into its host's sentence. Its favourite is "not".
items:
  - { name: Climb the Social Ladder, type: principle, icon: inner-self, system: { rating: 4 } }
  - { name: Horror of Ginger and Honey, type: principle, icon: inner-self, system: { rating: 3 } }
  - { name: Being Fussed Over, type: principle, icon: inner-self, system: { rating: 2 } }
