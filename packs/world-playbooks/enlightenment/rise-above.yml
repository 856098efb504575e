name: Rise Above
type: world-enlightenment
icon: lotus
tint: white
system:
  identifier: rise-above
  description: >-
    You leave mortality behind and take a seat among the gods. Work out with the Storyteller how your
    arrival changes heaven. Your character retires.
  prompts: ["How do you change the order of heaven?"]
  retirement: must
