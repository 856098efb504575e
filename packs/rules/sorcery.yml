name: Sorcery and Summoning
docs: [docs/sorcery.md]
glossary: [shared]
explains:
  Summoning: [summoning]
  Spells in Second Edition: [second-contest]
  Spells in Reincarnated: [reincarnated-countermagic]
