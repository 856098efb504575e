name: Road-Eating Sandals
pages:
  - name: Notes for the GM
    text: >-
      The sandals store the distance that they eat. If they are cut or burned, all those miles come out at
      once, and whoever is standing nearby is suddenly a very long way from everything.
