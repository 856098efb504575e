name: Ashkevar
type: demon
icon: furnace
tint: red
system:
  epithet: the Widow Kilns
  description: >-
    A stooping woman-shape of firebrick, with a furnace door where her apron would be. She fires clay, glass
    and enamel inside her own body and thinks of each piece as her child. Nothing from an ashkevar has ever
    cracked in the cooling, and she remembers every one by name.
  purpose: A walking kiln, whose jars keep anything exactly as it was.
  drawback: >-
    She feels it when any piece of hers breaks, downs tools, and walks there to hold a funeral.
  uses: [craft]
  enlightenment: 2
  physical: 4
  social: 2
  mental: 4
  styles:
    - { id: style1, name: Banked Coals Style, attribute: physical, rating: 6 }
    - { id: style2, name: Reproachful Mother Style, attribute: social, rating: 6 }
    - { id: style3, name: Nine-Day Firing Style, attribute: mental, rating: 12 }
    - { id: style4, name: Glaze Alchemist Style, attribute: mental, rating: 8 }
  feeds: { joinBattle: attribute }
  arms:
    - name: Brick hands
      speed: 6
      accuracy: 0
      defence: 0
      rate: 1
      modes:
        - { label: cold, damage: 3, kind: bashing }
        - { label: while firing, damage: 3, kind: lethal }
  armour: { name: Firebrick, soak: 6 }
  urge: Bear a vessel that will outlast the world.
  threats:
    - { label: "Fling open her furnace door", harm: 2 }
    - { label: "Clutch you to her scalding apron", harm: 1 }
    - { label: "Seal what you just said in a jar, for later" }
  charms:
    - name: Carried to Term
      text: >-
        She is a complete workshop for ceramics and glass, and can walk or sail while the firing goes on.
      ease: 1
    - name: What the Jar Heard
      text: >-
        One piece in each firing keeps whatever is put in it exactly as it was, whether that is hot soup,
        snow or a spoken sentence.
    - name: Open the Door
      keywords: Obvious
      text: >-
        She scorches everyone within two paces. It ruins the firing, so she does it only in terror.
      resist: Physical
      cases:
        - { difficulty: 2 }
      levels: 1
items:
  - {
      name: My Children Must Be Used Gently,
      type: principle,
      icon: inner-self,
      system: { rating: 4, virtue: compassion },
    }
  - { name: Good Charcoal, type: principle, icon: inner-self, system: { rating: 2 } }
  - { name: Mourning the Broken, type: principle, icon: inner-self, system: { rating: 3 } }
