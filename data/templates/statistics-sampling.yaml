- id: spot-statistical-question
  skills: [choose-samples]
  difficulty: 0.15
  draw:
    who: person
    topic:
      - { many: How tall are the students in the school?, one: How tall is the school gate? }
      - { many: How long do students take to get to school?, one: How long is the school corridor? }
      - { many: How many pets do students have?, one: How many pets does the head teacher have? }
    year: { from: 2015, to: 2024 }
  question: "{who} needs a statistical question for a project. Which of these is one?"
  key: "{topic.many}"
  choices:
    - "{topic.many}"
    - "{topic.one}"
    - "How many days were there in {year}?"
  solution:
    - "A statistical question is answered by collecting data that vary."
    - "{topic.many}"
  hints:
    - "Imagine collecting the data for each."
    - "A statistical question expects a variety of answers."
    - "Which one needs many different values?"
  wrong:
    - answer: "{topic.one}"
      misconception: single-fact-as-statistical
      feedback: "That has a single answer, so nothing varies."

- id: choose-unbiased-sample
  skills: [choose-samples]
  difficulty: 0.3
  draw:
    n: { from: 30, to: 80, step: 10 }
    size: { from: 600, to: 950, step: 50 }
    topic:
      - { subject: exercise, where: at the sports club }
      - { subject: read, where: in the library }
      - { subject: play music, where: at band practice }
      - { subject: play chess, where: at the chess club }
  question: "A school of {size} wants to estimate how often its students {topic.subject}. Which sample is most likely to represent the whole school?"
  key: "{n} picked at random from the school list"
  choices:
    - "{n} picked at random from the school list"
    - "{2 * n} asked {topic.where}"
    - "{n + 20} who volunteer online"
    - "The first {n} to arrive one morning"
  solution:
    - "A fair sample gives every student the same chance of being picked."
    - "{n} picked at random from the school list"
  hints:
    - "Who would each method leave out?"
    - "A larger sample does not fix a biased method."
    - "Which method gives every student the same chance?"
  wrong:
    - answer: "{2 * n} asked {topic.where}"
      misconception: biased-sample-as-fair
      feedback: "Students there probably {topic.subject} more than most."
    - answer: "{n + 20} who volunteer online"
      misconception: biased-sample-as-fair
      feedback: "People who choose to reply may differ from those who do not."

- id: identify-study-design
  skills: [choose-samples]
  difficulty: 0.55
  draw:
    n: { from: 60, to: 300, step: 20 }
    isAssigned: [true, false]
    habit: [drink green tea, take a daily walk, read before bed]
  let:
    right: "isAssigned ? \"An experiment, which can show cause\" : \"An observational study, which cannot show cause\""
    other: "isAssigned ? \"An observational study, which cannot show cause\" : \"An experiment, which can show cause\""
  question: "Researchers study {n} volunteers. They {isAssigned ? \"pick half at random and tell them to\" : \"note which of them already\"} {habit}, then measure everyone's sleep for a month. Which describes the study?"
  key: "{right}"
  choices:
    - "An experiment, which can show cause"
    - "An experiment, which cannot show cause"
    - "An observational study, which can show cause"
    - "An observational study, which cannot show cause"
  solution:
    - "{isAssigned ? \"Random assignment makes the groups alike apart from the treatment.\" : \"The volunteers chose their own groups, which may differ in other ways.\"}"
    - "{right}"
  hints:
    - "Who decided which group each person is in?"
    - "Only random assignment balances other differences between groups."
    - "Did the researchers give a treatment, or only watch?"
  wrong:
    - answer: "{other}"
      misconception: observation-as-experiment
      feedback: "Look at whether the researchers or the volunteers chose the groups."

- id: scale-up-sample
  skills: [estimate-from-samples]
  difficulty: 0.22
  draw:
    n: [20, 25, 40, 50]
    f: { from: 3, to: 18 }
    total: { from: 400, to: 1600, step: 200 }
  question: "In a random sample of {n} students, {f} cycle to school. The school has {total} students. Estimate how many of them cycle."
  key: "{f * total / n}"
  solution:
    - "{f} ÷ {n} × {total} = {f * total / n}"
  hints:
    - "What fraction of the sample cycle?"
    - "Expect about the same fraction in the whole school."
    - "Find {f}/{n} of {total}."
  wrong:
    - answer: "{f}"
      misconception: sample-count-as-population
      feedback: "That is only the number in the sample."
    - answer: "{total / n}"
      type: incomplete
      feedback: "That is how many times larger the school is than the sample."

- id: stratified-sample-size
  skills: [estimate-from-samples]
  difficulty: 0.45
  draw:
    parts: { from: 6, to: 25, count: 3 }
    k: [5, 8, 10, 12]
  let:
    n: sum(parts)
  require:
    - mod(n, 5) == 0
    - length(distinct(parts)) == 3
  question: "A club has {k * parts[1]} children, {k * parts[2]} adults and {k * parts[3]} seniors. A sample of {n} is to have the same proportions as the club. How many children should it include?"
  key: "{parts[1]}"
  solution:
    - "Members: {k * parts[1]} + {k * parts[2]} + {k * parts[3]} = {k * n}"
    - "{k * parts[1]} ÷ {k * n} × {n} = {parts[1]}"
  hints:
    - "What fraction of the club are children?"
    - "Each group has the same share of the sample as of the club."
    - "Find {k * parts[1]}/{k * n} of the sample."
  wrong:
    - answer: "{k * parts[1]}"
      misconception: sample-count-as-population
      feedback: "That is the number in the whole club."

