name: Exalted Reincarnated
docs: [docs/reincarnated.md]
explains:
  Creating a character: [reincarnated-exaltation]
  How to play: [reincarnated-exalt]
  Shapes: [reincarnated-shape]
  The sheet: [reincarnated-gear]
  Rolling: [reincarnated-roll, reincarnated-stress, reincarnated-power]
  Combat: [reincarnated-foe]
  Encounters: [reincarnated-encounter]
  Projects: [reincarnated-obstruction]
  Advancement: [reincarnated-merit]
