name: The Expected Courier
type: worx-spell
icon: wingfoot
tint: gold
system:
  description: >-
    You wear a false destiny as a messenger, and every gatekeeper has a feeling that you were due. You
    cancel a point of penalty on Body rolls, and choose one thing that the road has ready for you. It lasts
    a week or more, as the card says.


    *An addition of this project.*
  magic: astrology
  school: { key: journeys, name: House of Journeys }
  rank: 1
  skill: athletics
  effects:
    - kind: condition
      option: ease
      amount: 1
      lasts: stars
      rolls: body
      on: self
      text: Destiny of a courier
    - kind: establish
      amount: 1
      text: |-
        Gates and ferries let you through without papers.
        Every post house has a fresh horse waiting.
        You are handed a sealed letter that was meant for the real courier.
