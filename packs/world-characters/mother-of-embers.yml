name: Mother of Embers
type: world-exalt
icon: witch-face
tint: red
system:
  howToPlay: >-
    Solve things with magic, because Eldritch is your best stat. At home in the Kiln, invent any spell with
    Celestial Circle Sorcery, and recast it later at the same price. Call up a jailed spirit with
    Demon-Binding Redemption. In a fight, Smite A Foe with your ghostly fires. Let others give the orders:
    your Commanding is −1.
  isBuilt: true
  description: Expelled from the Empire's finest academy, most of which has been rebuilt. _Our addition._
  stats: { wrathful: 1, commanding: -1, unyielding: 0, cunning: 0, eldritch: 2 }
  gift: Flame and heat
  flaw: Consume
  colour: red
  answers:
    sorcerer-dress: ["Rich embroidery"]
    sorcerer-eyes: ["Far-seeing"]
    deadly-sorceries: ["Ghostly fires", "Hungry needles"]
    place-name: ["The Kiln, a library inside a live volcano"]
    place-benefits: ["It fights off intruders", "Wise spirits live there and advise you"]
    place-wish: ["That no book be lost again"]
    place-thirst: ["Fragrant wood, by the forest"]
items:
  - "@world-playbooks/the-sorcerer"
  - "@world-playbooks/dragonblooded"
  - "@world-moves/smite-a-foe"
  - "@world-moves/unveil-animus"
  - "@world-moves/demand-obedience"
  - "@world-moves/command-your-lessers"
  - "@world-moves/hold-fast"
  - "@world-moves/stand-unbreakable"
  - "@world-moves/survey-the-field"
  - "@world-moves/enact-a-deception"
  - "@world-moves/oracular-divinations"
  - "@world-moves/conduct-prayers"
  - "@world-moves/place-of-power"
  - "@world-moves/celestial-circle-sorcery"
  - "@world-moves/demon-binding-redemption"
