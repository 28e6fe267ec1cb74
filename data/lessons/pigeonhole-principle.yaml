topic: pigeonhole-principle
refresher:
  - "If there are more things than boxes, some box must hold at least two."
  - "To be certain of something, imagine the worst luck: how long could you go on without it happening? Then take one more."
  - "Example: with socks in 3 colours, the first 3 could all differ, so 4 socks guarantee a pair."
misconceptions:
  - assumes-best-case
  - stops-at-worst-case
  - fills-every-box
  - wrong-worst-case
