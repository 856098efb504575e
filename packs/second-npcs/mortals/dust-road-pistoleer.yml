name: Dust Road Pistoleer
type: second-exalt
icon: crossed-pistols
tint: brass
system:
  built: true
  kind: mortal
  concept: A hired duellist whose first shot can end a fight
  motivation: Be the name that other duellists lie about having met
  essence: 1
  willpower: { rating: 6 }
  attributes:
    strength: 2
    dexterity: 4
    stamina: 2
    charisma: 3
    manipulation: 2
    appearance: 3
    perception: 3
    intelligence: 2
    wits: 4
  abilities: { ranged: 3, melee: 2, athletics: 3, awareness: 3, presence: 2, travel: 2 }
  description: >-
    His eyebrows burned off years ago, and he paints on new ones to suit his mood. He smells of cinnamon and
    firedust, carries a loaded wand on each shoulder, and asks politely for your name so that he can spell
    it correctly afterwards.


    **Use for** showing that a mortal with the right weapon can frighten the Exalted.


    **Tactics.** He wants to win Join Battle and fire both wands in turn, with Hellfire Ballet armed. After
    that he is a man with two empty tubes: he disengages, finds cover and reloads. Close with him, or stay
    beyond ten yards.


    *This project's own.*
items:
  - name: My reputation
    type: principle
    icon: inner-self
    tint: white
    system: { rating: 4, virtue: valour }
  - from: "@styles/hellfire-ballet-style"
    system: { rank: 3 }
  - "@armoury/firewand"
  - from: "@armoury/firewand"
    name: Second Firewand
  - "@armoury/knife"
  - "@armoury/buff-jacket"
