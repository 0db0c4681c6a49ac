/** The priors of a document's themes and of a theme's words. */
const ALPHA = 0.5;
const BETA = 0.01;

const SWEEPS = 40;

/** Park and Miller's generator, so that the same samples always give the same topic. */
function createRandom(): () => number {
  let state = 1;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/**
 * Latent Dirichlet allocation, by collapsed Gibbs sampling (Griffiths and Steyvers, 2004). Takes documents as lists of
 * word numbers below `vocabulary`, and gives the theme of each of those words.
 */
export function allocate(documents: number[][], vocabulary: number, themes: number): Uint8Array[] {
  const random = createRandom();
  const ofWord = new Float64Array(vocabulary * themes).fill(BETA);
  const sizes = new Float64Array(themes).fill(BETA * vocabulary);
  const sums = new Float64Array(themes);
  const states = documents.map((words) => ({
    words,
    chosen: new Uint8Array(words.length),
    mix: new Float64Array(themes).fill(ALPHA),
  }));

  function count(mix: Float64Array, word: number, theme: number, change: number): void {
    mix[theme] = (mix[theme] as number) + change;
    sizes[theme] = (sizes[theme] as number) + change;
    ofWord[word * themes + theme] = (ofWord[word * themes + theme] as number) + change;
  }

  function draw(mix: Float64Array, word: number): number {
    let sum = 0;
    for (let theme = 0; theme < themes; theme++) {
      sum += ((mix[theme] as number) * (ofWord[word * themes + theme] as number)) / (sizes[theme] as number);
      sums[theme] = sum;
    }
    const mark = random() * sum;
    let theme = 0;
    while ((sums[theme] as number) < mark) theme++;
    return theme;
  }

  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const { words, chosen, mix } of states) {
      for (let at = 0; at < words.length; at++) {
        const word = words[at] as number;
        if (sweep) count(mix, word, chosen[at] as number, -1);
        chosen[at] = draw(mix, word);
        count(mix, word, chosen[at] as number, 1);
      }
    }
  }
  return states.map(({ chosen }) => chosen);
}
