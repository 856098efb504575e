name: Gathering The Congregation
type: move
icon: meeple-group
tint: violet
system:
  identifier: gathering-the-congregation
  trigger: >-
    Command Your Lessers can win you a whole group. If you roll a hit against someone who leads or speaks
    for one, all its members count as your Chosen People while you stay with them.
  alters:
    - move: command-your-lessers
      outcomes:
        hit:
          {
            text: "If they lead or speak for a group, it counts as your Chosen People while you stay with it.",
          }
