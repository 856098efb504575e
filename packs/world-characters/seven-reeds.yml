name: Seven Reeds
type: world-exalt
icon: heron
tint: silver
system:
  howToPlay: >-
    Talk your way in, and leave by barge. Commanding is your best stat, so Demand Obedience, or win a heart
    with Rose-Lipped Seduction Style. In each new place, say that you have been there before, and you will
    know someone. Keep out of fights: your Wrathful is −1, and no boat can catch yours.
  isBuilt: true
  description: A ferryman's child who has since been everywhere, and left each place slightly too early. _Our addition._
  stats: { wrathful: -1, commanding: 2, unyielding: 0, cunning: 0, eldritch: 1 }
  gift: The patient heron
  flaw: Flee every cage
  answers:
    herald-dress: ["An explorer's"]
    herald-eyes: ["Sparkling"]
    herald-weapon: ["Subtle dirk"]
    steed-name: ["Rumour, a river barge with silk sails"]
    steed-benefits: ["Nothing of its kind can catch it", "At ease on plains, waves and peaks alike"]
items:
  - "@world-playbooks/the-herald"
  - "@world-playbooks/lunar"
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
  - "@world-moves/flashing-thunderbolt-steed"
  - "@world-moves/friend-to-all-nations-attitude"
  - "@world-moves/rose-lipped-seduction-style"
