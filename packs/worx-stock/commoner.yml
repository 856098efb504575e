name: Nameless Commoner
type: worx-exalt
icon: cowled
tint: silver
marks: { strength: commoner, wantField: system.passions.mission }
system:
  description: Someone with a trade, a family and no wish to fight. _Our addition._
  built: true
  kind: mortal
  essence: 1
  stats: { body: 2, coordination: 2, sense: 2, knowledge: 2, command: 2, charm: 2 }
  skills:
    fight: { skill: fight, rating: 1 }
    dodge: { skill: dodge, rating: 1 }
    athletics: { skill: athletics, rating: 1 }
    awareness: { skill: awareness, rating: 1 }
    integrity: { skill: integrity, rating: 1 }
    haggle: { skill: haggle, rating: 2 }
    lie: { skill: lie, rating: 1 }
items:
  - "@worx-armoury/dagger"
