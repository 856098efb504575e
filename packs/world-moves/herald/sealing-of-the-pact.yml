name: Sealing Of The Pact
type: move
icon: shaking-hands
tint: blue
system:
  identifier: sealing-of-the-pact
  stat: eldritch
  trigger: You shake hands on a bargain.
  description: >-
    On a 10+, the wording leaves loopholes for you and none for the other side. You need not invent a
    loophole until you want to use it.
  outcomes:
    hit:
      {
        text: The powers that you speak for witness the bargain. Curses and angry spirits await whoever breaks it.,
      }
    weak: { picks: [{ chooser: storyteller, count: 1 }] }
  options:
    - label: The terms leave you no way out.
    - label: They have a way out, or an edge, that you missed.
    - label: Before long you will wish that you had not agreed.
