import { describe, expect, test } from "vitest";
import { readProblems } from "../../src/importers/problems/registry.ts";
import { course } from "../support/course.ts";

const tex = String.raw;
const readLatex = (source: string) => readProblems(course, { name: "sheet.tex", bytes: Buffer.from(source) });
const summarizeLatex = async (source: string) =>
  (await readLatex(source)).problems.map(({ label, question, choices, key }) =>
    [label, question, choices?.join("; "), key].filter(Boolean).join(" | "),
  );
const createList = (...items: string[]) => tex`\begin{enumerate}\item ${items.join(tex` \item `)} \end{enumerate}`;

describe("definitions", () => {
  test.each([
    [
      "a theorem that is titled as an exercise",
      tex`\newtheorem{z}{Aufgabe}\begin{document}\begin{z}Halve 18.\end{z}\begin{z}[easy]Double 7.\end{z}\end{document}`,
      ["1 | Halve 18.", "2 | Double 7."],
    ],
    [
      "an environment that prints its number",
      tex`\newenvironment{problem}[1]{\begin{trivlist}\item[\bfseries Problem #1.]}{\end{trivlist}}
        \begin{problem}{7} Halve 18.\end{problem}`,
      ["7 | Halve 18."],
    ],
    [
      "a command that prints a counter",
      tex`\newcounter{n}\setcounter{n}{4}\NewDocumentCommand{\exo}{m}{\stepcounter{n}\par\textbf{Exercice \then} #1}
        \exo{Halve 18.}\exo{Double 7.}`,
      ["5 | Halve 18.", "6 | Double 7."],
    ],
    [
      "an undefined command with a statement and a solution",
      tex`\exe{Halve 18.}{9} \exe{Double 7.}{}`,
      ["1 | Halve 18. | 9", "2 | Double 7."],
    ],
    [
      "a macro for probability, which is no problem",
      tex`\newcommand{\prob}[1]{P(#1)}${createList(tex`Find $\prob{A}$.`)}`,
      [tex`1 | Find \(P(A)\).`],
    ],
    [
      "a declared list that resumes a saved counter",
      tex`\newlist{qs}{enumerate}{1}\newcounter{saved}\begin{qs}\item Halve 18.\setcounter{saved}{\value{enumi}}\end{qs}
        \begin{qs}\setcounter{enumi}{\value{saved}}\item Double 7.\end{qs}`,
      ["1 | Halve 18.", "2 | Double 7."],
    ],
    [
      "a loop with arithmetic and a comparison",
      tex`\begin{enumerate}\foreach \n in {1,3,...,5}{\pgfmathtruncatemacro{\m}{2*(\n+1)}
        \item \ifnum\n>2 Halve\else Double\fi{} \m.}\end{enumerate}`,
      ["1 | Double 4.", "2 | Halve 8.", "3 | Halve 12."],
    ],
  ])("reads %s", async (_, source, expected) => {
    expect(await summarizeLatex(source)).toEqual(expected);
  });

  test("flags a random number", async () => {
    const { problems } = await readLatex(tex`\pgfmathsetmacro{\n}{random(2,9)}${createList(tex`Solve $x+\n=20$.`)}`);
    expect(problems[0]?.defect).toMatch(/computes some of its numbers/);
  });
});

describe("answers", () => {
  test.each([
    ["behind a flag that is off", tex`\newif\ifkey${createList(tex`Halve 18. \ifkey 9\else\vspace{1cm}\fi`)}`],
    ["in a macro that hides it", tex`\newcommand{\soln}[1]{}${createList(tex`Halve 18. \soln{9}`)}`],
    ["in red at the end of the item", createList(tex`Halve 18. {\color{red} 9}`)],
    ["in another language's environment", createList(tex`Halve 18. \begin{solucion}9\end{solucion}`)],
  ])("keeps a key %s", async (_, source) => {
    expect(await summarizeLatex(source)).toEqual(["1 | Halve 18. | 9"]);
  });

  test.each([
    [
      "the height of an answer space",
      tex`\newcommand{\answer}[1]{\vspace{#1}}${createList(tex`Halve 18.\answer{2cm}`)}`,
    ],
    ["a red number inside the sentence", createList(tex`Halve \textcolor{red}{18}.`)],
  ])("takes no key from %s", async (_, source) => {
    expect(await summarizeLatex(source)).toEqual(["1 | Halve 18."]);
  });

  test("gives each key to the problem whose typed label precedes it", async () => {
    const source = tex`1. Halve 18. \ansline{$18/2=$ \ans{9}} \par 2. Double 7. \ans{14} \par 3. Treble 5.`;
    expect(await summarizeLatex(source)).toEqual(["1 | Halve 18. | 9", "2 | Double 7. | 14", "3 | Treble 5."]);
  });

  test("reads options that are arguments", async () => {
    expect(await summarizeLatex(tex`\begin{ex}Halve 18.\choice{6}{\True 9}{12}{36}\end{ex}`)).toEqual([
      "1 | Halve 18. | 6; 9; 12; 36 | 9",
    ]);
  });
});

describe("layout", () => {
  test.each([
    [
      "labels inside a formula",
      tex`Expand. \[a)\ 2(x+1) \qquad b)\ 3(x+4)\]`,
      [tex`Expand. \(2(x+1)\)`, tex`Expand. \(3(x+4)\)`],
    ],
    ["a recurring decimal, which has no label", tex`Round $2.\overline{3}$.`, [tex`Round \(2.\overline{3}\).`]],
    ["a column sum", tex`\begin{tabular}{r}61\\$+$ 27\\\hline\end{tabular}`, [tex`\(61 + 27 =\)`]],
    ["a symbol in a column specification", tex`Solve \begin{tabular}{r@{=}l}2x & 8\end{tabular}`, ["Solve 2x=8"]],
    ["units and accents", tex`Fa\c{c}a \SI{3}{\square\metre}.`, ["Faça 3 m²."]],
  ])("reads %s", async (_, item, expected) => {
    expect((await readLatex(createList(item))).problems.map(({ question }) => question)).toEqual(expected);
  });

  test("leaves out a list of rules before the questions", async () => {
    const { problems, leftOut } = await readLatex(
      tex`${createList("Write in pen.")}\begin{questions}\question Halve 18.\end{questions}`,
    );
    expect(problems.map(({ question }) => question)).toEqual(["Halve 18."]);
    expect(leftOut).toEqual(["Write in pen. (a list of rules or advice)"]);
  });

  test.each([
    [
      "a boxed example",
      tex`\begin{tcolorbox}[title={Worked example}]${createList("Add 3 to get $x=5$.")}\end{tcolorbox}`,
    ],
    ["a command whose name starts with if", tex`\ifmorning{}{}`],
    ["a conditional that is never closed", tex`\ifdraft `],
  ])("reads only the problem after %s", async (_, prefix) => {
    expect(await summarizeLatex(prefix + createList("Halve 18."))).toEqual(["1 | Halve 18."]);
  });

  test("flags a drawing, but not an answer box or a logo", async () => {
    const { problems } = await readLatex(
      createList(
        tex`Find the angle. \tikz{\draw (1,0)--(0,0)--(1,1);}`,
        tex`Halve 18. \tikz{\draw (0,0) rectangle (2,1);}`,
        tex`Double 7. \includegraphics{school-logo}`,
      ),
    );
    expect(problems.map(({ defect }) => Boolean(defect))).toEqual([true, false, false]);
  });
});
