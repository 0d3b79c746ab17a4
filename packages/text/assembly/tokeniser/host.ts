/** Applies the token rules to a chunk of `units`, and calls `addToken` for each token. */
export declare function splitChunk(start: i32, end: i32): void;
