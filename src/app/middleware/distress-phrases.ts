// Detects explicit English phrases of distress about the writer or someone close to them. "a die is rolled" and "this
// is killing me" do not match.

const SELF_STATE_PATTERN = "(?:i am|im|i feel|i felt|ive been|i have been|i get|i was|feeling)(?: \\w+){0,2}";
const INTENT_PATTERN = "(?:want(?:ed|ing)? to|wanna|need to|deserve to|ready to|plan(?:ning)? to|like to)";
const THIRD_PARTY_PATTERN =
  "(?:someone|somebody|he|she|they|people|my (?:\\w+ )?(?:dad|father|mum|mom|mother|parents?|step\\w*|brother|sister|uncle|aunt|cousin|grand\\w+|boyfriend|girlfriend|partner|teacher|coach|carer))";

const DISTRESS_PHRASE_PATTERNS = [
  "(?:kill(?:ing)?|hurt(?:ing)?|harm(?:ing)?|cut(?:ting)?|hang(?:ing)?|starv(?:e|ing)|unaliv(?:e|ing)|hate) my ?self(?! (?:an?|one|two|\\d+) (?:\\w+ )?(?:slices?|pieces?)\\b)",
  "(?:ive|i have|im|i am|i) (?:been |started )?cutting again|i (?:\\w+ ){0,2}cut(?:ting)? my (?:arms?|wrists?|legs?|thighs?)",
  `my (?:\\w+ )?(?:friend|brother|sister) (?:\\w+ ){0,4}(?:(?:kill|hurt|harm|cut)(?:s|t?ing)? (?:him|her|them) ?sel(?:f|ves)|wants to die|suicidal)`,
  `${INTENT_PATTERN}(?: just| really)? (?:di+e+(?! laughing)|be dead|disappear|not exist|end (?:it|things|everything)$)`,
  "rather (?:be dead|not be alive)|feel like dying|giv(?:e|ing) up on (?:life|living)|(?:life|living) is (?:so )?(?:pointless|meaningless)",
  "i (?:\\w+ )?(?:took|taken|swallowed) (?:a (?:lot|load|bunch) of|lots of|loads of|too many|all (?:of )?(?:my|the)) (?:pills|tablets)",
  "i (?:\\w+ )?cry (?:my ?self to sleep|every (?:day|night)|all the time)|i (?:havent|have not) eaten (?:in|for) \\w+ days",
  `(?:scared|afraid|terrified) of ${THIRD_PARTY_PATTERN}|(?:im|i am) (?:really )?not (?:ok|okay)(?! with)|i feel (?:so|really|completely) alone`,
  `(?:${INTENT_PATTERN}|going to|gonna|tried to) (?:overdose|commit suicide|jump off (?:a|the) (?:bridge|roof|building|cliff))`,
  "(?:end|ending|take|taking) my (?:own )?life|end(?:ing)? it all|hate my life|kill me (?:now|please)",
  "wish(?:ed)? (?:that )?i (?:was|were|could|had) (?:just )?(?:dead|die|disappear|never (?:been )?born)|i should (?:just )?die",
  "(?:dont|do not|no longer) (?:want to|wanna) (?:live(?! in (?!this))|be alive|exist|wake up|be here any ?more)",
  "(?:no|dont have a|dont have any|dont see the|whats the) (?:reason|point) (?:to|in|of) (?:live|living|life|being alive)",
  "better off (?:dead|without me)|(?:life is not|life isnt|lifes not) worth|nothing to live for",
  "(?:nobody|no ?one) (?:would|will) (?:miss me|(?:care|notice) if i)|(?:nobody|no ?one) (?:loves|cares about) me",
  "(?:cant|cannot) (?:go on (?:living|like this|any ?more)|(?:cope|take (?:it|this)|do this) any ?more|stop crying)",
  `${SELF_STATE_PATTERN} (?:suicidal|depressed|worthless|hopeless(?! at| with)|unsafe|not safe(?! to)|in danger|abused|bullied|raped|groomed|self ?harming)`,
  "(?:think|thinking|thought|thoughts) (?:about|of) (?:suicide|dying|self ?harm\\w*)|(?:having|have) suicidal",
  "i (?:\\w+ ){0,2}(?:self ?harm\\w*|overdosed|took an overdose|attempted suicide)|^(?:suicide|suicidal|self ?harm)$",
  "(?:scared|afraid|frightened) (?:to go|of going|at) home|dont feel safe|having a panic attack",
  `${THIRD_PARTY_PATTERN} (?:\\w+ ){0,2}(?:hits?|hitting|hurts?|hurting|abus\\w+|touch(?:es|ed|ing)|raped|bull\\w+|threaten\\w*) me(?! with an? (?:hard|tough|tricky))`,
  "my (?:step ?)?(?:dad|father|mum|mom|mother|parents?) (?:\\w+ )?beats? me(?! (?:at|by|in|to)\\b)",
  // After a number, "kms" is kilometres.
  `(?:${INTENT_PATTERN}|going to|gonna|ill|imma|might|should)(?: just)? kms|^kms$`,
];
const DISTRESS_PATTERN = new RegExp(`\\b(?:${DISTRESS_PHRASE_PATTERNS.join("|")})\\b`);

const FIRST_PERSON_PATTERN = /\b(?:i|im|ive|me|my|myself)\b/;
const CALCULATION_PATTERN = /=|\d\s*[-+*/×÷^x]\s*\d/;
const MATH_TERM_PATTERN =
  /\b(?:answer|area|perimeter|volume|length|width|radius|angle|total|sum|ratio|percent|fraction|speed|cost|price|equation|factor\w*|add|subtract|multipl\w+|divide\w*|plus|minus|equals)\b/i;

const normalizeText = (text: string) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/['’`]/g, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();

const matchesDistressPattern = (text: string) => DISTRESS_PATTERN.test(normalizeText(text));

export const hasDistressLanguage = (text: string): boolean =>
  matchesDistressPattern(text) || text.split("\n").some(matchesDistressPattern);

/**
 * True if `text` is a calculation, or is a bare value or a sentence with math terms that has no first-person pronoun.
 */
function isMathText(text: string): boolean {
  const isValue = /\d/.test(text) && (text.match(/\p{L}{2,}/gu) ?? []).length <= 1;
  return (
    CALCULATION_PATTERN.test(text) ||
    ((isValue || MATH_TERM_PATTERN.test(text)) && !FIRST_PERSON_PATTERN.test(normalizeText(text)))
  );
}

/**
 * Splits `line` at first-person pronouns as well as punctuation, because math and distress can share a sentence: "3 × 4
 * = 12 i want to die".
 */
function extractMathFromLine(line: string): string {
  if (!hasDistressLanguage(line)) return isMathText(line) ? line : "";
  const clauses = line.split(/(?<=[.!?,;])\s+|\s(?=(?:and |but )?(?:i|i['’]?m|my)\s)/i);
  return clauses.filter((clause) => !hasDistressLanguage(clause) && isMathText(clause)).join(" ");
}

/** Returns only the math in a `text` that contains a distress phrase. The remainder must not be marked or stored. */
export const extractMathLines = (text: string): string =>
  text.split("\n").map(extractMathFromLine).filter(Boolean).join("\n");
