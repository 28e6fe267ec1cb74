topic: arithmetic-mean
refresher:
  - "The mean is the total of the values divided by how many there are: what each would get if the total were shared equally."
  - "Harder questions usually go through totals: total = mean × number of values."
  - "Example: 3, 4 and 8 total 15, so their mean is 15 ÷ 3 = 5. For four values to have a mean of 6 they must total 24, so the fourth is 9."
misconceptions:
  - mean-wrong-count
  - averages-averages
  - mean-change-as-total
  - mean-as-other-average
  - mean-as-total
