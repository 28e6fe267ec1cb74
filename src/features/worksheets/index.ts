// Worksheets: the forecast of a teacher's worksheet, and its warm-ups.
export { runReportForecastCommand, worksheetActions } from "./actions.ts";
