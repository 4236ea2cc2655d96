export const MIGRATIONS = [
  `CREATE TABLE folders (path TEXT PRIMARY KEY, parent TEXT, changed_at REAL NOT NULL);
   CREATE TABLE listings (path TEXT PRIMARY KEY, names TEXT NOT NULL);
   CREATE TABLE logs (
     path TEXT PRIMARY KEY, project TEXT,
     changed_at REAL NOT NULL, size INTEGER NOT NULL, is_read INTEGER NOT NULL
   );
   CREATE INDEX logs_by_time ON logs (changed_at);
   CREATE INDEX logs_unread ON logs (project) WHERE NOT is_read;
   CREATE TABLE sweeps (at INTEGER NOT NULL);
   CREATE TABLE sessions (
     id INTEGER PRIMARY KEY, session_id TEXT NOT NULL UNIQUE, agent TEXT NOT NULL,
     project TEXT NOT NULL, title TEXT NOT NULL, started_at INTEGER NOT NULL, ended_at INTEGER NOT NULL
   );
   CREATE INDEX sessions_by_project ON sessions (project, ended_at);
   CREATE TABLE records (id INTEGER PRIMARY KEY, log TEXT NOT NULL, record TEXT NOT NULL);
   CREATE INDEX records_by_log ON records (log);
   CREATE TABLE vectors (id INTEGER PRIMARY KEY, stamp TEXT NOT NULL, vector BLOB NOT NULL);
   CREATE VIRTUAL TABLE session_text USING fts5 (
     title, requests, commits, files, replies, work,
     content = '', contentless_delete = 1, tokenize = 'porter ascii'
   );`,
];
