name: Realm Legionary
type: second-exalt
icon: roman-shield
tint: red
system:
  built: true
  isExtra: true
  kind: mortal
  concept: A drilled extra who shields the officers
  motivation: Serve out twenty years and claim the promised farm
  essence: 1
  willpower: { rating: 5 }
  attributes:
    strength: 3
    dexterity: 2
    stamina: 3
    charisma: 2
    manipulation: 2
    appearance: 2
    perception: 2
    intelligence: 2
    wits: 2
  abilities: { melee: 3, ranged: 2, athletics: 2, awareness: 2, survival: 2, command: 1 }
  description: >-
    She has marched from the Blessed Isle to a country whose name she cannot pronounce, and she has not been
    paid since spring. Her lamellar is still lacquered every week. When the horn sounds, her shield locks to
    her neighbour's before she knows that she has moved.


    **Use for** garrisons, checkpoints, and the wall that stands between the circle and a Dynast. They come
    in squads of five.


    **Tactics.** Two or three use Defend Other on their officer, and the rest attack one target together.
    They hold until the officer falls.


    *This project's own.*
items:
  - name: The soldier on my left
    type: principle
    icon: inner-self
    tint: white
    system: { rating: 4, virtue: valour }
  - "@armoury/spear"
  - "@armoury/target-shield"
  - "@armoury/lamellar"
