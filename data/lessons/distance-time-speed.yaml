topic: distance-time-speed
refresher:
  - "Speed is the distance covered in one unit of time: speed = distance ÷ time. So distance = speed × time, and time = distance ÷ speed."
  - "Match the units first. 30 km in 20 minutes is 30 km in 1/3 of an hour, which is 90 km/h."
  - "Average speed is total distance ÷ total time. It is not usually the mean of the speeds."
misconceptions:
  - speed-formula-rearranged
  - averages-speeds
  - speed-wrong-pairing
  - subtracts-early-and-late
