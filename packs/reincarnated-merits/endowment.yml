name: Endowment
type: reincarnated-merit
icon: magic-palm
system:
  description: |
    A god or some other great being has lent you a share of its nature. You can learn one Supernatural Ability that your Exaltation does not have. Write the Ability's name beside this merit, and it appears on your sheet. The GM holds you to the limits below.

    | Dots | It is |
    | --- | --- |
    | 3 | One narrow use of the Ability, such as Shapeshifting into a single animal |
    | 4 | That narrow use, and its Lesser Charms |
    | 5 | The whole Ability, and its Lesser Charms |
  lowest: 3
  highest: 5
  unlocks: ability
