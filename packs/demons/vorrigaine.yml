name: Vorrigaine
type: demon
icon: stag-head
tint: white
system:
  epithet: the Winters in Harness
  description: >-
    A team of six white elk that are a single animal, yoked to nothing, with a blizzard following where the
    sledge should be. It was bred to end sieges from either side. It is gentle, soft-eyed, and does not
    understand why everything it nuzzles stops moving.
  purpose: A blizzard in harness, for ending a siege from either side.
  drawback: >-
    Its winter cannot be turned off. Crops die for a mile around its stable, and each night it walks to the
    nearest lit window.
  uses: [war, travel]
  enlightenment: 4
  physical: 8
  social: 3
  mental: 2
  styles:
    - { id: style1, name: Six Abreast Style, attribute: physical, rating: 15 }
    - { id: style2, name: Mute Appeal Style, attribute: social, rating: 8 }
    - { id: style3, name: Scent of Hearth-Smoke Style, attribute: mental, rating: 8 }
  arms:
    - name: Antlers of ice
      speed: 5
      accuracy: 0
      defence: -3
      rate: 3
      modes:
        - { label: at the gallop, damage: 7, kind: lethal }
        - { label: standing, damage: 3, kind: lethal }
  armour: { name: Rimed pelt, soak: 6 }
  urge: Be let in from the cold.
  threats:
    - { label: "Nuzzle you, gently, until your blood slows", harm: 2 }
    - { label: "Toss you on six racks of ice", isGrievous: true }
    - { label: "Draw the blizzard over those in your care" }
  charms:
    - name: The Load It Draws
      keywords: Obvious
      text: >-
        A blizzard follows it everywhere, and freezes anyone nearby who fails to resist. Only those who hold
        its reins are spared.
      resist: Physical
      cases:
        - { label: In its wake, difficulty: 2 }
        - { label: At its side, difficulty: 4 }
      penalty: 2
      scope: physical
      levels: 1
      kind: bashing
    - name: Hard Going Made Easy
      text: Water freezes ahead of its hooves, thick enough for wagons, and stays so for a day.
      ease: 3
items:
  - { name: Longing for Firesides, type: principle, icon: inner-self, system: { rating: 5 } }
  - {
      name: Affection for Children,
      type: principle,
      icon: inner-self,
      system: { rating: 3, virtue: compassion },
    }
  - { name: Obedience to a Kind Voice, type: principle, icon: inner-self, system: { rating: 3 } }
