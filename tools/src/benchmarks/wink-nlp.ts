// Prints the seconds that wink-nlp needs to split, tokenise and tag the texts of a gzipped JSON Lines file.
import model from 'wink-eng-lite-web-model';
import wink from 'wink-nlp';
import { readRecords } from '../data.js';
import { seconds } from './timing.js';

const nlp = wink(model, ['sbd', 'pos']);
const records = readRecords<{ text: string }>('', process.argv[2]);
process.stdout.write(`${await seconds(() => records.forEach(({ text }) => nlp.readDoc(text)))}\n`);
