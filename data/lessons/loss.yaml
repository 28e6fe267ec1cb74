topic: loss
refresher:
  - "There is a loss when something sells for less than it cost: loss = cost − selling price."
  - "Percentage loss = loss ÷ cost × 100. After a 20% loss, the selling price is 80% of the cost."
  - "Example: buy for £50 and sell for £40. The loss is £10, and 10 ÷ 50 = 0.2, so it is a 20% loss. Going back, 40 ÷ 0.8 = 50."
misconceptions:
  - loss-on-selling-price
  - loss-as-selling-price
  - cancels-unlike-percentages
  - loss-as-gain
