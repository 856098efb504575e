name: The Sorcerer
type: playbook
icon: warlock-eye
tint: silver
system:
  summary: A worker of wonders that all come at a price.
  signature: [eldritch, wrathful]
  description: |-
    Your magic is as dangerous to you as to anyone else. A spell or a bound spirit can do nearly anything, and the more it can do, the more it costs or the worse it is when it turns on you.

    For plain violence, your two deadly sorceries are weapons like any other. Use your Place of Power freely, and be ready to defend it.
  traits:
    - identifier: sorcerer-dress
      label: Dress
      options: [Twisted armour, Bizarre clothes, Rich embroidery, Costly clothes]
    - identifier: sorcerer-eyes
      label: Eyes
      options: [Wild, Far-seeing, Saddened, Steadfast]
    - identifier: deadly-sorceries
      label: Deadly sorceries
      count: 2
      options:
        [Obsidian butterflies, Ghostly fires, Razor wind, Demonic tendrils, Grasping claws, Hungry needles]
  questions:
    ["Who stopped you from doing something rash?", "Who will cause a catastrophe while trying to help?"]
  moves:
    - { uuid: "@world-moves/place-of-power", role: starting }
    - { uuid: "@world-moves/celestial-circle-sorcery", role: starting }
    - { uuid: "@world-moves/utterance-of-dire-intent", role: optional }
    - { uuid: "@world-moves/demon-binding-redemption", role: optional }
    - { uuid: "@world-moves/ghost-eating-technique", role: optional }
    - { uuid: "@world-moves/asserting-the-mandate", role: optional }
    - { uuid: "@world-moves/all-encompassing-sorcerers-sight", role: optional }
  advances:
    - { label: +1 Wrathful, kind: stat, stat: wrathful }
    - { label: +1 Commanding, kind: stat, stat: commanding }
    - { label: +1 Unyielding, kind: stat, stat: unyielding }
    - { label: +1 Cunning, kind: stat, stat: cunning }
    - { label: +1 Eldritch, kind: stat, stat: eldritch }
    - { label: Learn one more Sorcerer move, kind: ownMove }
    - { label: Learn one more Sorcerer move, kind: ownMove }
    - { label: Learn a move of any other playbook, kind: otherMove }
    - { label: Learn a move of any other playbook, kind: otherMove }
    - {
        label: "A token of your Place of Power: carry it to sense who is there, and to work sorcery from afar",
        kind: boon,
        prompt: Describe the token,
      }
    - { label: Two more benefits for your Place of Power, kind: more, trait: place-benefits, amount: 2 }
