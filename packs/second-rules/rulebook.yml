name: Second Edition, Hacked
docs:
  [
    docs/second-edition.md,
    docs/second-edition-charms.md,
    docs/second-edition-combat.md,
    docs/second-edition-manoeuvres.md,
    docs/tray.md,
  ]
glossary: [second, pools, shared]
explains:
  The rules in brief: [second-exalt]
  Charms, Combos and spells: [charm, combo, spell, second-reading]
  Backgrounds: [background]
  The Great Curse: [virtue-flaw, second-limit-break]
  Lunar forms: [animal-shape]
  Rolling: [pool-check]
  Charms and Combos: [pool-trial]
  Attacks: [pool-attack]
  Clinches: [pool-struggle]
  Hazards: [pool-hazard, pool-poison]
  Social attacks: [pool-influence]
