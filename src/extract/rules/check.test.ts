import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Problem } from '../../domain/problem.ts';
import { checkRules, parseRules } from './check.ts';

const title = (rule: unknown) => ({ article: { title: rule } });

describe('checkRules', () => {
  it('spells out a bare selector, and accepts its own result', () => {
    const rules = checkRules({ filters: ['.ad'], ...title('h1') });
    expect(rules).toEqual({ filters: [{ selector: '.ad' }], ...title({ selector: 'h1' }) });
    expect(checkRules(rules)).toEqual(rules);
  });

  it.each([
    [[], 'The set of rules must be of type object.'],
    [{ article: { titel: 'h1' } }, 'The rule article has an unknown key, "titel".'],
    [title(''), 'The rule article.title.selector is empty.'],
    [title({}), 'The rule article.title needs a selector, a pattern or markers.'],
    [title('a'.repeat(1001)), 'is longer than 1000 characters'],
    [title('div['), 'The rule article.title.selector is not a valid CSS selector'],
    [title('div >'), 'is not a valid CSS selector'],
    [title('> div'), 'is not a valid CSS selector'],
    [title('p:nonsense'), 'is not a valid CSS selector'],
    [title('//div[@id="a"]'), 'is XPath'],
    [title({ pattern: '(a' }), 'The rule article.title.pattern is not a valid regular expression (missing closing )'],
    [title({ pattern: '(?<=a)b' }), 'may not use look-around'],
    [title({ pattern: '(a)\\1' }), 'may not use look-around or back-references'],
    [title({ pattern: 'a{900}b{900}c{900}' }), 'repeats too much'],
    [{ list: { links: { pattern: '(a)', template: '/$2' } } }, 'uses $2, which no group captures'],
    [{ list: { links: { pattern: '(a)', template: '/{id}' } } }, 'needs $1'],
    [{ list: { links: { pattern: '(a)', template: 'file:///$1' } } }, 'must make an http or https address'],
    [{ filters: [{ start: '<!--' }] }, 'The rule filters.0 needs either a selector, or both a start and an end.'],
    [{ kinds: [{ url: '*.html', kind: 'list' }] }, 'The rule kinds.0.url is not a valid regular expression'],
    [{ kinds: [{ url: 'a', kind: 'news' }] }, 'must be one of article, thread, list, other'],
  ])('refuses %j', (rules, message) => {
    expect(() => checkRules(rules)).toThrow(message);
  });

  it('names the cause in a file that is not JSON', () => {
    expect(() => parseRules('{"article": {"title": {"pattern": "\\d+"}}}')).toThrow('write each backslash twice');
    expect(() => parseRules('{"article": ')).toThrow('is not valid JSON');
  });

  it('throws nothing but a Problem that names the rule', async () => {
    const source = fc.string({ unit: fc.constantFrom(...'a1.#:[]()="\'\\*+>~|,{}?<^$ ', ':not', ':nth-child') });
    await fc.assert(
      fc.property(fc.oneof(source, fc.record({ pattern: source }), fc.jsonValue()), (rule) => {
        try {
          checkRules(title(rule));
        } catch (error) {
          expect(error).toBeInstanceOf(Problem);
          expect((error as Problem).data.details?.path).toMatch(/^article\.title/);
        }
      }),
      { numRuns: 500 },
    );
  });
});
