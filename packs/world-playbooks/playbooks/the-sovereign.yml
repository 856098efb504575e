name: The Sovereign
type: playbook
icon: imperial-crown
tint: violet
system:
  summary: A ruler whose strength is a whole people.
  signature: [unyielding, commanding]
  description: |-
    Everything that you can do runs through your Chosen People. Their Strengths and Hardships are facts of the story, and never numbers on a roll.

    Keep a few of them about you as a guard, so that the moves that need your people work on the road. Your faithful servant is one of your people, and is a mortal, though a talented one. One servant is not enough to count as a guard. If you lose that servant, another steps forward.
  traits:
    - identifier: sovereign-dress
      label: Dress
      options: [Shining armour, Regal clothes, Fine clothes, Ornate regalia]
    - identifier: sovereign-eyes
      label: Eyes
      options: [Compelling, Piercing, World-weary, Knowing]
    - identifier: sovereign-weapon
      label: Lordly weapon
      options: [Shining sword, Bannered spear, Brutal sceptre, Mailed fist]
    - { identifier: sovereign-servant, label: Your faithful servant }
  questions: ["To whom do your People owe some good fortune?", "Who do you sense will one day unseat you?"]
  moves:
    - { uuid: "@world-moves/chosen-people", role: starting }
    - { uuid: "@world-moves/warlord-of-earth-and-heaven", role: either }
    - { uuid: "@world-moves/tiger-warrior-training-technique", role: either }
    - { uuid: "@world-moves/bureau-rectifying-method", role: optional }
    - { uuid: "@world-moves/gathering-the-congregation", role: optional }
    - { uuid: "@world-moves/authority-radiating-stance", role: optional }
    - { uuid: "@world-moves/iron-kettle-body", role: optional }
  advances:
    - { label: +1 Wrathful, kind: stat, stat: wrathful }
    - { label: +1 Commanding, kind: stat, stat: commanding }
    - { label: +1 Unyielding, kind: stat, stat: unyielding }
    - { label: +1 Cunning, kind: stat, stat: cunning }
    - { label: +1 Eldritch, kind: stat, stat: eldritch }
    - { label: Learn one more Sovereign move, kind: ownMove }
    - { label: Learn one more Sovereign move, kind: ownMove }
    - { label: Learn a move of any other playbook, kind: otherMove }
    - { label: Learn a move of any other playbook, kind: otherMove }
    - {
        label: "You lead your People to a new Law, agreed with the Storyteller",
        kind: change,
        trait: people-law,
      }
    - { label: Two more Strengths for your People, kind: more, trait: people-strengths, amount: 2 }
