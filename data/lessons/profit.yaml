topic: profit
refresher:
  - "Profit = selling price − total cost. The cost includes extras such as repairs."
  - "Percentage profit = profit ÷ cost × 100. It is measured against the cost, not the selling price."
  - "Example: buy for £40 and sell for £50. The profit is £10, and 10 ÷ 40 = 0.25, so it is a 25% profit."
  - "To find the cost from the selling price, divide by the multiplier: 50 ÷ 1.25 = 40."
misconceptions:
  - profit-on-selling-price
  - takings-as-profit
  - omits-cost
  - difference-as-price
