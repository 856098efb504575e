name: Break Every Chain
type: principle
icon: breaking-chain
tint: green
system:
  rating: 4
  description: >-
    Nobody may own another person. Much of Creation runs on slaves, so this will make you enemies in nearly
    every city.


    Call on it as you pick a lock, storm a slave pen or argue for a captive's freedom. You betray it if you
    profit from slavery, and also if you walk past the auction block because today you have other business.
  virtue: compassion
