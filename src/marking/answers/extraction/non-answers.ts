const QUESTION =
  /^(?:(?:what|how)(?! about)|why|where|when|which|who|can (?:you|u|i)|could you|do (?:i|we)|wdym)(?:'?s)?\b/i;
const HELP_REQUEST =
  /\b(?:help|hints?|explain|stuck|confused|understand|question|skip|give up|(?:go to|next) problem|warm up|see solution|try again)\b/i;
const UNCERTAINTY = /\b(?:idk|dunno|no (?:idea|clue)|(?:don'?t|do not) (?:know|get)|not sure|unsure)\b/i;
export const THANKS_SOURCE = "thanks?(?: you| u)?(?: (?:so|very) much| a lot)?|thx|ty|tysm|cheers|please|pl[sz]";
const SMALL_TALK_SOURCE = [
  THANKS_SOURCE,
  "hi|hello|hey|yo|bye|good ?(?:morning|afternoon|evening|night|bye)|sir|miss",
  "ok(?:ay)?|kk|cool|nice|great|sorry|oops|lol|lmao|omg|ugh|huh|bruh|(?:ha){2,}|h+m+|u+m+|pass",
  "n/a|brb|afk|g2g|gtg|nvm|never mind|wait|hold on|hang on",
  "(?:give me|gimme|hold on|hang on) (?:a|\\d+) (?:sec|second|min|minute)s?|(?:just )?(?:a|1) (?:mo|moment)|(?:just )?a sec",
].join("|");
const SMALL_TALK = new RegExp(`^(?:(?:${SMALL_TALK_SOURCE})(?:[ ,.!]+|$)){1,5}$`, "i");
const WAIT_REQUEST =
  /^\W*(?:(?:wait|just|ok|sorry),? )?(?:one (?:sec|second|min|minute)|1 ?sec|two secs|a (?:second|minute))(?: please| pl[sz])?\W*$/i;

/** Whether extracted `text` is a question, a request for help or small talk. */
export function isNonAnswerText(text: string): boolean {
  if (!/[a-z]{2}|n\/a/i.test(text)) return false;
  const isGivingUp = UNCERTAINTY.test(text) && !/\d|\b(?:but|maybe)\b/i.test(text);
  return isGivingUp || QUESTION.test(text) || HELP_REQUEST.test(text) || SMALL_TALK.test(text);
}

/** Whether `typed` is like "one sec", which is an answer only if it is the correct one. */
export const isPossibleWaitRequest = (typed: string): boolean => WAIT_REQUEST.test(typed);
