name: Custom Exaltation
type: reincarnated-exaltation
icon: ouroboros
tint: white
system:
  summary: Any other kind of Exalt, or one of your own.
  description: >-
    Choose this, then open it to give it a name, a colour, Supernatural Abilities and castes. Give it a
    lineage too, and it can learn every Exalt Charm that has the same lineage. _Our addition._
  accent: white
  lineage: ""
  pace: middling
  grant: any
  bannerIdea: Let it show where the power comes from.
  curseIdeas:
    - flaw: I owe my maker everything.
      trigger: I am reminded what I was.
      outburst: I do as my maker would wish, and hate it.
