name: Downcast
type: principle
icon: tear-tracks
tint: white
system:
  rating: 1
  description: >-
    Bad news or a cruel word has taken the heart out of you. Speak less, expect the worst, and let someone
    else go first.


    The mood lifts when the scene ends. If this sorrow should stay with you, click **Keep** and rename it
    for its cause.
  fleeting: true
