name: Wise-Eyed Courtier Method
type: move
icon: discussion
tint: blue
system:
  identifier: wise-eyed-courtier-method
  trigger: >-
    When you Demand Obedience and choose that they bear you no grudge, you can also convince them that they
    thought of it themselves.
  alters:
    - move: demand-obedience
      option: 3
      sequel: If you wish, they believe that they thought of it themselves.
