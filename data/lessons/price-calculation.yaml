topic: price-calculation
refresher:
  - "Cost = price of one × how many. Add the costs for a bill, and count any fixed charge just once."
  - "To compare packs, find the price of the same quantity in each. To add 20% tax, multiply by 1.2; to remove it, divide by 1.2."
  - "Example: 3 pens at £1.20 each, plus £2 postage, cost 3 × 1.20 + 2 = £5.60."
misconceptions:
  - ignores-quantity
  - fixed-charge
  - tax-on-final-price
  - one-price-for-all
