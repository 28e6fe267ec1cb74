topic: ratio-calculation
refresher:
  - "A ratio compares parts. To share £40 in the ratio 3:5, count 8 parts of £5 each, which gives £15 and £25."
  - "Fractions and percentages compare a part with the whole: 3:5 makes the first share 3/8, or 37.5%."
  - "Use multipliers for percentage change: up 20% is × 1.2 and down 20% is × 0.8. Divide by the multiplier to get back to the original."
  - "Always ask: a fraction or percentage of what?"
misconceptions:
  - part-as-whole
  - share-of-wrong-amount
  - adds-unlike-percentages
  - unlike-ratio-parts
  - percentage-as-amount
