name: Change Your Great Curse
type: world-enlightenment
icon: broken-shield
tint: white
system:
  identifier: change-your-great-curse
  description: >-
    Agree with the Storyteller on a new occasion for Excellency, and on the flaw that goes with it. You will
    never be flawless, but you chose this flaw, and no god forced it on you.
  prompts: ["When may you use Excellency?", "What flaw then takes hold of you?"]
  changesCurse: true
