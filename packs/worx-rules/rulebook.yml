name: WORX
docs: [docs/worx.md, docs/worx-dice.md, docs/worx-paths.md, docs/tray.md]
glossary: [worx, shared]
explains:
  The rules in brief: [worx-exalt]
  Paths: [discipline]
  Shapes: [worx-shape]
  Roll: [worx-roll]
  Primal Magic: [worx-spell, worx-casting]
  Combat: [worx-mob, worx-declaration, worx-round, worx-weapon, worx-armour]
