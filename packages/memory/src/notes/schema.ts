export const MIGRATIONS = [
  `CREATE TABLE notes (
     id INTEGER PRIMARY KEY AUTOINCREMENT, fingerprint TEXT NOT NULL,
     kind TEXT NOT NULL, text TEXT NOT NULL, reason TEXT, tags TEXT NOT NULL, links TEXT NOT NULL,
     origin TEXT, created_at INTEGER NOT NULL, updated_at INTEGER NOT NULL,
     uses INTEGER NOT NULL DEFAULT 0, used_at INTEGER,
     superseded_by INTEGER REFERENCES notes ON DELETE SET NULL
   );
   CREATE INDEX notes_by_fingerprint ON notes (fingerprint);
   CREATE VIRTUAL TABLE note_text USING fts5 (text, reason, labels, tokenize = 'porter ascii');
   INSERT INTO note_text (note_text, rank) VALUES ('secure-delete', 1);`,
  `CREATE TABLE vectors (
     id INTEGER PRIMARY KEY REFERENCES notes ON DELETE CASCADE,
     stamp TEXT NOT NULL, vector BLOB NOT NULL
   );`,
];
