// The column headings of question sheets, in the languages in which teachers commonly write them.

const MAX_HEADING_LENGTH = 200;

const removeAccents = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "");

/** Drops accents, case, and the advice in a template's heading, as in "Answer 1 - max 75 characters" and "Correct answer(s)". */
export const normalizeHeading = (cell: unknown): string =>
  removeAccents(String(cell ?? "").slice(0, MAX_HEADING_LENGTH))
    .replace(/(?<=[a-z]{2})(?=[A-Z])/g, " ")
    .trim()
    .replace(/^\(([a-h])\)$/i, "$1")
    .split(/ [-–] |[(\n]/)[0]
    ?.replace(/[_\s*:.)-]+/g, " ")
    .trim()
    .toLowerCase() ?? "";

const createAlternation = (...lists: string[]) => `(?:${removeAccents(lists.join("|"))})`;

/** Creates a predicate that is true if a normalized heading fully matches one of `patterns`. */
function createMatcher(...patterns: string[]): (cell: unknown) => boolean {
  const pattern = new RegExp(`^${createAlternation(...patterns)}$`, "u");
  return (cell) => pattern.test(normalizeHeading(cell));
}

const QUESTION = createAlternation(
  "question|ques|quest|qn|problem|pregunta|problema|enunciado|enunciat|pergunta|questão|énoncé|frage|aufgabe|vraag|domanda|quesito",
  "soal|soalan|pertanyaan|soru|pytanie|otázka|kérdés|întrebare|pitanje|fråga|spørsmål|spørgsmål|kysymys|câu hỏi|savol|sual",
  "вопрос|задание|задача|питання|запитання|въпрос|ερώτηση|السؤال|سؤال|سوال|שאלה|प्रश्न|คำถาม|題目|题目|題幹|题干|問題文?|问题|문제|질문",
);
const ANSWER = createAlternation(
  "answer|ans|response|respuesta|resposta|resp|réponse|antwort|antwoord|risposta|jawaban|jawapan|cevap|odpowiedź|odpověď|válasz",
  "răspuns|odgovor|svar|vastaus|đáp án|javob|cavab|ответ|відповідь|отговор|απάντηση|الإجابة|إجابة|الجواب|پاسخ|תשובה|उत्तर|คำตอบ|答案|解答|回答|答え|답",
);
const OPTION = createAlternation(
  "option|opt|op|choice|alternative|alt|variant|opci[oó]n?|opc|alternativa|opção|choix|proposition|auswahl|alternativ|optie|opzione",
  "pilihan|opsi|seçenek|şık|opcja|možnost|varianta|lựa chọn|phương án|вариант|варіант|επιλογή|الخيار|خيار|گزینه|विकल्प|ตัวเลือก|選項|选项|選択肢|보기|선택지",
);
const CORRECT = createAlternation(
  "correct[aoe]?s?|right|true|corret+[ao]s?|certa|esatta|giusta|bonne|richtige?r?|korrekte?|juiste?|benar|doğru|poprawna|prawidłowa",
  "správná|helyes|corect|rätt|riktig|oikea|đúng|правильн\\p{L}{1,2}|верный|σωστή|الصحيحة?|صحیح|נכונה|सही|正確|正确",
);
const WRONG = createAlternation(
  "incorr?ec?t[aoe]?s?|wrong|false|fake|bad|fals[ao]|errad[ao]|errata|mauvaise|fausse|falsche?|foute?|salah|yanlış|неправильный|неверный|錯誤|错误",
);
const ANSWER_OR_OPTION = `(?:${ANSWER}|${OPTION})`;
const PLURAL = "(?:s|es|en)?";
const INDEX = "(?:index|idx|indice|number|num|no|id|letter|label|key|text|value)";

