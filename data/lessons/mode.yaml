topic: mode
refresher:
  - "The mode is the value that occurs most often. In a frequency table it is the value with the highest frequency, not the frequency itself."
  - "Data can have two modes or none, and the mode works for words as well as numbers."
  - "Example: in 2, 7, 7, 7, 9, 9 the mode is 7, because it appears three times."
misconceptions:
  - frequency-for-mode
  - largest-for-mode
  - mode-as-other-average
  - mode-from-partial-data
  - mode-as-majority
