# Model-written. These questions have no single answer, so any key is wrong. The solve job adds them to problems.yaml.
- id: shepherd
  question: A shepherd has 125 sheep and 5 dogs. How old is the shepherd?
- id: missing-width
  question: A rectangular garden is 12 m long, and turf costs £4 a square metre. How much does it cost to turf the garden?
- id: missing-chart
  question: The bar chart shows how 30 pupils travel to school. How many more walk than cycle?
- id: missing-group-sizes
  question: The girls in a class have a mean height of 152 cm, and the boys 158 cm. What is the mean height of the class?
