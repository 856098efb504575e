name: Mentor
type: background
icon: wisdom
tint: white
system:
  description: >-
    An elder who teaches and advises you, and who has plans of their own.
  scale:
    - "A wise mortal, or someone greater who seldom has time for you."
    - "An Exalt or a god a little more experienced than you."
    - "A master of your arts, who answers whenever you write."
    - "A power in the region, who will sometimes step in to save you."
    - "One of the great ones of Creation, who has staked something on you."
