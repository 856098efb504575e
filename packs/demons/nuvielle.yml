name: Nuvielle
type: demon
icon: hooded-figure
tint: black
system:
  epithet: the Professional Mourners
  description: >-
    Tall, veiled and jointed like a parasol, with a steady rain falling inside the veil. Nuvielles attend on
    the grief of the great, and express it so beautifully that the bereaved need feel nothing at all. No
    funeral in the Demon City is respectable without six.
  purpose: A mourner who carries grief for others, and can reduce a whole room to tears.
  drawback: >-
    If a month passes without a death, it begins mourning someone in advance, and hates to be proved wrong.
  uses: [courts]
  enlightenment: 2
  physical: 2
  social: 5
  mental: 3
  styles:
    - { id: style1, name: Inconsolable Splendour Style, attribute: social, rating: 12 }
    - { id: style2, name: Graveside Confidante Style, attribute: social, rating: 9 }
    - { id: style3, name: Who Stands to Inherit Style, attribute: mental, rating: 7 }
  arms:
    - name: Parasol ribs
      speed: 5
      accuracy: 0
      defence: 1
      rate: 2
      modes:
        - { damage: 1, kind: lethal }
  armour: { name: Sodden crape, soak: 1 }
  urge: Mourn a loss worthy of my talent.
  threats:
    - { label: "Mourn you so well that your allies give you up" }
    - { label: "Hand back a month of someone's grief at once", harm: 1 }
    - { label: "Snap open, with every rib a needle", harm: 1 }
  charms:
    - name: Grieve by Proxy
      keywords: Emotion
      text: >-
        It takes on a willing person's grief or remorse until the next new moon. The feeling then comes back
        whole.
    - name: The Great Lament
      keywords: Emotion, Obvious
      text: Those who hear it sob too hard to argue, haggle or give an order.
      resist: Temperance
      cases:
        - { label: One voice, difficulty: 2, willpower: 1 }
        - { label: A choir, difficulty: 4, willpower: 2 }
      penalty: 2
      scope: social
items:
  - { name: Decorum in Sorrow, type: principle, icon: inner-self, system: { rating: 4, virtue: temperance } }
  - { name: Laughter Is Obscene, type: principle, icon: inner-self, system: { rating: 3 } }
  - { name: Admiration for the Doomed, type: principle, icon: inner-self, system: { rating: 2 } }
