name: The Creditor's Bell
pages:
  - name: Notes for the GM
    text: >-
      The bell regards each use as a loan. Count the times that it is rung. When the count passes ten times
      the bearer's Essence, they begin to hear a second bell, very faint, from under the ground. A Deathlord
      holds the missing clapper, and the bearer is now in that Deathlord's debt.
