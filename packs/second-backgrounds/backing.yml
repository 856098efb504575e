name: Backing
type: background
icon: stamper
tint: white
system:
  description: >-
    Your rank in a guild, army, temple or ministry. It lends you its people and its means, and gives you
    duties to match.
  scale:
    - "A junior officer or clerk, who can borrow tools and ask small favours."
    - "You run one shop, shrine or company of soldiers."
    - "You run the organisation's affairs in a town."
    - "You run them in a province, and sit in its councils."
    - "You are one of the handful who rule it."
