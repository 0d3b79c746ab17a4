import type { Parents } from '../program.js';
import { addEvaluateCommand } from './evaluate.js';
import { addExplainCommand } from './explain.js';
import { addListCommand } from './list.js';
import { addTrainPatternsCommand, addTrainTermhoodCommand } from './train.js';

export function addTermCommands({ program, train, evaluate }: Parents): void {
  addListCommand(program);
  addExplainCommand(program);
  addTrainPatternsCommand(train);
  addTrainTermhoodCommand(train);
  addEvaluateCommand(evaluate);
}
