topic: discount-problem
refresher:
  - "A discount is taken off the original price. With 20% off you pay 80%, so multiply by 0.8."
  - "To find the original price, divide the sale price by the multiplier. For one discount after another, multiply the multipliers."
  - "Example: £50 with 20% off is 50 × 0.8 = £40. A further 10% off gives 40 × 0.9 = £36, which is 28% off in all, not 30%."
misconceptions:
  - discount-as-price
  - discount-on-sale-price
  - adds-successive-discounts
  - percentage-as-money
