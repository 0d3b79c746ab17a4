/** Marks an SQLite file as a store: "BIOT" in ASCII. */
export const APPLICATION_ID = 0x42494f54;

/**
 * Step `n` takes a store from format `n` to format `n + 1`, which the file keeps as its `user_version`.
 * A released step never changes.
 */
export const MIGRATIONS = [
  `
  PRAGMA application_id = ${APPLICATION_ID};

  -- Ids are never reused, so that another process cannot take a new row for the one that it has cached.
  -- "revision" grows with each change to the documents or their analysis.
  CREATE TABLE corpora (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    language TEXT,
    revision INTEGER NOT NULL DEFAULT 0
  );

  -- A cache. A place in it that no document points to any more is one that was replaced or deleted.
  CREATE TABLE analyses (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    corpus INTEGER NOT NULL REFERENCES corpora ON DELETE CASCADE,
    version TEXT NOT NULL,
    size INTEGER NOT NULL,
    data BLOB NOT NULL
  );
  CREATE INDEX analyses_by_corpus ON analyses (corpus, version, size);

  -- "edition" grows when the text changes, so that a late analysis of the earlier text is not taken for its own.
  CREATE TABLE documents (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    corpus INTEGER NOT NULL REFERENCES corpora ON DELETE CASCADE,
    id TEXT NOT NULL,
    pmid TEXT,
    year INTEGER,
    edition INTEGER NOT NULL DEFAULT 0,
    analysis INTEGER REFERENCES analyses ON DELETE SET NULL,
    position INTEGER
  );
  CREATE INDEX documents_by_corpus ON documents (corpus);
  CREATE INDEX documents_by_id ON documents (corpus, id);
  CREATE INDEX documents_by_pmid ON documents (corpus, pmid);
  CREATE INDEX documents_by_year ON documents (corpus, year);
  CREATE INDEX documents_by_analysis ON documents (analysis, position);

  CREATE TABLE contents (key INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE, json TEXT NOT NULL);

  -- A change to the rule of identity needs a step that rewrites these.
  CREATE TABLE identities (
    key INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    corpus INTEGER NOT NULL,
    identity TEXT NOT NULL,
    PRIMARY KEY (corpus, identity, key)
  ) WITHOUT ROWID;
  CREATE INDEX identities_by_key ON identities (key);

  CREATE VIRTUAL TABLE search USING fts5 (
    title, text, content = '', contentless_delete = 1, tokenize = 'unicode61 remove_diacritics 2'
  );
  CREATE TRIGGER unlist AFTER DELETE ON contents BEGIN DELETE FROM search WHERE rowid = old.key; END;

  CREATE TABLE decisions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    corpus INTEGER NOT NULL REFERENCES corpora ON DELETE CASCADE,
    language TEXT NOT NULL,
    form TEXT NOT NULL,
    verdict TEXT NOT NULL CHECK (verdict IN ('accepted', 'rejected')),
    UNIQUE (corpus, language, form)
  );

  CREATE TABLE vocabularies (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    corpus INTEGER NOT NULL UNIQUE REFERENCES corpora ON DELETE CASCADE,
    name TEXT NOT NULL,
    size INTEGER NOT NULL,
    json TEXT NOT NULL
  );
  `,
];
