name: Abyssal
type: world-exaltation
icon: eclipse-flare
tint: blood
system:
  summary: A soul on loan from a dead titan.
  description: >-
    No god planned the Abyssals. The slain titans who reign in the Shadowlands lit a cold spark in them, and
    hold their souls hostage, so that they will help to bring the world to an end. These titans are called
    the Neverborn, and one of them is your master.
  accents: [blood]
  gift:
    label: Your master's Goal
    suggestions: [Silence every prayer, Spread the Shadowlands, Topple the Empire, Be forgotten at last]
  flaw:
    label: Your master's Hunger
    suggestions: [Blood, Despair, Memories, Broken oaths]
  excellency: In service of your master's Goal
  curse: Your master's Hunger rules you
  curseEnd: It lasts until it has devoured one of your ties to the living.
