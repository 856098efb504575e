name: Lunar
type: world-exaltation
icon: moon
tint: silver
system:
  summary: A shapechanger who shares a fate with a beast.
  description: >-
    The Lunars were made to walk beside the Solars and counsel them, as wild dreamers who would balance
    their lords' ambition. Each is a shapechanger with a Totem animal, and draws both on its body and on
    what it stands for. Each can also be lost to that animal's Instinct.
  accents: [silver]
  gift:
    label: Totem
    suggestions: [The loyal wolf, The patient heron, The thieving magpie, The unstoppable boar]
  flaw:
    label: Instinct
    suggestions: [Hunt the weak, Guard your territory, Flee every cage, Hoard what shines]
  excellency: When you embody your Totem
  curse: Instinct rules you
  curseEnd: It lasts until it has cost you something that the human in you loves.
