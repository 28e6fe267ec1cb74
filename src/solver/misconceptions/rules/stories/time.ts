// Times of day and durations, in minutes. A key that is a time of day counts from the last 12 o'clock.
import { createStoryBugs } from "./story-method.ts";

const ANY = /^/;

export const TIME_STORY_BUGS = createStoryBugs([
  {
    cue: ANY,
    right: "mod(T + m, 720)",
    example: ["Mia sets off at 14:50 and walks for 75 minutes. When does she arrive?", "16:05"],
    errors: {
      "hundred-minute-hour": [
        "common",
        ["mod(T + m - 40*floor((mod(T, 60) + m)/100), 720)", "mod(T + m - 40*floor(m/100), 720)"],
        "15:25",
      ],
      "clock-hour-miscounted": ["common", ["mod(T + m - 60, 720)", "mod(T + m + 60, 720)"], "15:05"],
      "story-subtracts-for-adding": ["occasional", ["mod(T - m, 720)"], "13:35"],
    },
  },
  {
    cue: ANY,
    right: "mod(T - m, 720)",
    example: ["Mia arrives at 16:05 after walking for 45 minutes. When did she set off?", "15:20"],
    errors: {
      "clock-hour-miscounted": ["common", ["mod(T - m - 60, 720)", "mod(T - m + 60, 720)"], "16:20"],
      "story-adds-for-subtracting": ["common", ["mod(T + m, 720)"], "16:50"],
    },
  },
  {
    cue: ANY,
    right: "mod(T + 60*h + m, 720)",
    example: ["Mia sets off at 14:50 and walks for 2 hours 25 minutes. When does she arrive?", "17:15"],
    errors: {
      "clock-hour-miscounted": ["common", ["mod(T + 60*h + m - 60, 720)", "mod(T + 60*h + m + 60, 720)"], "16:15"],
      "story-subtracts-for-adding": ["occasional", ["mod(T - 60*h - m, 720)"], "12:25"],
    },
  },
  {
    cue: ANY,
    right: "U - T",
    example: ["Mia sets off at 14:50 and arrives at 16:15. For how many minutes does she walk?", "85"],
    errors: {
      "hundred-minute-hour": ["common", ["U - T + 40*(floor(U/60) - floor(T/60))", "U - T + 40"], "165"],
      "clock-hour-miscounted": ["common", ["U - T + 60", "U - T - 60"], "145"],
      "subtracts-smaller-digit-from-larger": [
        "common",
        ["60*(floor(U/60) - floor(T/60)) + abs(mod(U, 60) - mod(T, 60))"],
        "155",
      ],
    },
  },
]);
