name: Orchard-Breaker Boar
type: second-exalt
icon: boar
tint: brass
system:
  built: true
  kind: mortal
  adjust: { one: 2, two: 3 }
  concept: A huge beast whose charge knocks heroes flat
  motivation: Eat, and suffer nothing to stand in the way
  essence: 1
  willpower: { rating: 7 }
  attributes:
    strength: 5
    dexterity: 2
    stamina: 5
    charisma: 1
    manipulation: 1
    appearance: 1
    perception: 3
    intelligence: 1
    wits: 3
  abilities: { melee: 3, athletics: 3, awareness: 2, survival: 3 }
  description: >-
    It is as tall as a hay cart, and it carries the heads of eleven spears in its shoulders. Saplings have
    rooted in the mud on its back. Three villages have moved their orchards to be off its path, and it has
    moved its path.


    **Use for** a hunt, or a first lesson in knockdown.


    **Tactics.** It Dashes, then gores with the Charge chip switched on, and tramples whoever falls. It
    never disengages. Its DV is poor, so the question is whether you can get through the hide in time.


    *This project's own.*
items:
  - name: Tusks
    type: weapon
    icon: boar-tusks
    tint: silver
    system:
      resources: 0
      weapon:
        charging: 4
        tags: { natural: true }
        line: { speed: 6, accuracy: 3, damage: 4, defence: 0, rate: 1 }
  - name: Trample
    type: weapon
    icon: hoof
    tint: silver
    system:
      resources: 0
      weapon:
        harm: bashing
        tags: { natural: true }
        line: { speed: 5, accuracy: 1, damage: 6, defence: 0, rate: 2 }
  - name: Mud and Gristle
    type: armour
    icon: animal-hide
    tint: silver
    system:
      resources: 0
      armour:
        weight: light
        line: { lethal: 5, bashing: 6, hardness: 2 }
