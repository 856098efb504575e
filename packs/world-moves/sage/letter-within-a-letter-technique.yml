name: Letter-Within-A-Letter Technique
type: move
icon: envelope
tint: green
system:
  identifier: letter-within-a-letter-technique
  trigger: >-
    You can hide a secret message inside another piece of writing, which must be about as long as the
    message or longer. Decide who may read it as you write. They see it plainly, and nobody else sees it at
    all.
  description: The readers can be one person, a faction, or the whole world save one.
