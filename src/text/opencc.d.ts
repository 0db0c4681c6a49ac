/** OpenCC's tables, as `from to|from to|...`. They load in a millisecond, where its converter builds tries. */
declare module 'opencc-js/dict/*' {
  const pairs: string;
  export default pairs;
}
