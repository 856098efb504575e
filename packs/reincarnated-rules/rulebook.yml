name: Exalted Reincarnated
docs:
  [
    docs/reincarnated.md,
    docs/reincarnated-characters.md,
    docs/reincarnated-combat.md,
    docs/reincarnated-scenes.md,
    docs/reincarnated-powers.md,
    docs/tray.md,
  ]
glossary: [reincarnated, shared]
explains:
  Creating a character: [reincarnated-exaltation]
  The rules in brief: [reincarnated-exalt]
  Shapes: [reincarnated-shape]
  The sheet: [reincarnated-gear]
  Rolling: [reincarnated-roll]
  Limit and the Great Curse: [reincarnated-stress]
  Using a Power: [reincarnated-power, reincarnated-use]
  Combat: [reincarnated-foe]
  Encounters: [reincarnated-encounter]
  Projects: [reincarnated-obstruction]
  Merits: [reincarnated-merit]
