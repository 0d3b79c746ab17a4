"""Prints the seconds that spaCy needs to tag the texts of a gzipped JSON Lines file."""

import gzip
import json
import sys
import time

import spacy

nlp = spacy.load("en_core_web_sm", exclude=["parser", "ner", "lemmatizer"])
with gzip.open(sys.argv[1], "rt", encoding="utf-8") as lines:
    texts = [json.loads(line)["text"] for line in lines]
started = time.perf_counter()
for _ in nlp.pipe(texts):
    pass
print(time.perf_counter() - started)
