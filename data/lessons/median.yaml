topic: median
refresher:
  - "The median is the middle value once the data are in order. With n values it is at position (n + 1) ÷ 2."
  - "With an even number of values, go halfway between the middle two. In a frequency table, keep a running total to find the middle position."
  - "Example: 9, 2, 7, 4 in order is 2, 4, 7, 9. The median is (4 + 7) ÷ 2 = 5.5."
misconceptions:
  - median-unordered
  - one-middle-value
  - ignores-frequencies
  - median-as-mean
