name: Allies
type: background
icon: three-friends
tint: white
system:
  description: >-
    Friends with power of their own, who come when you ask and expect the same of you. The dots can be one
    mighty friend or several lesser ones.
  scale:
    - "A capable mortal, such as a ship's captain or a physician."
    - "A minor god, a young Dragon-Blood, or two capable mortals."
    - "An Exalt as strong as a new character."
    - "A seasoned Exalt, or the god of a city."
    - "An elder Exalt, or a god whose name is known across a quarter of the world."
