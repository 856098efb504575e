name: Restore the First Age
type: principle
icon: ancient-columns
tint: gold
system:
  rating: 4
  description: >-
    The world once had flying ships and cities without hunger, and you mean it to have them again. Where
    others see a ruin, you see repairs to be made.


    Channel it to find, understand or rebuild a lost wonder. You cannot easily let one be destroyed, however
    dangerous it is.
  virtue: conviction
