import type { Parents } from '../program.js';
import { addCuesCommand } from './cues.js';
import { addEvaluateCommand } from './evaluate.js';
import { addLabelCommand } from './label.js';
import { addTrainCommand } from './train.js';

export function addSectionCommands({ program, train, evaluate }: Parents): void {
  addLabelCommand(program);
  addCuesCommand(program);
  addTrainCommand(train);
  addEvaluateCommand(evaluate);
}
