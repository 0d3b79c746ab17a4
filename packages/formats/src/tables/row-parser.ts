import Papa from 'papaparse';
import { LIMITS, tooLarge } from '../input/limits.js';

export interface Row {
  cells: string[];
  /** The row's first line in a text file, or its number in a sheet. */
  number: number;
  /** `stray`: its quotes break the rules, so the cells are a best guess. `open`: the file ends inside its quotes. */
  quotes?: 'stray' | 'open';
  /** No line break follows it, so the file may have been cut here. */
  isUnfinished?: boolean;
}

/**
 * Turns lines into rows. A stray quote makes a CSV parser swallow the rows that follow it, so this one is handed a
 * record at a time, and lines that fail to make a well-formed record are taken one by one.
 */
export class RowParser {
  private readonly parser: Papa.Parser;
  /** A quoted cell, closed or open, with the separator and any spaces before it. */
  private readonly quotedCell: RegExp;
  /** The lines so far of a record whose quoted cell goes on. */
  private open: string[] = [];
  private openSize = 0;
  private lineCount = 0;

  constructor(private readonly delimiter: string) {
    this.parser = new Papa.Parser({ delimiter, newline: '\n' });
    this.quotedCell = new RegExp(`(^|[${delimiter}]) *("[^"]*(?:""[^"]*)*(?:"(?=[${delimiter}]|$)|$))`, 'g');
  }

  /** The rows that these lines complete. */
  add(lines: readonly string[], last: boolean): Row[] {
    const rows: Row[] = [];
    for (const line of lines) {
      this.lineCount++;
      if (this.open.length > 0) this.continueRow(line, rows);
      else this.startRow(line, rows);
    }
    if (last && this.open.length > 0) {
      const opened = rows.length;
      this.abandon(rows, this.lineCount + 1);
      // In a file that only sometimes quotes, as tab-separated ones do, a lone quote may be part of the text.
      if (this.delimiter !== '\t') rows[opened].quotes = 'open';
    }
    if (last && rows.length > 0) rows[rows.length - 1].isUnfinished = true;
    return rows;
  }

  private startRow(line: string, rows: Row[]): void {
    const number = this.lineCount;
    if (!line.includes('"')) return void rows.push({ cells: line.split(this.delimiter), number });
    const { cells, isOpen, isStray } = this.parse(line);
    if (isOpen && !isStray) {
      this.open = [line];
      this.openSize = line.length;
    } else {
      rows.push(isStray ? this.strayRow(line, number) : { cells, number });
    }
  }

  private continueRow(line: string, rows: Row[]): void {
    const number = this.lineCount - this.open.length;
    if ((this.openSize += line.length + 8) > LIMITS.record) throw tooLarge(`the row at line ${number}`, LIMITS.record);
    const { isOpen, isStray } = line.includes('"') ? this.parse(`"${line}`) : { isOpen: true, isStray: false };
    if (isOpen && !isStray) return void this.open.push(line);
    const { cells } = this.parse([...this.open, line].join('\n'));
    const swallowsRows = this.delimiter === '\t' && cells.some((cell) => cell.includes('\t') && cell.includes('\n'));
    if (isStray || swallowsRows) {
      this.abandon(rows, this.lineCount);
      this.startRow(line, rows);
    } else {
      rows.push({ cells, number });
      this.open = [];
    }
  }

  private abandon(rows: Row[], nextNumber: number): void {
    for (const [i, line] of this.open.entries()) {
      const number = nextNumber - this.open.length + i;
      const { cells, isOpen, isStray } = this.parse(line);
      rows.push(isOpen || isStray ? this.strayRow(line, number) : { cells, number });
    }
    this.open = [];
  }

  private strayRow(line: string, number: number): Row {
    const { cells, isOpen } = this.parse(line);
    return { cells: isOpen || this.delimiter === '\t' ? line.split(this.delimiter) : cells, number, quotes: 'stray' };
  }

  private parse(text: string): { cells: string[]; isOpen: boolean; isStray: boolean } {
    // People type a space after a comma, and that would hide a cell's opening quote.
    const isSpaced = this.delimiter !== '\t' && text.includes(`${this.delimiter} "`);
    const tight = isSpaced ? text.replace(this.quotedCell, '$1$2') : text;
    const { data, errors } = this.parser.parse(`${tight}\n`, 0, false) as Papa.ParseResult<string[]>;
    const has = (code: string): boolean => errors.some((error) => error.code === code);
    return { cells: data[0] ?? [], isOpen: has('MissingQuotes'), isStray: has('InvalidQuotes') };
  }
}
