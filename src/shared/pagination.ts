export interface Page<Entry> {
  entries: Entry[];
  /** Zero-based. */
  pageIndex: number;
  pageCount: number;
  totalCount: number;
}

/** Clamps `requestedIndex` to the last page, because the list may have shrunk since its button was rendered. */
export function getPage<Entry>(allEntries: readonly Entry[], requestedIndex: number, pageSize = 10): Page<Entry> {
  const pageCount = Math.max(1, Math.ceil(allEntries.length / pageSize));
  const pageIndex = Math.min(requestedIndex, pageCount - 1);
  return {
    entries: allEntries.slice(pageIndex * pageSize, (pageIndex + 1) * pageSize),
    pageIndex,
    pageCount,
    totalCount: allEntries.length,
  };
}
