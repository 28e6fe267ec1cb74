import type { ActionArguments, RoutedActionName } from "../ui/action-ids.ts";
import { parseRowId } from "../ui/argument-codecs.ts";
import type { Choice } from "../ui/card.ts";
import type { AppContext } from "./app-context.ts";
import type {
  ChannelMessage,
  CommandDefinition,
  GuildMembershipSnapshot,
  OptionDefinition,
  Origin,
  Reply,
  Upload,
} from "./protocol.ts";
import type { RequestContext } from "./request-context.ts";

/** The data submitted with a button press, menu selection or form. */
export interface ActionInput<Args = unknown[]> {
  /** The parsed arguments encoded in the action id. */
  args: Args;
  /** The selected menu values. */
  values: string[];
  fields: Record<string, string>;
  uploads: Upload[];
  origin: Origin;
  /** Arrival time from `performance.now()`, taken before waiting for the member lock. */
  arrivedAt: number;
}

export type ActionHandler<Args = unknown[]> = (
  request: RequestContext,
  actionInput: ActionInput<Args>,
) => Promise<Reply>;

/** Handlers keyed by action name. Each receives the arguments that ROUTED_ACTIONS declares for its name. */
export type ActionHandlers = { [Name in RoutedActionName]?: ActionHandler<ActionArguments<Name>> };

type OptionDefinitions = Readonly<Record<string, OptionDefinition>>;
type OptionValueTypes = Record<"text" | "member" | "role" | "channel", string> & {
  integer: number;
  boolean: boolean;
  file: Upload;
};
type InferOptionValue<O extends OptionDefinition> = O["choices"] extends readonly (infer Choice)[]
  ? Choice
  : OptionValueTypes[O["type"]];
type OptionValues<O extends OptionDefinitions> = {
  [Name in keyof O]: O[Name]["required"] extends true
    ? InferOptionValue<O[Name]>
    : InferOptionValue<O[Name]> | undefined;
};

export interface Command<O extends OptionDefinitions = OptionDefinitions> extends CommandDefinition {
  options?: O;
  /** Restricts the command, its actions and its autocomplete to teachers. */
  forTeachers?: boolean;
  /** True if a paused student may use the command. */
  allowedWhilePaused?: boolean;
  runCommand(request: RequestContext, options: OptionValues<O>, origin: Origin): Promise<Reply>;
  /** May add to the reply of any command or action. */
  annotateReply?(request: RequestContext, reply: Reply): Promise<Reply>;
  /** Receives every message that the interface forwards, from any author. */
  handleMessage?(app: AppContext, message: ChannelMessage): Promise<void>;
  /** Receives every report of which guilds have the bot. */
  handleGuildSnapshot?(app: AppContext, snapshot: GuildMembershipSnapshot): Promise<void>;
  suggestChoices?(request: RequestContext, query: string, optionName: string): Promise<Choice[]> | Choice[];
  /** Handlers for buttons, menus and forms, keyed by action name (the first segment of the action id). */
  actions?: ActionHandlers;
}

/** Infers the `options` parameter type of `runCommand` from `definition.options`. */
export const defineCommand = <const O extends OptionDefinitions>(definition: Command<O>): Command =>
  definition as Command;

/** Returns the row id selected in a menu or, for a button, the `rowId` argument of its id. */
export const getSelectedRowId = ([selectedValue]: string[], rowId = 0): number =>
  selectedValue === undefined ? rowId : parseRowId(selectedValue);
