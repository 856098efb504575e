name: I Have to Know
type: principle
icon: secret-book
tint: white
system:
  rating: 3
  description: >-
    What is behind the door? Why did she flinch at that name? You ask one question too many, and you read
    other people's letters.


    Research, spying and prying can all draw on this. The hard moment comes when someone you trust says "do
    not open it", and is probably right.