- id: capture-recapture
  skills: [estimate-from-samples]
  difficulty: 0.62
  draw:
    marked: { from: 20, to: 80, step: 10 }
    n: { from: 30, to: 90, step: 5 }
    f: { from: 3, to: 12 }
  require:
    - isWhole(marked * n / f)
  question: "A ranger tags {marked} fish and returns them to a lake. Later a random sample of {n} fish includes {f} with tags. Assuming that the population has not changed, estimate the number of fish in the lake."
  key: "{marked * n / f}"
  solution:
    - "About {f}/{n} of all the fish have tags, and that is {marked} fish."
    - "{marked} × {n} ÷ {f} = {marked * n / f}"
  hints:
    - "What fraction of the second sample have tags?"
    - "Expect the same fraction of the whole lake to have tags."
    - "Solve {marked}/N = {f}/{n}."
  wrong:
    - answer: "{marked + n - f}"
      misconception: sample-count-as-population
      feedback: "That counts only the fish that were caught."

- id: margin-from-interval
  skills: [judge-statistical-claims]
  difficulty: 0.25
  draw:
    p: { from: 30, to: 70 }
    e: { from: 2, to: 6 }
  question: "A poll reports that support for a new park is plausibly between {p - e}% and {p + e}%. What is its margin of error, in percentage points?"
  key: "{e}"
  solution:
    - "The estimate is in the middle, at {p}%."
    - "{p + e} − {p} = {e}"
  hints:
    - "Where in the interval is the poll's estimate?"
    - "The margin of error extends to each side of the estimate."
    - "Find the distance from the middle to one end."
  wrong:
    - answer: "{2 * e}"
      misconception: margin-as-whole-interval
      feedback: "That is the whole width, which covers both sides."

- id: judge-majority-claim
  skills: [judge-statistical-claims]
  difficulty: 0.45
  draw:
    p: { from: 51, to: 59 }
    e: { from: 2, to: 6 }
  let:
    right: "p - e > 50 ? \"Yes: every plausible value is over half\" : \"No: half or less is plausible\""
  require:
    - p - e != 50
  question: "A random poll finds that {p}% support a plan, with a margin of error of {e} percentage points. A headline says that most people support it. Does the poll justify the headline?"
  key: "{right}"
  choices:
    - "Yes: every plausible value is over half"
    - "No: half or less is plausible"
    - "Yes: the sample figure alone settles it"
    - "No: a sample says nothing about a population"
  solution:
    - "The plausible values run from {p - e}% to {p + e}%."
    - "{right}"
  hints:
    - "The true figure may differ from the sample's."
    - "Use the margin of error to find the plausible interval."
    - "Compare the low end of the interval with 50%."
  wrong:
    - answer: "Yes: the sample figure alone settles it"
      misconception: ignores-sampling-variation
      feedback: "Another sample would give a different figure, so check the margin of error."

- id: simulate-fair-coin
  skills: [judge-statistical-claims]
  difficulty: 0.55
  draw:
    run:
      - { heads: 27, expected: 336 }
      - { heads: 28, expected: 240 }
      - { heads: 29, expected: 161 }
      - { heads: 33, expected: 16 }
      - { heads: 34, expected: 8 }
    noise: { from: -4, to: 4 }
  let:
    f: run.expected + noise
    right: "f < 50 ? \"Evidence that the coin favours heads\" : \"Consistent with a fair coin\""
  question: "A coin gives {run.heads} heads in 50 flips. In 1,000 simulations of 50 flips of a fair coin, {f} gave at least that many heads. Counting under 5% as unusual, which describes the result?"
  key: "{right}"
  choices:
    - "Evidence that the coin favours heads"
    - "Consistent with a fair coin"
    - "Proof that the coin is biased"
    - "Proof that the coin is fair"
  solution:
    - "Chance alone gave such a result in {f / 10}% of the simulations, which is {f < 50 ? \"under\" : \"over\"} 5%."
    - "{right}"
  hints:
    - "How often does chance alone give such a result?"
    - "A result that is rare by chance counts against the model, but never settles it."
    - "Write {f} out of 1,000 as a percentage."
  wrong:
    - answer: "Proof that the coin is biased"
      misconception: ignores-sampling-variation
      feedback: "Some of the fair simulations gave this result too."

- id: judge-treatment-difference
  skills: [judge-statistical-claims]
  difficulty: 0.65
  draw:
    gap: { from: 2, to: 9 }
    f: { from: 2, to: 20 }
    n: [500, 1000]
  question: "Plants are randomly given a new feed or the old one. Those on the new feed grow {gap} cm more on average. When the results are reshuffled between the groups {n} times, a gap at least that large appears {f} times. Counting under 5% as unusual, what should you conclude?"
  key: "The new feed probably increases growth"
  choices:
    - "The new feed probably increases growth"
    - "The gap is easily explained by chance"
    - "Every plant grows more on the new feed"
  solution:
    - "Chance alone gave such a gap in {100 * f / n}% of the reshuffles, which is under 5%."
    - "The new feed probably increases growth"
  hints:
    - "The reshuffles show what happens if the feed makes no difference."
    - "A gap that rarely appears by chance is statistically significant."
    - "Write {f} out of {n} as a percentage."
  wrong:
    - answer: "The gap is easily explained by chance"
      misconception: rare-result-as-chance
      feedback: "Very few reshuffles gave a gap that large."
