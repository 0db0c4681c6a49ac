import type { Attachment } from '../../../domain/channel.ts';
import type { Report, ReportFormat } from '../../../domain/report.ts';

/** Each is loaded when it is asked for: the library for Word is large. */
const FORMATS: Record<ReportFormat, { type: string; write(report: Report): Promise<string | Uint8Array> }> = {
  html: { type: 'text/html; charset=utf-8', write: async (report) => (await import('./html.ts')).writeHtml(report) },
  docx: {
    type: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
    write: async (report) => (await import('./docx.ts')).writeDocx(report),
  },
  md: {
    type: 'text/markdown; charset=utf-8',
    write: async (report) => (await import('./markdown.ts')).writeMarkdown(report),
  },
};

const NAME_CHARACTERS = 40;

/** Letters, digits and hyphens only, which every file system and header takes. */
function nameOf({ subject, kind, from, until }: Report): string {
  const words = [[...subject].slice(0, NAME_CHARACTERS).join(''), kind, ...new Set([from, until])].join(' ');
  return words.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-/, '');
}

export async function writeReport(report: Report, format: ReportFormat): Promise<Attachment> {
  const { type, write } = FORMATS[format];
  const content = await write(report);
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  return { name: `${nameOf(report)}.${format}`, type, bytes };
}
