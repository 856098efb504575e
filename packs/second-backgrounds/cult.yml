name: Cult
type: background
icon: prayer
tint: white
system:
  description: >-
    People who pray to you, and whose worship steadies you. Each new day it restores Willpower equal to half
    its dots, rounded up. They expect their prayers to be answered now and then.
  isWorship: true
  scale:
    - "A few households keep a shrine to you. It restores 1 Willpower a day."
    - "A village or two holds your festivals. It restores 1 Willpower a day."
    - "A town has built you a temple, with priests. It restores 2 Willpower a day."
    - "A whole people counts you among its gods. It restores 2 Willpower a day."
    - "You are worshipped in several nations, and the Realm has noticed. It restores 3 Willpower a day."
