// The words in hand, as `Words` in src/tokens/words.ts describes them.

export let bounds: StaticArray<i32> = [];
export let words: StaticArray<i32> = [];
/** Words × `width`: what is known of each. */
export let rows: StaticArray<i32> = [];
export let width: i32;
