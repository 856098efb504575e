name: Demons
docs: [docs/demons.md]
glossary: [pools, shared]
explains:
  Faces: [demon]
  Rolls: [pool-check, pool-attack, pool-influence, pool-trial]
