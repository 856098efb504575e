name: The Sum Must Come Out
type: virtue-flaw
icon: abacus
tint: blood
system:
  description: >-
    You have always been able to make the hard choice. Now it stops being hard.
  virtue: conviction
  trigger: >-
    Your plans are set back because somebody showed mercy.
  behaviour: >-
    You take the shortest road to your goal, and count the people in its way as you would count sacks of
    grain.
  restraint: >-
    You are as cold as ever, but you will take a longer road if a friend shows you one.
  lasts: day
  figures: { mental: 2, social: -4, mdv: 2 }
