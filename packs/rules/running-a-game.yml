name: Running a Game
docs: [docs/gm.md, docs/clocks.md, docs/map.md, docs/rulings.md]
glossary: [shared]
explains:
  The GM's screen: [passage, roll-call]
  Threats: [threat]
  Apply and undo: [other]
