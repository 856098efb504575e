name: Hold Fast
type: move
icon: anchor
system:
  identifier: hold-fast
  isStandard: true
  stat: unyielding
  trigger: Someone or something tries to make you give up what you have set out to do, and you refuse.
  prompt: Name your course
  description: >-
    Your course is whatever you have set out to do. The bonuses and penalties of this move all end together,
    when you have done it or when your obstinacy leads to ruin.
  outcomes:
    hit:
      text: >-
        Nobody rules you. Take +1 ongoing to keep to your course, until you finish it or it leads to ruin.
      effects: [{ kind: ongoing, condition: to keep your course }]
    weak: { picks: [{ count: 1 }] }
  options:
    - label: Take −1 ongoing to anything that goes against your course.
      effects: [{ kind: ongoing, amount: -1, condition: to act against your course, arming: asked }]
    - label: Whoever tries to turn you from your course takes +1 ongoing to do so.
      effects: [{ kind: ongoing, who: opponents, condition: to oppose the course }]
