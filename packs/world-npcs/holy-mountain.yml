name: Old Mother Cloudcap
type: world-npc
icon: mountains
tint: white
system:
  concept: The spirit of a sacred mountain
  isAwakened: true
  capacity: 5
  wants: Her pilgrims back, and the mine sealed.
  threats:
    - { label: "Bring down the slope", isGrievous: true }
    - { label: "Send a killing cold", harm: 1 }
    - { label: Wait in silence until you give up }
  description: |
    She speaks once a season, and is still finishing a sentence that she began in the Second Age.

    _Our addition._
