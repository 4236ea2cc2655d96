import { expect, test } from 'vitest';
import { audited, lines, SAVED } from './support.ts';

const shown = ({ name, columns, indexes }) =>
  `${name}: ${[
    ...columns.map(
      (one) =>
        `${one.name} ${one.type}${one.isRequired ? '' : '?'}${one.isPrimary ? ' pk' : ''}${one.references ? ` → ${one.references}` : ''}`,
    ),
    ...indexes.map((one) => `${one.isUnique ? 'unique' : 'index'}(${one.columns})`),
  ].join(', ')}`;

test.each(SAVED)('replays migrations saved %s in their order', async (_, save) => {
  const project = audited(
    save({
      'db/V1__start.sql': lines(
        '-- create table commented (a int);',
        'CREATE TABLE public."people" (',
        "  id serial, note text DEFAULT 'a;b)', price numeric(10, 2) NOT NULL, key varchar(9),",
        '  CONSTRAINT pk PRIMARY KEY (id)',
        ');',
        'create table scratch (a int);',
        'create table orders (id int primary key, owner int references people(id));',
        'create function f() returns void as $$ drop table orders; $$ language sql;',
      ),
      'db/V2__more.sql':
        'alter table people add column mail text, drop column note;\ncreate unique index m on people (mail);\n',
      'db/V10__last.sql': lines(
        'alter table people rename column mail to email;',
        'alter table people alter column email set not null;',
        'alter table people rename to users;',
        'drop table if exists scratch cascade;',
        '-- +goose Down',
        'drop table users;',
      ),
      'db/V11.down.sql': 'drop table orders;',
    }),
  );
  expect((await project.schema()).results.map(shown)).toEqual([
    'users: id serial pk, price numeric(10, 2), key varchar(9)?, email text, unique(email)',
    'orders: id int pk, owner int? → users.id',
  ]);
  expect((await project.schema({ table: 'Orders' })).total).toBe(1);
  await expect(project.schema({ table: 'user' })).rejects.toThrow('Did you mean users?');
});

test.each(SAVED)('reads models saved %s', async (_, save) => {
  const files = {
    'a.prisma': lines(
      ...[
        'model User {',
        '  id Int @id @map("user_id")',
        '  posts Post[]',
        '  @@map("users")',
        '}',
      ],
      ...[
        'model Post {',
        '  by Int? // who',
        '  user User? @relation(fields: [by], references: [id])',
      ],
      ...['  @@index([by])', '}'],
    ),
    'b/schema.rb': lines(
      ...['create_table "notes" do |t|', '  t.bigint "user_id", null: false'],
      ...['  t.index ["user_id"], unique: true', 'end', 'add_foreign_key "notes", "users"'],
    ),
    'c.ts':
      "import {} from 'drizzle-orm';\nconst t = pgTable('tags', { id: serial().primaryKey(), n: text('name') });\n",
    'd.py': lines(
      ...['from django.db import models', 'class Book(models.Model):'],
      ...[
        '    title = models.CharField(',
        '        max_length=9, null=True)',
        '    by = models.ForeignKey("Author")',
      ],
    ),
    'e.py': lines(
      ...['import sqlalchemy', 'class Pet(Base):', '    __tablename__ = "pets"'],
      ...['    id: Mapped[int] = mapped_column(primary_key=True)', '    age: Mapped[int | None]'],
      ...[
        '    owner = Column(Integer, ForeignKey("users.id"))',
        '    toys: Mapped[list] = relationship()',
      ],
    ),
  };
  expect((await audited(save(files)).schema()).results.map(shown)).toEqual([
    'users: user_id Int pk',
    'Post: by Int? → users.user_id, index(by)',
    'notes: id bigint pk, user_id bigint → users, unique(user_id)',
    'tags: id serial pk, name text?',
    'Book: title Char?, by_id ForeignKey → Author',
    'pets: id int pk, age int?, owner Integer? → users.id',
  ]);
});
