export default /* sql */ `
-- Content that is whole in a store. It never changes, and is deleted once it is unused and kept_until has passed.
create table blobs (
  id uuid primary key,
  -- Whose quota it counts towards.
  tenant_id integer not null,
  store text not null,
  size bigint not null,
  sha256 text not null,
  -- How many rows refer to it. Triggers count them.
  uses integer not null default 0,
  kept_until timestamptz not null
);
create index blobs_tenant on blobs (tenant_id) include (size);
create index blobs_unused on blobs (kept_until) where uses = 0;

-- Bytes that may be in a store, and that no row of blobs accounts for: they are being written, or are to be deleted.
create table loose_blobs (
  id uuid primary key,
  store text not null,
  -- Null while it is being written.
  abandoned_at timestamptz,
  -- The end of its writer's or its deleter's lease.
  due_at timestamptz not null
);

-- The bytes of the default store. Most files are compressed already, so PostgreSQL does not try.
create table blob_chunks (
  blob_id uuid not null,
  position integer not null,
  bytes bytea storage external not null,
  primary key (blob_id, position)
);

-- What has lost a use is kept no longer than its other uses, however new it is.
create function count_blob_use() returns trigger
language plpgsql as $$
begin
  if tg_op = 'INSERT' then
    update blobs set uses = uses + 1 where id = new.blob_id;
  else
    update blobs set uses = uses - 1, kept_until = least(kept_until, now()) where id = old.blob_id;
  end if;
  return null;
end $$;

-- A blob that is a file in tasks.
create table files (
  id uuid primary key references blobs on delete cascade,
  -- Where it was uploaded or made.
  workflow_id integer not null,
  -- Set on an upload. That caller may use it until the blob's kept_until, also without a task.
  caller text,
  name json not null,
  media_type text not null,
  -- Set on the copy of a caller's URL: a hash of the task and that URL.
  source uuid
);
create index files_uploads on files (workflow_id, caller) where caller is not null;
create index files_source on files (source) where source is not null;

create table task_files (
  task_id uuid not null references tasks on delete cascade,
  blob_id uuid not null references files,
  primary key (task_id, blob_id)
);
create index task_files_blob on task_files (blob_id);
create trigger count_use after insert or delete on task_files for each row execute function count_blob_use();

-- A blob that is a large file of a tenant's workflows.
create table workflow_files (
  tenant_id integer not null,
  sha256 text not null,
  blob_id uuid not null unique references blobs on delete cascade,
  primary key (tenant_id, sha256)
);

create table revision_files (
  workflow_id integer not null,
  revision integer not null,
  blob_id uuid not null references blobs,
  primary key (workflow_id, revision, blob_id),
  foreign key (workflow_id, revision) references revisions on delete cascade
);
create index revision_files_blob on revision_files (blob_id);
create trigger count_use after insert or delete on revision_files for each row execute function count_blob_use();

-- A workflow's installed packages, as an archive.
create table environments (
  workflow_id integer not null references workflows on delete cascade,
  -- A hash of the files that say what to install.
  key text not null,
  -- The sandbox image and the Python that it was built for.
  platform text not null,
  blob_id uuid not null unique references blobs,
  built_at timestamptz not null default now(),
  primary key (workflow_id, key, platform)
);
create trigger count_use after insert or delete on environments for each row execute function count_blob_use();

-- What the revision's environment is built from. Release 0.1.0 leaves it null.
alter table revisions add column dependencies json;
`;
