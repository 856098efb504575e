name: Oracular Divinations
type: move
icon: crystal-ball
system:
  identifier: oracular-divinations
  isStandard: true
  stat: eldritch
  trigger: You seek the answer to a question by performing a rite and reading the omens.
  description: Any time and place will do if you can work a fitting rite there. Say what the rite is.
  outcomes:
    strong: { picks: [{ count: 3 }] }
    weak: { picks: [{ count: 1 }] }
  options:
    - label: The signs are easy to read.
    - label: Take +1 forward when you do as the signs advise.
      effects: [{ kind: forward, condition: to follow the omens, arming: asked }]
    - label: The signs foretell nothing dreadful.
    - label: What the signs foretell can be prevented.
