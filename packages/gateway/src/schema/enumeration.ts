import { registerEnumType } from 'type-graphql';

/** An enum whose values are spelled as in the command's JSON. */
export function enumeration(name: string, description: string, values: readonly string[]): object {
  const members = Object.fromEntries(values.map((value) => [value, value]));
  registerEnumType(members, { name, description });
  return members;
}
