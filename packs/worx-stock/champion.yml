name: Nameless Champion
type: worx-exalt
icon: samurai-helmet
tint: red
marks: { strength: champion, wantField: system.passions.mission }
system:
  description: One of the lesser Exalted, or their equal. _Our addition._
  built: true
  kind: terrestrial
  caste: fire
  essence: 2
  motes: { value: 20 }
  paths: { exalted: { ranks: 2 }, terrestrial: { ranks: 2 } }
  stats: { body: 4, coordination: 3, sense: 3, knowledge: 2, command: 3, charm: 2 }
  skills:
    fight: { skill: fight, rating: 4, excellency: { terrestrial: 2 } }
    parry: { skill: parry, rating: 3, excellency: { terrestrial: 2 } }
    dodge: { skill: dodge, rating: 3 }
    athletics: { skill: athletics, rating: 3 }
    awareness: { skill: awareness, rating: 3 }
    integrity: { skill: integrity, rating: 3 }
    haggle: { skill: haggle, rating: 2 }
    lie: { skill: lie, rating: 2 }
items:
  - "@worx-disciplines/exalted"
  - "@worx-disciplines/terrestrial"
  - "@worx-armoury/broadsword"
  - "@worx-armoury/breastplate"
