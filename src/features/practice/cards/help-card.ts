import type { Block, Card, Line } from "../../../ui/card.ts";
import { filterTruthy } from "../../../ui/text.ts";
import { PRACTICE_BUTTON } from "./instance-card.ts";

interface CommandSummary {
  name: string;
  description: string;
  forTeachers?: boolean;
}

const renderCommandLine = ({ name, description }: CommandSummary): Line => [{ code: `/${name}` }, ` ${description}`];

export function renderHelpCard(commands: readonly CommandSummary[], isTeacher: boolean): Card {
  const studentCommands = commands.filter((command) => !command.forTeachers);
  const teacherCommands = commands.filter((command) => command.forTeachers && isTeacher);
  return {
    title: "How the tutor works",
    body: filterTruthy<Block>([
      "I set you problems, mark them, and tell a slip from a missing idea. When a problem needs something that tripped you before, you get a heads-up and a short warm-up first. My replies are private.",
      { list: studentCommands.map(renderCommandLine) },
      { heading: "On a problem" },
      {
        list: [
          [{ bold: "Answer" }, " takes your final answer, written any usual way, and your working if you like."],
          [{ bold: "Hint" }, " gives up to three hints. Only unaided first tries count towards mastery."],
          [{ bold: "I'm stuck" }, " gets you a refresher and the solution."],
          [{ bold: "Skip" }, " moves on and counts for nothing."],
        ],
      },
      teacherCommands.length > 0 && { heading: "For teachers" },
      teacherCommands.length > 0 && { list: teacherCommands.map(renderCommandLine) },
    ]),
    buttons: [PRACTICE_BUTTON],
  };
}
