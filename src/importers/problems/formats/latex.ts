// LaTeX: the exam class, enumerate and tasks lists, and problem environments.

import { truncateText } from "../../../shared/text.ts";
import type { Annotations } from "../annotations.ts";
import { BLANK } from "../answer-keys.ts";
import type { ParsedProblems, ReaderInput } from "../imported-problem.ts";
import { createListMarker } from "../markup/list-labels.ts";
import { convertTable } from "../markup/table-lines.ts";
import { type Marker, startsWithMarker } from "../outline/markers.ts";
import { splitDocument } from "../outline/split-document.ts";
import { cleanLatexLines, type LatexLine } from "./latex-cleanup.ts";
import {
  convertTextCommand,
  isEmphasizedItem,
  isUndefinedGenerator,
  isUndefinedTemplate,
  skipLayoutArguments,
  takeColoredAnswer,
} from "./latex-commands.ts";
import {
  convertColumnCalculation,
  extractFormulaKeys,
  findUndefinedTemplate,
  formatFormula,
  splitLabelledFormula,
} from "./latex-formulas.ts";
import { ListStack, type OpenList } from "./latex-lists.ts";
import { expandLatex } from "./latex-macros.ts";
import { convertMoodleQuizzes } from "./latex-moodle.ts";
import {
  LENGTH,
  PICTURE_ENVIRONMENT,
  PROBLEM_ABBREVIATION,
  PROBLEM_NAME,
  PROBLEM_TITLE,
  SOLUTION_NAME,
} from "./latex-names.ts";
import { LatexOutput } from "./latex-output.ts";
import { convertDecoration } from "./latex-pictures.ts";
import { rewriteSource, splitAtTopLevel, TexScanner } from "./latex-source.ts";
import { splitAlignment, splitTable } from "./latex-tables.ts";

