/** The data behind the text models: what it is and where it lies, who made it, and its licence as stated. */
export const SOURCES = {
  genia: [
    'GENIA Treebank (github.com/allenai/genia-dependency-trees), train and unassigned parts',
    'Corpus annotations (c) GENIA Project',
    'CC BY 3.0',
  ],
  craft: ['CRAFT (github.com/UCDenver-ccp/CRAFT), train', 'University of Colorado', 'CC BY 3.0'],
  ewt: ['UD English-EWT, train', 'LDC, Stanford University and Universal Dependencies contributors', 'CC BY-SA 4.0'],
  specialist: [
    'The part of the SPECIALIST Lexicon in LemmInflect',
    'US National Library of Medicine; (c) 2019 Brad Jascob',
    'MIT',
  ],
  wordnet: [
    'WordNet 3.0, from spacy-lookups-data',
    '(c) 2006 Princeton University; (c) 2019 ExplosionAI GmbH',
    '[WordNet](../licences/WordNet.txt); MIT',
  ],
  abstracts: [
    'About 48,000 abstracts from PubMed and CORD-19, as plain text (see the cards of the section models)',
    'Their authors',
    'Various, or none stated',
  ],
  medquad: ['MedQuAD, as plain text', 'Ben Abacha and Demner-Fushman', 'CC BY 4.0'],
  bc2gm: ['BioCreative II gene mentions, train, as plain text', 'Tanabe, Smith and Wilbur (NLM)', 'Public domain'],
  biored: ['BioRED, train', 'NCBI', 'None on the corpus; NCBI distributes it in AIONER under MIT'],
  bc5cdr: ['BioCreative V CDR, train and dev', 'NCBI and the BioCreative V organisers', 'Public Domain Mark'],
  ncbi: ['NCBI Disease Corpus, train and dev', 'NCBI', 'Public domain'],
  nlmGene: ['NLM-Gene, train, with the labels of AIONER', 'US National Library of Medicine', 'CC0'],
  mesh: ['MeSH 2024', 'Courtesy of the US National Library of Medicine', "NLM's terms: free, with credit"],
  doid: ['Disease Ontology (2019)', 'Its curators', 'CC0'],
  medmentions: ['MedMentions, dev and test', 'Chan Zuckerberg Initiative', 'CC0'],
  sequoia: ['UD French-Sequoia, train', 'Candito, Seddah, Perrier and Guillaume', '[LGPL-LR](../licences/LGPL-LR.txt)'],
  gsd: ['UD French-GSD, dev', 'Google; de Marneffe, Guillaume and Perrier', 'CC BY-SA 4.0'],
  pud: ['UD French-PUD', 'Google and Universal Dependencies contributors', 'CC BY-SA 3.0'],
  lefff: [
    'Lefff 3.0b forms and 3.4 adjectives, from SEM and FrenchLefffLemmatizer',
    'Sagot and Clément',
    '[LGPL-LR](../licences/LGPL-LR.txt)',
  ],
  spacyFrench: [
    'The French tables of spacy-lookups-data',
    '(c) 2019 ExplosionAI GmbH; their own source is not stated',
    'MIT',
  ],
  frenchAbstracts: [
    '2,392 French abstracts from the WMT biomedical task, as plain text',
    'Their authors',
    'None stated',
  ],
} as const;
