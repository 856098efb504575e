name: Inkwraith
type: demon
icon: quill-ink
tint: silver
system:
  epithet: the Clerks in Arrears
  nature: ghost
  description: >-
    A stooped smear of black, like a man drawn on wet paper, trailing columns of figures. Each inkwraith was
    a clerk who died with the accounts wrong by a trifling sum, and cannot rest until it finds the error. It
    has looked everywhere else, so now it is checking other people's. It can read a burned ledger from the
    smoke.
  purpose: An auditor who reads what was scraped, soaked or burned.
  drawback: >-
    It reports every irregularity that it finds to the proper authority, the summoner's included.
  uses: [courts, spying]
  enlightenment: 2
  physical: 1
  social: 3
  mental: 6
  styles:
    - { id: style1, name: Respectfully Begs to Point Out Style, attribute: social, rating: 8 }
    - { id: style2, name: Carry the One Style, attribute: mental, rating: 14 }
  arms:
    - name: Steel nib
      speed: 4
      accuracy: 1
      defence: 0
      rate: 2
      modes:
        - { damage: 1, kind: lethal }
  urge: Find the missing three coins.
  threats:
    - { label: "Read out what you really spent it on" }
    - { label: "Strike your name from a list that you need to be on" }
    - { label: "Write the balance due under your skin", harm: 1 }
  charms:
    - name: Nothing Is Ever Unwritten
      text: >-
        It reads any document that was scraped, soaked or burned in the room where it stands. It gains 3
        dice to find fraud.
      bonus: 3
      bonusScope: mental
    - name: Brought Forward
      text: >-
        It recites its victim's debts, of every kind, with interest. Unless they resist, they can think of
        little else.
      resist: Temperance
      cases: [{ difficulty: 3, willpower: 2 }]
      penalty: 2
      scope: mental
items:
  - { name: It Must Come Out Even, type: principle, icon: inner-self, system: { rating: 5 } }
  - { name: Loathing of Round Numbers, type: principle, icon: inner-self, system: { rating: 3 } }
