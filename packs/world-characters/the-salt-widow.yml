name: The Salt Widow
type: world-exalt
icon: crowned-skull
tint: blood
system:
  howToPlay: >-
    Stand firm, and speak for your nine hundred. Unyielding is your best stat, so Hold Fast and Stand
    Unbreakable where others would run. When Harm comes, its card offers Iron Kettle Body, or lets a
    follower die in your place if your people are near. They hunger for land: keep looking for it. Leave the
    lying to others.
  isBuilt: true
  description: She drowned with her city, and was offered the chance to lead the survivors out. She has not told them the price. _Our addition._
  stats: { wrathful: 0, commanding: 1, unyielding: 2, cunning: -1, eldritch: 0 }
  gift: Topple the Empire
  flaw: Memories
  answers:
    sovereign-dress: ["Ornate regalia"]
    sovereign-eyes: ["World-weary"]
    sovereign-weapon: ["Bannered spear"]
    sovereign-servant: ["Obed, who carries the keys of a sunken palace"]
    people-name: ["The Dry, nine hundred refugees who will not camp near water"]
    people-hunger: ["Land, or else Famine"]
    people-law: ["Honour the spirits"]
    people-strengths: ["A drilled and orderly army", "Deep stores of old learning"]
items:
  - "@world-playbooks/the-sovereign"
  - "@world-playbooks/abyssal"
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
  - "@world-moves/chosen-people"
  - "@world-moves/tiger-warrior-training-technique"
  - "@world-moves/iron-kettle-body"
