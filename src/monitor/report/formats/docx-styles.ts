import type { IStylesOptions } from 'docx';
import type { Language } from '../../../domain/problem.ts';
import { COLOURS } from './colours.ts';

const { ink, soft, faint, line, accent, warning, warningWash } = COLOURS;

/** Named styles, so that an editor can restyle the whole report at once. Sizes are in half points. */
export function stylesOf(language: Language): IStylesOptions {
  const style = (id: string, run: object, paragraph: object = {}): { id: string; name: string } =>
    Object.assign({ id, name: id }, { basedOn: 'Normal', quickFormat: true, run, paragraph });
  return {
    default: {
      document: {
        run: {
          font: { ascii: 'Calibri', hAnsi: 'Calibri', eastAsia: 'Microsoft YaHei' },
          size: 21,
          color: ink,
          language: { value: language === 'zh' ? 'en-US' : 'en-GB', eastAsia: 'zh-CN' },
        },
        paragraph: { spacing: { before: 80, after: 80 } },
      },
      title: { run: { size: 48, bold: true } },
      heading1: {
        run: { size: 28, bold: true, color: ink },
        paragraph: {
          keepNext: true,
          outlineLevel: 0,
          spacing: { before: 360, after: 120 },
          border: { bottom: { style: 'single', size: 6, color: ink, space: 2 } },
        },
      },
      heading2: {
        run: { size: 21, bold: true, color: ink },
        paragraph: { keepNext: true, outlineLevel: 1, spacing: { before: 200, after: 0 } },
      },
      hyperlink: { run: { color: accent, underline: { type: 'none' } } },
    },
    paragraphStyles: [
      { id: 'Normal', name: 'Normal', quickFormat: true },
      style('Subtitle', { size: 22, color: accent }),
      style('Figure', { size: 40, bold: true }, { spacing: { before: 0, after: 0 } }),
      style('Cell', { size: 19 }, { spacing: { before: 40, after: 40 } }),
      style('Detail', { size: 17, color: faint }, { spacing: { before: 40, after: 40 } }),
      style('Notice', { size: 18, color: warning }, { shading: { type: 'clear', fill: warningWash } }),
      style('Note', { size: 19 }, { shading: { type: 'clear', fill: 'e5ecf6' } }),
      style(
        'Quote',
        { size: 19, color: soft },
        { indent: { left: 160 }, border: { left: { style: 'single', size: 12, color: line, space: 6 } } },
      ),
    ],
  };
}
