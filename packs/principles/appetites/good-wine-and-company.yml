name: Good Wine and Company
type: principle
icon: wine-glass
tint: white
system:
  rating: 2
  description: >-
    A night is wasted unless it ends in singing. You learn the innkeeper's name before you ask the price of
    a room, and you are always the last to leave.


    Channel it to win over a table of strangers, or to outdrink someone who knows a secret. It is tested
    whenever duty needs you sober and in bed by dusk.
