name: Nameless Legend
type: worx-exalt
icon: sun-spear
tint: gold
marks: { strength: legend, wantField: system.passions.mission }
system:
  description: A power that a whole circle should take seriously. _Our addition._
  built: true
  kind: solar
  caste: dawn
  essence: 4
  motes: { value: 40 }
  paths: { exalted: { ranks: 4 }, solar: { ranks: 2 } }
  stats: { body: 5, coordination: 4, sense: 4, knowledge: 3, command: 4, charm: 3 }
  skills:
    fight: { skill: fight, rating: 5, excellency: { solar: 3 } }
    parry: { skill: parry, rating: 5, excellency: { solar: 3 } }
    dodge: { skill: dodge, rating: 4 }
    athletics: { skill: athletics, rating: 4 }
    awareness: { skill: awareness, rating: 4 }
    integrity: { skill: integrity, rating: 4 }
    haggle: { skill: haggle, rating: 3 }
    lie: { skill: lie, rating: 3 }
items:
  - "@worx-disciplines/exalted"
  - "@worx-disciplines/solar"
  - "@worx-armoury/greatsword"
  - "@worx-armoury/mail-hauberk"
  - "@worx-armoury/steel-helm"
