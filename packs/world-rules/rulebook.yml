name: Exalted World
docs: [docs/exalted-world.md, docs/tray.md]
glossary: [world, shared]
explains:
  The rules in brief: [world-exalt]
  Making an Exalt: [playbook, world-exaltation]
  Making a move: [move, world-move]
  Harm and the Great Curse: [world-npc, world-harm, world-consequence]
  Intimacy and advances: [world-enlightenment]
