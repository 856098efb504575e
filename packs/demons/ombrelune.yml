name: Ombrelune
type: demon
icon: shadow-follower
tint: black
system:
  epithet: the Noons in Exile
  description: >-
    A shadow with nothing to cast it, left behind by some tower that Hell has since digested. It lies down
    in place of a person's own shadow, which it keeps folded up somewhere, and from then on knows all that
    their body does. In low sun it can be seen to have battlements.
  purpose: A spy that takes the place of its quarry's shadow.
  drawback: >-
    It loses a health level for each hour in total darkness. After a month of following one person it starts
    to admire them, and slants its reports in their favour.
  uses: [spying]
  enlightenment: 4
  physical: 3
  social: 3
  mental: 6
  styles:
    - { id: style1, name: Flat Against the World Style, attribute: physical, rating: 15 }
    - { id: style2, name: Looming Style, attribute: social, rating: 9 }
    - { id: style3, name: Every Gesture Noted Style, attribute: mental, rating: 16 }
  arms:
    - name: Weight of absent stone
      speed: 5
      accuracy: -3
      defence: 1
      rate: 1
      modes:
        - { damage: 0, kind: bashing }
  urge: Find something great enough to cast me.
  threats:
    - { label: "Lean nine hundred feet of absent tower on you", isGrievous: true }
    - { label: "Fold your shadow away and lie down in its place" }
    - { label: "Mime your secret on the nearest lit wall" }
  charms:
    - name: Supplant
      keywords: Illusion
      text: >-
        It takes the place of someone's shadow. Unless they resist, they do not notice. The ombrelune can
        afterwards mime every act of theirs on a lit wall, down to the strokes of a pen.
      resist: Mental
      cases:
        - { difficulty: 4 }
    - name: Shade of the Keep
      keywords: Obvious
      text: >-
        For a moment it rises to the height of the tower that once cast it, and all beneath feel nine
        hundred feet of masonry begin to lean.
      resist: Valour
      cases:
        - { difficulty: 3, willpower: 2 }
      penalty: 2
    - name: No Thickness
      text: >-
        It passes any gap that light can. Weapons hurt it only by breaking the surface on which it lies.
      ease: 3
items:
  - { name: Loyalty to the Tall, type: principle, icon: inner-self, system: { rating: 4 } }
  - { name: Grief for My Tower, type: principle, icon: inner-self, system: { rating: 4 } }
  - { name: Terror of Full Darkness, type: principle, icon: inner-self, system: { rating: 3 } }
