name: Backing
type: reincarnated-merit
icon: flying-flag
system:
  description: |
    You hold rank in an army, a temple, a guild or a court. Those below you do as you say without a roll, so long as it serves the organisation. Those above you will send you on errands in the same way.

    | Dots | It is |
    | --- | --- |
    | 1 | A sergeant, a senior clerk or a parish priest |
    | 2 | The head of a local body, or of one town's branch of a great one |
    | 3 | A commander, or the head of a whole city's branch |
    | 4 | A general, or one who runs a region |
    | 5 | A seat at the very top of a great power |

    _The examples are ours._
  lowest: 1
  highest: 5
