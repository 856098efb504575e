name: Enact A Deception
type: move
icon: domino-mask
system:
  identifier: enact-a-deception
  isStandard: true
  stat: cunning
  trigger: You set a grand lie in motion.
  description: >-
    Say what makes it believable. Confidence and fine talk may pass you off as royalty at a mortal court. To
    persuade a wind god that you are another wind god takes long preparation, though posing as that god's
    messenger takes far less.
  outcomes:
    hit: { text: "They believe it, give or take a small doubt." }
    weak: { picks: [{ count: 1 }] }
  options:
    - label: They only half believe it, and have serious doubts.
    - label: It fools someone that you did not mean to fool.
    - label: You must keep lying to hold it up.
