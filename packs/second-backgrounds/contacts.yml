name: Contacts
type: background
icon: conversation
tint: white
system:
  description: >-
    People who tell you things. They will pass on what they hear and ask a few questions for you, but they
    take no risks.
  scale:
    - "One well-placed informant, and the gossip of one quarter."
    - "An informant in each trade of one city."
    - "Ears in every town of a kingdom, and one at its court."
    - "Correspondents in all the great cities of a quarter of the world."
    - "Somebody owes you a letter in every port in Creation."
