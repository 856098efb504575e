name: Owl
type: reincarnated-shape
icon: barn-owl
tint: silver
system:
  description: >-
    You can fly without a sound, and hear a whisper through a thatched roof. Country people take you for a message from the dead. _Our addition._
  features:
    - { name: Hears a heartbeat, ability: Awareness }
    - { name: Silent wings, ability: Subterfuge }
    - { name: Sees what haunts the night, ability: Occult }
    - { name: Dazzled by day, isBane: true }
  weapon: { name: Talons, weight: light }
