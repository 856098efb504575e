name: Easily Overlooked Presence Method
type: move
icon: hooded-figure
tint: green
system:
  identifier: easily-overlooked-presence-method
  stat: cunning
  trigger: >-
    A scene that you are not in concerns you or your masterful plan. You announce that you have been there
    all along, in disguise.
  description: >-
    This lets you join any scene that matters to you. With @[world-moves/perfection-of-the-mockingbird], the
    disguised figure can turn out to be a double, and you can even be there a second time to see it die.
  traits:
    - { identifier: masterful-plans, label: Masterful plan }
  outcomes:
    hit: { text: Nobody sees through your disguise at first. }
    strong: { text: "Your disguise is safe, and nobody suspects it." }
