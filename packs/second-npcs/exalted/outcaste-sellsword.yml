name: Outcaste Sellsword
type: second-exalt
icon: sword-brandish
tint: blue
system:
  built: true
  kind: terrestrial
  caste: air
  concept: A lone Dragon-Blood, and a hard fight for one new Solar
  motivation: Earn enough that no Great House can ever own her
  essence: 2
  willpower: { rating: 6 }
  attributes:
    strength: 3
    dexterity: 4
    stamina: 3
    charisma: 3
    manipulation: 2
    appearance: 3
    perception: 3
    intelligence: 2
    wits: 3
  abilities:
    melee: 4
    ranged: 3
    athletics: 3
    awareness: 3
    survival: 2
    lore: 2
    travel: 2
  description: >-
    She Exalted in a fishing village, during a gale, and the Realm's recruiters arrived a week after she had
    left. Her coat is always moving in a wind that nobody else can feel. She charges by the day, and double
    for Anathema.


    **Use for** a villain's hired blade, who may be working for the circle by next season.


    **Tactics.** She throws a knife with Hailstone Delivery to slow the strongest foe, then presses one
    opponent with Mantis Style. At three wounds she disengages and offers to renegotiate.


    *This project's own.*
items:
  - name: Nobody owns me
    type: principle
    icon: inner-self
    tint: white
    system: { rating: 4, virtue: conviction }
  - from: "@styles/mantis-style"
    system: { rank: 2 }
  - "@armoury/straight-sword"
  - "@armoury/throwing-knife"
  - "@armoury/chain-shirt"
  - from: "@second-charms/first-excellency"
    name: First Excellency (Melee)
    system: { trait: melee }
  - "@second-charms/hailstone-delivery"
  - "@second-charms/undertow-step"
  - "@second-charms/turning-the-reed"
