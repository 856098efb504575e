name: Skin-Mounted Amulet
pages:
  - name: Notes for the GM
    text: >-
      The campaign hides nothing about this amulet, so this hook is this project's own. Whatever feeds the
      amulets can also count them. Anyone who controls the city's grid knows where each wearer is, and could
      make the Essence flow the other way.
