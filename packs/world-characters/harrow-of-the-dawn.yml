name: Harrow of the Dawn
type: world-exalt
icon: spartan
tint: gold
system:
  howToPlay: >-
    Go first into every fight. Smite A Foe rolls Wrathful, your best stat, and your glaive breaks down gates
    and walls with no roll. Before a battle, Survey The Field to ask where the enemy will strike. When you
    fight for one law in every land, arm Excellency: a miss then counts as a 7–9, but your Pride takes over.
  isBuilt: true
  description: A conscript who was ordered to burn a village, and took the army from its general instead. _Our addition._
  stats: { wrathful: 2, commanding: 0, unyielding: 0, cunning: 1, eldritch: -1 }
  gift: One law for every land
  flaw: Pride
  answers:
    warmaster-dress: ["Battered armour"]
    warmaster-eyes: ["Steely"]
    warmaster-weapons: ["Mighty bow", "Too many knives"]
    weapon-name: ["Last Argument, a glaive of sunlit bronze"]
    weapon-qualities: ["Breaks down gates and walls"]
items:
  - "@world-playbooks/the-warmaster"
  - "@world-playbooks/solar"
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
  - "@world-moves/immortal-weapon"
  - "@world-moves/ideal-battle-knowledge"
  - "@world-moves/butterfly-eyes-assault"
