name: The Sage
type: playbook
icon: wisdom
tint: green
system:
  summary: A schemer who saw all of this coming.
  signature: [cunning, unyielding]
  description: |-
    Want something enormous, and make it your masterful plan. Give only its aim and outline: your character has the details, and will produce them at the worst moment for your enemies. The table needs just enough to tell whether an event serves the plan, threatens it or has nothing to do with it.

    You are never without one. When a plan is finished or given up, write the next.
  traits:
    - identifier: sage-dress
      label: Clothes
      options: [Simple, Exotic, A scholar's, Ink-stained]
    - identifier: sage-eyes
      label: Eyes
      options: [Deep, Enigmatic, Conniving, Sharp]
    - identifier: sage-weapon
      label: Cunning weapon
      options: [Strategist's fans, Iron brush, Graceful sword, Hidden dagger]
    - { identifier: masterful-plans, label: Masterful plan }
  questions:
    ["Who wrecked a plan of yours and never knew it?", "Whose help will your greatest scheme depend on?"]
  moves:
    - { uuid: "@world-moves/just-as-planned", role: starting }
    - { uuid: "@world-moves/as-expected", role: starting }
    - { uuid: "@world-moves/perfection-of-the-mockingbird", role: optional }
    - { uuid: "@world-moves/easily-overlooked-presence-method", role: optional }
    - { uuid: "@world-moves/venomous-whispers-technique", role: optional }
    - { uuid: "@world-moves/letter-within-a-letter-technique", role: optional }
    - { uuid: "@world-moves/anointment-of-miraculous-health", role: optional }
  advances:
    - { label: +1 Wrathful, kind: stat, stat: wrathful }
    - { label: +1 Commanding, kind: stat, stat: commanding }
    - { label: +1 Unyielding, kind: stat, stat: unyielding }
    - { label: +1 Cunning, kind: stat, stat: cunning }
    - { label: +1 Eldritch, kind: stat, stat: eldritch }
    - { label: Learn one more Sage move, kind: ownMove }
    - { label: Learn one more Sage move, kind: ownMove }
    - { label: Learn a move of any other playbook, kind: otherMove }
    - { label: Learn a move of any other playbook, kind: otherMove }
    - { label: A wide web of spies reports to you, kind: boon, prompt: Describe your spies }
    - { label: Keep a second masterful plan, kind: more, trait: masterful-plans }
