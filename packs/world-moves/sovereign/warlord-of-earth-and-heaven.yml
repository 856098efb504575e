name: Warlord Of Earth And Heaven
type: move
icon: flying-flag
tint: violet
system:
  identifier: warlord-of-earth-and-heaven
  stat: unyielding
  trigger: You take your people to war, and to victory.
  description: >-
    Make this move before the battle. It declares that you win, whether the prize is a ridge, a fortress or
    a treasury, and the roll says what the victory costs. A war is any use of your people's force for a set
    goal, from wiping out a rival clan down to marching a crowd on the palace. Killing one person face to
    face is @[world-moves/smite-a-foe].
  records: Passing Hungers
  outcomes:
    hit: { text: "You win, at a cost." }
    strong: { picks: [{ count: 1 }] }
    weak: { picks: [{ count: 1 }, { chooser: storyteller, count: 1 }] }
  options:
    - label: The spoils do not save your people from Hardship.
    - label: Your people earn an enemy who will not forget.
    - label: Something monstrous was done, and there will be a reckoning.
    - label: What you won is not quite what you thought.
    - label: Your people have a second Hunger until you sate it.
      effects: [{ kind: record, condition: A Hunger born of victory }]
