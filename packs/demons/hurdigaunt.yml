name: Hurdigaunt
type: demon
icon: pipe-organ
tint: brass
system:
  epithet: the Siege Organs
  description: >-
    A crab the size of a barn door, with a rank of brass pipes for a shell. It listens to a wall for an
    hour, finds the note that the wall is afraid of, and plays it. Hurdigaunts regard themselves as
    musicians and the rubble as an ovation.
  purpose: A siege engine that plays walls down.
  drawback: >-
    It will not play to fewer than fifty listeners, and it practises at night beside whatever walls are
    nearest.
  uses: [war]
  enlightenment: 3
  physical: 6
  social: 3
  mental: 3
  styles:
    - { id: style1, name: Open Diapason Style, attribute: physical, rating: 12 }
    - { id: style2, name: Temperamental Maestro Style, attribute: social, rating: 7 }
    - { id: style3, name: Ear to the Wall Style, attribute: mental, rating: 11 }
  feeds: { joinBattle: attribute }
  arms:
    - name: Bass pipe
      speed: 6
      accuracy: -1
      defence: -4
      rate: 1
      range: 100 yards
      modes:
        - { label: flesh, damage: 6, kind: bashing }
        - { label: masonry, damage: 14, kind: bashing }
    - name: Claws
      speed: 5
      accuracy: -2
      defence: 0
      rate: 2
      modes:
        - { damage: 3, kind: lethal }
  armour: { name: Brass shell, soak: 8 }
  urge: Bring down the greatest house in the world.
  threats:
    - { label: "Find the note that your bones are afraid of", harm: 2 }
    - { label: "Play the roof down on everyone", isGrievous: true }
    - { label: "Pull out all the stops, and leave you deaf" }
  charms:
    - name: Find the Note
      text: It gains 4 dice against a structure to which it has listened for an hour.
      bonus: 4
      bonusScope: physical
    - name: All Stops Out
      keywords: Obvious
      text: >-
        It sounds every pipe at once. Friend and foe alike are left deaf and dazed, unless they resist.
      resist: Physical
      cases:
        - { label: Within ten yards, difficulty: 3 }
        - { label: Within earshot, difficulty: 1 }
      penalty: 2
      scope: mental
items:
  - { name: An Attentive Audience, type: principle, icon: inner-self, system: { rating: 4 } }
  - {
      name: Never Stop Mid-Piece,
      type: principle,
      icon: inner-self,
      system: { rating: 3, virtue: conviction },
    }
  - { name: Hatred of Drummers, type: principle, icon: inner-self, system: { rating: 2 } }
