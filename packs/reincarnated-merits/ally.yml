name: Ally
type: reincarnated-merit
icon: shaking-hands
system:
  description: |
    Someone who is on your side, and will take risks for you when you ask. They have a life of their own, so they are not always free, but they never betray you unless you want them to. Write down who it is.

    | Dots | It is |
    | --- | --- |
    | 1 | A capable mortal, such as a guard or a midwife |
    | 2 | A mortal of note, a small god or a band of a dozen |
    | 3 | An Exalt, or an organisation that spans a few cities |
    | 4 | An elder Exalt, the god of a great city or a queen |
    | 5 | One of Heaven's great gods, or an organisation that spans the world |

    _The examples are ours._
  lowest: 1
  highest: 5
