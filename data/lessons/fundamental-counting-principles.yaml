topic: fundamental-counting-principles
refresher:
  - "When you make one choice AND then another, multiply the numbers of options. When it is one kind OR another, add them."
  - "Draw a box for each position. Fill the most restricted box first, and ask whether repeats are allowed."
  - "For 'at least one', count everything and take away the cases with none."
  - "Example: 3 tops and 4 pairs of shorts make 3 × 4 = 12 kits."
misconceptions:
  - adds-choices
  - multiplies-cases
  - repeats-allowed
  - ignores-restriction
  - double-counts-cases
