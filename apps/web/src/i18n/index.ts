export {
  formatAgo,
  formatDate,
  formatDuration,
  formatList,
  formatNumber,
  formatPercent,
  formatSpan,
  ordinal,
} from './format.ts';
export { say, t } from './speaker.ts';
