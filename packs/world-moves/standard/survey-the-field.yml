name: Survey The Field
type: move
icon: eye-target
system:
  identifier: survey-the-field
  isStandard: true
  stat: cunning
  trigger: You pick a situation apart to see how it really stands.
  description: Only the listed questions may be asked. The god in you sees far, and sees everything as a contest.
  outcomes:
    hit:
      text: Ask the Storyteller. Take +1 whenever you act on what you are told.
      effects: [{ kind: ongoing, condition: acting on the answers, arming: asked }]
    strong: { picks: [{ count: 3 }] }
    weak: { picks: [{ count: 1 }] }
  options:
    - label: Which of these people is scheming against me?
    - label: What most endangers my aim here?
    - label: What does my enemy not want me to know?
    - label: Which of these people is most vulnerable to me?
    - label: What stands between me and my aim?
