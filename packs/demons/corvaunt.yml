name: Corvaunt
type: demon
icon: heron
tint: silver
system:
  epithet: the Bailiffs of Breath
  description: >-
    A heron-headed figure in a coat of many small drawers. It will witness any bargain, taking one breath
    from each party and filing it. While both keep faith, nothing more happens. Courts in Hell accept a
    corvaunt's word over that of the people who were there.
  purpose: A witness to bargains, who finds and chokes whoever breaks one.
  drawback: >-
    It files every promise made in its hearing, its master's above all, down to "I will only be a moment".
  uses: [courts]
  enlightenment: 3
  physical: 3
  social: 5
  mental: 6
  styles:
    - { id: style1, name: Serve the Writ Style, attribute: physical, rating: 8 }
    - { id: style2, name: Dry Recital Style, attribute: social, rating: 11 }
    - { id: style3, name: Letter of the Bond Style, attribute: mental, rating: 14 }
    - { id: style4, name: Trace the Debtor Style, attribute: mental, rating: 10 }
  feeds: { joinBattle: attribute }
  arms:
    - name: Beak
      speed: 5
      accuracy: 2
      defence: 0
      rate: 2
      modes:
        - { damage: 2, kind: lethal }
  armour: { name: Cabinet coat, soak: 4 }
  urge: See every promise kept exactly as worded.
  threats:
    - { label: "Open your drawer and let the breath out", harm: 2 }
    - { label: "Recite, word for word, a promise that you broke" }
    - { label: "Take your next breath as surety", harm: 1 }
  charms:
    - name: Take Surety
      text: >-
        It knows at once when a bargain that it witnessed is broken, and in which direction to find whoever
        broke it.
    - name: Distrain
      keywords: Crippling
      text: >-
        When it can see someone who broke a bargain, it opens their drawer and lets out the breath that it
        took from them. Unless they resist, they choke until the scene ends or they keep their word.
      resist: Physical
      cases:
        - { difficulty: 3 }
      penalty: 2
      scope: physical
      levels: 2
      kind: bashing
items:
  - { name: The Wording, type: principle, icon: inner-self, system: { rating: 5, virtue: conviction } }
  - { name: Impartiality, type: principle, icon: inner-self, system: { rating: 4, virtue: temperance } }
  - { name: A Neat Drawer, type: principle, icon: inner-self, system: { rating: 2 } }
