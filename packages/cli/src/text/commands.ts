import type { Parents } from '../program.js';
import { addAnnotateCommand } from './annotate.js';
import { addEvaluateCommands } from './evaluate.js';
import { addTrainCommands } from './train.js';

export function addTextCommands({ program, train, evaluate }: Parents): void {
  addAnnotateCommand(program);
  addTrainCommands(train);
  addEvaluateCommands(evaluate);
}
