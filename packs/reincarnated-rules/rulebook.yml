name: Exalted Reincarnated
docs: [docs/reincarnated.md, docs/reincarnated-powers.md]
glossary: [reincarnated, shared]
explains:
  Creating a character: [reincarnated-exaltation]
  How to play: [reincarnated-exalt]
  Shapes: [reincarnated-shape]
  The sheet: [reincarnated-gear]
  Rolling: [reincarnated-roll, reincarnated-stress]
  Using a Power: [reincarnated-power, reincarnated-use]
  Combat: [reincarnated-foe]
  Encounters: [reincarnated-encounter]
  Projects: [reincarnated-obstruction]
  Advancement: [reincarnated-merit]
