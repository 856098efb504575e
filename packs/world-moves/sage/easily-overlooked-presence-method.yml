name: Easily Overlooked Presence Method
type: move
icon: hooded-figure
tint: green
system:
  identifier: easily-overlooked-presence-method
  stat: cunning
  trigger: A scene touches you or your masterful plan, and you reveal that you are there in disguise.
  description: No scene that matters to you need happen without you. With @[world-moves/perfection-of-the-mockingbird], the disguised figure can turn out to be a double, and you can even be there a second time to see it die.
  traits:
    - { identifier: masterful-plans, label: Masterful plan }
  outcomes:
    hit: { text: Nobody sees through you yet. }
    strong: { text: Nor is anyone close to it. }
