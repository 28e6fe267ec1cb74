topic: direct-proportion-and-inverse-proportion
refresher:
  - "In direct proportion, doubling one quantity doubles the other: y = kx. If 3 pens cost £6, one costs £2 and five cost £10."
  - "In inverse proportion, doubling one halves the other: y = k ÷ x. If 2 people take 6 hours, 4 people take 3 hours."
  - "Find k from the pair you know. If y is proportional to x², doubling x multiplies y by 4."
misconceptions:
  - adds-for-scaling
  - direct-inverse-swapped
  - ignores-proportion-power
