name: Perfection of the Ascending Sun
pages:
  - name: Notes for the GM
    text: >-
      The Exalted Past campaign gives this blade no secret, so these hooks are this project's own.


      - Its daylight is the Unconquered Sun's own presence. Heaven notices each time, and so does everything
      that hates him.

      - Whoever steals the case, and coaxes the sword back into it, learns where the bearer is each time
      that they call the sword to hand.

      - The Exalt who made it has been reborn too, and remembers giving it as a love gift.
