// The words that give a worksheet its structure, in English and other common languages. Each export is a regular
// expression source for the flags "iu".

export const buildAlternation = (words: string): string => `(?:${words.split(/,\s*/).join("|")})`;

/** Matches after a word in any script, where `\b` only supports ASCII. */
export const WORD_END = String.raw`(?![\p{L}\p{M}])`;

export const PROBLEM_WORDS = buildAlternation(`question, problem[ae]?, problème, exerci[sc]e, exerc[ií]cio, ejercicio,
  esercizio, exercici, task, aufgabe, übung, frage, pregunta, questão, quesito, domanda, opgave, oefening, vraag,
  uppgift, oppgave, tehtävä, zadanie, úloha, feladat, soal, soru, câu, bài, задача, задание, упражнение, вопрос,
  завдання, 문제, 問題, 问题, 题目, 习题, 练习, 問, שאלה, سؤال, cuestión, zadatak, naloga, άσκηση, תרגיל, تمرين`);

export const ANSWER_WORDS = buildAlternation(`answer, ans, réponse, respuesta, resposta, risposta, antwort, ergebnis,
  antwoord, svar, odpowiedź, jawaban, cevap, đáp án, đáp số, ответ, відповідь, 答案, 答え, 정답`);

export const SOLUTION_WORDS = buildAlternation(`solution, explanation, working, reasoning, rationale, soln?, corrigé,
  correction, soluci[oó]n, solució, solução, resolução, soluzione, lösung, oplossing, uitwerking, lösning, rozwiązanie,
  pembahasan, penyelesaian, çözüm, lời giải, решение, розв.язання, 解析, 解答, 解説, 풀이`);

export const ANSWER_SECTION_WORDS = buildAlternation(`answers, solutions, réponses, corrigés?, corrections?,
  respuestas, soluciones, solucionario, respostas, soluções, gabarito, risposte, soluzioni, lösungen, antworten,
  antwoorden, oplossingen, facit, odpowiedzi, kunci jawaban, cevap anahtarı, đáp án, ответы, решения, відповіді,
  参考答案, 答案, 解答, 정답`);

export const EXAMPLE_WORDS = buildAlternation(
  "examples?, exemples?, ejemplos?, exemplos?, esempio?, beispiele?, voorbeeld, contoh, пример",
);

export const HINT_WORDS = buildAlternation(
  "hints?, tips?, clue, indice, astuce, pista, dica, hinweis, tipp, подсказка, 提示",
);

/** The instruction verbs of languages other than English. None is also a common English word. */
export const TRANSLATED_VERBS = buildAlternation(`calcul(?:a|ar|e|er|ez), calcola(?:re)?, résou(?:dre|s), résolvez,
  d[eé]termin(?:a|ar|er|ez), détermine, développe[rz]?, factorise[rz], simplifie[rz]?, réduire, écri(?:re|s|vez),
  trouve[rz]?, montre[rz]?, démontre[rz]?, exprime[rz]?, complète, compléter, donne[rz]?, resuelve, resolver?, resolva,
  halla(?:r)?, encuentra, encontre, simplifi(?:ca|que), escrib[ae], escreva, efect[uú]a, efetue, expresa, factoriza,
  suma, resta, multiplica, risolvi, semplifica, trova, scrivi, berechnen?, bestimmen?, lösen?, vereinfachen?, kürze,
  schreibe, ermittle, zeichne, gib, bereken, los op, herleid, beräkna, oblicz, rozwiąż, hitung(?:lah)?, tentukan,
  tính, tìm, giải, реши(?:те)?, найди(?:те)?, вычисли(?:те)?, упрости(?:те)?, докажите`);

/** Instruction verbs in scripts that have no spaces between words. */
export const UNSPACED_VERBS = buildAlternation("计算, 化简, 解方程, 解下列, 求, 証明, 证明, 計算, 구하시오");
