// Converts a card to a message payload within Discord's limits.
import type { APIEmbed, APIInteractionResponseCallbackData, RawFile } from "discord.js";
import { BYTES_PER_MB } from "../../shared/bytes.ts";
import { truncateText } from "../../shared/text.ts";
import type { Card, CardFile } from "../../ui/card.ts";
import { formatCardBody, plainTextFormatter } from "../../ui/layout.ts";
import { buildActionRows, listOverlongLabels } from "./components.ts";
import { escapeMarkdown, markdownFormatter, truncateMarkdown } from "./markdown.ts";

const MAX_TITLE_LENGTH = 256;
const MAX_DESCRIPTION_LENGTH = 4096;
const MAX_FOOTER_LENGTH = 1024;
const MAX_ALT_TEXT_LENGTH = 1024;
const MAX_FILES = 10;
const MAX_FILE_BYTES = 10 * BYTES_PER_MB;
/** Discord's request limit is 25 MiB; 1 MiB is reserved for the JSON body. */
const MAX_TOTAL_FILE_BYTES = 24 * BYTES_PER_MB;

const IMAGE_FILE_NAME = "picture.png";
const FULL_TEXT_FILE_NAME = "full-text.txt";
const EMBED_COLORS = { plain: 0x5865f2, good: 0x2e9e5b, warning: 0xe8a317, bad: 0xd64545 };

export interface MessagePayload {
  body: APIInteractionResponseCallbackData;
  files: (RawFile & CardFile)[];
}

/** Also valid as an edit: every field is set, so no content of the previous card remains. */
export function buildMessagePayload(card: Card): MessagePayload {
  const title = escapeMarkdown(card.title ?? "");
  const description = formatCardBody(card.body, markdownFormatter);
  const overlongLabels = listOverlongLabels(card);
  const isTruncated =
    title.length > MAX_TITLE_LENGTH || description.length > MAX_DESCRIPTION_LENGTH || overlongLabels.length > 0;

  const imageFile = card.picture && { name: IMAGE_FILE_NAME, data: card.picture.png };
  const candidateFiles = [
    imageFile,
    isTruncated ? createFullTextFile(card, overlongLabels) : undefined,
    ...(card.files ?? []),
  ];
  const { files, omittedFileNames } = selectFilesWithinLimits(candidateFiles.filter((file) => file !== undefined));

  const footerNotes = [];
  if (isTruncated) footerNotes.push(`Shortened to fit. All of it is in ${FULL_TEXT_FILE_NAME}.`);
  if (omittedFileNames.length > 0)
    footerNotes.push(`Too much for Discord to take, so not attached: ${omittedFileNames.join(", ")}.`);

  const embed: APIEmbed = { color: EMBED_COLORS[card.tone ?? "plain"] };
  if (title) embed.title = truncateMarkdown(title, MAX_TITLE_LENGTH);
  // Discord rejects an empty embed.
  if (description || !title) embed.description = truncateMarkdown(description, MAX_DESCRIPTION_LENGTH) || "\u200b";
  if (imageFile && files.includes(imageFile)) embed.image = { url: `attachment://${IMAGE_FILE_NAME}` };
  if (footerNotes.length > 0) embed.footer = { text: truncateText(footerNotes.join(" "), MAX_FOOTER_LENGTH) };

  const attachments = files.map((file, id) => ({
    id: String(id),
    filename: file.name,
    description: file === imageFile ? truncateText(card.picture?.description ?? "", MAX_ALT_TEXT_LENGTH) : undefined,
  }));
  return {
    body: { embeds: [embed], components: buildActionRows(card), attachments, allowed_mentions: { parse: [] } },
    files,
  };
}

function createFullTextFile(card: Card, overlongLabels: string[]): CardFile {
  const text = formatCardBody([card.title ?? "", ...card.body, { list: overlongLabels }], plainTextFormatter);
  return { name: FULL_TEXT_FILE_NAME, data: Buffer.from(`${text}\n`) };
}

function selectFilesWithinLimits(candidateFiles: CardFile[]): { files: CardFile[]; omittedFileNames: string[] } {
  const files: CardFile[] = [];
  const omittedFileNames: string[] = [];
  let remainingBytes = MAX_TOTAL_FILE_BYTES;
  for (const file of candidateFiles) {
    if (files.length < MAX_FILES && file.data.length <= Math.min(MAX_FILE_BYTES, remainingBytes)) {
      files.push(file);
      remainingBytes -= file.data.length;
    } else {
      omittedFileNames.push(file.name);
    }
  }
  return { files, omittedFileNames };
}
