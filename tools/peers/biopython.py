"""Parses a PubMed file with Biopython. Usage: biopython.py xml|medline FILE. Prints the records and the CPU and wall seconds."""
import json
import sys
import time

from Bio import Entrez, Medline

kind, path = sys.argv[1:]
cpu, wall = time.process_time(), time.perf_counter()
if kind == "xml":
    with open(path, "rb") as file:
        parsed = Entrez.read(file)
    records = len(parsed["PubmedArticle"]) + len(parsed["PubmedBookArticle"])
else:
    with open(path, encoding="utf-8") as file:
        records = sum(1 for _ in Medline.parse(file))
print(json.dumps({"records": records, "cpuSeconds": time.process_time() - cpu, "seconds": time.perf_counter() - wall}))
