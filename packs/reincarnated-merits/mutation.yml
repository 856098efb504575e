name: Mutation
type: reincarnated-merit
icon: tentacle-strike
system:
  description: |
    Your body has something that other people's lack. Describe it, and agree with the GM what it lets you do without a roll. Where it helps but the result is in doubt, roll its dots in place of an Ability. A tail or a stripe that does nothing is free.

    | Dots | It is |
    | --- | --- |
    | 1 | Small claws, eyes that see in the dark, or fur against the cold |
    | 2 | Wings, gills or feet that cling to walls |
    | 3 | Two lesser changes, or wings that fold away out of sight |
    | 4 | A body that is half beast, with several changes |
    | 5 | A body that is hardly human at all |

    _The examples are ours._
  lowest: 1
  highest: 5
