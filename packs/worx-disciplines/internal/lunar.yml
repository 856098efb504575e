name: Lunar Path
type: discipline
icon: moon-claws
tint: silver
system:
  key: lunar
  group: internal
  openTo: [lunar]
  description: Luna's stewards, who wear what they hunt.
  ranks:
    - name: Silver Breath
      text: You have a pool of motes and an anima. The pool refills anywhere but the Underworld and Malfeas.
        Moonsilver weighs one point less against your artifact limit. Wyld artifacts will answer to you, but
        weigh one point more.
      duration: permanent
      grants:
        - { kind: pool, options: [creation, wyld, heaven, autochthonia] }
        - { kind: attune, options: [standard] }
        - { kind: material, amount: -1, options: [moonsilver] }
        - { kind: attune, options: [wyld] }
        - { kind: material, amount: 1, options: [wyld] }
    - name: Excellence and Virtue
      text: "Lunar excellency dice go on sale to you, along with seven virtues: Conviction, Cunning, Freedom,
        Passion, Succor, Valor and Wisdom."
      duration: permanent
      grants:
        - { kind: excellency, options: [lunar] }
        - { kind: virtues, options: [conviction, cunning, freedom, passion, succor, valor, wisdom] }
    - name: Heart's Blood
      text:
        Take the shape of any ordinary beast that you have killed in the sacred hunt and eaten. The change is an
        action; if you do other things too, it gets your widest set. You count as a shapeshifter, and carry
        two new Problems.
      duration: permanent
      grants:
        - { kind: shapeshifter }
        - { kind: shapes, options: [beast], amount: 3 }
        - { kind: problem, label: A Tell that shows in every shape }
        - { kind: problem, label: The risk of becoming a chimera }
    - name: The Open Bud
      text:
        The Perfected Lotus opens to you as far as the Bulb. If the story earns it, the Blossoming can follow at
        triple price.
      duration: permanent
      grants:
        - { kind: lotus, amount: 4 }
        - { kind: lotus, amount: 5, price: triple, needsStory: true }
    - name: Edge of the World
      text: Initiation can take you as far as the Common Circle in any school of shaping.
      duration: permanent
      grants:
        - { kind: magic, amount: 1, options: [shaping], needsStory: true }
