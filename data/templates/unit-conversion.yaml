- id: metric-to-smaller-unit
  concepts: [unit-conversion]
  skills: [convert-units]
  difficulty: 0.1
  draw:
    amount: { from: 1.2, to: 9.8, step: 0.1 }
    u:
      - { what: A footpath is, big: km, one: kilometre, small: metres, short: m, factor: 1000, tail: " long" }
      - { what: A parcel weighs, big: kg, one: kilogram, small: grams, short: g, factor: 1000, tail: "" }
      - { what: A pan holds, big: litres, one: litre, small: millilitres, short: ml, factor: 1000, tail: "" }
      - { what: A rope is, big: m, one: metre, small: centimetres, short: cm, factor: 100, tail: " long" }
  question: "{u.what} {amount} {u.big}{u.tail}. What is this in {u.small}?"
  key: "{amount * u.factor} {u.short}"
  solution:
    - "The new unit is {u.factor} times smaller, so multiply by {u.factor}."
    - "{amount} × {u.factor} = {amount * u.factor} {u.short}"
  hints:
    - "Should the number get bigger or smaller?"
    - "It takes more of a smaller unit, so you multiply."
    - "There are {u.factor} {u.small} in one {u.one}."
  wrong:
    - answer: "{amount / u.factor}"
      misconception: conversion-direction
      feedback: "You divided. The new unit is smaller, so there must be more of them."

- id: decimal-hours-to-minutes
  concepts: [unit-conversion]
  skills: [calculate-with-time]
  difficulty: 0.2
  draw:
    whole: { from: 1, to: 4 }
    part: [0.1, 0.2, 0.25, 0.3, 0.4, 0.5, 0.75]
    event: [A train journey, A flight, A concert, A hike, A tennis match]
  let:
    hours: whole + part
  question: "{event} lasts {hours} hours. How many minutes is that?"
  key: "{hours * 60} minutes"
  solution:
    - "There are 60 minutes in an hour."
    - "{hours} × 60 = {hours * 60} minutes"
  hints:
    - "How many minutes are there in one hour?"
    - "The decimal part is a fraction of an hour, not a number of minutes."
    - "Multiply the whole of {hours} by the number of minutes in an hour."
  wrong:
    - answer: "{whole * 60 + part * 100}"
      misconception: hundred-minute-hour
      feedback: "The digits after the point are not minutes. They are a fraction of an hour."

- id: servings-from-container
  concepts: [unit-conversion]
  skills: [convert-units]
  difficulty: 0.33
  draw:
    big: { from: 1.5, to: 9, step: 0.5 }
    small: [125, 150, 200, 250, 300, 500]
    u:
      - { stuff: juice, big: litres, small: ml, holder: cups }
      - { stuff: rice, big: kg, small: g, holder: bags }
      - { stuff: soup, big: litres, small: ml, holder: bowls }
      - { stuff: sweets, big: kg, small: g, holder: jars }
  let:
    n: big * 1000 / small
  require:
    - isWhole(n)
  question: "How many {u.holder}, each holding {small} {u.small}, can be filled from {big} {u.big} of {u.stuff}?"
  key: "{n}"
  solution:
    - "Convert to {u.small}: {big} × 1000 = {big * 1000}"
    - "Divide: {big * 1000} ÷ {small} = {n}"
  hints:
    - "Look at the two units. Do they match?"
    - "Put both amounts in the same unit before dividing."
    - "Change {big} {u.big} into {u.small} first."
  wrong:
    - answer: "{big / small}"
      misconception: mismatched-units
      feedback: "You divided amounts that are in different units. Convert one of them first."
    - answer: "{n / 10}"
      type: calculation
      feedback: "Check your conversion factor: this answer is ten times too small."

- id: square-metres-to-square-centimetres
  concepts: [unit-conversion]
  skills: [convert-area-volume-units]
  difficulty: 0.48
  draw:
    area: { from: 0.6, to: 4.8, step: 0.1 }
    thing: [rug, window, banner, table top, noticeboard]
  question: "A {thing} has an area of {area} m². What is its area in cm²?"
  key: "{area * 10000} cm²"
  solution:
    - "A square metre is 100 cm by 100 cm: 100 × 100 = 10000"
    - "{area} × 10000 = {area * 10000} cm²"
  hints:
    - "Sketch a square metre and label its sides in centimetres."
    - "An area has two dimensions, so the length factor is used twice."
    - "Find how many square centimetres fill one square metre, then multiply by {area}."
  wrong:
    - answer: "{area * 100}"
      misconception: length-factor-for-area
      feedback: "That uses the factor for lengths. Both the length and the width of a square metre must be converted."

- id: flow-rate-conversion
  concepts: [unit-conversion]
  skills: [convert-compound-units, convert-area-volume-units]
  difficulty: 0.62
  draw:
    flow: { from: 50, to: 950, step: 25 }
    thing: [pump, pipe, fountain, spring]
  question: "Water flows from a {thing} at {flow} cm³ per second. How many cubic metres flow from it in one hour? Give your answer as an exact decimal."
  key: "{flow * 0.0036} m³"
  solution:
    - "In one hour, in cm³: {flow} × 3600 = {flow * 3600}"
    - "The number of cm³ in a cubic metre: 100 × 100 × 100 = 1000000"
    - "{flow * 3600} ÷ 1000000 = {flow * 0.0036} m³"
  hints:
    - "Two units have to change. Take them one at a time."
    - "For a volume, the length factor is cubed."
    - "An hour has 3600 seconds. Find the cm³ in an hour, then the cm³ in a cubic metre."
  wrong:
    - answer: "{flow * 36}"
      misconception: length-factor-for-area
      feedback: "You divided by the factor for lengths. A volume has three dimensions to convert."
    - answer: "{flow / 1000000}"
      misconception: partial-compound-unit
      feedback: "That is the volume in one second. The time unit must change too."
