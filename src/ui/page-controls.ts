import type { Page } from "../shared/pagination.ts";
import { formatNumber } from "../shared/text.ts";
import type { ActionId } from "./action-ids.ts";
import type { Block, Button } from "./card.ts";
import { filterTruthy } from "./text.ts";

type PagePosition = Pick<Page<unknown>, "pageIndex" | "pageCount">;

export const renderPageIndicator = ({ pageIndex, pageCount }: PagePosition): Block[] =>
  pageCount > 1 ? [{ aside: `Page ${formatNumber(pageIndex + 1)} of ${formatNumber(pageCount)}` }] : [];

export const renderPageButtons = (
  { pageIndex, pageCount }: PagePosition,
  buildPageId: (page: number) => ActionId,
): Button[] =>
  filterTruthy<Button>([
    pageIndex > 0 && { id: buildPageId(pageIndex - 1), label: "Previous page" },
    pageIndex + 1 < pageCount && { id: buildPageId(pageIndex + 1), label: "Next page" },
  ]);
