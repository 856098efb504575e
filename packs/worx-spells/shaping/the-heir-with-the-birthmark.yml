name: The Heir With the Birthmark
type: worx-spell
icon: crown
tint: violet
system:
  description: >-
    Point to anyone, and tell how they were stolen from the cradle. For a day per point of width, each
    believer has a Passion to serve that person, worth three dice. Choose two proofs that turn up.


    *An addition of this project.*
  magic: shaping
  school: { key: staff, name: Staff Shaping }
  rank: 3
  skill: fascinate
  effects:
    - { kind: condition, option: passion, amount: 3, lasts: width, text: Serve the true heir }
    - kind: establish
      amount: 2
      text: |-
        An old nurse recognises the birthmark.
        Half of a broken ring fits the half in the treasury.
        The palace hounds lie down at the heir's feet.
        A portrait of the founder has the same face.
