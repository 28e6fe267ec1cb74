import { describe, expect, test } from "vitest";
import { readProblems } from "../../src/importers/problems/registry.ts";
import { course } from "../support/course.ts";

const readSheet = (text, name = "bank.csv") => readProblems(course, { name, bytes: Buffer.from(text) });
const EXPECTED_PROBLEM = { question: "18 : 2 = ?", choices: ["36", "9", "16"], key: "9", defect: undefined };

test.each([
  ["Spanish", "Enunciado;Opción A;Opción B;Opción C;Respuesta correcta\n18 : 2 = ?;36;9;16;b"],
  ["German", "Frage;Antwort1;Antwort2;Antwort3;RichtigeAntwort\n18 : 2 = ?;36;9;16;Antwort2"],
  ["Turkish", "Soru,A şık,B şık,C şık,Doğru cevap\n18 : 2 = ?,36,9,16,B"],
  ["Japanese", "問題,選択肢1,選択肢2,選択肢3,正解\n18 : 2 = ?,36,9,16,2"],
  ["a list in Russian", "Задание,Варианты,Ответ\n18 : 2 = ?,36;9;16,9"],
  ["a key that names a column", "question,option_a,option_b,option_c,answer\n18 : 2 = ?,36,9,16,option_b"],
  ["lettered options", "question,a,b,c,answer\n18 : 2 = ?,A) 36,B) 9,C) 16,B) 9"],
  ["a key with a trailing zero", "question,a,b,c,answer\n18 : 2 = ?,36,9,16,9.0"],
  ["a row for each option", "question,option,is_correct\n18 : 2 = ?,36,no\n,9,yes\n,16,no"],
  ["a flag for each option", "question,a,correct a,b,correct b,c,correct c\n18 : 2 = ?,36,0,9,1,16,0"],
  ["a starred option", "question,a,b,c\n18 : 2 = ?,36,*9,16"],
  ["HTML and an absent picture", "question,image,a,b,c,key\n<p>18 : 2 = ?</p>,null,36,<b>9</b>,16,B"],
  ["Blackboard's upload", "MC\t18 : 2 = ?\t36\tincorrect\t9\tcorrect\t16\tincorrect"],
  ["Respondus", "MC,,1,18 : 2 = ?,2,36,9,16"],
  ["Brightspace", "NewQuestion,MC\nQuestionText,18 : 2 = ?\nOption,0,36\nOption,100,9\nOption,25,16"],
])("a sheet is read without a warning: %s", async (_, text) => {
  expect(await readSheet(text)).toMatchObject({ problems: [EXPECTED_PROBLEM], warnings: [], leftOut: [] });
});

test.each([
  ["question,first,second,third,answer", "columns 2, 3, 4 as the options"],
  ["question,a,b,c,winner", "column 5 as the keys"],
  ["task,a,b,c,answer", "column 1 as the questions"],
  ["ceist,aon,dha,tri,ceart", "I do not know its headings"],
])("the unknown headings in %s are inferred, with a warning", async (header, warning) => {
  const file = await readSheet(`${header}\n18 : 2 = ?,36,9,16,B\n5 + 6 = ?,11,30,1,A`);
  expect(file).toMatchObject({
    problems: [EXPECTED_PROBLEM, { key: "11" }],
    warnings: [expect.stringContaining(warning)],
  });
});

test("options that never include the key are distractors", async () => {
  const file = await readSheet(
    "question,correct,option1,option2\nHalve 18.,9,8,7\nHalve 20.,10,5,40\nHalve 22.,11,12,44",
  );
  expect(file.problems[0]).toMatchObject({ choices: ["7", "8", "9"], key: "9" });
  expect(file.warnings).toEqual([expect.stringContaining("as the wrong answers")]);
});

test("among keys that are texts, a number that is no option's text is not read as an option's number", async () => {
  const { problems } = await readSheet("question,a,b,answer\nHalve 18.,9,8,9\nHalve 20.,5,10,10\nHalve 4.,8,16,2");
  expect(problems[2]).toMatchObject({ key: "2", warnings: [expect.stringContaining("not one of its choices")] });
});

test("a list of options does not decide the delimiter", async () => {
  const rows = [6, 8, 10, 12, 14, 16].map((value) => `Halve ${value}.,${value / 2};20;30;40;50,A`);
  const { problems } = await readSheet(["Pregunta,Opciones,Respuesta", ...rows].join("\n"));
  expect(problems.map(({ key }) => key)).toEqual(["3", "4", "5", "6", "7", "8"]);
});

describe("a row with unquoted commas", () => {
  test.each([
    ["Which is the origin?,(0,1),(0,0),B,", { choices: ["(0, 1)", "(0, 0)"], key: "(0, 0)" }],
    ["What follows 2,4,6?,7,8,B,Add 2", { question: "What follows 2, 4, 6?", key: "8" }],
    ["Halve 8.,4,2,A,Divide by 2,as usual", { key: "4", solution: "Divide by 2, as usual" }],
    ["Double 500.,1,000,2,500,A,", { key: undefined, defect: expect.stringContaining("more cells") }],
  ])("%s", async (row, expected) => {
    expect((await readSheet(`question,a,b,answer,explanation\n${row}`)).problems).toMatchObject([expected]);
  });
});

test.each([
  "question,a,b,answer\nFind x. ![a triangle](t.png),3,4,A",
  "question,a,b,answer\nWhich is a kite?,one.png,two.png,A",
  "pregunta,imagen,respuesta\nHalla x.,t.png,4",
])("a linked picture is flagged in %j", async (text) => {
  expect((await readSheet(text)).problems).toMatchObject([{ defect: expect.stringContaining("picture") }]);
});

test("Blackboard's other types are read from a .txt file", async () => {
  const { problems } = await readSheet(
    "NUM\tHalve 7.\t3.5\t0.1\nTF\t7 is even.\tfalse\nMAT\tDouble.\t2\t4\t3\t6\nESS\tWhy?",
    "bank.txt",
  );
  expect(problems.map(({ key }) => key)).toEqual(["3.5", "False", "4, 6", undefined]);
});

test("Brightspace's other types are read", async () => {
  const { problems } = await readSheet(
    [
      "NewQuestion,TF\nQuestionText,7 is even.\nTRUE,0\nFALSE,100",
      "NewQuestion,SA\nQuestionText,Halve 8.\nAnswer,50,2\nAnswer,100,4",
      "NewQuestion,M\nQuestionText,Double.\nChoice,1,2\nChoice,2,3\nMatch,2,6\nMatch,1,4",
    ].join("\n"),
  );
  expect(problems.map(({ key }) => key)).toEqual(["False", "4", "6, 4"]);
  expect(problems[2].question).toContain("3 → ___\n2 → ___");
});

test("a second column of wording is reported as unread", async () => {
  const { leftOut } = await readSheet("question,expression,a,b,answer\nSimplify this sum.,n+n,2n,n,A");
  expect(leftOut).toEqual([expect.stringContaining("Column expression")]);
});

test("a solution is the key only if it is a bare value", async () => {
  const { problems } = await readSheet("question,solution\nSolve 2x = 8.,x = 4\nHalve 6.,Share 6 between 2");
  expect(problems.map(({ key }) => key)).toEqual(["x = 4", undefined]);
});
