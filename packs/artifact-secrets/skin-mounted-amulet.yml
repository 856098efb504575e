name: Skin-Mounted Amulet
pages:
  - name: Notes for the GM
    text: >-
      The Exalted Past campaign gives this amulet no secret, so this hook is this project's own. The Essence
      grid of Rathess feeds the amulets, and can also track them. Anyone who controls it knows where each
      wearer is, and could drain their motes instead of restoring them.
