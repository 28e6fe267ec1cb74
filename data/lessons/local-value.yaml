topic: local-value
refresher:
  - "A digit's place value, or local value, is what it is worth where it stands. In 4,732 the 7 is worth 700."
  - "Each place is worth ten times the place to its right. After the decimal point come tenths, hundredths and thousandths."
  - "A two-digit number with digits a and b is 10a + b. Reversing it gives 10b + a."
misconceptions:
  - digit-for-place-value
  - miscounts-columns
  - ignores-place-value
