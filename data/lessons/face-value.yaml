topic: face-value
refresher:
  - "A digit's face value is the digit itself, wherever it stands. In 4,732 the face value of 7 is just 7."
  - "Its place value depends on its column: that same 7 is worth 700. The difference is 700 − 7 = 693."
  - "A digit sum adds face values: for 4,732 it is 4 + 7 + 3 + 2 = 16."
misconceptions:
  - place-for-face-value
  - face-equals-place-value
  - column-for-digit