const ITEM_COMMAND = /^(?:item|task|(?:bonus)?(?:titled)?question|(?:bonus)?(?:sub)*part)$/;
const CHOICE_COMMAND = /^(?:(?:correct|wrong)choice|choice|(?:four|five)?(?:choices|ch)|(?:one|two)ch)$/i;
const ANSWER_COMMAND = /^(?:fillin|(?:ans|answer|sol|solution)(?:line|box|blank|key|text))$/;
const MATH_ENVIRONMENT = /^(?:equation|align(?:at)?|flalign|gather|multline|eqnarray|displaymath|math)\*?$/;
const INNER_MATH_ENVIRONMENT = /^(?:d?cases|array|aligned|[pbv]?matrix)$/;
const COMPUTED_COMMAND = /\\(?:computedvalue|pgfmath[a-z]+|directlua|luaexec|py|sage|csname|random|rand)(?![a-zA-Z])/;
const LAYOUT_ENVIRONMENT = /^(?:trivlist|center|minipage|multicols)/;
/** Matches "(2)" or "[2]" that ends a line. */
const MARK_ALLOCATION = / ?(?:\\text[a-z]{2})?\{?[([]\d\d?[)\]]\}?(?= ?(?:\n|\\\\|\\(?:par|item|vspace)\b))/y;
/** Matches before the rest of a group that is a short phrase with no formula, and no number but as in "Unit 2:". */
const LARGE_TITLE = /(?=(?:\\(?:bf|bfseries|sc) ?| ){0,4}\p{Lu}(?:\p{L}{2,12} [\d.]{1,5}:)?[\p{L} ,&'-]{2,60}\})/uy;
const DECORATIVE_FILE = /logo|crest|escudo|banner|letterhead|qr.?code/i;
const MAX_ITEM_LINE_COUNT = 40;
const MAX_NESTING_DEPTH = 12;

const joinLines = (lines: LatexLine[]): string =>
  lines
    .map(({ text, marker }) => (marker?.label ? `(${marker.label}) ${text.trim()}` : text).trim())
    .filter(Boolean)
    .join("\n");

class LatexReader {
  readonly #output = new LatexOutput();
  readonly lines = this.#output.lines;
  readonly warnings: Set<string>;
  readonly lists: ListStack;
  readonly #annotations: Annotations;
  #nestingDepth: number;
  #problemCount = 0;
  /** The index in `lines` after the last list of choices. */
  #choicesEndIndex: number | undefined;
  /** The parts of the last problem outside any list, as document classes other than exam have them. */
  #implicitParts: OpenList | undefined;

  constructor(annotations: Annotations, parent?: LatexReader) {
    this.#annotations = annotations;
    this.warnings = parent?.warnings ?? new Set();
    this.lists = new ListStack(parent?.lists);
    this.#nestingDepth = parent ? parent.#nestingDepth : 0;
  }

  read(source: string): LatexLine[] {
    if (++this.#nestingDepth > MAX_NESTING_DEPTH) this.warnings.add("Text that is nested too deeply was skipped.");
    const scanner = new TexScanner(this.#nestingDepth > MAX_NESTING_DEPTH ? "" : source);
    while (!scanner.isAtEnd) {
      const formula = scanner.takeFormula();
      if (formula !== undefined) this.#readFormula(formula);
      else if (scanner.take(/\n[ \t]*\n\s*/y)) this.lines.push({ text: "" }, { text: "" });
      else if (scanner.take(/\\(?:\\\*?(?:\s?\[[^\]]{0,40}\])?|newline\b|par\b)/y)) this.lines.push({ text: "" });
      else if (source[scanner.offset] === "\\")
        this.#readCommand(scanner.take(/\\([a-zA-Z@]+|.?)\*?/sy)?.[1] ?? "", scanner);
      else
        this.#output.appendText(
          (scanner.take(/[^\\$\n]+|./sy)?.[0] ?? "")
            .replace(/[{}]/g, "")
            .replace(/[~\s]+/g, " ")
            .replace(/``|''/g, '"')
            .replace(/-{2,3}/g, "–"),
        );
    }
    this.#nestingDepth--;
    return this.lines;
  }

  readDocument(source: string): LatexLine[] {
    this.read(source);
    return this.#output.finishLines();
  }

  #readFormula(tex: string): void {
    const pieces = splitLabelledFormula(tex);
    if (pieces.length === 0) this.#appendFormula(tex);
    for (const { label, formula } of pieces) {
      if (pieces.length > 1) this.#output.flushAnswers();
      if (pieces.length > 1 && this.lines.at(-1)?.text.trim()) this.lines.push({ text: "" });
      this.#output.appendText(`${label} `);
      this.#appendFormula(formula);
    }
  }

  #appendFormula(tex: string): void {
    const { formula, keys } = extractFormulaKeys(tex);
    this.#output.appendText(formatFormula(formula.replaceAll("\\computedvalue", "?")));
    if (COMPUTED_COMMAND.test(formula)) this.#flagComputedValue();
    const template = findUndefinedTemplate(formula);
    if (template)
      this.#output.appendText(
        this.#annotations.addWarning(`Its maths uses \\${template}, which the file does not define.`),
      );
    for (const key of keys) this.#output.addAnswer(formatFormula(key), "key");
  }

  #flagComputedValue(): void {
    this.#output.appendText(this.#annotations.addDefect("LaTeX computes some of its numbers. Send the compiled PDF."));
  }

  #convert = (source = "") => new LatexReader(this.#annotations, this).readDocument(source);
  #convertToText = (source = "") => joinLines(this.#convert(source));

  #readCommand(name: string, scanner: TexScanner): void {
    const list = this.lists.current;
    if (/^(?:text)?color$/.test(name) && (list ?? this.#implicitParts) && this.#readColoredText(name, scanner)) return;
    if (name === "begin") this.#beginEnvironment(scanner.takeGroup() ?? "", scanner);
    else if (name === "end") this.#endEnvironment(scanner.takeGroup() ?? "");
    else if (name === "openproblem") this.#openProblem();
    else if (name === "openbox" || name === "closebox") this.#readBoxEdge(name === "openbox" ? 1 : -1, scanner);
    else if (name === "hfill" && scanner.take(MARK_ALLOCATION)) this.#output.appendText(" ");
    else if (/^(?:auto|[cC])?ref$/.test(name) && scanner.take(/\{fig[^{}]{0,80}\}/iy))
      this.#output.appendText(this.#annotations.addMissingPicture("it is elsewhere in the file"));
    else if (name === "closeproblem") this.#closeProblem();
    else if (CHOICE_COMMAND.test(name)) this.#readChoices(name, scanner);
    else if (
      (ITEM_COMMAND.test(name) && (name !== "part" || list || this.#implicitParts)) ||
      (PROBLEM_NAME.test(name) && list)
    )
      this.#startItem(name, scanner);
    else if (PROBLEM_NAME.test(name) || (!list && PROBLEM_ABBREVIATION.test(name))) this.#readProblemArguments(scanner);
    else if (/^(?:(?:sub)*section|chapter|part|paragraph|frametitle)$/.test(name)) this.#readHeading(scanner);
    else if (ANSWER_COMMAND.test(name) || SOLUTION_NAME.test(name)) this.#readAnswer(name, scanner);
    else if (/^(?:includegraphics|tikz|input|include|subfile|includepdf|includesvg)$/.test(name))
      this.#readExternalContent(name, scanner);
    else if (/^(?:uplevel|fullwidth)$/.test(name)) {
      this.#output.flushAnswers();
      this.#output.addBlock({
        text: this.#convertToText(scanner.takeGroup()).replaceAll("\n", " "),
        role: this.lists.depth > 1 ? undefined : "heading",
      });
    } else if (/^(?:newpage|clearpage|eject|pagebreak)$/.test(name) && !scanner.take(/\[\d\]/y))
      this.#output.addBlock({ text: "", startsPage: true });
    else if (/^(?:large|huge)$/i.test(name) && !list && !this.lines.at(-1)?.text.trim() && scanner.take(LARGE_TITLE))
      this.#addHeading(scanner.takeRestOfGroup());
    else if (name === "setlist") this.lists.declareStyle(scanner.takeGroup("[") ?? "", scanner.takeGroup() ?? "");
    else if (name === "setcounter") this.lists.setCount(Number(scanner.takeGroups()[1]));
    else if (COMPUTED_COMMAND.test(`\\${name}`)) this.#flagComputedValue();
    else if (isUndefinedTemplate(name, scanner) || isUndefinedGenerator(name, scanner))
      this.#skipUndefinedCommand(name, scanner);
    else this.#output.appendText(convertTextCommand(name, scanner));
  }

  /** Consumes red or blue maths that ends an item, as a teacher's copy shows its answers, and returns true if it did. */
  #readColoredText(command: string, scanner: TexScanner): boolean {
    const recentLines = this.lines.slice(-MAX_ITEM_LINE_COUNT);
    const itemLines = recentLines.slice(
      Math.max(
        0,
        recentLines.findLastIndex(({ marker }) => marker),
      ),
    );
    const answer =
      itemLines.some(({ text }) => text.trim()) && !/\p{L}$/u.test(this.lines.at(-1)?.text.trimEnd().slice(-1) ?? "")
        ? takeColoredAnswer(command, scanner)
        : undefined;
    if (answer !== undefined) {
      this.#output.appendText(this.#annotations.addWarning("Its text in colour was read as its solution."));
      this.#output.addAnswer(this.#convertToText(answer), "solution");
    } else if (command === "textcolor" && recentLines.slice(-2).every(({ text, marker }) => !text.trim() && !marker))
      this.#output.appendText(this.#annotations.addWarning("It has a paragraph in colour, which may be its solution."));
    return answer !== undefined;
  }

  #readBoxEdge(edge: 1 | -1, scanner: TexScanner): void {
    const title = edge === 1 ? this.#convertToText(scanner.takeGroup()) : "";
    const isInProblem = this.lists.current ?? this.#implicitParts;
    this.lines.push(
      { text: "" },
      { text: title, boxEdge: isInProblem && edge === 1 ? undefined : edge },
      { text: "" },
      { text: "" },
    );
  }

  #readHeading(scanner: TexScanner): void {
    scanner.takeGroup("[");
    this.#addHeading(scanner.takeGroup());
  }

  #addHeading(source = ""): void {
    const text = this.#convertToText(source);
    this.#output.flushAnswers();
    const isInNewProblem =
      this.lines.slice(-4).findLast((line) => line.marker ?? line.text.trim())?.marker?.level === -1;
    const isProblemTitle = /^\p{L}/u.test(text) && PROBLEM_TITLE.exec(text)?.[0] === text;
    if (isProblemTitle && !isInNewProblem && !/\d/.test(text)) this.#openProblem();
    else this.#output.addBlock({ text, role: "heading" });
  }

  #skipUndefinedCommand(name: string, scanner: TexScanner): void {
    scanner.takeGroups();
    if (!this.lists.current && this.#problemCount === 0)
      this.warnings.add(`\\${name} was skipped: the file does not define it.`);
    else
      this.#output.appendText(
        `\\${name} ${this.#annotations.addDefect(`It uses \\${name}, which the file does not define.`)}`,
      );
  }

  #readAnswer(name: string, scanner: TexScanner): void {
    const option = scanner.takeGroup("[");
    const takesOption = name === "fillin" || name === "answerline";
    const source = takesOption ? option : (scanner.takeGroup() ?? option);
    scanner.takeGroup("[");
    if (name === "fillin") this.#output.appendText(BLANK);
    const isSize =
      LENGTH.test(source ?? "") || (!takesOption && /(?:line|box|blank)$/.test(name) && /^[\d.]*$/.test(source ?? ""));
    const lines = isSize ? [] : this.#convert(source);
    const keys = lines.filter(({ role }) => role === "key");
    const isKey = takesOption || (/^ans(?:wer)?(?:text|key)?$/i.test(name) && keys.length === 0);
    for (const key of keys) this.#output.addAnswer(key.text, "key");
    const text = joinLines(lines.filter(({ role }) => role !== "key"));
    if (text) this.#output.addAnswer(text, isKey ? "key" : "solution");
    else if (source === undefined && !/^(?:ans|fillin)|(?:line|box|blank)$/i.test(name))
      this.lines.push({ text: "Solution: " });
  }

  #readExternalContent(name: string, scanner: TexScanner): void {
    scanner.takeGroup("[");
    const argument = scanner.takeGroup() ?? scanner.take(name === "tikz" ? /[^;]*;?/y : /\s*\S*/y)?.[0] ?? "";
    const description = `${truncateText(argument.trim(), 60)} is a separate file`;
    if (name === "tikz") this.#readPicture(argument, true);
    else if (DECORATIVE_FILE.test(argument) && /graphics|svg/.test(name)) return;
    else if (/graphics|svg/.test(name)) this.#output.appendText(this.#annotations.addMissingPicture(description));
    else {
      this.warnings.add(`\\${name} was not followed: ${description}.`);
      if (this.lists.current || this.#implicitParts)
        this.#output.appendText(this.#annotations.addDefect(`Part of it is missing: ${description}.`));
    }
  }

  #readPicture(code: string, isInline: boolean): void {
    const decoration = convertDecoration(code);
    if (decoration !== undefined) this.read(decoration);
    else if (isInline) this.#output.appendText(this.#annotations.addMissingPicture("it is drawn in LaTeX"));
    else this.#output.addBlock({ text: this.#annotations.addMissingPicture("it is drawn in LaTeX") });
  }

  /** Reads one option, or all of them if each is an argument, as in \choice{3}{\True 4}{5}. */
  #readChoices(command: string, scanner: TexScanner): void {
    const marker: Marker = { kind: "choice", label: "" };
    const isCorrect = /correct/i.test(command) || /^!|correct/.test(scanner.take(/\[(!|correct)\]/y)?.[1] ?? "");
    const groups = scanner.takeGroups();
    if (groups.length < 3) this.lines.push({ text: isCorrect ? "[x] " : "", marker });
    for (const group of groups) {
      if (groups.length >= 3) this.lines.push({ text: /\\True\b/.test(group) ? "[x] " : "", marker: { ...marker } });
      this.read(group);
    }
  }

  #openProblem(): void {
    this.#output.flushAnswers();
    // A class may open the statement of a problem environment with \problem.
    if (this.lines.at(-1)?.marker?.level === -1 && !this.lines.at(-1)?.text.trim()) return;
    this.#implicitParts = { name: "parts", style: "a", count: 0 };
    this.lines.push({ text: "", marker: createListMarker("1", ++this.#problemCount, -1), isDeclared: true });
  }

  /** Reads a problem command that the file does not define. Its arguments are marks, then a statement, then a solution. */
  #readProblemArguments(scanner: TexScanner): void {
    scanner.takeGroup("[");
    const groups = scanner
      .takeGroups()
      .filter((group, index) => !(index === 0 && /^[\d.,\s]*$/.test(group)) && !LENGTH.test(group));
    const [statement = "", last = ""] = groups;
    const solution =
      groups.length === 2 && /\$|\\[([]|[.?]\s*$/.test(statement) && !last.includes("\\part")
        ? groups.pop()
        : undefined;
    this.#openProblem();
    this.read(groups.join(" "));
    if (solution) this.#output.addAnswer(this.#convertToText(solution), "solution");
  }

  /** Starts a new problem at the text between two lists of choices in one item. */
  #splitAtRepeatedChoices(): void {
    const lines = this.lines.slice(this.#choicesEndIndex ?? this.lines.length);
    const stem = lines.find(({ text, marker }) => marker ?? text.trim());
    const marker = this.lists.current?.lastMarker ?? createListMarker("1", this.#problemCount, -1);
    if (stem && !lines.some((line) => line.marker)) stem.marker = { ...marker };
    this.#choicesEndIndex = undefined;
  }

  #closeProblem(): void {
    this.#implicitParts = undefined;
    this.#closeItem(createListMarker("1", this.#problemCount, -1));
  }

  #startItem(command: string, scanner: TexScanner): void {
    if (command.includes("titled")) scanner.takeGroup();
    const option = scanner.takeGroup("[");
    const list = this.lists.current ?? (command.endsWith("part") ? this.#implicitParts : undefined);
    if (!list) {
      this.#openProblem();
      return;
    }
    this.#output.flushAnswers();
    if (/^(?:item|task)$/.test(command) && option !== undefined) {
      const label = this.#convertToText(option).replace(/^\w{1,2}$/, "$&)");
      this.lines.push({ text: `${label} `, level: Math.max(0, this.lists.depth - 1) });
    } else if (/choices/.test(list.name)) this.lines.push({ text: "", marker: { kind: "choice", label: "" } });
    else {
      const marker = this.lists.addItem(list);
      const isEmphasized = marker?.kind !== "number" && isEmphasizedItem(scanner);
      this.lines.push({ text: "", marker, isDeclared: command.endsWith("question"), isEmphasized });
    }
  }

  #beginEnvironment(name: string, scanner: TexScanner): void {
    if (MATH_ENVIRONMENT.test(name)) this.#readEquations(scanner.takeEnvironment(name).replace(/^\{\d\}/, ""));
    else if (INNER_MATH_ENVIRONMENT.test(name))
      this.#appendFormula(`\\begin{${name}}${scanner.takeEnvironment(name)}\\end{${name}}`);
    else if (PICTURE_ENVIRONMENT.test(name)) this.#readPicture(scanner.takeEnvironment(name), false);
    else if (/^(?:comment|coverpages)$/.test(name)) scanner.takeEnvironment(name);
    else if (SOLUTION_NAME.test(name) || name === "proof") {
      if (scanner.takeGroup("[") === undefined && name.endsWith("box")) scanner.takeGroup();
      const text = this.#convertToText(scanner.takeEnvironment(name));
      this.#output.flushAnswers();
      if (text) this.#output.addBlock({ text, role: "solution" });
    } else if (/^(?:tabular[xy*]?|longtable|tblr)$/.test(name)) this.#readTable(name, scanner);
    else if (PROBLEM_NAME.test(name) || PROBLEM_ABBREVIATION.test(name)) {
      scanner.takeGroup("[");
      scanner.take(/\{[^{}]{0,40}\}(?!\s*\{)|(?:\s*\{[^{}]{0,60}\}){2,}/y);
      this.#openProblem();
    } else if (
      this.lists.isListName(name) ||
      (!LAYOUT_ENVIRONMENT.test(name) && !this.lists.current && scanner.take(/(?=\s*\\item\b)/y))
    ) {
      scanner.take(/\n[ \t]*(?=\[)/y);
      const options = name === "list" ? scanner.takeGroups()[0] : scanner.takeGroup("[");
      scanner.take(/\s*\(\d\)|\{\d\}/y);
      if (name.endsWith("choices")) this.#splitAtRepeatedChoices();
      this.lists.openList(name, options ?? "");
    } else if (name === "frame") {
      scanner.takeGroup("[");
      this.#output.addBlock({ text: this.#convertToText(scanner.takeGroup()), role: "heading" });
    } else skipLayoutArguments(name, scanner);
  }

  /** Rows that are labelled, or that all end with "=", are separate problems. Any others are one system or derivation. */
  #readEquations(body: string): void {
    if (splitLabelledFormula(body).length > 1) {
      this.#readFormula(
        splitAtTopLevel(body, /&/)
          .join(" \\quad ")
          .replace(/ \\quad (?=\s*[=<>+-])/g, ""),
      );
      return;
    }
    const rows = splitAlignment(body);
    const areProblems =
      rows.length > 1 &&
      rows.every((row) => /=(?:\s|\\[,;:]|\\square)*\\\)$/.test(formatFormula(extractFormulaKeys(row).formula)));
    for (const [index, row] of rows.entries()) {
      if (areProblems) this.#output.flushAnswers();
      if (areProblems) this.lines.push({ text: "", marker: { kind: "bullet", label: "" } });
      else this.#output.appendText(index > 0 ? ", " : " ");
      this.#appendFormula(row);
    }
  }

  #endEnvironment(name: string): void {
    if (PROBLEM_NAME.test(name) || PROBLEM_ABBREVIATION.test(name)) this.#closeProblem();
    const list = this.lists.closeList(name);
    if (name.endsWith("choices")) this.#choicesEndIndex = this.lines.length;
    if (list?.style) this.#closeItem(list.lastMarker);
    else if (list) this.#output.addBlock({ text: "" });
  }

  #closeItem(closedMarker: Marker | undefined): void {
    this.#output.flushAnswers();
    this.#output.addBlock({ text: "", closedMarker });
  }

  #readTable(name: string, scanner: TexScanner): void {
    if (/[xy*]$/.test(name)) scanner.takeGroup();
    scanner.takeGroup("[");
    const [columns = "", body] = [scanner.takeGroup(), scanner.takeEnvironment(name)];
    const [rows, calculation] = [splitTable(columns, body), convertColumnCalculation(body)];
    const rowLabels = rows.map(([cell = ""]) => cell.slice(-40)).join();
    if (/\bQuestion\b/.test(rowLabels) && /\b(?:Points|Score|Marks)\b/.test(rowLabels)) return;
    const isInItem =
      this.lists.current ?? this.#implicitParts ?? startsWithMarker(this.lines.at(-1)?.text.trim() ?? "");
    if (calculation && !isInItem) this.lines.push({ text: "" }, { text: "" });
    if (calculation) this.#appendFormula(calculation);
    else if (/\\(?:item|question|part|choice|openproblem)\b/.test(body))
      this.read(rows.map((cells) => cells.join(" ")).join("\\\\ "));
    else {
      for (const line of convertTable(rows.map((cells) => cells.map(this.#convert)))) this.lines.push(line);
      this.lines.push({ text: "" });
    }
  }
}

export function readLatex({ text, annotations }: ReaderInput): ParsedProblems {
  const reader = new LatexReader(annotations);
  const { preamble, body } = expandLatex(text);
  rewriteSource(reader.lists.applyDeclarations(preamble), /\\setlist\b/g, (_, scanner) => {
    reader.lists.declareStyle(scanner.takeGroup("[") ?? "", scanner.takeGroup() ?? "");
    return "";
  });
  const leftOut: string[] = [];
  const result = splitDocument(
    cleanLatexLines(reader.readDocument(reader.lists.applyDeclarations(convertMoodleQuizzes(body))), leftOut),
  );
  return { ...result, leftOut: [...leftOut, ...result.leftOut], warnings: [...reader.warnings, ...result.warnings] };
}