export const isQuestionHeading = createMatcher(
  `${QUESTION}s?(?: ?(?:text|title|stem|statement|body|content|description|prompt|latex|html|metni))?`,
  `(?:text[eo]?|testo|teks|текст|nội dung|treść|quiz|math)(?: de| da| della)?(?: la)? ${QUESTION}[aа]?`,
  "text|prompt|stem|q|statement|exercise|ejercicio|exercício|exercice|equation|expression|fragen?text|front|treść pytania",
);
export const isKeyHeading = createMatcher(
  `${CORRECT}(?: ?${ANSWER_OR_OPTION}${PLURAL})?(?: ?${INDEX})?`,
  `(?:${INDEX} )?${ANSWER_OR_OPTION}${PLURAL} ?${CORRECT}`,
  `(?:(?:final|expected|verified|model|numeric) )?${ANSWER}${PLURAL}(?: ?${INDEX})?`,
  `(?:indice|letra) ${CORRECT}|key|back|clave|gabarito|kunci(?: jawaban)?|lösung|solución|ergebnis|resultado|résultat|result|正解|正答|정답`,
);
export const isSolutionHeading = createMatcher(
  "(?:answer )?explanation|(?:worked )?solution|rationale|(?:general )?feedback|explicación|explicação|explication|justificación",
  "justificativa|retroalimentación|erkl(?:ä|ae)rung|spiegazione|uitleg|pembahasan|penjelasan|açıklama|giải thích|объяснение|пояснение|解析|解説|해설",
);
export const isPictureHeading = createMatcher(
  "(?:question |has )?(?:image|img|picture|figure|diagram|imagen|imagem|immagine|bild|afbeelding|gambar|resim|изображение|картинка|圖片|图片|画像)(?: ?(?:link|url|path|file|name|filename|src))?",
);
/** A column of text that precedes the question. */
export const isContextHeading = createMatcher("passage|context|stimulus|instructions?|contexto|texto base|consigne");
export const isTypeHeading = createMatcher("(?:question |q ?)?type|typ|tipo(?: \\p{L}+){0,2}|題型|题型");
/** A column about the question, whose values may look like keys or options. */
export const isMetadataHeading = createMatcher(
  `(?:${QUESTION} ?|q ?|s ?|sr |sl )?(?:id|no|nr|num|number|#)|index|order|(?:\\p{L}+ )?(?:difficulty|level|category|topic|subject|chapter|unit|grade|class|section|set)(?: id| level| name)?`,
  "points?|marks?|score|weight|time.*|duration|tags?|hints?|source|year|nivel|niveau|dificulta[d]|dificuldade|schwierigkeit|categor[ií]a|kategorie?|tema|thema|puntos|pontos|punkte",
);
export const isTagHeading = createMatcher("concepts?|skills?");
export const isDistractorHeading = createMatcher(
  `(?:${WRONG}(?: ?${ANSWER_OR_OPTION})?|${ANSWER_OR_OPTION} ?${WRONG}|distractor|distrator|distracteur) ?(?:\\d*|[a-h])`,
);
export const isOptionListHeading = createMatcher(
  "(?:answer |mcq )?(?:options|choices)(?: json| list)?|alternatives|possible answers|variants|opciones|opções|alternativas|choix|propositions",
  "optionen|antwortmöglichkeiten|opzioni|opties|pilihan|seçenekler|варианты(?: ответов| ответа)?|選項|选项|選択肢|보기",
);
/** Heads the keys, or the options if another column has the keys. */
export const isAnswerListHeading = createMatcher("answers|respuestas|respostas|réponses|antworten|risposte|ответы");
export const isDistractorListHeading = createMatcher("(?:incorrect|wrong) (?:answers|options)|distractors");
/** A column with one option in each row. */
export const isSingleOptionHeading = createMatcher(`${ANSWER_OR_OPTION}(?: text)?`);
/** A column that says whether an option is correct. */
export const isFlagHeading = createMatcher(
  `(?:${ANSWER_OR_OPTION} ?)?(?:(?:\\d|[a-h]) ?)?(?:is ?|es )?${CORRECT} ?(?:\\d|[a-h])?\\??`,
);

const OPTION_HEADING = new RegExp(
  `^(?:(?:${ANSWER} )?${ANSWER_OR_OPTION}s? ?#?(\\d\\d?|[a-h])(?: ?text)?|([a-h])(?: ?${OPTION})?)$`,
  "u",
);

/** Returns the number in a heading such as "Option 2", or that of the letter in "Option B". */
export function parseOptionNumber(cell: unknown): number | undefined {
  const label = OPTION_HEADING.exec(normalizeHeading(cell))?.slice(1).join("");
  return label ? (/\d/.test(label) ? Number(label) : "abcdefgh".indexOf(label) + 1) : undefined;
}

const CORRECT_REMARK = new RegExp(`\\(${CORRECT}(?: ${ANSWER})?\\)`, "iu");

/** True for a heading such as "Option 1 (correct)". */
export const hasCorrectRemark = (cell: unknown): boolean => CORRECT_REMARK.test(removeAccents(String(cell)));
