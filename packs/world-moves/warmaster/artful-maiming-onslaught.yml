name: Artful Maiming Onslaught
type: move
icon: amputation
tint: red
system:
  identifier: artful-maiming-onslaught
  stat: wrathful
  trigger: You cut to cripple and not to kill.
  description: >-
    If someone swears vengeance, it could be the victim, their kin, their ghost, their master or anyone else
    with a stake. No doubt you can kill that too.
  outcomes:
    strong: { text: "They lose a limb, an eye or whatever else you choose. They take no Harm." }
    weak:
      text: You maim them, but not cleanly. Whichever option you leave out goes against you.
      picks: [{ count: 2 }]
  options:
    - label: The maiming is the one that you wanted.
    - label: They are spared grievous harm.
      effects: [{ kind: grievous, who: target, ifSpurned: true }]
    - label: Nobody swears to avenge it in blood.
