topic: theme:fractions
refresher:
  - "The bottom number says how many equal parts make a whole, and the top says how many you have. Multiplying or dividing both by the same number keeps the value: 6/8 = 3/4."
  - "To add or subtract, use a common denominator: 1/2 + 1/3 = 3/6 + 2/6 = 5/6."
  - "To multiply, multiply the tops and the bottoms. To divide, turn the second fraction over and multiply: 1/2 ÷ 3/4 = 1/2 × 4/3 = 2/3."
misconceptions:
  - adds-tops-and-bottoms
  - cancels-by-subtracting
  - splits-mixed-number
