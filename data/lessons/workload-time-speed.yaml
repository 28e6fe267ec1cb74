topic: workload-time-speed
refresher:
  - "Someone who does a job in 6 hours does 1/6 of it each hour. That is their rate, and work = rate × time."
  - "Add rates, never times. Jobs of 6 hours and 3 hours give 1/6 + 1/3 = 1/2 of the job each hour, so together they take 2 hours."
  - "A leak has a negative rate. With identical workers, count the job in worker-days."
misconceptions:
  - combines-times
  - rate-as-time
  - adds-opposing-rate
  - ignores-work-done
