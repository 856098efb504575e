name: Nameless Veteran
type: worx-exalt
icon: spartan-helmet
tint: silver
marks: { strength: veteran, wantField: system.passions.mission }
system:
  description: A mortal who has lived through many fights. _Our addition._
  built: true
  kind: mortal
  essence: 1
  stats: { body: 3, coordination: 3, sense: 3, knowledge: 2, command: 2, charm: 2 }
  skills:
    fight: { skill: fight, rating: 3 }
    parry: { skill: parry, rating: 3 }
    dodge: { skill: dodge, rating: 2 }
    athletics: { skill: athletics, rating: 2 }
    awareness: { skill: awareness, rating: 2 }
    integrity: { skill: integrity, rating: 2 }
    haggle: { skill: haggle, rating: 1 }
    lie: { skill: lie, rating: 1 }
items:
  - "@worx-armoury/broadsword"
  - "@worx-armoury/leather-armour"
