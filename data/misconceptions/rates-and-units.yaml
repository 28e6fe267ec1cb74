# distance-time-speed
- id: speed-formula-rearranged
  name: Rearranges the speed formula wrongly
  skill: use-speed-formula
  why: "Speed is the distance covered in each unit of time, which fixes what to multiply or divide."
  counterexample: "At 10 km/h, 20 km takes 2 hours, not 200 hours or half an hour."
  remedy: "Let the unit guide you: km/h is kilometres divided by hours. Going faster takes less time."
- id: averages-speeds
  name: Averages the speeds
  skill: find-average-speed
  why: "The stage that lasts longer has more effect on the average speed."
  counterexample: "6 km at 2 km/h and 6 km at 6 km/h is 12 km in 4 hours: 3 km/h, not 4."
  remedy: "Find the total distance and the total time, then divide. The stage that takes longer counts for more."
- id: speed-wrong-pairing
  name: Pairs a speed with the wrong time or distance
  skill: compare-journeys
  why: "A speed links only the distance and the time of that same journey."
  counterexample: "In 2 hours a walker at 5 km/h covers 10 km, even if a car beside them covers 100 km."
  remedy: "Give each traveller or stage its own distance, speed and time, and use only those together."
- id: subtracts-early-and-late
  name: Subtracts the times early and late
  skill: compare-journeys
  why: "An early arrival and a late one lie on opposite sides of the right time."
  counterexample: "5 minutes early and 5 minutes late are 10 minutes apart, not 0."
  remedy: "Early and late are on opposite sides of the right time, so the gap between them is their sum."
# relative-speed
- id: relative-speed-direction
  name: Combines speeds the wrong way for the direction
  skill: use-relative-speed
  why: "The gap changes quickly when two things go opposite ways, and slowly when they go the same way."
  counterexample: "Two people walking side by side at 5 km/h stay together; they do not part at 10 km/h."
  remedy: "Picture the gap. Opposite directions add the speeds, and the same direction subtracts them."
- id: ignores-one-motion
  name: Ignores the motion of one object
  skill: use-relative-speed
  why: "The gap between two moving things depends on both of their speeds."
  counterexample: "At 5 km/h you never catch someone 5 km ahead who also walks at 5 km/h."
  remedy: "When both move, work with the rate at which the gap between them changes."
- id: omits-passing-length
  name: Leaves out a length when passing
  skill: passing-trains
  why: "The front has to travel further before the back is clear too."
  counterexample: "After 10 m, a 100 m train is not yet clear of a 10 m bridge."
  remedy: "Passing ends only when the back is clear, so the distance is both lengths together."
- id: boat-and-current
  name: Confuses the speeds of boat and current
  skill: speed-with-current
  why: "The current adds to the boat's own speed one way, and takes from it the other way."
  counterexample: "A boat doing 5 km/h both ways has a difference of 0: that is the current, not the boat."
  remedy: "The boat's own speed is halfway between its downstream and upstream speeds. The current is half their difference."
- id: ignores-head-start
  name: Ignores a head start
  skill: use-relative-speed
  why: "The first traveller has already changed the gap before the second sets off."
  counterexample: "If a friend walks the whole way before you leave, you meet at your door, not halfway."
  remedy: "First find the gap at the moment when both are moving."
# unit-conversion
- id: conversion-direction
  name: Converts in the wrong direction
  skill: convert-units
  why: "The same amount takes more of a small unit and fewer of a large one."
  counterexample: "That method makes a 2 m door 0.02 cm tall."
  remedy: "Ask first whether the number should grow or shrink. It takes more small units than large ones."
- id: hundred-minute-hour
  name: Treats an hour as 100 minutes
  skill: calculate-with-time
  why: "Time is counted in sixties, so minutes are not the decimal part of an hour."
  counterexample: "0.5 hours is half an hour, which is 30 minutes, not 50."
  remedy: "An hour has 60 minutes, so 0.25 hours is 15 minutes. Divide minutes by 60 to get hours."
- id: length-factor-for-area
  name: Uses a length factor for area or volume
  skill: convert-area-volume-units
  why: "A square or a cube is converted along each of its directions."
  counterexample: "A 1 cm square is 10 mm by 10 mm, so it holds 100 mm², not 10."
  remedy: "Every dimension is converted, so square the factor for an area and cube it for a volume."
- id: mismatched-units
  name: Calculates with mismatched units
  skill: convert-units
  why: "Numbers in different units count different-sized things."
  counterexample: "1 m and 1 cm together make neither 2 m nor 2 cm."
  remedy: "Put all the quantities in matching units before you calculate."
  isOftenSlip: true
- id: partial-compound-unit
  name: Converts only one part of a compound unit
  skill: convert-compound-units
  why: "A rate depends on both of its units."
  counterexample: "A walk at 4 km/h is 4000 m in an hour, not 4000 m in a second."
  remedy: "A unit such as km/h has two parts. Convert the top, then the bottom."
# workload-time-speed
- id: combines-times
  name: Combines times instead of rates
  skill: combine-work-rates
  why: "It is the amounts done in each hour that combine, not the times for the whole job."
  counterexample: "Two people who each take 2 hours alone need 1 hour together, not 2 or 4."
  remedy: "Turn each time into the share of the job done in one unit of time, and combine those."
- id: rate-as-time
  name: Confuses a rate with a time
  skill: use-work-rates
  why: "A higher rate means a shorter time, so they are not the same number."
  counterexample: "Painting 1/2 of a wall each hour takes 2 hours, not half an hour."
  remedy: "A rate is work ÷ time. At 1/4 of a job each hour, the job takes 4 hours."
- id: adds-opposing-rate
  name: Adds a rate that works against the job
  skill: combine-work-rates
  why: "Something that undoes the work slows the job down."
  counterexample: "That method makes a bath fill faster with the plug out."
  remedy: "A leak or drain undoes work, so subtract its rate."
- id: ignores-work-done
  name: Ignores the work already done
  skill: work-in-stages
  why: "Only the part of the job that is left still takes time."
  counterexample: "After 3 days of a 4-day job, 1 day of work is left, not 4."
  remedy: "Split the job into stages, and find how much is left when the team changes."
