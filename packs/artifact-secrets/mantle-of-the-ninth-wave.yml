name: Mantle of the Ninth Wave
pages:
  - name: Notes for the GM
    text: >-
      The Mantle stores a little of the force of each blow that it stops. Eight times in history it has let
      the whole store go at once, as a wave that destroyed a harbour. It is nearly full. A savant who
      listens to it overnight can tell.
