name: Principles, Styles and Artifacts
docs: [docs/principles-styles-artifacts.md]
glossary: [pools, shared]
explains:
  Principles: [principle, degeneration]
  Styles: [style]
  Materials: [material]
  Artifacts: [artifact, hearthstone, weapon, armour]
