name: Friend-To-All-Nations Attitude
type: move
icon: world
tint: blue
system:
  identifier: friend-to-all-nations-attitude
  trigger: >-
    On arriving anywhere, you may say that you have visited before. You then have a contact there. The
    Storyteller says who it is, and you say how you won their trust.
  description: >-
    A contact is not always loyal, but you always notice when one lies to you. Should you lose one to death,
    treachery or anything else, another awaits on your next visit. The Storyteller tries to make each of
    them useful.
  records: Contacts
