name: Spare the Beaten
type: principle
icon: dove
tint: green
system:
  rating: 3
  description: >-
    For you a fight is over when the other side cannot go on. Offer surrender early and often, and expect to
    meet some of those people again.


    It helps you to disarm a foe, talk one down or stay an ally's hand. Striking someone who has yielded
    goes against it, whatever they have done.
  virtue: compassion
