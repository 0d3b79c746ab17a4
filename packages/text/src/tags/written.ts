// Compiled as TypeScript and as AssemblyScript.

/** How a word is written, beside how it usually is. Those from `InCapitals` on have no small letter. */
export const enum Written {
  /** Words such as `of` stay in lower case even in Title Case, so only longer ones are evidence against it. */
  LongInLowerCase,
  /** Any other word with small letters that needs no change. */
  Rightly,
  /** An ordinary word with a capital. */
  Capitalised,
  UnknownCapitalised,
  /** An ordinary word in capitals. */
  InCapitals,
  NameInCapitals,
  /** Too long for an acronym. */
  UnknownInCapitals,
  /** Acronyms, numbers and signs. */
  Caseless,
}
