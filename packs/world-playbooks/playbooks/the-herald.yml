name: The Herald
type: playbook
icon: bugle-call
tint: blue
system:
  summary: An envoy with a friend in every port.
  signature: [commanding, eldritch]
  description: |-
    You can travel anywhere, and you know someone wherever you arrive. Your contacts are not always loyal, but they are always useful.

    You win by charm and by contract. Both can bind you as well as the other party, so expect ties that you never meant to make.
  traits:
    - identifier: herald-dress
      label: Clothes
      options: [Elegant, Well-kept, An explorer's, Vivid]
    - identifier: herald-eyes
      label: Eyes
      options: [Unreadable, Trustworthy, Sparkling, Captivating]
    - identifier: herald-weapon
      label: Courtly weapon
      options: [Flashing sabre, Swift bow, Subtle dirk, Cunning rapier, Cruel whip]
  questions:
    ["Whose love did you once try to steal, without success?", "Who do you sense will one day betray you?"]
  moves:
    - { uuid: "@world-moves/flashing-thunderbolt-steed", role: starting }
    - { uuid: "@world-moves/friend-to-all-nations-attitude", role: starting }
    - { uuid: "@world-moves/wise-eyed-courtier-method", role: optional }
    - { uuid: "@world-moves/rose-lipped-seduction-style", role: optional }
    - { uuid: "@world-moves/blossom-hides-thorns", role: optional }
    - { uuid: "@world-moves/sealing-of-the-pact", role: optional }
    - { uuid: "@world-moves/emissary-of-heaven", role: optional }
  advances:
    - { label: +1 Wrathful, kind: stat, stat: wrathful }
    - { label: +1 Commanding, kind: stat, stat: commanding }
    - { label: +1 Unyielding, kind: stat, stat: unyielding }
    - { label: +1 Cunning, kind: stat, stat: cunning }
    - { label: +1 Eldritch, kind: stat, stat: eldritch }
    - { label: Learn one more Herald move, kind: ownMove }
    - { label: Learn one more Herald move, kind: ownMove }
    - { label: Learn a move of any other playbook, kind: otherMove }
    - { label: Learn a move of any other playbook, kind: otherMove }
    - { label: Two more benefits for your steed, kind: more, trait: steed-benefits, amount: 2 }
    - { label: "When you gain a contact, you decide what position they held when you last met", kind: boon }
