name: Last Breath Returned
type: worx-spell
icon: ghost
tint: black
system:
  description: >-
    Breathe into the mouth of someone who died within the month. The corpse spends that breath on answering
    one question per point of width, as truthfully as it would have in life.


    *An addition of this project.*
  magic: necromancy
  rank: 1
  skill: plead
  effects:
    - kind: ask
      amount: 0
      plus: width
      text: |-
        Who killed you, and how?
        What was the last thing that you saw?
        What were you hiding, and where?
        Whom were you afraid of?
        What do you want done?
