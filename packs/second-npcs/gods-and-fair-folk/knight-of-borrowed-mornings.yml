name: Knight of Borrowed Mornings
type: second-exalt
icon: elf-helmet
tint: violet
system:
  built: true
  kind: spirit
  concept: A Fair Folk duellist who feeds on the awe of the beaten
  motivation: Be loved by someone at the moment of defeating them
  essence: 3
  willpower: { rating: 7 }
  attributes:
    strength: 3
    dexterity: 5
    stamina: 3
    charisma: 4
    manipulation: 4
    appearance: 5
    perception: 3
    intelligence: 2
    wits: 4
  abilities:
    melee: 5
    athletics: 4
    awareness: 3
    presence: 4
    expression: 4
    travel: 3
    survival: 2
  description: >-
    It is always just after dawn where he stands. He took that light from the wedding days of forty women,
    who remember nothing of them now. His armour is spun from frost and birdsong, and he weeps with real
    happiness at the sight of a worthy enemy.


    **Use for** a rival who returns. He keeps the letter of any oath, and the GM may count cold iron as
    aggravated damage against him.


    **Tactics.** He begins with Nobody Leaves Before the End, to make the circle stand and watch. Then he
    disarms the best fighter, hands the weapon back, and does it again. He will not strike the prone, and
    leaves as soon as he is bored or bleeding.


    *This project's own.*
items:
  - name: A duel must be beautiful
    type: principle
    icon: inner-self
    tint: white
    system: { rating: 5, virtue: temperance }
  - name: Hunger for adoration
    type: principle
    icon: inner-self
    tint: white
    system: { rating: 4 }
  - from: "@styles/snake-style"
    system: { rank: 3 }
  - from: "@armoury/straight-sword"
    name: Gossamer Sabre
    system:
      weapon:
        line: { speed: 4, accuracy: 3, damage: 4, defence: 2 }
  - name: Frost and Birdsong
    type: armour
    icon: feathered-wing
    tint: silver
    system:
      resources: 0
      armour:
        weight: light
        line: { lethal: 6, bashing: 6, hardness: 2 }
  - from: "@second-charms/first-excellency"
    name: First Excellency (Melee)
    system: { trait: melee }
  - "@second-charms/turning-the-reed"
  - "@second-charms/the-wrist-forgets-its-task"
  - "@second-charms/a-song-for-the-back-row"
  - "@second-charms/nobody-leaves-before-the-end"
  - "@second-charms/light-foot-on-the-stair"
