name: Anointment Of Miraculous Health
type: move
icon: health-potion
tint: green
system:
  identifier: anointment-of-miraculous-health
  trigger: >-
    No poison or sickness touches you, and given time you can cure them in other people. To cure an illness
    sent by a curse, a ghost or a spell, you must take drastic measures. You say what they are, and the
    Storyteller may add one more.
  description: If spirits cause every sickness in your world, drastic measures are needed only where the spirit's part is out of the ordinary, as with a vengeful ancestor or a plague under a sorcerer's orders.
  traits:
    - { identifier: healing-art, label: "Your art, such as elixirs or needles" }
