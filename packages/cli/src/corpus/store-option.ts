import { Option } from 'commander';

export interface StoreOptions {
  store: string;
}

export function storeOption(): Option {
  return new Option('--store <file>', 'the file that holds the corpora').env('BIOTERM_STORE').default('bioterm.db');
}
