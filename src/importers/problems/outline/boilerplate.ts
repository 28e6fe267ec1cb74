// Removes the text around a worksheet's problems that is only layout or form filling.
import { combinePatterns } from "./classify-line.ts";

/** Matches Markdown heading and bold markers, but not the exponent operator in 2**3. */
const MARKDOWN_MARKUP = /^\s*#{1,6}\s+|(?<![\w)])\*\*|\*\*(?![\w(])/g;
/** Matches a label that only names the part of a problem that follows it. */
export const FIELD_LABEL =
  /^(?:(?:question|problem(?: statement)?|task|q) ?:(?:\s+|$)|(?:answer )?(?:options|choices):$)/i;

const CLOSING_LINE = combinePatterns(
  /^\W*(?:the end|end of (?:the )?[^\d=?]{2,30}|(?:please )?turn over|go on to the next page|continued)\W*$/,
  /^\W*(?:good luck|well done|great (?:job|work)|all the best|have fun|happy \w+ing)\b[^\d=?]{0,80}$/,
  /^(?:please )?(?:hand|turn) (?:it |this )?in\b[^=?]{0,60}$/,
  /^(?:extra (?:work )?space|use the back|this page (?:is )?(?:intentionally|left)|blank page)\b[^\d=?]{0,60}$/,
  /^(?:adapted from|licen[sc]ed under|(?:created|generated|made) (?:with|by|using)) [^=?]{2,100}$/,
  /^(?:(?:many )?thanks|thank you|(?:kind |best )?regards|best wishes|sent from my \w+)\W*$/,
  /^how did you (?:find|do|feel)\b[^\d]{0,40}$/,
);

/** Match name and answer blanks, field labels, metadata, page numbers, bare links, mark allocations and horizontal rules. */
const BOILERPLATE_PATTERNS = [
  /^(?:(?:first |last |student |full )?name|student(?=\W*_)|date|class|teacher|score|total|period|nom|prénom|classe|nombre|fecha|nome|datum|klasse|naam|姓名)\s*(?:[:：]|_{2,}|\.{3,}).*/i,
  /^page \d+(?: of \d+)?$|^- ?\d{1,2} ?-$|^(?:©|copyright\b).*|^\(?total\b.*\bmarks?\b.*/i,
  /^(?:answer|working)\s*:?(?=[\s_.…]*[_.…]{3})[\s_.…]*$|^answer\s*:\W{0,3}[_.…]{3,}.*|(?<!\b(?:your|the|an) )\banswer\s*:?\s*[_.…]{3,}.*/i,
  /^[[(]?(?:(?:my |your |show (?:your )?)work(?:ing)?(?: here)?|work(?= ?:)|work ?space|(?:answer|working) space|space for \w+|your answer)[\])]? ?:?[\s_.…]*$/i,
  /^(?:difficulty|tags?|points|marks|source|skill|standard|topic) ?: (?!.*\. )[^=?]{1,80}$|(?<=^\p{L}+ \d+:? )\((?:easy|medium|hard)\)$|(?<=^|\s)PTS:\s+\d.*/iu,
  /^(?:_{2,3}|\( {1,3}\))\s*(?=\d{1,3}[.)]\s)/,
  /^(?:\p{Emoji_Presentation}|\p{Extended_Pictographic}\ufe0f){1,3}\s*(?=\p{L}{2}|\d+[.)] )/u,
  /(?<=^(?:\p{L}+ ?)?\d+[.:)]? )(?:[⭐★☆]\ufe0f?){1,5}(?=$| \p{Lu})/u,
  /^(?:[•*-] )?https?:\/\/\S+$/,
  CLOSING_LINE,
  FIELD_LABEL,
  /[[(（]\s?(?:\d+(?:[.,]5)? ?(?:marks?|points?|pts?\.?|punkte?|p[ou]nt(?:os?|[is])?|балла?|分)(?: each| \(bonus\))?|maximum marks?: \d+)\s?[\])）]|(?<=[.?]\s{1,3}|\t|^)\[\d+\]$/gi,
  /(?<=(?:^|= ?)[_.…]{3}(?: ?[\p{L}°%]{1,3}[²³]?)?)\s{0,3}\(\d\d?\)$/u,
  /^[-_=*.…\s]{3,}$|(?<=[.?])\s*[_…]{3,}$|(?<==)\s*[_.…]{3,}$/,
];

export function stripBoilerplate(line: string): string {
  // Runs of spaces, dots, underscores and similar are only layout, so collapse each to 3 characters.
  const plainText = line
    .replace(/([ \t._…=*-])\1{3,}/g, "$1$1$1")
    .replace(/\s{4,}/g, "\t")
    .replace(/(?:\. ){4,}\.?/g, "...")
    .replace(MARKDOWN_MARKUP, "")
    .trim();
  return BOILERPLATE_PATTERNS.reduce((text, pattern) => text.replace(pattern, "").trim(), plainText);
}
