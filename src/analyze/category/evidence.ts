import { type Category, generalOf } from '../../domain/category.ts';
import { SHIPPED_CATEGORIES } from '../../domain/shipped-categories.ts';
import type { Subject } from '../labels/scorer.ts';
import { argmax, sum } from '../learn/linear.ts';
import { createScanner, type Seeds, spell } from './lexicon.ts';
import { createSectionReader } from './sections.ts';
import { shippedScanner } from './shipped.ts';

/** A user gives a few words where we ship hundreds, and means each of them. */
const OWN_SEED_WEIGHT = 5;
/** Stretches the evidence to about a log-probability. */
const SHARPNESS = 3;
/** A section settles a doubtful text, but not a clear one: sites file some things oddly. */
const SECTION_BONUS = 3;
/** What a category gets of the evidence for a neighbour that is not on offer. */
const NEAREST_SHARE = 0.3;
/** Where a text with no sign of any subject goes. */
const CATCH_ALL = { code: 'society', bonus: 0.3 };
/** Less than this is a passing mention. */
const LEAST_FOR_SUBCATEGORY = 0.8;

/** What seed words and section names say about a document. */
export interface Evidence {
  /** One for each of `codes`. */
  scores(subject: Subject, codes: readonly string[]): number[];
  subcategoryOf(subject: Subject, category: string): string;
  sectionOf(section?: string): string | undefined;
}

function ownSeeds(catalogue: readonly Category[]): Seeds {
  const seeded = catalogue
    .flatMap((category) => [category, ...category.subcategories])
    .filter(({ seeds }) => seeds.length);
  return Object.fromEntries(
    seeded.map(({ code, seeds }) => [code, Object.fromEntries(seeds.map((seed) => [spell(seed), OWN_SEED_WEIGHT]))]),
  );
}

export function createEvidence(catalogue: readonly Category[]): Evidence {
  const seeds = ownSeeds(catalogue);
  const scanOwn = Object.keys(seeds).length ? createScanner(seeds) : undefined;
  const sectionOf = createSectionReader(catalogue);
  const byCode = new Map(catalogue.map((category) => [category.code, category]));
  const parents = new Map(catalogue.flatMap(({ code, subcategories }) => subcategories.map((sub) => [sub.code, code])));
  const nearest = new Map(SHIPPED_CATEGORIES.map(({ named, nearest }) => [named[0], nearest]));
  const totals = new Map<string, number>();
  let scanned: Subject['segmented'] | undefined;

  function totalsOf({ segmented }: Subject): Map<string, number> {
    if (scanned === segmented) return totals;
    scanned = segmented;
    totals.clear();
    shippedScanner(segmented.han)(segmented, totals);
    scanOwn?.(segmented, totals);
    return totals;
  }

  return {
    sectionOf,
    scores(subject, codes) {
      const weights = codes.map(() => 0);
      for (const [code, total] of totalsOf(subject)) {
        const category = parents.get(code) ?? code;
        const own = codes.indexOf(category);
        const at = own < 0 ? codes.indexOf(nearest.get(category) ?? '') : own;
        if (at >= 0) weights[at] = (weights[at] as number) + total * (own < 0 ? NEAREST_SHARE : 1);
      }
      const scale = SHARPNESS / Math.sqrt(1 + sum(weights));
      const section = subject.section && sectionOf(subject.section);
      return codes.map((code, at) => {
        const prior = (code === section ? SECTION_BONUS : 0) + (code === CATCH_ALL.code ? CATCH_ALL.bonus : 0);
        return (weights[at] as number) * scale + prior;
      });
    },
    subcategoryOf(subject, category) {
      const found = totalsOf(subject);
      const codes = byCode.get(category)?.subcategories.map(({ code }) => code) ?? [];
      const best = codes[argmax(codes.map((code) => found.get(code) ?? 0))] ?? '';
      return (found.get(best) ?? 0) < LEAST_FOR_SUBCATEGORY ? generalOf(category) : best;
    },
  };
}
