name: Ibbrit
type: demon
icon: lock-spy
tint: silver
system:
  epithet: the Keyhole Tenants
  description: >-
    A wet grey eye on a tangle of eyelashes, small enough to lodge in a lock. Ibbrit believe that every door
    in the world was hung to keep them, personally, from something wonderful. One will sit in a keyhole for
    a year without complaint and then weep out all it saw, as pictures, into a saucer.
  purpose: A patient spy on whatever is done behind a shut door.
  drawback: It is stone deaf, and will not look at anything done in the open.
  uses: [spying]
  enlightenment: 1
  physical: 1
  social: 1
  mental: 3
  styles:
    - { id: style1, name: Draught Under the Door Style, attribute: physical, rating: 7 }
    - { id: style2, name: Unblinking Lodger Style, attribute: mental, rating: 9 }
  arms:
    - name: Lashes
      speed: 4
      accuracy: 0
      defence: 1
      rate: 1
      modes:
        - { damage: 0, kind: bashing }
  urge: See what is behind the next door.
  threats:
    - { label: "Weep what you did in private into a saucer" }
    - { label: "Jam the one lock that you need open" }
    - { label: "Lash at your eye as you stoop to the keyhole", harm: 1 }
  charms:
    - name: Take Lodgings
      text: >-
        Inside a lock, knothole or crack it passes for a bead of oil. It gains 2 dice to stay hidden there.
      bonus: 2
      bonusScope: physical
    - name: Saucer of Tears
      keywords: Obvious
      text: >-
        It weeps up to a day of what it watched into any dish. The tears show the scene once, at its true
        speed, and are only brine afterwards.
items:
  - { name: Shut Doors Are an Insult, type: principle, icon: inner-self, system: { rating: 4 } }
  - { name: Dread of Keys, type: principle, icon: inner-self, system: { rating: 3 } }
