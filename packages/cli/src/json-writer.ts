export const JSON_WRITER = { json: (results: object): string[] => [`${JSON.stringify(results, null, 2)}\n`] };
