name: Followers
type: reincarnated-merit
icon: three-friends
system:
  description: |
    Ordinary people have chosen to follow you: a crew, a household or a war band. They do any reasonable task that you set, and they look to you to feed and protect them. In a fight, the GM makes them a Group of Lesser Foes on your side.

    | Dots | It is |
    | --- | --- |
    | 1 | A handful |
    | 2 | Ten or twenty |
    | 3 | About fifty |
    | 4 | A few hundred |
    | 5 | A thousand |

    _The original game mentions Followers without describing them, so this merit is our addition._
  lowest: 1
  highest: 5
