name: Daiklave of Conquest
pages:
  - name: Notes for the GM
    text: >-
      The Exalted Past campaign gives this blade no secret, so these hooks are this project's own.


      - Somebody holds the other one. Two such swords on one field would cancel out, and their makers may
      have intended that.

      - A guardian in the tomb where it was found still counts the grave goods, and knows that the sword is
      missing.

      - Troops who fight under its light for a season find ordinary commanders unbearable.
