name: Walking the Universe
type: discipline
icon: footprint
tint: violet
system:
  key: walkingTheUniverse
  group: restricted
  family: general
  description: Your nature is a country, and countries have borders that can be crossed. The original WORX gives these ranks no names, so the names are ours.
  ranks:
    - name: A Foreign Creed
      text: You have lived among people who hold other things sacred. You may learn one virtue that your kind of being cannot normally follow.
      duration: permanent
      requires:
        - { kind: pool }
      grants:
        - { kind: anyVirtue, amount: 1 }
    - name: A Second Conversion
      text: Having changed your mind once, you find it easier. You may learn a second virtue from outside your kind's list.
      duration: permanent
      requires:
        - { kind: essence, amount: 3 }
      grants:
        - { kind: anyVirtue, amount: 1 }
    - name: Guest of the Poles
      text: "You have studied one of the five elements until it treats you as family. Choose it here: you have its aspect beside any others, and may learn the paths that need it."
      duration: permanent
      requires:
        - { kind: skill, amount: 3, options: [lore] }
      grants:
        - { kind: aspect, options: [chosen] }
    - name: Borrowed Excellence
      text: You have watched another kind of Exalt at work until you could feel how it is done. You may buy the excellency dice of one other type of Exalt.
      duration: permanent
      requires:
        - { kind: caste, options: [eclipse, moonshadow] }
      grants:
        - { kind: foreignExcellency, amount: 1 }
    - name: Citizen of Everywhere
      text: No way of being excellent is foreign to you now. You may buy the excellency dice of a second other type of Exalt.
      duration: permanent
      requires:
        - { kind: caste, options: [eclipse, moonshadow] }
      grants:
        - { kind: foreignExcellency, amount: 1 }
