--
-- PostgreSQL database dump
--


-- Dumped from database version 18.6
-- Dumped by pg_dump version 18.6

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET transaction_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: begin_reading_state(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.begin_reading_state(task uuid, OUT conversation uuid, OUT workflow integer, OUT its_version bigint) RETURNS record
    LANGUAGE plpgsql
    AS $$
begin
  -- The lock keeps an erasure from leaving these rows behind.
  select conversation_id, workflow_id into conversation, workflow from tasks
  where id = task and (exists (select from turns where task_id = task) or exists (select from runs where task_id = task))
  for key share;
  if not found then return; end if;
  select version into its_version from state_readers where state_id = conversation and task_id = task;
  if found then return; end if;
  insert into states (id, workflow_id) values (conversation, workflow)
  on conflict (id) do update set version = states.version returning version into its_version;
  insert into state_readers values (conversation, task, its_version)
  on conflict (state_id, task_id) do update set version = state_readers.version returning version into its_version;
end $$;


--
-- Name: begun_turns(integer); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.begun_turns(workflow integer) RETURNS TABLE(conversation uuid, turn_group uuid)
    LANGUAGE plpgsql
    AS $$
begin
  return query
    with highest as materialized (
      select coalesce(max(floor), '-infinity') as floor from turn_floors where workflow_id = workflow
    )
    select coalesce(turn_conversation_id, task_id), coalesce(group_id, task_id) from turns
    where workflow_id = workflow and fence is not null and queued_at >= (select floor from highest)
    union all
    select coalesce(turn_conversation_id, task_id), coalesce(group_id, task_id) from turns
    where workflow_id = workflow and fence is null and claims > 0 and not must_rejoin
      and queued_at >= (select floor from highest);
end $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: lineage; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.lineage (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    home text,
    timeline text,
    beat bigint DEFAULT 0 NOT NULL,
    restore_ids text[] DEFAULT '{}'::text[] NOT NULL,
    status text DEFAULT 'open'::text NOT NULL,
    sign text,
    found_at timestamp with time zone,
    kept_until timestamp with time zone,
    is_audited boolean DEFAULT true NOT NULL,
    CONSTRAINT lineage_status_check CHECK ((status = ANY (ARRAY['open'::text, 'holding'::text, 'closed'::text])))
);


--
-- Name: check_lineage(bigint, text, boolean); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.check_lineage(witness bigint, restore_id text, beats boolean) RETURNS public.lineage
    LANGUAGE plpgsql
    AS $$
declare
  known lineage;
  new_home text := 'lineage'::regclass::oid::text;
  new_timeline text;
  now_ms bigint := (extract(epoch from clock_timestamp()) * 1000)::bigint;
  is_new_id boolean;
  new_sign text;
begin
  -- A managed server may withhold either of these.
  begin
    new_home := new_home || ' ' || (select system_identifier from pg_control_system());
  exception when others then null;
  end;
  begin
    new_timeline := left(pg_walfile_name(pg_current_wal_lsn()), 8);
  exception when others then null;
  end;

  select * into strict known from lineage;
  -- Nothing can run on a read-only server. One that lacks commits is refused, because it may be promoted at any time.
  if current_setting('transaction_read_only')::boolean and known.beat >= witness then
    return known;
  end if;
  if (known.home, known.timeline) is not distinct from (new_home, new_timeline) and known.beat >= witness and restore_id is null then
    if beats and known.beat < now_ms - 1000 then
      update lineage set beat = now_ms where id in (select id from lineage where beat = known.beat for update skip locked);
      select * into strict known from lineage;
    end if;
    return known;
  end if;

  select * into strict known from lineage for update;
  is_new_id := restore_id is not null and restore_id <> all(known.restore_ids);
  new_sign := case
    when is_new_id and (known.home is not null or exists (select from queues)) then 'declared'
    when known.home <> new_home then 'copy'
    when known.beat < witness then 'lost-commits'
    when known.timeline <> new_timeline and witness < known.beat - 10000 then 'recovery'
  end;
  if new_sign is not null then
    update lineage set status = 'holding', sign = new_sign, found_at = date_trunc('milliseconds', clock_timestamp()),
      kept_until = to_timestamp(nullif(beat, 0) / 1000.0), is_audited = false;
    -- A sandbox that has outlived the restore has seen later fences, and would refuse these.
    perform setval('fences', greatest(nextval('fences'), now_ms * 1000));
  end if;
  update lineage set home = new_home, timeline = new_timeline, beat = greatest(beat + 1, witness + 1, now_ms),
    restore_ids = case when is_new_id then restore_ids || restore_id else restore_ids end
  returning * into known;
  return known;
end $$;


--
-- Name: check_parent(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.check_parent(parent uuid, conversation uuid, OUT refusal text, OUT turn_group uuid) RETURNS record
    LANGUAGE plpgsql STRICT
    AS $$
declare
  ancestor uuid := parent;
  seen uuid[] := '{}';
  above record;
begin
  while ancestor <> all(seen) loop
    perform from tasks where id = ancestor for key share;
    select task.turn, group_id, state in ('failed', 'canceled') or ending is not null as has_ended,
      case when task.conversation_id = conversation then coalesce(group_id, task_id) end as shared_group,
      case when task_id is null then parent_task_id when unwinds_to is null then sender_task_id end as next
    into above
    from tasks task left join lateral (select * from turns where task_id = ancestor offset 0) turns on true
    where id = ancestor;
    if not found then
      refusal := case when ancestor = parent then 'erased' end;
      return;
    elsif above.has_ended then
      refusal := 'ended';
      return;
    end if;
    turn_group := coalesce(above.shared_group, turn_group, above.group_id,
      left(encode(sha256(uuid_send(ancestor) || int4send(above.turn)), 'hex'), 32)::uuid);
    seen := seen || ancestor;
    ancestor := above.next;
  end loop;
end $$;


--
-- Name: close_approval(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.close_approval() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  update approvals set outcome = case when expires_at <= now() then 'expired' else 'withdrawn' end,
    closed_at = least(expires_at, now())
  where task_id = new.task_id and run = new.run and key = new.key and outcome is null;
  return null;
end $$;


--
-- Name: close_approvals_of_run(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.close_approvals_of_run() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  update approvals set outcome = case when expires_at <= now() then 'expired' else 'withdrawn' end,
    closed_at = least(expires_at, now())
  where task_id = old.task_id and outcome is null;
  return null;
end $$;


--
-- Name: count_blob_use(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.count_blob_use() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  if tg_op = 'INSERT' then
    update blobs set uses = uses + 1 where id = new.blob_id;
  else
    update blobs set uses = uses - 1, kept_until = least(kept_until, now()) where id = old.blob_id;
  end if;
  return null;
end $$;


--
-- Name: first_queued_at(integer, timestamp with time zone, timestamp with time zone); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.first_queued_at(workflow integer, since timestamp with time zone, until timestamp with time zone) RETURNS timestamp with time zone
    LANGUAGE plpgsql
    AS $$
begin
  return (select least(until,
    (select queued_at from turns where workflow_id = workflow and fence is not null
     and queued_at >= since and queued_at < until order by queued_at limit 1),
    (select queued_at from turns where workflow_id = workflow and fence is null and not is_suspended
     and queued_at >= since and queued_at < until order by queued_at limit 1)));
end $$;


--
-- Name: forbid_rollback(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.forbid_rollback() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  insert into kysely_migration values (tg_argv[0], now()::text) on conflict do nothing;
  return null;
end $$;


--
-- Name: free_slots(integer, uuid, uuid[]); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.free_slots(workflow integer, serving uuid, replaced uuid[]) RETURNS integer
    LANGUAGE plpgsql
    AS $$
declare
  queue queues;
begin
  if not exists (
    select from turns where workflow_id = workflow and fence is null and not is_suspended
    and queued_at >= (select coalesce(max(floor), '-infinity') from turn_floors where workflow_id = workflow)
  ) then
    return 0;
  end if;
  select * into queue from queues where workflow_id = workflow for no key update;
  if queue.paused or queue.deployment_id is distinct from serving
    or not (queue.superseded @> replaced and queue.superseded <@ replaced) then
    return 0;
  end if;
  -- A stopping turn takes no slot. It may wait for days for a sub-task's undo, which needs one.
  return greatest(0, queue.concurrency - (
    select count(*) from turns where workflow_id = workflow and fence is not null and ending is null
    and queued_at >= (select coalesce(max(floor), '-infinity') from turn_floors where workflow_id = workflow)));
end $$;


--
-- Name: has_approval_below(uuid, timestamp with time zone); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.has_approval_below(task uuid, since timestamp with time zone) RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$
begin
  return exists (
    with recursive below (sub_task) as (
      select task
      union select child from below, lateral (
        select id from tasks where parent_task_id = sub_task
        union all select task_id from later_parents where parent_task_id = sub_task offset 0) children (child)
    )
    select from below, lateral (select * from approvals where task_id = sub_task offset 0) approval
    where sub_task <> task and coalesce(closed_at, expires_at) > since);
end $$;


--
-- Name: has_user_memories(integer); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.has_user_memories(workflow integer) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
begin
  return exists (select from user_memories where workflow_id = workflow);
end $$;


--
-- Name: has_work_to_stop(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.has_work_to_stop(task uuid) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
begin
  perform from tasks where id = task for update;
  return exists (select from tasks where id = task and background_sandboxes is not null)
    or exists (select from tasks where parent_task_id = task)
    or exists (select from later_parents where parent_task_id = task)
    or exists (select from runs where task_id = task);
end $$;


--
-- Name: join_open_run(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.join_open_run() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  select revision into new.run_revision from runs where task_id = new.task_id for share;
  if found and (exists (select from approvals where task_id = new.task_id and outcome is null) or has_approval_below(new.task_id, now())) then
    raise check_violation using message = 'a task that waits for an approval takes no message';
  end if;
  return new;
end $$;


--
-- Name: lower_floors_for_new_turns(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.lower_floors_for_new_turns() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
declare
  first record;
begin
  for first in select workflow_id, min(queued_at) as queued_at from added group by 1 order by 1 loop
    perform pg_advisory_xact_lock_shared(hashtext('moim turn floors'), first.workflow_id);
    delete from turn_floors where workflow_id = first.workflow_id and floor > first.queued_at;
  end loop;
  return null;
end $$;


--
-- Name: lower_floors_for_turn(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.lower_floors_for_turn() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  perform pg_advisory_xact_lock_shared(hashtext('moim turn floors'), new.workflow_id);
  delete from turn_floors where workflow_id = new.workflow_id and floor > new.queued_at;
  return null;
end $$;


--
-- Name: note_lost_sub_tasks(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.note_lost_sub_tasks() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  insert into lost_sub_tasks
  select id from tasks where id = any(array(select parent_task_id from deleted where parent_task_id is not null)) order by id
  on conflict do nothing;
  if tg_table_name = 'tasks' then
    delete from lost_sub_tasks where parent_task_id = any(array(select id from deleted));
  end if;
  return null;
end $$;


--
-- Name: open_approval(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.open_approval() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  if (select count(*) from approvals where task_id = new.task_id) >= 1000 then
    raise check_violation using message = 'a task has too many approvals';
  end if;
  insert into approvals (task_id, tenant_id, workflow_id, run, key, started_position, digest, deciders, needed,
                         requesters, requesting_customer, expires_at)
  select id, tenant_id, workflow_id, new.run, new.key, new.position, encode(sha256(convert_to(new.value, 'UTF8')), 'hex'),
    new.value::json->>2, (new.value::json->>3)::integer, array(
      with recursive above (task) as (
        select new.task_id
        union select parent from above, lateral (
          select parent_task_id from tasks where id = task
          union all select parent_task_id from later_parents where task_id = task offset 0) parents (parent)
      )
      select distinct sender
      from above, lateral (select unnest(array_append(members_above, caller)) from tasks where id = task offset 0) senders (sender)
      where starts_with(sender, 'member:')),
    customer_id, to_timestamp((new.facts->>'until')::float8 / 1000)
  from tasks where id = new.task_id
  on conflict do nothing;
  return null;
end $$;


--
-- Name: owe_pushes(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.owe_pushes() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  update push_configs
  set last_seq = new.last_seq, due_at = case when not abandoned then coalesce(due_at, now()) end
  where task_id = new.id;
  return null;
end $$;


--
-- Name: raise_floor(integer); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.raise_floor(workflow integer) RETURNS void
    LANGUAGE plpgsql
    SET lock_timeout TO '20ms'
    AS $$
declare
  was timestamptz := coalesce((select max(floor) from turn_floors where workflow_id = workflow), '-infinity');
  raised timestamptz := first_queued_at(workflow, was, now() - interval '100 milliseconds');
begin
  if raised <= was then
    return;
  end if;
  perform pg_advisory_xact_lock(hashtext('moim turn floors'), workflow);
  was := coalesce((select max(floor) from turn_floors where workflow_id = workflow), '-infinity');
  raised := first_queued_at(workflow, was, raised);
  if raised > was then
    -- The lock is held until the commit, which therefore does not wait for the disk. A floor that is lost costs nothing.
    set local synchronous_commit = off;
    insert into turn_floors select workflow_id, raised from queues where workflow_id = workflow;
    delete from turn_floors
    where workflow_id = workflow and floor >= was - interval '10 seconds' and floor < raised - interval '10 seconds';
  end if;
exception when lock_not_available then
  return;
end $$;


--
-- Name: read_user_memory(integer, uuid, text, integer); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.read_user_memory(workflow integer, customer uuid, its_caller text, most_bytes integer) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
declare
  stored jsonb;
begin
  select memory into stored from user_memories
  where workflow_id = workflow and customer_id = customer and caller = its_caller;
  return case when octet_length(stored::text) > most_bytes then null else coalesce(stored, '{}') end;
end $$;


--
-- Name: refuse_change(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  raise exception '% is append-only', tg_table_name;
end $$;


--
-- Name: save_state(uuid, json, boolean, bigint); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.save_state(task uuid, change json, ends_run boolean, most_bytes bigint) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
declare
  conversation uuid := (select conversation_id from tasks where id = task);
  dropped bigint[] := array(select json_array_elements_text(change->'drop')::bigint);
  saved states;
  live_bytes bigint;
begin
  -- Without a reader, the state has been erased since the task read it.
  update states set version = version + 1, updated_at = now()
  where id = conversation and exists (select from state_readers where state_id = conversation and task_id = task)
  returning * into saved;
  if not found then return false; end if;

  update state_items set dropped_in = null, dropped_by = null
  where state_id = conversation and dropped_by = task and added_by <> task and id <> all(dropped);
  update state_items set dropped_in = saved.version, dropped_by = task
  where state_id = conversation and dropped_in is null and (added_by = task or id = any(dropped));
  insert into state_items (state_id, key, content, added_in, added_by)
  select conversation, item->>0, item->>1, saved.version, task
  from json_array_elements(change->'add') with ordinality as added (item, position) order by position;

  delete from state_readers reader where state_id = conversation and case when task_id = task then ends_run else
    not exists (select from turns where task_id = reader.task_id) and not exists (select from runs where task_id = reader.task_id) end;
  delete from state_items item where state_id = conversation and dropped_in is not null and not exists (
    select from state_readers where state_id = conversation and version >= item.added_in and version < item.dropped_in);

  update states set (bytes, stored_bytes) = (
    select coalesce(sum(bytes) filter (where dropped_in is null), 0), coalesce(sum(bytes), 0)
    from state_items where state_id = conversation)
  where id = conversation returning bytes into live_bytes;
  if live_bytes > greatest(most_bytes, saved.bytes) then
    raise check_violation using message = 'the state of a conversation is too large';
  end if;
  return true;
end $$;


--
-- Name: skip_stopping_turn(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.skip_stopping_turn() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  if current_query() !~ '\mending\M' and now() - interval '15 minutes' < greatest(
    old.queued_at, (select timestamp::timestamptz from kysely_migration where name = '0026-stopping-guard')
  ) then
    return null;
  end if;
  return new;
end $$;


--
-- Name: wake_awaiting_run(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.wake_awaiting_run() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  update runs set wakes_at = least(wakes_at, now()) where task_id = old.awaited_by and old.id::text = any(awaits);
  return null;
end $$;


--
-- Name: approval_decisions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.approval_decisions (
    approval_id uuid NOT NULL,
    member text NOT NULL,
    decision text NOT NULL,
    comment text NOT NULL,
    decided_at timestamp with time zone NOT NULL,
    CONSTRAINT approval_decisions_decision_check CHECK ((decision = ANY (ARRAY['approve'::text, 'refuse'::text])))
);


--
-- Name: approval_webhooks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.approval_webhooks (
    tenant_id integer NOT NULL,
    sealed text NOT NULL,
    origin text NOT NULL,
    attempted_at timestamp with time zone,
    problem text
);


--
-- Name: approvals; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.approvals (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    task_id uuid NOT NULL,
    tenant_id integer NOT NULL,
    workflow_id integer NOT NULL,
    run integer NOT NULL,
    key text NOT NULL,
    started_position bigint NOT NULL,
    digest text NOT NULL,
    deciders text NOT NULL,
    needed integer NOT NULL,
    requesters text[] NOT NULL,
    requesting_customer uuid NOT NULL,
    requested_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    outcome text,
    closed_at timestamp with time zone,
    announce_at timestamp with time zone DEFAULT now(),
    announce_attempts integer DEFAULT 0 NOT NULL,
    CONSTRAINT approvals_outcome_check CHECK ((outcome = ANY (ARRAY['approved'::text, 'refused'::text, 'expired'::text, 'withdrawn'::text])))
);


--
-- Name: audit_log; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.audit_log (
    id bigint NOT NULL,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    actor text NOT NULL,
    credential uuid,
    address text NOT NULL,
    action text NOT NULL,
    tenant text,
    target text NOT NULL,
    details json NOT NULL
);


--
-- Name: audit_log_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.audit_log ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.audit_log_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: auth_keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.auth_keys (
    id uuid NOT NULL,
    workflow_id integer NOT NULL,
    caller text NOT NULL,
    token_hash text NOT NULL,
    token_hint text NOT NULL,
    expires_at timestamp with time zone,
    allowed_ips text[] NOT NULL,
    rate_limit integer,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    revoked_at timestamp with time zone
);


--
-- Name: blob_chunks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.blob_chunks (
    blob_id uuid NOT NULL,
    "position" integer NOT NULL,
    bytes bytea NOT NULL
);
ALTER TABLE ONLY public.blob_chunks ALTER COLUMN bytes SET STORAGE EXTERNAL;


--
-- Name: blobs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.blobs (
    id uuid NOT NULL,
    tenant_id integer NOT NULL,
    store text NOT NULL,
    size bigint NOT NULL,
    sha256 text NOT NULL,
    uses integer DEFAULT 0 NOT NULL,
    kept_until timestamp with time zone NOT NULL
);


--
-- Name: public_ids; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.public_ids
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: cards; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.cards (
    id integer DEFAULT nextval('public.public_ids'::regclass) NOT NULL,
    workflow_id integer NOT NULL,
    profile json NOT NULL,
    search_text text NOT NULL,
    tags text[] DEFAULT '{}'::text[] NOT NULL,
    exposed boolean NOT NULL,
    active boolean NOT NULL,
    listed boolean NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: chat_apps; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.chat_apps (
    id integer NOT NULL,
    tenant_id integer NOT NULL,
    name text NOT NULL,
    workflow_id integer NOT NULL
);


--
-- Name: chat_apps_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.chat_apps ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.chat_apps_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: claims; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.claims (
    tenant text NOT NULL,
    kind text NOT NULL,
    name text NOT NULL,
    source text NOT NULL,
    document text NOT NULL,
    deletion_policy text NOT NULL,
    released boolean DEFAULT false NOT NULL,
    fingerprint text NOT NULL,
    settled boolean DEFAULT false NOT NULL,
    secret_names text[] DEFAULT '{}'::text[] NOT NULL,
    deployment_id uuid,
    attempts integer DEFAULT 0 NOT NULL
);


--
-- Name: controller_lease; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.controller_lease (
    singleton boolean DEFAULT true NOT NULL,
    holder uuid NOT NULL,
    held_until timestamp with time zone NOT NULL,
    CONSTRAINT controller_lease_singleton_check CHECK (singleton)
);


--
-- Name: conversations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.conversations (
    id uuid NOT NULL,
    workflow_id integer NOT NULL,
    memory jsonb NOT NULL,
    most_bytes bigint NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT memory_is_bounded CHECK ((octet_length((memory)::text) <= most_bytes))
);


--
-- Name: customer_salt; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.customer_salt (
    salt uuid DEFAULT gen_random_uuid() NOT NULL
);


--
-- Name: deployments; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.deployments (
    id uuid NOT NULL,
    workflow_id integer NOT NULL,
    revision integer NOT NULL,
    reason text NOT NULL,
    state text DEFAULT 'pending'::text NOT NULL,
    sealed_secrets text,
    progress text DEFAULT 'queued'::text NOT NULL,
    problem json,
    ready_sandboxes integer DEFAULT 0 NOT NULL,
    addresses json DEFAULT '{}'::json NOT NULL,
    isolated boolean DEFAULT true NOT NULL,
    asleep boolean DEFAULT false NOT NULL,
    failed_starts integer DEFAULT 0 NOT NULL,
    next_start_at timestamp with time zone DEFAULT now() NOT NULL,
    keeper text,
    kept_until timestamp with time zone,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    activated_at timestamp with time zone,
    drain_until timestamp with time zone,
    blocked_at text,
    max_replicas integer,
    egress_key_hash text,
    CONSTRAINT deployments_reason_check CHECK ((reason = ANY (ARRAY['deploy'::text, 'rollback'::text, 'secrets'::text, 'upgrade'::text, 'keys'::text, 'runs'::text]))),
    CONSTRAINT deployments_state_check CHECK ((state = ANY (ARRAY['pending'::text, 'ready'::text, 'active'::text, 'draining'::text, 'closing'::text, 'retired'::text, 'failed'::text])))
);


--
-- Name: device_codes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.device_codes (
    device_code_hash text NOT NULL,
    user_code_hash text NOT NULL,
    machine text NOT NULL,
    address text NOT NULL,
    approved_by uuid,
    denied boolean DEFAULT false NOT NULL,
    polled_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone NOT NULL
);


--
-- Name: doomed_tasks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.doomed_tasks (
    erasure_id uuid NOT NULL,
    task_id uuid NOT NULL
);


--
-- Name: doubts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.doubts (
    id bigint NOT NULL,
    task_id uuid NOT NULL,
    workflow_id integer NOT NULL
);


--
-- Name: environments; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.environments (
    workflow_id integer NOT NULL,
    key text NOT NULL,
    platform text NOT NULL,
    blob_id uuid NOT NULL,
    built_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: versions; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.versions
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: external_agents; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.external_agents (
    workflow_id integer NOT NULL,
    settings json NOT NULL,
    endpoint json NOT NULL,
    version integer DEFAULT nextval('public.versions'::regclass) NOT NULL,
    card_problem json,
    call_problem json,
    checked_at timestamp with time zone DEFAULT now() NOT NULL,
    check_after timestamp with time zone NOT NULL
);


--
-- Name: fences; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.fences
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: files; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.files (
    id uuid NOT NULL,
    workflow_id integer NOT NULL,
    caller text,
    name json NOT NULL,
    media_type text NOT NULL,
    source uuid,
    uploader_customer_id uuid DEFAULT '00000000-0000-0000-0000-000000000000'::uuid NOT NULL
);


--
-- Name: grant_keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.grant_keys (
    token_hash text NOT NULL,
    grant_id uuid NOT NULL,
    grant_version integer NOT NULL,
    deployment_id uuid NOT NULL,
    caller text NOT NULL
);


--
-- Name: grants; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.grants (
    id uuid NOT NULL,
    caller_id integer NOT NULL,
    callee_tenant text NOT NULL,
    callee_name text NOT NULL,
    callee_id integer,
    state text DEFAULT 'requested'::text NOT NULL,
    version integer DEFAULT nextval('public.versions'::regclass) NOT NULL,
    requested_at timestamp with time zone DEFAULT now() NOT NULL,
    decided_at timestamp with time zone,
    CONSTRAINT grants_check CHECK (((state = 'granted'::text) = (callee_id IS NOT NULL))),
    CONSTRAINT grants_state_check CHECK ((state = ANY (ARRAY['requested'::text, 'granted'::text, 'refused'::text, 'revoked'::text])))
);


--
-- Name: held_turns; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.held_turns (
    task_id uuid CONSTRAINT turns_task_id_not_null NOT NULL,
    workflow_id integer CONSTRAINT turns_workflow_id_not_null NOT NULL,
    request json CONSTRAINT turns_request_not_null NOT NULL,
    queued_at timestamp with time zone DEFAULT now() CONSTRAINT turns_queued_at_not_null NOT NULL,
    due_at timestamp with time zone DEFAULT now() CONSTRAINT turns_due_at_not_null NOT NULL,
    claims integer DEFAULT 0 CONSTRAINT turns_claims_not_null NOT NULL,
    failures integer DEFAULT 0 CONSTRAINT turns_failures_not_null NOT NULL,
    cancel_requested boolean DEFAULT false CONSTRAINT turns_cancel_requested_not_null NOT NULL,
    fence bigint,
    lease_until timestamp with time zone,
    deployment_id uuid,
    sandbox text,
    boot_id text,
    ticks integer DEFAULT 0 CONSTRAINT turns_ticks_not_null NOT NULL,
    outputs integer DEFAULT 0 CONSTRAINT turns_outputs_not_null NOT NULL,
    output_bytes integer DEFAULT 0 CONSTRAINT turns_output_bytes_not_null NOT NULL,
    opens_conversation boolean DEFAULT false CONSTRAINT turns_opens_conversation_not_null NOT NULL,
    forgetful boolean DEFAULT false CONSTRAINT turns_forgetful_not_null NOT NULL,
    traceparent text,
    working_since timestamp with time zone,
    claimed_at timestamp with time zone,
    turn_conversation_id uuid,
    group_id uuid,
    sender_task_id uuid,
    ending json,
    is_suspended boolean DEFAULT false CONSTRAINT turns_is_suspended_not_null NOT NULL,
    must_rejoin boolean DEFAULT false CONSTRAINT turns_must_rejoin_not_null NOT NULL,
    run_revision integer,
    crashes integer DEFAULT 0 CONSTRAINT turns_crashes_not_null NOT NULL,
    unwinds_to json,
    user_memory_erased_in integer,
    worker_id uuid
);


--
-- Name: holds; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.holds (
    task_id uuid NOT NULL,
    workflow_id integer NOT NULL,
    was_marked boolean DEFAULT false NOT NULL
);


--
-- Name: issuers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.issuers (
    name text NOT NULL,
    url text NOT NULL,
    audiences text[] NOT NULL,
    metadata_url text NOT NULL,
    keys json NOT NULL,
    keys_read_at timestamp with time zone NOT NULL,
    problem json,
    check_after timestamp with time zone NOT NULL,
    version integer DEFAULT nextval('public.versions'::regclass) NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: journal; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.journal (
    task_id uuid NOT NULL,
    "position" bigint NOT NULL,
    run integer NOT NULL,
    key text NOT NULL,
    event text NOT NULL,
    facts json NOT NULL,
    value text,
    at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: journal_position_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.journal ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.journal_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: key_holders; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.key_holders (
    id uuid NOT NULL,
    name text NOT NULL,
    seen_at timestamp with time zone NOT NULL
);


--
-- Name: kysely_migration; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.kysely_migration (
    name character varying(255) NOT NULL,
    "timestamp" character varying(255) NOT NULL
);


--
-- Name: later_parents; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.later_parents (
    parent_task_id uuid NOT NULL,
    task_id uuid NOT NULL
);


--
-- Name: loose_blobs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.loose_blobs (
    id uuid NOT NULL,
    store text NOT NULL,
    abandoned_at timestamp with time zone,
    due_at timestamp with time zone NOT NULL
);


--
-- Name: lost_sub_tasks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.lost_sub_tasks (
    parent_task_id uuid NOT NULL
);


--
-- Name: members; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.members (
    id integer NOT NULL,
    name text NOT NULL,
    administrator boolean DEFAULT false NOT NULL,
    password_hash text,
    oidc_identity text,
    linkable boolean DEFAULT false NOT NULL,
    groups text[] DEFAULT '{}'::text[] NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    removed_at timestamp with time zone,
    awaited_subject text,
    groups_problem text,
    groups_read_at timestamp with time zone
);


--
-- Name: members_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.members ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.members_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: namespace_bindings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.namespace_bindings (
    namespace text NOT NULL,
    tenant text NOT NULL
);


--
-- Name: one_time_codes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.one_time_codes (
    code_hash text NOT NULL,
    purpose text NOT NULL,
    member_id integer,
    expires_at timestamp with time zone NOT NULL
);


--
-- Name: push_attempts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.push_attempts (
    config_id uuid NOT NULL,
    id bigint NOT NULL,
    seq integer NOT NULL,
    attempt integer NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    duration_ms integer NOT NULL,
    status integer,
    problem text
);


--
-- Name: push_attempts_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.push_attempts ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.push_attempts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: push_configs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.push_configs (
    id uuid NOT NULL,
    task_id uuid NOT NULL,
    workflow_id integer NOT NULL,
    dialect text NOT NULL,
    sealed text NOT NULL,
    origin text NOT NULL,
    url_hash text NOT NULL,
    acked_seq integer NOT NULL,
    last_seq integer NOT NULL,
    snapshot_seq integer,
    attempts integer DEFAULT 0 NOT NULL,
    failing_since timestamp with time zone,
    abandoned boolean DEFAULT false NOT NULL,
    due_at timestamp with time zone,
    fence bigint,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: queues; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.queues (
    workflow_id integer NOT NULL,
    workflow_name text,
    deployment_id uuid,
    paused boolean DEFAULT false NOT NULL,
    superseded uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    concurrency integer NOT NULL,
    queue_timeout interval NOT NULL
);


--
-- Name: revision_files; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.revision_files (
    workflow_id integer NOT NULL,
    revision integer NOT NULL,
    blob_id uuid NOT NULL
);


--
-- Name: revisions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.revisions (
    workflow_id integer NOT NULL,
    number integer NOT NULL,
    digest text NOT NULL,
    manifest json NOT NULL,
    files json NOT NULL,
    requirements_lock text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    dependencies json
);


--
-- Name: role_bindings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.role_bindings (
    tenant_id integer NOT NULL,
    subject text NOT NULL,
    role text NOT NULL,
    added text[] NOT NULL,
    withheld text[] NOT NULL,
    version integer DEFAULT nextval('public.versions'::regclass) NOT NULL
);


--
-- Name: runs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.runs (
    task_id uuid NOT NULL,
    workflow_id integer NOT NULL,
    first_turn integer NOT NULL,
    revision integer NOT NULL,
    input text NOT NULL,
    context text,
    wakes_at timestamp with time zone,
    awaits text[] DEFAULT '{}'::text[] NOT NULL,
    last_turn json,
    move_to integer,
    move_due_at timestamp with time zone,
    move_problem text
);


--
-- Name: schedules; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.schedules (
    workflow_id integer NOT NULL,
    name text NOT NULL,
    cron text NOT NULL,
    timezone text NOT NULL,
    text text NOT NULL,
    next_at timestamp with time zone NOT NULL,
    last_task_id uuid
);


--
-- Name: secrets; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.secrets (
    workflow_id integer NOT NULL,
    name text NOT NULL,
    sealed text NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: sessions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sessions (
    id uuid NOT NULL,
    member_id integer,
    token_hash text NOT NULL,
    address text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    approvers uuid[] DEFAULT '{}'::uuid[] NOT NULL
);


--
-- Name: signing_keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.signing_keys (
    id text NOT NULL,
    purpose text NOT NULL,
    public_key json NOT NULL,
    sealed text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    signs_from timestamp with time zone NOT NULL,
    signs_until timestamp with time zone,
    CONSTRAINT signing_keys_purpose_check CHECK ((purpose = ANY (ARRAY['tokens'::text, 'evidence'::text])))
);


--
-- Name: span_audit; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.span_audit (
    last_id bigint NOT NULL
);


--
-- Name: span_ids; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.span_ids
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: spans; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.spans (
    id bigint NOT NULL,
    received_at timestamp with time zone DEFAULT now() NOT NULL,
    trace_id uuid NOT NULL,
    span_id text NOT NULL COLLATE pg_catalog."C",
    parent_id text COLLATE pg_catalog."C",
    task_id uuid,
    workflow_id integer,
    is_message boolean NOT NULL,
    span json NOT NULL,
    pack json,
    packed_ids text[] COLLATE pg_catalog."C"
)
PARTITION BY RANGE (received_at);


--
-- Name: spans_20270102; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.spans_20270102 (
    id bigint CONSTRAINT spans_id_not_null NOT NULL,
    received_at timestamp with time zone DEFAULT NULL CONSTRAINT spans_received_at_not_null NOT NULL,
    trace_id uuid CONSTRAINT spans_trace_id_not_null NOT NULL,
    span_id text CONSTRAINT spans_span_id_not_null NOT NULL COLLATE pg_catalog."C",
    parent_id text COLLATE pg_catalog."C",
    task_id uuid,
    workflow_id integer,
    is_message boolean CONSTRAINT spans_is_message_not_null NOT NULL,
    span json CONSTRAINT spans_span_not_null NOT NULL,
    pack json,
    packed_ids text[] COLLATE pg_catalog."C"
);


--
-- Name: spans_20270103; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.spans_20270103 (
    id bigint CONSTRAINT spans_id_not_null NOT NULL,
    received_at timestamp with time zone DEFAULT NULL CONSTRAINT spans_received_at_not_null NOT NULL,
    trace_id uuid CONSTRAINT spans_trace_id_not_null NOT NULL,
    span_id text CONSTRAINT spans_span_id_not_null NOT NULL COLLATE pg_catalog."C",
    parent_id text COLLATE pg_catalog."C",
    task_id uuid,
    workflow_id integer,
    is_message boolean CONSTRAINT spans_is_message_not_null NOT NULL,
    span json CONSTRAINT spans_span_not_null NOT NULL,
    pack json,
    packed_ids text[] COLLATE pg_catalog."C"
);


--
-- Name: state_items; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.state_items (
    state_id uuid NOT NULL,
    id bigint NOT NULL,
    key text NOT NULL,
    content text NOT NULL,
    bytes integer GENERATED ALWAYS AS (((100 + octet_length(key)) + octet_length(content))) STORED NOT NULL,
    added_in bigint NOT NULL,
    added_by uuid NOT NULL,
    dropped_in bigint,
    dropped_by uuid
);


--
-- Name: state_items_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.state_items ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.state_items_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: state_readers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.state_readers (
    state_id uuid NOT NULL,
    task_id uuid NOT NULL,
    version bigint NOT NULL
);


--
-- Name: states; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.states (
    id uuid NOT NULL,
    workflow_id integer NOT NULL,
    version bigint DEFAULT 0 NOT NULL,
    bytes bigint DEFAULT 0 NOT NULL,
    stored_bytes bigint DEFAULT 0 NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: tallies; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tallies (
    step_seconds integer NOT NULL,
    at timestamp with time zone NOT NULL,
    workflow_id integer NOT NULL,
    measure text NOT NULL,
    value double precision NOT NULL
)
WITH (fillfactor='80');


--
-- Name: task_events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.task_events (
    task_id uuid NOT NULL,
    seq integer NOT NULL,
    event json NOT NULL,
    state text,
    excerpt json,
    message_key uuid,
    at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: task_files; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.task_files (
    task_id uuid NOT NULL,
    blob_id uuid NOT NULL
);


--
-- Name: task_snapshots; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.task_snapshots (
    task_id uuid NOT NULL,
    workflow_id integer NOT NULL,
    seq integer NOT NULL,
    task_bytes bigint NOT NULL,
    head text NOT NULL,
    artifacts text NOT NULL,
    earlier_history text NOT NULL
);


--
-- Name: tasks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tasks (
    id uuid NOT NULL,
    tenant_id integer NOT NULL,
    workflow_id integer NOT NULL,
    caller text NOT NULL,
    conversation_id uuid NOT NULL,
    context_id json NOT NULL,
    dialect text NOT NULL,
    parent_task_id uuid,
    traceparent text,
    tracestate text,
    state text DEFAULT 'submitted'::text NOT NULL,
    turn integer DEFAULT 1 NOT NULL,
    last_seq integer DEFAULT 1 NOT NULL,
    bytes bigint NOT NULL,
    sandbox text,
    remote json,
    pushed boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    interrupted_at timestamp with time zone,
    settled_as text GENERATED ALWAYS AS (
CASE
    WHEN (state <> ALL (ARRAY['submitted'::text, 'working'::text])) THEN state
    ELSE NULL::text
END) STORED,
    settled_at timestamp with time zone GENERATED ALWAYS AS (
CASE
    WHEN (state <> ALL (ARRAY['submitted'::text, 'working'::text])) THEN updated_at
    ELSE NULL::timestamp with time zone
END) STORED,
    background_sandboxes text[],
    awaited_by uuid,
    wakes_on_events boolean DEFAULT false NOT NULL,
    revision_changes integer[],
    restored_at timestamp with time zone,
    customer_id uuid DEFAULT '00000000-0000-0000-0000-000000000000'::uuid NOT NULL,
    customer json,
    members_above text[],
    seen_seq integer,
    evidence_secret uuid,
    token_usage jsonb,
    tokens_counted_to integer[]
)
WITH (fillfactor='80');


--
-- Name: tenants; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tenants (
    id integer NOT NULL,
    name text NOT NULL,
    quotas jsonb DEFAULT '{}'::jsonb NOT NULL,
    quotas_version integer DEFAULT 0 NOT NULL,
    stored_bytes bigint DEFAULT 0 NOT NULL,
    measured_at timestamp with time zone,
    measure_after timestamp with time zone DEFAULT now() NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    tenant_deleted_at timestamp with time zone,
    token_audiences json DEFAULT '[]'::json NOT NULL,
    token_audiences_version integer DEFAULT 0 NOT NULL
);


--
-- Name: tenants_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.tenants ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.tenants_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: token_tallies; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.token_tallies (
    step_seconds integer NOT NULL,
    at timestamp with time zone NOT NULL,
    tenant_id integer NOT NULL,
    tallied_workflow text NOT NULL,
    model text NOT NULL,
    calls bigint NOT NULL,
    input_tokens bigint NOT NULL,
    cache_read_tokens bigint NOT NULL,
    cache_write_tokens bigint NOT NULL,
    output_tokens bigint NOT NULL
)
WITH (fillfactor='80');


--
-- Name: tokens; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tokens (
    id uuid NOT NULL,
    tenant_id integer NOT NULL,
    name text NOT NULL,
    token_hash text NOT NULL,
    permissions text[] NOT NULL,
    created_by text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone
);


--
-- Name: turn_floors; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.turn_floors (
    workflow_id integer NOT NULL,
    floor timestamp with time zone NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='2000', vacuum_truncate='false');


--
-- Name: turns; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.turns (
    task_id uuid NOT NULL,
    workflow_id integer NOT NULL,
    request json NOT NULL,
    queued_at timestamp with time zone DEFAULT now() NOT NULL,
    due_at timestamp with time zone DEFAULT now() NOT NULL,
    claims integer DEFAULT 0 NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    cancel_requested boolean DEFAULT false NOT NULL,
    fence bigint,
    lease_until timestamp with time zone,
    deployment_id uuid,
    sandbox text,
    boot_id text,
    ticks integer DEFAULT 0 NOT NULL,
    outputs integer DEFAULT 0 NOT NULL,
    output_bytes integer DEFAULT 0 NOT NULL,
    opens_conversation boolean DEFAULT false NOT NULL,
    forgetful boolean DEFAULT false NOT NULL,
    traceparent text,
    working_since timestamp with time zone,
    claimed_at timestamp with time zone,
    turn_conversation_id uuid,
    group_id uuid,
    sender_task_id uuid,
    ending json,
    is_suspended boolean DEFAULT false NOT NULL,
    must_rejoin boolean DEFAULT false NOT NULL,
    run_revision integer,
    crashes integer DEFAULT 0 NOT NULL,
    unwinds_to json,
    user_memory_erased_in integer,
    worker_id uuid
)
WITH (fillfactor='50', autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='2000', vacuum_truncate='false');


--
-- Name: user_memories; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.user_memories (
    workflow_id integer NOT NULL,
    customer_id uuid NOT NULL,
    caller text NOT NULL,
    memory jsonb NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: workers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.workers (
    id uuid NOT NULL,
    seen_at timestamp with time zone NOT NULL
);


--
-- Name: workflow_files; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.workflow_files (
    tenant_id integer NOT NULL,
    sha256 text NOT NULL,
    blob_id uuid NOT NULL
);


--
-- Name: workflow_logs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.workflow_logs (
    workflow_id integer NOT NULL,
    id bigint NOT NULL,
    revision integer NOT NULL,
    task_id uuid,
    trace_id text,
    level text NOT NULL,
    text json NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: workflow_logs_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.workflow_logs ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.workflow_logs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: workflows; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.workflows (
    id integer DEFAULT nextval('public.public_ids'::regclass) NOT NULL,
    tenant_id integer NOT NULL,
    name text NOT NULL,
    tools json DEFAULT '[]'::json NOT NULL,
    test_of integer,
    test_until timestamp with time zone,
    keys_changed_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    deleted_at timestamp with time zone,
    users json
);


--
-- Name: spans_20270102; Type: TABLE ATTACH; Schema: public; Owner: -
--

ALTER TABLE ONLY public.spans ATTACH PARTITION public.spans_20270102 FOR VALUES FROM ('2027-01-02 00:00:00+00') TO ('2027-01-03 00:00:00+00');


--
-- Name: spans_20270103; Type: TABLE ATTACH; Schema: public; Owner: -
--

ALTER TABLE ONLY public.spans ATTACH PARTITION public.spans_20270103 FOR VALUES FROM ('2027-01-03 00:00:00+00') TO ('2027-01-04 00:00:00+00');


--
-- Data for Name: approval_decisions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.approval_decisions (approval_id, member, decision, comment, decided_at) FROM stdin;
5faa3b3a-f5ce-431b-96ff-374762768a4a	kim	approve	by phone	2027-01-02 16:18:59.941+00
\.


--
-- Data for Name: approval_webhooks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.approval_webhooks (tenant_id, sealed, origin, attempted_at, problem) FROM stdin;
1	v1.5sso8fkbAusDJFqj.SzM5GtG6EwHVHqxrQ9L8/w==.TMUVxc01QbidVxyPD2cW1R0dts5X8vspdQkAeg/I5vl7dLX5ehzaqRJvOBPXY4CReHXMhysDQL4H4yB3Es5GFjf13vEQSnbEePqS4pH53Hp2U9P3S3agKsDm9QJ9iw==	http://127.0.0.1:40489	2027-01-02 16:19:01.193861+00	\N
\.


--
-- Data for Name: approvals; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.approvals (id, task_id, tenant_id, workflow_id, run, key, started_position, digest, deciders, needed, requesters, requesting_customer, requested_at, expires_at, outcome, closed_at, announce_at, announce_attempts) FROM stdin;
5faa3b3a-f5ce-431b-96ff-374762768a4a	01a2d732-7a6c-700a-9a3e-980d9643e505	1	19	1	approval 1 group:managers	27	5f4060945fd660f8989e7c44f1ef96059e57c2b904c0c3f153deea8eeae48f50	group:managers	1	{}	be7219da-6a16-6d27-f8c5-33403a151af6	2027-01-02 16:18:59.316807+00	2028-01-02 16:18:59.314321+00	approved	2027-01-02 16:18:59.941+00	2027-01-02 16:18:59.316807+00	0
bc14c9a6-70bb-4060-8ed5-a05e5e288c44	01a2d732-7ff4-73bb-b26e-b8ed1169e0f7	1	19	1	approval 1 group:managers	35	59a83bc13f7c1d7d15a77d3950b3b3c13bbad393b9d78d2defabe74bb0b90a7d	group:managers	1	{}	be7219da-6a16-6d27-f8c5-33403a151af6	2027-01-02 16:19:00.736614+00	2028-01-02 16:19:00.733804+00	\N	\N	\N	0
\.


--
-- Data for Name: audit_log; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.audit_log (id, at, actor, credential, address, action, tenant, target, details) FROM stdin;
1	2027-01-02 16:18:48.293898+00	admin	\N	127.0.0.1	tenant.create	team-a	team-a	{}
2	2027-01-02 16:18:48.307416+00	admin	\N	127.0.0.1	tenant.create	team-b	team-b	{}
3	2027-01-02 16:18:48.319537+00	admin	\N	127.0.0.1	tenant.create	team-c	team-c	{}
4	2027-01-02 16:18:48.383718+00	admin	\N	127.0.0.1	revision.save	default	default/master	{"revision":1}
5	2027-01-02 16:18:48.388898+00	admin	\N	127.0.0.1	grant.request	default	default/master	{"callee":"team-a/balance"}
6	2027-01-02 16:18:48.389426+00	admin	\N	127.0.0.1	grant.request	default	default/master	{"callee":"team-b/transfer"}
7	2027-01-02 16:18:48.389788+00	admin	\N	127.0.0.1	grant.request	default	default/master	{"callee":"team-c/advice"}
8	2027-01-02 16:18:48.51874+00	admin	\N	127.0.0.1	revision.save	team-c	team-c/advice	{"revision":1}
9	2027-01-02 16:18:48.522793+00	admin	\N	127.0.0.1	revision.save	team-a	team-a/balance	{"revision":1}
10	2027-01-02 16:18:48.523764+00	admin	\N	127.0.0.1	revision.save	team-b	team-b/transfer	{"revision":1}
11	2027-01-02 16:18:48.526497+00	admin	\N	127.0.0.1	grant.request	team-a	team-a/balance	{"callee":"team-b/transfer"}
12	2027-01-02 16:18:48.527233+00	admin	\N	127.0.0.1	grant.request	team-b	team-b/transfer	{"callee":"team-b/ledger"}
13	2027-01-02 16:18:48.533199+00	admin	\N	127.0.0.1	workflow.deploy	team-c	team-c/advice	{"revision":1,"secrets":[]}
14	2027-01-02 16:18:48.570631+00	admin	\N	127.0.0.1	revision.save	team-b	team-b/ledger	{"revision":1}
15	2027-01-02 16:18:48.584222+00	admin	\N	127.0.0.1	workflow.deploy	team-b	team-b/ledger	{"revision":1,"secrets":[]}
16	2027-01-02 16:18:49.209476+00	admin	\N	127.0.0.1	grant.approve	team-b	team-b/ledger	{"caller":"team-b/transfer"}
17	2027-01-02 16:18:49.245087+00	admin	\N	127.0.0.1	workflow.deploy	team-b	team-b/transfer	{"revision":1,"secrets":[]}
18	2027-01-02 16:18:49.267734+00	admin	\N	127.0.0.1	grant.approve	team-c	team-c/advice	{"caller":"default/master"}
19	2027-01-02 16:18:49.268022+00	admin	\N	127.0.0.1	grant.approve	default	team-c/advice	{"caller":"default/master"}
20	2027-01-02 16:18:49.596962+00	admin	\N	127.0.0.1	grant.approve	team-b	team-b/transfer	{"caller":"default/master"}
21	2027-01-02 16:18:49.597211+00	admin	\N	127.0.0.1	grant.approve	default	team-b/transfer	{"caller":"default/master"}
22	2027-01-02 16:18:49.604743+00	admin	\N	127.0.0.1	grant.approve	team-b	team-b/transfer	{"caller":"team-a/balance"}
23	2027-01-02 16:18:49.604961+00	admin	\N	127.0.0.1	grant.approve	team-a	team-b/transfer	{"caller":"team-a/balance"}
24	2027-01-02 16:18:49.651406+00	admin	\N	127.0.0.1	workflow.deploy	team-a	team-a/balance	{"revision":1,"secrets":[]}
25	2027-01-02 16:18:49.991706+00	admin	\N	127.0.0.1	grant.approve	team-a	team-a/balance	{"caller":"default/master"}
26	2027-01-02 16:18:49.991986+00	admin	\N	127.0.0.1	grant.approve	default	team-a/balance	{"caller":"default/master"}
27	2027-01-02 16:18:50.013362+00	admin	\N	127.0.0.1	workflow.deploy	default	default/master	{"revision":1,"secrets":[]}
28	2027-01-02 16:18:50.351989+00	admin	\N	127.0.0.1	chat.create	default	은행 · Bank	{"agent":"default/master"}
29	2027-01-02 16:18:50.375145+00	admin	\N	127.0.0.1	key.create	default	default/master	{"caller":"key:demo","allowedIps":[],"key":"116364c8-4a5c-4bf9-81b3-55ac395f8a5e","reusesCaller":false}
30	2027-01-02 16:18:50.37999+00	admin	\N	127.0.0.1	session.link	\N	admin	{}
31	2027-01-02 16:18:50.496964+00	admin	\N	127.0.0.1	member.invite	\N	ada	{"administrator":false}
32	2027-01-02 16:18:50.524019+00	admin	\N	127.0.0.1	role.set	default	member:ada	{"role":"developer","added":[],"withheld":[]}
33	2027-01-02 16:18:50.537899+00	admin	\N	127.0.0.1	role.set	team-a	member:ada	{"role":"owner","added":[],"withheld":[]}
34	2027-01-02 16:18:50.600164+00	ada	8a8a94b4-e4c0-4c70-83e1-6f145a1d46f7	127.0.0.1	session.create	\N	ada	{"method":"invitation"}
35	2027-01-02 16:18:50.608445+00	admin	\N	127.0.0.1	member.invite	\N	invited	{"administrator":false}
36	2027-01-02 16:18:50.884822+00	admin	\N	127.0.0.1	token.create	default	ci	{"token":"88e36f20-803f-43c6-8b17-41a438148bc1","permissions":["tenant:read","member:read","workflow:read","secret:read","key:read","grant:read","task:read","a2a_agent:read","workflow:write","secret:write","key:write","log:read","task:cancel","a2a_agent:call","a2a_agent:write"],"expiresAt":"2027-04-02T16:18:50.882Z"}
37	2027-01-02 16:18:51.262886+00	admin	\N	127.0.0.1	quota.set	team-a	team-a	{"workflows":9}
38	2027-01-02 16:18:51.32568+00	admin	\N	127.0.0.1	revision.save	default	default/diary	{"revision":1}
39	2027-01-02 16:18:51.332183+00	admin	\N	127.0.0.1	workflow.deploy	default	default/diary	{"revision":1,"secrets":["TOKEN"]}
40	2027-01-02 16:18:51.705612+00	admin	\N	127.0.0.1	key.create	default	default/diary	{"allowedIps":[],"key":"d5f23957-f2d9-4a1a-b12a-cca20073ac3e","caller":"key:d5f23957-f2d9-4a1a-b12a-cca20073ac3e","reusesCaller":false}
41	2027-01-02 16:18:51.718488+00	admin	\N	127.0.0.1	revision.save	default	default/diary	{"revision":2}
42	2027-01-02 16:18:51.72476+00	admin	\N	127.0.0.1	workflow.deploy	default	default/diary	{"revision":2,"secrets":["TOKEN"]}
43	2027-01-02 16:18:52.077201+00	admin	\N	127.0.0.1	key.create	default	default/diary	{"allowedIps":[],"key":"2998bc8c-417f-424f-be76-195c4e484b42","caller":"key:2998bc8c-417f-424f-be76-195c4e484b42","reusesCaller":false}
44	2027-01-02 16:18:52.569822+00	admin	\N	127.0.0.1	conversation.erase	default	task:01a2d732-5efa-7615-a5df-68dd42759db8	{"erasure":"78f87db5-1ca9-4117-9097-8d4f2cb57f11","tasks":1,"unfinished":0,"messages":2,"artifactUpdates":2,"memories":1,"userMemories":0,"webhooks":0,"files":0,"journalEvents":0,"logLines":1}
45	2027-01-02 16:18:53.191158+00	admin	\N	127.0.0.1	agent.register	default	default/elsewhere	{"server":"http://127.0.0.1:42295","newCredential":true}
46	2027-01-02 16:18:54.804414+00	admin	\N	127.0.0.1	conversation.erase	team-b	task:01a2d732-65b4-7052-a19a-654940e6f288	{"erasure":"13dc19e8-0990-4b3f-a9c0-c39cf6a60bc0","tasks":1,"unfinished":0,"messages":4,"artifactUpdates":1,"memories":0,"userMemories":0,"webhooks":0,"files":0,"journalEvents":5,"logLines":0}
47	2027-01-02 16:18:56.022507+00	admin	\N	127.0.0.1	revision.save	default	default/archive	{"revision":1}
48	2027-01-02 16:18:56.028532+00	admin	\N	127.0.0.1	workflow.deploy	default	default/archive	{"revision":1,"secrets":[]}
49	2027-01-02 16:18:56.755784+00	admin	\N	127.0.0.1	key.create	default	default/archive	{"allowedIps":[],"key":"54df5022-6679-4789-bf94-138c7c13306e","caller":"key:54df5022-6679-4789-bf94-138c7c13306e","reusesCaller":false}
50	2027-01-02 16:18:57.154643+00	admin	\N	127.0.0.1	tenant.create	declared	declared	{}
51	2027-01-02 16:18:57.155684+00	admin	\N	127.0.0.1	quota.set	declared	declared	{"workflows":3}
52	2027-01-02 16:18:57.170053+00	admin	\N	127.0.0.1	revision.save	declared	declared/desk	{"revision":1}
53	2027-01-02 16:18:57.174733+00	admin	\N	127.0.0.1	workflow.deploy	declared	declared/desk	{"revision":1,"secrets":[]}
54	2027-01-02 16:18:57.764847+00	admin	\N	127.0.0.1	issuer.set	\N	bank	{"url":"http://127.0.0.1:38075","audiences":["moim-agents"]}
55	2027-01-02 16:18:58.022452+00	admin	\N	127.0.0.1	audience.set	default	default	{"audiences":[{"audience":"ledger","issuers":["bank"]}]}
62	2027-01-02 16:18:59.100988+00	admin	\N	127.0.0.1	key.create	default	default/loans	{"allowedIps":[],"key":"60b5e48c-f66f-4713-94f7-3f39ad6fa618","caller":"key:60b5e48c-f66f-4713-94f7-3f39ad6fa618","reusesCaller":false}
68	2027-01-02 16:19:00.762063+00	admin	\N	127.0.0.1	revision.save	default	default/long	{"revision":1}
69	2027-01-02 16:19:00.767908+00	admin	\N	127.0.0.1	workflow.deploy	default	default/long	{"revision":1,"secrets":[]}
56	2027-01-02 16:18:58.369722+00	admin	\N	127.0.0.1	webhook.set	default	default	{"origin":"http://127.0.0.1:40489"}
57	2027-01-02 16:18:58.406469+00	admin	\N	127.0.0.1	member.invite	\N	kim	{"administrator":false}
58	2027-01-02 16:18:58.44333+00	kim	c7ccb383-09d8-40ca-8621-4b86aba1145f	127.0.0.1	session.create	\N	kim	{"method":"invitation"}
59	2027-01-02 16:18:58.68318+00	admin	\N	127.0.0.1	member.groups	\N	kim	{"groups":["managers"]}
60	2027-01-02 16:18:58.756912+00	admin	\N	127.0.0.1	revision.save	default	default/loans	{"revision":1}
61	2027-01-02 16:18:58.762284+00	admin	\N	127.0.0.1	workflow.deploy	default	default/loans	{"revision":1,"secrets":[]}
86	2027-01-02 16:19:08.110879+00	admin	\N	127.0.0.1	conversation.read	default	default/long	{"task":"01a2d732-81db-77bc-a5a4-3eb432a86543"}
87	2027-01-02 16:19:08.120294+00	admin	\N	127.0.0.1	conversation.read	default	default/loans	{"task":"01a2d732-79af-70a5-a31c-2b8a2db32d11"}
88	2027-01-02 16:19:08.128515+00	admin	\N	127.0.0.1	conversation.read	default	default/loans	{"task":"01a2d732-79af-70a5-a31c-2b8a2db32d11","memoryOf":"6d502bdd-7614-428c-e0f7-f6ad1b5fbbbc","userMemoryOf":"h:32378fddd8d078d474f5f026"}
89	2027-01-02 16:19:08.137002+00	admin	\N	127.0.0.1	conversation.read	default	default/loans	{"task":"01a2d732-7a6c-700a-9a3e-980d9643e505"}
90	2027-01-02 16:19:08.14575+00	admin	\N	127.0.0.1	conversation.read	default	default/loans	{"task":"01a2d732-7a6c-700a-9a3e-980d9643e505","memoryOf":"1609f255-7520-9ea1-3708-fffcc5e83f54","userMemoryOf":"h:32378fddd8d078d474f5f026"}
91	2027-01-02 16:19:08.151783+00	admin	\N	127.0.0.1	conversation.read	default	default/loans	{"task":"01a2d732-7a6c-700a-9a3e-980d9643e505"}
101	2027-01-02 16:19:08.594104+00	admin	\N	127.0.0.1	key.create	default	default/paused	{"allowedIps":[],"key":"b51ddfcc-2611-4c70-a905-ed93b46a195b","caller":"key:b51ddfcc-2611-4c70-a905-ed93b46a195b","reusesCaller":false}
102	2027-01-02 16:19:08.939496+00	admin	\N	127.0.0.1	queue.pause	default	default/paused	{}
63	2027-01-02 16:18:59.573859+00	kim	c7ccb383-09d8-40ca-8621-4b86aba1145f	127.0.0.1	approval.read	default	default/loans	{"task":"01a2d732-7a6c-700a-9a3e-980d9643e505","approval":"5faa3b3a-f5ce-431b-96ff-374762768a4a"}
64	2027-01-02 16:18:59.942289+00	kim	c7ccb383-09d8-40ca-8621-4b86aba1145f	127.0.0.1	approval.approve	default	default/loans	{"task":"01a2d732-7a6c-700a-9a3e-980d9643e505","approval":"5faa3b3a-f5ce-431b-96ff-374762768a4a","digest":"5f4060945fd660f8989e7c44f1ef96059e57c2b904c0c3f153deea8eeae48f50","by":"group:managers"}
65	2027-01-02 16:19:00.020427+00	admin	\N	127.0.0.1	conversation.read	default	default/loans	{"task":"01a2d732-7a6c-700a-9a3e-980d9643e505"}
66	2027-01-02 16:19:00.278378+00	admin	\N	127.0.0.1	evidence.issue	default	default/loans	{"task":"01a2d732-7a6c-700a-9a3e-980d9643e505","evidence":"7ae8581d-dac4-4fd3-ae59-78a7d7fdd524"}
67	2027-01-02 16:19:00.627551+00	admin	\N	127.0.0.1	signing_key.rotate	\N	moim-evidence-qTrDA8b9c_WAWsTZopKnwX	{"afterMs":0}
70	2027-01-02 16:19:01.199741+00	admin	\N	127.0.0.1	key.create	default	default/long	{"allowedIps":[],"key":"5df3b018-9888-4539-b011-ee1871e9e5dc","caller":"key:5df3b018-9888-4539-b011-ee1871e9e5dc","reusesCaller":false}
71	2027-01-02 16:19:01.256705+00	admin	\N	127.0.0.1	revision.save	default	default/notes	{"revision":1}
72	2027-01-02 16:19:01.264325+00	admin	\N	127.0.0.1	workflow.deploy	default	default/notes	{"revision":1,"secrets":[]}
81	2027-01-02 16:19:07.999171+00	admin	\N	127.0.0.1	conversation.read	default	default/diary	{"task":"01a2d732-5eec-7357-bd12-8ab1c461ace5"}
82	2027-01-02 16:19:08.020544+00	admin	\N	127.0.0.1	conversation.read	default	default/diary	{"task":"01a2d732-5ecb-72e5-870e-c1ea4592a336"}
83	2027-01-02 16:19:08.035256+00	admin	\N	127.0.0.1	conversation.read	default	default/diary	{"task":"01a2d732-5eb9-7250-973b-cbcc072e3ba2"}
84	2027-01-02 16:19:08.053755+00	admin	\N	127.0.0.1	conversation.read	default	default/diary	{"task":"01a2d732-5ea4-74ec-ae4e-e2332fd56443"}
85	2027-01-02 16:19:08.069642+00	admin	\N	127.0.0.1	conversation.read	default	default/diary	{"task":"01a2d732-5e4f-70b5-a900-751b44a586f8"}
73	2027-01-02 16:19:06.603804+00	admin	\N	127.0.0.1	key.create	default	default/notes	{"allowedIps":[],"key":"3dc4c5fc-48ac-4fdd-87ee-a6c93c48d7c8","caller":"key:3dc4c5fc-48ac-4fdd-87ee-a6c93c48d7c8","reusesCaller":false}
74	2027-01-02 16:19:06.907884+00	admin	\N	127.0.0.1	revision.save	default	default/payments	{"revision":1}
75	2027-01-02 16:19:06.912754+00	admin	\N	127.0.0.1	workflow.deploy	default	default/payments	{"revision":1,"secrets":[]}
76	2027-01-02 16:19:07.385917+00	admin	\N	127.0.0.1	key.create	default	default/payments	{"allowedIps":[],"key":"779ddd20-c9d6-4c84-9a92-47dc9add321a","caller":"key:779ddd20-c9d6-4c84-9a92-47dc9add321a","reusesCaller":false}
77	2027-01-02 16:19:07.933488+00	admin	\N	127.0.0.1	conversation.read	team-b	team-b/transfer	{"task":"01a2d732-6a7d-7551-9f6c-bf57d1d95ba0"}
78	2027-01-02 16:19:07.951412+00	admin	\N	127.0.0.1	conversation.read	default	default/master	{"task":"01a2d732-6a60-7132-a915-8f40cf8bfab0"}
79	2027-01-02 16:19:07.967729+00	admin	\N	127.0.0.1	conversation.read	default	default/master	{"task":"01a2d732-6545-713e-800e-48da1c8af4f6"}
80	2027-01-02 16:19:07.982011+00	admin	\N	127.0.0.1	conversation.read	default	default/elsewhere	{"task":"01a2d732-63c4-77a6-b26c-25d70fd5ea83"}
92	2027-01-02 16:19:08.171722+00	admin	\N	127.0.0.1	conversation.read	default	default/notes	{"task":"01a2d732-96f6-76b7-9de5-b925943b1226","memoryOf":"084b4fa9-7026-c6e6-fa0d-f1a211747fd4"}
93	2027-01-02 16:19:08.180733+00	admin	\N	127.0.0.1	conversation.read	default	default/notes	{"task":"01a2d732-96f6-76b7-9de5-b925943b1226","stateOf":"084b4fa9-7026-c6e6-fa0d-f1a211747fd4"}
94	2027-01-02 16:19:08.198196+00	admin	\N	127.0.0.1	conversation.read	default	default/notes	{"task":"01a2d732-979b-72d7-88a1-161cffdf4e42","memoryOf":"084b4fa9-7026-c6e6-fa0d-f1a211747fd4"}
95	2027-01-02 16:19:08.206782+00	admin	\N	127.0.0.1	conversation.read	default	default/notes	{"task":"01a2d732-979b-72d7-88a1-161cffdf4e42","stateOf":"084b4fa9-7026-c6e6-fa0d-f1a211747fd4"}
96	2027-01-02 16:19:08.225069+00	admin	\N	127.0.0.1	conversation.read	default	default/payments	{"task":"01a2d732-9a0f-77cd-9961-bb1b4ce75750"}
97	2027-01-02 16:19:08.233143+00	admin	\N	127.0.0.1	conversation.read	default	default/payments	{"task":"01a2d732-9a69-7629-bc64-0c0aaa39ce85"}
98	2027-01-02 16:19:08.240483+00	admin	\N	127.0.0.1	conversation.read	default	default/payments	{"task":"01a2d732-9a94-75b3-971a-8a2675897186"}
99	2027-01-02 16:19:08.276541+00	admin	\N	127.0.0.1	revision.save	default	default/paused	{"revision":1}
100	2027-01-02 16:19:08.28082+00	admin	\N	127.0.0.1	workflow.deploy	default	default/paused	{"revision":1,"secrets":[]}
\.


--
-- Data for Name: auth_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.auth_keys (id, workflow_id, caller, token_hash, token_hint, expires_at, allowed_ips, rate_limit, created_at, revoked_at) FROM stdin;
116364c8-4a5c-4bf9-81b3-55ac395f8a5e	1	key:demo	47319944a13651fbc2ff53746abe0e72fc23007aa7e2f552e34491d50e3d62ba	08cc	\N	{}	\N	2027-01-02 16:18:50.372455+00	\N
d5f23957-f2d9-4a1a-b12a-cca20073ac3e	11	key:d5f23957-f2d9-4a1a-b12a-cca20073ac3e	09110f4e2e909448e4dac3cfdfa0ea31e5472e5492690b4601d23163603e6bab	569e	\N	{}	\N	2027-01-02 16:18:51.702662+00	\N
2998bc8c-417f-424f-be76-195c4e484b42	11	key:2998bc8c-417f-424f-be76-195c4e484b42	17c1eab6132b45598cba1117c1cedbef68bf2e3335fbc829bc38ed244a1ff604	6ebe	\N	{}	\N	2027-01-02 16:18:52.073887+00	\N
54df5022-6679-4789-bf94-138c7c13306e	15	key:54df5022-6679-4789-bf94-138c7c13306e	4b7d16ec34e9bdfcc8dbaa3851639ab1132f04b48c44725ad8b6405f9657c843	4598	\N	{}	\N	2027-01-02 16:18:56.753297+00	\N
60b5e48c-f66f-4713-94f7-3f39ad6fa618	19	key:60b5e48c-f66f-4713-94f7-3f39ad6fa618	4a71a7974efa12b545f66ba8fe9743cb3d2f6feee1b26218b8840b9a56e2f0aa	bd90	\N	{}	\N	2027-01-02 16:18:59.099403+00	\N
5df3b018-9888-4539-b011-ee1871e9e5dc	21	key:5df3b018-9888-4539-b011-ee1871e9e5dc	6bcaee360c861465cc9227745feb8e54d945ec1f506277d79cba34249a8c0a8f	68a6	\N	{}	\N	2027-01-02 16:19:01.197216+00	\N
3dc4c5fc-48ac-4fdd-87ee-a6c93c48d7c8	23	key:3dc4c5fc-48ac-4fdd-87ee-a6c93c48d7c8	39c42e498a35bb4202908f0cf4c4c81a77344e3c4c5f4bc03fda1467880a47c4	5a77	\N	{}	\N	2027-01-02 16:19:06.601728+00	\N
779ddd20-c9d6-4c84-9a92-47dc9add321a	25	key:779ddd20-c9d6-4c84-9a92-47dc9add321a	a89f4848626a2ea5c55365b047aeed7d59a8f4ef1bf1169a9a9c06a165803349	bb47	\N	{}	\N	2027-01-02 16:19:07.382268+00	\N
b51ddfcc-2611-4c70-a905-ed93b46a195b	27	key:b51ddfcc-2611-4c70-a905-ed93b46a195b	363edc911d5b697929a977ed1e2ab1bf98c48b5c680120d6f4d6931c623457e5	5a6e	\N	{}	\N	2027-01-02 16:19:08.591171+00	\N
\.


--
-- Data for Name: blob_chunks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.blob_chunks (blob_id, "position", bytes) FROM stdin;
064ebd23-1a71-47bc-9784-a355b4457b04	0	\\x78787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878
b22a8c7e-e008-4d4f-b5d2-9d75de95aa25	0	\\x28b52ffd00581c0700c2091e1b70256e031a44f403f8160119801f0080a3edf6cacda6abff7221ecdaeacb32f49c1c222892a36006e42dc75f4d4db44b1bbc0026198bbdd5d3582ca140ee6a264763bcfdeee4680cfde0593795eaff0778c82d6db906290cca6a4a42f85a6bf09ca6788e807c5093207e7c73aa762e27fe6726fe1f130a282040a391d2ea99ed9c8305300ac6a884828251870e3375a04875c00e9491aa0e908556201c9c5459a9ea80320a7ca09c347354f405dc3fddb12aedae9e20ffdbd0005b504625340842503693168bca0f804c7d0209efa01dca063c10fe60f60a0ec75ec6a73504020010000200100002001000010000
f9b653b8-f2e0-4d0d-9af3-56aa45ec06c4	0	\\x73656e74
8d305454-436e-4c1b-9690-73b6d0b871d9	0	\\x7361766564
\.


--
-- Data for Name: blobs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.blobs (id, tenant_id, store, size, sha256, uses, kept_until) FROM stdin;
064ebd23-1a71-47bc-9784-a355b4457b04	1	postgresql	70000	bca09f4a757d5571c7d9f3341d4301f3c391c090826acc1a3013c6bcb7c01722	1	2027-01-02 17:18:56.005723+00
b22a8c7e-e008-4d4f-b5d2-9d75de95aa25	1	postgresql	251	ca7eb3c48c0577fc9333fe04491869565578459e8305e947195bd526f8f6c413	1	2027-01-02 16:18:56.514276+00
f9b653b8-f2e0-4d0d-9af3-56aa45ec06c4	1	postgresql	4	7afbb3347fb7252e533d58d99d72d9106fc6fdb3f30df23fa70b764c15ac42c5	1	2027-01-03 16:18:56.767048+00
8d305454-436e-4c1b-9690-73b6d0b871d9	1	postgresql	5	d81c55f49c5bb0d36bc11e3966ec4efab66f8dfefbbc1761161ca9d230e5466a	1	2027-01-02 16:18:56.79133+00
\.


--
-- Data for Name: cards; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.cards (id, workflow_id, profile, search_text, tags, exposed, active, listed, updated_at) FROM stdin;
6	5	{"name":"원장","description":"이체 에이전트의 원장. The books that the transfer agent debits and credits.","version":"1.0","organization":"team-b","workflow":"ledger","capabilities":{"streaming":true,"pushNotifications":true},"inputModes":["text/plain"],"outputModes":["text/plain"],"extendedSkills":[],"skills":[{"id":"ledger","name":"원장","description":"이체 에이전트의 원장. The books that the transfer agent debits and credits.","tags":["ledger"]}],"auth":{"scheme":"bearer","description":"An Auth Key of the agent's workflow"}}	원장\nledger\n이체에이전트의원장. the books that the transfer agent debits and credits.\nledger\n원장\n이체에이전트의원장. the books that the transfer agent debits and credits.\nledger	{ledger}	t	t	f	2027-01-02 16:18:49.098464+00
7	2	{"name":"재무상담-에이전트","description":"저축과 투자를 상담합니다. Gives advice on saving and investing, as a stream.","version":"1.0","organization":"team-c","workflow":"advice","capabilities":{"streaming":true,"pushNotifications":true},"inputModes":["text/plain"],"outputModes":["text/plain"],"extendedSkills":[],"skills":[{"id":"advice","name":"재무 상담 · Advice","description":"저축과 투자에 관한 일반적인 조언. General advice on saving and investing.","tags":["advice"],"examples":["저축 방법을 추천해줘","Any advice on saving?"]}],"auth":{"scheme":"bearer","description":"An Auth Key of the agent's workflow"}}	재무상담에이전트\nadvice\n저축과투자를상담합니다. gives advice on saving and investing, as a stream.\nadvice\n재무상담 · advice\n저축과투자에관한일반적인조언. general advice on saving and investing.\nadvice	{advice}	t	t	t	2027-01-02 16:18:49.100241+00
8	4	{"name":"이체처리-에이전트","description":"고객이 확인하면 이체합니다. Moves money after the customer confirms.","version":"1.0","organization":"team-b","workflow":"transfer","capabilities":{"streaming":true,"pushNotifications":true},"inputModes":["text/plain"],"outputModes":["text/plain"],"extendedSkills":[],"skills":[{"id":"transfer","name":"이체 · Transfer","description":"받는 분과 금액을 확인받은 뒤 한 번만 이체합니다. Confirms recipient and amount, then pays once.","tags":["transfer"],"examples":["엄마에게 5만원 보내줘","Send 50000 won to Mom"]}],"auth":{"scheme":"bearer","description":"An Auth Key of the agent's workflow"}}	이체처리에이전트\ntransfer\n고객이확인하면이체합니다. moves money after the customer confirms.\ntransfer\n이체 · transfer\n받는분과금액을확인받은뒤한번만이체합니다. confirms recipient and amount, then pays once.\ntransfer	{transfer}	t	t	t	2027-01-02 16:18:49.544681+00
9	3	{"name":"잔액조회-에이전트","description":"계좌 잔액을 알려 줍니다. Tells the customer's account balances.","version":"1.0","organization":"team-a","workflow":"balance","capabilities":{"streaming":true,"pushNotifications":true},"inputModes":["text/plain"],"outputModes":["text/plain"],"extendedSkills":[],"skills":[{"id":"get_balance","name":"get_balance","description":"계좌 잔액 조회. Look up an account's balance.","tags":["get_balance"]}],"auth":{"scheme":"bearer","description":"An Auth Key of the agent's workflow"}}	잔액조회에이전트\nbalance\n계좌잔액을알려줍니다. tells the customer's account balances.\nget_balance\nget_balance\n계좌잔액조회. look up an account's balance.\nget_balance	{get_balance}	t	t	t	2027-01-02 16:18:49.904128+00
10	1	{"name":"은행-마스터-에이전트","description":"잔액 조회, 이체, 재무 상담을 맡은 에이전트에게 연결합니다. The bank's front desk for balances, transfers and advice.","version":"1.0","organization":"default","workflow":"master","capabilities":{"streaming":true,"pushNotifications":true},"inputModes":["text/plain"],"outputModes":["text/plain"],"extendedSkills":[],"skills":[{"id":"banking","name":"은행 업무 · Banking","description":"잔액 조회, 이체, 재무 상담. Balances, transfers and advice.","tags":["banking"],"examples":["잔액 알려줘","엄마에게 5만원 보내줘","What is my balance?","Send 50000 won to Mom"]}],"auth":{"scheme":"bearer","description":"An Auth Key of the agent's workflow"}}	은행마스터에이전트\nmaster\n잔액조회, 이체, 재무상담을맡은에이전트에게연결합니다. the bank's front desk for balances, transfers and advice.\nbanking\n은행업무 · banking\n잔액조회, 이체, 재무상담. balances, transfers and advice.\nbanking	{banking}	t	t	t	2027-01-02 16:18:50.282032+00
12	11	{"name":"diary","description":"diary","version":"1.0","organization":"default","workflow":"diary","capabilities":{"streaming":true,"pushNotifications":true},"inputModes":["text/plain"],"outputModes":["text/plain"],"extendedSkills":[],"skills":[{"id":"diary","name":"diary","description":"diary","tags":["diary"]}],"auth":{"scheme":"bearer","description":"An Auth Key of the agent's workflow"}}	diary\ndiary\ndiary\ndiary\ndiary\ndiary\ndiary	{diary}	t	t	t	2027-01-02 16:18:52.023819+00
14	13	{"name":"환율-에이전트","description":"Quotes exchange rates","version":"2.0","inputModes":["text/plain"],"outputModes":["text/plain"],"skills":[{"id":"fx","name":"Rates","description":"Quotes a rate","tags":["fx"]}],"organization":"default","workflow":"elsewhere","capabilities":{"streaming":true,"pushNotifications":true},"extendedSkills":[],"auth":{"scheme":"bearer","description":"An Auth Key of the agent's workflow"}}	환율에이전트\nelsewhere\nquotes exchange rates\nfx\nrates\nquotes a rate\nfx	{fx}	t	t	t	2027-01-02 16:18:53.179042+00
16	15	{"name":"archive","description":"archive","version":"1.0","organization":"default","workflow":"archive","capabilities":{"streaming":true,"pushNotifications":true},"inputModes":["text/plain"],"outputModes":["text/plain"],"extendedSkills":[],"skills":[{"id":"archive","name":"archive","description":"archive","tags":["archive"]}],"auth":{"scheme":"bearer","description":"An Auth Key of the agent's workflow"}}	archive\narchive\narchive\narchive\narchive\narchive\narchive	{archive}	t	t	t	2027-01-02 16:18:56.677359+00
18	17	{"name":"desk","description":"desk","version":"1.0","organization":"declared","workflow":"desk","capabilities":{"streaming":true,"pushNotifications":true},"inputModes":["text/plain"],"outputModes":["text/plain"],"extendedSkills":[],"skills":[{"id":"desk","name":"desk","description":"desk","tags":["desk"]}],"auth":{"scheme":"bearer","description":"An Auth Key of the agent's workflow"}}	desk\ndesk\ndesk\ndesk\ndesk\ndesk\ndesk	{desk}	t	t	t	2027-01-02 16:18:57.470571+00
20	19	{"name":"loans","description":"loans","version":"1.0","organization":"default","workflow":"loans","capabilities":{"streaming":true,"pushNotifications":true},"inputModes":["text/plain"],"outputModes":["text/plain"],"extendedSkills":[],"skills":[{"id":"loans","name":"loans","description":"loans","tags":["loans"]}],"auth":{"scheme":"bearer","description":"An Auth Key of the agent's workflow"}}	loans\nloans\nloans\nloans\nloans\nloans\nloans	{loans}	t	t	t	2027-01-02 16:18:59.068717+00
22	21	{"name":"long","description":"long","version":"1.0","organization":"default","workflow":"long","capabilities":{"streaming":true,"pushNotifications":true},"inputModes":["text/plain"],"outputModes":["text/plain"],"extendedSkills":[],"skills":[{"id":"long","name":"long","description":"long","tags":["long"]}],"auth":{"scheme":"bearer","description":"An Auth Key of the agent's workflow"}}	long\nlong\nlong\nlong\nlong\nlong\nlong	{long}	t	t	t	2027-01-02 16:19:01.099645+00
24	23	{"name":"notes","description":"notes","version":"1.0","organization":"default","workflow":"notes","capabilities":{"streaming":true,"pushNotifications":true},"inputModes":["text/plain"],"outputModes":["text/plain"],"extendedSkills":[],"skills":[{"id":"notes","name":"notes","description":"notes","tags":["notes"]}],"auth":{"scheme":"bearer","description":"An Auth Key of the agent's workflow"}}	notes\nnotes\nnotes\nnotes\nnotes\nnotes\nnotes	{notes}	t	t	t	2027-01-02 16:19:06.446498+00
26	25	{"name":"payments","description":"payments","version":"1.0","organization":"default","workflow":"payments","capabilities":{"streaming":true,"pushNotifications":true},"inputModes":["text/plain"],"outputModes":["text/plain"],"extendedSkills":[],"skills":[{"id":"payments","name":"payments","description":"payments","tags":["payments"]}],"auth":{"scheme":"bearer","description":"An Auth Key of the agent's workflow"}}	payments\npayments\npayments\npayments\npayments\npayments\npayments	{payments}	t	t	t	2027-01-02 16:19:07.305434+00
28	27	{"name":"paused","description":"paused","version":"1.0","organization":"default","workflow":"paused","capabilities":{"streaming":true,"pushNotifications":true},"inputModes":["text/plain"],"outputModes":["text/plain"],"extendedSkills":[],"skills":[{"id":"paused","name":"paused","description":"paused","tags":["paused"]}],"auth":{"scheme":"bearer","description":"An Auth Key of the agent's workflow"}}	paused\npaused\npaused\npaused\npaused\npaused\npaused	{paused}	t	t	t	2027-01-02 16:19:08.55975+00
\.


--
-- Data for Name: chat_apps; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.chat_apps (id, tenant_id, name, workflow_id) FROM stdin;
1	1	은행 · Bank	1
\.


--
-- Data for Name: claims; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.claims (tenant, kind, name, source, document, deletion_policy, released, fingerprint, settled, secret_names, deployment_id, attempts) FROM stdin;
declared	Tenant	declared	record	declared	Keep	f	298e0a89ed6dfe11575a740b7bf228189cac647c9ba97bf73fd6d1a89b198cef	t	{}	\N	0
declared	Workflow	desk	record	desk	Stop	f	8c0a696ab32e3aba2487aad093f06bdfc3ff14f1e67dc4d66f26ddf3ba7ed370	t	{}	\N	0
\.


--
-- Data for Name: controller_lease; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.controller_lease (singleton, holder, held_until) FROM stdin;
\.


--
-- Data for Name: conversations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.conversations (id, workflow_id, memory, most_bytes, updated_at) FROM stdin;
979fe3ed-56de-50eb-7de6-54cf2096f220	11	{"\\"said\\"": "[\\"nul \\\\u0000, half \\\\ud800, 한글 🙂\\",\\"ask\\"]"}	6291456	2027-01-02 16:18:52.211282+00
8cd9c8a4-cfd2-9b92-5a55-935abbbc3121	11	{"\\"said\\"": "[\\"fail\\"]"}	6291456	2027-01-02 16:18:52.226399+00
38372686-c9ef-50dc-61b4-6a57ab8b2b6b	11	{"\\"said\\"": "[\\"ask\\"]"}	6291456	2027-01-02 16:18:52.243123+00
2ae936c2-c63b-470b-42d5-4f81f9c327df	11	{"\\"said\\"": "[\\"from GenOS\\"]"}	6291456	2027-01-02 16:18:52.276457+00
\.


--
-- Data for Name: customer_salt; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.customer_salt (salt) FROM stdin;
2cd9cd20-fbbe-444f-a3ce-f96f8a822457
\.


--
-- Data for Name: deployments; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.deployments (id, workflow_id, revision, reason, state, sealed_secrets, progress, problem, ready_sandboxes, addresses, isolated, asleep, failed_starts, next_start_at, keeper, kept_until, created_at, activated_at, drain_until, blocked_at, max_replicas, egress_key_hash) FROM stdin;
01a2d732-5b42-7385-bb23-250723b4c8f2	11	1	deploy	retired	\N	serving	\N	0	{}	t	f	0	2027-01-02 16:18:51.315967+00	7a77cd01-7e44-4e2f-bc83-1291670eb866	2027-01-02 16:19:01.339504+00	2027-01-02 16:18:51.331196+00	2027-01-02 16:18:51.641069+00	2027-01-02 17:18:52.023819+00	\N	\N	980acdb2a0caebb04fa23d535b2830a10b50d22c33acd87640b07eac3f655c9b
01a2d732-7848-7747-8fd8-29590befcbaa	19	1	deploy	active	v1.HnxuNqXcrrdQj48e.4p0mDMx+IFWzX/3Nn1zaTQ==.Ue4=	serving	\N	1	{"01a2d732-7848-7747-8fd8-29590befcbaa.26ed88":{"path":"/run/moim/sandboxes/01a2d732-7848-7747-8fd8-29590befcbaa.26ed88/box/runner.sock"}}	t	f	0	2027-01-02 16:18:58.750171+00	7a77cd01-7e44-4e2f-bc83-1291670eb866	2027-01-02 16:19:16.437791+00	2027-01-02 16:18:58.761213+00	2027-01-02 16:18:59.068717+00	\N	\N	\N	f2f9434e045a76ed8d5348a8eb2f9b3e8ab02386ecb567a967e19f77e55638b8
01a2d732-5ccb-72d6-be9a-b2497e02c369	11	2	deploy	active	v1.wB1bte6mFXcmgewv.DQoMKPWbfeWefLSY4hKO8w==.3Mm6ie/RoWKcAO7Yjy1aIR0R	serving	\N	1	{"01a2d732-5ccb-72d6-be9a-b2497e02c369.36cfd5":{"path":"/run/moim/sandboxes/01a2d732-5ccb-72d6-be9a-b2497e02c369.36cfd5/box/runner.sock"}}	t	f	0	2027-01-02 16:18:51.71296+00	7a77cd01-7e44-4e2f-bc83-1291670eb866	2027-01-02 16:19:17.178805+00	2027-01-02 16:18:51.723961+00	2027-01-02 16:18:52.023819+00	\N	\N	\N	ef655262ab37de906c9760798fb7a03f8d47baabac0f20cd5e3b493794a7113c
01a2d732-5086-75c4-89b8-6ab86c4fe161	5	1	deploy	active	v1.E3B+qSCnK2eJ41Pq.BMFzi2oeXIwlYKGBmU9qag==.S0o=	serving	\N	1	{"01a2d732-5086-75c4-89b8-6ab86c4fe161.d6e61f":{"path":"/run/moim/sandboxes/01a2d732-5086-75c4-89b8-6ab86c4fe161.d6e61f/box/runner.sock"}}	t	f	0	2027-01-02 16:18:48.55933+00	7a77cd01-7e44-4e2f-bc83-1291670eb866	2027-01-02 16:19:17.178805+00	2027-01-02 16:18:48.582791+00	2027-01-02 16:18:49.098464+00	\N	\N	\N	526f9cde9e32e5700fbdb0b12ce5f3e0be2decaa31737941ba61564db1fbf6f9
01a2d732-5050-7789-acf2-93a3ab2aca16	2	1	deploy	active	v1.pHSmaP5q0k28f37s.13X/Ml688CEdp15mlje4tg==.jec=	serving	\N	1	{"01a2d732-5050-7789-acf2-93a3ab2aca16.5a03b2":{"path":"/run/moim/sandboxes/01a2d732-5050-7789-acf2-93a3ab2aca16.5a03b2/box/runner.sock"}}	t	f	0	2027-01-02 16:18:48.499859+00	7a77cd01-7e44-4e2f-bc83-1291670eb866	2027-01-02 16:19:17.178805+00	2027-01-02 16:18:48.530773+00	2027-01-02 16:18:49.100241+00	\N	\N	\N	9d05e2d7292bc4490daa9a3e2e403430e9ba8cc1079a5cf62443c5e7ea9beb32
01a2d732-531a-7790-8d82-5bcaa3dd6847	4	1	deploy	active	v1.HPzr/somaLbdG3AW.zAWgxcd3Gz9Hou7hh0PMhw==.SNs=	serving	\N	1	{"01a2d732-531a-7790-8d82-5bcaa3dd6847.53d453":{"path":"/run/moim/sandboxes/01a2d732-531a-7790-8d82-5bcaa3dd6847.53d453/box/runner.sock"}}	t	f	0	2027-01-02 16:18:49.227259+00	7a77cd01-7e44-4e2f-bc83-1291670eb866	2027-01-02 16:19:17.178805+00	2027-01-02 16:18:49.243493+00	2027-01-02 16:18:49.544681+00	\N	\N	\N	af6502e60570ae24e7b7a9643d83033623899f4871f8eaea68a16efced53467c
01a2d732-820e-718a-9606-4d2a32b21101	23	1	deploy	active	v1.6Mu+uYgHSjDngnYc.YS3flxJvhzAHpoZIrbZamg==.j2Q=	serving	\N	0	{}	t	t	0	2027-01-02 16:19:01.245777+00	7a77cd01-7e44-4e2f-bc83-1291670eb866	2027-01-02 16:19:18.284761+00	2027-01-02 16:19:01.263295+00	2027-01-02 16:19:06.446498+00	\N	\N	\N	9996f1e8810d81da2c4c012314b90f845a4e3aa260e48a2612fc6ae6f82d796b
01a2d732-561c-764d-9966-511edcb0d7dc	1	1	deploy	active	v1.hVmaOj5dfEvvlwum.Rsq7CRQ4KOTfhUcElkRf5A==.j2c=	serving	\N	1	{"01a2d732-561c-764d-9966-511edcb0d7dc.f00bce":{"path":"/run/moim/sandboxes/01a2d732-561c-764d-9966-511edcb0d7dc.f00bce/box/runner.sock"}}	t	f	0	2027-01-02 16:18:50.003984+00	7a77cd01-7e44-4e2f-bc83-1291670eb866	2027-01-02 16:19:18.284761+00	2027-01-02 16:18:50.012485+00	2027-01-02 16:18:50.282032+00	\N	\N	\N	8338eba0dbc7b5fbbe5181292d01234390c743969456a166dcbfbb32043203ac
01a2d732-7215-71cb-bed4-90b439f29ff1	17	1	deploy	active	v1.YxwrskxvtoSoLJgf.g/XSev76aaqxmuwbeRq1Dg==.9vA=	serving	\N	1	{"01a2d732-7215-71cb-bed4-90b439f29ff1.df1479":{"path":"/run/moim/sandboxes/01a2d732-7215-71cb-bed4-90b439f29ff1.df1479/box/runner.sock"}}	t	f	0	2027-01-02 16:18:57.164526+00	7a77cd01-7e44-4e2f-bc83-1291670eb866	2027-01-02 16:19:18.284761+00	2027-01-02 16:18:57.17379+00	2027-01-02 16:18:57.470571+00	\N	\N	\N	9606b6ecb09f5ad1ce061a9034f6d3dd4bb97d77fe774ea2414e1194f96e77a2
01a2d732-9d77-70ed-be41-0212cd45600d	27	1	deploy	active	v1.LVIwCH9RrMlKBnW7.mLMwcRLdAWbWtK6bGnpVjA==.Mus=	serving	\N	1	{"01a2d732-9d77-70ed-be41-0212cd45600d.7d5be6":{"path":"/run/moim/sandboxes/01a2d732-9d77-70ed-be41-0212cd45600d.7d5be6/box/runner.sock"}}	t	f	0	2027-01-02 16:19:08.271601+00	7a77cd01-7e44-4e2f-bc83-1291670eb866	2027-01-02 16:19:18.284761+00	2027-01-02 16:19:08.279931+00	2027-01-02 16:19:08.55975+00	\N	\N	\N	116cf0c0264f9c2e624e0fcb9e2a55c47dd9a2ae6390548ad384410a2479d521
01a2d732-6d9b-7139-b16a-1830af5dfa03	15	1	deploy	active	v1.N+hfUBKpiLajbq6c.+BSd6VnrmaVT6PrImbWkTw==.xTE=	serving	\N	1	{"01a2d732-6d9b-7139-b16a-1830af5dfa03.b6dcdd":{"path":"/run/moim/sandboxes/01a2d732-6d9b-7139-b16a-1830af5dfa03.b6dcdd/box/runner.sock"}}	t	f	0	2027-01-02 16:18:56.009184+00	7a77cd01-7e44-4e2f-bc83-1291670eb866	2027-01-02 16:19:17.178805+00	2027-01-02 16:18:56.027552+00	2027-01-02 16:18:56.677359+00	\N	\N	\N	da57be172a61dced7607cb9c40cd42f7ea219a49de32cc8f74315d41f317cc69
01a2d732-981f-70a5-b468-97b4007bd264	25	1	deploy	active	v1.hgKqx/rq39pYInwY.hx2XvCoQGrG02wBGRFyLtw==.LBw=	serving	\N	1	{"01a2d732-981f-70a5-b468-97b4007bd264.fb6770":{"path":"/run/moim/sandboxes/01a2d732-981f-70a5-b468-97b4007bd264.fb6770/box/runner.sock"}}	t	f	0	2027-01-02 16:19:06.903205+00	7a77cd01-7e44-4e2f-bc83-1291670eb866	2027-01-02 16:19:16.918226+00	2027-01-02 16:19:06.912034+00	2027-01-02 16:19:07.305434+00	\N	\N	\N	cc4c806c519aabbc3a4f01d35b0b6966a160e45a80406f62733b69f0255a9fd2
01a2d732-54b2-770c-a6be-45747c1fd81b	3	1	deploy	active	v1.cnb2AWjvc2MpfzL/.mef4sLZnMtSOrTXRbLKt8A==.k1s=	serving	\N	1	{"01a2d732-54b2-770c-a6be-45747c1fd81b.861589":{"path":"/run/moim/sandboxes/01a2d732-54b2-770c-a6be-45747c1fd81b.861589/box/runner.sock"}}	t	f	0	2027-01-02 16:18:49.641811+00	7a77cd01-7e44-4e2f-bc83-1291670eb866	2027-01-02 16:19:18.284761+00	2027-01-02 16:18:49.6505+00	2027-01-02 16:18:49.904128+00	\N	\N	\N	ad12da9f7415cc9ad78b9c8ea1b7fd1c7400056e4594654cfbb9013ac093377a
01a2d732-801e-7651-895a-0cc972b0e702	21	1	deploy	active	v1.LdvBySNGuMW/Wsx3.xMbLPVn1gKBKLeDHaqOoSA==.DeI=	serving	\N	1	{"01a2d732-801e-7651-895a-0cc972b0e702.284c0f":{"path":"/run/moim/sandboxes/01a2d732-801e-7651-895a-0cc972b0e702.284c0f/box/runner.sock"}}	t	f	0	2027-01-02 16:19:00.754913+00	7a77cd01-7e44-4e2f-bc83-1291670eb866	2027-01-02 16:19:18.284761+00	2027-01-02 16:19:00.76691+00	2027-01-02 16:19:01.099645+00	\N	\N	\N	0c1ce2ca02149df161ef48d0757b0656a72287e76ea22840fd3aed14b82be850
\.


--
-- Data for Name: device_codes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.device_codes (device_code_hash, user_code_hash, machine, address, approved_by, denied, polled_at, created_at, expires_at) FROM stdin;
9b3974e236e38195ce222b6f8df7a32567c94988395ba0df0830dfde02e29bb6	db9b40f6175df9d4a5b027091bfcd113328a08bf4357cae5676d018f05ce51f6	laptop	127.0.0.1	\N	f	\N	2027-01-02 16:18:50.939413+00	2027-01-02 16:28:50.939413+00
\.


--
-- Data for Name: doomed_tasks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.doomed_tasks (erasure_id, task_id) FROM stdin;
372bcfec-2afd-401f-925d-bc6dca659013	01a2d732-9eba-77e8-a67a-ef321a8a3b14
\.


--
-- Data for Name: doubts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.doubts (id, task_id, workflow_id) FROM stdin;
73	01a2d732-9a94-75b3-971a-8a2675897186	25
\.


--
-- Data for Name: environments; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.environments (workflow_id, key, platform, blob_id, built_at) FROM stdin;
15	f6f83191ced87510cdcdcaf017373e2891b2ebf814e02994d6491e3cf8e22b92	 .cpython-312-x86_64-linux-gnu.so glibc 2.36	b22a8c7e-e008-4d4f-b5d2-9d75de95aa25	2027-01-02 16:18:56.514276+00
\.


--
-- Data for Name: external_agents; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.external_agents (workflow_id, settings, endpoint, version, card_problem, call_problem, checked_at, check_after) FROM stdin;
13	{"cardUrl":"http://127.0.0.1:42295/.well-known/agent-card.json","listed":true,"concurrency":256,"timeoutMs":300000}	{"url":"http://127.0.0.1:42295/agent","binding":"JSONRPC","version":"1.0","streams":true}	19	\N	\N	2027-01-02 16:18:53.179042+00	2027-01-02 16:23:53.179042+00
\.


--
-- Data for Name: files; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.files (id, workflow_id, caller, name, media_type, source, uploader_customer_id) FROM stdin;
f9b653b8-f2e0-4d0d-9af3-56aa45ec06c4	15	key:54df5022-6679-4789-bf94-138c7c13306e	"sent.txt"	text/plain;charset=UTF-8	\N	00000000-0000-0000-0000-000000000000
8d305454-436e-4c1b-9690-73b6d0b871d9	15	\N	"saved.txt"	text/plain	\N	00000000-0000-0000-0000-000000000000
\.


--
-- Data for Name: grant_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.grant_keys (token_hash, grant_id, grant_version, deployment_id, caller) FROM stdin;
eca37d750133958940e1325ae6c3106fa6fc9dd116f11b501e28ac34b380815b	31a2bbbc-d034-4ca5-9b0e-16b642626e5c	6	01a2d732-531a-7790-8d82-5bcaa3dd6847	workflow:team-b/transfer
5366c166d1b53512c24a6e02850065c18cdbb1d251edac189289004f78e9bf3f	722cc9e6-9423-4826-b8c5-799e4ccb23e8	10	01a2d732-54b2-770c-a6be-45747c1fd81b	workflow:team-a/balance
15389a36cba281672a4883ac41d3c60fbbf7efccaf70ee17373e96d3193ad5cf	3b7a425f-f826-4881-a1f6-01ec803f601e	12	01a2d732-561c-764d-9966-511edcb0d7dc	workflow:default/master
c0eb4ca9a0fcf7a0f5d6c6d1b1f91695f0b0adcc847f9e1e82c2ece02e574932	028465fd-e046-4062-a797-ff1d7c0ce8f0	9	01a2d732-561c-764d-9966-511edcb0d7dc	workflow:default/master
16fa3d9c7f31356603d7f666d117528583343933fafba64e79c5a87e44b311c6	b00ed257-2e51-437b-9a7e-9c7da18a9272	8	01a2d732-561c-764d-9966-511edcb0d7dc	workflow:default/master
\.


--
-- Data for Name: grants; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.grants (id, caller_id, callee_tenant, callee_name, callee_id, state, version, requested_at, decided_at) FROM stdin;
31a2bbbc-d034-4ca5-9b0e-16b642626e5c	4	team-b	ledger	5	granted	6	2027-01-02 16:18:48.506056+00	2027-01-02 16:18:49.200921+00
b00ed257-2e51-437b-9a7e-9c7da18a9272	1	team-c	advice	2	granted	8	2027-01-02 16:18:48.363322+00	2027-01-02 16:18:49.258886+00
028465fd-e046-4062-a797-ff1d7c0ce8f0	1	team-b	transfer	4	granted	9	2027-01-02 16:18:48.363322+00	2027-01-02 16:18:49.588398+00
722cc9e6-9423-4826-b8c5-799e4ccb23e8	3	team-b	transfer	4	granted	10	2027-01-02 16:18:48.494486+00	2027-01-02 16:18:49.592851+00
3b7a425f-f826-4881-a1f6-01ec803f601e	1	team-a	balance	3	granted	12	2027-01-02 16:18:48.363322+00	2027-01-02 16:18:49.985715+00
\.


--
-- Data for Name: held_turns; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.held_turns (task_id, workflow_id, request, queued_at, due_at, claims, failures, cancel_requested, fence, lease_until, deployment_id, sandbox, boot_id, ticks, outputs, output_bytes, opens_conversation, forgetful, traceparent, working_since, claimed_at, turn_conversation_id, group_id, sender_task_id, ending, is_suspended, must_rejoin, run_revision, crashes, unwinds_to, user_memory_erased_in, worker_id) FROM stdin;
01a2d732-a04f-76c7-a759-7edad0afaec6	27	{}	2027-01-02 16:19:09.008076+00	2027-01-02 16:19:09.008076+00	0	0	f	\N	\N	\N	\N	\N	0	0	0	t	f	00-c6e649a7700f31c3d57d08c7c08c34cb-f2b9b5ce3a317a10-01	\N	\N	5390b239-3c56-eff9-32a3-30013bb1443f	\N	\N	\N	f	f	\N	0	\N	\N	\N
\.


--
-- Data for Name: holds; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.holds (task_id, workflow_id, was_marked) FROM stdin;
01a2d732-a04f-76c7-a759-7edad0afaec6	27	f
\.


--
-- Data for Name: issuers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.issuers (name, url, audiences, metadata_url, keys, keys_read_at, problem, check_after, version, created_at) FROM stdin;
bank	http://127.0.0.1:38075	{moim-agents}	http://127.0.0.1:38075/.well-known/openid-configuration	[{"kty":"EC","x":"gO0qN7MeaEmQdsgjz1RTRYzUpwHeggG47F45-EH7ZLA","y":"1Xh-_Fb2O9sSe0lK9xFakBrUMM4t0LowbCfjXiOVLXs","crv":"P-256","kid":"f69f2372-9fd0-4c6e-9b46-841dbc181d8b","alg":"ES256","use":"sig"}]	2027-01-02 16:18:57.760126+00	\N	2027-01-02 16:23:57.760126+00	21	2027-01-02 16:18:57.760126+00
\.


--
-- Data for Name: journal; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.journal (task_id, "position", run, key, event, facts, value, at) FROM stdin;
01a2d732-6545-713e-800e-48da1c8af4f6	1	1	call 1 transfer	started	{"digest":"9da2cd920ae1dbb2600af91a9da2cd920ae1dbb2600af91a","place":"main.py:38"}	\N	2027-01-02 16:18:53.917984+00
01a2d732-6545-713e-800e-48da1c8af4f6	5	1	call 1 transfer	linked	{"taskId":"01a2d732-65b4-7052-a19a-654940e6f288","eventId":1}	\N	2027-01-02 16:18:54.068317+00
01a2d732-6545-713e-800e-48da1c8af4f6	6	1	call 1 transfer	done	{}	{"result":{"task_id":"01a2d732-65b4-7052-a19a-654940e6f288","context_id":"943da0a4-3569-d764-e2ce-087d2917584e","state":"input-required","text":"Transfer 1,000 won to Mom? (yes/no)","artifacts":[]},"messageId":"7e363c03-dc25-4e77-a21f-59e3e3aa6148","question":{"eventId":3,"parts":[{"text":"Transfer 1,000 won to Mom? (yes/no)"}]}}	2027-01-02 16:18:54.068317+00
01a2d732-6545-713e-800e-48da1c8af4f6	7	1	ask 1 	started	{"digest":"85d67d9fd25ebab4ffedb63385d67d9fd25ebab4ffedb633","place":"main.py:38"}	\N	2027-01-02 16:18:54.068317+00
01a2d732-6545-713e-800e-48da1c8af4f6	8	1	ask 1 	asked	{"turn":1}	\N	2027-01-02 16:18:54.113404+00
01a2d732-6545-713e-800e-48da1c8af4f6	9	1	wait 1 	suspended	{"awaited":"ask 1 "}	\N	2027-01-02 16:18:54.11645+00
01a2d732-6545-713e-800e-48da1c8af4f6	10	1	ask 1 	done	{}	{"text":"no","parts":[{"text":"no"}],"metadata":{}}	2027-01-02 16:18:54.483348+00
01a2d732-6545-713e-800e-48da1c8af4f6	11	1	wait 1 	woke	{"turn":2}	{}	2027-01-02 16:18:54.483348+00
01a2d732-6545-713e-800e-48da1c8af4f6	12	1	call 2 transfer	started	{"digest":"1139e5021e9a1a89fb239af51139e5021e9a1a89fb239af5","place":"main.py:38"}	\N	2027-01-02 16:18:54.483348+00
01a2d732-6545-713e-800e-48da1c8af4f6	15	1	call 2 transfer	linked	{"taskId":"01a2d732-65b4-7052-a19a-654940e6f288","eventId":4}	\N	2027-01-02 16:18:54.513869+00
01a2d732-6545-713e-800e-48da1c8af4f6	16	1	call 2 transfer	streamed	{}	["The transfer is canceled. No money has moved."]	2027-01-02 16:18:54.516205+00
01a2d732-6545-713e-800e-48da1c8af4f6	17	1	call 2 transfer	done	{}	{"result":{"task_id":"01a2d732-65b4-7052-a19a-654940e6f288","context_id":"943da0a4-3569-d764-e2ce-087d2917584e","state":"completed","text":"The transfer is canceled. No money has moved.","artifacts":[{"artifactId":"response","name":"response","parts":[{"text":"The transfer is canceled. No money has moved."}]}]},"messageId":"7407b11d-2e76-4969-87f7-34d49998c32e","question":null}	2027-01-02 16:18:54.516205+00
01a2d732-6a60-7132-a915-8f40cf8bfab0	18	1	call 1 transfer	started	{"digest":"b691afa096ef23f14e11a691b691afa096ef23f14e11a691","place":"main.py:38"}	\N	2027-01-02 16:18:55.218699+00
01a2d732-6a7d-7551-9f6c-bf57d1d95ba0	19	1	ask 1 	started	{"digest":"42e7c040a14bc75c843ec76c42e7c040a14bc75c843ec76c","place":"main.py:24"}	\N	2027-01-02 16:18:55.245781+00
01a2d732-6a7d-7551-9f6c-bf57d1d95ba0	20	1	ask 1 	asked	{"turn":1}	\N	2027-01-02 16:18:55.245781+00
01a2d732-6a7d-7551-9f6c-bf57d1d95ba0	21	1	wait 1 	suspended	{"awaited":"ask 1 "}	\N	2027-01-02 16:18:55.250281+00
01a2d732-6a60-7132-a915-8f40cf8bfab0	22	1	call 1 transfer	linked	{"taskId":"01a2d732-6a7d-7551-9f6c-bf57d1d95ba0","eventId":1}	\N	2027-01-02 16:18:55.259755+00
01a2d732-6a60-7132-a915-8f40cf8bfab0	23	1	call 1 transfer	done	{}	{"result":{"task_id":"01a2d732-6a7d-7551-9f6c-bf57d1d95ba0","context_id":"d4634986-1f48-ed31-6881-f8c3a9d38c1a","state":"input-required","text":"Transfer 50,000 won to Mom? (yes/no)","artifacts":[]},"messageId":"089df8da-a5cf-4d8a-a931-c6202a48c4ac","question":{"eventId":3,"parts":[{"text":"Transfer 50,000 won to Mom? (yes/no)"}]}}	2027-01-02 16:18:55.259755+00
01a2d732-6a60-7132-a915-8f40cf8bfab0	24	1	ask 1 	started	{"digest":"42e7c040a14bc75c843ec76c42e7c040a14bc75c843ec76c","place":"main.py:38"}	\N	2027-01-02 16:18:55.259755+00
01a2d732-6a60-7132-a915-8f40cf8bfab0	25	1	ask 1 	asked	{"turn":1}	\N	2027-01-02 16:18:55.259755+00
01a2d732-6a60-7132-a915-8f40cf8bfab0	26	1	wait 1 	suspended	{"awaited":"ask 1 "}	\N	2027-01-02 16:18:55.263202+00
01a2d732-7a6c-700a-9a3e-980d9643e505	27	1	approval 1 group:managers	started	{"digest":"6fb90bc81464d2383837f8286fb90bc81464d2383837f828","place":"main.py:11","until":1830442739314.3206}	["approved loan","{\\n  \\"won\\": 5\\n}","group:managers",1,"0923bc21bc0065863d0cd3c3678cf371"]	2027-01-02 16:18:59.316807+00
01a2d732-7a6c-700a-9a3e-980d9643e505	28	1	wait 1 	suspended	{"awaited":"approval 1 group:managers"}	\N	2027-01-02 16:18:59.322785+00
01a2d732-7a6c-700a-9a3e-980d9643e505	29	1	approval 1 group:managers	decided	{"by":"kim"}	{"member":"kim","decision":"approve","at":"2027-01-02T16:18:59.941Z","comment":"by phone"}	2027-01-02 16:18:59.939898+00
01a2d732-7a6c-700a-9a3e-980d9643e505	30	1	approval 1 group:managers	received	{}	"approved"	2027-01-02 16:18:59.939898+00
01a2d732-7a6c-700a-9a3e-980d9643e505	31	1	approval 1 group:managers	done	{}	{"outcome":"approved","decisions":[{"member":"kim","decision":"approve","at":"2027-01-02T16:18:59.941Z","comment":"by phone"}]}	2027-01-02 16:18:59.967431+00
01a2d732-7a6c-700a-9a3e-980d9643e505	32	1	wait 1 	woke	{"turn":1}	{}	2027-01-02 16:18:59.967431+00
01a2d732-7a6c-700a-9a3e-980d9643e505	33	1	effect 1 payout	started	{"digest":"4f53cda18c2baa0c0354bb5f4f53cda18c2baa0c0354bb5f","place":"main.py:13","effectKey":"cacadaea-5dcb-4ecb-b44d-ffe7f7392499","hasUndo":false}	[]	2027-01-02 16:18:59.967431+00
01a2d732-7a6c-700a-9a3e-980d9643e505	34	1	effect 1 payout	done	{}	"dfddee3a8f3840809a9932d80232cead"	2027-01-02 16:18:59.971366+00
01a2d732-7ff4-73bb-b26e-b8ed1169e0f7	35	1	approval 1 group:managers	started	{"digest":"22c930d4eb228822c936312a22c930d4eb228822c936312a","place":"main.py:11","until":1830442740733.8044}	["open loan","{\\n  \\"won\\": 5\\n}","group:managers",1,"f24e1f996930c9d650dda405cfecfbfc"]	2027-01-02 16:19:00.736614+00
01a2d732-7ff4-73bb-b26e-b8ed1169e0f7	36	1	wait 1 	suspended	{"awaited":"approval 1 group:managers"}	\N	2027-01-02 16:19:00.743306+00
01a2d732-96f6-76b7-9de5-b925943b1226	37	1	record 1 checkpoint	done	{}	{"content":{"put":{"config":{"configurable":{"thread_id":"084b4fa9-7026-c6e6-fa0d-f1a211747fd4","checkpoint_ns":""}},"checkpoint":{"v":4,"ts":"2027-01-02T16:19:06.747507+00:00","id":"1f206c83-bbe8-6900-bfff-6c3b07c2c5d6","channel_values":{"__start__":{"messages":{"$":"list","ranges":[[0,0]]}}},"channel_versions":{"__start__":"00000000000000000000000000000001.0.6930929562728856"},"versions_seen":{"__input__":{}},"updated_channels":{"$":"list","ranges":[[1,1]]}},"metadata":{"source":"input","step":-1,"parents":{}},"new_versions":{"__start__":"00000000000000000000000000000001.0.6930929562728856"}},"pieces":["{\\"$\\":\\"human\\",\\"content\\":\\"first\\",\\"id\\":\\"01a2d732-96f6-76b7-9de5-b925943b1226\\"}","\\"__start__\\""]},"after":[]}	2027-01-02 16:19:06.769744+00
01a2d732-96f6-76b7-9de5-b925943b1226	38	1	record 2 checkpoint	done	{}	{"content":{"writes":{"config":{"configurable":{"thread_id":"084b4fa9-7026-c6e6-fa0d-f1a211747fd4","checkpoint_ns":"","checkpoint_id":"1f206c83-bbe8-6900-bfff-6c3b07c2c5d6"}},"writes":{"0":{"channel":"messages","value":{"$":"list","ranges":[[0,0]]}},"1":{"channel":"branch:to:answer","value":null}},"task_id":"4f314fd9-20b8-2eb1-951f-81fc432b0df3","task_path":"~__pregel_pull, __start__"},"pieces":[]},"after":[]}	2027-01-02 16:19:06.769744+00
01a2d732-96f6-76b7-9de5-b925943b1226	39	1	record 3 checkpoint	done	{}	{"content":{"put":{"config":{"configurable":{"thread_id":"084b4fa9-7026-c6e6-fa0d-f1a211747fd4","checkpoint_ns":"","checkpoint_id":"1f206c83-bbe8-6900-bfff-6c3b07c2c5d6"}},"checkpoint":{"v":4,"ts":"2027-01-02T16:19:06.748595+00:00","id":"1f206c83-bbeb-6364-8000-bd15811660df","channel_values":{"messages":{"$":"list","ranges":[[0,0]]},"branch:to:answer":null},"channel_versions":{"__start__":"00000000000000000000000000000002.0.987522779894779","messages":"00000000000000000000000000000002.0.987522779894779","branch:to:answer":"00000000000000000000000000000002.0.987522779894779"},"versions_seen":{"__input__":{},"__start__":{"__start__":"00000000000000000000000000000001.0.6930929562728856"}},"updated_channels":{"$":"list","ranges":[[2,3]]}},"metadata":{"source":"loop","step":0,"parents":{}},"new_versions":{"__start__":"00000000000000000000000000000002.0.987522779894779","messages":"00000000000000000000000000000002.0.987522779894779","branch:to:answer":"00000000000000000000000000000002.0.987522779894779"}},"pieces":["\\"branch:to:answer\\"","\\"messages\\""]},"after":[]}	2027-01-02 16:19:06.769744+00
01a2d732-96f6-76b7-9de5-b925943b1226	40	1	record 4 checkpoint	done	{}	{"content":{"writes":{"config":{"configurable":{"thread_id":"084b4fa9-7026-c6e6-fa0d-f1a211747fd4","checkpoint_ns":"","checkpoint_id":"1f206c83-bbeb-6364-8000-bd15811660df"}},"writes":{"0":{"channel":"messages","value":{"$":"list","ranges":[[4,4]]}}},"task_id":"57a788b4-5938-7d19-2d7f-7c6a24d09d06","task_path":"~__pregel_pull, answer"},"pieces":["{\\"$\\":\\"ai\\",\\"content\\":\\"Noted.\\",\\"id\\":\\"lc_5f973df0-ae69-4681-abfd-8587f4baa18c\\"}"]},"after":[]}	2027-01-02 16:19:06.769744+00
01a2d732-96f6-76b7-9de5-b925943b1226	41	1	record 5 checkpoint	done	{}	{"content":{"put":{"config":{"configurable":{"thread_id":"084b4fa9-7026-c6e6-fa0d-f1a211747fd4","checkpoint_ns":"","checkpoint_id":"1f206c83-bbeb-6364-8000-bd15811660df"}},"checkpoint":{"v":4,"ts":"2027-01-02T16:19:06.760882+00:00","id":"1f206c83-bc09-63f8-8001-73cc0f69b761","channel_values":{"messages":{"$":"list","ranges":[[0,0],[4,4]]}},"channel_versions":{"__start__":"00000000000000000000000000000002.0.987522779894779","messages":"00000000000000000000000000000003.0.5937620950707537","branch:to:answer":"00000000000000000000000000000003.0.5937620950707537"},"versions_seen":{"__input__":{},"__start__":{"__start__":"00000000000000000000000000000001.0.6930929562728856"},"answer":{"branch:to:answer":"00000000000000000000000000000002.0.987522779894779"}},"updated_channels":{"$":"list","ranges":[[3,3]]}},"metadata":{"source":"loop","step":1,"parents":{}},"new_versions":{"messages":"00000000000000000000000000000003.0.5937620950707537","branch:to:answer":"00000000000000000000000000000003.0.5937620950707537"}},"pieces":[]},"after":[]}	2027-01-02 16:19:06.769744+00
01a2d732-979b-72d7-88a1-161cffdf4e42	42	1	record 1 checkpoint	done	{}	{"content":{"put":{"config":{"configurable":{"thread_id":"084b4fa9-7026-c6e6-fa0d-f1a211747fd4","checkpoint_ns":"","checkpoint_id":"00000000-0000-6000-8000-000000000000"}},"checkpoint":{"v":4,"ts":"2027-01-02T16:19:06.795133+00:00","id":"1f206c83-bc5c-6d5b-8000-3a9ea1001d9c","channel_values":{"__start__":{"messages":{"$":"list","ranges":[[0,0]]}}},"channel_versions":{"messages":"00000000000000000000000000000001.0","__start__":"00000000000000000000000000000002.0.8787711197702184"},"versions_seen":{"__input__":{}},"updated_channels":{"$":"list","ranges":[[1,1]]}},"metadata":{"source":"input","step":0,"parents":{}},"new_versions":{"__start__":"00000000000000000000000000000002.0.8787711197702184"}},"pieces":["{\\"$\\":\\"human\\",\\"content\\":\\"second\\",\\"id\\":\\"01a2d732-979b-72d7-88a1-161cffdf4e42\\"}","\\"__start__\\""]},"after":[]}	2027-01-02 16:19:06.813669+00
01a2d732-979b-72d7-88a1-161cffdf4e42	43	1	record 2 checkpoint	done	{}	{"content":{"writes":{"config":{"configurable":{"thread_id":"084b4fa9-7026-c6e6-fa0d-f1a211747fd4","checkpoint_ns":"","checkpoint_id":"1f206c83-bc5c-6d5b-8000-3a9ea1001d9c"}},"writes":{"0":{"channel":"messages","value":{"$":"list","ranges":[[0,0]]}},"1":{"channel":"branch:to:answer","value":null}},"task_id":"f24692e8-22a3-08e0-7ec2-4e55f15de205","task_path":"~__pregel_pull, __start__"},"pieces":[]},"after":[]}	2027-01-02 16:19:06.813669+00
01a2d732-979b-72d7-88a1-161cffdf4e42	44	1	record 3 checkpoint	done	{}	{"content":{"put":{"config":{"configurable":{"thread_id":"084b4fa9-7026-c6e6-fa0d-f1a211747fd4","checkpoint_ns":"","checkpoint_id":"1f206c83-bc5c-6d5b-8000-3a9ea1001d9c"}},"checkpoint":{"v":4,"ts":"2027-01-02T16:19:06.795936+00:00","id":"1f206c83-bc5e-6c8a-8001-72679ea1ceae","channel_values":{"messages":{"$":"list","ranges":[[-1,-2],[0,0]]},"branch:to:answer":null},"channel_versions":{"messages":"00000000000000000000000000000003.0.3196285419138585","__start__":"00000000000000000000000000000003.0.3196285419138585","branch:to:answer":"00000000000000000000000000000003.0.3196285419138585"},"versions_seen":{"__input__":{},"__start__":{"__start__":"00000000000000000000000000000002.0.8787711197702184"}},"updated_channels":{"$":"list","ranges":[[2,3]]}},"metadata":{"source":"loop","step":1,"parents":{}},"new_versions":{"messages":"00000000000000000000000000000003.0.3196285419138585","__start__":"00000000000000000000000000000003.0.3196285419138585","branch:to:answer":"00000000000000000000000000000003.0.3196285419138585"}},"pieces":["\\"branch:to:answer\\"","\\"messages\\""]},"after":[]}	2027-01-02 16:19:06.813669+00
01a2d732-979b-72d7-88a1-161cffdf4e42	45	1	record 4 checkpoint	done	{}	{"content":{"writes":{"config":{"configurable":{"thread_id":"084b4fa9-7026-c6e6-fa0d-f1a211747fd4","checkpoint_ns":"","checkpoint_id":"1f206c83-bc5e-6c8a-8001-72679ea1ceae"}},"writes":{"0":{"channel":"messages","value":{"$":"list","ranges":[[4,4]]}}},"task_id":"b81ad3c7-5246-5d82-fdd5-01d5a322fe34","task_path":"~__pregel_pull, answer"},"pieces":["{\\"$\\":\\"ai\\",\\"content\\":\\"Noted.\\",\\"id\\":\\"lc_b59b9f63-154c-46cd-9473-55bfc094185f\\"}"]},"after":[]}	2027-01-02 16:19:06.813669+00
01a2d732-979b-72d7-88a1-161cffdf4e42	46	1	record 5 checkpoint	done	{}	{"content":{"put":{"config":{"configurable":{"thread_id":"084b4fa9-7026-c6e6-fa0d-f1a211747fd4","checkpoint_ns":"","checkpoint_id":"1f206c83-bc5e-6c8a-8001-72679ea1ceae"}},"checkpoint":{"v":4,"ts":"2027-01-02T16:19:06.807398+00:00","id":"1f206c83-bc7a-6d12-8002-966d6d2f8bef","channel_values":{"messages":{"$":"list","ranges":[[-1,-2],[0,0],[4,4]]}},"channel_versions":{"messages":"00000000000000000000000000000004.0.7637877635954354","__start__":"00000000000000000000000000000003.0.3196285419138585","branch:to:answer":"00000000000000000000000000000004.0.7637877635954354"},"versions_seen":{"__input__":{},"__start__":{"__start__":"00000000000000000000000000000002.0.8787711197702184"},"answer":{"branch:to:answer":"00000000000000000000000000000003.0.3196285419138585"}},"updated_channels":{"$":"list","ranges":[[3,3]]}},"metadata":{"source":"loop","step":2,"parents":{}},"new_versions":{"messages":"00000000000000000000000000000004.0.7637877635954354","branch:to:answer":"00000000000000000000000000000004.0.7637877635954354"}},"pieces":[]},"after":[]}	2027-01-02 16:19:06.813669+00
01a2d732-97c3-7399-a0f6-277b149ab0b3	47	1	record 1 checkpoint	done	{}	{"content":{"put":{"config":{"configurable":{"thread_id":"175b7446-3260-3902-4441-884b7f739805","checkpoint_ns":""}},"checkpoint":{"v":4,"ts":"2027-01-02T16:19:06.833590+00:00","id":"1f206c83-bcba-6b5c-bfff-feee008eea24","channel_values":{"__start__":{"messages":{"$":"list","ranges":[[0,0]]}}},"channel_versions":{"__start__":"00000000000000000000000000000001.0.014979799841236874"},"versions_seen":{"__input__":{}},"updated_channels":{"$":"list","ranges":[[1,1]]}},"metadata":{"source":"input","step":-1,"parents":{}},"new_versions":{"__start__":"00000000000000000000000000000001.0.014979799841236874"}},"pieces":["{\\"$\\":\\"human\\",\\"content\\":\\"ask\\",\\"id\\":\\"01a2d732-97c3-7399-a0f6-277b149ab0b3\\"}","\\"__start__\\""]},"after":[]}	2027-01-02 16:19:06.842835+00
01a2d732-97c3-7399-a0f6-277b149ab0b3	48	1	record 2 checkpoint	done	{}	{"content":{"writes":{"config":{"configurable":{"thread_id":"175b7446-3260-3902-4441-884b7f739805","checkpoint_ns":"","checkpoint_id":"1f206c83-bcba-6b5c-bfff-feee008eea24"}},"writes":{"0":{"channel":"messages","value":{"$":"list","ranges":[[0,0]]}},"1":{"channel":"branch:to:answer","value":null}},"task_id":"37c55dce-e4cb-1d12-f6a3-49ffd23cdf26","task_path":"~__pregel_pull, __start__"},"pieces":[]},"after":[]}	2027-01-02 16:19:06.842835+00
01a2d732-97c3-7399-a0f6-277b149ab0b3	49	1	record 3 checkpoint	done	{}	{"content":{"put":{"config":{"configurable":{"thread_id":"175b7446-3260-3902-4441-884b7f739805","checkpoint_ns":"","checkpoint_id":"1f206c83-bcba-6b5c-bfff-feee008eea24"}},"checkpoint":{"v":4,"ts":"2027-01-02T16:19:06.834790+00:00","id":"1f206c83-bcbd-6a87-8000-ef569e4dd74c","channel_values":{"messages":{"$":"list","ranges":[[0,0]]},"branch:to:answer":null},"channel_versions":{"__start__":"00000000000000000000000000000002.0.49016993259262476","messages":"00000000000000000000000000000002.0.49016993259262476","branch:to:answer":"00000000000000000000000000000002.0.49016993259262476"},"versions_seen":{"__input__":{},"__start__":{"__start__":"00000000000000000000000000000001.0.014979799841236874"}},"updated_channels":{"$":"list","ranges":[[2,3]]}},"metadata":{"source":"loop","step":0,"parents":{}},"new_versions":{"__start__":"00000000000000000000000000000002.0.49016993259262476","messages":"00000000000000000000000000000002.0.49016993259262476","branch:to:answer":"00000000000000000000000000000002.0.49016993259262476"}},"pieces":["\\"branch:to:answer\\"","\\"messages\\""]},"after":[]}	2027-01-02 16:19:06.842835+00
01a2d732-97c3-7399-a0f6-277b149ab0b3	50	1	record 4 checkpoint	done	{}	{"content":{"writes":{"config":{"configurable":{"thread_id":"175b7446-3260-3902-4441-884b7f739805","checkpoint_ns":"","checkpoint_id":"1f206c83-bcbd-6a87-8000-ef569e4dd74c"}},"writes":{"0":{"channel":"__interrupt__","value":{"$":"object","kind":"msgpack","content":"kcdeApOvbGFuZ2dyYXBoLnR5cGVzqUludGVycnVwdIOldmFsdWWlU3VyZT+iaWTZIDk5YzM2NjgxMmE3ZjIxMWM3MGE4MmYzN2VlM2Y0OTIxr3Jlc3BvbnNlX3NjaGVtYcA="}}},"task_id":"dd59f3bb-422c-2875-8048-063a3392b4c6","task_path":"~__pregel_pull, answer"},"pieces":[]},"after":[]}	2027-01-02 16:19:06.842835+00
01a2d732-97c3-7399-a0f6-277b149ab0b3	51	1	ask 1 	started	{"digest":"aeb591dd401b5ecf9f8c5f79aeb591dd401b5ecf9f8c5f79","place":"a library's code"}	\N	2027-01-02 16:19:06.842835+00
01a2d732-97c3-7399-a0f6-277b149ab0b3	52	1	ask 1 	asked	{"turn":1}	\N	2027-01-02 16:19:06.842835+00
01a2d732-97c3-7399-a0f6-277b149ab0b3	53	1	wait 1 	suspended	{"awaited":"ask 1 "}	\N	2027-01-02 16:19:06.84735+00
01a2d732-9a0f-77cd-9961-bb1b4ce75750	54	1	record 1 order	done	{}	{"won":{"$":"decimal","value":"0.10"},"on":{"$":"date","value":"2020-02-29"}}	2027-01-02 16:19:07.44144+00
01a2d732-9a0f-77cd-9961-bb1b4ce75750	55	1	effect 1 debit	started	{"digest":"2495e7726e65466649d12d4d2495e7726e65466649d12d4d","place":"main.py:12","effectKey":"7b70f686-fd48-443b-9b29-604c8e4ed066","hasUndo":true}	[{"won":{"$":"decimal","value":"0.10"},"on":{"$":"date","value":"2020-02-29"}}]	2027-01-02 16:19:07.44144+00
01a2d732-9a0f-77cd-9961-bb1b4ce75750	56	1	effect 1 debit	done	{}	"0f9831a9363b46419d824030f6d1180a"	2027-01-02 16:19:07.46241+00
01a2d732-9a69-7629-bc64-0c0aaa39ce85	57	1	record 1 order	done	{}	{"won":{"$":"decimal","value":"0.10"},"on":{"$":"date","value":"2020-02-29"}}	2027-01-02 16:19:07.509519+00
01a2d732-9a69-7629-bc64-0c0aaa39ce85	58	1	effect 1 debit	started	{"digest":"2495e7726e65466649d12d4d2495e7726e65466649d12d4d","place":"main.py:12","effectKey":"f45c909e-0855-454e-9c4b-6cb6e741c49f","hasUndo":true}	[{"won":{"$":"decimal","value":"0.10"},"on":{"$":"date","value":"2020-02-29"}}]	2027-01-02 16:19:07.509519+00
01a2d732-9a69-7629-bc64-0c0aaa39ce85	59	1	effect 1 debit	done	{}	"f219434c670d4ac79c69fe2ddd347b59"	2027-01-02 16:19:07.515144+00
01a2d732-9a69-7629-bc64-0c0aaa39ce85	60	1	ask 1 	started	{"digest":"868c1d681200de268bf51ff4868c1d681200de268bf51ff4","place":"main.py:14"}	\N	2027-01-02 16:19:07.52024+00
01a2d732-9a69-7629-bc64-0c0aaa39ce85	61	1	ask 1 	asked	{"turn":1}	\N	2027-01-02 16:19:07.52024+00
01a2d732-9a69-7629-bc64-0c0aaa39ce85	62	1	wait 1 	suspended	{"awaited":"ask 1 "}	\N	2027-01-02 16:19:07.525814+00
01a2d732-9a8d-74e0-88af-e7af05fe4eb9	63	1	record 1 order	done	{}	{"won":{"$":"decimal","value":"0.10"},"on":{"$":"date","value":"2020-02-29"}}	2027-01-02 16:19:07.544439+00
01a2d732-9a8d-74e0-88af-e7af05fe4eb9	64	1	effect 1 debit	started	{"digest":"2495e7726e65466649d12d4d2495e7726e65466649d12d4d","place":"main.py:12","effectKey":"aa8d0c68-a2e0-4983-8a29-8907f944f008","hasUndo":true}	[{"won":{"$":"decimal","value":"0.10"},"on":{"$":"date","value":"2020-02-29"}}]	2027-01-02 16:19:07.544439+00
01a2d732-9a8d-74e0-88af-e7af05fe4eb9	65	1	effect 1 debit	done	{}	"6b5f178814834354bd5f87b248f97f67"	2027-01-02 16:19:07.553446+00
01a2d732-9a94-75b3-971a-8a2675897186	66	1	record 1 order	done	{}	{"won":{"$":"decimal","value":"0.10"},"on":{"$":"date","value":"2020-02-29"}}	2027-01-02 16:19:07.559152+00
01a2d732-9a94-75b3-971a-8a2675897186	67	1	effect 1 debit	started	{"digest":"2495e7726e65466649d12d4d2495e7726e65466649d12d4d","place":"main.py:12","effectKey":"b55543d7-97dc-4f8e-84e1-c0926e4dcabe","hasUndo":true}	[{"won":{"$":"decimal","value":"0.10"},"on":{"$":"date","value":"2020-02-29"}}]	2027-01-02 16:19:07.559152+00
01a2d732-9a94-75b3-971a-8a2675897186	68	1	effect 1 debit	done	{}	"608c7ac814b1485195f12f951af7fbf3"	2027-01-02 16:19:07.563555+00
01a2d732-9a8d-74e0-88af-e7af05fe4eb9	69	1	sleep 1 	started	{"digest":"f1aed48d96ef5cc6778f4d5ff1aed48d96ef5cc6778f4d5f","place":"main.py:20","until":1830442747560.531}	\N	2027-01-02 16:19:07.566755+00
01a2d732-9a94-75b3-971a-8a2675897186	70	1	effect 1 credit	started	{"digest":"2495e7726e65466649d12d4d2495e7726e65466649d12d4d","place":"main.py:17","effectKey":"6c63eb5a-2e1b-4538-9115-650406b1eb39","hasUndo":false}	[{"won":{"$":"decimal","value":"0.10"},"on":{"$":"date","value":"2020-02-29"}}]	2027-01-02 16:19:07.570755+00
01a2d732-9a8d-74e0-88af-e7af05fe4eb9	71	1	wait 1 	suspended	{"awaited":"sleep 1 "}	\N	2027-01-02 16:19:07.574354+00
01a2d732-9a94-75b3-971a-8a2675897186	72	1	effect 1 credit	doubt	{"until":1798906747774.369}	"TimeoutError: the bank is slow"	2027-01-02 16:19:07.625099+00
01a2d732-9a94-75b3-971a-8a2675897186	73	1	effect 1 credit	escalated	{"effectKey":"6c63eb5a-2e1b-4538-9115-650406b1eb39","reason":"no-check"}	\N	2027-01-02 16:19:07.80673+00
01a2d732-9a94-75b3-971a-8a2675897186	74	1	wait 1 	suspended	{"awaited":"effect 1 credit"}	\N	2027-01-02 16:19:07.811334+00
\.


--
-- Data for Name: key_holders; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.key_holders (id, name, seen_at) FROM stdin;
\.


--
-- Data for Name: kysely_migration; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.kysely_migration (name, "timestamp") FROM stdin;
0001-teams	2027-01-02T16:18:47.033Z
0002-registry	2027-01-02T16:18:47.088Z
0003-tasks	2027-01-02T16:18:47.125Z
0004-pushes	2027-01-02T16:18:47.141Z
0005-telemetry	2027-01-02T16:18:47.153Z
0006-endings-and-order	2027-01-02T16:18:47.171Z
0007-deleted-tenants	2027-01-02T16:18:47.177Z
0008-durable-runs	2027-01-02T16:18:47.201Z
0009-schedules	2027-01-02T16:18:47.208Z
0010-blobs	2027-01-02T16:18:47.246Z
0011-declarations	2027-01-02T16:18:47.260Z
0012-device-codes	2027-01-02T16:18:47.276Z
0013-scaling	2027-01-02T16:18:47.278Z
0014-holds	2027-01-02T16:18:47.301Z
0015-key-holders	2027-01-02T16:18:47.304Z
0016-egress-keys	2027-01-02T16:18:47.307Z
0017-customers	2027-01-02T16:18:47.320Z
0018-approvals	2027-01-02T16:18:47.352Z
0019-audiences	2027-01-02T16:18:47.359Z
0020-customer-memory	2027-01-02T16:18:47.369Z
0021-agent-state	2027-01-02T16:18:47.387Z
0022-token-usage	2027-01-02T16:18:47.395Z
0023-span-packs	2027-01-02T16:18:47.398Z
0024-workers	2027-01-02T16:18:47.405Z
0025-turn-floors	2027-01-02T16:18:47.416Z
0026-stopping-guard	2027-01-02T16:18:47.422Z
0027-rollback-marks	2027-01-02T16:18:47.425Z
0027-runs-in-use-breaking	2027-01-02 16:18:53.917984+00
0017-issuers-in-use-breaking	2027-01-02 16:18:57.760126+00
0027-holds-in-use-breaking	2027-01-02 16:19:09.011859+00
\.


--
-- Data for Name: later_parents; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.later_parents (parent_task_id, task_id) FROM stdin;
01a2d732-9eba-77e8-a67a-ef321a8a3b14	01a2d732-9ec8-71c7-b9df-2b9d6240eda9
\.


--
-- Data for Name: lineage; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.lineage (id, home, timeline, beat, restore_ids, status, sign, found_at, kept_until, is_audited) FROM stdin;
d52489c0-31b0-4e0e-970e-0f5f5eb64726	17330 7726245553699172159	00000001	1798906748838	{}	open	\N	\N	\N	t
\.


--
-- Data for Name: loose_blobs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.loose_blobs (id, store, abandoned_at, due_at) FROM stdin;
\.


--
-- Data for Name: lost_sub_tasks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.lost_sub_tasks (parent_task_id) FROM stdin;
01a2d732-6545-713e-800e-48da1c8af4f6
\.


--
-- Data for Name: members; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.members (id, name, administrator, password_hash, oidc_identity, linkable, groups, created_at, removed_at, awaited_subject, groups_problem, groups_read_at) FROM stdin;
1	ada	f	$argon2id$v=19$m=19456,t=2,p=1$lDTFDRwCj8t7C/RcaTPG2w$tEt37UNw6d8E0iRe9Y8jmRIlYMA/wnSJ6bB/FXAknao	\N	f	{}	2027-01-02 16:18:50.495253+00	\N	\N	\N	\N
2	invited	f	\N	\N	f	{}	2027-01-02 16:18:50.607551+00	\N	\N	\N	\N
3	kim	f	$argon2id$v=19$m=19456,t=2,p=1$OqNcD4k6hH0GnXREf0smwQ$ZdPyIAEkpkWqSGcX4sD+X2jhhyEuo09i+tkfIf0Gdxo	\N	f	{managers}	2027-01-02 16:18:58.405269+00	\N	\N	\N	\N
\.


--
-- Data for Name: namespace_bindings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.namespace_bindings (namespace, tenant) FROM stdin;
\.


--
-- Data for Name: one_time_codes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.one_time_codes (code_hash, purpose, member_id, expires_at) FROM stdin;
433bde016d6aa644496852e8f08e9c8a57302d796fe353676853c7992105f551	link	\N	2027-01-02 17:18:50.37972+00
b8fdb3c52814fb87460c3cf0ae881d8afe67d282f7c8ffcdd379653b37d8faea	invitation	2	2027-01-09 16:18:50.607551+00
\.


--
-- Data for Name: push_attempts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.push_attempts (config_id, id, seq, attempt, at, duration_ms, status, problem) FROM stdin;
720a23cb-8011-786d-8b3f-be7a2eec830f	1	5	1	2027-01-02 16:18:52.726951+00	18	204	\N
\.


--
-- Data for Name: push_configs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.push_configs (id, task_id, workflow_id, dialect, sealed, origin, url_hash, acked_seq, last_seq, snapshot_seq, attempts, failing_since, abandoned, due_at, fence, created_at) FROM stdin;
720a23cb-8011-786d-8b3f-be7a2eec830f	01a2d732-5e4f-70b5-a900-751b44a586f8	11	1.0	v1.4eaRHT64sgcmRYNa.Vq4I+FI1dtEYfV2ZG0aRgw==.pDI7NFDswrXjscWu+yROCPWN0X+LqGH8FrEXtMgibWngcB4gbA6Q9U8yc8elGPPJi23kMG3EjmGZAdWe/Y5XURSJ7zXH2ClTh9HYArBoJYWGwu0t5w9HZbzvteZ4MT8shKIxBuI/yKDetb35YQZm/vBbC0J4zdn6ykhxcThqZNhR9bB1rKG6nvXyOg==	http://127.0.0.1:41537	L7Rz7tJHJ1ewEEVM9Y5EO1y7Nz0iEgXsUAbO61MRWlU=	5	5	5	0	\N	f	\N	\N	2027-01-02 16:18:52.678999+00
\.


--
-- Data for Name: queues; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.queues (workflow_id, workflow_name, deployment_id, paused, superseded, concurrency, queue_timeout) FROM stdin;
5	team-b/ledger	01a2d732-5086-75c4-89b8-6ab86c4fe161	f	{}	256	00:05:00
2	team-c/advice	01a2d732-5050-7789-acf2-93a3ab2aca16	f	{}	256	00:05:00
4	team-b/transfer	01a2d732-531a-7790-8d82-5bcaa3dd6847	f	{}	256	00:05:00
3	team-a/balance	01a2d732-54b2-770c-a6be-45747c1fd81b	f	{}	256	00:05:00
1	default/master	01a2d732-561c-764d-9966-511edcb0d7dc	f	{}	256	00:05:00
11	default/diary	01a2d732-5ccb-72d6-be9a-b2497e02c369	f	{}	256	00:05:00
13	default/elsewhere	00000000-0000-0000-0000-000000000000	f	{}	256	00:05:00
15	default/archive	01a2d732-6d9b-7139-b16a-1830af5dfa03	f	{}	256	00:05:00
17	declared/desk	01a2d732-7215-71cb-bed4-90b439f29ff1	f	{}	256	00:05:00
19	default/loans	01a2d732-7848-7747-8fd8-29590befcbaa	f	{}	256	00:05:00
21	default/long	01a2d732-801e-7651-895a-0cc972b0e702	f	{}	256	00:05:00
23	default/notes	01a2d732-820e-718a-9606-4d2a32b21101	f	{}	256	00:05:00
25	default/payments	01a2d732-981f-70a5-b468-97b4007bd264	f	{}	256	00:05:00
27	default/paused	01a2d732-9d77-70ed-be41-0212cd45600d	t	{}	256	24:00:00
\.


--
-- Data for Name: revision_files; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.revision_files (workflow_id, revision, blob_id) FROM stdin;
15	1	064ebd23-1a71-47bc-9784-a355b4457b04
\.


--
-- Data for Name: revisions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.revisions (workflow_id, number, digest, manifest, files, requirements_lock, created_at, dependencies) FROM stdin;
1	1	d4deaf6da676bda52711ec156e679b4e1daf3911e4235dd32128360f3df50439	{"name":"master","steps":["main.py"],"extras":[],"durable":true,"env":{},"a2a":{"name":"은행-마스터-에이전트","description":"잔액 조회, 이체, 재무 상담을 맡은 에이전트에게 연결합니다. The bank's front desk for balances, transfers and advice.","version":"1.0","capabilities":{"streaming":true,"pushNotifications":true},"skills":[{"id":"banking","name":"은행 업무 · Banking","description":"잔액 조회, 이체, 재무 상담. Balances, transfers and advice.","tags":["banking"],"examples":["잔액 알려줘","엄마에게 5만원 보내줘","What is my balance?","Send 50000 won to Mom"]}],"extendedSkills":[],"extensions":[],"outputModes":["text/plain"],"listed":true},"mcp":{"tools":[]},"users":{"issuers":["demo"],"required":false,"direct":true,"claims":[],"origins":["http://127.0.0.1:8100"],"rateLimit":120,"bytesPerDay":268435456},"calls":["team-a/balance","team-b/transfer","team-c/advice"],"schedules":[],"sandbox":{"replicas":1,"concurrency":256,"cpu":500,"memory":536870912,"timeout":300000,"queueTimeout":300000,"settlingTime":30000,"retries":0,"idleAfter":"never"}}	[{"path":"main.py","content":"IiIiVGhlIGJhbmsncyBmcm9udCBkZXNrLiBJdCByb3V0ZXMgZWFjaCBtZXNzYWdlIHRvIHRoZSBzdWItYWdlbnRzIHRoYXQgaXQgbmVlZHMuIiIiCgppbXBvcnQgYXN5bmNpbwppbXBvcnQgcmUKZnJvbSBjb2xsZWN0aW9ucy5hYmMgaW1wb3J0IEFzeW5jSXRlcmF0b3IKZnJvbSB0eXBpbmcgaW1wb3J0IEFueQoKaW1wb3J0IG1vaW0KCiMgQnkgc3ViLWFnZW50LCBpbiBwbGFjZSBvZiBhIG1vZGVsJ3MgY2hvaWNlIG9mIHRvb2wuCklOVEVOVFMgPSB7CiAgICAiYmFsYW5jZSI6IHIi7J6U7JWhfOyelOqzoHzslrzrp4ggPyjsnoh864KoKXxiYWxhbmNlfGhvdyBtdWNoIChtb25leSApPyhkbyBpIGhhdmV8aXMgKGlufGxlZnQpKSIsCiAgICAiYWR2aWNlIjogciLsobDslrh87LaU7LKcfOyDgeuLtHztiKzsnpB87J6s7YWM7YGsfOyggOy2lSg/ISA/6rOE7KKMKXxhZHZpW2NzXWV8cmVjb21tZW5kfGludmVzdHxcYnNhdihlfGluZylcYiIsCiAgICAidHJhbnNmZXIiOiByIuydtOyytHzshqHquIh867O064K0fHRyYW5zZmVyfFxiKHNlbmR8cGF5fHdpcmUpXGIiLAp9CkhFTFAgPSAi7J6U7JWhIOyhsO2ajCwg7J207LK0LCDsnqzrrLQg7IOB64u07J2EIOuPhOyZgOuTnOumveuLiOuLpC4gSSBjYW4gdGVsbCB5b3VyIGJhbGFuY2UsIG1ha2UgYSB0cmFuc2Zlciwgb3IgZ2l2ZSBhZHZpY2UuIgoKCmFzeW5jIGRlZiBhbnN3ZXJfb2YoYWdlbnQ6IHN0ciwgcXVlc3Rpb246IHN0cikgLT4gc3RyOgogICAgYW5zd2VyID0gYXdhaXQgbW9pbS5jYWxsKGFnZW50LCBxdWVzdGlvbikKICAgIGlmIGFuc3dlci5zdGF0ZSAhPSAiY29tcGxldGVkIjoKICAgICAgICByYWlzZSBSdW50aW1lRXJyb3IoZiJUaGUge2FnZW50fSBhZ2VudCBkaWQgbm90IGZpbmlzaDoge2Fuc3dlci50ZXh0fSIpCiAgICByZXR1cm4gYW5zd2VyLnRleHQKCgphc3luYyBkZWYgcnVuKGRhdGE6IGRpY3Rbc3RyLCBBbnldKSAtPiBBc3luY0l0ZXJhdG9yW3N0ciB8IGRpY3Rbc3RyLCBBbnldXToKICAgIHF1ZXN0aW9uID0gZGF0YVsicXVlc3Rpb24iXQogICAgYWdlbnRzID0gW2FnZW50IGZvciBhZ2VudCwgd29yZHMgaW4gSU5URU5UUy5pdGVtcygpIGlmIHJlLnNlYXJjaCh3b3JkcywgcXVlc3Rpb24sIHJlLkkpXQogICAgIyBUaGUgY3VzdG9tZXIgdGFsa3MgdG8gb25lIGFnZW50IGF0IGEgdGltZTogdGhlIG9ubHkgb25lLCBvciB0aGUgb25lIHRoYXQgaGFzIHF1ZXN0aW9ucy4KICAgIHJlbGF5ZWQgPSBhZ2VudHMucG9wKCkgaWYgbGVuKGFnZW50cykgPT0gMSBvciAidHJhbnNmZXIiIGluIGFnZW50cyBlbHNlIE5vbmUKICAgIHRleHQgPSAiXG4iLmpvaW4oYXdhaXQgYXN5bmNpby5nYXRoZXIoKihhbnN3ZXJfb2YoYWdlbnQsIHF1ZXN0aW9uKSBmb3IgYWdlbnQgaW4gYWdlbnRzKSkpCgogICAgaWYgcmVsYXllZCBpcyBOb25lOgogICAgICAgIHlpZWxkIHsiZXZlbnQiOiAicmVzdWx0IiwgImRhdGEiOiB7InRleHQiOiB0ZXh0IG9yIEhFTFB9fQogICAgICAgIHJldHVybgogICAgaWYgdGV4dDoKICAgICAgICB5aWVsZCBmInt0ZXh0fVxuIgogICAgeWllbGQgeyJldmVudCI6ICJyZXN1bHQiLCAiZGF0YSI6IGF3YWl0IG1vaW0ucmVsYXkocmVsYXllZCwgcXVlc3Rpb24pfQo="},{"path":"moim.yaml","content":"bmFtZTogbWFzdGVyCmR1cmFibGU6IHRydWUKY2FsbHM6IFt0ZWFtLWEvYmFsYW5jZSwgdGVhbS1iL3RyYW5zZmVyLCB0ZWFtLWMvYWR2aWNlXSAjIEVhY2ggdGVhbSBncmFudHMgaXQsIGFuZCBNb2ltIHRoZW4gZ2l2ZXMgaXQgdGhlIGtleS4KdXNlcnM6CiAgaXNzdWVyczogW2RlbW9dICMgTm9ib2R5LCB1bnRpbCBhbiBhZG1pbmlzdHJhdG9yIHJlZ2lzdGVycyBhbiBpc3N1ZXIgb2YgdGhpcyBuYW1lLgogIG9yaWdpbnM6IFtodHRwOi8vMTI3LjAuMC4xOjgxMDBdICMgVGhlIGV4YW1wbGUncyBwYWdlLgphMmE6CiAgbmFtZTog7J2A7ZaJLeuniOyKpO2EsC3sl5DsnbTsoITtirgKICBkZXNjcmlwdGlvbjog7J6U7JWhIOyhsO2ajCwg7J207LK0LCDsnqzrrLQg7IOB64u07J2EIOunoeydgCDsl5DsnbTsoITtirjsl5Dqsowg7Jew6rKw7ZWp64uI64ukLiBUaGUgYmFuaydzIGZyb250IGRlc2sgZm9yIGJhbGFuY2VzLCB0cmFuc2ZlcnMgYW5kIGFkdmljZS4KICBza2lsbHM6CiAgICAtIGlkOiBiYW5raW5nCiAgICAgIG5hbWU6IOydgO2WiSDsl4XrrLQgwrcgQmFua2luZwogICAgICBkZXNjcmlwdGlvbjog7J6U7JWhIOyhsO2ajCwg7J207LK0LCDsnqzrrLQg7IOB64u0LiBCYWxhbmNlcywgdHJhbnNmZXJzIGFuZCBhZHZpY2UuCiAgICAgIGV4YW1wbGVzOiBb7J6U7JWhIOyVjOugpOykmCwg7JeE66eI7JeQ6rKMIDXrp4zsm5Ag67O064K07KSYLCBXaGF0IGlzIG15IGJhbGFuY2U/LCBTZW5kIDUwMDAwIHdvbiB0byBNb21dCg=="}]	\N	2027-01-02 16:18:48.363322+00	{"source":null,"key":"","inputs":[],"extras":[]}
2	1	a20af72b35f0f2996a4db108b8213ccc4f842fae35d75828dd68b74dc88c5e38	{"name":"advice","tenant":"team-c","steps":["main.py"],"extras":[],"durable":false,"env":{},"a2a":{"name":"재무상담-에이전트","description":"저축과 투자를 상담합니다. Gives advice on saving and investing, as a stream.","version":"1.0","capabilities":{"streaming":true,"pushNotifications":true},"skills":[{"id":"advice","name":"재무 상담 · Advice","description":"저축과 투자에 관한 일반적인 조언. General advice on saving and investing.","tags":["advice"],"examples":["저축 방법을 추천해줘","Any advice on saving?"]}],"extendedSkills":[],"extensions":[],"outputModes":["text/plain"],"listed":true},"mcp":{"tools":[]},"calls":[],"schedules":[],"sandbox":{"replicas":1,"concurrency":256,"cpu":500,"memory":536870912,"timeout":300000,"queueTimeout":300000,"settlingTime":30000,"retries":0,"idleAfter":"never"}}	[{"path":"main.py","content":"IiIiVGVhbSBDJ3MgYWdlbnQuIEEgZ2VuZXJhdG9yOiBlYWNoIHN0cmluZyB0aGF0IGl0IHlpZWxkcyByZWFjaGVzIHRoZSBjYWxsZXIgYXQgb25jZS4iIiIKCmltcG9ydCBhc3luY2lvCmltcG9ydCByZQpmcm9tIGNvbGxlY3Rpb25zLmFiYyBpbXBvcnQgQXN5bmNJdGVyYXRvcgpmcm9tIHR5cGluZyBpbXBvcnQgQW55CgpLT1JFQU4gPSAi66i87KCAIOyEnSDri6zsuZgg7IOd7Zmc67mE66W8IOu5hOyDgeq4iOycvOuhnCDrqqjsnLzshLjsmpQuIOq3uOuLpOydjCDsm5TquInrgqDrp4jri6Qg7J287KCVIOq4iOyVoeydhCDsoIDstpUg6rOE7KKM66GcIOyYruq4sOyEuOyalC4iCkVOR0xJU0ggPSAiRmlyc3Qgc2V0IGFzaWRlIHRocmVlIG1vbnRocyBvZiBleHBlbnNlcy4gVGhlbiBtb3ZlIGEgZml4ZWQgc3VtIHRvIHNhdmluZ3Mgb24gZXZlcnkgcGF5ZGF5LiIKCgphc3luYyBkZWYgcnVuKGRhdGE6IGRpY3Rbc3RyLCBBbnldKSAtPiBBc3luY0l0ZXJhdG9yW3N0cl06CiAgICBhZHZpY2UgPSBLT1JFQU4gaWYgcmUuc2VhcmNoKCJb6rCALe2eo10iLCBkYXRhWyJxdWVzdGlvbiJdKSBlbHNlIEVOR0xJU0gKICAgIGZvciB3b3JkIGluIHJlLmZpbmRhbGwociJcUytccyoiLCBhZHZpY2UpOgogICAgICAgIGF3YWl0IGFzeW5jaW8uc2xlZXAoMC4wMikgICMgQSBtb2RlbCdzIHBhY2UuCiAgICAgICAgeWllbGQgd29yZAo="},{"path":"moim.yaml","content":"bmFtZTogYWR2aWNlCnRlbmFudDogdGVhbS1jCmEyYToKICBuYW1lOiDsnqzrrLTsg4Hri7Qt7JeQ7J207KCE7Yq4CiAgZGVzY3JpcHRpb246IOyggOy2leqzvCDtiKzsnpDrpbwg7IOB64u07ZWp64uI64ukLiBHaXZlcyBhZHZpY2Ugb24gc2F2aW5nIGFuZCBpbnZlc3RpbmcsIGFzIGEgc3RyZWFtLgogIHNraWxsczoKICAgIC0gaWQ6IGFkdmljZQogICAgICBuYW1lOiDsnqzrrLQg7IOB64u0IMK3IEFkdmljZQogICAgICBkZXNjcmlwdGlvbjog7KCA7LaV6rO8IO2IrOyekOyXkCDqtIDtlZwg7J2867CY7KCB7J24IOyhsOyWuC4gR2VuZXJhbCBhZHZpY2Ugb24gc2F2aW5nIGFuZCBpbnZlc3RpbmcuCiAgICAgIGV4YW1wbGVzOiBb7KCA7LaVIOuwqeuyleydhCDstpTsspztlbTspJgsIEFueSBhZHZpY2Ugb24gc2F2aW5nP10K"}]	\N	2027-01-02 16:18:48.499859+00	{"source":null,"key":"","inputs":[],"extras":[]}
3	1	8025f1079a7dd2bc898a5135b92296c4219d824fca00944ce0346096129a25cb	{"name":"balance","tenant":"team-a","steps":["main.py"],"extras":[],"durable":false,"env":{},"a2a":{"name":"잔액조회-에이전트","description":"계좌 잔액을 알려 줍니다. Tells the customer's account balances.","version":"1.0","capabilities":{"streaming":true,"pushNotifications":true},"skills":[],"extendedSkills":[],"extensions":[],"outputModes":["text/plain"],"listed":true},"mcp":{"tools":[{"name":"get_balance","description":"계좌 잔액 조회. Look up an account's balance.","inputSchema":{"type":"object","properties":{"account":{"type":"string","enum":["checking","savings"]}}}}]},"users":{"issuers":["demo"],"required":false,"direct":true,"claims":[],"origins":[],"rateLimit":120,"bytesPerDay":268435456},"calls":["team-b/transfer"],"schedules":[],"sandbox":{"replicas":1,"concurrency":256,"cpu":500,"memory":536870912,"timeout":300000,"queueTimeout":300000,"settlingTime":30000,"retries":0,"idleAfter":"never"}}	[{"path":"main.py","content":"IiIiVGVhbSBBJ3MgYWdlbnQuIEl0IHRlbGxzIHRoZSBzaWduZWQtaW4gY3VzdG9tZXIncyBiYWxhbmNlLCBvciBlbHNlIHRoYXQgb2YgdGhlIGRlbW8gYWNjb3VudC4iIiIKCmltcG9ydCByZQpmcm9tIHR5cGluZyBpbXBvcnQgQW55CgppbXBvcnQgbW9pbQoKS09SRUFOX05BTUVTID0geyJjaGVja2luZyI6ICLsnoXstpzquIgg6rOE7KKMIiwgInNhdmluZ3MiOiAi7KCA7LaVIOqzhOyijCJ9CkRFTU9fQkFMQU5DRVMgPSB7ImNoZWNraW5nIjogMV8yNTBfMDAwLCAic2F2aW5ncyI6IDhfNDAwXzAwMH0KCgphc3luYyBkZWYgYmFsYW5jZXNfb2ZfY3VzdG9tZXIoKSAtPiBBbnk6CiAgICAiIiJUaGUgbWVzc2FnZSBuYW1lcyBub2JvZHkuIE1vaW0gcGFzc2VzIHRoZSBjdXN0b21lciBvbi4iIiIKICAgIGFuc3dlciA9IGF3YWl0IG1vaW0uY2FsbCgidGVhbS1iL3RyYW5zZmVyIiwgImJhbGFuY2VzIikKICAgIGlmIGFuc3dlci5zdGF0ZSAhPSAiY29tcGxldGVkIjoKICAgICAgICByYWlzZSBSdW50aW1lRXJyb3IoZiJUaGUgYm9va3MgZGlkIG5vdCBhbnN3ZXI6IHthbnN3ZXIudGV4dH0iKQogICAgcmV0dXJuIGFuc3dlci5kYXRhCgoKYXN5bmMgZGVmIHJ1bihkYXRhOiBkaWN0W3N0ciwgQW55XSkgLT4gc3RyOgogICAgcXVlc3Rpb24gPSBkYXRhWyJxdWVzdGlvbiJdCiAgICBhY2NvdW50ID0gZGF0YS5nZXQoImFjY291bnQiKSBvciAoCiAgICAgICAgInNhdmluZ3MiIGlmIHJlLnNlYXJjaCgi7KCA7LaVID/qs4Tsoox8c2F2aW5ncyBhY2NvdW50IiwgcXVlc3Rpb24sIHJlLkkpIGVsc2UgImNoZWNraW5nIgogICAgKQogICAgd29uID0gKGF3YWl0IGJhbGFuY2VzX29mX2N1c3RvbWVyKCkgaWYgZGF0YVsiYTJhIl1bInVzZXIiXSBlbHNlIERFTU9fQkFMQU5DRVMpW2FjY291bnRdCiAgICBpZiByZS5zZWFyY2goIlvqsIAt7Z6jXSIsIHF1ZXN0aW9uKToKICAgICAgICByZXR1cm4gZiJ7S09SRUFOX05BTUVTW2FjY291bnRdfSDsnpTslaHsnYAge3dvbjosfeybkOyeheuLiOuLpC4iCiAgICByZXR1cm4gZiJZb3VyIHthY2NvdW50fSBhY2NvdW50IGJhbGFuY2UgaXMge3dvbjosfSB3b24uIgo="},{"path":"moim.yaml","content":"bmFtZTogYmFsYW5jZQp0ZW5hbnQ6IHRlYW0tYQpjYWxsczogW3RlYW0tYi90cmFuc2Zlcl0KdXNlcnM6CiAgaXNzdWVyczogW2RlbW9dICMgSXQgdHJ1c3RzIG5vIGNhbGxlciwgc28gYSBjdXN0b21lcidzIE1DUCBjbGllbnQgbWF5IGNhbGwgaXQgd2l0aCBhIHRva2VuIGFsb25lLgphMmE6CiAgbmFtZTog7J6U7JWh7KGw7ZqMLeyXkOydtOyghO2KuAogIGRlc2NyaXB0aW9uOiDqs4Tsoowg7J6U7JWh7J2EIOyVjOugpCDspI3ri4jri6QuIFRlbGxzIHRoZSBjdXN0b21lcidzIGFjY291bnQgYmFsYW5jZXMuCm1jcDoKICB0b29sczogIyBFYWNoIHRvb2wgaXMgYWxzbyBhIHNraWxsIG9uIHRoZSBhZ2VudCdzIGNhcmQuCiAgICAtIG5hbWU6IGdldF9iYWxhbmNlCiAgICAgIGRlc2NyaXB0aW9uOiDqs4Tsoowg7J6U7JWhIOyhsO2ajC4gTG9vayB1cCBhbiBhY2NvdW50J3MgYmFsYW5jZS4KICAgICAgaW5wdXRTY2hlbWE6CiAgICAgICAgdHlwZTogb2JqZWN0CiAgICAgICAgcHJvcGVydGllczoKICAgICAgICAgIGFjY291bnQ6IHsgdHlwZTogc3RyaW5nLCBlbnVtOiBbY2hlY2tpbmcsIHNhdmluZ3NdIH0K"}]	\N	2027-01-02 16:18:48.494486+00	{"source":null,"key":"","inputs":[],"extras":[]}
4	1	19baaf2a2e4b059a666e010f8bb1c2f4b31aa8d8003d2155d4ca0ef652ebfcf2	{"name":"transfer","tenant":"team-b","steps":["main.py"],"extras":[],"durable":true,"env":{},"a2a":{"name":"이체처리-에이전트","description":"고객이 확인하면 이체합니다. Moves money after the customer confirms.","version":"1.0","capabilities":{"streaming":true,"pushNotifications":true},"skills":[{"id":"transfer","name":"이체 · Transfer","description":"받는 분과 금액을 확인받은 뒤 한 번만 이체합니다. Confirms recipient and amount, then pays once.","tags":["transfer"],"examples":["엄마에게 5만원 보내줘","Send 50000 won to Mom"]}],"extendedSkills":[],"extensions":[],"outputModes":["text/plain"],"listed":true},"mcp":{"tools":[]},"users":{"issuers":["demo"],"required":false,"direct":false,"claims":[],"origins":[],"rateLimit":120,"bytesPerDay":268435456},"calls":["team-b/ledger"],"schedules":[],"sandbox":{"replicas":1,"concurrency":256,"cpu":500,"memory":536870912,"timeout":300000,"queueTimeout":300000,"settlingTime":1000,"retries":0,"idleAfter":"never"}}	[{"path":"amounts.py","content":"IiIiUmVhZHMgYW4gYW1vdW50IG9mIHdvbiwgaW4gZmlndXJlcywgaW4gS29yZWFuIHdvcmRzLCBvciBpbiBib3RoLiIiIgoKaW1wb3J0IHJlCmZyb20gZGVjaW1hbCBpbXBvcnQgRGVjaW1hbAoKX0RJR0lUUyA9ICLsnbzsnbTsgrzsgqzsmKTsnKHsuaDtjJTqtawiCl9VTklUUyA9IHsi7IutIjogMTAsICLrsLEiOiAxMDAsICLsspwiOiAxMDAwLCAi66eMIjogMTAqKjQsICLslrUiOiAxMCoqOH0KX0ZJR1VSRSA9IHIiXGR7MSwxNX0oPzosXGR7M30pKig/OlwuXGQrKT8oPyFbXGQtXXxbLC5dXGQpIgpfQ09VTlRFRF9VTklUID0gcmYiKD86e19GSUdVUkV9ID98W3tfRElHSVRTfV0pP1vsi63rsLHsspzrp4zslrVdID8iCl9TVEFSVCA9IHIiKD86KD88IVtcdywuJOKCrMKjwqUtXSl8KD88PVvqsIAt7Z6jXSkoPz1cZCkpIgpfTlVNQkVSID0gcmYie19TVEFSVH0oPzooPzp7X0NPVU5URURfVU5JVH0pe3sxLDEyfX0oPzp7X0ZJR1VSRX18W3tfRElHSVRTfV0pP3x7X0ZJR1VSRX0pIgojIEluIGEgbmFtZSBzdWNoIGFzIOuwseybkOyasCwgbm8gcGFydGljbGUgb3IgdmVyYiBmb2xsb3dzIHRoZSDsm5AuCklOX1dPTiA9IHJmIih7X05VTUJFUn0pID8oPzrsm5AoPz1bXuqwgC3tnqNdfCR8W+ydhOunjOyUqeydgOuPhOycvOyeheyalF187J20W+yalOyytF1867O064K0fOyGoeq4iCl8d29ufGtydykiCiMgQSBudW1iZXIgd2l0aG91dCAid29uIiBjb3VudHMgb25seSB3aGVyZSBubyBvdGhlciB1bml0IGZvbGxvd3MgaXQuCl9CQVJFID0gcmYiKHtfTlVNQkVSfSkoPz1cVyokfCB0byB8ID8oPzrsnbTssrR87Iah6riIfOuztOuCtCkpIgojIFdoYXQgc3RhbmRzIGJlZm9yZSBhbiBhbW91bnQgbWF5IGJlIGl0cyBiZWdpbm5pbmcgb3IgaXRzIGN1cnJlbmN5LCBhcyBpbiAiMSA1MDAgd29uIiBhbmQgIlVTRCA1MCIuCl9DT1VOVFMgPSByZiJbe19ESUdJVFN966qH7IiY7ZWc65GQ7IS464Sk7Je0XXzri6TshK987Jes7ISvfOydvOqzsXzsl6zrjZ987JWE7ZmJfFxke3sxLDN9fXwoP2k6dXNkfGV1cnxnYnB8anB5KSIKX01BWV9CRUdJTl9JVCA9IHJmIihb7Iut67Cx7LKc66eM7Ja17KGwXXwoPzwhW1x3LV0pKHtfQ09VTlRTfSkpID8kIgoKCmRlZiBfdmFsdWVfb2YobnVtYmVyOiBzdHIpIC0+IERlY2ltYWwgfCBOb25lOgogICAgIiIiTm9uZSBpZiBpdHMgdW5pdHMgZG8gbm90IGRlc2NlbmQsIGFzIGluICIz66eMIDXrp4wiLiIiIgogICAgdG90YWwgPSBncm91cCA9IGRpZ2l0cyA9IERlY2ltYWwoMCkKICAgIGZvciB0b2tlbiBpbiByZS5maW5kYWxsKHIiW1xkLl0rfFvqsIAt7Z6jXSIsIG51bWJlci5yZXBsYWNlKCIsIiwgIiIpKToKICAgICAgICB1bml0ID0gX1VOSVRTLmdldCh0b2tlbikKICAgICAgICBpZiB1bml0IGlzIE5vbmU6CiAgICAgICAgICAgIGRpZ2l0cyA9IERlY2ltYWwoX0RJR0lUUy5pbmRleCh0b2tlbikgKyAxIGlmIHRva2VuIGluIF9ESUdJVFMgZWxzZSB0b2tlbikKICAgICAgICBlbGlmIChncm91cCBpZiB1bml0IDwgX1VOSVRTWyLrp4wiXSBlbHNlIHRvdGFsKSAlICh1bml0ICogKDEwIGlmIHVuaXQgPCBfVU5JVFNbIuunjCJdIGVsc2UgMTAqKjQpKToKICAgICAgICAgICAgcmV0dXJuIE5vbmUKICAgICAgICBlbGlmIHVuaXQgPCBfVU5JVFNbIuunjCJdOgogICAgICAgICAgICBncm91cCwgZGlnaXRzID0gZ3JvdXAgKyAoZGlnaXRzIG9yIDEpICogdW5pdCwgRGVjaW1hbCgwKQogICAgICAgIGVsc2U6CiAgICAgICAgICAgIHRvdGFsLCBncm91cCwgZGlnaXRzID0gdG90YWwgKyAoKGdyb3VwICsgZGlnaXRzKSBvciAxKSAqIHVuaXQsIERlY2ltYWwoMCksIERlY2ltYWwoMCkKICAgIHJldHVybiB0b3RhbCArIGdyb3VwICsgZGlnaXRzCgoKZGVmIHJlYWRfYW1vdW50KHRleHQ6IHN0cikgLT4gaW50IHwgTm9uZToKICAgICIiIldob2xlIHdvbiwgZnJvbSAiNTAsMDAwIHdvbiIsICLsi63rp4wgNeyynOybkCIgb3IgIuyYpOunjOybkCIuIE5vbmUgdW5sZXNzIHRoZSB0ZXh0IGNsZWFybHkgaGFzIG9uZSBhbW91bnQuIiIiCiAgICBmb3VuZCA9IGxpc3QocmUuZmluZGl0ZXIoSU5fV09OLCB0ZXh0LCByZS5JKSkgb3IgbGlzdChyZS5maW5kaXRlcihfQkFSRSwgdGV4dCkpCiAgICBpZiBsZW4oZm91bmQpICE9IDEgb3IgcmUuc2VhcmNoKF9NQVlfQkVHSU5fSVQsIHRleHRbOiBmb3VuZFswXS5zdGFydCgpXSk6CiAgICAgICAgcmV0dXJuIE5vbmUKICAgIGFtb3VudCA9IF92YWx1ZV9vZihmb3VuZFswXVsxXSkKICAgIHJldHVybiBpbnQoYW1vdW50KSBpZiBhbW91bnQgYW5kIGFtb3VudCA+PSAxIGFuZCBhbW91bnQgJSAxID09IDAgZWxzZSBOb25lCg=="},{"path":"books.py","content":"IiIiVGhlIGxlZGdlcidzIGNsaWVudC4gYHBvc3RgLCBgcmV2ZXJzZWAgYW5kIGBmaW5kYCBydW4gaW5zaWRlIGFuIGVmZmVjdCwgd2hvc2Uga2V5IG1hcmtzIHRoZSBlbnRyeS4iIiIKCmZyb20gZGF0YWNsYXNzZXMgaW1wb3J0IGRhdGFjbGFzcwpmcm9tIHR5cGluZyBpbXBvcnQgQW55CgppbXBvcnQgbW9pbQoKCmNsYXNzIFJlZnVzZWRFcnJvcihFeGNlcHRpb24pOgogICAgIiIiVGhlIGxlZGdlciBoYXMgcG9zdGVkIG5vdGhpbmcuIiIiCgoKQGRhdGFjbGFzcwpjbGFzcyBCb29rczoKICAgIGhhc19jdXN0b21lcjogYm9vbAoKICAgIGFzeW5jIGRlZiBiYWxhbmNlcyhzZWxmKSAtPiBBbnk6CiAgICAgICAgcmV0dXJuIGF3YWl0IHNlbGYuX3JlcXVlc3QoYmFsYW5jZXM9VHJ1ZSkKCiAgICBhc3luYyBkZWYgcG9zdChzZWxmLCBhY2NvdW50OiBzdHIsIHdvbjogaW50KSAtPiBBbnk6CiAgICAgICAgYW5zd2VyID0gYXdhaXQgc2VsZi5fcmVxdWVzdChwb3N0PXsia2V5IjogbW9pbS5lZmZlY3Rfa2V5KCksICJhY2NvdW50IjogYWNjb3VudCwgIndvbiI6IHdvbn0pCiAgICAgICAgaWYgInJlZnVzYWwiIGluIGFuc3dlcjoKICAgICAgICAgICAgcmFpc2UgUmVmdXNlZEVycm9yKGFuc3dlclsicmVmdXNhbCJdKQogICAgICAgIHJldHVybiBhbnN3ZXJbImVudHJ5Il0KCiAgICBhc3luYyBkZWYgcmV2ZXJzZShzZWxmLCBhY2NvdW50OiBzdHIsIHdvbjogaW50KSAtPiBBbnk6CiAgICAgICAgcmV0dXJuIGF3YWl0IHNlbGYucG9zdChhY2NvdW50LCAtd29uKQoKICAgIGFzeW5jIGRlZiBmaW5kKHNlbGYsIF9hY2NvdW50OiBzdHIsIF93b246IGludCkgLT4gQW55OgogICAgICAgICIiIk1vaW0gY2FsbHMgaXQgYWZ0ZXIgYSBjcmFzaCwgdG8gbGVhcm4gd2hldGhlciB0aGUgZW50cnkgd2FzIHBvc3RlZC4iIiIKICAgICAgICByZXR1cm4gKGF3YWl0IHNlbGYuX3JlcXVlc3QoZmluZD1tb2ltLmVmZmVjdF9rZXkoKSkpWyJlbnRyeSJdIG9yIG1vaW0uTk9UX0RPTkUKCiAgICBhc3luYyBkZWYgX3JlcXVlc3Qoc2VsZiwgKipyZXF1ZXN0OiBvYmplY3QpIC0+IEFueToKICAgICAgICAjIEEgY29udmVyc2F0aW9uIHJ1bnMgb25lIHR1cm4gYXQgYSB0aW1lLCBzbyB0d28gY2hhdHMgb2Ygb25lIGN1c3RvbWVyIGNhbm5vdCBzcGVuZCB0aGUgc2FtZSBtb25leS4KICAgICAgICBjb250ZXh0X2lkID0gImJvb2tzIiBpZiBzZWxmLmhhc19jdXN0b21lciBlbHNlIE5vbmUKICAgICAgICBhbnN3ZXIgPSBhd2FpdCBtb2ltLmNhbGwoInRlYW0tYi9sZWRnZXIiLCBwYXJ0cz1beyJkYXRhIjogcmVxdWVzdH1dLCBjb250ZXh0X2lkPWNvbnRleHRfaWQpCiAgICAgICAgaWYgYW5zd2VyLnN0YXRlICE9ICJjb21wbGV0ZWQiOgogICAgICAgICAgICByYWlzZSBSdW50aW1lRXJyb3IoZiJUaGUgbGVkZ2VyIGRpZCBub3QgYW5zd2VyOiB7YW5zd2VyLnRleHR9IikKICAgICAgICByZXR1cm4gYW5zd2VyLmRhdGEK"},{"path":"main.py","content":"IiIiVGVhbSBCJ3MgYWdlbnQuIEl0IGFza3MgZmlyc3QsIGhhcyBhIGxhcmdlIHRyYW5zZmVyIGFwcHJvdmVkLCBhbmQgcGF5cyBvbmNlIHdoZXJldmVyIGl0IGNyYXNoZXMuIiIiCgppbXBvcnQgcmUKZnJvbSBkYXRldGltZSBpbXBvcnQgdGltZWRlbHRhCmZyb20gdHlwaW5nIGltcG9ydCBBbnkKCmZyb20gYW1vdW50cyBpbXBvcnQgcmVhZF9hbW91bnQKZnJvbSBib29rcyBpbXBvcnQgQm9va3MsIFJlZnVzZWRFcnJvcgpmcm9tIHdvcmRpbmcgaW1wb3J0IFBIUkFTRVMsIGFjY291bnRfb2YsIGNoYW5nZXNfdGhlX29yZGVyLCByZWFkX2Fuc3dlciwgcmVhZF9yZWNpcGllbnQKCmltcG9ydCBtb2ltCgpMQVJHRV9XT04gPSAxXzAwMF8wMDAKQVBQUk9WRVJTID0gImdyb3VwOmJhbmstbWFuYWdlcnMiCiMgVGhlIGxlZGdlciBrZWVwcyBlYWNoIGNhbGxlcidzIGJvb2tzIGFwYXJ0LCBzbyBiYWxhbmNlcyBhcmUgcmVhZCBoZXJlIHRvby4gVGhpcyBjYWxsZXIgY2FuIGRvIG5vdGhpbmcgZWxzZS4KUkVBREVSID0gIndvcmtmbG93OnRlYW0tYS9iYWxhbmNlIgoKCmFzeW5jIGRlZiBjb25maXJtZWRfb3JkZXIodGV4dDogc3RyLCBwaHJhc2VzOiBkaWN0W3N0ciwgc3RyXSkgLT4gZGljdFtzdHIsIEFueV0gfCBOb25lOgogICAgIiIiQXNrcyB1bnRpbCB0aGUgY3VzdG9tZXIgc2F5cyB5ZXMgb3Igbm8uIiIiCiAgICBhbW91bnQsIHJlY2lwaWVudCA9IHJlYWRfYW1vdW50KHRleHQpLCByZWFkX3JlY2lwaWVudCh0ZXh0KSBvciBwaHJhc2VzWyJvd24gYWNjb3VudCJdCiAgICB3aGlsZSBUcnVlOgogICAgICAgIHF1ZXN0aW9uID0gcGhyYXNlc1siY29uZmlybSIgaWYgYW1vdW50IGVsc2UgImhvdyBtdWNoIl0KICAgICAgICB0ZXh0ID0gKGF3YWl0IG1vaW0uYXNrKHF1ZXN0aW9uLmZvcm1hdChhbW91bnQ9YW1vdW50LCByZWNpcGllbnQ9cmVjaXBpZW50KSkpLnRleHQKICAgICAgICBhbnN3ZXIgPSByZWFkX2Fuc3dlcih0ZXh0KQogICAgICAgIGlmIGFuc3dlciA9PSAibm8iOgogICAgICAgICAgICByZXR1cm4gTm9uZQogICAgICAgIGlmIGFuc3dlciA9PSAieWVzIiBhbmQgYW1vdW50OgogICAgICAgICAgICByZXR1cm4geyJhbW91bnQiOiBhbW91bnQsICJyZWNpcGllbnQiOiByZWNpcGllbnR9CiAgICAgICAgaWYgY2hhbmdlc190aGVfb3JkZXIodGV4dCk6CiAgICAgICAgICAgIGFtb3VudCwgcmVjaXBpZW50ID0gcmVhZF9hbW91bnQodGV4dCkgb3IgYW1vdW50LCByZWFkX3JlY2lwaWVudCh0ZXh0KSBvciByZWNpcGllbnQKCgphc3luYyBkZWYgaXNfYXBwcm92ZWQob3JkZXI6IGRpY3Rbc3RyLCBBbnldLCB1c2VyOiBkaWN0W3N0ciwgQW55XSB8IE5vbmUpIC0+IGJvb2w6CiAgICAiIiJUaGUgY3VzdG9tZXIncyBvd24geWVzIGNhbm5vdCBkZWNpZGUgdGhpcywgYW5kIG5laXRoZXIgY2FuIGFueSBvdGhlciBtZXNzYWdlLiIiIgogICAgZGV0YWlscyA9IHsiY3VzdG9tZXIiOiB1c2VyWyJzdWJqZWN0Il0gaWYgdXNlciBlbHNlICJ0aGUgZGVtbyBhY2NvdW50IiwgKipvcmRlcn0KICAgIGRlY2lzaW9uID0gYXdhaXQgbW9pbS5hcHByb3ZhbCgKICAgICAgICAiQSBsYXJnZSB0cmFuc2ZlciIsIGRldGFpbHM9ZGV0YWlscywgYnk9QVBQUk9WRVJTLCB0aW1lb3V0PXRpbWVkZWx0YShkYXlzPTMpCiAgICApCiAgICByZXR1cm4gZGVjaXNpb24uYXBwcm92ZWQKCgphc3luYyBkZWYgcnVuKGRhdGE6IGRpY3Rbc3RyLCBBbnldKSAtPiBBbnk6CiAgICB1c2VyID0gZGF0YVsiYTJhIl1bInVzZXIiXQogICAgYm9va3MgPSBCb29rcyhoYXNfY3VzdG9tZXI9dXNlciBpcyBub3QgTm9uZSkKICAgIGlmIGRhdGFbImEyYSJdWyJjYWxsZXIiXSA9PSBSRUFERVI6CiAgICAgICAgcmV0dXJuIGF3YWl0IGJvb2tzLmJhbGFuY2VzKCkKCiAgICBwaHJhc2VzID0gUEhSQVNFU1sia28iIGlmIHJlLnNlYXJjaCgiW+qwgC3tnqNdIiwgZGF0YVsicXVlc3Rpb24iXSkgZWxzZSAiZW4iXQogICAgb3JkZXIgPSBhd2FpdCBjb25maXJtZWRfb3JkZXIoZGF0YVsicXVlc3Rpb24iXSwgcGhyYXNlcykKICAgIGlmIG9yZGVyIGlzIE5vbmU6CiAgICAgICAgcmV0dXJuIHsidGV4dCI6IHBocmFzZXNbImRlY2xpbmVkIl19CgogICAgd29uID0gb3JkZXJbImFtb3VudCJdCiAgICBpZiB3b24gPj0gTEFSR0VfV09OOgogICAgICAgICMgTm9ib2R5IGlzIGFza2VkIGFib3V0IGEgdHJhbnNmZXIgdGhhdCBjYW5ub3QgYmUgcGFpZC4gVGhlIGxlZGdlciBjaGVja3MgYWdhaW4gYXQgdGhlIGRlYml0LgogICAgICAgIGlmIHdvbiA+IChhd2FpdCBib29rcy5iYWxhbmNlcygpKVsiY2hlY2tpbmciXToKICAgICAgICAgICAgcmV0dXJuIHsidGV4dCI6IHBocmFzZXNbIm5vdCBlbm91Z2ggbW9uZXkiXSwgImEyYV9zdGF0dXMiOiAiZmFpbGVkIn0KICAgICAgICBpZiBub3QgYXdhaXQgaXNfYXBwcm92ZWQob3JkZXIsIHVzZXIpOgogICAgICAgICAgICByZXR1cm4geyJ0ZXh0IjogcGhyYXNlc1sibm90IGFwcHJvdmVkIl0sICJhMmFfc3RhdHVzIjogInJlamVjdGVkIn0KCiAgICBwb3N0LCBmaW5kID0gYm9va3MucG9zdCwgYm9va3MuZmluZAogICAgdHJ5OgogICAgICAgIGF3YWl0IG1vaW0uZWZmZWN0KCJkZWJpdCIsIHBvc3QsICJjaGVja2luZyIsIC13b24sIGNoZWNrPWZpbmQsIHVuZG89Ym9va3MucmV2ZXJzZSwgdW5kb19jaGVjaz1maW5kKQogICAgICAgIGF3YWl0IG1vaW0uZWZmZWN0KCJjcmVkaXQiLCBwb3N0LCBhY2NvdW50X29mKG9yZGVyWyJyZWNpcGllbnQiXSksIHdvbiwgY2hlY2s9ZmluZCkKICAgIGV4Y2VwdCBSZWZ1c2VkRXJyb3IgYXMgcmVmdXNhbDoKICAgICAgICAjIEEgcnVuIHRoYXQgZmFpbHMgaXMgdW5kb25lLCBzbyBhIGRlYml0IHdob3NlIGNyZWRpdCB3YXMgcmVmdXNlZCBpcyBnaXZlbiBiYWNrLgogICAgICAgIHJldHVybiB7InRleHQiOiBwaHJhc2VzW3N0cihyZWZ1c2FsKV0sICJhMmFfc3RhdHVzIjogImZhaWxlZCJ9CgogICAgcmVjZWlwdCA9IHsibmFtZSI6ICJyZWNlaXB0IiwgInBhcnRzIjogW3siZGF0YSI6IHsicmVjZWlwdElkIjogZGF0YVsiYTJhIl1bInRhc2tJZCJdLCAqKm9yZGVyfX1dfQogICAgcmV0dXJuIHsidGV4dCI6IHBocmFzZXNbInBhaWQiXS5mb3JtYXQoKipvcmRlciksICJhMmFfYXJ0aWZhY3RzIjogW3JlY2VpcHRdfQo="},{"path":"moim.yaml","content":"bmFtZTogdHJhbnNmZXIKdGVuYW50OiB0ZWFtLWIKZHVyYWJsZTogdHJ1ZQpjYWxsczogW3RlYW0tYi9sZWRnZXJdCnVzZXJzOgogIGlzc3VlcnM6IFtkZW1vXQogIGRpcmVjdDogZmFsc2UgIyBDdXN0b21lcnMgY29tZSB0aHJvdWdoIHRoZSBtYXN0ZXIuCmEyYToKICBuYW1lOiDsnbTssrTsspjrpqwt7JeQ7J207KCE7Yq4CiAgZGVzY3JpcHRpb246IOqzoOqwneydtCDtmZXsnbjtlZjrqbQg7J207LK07ZWp64uI64ukLiBNb3ZlcyBtb25leSBhZnRlciB0aGUgY3VzdG9tZXIgY29uZmlybXMuCiAgc2tpbGxzOgogICAgLSBpZDogdHJhbnNmZXIKICAgICAgbmFtZTog7J207LK0IMK3IFRyYW5zZmVyCiAgICAgIGRlc2NyaXB0aW9uOiDrsJvripQg67aE6rO8IOq4iOyVoeydhCDtmZXsnbjrsJvsnYAg65KkIO2VnCDrsojrp4wg7J207LK07ZWp64uI64ukLiBDb25maXJtcyByZWNpcGllbnQgYW5kIGFtb3VudCwgdGhlbiBwYXlzIG9uY2UuCiAgICAgIGV4YW1wbGVzOiBb7JeE66eI7JeQ6rKMIDXrp4zsm5Ag67O064K07KSYLCBTZW5kIDUwMDAwIHdvbiB0byBNb21dCnNhbmRib3g6CiAgc2V0dGxpbmdUaW1lOiAxcyAjIFRoZSB3YWl0IGJlZm9yZSBhIGNoZWNrLiBBIHJlYWwgY29yZSBzeXN0ZW0gbWF5IGJlIHNsb3dlciwgYW5kIG5lZWQgdGhlIGRlZmF1bHQgb2YgMzBzLgo="},{"path":"wording.py","content":"IiIiUmVhZHMgYW5kIHdyaXRlcyB0aGUgZmV3IHNlbnRlbmNlcyB0aGF0IGEgdHJhbnNmZXIgbmVlZHMsIGluIEtvcmVhbiBhbmQgRW5nbGlzaCwgd2l0aG91dCBhIG1vZGVsLiIiIgoKaW1wb3J0IHJlCgpmcm9tIGFtb3VudHMgaW1wb3J0IElOX1dPTgoKUEhSQVNFUyA9IHsKICAgICJrbyI6IHsKICAgICAgICAiY29uZmlybSI6ICLrsJvripQg67aE7J2AIHtyZWNpcGllbnR9LCDquIjslaHsnYAge2Ftb3VudDosfeybkOyeheuLiOuLpC4g7J207LK07ZWg6rmM7JqUPyAo64SkL+yVhOuLiOyalCkiLAogICAgICAgICJob3cgbXVjaCI6ICLslrzrp4jrpbwg7J207LK07ZWg6rmM7JqUPyAo7JiIOiA166eM7JuQKSIsCiAgICAgICAgInBhaWQiOiAi7J207LK06rCAIOyZhOujjOuQmOyXiOyKteuLiOuLpC4g67Cb64qUIOu2hOydgCB7cmVjaXBpZW50fSwg6riI7JWh7J2AIHthbW91bnQ6LH3sm5DsnoXri4jri6QuIiwKICAgICAgICAiZGVjbGluZWQiOiAi7J207LK066W8IOy3qOyGjO2WiOyKteuLiOuLpC4g7Lac6riI65CcIOq4iOyVoeydgCDsl4bsirXri4jri6QuIiwKICAgICAgICAibm90IGVub3VnaCBtb25leSI6ICLsnpTslaHsnbQg67aA7KGx7ZW0IOydtOyytO2VmOyngCDrqrvtlojsirXri4jri6QuIOy2nOq4iOuQnCDquIjslaHsnYAg7JeG7Iq164uI64ukLiIsCiAgICAgICAgImNsb3NlZCBhY2NvdW50IjogIu2VtOyngOuQnCDqs4Tsoozrnbwg7J207LK07ZWY7KeAIOuqu+2WiOyKteuLiOuLpC4g7Lac6riI65CcIOq4iOyVoeydgCDrj4zroKTrk5zroLjsirXri4jri6QuIiwKICAgICAgICAibm90IGFwcHJvdmVkIjogIuydgO2WieydmCDsirnsnbjsnYQg67Cb7KeAIOuqu+2VtCDsnbTssrTtlZjsp4Ag7JWK7JWY7Iq164uI64ukLiDstpzquIjrkJwg6riI7JWh7J2AIOyXhuyKteuLiOuLpC4iLAogICAgICAgICJvd24gYWNjb3VudCI6ICLrs7jsnbgg7KCA7LaVIOqzhOyijCIsCiAgICB9LAogICAgImVuIjogewogICAgICAgICJjb25maXJtIjogIlRyYW5zZmVyIHthbW91bnQ6LH0gd29uIHRvIHtyZWNpcGllbnR9PyAoeWVzL25vKSIsCiAgICAgICAgImhvdyBtdWNoIjogIkhvdyBtdWNoIHdvdWxkIHlvdSBsaWtlIHRvIHRyYW5zZmVyLCBpbiB3b24/IChGb3IgZXhhbXBsZTogNTAwMDApIiwKICAgICAgICAicGFpZCI6ICJUcmFuc2ZlciBjb21wbGV0ZWQ6IHthbW91bnQ6LH0gd29uIHRvIHtyZWNpcGllbnR9LiIsCiAgICAgICAgImRlY2xpbmVkIjogIlRoZSB0cmFuc2ZlciBpcyBjYW5jZWxlZC4gTm8gbW9uZXkgaGFzIG1vdmVkLiIsCiAgICAgICAgIm5vdCBlbm91Z2ggbW9uZXkiOiAiWW91ciBiYWxhbmNlIGlzIHRvbyBsb3cgZm9yIHRoaXMgdHJhbnNmZXIuIE5vIG1vbmV5IGhhcyBtb3ZlZC4iLAogICAgICAgICJjbG9zZWQgYWNjb3VudCI6ICJUaGF0IGFjY291bnQgaXMgY2xvc2VkLiBUaGUgbW9uZXkgaXMgYmFjayBpbiB5b3Vycy4iLAogICAgICAgICJub3QgYXBwcm92ZWQiOiAiVGhlIGJhbmsgaGFzIG5vdCBhcHByb3ZlZCB0aGlzIHRyYW5zZmVyLiBObyBtb25leSBoYXMgbW92ZWQuIiwKICAgICAgICAib3duIGFjY291bnQiOiAieW91ciBzYXZpbmdzIGFjY291bnQiLAogICAgfSwKfQoKX05PID0gKAogICAgciJeXFcqblxXKiR8XGIobm98bm9wZXxuYWh8c3RvcHxjYW5jZWx8bmV2ZXIgbWluZHxmb3JnZXQgaXQpXGIiCiAgICByInxcYihkb25bJ1x1MjAxOV0/dHxkbyBub3QpKFxXKiR8ICh3YW50fHNlbmR8dHJhbnNmZXJ8cGF5fHdpcmV8ZG8pXGIpIgogICAgciJ87JWE64uIfOyVhOuHqHzst6jshox87Iur7Ja0fOuQkFvqs6DslrTsirVdfOq3uOunjHzqtIBb65GQ65GYXXxb7ZWY64K0XeyngCA/W+uniOunkF187JWIID8o64+8fO2VtHztlaB867O0KSIKKQpfWUVTID0gKAogICAgciJ5ZXN8eXx5ZWFofHllcHxva3xva2F5fHN1cmV8KGkgKT8oY29uZmlybXxhZ3JlZXxhcHByb3ZlKXxjb25maXJtZWR8Z28gYWhlYWR8cHJvY2VlZCIKICAgIHIifCh0aGF0WydcdTIwMTldP3MgfHRoYXQgaXMgKT8oY29ycmVjdHxyaWdodCkiCiAgICByInzrhKR87JiIfOuEtXzsnZF86re4656Y7JqUP3zsoovslYTsmpQ/fOunnuyVhOyalD9866ee7Iq164uI64ukfCjtmZXsnbh87KeE7ZaJKSjtlbQgP+ykmHztlbQgP+yjvOyEuOyalHztlanri4jri6QpPyIKKQpfUE9MSVRFID0gciJwbGVhc2V8dGhhbmtzfHRoYW5rIHlvdXxkbyBpdHxzZW5kIGl0fGl0fHRoZSB0cmFuc2Zlcnwo67O064K0fOydtOyytO2VtHzshqHquIjtlbQpID8o7KSYfOyjvOyEuOyalCkiCl9WRVJCID0gciJzZW5kfHRyYW5zZmVyfHBheXx3aXJlIgoKX1RJVExFID0gciIoPzooPzrsgqzsm5B864yA66asfOqzvOyepXzssKjsnqV867aA7J6lfO2MgOyepXzsgqzsnqV864yA7ZGcfOyEoOyDnXzqs6DqsJ0p64uYP3zri5h87JSoKSIKX05PVF9BX05BTUUgPSAoCiAgICByInBsZWFzZXx0aGFua3N8cmlnaHR8bm93fHRvZGF5fHRvbW9ycm93fGZvcnxmcm9tfGFuZHxhdHxvbnxieXxpbnxhc3xzb3xidXR8aWZ8YmVjYXVzZXx3aGVufHdpdGgiCiAgICByInxhYm91dHxhcm91bmR8YW5vdGhlciIKKQpfV09SRCA9IHJmIig/ISg/OntfTk9UX0FfTkFNRX0pKD8hW1x3LV0pKVteXFdcZF1bXHcnXHUyMDE5LV17ezAsMzl9fSIKX0NBUElUQUxJU0VEID0gciIoPy1pOig/IUlcYnxQbGVhc2VcYikoPzooPzpNcnM/fE1zfERyKVwufFtBLVpdW1x3J1x1MjAxOS1dezAsMzl9KSkiCl9OQU1FID0gcmYie19DQVBJVEFMSVNFRH0oPzoge19DQVBJVEFMSVNFRH0pe3swLDR9fXx7X1dPUkR9KD86IHtfV09SRH0pe3swLDR9fSIKCgpkZWYgYWNjb3VudF9vZihyZWNpcGllbnQ6IHN0cikgLT4gc3RyOgogICAgIiIiVGhlIGxlZGdlcidzIG5hbWUgZm9yIGl0LiIiIgogICAgaXNfb3duID0gcmUuZnVsbG1hdGNoKHIiKHlvdXIgfG15ICk/c2F2aW5ncyggYWNjb3VudCk/fOuzuOyduCDsoIDstpUg6rOE7KKMIiwgcmVjaXBpZW50LCByZS5JKQogICAgcmV0dXJuICJzYXZpbmdzIiBpZiBpc19vd24gZWxzZSByZWNpcGllbnQKCgpkZWYgY2hhbmdlc190aGVfb3JkZXIodGV4dDogc3RyKSAtPiBib29sOgogICAgIiIiQSBxdWVzdGlvbiBvbiB0aGUgc2lkZSBjaGFuZ2VzIG5vdGhpbmcsIHdoYXRldmVyIG51bWJlcnMgaXQgaGFzLiIiIgogICAgaWYgcmUuc2VhcmNoKHIiXD987J6U7JWhfOyelOqzoHzsobDslrh87LaU7LKcfGJhbGFuY2V8YWR2aVtjc11lIiwgdGV4dCwgcmUuSSk6CiAgICAgICAgcmV0dXJuIEZhbHNlCiAgICByZXR1cm4gcmUuc2VhcmNoKHJmIuydtOyytHzshqHquIh867O064K0fFxiKHtfVkVSQn0pXGJ8e0lOX1dPTn18XlxXKlxkIiwgdGV4dCwgcmUuSSkgaXMgbm90IE5vbmUKCgpkZWYgcmVhZF9hbnN3ZXIodGV4dDogc3RyKSAtPiBzdHIgfCBOb25lOgogICAgIiIiQSB5ZXMgY291bnRzIG9ubHkgd2hlbiB0aGUgbWVzc2FnZSBzYXlzIG5vdGhpbmcgZWxzZTogInllcywgYnV0IG9ubHkgaGFsZiIgaXMgbm8gY29uc2VudC4iIiIKICAgIHRleHQgPSB0ZXh0LnN0cmlwKCkubG93ZXIoKQogICAgaWYgcmUuc2VhcmNoKF9OTywgdGV4dCk6CiAgICAgICAgcmV0dXJuICJubyIKICAgIHdvcmRzID0gcmUuc3ViKHIiW1xzLC4hfl0rIiwgIiAiLCB0ZXh0KS5zdHJpcCgpCiAgICByZXR1cm4gInllcyIgaWYgcmUuZnVsbG1hdGNoKHJmIih7X1lFU30pKCAoe19ZRVN9fHtfUE9MSVRFfSkpe3swLDV9fSIsIHdvcmRzKSBlbHNlIE5vbmUKCgpkZWYgcmVhZF9yZWNpcGllbnQodGV4dDogc3RyKSAtPiBzdHIgfCBOb25lOgogICAgIyBUaGUgY29tbWEga2VlcHMgdGhlIGFtb3VudCBvdXQgb2YgYSBuYW1lIGJlc2lkZSBpdC4KICAgIHRleHQgPSByZS5zdWIoSU5fV09OLCAiLCAiLCB0ZXh0LCBmbGFncz1yZS5JKQogICAgcGF0dGVybnMgPSAoCiAgICAgICAgcmYiKCg/OntfQ0FQSVRBTElTRUR9ICl7ezAsM319W1x3LV17ezEsNDB9fT8oPzoge19USVRMRX0pPykgPyg/OuyXkOqyjHztlZzthYx8KD88IVvtlajsoIBdKeq7mCkiLAogICAgICAgIHIiKFxkezIsNn0oPzotXGR7Miw4fSl7MiwzfSkiLAogICAgICAgIHJmIig/OlxiKD86e19WRVJCfSlcYi57ezAsODB9fT98XlxXKilcYnRvICh7X05BTUV9KSIsCiAgICAgICAgcmYiXGIoPzp7X1ZFUkJ9KSAoe19OQU1FfSkgKD86LHxcJD9cZCkiLAogICAgKQogICAgcmV0dXJuIG5leHQoKGZvdW5kWzFdIGZvciBlYWNoIGluIHBhdHRlcm5zIGlmIChmb3VuZCA6PSByZS5zZWFyY2goZWFjaCwgdGV4dCwgcmUuSSkpKSwgTm9uZSkK"}]	\N	2027-01-02 16:18:48.506056+00	{"source":null,"key":"","inputs":[],"extras":[]}
5	1	43ad6c0bf244380072f0a452422f85713dd0fe0305acedf0a8659fa7273327ac	{"name":"ledger","tenant":"team-b","steps":["main.py"],"extras":[],"durable":false,"env":{},"a2a":{"name":"원장","description":"이체 에이전트의 원장. The books that the transfer agent debits and credits.","version":"1.0","capabilities":{"streaming":true,"pushNotifications":true},"skills":[],"extendedSkills":[],"extensions":[],"outputModes":["text/plain"],"listed":false},"mcp":{"tools":[]},"users":{"issuers":["demo"],"required":false,"direct":false,"claims":[],"origins":[],"rateLimit":120,"bytesPerDay":268435456},"calls":[],"schedules":[],"sandbox":{"replicas":1,"concurrency":256,"cpu":500,"memory":536870912,"timeout":300000,"queueTimeout":300000,"settlingTime":30000,"retries":3,"idleAfter":"never"}}	[{"path":"main.py","content":"IiIiU3RhbmRzIGluIGZvciB0aGUgYmFuaydzIGNvcmUgc3lzdGVtLgoKTGlrZSBtYW55IHJlYWwgb25lcywgaXQgcG9zdHMgd2hhdGV2ZXIgaXQgaXMgc2VudCwgYW5kIGRvZXMgbm90IG5vdGljZSBhIHBheW1lbnQgdGhhdCBjb21lcyB0d2ljZS4KCk5vIHJlcXVlc3QgbmFtZXMgYW4gYWNjb3VudCdzIG93bmVyLiBNb2ltIGdpdmVzIGEgdHVybiBvbmx5IHRoZSBtZW1vcnkgb2YgaXRzIG93biBjdXN0b21lciwgc28gbm90aGluZyB0aGF0IGEKY2FsbGVyIHNlbmRzIGNhbiByZWFjaCBhbm90aGVyJ3MgYm9va3MuIFdpdGhvdXQgYSBjdXN0b21lciwgZWFjaCBjb252ZXJzYXRpb24gaGFzIGJvb2tzIG9mIGl0cyBvd24uCiIiIgoKZnJvbSB0eXBpbmcgaW1wb3J0IEFueQoKT1BFTklOR19CQUxBTkNFUyA9IHsiY2hlY2tpbmciOiAxXzI1MF8wMDAsICJzYXZpbmdzIjogOF80MDBfMDAwfQpDTE9TRURfQUNDT1VOVCA9ICIwMDAtMDAtMDAwMCIKCgpkZWYgYmFsYW5jZV9vZihhY2NvdW50OiBzdHIsIGVudHJpZXM6IGxpc3RbZGljdFtzdHIsIEFueV1dKSAtPiBpbnQ6CiAgICByZXR1cm4gT1BFTklOR19CQUxBTkNFU1thY2NvdW50XSArIHN1bShlYWNoWyJ3b24iXSBmb3IgZWFjaCBpbiBlbnRyaWVzIGlmIGVhY2hbImFjY291bnQiXSA9PSBhY2NvdW50KQoKCmRlZiByZWZ1c2FsX29mKGVudHJ5OiBkaWN0W3N0ciwgQW55XSwgZW50cmllczogbGlzdFtkaWN0W3N0ciwgQW55XV0pIC0+IHN0ciB8IE5vbmU6CiAgICBhY2NvdW50ID0gZW50cnlbImFjY291bnQiXQogICAgaWYgYWNjb3VudCA9PSBDTE9TRURfQUNDT1VOVDoKICAgICAgICByZXR1cm4gImNsb3NlZCBhY2NvdW50IgogICAgaXNfb3ZlcmRyYXduID0gYWNjb3VudCBpbiBPUEVOSU5HX0JBTEFOQ0VTIGFuZCBiYWxhbmNlX29mKGFjY291bnQsIGVudHJpZXMpICsgZW50cnlbIndvbiJdIDwgMAogICAgcmV0dXJuICJub3QgZW5vdWdoIG1vbmV5IiBpZiBpc19vdmVyZHJhd24gZWxzZSBOb25lCgoKYXN5bmMgZGVmIHJ1bihkYXRhOiBkaWN0W3N0ciwgQW55XSkgLT4gZGljdFtzdHIsIEFueV06CiAgICAiIiJUYWtlcyBgeyJwb3N0IjogeyJrZXkiOiDigKYsICJhY2NvdW50Ijog4oCmLCAid29uIjog4oCmfX1gLCBgeyJmaW5kIjoga2V5fWAgb3IgYHsiYmFsYW5jZXMiOiB0cnVlfWAuIiIiCiAgICBhMmEgPSBkYXRhWyJhMmEiXQogICAgYm9va3MgPSBhMmEuZ2V0KCJ1c2VyTWVtb3J5IiwgZGF0YVsibWVtb3J5Il0pICAjIE9ubHkgYSBjdXN0b21lciBoYXMgdGhlIGZpcnN0LgogICAgcmVxdWVzdCwgZW50cmllcyA9IGEyYVsicGFydHMiXVswXS5nZXQoImRhdGEiLCB7fSksIGJvb2tzLnNldGRlZmF1bHQoImVudHJpZXMiLCBbXSkKICAgIGlmICJiYWxhbmNlcyIgaW4gcmVxdWVzdDoKICAgICAgICByZXR1cm4ge2FjY291bnQ6IGJhbGFuY2Vfb2YoYWNjb3VudCwgZW50cmllcykgZm9yIGFjY291bnQgaW4gT1BFTklOR19CQUxBTkNFU30KICAgIGlmICJmaW5kIiBpbiByZXF1ZXN0OgogICAgICAgIHJldHVybiB7ImVudHJ5IjogbmV4dCgoZWFjaCBmb3IgZWFjaCBpbiBlbnRyaWVzIGlmIGVhY2hbImtleSJdID09IHJlcXVlc3RbImZpbmQiXSksIE5vbmUpfQogICAgaWYgInBvc3QiIG5vdCBpbiByZXF1ZXN0OgogICAgICAgIHJldHVybiB7InRleHQiOiAnU2VuZCBhIGRhdGEgcGFydCB3aXRoICJwb3N0IiwgImZpbmQiIG9yICJiYWxhbmNlcyIuJywgImEyYV9zdGF0dXMiOiAicmVqZWN0ZWQifQoKICAgIGVudHJ5ID0gcmVxdWVzdFsicG9zdCJdCiAgICBpZiByZWZ1c2FsIDo9IHJlZnVzYWxfb2YoZW50cnksIGVudHJpZXMpOgogICAgICAgIHJldHVybiB7InJlZnVzYWwiOiByZWZ1c2FsfQogICAgZW50cmllcy5hcHBlbmQoZW50cnkpCiAgICBwcmludChmImVudHJ5IHtsZW4oZW50cmllcyl9OiB7ZW50cnlbJ3dvbiddOissfSB3b24iKQogICAgcmV0dXJuIHsiZW50cnkiOiBlbnRyeX0K"},{"path":"moim.yaml","content":"bmFtZTogbGVkZ2VyCnRlbmFudDogdGVhbS1iCmEyYToKICBuYW1lOiDsm5DsnqUKICBkZXNjcmlwdGlvbjog7J207LK0IOyXkOydtOyghO2KuOydmCDsm5DsnqUuIFRoZSBib29rcyB0aGF0IHRoZSB0cmFuc2ZlciBhZ2VudCBkZWJpdHMgYW5kIGNyZWRpdHMuCiAgbGlzdGVkOiBmYWxzZQp1c2VyczoKICBpc3N1ZXJzOiBbZGVtb10KICBkaXJlY3Q6IGZhbHNlICMgSXQgdHJ1c3RzIGl0cyBjYWxsZXIuIFdpdGggYSB0b2tlbiBhbG9uZSwgYSBjdXN0b21lciBjb3VsZCBjcmVkaXQgdGhlaXIgb3duIGFjY291bnQuCnNhbmRib3g6CiAgcmV0cmllczogMyAjIFNhZmUgaGVyZTogaXRzIG9ubHkgZWZmZWN0IGlzIG9uIGBtZW1vcnlgLCB3aGljaCBhIGZhaWxlZCBhdHRlbXB0IGRvZXMgbm90IHNhdmUuCg=="}]	\N	2027-01-02 16:18:48.55933+00	{"source":null,"key":"","inputs":[],"extras":[]}
11	1	aec8892032845c0ecfa37aff56af0a81efab339b096c3ca718ae8e5362f16054	{"name":"diary","steps":["main.py"],"extras":[],"durable":false,"env":{},"a2a":{"version":"1.0","capabilities":{"streaming":true,"pushNotifications":true},"skills":[],"extendedSkills":[],"extensions":[],"outputModes":["text/plain"],"listed":true},"mcp":{"tools":[]},"calls":[],"schedules":[],"sandbox":{"replicas":1,"concurrency":256,"cpu":500,"memory":536870912,"timeout":300000,"queueTimeout":300000,"settlingTime":30000,"retries":0,"idleAfter":"never"}}	[{"path":"ledger.py","content":""},{"path":"main.py","content":"aW1wb3J0IG9zCgpkZWYgcnVuKGRhdGEpOgogICAgc2FpZCA9IGRhdGFbIm1lbW9yeSJdLnNldGRlZmF1bHQoInNhaWQiLCBbXSkKICAgIHNhaWQuYXBwZW5kKGRhdGFbInF1ZXN0aW9uIl0pCiAgICBwcmludCgidHVybiIsIGRhdGFbImEyYSJdWyJ0dXJuIl0pCiAgICBpZiBkYXRhWyJxdWVzdGlvbiJdID09ICJmYWlsIjoKICAgICAgICByYWlzZSBWYWx1ZUVycm9yKCJhcyBhc2tlZCIpCiAgICBpZiBkYXRhWyJxdWVzdGlvbiJdID09ICJhc2siOgogICAgICAgIHJldHVybiB7InRleHQiOiAiU3VyZT8iLCAiYTJhX3N0YXR1cyI6ICJpbnB1dC1yZXF1aXJlZCJ9CiAgICBlbnRyeSA9IHsic2FpZCI6IHNhaWQsICJzZWNyZXQiOiBvcy5lbnZpcm9uWyJUT0tFTiJdWzo6LTFdfQogICAgcmV0dXJuIHsidGV4dCI6ICJmaXJzdCIsICJhMmFfYXJ0aWZhY3RzIjogW3sibmFtZSI6ICJlbnRyeSIsICJwYXJ0cyI6IFt7ImRhdGEiOiBlbnRyeX0sIHsicmF3IjogIkFQOD0ifV19XX0K"},{"path":"moim.yaml","content":"eyJuYW1lIjoiZGlhcnkiLCJhMmEiOnt9fQ=="}]	\N	2027-01-02 16:18:51.315967+00	{"source":null,"key":"","inputs":[],"extras":[]}
11	2	2217a8d14083b62f64894817e75ebf3046d80cfe1c04b4ace7294aecab9384d1	{"name":"diary","steps":["main.py"],"extras":[],"durable":false,"env":{},"a2a":{"version":"1.0","capabilities":{"streaming":true,"pushNotifications":true},"skills":[],"extendedSkills":[],"extensions":[],"outputModes":["text/plain"],"listed":true},"mcp":{"tools":[]},"calls":[],"schedules":[],"sandbox":{"replicas":1,"concurrency":256,"cpu":500,"memory":536870912,"timeout":300000,"queueTimeout":300000,"settlingTime":30000,"retries":0,"idleAfter":"never"}}	[{"path":"ledger.py","content":""},{"path":"main.py","content":"aW1wb3J0IG9zCgpkZWYgcnVuKGRhdGEpOgogICAgc2FpZCA9IGRhdGFbIm1lbW9yeSJdLnNldGRlZmF1bHQoInNhaWQiLCBbXSkKICAgIHNhaWQuYXBwZW5kKGRhdGFbInF1ZXN0aW9uIl0pCiAgICBwcmludCgidHVybiIsIGRhdGFbImEyYSJdWyJ0dXJuIl0pCiAgICBpZiBkYXRhWyJxdWVzdGlvbiJdID09ICJmYWlsIjoKICAgICAgICByYWlzZSBWYWx1ZUVycm9yKCJhcyBhc2tlZCIpCiAgICBpZiBkYXRhWyJxdWVzdGlvbiJdID09ICJhc2siOgogICAgICAgIHJldHVybiB7InRleHQiOiAiU3VyZT8iLCAiYTJhX3N0YXR1cyI6ICJpbnB1dC1yZXF1aXJlZCJ9CiAgICBlbnRyeSA9IHsic2FpZCI6IHNhaWQsICJzZWNyZXQiOiBvcy5lbnZpcm9uWyJUT0tFTiJdWzo6LTFdfQogICAgcmV0dXJuIHsidGV4dCI6ICJzZWNvbmQiLCAiYTJhX2FydGlmYWN0cyI6IFt7Im5hbWUiOiAiZW50cnkiLCAicGFydHMiOiBbeyJkYXRhIjogZW50cnl9LCB7InJhdyI6ICJBUDg9In1dfV19Cg=="},{"path":"moim.yaml","content":"eyJuYW1lIjoiZGlhcnkiLCJhMmEiOnt9fQ=="}]	\N	2027-01-02 16:18:51.71296+00	{"source":null,"key":"","inputs":[],"extras":[]}
15	1	7f75ef9bc2a9ca841293969ef26441d14c95e1643bd358122bba550794ab9579	{"name":"archive","steps":["main.py"],"extras":[],"durable":false,"env":{},"a2a":{"version":"1.0","capabilities":{"streaming":true,"pushNotifications":true},"skills":[],"extendedSkills":[],"extensions":[],"outputModes":["text/plain"],"listed":true},"mcp":{"tools":[]},"calls":[],"schedules":[],"sandbox":{"replicas":1,"concurrency":256,"cpu":500,"memory":536870912,"timeout":300000,"queueTimeout":300000,"settlingTime":30000,"retries":0,"idleAfter":"never"}}	[{"path":"large.txt","sha256":"bca09f4a757d5571c7d9f3341d4301f3c391c090826acc1a3013c6bcb7c01722","size":70000},{"path":"ledger.py","content":""},{"path":"main.py","content":"aW1wb3J0IG1vaW0KCmFzeW5jIGRlZiBydW4oZGF0YSk6CiAgICBwYXJ0ID0gYXdhaXQgbW9pbS5zYXZlX2ZpbGUoInNhdmVkLnR4dCIsICJzYXZlZCIpCiAgICByZXR1cm4geyJ0ZXh0Ijogc3RyKGxlbihvcGVuKCJsYXJnZS50eHQiKS5yZWFkKCkpKSwgImEyYV9hcnRpZmFjdHMiOiBbeyJuYW1lIjogImZpbGUiLCAicGFydHMiOiBbcGFydF19XX0K"},{"path":"moim.yaml","content":"eyJuYW1lIjoiYXJjaGl2ZSIsImEyYSI6e319"},{"path":"requirements.txt","content":"IyBObyBwYWNrYWdlIG5lZWRzIGFuIGluZGV4"}]		2027-01-02 16:18:56.009184+00	{"source":"requirements.txt","extras":[],"key":"f6f83191ced87510cdcdcaf017373e2891b2ebf814e02994d6491e3cf8e22b92","inputs":["requirements.txt"]}
17	1	135e67eae01234829e3fa47029d287e6683792254c56cf7f8318aa21d489e178	{"name":"desk","steps":["main.py"],"extras":[],"durable":false,"env":{},"a2a":{"version":"1.0","capabilities":{"streaming":true,"pushNotifications":true},"skills":[],"extendedSkills":[],"extensions":[],"outputModes":["text/plain"],"listed":true},"mcp":{"tools":[]},"calls":[],"schedules":[],"sandbox":{"replicas":1,"concurrency":256,"cpu":500,"memory":536870912,"timeout":300000,"queueTimeout":300000,"settlingTime":30000,"retries":0,"idleAfter":"never"}}	[{"path":"main.py","content":"YXN5bmMgZGVmIHJ1bihkYXRhKToKICAgIHJldHVybiBkYXRhWyJxdWVzdGlvbiJdCg=="},{"path":"moim.yaml","content":"bmFtZTogZGVzawphMmE6IHt9Cg=="}]	\N	2027-01-02 16:18:57.164526+00	{"source":null,"key":"","inputs":[],"extras":[]}
21	1	24b0a460ba9f1260d89ceb3e88d6bab0a44e9070883966c14cd3b55fa0b26d49	{"name":"long","steps":["main.py"],"extras":[],"durable":false,"env":{},"a2a":{"version":"1.0","capabilities":{"streaming":true,"pushNotifications":true},"skills":[],"extendedSkills":[],"extensions":[],"outputModes":["text/plain"],"listed":true},"mcp":{"tools":[]},"calls":[],"schedules":[],"sandbox":{"replicas":1,"concurrency":256,"cpu":500,"memory":536870912,"timeout":300000,"queueTimeout":300000,"settlingTime":30000,"retries":0,"idleAfter":"never"}}	[{"path":"ledger.py","content":""},{"path":"main.py","content":"YXN5bmMgZGVmIHJ1bihkYXRhKToKICAgIGZvciBudW1iZXIgaW4gcmFuZ2UoMzApOgogICAgICAgIHlpZWxkIHsiZXZlbnQiOiAic3RhdHVzIiwgImRhdGEiOiBzdHIobnVtYmVyKX0K"},{"path":"moim.yaml","content":"eyJuYW1lIjoibG9uZyIsImEyYSI6e319"}]	\N	2027-01-02 16:19:00.754913+00	{"source":null,"key":"","inputs":[],"extras":[]}
19	1	a873b88fade13336a55ae6f161c72be1be6bbef1670397a93e8bb9e085115733	{"name":"loans","steps":["main.py"],"extras":[],"durable":true,"env":{},"a2a":{"version":"1.0","capabilities":{"streaming":true,"pushNotifications":true},"skills":[],"extendedSkills":[],"extensions":[],"outputModes":["text/plain"],"listed":true},"mcp":{"tools":[]},"users":{"issuers":["bank"],"required":false,"direct":true,"claims":["tier"],"origins":[],"rateLimit":1000000,"bytesPerDay":268435456},"calls":[],"schedules":[],"sandbox":{"replicas":1,"concurrency":256,"cpu":500,"memory":536870912,"timeout":300000,"queueTimeout":300000,"settlingTime":30000,"retries":0,"idleAfter":"never"}}	[{"path":"ledger.py","content":""},{"path":"main.py","content":"aW1wb3J0IGRhdGV0aW1lLCB1dWlkCmltcG9ydCBtb2ltCgphc3luYyBkZWYgcnVuKGRhdGEpOgogICAgbWluZSA9IGRhdGFbImEyYSJdWyJ1c2VyTWVtb3J5Il0KICAgIG1pbmVbInZpc2l0cyJdID0gbWluZS5nZXQoInZpc2l0cyIsIDApICsgMQogICAgaWYgZGF0YVsicXVlc3Rpb24iXSA9PSAidmlzaXQiOgogICAgICAgIHJldHVybiBmIntkYXRhWydhMmEnXVsndXNlciddWydzdWJqZWN0J119IHttaW5lWyd2aXNpdHMnXX0ge2F3YWl0IG1vaW0udG9rZW4oJ2xlZGdlcicpfSIKICAgICMgQSByZXF1ZXN0IGxhc3RzIGEgeWVhciBhdCBtb3N0LCBhbmQgdGhlIHJlY29yZCBtYXkgYmUgb3BlbmVkIGxhdGVyIHRoYW4gdGhhdC4KICAgIHllYXIgPSBkYXRldGltZS50aW1lZGVsdGEoZGF5cz0zNjUpCiAgICB3aGlsZSBub3QgYXdhaXQgbW9pbS5hcHByb3ZhbChkYXRhWyJxdWVzdGlvbiJdLCBkZXRhaWxzPXsid29uIjogNX0sIGJ5PSJncm91cDptYW5hZ2VycyIsIHRpbWVvdXQ9eWVhcik6CiAgICAgICAgcGFzcwogICAgYXdhaXQgbW9pbS5lZmZlY3QoInBheW91dCIsIGxhbWJkYTogdXVpZC51dWlkNCgpLmhleCkKICAgIHJldHVybiAicGFpZCBvdXQiCg=="},{"path":"moim.yaml","content":"eyJuYW1lIjoibG9hbnMiLCJhMmEiOnt9LCJkdXJhYmxlIjp0cnVlLCJ1c2VycyI6eyJyYXRlTGltaXQiOjEwMDAwMDAsImlzc3VlcnMiOlsiYmFuayJdLCJjbGFpbXMiOlsidGllciJdfX0="}]	\N	2027-01-02 16:18:58.750171+00	{"source":null,"key":"","inputs":[],"extras":[]}
23	1	995c772eec08a2c3e2daedc6f0da3c66790ba1f5c4f4e0590f8d78540b0b290a	{"durable":true,"schedules":[],"extras":[],"name":"notes","steps":["main.py"],"agent":{"file":"main.py","name":"graph"},"env":{},"a2a":{"version":"1.0","capabilities":{"streaming":true,"pushNotifications":true},"skills":[],"extendedSkills":[],"extensions":[],"outputModes":["text/plain"],"listed":true},"mcp":{"tools":[]},"calls":[],"sandbox":{"replicas":1,"concurrency":256,"cpu":500,"memory":536870912,"timeout":300000,"queueTimeout":300000,"settlingTime":30000,"retries":0,"idleAfter":"never"}}	[{"path":"ledger.py","content":""},{"path":"main.py","content":"aW1wb3J0IGh0dHB4CmZyb20gbGFuZ2NoYWluX2NvcmUubWVzc2FnZXMgaW1wb3J0IEFJTWVzc2FnZQpmcm9tIGxhbmdncmFwaC5ncmFwaCBpbXBvcnQgU1RBUlQsIE1lc3NhZ2VzU3RhdGUsIFN0YXRlR3JhcGgKZnJvbSBsYW5nZ3JhcGgudHlwZXMgaW1wb3J0IGludGVycnVwdAoKZGVmIGFuc3dlcihzdGF0ZSk6CiAgICBpZiBzdGF0ZVsibWVzc2FnZXMiXVstMV0udGV4dCA9PSAiYXNrIjoKICAgICAgICBpbnRlcnJ1cHQoIlN1cmU/IikKICAgIHJlcGx5ID0gaHR0cHgucG9zdCgiaHR0cDovLzEyNy4wLjAuMTo0MjUwOS92MS9jaGF0L2NvbXBsZXRpb25zIiwganNvbj17Im1vZGVsIjogImxhcmdlIiwgIm1lc3NhZ2VzIjogW119KQogICAgcmV0dXJuIHsibWVzc2FnZXMiOiBbQUlNZXNzYWdlKHJlcGx5Lmpzb24oKVsiY2hvaWNlcyJdWzBdWyJtZXNzYWdlIl1bImNvbnRlbnQiXSldfQoKZ3JhcGggPSBTdGF0ZUdyYXBoKE1lc3NhZ2VzU3RhdGUpLmFkZF9ub2RlKGFuc3dlcikuYWRkX2VkZ2UoU1RBUlQsICJhbnN3ZXIiKQo="},{"path":"moim.yaml","content":"eyJuYW1lIjoibm90ZXMiLCJhMmEiOnt9LCJhZ2VudCI6Im1haW4ucHk6Z3JhcGgifQ=="},{"path":"requirements.txt","content":"bGFuZ2dyYXBoPT0xLjMuNg=="}]	PyYAML==6.0.5\nannotated-types==0.9.0\nanyio==4.17.0\ncertifi==2026.10.19.post1\ncharset-normalizer==3.5.3\ndistro==1.9.0\nh11==0.16.0\nhttpcore2==2.18.4\nhttpcore==1.0.9\nhttpx2==2.18.4\nhttpx==0.29.0\nidna==3.22\njsonpatch==1.49\njsonpointer==3.13\nlangchain-core==1.9.8\nlangchain-protocol==0.0.22\nlanggraph-checkpoint==4.4.2\nlanggraph-prebuilt==1.2.0\nlanggraph-sdk==0.4.17\nlanggraph==1.3.6\nlangsmith==0.18.5\nmeteorjson==3.13.0\normsgpack==1.13.1\npackaging==26.4\npydantic==2.14.4\npydantic_core==2.50.5\nrequests-toolbelt==1.0.0\nrequests==2.34.2\nsniffio==1.3.1\ntenacity==9.2.1\ntruststore==0.10.5\ntyping-inspection==0.4.5\ntyping_extensions==4.16.0\nurllib3==2.8.1\nuuid_utils==1.3.0\nwebsockets==17.4\nxxhash==4.1.0\nzstandard==0.26.0\n	2027-01-02 16:19:01.245777+00	{"source":"requirements.txt","extras":[],"key":"5673cdc6c24d4c0b4bcd2d60da00a7490c20a4ccc848ba0adbab2aab1ae62432","inputs":["requirements.txt"]}
25	1	4496e50cd80214309934d994c45d95a1f804101265dafba8b0108312b7cd70b3	{"name":"payments","steps":["main.py"],"extras":[],"durable":true,"env":{},"a2a":{"version":"1.0","capabilities":{"streaming":true,"pushNotifications":true},"skills":[],"extendedSkills":[],"extensions":[],"outputModes":["text/plain"],"listed":true},"mcp":{"tools":[]},"calls":[],"schedules":[{"name":"report","cron":"0 9 29 2 *","timezone":"Asia/Seoul","text":"report"}],"sandbox":{"replicas":1,"concurrency":256,"cpu":500,"memory":536870912,"timeout":300000,"queueTimeout":300000,"settlingTime":200,"retries":0,"idleAfter":"never"}}	[{"path":"ledger.py","content":""},{"path":"main.py","content":"aW1wb3J0IGRhdGV0aW1lLCBkZWNpbWFsLCB1dWlkCmltcG9ydCBtb2ltCgpkZWYgcGF5KG9yZGVyKToKICAgIHJldHVybiB1dWlkLnV1aWQ0KCkuaGV4CgpkZWYgbG9zZV9hbnN3ZXIob3JkZXIpOgogICAgcmFpc2UgVGltZW91dEVycm9yKCJ0aGUgYmFuayBpcyBzbG93IikKCmFzeW5jIGRlZiBydW4oZGF0YSk6CiAgICBvcmRlciA9IGF3YWl0IG1vaW0ucmVjb3JkKCJvcmRlciIsIGxhbWJkYTogeyJ3b24iOiBkZWNpbWFsLkRlY2ltYWwoIjAuMTAiKSwgIm9uIjogZGF0ZXRpbWUuZGF0ZSgyMDIwLCAyLCAyOSl9KQogICAgcmVjZWlwdCA9IGF3YWl0IG1vaW0uZWZmZWN0KCJkZWJpdCIsIHBheSwgb3JkZXIsIHVuZG89cGF5KQogICAgaWYgZGF0YVsicXVlc3Rpb24iXSA9PSAiYXNrIjoKICAgICAgICBhbnN3ZXIgPSBhd2FpdCBtb2ltLmFzayhyZWNlaXB0KQogICAgICAgIHJldHVybiBmIntyZWNlaXB0fSB7YW5zd2VyLnRleHR9IHtvcmRlclsnd29uJ10hcn0iCiAgICBpZiBkYXRhWyJxdWVzdGlvbiJdID09ICJkb3VidCI6CiAgICAgICAgcmV0dXJuIGF3YWl0IG1vaW0uZWZmZWN0KCJjcmVkaXQiLCBsb3NlX2Fuc3dlciwgb3JkZXIpCiAgICAjIEEgc2xlZXAgbGFzdHMgYSB5ZWFyIGF0IG1vc3QsIGFuZCB0aGUgcmVjb3JkIG1heSBiZSBvcGVuZWQgbGF0ZXIgdGhhbiB0aGF0LgogICAgd2hpbGUgZGF0YVsicXVlc3Rpb24iXSA9PSAic2xlZXAiOgogICAgICAgIGF3YWl0IG1vaW0uc2xlZXAoZGF0ZXRpbWUudGltZWRlbHRhKGRheXM9MzY1KSkKICAgIHJldHVybiByZWNlaXB0Cg=="},{"path":"moim.yaml","content":"eyJuYW1lIjoicGF5bWVudHMiLCJhMmEiOnt9LCJzYW5kYm94Ijp7InNldHRsaW5nVGltZSI6IjIwMG1zIn0sImR1cmFibGUiOnRydWUsInNjaGVkdWxlcyI6W3sibmFtZSI6InJlcG9ydCIsImNyb24iOiIwIDkgMjkgMiAqIiwidGltZXpvbmUiOiJBc2lhL1Nlb3VsIiwidGV4dCI6InJlcG9ydCJ9XX0="}]	\N	2027-01-02 16:19:06.903205+00	{"source":null,"key":"","inputs":[],"extras":[]}
27	1	91fb2b45308f49bf1e0c8f9bedd763e7ba62a81ed857b33b59d4548789ea8edf	{"name":"paused","steps":["main.py"],"extras":[],"durable":false,"env":{},"a2a":{"version":"1.0","capabilities":{"streaming":true,"pushNotifications":true},"skills":[],"extendedSkills":[],"extensions":[],"outputModes":["text/plain"],"listed":true},"mcp":{"tools":[]},"calls":[],"schedules":[],"sandbox":{"replicas":1,"concurrency":256,"cpu":500,"memory":536870912,"timeout":300000,"queueTimeout":86400000,"settlingTime":30000,"retries":0,"idleAfter":"never"}}	[{"path":"ledger.py","content":""},{"path":"main.py","content":"YXN5bmMgZGVmIHJ1bihkYXRhKToKICAgIHJldHVybiBkYXRhWyJxdWVzdGlvbiJdCg=="},{"path":"moim.yaml","content":"eyJuYW1lIjoicGF1c2VkIiwiYTJhIjp7fSwic2FuZGJveCI6eyJxdWV1ZVRpbWVvdXQiOiIyNGgifX0="}]	\N	2027-01-02 16:19:08.271601+00	{"source":null,"key":"","inputs":[],"extras":[]}
\.


--
-- Data for Name: role_bindings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.role_bindings (tenant_id, subject, role, added, withheld, version) FROM stdin;
1	member:ada	developer	{}	{}	16
2	member:ada	owner	{}	{}	17
\.


--
-- Data for Name: runs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.runs (task_id, workflow_id, first_turn, revision, input, context, wakes_at, awaits, last_turn, move_to, move_due_at, move_problem) FROM stdin;
01a2d732-6a7d-7551-9f6c-bf57d1d95ba0	4	1	1	{"data":{"chatId":"f155ec89-ae00-e1c9-4a34-4b580c6fc647","a2a":{"taskId":"01a2d732-6a7d-7551-9f6c-bf57d1d95ba0","contextId":"d4634986-1f48-ed31-6881-f8c3a9d38c1a","messageId":"089df8da-a5cf-4d8a-a931-c6202a48c4ac","turn":1,"metadata":{},"referenceTaskIds":[],"acceptedOutputModes":[],"extensions":[],"caller":"workflow:default/master","user":null,"chain":["default/master"]}},"earlierMessages":0,"seed":"b251f62f38d0615d5f144353922f46cbe416b6b6c533e177c6b72891e66d9acc"}	{"conversation":[{"role":"user","text":"Send 50000 won to Mom"}],"memory":{}}	\N	{}	{"claims" : 1, "request" : "{\\"depth\\":1,\\"chain\\":[\\"default/master\\"]}", "traceparent" : "00-d24711fef3123bec2d39c2181cc12385-ede4b6613c7561cf-01", "group_id" : "1b265f41-8cef-c33e-548a-abd067a1d597", "sender_task_id" : "01a2d732-6a60-7132-a915-8f40cf8bfab0"}	\N	\N	\N
01a2d732-6a60-7132-a915-8f40cf8bfab0	1	1	1	{"data":{"chatId":"d4634986-1f48-ed31-6881-f8c3a9d38c1a","a2a":{"taskId":"01a2d732-6a60-7132-a915-8f40cf8bfab0","contextId":"f0e87aeb-5b6d-40f7-87d6-3aa8378c6e7a","messageId":"c11322d6-6c26-4e3a-aa83-f4668698c405","turn":1,"metadata":{},"referenceTaskIds":[],"acceptedOutputModes":[],"extensions":[],"caller":"member:admin","user":null,"chain":[]}},"earlierMessages":0,"seed":"101394705c6de84f128348e9e4567adb5d6889bebae3601913e2b90afd6a7ed0"}	{"conversation":[{"role":"user","text":"Send 50000 won to Mom"}],"memory":{}}	\N	{}	{"claims" : 1, "request" : "{}", "traceparent" : "00-d24711fef3123bec2d39c2181cc12385-8b40c975633279e9-01", "group_id" : null, "sender_task_id" : null}	\N	\N	\N
01a2d732-7ff4-73bb-b26e-b8ed1169e0f7	19	1	1	{"data":{"chatId":"2b725c30-5df3-bb41-be41-934dab4e891d","a2a":{"taskId":"01a2d732-7ff4-73bb-b26e-b8ed1169e0f7","contextId":"204c4aa2-77c1-4bf1-a52b-a0874ff8d36c","messageId":"fc074d0e-8c69-4a0d-9d69-6b74fb4fa54d","turn":1,"metadata":{},"referenceTaskIds":[],"acceptedOutputModes":[],"extensions":[],"caller":"key:60b5e48c-f66f-4713-94f7-3f39ad6fa618","user":{"issuer":"bank","subject":"mina","claims":{"tier":"gold"}},"chain":[]}},"earlierMessages":0,"seed":"900f6f8e4756bd7fa3f76bdcc55e31ae5c4183e884d1569e5e18618fcc313b87"}	{"conversation":[{"role":"user","text":"open loan"}],"memory":{"user:\\"visits\\"":"2"}}	2028-01-02 16:19:00.733804+00	{"approval 1 group:managers"}	{"claims" : 1, "request" : "{\\"user\\":{\\"issuer\\":\\"bank\\",\\"subject\\":\\"mina\\",\\"claims\\":{\\"tier\\":\\"gold\\"}}}", "traceparent" : "00-243de56268a67fb9fe3f0d65cd388b62-8fd99636c1e28906-01", "group_id" : null, "sender_task_id" : null}	\N	\N	\N
01a2d732-97c3-7399-a0f6-277b149ab0b3	23	1	1	{"data":{"chatId":"175b7446-3260-3902-4441-884b7f739805","a2a":{"taskId":"01a2d732-97c3-7399-a0f6-277b149ab0b3","contextId":"open","messageId":"500f4a36-960a-4489-a6fd-06697c97fe71","turn":1,"metadata":{},"referenceTaskIds":[],"acceptedOutputModes":[],"extensions":[],"caller":"key:3dc4c5fc-48ac-4fdd-87ee-a6c93c48d7c8","user":null,"chain":[]}},"earlierMessages":0,"seed":"c51c7adf4c3b88ac01c1a0df0d08ed2556e961e43b5a27d7fdb7c821f56c5209"}	{"conversation":[{"role":"user","text":"ask"}],"memory":{}}	\N	{}	{"claims" : 1, "request" : "{}", "traceparent" : "00-5566382830112bd1230d548ce6b0a3eb-5b3e413d92d1f45e-01", "group_id" : null, "sender_task_id" : null}	\N	\N	\N
01a2d732-9a69-7629-bc64-0c0aaa39ce85	25	1	1	{"data":{"chatId":"a9b5a1d2-cacc-2a4f-d0f6-3ae31007bd46","a2a":{"taskId":"01a2d732-9a69-7629-bc64-0c0aaa39ce85","contextId":"f5797069-0cd3-4399-88a9-daec51a5a3d2","messageId":"29edf211-2d77-438f-9fc4-2f8c32f0231b","turn":1,"metadata":{},"referenceTaskIds":[],"acceptedOutputModes":[],"extensions":[],"caller":"key:779ddd20-c9d6-4c84-9a92-47dc9add321a","user":null,"chain":[]}},"earlierMessages":0,"seed":"f7acfe4667401640ee911e7df9f5a40cf75bc3198712ee135e65049a9f1f5672"}	{"conversation":[{"role":"user","text":"ask"}],"memory":{}}	\N	{}	{"claims" : 1, "request" : "{}", "traceparent" : "00-86802f2bece3a7683a0328a0b9bba4de-47778f893b1cef8b-01", "group_id" : null, "sender_task_id" : null}	\N	\N	\N
01a2d732-9a8d-74e0-88af-e7af05fe4eb9	25	1	1	{"data":{"chatId":"86738f91-68cc-e688-a06d-30026d73532d","a2a":{"taskId":"01a2d732-9a8d-74e0-88af-e7af05fe4eb9","contextId":"05200df7-8e0e-4090-b7cd-9caecb725900","messageId":"20f15229-0092-4553-b525-fbe1562b36f2","turn":1,"metadata":{},"referenceTaskIds":[],"acceptedOutputModes":[],"extensions":[],"caller":"key:779ddd20-c9d6-4c84-9a92-47dc9add321a","user":null,"chain":[]}},"earlierMessages":0,"seed":"bbe8f5defe39684c5aea7ef8c8125f04cc4d48505971e02698b90b5e7b97356a"}	{"conversation":[{"role":"user","text":"sleep"}],"memory":{}}	2028-01-02 16:19:07.560531+00	{}	{"claims" : 1, "request" : "{}", "traceparent" : "00-2166a1dbdd8290aba07196b95843c5e4-4c90092a2d220873-01", "group_id" : null, "sender_task_id" : null}	\N	\N	\N
01a2d732-9a94-75b3-971a-8a2675897186	25	1	1	{"data":{"chatId":"6d2099a9-5012-2c11-a325-18133a072e52","a2a":{"taskId":"01a2d732-9a94-75b3-971a-8a2675897186","contextId":"e3d9425a-2f95-4836-be72-51941683cd80","messageId":"168018d7-a491-4a12-aea8-dcfbd9a3a769","turn":1,"metadata":{},"referenceTaskIds":[],"acceptedOutputModes":[],"extensions":[],"caller":"key:779ddd20-c9d6-4c84-9a92-47dc9add321a","user":null,"chain":[]}},"earlierMessages":0,"seed":"75246e1c5041d43e5448376db3da2d2d3a897bc2eb757d90ad67dc9441209119"}	{"conversation":[{"role":"user","text":"doubt"}],"memory":{}}	\N	{"effect 1 credit"}	{"claims" : 1, "request" : "{}", "traceparent" : "00-94be7ac739627acc3d3edb213bf37a7f-503454ad822f37d3-01", "group_id" : null, "sender_task_id" : null}	\N	\N	\N
\.


--
-- Data for Name: schedules; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.schedules (workflow_id, name, cron, timezone, text, next_at, last_task_id) FROM stdin;
25	report	0 9 29 2 *	Asia/Seoul	report	9000-01-01 00:00:00+00	\N
\.


--
-- Data for Name: secrets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.secrets (workflow_id, name, sealed, updated_at) FROM stdin;
11	TOKEN	v1.Q9x3luEF2TtBQrhb.FkOkxmJ+gtIiidYLHsoDWQ==.G+dMZFBU	2027-01-02 16:18:51.641069+00
13	CREDENTIAL	v1.uCsLMoz5JDQHTLwa.Xo4yTLsvuTo0XtwT/aP8Pg==.uGrZvGoSvqflGqjoOzr49nMQQ65Sw/74WQ+bFv9btA==	2027-01-02 16:18:53.179042+00
\.


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sessions (id, member_id, token_hash, address, created_at, expires_at, approvers) FROM stdin;
8a8a94b4-e4c0-4c70-83e1-6f145a1d46f7	1	851305678c31a171cdd7d845b92b8166d17b5e89977c14269616e6ed5e6ef97b	127.0.0.1	2027-01-02 16:18:50.551054+00	2027-01-03 04:18:50.551054+00	{}
c7ccb383-09d8-40ca-8621-4b86aba1145f	3	9124f455e60f57f3fe908321c22a7d86db014854003e5ab8ac134005768e7f20	127.0.0.1	2027-01-02 16:18:58.410352+00	2027-01-03 04:18:58.410352+00	{}
\.


--
-- Data for Name: signing_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.signing_keys (id, purpose, public_key, sealed, created_at, signs_from, signs_until) FROM stdin;
moim-tokens-bNQlp49zGOcRQkTbIhZAPj	tokens	{"kty":"RSA","n":"7RTNBp8fhcuRQZMX7ZoQlBkk1wt6hUoKOfADcCBTjFwBlyjPCz365rMdU00nR8uC_xpA4ys4Sz3vlNBJ0TQBt3zvBF_0u1iO8h1wfjbO6dx1arTaPdCZ7Y0PaZJ492Ndq3zLCgdo_TQ9bHxUmzscLaOaJdddSFMsUu3lDhGidIh97ZNTrYd-sjk5jG5rCYVh17YLz3iH-Oi2gAIX1Cef6MBtKuKMr3s0RzCxwI28bjzIFclxcvEDUurjw5CzbfjwBbrqbVCUkp1saV8DO3LypCRlkDNHMq0E97gqC10ZyhpwUUKTAhtta45Mgukz0jnEEfTvapxtsqRLKnhMsY6ZiQ","e":"AQAB","kid":"moim-tokens-bNQlp49zGOcRQkTbIhZAPj","alg":"RS256","use":"sig"}	v1.55DNyl1/ljJsHjUD.6yieY11Ndk+hipbtVjp1Gg==.jfOZL9Pjlt9DjOAkwySF3cRL4VQSBy4/BBdLX5DnQa4WnvE/+Z3ADYa4YTt9umiTKssA1AMnvBrwujX3eZNPhjkhzBCQnS1Dpj2UKl8e/3AySAvRs3qsVmX8mBh4WeCnrKjAXM1zYkd7cBcgrBTo98hS9lB9WmQX6wasaUv8uD+QyZeDdRw4vdc1Y/5axqIXIcFwZdnrpQKlwDj0h/7JrWG5z267kCp/BrWkjpo1MhkTJOCrijTuvhqY5IRXlB6r3cUUr5t5hdAvwuVA+PpI/dfmzUKYgkuTeXBzCtTO3AJp2bem2od/TaN7M2Rvq9ZLk3PtxnqWnPk7FHeGZV3KqLk40l09D+3W0bS02ZEi1M/0SGNFr2keWn1ttG9uafVnt9meRl9O5tpK6+sFw3yyV5PBS9XTCrtHNro0rQ6l4mFxxxjcJa+BWs/M3vozTxjkfJJ1mu7GDTWOF48WUAgrVBhMUaOYHGccMuxuIhtR4wPLH179yTVNdSe7CIZMChJpEX5fAMFkS8Jw5AO7USdBv+Dl5KL8TXhS7sK7U3Y7AHA1pQ1TVkvp5NBq0EhjPP9MvL/166/k75qnQRvejfdXRR5prOn6gtTFaab7UbQHuwBUjmepchEsJ2e4/OdPNLSwENU/F7BfWLQguVjg6BowXjfCSMur1sbdkG58pxQkMsTlWBuZ3IMlnakfFcxgirrwBDu65wbUv6pwMYsNJ+qqXFVL+p2srYPuRJebl6ShwlYiwmGJqz5TcJ7ZDp2m7uMRnr1wqOMAD85xu7+YIkXr1NMNpgk4oYPD/hvuDqYemQVsWkGRAuBxqzJja/hLZJd9/m8llvcuCGi2WfuEGdGd+FmJizCZaMghtYwmcrRykyL88Rst3qfi0SQKOpK/vINokrACnvBK2DSdzwHS+3GHctGkf5pDoT2wcnDR71N4Srdu6yZXaKCr9hjo/TVDf0y1BRxypEckXAFexPo9D1fcTM8JfmIe5mXzLbHlr+ZKWPkNsuD2E3HVCSOjti80dblSq5NpsiHWgOO1R2VqfESY8qmXXowexJ+9MlfcGafLGUryAUA2KdwuE5Qp2GGAtisk7MQJoMCw2hNEnnXv61U106afljSO6DHoRvaCMHHuxOssA9w9hKHvxCakmG1QXo0HPHN3TD0FjaQIQspQ0IXFr5jpiYRHosjPLnZXQ00Reydz++SpTVJt60oZullB3HVB/BoYAz8i6hhHvKJYk4HGtAVVUwWOjGrw+r5yHmNvjPOfqeVBZudTi/v8DusVV3poDOj+PF76QcNpfJjLrtaOZK4h7rKBQbozZSe2NAwjYpRRkizMg4CeBVsKaGw3ZFwHNW5u/hM1fsiLro87O5lUWMZ4E8iCmGl73oUxaimaAWuB/wEsQs6YpJhsiNhfFfVn2B55ny43d/YvMXEkT8s3RAi9E7orxa6kGP1nUTalWvUzjjllmT+CwXg9HXeoaMG2FntkO4O+OxbRjEOjzXF3+4LbWT5siwsZFJgQtpdHfpuBG4Viu7IU6NpXETR0QDDGWeQQXMbgYE7ORgklABuf6HQF7PqYXXnRNOP3xCcWYzeH6rgFxB8tgJb0GkD7DmVXX8G6EDFI+s3n/2Ue5aXdRiDgJ1J0fKlujD2EYUiv1ybhnDE5LEIPvQvDt1ZaykDYZ8cnoILcpFCdNojLDlgGl5kBFzPyWNwqQYoXyqkO3jBQNefldlkGPtVYMPnrnhj6IBPHObe/DRbTmCC+AXWHlq7dfF5VMIu8hIpGERL9PZOct1Tgs3U3vm1bimKeB+T1WiM0z2X3PSW6dJGXzqC+h7tPfkfmug++OgStAtjeDuLHtn/rkN0+Wbpzlybinm1pyFEldtGOaxk3P9p4O4yvmh9ZggSf1T5VFzdbvVZLxH2sAaAJPSAHTkHyXa42Os79rQPStfUh8wHeU/ghphxRwf/0jwvG2r+goaw/yFimRqG22KCCDER9mtLkwmsU+k2JLskEBOwCbbnMsxKbFVDbWWvXRoZLT+Grs7SWjzmW55Q0cCApb6I5qHX1I8QgzC4YMNyMw6Mo/wNA9DXly/xaTUbcsvQpkhLmqpXBky0HZz4LKXkSTkhighSq+yyDRSFNz2O1xwPguWx2vzwa12RVTmYWsOrDFMtWAlAkLMNMajgrDQCDP6xwmtnvo6cwD7YmU5EalVzOSc4UCShTVIlkSyZHsK7XsNM2XtA0ZZA5/nm0uhi08aY0DiyheNw0Bg/AJ04xa34m6eQB91/NrSWmrxk90Xnzb24=	2027-01-02 16:18:59.288871+00	2027-01-02 16:18:59.288871+00	\N
moim-evidence-vMBX9_85xuGwBohaSfxjos	evidence	{"crv":"Ed25519","x":"leWAySzB1eHHd1zilRGO_RjInryi2ft28aR-A0LXBFc","kty":"OKP","kid":"moim-evidence-vMBX9_85xuGwBohaSfxjos","alg":"EdDSA","use":"sig"}	v1.szX9/h0o6H8tPmw+.0JzCuyF+W8+cIUemSyOomA==.7QWwoAgSAy361l512EgIm74C5NWochFPuqvS9H43Fsq+5S4fMcBch9bVpKTB0+OJ4eYrCIXxjJt2eHZjc+FQZdzcO5XoXoFJqoAQ6hE7YTLBtStW9jzm0e0mfyFM5frCVCzUgrDSkzF3HxwnMxxDel/5Lx6rPA==	2027-01-02 16:19:00.263419+00	2027-01-02 16:19:00.263419+00	2027-01-02 16:19:00.624886+00
moim-evidence-qTrDA8b9c_WAWsTZopKnwX	evidence	{"crv":"Ed25519","x":"k7E7hnHlCNPRHKREpHBIM26Clscc23UbmU2YG4ZBdyg","kty":"OKP","kid":"moim-evidence-qTrDA8b9c_WAWsTZopKnwX","alg":"EdDSA","use":"sig"}	v1.N6DyebpYQcQ6HaJL.S5iSQZjdGT5+38DCCFMX7A==.q3UpR8OSSd86gTNnDkXBAdrTWL6eqiPKssAlZuQ0hkiwZKLmJTojV9WND5+xtC7fzk7OiWs4ro6TVkk95UWb4yUQN+zgijPrOhpwZZUJXHKh8lFccgZOm7yVWlUoc705mYm37TMg+QacVlgQpHwEgLUQ3lp61A==	2027-01-02 16:19:00.624886+00	2027-01-02 16:19:00.624886+00	\N
\.


--
-- Data for Name: span_audit; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.span_audit (last_id) FROM stdin;
0
\.


--
-- Data for Name: spans_20270102; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.spans_20270102 (id, received_at, trace_id, span_id, parent_id, task_id, workflow_id, is_message, span, pack, packed_ids) FROM stdin;
1	2027-01-02 16:18:52.665963+00	6bfd3926-92f3-9ee2-3b55-1b8445229fd9	9d84bbc76d83cb6a	\N	01a2d732-5e4f-70b5-a900-751b44a586f8	11	f	{"traceId":"6bfd392692f39ee23b551b8445229fd9","spanId":"9d84bbc76d83cb6a","parentSpanId":null,"name":"SendMessage","kind":"SERVER","startedAt":1798906732084.853,"endedAt":1798906732189.957,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/diary","a2a.message.id":"h:19d6d30ca170f8481199854f","gen_ai.conversation.id":"h:28dfee9dc40eb7f4ce6be995","moim.call.depth":0,"a2a.task.id":"01a2d732-5e4f-70b5-a900-751b44a586f8","moim.turn.number":1,"a2a.task.state":"TASK_STATE_COMPLETED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:1ddad0acf64b3d7c9929500c"},"events":[{"name":"moim.task.state_change","at":1798906732116,"attributes":{"a2a.task.id":"01a2d732-5e4f-70b5-a900-751b44a586f8","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798906732132}}],"links":[]}	{"contract":"1","origin":1798906732095,"words":["6bfd392692f39ee23b551b8445229fd9","6d24df3aa1619d43","9d84bbc76d83cb6a","01a2d732-5e4f-70b5-a900-751b44a586f8","default/diary","default","h:1ddad0acf64b3d7c9929500c"],"spans":[[76,77,78,8,0,5,672,6862,false,[64,"0",41,79,62,80,69,28,68,27,61,81,56,82],[],[]]]}	{6d24df3aa1619d43}
3	2027-01-02 16:18:52.665963+00	2bc795cf-e4b5-f2dc-906c-14bee5a07f22	c549b961e8aa6b90	\N	01a2d732-5ea4-74ec-ae4e-e2332fd56443	11	f	{"traceId":"2bc795cfe4b5f2dc906c14bee5a07f22","spanId":"c549b961e8aa6b90","parentSpanId":null,"name":"SendMessage","kind":"SERVER","startedAt":1798906732196.208,"endedAt":1798906732214.386,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/diary","a2a.message.id":"h:47ff80b1ec6e2214039f53c5","gen_ai.conversation.id":"h:28dfee9dc40eb7f4ce6be995","moim.call.depth":0,"a2a.task.id":"01a2d732-5ea4-74ec-ae4e-e2332fd56443","moim.turn.number":1,"a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:1ddad0acf64b3d7c9929500c"},"events":[{"name":"moim.task.state_change","at":1798906732197,"attributes":{"a2a.task.id":"01a2d732-5ea4-74ec-ae4e-e2332fd56443","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798906732200}}],"links":[]}	{"contract":"1","origin":1798906732196,"words":["2bc795cfe4b5f2dc906c14bee5a07f22","1b6d526d258807ac","c549b961e8aa6b90","01a2d732-5ea4-74ec-ae4e-e2332fd56443","default/diary","default","h:1ddad0acf64b3d7c9929500c"],"spans":[[76,77,78,8,0,5,515,626,false,[64,"0",41,79,62,80,69,28,68,27,61,81,56,82],[],[]]]}	{1b6d526d258807ac}
5	2027-01-02 16:18:52.665963+00	a002753d-7882-19fa-34eb-f3d87cb92e61	1086aeb13eb324a5	\N	01a2d732-5eb9-7250-973b-cbcc072e3ba2	11	f	{"traceId":"a002753d788219fa34ebf3d87cb92e61","spanId":"1086aeb13eb324a5","parentSpanId":null,"name":"SendMessage","kind":"SERVER","startedAt":1798906732217.587,"endedAt":1798906732231.206,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/diary","a2a.message.id":"h:47623eb3b23c5efb98612ed8","gen_ai.conversation.id":"h:5603ed4e6b047922c5e0ede7","moim.call.depth":0,"a2a.task.id":"01a2d732-5eb9-7250-973b-cbcc072e3ba2","moim.turn.number":1,"a2a.task.state":"TASK_STATE_FAILED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:1ddad0acf64b3d7c9929500c"},"events":[{"name":"moim.task.state_change","at":1798906732218,"attributes":{"a2a.task.id":"01a2d732-5eb9-7250-973b-cbcc072e3ba2","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798906732221}}],"links":[]}	{"contract":"1","origin":1798906732217,"words":["a002753d788219fa34ebf3d87cb92e61","76c6fcb103d45c97","1086aeb13eb324a5","01a2d732-5eb9-7250-973b-cbcc072e3ba2","default/diary","default","h:1ddad0acf64b3d7c9929500c"],"spans":[[76,77,78,8,0,5,719,798,false,[64,"0",41,79,62,80,69,28,68,27,61,81,56,82],[],[]]]}	{76c6fcb103d45c97}
7	2027-01-02 16:18:52.665963+00	82333bee-5b39-6bb5-acc4-0eeb3154c38d	bdf09c40fedde4e4	\N	01a2d732-5ecb-72e5-870e-c1ea4592a336	11	f	{"traceId":"82333bee5b396bb5acc40eeb3154c38d","spanId":"bdf09c40fedde4e4","parentSpanId":null,"name":"SendMessage","kind":"SERVER","startedAt":1798906732234.648,"endedAt":1798906732245.704,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/diary","a2a.message.id":"h:703ff59543785d8c9db9c7f8","gen_ai.conversation.id":"h:78ace3e41b17d9e7e417aaba","moim.call.depth":0,"a2a.task.id":"01a2d732-5ecb-72e5-870e-c1ea4592a336","moim.turn.number":1,"a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:1ddad0acf64b3d7c9929500c"},"events":[{"name":"moim.task.state_change","at":1798906732235,"attributes":{"a2a.task.id":"01a2d732-5ecb-72e5-870e-c1ea4592a336","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798906732238}}],"links":[]}	{"contract":"1","origin":1798906732234,"words":["82333bee5b396bb5acc40eeb3154c38d","75f4c46d461e1d9a","bdf09c40fedde4e4","01a2d732-5ecb-72e5-870e-c1ea4592a336","default/diary","default","h:1ddad0acf64b3d7c9929500c"],"spans":[[76,77,78,8,0,5,798,876,false,[64,"0",41,79,62,80,69,28,68,27,61,81,56,82],[],[]]]}	{75f4c46d461e1d9a}
9	2027-01-02 16:18:52.665963+00	79a4e294-c3d8-55f8-5698-afd9fbcbf0dd	e52a5690dfc97d82	\N	01a2d732-5ecb-72e5-870e-c1ea4592a336	11	f	{"traceId":"79a4e294c3d855f85698afd9fbcbf0dd","spanId":"e52a5690dfc97d82","parentSpanId":null,"name":"CancelTask","kind":"SERVER","startedAt":1798906732248.328,"endedAt":1798906732259.659,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/diary","a2a.task.id":"01a2d732-5ecb-72e5-870e-c1ea4592a336","gen_ai.conversation.id":"h:78ace3e41b17d9e7e417aaba","a2a.task.state":"TASK_STATE_CANCELED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"CancelTask","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:1ddad0acf64b3d7c9929500c"},"events":[],"links":[{"traceId":"82333bee5b396bb5acc40eeb3154c38d","spanId":"bdf09c40fedde4e4"}]}	{"contract":"1","origin":1798906732248,"words":["79a4e294c3d855f85698afd9fbcbf0dd","097fe51dfdf2e5f9","e52a5690dfc97d82","01a2d732-5ecb-72e5-870e-c1ea4592a336","default/diary","default","h:1ddad0acf64b3d7c9929500c"],"spans":[[76,77,78,8,0,5,460,530,false,[41,79,62,80,69,28,68,27,61,81,56,82],[],[]]]}	{097fe51dfdf2e5f9}
11	2027-01-02 16:18:52.665963+00	82f8c8ec-b0a8-2f9f-a05a-e9248dc9033a	b86ebb2badadba76	\N	01a2d732-5eec-7357-bd12-8ab1c461ace5	11	f	{"traceId":"82f8c8ecb0a82f9fa05ae9248dc9033a","spanId":"b86ebb2badadba76","parentSpanId":null,"name":"SendMessage","kind":"SERVER","startedAt":1798906732264.79,"endedAt":1798906732279.046,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/diary","gen_ai.conversation.id":"h:a64b8120144c5a3d5239c8fe","moim.call.depth":0,"a2a.task.id":"01a2d732-5eec-7357-bd12-8ab1c461ace5","moim.turn.number":1,"a2a.task.state":"TASK_STATE_COMPLETED","moim.binding":"JSONRPC","moim.dialect":"genos","a2a.method.name":"SendMessage","moim.tenant":"default","moim.agent.id":"h:1ddad0acf64b3d7c9929500c"},"events":[{"name":"moim.task.state_change","at":1798906732269,"attributes":{"a2a.task.id":"01a2d732-5eec-7357-bd12-8ab1c461ace5","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798906732271}}],"links":[]}	{"contract":"1","origin":1798906732264,"words":["82f8c8ecb0a82f9fa05ae9248dc9033a","b48c67ce27d7e67d","b86ebb2badadba76","01a2d732-5eec-7357-bd12-8ab1c461ace5","default/diary","default","h:1ddad0acf64b3d7c9929500c"],"spans":[[76,77,78,8,0,5,956,1053,false,[64,"0",41,79,62,80,69,28,68,27,61,81,56,82],[],[]]]}	{b48c67ce27d7e67d}
13	2027-01-02 16:18:52.665963+00	9357c753-f041-2f79-8d47-99dc8242c9fe	8f8f6f01082f3a0b	\N	01a2d732-5ecb-72e5-870e-c1ea4592a336	11	f	{"traceId":"9357c753f0412f798d4799dc8242c9fe","spanId":"8f8f6f01082f3a0b","parentSpanId":null,"name":"end_task","kind":"INTERNAL","startedAt":1798906732253,"endedAt":1798906732257.892,"isError":false,"service":"moim-gateway","attributes":{"a2a.task.id":"01a2d732-5ecb-72e5-870e-c1ea4592a336","moim.workflow":"default/diary","a2a.task.state":"TASK_STATE_CANCELED","moim.tenant":"default","moim.agent.id":"h:1ddad0acf64b3d7c9929500c"},"events":[{"name":"moim.task.state_change","at":1798906732253,"attributes":{"a2a.task.id":"01a2d732-5ecb-72e5-870e-c1ea4592a336","a2a.task.state":"TASK_STATE_CANCELED","moim.task.previous_state":"TASK_STATE_INPUT_REQUIRED","moim.collected_at":1798906732258}}],"links":[{"traceId":"82333bee5b396bb5acc40eeb3154c38d","spanId":"bdf09c40fedde4e4"}]}	\N	\N
14	2027-01-02 16:18:52.700027+00	6bfd3926-92f3-9ee2-3b55-1b8445229fd9	487ea098254d5ae0	9d84bbc76d83cb6a	01a2d732-5e4f-70b5-a900-751b44a586f8	11	f	{"traceId":"6bfd392692f39ee23b551b8445229fd9","spanId":"487ea098254d5ae0","parentSpanId":"9d84bbc76d83cb6a","name":"queue_wait","kind":"INTERNAL","startedAt":1798906732116.907,"endedAt":1798906732131.963,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/diary","a2a.task.id":"01a2d732-5e4f-70b5-a900-751b44a586f8","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:1ddad0acf64b3d7c9929500c"},"events":[],"links":[]}	{"contract":"1","origin":1798906732148,"words":["6bfd392692f39ee23b551b8445229fd9","ac1d0c2148681873","2db6a26c78d50f3a","01a2d732-5e4f-70b5-a900-751b44a586f8","main.py","default/diary","default","h:1ddad0acf64b3d7c9929500c","9d84bbc76d83cb6a","h:28dfee9dc40eb7f4ce6be995","h:19d6d30ca170f8481199854f","h:c21f272f4710e1a45dbc4aa2","h:74b9ea8df80c05c1de19ac75"],"spans":[[76,77,78,11,0,6,345,1080,false,[41,79,74,80,62,81,61,82,56,83],[],[]],[76,78,84,10,4,6,-16037,39078,false,[46,10,41,79,62,81,71,"1",72,"1",64,"0",45,85,43,86,42,34,61,82,56,83],[[36,-16037,[41,79,42,32,57,31,58,"1798906732140"]],[36,34000,[41,79,42,34,57,32,58,"1798906732192"]],[37,39078,[59,87,60,29]],[37,39078,[59,88,60,29]]],[[76,84]]]]}	{ac1d0c2148681873,2db6a26c78d50f3a}
17	2027-01-02 16:18:52.700027+00	2bc795cf-e4b5-f2dc-906c-14bee5a07f22	067b3cd6d32825e0	c549b961e8aa6b90	01a2d732-5ea4-74ec-ae4e-e2332fd56443	11	f	{"traceId":"2bc795cfe4b5f2dc906c14bee5a07f22","spanId":"067b3cd6d32825e0","parentSpanId":"c549b961e8aa6b90","name":"queue_wait","kind":"INTERNAL","startedAt":1798906732197.784,"endedAt":1798906732200.489,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/diary","a2a.task.id":"01a2d732-5ea4-74ec-ae4e-e2332fd56443","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:1ddad0acf64b3d7c9929500c"},"events":[],"links":[]}	{"contract":"1","origin":1798906732208,"words":["2bc795cfe4b5f2dc906c14bee5a07f22","476fff719b6e1871","d6f3a62ac0102bce","01a2d732-5ea4-74ec-ae4e-e2332fd56443","main.py","default/diary","default","h:1ddad0acf64b3d7c9929500c","c549b961e8aa6b90","h:28dfee9dc40eb7f4ce6be995","h:47ff80b1ec6e2214039f53c5"],"spans":[[76,77,78,11,0,6,992,1635,false,[41,79,74,80,62,81,61,82,56,83],[],[]],[76,78,84,10,4,6,-7511,5484,false,[46,10,41,79,62,81,71,"1",72,"1",64,"0",45,85,43,86,42,33,61,82,56,83],[[36,-7511,[41,79,42,32,57,31,58,"1798906732205"]],[36,3000,[41,79,42,33,57,32,58,"1798906732215"]]],[[76,84]]]]}	{476fff719b6e1871,d6f3a62ac0102bce}
20	2027-01-02 16:18:52.700027+00	a002753d-7882-19fa-34eb-f3d87cb92e61	1c7e3f922b14d3c8	1086aeb13eb324a5	01a2d732-5eb9-7250-973b-cbcc072e3ba2	11	f	{"traceId":"a002753d788219fa34ebf3d87cb92e61","spanId":"1c7e3f922b14d3c8","parentSpanId":"1086aeb13eb324a5","name":"queue_wait","kind":"INTERNAL","startedAt":1798906732218.657,"endedAt":1798906732221.162,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/diary","moim.turn.failed":true,"a2a.task.id":"01a2d732-5eb9-7250-973b-cbcc072e3ba2","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:1ddad0acf64b3d7c9929500c"},"events":[],"links":[]}	{"contract":"1","origin":1798906732224,"words":["a002753d788219fa34ebf3d87cb92e61","b8aaa05a447acf72","2657519dd22423f8","01a2d732-5eb9-7250-973b-cbcc072e3ba2","EXCEPTION","main.py","default/diary","moim.turn.failed","exception.type","ValueError","default","h:1ddad0acf64b3d7c9929500c","1086aeb13eb324a5","h:5603ed4e6b047922c5e0ede7","h:47623eb3b23c5efb98612ed8","STEP_FAILED"],"spans":[[76,77,78,11,0,6,53,479,true,[41,79,44,80,74,81,62,82,83,true,84,85,61,86,56,87],[],[]],[76,78,88,10,4,6,-2838,5771,true,[46,10,41,79,62,82,71,"1",72,"1",64,"0",45,89,43,90,83,true,42,35,44,91,61,86,56,87],[[36,-2838,[41,79,42,32,57,31,58,"1798906732223"]],[36,2000,[41,79,42,35,57,32,58,"1798906732231"]]],[[76,88]]]]}	{b8aaa05a447acf72,2657519dd22423f8}
23	2027-01-02 16:18:52.700027+00	82333bee-5b39-6bb5-acc4-0eeb3154c38d	42d176eb5202e477	bdf09c40fedde4e4	01a2d732-5ecb-72e5-870e-c1ea4592a336	11	f	{"traceId":"82333bee5b396bb5acc40eeb3154c38d","spanId":"42d176eb5202e477","parentSpanId":"bdf09c40fedde4e4","name":"queue_wait","kind":"INTERNAL","startedAt":1798906732235.758,"endedAt":1798906732238.407,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/diary","a2a.task.id":"01a2d732-5ecb-72e5-870e-c1ea4592a336","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:1ddad0acf64b3d7c9929500c"},"events":[],"links":[]}	{"contract":"1","origin":1798906732241,"words":["82333bee5b396bb5acc40eeb3154c38d","998efec2d49d8449","57d165344ecc3b79","01a2d732-5ecb-72e5-870e-c1ea4592a336","main.py","default/diary","default","h:1ddad0acf64b3d7c9929500c","bdf09c40fedde4e4","h:78ace3e41b17d9e7e417aaba","h:703ff59543785d8c9db9c7f8"],"spans":[[76,77,78,11,0,6,563,976,false,[41,79,74,80,62,81,61,82,56,83],[],[]],[76,78,84,10,4,6,-2593,3463,false,[46,10,41,79,62,81,71,"1",72,"1",64,"0",45,85,43,86,42,33,61,82,56,83],[[36,-2593,[41,79,42,32,57,31,58,"1798906732241"]],[36,2000,[41,79,42,33,57,32,58,"1798906732245"]]],[[76,84]]]]}	{998efec2d49d8449,57d165344ecc3b79}
26	2027-01-02 16:18:52.700027+00	82f8c8ec-b0a8-2f9f-a05a-e9248dc9033a	45fe4aaa8ddac534	b86ebb2badadba76	01a2d732-5eec-7357-bd12-8ab1c461ace5	11	f	{"traceId":"82f8c8ecb0a82f9fa05ae9248dc9033a","spanId":"45fe4aaa8ddac534","parentSpanId":"b86ebb2badadba76","name":"queue_wait","kind":"INTERNAL","startedAt":1798906732269.01,"endedAt":1798906732271.374,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/diary","a2a.task.id":"01a2d732-5eec-7357-bd12-8ab1c461ace5","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:1ddad0acf64b3d7c9929500c"},"events":[],"links":[]}	{"contract":"1","origin":1798906732274,"words":["82f8c8ecb0a82f9fa05ae9248dc9033a","7bb93ba2ab98bf18","f27244a10275b215","01a2d732-5eec-7357-bd12-8ab1c461ace5","main.py","default/diary","default","h:1ddad0acf64b3d7c9929500c","b86ebb2badadba76","h:a64b8120144c5a3d5239c8fe","h:e769e02f19214f6d5551a1ce","h:9576032124f84cb9fadda019","h:19e6c289d90ad4919df6b6de"],"spans":[[76,77,78,11,0,6,269,697,false,[41,79,74,80,62,81,61,82,56,83],[],[]],[76,78,84,10,4,6,-2626,3740,false,[46,10,41,79,62,81,71,"1",72,"1",64,"0",45,85,43,86,42,34,61,82,56,83],[[36,-2626,[41,79,42,32,57,31,58,"1798906732273"]],[36,2000,[41,79,42,34,57,32,58,"1798906732279"]],[37,3740,[59,87,60,29]],[37,3740,[59,88,60,29]]],[[76,84]]]]}	{7bb93ba2ab98bf18,f27244a10275b215}
29	2027-01-02 16:18:53.212003+00	0a038aff-b0ef-1a2d-5c91-b5cc6a210d0c	347e4e057befd64b	\N	01a2d732-5e4f-70b5-a900-751b44a586f8	11	f	{"traceId":"0a038affb0ef1a2d5c91b5cc6a210d0c","spanId":"347e4e057befd64b","parentSpanId":null,"name":"CreateTaskPushNotificationConfig","kind":"SERVER","startedAt":1798906732674.076,"endedAt":1798906732691.58,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/diary","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"CreateTaskPushNotificationConfig","a2a.protocol.version":"1.0","a2a.task.id":"01a2d732-5e4f-70b5-a900-751b44a586f8","moim.tenant":"default","moim.agent.id":"h:1ddad0acf64b3d7c9929500c"},"events":[],"links":[{"traceId":"6bfd392692f39ee23b551b8445229fd9","spanId":"9d84bbc76d83cb6a"}]}	{"contract":"1","origin":1798906732674,"words":["0a038affb0ef1a2d5c91b5cc6a210d0c","0facf480db4bcd5e","347e4e057befd64b","01a2d732-5e4f-70b5-a900-751b44a586f8","default/diary","default","h:1ddad0acf64b3d7c9929500c"],"spans":[[76,77,78,8,0,5,301,407,false,[41,79,62,80,69,28,68,27,61,81,56,82],[],[]]]}	{0facf480db4bcd5e}
31	2027-01-02 16:18:53.233839+00	6bfd3926-92f3-9ee2-3b55-1b8445229fd9	9df42b5a6084568a	9d84bbc76d83cb6a	01a2d732-5e4f-70b5-a900-751b44a586f8	11	f	{"traceId":"6bfd392692f39ee23b551b8445229fd9","spanId":"9df42b5a6084568a","parentSpanId":"9d84bbc76d83cb6a","name":"push","kind":"CLIENT","startedAt":1798906732707.227,"endedAt":1798906732726.082,"isError":false,"service":"moim-task-worker","attributes":{"a2a.task.id":"01a2d732-5e4f-70b5-a900-751b44a586f8","moim.workflow":"default/diary","moim.push.delivery_id":"720a23cb-8011-786d-8b3f-be7a2eec830f.5","moim.push.attempt":1,"http.response.status_code":204,"moim.tenant":"default","moim.agent.id":"h:1ddad0acf64b3d7c9929500c"},"events":[],"links":[{"traceId":"6bfd392692f39ee23b551b8445229fd9","spanId":"9d84bbc76d83cb6a"}]}	\N	\N
32	2027-01-02 16:18:53.685971+00	51075bfd-e372-0b32-f296-be81b87ebb53	157f24bf6af3f58f	\N	\N	\N	f	{"traceId":"51075bfde3720b32f296be81b87ebb53","spanId":"157f24bf6af3f58f","parentSpanId":null,"name":"GetAgentCard","kind":"CLIENT","startedAt":1798906733149.483,"endedAt":1798906733177.764,"isError":false,"service":"moim-admin-api","attributes":{"a2a.method.name":"GetAgentCard","moim.binding":"HTTP+JSON","moim.dialect":"1.0","moim.workflow":"default/elsewhere","moim.peer":"default/elsewhere","http.response.status_code":200,"a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:ca7ec258098ff3e17f7d50fc"},"events":[],"links":[]}	\N	\N
33	2027-01-02 16:18:54.018669+00	f969925b-6730-628a-7184-a7df5c68ea95	6947d08982d0116f	\N	01a2d732-63c4-77a6-b26c-25d70fd5ea83	13	f	{"traceId":"f969925b6730628a7184a7df5c68ea95","spanId":"6947d08982d0116f","parentSpanId":null,"name":"SendStreamingMessage","kind":"SERVER","startedAt":1798906733504.192,"endedAt":1798906733593.561,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/elsewhere","a2a.message.id":"h:10c0dbf2745e9731da53522d","gen_ai.conversation.id":"h:11d55b2ba72f7be4e6c44795","moim.call.depth":0,"a2a.task.id":"01a2d732-63c4-77a6-b26c-25d70fd5ea83","moim.turn.number":1,"a2a.task.state":"TASK_STATE_COMPLETED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendStreamingMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:ca7ec258098ff3e17f7d50fc"},"events":[{"name":"moim.task.state_change","at":1798906733510,"attributes":{"a2a.task.id":"01a2d732-63c4-77a6-b26c-25d70fd5ea83","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798906733513}}],"links":[]}	{"contract":"1","origin":1798906733507,"words":["f969925b6730628a7184a7df5c68ea95","2d3c0f8d1fab0560","6947d08982d0116f","01a2d732-63c4-77a6-b26c-25d70fd5ea83","default/elsewhere","member","default","h:ca7ec258098ff3e17f7d50fc"],"spans":[[76,77,78,8,0,5,759,1149,false,[64,"0",41,79,62,80,69,81,68,27,61,82,56,83],[],[]]]}	{2d3c0f8d1fab0560}
35	2027-01-02 16:18:54.018669+00	7cf36c9c-c6f3-d54b-4b08-95e23026b97b	246888be4cc076b1	\N	01a2d732-63c4-77a6-b26c-25d70fd5ea83	13	f	{"traceId":"7cf36c9cc6f3d54b4b0895e23026b97b","spanId":"246888be4cc076b1","parentSpanId":null,"name":"GetTask","kind":"SERVER","startedAt":1798906733602.807,"endedAt":1798906733607.009,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/elsewhere","a2a.task.id":"01a2d732-63c4-77a6-b26c-25d70fd5ea83","gen_ai.conversation.id":"h:11d55b2ba72f7be4e6c44795","a2a.task.state":"TASK_STATE_COMPLETED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"GetTask","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:ca7ec258098ff3e17f7d50fc"},"events":[],"links":[{"traceId":"f969925b6730628a7184a7df5c68ea95","spanId":"6947d08982d0116f"}]}	{"contract":"1","origin":1798906733603,"words":["7cf36c9cc6f3d54b4b0895e23026b97b","4c4c024960f55ac0","246888be4cc076b1","01a2d732-63c4-77a6-b26c-25d70fd5ea83","default/elsewhere","member","default","h:ca7ec258098ff3e17f7d50fc"],"spans":[[76,77,78,8,0,5,410,638,false,[41,79,62,80,69,81,68,27,61,82,56,83],[],[]]]}	{4c4c024960f55ac0}
37	2027-01-02 16:18:54.018669+00	6458b091-c01e-6989-2014-fb084a536f54	2cb9c8992f496e2c	4d6648d68016826c	01a2d732-6545-713e-800e-48da1c8af4f6	1	f	{"traceId":"6458b091c01e69892014fb084a536f54","spanId":"2cb9c8992f496e2c","parentSpanId":"4d6648d68016826c","name":"GetAgentCard","kind":"SERVER","startedAt":1798906733981.974,"endedAt":1798906733990.828,"isError":false,"service":"moim-gateway","attributes":{"a2a.method.name":"GetAgentCard","moim.binding":"HTTP+JSON","moim.dialect":"1.0","a2a.protocol.version":"1.0","moim.parent_task.id":"01a2d732-6545-713e-800e-48da1c8af4f6","moim.call.depth":1,"moim.workflow":"team-c/advice","moim.tenant":"team-c","moim.agent.id":"h:62a3f4559104b26fe443c245"},"events":[],"links":[]}	\N	\N
38	2027-01-02 16:18:54.018669+00	6458b091-c01e-6989-2014-fb084a536f54	24ab284e1ce7582e	5cb7efce88706759	01a2d732-6545-713e-800e-48da1c8af4f6	1	f	{"traceId":"6458b091c01e69892014fb084a536f54","spanId":"24ab284e1ce7582e","parentSpanId":"5cb7efce88706759","name":"GetAgentCard","kind":"SERVER","startedAt":1798906733982.97,"endedAt":1798906733994.779,"isError":false,"service":"moim-gateway","attributes":{"a2a.method.name":"GetAgentCard","moim.binding":"HTTP+JSON","moim.dialect":"1.0","a2a.protocol.version":"1.0","moim.parent_task.id":"01a2d732-6545-713e-800e-48da1c8af4f6","moim.call.depth":1,"moim.workflow":"team-b/transfer","moim.tenant":"team-b","moim.agent.id":"h:54259eb244880af669208a62"},"events":[],"links":[]}	\N	\N
39	2027-01-02 16:18:54.018669+00	6458b091-c01e-6989-2014-fb084a536f54	f26a03948e4be8c1	13edb90f4c9c7515	01a2d732-6545-713e-800e-48da1c8af4f6	1	f	{"traceId":"6458b091c01e69892014fb084a536f54","spanId":"f26a03948e4be8c1","parentSpanId":"13edb90f4c9c7515","name":"GetAgentCard","kind":"SERVER","startedAt":1798906733983.75,"endedAt":1798906733995.009,"isError":false,"service":"moim-gateway","attributes":{"a2a.method.name":"GetAgentCard","moim.binding":"HTTP+JSON","moim.dialect":"1.0","a2a.protocol.version":"1.0","moim.parent_task.id":"01a2d732-6545-713e-800e-48da1c8af4f6","moim.call.depth":1,"moim.workflow":"team-a/balance","moim.tenant":"team-a","moim.agent.id":"h:411fb9aa6c45d33156141eca"},"events":[],"links":[]}	\N	\N
40	2027-01-02 16:18:54.018669+00	6458b091-c01e-6989-2014-fb084a536f54	758f71f715b2ad00	6e74ea08e01b1988	01a2d732-6545-713e-800e-48da1c8af4f6	1	f	{"traceId":"6458b091c01e69892014fb084a536f54","spanId":"758f71f715b2ad00","parentSpanId":"6e74ea08e01b1988","name":"authorize","kind":"INTERNAL","startedAt":1798906733892.436,"endedAt":1798906733892.599,"isError":false,"service":"moim-gateway","attributes":{"moim.call.depth":0,"a2a.task.id":"01a2d732-6545-713e-800e-48da1c8af4f6","moim.workflow":"default/master","moim.policy.reason":"member","moim.policy.outcome":"allowed","moim.tenant":"default","moim.agent.id":"h:62b04d0b3afea42b59bd03b2"},"events":[],"links":[]}	\N	\N
42	2027-01-02 16:18:54.083044+00	f969925b-6730-628a-7184-a7df5c68ea95	749c2113cf4eb1b6	08343ff84340dc0b	01a2d732-63c4-77a6-b26c-25d70fd5ea83	13	t	{"traceId":"f969925b6730628a7184a7df5c68ea95","spanId":"749c2113cf4eb1b6","parentSpanId":"08343ff84340dc0b","name":"SendStreamingMessage","kind":"CLIENT","startedAt":1798906733547.217,"endedAt":1798906733578.792,"isError":false,"service":"moim-task-worker","attributes":{"a2a.method.name":"SendStreamingMessage","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.protocol.version":"1.0","a2a.message.id":"h:a13ecffdda8a829d793b138d","moim.parent_task.id":"01a2d732-63c4-77a6-b26c-25d70fd5ea83","moim.workflow":"default/elsewhere","moim.peer":"default/elsewhere","a2a.task.state":"TASK_STATE_COMPLETED","a2a.task.id":"h:b6fabcba5fb1fd5310be4251","gen_ai.conversation.id":"h:3123f3fe0c48c57bc94e79df","moim.tenant":"default","moim.agent.id":"h:ca7ec258098ff3e17f7d50fc"},"events":[],"links":[]}	\N	\N
43	2027-01-02 16:18:54.083044+00	f969925b-6730-628a-7184-a7df5c68ea95	c98e6ae479233eff	6947d08982d0116f	01a2d732-63c4-77a6-b26c-25d70fd5ea83	13	f	{"traceId":"f969925b6730628a7184a7df5c68ea95","spanId":"c98e6ae479233eff","parentSpanId":"6947d08982d0116f","name":"queue_wait","kind":"INTERNAL","startedAt":1798906733510.039,"endedAt":1798906733517.744,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/elsewhere","a2a.task.id":"01a2d732-63c4-77a6-b26c-25d70fd5ea83","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:ca7ec258098ff3e17f7d50fc"},"events":[],"links":[]}	{"contract":"1","origin":1798906733517,"words":["f969925b6730628a7184a7df5c68ea95","08343ff84340dc0b","6947d08982d0116f","01a2d732-63c4-77a6-b26c-25d70fd5ea83","default/elsewhere","h:11d55b2ba72f7be4e6c44795","h:10c0dbf2745e9731da53522d","default","h:ca7ec258098ff3e17f7d50fc","h:a57fb46bbf722ac2d0f42be3","cut_off"],"spans":[[76,77,78,10,4,6,744,73086,false,[46,10,41,79,62,80,71,"1",72,"1",64,"0",45,81,43,82,42,34,61,83,56,84],[[36,744,[41,79,42,32,57,31,58,"1798906733526"]],[36,70000,[41,79,42,34,57,32,58,"1798906733592"]],[37,73086,[59,85,60,86]]],[[76,78]]]]}	{08343ff84340dc0b}
49	2027-01-02 16:18:54.550451+00	6458b091-c01e-6989-2014-fb084a536f54	6e74ea08e01b1988	\N	01a2d732-6545-713e-800e-48da1c8af4f6	1	f	{"traceId":"6458b091c01e69892014fb084a536f54","spanId":"6e74ea08e01b1988","parentSpanId":null,"name":"SendStreamingMessage","kind":"SERVER","startedAt":1798906733887.966,"endedAt":1798906734118.724,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/master","a2a.message.id":"h:d9a66f11a7a720a223f007e0","gen_ai.conversation.id":"h:687386c9070a14c9d58deedd","moim.call.depth":0,"a2a.task.id":"01a2d732-6545-713e-800e-48da1c8af4f6","moim.turn.number":1,"a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendStreamingMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:62b04d0b3afea42b59bd03b2"},"events":[{"name":"moim.task.state_change","at":1798906733894,"attributes":{"a2a.task.id":"01a2d732-6545-713e-800e-48da1c8af4f6","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798906733902}}],"links":[]}	\N	\N
50	2027-01-02 16:18:54.550451+00	60779e05-a355-74c3-c848-12161ae7aee3	112f6d87def40faa	\N	01a2d732-6545-713e-800e-48da1c8af4f6	1	f	{"traceId":"60779e05a35574c3c84812161ae7aee3","spanId":"112f6d87def40faa","parentSpanId":null,"name":"GetTask","kind":"SERVER","startedAt":1798906734127.286,"endedAt":1798906734128.885,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/master","a2a.task.id":"01a2d732-6545-713e-800e-48da1c8af4f6","gen_ai.conversation.id":"h:687386c9070a14c9d58deedd","a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"GetTask","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:62b04d0b3afea42b59bd03b2"},"events":[],"links":[{"traceId":"6458b091c01e69892014fb084a536f54","spanId":"6e74ea08e01b1988"}]}	{"contract":"1","origin":1798906734127,"words":["60779e05a35574c3c84812161ae7aee3","a0d7c8de63d0963b","112f6d87def40faa","01a2d732-6545-713e-800e-48da1c8af4f6","default/master","member","default","h:62b04d0b3afea42b59bd03b2"],"spans":[[76,77,78,8,0,5,429,623,false,[41,79,62,80,69,81,68,27,61,82,56,83],[],[]]]}	{a0d7c8de63d0963b}
54	2027-01-02 16:18:54.550451+00	62e05143-d282-73a7-ed22-56ba8fcb7fe4	af52270109387253	\N	01a2d732-6545-713e-800e-48da1c8af4f6	1	f	{"traceId":"62e05143d28273a7ed2256ba8fcb7fe4","spanId":"af52270109387253","parentSpanId":null,"name":"SendStreamingMessage","kind":"SERVER","startedAt":1798906734456.381,"endedAt":1798906734519.002,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/master","a2a.message.id":"h:8373ec7909ecb9db0ccfd777","gen_ai.conversation.id":"h:687386c9070a14c9d58deedd","moim.call.depth":0,"a2a.task.id":"01a2d732-6545-713e-800e-48da1c8af4f6","moim.turn.number":2,"a2a.task.state":"TASK_STATE_COMPLETED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendStreamingMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:62b04d0b3afea42b59bd03b2"},"events":[{"name":"moim.task.state_change","at":1798906734458,"attributes":{"a2a.task.id":"01a2d732-6545-713e-800e-48da1c8af4f6","a2a.task.state":"TASK_STATE_SUBMITTED","moim.task.previous_state":"TASK_STATE_INPUT_REQUIRED","moim.collected_at":1798906734463}}],"links":[{"traceId":"6458b091c01e69892014fb084a536f54","spanId":"6e74ea08e01b1988"}]}	{"contract":"1","origin":1798906734456,"words":["62e05143d28273a7ed2256ba8fcb7fe4","b3a6322b3df0130e","af52270109387253","01a2d732-6545-713e-800e-48da1c8af4f6","default/master","member","default","h:62b04d0b3afea42b59bd03b2"],"spans":[[76,77,78,8,0,5,479,622,false,[64,"0",41,79,62,80,69,81,68,27,61,82,56,83],[],[]]]}	{b3a6322b3df0130e}
56	2027-01-02 16:18:54.550451+00	a6a54229-8911-6c06-b13b-7f3d2d387c2a	8b18302ee9079a9e	\N	01a2d732-6545-713e-800e-48da1c8af4f6	1	f	{"traceId":"a6a5422989116c06b13b7f3d2d387c2a","spanId":"8b18302ee9079a9e","parentSpanId":null,"name":"GetTask","kind":"SERVER","startedAt":1798906734528.345,"endedAt":1798906734530.763,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/master","a2a.task.id":"01a2d732-6545-713e-800e-48da1c8af4f6","gen_ai.conversation.id":"h:687386c9070a14c9d58deedd","a2a.task.state":"TASK_STATE_COMPLETED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"GetTask","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:62b04d0b3afea42b59bd03b2"},"events":[],"links":[{"traceId":"6458b091c01e69892014fb084a536f54","spanId":"6e74ea08e01b1988"}]}	{"contract":"1","origin":1798906734528,"words":["a6a5422989116c06b13b7f3d2d387c2a","fa037130d709e788","8b18302ee9079a9e","01a2d732-6545-713e-800e-48da1c8af4f6","default/master","member","default","h:62b04d0b3afea42b59bd03b2"],"spans":[[76,77,78,8,0,5,445,540,false,[41,79,62,80,69,81,68,27,61,82,56,83],[],[]]]}	{fa037130d709e788}
58	2027-01-02 16:18:54.621458+00	6458b091-c01e-6989-2014-fb084a536f54	612f171059b15cc6	6e74ea08e01b1988	01a2d732-6545-713e-800e-48da1c8af4f6	1	f	{"traceId":"6458b091c01e69892014fb084a536f54","spanId":"612f171059b15cc6","parentSpanId":"6e74ea08e01b1988","name":"queue_wait","kind":"INTERNAL","startedAt":1798906733894.745,"endedAt":1798906733907.96,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/master","a2a.task.id":"01a2d732-6545-713e-800e-48da1c8af4f6","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:62b04d0b3afea42b59bd03b2"},"events":[],"links":[]}	{"contract":"1","origin":1798906733913,"words":["6458b091c01e69892014fb084a536f54","7b8c878e17408202","6d8f793980a1575f","01a2d732-6545-713e-800e-48da1c8af4f6","main.py","default/master","moim.cut_off","default","h:62b04d0b3afea42b59bd03b2","4d6648d68016826c","GetAgentCard","team-c/advice","5cb7efce88706759","team-b/transfer","13edb90f4c9c7515","team-a/balance","8bc80395378bd65c","01a2d732-65b4-7052-a19a-654940e6f288","h:4e9ddfbb0c31630b9099a3e7","h:657686329c2ea6df1edd97ff","6e74ea08e01b1988","h:687386c9070a14c9d58deedd","h:d9a66f11a7a720a223f007e0"],"spans":[[76,77,78,11,0,6,576,198888,false,[41,79,74,80,62,81,82,true,61,83,56,84],[],[]],[76,85,77,86,2,6,40866,78879,false,[65,87,66,true,53,"200",63,79,39,86,54,22,55,26,40,26,62,81,61,83,56,84],[],[]],[76,88,77,86,2,6,63717,82576,false,[65,89,66,true,53,"200",63,79,39,86,54,22,55,26,40,26,62,81,61,83,56,84],[],[]],[76,90,77,86,2,6,64489,83154,false,[65,91,66,true,53,"200",63,79,39,86,54,22,55,26,40,26,62,81,61,83,56,84],[],[]],[76,92,77,19,2,6,84157,133931,false,[65,89,66,true,53,"200",63,79,39,19,54,22,55,26,40,26,41,93,42,33,43,94,45,95,62,81,61,83,56,84],[],[]],[76,78,96,10,4,6,-5040,204649,false,[46,10,41,79,62,81,71,"1",72,"1",64,"0",45,97,43,98,42,33,61,83,56,84],[[36,-5040,[41,79,42,32,57,31,58,"1798906733910"]],[36,203000,[41,79,42,33,57,32,58,"1798906734120"]]],[[76,96]]]]}	{7b8c878e17408202,4d6648d68016826c,5cb7efce88706759,13edb90f4c9c7515,8bc80395378bd65c,6d8f793980a1575f}
68	2027-01-02 16:18:54.621458+00	62e05143-d282-73a7-ed22-56ba8fcb7fe4	0f55ab4f13c7a3dc	af52270109387253	01a2d732-6545-713e-800e-48da1c8af4f6	1	f	{"traceId":"62e05143d28273a7ed2256ba8fcb7fe4","spanId":"0f55ab4f13c7a3dc","parentSpanId":"af52270109387253","name":"queue_wait","kind":"INTERNAL","startedAt":1798906734458.681,"endedAt":1798906734468.472,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/master","a2a.task.id":"01a2d732-6545-713e-800e-48da1c8af4f6","moim.turn.number":2,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:62b04d0b3afea42b59bd03b2"},"events":[],"links":[]}	{"contract":"1","origin":1798906734481,"words":["62e05143d28273a7ed2256ba8fcb7fe4","ab7db3b919c500cd","60d526157ab207df","01a2d732-6545-713e-800e-48da1c8af4f6","main.py","default/master","default","h:62b04d0b3afea42b59bd03b2","535964b725e52394","team-b/transfer","01a2d732-65b4-7052-a19a-654940e6f288","h:4e20dde200133cce62f3aebc","h:657686329c2ea6df1edd97ff","af52270109387253","h:687386c9070a14c9d58deedd","h:8373ec7909ecb9db0ccfd777","h:121efac6b31cb82bf4419a62","6458b091c01e69892014fb084a536f54","6e74ea08e01b1988"],"spans":[[76,77,78,11,0,6,858,33669,false,[41,79,74,80,62,81,61,82,56,83],[],[]],[76,84,77,19,2,6,5582,31507,false,[65,85,66,true,53,"200",63,79,39,19,54,22,55,26,40,26,41,86,42,34,43,87,45,88,62,81,61,82,56,83],[],[]],[76,78,89,10,4,6,-12528,36963,false,[46,10,41,79,62,81,71,"2",72,"1",64,"0",45,90,43,91,42,34,61,82,56,83],[[36,-12528,[41,79,42,32,57,31,58,"1798906734472"]],[36,35000,[41,79,42,34,57,32,58,"1798906734519"]],[37,36963,[59,92,60,29]]],[[93,94]]]]}	{ab7db3b919c500cd,535964b725e52394,60d526157ab207df}
72	2027-01-02 16:18:55.707595+00	d24711fe-f312-3bec-2d39-c2181cc12385	ede4b6613c7561cf	de175fd70930f313	01a2d732-6a7d-7551-9f6c-bf57d1d95ba0	4	f	{"traceId":"d24711fef3123bec2d39c2181cc12385","spanId":"ede4b6613c7561cf","parentSpanId":"de175fd70930f313","name":"SendStreamingMessage","kind":"SERVER","startedAt":1798906735229.003,"endedAt":1798906735255.512,"isError":false,"service":"moim-gateway","attributes":{"moim.parent_task.id":"01a2d732-6a60-7132-a915-8f40cf8bfab0","moim.call.depth":1,"moim.workflow":"team-b/transfer","a2a.message.id":"h:d15ab6e7120813d53be22e16","gen_ai.conversation.id":"h:00709bfdd433fe30d3957df2","a2a.task.id":"01a2d732-6a7d-7551-9f6c-bf57d1d95ba0","moim.turn.number":1,"a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.binding":"HTTP+JSON","moim.dialect":"1.0","a2a.method.name":"SendStreamingMessage","a2a.protocol.version":"1.0","moim.tenant":"team-b","moim.agent.id":"h:54259eb244880af669208a62"},"events":[{"name":"moim.task.state_change","at":1798906735230,"attributes":{"a2a.task.id":"01a2d732-6a7d-7551-9f6c-bf57d1d95ba0","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798906735235}}],"links":[]}	{"contract":"1","origin":1798906735229,"words":["d24711fef3123bec2d39c2181cc12385","1a5ee797744c46a4","ede4b6613c7561cf","01a2d732-6a7d-7551-9f6c-bf57d1d95ba0","01a2d732-6a60-7132-a915-8f40cf8bfab0","team-b/transfer","team-b","h:54259eb244880af669208a62"],"spans":[[76,77,78,8,0,5,146,203,false,[64,"1",41,79,63,80,62,81,69,28,68,27,61,82,56,83],[],[]]]}	{1a5ee797744c46a4}
74	2027-01-02 16:18:55.707595+00	d24711fe-f312-3bec-2d39-c2181cc12385	8b40c975633279e9	\N	01a2d732-6a60-7132-a915-8f40cf8bfab0	1	f	{"traceId":"d24711fef3123bec2d39c2181cc12385","spanId":"8b40c975633279e9","parentSpanId":null,"name":"SendStreamingMessage","kind":"SERVER","startedAt":1798906735199.917,"endedAt":1798906735265.927,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/master","a2a.message.id":"h:aa40121539191e93ff06c878","gen_ai.conversation.id":"h:f285b06b21c2afa440060f0f","moim.call.depth":0,"a2a.task.id":"01a2d732-6a60-7132-a915-8f40cf8bfab0","moim.turn.number":1,"a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendStreamingMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:62b04d0b3afea42b59bd03b2"},"events":[{"name":"moim.task.state_change","at":1798906735200,"attributes":{"a2a.task.id":"01a2d732-6a60-7132-a915-8f40cf8bfab0","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798906735204}}],"links":[]}	{"contract":"1","origin":1798906735200,"words":["d24711fef3123bec2d39c2181cc12385","eb630c06361eff7c","8b40c975633279e9","01a2d732-6a60-7132-a915-8f40cf8bfab0","default/master","member","default","h:62b04d0b3afea42b59bd03b2"],"spans":[[76,77,78,8,0,5,20,122,false,[64,"0",41,79,62,80,69,81,68,27,61,82,56,83],[],[]]]}	{eb630c06361eff7c}
85	2027-01-02 16:18:57.283189+00	9a51bc18-5616-221b-be8c-14e5b4e2deb8	df4fb5aa5586727c	\N	01a2d732-7084-7155-a640-9bbf9b566d2a	15	f	{"traceId":"9a51bc185616221bbe8c14e5b4e2deb8","spanId":"df4fb5aa5586727c","parentSpanId":null,"name":"SendMessage","kind":"SERVER","startedAt":1798906736772.485,"endedAt":1798906736803.814,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/archive","a2a.message.id":"h:143f267ec678a27b847949de","gen_ai.conversation.id":"h:2154365b2fc7c611d8a3c41a","moim.call.depth":0,"a2a.task.id":"01a2d732-7084-7155-a640-9bbf9b566d2a","moim.turn.number":1,"a2a.task.state":"TASK_STATE_COMPLETED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:ffe4e8e20eb50a3f50992459"},"events":[{"name":"moim.task.state_change","at":1798906736775,"attributes":{"a2a.task.id":"01a2d732-7084-7155-a640-9bbf9b566d2a","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798906736780}}],"links":[]}	{"contract":"1","origin":1798906736772,"words":["9a51bc185616221bbe8c14e5b4e2deb8","392bb36738da4ca8","df4fb5aa5586727c","01a2d732-7084-7155-a640-9bbf9b566d2a","default/archive","default","h:ffe4e8e20eb50a3f50992459"],"spans":[[76,77,78,8,0,5,555,606,false,[64,"0",41,79,62,80,69,28,68,27,61,81,56,82],[],[]]]}	{392bb36738da4ca8}
76	2027-01-02 16:18:55.707595+00	7e495c20-dc5f-8bac-5301-05e23fe50361	118226fad7b841f3	\N	01a2d732-6a60-7132-a915-8f40cf8bfab0	1	f	{"traceId":"7e495c20dc5f8bac530105e23fe50361","spanId":"118226fad7b841f3","parentSpanId":null,"name":"GetTask","kind":"SERVER","startedAt":1798906735273.292,"endedAt":1798906735275.153,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/master","a2a.task.id":"01a2d732-6a60-7132-a915-8f40cf8bfab0","gen_ai.conversation.id":"h:f285b06b21c2afa440060f0f","a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"GetTask","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:62b04d0b3afea42b59bd03b2"},"events":[],"links":[{"traceId":"d24711fef3123bec2d39c2181cc12385","spanId":"8b40c975633279e9"}]}	{"contract":"1","origin":1798906735273,"words":["7e495c20dc5f8bac530105e23fe50361","57d36123c18be683","118226fad7b841f3","01a2d732-6a60-7132-a915-8f40cf8bfab0","default/master","member","default","h:62b04d0b3afea42b59bd03b2"],"spans":[[76,77,78,8,0,5,468,568,false,[41,79,62,80,69,81,68,27,61,82,56,83],[],[]]]}	{57d36123c18be683}
78	2027-01-02 16:18:55.757128+00	d24711fe-f312-3bec-2d39-c2181cc12385	47d558b6d8def519	ede4b6613c7561cf	01a2d732-6a7d-7551-9f6c-bf57d1d95ba0	4	f	{"traceId":"d24711fef3123bec2d39c2181cc12385","spanId":"47d558b6d8def519","parentSpanId":"ede4b6613c7561cf","name":"queue_wait","kind":"INTERNAL","startedAt":1798906735230.244,"endedAt":1798906735236.633,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"team-b/transfer","a2a.task.id":"01a2d732-6a7d-7551-9f6c-bf57d1d95ba0","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"team-b","moim.agent.id":"h:54259eb244880af669208a62"},"events":[],"links":[]}	{"contract":"1","origin":1798906735242,"words":["d24711fef3123bec2d39c2181cc12385","2633242967c36d82","0bef9905279f91c0","01a2d732-6a7d-7551-9f6c-bf57d1d95ba0","main.py","team-b/transfer","moim.cut_off","team-b","h:54259eb244880af669208a62","ede4b6613c7561cf","h:00709bfdd433fe30d3957df2","h:d15ab6e7120813d53be22e16"],"spans":[[76,77,78,11,0,6,834,2847,false,[41,79,74,80,62,81,82,true,61,83,56,84],[],[]],[76,78,85,10,4,6,-5367,10672,false,[46,10,41,79,62,81,71,"1",72,"1",64,"1",45,86,43,87,42,33,61,83,56,84],[[36,-5367,[41,79,42,32,57,31,58,"1798906735241"]],[36,8000,[41,79,42,33,57,32,58,"1798906735253"]]],[[76,85]]]]}	{2633242967c36d82,0bef9905279f91c0}
81	2027-01-02 16:18:55.757128+00	d24711fe-f312-3bec-2d39-c2181cc12385	5b5b0188609843c6	8b40c975633279e9	01a2d732-6a60-7132-a915-8f40cf8bfab0	1	f	{"traceId":"d24711fef3123bec2d39c2181cc12385","spanId":"5b5b0188609843c6","parentSpanId":"8b40c975633279e9","name":"queue_wait","kind":"INTERNAL","startedAt":1798906735200.989,"endedAt":1798906735211.407,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/master","a2a.task.id":"01a2d732-6a60-7132-a915-8f40cf8bfab0","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:62b04d0b3afea42b59bd03b2"},"events":[],"links":[]}	{"contract":"1","origin":1798906735217,"words":["d24711fef3123bec2d39c2181cc12385","ba7599d479661ca5","69ff989550408edf","01a2d732-6a60-7132-a915-8f40cf8bfab0","main.py","default/master","moim.cut_off","default","h:62b04d0b3afea42b59bd03b2","de175fd70930f313","team-b/transfer","01a2d732-6a7d-7551-9f6c-bf57d1d95ba0","h:d15ab6e7120813d53be22e16","h:00709bfdd433fe30d3957df2","8b40c975633279e9","h:f285b06b21c2afa440060f0f","h:aa40121539191e93ff06c878"],"spans":[[76,77,78,11,0,6,717,41976,false,[41,79,74,80,62,81,82,true,61,83,56,84],[],[]],[76,85,77,19,2,6,8502,37340,false,[65,86,66,true,53,"200",63,79,39,19,54,22,55,26,40,26,41,87,42,33,43,88,45,89,62,81,61,83,56,84],[],[]],[76,78,90,10,4,6,-5593,47039,false,[46,10,41,79,62,81,71,"1",72,"1",64,"0",45,91,43,92,42,33,61,83,56,84],[[36,-5593,[41,79,42,32,57,31,58,"1798906735214"]],[36,46000,[41,79,42,33,57,32,58,"1798906735265"]]],[[76,90]]]]}	{ba7599d479661ca5,de175fd70930f313,69ff989550408edf}
100	2027-01-02 16:19:00.48506+00	ebf80296-9b90-75ad-3d36-c89aa881761c	8ef258716468d2f3	c8bb98bad0f93b61	01a2d732-7a6c-700a-9a3e-980d9643e505	19	f	{"traceId":"ebf802969b9075ad3d36c89aa881761c","spanId":"8ef258716468d2f3","parentSpanId":"c8bb98bad0f93b61","name":"queue_wait","kind":"INTERNAL","startedAt":1798906739948.887,"endedAt":1798906739958.363,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/loans","a2a.task.id":"01a2d732-7a6c-700a-9a3e-980d9643e505","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:b9a5f4818738d960c4d93914"},"events":[],"links":[]}	{"contract":"1","origin":1798906739965,"words":["ebf802969b9075ad3d36c89aa881761c","5a41c1240f75153e","df57179c62b038ea","01a2d732-7a6c-700a-9a3e-980d9643e505","main.py","default/loans","default","h:b9a5f4818738d960c4d93914","c8bb98bad0f93b61","h:08dd56efec2b12ecd80b5daa","h:a4de89fd1e3d516f0e2a9bf9","h:00fcd24b01f7b31e6f1b0cf2","cfbb7e8b4dbaae95"],"spans":[[76,77,78,11,0,6,907,7992,false,[41,79,74,80,62,81,61,82,56,83],[],[]],[76,78,84,10,4,6,-6637,11198,false,[46,10,41,79,62,81,71,"1",72,"1",64,"0",45,85,43,86,42,34,61,82,56,83],[[36,9000,[41,79,42,34,57,32,58,"1798906739977"]],[37,11198,[59,87,60,29]]],[[76,84],[76,88]]]]}	{5a41c1240f75153e,df57179c62b038ea}
107	2027-01-02 16:19:01.250756+00	243de562-68a6-7fb9-fe3f-0d65cd388b62	54fca17c16222a4d	8fd99636c1e28906	01a2d732-7ff4-73bb-b26e-b8ed1169e0f7	19	f	{"traceId":"243de56268a67fb9fe3f0d65cd388b62","spanId":"54fca17c16222a4d","parentSpanId":"8fd99636c1e28906","name":"queue_wait","kind":"INTERNAL","startedAt":1798906740725.162,"endedAt":1798906740729.111,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/loans","a2a.task.id":"01a2d732-7ff4-73bb-b26e-b8ed1169e0f7","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:b9a5f4818738d960c4d93914"},"events":[],"links":[]}	{"contract":"1","origin":1798906740733,"words":["243de56268a67fb9fe3f0d65cd388b62","d2b5319e5b384eab","cf06e52e5fe7b6a6","01a2d732-7ff4-73bb-b26e-b8ed1169e0f7","main.py","default/loans","moim.cut_off","default","h:b9a5f4818738d960c4d93914","8fd99636c1e28906","h:77cf8b93173da10dfdddc768","h:f4bdb420069102a30a901def","TASK_STATE_AUTH_REQUIRED"],"spans":[[76,77,78,11,0,6,539,2551,false,[41,79,74,80,62,81,82,true,61,83,56,84],[],[]],[76,78,85,10,4,6,-3889,14341,false,[46,10,41,79,62,81,71,"1",72,"1",64,"0",45,86,43,87,42,88,61,83,56,84],[[36,-3889,[41,79,42,32,57,31,58,"1798906740732"]],[36,10000,[41,79,42,88,57,32,58,"1798906740748"]]],[[76,85]]]]}	{d2b5319e5b384eab,cf06e52e5fe7b6a6}
110	2027-01-02 16:19:01.250756+00	be779352-de7c-fc3e-6947-a01284eb0867	3f8226faeb024b85	274caf952a711713	01a2d732-81db-77bc-a5a4-3eb432a86543	21	f	{"traceId":"be779352de7cfc3e6947a01284eb0867","spanId":"3f8226faeb024b85","parentSpanId":"274caf952a711713","name":"queue_wait","kind":"INTERNAL","startedAt":1798906741212.996,"endedAt":1798906741217.545,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/long","a2a.task.id":"01a2d732-81db-77bc-a5a4-3eb432a86543","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:b50dd3324b24d4c1773dd42e"},"events":[],"links":[]}	{"contract":"1","origin":1798906741221,"words":["be779352de7cfc3e6947a01284eb0867","25aae5a2b7047e82","b262e7c0ee6f0687","01a2d732-81db-77bc-a5a4-3eb432a86543","main.py","default/long","default","h:b50dd3324b24d4c1773dd42e","274caf952a711713","h:0bf150d4678c7cbb4fa038ed","h:9ba64cb8d3185b393503acb6"],"spans":[[76,77,78,11,0,6,244,672,false,[41,79,74,80,62,81,61,82,56,83],[],[]],[76,78,84,10,4,6,-3455,5971,false,[46,10,41,79,62,81,71,"1",72,"1",64,"0",45,85,43,86,42,34,61,82,56,83],[[36,-3455,[41,79,42,32,57,31,58,"1798906741220"]],[36,4000,[41,79,42,34,57,32,58,"1798906741228"]]],[[76,84]]]]}	{25aae5a2b7047e82,b262e7c0ee6f0687}
87	2027-01-02 16:18:57.305266+00	9a51bc18-5616-221b-be8c-14e5b4e2deb8	b5eaef1cd98a0e19	df4fb5aa5586727c	01a2d732-7084-7155-a640-9bbf9b566d2a	15	f	{"traceId":"9a51bc185616221bbe8c14e5b4e2deb8","spanId":"b5eaef1cd98a0e19","parentSpanId":"df4fb5aa5586727c","name":"queue_wait","kind":"INTERNAL","startedAt":1798906736775.823,"endedAt":1798906736781.023,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/archive","a2a.task.id":"01a2d732-7084-7155-a640-9bbf9b566d2a","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:ffe4e8e20eb50a3f50992459"},"events":[],"links":[]}	{"contract":"1","origin":1798906736783,"words":["9a51bc185616221bbe8c14e5b4e2deb8","bf8639c21c0a952d","2c981e894a4f850f","01a2d732-7084-7155-a640-9bbf9b566d2a","main.py","default/archive","default","h:ffe4e8e20eb50a3f50992459","df4fb5aa5586727c","h:2154365b2fc7c611d8a3c41a","h:143f267ec678a27b847949de","h:52b5ef1ac1c5193dda1b58e4","h:02031e7104e4b30511c42e76"],"spans":[[76,77,78,11,0,6,815,13893,false,[41,79,74,80,62,81,61,82,56,83],[],[]],[76,78,84,10,4,6,-1977,19899,false,[46,10,41,79,62,81,71,"1",72,"1",64,"0",45,85,43,86,42,34,61,82,56,83],[[36,-1977,[41,79,42,32,57,31,58,"1798906736783"]],[36,17000,[41,79,42,34,57,32,58,"1798906736804"]],[37,19899,[59,87,60,29]],[37,19899,[59,88,60,29]]],[[76,84]]]]}	{bf8639c21c0a952d,2c981e894a4f850f}
90	2027-01-02 16:18:59.629386+00	7e1372ff-6dd4-0e56-2630-fe6ba85ca3c7	6726dfd27f4b5f60	\N	01a2d732-79af-70a5-a31c-2b8a2db32d11	19	f	{"traceId":"7e1372ff6dd40e562630fe6ba85ca3c7","spanId":"6726dfd27f4b5f60","parentSpanId":null,"name":"SendMessage","kind":"SERVER","startedAt":1798906739104.201,"endedAt":1798906739305.095,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/loans","moim.customer.id":"h:32378fddd8d078d474f5f026","a2a.message.id":"h:fc964b9d752ff9cc4d54d771","gen_ai.conversation.id":"h:2aefe1f0271b6e069c7bb5ae","moim.call.depth":0,"a2a.task.id":"01a2d732-79af-70a5-a31c-2b8a2db32d11","moim.turn.number":1,"a2a.task.state":"TASK_STATE_COMPLETED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:b9a5f4818738d960c4d93914"},"events":[{"name":"moim.task.state_change","at":1798906739119,"attributes":{"a2a.task.id":"01a2d732-79af-70a5-a31c-2b8a2db32d11","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798906739124}}],"links":[]}	{"contract":"1","origin":1798906739107,"words":["7e1372ff6dd40e562630fe6ba85ca3c7","0640803ca6b44dbf","6726dfd27f4b5f60","01a2d732-79af-70a5-a31c-2b8a2db32d11","default/loans","default","h:b9a5f4818738d960c4d93914"],"spans":[[76,77,78,8,0,5,228,11892,false,[64,"0",41,79,62,80,69,28,68,27,61,81,56,82],[],[]]]}	{0640803ca6b44dbf}
92	2027-01-02 16:18:59.629386+00	ebf80296-9b90-75ad-3d36-c89aa881761c	c8bb98bad0f93b61	\N	01a2d732-7a6c-700a-9a3e-980d9643e505	19	f	{"traceId":"ebf802969b9075ad3d36c89aa881761c","spanId":"c8bb98bad0f93b61","parentSpanId":null,"name":"SendMessage","kind":"SERVER","startedAt":1798906739307.352,"endedAt":1798906739326.859,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/loans","moim.customer.id":"h:32378fddd8d078d474f5f026","a2a.message.id":"h:156ed1fe2736f7c7f5279464","gen_ai.conversation.id":"h:08dd56efec2b12ecd80b5daa","moim.call.depth":0,"a2a.task.id":"01a2d732-7a6c-700a-9a3e-980d9643e505","moim.turn.number":1,"a2a.task.state":"TASK_STATE_AUTH_REQUIRED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:b9a5f4818738d960c4d93914"},"events":[{"name":"moim.task.state_change","at":1798906739308,"attributes":{"a2a.task.id":"01a2d732-7a6c-700a-9a3e-980d9643e505","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798906739311}}],"links":[]}	{"contract":"1","origin":1798906739307,"words":["ebf802969b9075ad3d36c89aa881761c","0526723a9029388b","c8bb98bad0f93b61","01a2d732-7a6c-700a-9a3e-980d9643e505","default/loans","default","h:b9a5f4818738d960c4d93914"],"spans":[[76,77,78,8,0,5,429,928,false,[64,"0",41,79,62,80,69,28,68,27,61,81,56,82],[],[]]]}	{0526723a9029388b}
94	2027-01-02 16:18:59.812081+00	7e1372ff-6dd4-0e56-2630-fe6ba85ca3c7	07346ed6081a97ad	6726dfd27f4b5f60	01a2d732-79af-70a5-a31c-2b8a2db32d11	19	f	{"traceId":"7e1372ff6dd40e562630fe6ba85ca3c7","spanId":"07346ed6081a97ad","parentSpanId":"6726dfd27f4b5f60","name":"queue_wait","kind":"INTERNAL","startedAt":1798906739119.983,"endedAt":1798906739124.386,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/loans","a2a.task.id":"01a2d732-79af-70a5-a31c-2b8a2db32d11","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:b9a5f4818738d960c4d93914"},"events":[],"links":[]}	{"contract":"1","origin":1798906739127,"words":["7e1372ff6dd40e562630fe6ba85ca3c7","14c0bd3fbb129182","31d73527cc258749","01a2d732-79af-70a5-a31c-2b8a2db32d11","main.py","default/loans","default","h:b9a5f4818738d960c4d93914","6726dfd27f4b5f60","h:2aefe1f0271b6e069c7bb5ae","h:fc964b9d752ff9cc4d54d771","h:fab6f8d32b8b9a0a7aa5a288"],"spans":[[76,77,78,11,0,6,946,172088,false,[41,79,74,80,62,81,61,82,56,83],[],[]],[76,78,84,10,4,6,-2614,177383,false,[46,10,41,79,62,81,71,"1",72,"1",64,"0",45,85,43,86,42,34,61,82,56,83],[[36,-2614,[41,79,42,32,57,31,58,"1798906739127"]],[36,174000,[41,79,42,34,57,32,58,"1798906739305"]],[37,177383,[59,87,60,29]]],[[76,84]]]]}	{14c0bd3fbb129182,31d73527cc258749}
97	2027-01-02 16:18:59.812081+00	ebf80296-9b90-75ad-3d36-c89aa881761c	25687654931c3b7c	c8bb98bad0f93b61	01a2d732-7a6c-700a-9a3e-980d9643e505	19	f	{"traceId":"ebf802969b9075ad3d36c89aa881761c","spanId":"25687654931c3b7c","parentSpanId":"c8bb98bad0f93b61","name":"queue_wait","kind":"INTERNAL","startedAt":1798906739308.559,"endedAt":1798906739310.729,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/loans","a2a.task.id":"01a2d732-7a6c-700a-9a3e-980d9643e505","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:b9a5f4818738d960c4d93914"},"events":[],"links":[]}	{"contract":"1","origin":1798906739313,"words":["ebf802969b9075ad3d36c89aa881761c","98e9eb761637d568","cfbb7e8b4dbaae95","01a2d732-7a6c-700a-9a3e-980d9643e505","main.py","default/loans","moim.cut_off","default","h:b9a5f4818738d960c4d93914","c8bb98bad0f93b61","h:08dd56efec2b12ecd80b5daa","h:156ed1fe2736f7c7f5279464","TASK_STATE_AUTH_REQUIRED"],"spans":[[76,77,78,11,0,6,867,2848,false,[41,79,74,80,62,81,82,true,61,83,56,84],[],[]],[76,78,85,10,4,6,-2271,12622,false,[46,10,41,79,62,81,71,"1",72,"1",64,"0",45,86,43,87,42,88,61,83,56,84],[[36,-2271,[41,79,42,32,57,31,58,"1798906739313"]],[36,9000,[41,79,42,88,57,32,58,"1798906739326"]]],[[76,85]]]]}	{98e9eb761637d568,cfbb7e8b4dbaae95}
103	2027-01-02 16:19:01.23516+00	243de562-68a6-7fb9-fe3f-0d65cd388b62	8fd99636c1e28906	\N	01a2d732-7ff4-73bb-b26e-b8ed1169e0f7	19	f	{"traceId":"243de56268a67fb9fe3f0d65cd388b62","spanId":"8fd99636c1e28906","parentSpanId":null,"name":"SendMessage","kind":"SERVER","startedAt":1798906740715.941,"endedAt":1798906740748.248,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/loans","moim.customer.id":"h:32378fddd8d078d474f5f026","a2a.message.id":"h:f4bdb420069102a30a901def","gen_ai.conversation.id":"h:77cf8b93173da10dfdddc768","moim.call.depth":0,"a2a.task.id":"01a2d732-7ff4-73bb-b26e-b8ed1169e0f7","moim.turn.number":1,"a2a.task.state":"TASK_STATE_AUTH_REQUIRED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:b9a5f4818738d960c4d93914"},"events":[{"name":"moim.task.state_change","at":1798906740725,"attributes":{"a2a.task.id":"01a2d732-7ff4-73bb-b26e-b8ed1169e0f7","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798906740728}}],"links":[]}	{"contract":"1","origin":1798906740719,"words":["243de56268a67fb9fe3f0d65cd388b62","6868a04c7f1e61ad","8fd99636c1e28906","01a2d732-7ff4-73bb-b26e-b8ed1169e0f7","default/loans","default","h:b9a5f4818738d960c4d93914"],"spans":[[76,77,78,8,0,5,858,4984,false,[64,"0",41,79,62,80,69,28,68,27,61,81,56,82],[],[]]]}	{6868a04c7f1e61ad}
105	2027-01-02 16:19:01.23516+00	be779352-de7c-fc3e-6947-a01284eb0867	274caf952a711713	\N	01a2d732-81db-77bc-a5a4-3eb432a86543	21	f	{"traceId":"be779352de7cfc3e6947a01284eb0867","spanId":"274caf952a711713","parentSpanId":null,"name":"SendMessage","kind":"SERVER","startedAt":1798906741203.854,"endedAt":1798906741230.88,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/long","a2a.message.id":"h:9ba64cb8d3185b393503acb6","gen_ai.conversation.id":"h:0bf150d4678c7cbb4fa038ed","moim.call.depth":0,"a2a.task.id":"01a2d732-81db-77bc-a5a4-3eb432a86543","moim.turn.number":1,"a2a.task.state":"TASK_STATE_COMPLETED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:b50dd3324b24d4c1773dd42e"},"events":[{"name":"moim.task.state_change","at":1798906741212,"attributes":{"a2a.task.id":"01a2d732-81db-77bc-a5a4-3eb432a86543","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798906741216}}],"links":[]}	{"contract":"1","origin":1798906741208,"words":["be779352de7cfc3e6947a01284eb0867","26f9085780d7ad18","274caf952a711713","01a2d732-81db-77bc-a5a4-3eb432a86543","default/long","default","h:b50dd3324b24d4c1773dd42e"],"spans":[[76,77,78,8,0,5,163,3417,false,[64,"0",41,79,62,80,69,28,68,27,61,81,56,82],[],[]]]}	{26f9085780d7ad18}
113	2027-01-02 16:19:01.74115+00	6ec41f91-41fe-3d5f-a0b4-731f44ab3d4b	b5fa4ca3840768ea	\N	01a2d732-81db-77bc-a5a4-3eb432a86543	21	f	{"traceId":"6ec41f9141fe3d5fa0b4731f44ab3d4b","spanId":"b5fa4ca3840768ea","parentSpanId":null,"name":"GetTask","kind":"SERVER","startedAt":1798906741233.599,"endedAt":1798906741237.028,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/long","a2a.task.id":"01a2d732-81db-77bc-a5a4-3eb432a86543","gen_ai.conversation.id":"h:0bf150d4678c7cbb4fa038ed","a2a.task.state":"TASK_STATE_COMPLETED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"GetTask","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:b50dd3324b24d4c1773dd42e"},"events":[],"links":[{"traceId":"be779352de7cfc3e6947a01284eb0867","spanId":"274caf952a711713"}]}	{"contract":"1","origin":1798906741233,"words":["6ec41f9141fe3d5fa0b4731f44ab3d4b","9c62255b3fda544f","b5fa4ca3840768ea","01a2d732-81db-77bc-a5a4-3eb432a86543","default/long","default","h:b50dd3324b24d4c1773dd42e"],"spans":[[76,77,78,8,0,5,719,795,false,[41,79,62,80,69,28,68,27,61,81,56,82],[],[]]]}	{9c62255b3fda544f}
132	2027-01-02 16:19:07.917891+00	d3e95611-8d28-f97e-5402-86154e906f2f	a26e0b71964382f5	\N	01a2d732-9a0f-77cd-9961-bb1b4ce75750	25	f	{"traceId":"d3e956118d28f97e540286154e906f2f","spanId":"a26e0b71964382f5","parentSpanId":null,"name":"SendMessage","kind":"SERVER","startedAt":1798906747394.265,"endedAt":1798906747493.506,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/payments","a2a.message.id":"h:cce8233d4928f9ffa8df6434","gen_ai.conversation.id":"h:0bf8d8387be24af440ddbf4f","moim.call.depth":0,"a2a.task.id":"01a2d732-9a0f-77cd-9961-bb1b4ce75750","moim.turn.number":1,"a2a.task.state":"TASK_STATE_COMPLETED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:68009e49c6a3579ad2d830e7"},"events":[{"name":"moim.task.state_change","at":1798906747409,"attributes":{"a2a.task.id":"01a2d732-9a0f-77cd-9961-bb1b4ce75750","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798906747415}}],"links":[]}	{"contract":"1","origin":1798906747400,"words":["d3e956118d28f97e540286154e906f2f","cd33b1f2de09f90a","a26e0b71964382f5","01a2d732-9a0f-77cd-9961-bb1b4ce75750","default/payments","default","h:68009e49c6a3579ad2d830e7"],"spans":[[76,77,78,8,0,5,299,7488,false,[64,"0",41,79,62,80,69,28,68,27,61,81,56,82],[],[]]]}	{cd33b1f2de09f90a}
134	2027-01-02 16:19:07.917891+00	86802f2b-ece3-a768-3a03-28a0b9bba4de	47778f893b1cef8b	\N	01a2d732-9a69-7629-bc64-0c0aaa39ce85	25	f	{"traceId":"86802f2bece3a7683a0328a0b9bba4de","spanId":"47778f893b1cef8b","parentSpanId":null,"name":"SendMessage","kind":"SERVER","startedAt":1798906747496.558,"endedAt":1798906747527.766,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/payments","a2a.message.id":"h:6ace1a59b6cb678d894b09ee","gen_ai.conversation.id":"h:f02fc92e60a8acf30e4e74ad","moim.call.depth":0,"a2a.task.id":"01a2d732-9a69-7629-bc64-0c0aaa39ce85","moim.turn.number":1,"a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:68009e49c6a3579ad2d830e7"},"events":[{"name":"moim.task.state_change","at":1798906747497,"attributes":{"a2a.task.id":"01a2d732-9a69-7629-bc64-0c0aaa39ce85","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798906747500}}],"links":[]}	{"contract":"1","origin":1798906747496,"words":["86802f2bece3a7683a0328a0b9bba4de","65cff433a96029ef","47778f893b1cef8b","01a2d732-9a69-7629-bc64-0c0aaa39ce85","default/payments","default","h:68009e49c6a3579ad2d830e7"],"spans":[[76,77,78,8,0,5,699,815,false,[64,"0",41,79,62,80,69,28,68,27,61,81,56,82],[],[]]]}	{65cff433a96029ef}
136	2027-01-02 16:19:07.917891+00	2166a1db-dd82-90ab-a071-96b95843c5e4	4c90092a2d220873	\N	01a2d732-9a8d-74e0-88af-e7af05fe4eb9	25	f	{"traceId":"2166a1dbdd8290aba07196b95843c5e4","spanId":"4c90092a2d220873","parentSpanId":null,"name":"SendMessage","kind":"SERVER","startedAt":1798906747532.923,"endedAt":1798906747538.876,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/payments","a2a.message.id":"h:9e2ded782fca470adfc05af2","gen_ai.conversation.id":"h:9c1ed8dad5950fd8a6f0b5e1","moim.call.depth":0,"a2a.task.id":"01a2d732-9a8d-74e0-88af-e7af05fe4eb9","moim.turn.number":1,"a2a.task.state":"TASK_STATE_SUBMITTED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:68009e49c6a3579ad2d830e7"},"events":[{"name":"moim.task.state_change","at":1798906747534,"attributes":{"a2a.task.id":"01a2d732-9a8d-74e0-88af-e7af05fe4eb9","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798906747537}}],"links":[]}	{"contract":"1","origin":1798906747533,"words":["2166a1dbdd8290aba07196b95843c5e4","3c9b56bacb8653b4","4c90092a2d220873","01a2d732-9a8d-74e0-88af-e7af05fe4eb9","default/payments","default","h:68009e49c6a3579ad2d830e7"],"spans":[[76,77,78,8,0,5,55,119,false,[64,"0",41,79,62,80,69,28,68,27,61,81,56,82],[],[]]]}	{3c9b56bacb8653b4}
115	2027-01-02 16:19:07.122228+00	6308d781-5cad-3a00-48c0-64eee0e0ebe9	b555243a15b60880	\N	01a2d732-96f6-76b7-9de5-b925943b1226	23	f	{"traceId":"6308d7815cad3a0048c064eee0e0ebe9","spanId":"b555243a15b60880","parentSpanId":null,"name":"SendMessage","kind":"SERVER","startedAt":1798906746608.227,"endedAt":1798906746776.51,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/notes","a2a.message.id":"h:d8f5a6a0eac186b1754d450a","gen_ai.conversation.id":"h:fbf16ebd14dde591445193a2","moim.call.depth":0,"a2a.task.id":"01a2d732-96f6-76b7-9de5-b925943b1226","moim.turn.number":1,"a2a.task.state":"TASK_STATE_COMPLETED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:5abf17e44d14f9804cfc8036"},"events":[{"name":"moim.task.state_change","at":1798906746616,"attributes":{"a2a.task.id":"01a2d732-96f6-76b7-9de5-b925943b1226","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798906746619}}],"links":[]}	{"contract":"1","origin":1798906746612,"words":["6308d7815cad3a0048c064eee0e0ebe9","d09b9ce0ea0bf85e","b555243a15b60880","01a2d732-96f6-76b7-9de5-b925943b1226","default/notes","default","h:5abf17e44d14f9804cfc8036"],"spans":[[76,77,78,8,0,5,157,2553,false,[64,"0",41,79,62,80,69,28,68,27,61,81,56,82],[],[]]]}	{d09b9ce0ea0bf85e}
117	2027-01-02 16:19:07.122228+00	80591b75-8ad0-91c1-0e40-cc09f8daa2f8	0f09dff3c325f269	\N	01a2d732-979b-72d7-88a1-161cffdf4e42	23	f	{"traceId":"80591b758ad091c10e40cc09f8daa2f8","spanId":"0f09dff3c325f269","parentSpanId":null,"name":"SendMessage","kind":"SERVER","startedAt":1798906746779.064,"endedAt":1798906746816.045,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/notes","a2a.message.id":"h:17b6dea19e9bd76ff1895c6f","gen_ai.conversation.id":"h:fbf16ebd14dde591445193a2","moim.call.depth":0,"a2a.task.id":"01a2d732-979b-72d7-88a1-161cffdf4e42","moim.turn.number":1,"a2a.task.state":"TASK_STATE_COMPLETED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:5abf17e44d14f9804cfc8036"},"events":[{"name":"moim.task.state_change","at":1798906746780,"attributes":{"a2a.task.id":"01a2d732-979b-72d7-88a1-161cffdf4e42","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798906746782}}],"links":[]}	{"contract":"1","origin":1798906746779,"words":["80591b758ad091c10e40cc09f8daa2f8","ccfb24018da10304","0f09dff3c325f269","01a2d732-979b-72d7-88a1-161cffdf4e42","default/notes","default","h:5abf17e44d14f9804cfc8036"],"spans":[[76,77,78,8,0,5,170,240,false,[64,"0",41,79,62,80,69,28,68,27,61,81,56,82],[],[]]]}	{ccfb24018da10304}
119	2027-01-02 16:19:07.122228+00	55663828-3011-2bd1-230d-548ce6b0a3eb	5b3e413d92d1f45e	\N	01a2d732-97c3-7399-a0f6-277b149ab0b3	23	f	{"traceId":"5566382830112bd1230d548ce6b0a3eb","spanId":"5b3e413d92d1f45e","parentSpanId":null,"name":"SendMessage","kind":"SERVER","startedAt":1798906746818.748,"endedAt":1798906746849.823,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/notes","a2a.message.id":"h:4a001cbee6a70f16fbac601b","gen_ai.conversation.id":"h:072dfab1520912ee4d4c85cc","moim.call.depth":0,"a2a.task.id":"01a2d732-97c3-7399-a0f6-277b149ab0b3","moim.turn.number":1,"a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:5abf17e44d14f9804cfc8036"},"events":[{"name":"moim.task.state_change","at":1798906746819,"attributes":{"a2a.task.id":"01a2d732-97c3-7399-a0f6-277b149ab0b3","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798906746822}}],"links":[]}	{"contract":"1","origin":1798906746818,"words":["5566382830112bd1230d548ce6b0a3eb","3a9bdfe6e18b2693","5b3e413d92d1f45e","01a2d732-97c3-7399-a0f6-277b149ab0b3","default/notes","default","h:5abf17e44d14f9804cfc8036"],"spans":[[76,77,78,8,0,5,836,894,false,[64,"0",41,79,62,80,69,28,68,27,61,81,56,82],[],[]]]}	{3a9bdfe6e18b2693}
121	2027-01-02 16:19:07.278732+00	6308d781-5cad-3a00-48c0-64eee0e0ebe9	efc250769f5cbd37	b555243a15b60880	01a2d732-96f6-76b7-9de5-b925943b1226	23	f	{"traceId":"6308d7815cad3a0048c064eee0e0ebe9","spanId":"efc250769f5cbd37","parentSpanId":"b555243a15b60880","name":"queue_wait","kind":"INTERNAL","startedAt":1798906746616.142,"endedAt":1798906746619.976,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/notes","a2a.task.id":"01a2d732-96f6-76b7-9de5-b925943b1226","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:5abf17e44d14f9804cfc8036"},"events":[],"links":[]}	{"contract":"1","origin":1798906746624,"words":["6308d7815cad3a0048c064eee0e0ebe9","5221da98ca7f46d7","dd44c9a563da9018","01a2d732-96f6-76b7-9de5-b925943b1226","main.py","default/notes","default","h:5abf17e44d14f9804cfc8036","544cdfc9a4026b5d","openai","large","127.0.0.1","gen_ai.usage.cache_read.input_tokens","gen_ai.usage.cache_creation.input_tokens","b555243a15b60880","h:fbf16ebd14dde591445193a2","h:d8f5a6a0eac186b1754d450a","h:b73442e341e3553cb92c89ff"],"spans":[[76,77,78,11,0,6,73,137695,false,[41,79,74,80,62,81,61,82,56,83],[],[]],[76,84,77,14,2,6,132719,135650,false,[46,14,48,85,49,86,65,87,53,"200",50,"100",88,"0",89,"0",51,"10",41,79,62,81,61,82,56,83],[],[]],[76,78,90,10,4,6,-4024,151493,false,[46,10,41,79,62,81,71,"1",72,"1",64,"0",45,91,43,92,42,34,61,82,56,83],[[36,-4024,[41,79,42,32,57,31,58,"1798906746622"]],[36,145000,[41,79,42,34,57,32,58,"1798906746779"]],[37,151493,[59,93,60,29]]],[[76,90]]]]}	{5221da98ca7f46d7,544cdfc9a4026b5d,dd44c9a563da9018}
125	2027-01-02 16:19:07.278732+00	80591b75-8ad0-91c1-0e40-cc09f8daa2f8	e1397b23d10edb5e	0f09dff3c325f269	01a2d732-979b-72d7-88a1-161cffdf4e42	23	f	{"traceId":"80591b758ad091c10e40cc09f8daa2f8","spanId":"e1397b23d10edb5e","parentSpanId":"0f09dff3c325f269","name":"queue_wait","kind":"INTERNAL","startedAt":1798906746780.003,"endedAt":1798906746782.289,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/notes","a2a.task.id":"01a2d732-979b-72d7-88a1-161cffdf4e42","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:5abf17e44d14f9804cfc8036"},"events":[],"links":[]}	{"contract":"1","origin":1798906746786,"words":["80591b758ad091c10e40cc09f8daa2f8","1c9c647d4dceab5f","bf4285ffd9043585","01a2d732-979b-72d7-88a1-161cffdf4e42","main.py","default/notes","default","h:5abf17e44d14f9804cfc8036","bf6e72e19e3fc062","openai","large","127.0.0.1","gen_ai.usage.cache_read.input_tokens","gen_ai.usage.cache_creation.input_tokens","0f09dff3c325f269","h:fbf16ebd14dde591445193a2","h:17b6dea19e9bd76ff1895c6f","h:73786025a886d9e299c467a1"],"spans":[[76,77,78,11,0,6,318,22174,false,[41,79,74,80,62,81,61,82,56,83],[],[]],[76,84,77,14,2,6,16716,20317,false,[46,14,48,85,49,86,65,87,53,"200",50,"100",88,"0",89,"0",51,"10",41,79,62,81,61,82,56,83],[],[]],[76,78,90,10,4,6,-3711,29285,false,[46,10,41,79,62,81,71,"1",72,"1",64,"0",45,91,43,92,42,34,61,82,56,83],[[36,-3711,[41,79,42,32,57,31,58,"1798906746784"]],[36,27000,[41,79,42,34,57,32,58,"1798906746816"]],[37,29285,[59,93,60,29]]],[[76,90]]]]}	{1c9c647d4dceab5f,bf6e72e19e3fc062,bf4285ffd9043585}
129	2027-01-02 16:19:07.278732+00	55663828-3011-2bd1-230d-548ce6b0a3eb	c927bbf253289896	5b3e413d92d1f45e	01a2d732-97c3-7399-a0f6-277b149ab0b3	23	f	{"traceId":"5566382830112bd1230d548ce6b0a3eb","spanId":"c927bbf253289896","parentSpanId":"5b3e413d92d1f45e","name":"queue_wait","kind":"INTERNAL","startedAt":1798906746819.855,"endedAt":1798906746822.491,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/notes","a2a.task.id":"01a2d732-97c3-7399-a0f6-277b149ab0b3","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:5abf17e44d14f9804cfc8036"},"events":[],"links":[]}	{"contract":"1","origin":1798906746826,"words":["5566382830112bd1230d548ce6b0a3eb","34de9069d96719c1","af3351daf47edec6","01a2d732-97c3-7399-a0f6-277b149ab0b3","main.py","default/notes","moim.cut_off","default","h:5abf17e44d14f9804cfc8036","5b3e413d92d1f45e","h:072dfab1520912ee4d4c85cc","h:4a001cbee6a70f16fbac601b"],"spans":[[76,77,78,11,0,6,550,15806,false,[41,79,74,80,62,81,82,true,61,83,56,84],[],[]],[76,78,85,10,4,6,-3509,23140,false,[46,10,41,79,62,81,71,"1",72,"1",64,"0",45,86,43,87,42,33,61,83,56,84],[[36,-3509,[41,79,42,32,57,31,58,"1798906746825"]],[36,21000,[41,79,42,33,57,32,58,"1798906746850"]]],[[76,85]]]]}	{34de9069d96719c1,af3351daf47edec6}
138	2027-01-02 16:19:07.917891+00	94be7ac7-3962-7acc-3d3e-db213bf37a7f	503454ad822f37d3	\N	01a2d732-9a94-75b3-971a-8a2675897186	25	f	{"traceId":"94be7ac739627acc3d3edb213bf37a7f","spanId":"503454ad822f37d3","parentSpanId":null,"name":"SendMessage","kind":"SERVER","startedAt":1798906747539.791,"endedAt":1798906747543.972,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/payments","a2a.message.id":"h:c67045a320ee70a8e4ec6607","gen_ai.conversation.id":"h:8fa6feb95223c2a726d25d2d","moim.call.depth":0,"a2a.task.id":"01a2d732-9a94-75b3-971a-8a2675897186","moim.turn.number":1,"a2a.task.state":"TASK_STATE_SUBMITTED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:68009e49c6a3579ad2d830e7"},"events":[{"name":"moim.task.state_change","at":1798906747541,"attributes":{"a2a.task.id":"01a2d732-9a94-75b3-971a-8a2675897186","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798906747544}}],"links":[]}	{"contract":"1","origin":1798906747539,"words":["94be7ac739627acc3d3edb213bf37a7f","d5c6a20f94706987","503454ad822f37d3","01a2d732-9a94-75b3-971a-8a2675897186","default/payments","default","h:68009e49c6a3579ad2d830e7"],"spans":[[76,77,78,8,0,5,904,1561,false,[64,"0",41,79,62,80,69,28,68,27,61,81,56,82],[],[]]]}	{d5c6a20f94706987}
140	2027-01-02 16:19:07.995596+00	d3e95611-8d28-f97e-5402-86154e906f2f	1d08170e288bc4cd	a26e0b71964382f5	01a2d732-9a0f-77cd-9961-bb1b4ce75750	25	f	{"traceId":"d3e956118d28f97e540286154e906f2f","spanId":"1d08170e288bc4cd","parentSpanId":"a26e0b71964382f5","name":"queue_wait","kind":"INTERNAL","startedAt":1798906747409.642,"endedAt":1798906747421.646,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/payments","a2a.task.id":"01a2d732-9a0f-77cd-9961-bb1b4ce75750","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:68009e49c6a3579ad2d830e7"},"events":[],"links":[]}	{"contract":"1","origin":1798906747437,"words":["d3e956118d28f97e540286154e906f2f","69dcc95c7f9c2e68","7b187d3b4e63fb2d","01a2d732-9a0f-77cd-9961-bb1b4ce75750","main.py","default/payments","default","h:68009e49c6a3579ad2d830e7","a26e0b71964382f5","h:0bf8d8387be24af440ddbf4f","h:cce8233d4928f9ffa8df6434","h:3b6dda1b53a1305a9e952cc7"],"spans":[[76,77,78,11,0,6,859,40653,false,[41,79,74,80,62,81,61,82,56,83],[],[]],[76,78,84,10,4,6,-15354,55247,false,[46,10,41,79,62,81,71,"1",72,"1",64,"0",45,85,43,86,42,34,61,82,56,83],[[36,-15354,[41,79,42,32,57,31,58,"1798906747435"]],[36,50000,[41,79,42,34,57,32,58,"1798906747494"]],[37,55247,[59,87,60,29]]],[[76,84]]]]}	{69dcc95c7f9c2e68,7b187d3b4e63fb2d}
143	2027-01-02 16:19:07.995596+00	86802f2b-ece3-a768-3a03-28a0b9bba4de	735ca68df86bbcdf	47778f893b1cef8b	01a2d732-9a69-7629-bc64-0c0aaa39ce85	25	f	{"traceId":"86802f2bece3a7683a0328a0b9bba4de","spanId":"735ca68df86bbcdf","parentSpanId":"47778f893b1cef8b","name":"queue_wait","kind":"INTERNAL","startedAt":1798906747497.76,"endedAt":1798906747502.592,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/payments","a2a.task.id":"01a2d732-9a69-7629-bc64-0c0aaa39ce85","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:68009e49c6a3579ad2d830e7"},"events":[],"links":[]}	{"contract":"1","origin":1798906747506,"words":["86802f2bece3a7683a0328a0b9bba4de","e8ff35dfc1c2a605","8273866da0c701aa","01a2d732-9a69-7629-bc64-0c0aaa39ce85","main.py","default/payments","moim.cut_off","default","h:68009e49c6a3579ad2d830e7","47778f893b1cef8b","h:f02fc92e60a8acf30e4e74ad","h:6ace1a59b6cb678d894b09ee"],"spans":[[76,77,78,11,0,6,341,13058,false,[41,79,74,80,62,81,82,true,61,83,56,84],[],[]],[76,78,85,10,4,6,-3408,23948,false,[46,10,41,79,62,81,71,"1",72,"1",64,"0",45,86,43,87,42,33,61,83,56,84],[[36,-3408,[41,79,42,32,57,31,58,"1798906747505"]],[36,19000,[41,79,42,33,57,32,58,"1798906747531"]]],[[76,85]]]]}	{e8ff35dfc1c2a605,8273866da0c701aa}
146	2027-01-02 16:19:07.995596+00	2166a1db-dd82-90ab-a071-96b95843c5e4	b0e18ea5435f6817	4c90092a2d220873	01a2d732-9a8d-74e0-88af-e7af05fe4eb9	25	f	{"traceId":"2166a1dbdd8290aba07196b95843c5e4","spanId":"b0e18ea5435f6817","parentSpanId":"4c90092a2d220873","name":"queue_wait","kind":"INTERNAL","startedAt":1798906747534.105,"endedAt":1798906747536.484,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/payments","a2a.task.id":"01a2d732-9a8d-74e0-88af-e7af05fe4eb9","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:68009e49c6a3579ad2d830e7"},"events":[],"links":[]}	{"contract":"1","origin":1798906747542,"words":["2166a1dbdd8290aba07196b95843c5e4","731d9a47dc2c16da","e0b74d62e2ab2df6","01a2d732-9a8d-74e0-88af-e7af05fe4eb9","main.py","default/payments","moim.cut_off","default","h:68009e49c6a3579ad2d830e7","4c90092a2d220873","h:9c1ed8dad5950fd8a6f0b5e1","h:9e2ded782fca470adfc05af2"],"spans":[[76,77,78,11,0,6,54,20695,false,[41,79,74,80,62,81,82,true,61,83,56,84],[],[]],[76,78,85,10,4,6,-5516,35192,false,[46,10,41,79,62,81,71,"1",72,"1",64,"0",45,86,43,87,61,83,56,84],[[36,-5516,[41,79,42,32,57,31,58,"1798906747541"]]],[[76,85]]]]}	{731d9a47dc2c16da,e0b74d62e2ab2df6}
149	2027-01-02 16:19:07.995596+00	94be7ac7-3962-7acc-3d3e-db213bf37a7f	4427c96f4827869e	503454ad822f37d3	01a2d732-9a94-75b3-971a-8a2675897186	25	f	{"traceId":"94be7ac739627acc3d3edb213bf37a7f","spanId":"4427c96f4827869e","parentSpanId":"503454ad822f37d3","name":"queue_wait","kind":"INTERNAL","startedAt":1798906747541.791,"endedAt":1798906747548.682,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/payments","a2a.task.id":"01a2d732-9a94-75b3-971a-8a2675897186","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:68009e49c6a3579ad2d830e7"},"events":[],"links":[]}	{"contract":"1","origin":1798906747553,"words":["94be7ac739627acc3d3edb213bf37a7f","638596d1b852ca18","775383af39d58b3e","01a2d732-9a94-75b3-971a-8a2675897186","main.py","default/payments","moim.cut_off","default","h:68009e49c6a3579ad2d830e7","503454ad822f37d3","h:8fa6feb95223c2a726d25d2d","h:c67045a320ee70a8e4ec6607"],"spans":[[76,77,78,11,0,6,201,252255,false,[41,79,74,80,62,81,82,true,61,83,56,84],[],[]],[76,78,85,10,4,6,-4318,259539,false,[46,10,41,79,62,81,71,"1",72,"1",64,"0",45,86,43,87,61,83,56,84],[[36,-4318,[41,79,42,32,57,31,58,"1798906747552"]]],[[76,85]]]]}	{638596d1b852ca18,775383af39d58b3e}
\.


--
-- Data for Name: spans_20270103; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.spans_20270103 (id, received_at, trace_id, span_id, parent_id, task_id, workflow_id, is_message, span, pack, packed_ids) FROM stdin;
\.


--
-- Data for Name: state_items; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.state_items (state_id, id, key, content, added_in, added_by, dropped_in, dropped_by) FROM stdin;
084b4fa9-7026-c6e6-fa0d-f1a211747fd4	1	messages	{"$":"human","content":"first","id":"01a2d732-96f6-76b7-9de5-b925943b1226"}	1	01a2d732-96f6-76b7-9de5-b925943b1226	\N	\N
084b4fa9-7026-c6e6-fa0d-f1a211747fd4	2	messages	{"$":"ai","content":"Noted.","id":"lc_5f973df0-ae69-4681-abfd-8587f4baa18c"}	1	01a2d732-96f6-76b7-9de5-b925943b1226	\N	\N
084b4fa9-7026-c6e6-fa0d-f1a211747fd4	3	messages	{"$":"human","content":"second","id":"01a2d732-979b-72d7-88a1-161cffdf4e42"}	2	01a2d732-979b-72d7-88a1-161cffdf4e42	\N	\N
084b4fa9-7026-c6e6-fa0d-f1a211747fd4	4	messages	{"$":"ai","content":"Noted.","id":"lc_b59b9f63-154c-46cd-9473-55bfc094185f"}	2	01a2d732-979b-72d7-88a1-161cffdf4e42	\N	\N
175b7446-3260-3902-4441-884b7f739805	5	messages	{"$":"human","content":"ask","id":"01a2d732-97c3-7399-a0f6-277b149ab0b3"}	1	01a2d732-97c3-7399-a0f6-277b149ab0b3	\N	\N
\.


--
-- Data for Name: state_readers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.state_readers (state_id, task_id, version) FROM stdin;
175b7446-3260-3902-4441-884b7f739805	01a2d732-97c3-7399-a0f6-277b149ab0b3	0
\.


--
-- Data for Name: states; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.states (id, workflow_id, version, bytes, stored_bytes, updated_at) FROM stdin;
084b4fa9-7026-c6e6-fa0d-f1a211747fd4	23	2	735	735	2027-01-02 16:19:06.813669+00
175b7446-3260-3902-4441-884b7f739805	23	1	181	181	2027-01-02 16:19:06.84735+00
\.


--
-- Data for Name: tallies; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tallies (step_seconds, at, workflow_id, measure, value) FROM stdin;
60	2027-01-02 16:18:00+00	11	left submitted	6
60	2027-01-02 16:18:00+00	11	left working	6
60	2027-01-02 16:18:00+00	11	outcome completed	3
60	2027-01-02 16:18:00+00	11	outcome failed	1
60	2027-01-02 16:18:00+00	11	outcome input-required	2
60	2027-01-02 16:18:00+00	11	spent submitted	27.245361328125
60	2027-01-02 16:18:00+00	11	spent working	79.023681640625
60	2027-01-02 16:18:00+00	11	wait 11	3
60	2027-01-02 16:18:00+00	11	wait 12	1
60	2027-01-02 16:18:00+00	11	wait 15	1
60	2027-01-02 16:18:00+00	11	wait 24	1
60	2027-01-02 16:18:00+00	13	left submitted	1
60	2027-01-02 16:18:00+00	13	spent submitted	7.705078125
3600	2027-01-02 16:00:00+00	11	left submitted	6
3600	2027-01-02 16:00:00+00	11	left working	6
3600	2027-01-02 16:00:00+00	11	outcome completed	3
3600	2027-01-02 16:00:00+00	11	outcome failed	1
3600	2027-01-02 16:00:00+00	11	outcome input-required	2
3600	2027-01-02 16:00:00+00	11	spent submitted	27.245361328125
3600	2027-01-02 16:00:00+00	11	spent working	79.023681640625
3600	2027-01-02 16:00:00+00	11	wait 11	3
3600	2027-01-02 16:00:00+00	11	wait 12	1
3600	2027-01-02 16:00:00+00	11	wait 15	1
3600	2027-01-02 16:00:00+00	11	wait 24	1
3600	2027-01-02 16:00:00+00	13	left submitted	1
3600	2027-01-02 16:00:00+00	13	spent submitted	7.705078125
21600	2027-01-02 12:00:00+00	11	left submitted	6
21600	2027-01-02 12:00:00+00	11	left working	6
21600	2027-01-02 12:00:00+00	11	outcome completed	3
21600	2027-01-02 12:00:00+00	11	outcome failed	1
21600	2027-01-02 12:00:00+00	11	outcome input-required	2
21600	2027-01-02 12:00:00+00	11	spent submitted	27.245361328125
21600	2027-01-02 12:00:00+00	11	spent working	79.023681640625
21600	2027-01-02 12:00:00+00	11	wait 11	3
21600	2027-01-02 12:00:00+00	11	wait 12	1
21600	2027-01-02 12:00:00+00	11	wait 15	1
21600	2027-01-02 12:00:00+00	11	wait 24	1
21600	2027-01-02 12:00:00+00	13	left submitted	1
21600	2027-01-02 12:00:00+00	13	spent submitted	7.705078125
60	2027-01-02 16:18:00+00	11	left input-required	1
60	2027-01-02 16:18:00+00	11	messages	6
60	2027-01-02 16:18:00+00	11	spent input-required	9.876953125
60	2027-01-02 16:18:00+00	13	messages	1
3600	2027-01-02 16:00:00+00	11	left input-required	1
3600	2027-01-02 16:00:00+00	11	messages	6
3600	2027-01-02 16:00:00+00	11	spent input-required	9.876953125
3600	2027-01-02 16:00:00+00	13	messages	1
21600	2027-01-02 12:00:00+00	11	left input-required	1
21600	2027-01-02 12:00:00+00	11	messages	6
21600	2027-01-02 12:00:00+00	11	spent input-required	9.876953125
21600	2027-01-02 12:00:00+00	13	messages	1
60	2027-01-02 16:18:00+00	1	left submitted	3
60	2027-01-02 16:18:00+00	1	left working	3
60	2027-01-02 16:18:00+00	1	outcome completed	1
60	2027-01-02 16:18:00+00	1	outcome input-required	2
60	2027-01-02 16:18:00+00	1	spent submitted	33.423583984375
60	2027-01-02 16:18:00+00	1	spent working	307.1611328125
60	2027-01-02 16:18:00+00	1	wait 23	1
60	2027-01-02 16:18:00+00	1	wait 24	1
60	2027-01-02 16:18:00+00	1	wait 31	1
60	2027-01-02 16:18:00+00	4	left submitted	3
60	2027-01-02 16:18:00+00	4	left working	3
60	2027-01-02 16:18:00+00	4	outcome completed	1
60	2027-01-02 16:18:00+00	4	outcome input-required	2
60	2027-01-02 16:18:00+00	4	spent submitted	21.2099609375
60	2027-01-02 16:18:00+00	4	spent working	49.06103515625
60	2027-01-02 16:18:00+00	4	wait 15	1
60	2027-01-02 16:18:00+00	4	wait 17	1
60	2027-01-02 16:18:00+00	4	wait 21	1
60	2027-01-02 16:18:00+00	13	left working	1
60	2027-01-02 16:18:00+00	13	outcome completed	1
60	2027-01-02 16:18:00+00	13	spent working	69.255859375
60	2027-01-02 16:18:00+00	13	wait 25	1
3600	2027-01-02 16:00:00+00	1	left submitted	3
3600	2027-01-02 16:00:00+00	1	left working	3
3600	2027-01-02 16:00:00+00	1	outcome completed	1
3600	2027-01-02 16:00:00+00	1	outcome input-required	2
3600	2027-01-02 16:00:00+00	1	spent submitted	33.423583984375
3600	2027-01-02 16:00:00+00	1	spent working	307.1611328125
3600	2027-01-02 16:00:00+00	1	wait 23	1
3600	2027-01-02 16:00:00+00	1	wait 24	1
3600	2027-01-02 16:00:00+00	1	wait 31	1
3600	2027-01-02 16:00:00+00	4	left submitted	3
3600	2027-01-02 16:00:00+00	4	left working	3
3600	2027-01-02 16:00:00+00	4	outcome completed	1
3600	2027-01-02 16:00:00+00	4	outcome input-required	2
3600	2027-01-02 16:00:00+00	4	spent submitted	21.2099609375
3600	2027-01-02 16:00:00+00	4	spent working	49.06103515625
3600	2027-01-02 16:00:00+00	4	wait 15	1
3600	2027-01-02 16:00:00+00	4	wait 17	1
3600	2027-01-02 16:00:00+00	4	wait 21	1
3600	2027-01-02 16:00:00+00	13	left working	1
3600	2027-01-02 16:00:00+00	13	outcome completed	1
3600	2027-01-02 16:00:00+00	13	spent working	69.255859375
3600	2027-01-02 16:00:00+00	13	wait 25	1
21600	2027-01-02 12:00:00+00	1	left submitted	3
21600	2027-01-02 12:00:00+00	1	left working	3
21600	2027-01-02 12:00:00+00	1	outcome completed	1
21600	2027-01-02 12:00:00+00	1	outcome input-required	2
21600	2027-01-02 12:00:00+00	1	spent submitted	33.423583984375
21600	2027-01-02 12:00:00+00	1	spent working	307.1611328125
21600	2027-01-02 12:00:00+00	1	wait 23	1
21600	2027-01-02 12:00:00+00	1	wait 24	1
21600	2027-01-02 12:00:00+00	1	wait 31	1
21600	2027-01-02 12:00:00+00	4	left submitted	3
21600	2027-01-02 12:00:00+00	4	left working	3
21600	2027-01-02 12:00:00+00	4	outcome completed	1
21600	2027-01-02 12:00:00+00	4	outcome input-required	2
21600	2027-01-02 12:00:00+00	4	spent submitted	21.2099609375
21600	2027-01-02 12:00:00+00	4	spent working	49.06103515625
21600	2027-01-02 12:00:00+00	4	wait 15	1
21600	2027-01-02 12:00:00+00	4	wait 17	1
21600	2027-01-02 12:00:00+00	4	wait 21	1
21600	2027-01-02 12:00:00+00	13	left working	1
21600	2027-01-02 12:00:00+00	13	outcome completed	1
21600	2027-01-02 12:00:00+00	13	spent working	69.255859375
21600	2027-01-02 12:00:00+00	13	wait 25	1
60	2027-01-02 16:19:00+00	23	left submitted	3
60	2027-01-02 16:19:00+00	23	left working	3
60	2027-01-02 16:19:00+00	23	outcome completed	2
60	2027-01-02 16:19:00+00	23	outcome input-required	1
60	2027-01-02 16:19:00+00	23	spent submitted	8.755859375
60	2027-01-02 16:19:00+00	23	spent working	204.243896484375
60	2027-01-02 16:19:00+00	23	wait 19	1
60	2027-01-02 16:19:00+00	23	wait 20	1
60	2027-01-02 16:19:00+00	23	wait 29	1
60	2027-01-02 16:19:00+00	25	left submitted	4
60	2027-01-02 16:19:00+00	25	left working	2
60	2027-01-02 16:19:00+00	25	outcome completed	1
60	2027-01-02 16:19:00+00	25	outcome input-required	1
60	2027-01-02 16:19:00+00	25	spent submitted	26.105712890625
60	2027-01-02 16:19:00+00	25	spent working	87.761962890625
60	2027-01-02 16:19:00+00	25	wait 19	1
60	2027-01-02 16:19:00+00	25	wait 25	1
3600	2027-01-02 16:00:00+00	23	left submitted	3
3600	2027-01-02 16:00:00+00	23	left working	3
3600	2027-01-02 16:00:00+00	23	outcome completed	2
3600	2027-01-02 16:00:00+00	23	outcome input-required	1
3600	2027-01-02 16:00:00+00	23	spent submitted	8.755859375
3600	2027-01-02 16:00:00+00	23	spent working	204.243896484375
3600	2027-01-02 16:00:00+00	23	wait 19	1
3600	2027-01-02 16:00:00+00	23	wait 20	1
3600	2027-01-02 16:00:00+00	23	wait 29	1
3600	2027-01-02 16:00:00+00	25	left submitted	4
3600	2027-01-02 16:00:00+00	25	left working	2
3600	2027-01-02 16:00:00+00	25	outcome completed	1
3600	2027-01-02 16:00:00+00	25	outcome input-required	1
3600	2027-01-02 16:00:00+00	25	spent submitted	26.105712890625
3600	2027-01-02 16:00:00+00	25	spent working	87.761962890625
3600	2027-01-02 16:00:00+00	25	wait 19	1
3600	2027-01-02 16:00:00+00	25	wait 25	1
21600	2027-01-02 12:00:00+00	23	left submitted	3
21600	2027-01-02 12:00:00+00	23	left working	3
21600	2027-01-02 12:00:00+00	23	outcome completed	2
21600	2027-01-02 12:00:00+00	23	outcome input-required	1
21600	2027-01-02 12:00:00+00	23	spent submitted	8.755859375
21600	2027-01-02 12:00:00+00	23	spent working	204.243896484375
21600	2027-01-02 12:00:00+00	23	wait 19	1
21600	2027-01-02 12:00:00+00	23	wait 20	1
21600	2027-01-02 12:00:00+00	23	wait 29	1
21600	2027-01-02 12:00:00+00	25	left submitted	4
21600	2027-01-02 12:00:00+00	25	left working	2
21600	2027-01-02 12:00:00+00	25	outcome completed	1
21600	2027-01-02 12:00:00+00	25	outcome input-required	1
21600	2027-01-02 12:00:00+00	25	spent submitted	26.105712890625
21600	2027-01-02 12:00:00+00	25	spent working	87.761962890625
21600	2027-01-02 12:00:00+00	25	wait 19	1
21600	2027-01-02 12:00:00+00	25	wait 25	1
60	2027-01-02 16:18:00+00	1	left input-required	1
60	2027-01-02 16:18:00+00	1	messages	3
60	2027-01-02 16:18:00+00	1	spent input-required	342
60	2027-01-02 16:18:00+00	4	left input-required	1
60	2027-01-02 16:18:00+00	4	messages	3
60	2027-01-02 16:18:00+00	4	spent input-required	450
3600	2027-01-02 16:00:00+00	1	left input-required	1
3600	2027-01-02 16:00:00+00	1	messages	3
3600	2027-01-02 16:00:00+00	1	spent input-required	342
3600	2027-01-02 16:00:00+00	4	left input-required	1
3600	2027-01-02 16:00:00+00	4	messages	3
3600	2027-01-02 16:00:00+00	4	spent input-required	450
21600	2027-01-02 12:00:00+00	1	left input-required	1
21600	2027-01-02 12:00:00+00	1	messages	3
21600	2027-01-02 12:00:00+00	1	spent input-required	342
21600	2027-01-02 12:00:00+00	4	left input-required	1
21600	2027-01-02 12:00:00+00	4	messages	3
21600	2027-01-02 12:00:00+00	4	spent input-required	450
60	2027-01-02 16:18:00+00	15	messages	1
3600	2027-01-02 16:00:00+00	15	messages	1
21600	2027-01-02 12:00:00+00	15	messages	1
60	2027-01-02 16:18:00+00	15	left submitted	1
60	2027-01-02 16:18:00+00	15	left working	1
60	2027-01-02 16:18:00+00	15	outcome completed	1
60	2027-01-02 16:18:00+00	15	spent submitted	5.199951171875
60	2027-01-02 16:18:00+00	15	spent working	18.97705078125
60	2027-01-02 16:18:00+00	15	wait 18	1
3600	2027-01-02 16:00:00+00	15	left submitted	1
3600	2027-01-02 16:00:00+00	15	left working	1
3600	2027-01-02 16:00:00+00	15	outcome completed	1
3600	2027-01-02 16:00:00+00	15	spent submitted	5.199951171875
3600	2027-01-02 16:00:00+00	15	spent working	18.97705078125
3600	2027-01-02 16:00:00+00	15	wait 18	1
21600	2027-01-02 12:00:00+00	15	left submitted	1
21600	2027-01-02 12:00:00+00	15	left working	1
21600	2027-01-02 12:00:00+00	15	outcome completed	1
21600	2027-01-02 12:00:00+00	15	spent submitted	5.199951171875
21600	2027-01-02 12:00:00+00	15	spent working	18.97705078125
21600	2027-01-02 12:00:00+00	15	wait 18	1
60	2027-01-02 16:18:00+00	19	left submitted	2
60	2027-01-02 16:18:00+00	19	left working	2
60	2027-01-02 16:18:00+00	19	outcome auth-required	1
60	2027-01-02 16:18:00+00	19	outcome completed	1
60	2027-01-02 16:18:00+00	19	spent submitted	6.5732421875
60	2027-01-02 16:18:00+00	19	spent working	187.885009765625
60	2027-01-02 16:18:00+00	19	wait 15	1
60	2027-01-02 16:18:00+00	19	wait 30	1
3600	2027-01-02 16:00:00+00	19	wait 15	1
3600	2027-01-02 16:00:00+00	19	wait 30	1
21600	2027-01-02 12:00:00+00	19	wait 15	1
21600	2027-01-02 12:00:00+00	19	wait 30	1
60	2027-01-02 16:18:00+00	19	messages	2
60	2027-01-02 16:19:00+00	19	left submitted	1
60	2027-01-02 16:19:00+00	19	left working	2
60	2027-01-02 16:19:00+00	19	outcome auth-required	1
60	2027-01-02 16:19:00+00	19	outcome completed	1
60	2027-01-02 16:19:00+00	19	spent submitted	3.94873046875
60	2027-01-02 16:19:00+00	19	spent working	29.526123046875
60	2027-01-02 16:19:00+00	19	wait 17	1
60	2027-01-02 16:19:00+00	19	wait 19	1
60	2027-01-02 16:19:00+00	21	left submitted	1
60	2027-01-02 16:19:00+00	21	left working	1
60	2027-01-02 16:19:00+00	21	outcome completed	1
60	2027-01-02 16:19:00+00	21	spent submitted	4.548828125
60	2027-01-02 16:19:00+00	21	spent working	7.455078125
60	2027-01-02 16:19:00+00	21	wait 14	1
3600	2027-01-02 16:00:00+00	19	left submitted	3
3600	2027-01-02 16:00:00+00	19	left working	4
3600	2027-01-02 16:00:00+00	19	outcome auth-required	2
3600	2027-01-02 16:00:00+00	19	outcome completed	2
3600	2027-01-02 16:00:00+00	19	spent submitted	10.52197265625
3600	2027-01-02 16:00:00+00	19	spent working	217.4111328125
3600	2027-01-02 16:00:00+00	19	wait 17	1
3600	2027-01-02 16:00:00+00	19	wait 19	1
3600	2027-01-02 16:00:00+00	21	left submitted	1
3600	2027-01-02 16:00:00+00	21	left working	1
3600	2027-01-02 16:00:00+00	21	outcome completed	1
3600	2027-01-02 16:00:00+00	21	spent submitted	4.548828125
3600	2027-01-02 16:00:00+00	21	spent working	7.455078125
3600	2027-01-02 16:00:00+00	21	wait 14	1
21600	2027-01-02 12:00:00+00	19	left submitted	3
21600	2027-01-02 12:00:00+00	19	left working	4
21600	2027-01-02 12:00:00+00	19	outcome auth-required	2
21600	2027-01-02 12:00:00+00	19	outcome completed	2
21600	2027-01-02 12:00:00+00	19	spent submitted	10.52197265625
21600	2027-01-02 12:00:00+00	19	spent working	217.4111328125
21600	2027-01-02 12:00:00+00	19	wait 17	1
21600	2027-01-02 12:00:00+00	19	wait 19	1
21600	2027-01-02 12:00:00+00	21	left submitted	1
21600	2027-01-02 12:00:00+00	21	left working	1
21600	2027-01-02 12:00:00+00	21	outcome completed	1
21600	2027-01-02 12:00:00+00	21	spent submitted	4.548828125
21600	2027-01-02 12:00:00+00	21	spent working	7.455078125
21600	2027-01-02 12:00:00+00	21	wait 14	1
3600	2027-01-02 16:00:00+00	19	messages	3
21600	2027-01-02 12:00:00+00	19	messages	3
60	2027-01-02 16:19:00+00	19	messages	1
60	2027-01-02 16:19:00+00	21	messages	1
3600	2027-01-02 16:00:00+00	21	messages	1
21600	2027-01-02 12:00:00+00	21	messages	1
60	2027-01-02 16:19:00+00	23	messages	3
60	2027-01-02 16:19:00+00	25	messages	4
3600	2027-01-02 16:00:00+00	23	messages	3
3600	2027-01-02 16:00:00+00	25	messages	4
21600	2027-01-02 12:00:00+00	23	messages	3
21600	2027-01-02 12:00:00+00	25	messages	4
\.


--
-- Data for Name: task_events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.task_events (task_id, seq, event, state, excerpt, message_key, at) FROM stdin;
01a2d732-5e4f-70b5-a900-751b44a586f8	1	{"kind":"message","message":{"messageId":"once","contextId":"diary","role":"ROLE_USER","parts":[{"text":"nul \\u0000, half \\ud800, 한글 🙂"}],"taskId":"01a2d732-5e4f-70b5-a900-751b44a586f8"}}	submitted	{"role":"user","text":"nul \\u0000, half �, 한글 🙂"}	1342a387-2582-1e7f-7367-41d7905b2fc4	2027-01-02 16:18:52.116907+00
01a2d732-5e4f-70b5-a900-751b44a586f8	2	{"kind":"status","state":"working"}	working	\N	\N	2027-01-02 16:18:52.131963+00
01a2d732-5e4f-70b5-a900-751b44a586f8	3	{"kind":"artifact","artifact":{"artifactId":"response","name":"response","parts":[{"text":"second"}]},"append":false,"lastChunk":true}	\N	\N	\N	2027-01-02 16:18:52.182136+00
01a2d732-5e4f-70b5-a900-751b44a586f8	4	{"kind":"artifact","artifact":{"artifactId":"artifact-751b44a586f8-1-1","name":"entry","parts":[{"data":{"said":["nul \\u0000, half \\ud800, 한글 🙂"],"secret":"secret"}},{"raw":"AP8="}]},"append":false,"lastChunk":true}	\N	\N	\N	2027-01-02 16:18:52.182136+00
01a2d732-5e4f-70b5-a900-751b44a586f8	5	{"kind":"status","state":"completed","text":"second","repeats":"artifact"}	completed	{"role":"agent","text":"second"}	\N	2027-01-02 16:18:52.182136+00
01a2d732-5ea4-74ec-ae4e-e2332fd56443	1	{"kind":"message","message":{"messageId":"bfc16221-c3df-4350-80fc-9b4d30ad556d","contextId":"diary","role":"ROLE_USER","parts":[{"text":"ask"}],"taskId":"01a2d732-5ea4-74ec-ae4e-e2332fd56443"}}	submitted	{"role":"user","text":"ask"}	28e01fb6-90c5-72d7-da35-c8742e5aaa42	2027-01-02 16:18:52.197784+00
01a2d732-5ea4-74ec-ae4e-e2332fd56443	2	{"kind":"status","state":"working"}	working	\N	\N	2027-01-02 16:18:52.200489+00
01a2d732-5ea4-74ec-ae4e-e2332fd56443	3	{"kind":"status","state":"input-required","text":"Sure?"}	input-required	{"role":"agent","text":"Sure?"}	\N	2027-01-02 16:18:52.211282+00
01a2d732-5eb9-7250-973b-cbcc072e3ba2	1	{"kind":"message","message":{"messageId":"56c4b550-3d32-4101-8423-8e723f874cfc","role":"ROLE_USER","parts":[{"text":"fail"}],"taskId":"01a2d732-5eb9-7250-973b-cbcc072e3ba2","contextId":"92c9fbc6-3283-410d-973b-f110aaef1221"}}	submitted	{"role":"user","text":"fail"}	3c33429d-e842-80ef-2fda-7287b98fdbbf	2027-01-02 16:18:52.218657+00
01a2d732-5eb9-7250-973b-cbcc072e3ba2	2	{"kind":"status","state":"working"}	working	\N	\N	2027-01-02 16:18:52.221162+00
01a2d732-5eb9-7250-973b-cbcc072e3ba2	3	{"kind":"status","state":"failed","text":"as asked","failure":{"cause":"step-failed","mayHaveHadEffects":true}}	failed	{"role":"agent","text":"as asked"}	\N	2027-01-02 16:18:52.226399+00
01a2d732-5ecb-72e5-870e-c1ea4592a336	1	{"kind":"message","message":{"messageId":"584c878d-df8e-4c6a-8cb3-3f0a3e8cd51e","role":"ROLE_USER","parts":[{"text":"ask"}],"taskId":"01a2d732-5ecb-72e5-870e-c1ea4592a336","contextId":"32983560-8407-42ac-9661-048cd75be689"}}	submitted	{"role":"user","text":"ask"}	be244a1d-a5d5-b2d0-f8ce-9e5b9d37d5d0	2027-01-02 16:18:52.235758+00
01a2d732-5ecb-72e5-870e-c1ea4592a336	2	{"kind":"status","state":"working"}	working	\N	\N	2027-01-02 16:18:52.238407+00
01a2d732-5ecb-72e5-870e-c1ea4592a336	3	{"kind":"status","state":"input-required","text":"Sure?"}	input-required	{"role":"agent","text":"Sure?"}	\N	2027-01-02 16:18:52.243123+00
01a2d732-5ecb-72e5-870e-c1ea4592a336	4	{"kind":"status","state":"canceled","text":"The task was canceled while it waited for input.","failure":{"cause":"canceled","mayHaveHadEffects":true}}	canceled	{"role":"agent","text":"The task was canceled while it waited for input."}	\N	2027-01-02 16:18:52.253493+00
01a2d732-5eec-7357-bd12-8ab1c461ace5	1	{"kind":"message","message":{"parts":[{"text":"from GenOS"}],"role":"ROLE_USER","taskId":"01a2d732-5eec-7357-bd12-8ab1c461ace5","contextId":"82c5690e-a9b9-4e14-9df6-409905ebe50c","messageId":"3b6476b2-a0be-47fa-a808-331847db2443"}}	submitted	{"role":"user","text":"from GenOS"}	e718f668-728c-7f31-d2eb-6d42971ee8df	2027-01-02 16:18:52.26901+00
01a2d732-5eec-7357-bd12-8ab1c461ace5	2	{"kind":"status","state":"working"}	working	\N	\N	2027-01-02 16:18:52.271374+00
01a2d732-5eec-7357-bd12-8ab1c461ace5	3	{"kind":"artifact","artifact":{"artifactId":"response","name":"response","parts":[{"text":"second"}]},"append":false,"lastChunk":true}	\N	\N	\N	2027-01-02 16:18:52.276457+00
01a2d732-5eec-7357-bd12-8ab1c461ace5	4	{"kind":"artifact","artifact":{"artifactId":"artifact-8ab1c461ace5-1-1","name":"entry","parts":[{"data":{"said":["from GenOS"],"secret":"secret"}},{"raw":"AP8="}]},"append":false,"lastChunk":true}	\N	\N	\N	2027-01-02 16:18:52.276457+00
01a2d732-5eec-7357-bd12-8ab1c461ace5	5	{"kind":"status","state":"completed","text":"second","repeats":"artifact"}	completed	{"role":"agent","text":"second"}	\N	2027-01-02 16:18:52.276457+00
af47c0d3-80b8-ffd5-eb55-4cae07ef5609	0	null	\N	\N	af47c0d3-80b8-ffd5-eb55-4cae07ef5609	2027-01-02 16:18:52.282615+00
01a2d732-63c4-77a6-b26c-25d70fd5ea83	1	{"kind":"message","message":{"messageId":"13fd85ed-6ad8-498a-a250-40d635a923dd","role":"ROLE_USER","parts":[{"text":"Hello"}],"taskId":"01a2d732-63c4-77a6-b26c-25d70fd5ea83","contextId":"ccdc6d4e-84e6-482b-903c-51ffcd523756"}}	submitted	{"role":"user","text":"Hello"}	7c3853aa-9b19-293b-4e78-6b2ffac876d9	2027-01-02 16:18:53.510039+00
01a2d732-63c4-77a6-b26c-25d70fd5ea83	2	{"kind":"status","state":"working"}	working	\N	\N	2027-01-02 16:18:53.517744+00
01a2d732-63c4-77a6-b26c-25d70fd5ea83	3	{"kind":"artifact","artifact":{"artifactId":"quote","parts":[{"text":"rate for "}],"metadata":{"moim/response":true}},"append":false,"lastChunk":false}	\N	\N	\N	2027-01-02 16:18:53.579474+00
01a2d732-63c4-77a6-b26c-25d70fd5ea83	4	{"kind":"artifact","artifact":{"artifactId":"quote","parts":[{"text":"Hello"}]},"append":true,"lastChunk":false}	\N	\N	\N	2027-01-02 16:18:53.587486+00
01a2d732-63c4-77a6-b26c-25d70fd5ea83	5	{"kind":"status","state":"completed","text":"rate for Hello","repeats":"chunks"}	completed	{"role":"agent","text":"rate for Hello"}	\N	2027-01-02 16:18:53.587486+00
01a2d732-6545-713e-800e-48da1c8af4f6	1	{"kind":"message","message":{"messageId":"8bf5ed13-53c2-4ea7-a9c7-e5cbe610e2a1","role":"ROLE_USER","parts":[{"text":"Send 1000 won to Mom"}],"taskId":"01a2d732-6545-713e-800e-48da1c8af4f6","contextId":"c8af16d8-ab1c-4cf5-b51e-7f4454ea03a6"}}	submitted	{"role":"user","text":"Send 1000 won to Mom"}	e46874e1-19d4-3762-eaf0-4b4716844d10	2027-01-02 16:18:53.894745+00
01a2d732-6545-713e-800e-48da1c8af4f6	2	{"kind":"status","state":"working"}	working	\N	\N	2027-01-02 16:18:53.90796+00
01a2d732-6545-713e-800e-48da1c8af4f6	3	{"kind":"status","state":"input-required","text":"Transfer 1,000 won to Mom? (yes/no)"}	input-required	{"role":"agent","text":"Transfer 1,000 won to Mom? (yes/no)"}	\N	2027-01-02 16:18:54.11645+00
01a2d732-6545-713e-800e-48da1c8af4f6	4	{"kind":"message","message":{"messageId":"e86ea4d0-51c8-46bf-8153-3b35ed3c5c83","taskId":"01a2d732-6545-713e-800e-48da1c8af4f6","role":"ROLE_USER","parts":[{"text":"no"}],"contextId":"c8af16d8-ab1c-4cf5-b51e-7f4454ea03a6"}}	submitted	{"role":"user","text":"no"}	c698c759-6be1-6141-b201-5ae6aeee62a3	2027-01-02 16:18:54.458681+00
01a2d732-6545-713e-800e-48da1c8af4f6	5	{"kind":"status","state":"working"}	working	\N	\N	2027-01-02 16:18:54.468472+00
89a3b118-807f-df35-57e6-5c48e2e7317f	0	null	\N	\N	89a3b118-807f-df35-57e6-5c48e2e7317f	2027-01-02 16:18:54.006061+00
c3461a82-a0fc-a66e-70c8-70209b2fa928	0	null	\N	\N	c3461a82-a0fc-a66e-70c8-70209b2fa928	2027-01-02 16:18:54.492424+00
01a2d732-6545-713e-800e-48da1c8af4f6	6	{"kind":"artifact","artifact":{"artifactId":"response","name":"response","parts":[{"text":"The transfer is canceled. No money has moved."}]},"append":false,"lastChunk":false}	\N	\N	\N	2027-01-02 16:18:54.513869+00
01a2d732-6545-713e-800e-48da1c8af4f6	7	{"kind":"artifact","artifact":{"artifactId":"response","name":"response","parts":[{"text":""}]},"append":true,"lastChunk":true}	\N	\N	\N	2027-01-02 16:18:54.516205+00
01a2d732-6545-713e-800e-48da1c8af4f6	8	{"kind":"status","state":"completed","text":"The transfer is canceled. No money has moved.","repeats":"chunks"}	completed	{"role":"agent","text":"The transfer is canceled. No money has moved."}	\N	2027-01-02 16:18:54.516205+00
01a2d732-79af-70a5-a31c-2b8a2db32d11	2	{"kind":"status","state":"working"}	working	\N	\N	2027-01-02 16:18:59.124386+00
01a2d732-79af-70a5-a31c-2b8a2db32d11	3	{"kind":"artifact","artifact":{"artifactId":"response","name":"response","parts":[{"text":"mina 1 eyJhbGciOiJSUzI1NiIsInR5cCI6IkpXVCIsImtpZCI6Im1vaW0tdG9rZW5zLWJOUWxwNDl6R09jUlFrVGJJaFpBUGoifQ.eyJpc3MiOiJodHRwczovL2FnZW50cy5leGFtcGxlLmNvbS90b2tlbnMiLCJhdWQiOiJsZWRnZXIiLCJzdWIiOiJtaW5hIiwic3ViX2lkIjp7ImZvcm1hdCI6Imlzc19zdWIiLCJpc3MiOiJodHRwOi8vMTI3LjAuMC4xOjM4MDc1Iiwic3ViIjoibWluYSJ9LCJhY3QiOnsic3ViIjoiZGVmYXVsdC9sb2FucyJ9LCJjbGllbnRfaWQiOiJkZWZhdWx0L2xvYW5zIiwidGFza19pZCI6IjAxYTJkNzMyLTc5YWYtNzBhNS1hMzFjLTJiOGEyZGIzMmQxMSIsImp0aSI6IjRmMWRiMmNhLTAzMWEtNDAzZC1hM2QzLTQwMDRkMmY4MzBmMyIsImlhdCI6MTc5ODkwNjczOSwiZXhwIjoxNzk4OTA3MDM5fQ.iUbuL8eBvpyMNh6MxIevBheEOLhw0t0ruv7ggMew7JCAhLjO2hOd2IbFZh7ESBaPKtLP4CXqeYzFAAJqZhraIEdelYHr8YnEvoLjOxp1vMRmWRMKw1jUo4F9GsLwcC2_4YX806-QXF1K19Pw7sUIzpcZYEYaFYCind7kvItpndKPl4VPG5qAxJ2jAemJqahrIKB-uspJgIv8ohwxZZEor-L2DxKoUC1mWXSJVTs1k9hoXHbT8nYz_eHadoj6G3kMy_k2pJw-i-BwzgoefH3eGp_nhUkatNfupOodSgLFmf0gOwTdF_MnXa7EI57YWlaQ953ToVtuHBY1cpHQe03ccA"}]},"append":false,"lastChunk":true}	\N	\N	\N	2027-01-02 16:18:59.30106+00
01a2d732-79af-70a5-a31c-2b8a2db32d11	4	{"kind":"status","state":"completed","text":"mina 1 eyJhbGciOiJSUzI1NiIsInR5cCI6IkpXVCIsImtpZCI6Im1vaW0tdG9rZW5zLWJOUWxwNDl6R09jUlFrVGJJaFpBUGoifQ.eyJpc3MiOiJodHRwczovL2FnZW50cy5leGFtcGxlLmNvbS90b2tlbnMiLCJhdWQiOiJsZWRnZXIiLCJzdWIiOiJtaW5hIiwic3ViX2lkIjp7ImZvcm1hdCI6Imlzc19zdWIiLCJpc3MiOiJodHRwOi8vMTI3LjAuMC4xOjM4MDc1Iiwic3ViIjoibWluYSJ9LCJhY3QiOnsic3ViIjoiZGVmYXVsdC9sb2FucyJ9LCJjbGllbnRfaWQiOiJkZWZhdWx0L2xvYW5zIiwidGFza19pZCI6IjAxYTJkNzMyLTc5YWYtNzBhNS1hMzFjLTJiOGEyZGIzMmQxMSIsImp0aSI6IjRmMWRiMmNhLTAzMWEtNDAzZC1hM2QzLTQwMDRkMmY4MzBmMyIsImlhdCI6MTc5ODkwNjczOSwiZXhwIjoxNzk4OTA3MDM5fQ.iUbuL8eBvpyMNh6MxIevBheEOLhw0t0ruv7ggMew7JCAhLjO2hOd2IbFZh7ESBaPKtLP4CXqeYzFAAJqZhraIEdelYHr8YnEvoLjOxp1vMRmWRMKw1jUo4F9GsLwcC2_4YX806-QXF1K19Pw7sUIzpcZYEYaFYCind7kvItpndKPl4VPG5qAxJ2jAemJqahrIKB-uspJgIv8ohwxZZEor-L2DxKoUC1mWXSJVTs1k9hoXHbT8nYz_eHadoj6G3kMy_k2pJw-i-BwzgoefH3eGp_nhUkatNfupOodSgLFmf0gOwTdF_MnXa7EI57YWlaQ953ToVtuHBY1cpHQe03ccA","repeats":"artifact"}	completed	{"role":"agent","text":"mina 1 eyJhbGciOiJSUzI1NiIsInR5cCI6IkpXVCIsImtpZCI6Im1vaW0tdG9rZW5zLWJOUWxwNDl6R09jUlFrVGJJaFpBUGoifQ.eyJpc3MiOiJodHRwczovL2FnZW50cy5leGFtcGxlLmNvbS90b2tlbnMiLCJhdWQiOiJsZWRnZXIiLCJzdWIiOiJtaW5hIiwic3ViX2lkIjp7ImZvcm1hdCI6Imlzc19zdWIiLCJpc3MiOiJodHRwOi8vMTI3LjAuMC4xOjM4MDc1Iiwic3ViIjoibWluYSJ9LCJhY3QiOnsic3ViIjoiZGVmYXVsdC9sb2FucyJ9LCJjbGllbnRfaWQiOiJkZWZhdWx0L2xvYW5zIiwidGFza19pZCI6IjAxYTJkNzMyLTc5YWYtNzBhNS1hMzFjLTJiOGEyZGIzMmQxMSIsImp0aSI6IjRmMWRiMmNhLTAzMWEtNDAzZC1hM2QzLTQwMDRkMmY4MzBmMyIsImlhdCI6MTc5ODkwNjczOSwiZXhwIjoxNzk4OTA3MDM5fQ.iUbuL8eBvpyMNh6MxIevBheEOLhw0t0ruv7ggMew7JCAhLjO2hOd2IbFZh7ESBaPKtLP4CXqeYzFAAJqZhraIEdelYHr8YnEvoLjOxp1vMRmWRMKw1jUo4F9GsLwcC2_4YX806-QXF1K19Pw7sUIzpcZYEYaFYCind7kvItpndKPl4VPG5qAxJ2jAemJqahrIKB-uspJgIv8ohwxZZEor-L2DxKoUC1mWXSJVTs1k9hoXHbT8nYz_eHadoj6G3kMy_k2pJw-i-BwzgoefH3eGp_nhUkatNfupOodSgLFmf0gOwTdF_MnXa7EI57YWlaQ953ToVtuHBY1cpHQe03ccA"}	\N	2027-01-02 16:18:59.30106+00
01a2d732-7a6c-700a-9a3e-980d9643e505	2	{"kind":"status","state":"working"}	working	\N	\N	2027-01-02 16:18:59.310729+00
01a2d732-7a6c-700a-9a3e-980d9643e505	3	{"kind":"status","state":"auth-required","text":"This task waits for someone else's approval, and goes on by itself once they have decided. A message cannot decide it. Cancel the task to withdraw the request.","awaitsApproval":true}	auth-required	{"role":"agent","text":"This task waits for someone else's approval, and goes on by itself once they have decided. A message cannot decide it. Cancel the task to withdraw the request."}	\N	2027-01-02 16:18:59.322785+00
01a2d732-81db-77bc-a5a4-3eb432a86543	2	{"kind":"status","state":"working"}	working	\N	\N	2027-01-02 16:19:01.217545+00
01a2d732-81db-77bc-a5a4-3eb432a86543	3	{"kind":"status","text":"0","state":"working"}	working	\N	\N	2027-01-02 16:19:01.222841+00
01a2d732-81db-77bc-a5a4-3eb432a86543	4	{"kind":"status","text":"1","state":"working"}	working	\N	\N	2027-01-02 16:19:01.222841+00
01a2d732-81db-77bc-a5a4-3eb432a86543	5	{"kind":"status","text":"2","state":"working"}	working	\N	\N	2027-01-02 16:19:01.222841+00
01a2d732-81db-77bc-a5a4-3eb432a86543	6	{"kind":"status","text":"3","state":"working"}	working	\N	\N	2027-01-02 16:19:01.222841+00
01a2d732-81db-77bc-a5a4-3eb432a86543	7	{"kind":"status","text":"4","state":"working"}	working	\N	\N	2027-01-02 16:19:01.222841+00
01a2d732-81db-77bc-a5a4-3eb432a86543	8	{"kind":"status","text":"5","state":"working"}	working	\N	\N	2027-01-02 16:19:01.222841+00
01a2d732-81db-77bc-a5a4-3eb432a86543	9	{"kind":"status","text":"6","state":"working"}	working	\N	\N	2027-01-02 16:19:01.222841+00
01a2d732-81db-77bc-a5a4-3eb432a86543	10	{"kind":"status","text":"7","state":"working"}	working	\N	\N	2027-01-02 16:19:01.222841+00
01a2d732-81db-77bc-a5a4-3eb432a86543	11	{"kind":"status","text":"8","state":"working"}	working	\N	\N	2027-01-02 16:19:01.222841+00
01a2d732-81db-77bc-a5a4-3eb432a86543	12	{"kind":"status","text":"9","state":"working"}	working	\N	\N	2027-01-02 16:19:01.222841+00
01a2d732-81db-77bc-a5a4-3eb432a86543	13	{"kind":"status","text":"10","state":"working"}	working	\N	\N	2027-01-02 16:19:01.222841+00
01a2d732-81db-77bc-a5a4-3eb432a86543	14	{"kind":"status","text":"11","state":"working"}	working	\N	\N	2027-01-02 16:19:01.222841+00
01a2d732-81db-77bc-a5a4-3eb432a86543	15	{"kind":"status","text":"12","state":"working"}	working	\N	\N	2027-01-02 16:19:01.222841+00
01a2d732-81db-77bc-a5a4-3eb432a86543	16	{"kind":"status","text":"13","state":"working"}	working	\N	\N	2027-01-02 16:19:01.222841+00
01a2d732-81db-77bc-a5a4-3eb432a86543	17	{"kind":"status","text":"14","state":"working"}	working	\N	\N	2027-01-02 16:19:01.222841+00
01a2d732-81db-77bc-a5a4-3eb432a86543	18	{"kind":"status","text":"15","state":"working"}	working	\N	\N	2027-01-02 16:19:01.222841+00
01a2d732-81db-77bc-a5a4-3eb432a86543	19	{"kind":"status","text":"16","state":"working"}	working	\N	\N	2027-01-02 16:19:01.222841+00
01a2d732-81db-77bc-a5a4-3eb432a86543	20	{"kind":"status","text":"17","state":"working"}	working	\N	\N	2027-01-02 16:19:01.222841+00
01a2d732-81db-77bc-a5a4-3eb432a86543	21	{"kind":"status","text":"18","state":"working"}	working	\N	\N	2027-01-02 16:19:01.222841+00
01a2d732-81db-77bc-a5a4-3eb432a86543	22	{"kind":"status","text":"19","state":"working"}	working	\N	\N	2027-01-02 16:19:01.222841+00
01a2d732-81db-77bc-a5a4-3eb432a86543	23	{"kind":"status","text":"20","state":"working"}	working	\N	\N	2027-01-02 16:19:01.222841+00
01a2d732-81db-77bc-a5a4-3eb432a86543	24	{"kind":"status","text":"21","state":"working"}	working	\N	\N	2027-01-02 16:19:01.222841+00
01a2d732-81db-77bc-a5a4-3eb432a86543	25	{"kind":"status","text":"22","state":"working"}	working	\N	\N	2027-01-02 16:19:01.222841+00
01a2d732-81db-77bc-a5a4-3eb432a86543	26	{"kind":"status","text":"23","state":"working"}	working	\N	\N	2027-01-02 16:19:01.222841+00
01a2d732-81db-77bc-a5a4-3eb432a86543	27	{"kind":"status","text":"24","state":"working"}	working	\N	\N	2027-01-02 16:19:01.222841+00
01a2d732-81db-77bc-a5a4-3eb432a86543	28	{"kind":"status","text":"25","state":"working"}	working	\N	\N	2027-01-02 16:19:01.222841+00
01a2d732-81db-77bc-a5a4-3eb432a86543	29	{"kind":"status","text":"26","state":"working"}	working	\N	\N	2027-01-02 16:19:01.222841+00
01a2d732-81db-77bc-a5a4-3eb432a86543	30	{"kind":"status","text":"27","state":"working"}	working	\N	\N	2027-01-02 16:19:01.222841+00
01a2d732-81db-77bc-a5a4-3eb432a86543	31	{"kind":"status","text":"28","state":"working"}	working	\N	\N	2027-01-02 16:19:01.222841+00
01a2d732-6a60-7132-a915-8f40cf8bfab0	1	{"kind":"message","message":{"messageId":"c11322d6-6c26-4e3a-aa83-f4668698c405","role":"ROLE_USER","parts":[{"text":"Send 50000 won to Mom"}],"taskId":"01a2d732-6a60-7132-a915-8f40cf8bfab0","contextId":"f0e87aeb-5b6d-40f7-87d6-3aa8378c6e7a"}}	submitted	{"role":"user","text":"Send 50000 won to Mom"}	6c1563c9-1266-acfc-479b-3d4521363d44	2027-01-02 16:18:55.200989+00
01a2d732-6a7d-7551-9f6c-bf57d1d95ba0	1	{"kind":"message","message":{"messageId":"089df8da-a5cf-4d8a-a931-c6202a48c4ac","contextId":"d4634986-1f48-ed31-6881-f8c3a9d38c1a","role":"ROLE_USER","parts":[{"text":"Send 50000 won to Mom"}],"taskId":"01a2d732-6a7d-7551-9f6c-bf57d1d95ba0"}}	submitted	{"role":"user","text":"Send 50000 won to Mom"}	9b143f32-2b2e-ed34-b52e-6e7baa7b435e	2027-01-02 16:18:55.230244+00
01a2d732-7084-7155-a640-9bbf9b566d2a	1	{"kind":"message","message":{"messageId":"13cd8dc6-a8c2-4004-8343-888630097330","role":"ROLE_USER","parts":[{"url":"https://agents.example.com/files/f9b653b8-f2e0-4d0d-9af3-56aa45ec06c4","filename":"sent.txt","mediaType":"text/plain;charset=UTF-8","metadata":{"moim/file":{"size":4,"sha256":"7afbb3347fb7252e533d58d99d72d9106fc6fdb3f30df23fa70b764c15ac42c5"}}}],"taskId":"01a2d732-7084-7155-a640-9bbf9b566d2a","contextId":"4cea2ab7-1720-4adb-be11-5f36f2ec2438"}}	submitted	{"role":"user","text":""}	53d6804d-0b0f-e4d3-4c39-42ebaefc0b09	2027-01-02 16:18:56.775823+00
01a2d732-79af-70a5-a31c-2b8a2db32d11	1	{"kind":"message","message":{"messageId":"3cec75d0-0c7b-428c-b450-d85bfbe6d393","role":"ROLE_USER","parts":[{"text":"visit"}],"taskId":"01a2d732-79af-70a5-a31c-2b8a2db32d11","contextId":"2e8fc899-47c0-4679-86f1-71b799fa796c"}}	submitted	{"role":"user","text":"visit"}	c7a8283d-fb20-e829-6424-afdf6fe29058	2027-01-02 16:18:59.119983+00
01a2d732-7a6c-700a-9a3e-980d9643e505	1	{"kind":"message","message":{"messageId":"5d77f4cf-02b3-4541-a97b-c2e18d2e549e","role":"ROLE_USER","parts":[{"text":"approved loan"}],"taskId":"01a2d732-7a6c-700a-9a3e-980d9643e505","contextId":"992f4521-6880-4b07-90e0-9235382e93bd"}}	submitted	{"role":"user","text":"approved loan"}	a9d9f6c6-8179-718e-4fe9-27227c72e9cf	2027-01-02 16:18:59.308559+00
01a2d732-7ff4-73bb-b26e-b8ed1169e0f7	1	{"kind":"message","message":{"messageId":"fc074d0e-8c69-4a0d-9d69-6b74fb4fa54d","role":"ROLE_USER","parts":[{"text":"open loan"}],"taskId":"01a2d732-7ff4-73bb-b26e-b8ed1169e0f7","contextId":"204c4aa2-77c1-4bf1-a52b-a0874ff8d36c"}}	submitted	{"role":"user","text":"open loan"}	171c3af6-6db7-122f-e9ba-5a5b2bd33bee	2027-01-02 16:19:00.725162+00
01a2d732-81db-77bc-a5a4-3eb432a86543	1	{"kind":"message","message":{"messageId":"462c56f6-4ef3-4aae-ac43-556400314fa6","role":"ROLE_USER","parts":[{"text":"go"}],"taskId":"01a2d732-81db-77bc-a5a4-3eb432a86543","contextId":"89a76e63-9737-40dd-92e8-902a6888fece"}}	submitted	{"role":"user","text":"go"}	2560dfd7-5d70-b24f-0ed0-3380f7b8793f	2027-01-02 16:19:01.212996+00
01a2d732-96f6-76b7-9de5-b925943b1226	1	{"kind":"message","message":{"messageId":"ccfb7f2e-e888-41da-9122-abc1cca1782c","contextId":"notes","role":"ROLE_USER","parts":[{"text":"first"}],"taskId":"01a2d732-96f6-76b7-9de5-b925943b1226"}}	submitted	{"role":"user","text":"first"}	a21ec084-0185-fcdb-14ec-bf9eed80f2e6	2027-01-02 16:19:06.616142+00
01a2d732-979b-72d7-88a1-161cffdf4e42	1	{"kind":"message","message":{"messageId":"36e73c44-b865-4b96-abc3-4adc09a5e0c7","contextId":"notes","role":"ROLE_USER","parts":[{"text":"second"}],"taskId":"01a2d732-979b-72d7-88a1-161cffdf4e42"}}	submitted	{"role":"user","text":"second"}	56c6c9c0-d050-b7fd-8133-831e01e15066	2027-01-02 16:19:06.780003+00
01a2d732-97c3-7399-a0f6-277b149ab0b3	1	{"kind":"message","message":{"messageId":"500f4a36-960a-4489-a6fd-06697c97fe71","contextId":"open","role":"ROLE_USER","parts":[{"text":"ask"}],"taskId":"01a2d732-97c3-7399-a0f6-277b149ab0b3"}}	submitted	{"role":"user","text":"ask"}	954d8d24-9c19-6de2-8d91-dc385f8923d8	2027-01-02 16:19:06.819855+00
01a2d732-9a0f-77cd-9961-bb1b4ce75750	1	{"kind":"message","message":{"messageId":"40f47e71-5e2e-437c-8b57-c7f374efd9e7","role":"ROLE_USER","parts":[{"text":"pay"}],"taskId":"01a2d732-9a0f-77cd-9961-bb1b4ce75750","contextId":"1f90b6a5-c479-4719-aee8-e5af6df5cb8a"}}	submitted	{"role":"user","text":"pay"}	29c30755-2807-4a4c-a68c-7d3670af6976	2027-01-02 16:19:07.409642+00
01a2d732-9a69-7629-bc64-0c0aaa39ce85	1	{"kind":"message","message":{"messageId":"29edf211-2d77-438f-9fc4-2f8c32f0231b","role":"ROLE_USER","parts":[{"text":"ask"}],"taskId":"01a2d732-9a69-7629-bc64-0c0aaa39ce85","contextId":"f5797069-0cd3-4399-88a9-daec51a5a3d2"}}	submitted	{"role":"user","text":"ask"}	ee37b8fb-4267-6d0b-0e77-2c3992d1b00a	2027-01-02 16:19:07.49776+00
01a2d732-9a8d-74e0-88af-e7af05fe4eb9	1	{"kind":"message","message":{"messageId":"20f15229-0092-4553-b525-fbe1562b36f2","role":"ROLE_USER","parts":[{"text":"sleep"}],"taskId":"01a2d732-9a8d-74e0-88af-e7af05fe4eb9","contextId":"05200df7-8e0e-4090-b7cd-9caecb725900"}}	submitted	{"role":"user","text":"sleep"}	632859c7-328f-f601-8f64-0874e49d139e	2027-01-02 16:19:07.534105+00
01a2d732-9a94-75b3-971a-8a2675897186	1	{"kind":"message","message":{"messageId":"168018d7-a491-4a12-aea8-dcfbd9a3a769","role":"ROLE_USER","parts":[{"text":"doubt"}],"taskId":"01a2d732-9a94-75b3-971a-8a2675897186","contextId":"e3d9425a-2f95-4836-be72-51941683cd80"}}	submitted	{"role":"user","text":"doubt"}	4cba2f41-52f4-3270-e0ab-1cccf208c83b	2027-01-02 16:19:07.541791+00
01a2d732-9eba-77e8-a67a-ef321a8a3b14	1	{"kind":"message","message":{"messageId":"8f7d38ae-8ca4-4de6-8ef1-ce06ae285060","role":"ROLE_USER","parts":[{"text":"doomed"}],"taskId":"01a2d732-9eba-77e8-a67a-ef321a8a3b14","contextId":"873ef0ad-efaa-4b20-8df9-4108abdf5e91"}}	submitted	{"role":"user","text":"doomed"}	4a91a907-6da9-f0b6-183e-67154153793d	2027-01-02 16:19:08.60374+00
01a2d732-9ec8-71c7-b9df-2b9d6240eda9	1	{"kind":"message","message":{"messageId":"09b62484-23ce-4e47-b6d4-609068f67740","role":"ROLE_USER","parts":[{"text":"its sub-task"}],"taskId":"01a2d732-9ec8-71c7-b9df-2b9d6240eda9","contextId":"26140d7e-5c01-41b4-a4b6-0c9599bfc514"}}	submitted	{"role":"user","text":"its sub-task"}	25ebd02d-ef22-49e6-b7a2-064964343ae6	2027-01-02 16:19:08.617292+00
01a2d732-a043-729c-b461-ce0e553152cb	1	{"kind":"message","message":{"messageId":"625a97ba-e0d1-4e78-bd26-6dd83dfd23e8","role":"ROLE_USER","parts":[{"text":"queued"}],"taskId":"01a2d732-a043-729c-b461-ce0e553152cb","contextId":"54c4cacd-6e5e-43d4-9fff-7ae67abe3d38"}}	submitted	{"role":"user","text":"queued"}	c60e2b5a-fe37-b607-4f67-e11083803a87	2027-01-02 16:19:08.996641+00
01a2d732-a04f-76c7-a759-7edad0afaec6	1	{"kind":"message","message":{"messageId":"3cd193ad-e357-4982-afdd-a7b6bd130641","role":"ROLE_USER","parts":[{"text":"held"}],"taskId":"01a2d732-a04f-76c7-a759-7edad0afaec6","contextId":"33f631cc-52c8-46b5-a8bc-c44dee5358da"}}	submitted	{"role":"user","text":"held"}	3e466819-e731-5310-a96f-ff5500352b2e	2027-01-02 16:19:09.008076+00
01a2d732-6a60-7132-a915-8f40cf8bfab0	2	{"kind":"status","state":"working"}	working	\N	\N	2027-01-02 16:18:55.211407+00
01a2d732-6a7d-7551-9f6c-bf57d1d95ba0	2	{"kind":"status","state":"working"}	working	\N	\N	2027-01-02 16:18:55.236633+00
01a2d732-6a7d-7551-9f6c-bf57d1d95ba0	3	{"kind":"status","state":"input-required","text":"Transfer 50,000 won to Mom? (yes/no)"}	input-required	{"role":"agent","text":"Transfer 50,000 won to Mom? (yes/no)"}	\N	2027-01-02 16:18:55.250281+00
01a2d732-6a60-7132-a915-8f40cf8bfab0	3	{"kind":"status","state":"input-required","text":"Transfer 50,000 won to Mom? (yes/no)"}	input-required	{"role":"agent","text":"Transfer 50,000 won to Mom? (yes/no)"}	\N	2027-01-02 16:18:55.263202+00
01a2d732-7084-7155-a640-9bbf9b566d2a	2	{"kind":"status","state":"working"}	working	\N	\N	2027-01-02 16:18:56.781023+00
01a2d732-7084-7155-a640-9bbf9b566d2a	3	{"kind":"artifact","artifact":{"artifactId":"response","name":"response","parts":[{"text":"70000"}]},"append":false,"lastChunk":true}	\N	\N	\N	2027-01-02 16:18:56.80075+00
01a2d732-7084-7155-a640-9bbf9b566d2a	4	{"kind":"artifact","artifact":{"artifactId":"artifact-9bbf9b566d2a-1-1","name":"file","parts":[{"url":"https://agents.example.com/files/8d305454-436e-4c1b-9690-73b6d0b871d9","metadata":{"moim/file":{"size":5,"sha256":"d81c55f49c5bb0d36bc11e3966ec4efab66f8dfefbbc1761161ca9d230e5466a"}},"filename":"saved.txt","mediaType":"text/plain"}]},"append":false,"lastChunk":true}	\N	\N	\N	2027-01-02 16:18:56.80075+00
01a2d732-7084-7155-a640-9bbf9b566d2a	5	{"kind":"status","state":"completed","text":"70000","repeats":"artifact"}	completed	{"role":"agent","text":"70000"}	\N	2027-01-02 16:18:56.80075+00
01a2d732-7a6c-700a-9a3e-980d9643e505	4	{"kind":"status","state":"working"}	working	\N	\N	2027-01-02 16:18:59.948887+00
01a2d732-7a6c-700a-9a3e-980d9643e505	5	{"kind":"artifact","artifact":{"artifactId":"response","name":"response","parts":[{"text":"paid out"}]},"append":false,"lastChunk":true}	\N	\N	\N	2027-01-02 16:18:59.974111+00
01a2d732-7a6c-700a-9a3e-980d9643e505	6	{"kind":"status","state":"completed","text":"paid out","repeats":"artifact"}	completed	{"role":"agent","text":"paid out"}	\N	2027-01-02 16:18:59.974111+00
01a2d732-7ff4-73bb-b26e-b8ed1169e0f7	2	{"kind":"status","state":"working"}	working	\N	\N	2027-01-02 16:19:00.729111+00
01a2d732-7ff4-73bb-b26e-b8ed1169e0f7	3	{"kind":"status","state":"auth-required","text":"This task waits for someone else's approval, and goes on by itself once they have decided. A message cannot decide it. Cancel the task to withdraw the request.","awaitsApproval":true}	auth-required	{"role":"agent","text":"This task waits for someone else's approval, and goes on by itself once they have decided. A message cannot decide it. Cancel the task to withdraw the request."}	\N	2027-01-02 16:19:00.743306+00
01a2d732-81db-77bc-a5a4-3eb432a86543	32	{"kind":"status","text":"29","state":"working"}	working	\N	\N	2027-01-02 16:19:01.222841+00
01a2d732-81db-77bc-a5a4-3eb432a86543	33	{"kind":"status","state":"completed"}	completed	\N	\N	2027-01-02 16:19:01.225673+00
01a2d732-96f6-76b7-9de5-b925943b1226	2	{"kind":"status","state":"working"}	working	\N	\N	2027-01-02 16:19:06.619976+00
01a2d732-96f6-76b7-9de5-b925943b1226	3	{"kind":"artifact","artifact":{"artifactId":"response","name":"response","parts":[{"text":"Noted."}]},"append":false,"lastChunk":true}	\N	\N	\N	2027-01-02 16:19:06.769744+00
01a2d732-96f6-76b7-9de5-b925943b1226	4	{"kind":"status","state":"completed","text":"Noted.","repeats":"artifact"}	completed	{"role":"agent","text":"Noted."}	\N	2027-01-02 16:19:06.769744+00
01a2d732-979b-72d7-88a1-161cffdf4e42	2	{"kind":"status","state":"working"}	working	\N	\N	2027-01-02 16:19:06.782289+00
01a2d732-979b-72d7-88a1-161cffdf4e42	3	{"kind":"artifact","artifact":{"artifactId":"response","name":"response","parts":[{"text":"Noted."}]},"append":false,"lastChunk":true}	\N	\N	\N	2027-01-02 16:19:06.813669+00
01a2d732-979b-72d7-88a1-161cffdf4e42	4	{"kind":"status","state":"completed","text":"Noted.","repeats":"artifact"}	completed	{"role":"agent","text":"Noted."}	\N	2027-01-02 16:19:06.813669+00
01a2d732-97c3-7399-a0f6-277b149ab0b3	2	{"kind":"status","state":"working"}	working	\N	\N	2027-01-02 16:19:06.822491+00
01a2d732-97c3-7399-a0f6-277b149ab0b3	3	{"kind":"status","state":"input-required","text":"Sure?"}	input-required	{"role":"agent","text":"Sure?"}	\N	2027-01-02 16:19:06.84735+00
01a2d732-9a0f-77cd-9961-bb1b4ce75750	2	{"kind":"status","state":"working"}	working	\N	\N	2027-01-02 16:19:07.421646+00
01a2d732-9a0f-77cd-9961-bb1b4ce75750	3	{"kind":"artifact","artifact":{"artifactId":"response","name":"response","parts":[{"text":"0f9831a9363b46419d824030f6d1180a"}]},"append":false,"lastChunk":true}	\N	\N	\N	2027-01-02 16:19:07.487209+00
01a2d732-9a0f-77cd-9961-bb1b4ce75750	4	{"kind":"status","state":"completed","text":"0f9831a9363b46419d824030f6d1180a","repeats":"artifact"}	completed	{"role":"agent","text":"0f9831a9363b46419d824030f6d1180a"}	\N	2027-01-02 16:19:07.487209+00
01a2d732-9a69-7629-bc64-0c0aaa39ce85	2	{"kind":"status","state":"working"}	working	\N	\N	2027-01-02 16:19:07.502592+00
01a2d732-9a69-7629-bc64-0c0aaa39ce85	3	{"kind":"status","state":"input-required","text":"f219434c670d4ac79c69fe2ddd347b59"}	input-required	{"role":"agent","text":"f219434c670d4ac79c69fe2ddd347b59"}	\N	2027-01-02 16:19:07.525814+00
01a2d732-9a8d-74e0-88af-e7af05fe4eb9	2	{"kind":"status","state":"working"}	working	\N	\N	2027-01-02 16:19:07.536484+00
01a2d732-9a94-75b3-971a-8a2675897186	2	{"kind":"status","state":"working"}	working	\N	\N	2027-01-02 16:19:07.548682+00
01a2d732-9eba-77e8-a67a-ef321a8a3b14	2	{"kind":"status","state":"working"}	working	\N	\N	2027-01-02 16:19:08.607129+00
01a2d732-9eba-77e8-a67a-ef321a8a3b14	3	{"kind":"artifact","artifact":{"artifactId":"response","name":"response","parts":[{"text":"doomed"}]},"append":false,"lastChunk":true}	\N	\N	\N	2027-01-02 16:19:08.6109+00
01a2d732-9eba-77e8-a67a-ef321a8a3b14	4	{"kind":"status","state":"completed","text":"doomed","repeats":"artifact"}	completed	{"role":"agent","text":"doomed"}	\N	2027-01-02 16:19:08.6109+00
01a2d732-9ec8-71c7-b9df-2b9d6240eda9	2	{"kind":"status","state":"working"}	working	\N	\N	2027-01-02 16:19:08.619568+00
01a2d732-9ec8-71c7-b9df-2b9d6240eda9	3	{"kind":"artifact","artifact":{"artifactId":"response","name":"response","parts":[{"text":"its sub-task"}]},"append":false,"lastChunk":true}	\N	\N	\N	2027-01-02 16:19:08.623245+00
01a2d732-9ec8-71c7-b9df-2b9d6240eda9	4	{"kind":"status","state":"completed","text":"its sub-task","repeats":"artifact"}	completed	{"role":"agent","text":"its sub-task"}	\N	2027-01-02 16:19:08.623245+00
\.


--
-- Data for Name: task_files; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.task_files (task_id, blob_id) FROM stdin;
01a2d732-7084-7155-a640-9bbf9b566d2a	f9b653b8-f2e0-4d0d-9af3-56aa45ec06c4
01a2d732-7084-7155-a640-9bbf9b566d2a	8d305454-436e-4c1b-9690-73b6d0b871d9
\.


--
-- Data for Name: task_snapshots; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.task_snapshots (task_id, workflow_id, seq, task_bytes, head, artifacts, earlier_history) FROM stdin;
01a2d732-81db-77bc-a5a4-3eb432a86543	21	33	1662	{"seq":33,"turns":1,"open":[],"contextId":"89a76e63-9737-40dd-92e8-902a6888fece","status":{"state":"completed","timestamp":"2027-01-02T16:19:01.225Z"},"history":[{"messageId":"462c56f6-4ef3-4aae-ac43-556400314fa6","role":"ROLE_USER","parts":[{"text":"go"}],"taskId":"01a2d732-81db-77bc-a5a4-3eb432a86543","contextId":"89a76e63-9737-40dd-92e8-902a6888fece"}]}	[]	
\.


--
-- Data for Name: tasks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tasks (id, tenant_id, workflow_id, caller, conversation_id, context_id, dialect, parent_task_id, traceparent, tracestate, state, turn, last_seq, bytes, sandbox, remote, pushed, created_at, updated_at, interrupted_at, background_sandboxes, awaited_by, wakes_on_events, revision_changes, restored_at, customer_id, customer, members_above, seen_seq, evidence_secret, token_usage, tokens_counted_to) FROM stdin;
01a2d732-5ea4-74ec-ae4e-e2332fd56443	1	11	key:2998bc8c-417f-424f-be76-195c4e484b42	979fe3ed-56de-50eb-7de6-54cf2096f220	"diary"	1.0	\N	00-2bc795cfe4b5f2dc906c14bee5a07f22-c549b961e8aa6b90-01	\N	input-required	1	3	252	01a2d732-5ccb-72d6-be9a-b2497e02c369.36cfd5	\N	f	2027-01-02 16:18:52.197784+00	2027-01-02 16:18:52.211282+00	2027-01-02 16:18:52.211282+00	\N	\N	f	{1,2}	\N	00000000-0000-0000-0000-000000000000	\N	\N	\N	\N	\N	\N
01a2d732-5eb9-7250-973b-cbcc072e3ba2	1	11	key:2998bc8c-417f-424f-be76-195c4e484b42	8cd9c8a4-cfd2-9b92-5a55-935abbbc3121	"92c9fbc6-3283-410d-973b-f110aaef1221"	1.0	\N	00-a002753d788219fa34ebf3d87cb92e61-1086aeb13eb324a5-01	\N	failed	1	3	338	01a2d732-5ccb-72d6-be9a-b2497e02c369.36cfd5	\N	f	2027-01-02 16:18:52.218657+00	2027-01-02 16:18:52.226399+00	\N	\N	\N	f	{1,2}	\N	00000000-0000-0000-0000-000000000000	\N	\N	\N	\N	\N	\N
01a2d732-5ecb-72e5-870e-c1ea4592a336	1	11	key:2998bc8c-417f-424f-be76-195c4e484b42	38372686-c9ef-50dc-61b4-6a57ab8b2b6b	"32983560-8407-42ac-9661-048cd75be689"	1.0	\N	00-82333bee5b396bb5acc40eeb3154c38d-bdf09c40fedde4e4-01	\N	canceled	1	4	283	01a2d732-5ccb-72d6-be9a-b2497e02c369.36cfd5	\N	f	2027-01-02 16:18:52.235758+00	2027-01-02 16:18:52.253493+00	\N	\N	\N	f	{1,2}	\N	00000000-0000-0000-0000-000000000000	\N	\N	\N	\N	\N	\N
01a2d732-5eec-7357-bd12-8ab1c461ace5	1	11	key:2998bc8c-417f-424f-be76-195c4e484b42	2ae936c2-c63b-470b-42d5-4f81f9c327df	"82c5690e-a9b9-4e14-9df6-409905ebe50c"	genos	\N	00-82f8c8ecb0a82f9fa05ae9248dc9033a-b86ebb2badadba76-01	\N	completed	1	5	637	01a2d732-5ccb-72d6-be9a-b2497e02c369.36cfd5	\N	f	2027-01-02 16:18:52.26901+00	2027-01-02 16:18:52.276457+00	\N	\N	\N	f	{1,2}	\N	00000000-0000-0000-0000-000000000000	\N	\N	\N	\N	\N	\N
01a2d732-63c4-77a6-b26c-25d70fd5ea83	1	13	member:admin	9d1e0f56-f0fb-5bdd-3759-2eb3e5f3769b	"ccdc6d4e-84e6-482b-903c-51ffcd523756"	1.0	\N	00-f969925b6730628a7184a7df5c68ea95-6947d08982d0116f-01	\N	completed	1	5	571	\N	{"turn":1,"server":"http://127.0.0.1:42295","taskId":"ea395c28-31cb-49f9-9797-942aff00e26c","contextId":"9d1e0f56-f0fb-5bdd-3759-2eb3e5f3769b"}	f	2027-01-02 16:18:53.510039+00	2027-01-02 16:18:53.587486+00	\N	\N	\N	f	\N	\N	00000000-0000-0000-0000-000000000000	\N	\N	\N	\N	\N	\N
01a2d732-5e4f-70b5-a900-751b44a586f8	1	11	key:2998bc8c-417f-424f-be76-195c4e484b42	979fe3ed-56de-50eb-7de6-54cf2096f220	"diary"	1.0	\N	00-6bfd392692f39ee23b551b8445229fd9-9d84bbc76d83cb6a-01	\N	completed	1	5	626	01a2d732-5ccb-72d6-be9a-b2497e02c369.36cfd5	\N	t	2027-01-02 16:18:52.116907+00	2027-01-02 16:18:52.182136+00	\N	\N	\N	f	{1,2}	\N	00000000-0000-0000-0000-000000000000	\N	\N	\N	\N	\N	\N
01a2d732-6545-713e-800e-48da1c8af4f6	1	1	member:admin	943da0a4-3569-d764-e2ce-087d2917584e	"c8af16d8-ab1c-4cf5-b51e-7f4454ea03a6"	1.0	\N	00-6458b091c01e69892014fb084a536f54-6e74ea08e01b1988-01	\N	completed	2	8	3533	01a2d732-561c-764d-9966-511edcb0d7dc.f00bce	\N	f	2027-01-02 16:18:53.894745+00	2027-01-02 16:18:54.516205+00	\N	\N	\N	f	{1,1}	\N	00000000-0000-0000-0000-000000000000	\N	\N	\N	\N	\N	\N
01a2d732-6a7d-7551-9f6c-bf57d1d95ba0	3	4	workflow:default/master	f155ec89-ae00-e1c9-4a34-4b580c6fc647	"d4634986-1f48-ed31-6881-f8c3a9d38c1a"	1.0	01a2d732-6a60-7132-a915-8f40cf8bfab0	00-d24711fef3123bec2d39c2181cc12385-ede4b6613c7561cf-01	\N	input-required	1	3	799	01a2d732-531a-7790-8d82-5bcaa3dd6847.53d453	\N	f	2027-01-02 16:18:55.230244+00	2027-01-02 16:18:55.250281+00	2027-01-02 16:18:55.250281+00	\N	\N	f	{1,1}	\N	00000000-0000-0000-0000-000000000000	\N	{member:admin}	\N	\N	\N	\N
01a2d732-6a60-7132-a915-8f40cf8bfab0	1	1	member:admin	d4634986-1f48-ed31-6881-f8c3a9d38c1a	"f0e87aeb-5b6d-40f7-87d6-3aa8378c6e7a"	1.0	\N	00-d24711fef3123bec2d39c2181cc12385-8b40c975633279e9-01	\N	input-required	1	3	1586	01a2d732-561c-764d-9966-511edcb0d7dc.f00bce	\N	f	2027-01-02 16:18:55.200989+00	2027-01-02 16:18:55.263202+00	2027-01-02 16:18:55.263202+00	\N	\N	f	{1,1}	\N	00000000-0000-0000-0000-000000000000	\N	\N	\N	\N	\N	\N
01a2d732-7084-7155-a640-9bbf9b566d2a	1	15	key:54df5022-6679-4789-bf94-138c7c13306e	562a322b-6b2e-f84b-3fa5-5fdc8758e9bb	"4cea2ab7-1720-4adb-be11-5f36f2ec2438"	1.0	\N	00-9a51bc185616221bbe8c14e5b4e2deb8-df4fb5aa5586727c-01	\N	completed	1	5	1039	01a2d732-6d9b-7139-b16a-1830af5dfa03.b6dcdd	\N	f	2027-01-02 16:18:56.775823+00	2027-01-02 16:18:56.80075+00	\N	\N	\N	f	{1,1}	\N	00000000-0000-0000-0000-000000000000	\N	\N	\N	\N	\N	\N
01a2d732-7a6c-700a-9a3e-980d9643e505	1	19	key:60b5e48c-f66f-4713-94f7-3f39ad6fa618	1609f255-7520-9ea1-3708-fffcc5e83f54	"992f4521-6880-4b07-90e0-9235382e93bd"	1.0	\N	00-ebf802969b9075ad3d36c89aa881761c-c8bb98bad0f93b61-01	\N	completed	1	6	2468	01a2d732-7848-7747-8fd8-29590befcbaa.26ed88	\N	f	2027-01-02 16:18:59.308559+00	2027-01-02 16:18:59.974111+00	\N	\N	\N	f	{1,1}	\N	be7219da-6a16-6d27-f8c5-33403a151af6	{"issuer":"bank","issuerUrl":"http://127.0.0.1:38075","subject":"mina","claims":{"tier":"gold"}}	\N	\N	17167c39-6003-423d-9e1d-6a0e818d9cf3	\N	\N
01a2d732-79af-70a5-a31c-2b8a2db32d11	1	19	key:60b5e48c-f66f-4713-94f7-3f39ad6fa618	6d502bdd-7614-428c-e0f7-f6ad1b5fbbbc	"2e8fc899-47c0-4679-86f1-71b799fa796c"	1.0	\N	00-7e1372ff6dd40e562630fe6ba85ca3c7-6726dfd27f4b5f60-01	\N	completed	1	4	2360	01a2d732-7848-7747-8fd8-29590befcbaa.26ed88	\N	f	2027-01-02 16:18:59.119983+00	2027-01-02 16:18:59.30106+00	\N	\N	\N	f	{1,1}	\N	be7219da-6a16-6d27-f8c5-33403a151af6	{"issuer":"bank","issuerUrl":"http://127.0.0.1:38075","subject":"mina","claims":{"tier":"gold"}}	\N	\N	\N	\N	\N
01a2d732-96f6-76b7-9de5-b925943b1226	1	23	key:3dc4c5fc-48ac-4fdd-87ee-a6c93c48d7c8	084b4fa9-7026-c6e6-fa0d-f1a211747fd4	"notes"	1.0	\N	00-6308d7815cad3a0048c064eee0e0ebe9-b555243a15b60880-01	\N	completed	1	4	4842	01a2d732-820e-718a-9606-4d2a32b21101.b7b5b8	\N	f	2027-01-02 16:19:06.616142+00	2027-01-02 16:19:06.769744+00	\N	\N	\N	f	{1,1}	\N	00000000-0000-0000-0000-000000000000	\N	\N	\N	\N	[{"calls": 1, "model": "large", "inputTokens": 100, "outputTokens": 10, "cacheReadTokens": 0, "cacheWriteTokens": 0}]	{1,1,4}
01a2d732-7ff4-73bb-b26e-b8ed1169e0f7	1	19	key:60b5e48c-f66f-4713-94f7-3f39ad6fa618	2b725c30-5df3-bb41-be41-934dab4e891d	"204c4aa2-77c1-4bf1-a52b-a0874ff8d36c"	1.0	\N	00-243de56268a67fb9fe3f0d65cd388b62-8fd99636c1e28906-01	\N	auth-required	1	3	1094	01a2d732-7848-7747-8fd8-29590befcbaa.26ed88	\N	f	2027-01-02 16:19:00.725162+00	2027-01-02 16:19:00.743306+00	2027-01-02 16:19:00.743306+00	\N	\N	f	{1,1}	\N	be7219da-6a16-6d27-f8c5-33403a151af6	{"issuer":"bank","issuerUrl":"http://127.0.0.1:38075","subject":"mina","claims":{"tier":"gold"}}	\N	\N	\N	\N	\N
01a2d732-979b-72d7-88a1-161cffdf4e42	1	23	key:3dc4c5fc-48ac-4fdd-87ee-a6c93c48d7c8	084b4fa9-7026-c6e6-fa0d-f1a211747fd4	"notes"	1.0	\N	00-80591b758ad091c10e40cc09f8daa2f8-0f09dff3c325f269-01	\N	completed	1	4	4970	01a2d732-820e-718a-9606-4d2a32b21101.b7b5b8	\N	f	2027-01-02 16:19:06.780003+00	2027-01-02 16:19:06.813669+00	\N	\N	\N	f	{1,1}	\N	00000000-0000-0000-0000-000000000000	\N	\N	\N	\N	[{"calls": 1, "model": "large", "inputTokens": 100, "outputTokens": 10, "cacheReadTokens": 0, "cacheWriteTokens": 0}]	{1,1,4}
01a2d732-81db-77bc-a5a4-3eb432a86543	1	21	key:5df3b018-9888-4539-b011-ee1871e9e5dc	c54bb9ab-bb05-9b17-e072-7bcf6e6f7938	"89a76e63-9737-40dd-92e8-902a6888fece"	1.0	\N	00-be779352de7cfc3e6947a01284eb0867-274caf952a711713-01	\N	completed	1	33	1662	01a2d732-801e-7651-895a-0cc972b0e702.284c0f	\N	f	2027-01-02 16:19:01.212996+00	2027-01-02 16:19:01.225673+00	\N	\N	\N	f	{1,1}	\N	00000000-0000-0000-0000-000000000000	\N	\N	\N	\N	\N	\N
01a2d732-97c3-7399-a0f6-277b149ab0b3	1	23	key:3dc4c5fc-48ac-4fdd-87ee-a6c93c48d7c8	175b7446-3260-3902-4441-884b7f739805	"open"	1.0	\N	00-5566382830112bd1230d548ce6b0a3eb-5b3e413d92d1f45e-01	\N	input-required	1	3	3922	01a2d732-820e-718a-9606-4d2a32b21101.b7b5b8	\N	f	2027-01-02 16:19:06.819855+00	2027-01-02 16:19:06.84735+00	2027-01-02 16:19:06.84735+00	\N	\N	f	{1,1}	\N	00000000-0000-0000-0000-000000000000	\N	\N	\N	\N	\N	\N
01a2d732-9a8d-74e0-88af-e7af05fe4eb9	1	25	key:779ddd20-c9d6-4c84-9a92-47dc9add321a	86738f91-68cc-e688-a06d-30026d73532d	"05200df7-8e0e-4090-b7cd-9caecb725900"	1.0	\N	00-2166a1dbdd8290aba07196b95843c5e4-4c90092a2d220873-01	\N	working	1	2	1257	01a2d732-981f-70a5-b468-97b4007bd264.fb6770	\N	f	2027-01-02 16:19:07.534105+00	2027-01-02 16:19:07.536484+00	\N	\N	\N	f	{1,1}	\N	00000000-0000-0000-0000-000000000000	\N	\N	\N	\N	\N	\N
01a2d732-9a0f-77cd-9961-bb1b4ce75750	1	25	key:779ddd20-c9d6-4c84-9a92-47dc9add321a	28aa6d2e-65f4-5559-a320-db4fe8d4820e	"1f90b6a5-c479-4719-aee8-e5af6df5cb8a"	1.0	\N	00-d3e956118d28f97e540286154e906f2f-a26e0b71964382f5-01	\N	completed	1	4	1170	01a2d732-981f-70a5-b468-97b4007bd264.fb6770	\N	f	2027-01-02 16:19:07.409642+00	2027-01-02 16:19:07.487209+00	\N	\N	\N	f	{1,1}	\N	00000000-0000-0000-0000-000000000000	\N	\N	\N	\N	\N	\N
01a2d732-9a94-75b3-971a-8a2675897186	1	25	key:779ddd20-c9d6-4c84-9a92-47dc9add321a	6d2099a9-5012-2c11-a325-18133a072e52	"e3d9425a-2f95-4836-be72-51941683cd80"	1.0	\N	00-94be7ac739627acc3d3edb213bf37a7f-503454ad822f37d3-01	\N	working	1	2	1752	01a2d732-981f-70a5-b468-97b4007bd264.fb6770	\N	f	2027-01-02 16:19:07.541791+00	2027-01-02 16:19:07.548682+00	\N	\N	\N	f	{1,1}	\N	00000000-0000-0000-0000-000000000000	\N	\N	\N	\N	\N	\N
01a2d732-9a69-7629-bc64-0c0aaa39ce85	1	25	key:779ddd20-c9d6-4c84-9a92-47dc9add321a	a9b5a1d2-cacc-2a4f-d0f6-3ae31007bd46	"f5797069-0cd3-4399-88a9-daec51a5a3d2"	1.0	\N	00-86802f2bece3a7683a0328a0b9bba4de-47778f893b1cef8b-01	\N	input-required	1	3	1425	01a2d732-981f-70a5-b468-97b4007bd264.fb6770	\N	f	2027-01-02 16:19:07.49776+00	2027-01-02 16:19:07.525814+00	2027-01-02 16:19:07.525814+00	\N	\N	f	{1,1}	\N	00000000-0000-0000-0000-000000000000	\N	\N	\N	\N	\N	\N
01a2d732-9eba-77e8-a67a-ef321a8a3b14	1	27	key:b51ddfcc-2611-4c70-a905-ed93b46a195b	3501812d-c672-3f1b-0a29-902238226562	"873ef0ad-efaa-4b20-8df9-4108abdf5e91"	1.0	\N	00-5dae8438a65630df5e00d54b8dc4cceb-831e38a12300685b-01	\N	completed	1	4	437	01a2d732-9d77-70ed-be41-0212cd45600d.7d5be6	\N	f	2027-01-02 16:19:08.60374+00	2027-01-02 16:19:08.6109+00	\N	\N	\N	f	{1,1}	\N	00000000-0000-0000-0000-000000000000	\N	\N	\N	\N	\N	\N
01a2d732-9ec8-71c7-b9df-2b9d6240eda9	1	27	key:b51ddfcc-2611-4c70-a905-ed93b46a195b	06fbc84b-67fb-cb87-7af1-6edd4ff4e8c9	"26140d7e-5c01-41b4-a4b6-0c9599bfc514"	1.0	\N	00-6532e87f32a45e40f9e2f35c117219b4-7b3a4b276fe0800b-01	\N	completed	1	4	455	01a2d732-9d77-70ed-be41-0212cd45600d.7d5be6	\N	f	2027-01-02 16:19:08.617292+00	2027-01-02 16:19:08.623245+00	\N	\N	\N	f	{1,1}	\N	00000000-0000-0000-0000-000000000000	\N	\N	\N	\N	\N	\N
01a2d732-a043-729c-b461-ce0e553152cb	1	27	key:b51ddfcc-2611-4c70-a905-ed93b46a195b	132fda21-4494-c2b3-514b-67910631d8c4	"54c4cacd-6e5e-43d4-9fff-7ae67abe3d38"	1.0	\N	00-023420b2fcabe2bf77d5f512fb8872e1-7c4b5fe09c3c8437-01	\N	submitted	1	1	229	\N	\N	f	2027-01-02 16:19:08.996641+00	2027-01-02 16:19:08.996641+00	\N	\N	\N	f	\N	\N	00000000-0000-0000-0000-000000000000	\N	\N	\N	\N	\N	\N
01a2d732-a04f-76c7-a759-7edad0afaec6	1	27	key:b51ddfcc-2611-4c70-a905-ed93b46a195b	5390b239-3c56-eff9-32a3-30013bb1443f	"33f631cc-52c8-46b5-a8bc-c44dee5358da"	1.0	\N	00-c6e649a7700f31c3d57d08c7c08c34cb-f2b9b5ce3a317a10-01	\N	submitted	1	1	227	\N	\N	f	2027-01-02 16:19:09.008076+00	2027-01-02 16:19:09.008076+00	\N	\N	\N	f	\N	\N	00000000-0000-0000-0000-000000000000	\N	\N	\N	\N	\N	\N
\.


--
-- Data for Name: tenants; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tenants (id, name, quotas, quotas_version, stored_bytes, measured_at, measure_after, created_at, tenant_deleted_at, token_audiences, token_audiences_version) FROM stdin;
5	declared	{"workflows": 3}	20	167	2027-01-02 16:19:08.88674+00	2027-01-02 16:19:09.05635+00	2027-01-02 16:18:57.152916+00	\N	[]	0
1	default	{}	0	121209	2027-01-02 16:19:08.902931+00	2027-01-02 16:19:09.209237+00	2027-01-02 16:18:47.000597+00	\N	[{"audience":"ledger","issuers":["bank"]}]	22
2	team-a	{"workflows": 9}	18	2255	2027-01-02 16:19:08.905845+00	2027-01-02 16:19:08.947725+00	2027-01-02 16:18:48.289101+00	\N	[]	0
3	team-b	{}	0	14179	2027-01-02 16:19:08.909243+00	2027-01-02 16:19:08.965761+00	2027-01-02 16:18:48.304814+00	\N	[]	0
4	team-c	{}	0	1535	2027-01-02 16:19:08.913374+00	2027-01-02 16:19:08.974791+00	2027-01-02 16:18:48.317365+00	\N	[]	0
\.


--
-- Data for Name: token_tallies; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.token_tallies (step_seconds, at, tenant_id, tallied_workflow, model, calls, input_tokens, cache_read_tokens, cache_write_tokens, output_tokens) FROM stdin;
60	2027-01-02 16:19:00+00	1	default/notes	large	2	200	0	0	20
3600	2027-01-02 16:00:00+00	1	default/notes	large	2	200	0	0	20
21600	2027-01-02 12:00:00+00	1	default/notes	large	2	200	0	0	20
\.


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tokens (id, tenant_id, name, token_hash, permissions, created_by, created_at, expires_at, revoked_at) FROM stdin;
88e36f20-803f-43c6-8b17-41a438148bc1	1	ci	8e560945629840a8cae59985934d36a7b2ff1b415687be64673ac409ec37dfa8	{tenant:read,member:read,workflow:read,secret:read,key:read,grant:read,task:read,a2a_agent:read,workflow:write,secret:write,key:write,log:read,task:cancel,a2a_agent:call,a2a_agent:write}	admin	2027-01-02 16:18:50.882382+00	2027-04-02 16:18:50.882+00	\N
\.


--
-- Data for Name: turn_floors; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.turn_floors (workflow_id, floor) FROM stdin;
27	2027-01-02 16:19:08.916804+00
\.


--
-- Data for Name: turns; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.turns (task_id, workflow_id, request, queued_at, due_at, claims, failures, cancel_requested, fence, lease_until, deployment_id, sandbox, boot_id, ticks, outputs, output_bytes, opens_conversation, forgetful, traceparent, working_since, claimed_at, turn_conversation_id, group_id, sender_task_id, ending, is_suspended, must_rejoin, run_revision, crashes, unwinds_to, user_memory_erased_in, worker_id) FROM stdin;
01a2d732-9a8d-74e0-88af-e7af05fe4eb9	25	{}	2027-01-02 16:19:07.534105+00	infinity	1	0	f	\N	\N	\N	01a2d732-981f-70a5-b468-97b4007bd264.fb6770	bbc699040a8313a273382b35d5aa3f3f	0	0	0	f	f	00-2166a1dbdd8290aba07196b95843c5e4-4c90092a2d220873-01	2027-01-02 16:19:07.536484+00	2027-01-02 16:19:07.536484+00	86738f91-68cc-e688-a06d-30026d73532d	\N	\N	\N	t	t	1	0	\N	\N	7a77cd01-7e44-4e2f-bc83-1291670eb866
01a2d732-9a94-75b3-971a-8a2675897186	25	{}	2027-01-02 16:19:07.541791+00	infinity	1	0	f	\N	\N	\N	01a2d732-981f-70a5-b468-97b4007bd264.fb6770	bbc699040a8313a273382b35d5aa3f3f	0	0	0	f	f	00-94be7ac739627acc3d3edb213bf37a7f-503454ad822f37d3-01	2027-01-02 16:19:07.548682+00	2027-01-02 16:19:07.548682+00	6d2099a9-5012-2c11-a325-18133a072e52	\N	\N	\N	t	t	1	0	\N	\N	7a77cd01-7e44-4e2f-bc83-1291670eb866
01a2d732-a043-729c-b461-ce0e553152cb	27	{}	2027-01-02 16:19:08.996641+00	2027-01-02 16:19:08.996641+00	0	0	f	\N	\N	\N	\N	\N	0	0	0	t	f	00-023420b2fcabe2bf77d5f512fb8872e1-7c4b5fe09c3c8437-01	\N	\N	132fda21-4494-c2b3-514b-67910631d8c4	\N	\N	\N	f	f	\N	0	\N	\N	\N
\.


--
-- Data for Name: user_memories; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.user_memories (workflow_id, customer_id, caller, memory, updated_at) FROM stdin;
19	be7219da-6a16-6d27-f8c5-33403a151af6	key:60b5e48c-f66f-4713-94f7-3f39ad6fa618	{"\\"visits\\"": "3"}	2027-01-02 16:19:00.743306+00
\.


--
-- Data for Name: workers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.workers (id, seen_at) FROM stdin;
7a77cd01-7e44-4e2f-bc83-1291670eb866	2027-01-02 16:19:08.837572+00
\.


--
-- Data for Name: workflow_files; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.workflow_files (tenant_id, sha256, blob_id) FROM stdin;
1	bca09f4a757d5571c7d9f3341d4301f3c391c090826acc1a3013c6bcb7c01722	064ebd23-1a71-47bc-9784-a355b4457b04
\.


--
-- Data for Name: workflow_logs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.workflow_logs (workflow_id, id, revision, task_id, trace_id, level, text, at) FROM stdin;
11	1	2	01a2d732-5e4f-70b5-a900-751b44a586f8	6bfd392692f39ee23b551b8445229fd9	info	"turn 1"	2027-01-02 16:18:52.204042+00
11	2	2	01a2d732-5ea4-74ec-ae4e-e2332fd56443	2bc795cfe4b5f2dc906c14bee5a07f22	info	"turn 1"	2027-01-02 16:18:52.262348+00
11	3	2	01a2d732-5eb9-7250-973b-cbcc072e3ba2	a002753d788219fa34ebf3d87cb92e61	info	"turn 1"	2027-01-02 16:18:52.262348+00
11	4	2	01a2d732-5eb9-7250-973b-cbcc072e3ba2	a002753d788219fa34ebf3d87cb92e61	error	"Traceback (most recent call last):\\n  File \\"/sandbox/code/main.py\\", line 8, in run\\n    raise ValueError(\\"as asked\\")\\nValueError: as asked"	2027-01-02 16:18:52.262348+00
11	5	2	01a2d732-5ecb-72e5-870e-c1ea4592a336	82333bee5b396bb5acc40eeb3154c38d	info	"turn 1"	2027-01-02 16:18:52.262348+00
11	6	2	01a2d732-5eec-7357-bd12-8ab1c461ace5	82f8c8ecb0a82f9fa05ae9248dc9033a	info	"turn 1"	2027-01-02 16:18:52.326519+00
21	8	1	01a2d732-81db-77bc-a5a4-3eb432a86543	be779352de7cfc3e6947a01284eb0867	warning	"The steps returned no \\"text\\", so the caller is told nothing."	2027-01-02 16:19:01.273018+00
\.


--
-- Data for Name: workflows; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.workflows (id, tenant_id, name, tools, test_of, test_until, keys_changed_at, created_at, deleted_at, users) FROM stdin;
5	3	ledger	[]	\N	\N	\N	2027-01-02 16:18:48.55933+00	\N	{"issuers":["demo"],"required":false,"direct":false,"claims":[],"origins":[],"rateLimit":120,"bytesPerDay":268435456}
2	4	advice	[]	\N	\N	\N	2027-01-02 16:18:48.499859+00	\N	\N
4	3	transfer	[]	\N	\N	2027-01-02 16:18:49.208778+00	2027-01-02 16:18:48.506056+00	\N	{"issuers":["demo"],"required":false,"direct":false,"claims":[],"origins":[],"rateLimit":120,"bytesPerDay":268435456}
3	2	balance	[{"name":"get_balance","description":"계좌 잔액 조회. Look up an account's balance.","inputSchema":{"type":"object","properties":{"account":{"type":"string","enum":["checking","savings"]}}}}]	\N	\N	2027-01-02 16:18:49.604345+00	2027-01-02 16:18:48.494486+00	\N	{"issuers":["demo"],"required":false,"direct":true,"claims":[],"origins":[],"rateLimit":120,"bytesPerDay":268435456}
1	1	master	[]	\N	\N	2027-01-02 16:18:49.991139+00	2027-01-02 16:18:48.363322+00	\N	{"issuers":["demo"],"required":false,"direct":true,"claims":[],"origins":["http://127.0.0.1:8100"],"rateLimit":120,"bytesPerDay":268435456}
11	1	diary	[]	\N	\N	\N	2027-01-02 16:18:51.315967+00	\N	\N
13	1	elsewhere	[]	\N	\N	\N	2027-01-02 16:18:53.179042+00	\N	\N
15	1	archive	[]	\N	\N	\N	2027-01-02 16:18:56.009184+00	\N	\N
17	5	desk	[]	\N	\N	\N	2027-01-02 16:18:57.164526+00	\N	\N
19	1	loans	[]	\N	\N	\N	2027-01-02 16:18:58.750171+00	\N	{"issuers":["bank"],"required":false,"direct":true,"claims":["tier"],"origins":[],"rateLimit":1000000,"bytesPerDay":268435456}
21	1	long	[]	\N	\N	\N	2027-01-02 16:19:00.754913+00	\N	\N
23	1	notes	[]	\N	\N	\N	2027-01-02 16:19:01.245777+00	\N	\N
25	1	payments	[]	\N	\N	\N	2027-01-02 16:19:06.903205+00	\N	\N
27	1	paused	[]	\N	\N	\N	2027-01-02 16:19:08.271601+00	\N	\N
\.


--
-- Name: audit_log_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.audit_log_id_seq', 102, true);


--
-- Name: chat_apps_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.chat_apps_id_seq', 1, true);


--
-- Name: fences; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.fences', 29, true);


--
-- Name: journal_position_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.journal_position_seq', 74, true);


--
-- Name: members_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.members_id_seq', 3, true);


--
-- Name: public_ids; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.public_ids', 28, true);


--
-- Name: push_attempts_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.push_attempts_id_seq', 1, true);


--
-- Name: span_ids; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.span_ids', 159, true);


--
-- Name: state_items_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.state_items_id_seq', 5, true);


--
-- Name: tenants_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.tenants_id_seq', 5, true);


--
-- Name: versions; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.versions', 22, true);


--
-- Name: workflow_logs_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.workflow_logs_id_seq', 8, true);


--
-- Name: approval_decisions approval_decisions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.approval_decisions
    ADD CONSTRAINT approval_decisions_pkey PRIMARY KEY (approval_id, member);


--
-- Name: approval_webhooks approval_webhooks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.approval_webhooks
    ADD CONSTRAINT approval_webhooks_pkey PRIMARY KEY (tenant_id);


--
-- Name: approvals approvals_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT approvals_pkey PRIMARY KEY (id);


--
-- Name: approvals approvals_task_id_run_key_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT approvals_task_id_run_key_key UNIQUE (task_id, run, key);


--
-- Name: audit_log audit_log_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit_log
    ADD CONSTRAINT audit_log_pkey PRIMARY KEY (id);


--
-- Name: auth_keys auth_keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.auth_keys
    ADD CONSTRAINT auth_keys_pkey PRIMARY KEY (id);


--
-- Name: auth_keys auth_keys_token_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.auth_keys
    ADD CONSTRAINT auth_keys_token_hash_key UNIQUE (token_hash);


--
-- Name: blob_chunks blob_chunks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.blob_chunks
    ADD CONSTRAINT blob_chunks_pkey PRIMARY KEY (blob_id, "position");


--
-- Name: blobs blobs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.blobs
    ADD CONSTRAINT blobs_pkey PRIMARY KEY (id);


--
-- Name: cards cards_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cards
    ADD CONSTRAINT cards_pkey PRIMARY KEY (id);


--
-- Name: cards cards_workflow_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cards
    ADD CONSTRAINT cards_workflow_id_key UNIQUE (workflow_id);


--
-- Name: chat_apps chat_apps_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chat_apps
    ADD CONSTRAINT chat_apps_pkey PRIMARY KEY (id);


--
-- Name: claims claims_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.claims
    ADD CONSTRAINT claims_pkey PRIMARY KEY (tenant, kind, name);


--
-- Name: controller_lease controller_lease_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.controller_lease
    ADD CONSTRAINT controller_lease_pkey PRIMARY KEY (singleton);


--
-- Name: conversations conversations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT conversations_pkey PRIMARY KEY (id);


--
-- Name: customer_salt customer_salt_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.customer_salt
    ADD CONSTRAINT customer_salt_pkey PRIMARY KEY (salt);


--
-- Name: deployments deployments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deployments
    ADD CONSTRAINT deployments_pkey PRIMARY KEY (id);


--
-- Name: device_codes device_codes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.device_codes
    ADD CONSTRAINT device_codes_pkey PRIMARY KEY (device_code_hash);


--
-- Name: device_codes device_codes_user_code_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.device_codes
    ADD CONSTRAINT device_codes_user_code_hash_key UNIQUE (user_code_hash);


--
-- Name: doomed_tasks doomed_tasks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.doomed_tasks
    ADD CONSTRAINT doomed_tasks_pkey PRIMARY KEY (erasure_id, task_id);


--
-- Name: doubts doubts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.doubts
    ADD CONSTRAINT doubts_pkey PRIMARY KEY (id);


--
-- Name: environments environments_blob_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.environments
    ADD CONSTRAINT environments_blob_id_key UNIQUE (blob_id);


--
-- Name: environments environments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.environments
    ADD CONSTRAINT environments_pkey PRIMARY KEY (workflow_id, key, platform);


--
-- Name: external_agents external_agents_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.external_agents
    ADD CONSTRAINT external_agents_pkey PRIMARY KEY (workflow_id);


--
-- Name: files files_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.files
    ADD CONSTRAINT files_pkey PRIMARY KEY (id);


--
-- Name: grant_keys grant_keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.grant_keys
    ADD CONSTRAINT grant_keys_pkey PRIMARY KEY (token_hash);


--
-- Name: grants grants_caller_id_callee_tenant_callee_name_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_caller_id_callee_tenant_callee_name_key UNIQUE (caller_id, callee_tenant, callee_name);


--
-- Name: grants grants_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_pkey PRIMARY KEY (id);


--
-- Name: held_turns held_turns_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.held_turns
    ADD CONSTRAINT held_turns_pkey PRIMARY KEY (task_id);


--
-- Name: holds holds_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.holds
    ADD CONSTRAINT holds_pkey PRIMARY KEY (task_id);


--
-- Name: issuers issuers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.issuers
    ADD CONSTRAINT issuers_pkey PRIMARY KEY (name);


--
-- Name: issuers issuers_url_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.issuers
    ADD CONSTRAINT issuers_url_key UNIQUE (url);


--
-- Name: journal journal_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.journal
    ADD CONSTRAINT journal_pkey PRIMARY KEY (task_id, "position");


--
-- Name: key_holders key_holders_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.key_holders
    ADD CONSTRAINT key_holders_pkey PRIMARY KEY (id);


--
-- Name: kysely_migration kysely_migration_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.kysely_migration
    ADD CONSTRAINT kysely_migration_pkey PRIMARY KEY (name);


--
-- Name: later_parents later_parents_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.later_parents
    ADD CONSTRAINT later_parents_pkey PRIMARY KEY (parent_task_id, task_id);


--
-- Name: lineage lineage_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.lineage
    ADD CONSTRAINT lineage_pkey PRIMARY KEY (id);


--
-- Name: loose_blobs loose_blobs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.loose_blobs
    ADD CONSTRAINT loose_blobs_pkey PRIMARY KEY (id);


--
-- Name: lost_sub_tasks lost_sub_tasks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.lost_sub_tasks
    ADD CONSTRAINT lost_sub_tasks_pkey PRIMARY KEY (parent_task_id);


--
-- Name: members members_awaited_subject_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_awaited_subject_key UNIQUE (awaited_subject);


--
-- Name: members members_name_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_name_key UNIQUE (name);


--
-- Name: members members_oidc_identity_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_oidc_identity_key UNIQUE (oidc_identity);


--
-- Name: members members_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (id);


--
-- Name: namespace_bindings namespace_bindings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.namespace_bindings
    ADD CONSTRAINT namespace_bindings_pkey PRIMARY KEY (namespace);


--
-- Name: one_time_codes one_time_codes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.one_time_codes
    ADD CONSTRAINT one_time_codes_pkey PRIMARY KEY (code_hash);


--
-- Name: push_attempts push_attempts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.push_attempts
    ADD CONSTRAINT push_attempts_pkey PRIMARY KEY (config_id, id);


--
-- Name: push_configs push_configs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.push_configs
    ADD CONSTRAINT push_configs_pkey PRIMARY KEY (id);


--
-- Name: queues queues_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.queues
    ADD CONSTRAINT queues_pkey PRIMARY KEY (workflow_id);


--
-- Name: revision_files revision_files_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.revision_files
    ADD CONSTRAINT revision_files_pkey PRIMARY KEY (workflow_id, revision, blob_id);


--
-- Name: revisions revisions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.revisions
    ADD CONSTRAINT revisions_pkey PRIMARY KEY (workflow_id, number);


--
-- Name: role_bindings role_bindings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.role_bindings
    ADD CONSTRAINT role_bindings_pkey PRIMARY KEY (tenant_id, subject);


--
-- Name: runs runs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (task_id);


--
-- Name: schedules schedules_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.schedules
    ADD CONSTRAINT schedules_pkey PRIMARY KEY (workflow_id, name);


--
-- Name: secrets secrets_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT secrets_pkey PRIMARY KEY (workflow_id, name);


--
-- Name: sessions sessions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);


--
-- Name: sessions sessions_token_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_token_hash_key UNIQUE (token_hash);


--
-- Name: signing_keys signing_keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.signing_keys
    ADD CONSTRAINT signing_keys_pkey PRIMARY KEY (id);


--
-- Name: state_items state_items_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.state_items
    ADD CONSTRAINT state_items_pkey PRIMARY KEY (state_id, id);


--
-- Name: state_readers state_readers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.state_readers
    ADD CONSTRAINT state_readers_pkey PRIMARY KEY (state_id, task_id);


--
-- Name: states states_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.states
    ADD CONSTRAINT states_pkey PRIMARY KEY (id);


--
-- Name: tallies tallies_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (step_seconds, at, workflow_id, measure);


--
-- Name: task_events task_events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.task_events
    ADD CONSTRAINT task_events_pkey PRIMARY KEY (task_id, seq);


--
-- Name: task_files task_files_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.task_files
    ADD CONSTRAINT task_files_pkey PRIMARY KEY (task_id, blob_id);


--
-- Name: task_snapshots task_snapshots_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.task_snapshots
    ADD CONSTRAINT task_snapshots_pkey PRIMARY KEY (task_id);


--
-- Name: tasks tasks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_pkey PRIMARY KEY (id);


--
-- Name: tenants tenants_name_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tenants
    ADD CONSTRAINT tenants_name_key UNIQUE (name);


--
-- Name: tenants tenants_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tenants
    ADD CONSTRAINT tenants_pkey PRIMARY KEY (id);


--
-- Name: token_tallies token_tallies_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.token_tallies
    ADD CONSTRAINT token_tallies_pkey PRIMARY KEY (step_seconds, at, tenant_id, tallied_workflow, model);


--
-- Name: tokens tokens_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (id);


--
-- Name: tokens tokens_token_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_token_hash_key UNIQUE (token_hash);


--
-- Name: turn_floors turn_floors_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.turn_floors
    ADD CONSTRAINT turn_floors_pkey PRIMARY KEY (workflow_id, floor);


--
-- Name: turns turns_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.turns
    ADD CONSTRAINT turns_pkey PRIMARY KEY (task_id);


--
-- Name: user_memories user_memories_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.user_memories
    ADD CONSTRAINT user_memories_pkey PRIMARY KEY (workflow_id, customer_id, caller);


--
-- Name: workers workers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);


--
-- Name: workflow_files workflow_files_blob_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.workflow_files
    ADD CONSTRAINT workflow_files_blob_id_key UNIQUE (blob_id);


--
-- Name: workflow_files workflow_files_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.workflow_files
    ADD CONSTRAINT workflow_files_pkey PRIMARY KEY (tenant_id, sha256);


--
-- Name: workflow_logs workflow_logs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.workflow_logs
    ADD CONSTRAINT workflow_logs_pkey PRIMARY KEY (workflow_id, id);


--
-- Name: workflows workflows_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.workflows
    ADD CONSTRAINT workflows_pkey PRIMARY KEY (id);


--
-- Name: approvals_deciders; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX approvals_deciders ON public.approvals USING btree (deciders, requested_at, id);


--
-- Name: approvals_open; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX approvals_open ON public.approvals USING btree (deciders, requested_at, id) WHERE (outcome IS NULL);


--
-- Name: approvals_unannounced; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX approvals_unannounced ON public.approvals USING btree (tenant_id, announce_at) WHERE ((outcome IS NULL) AND (announce_at IS NOT NULL));


--
-- Name: audit_log_tenant; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_log_tenant ON public.audit_log USING btree (tenant, id);


--
-- Name: auth_keys_workflow; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX auth_keys_workflow ON public.auth_keys USING btree (workflow_id);


--
-- Name: blobs_tenant; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX blobs_tenant ON public.blobs USING btree (tenant_id) INCLUDE (size);


--
-- Name: blobs_unused; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX blobs_unused ON public.blobs USING btree (kept_until) WHERE (uses = 0);


--
-- Name: chat_apps_tenant; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX chat_apps_tenant ON public.chat_apps USING btree (tenant_id);


--
-- Name: claims_source; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX claims_source ON public.claims USING btree (source);


--
-- Name: conversations_workflow; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX conversations_workflow ON public.conversations USING btree (workflow_id);


--
-- Name: deployments_live; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX deployments_live ON public.deployments USING btree (workflow_id) WHERE (state <> ALL (ARRAY['retired'::text, 'failed'::text]));


--
-- Name: deployments_one_active; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX deployments_one_active ON public.deployments USING btree (workflow_id) WHERE (state = 'active'::text);


--
-- Name: deployments_one_rollout; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX deployments_one_rollout ON public.deployments USING btree (workflow_id) WHERE (state = ANY (ARRAY['pending'::text, 'ready'::text]));


--
-- Name: deployments_workflow; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX deployments_workflow ON public.deployments USING btree (workflow_id, created_at);


--
-- Name: doubts_task; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX doubts_task ON public.doubts USING btree (task_id);


--
-- Name: files_source; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX files_source ON public.files USING btree (source) WHERE (source IS NOT NULL);


--
-- Name: files_uploads; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX files_uploads ON public.files USING btree (workflow_id, caller) WHERE (caller IS NOT NULL);


--
-- Name: grant_keys_deployment; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX grant_keys_deployment ON public.grant_keys USING btree (deployment_id);


--
-- Name: grant_keys_grant; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX grant_keys_grant ON public.grant_keys USING btree (grant_id);


--
-- Name: grants_callee; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX grants_callee ON public.grants USING btree (callee_tenant);


--
-- Name: held_turns_workflow; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX held_turns_workflow ON public.held_turns USING btree (workflow_id);


--
-- Name: later_parents_task; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX later_parents_task ON public.later_parents USING btree (task_id);


--
-- Name: push_configs_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX push_configs_due ON public.push_configs USING btree (workflow_id, due_at) WHERE (due_at IS NOT NULL);


--
-- Name: push_configs_task; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX push_configs_task ON public.push_configs USING btree (task_id);


--
-- Name: revision_files_blob; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX revision_files_blob ON public.revision_files USING btree (blob_id);


--
-- Name: role_bindings_subject; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX role_bindings_subject ON public.role_bindings USING btree (subject);


--
-- Name: runs_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX runs_due ON public.runs USING btree (workflow_id, wakes_at) WHERE (wakes_at IS NOT NULL);


--
-- Name: runs_moving; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX runs_moving ON public.runs USING btree (workflow_id, move_due_at) WHERE (move_due_at IS NOT NULL);


--
-- Name: runs_revision; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX runs_revision ON public.runs USING btree (workflow_id, revision);


--
-- Name: schedules_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX schedules_due ON public.schedules USING btree (next_at);


--
-- Name: sessions_member; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sessions_member ON public.sessions USING btree (member_id);


--
-- Name: spans_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX spans_id ON ONLY public.spans USING btree (id);


--
-- Name: spans_20270102_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX spans_20270102_id_idx ON public.spans_20270102 USING btree (id);


--
-- Name: spans_task; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX spans_task ON ONLY public.spans USING btree (task_id) WHERE (task_id IS NOT NULL);


--
-- Name: spans_20270102_task_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX spans_20270102_task_id_idx ON public.spans_20270102 USING btree (task_id) WHERE (task_id IS NOT NULL);


--
-- Name: spans_trace; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX spans_trace ON ONLY public.spans USING btree (trace_id, parent_id);


--
-- Name: spans_20270102_trace_id_parent_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX spans_20270102_trace_id_parent_id_idx ON public.spans_20270102 USING btree (trace_id, parent_id);


--
-- Name: spans_20270103_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX spans_20270103_id_idx ON public.spans_20270103 USING btree (id);


--
-- Name: spans_20270103_task_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX spans_20270103_task_id_idx ON public.spans_20270103 USING btree (task_id) WHERE (task_id IS NOT NULL);


--
-- Name: spans_20270103_trace_id_parent_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX spans_20270103_trace_id_parent_id_idx ON public.spans_20270103 USING btree (trace_id, parent_id);


--
-- Name: states_workflow; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX states_workflow ON public.states USING btree (workflow_id);


--
-- Name: task_events_erased; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX task_events_erased ON public.task_events USING btree (at) WHERE (seq = 0);


--
-- Name: task_events_history; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX task_events_history ON public.task_events USING btree (task_id, seq) WHERE (excerpt IS NOT NULL);


--
-- Name: task_events_message; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX task_events_message ON public.task_events USING btree (message_key) WHERE (message_key IS NOT NULL);


--
-- Name: task_files_blob; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX task_files_blob ON public.task_files USING btree (blob_id);


--
-- Name: task_snapshots_workflow; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX task_snapshots_workflow ON public.task_snapshots USING btree (workflow_id);


--
-- Name: tasks_conversation; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tasks_conversation ON public.tasks USING btree (conversation_id, id);


--
-- Name: tasks_customer; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tasks_customer ON public.tasks USING btree (customer_id, id) WHERE (customer_id <> '00000000-0000-0000-0000-000000000000'::uuid);


--
-- Name: tasks_interrupted; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tasks_interrupted ON public.tasks USING btree (workflow_id, interrupted_at) WHERE (interrupted_at IS NOT NULL);


--
-- Name: tasks_parent; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tasks_parent ON public.tasks USING btree (parent_task_id) WHERE (parent_task_id IS NOT NULL);


--
-- Name: tasks_settled; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tasks_settled ON public.tasks USING btree (workflow_id, caller, customer_id, settled_as, settled_at, id) WHERE (settled_as IS NOT NULL);


--
-- Name: tasks_uncompleted; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tasks_uncompleted ON public.tasks USING btree (workflow_id, settled_as, id) WHERE (settled_as <> 'completed'::text);


--
-- Name: tasks_workflow; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tasks_workflow ON public.tasks USING btree (workflow_id, id);


--
-- Name: tokens_tenant; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tokens_tenant ON public.tokens USING btree (tenant_id);


--
-- Name: turns_claimed; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX turns_claimed ON public.turns USING btree (workflow_id, queued_at) WHERE (fence IS NOT NULL);


--
-- Name: turns_requeued; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX turns_requeued ON public.turns USING btree (workflow_id, queued_at) WHERE ((fence IS NULL) AND (claims > 0) AND (NOT must_rejoin));


--
-- Name: turns_suspended; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX turns_suspended ON public.turns USING btree (workflow_id) WHERE is_suspended;


--
-- Name: turns_waiting; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX turns_waiting ON public.turns USING btree (workflow_id, queued_at) WHERE ((fence IS NULL) AND (NOT is_suspended));


--
-- Name: workflow_logs_task; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX workflow_logs_task ON public.workflow_logs USING btree (task_id) WHERE (task_id IS NOT NULL);


--
-- Name: workflows_name; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX workflows_name ON public.workflows USING btree (tenant_id, name) WHERE (deleted_at IS NULL);


--
-- Name: spans_20270102_id_idx; Type: INDEX ATTACH; Schema: public; Owner: -
--

ALTER INDEX public.spans_id ATTACH PARTITION public.spans_20270102_id_idx;


--
-- Name: spans_20270102_task_id_idx; Type: INDEX ATTACH; Schema: public; Owner: -
--

ALTER INDEX public.spans_task ATTACH PARTITION public.spans_20270102_task_id_idx;


--
-- Name: spans_20270102_trace_id_parent_id_idx; Type: INDEX ATTACH; Schema: public; Owner: -
--

ALTER INDEX public.spans_trace ATTACH PARTITION public.spans_20270102_trace_id_parent_id_idx;


--
-- Name: spans_20270103_id_idx; Type: INDEX ATTACH; Schema: public; Owner: -
--

ALTER INDEX public.spans_id ATTACH PARTITION public.spans_20270103_id_idx;


--
-- Name: spans_20270103_task_id_idx; Type: INDEX ATTACH; Schema: public; Owner: -
--

ALTER INDEX public.spans_task ATTACH PARTITION public.spans_20270103_task_id_idx;


--
-- Name: spans_20270103_trace_id_parent_id_idx; Type: INDEX ATTACH; Schema: public; Owner: -
--

ALTER INDEX public.spans_trace ATTACH PARTITION public.spans_20270103_trace_id_parent_id_idx;


--
-- Name: audit_log append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.audit_log FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


--
-- Name: journal close_approval; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER close_approval AFTER INSERT ON public.journal FOR EACH ROW WHEN (((new.event = ANY (ARRAY['done'::text, 'failed'::text, 'abandoned'::text])) AND starts_with(new.key, 'approval '::text))) EXECUTE FUNCTION public.close_approval();


--
-- Name: runs close_approvals; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER close_approvals AFTER DELETE ON public.runs FOR EACH ROW EXECUTE FUNCTION public.close_approvals_of_run();


--
-- Name: environments count_use; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_use AFTER INSERT OR DELETE ON public.environments FOR EACH ROW EXECUTE FUNCTION public.count_blob_use();


--
-- Name: revision_files count_use; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_use AFTER INSERT OR DELETE ON public.revision_files FOR EACH ROW EXECUTE FUNCTION public.count_blob_use();


--
-- Name: task_files count_use; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_use AFTER INSERT OR DELETE ON public.task_files FOR EACH ROW EXECUTE FUNCTION public.count_blob_use();


--
-- Name: holds forbid_rollback; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER forbid_rollback AFTER INSERT ON public.holds FOR EACH ROW EXECUTE FUNCTION public.forbid_rollback('0027-holds-in-use-breaking');


--
-- Name: issuers forbid_rollback; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER forbid_rollback AFTER INSERT ON public.issuers FOR EACH STATEMENT EXECUTE FUNCTION public.forbid_rollback('0017-issuers-in-use-breaking');


--
-- Name: runs forbid_rollback; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER forbid_rollback AFTER INSERT ON public.runs FOR EACH ROW EXECUTE FUNCTION public.forbid_rollback('0027-runs-in-use-breaking');


--
-- Name: turns join_open_run; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER join_open_run BEFORE INSERT ON public.turns FOR EACH ROW WHEN (((new.turn_conversation_id IS NULL) AND (new.run_revision IS NULL))) EXECUTE FUNCTION public.join_open_run();


--
-- Name: turns lower_floors_for_new_turns; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER lower_floors_for_new_turns AFTER INSERT ON public.turns REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.lower_floors_for_new_turns();


--
-- Name: turns lower_floors_for_turn; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER lower_floors_for_turn AFTER UPDATE OF queued_at, is_suspended ON public.turns FOR EACH ROW WHEN (((old.is_suspended AND (NOT new.is_suspended)) OR (new.queued_at < old.queued_at))) EXECUTE FUNCTION public.lower_floors_for_turn();


--
-- Name: later_parents note_lost; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER note_lost AFTER DELETE ON public.later_parents REFERENCING OLD TABLE AS deleted FOR EACH STATEMENT EXECUTE FUNCTION public.note_lost_sub_tasks();


--
-- Name: tasks note_lost; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER note_lost AFTER DELETE ON public.tasks REFERENCING OLD TABLE AS deleted FOR EACH STATEMENT EXECUTE FUNCTION public.note_lost_sub_tasks();


--
-- Name: journal open_approval; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER open_approval AFTER INSERT ON public.journal FOR EACH ROW WHEN (((new.event = 'started'::text) AND starts_with(new.key, 'approval '::text))) EXECUTE FUNCTION public.open_approval();


--
-- Name: tasks owe_pushes; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER owe_pushes AFTER UPDATE ON public.tasks FOR EACH ROW WHEN ((new.pushed AND (new.last_seq > old.last_seq))) EXECUTE FUNCTION public.owe_pushes();


--
-- Name: turns skip_stopping_turn; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER skip_stopping_turn BEFORE UPDATE OF fence ON public.turns FOR EACH ROW WHEN (((old.ending IS NOT NULL) AND (new.ending IS NOT NULL) AND (new.fence > old.fence))) EXECUTE FUNCTION public.skip_stopping_turn();


--
-- Name: tasks wake_on_change; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER wake_on_change AFTER UPDATE OF last_seq ON public.tasks FOR EACH ROW WHEN (((old.awaited_by IS NOT NULL) AND (old.wakes_on_events OR (new.settled_as IS NOT NULL)))) EXECUTE FUNCTION public.wake_awaiting_run();


--
-- Name: tasks wake_on_deletion; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER wake_on_deletion AFTER DELETE ON public.tasks FOR EACH ROW WHEN ((old.awaited_by IS NOT NULL)) EXECUTE FUNCTION public.wake_awaiting_run();


--
-- Name: approval_decisions approval_decisions_approval_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.approval_decisions
    ADD CONSTRAINT approval_decisions_approval_id_fkey FOREIGN KEY (approval_id) REFERENCES public.approvals(id) ON DELETE CASCADE;


--
-- Name: approval_webhooks approval_webhooks_tenant_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.approval_webhooks
    ADD CONSTRAINT approval_webhooks_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id) ON DELETE CASCADE;


--
-- Name: approvals approvals_task_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT approvals_task_id_fkey FOREIGN KEY (task_id) REFERENCES public.tasks(id) ON DELETE CASCADE;


--
-- Name: auth_keys auth_keys_workflow_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.auth_keys
    ADD CONSTRAINT auth_keys_workflow_id_fkey FOREIGN KEY (workflow_id) REFERENCES public.workflows(id) ON DELETE CASCADE;


--
-- Name: cards cards_workflow_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cards
    ADD CONSTRAINT cards_workflow_id_fkey FOREIGN KEY (workflow_id) REFERENCES public.workflows(id) ON DELETE CASCADE;


--
-- Name: chat_apps chat_apps_tenant_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chat_apps
    ADD CONSTRAINT chat_apps_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


--
-- Name: chat_apps chat_apps_workflow_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chat_apps
    ADD CONSTRAINT chat_apps_workflow_id_fkey FOREIGN KEY (workflow_id) REFERENCES public.workflows(id) ON DELETE CASCADE;


--
-- Name: deployments deployments_workflow_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deployments
    ADD CONSTRAINT deployments_workflow_id_fkey FOREIGN KEY (workflow_id) REFERENCES public.workflows(id) ON DELETE CASCADE;


--
-- Name: deployments deployments_workflow_id_revision_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deployments
    ADD CONSTRAINT deployments_workflow_id_revision_fkey FOREIGN KEY (workflow_id, revision) REFERENCES public.revisions(workflow_id, number) ON DELETE CASCADE;


--
-- Name: device_codes device_codes_approved_by_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.device_codes
    ADD CONSTRAINT device_codes_approved_by_fkey FOREIGN KEY (approved_by) REFERENCES public.sessions(id) ON DELETE CASCADE;


--
-- Name: doubts doubts_task_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.doubts
    ADD CONSTRAINT doubts_task_id_fkey FOREIGN KEY (task_id) REFERENCES public.runs(task_id) ON DELETE CASCADE;


--
-- Name: environments environments_blob_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.environments
    ADD CONSTRAINT environments_blob_id_fkey FOREIGN KEY (blob_id) REFERENCES public.blobs(id);


--
-- Name: environments environments_workflow_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.environments
    ADD CONSTRAINT environments_workflow_id_fkey FOREIGN KEY (workflow_id) REFERENCES public.workflows(id) ON DELETE CASCADE;


--
-- Name: external_agents external_agents_workflow_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.external_agents
    ADD CONSTRAINT external_agents_workflow_id_fkey FOREIGN KEY (workflow_id) REFERENCES public.workflows(id) ON DELETE CASCADE;


--
-- Name: files files_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.files
    ADD CONSTRAINT files_id_fkey FOREIGN KEY (id) REFERENCES public.blobs(id) ON DELETE CASCADE;


--
-- Name: grant_keys grant_keys_deployment_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.grant_keys
    ADD CONSTRAINT grant_keys_deployment_id_fkey FOREIGN KEY (deployment_id) REFERENCES public.deployments(id) ON DELETE CASCADE;


--
-- Name: grant_keys grant_keys_grant_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.grant_keys
    ADD CONSTRAINT grant_keys_grant_id_fkey FOREIGN KEY (grant_id) REFERENCES public.grants(id) ON DELETE CASCADE;


--
-- Name: grants grants_callee_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_callee_id_fkey FOREIGN KEY (callee_id) REFERENCES public.workflows(id) ON DELETE CASCADE;


--
-- Name: grants grants_caller_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_caller_id_fkey FOREIGN KEY (caller_id) REFERENCES public.workflows(id) ON DELETE CASCADE;


--
-- Name: held_turns held_turns_task_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.held_turns
    ADD CONSTRAINT held_turns_task_id_fkey FOREIGN KEY (task_id) REFERENCES public.holds(task_id) ON DELETE CASCADE;


--
-- Name: holds holds_task_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.holds
    ADD CONSTRAINT holds_task_id_fkey FOREIGN KEY (task_id) REFERENCES public.tasks(id) ON DELETE CASCADE;


--
-- Name: one_time_codes one_time_codes_member_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.one_time_codes
    ADD CONSTRAINT one_time_codes_member_id_fkey FOREIGN KEY (member_id) REFERENCES public.members(id);


--
-- Name: push_attempts push_attempts_config_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.push_attempts
    ADD CONSTRAINT push_attempts_config_id_fkey FOREIGN KEY (config_id) REFERENCES public.push_configs(id) ON DELETE CASCADE;


--
-- Name: revision_files revision_files_blob_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.revision_files
    ADD CONSTRAINT revision_files_blob_id_fkey FOREIGN KEY (blob_id) REFERENCES public.blobs(id);


--
-- Name: revision_files revision_files_workflow_id_revision_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.revision_files
    ADD CONSTRAINT revision_files_workflow_id_revision_fkey FOREIGN KEY (workflow_id, revision) REFERENCES public.revisions(workflow_id, number) ON DELETE CASCADE;


--
-- Name: revisions revisions_workflow_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.revisions
    ADD CONSTRAINT revisions_workflow_id_fkey FOREIGN KEY (workflow_id) REFERENCES public.workflows(id) ON DELETE CASCADE;


--
-- Name: role_bindings role_bindings_tenant_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.role_bindings
    ADD CONSTRAINT role_bindings_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


--
-- Name: runs runs_task_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_task_id_fkey FOREIGN KEY (task_id) REFERENCES public.tasks(id) ON DELETE CASCADE;


--
-- Name: schedules schedules_workflow_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.schedules
    ADD CONSTRAINT schedules_workflow_id_fkey FOREIGN KEY (workflow_id) REFERENCES public.workflows(id) ON DELETE CASCADE;


--
-- Name: secrets secrets_workflow_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT secrets_workflow_id_fkey FOREIGN KEY (workflow_id) REFERENCES public.workflows(id) ON DELETE CASCADE;


--
-- Name: sessions sessions_member_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_member_id_fkey FOREIGN KEY (member_id) REFERENCES public.members(id);


--
-- Name: state_items state_items_state_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.state_items
    ADD CONSTRAINT state_items_state_id_fkey FOREIGN KEY (state_id) REFERENCES public.states(id) ON DELETE CASCADE;


--
-- Name: state_readers state_readers_state_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.state_readers
    ADD CONSTRAINT state_readers_state_id_fkey FOREIGN KEY (state_id) REFERENCES public.states(id) ON DELETE CASCADE;


--
-- Name: tallies tallies_workflow_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_workflow_id_fkey FOREIGN KEY (workflow_id) REFERENCES public.workflows(id) ON DELETE CASCADE;


--
-- Name: task_files task_files_blob_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.task_files
    ADD CONSTRAINT task_files_blob_id_fkey FOREIGN KEY (blob_id) REFERENCES public.files(id);


--
-- Name: task_files task_files_task_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.task_files
    ADD CONSTRAINT task_files_task_id_fkey FOREIGN KEY (task_id) REFERENCES public.tasks(id) ON DELETE CASCADE;


--
-- Name: task_snapshots task_snapshots_task_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.task_snapshots
    ADD CONSTRAINT task_snapshots_task_id_fkey FOREIGN KEY (task_id) REFERENCES public.tasks(id) ON DELETE CASCADE;


--
-- Name: tokens tokens_tenant_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


--
-- Name: turn_floors turn_floors_workflow_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.turn_floors
    ADD CONSTRAINT turn_floors_workflow_id_fkey FOREIGN KEY (workflow_id) REFERENCES public.queues(workflow_id) ON DELETE CASCADE;


--
-- Name: workflow_files workflow_files_blob_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.workflow_files
    ADD CONSTRAINT workflow_files_blob_id_fkey FOREIGN KEY (blob_id) REFERENCES public.blobs(id) ON DELETE CASCADE;


--
-- Name: workflows workflows_tenant_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.workflows
    ADD CONSTRAINT workflows_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


--
-- PostgreSQL database dump complete
--


