name: My Word Is Iron
type: principle
icon: wax-seal
tint: blue
system:
  rating: 4
  description: >-
    You promise seldom, and choose your words with care, because you will do exactly what you said. Keep a
    list of your promises.


    When keeping one has become dangerous or costly, channel this. Breaking one means defying it, even if
    you were tricked into swearing.
  virtue: temperance
