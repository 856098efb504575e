name: Initiation
type: reincarnated-merit
icon: spell-book
system:
  description: |
    You have been through the ordeal that makes a sorcerer, and can learn Spells. The fourth dot and the fifth each leave a lasting mark on you, such as a shadow that lags behind. Write it beside this merit.

    | Dots | It is |
    | --- | --- |
    | 3 | The First Circle, which opens Lesser Spells |
    | 4 | The Second Circle, which opens Greater Spells |
    | 5 | The Third Circle, which opens Capstone Spells |

    _Matching the circles to these dots is our ruling._
  lowest: 3
  highest: 5
  unlocks: spell
