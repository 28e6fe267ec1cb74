# Model-written. The lines are drawn in a printed font at run time. The third is false, and must be copied as it is.
- { id: false-step, lines: ["7x - 19 = 44", "7x = 63", "x = 8"] }
