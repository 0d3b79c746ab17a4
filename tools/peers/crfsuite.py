"""Times CRFsuite: crfsuite.py TRAIN HELD_OUT MODEL L2 ITERATIONS.

TRAIN and HELD_OUT hold one {"attributes", "labels"} sequence a line. Prints the CPU seconds and the decoded labels as JSON.
"""

import json
import os
import sys
import time

import pycrfsuite


def read(path):
    with open(path, encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def timed(work):
    start = time.process_time()
    result = work()
    return time.process_time() - start, result


train_path, held_out_path, model_path, l2, iterations = sys.argv[1:]
training, held_out = read(train_path), read(held_out_path)

trainer = pycrfsuite.Trainer("lbfgs", {"c2": float(l2), "max_iterations": int(iterations)}, verbose=False)
loading, _ = timed(lambda: [trainer.append(each["attributes"], each["labels"]) for each in training])
fitting, _ = timed(lambda: trainer.train(model_path))

tagger = pycrfsuite.Tagger()
tagger.open(model_path)
passes = [timed(lambda: [tagger.tag(each["attributes"]) for each in held_out]) for _ in range(10)]

json.dump(
    {
        "loading": loading,
        "training": loading + fitting,
        "iterations": len(trainer.logparser.iterations),
        "loss": trainer.logparser.last_iteration["loss"],
        "modelBytes": os.path.getsize(model_path),
        "decoding": min(seconds for seconds, _ in passes),
        "decoded": passes[0][1],
    },
    sys.stdout,
)
