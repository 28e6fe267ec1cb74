topic: theme:percentages
refresher:
  - "Per cent means out of 100, so 15% of 60 is 0.15 × 60 = 9."
  - "To raise by 15%, multiply by 1.15. To cut by 15%, multiply by 0.85. To undo either, divide by the same multiplier."
  - "A percentage change is the change divided by the starting value: from 40 to 50 is 10 ÷ 40 = 25%."
misconceptions:
  - divides-by-new-value
  - undoes-rise-with-cut
  - adds-successive-changes
