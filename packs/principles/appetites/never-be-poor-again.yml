name: Never Be Poor Again
type: principle
icon: two-coins
tint: white
system:
  rating: 3
  description: >-
    You remember exactly what hunger felt like. Decide how poor you were, and what you did to get out. These
    days you count your change and sew coins into your hems.


    It drives you in any bargain, theft or venture that could make your fortune. To give away more than you
    can spare, you will have to fight it.
