name: Running a Game
docs: [docs/gm.md, docs/map.md, docs/rulings.md]
explains:
  The GM's screen: [passage, roll-call]
  Apply and undo: [other]
