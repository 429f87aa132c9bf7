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
-- Name: free_slots(integer, uuid, uuid[]); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.free_slots(workflow integer, serving uuid, replaced uuid[]) RETURNS integer
    LANGUAGE plpgsql
    AS $$
declare
  queue queues;
begin
  if not exists (select from turns where workflow_id = workflow and fence is null) then
    return 0;
  end if;
  select * into queue from queues where workflow_id = workflow for no key update;
  if queue.paused or queue.deployment_id is distinct from serving
    or not (queue.superseded @> replaced and queue.superseded <@ replaced) then
    return 0;
  end if;
  return greatest(0, queue.concurrency - (select count(*) from turns where workflow_id = workflow and fence is not null));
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
-- Name: refuse_change(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  raise exception '% is append-only', tg_table_name;
end $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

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
    CONSTRAINT deployments_reason_check CHECK ((reason = ANY (ARRAY['deploy'::text, 'rollback'::text, 'secrets'::text, 'upgrade'::text, 'keys'::text]))),
    CONSTRAINT deployments_state_check CHECK ((state = ANY (ARRAY['pending'::text, 'ready'::text, 'active'::text, 'draining'::text, 'closing'::text, 'retired'::text, 'failed'::text])))
);


--
-- Name: doomed_tasks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.doomed_tasks (
    erasure_id uuid NOT NULL,
    task_id uuid NOT NULL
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
-- Name: kysely_migration; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.kysely_migration (
    name character varying(255) NOT NULL,
    "timestamp" character varying(255) NOT NULL
);


--
-- Name: kysely_migration_lock; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.kysely_migration_lock (
    id character varying(255) NOT NULL,
    is_locked integer DEFAULT 0 NOT NULL
);


--
-- Name: later_parents; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.later_parents (
    parent_task_id uuid NOT NULL,
    task_id uuid NOT NULL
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
    removed_at timestamp with time zone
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
-- Name: revisions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.revisions (
    workflow_id integer NOT NULL,
    number integer NOT NULL,
    digest text NOT NULL,
    manifest json NOT NULL,
    files json NOT NULL,
    requirements_lock text,
    created_at timestamp with time zone DEFAULT now() NOT NULL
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
    expires_at timestamp with time zone NOT NULL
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
    span json NOT NULL
)
PARTITION BY RANGE (received_at);


--
-- Name: spans_20261229; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.spans_20261229 (
    id bigint CONSTRAINT spans_id_not_null NOT NULL,
    received_at timestamp with time zone DEFAULT NULL CONSTRAINT spans_received_at_not_null NOT NULL,
    trace_id uuid CONSTRAINT spans_trace_id_not_null NOT NULL,
    span_id text CONSTRAINT spans_span_id_not_null NOT NULL COLLATE pg_catalog."C",
    parent_id text COLLATE pg_catalog."C",
    task_id uuid,
    workflow_id integer,
    is_message boolean CONSTRAINT spans_is_message_not_null NOT NULL,
    span json CONSTRAINT spans_span_not_null NOT NULL
);


--
-- Name: spans_20261230; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.spans_20261230 (
    id bigint CONSTRAINT spans_id_not_null NOT NULL,
    received_at timestamp with time zone DEFAULT NULL CONSTRAINT spans_received_at_not_null NOT NULL,
    trace_id uuid CONSTRAINT spans_trace_id_not_null NOT NULL,
    span_id text CONSTRAINT spans_span_id_not_null NOT NULL COLLATE pg_catalog."C",
    parent_id text COLLATE pg_catalog."C",
    task_id uuid,
    workflow_id integer,
    is_message boolean CONSTRAINT spans_is_message_not_null NOT NULL,
    span json CONSTRAINT spans_span_not_null NOT NULL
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
END) STORED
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
    created_at timestamp with time zone DEFAULT now() NOT NULL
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
    claimed_at timestamp with time zone
)
WITH (fillfactor='50', autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='2000', vacuum_truncate='false');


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
    deleted_at timestamp with time zone
);


--
-- Name: spans_20261229; Type: TABLE ATTACH; Schema: public; Owner: -
--

ALTER TABLE ONLY public.spans ATTACH PARTITION public.spans_20261229 FOR VALUES FROM ('2026-12-29 00:00:00+00') TO ('2026-12-30 00:00:00+00');


--
-- Name: spans_20261230; Type: TABLE ATTACH; Schema: public; Owner: -
--

ALTER TABLE ONLY public.spans ATTACH PARTITION public.spans_20261230 FOR VALUES FROM ('2026-12-30 00:00:00+00') TO ('2026-12-31 00:00:00+00');


--
-- Data for Name: audit_log; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.audit_log (id, at, actor, credential, address, action, tenant, target, details) FROM stdin;
1	2026-12-29 15:15:33.660612+00	admin	\N	127.0.0.1	revision.save	default	default/master	{"revision":1}
2	2026-12-29 15:15:33.665989+00	admin	\N	127.0.0.1	grant.request	default	default/master	{"callee":"team-a/balance"}
3	2026-12-29 15:15:33.666306+00	admin	\N	127.0.0.1	grant.request	default	default/master	{"callee":"team-b/transfer"}
4	2026-12-29 15:15:33.666594+00	admin	\N	127.0.0.1	grant.request	default	default/master	{"callee":"team-c/advice"}
5	2026-12-29 15:15:33.6809+00	admin	\N	127.0.0.1	tenant.create	team-a	team-a	{}
6	2026-12-29 15:15:33.684917+00	admin	\N	127.0.0.1	tenant.create	team-b	team-b	{}
7	2026-12-29 15:15:33.684978+00	admin	\N	127.0.0.1	tenant.create	team-c	team-c	{}
8	2026-12-29 15:15:33.773977+00	admin	\N	127.0.0.1	revision.save	team-a	team-a/balance	{"revision":1}
9	2026-12-29 15:15:33.784308+00	admin	\N	127.0.0.1	workflow.deploy	team-a	team-a/balance	{"revision":1,"secrets":[]}
10	2026-12-29 15:15:33.785819+00	admin	\N	127.0.0.1	revision.save	team-c	team-c/advice	{"revision":1}
11	2026-12-29 15:15:33.786093+00	admin	\N	127.0.0.1	revision.save	team-b	team-b/transfer	{"revision":1}
12	2026-12-29 15:15:33.802542+00	admin	\N	127.0.0.1	workflow.deploy	team-b	team-b/transfer	{"revision":1,"secrets":[]}
13	2026-12-29 15:15:33.814575+00	admin	\N	127.0.0.1	workflow.deploy	team-c	team-c/advice	{"revision":1,"secrets":[]}
14	2026-12-29 15:15:34.286697+00	admin	\N	127.0.0.1	grant.approve	team-b	team-b/transfer	{"caller":"default/master"}
15	2026-12-29 15:15:34.287513+00	admin	\N	127.0.0.1	grant.approve	default	team-b/transfer	{"caller":"default/master"}
16	2026-12-29 15:15:34.294641+00	admin	\N	127.0.0.1	grant.approve	team-a	team-a/balance	{"caller":"default/master"}
17	2026-12-29 15:15:34.294934+00	admin	\N	127.0.0.1	grant.approve	default	team-a/balance	{"caller":"default/master"}
18	2026-12-29 15:15:34.302513+00	admin	\N	127.0.0.1	grant.approve	team-c	team-c/advice	{"caller":"default/master"}
19	2026-12-29 15:15:34.302881+00	admin	\N	127.0.0.1	grant.approve	default	team-c/advice	{"caller":"default/master"}
20	2026-12-29 15:15:34.32062+00	admin	\N	127.0.0.1	workflow.deploy	default	default/master	{"revision":1,"secrets":[]}
21	2026-12-29 15:15:34.650516+00	admin	\N	127.0.0.1	chat.create	default	은행 · Bank	{"agent":"default/master"}
22	2026-12-29 15:15:34.66741+00	admin	\N	127.0.0.1	key.create	default	default/master	{"caller":"key:demo","allowedIps":[],"key":"5f84f25c-0ae6-4f0a-8fcc-663383981419","reusesCaller":false}
23	2026-12-29 15:15:34.67246+00	admin	\N	127.0.0.1	session.link	\N	admin	{}
24	2026-12-29 15:15:34.77313+00	admin	\N	127.0.0.1	member.invite	\N	ada	{"administrator":false}
25	2026-12-29 15:15:34.789646+00	admin	\N	127.0.0.1	role.set	default	member:ada	{"role":"developer","added":[],"withheld":[]}
26	2026-12-29 15:15:34.799017+00	admin	\N	127.0.0.1	role.set	team-a	member:ada	{"role":"owner","added":[],"withheld":[]}
27	2026-12-29 15:15:34.852716+00	ada	84eb2909-e3bb-477b-aa4f-4da089bf0b01	127.0.0.1	session.create	\N	ada	{"method":"invitation"}
28	2026-12-29 15:15:34.859987+00	admin	\N	127.0.0.1	member.invite	\N	invited	{"administrator":false}
29	2026-12-29 15:15:35.14182+00	admin	\N	127.0.0.1	token.create	default	ci	{"token":"656544f5-aec5-4e36-a831-6fc9c24841fd","permissions":["tenant:read","member:read","workflow:read","secret:read","key:read","grant:read","task:read","a2a_agent:read","workflow:write","secret:write","key:write","log:read","task:cancel","a2a_agent:call","a2a_agent:write"],"expiresAt":"2027-03-29T15:15:35.139Z"}
30	2026-12-29 15:15:35.475392+00	admin	\N	127.0.0.1	quota.set	team-a	team-a	{"workflows":9}
31	2026-12-29 15:15:35.548082+00	admin	\N	127.0.0.1	revision.save	default	default/diary	{"revision":1}
32	2026-12-29 15:15:35.552264+00	admin	\N	127.0.0.1	workflow.deploy	default	default/diary	{"revision":1,"secrets":["TOKEN"]}
33	2026-12-29 15:15:35.854911+00	admin	\N	127.0.0.1	key.create	default	default/diary	{"allowedIps":[],"key":"28832d02-47cf-484c-b6ba-da05a141e0f4","caller":"key:28832d02-47cf-484c-b6ba-da05a141e0f4","reusesCaller":false}
34	2026-12-29 15:15:35.863827+00	admin	\N	127.0.0.1	revision.save	default	default/diary	{"revision":2}
35	2026-12-29 15:15:35.869534+00	admin	\N	127.0.0.1	workflow.deploy	default	default/diary	{"revision":2,"secrets":["TOKEN"]}
36	2026-12-29 15:15:36.163968+00	admin	\N	127.0.0.1	key.create	default	default/diary	{"allowedIps":[],"key":"10dd1f59-47db-4290-a8bf-a8aa9056c585","caller":"key:10dd1f59-47db-4290-a8bf-a8aa9056c585","reusesCaller":false}
37	2026-12-29 15:15:36.640575+00	admin	\N	127.0.0.1	conversation.erase	default	task:01a2c25f-031f-7120-ad67-dd7f67952556	{"erasure":"2087e05c-4840-4c96-8563-aead7cbd275a","tasks":1,"unfinished":0,"messages":2,"artifactUpdates":2,"memories":1,"webhooks":0,"logLines":1}
38	2026-12-29 15:15:37.108619+00	admin	\N	127.0.0.1	agent.register	default	default/elsewhere	{"server":"http://127.0.0.1:41621","newCredential":true}
39	2026-12-29 15:15:38.387841+00	admin	\N	127.0.0.1	conversation.read	team-b	team-b/transfer	{"task":"01a2c25f-0938-70e2-9bc4-ff51721da5bb"}
40	2026-12-29 15:15:38.401574+00	admin	\N	127.0.0.1	conversation.read	default	default/master	{"task":"01a2c25f-08e2-7179-8f06-61cec880db4a"}
41	2026-12-29 15:15:38.413077+00	admin	\N	127.0.0.1	conversation.read	default	default/elsewhere	{"task":"01a2c25f-0750-7276-a1b1-de35b1b650c3"}
42	2026-12-29 15:15:38.424142+00	admin	\N	127.0.0.1	conversation.read	default	default/diary	{"task":"01a2c25f-0314-7744-8281-0ea90919ff36"}
43	2026-12-29 15:15:38.436125+00	admin	\N	127.0.0.1	conversation.read	default	default/diary	{"task":"01a2c25f-02e2-71c8-8f39-6ee16cb44ca2"}
44	2026-12-29 15:15:38.454954+00	admin	\N	127.0.0.1	conversation.read	default	default/diary	{"task":"01a2c25f-02d7-7747-8baf-1103c3259fec"}
45	2026-12-29 15:15:38.470727+00	admin	\N	127.0.0.1	conversation.read	default	default/diary	{"task":"01a2c25f-02cf-77a9-8259-2f1c44d8c9b2"}
46	2026-12-29 15:15:38.482086+00	admin	\N	127.0.0.1	conversation.read	default	default/diary	{"task":"01a2c25f-0281-750d-8e96-b6fd8eba4e8d"}
\.


--
-- Data for Name: auth_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.auth_keys (id, workflow_id, caller, token_hash, token_hint, expires_at, allowed_ips, rate_limit, created_at, revoked_at) FROM stdin;
5f84f25c-0ae6-4f0a-8fcc-663383981419	1	key:demo	fe881238e056000fa1cfc41b028c9cf3a9eacd0c9ea92fd0663ea0b2be91fea0	69db	\N	{}	\N	2026-12-29 15:15:34.66519+00	\N
28832d02-47cf-484c-b6ba-da05a141e0f4	9	key:28832d02-47cf-484c-b6ba-da05a141e0f4	f7e0e2bdee13617427f8d7e62ddd61ef54769fd5a72f97f7582dba9ca1cb236d	7717	\N	{}	\N	2026-12-29 15:15:35.85276+00	\N
10dd1f59-47db-4290-a8bf-a8aa9056c585	9	key:10dd1f59-47db-4290-a8bf-a8aa9056c585	1d27ad5ea9a5b805514e57dd62f4e2392ad11e6de9df10fdc22337cfbfef44be	9301	\N	{}	\N	2026-12-29 15:15:36.16138+00	\N
\.


--
-- Data for Name: cards; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.cards (id, workflow_id, profile, search_text, tags, exposed, active, listed, updated_at) FROM stdin;
5	4	{"name":"이체처리-에이전트","description":"고객이 확인하면 이체합니다. Moves money after the customer confirms.","version":"1.0","organization":"team-b","workflow":"transfer","capabilities":{"streaming":true,"pushNotifications":true},"inputModes":["text/plain"],"outputModes":["text/plain"],"extendedSkills":[],"skills":[{"id":"transfer","name":"이체 · Transfer","description":"받는 분과 금액을 확인받은 뒤 한 번만 이체합니다. Confirms recipient and amount, then pays once.","tags":["transfer"],"examples":["엄마에게 5만원 보내줘","Send 50000 won to Mom"]}],"auth":{"scheme":"bearer","description":"An Auth Key of the agent's workflow"}}	이체처리에이전트\ntransfer\n고객이확인하면이체합니다. moves money after the customer confirms.\ntransfer\n이체 · transfer\n받는분과금액을확인받은뒤한번만이체합니다. confirms recipient and amount, then pays once.\ntransfer	{transfer}	t	t	t	2026-12-29 15:15:34.172588+00
6	2	{"name":"잔액조회-에이전트","description":"계좌 잔액을 알려 줍니다. Tells the customer's account balances.","version":"1.0","organization":"team-a","workflow":"balance","capabilities":{"streaming":true,"pushNotifications":true},"inputModes":["text/plain"],"outputModes":["text/plain"],"extendedSkills":[],"skills":[{"id":"get_balance","name":"get_balance","description":"계좌 잔액 조회. Look up an account's balance.","tags":["get_balance"]}],"auth":{"scheme":"bearer","description":"An Auth Key of the agent's workflow"}}	잔액조회에이전트\nbalance\n계좌잔액을알려줍니다. tells the customer's account balances.\nget_balance\nget_balance\n계좌잔액조회. look up an account's balance.\nget_balance	{get_balance}	t	t	t	2026-12-29 15:15:34.185164+00
7	3	{"name":"재무상담-에이전트","description":"저축과 투자를 상담합니다. Gives advice on saving and investing, as a stream.","version":"1.0","organization":"team-c","workflow":"advice","capabilities":{"streaming":true,"pushNotifications":true},"inputModes":["text/plain"],"outputModes":["text/plain"],"extendedSkills":[],"skills":[{"id":"advice","name":"재무 상담 · Advice","description":"저축과 투자에 관한 일반적인 조언. General advice on saving and investing.","tags":["advice"],"examples":["저축 방법을 추천해줘","Any advice on saving?"]}],"auth":{"scheme":"bearer","description":"An Auth Key of the agent's workflow"}}	재무상담에이전트\nadvice\n저축과투자를상담합니다. gives advice on saving and investing, as a stream.\nadvice\n재무상담 · advice\n저축과투자에관한일반적인조언. general advice on saving and investing.\nadvice	{advice}	t	t	t	2026-12-29 15:15:34.193175+00
8	1	{"name":"은행-마스터-에이전트","description":"잔액 조회, 이체, 재무 상담을 맡은 에이전트에게 연결합니다. The bank's front desk for balances, transfers and advice.","version":"1.0","organization":"default","workflow":"master","capabilities":{"streaming":true,"pushNotifications":true},"inputModes":["text/plain"],"outputModes":["text/plain"],"extendedSkills":[],"skills":[{"id":"banking","name":"은행 업무 · Banking","description":"잔액 조회, 이체, 재무 상담. Balances, transfers and advice.","tags":["banking"],"examples":["잔액 알려줘","엄마에게 5만원 보내줘","What is my balance?","Send 50000 won to Mom"]}],"auth":{"scheme":"bearer","description":"An Auth Key of the agent's workflow"}}	은행마스터에이전트\nmaster\n잔액조회, 이체, 재무상담을맡은에이전트에게연결합니다. the bank's front desk for balances, transfers and advice.\nbanking\n은행업무 · banking\n잔액조회, 이체, 재무상담. balances, transfers and advice.\nbanking	{banking}	t	t	t	2026-12-29 15:15:34.566081+00
10	9	{"name":"diary","description":"diary","version":"1.0","organization":"default","workflow":"diary","capabilities":{"streaming":true,"pushNotifications":true},"inputModes":["text/plain"],"outputModes":["text/plain"],"extendedSkills":[],"skills":[{"id":"diary","name":"diary","description":"diary","tags":["diary"]}],"auth":{"scheme":"bearer","description":"An Auth Key of the agent's workflow"}}	diary\ndiary\ndiary\ndiary\ndiary\ndiary\ndiary	{diary}	t	t	t	2026-12-29 15:15:36.125158+00
12	11	{"name":"환율-에이전트","description":"Quotes exchange rates","version":"2.0","inputModes":["text/plain"],"outputModes":["text/plain"],"skills":[{"id":"fx","name":"Rates","description":"Quotes a rate","tags":["fx"]}],"organization":"default","workflow":"elsewhere","capabilities":{"streaming":true,"pushNotifications":true},"extendedSkills":[],"auth":{"scheme":"bearer","description":"An Auth Key of the agent's workflow"}}	환율에이전트\nelsewhere\nquotes exchange rates\nfx\nrates\nquotes a rate\nfx	{fx}	t	t	t	2026-12-29 15:15:37.102132+00
\.


--
-- Data for Name: chat_apps; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.chat_apps (id, tenant_id, name, workflow_id) FROM stdin;
1	1	은행 · Bank	1
\.


--
-- Data for Name: conversations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.conversations (id, workflow_id, memory, most_bytes, updated_at) FROM stdin;
f2f12f21-66da-5379-a697-b0e4ace2b409	9	{"\\"said\\"": "[\\"nul \\\\u0000, half \\\\ud800, 한글 🙂\\",\\"ask\\"]"}	6291456	2026-12-29 15:15:36.276504+00
52a1c15a-85b8-ebcd-c236-417a4249cbd7	9	{"\\"said\\"": "[\\"fail\\"]"}	6291456	2026-12-29 15:15:36.284203+00
01254497-a50d-59a3-649b-fb92f2c74ab6	9	{"\\"said\\"": "[\\"ask\\"]"}	6291456	2026-12-29 15:15:36.306459+00
de192e4e-807e-b422-8581-ed18c4207b24	9	{"\\"said\\"": "[\\"from GenOS\\"]"}	6291456	2026-12-29 15:15:36.347816+00
396aad28-cbf4-af05-bcc0-da7b004bbe00	4	{"\\"01a2c25f-0938-70e2-9bc4-ff51721da5bb\\"": "{\\"language\\":\\"en\\",\\"amount\\":50000,\\"recipient\\":\\"Mom\\"}"}	6291456	2026-12-29 15:15:37.926041+00
5de008cb-9d2e-8361-9ccf-dc25c6f3f8b2	1	{"\\"pending\\"": "{\\"taskId\\":\\"01a2c25f-0938-70e2-9bc4-ff51721da5bb\\",\\"question\\":\\"Transfer 50,000 won to Mom? (yes/no)\\"}"}	6291456	2026-12-29 15:15:37.933988+00
\.


--
-- Data for Name: deployments; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.deployments (id, workflow_id, revision, reason, state, sealed_secrets, progress, problem, ready_sandboxes, addresses, isolated, asleep, failed_starts, next_start_at, keeper, kept_until, created_at, activated_at, drain_until) FROM stdin;
01a2c25e-fb2f-77de-b385-8271ff2e549b	1	1	deploy	active	v1.CoDVBIs8Pl8ZZVHT.N3QPaa0xgF/eiUmhwS7Hbw==.PZQ=	serving	\N	1	{"01a2c25e-fb2f-77de-b385-8271ff2e549b.fb72e4":{"path":"/run/moim/sandboxes/01a2c25e-fb2f-77de-b385-8271ff2e549b.fb72e4/box/runner.sock"}}	t	f	0	2026-12-29 15:15:34.314367+00	11c3366e-7e96-487f-a973-deeb98e6c671	2026-12-29 15:15:48.492189+00	2026-12-29 15:15:34.319704+00	2026-12-29 15:15:34.566081+00	\N
01a2c25f-013c-725a-abef-19d575543ca5	9	2	deploy	active	v1.VTOOsGzk7I/yI8tT.r8VAVeAuPe4SvzpEJRuXWQ==.bzL0wmewaFnXqql0NC9XIpV0	serving	\N	1	{"01a2c25f-013c-725a-abef-19d575543ca5.43502f":{"path":"/run/moim/sandboxes/01a2c25f-013c-725a-abef-19d575543ca5.43502f/box/runner.sock"}}	t	f	0	2026-12-29 15:15:35.859198+00	11c3366e-7e96-487f-a973-deeb98e6c671	2026-12-29 15:15:45.873342+00	2026-12-29 15:15:35.868639+00	2026-12-29 15:15:36.125158+00	\N
01a2c25e-ffff-7306-8a3a-2ba28128aae6	9	1	deploy	retired	\N	serving	\N	0	{}	t	f	0	2026-12-29 15:15:35.542193+00	11c3366e-7e96-487f-a973-deeb98e6c671	2026-12-29 15:15:45.55652+00	2026-12-29 15:15:35.551392+00	2026-12-29 15:15:35.808544+00	2026-12-29 16:15:36.125158+00
01a2c25e-f914-70df-a31d-84debffaad1b	2	1	deploy	active	v1.vtO3xxUW+hy035BG.HKpOSrOfTHz0f2uiKRiE7Q==.M3U=	serving	\N	1	{"01a2c25e-f914-70df-a31d-84debffaad1b.63c8f5":{"path":"/run/moim/sandboxes/01a2c25e-f914-70df-a31d-84debffaad1b.63c8f5/box/runner.sock"}}	t	f	0	2026-12-29 15:15:33.753134+00	11c3366e-7e96-487f-a973-deeb98e6c671	2026-12-29 15:15:47.492483+00	2026-12-29 15:15:33.782495+00	2026-12-29 15:15:34.185164+00	\N
01a2c25e-f930-7461-9ee1-aae6b017ff6a	3	1	deploy	active	v1.WGakyMESznDgZWrU.F7EhCimWJc0uVk6C4Ohw8w==.VJU=	serving	\N	1	{"01a2c25e-f930-7461-9ee1-aae6b017ff6a.748411":{"path":"/run/moim/sandboxes/01a2c25e-f930-7461-9ee1-aae6b017ff6a.748411/box/runner.sock"}}	t	f	0	2026-12-29 15:15:33.764928+00	11c3366e-7e96-487f-a973-deeb98e6c671	2026-12-29 15:15:47.492483+00	2026-12-29 15:15:33.811265+00	2026-12-29 15:15:34.193175+00	\N
01a2c25e-f929-758a-a302-528dfbc66c63	4	1	deploy	active	v1.sq2paJTmU+XcRKR/.wMNuD6J2kgijskNBmUlCtg==.N7w=	serving	\N	1	{"01a2c25e-f929-758a-a302-528dfbc66c63.839afc":{"path":"/run/moim/sandboxes/01a2c25e-f929-758a-a302-528dfbc66c63.839afc/box/runner.sock"}}	t	f	0	2026-12-29 15:15:33.767096+00	11c3366e-7e96-487f-a973-deeb98e6c671	2026-12-29 15:15:47.492483+00	2026-12-29 15:15:33.801291+00	2026-12-29 15:15:34.172588+00	\N
\.


--
-- Data for Name: doomed_tasks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.doomed_tasks (erasure_id, task_id) FROM stdin;
\.


--
-- Data for Name: external_agents; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.external_agents (workflow_id, settings, endpoint, version, card_problem, call_problem, checked_at, check_after) FROM stdin;
11	{"cardUrl":"http://127.0.0.1:41621/.well-known/agent-card.json","listed":true,"concurrency":256,"timeoutMs":300000}	{"url":"http://127.0.0.1:41621/agent","binding":"JSONRPC","version":"1.0","streams":true}	13	\N	\N	2026-12-29 15:15:37.102132+00	2026-12-29 15:20:37.102132+00
\.


--
-- Data for Name: grant_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.grant_keys (token_hash, grant_id, grant_version, deployment_id, caller) FROM stdin;
ae080292c73fb82ffc50b686a9a6c56738d3174cf5963fdd83f736e91078c3ae	64687dcd-2bcd-48c5-8a7e-ed616c6e2fd3	5	01a2c25e-fb2f-77de-b385-8271ff2e549b	workflow:default/master
208c8568a12f7a265a32550691499982325a83d4170bd5be228f7b09b4391ad1	15ddaa7c-6fa6-4997-b2b6-cfc85bd9cf84	4	01a2c25e-fb2f-77de-b385-8271ff2e549b	workflow:default/master
0a8137a8193e415191d69e34fab754ff5d788d00ac71627dab28ab2e35fe4104	6ddcfdc5-5959-4ad0-925b-91f01c7ce886	6	01a2c25e-fb2f-77de-b385-8271ff2e549b	workflow:default/master
\.


--
-- Data for Name: grants; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.grants (id, caller_id, callee_tenant, callee_name, callee_id, state, version, requested_at, decided_at) FROM stdin;
15ddaa7c-6fa6-4997-b2b6-cfc85bd9cf84	1	team-b	transfer	4	granted	4	2026-12-29 15:15:33.64967+00	2026-12-29 15:15:34.272301+00
64687dcd-2bcd-48c5-8a7e-ed616c6e2fd3	1	team-a	balance	2	granted	5	2026-12-29 15:15:33.64967+00	2026-12-29 15:15:34.281204+00
6ddcfdc5-5959-4ad0-925b-91f01c7ce886	1	team-c	advice	3	granted	6	2026-12-29 15:15:33.64967+00	2026-12-29 15:15:34.288257+00
\.


--
-- Data for Name: kysely_migration; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.kysely_migration (name, "timestamp") FROM stdin;
0001-teams	2026-12-29T15:15:33.192Z
0002-registry	2026-12-29T15:15:33.216Z
0003-tasks	2026-12-29T15:15:33.231Z
0004-pushes	2026-12-29T15:15:33.236Z
0005-telemetry	2026-12-29T15:15:33.240Z
\.


--
-- Data for Name: kysely_migration_lock; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.kysely_migration_lock (id, is_locked) FROM stdin;
migration_lock	0
\.


--
-- Data for Name: later_parents; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.later_parents (parent_task_id, task_id) FROM stdin;
\.


--
-- Data for Name: members; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.members (id, name, administrator, password_hash, oidc_identity, linkable, groups, created_at, removed_at) FROM stdin;
1	ada	f	$argon2id$v=19$m=19456,t=2,p=1$3uOks68A6S/nnrCij/YPRQ$9JlxlJtq34a1wrhh++qt9ZUtJA4VgO8avGGDS32Nv4Q	\N	f	{}	2026-12-29 15:15:34.77156+00	\N
2	invited	f	\N	\N	f	{}	2026-12-29 15:15:34.859152+00	\N
\.


--
-- Data for Name: one_time_codes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.one_time_codes (code_hash, purpose, member_id, expires_at) FROM stdin;
27d89bc7a10b18d6ee9a713f2232946dfc24515455e271ca7c6226561ae46322	link	\N	2026-12-29 16:15:34.672144+00
635579d74b9aecc7d4a93556707bd29ed530886b5e2185c849a7334fbda51761	invitation	2	2027-01-05 15:15:34.859152+00
\.


--
-- Data for Name: push_attempts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.push_attempts (config_id, id, seq, attempt, at, duration_ms, status, problem) FROM stdin;
13c3aff5-da1d-238e-175f-52bb0e6cca89	1	5	1	2026-12-29 15:15:36.759445+00	18	204	\N
\.


--
-- Data for Name: push_configs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.push_configs (id, task_id, workflow_id, dialect, sealed, origin, url_hash, acked_seq, last_seq, snapshot_seq, attempts, failing_since, abandoned, due_at, fence, created_at) FROM stdin;
13c3aff5-da1d-238e-175f-52bb0e6cca89	01a2c25f-0281-750d-8e96-b6fd8eba4e8d	9	1.0	v1.bKb1FPgXOaXec1JL.DLYuuJb5cpOMIezpE+MkVw==.OqH7LjiWxxj7tx/FXEacYO3RrrPdhxApCCSDy9RAtL+UiQ3suKJjzu3He9Wh5HxfUdseyXKXpGSMc7ao71u4Nz+K91XCdpdajtENpa8CgRxdk8+SmlbZonSGjgtSP1+0KLq3EyCesh90dsnewKQfFpDM8O2xi6uoRj/Ec61KI6XUPr5N3eEXWb4H3Q==	http://127.0.0.1:39353	k7jClblsL7mxUBq80d82YcfpmPKpMPWC/7m1cTPIv9Y=	5	5	5	0	\N	f	\N	\N	2026-12-29 15:15:36.722644+00
\.


--
-- Data for Name: queues; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.queues (workflow_id, workflow_name, deployment_id, paused, superseded, concurrency, queue_timeout) FROM stdin;
4	team-b/transfer	01a2c25e-f929-758a-a302-528dfbc66c63	f	{}	256	00:05:00
2	team-a/balance	01a2c25e-f914-70df-a31d-84debffaad1b	f	{}	256	00:05:00
3	team-c/advice	01a2c25e-f930-7461-9ee1-aae6b017ff6a	f	{}	256	00:05:00
1	default/master	01a2c25e-fb2f-77de-b385-8271ff2e549b	f	{}	256	00:05:00
9	default/diary	01a2c25f-013c-725a-abef-19d575543ca5	f	{}	256	00:05:00
11	default/elsewhere	00000000-0000-0000-0000-000000000000	f	{}	256	00:05:00
\.


--
-- Data for Name: revisions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.revisions (workflow_id, number, digest, manifest, files, requirements_lock, created_at) FROM stdin;
1	1	37b849b0f9707e4ba6a7950fb0f245d93127fb21eb2a128e31ee8b20e39f5867	{"name":"master","steps":["main.py"],"env":{},"a2a":{"name":"은행-마스터-에이전트","description":"잔액 조회, 이체, 재무 상담을 맡은 에이전트에게 연결합니다. The bank's front desk for balances, transfers and advice.","version":"1.0","capabilities":{"streaming":true,"pushNotifications":true},"skills":[{"id":"banking","name":"은행 업무 · Banking","description":"잔액 조회, 이체, 재무 상담. Balances, transfers and advice.","tags":["banking"],"examples":["잔액 알려줘","엄마에게 5만원 보내줘","What is my balance?","Send 50000 won to Mom"]}],"extendedSkills":[],"extensions":[],"outputModes":["text/plain"],"listed":true},"mcp":{"tools":[]},"calls":["team-a/balance","team-b/transfer","team-c/advice"],"sandbox":{"replicas":1,"concurrency":256,"cpu":500,"memory":536870912,"timeout":300000,"queueTimeout":300000,"retries":0,"idleAfter":"never"}}	[{"path":"main.py","content":"IiIiVGhlIGJhbmsncyBmcm9udCBkZXNrLiBJdCByb3V0ZXMgZWFjaCBtZXNzYWdlIHRvIHRoZSBzdWItYWdlbnRzIHRoYXQgaXQgbmVlZHMuIiIiCgppbXBvcnQgYXN5bmNpbwppbXBvcnQgcmUKZnJvbSBjb2xsZWN0aW9ucy5hYmMgaW1wb3J0IEFzeW5jSXRlcmF0b3IKZnJvbSB0eXBpbmcgaW1wb3J0IEFueQoKaW1wb3J0IG1vaW0KCiMgQnkgc3ViLWFnZW50LCBpbiBwbGFjZSBvZiBhIG1vZGVsJ3MgY2hvaWNlIG9mIHRvb2wuCklOVEVOVFMgPSB7CiAgICAiYmFsYW5jZSI6IHIi7J6U7JWhfOyelOqzoHzslrzrp4ggPyjsnoh864KoKXxiYWxhbmNlfGhvdyBtdWNoIChtb25leSApPyhkbyBpIGhhdmV8aXMgKGlufGxlZnQpKSIsCiAgICAiYWR2aWNlIjogciLsobDslrh87LaU7LKcfOyDgeuLtHztiKzsnpB87J6s7YWM7YGsfOyggOy2lSg/ISA/6rOE7KKMKXxhZHZpW2NzXWV8cmVjb21tZW5kfGludmVzdHxcYnNhdihlfGluZylcYiIsCiAgICAidHJhbnNmZXIiOiByIuydtOyytHzshqHquIh867O064K0fHRyYW5zZmVyfFxiKHNlbmR8cGF5fHdpcmUpXGIiLAp9CkhFTFAgPSAi7J6U7JWhIOyhsO2ajCwg7J207LK0LCDsnqzrrLQg7IOB64u07J2EIOuPhOyZgOuTnOumveuLiOuLpC4gSSBjYW4gdGVsbCB5b3VyIGJhbGFuY2UsIG1ha2UgYSB0cmFuc2Zlciwgb3IgZ2l2ZSBhZHZpY2UuIgoKCmRlZiB0YWtlX3BlbmRpbmdfdHJhbnNmZXIoZGF0YTogZGljdFtzdHIsIEFueV0pIC0+IGRpY3Rbc3RyLCBzdHJdIHwgTm9uZToKICAgICIiIkl0IGNvdW50cyBvbmx5IHdoaWxlIGl0cyBxdWVzdGlvbiBpcyB0aGUgbGFzdCB0aGluZyB0aGF0IHRoZSBjdXN0b21lciB3YXMgdG9sZC4KCiAgICBPdGhlcndpc2UgYSAieWVzIiBtYXkgbWVhbiBzb21ldGhpbmcgZWxzZSwgb3IgdGhlIGN1c3RvbWVyIGhhcyBjYW5jZWxlZCB0aGUgdGFzayB0aGF0IGFza2VkLgogICAgIiIiCiAgICBwZW5kaW5nOiBkaWN0W3N0ciwgc3RyXSB8IE5vbmUgPSBkYXRhWyJtZW1vcnkiXS5wb3AoInBlbmRpbmciLCBOb25lKQogICAgdG9sZCA9IFtlYWNoWyJ0ZXh0Il0gZm9yIGVhY2ggaW4gZGF0YVsiYTJhIl1bImNvbnZlcnNhdGlvbiJdIGlmIGVhY2hbInJvbGUiXSA9PSAiYWdlbnQiXQogICAgcmV0dXJuIHBlbmRpbmcgaWYgcGVuZGluZyBhbmQgdG9sZCBhbmQgdG9sZFstMV0uZW5kc3dpdGgocGVuZGluZ1sicXVlc3Rpb24iXSkgZWxzZSBOb25lCgoKZGVmIGNoZWNrZWQoYWdlbnQ6IHN0ciwgYW5zd2VyOiBtb2ltLlJlc3VsdCkgLT4gbW9pbS5SZXN1bHQ6CiAgICBpZiBhbnN3ZXIuc3RhdGUgbm90IGluICgiY29tcGxldGVkIiwgImlucHV0LXJlcXVpcmVkIik6CiAgICAgICAgcmFpc2UgUnVudGltZUVycm9yKGYiVGhlIHthZ2VudH0gYWdlbnQgZGlkIG5vdCBmaW5pc2g6IHthbnN3ZXIudGV4dH0iKQogICAgcmV0dXJuIGFuc3dlcgoKCmFzeW5jIGRlZiBhc2soYWdlbnQ6IHN0ciwgcXVlc3Rpb246IHN0ciwgdGFza19pZDogc3RyIHwgTm9uZSkgLT4gbW9pbS5SZXN1bHQ6CiAgICByZXR1cm4gY2hlY2tlZChhZ2VudCwgYXdhaXQgbW9pbS5jYWxsKGFnZW50LCBxdWVzdGlvbiwgdGFza19pZD10YXNrX2lkKSkKCgphc3luYyBkZWYgcnVuKGRhdGE6IGRpY3Rbc3RyLCBBbnldKSAtPiBBc3luY0l0ZXJhdG9yW3N0ciB8IGRpY3Rbc3RyLCBBbnldXToKICAgIHF1ZXN0aW9uLCBwZW5kaW5nID0gZGF0YVsicXVlc3Rpb24iXSwgdGFrZV9wZW5kaW5nX3RyYW5zZmVyKGRhdGEpCiAgICBhZ2VudHMgPSBbYWdlbnQgZm9yIGFnZW50LCB3b3JkcyBpbiBJTlRFTlRTLml0ZW1zKCkgaWYgcmUuc2VhcmNoKHdvcmRzLCBxdWVzdGlvbiwgcmUuSSldCiAgICBpZiBwZW5kaW5nIGFuZCBub3QgYWdlbnRzOgogICAgICAgIGFnZW50cyA9IFsidHJhbnNmZXIiXQoKICAgIGlmIGFnZW50cyA9PSBbImFkdmljZSJdIGFuZCBub3QgcGVuZGluZzoKICAgICAgICBhZHZpY2UgPSBtb2ltLnN0cmVhbSgiYWR2aWNlIiwgcXVlc3Rpb24pCiAgICAgICAgYXN5bmMgZm9yIGNodW5rIGluIGFkdmljZToKICAgICAgICAgICAgeWllbGQgY2h1bmsKICAgICAgICBjaGVja2VkKCJhZHZpY2UiLCBhZHZpY2UucmVzdWx0KQogICAgICAgIHJldHVybgoKICAgIG9wZW5fdGFza3MgPSB7InRyYW5zZmVyIjogcGVuZGluZ1sidGFza0lkIl19IGlmIHBlbmRpbmcgZWxzZSB7fQogICAgYW5zd2VycyA9IGF3YWl0IGFzeW5jaW8uZ2F0aGVyKCooYXNrKGFnZW50LCBxdWVzdGlvbiwgb3Blbl90YXNrcy5nZXQoYWdlbnQpKSBmb3IgYWdlbnQgaW4gYWdlbnRzKSkKICAgIGxpbmVzID0gW2Fuc3dlci50ZXh0IGZvciBhbnN3ZXIgaW4gYW5zd2Vyc10KICAgIGlmICJ0cmFuc2ZlciIgaW4gYWdlbnRzOgogICAgICAgIGFza3MgPSBhbnN3ZXJzWy0xXS5zdGF0ZSA9PSAiaW5wdXQtcmVxdWlyZWQiCiAgICAgICAgcGVuZGluZyA9IHsidGFza0lkIjogYW5zd2Vyc1stMV0udGFza19pZCwgInF1ZXN0aW9uIjogbGluZXNbLTFdfSBpZiBhc2tzIGVsc2UgTm9uZQogICAgZWxpZiBwZW5kaW5nOgogICAgICAgICMgQSBxdWVzdGlvbiBvbiB0aGUgc2lkZSBoYXMgYmVlbiBhbnN3ZXJlZCwgYW5kIHRoZSB0cmFuc2ZlciBzdGlsbCB3YWl0cy4KICAgICAgICBsaW5lcy5hcHBlbmQocGVuZGluZ1sicXVlc3Rpb24iXSkKCiAgICBpZiBwZW5kaW5nOgogICAgICAgIGRhdGFbIm1lbW9yeSJdWyJwZW5kaW5nIl0gPSBwZW5kaW5nCiAgICBhcnRpZmFjdHMgPSBbZWFjaCBmb3IgYW5zd2VyIGluIGFuc3dlcnMgZm9yIGVhY2ggaW4gYW5zd2VyLmFydGlmYWN0cyBpZiBlYWNoLmdldCgibmFtZSIpICE9ICJyZXNwb25zZSJdCiAgICByZXN1bHQgPSB7CiAgICAgICAgInRleHQiOiAiXG4iLmpvaW4obGluZXMpIG9yIEhFTFAsCiAgICAgICAgImEyYV9zdGF0dXMiOiAiaW5wdXQtcmVxdWlyZWQiIGlmIHBlbmRpbmcgZWxzZSAiY29tcGxldGVkIiwKICAgICAgICAiYTJhX2FydGlmYWN0cyI6IGFydGlmYWN0cywKICAgIH0KICAgIHlpZWxkIHsiZXZlbnQiOiAicmVzdWx0IiwgImRhdGEiOiByZXN1bHR9Cg=="},{"path":"moim.yaml","content":"bmFtZTogbWFzdGVyCmNhbGxzOiBbdGVhbS1hL2JhbGFuY2UsIHRlYW0tYi90cmFuc2ZlciwgdGVhbS1jL2FkdmljZV0gIyBFYWNoIHRlYW0gZ3JhbnRzIGl0LCBhbmQgTW9pbSB0aGVuIGdpdmVzIGl0IHRoZSBrZXkuCmEyYToKICBuYW1lOiDsnYDtlokt66eI7Iqk7YSwLeyXkOydtOyghO2KuAogIGRlc2NyaXB0aW9uOiDsnpTslaEg7KGw7ZqMLCDsnbTssrQsIOyerOustCDsg4Hri7TsnYQg66eh7J2AIOyXkOydtOyghO2KuOyXkOqyjCDsl7DqsrDtlanri4jri6QuIFRoZSBiYW5rJ3MgZnJvbnQgZGVzayBmb3IgYmFsYW5jZXMsIHRyYW5zZmVycyBhbmQgYWR2aWNlLgogIHNraWxsczoKICAgIC0gaWQ6IGJhbmtpbmcKICAgICAgbmFtZTog7J2A7ZaJIOyXheustCDCtyBCYW5raW5nCiAgICAgIGRlc2NyaXB0aW9uOiDsnpTslaEg7KGw7ZqMLCDsnbTssrQsIOyerOustCDsg4Hri7QuIEJhbGFuY2VzLCB0cmFuc2ZlcnMgYW5kIGFkdmljZS4KICAgICAgZXhhbXBsZXM6IFvsnpTslaEg7JWM66Ck7KSYLCDsl4Trp4jsl5DqsowgNeunjOybkCDrs7TrgrTspJgsIFdoYXQgaXMgbXkgYmFsYW5jZT8sIFNlbmQgNTAwMDAgd29uIHRvIE1vbV0K"}]	\N	2026-12-29 15:15:33.64967+00
2	1	08b8cb559582af1e594fd930472c62d325e040d37c4292c556788ff4ada2e4af	{"name":"balance","tenant":"team-a","steps":["main.py"],"env":{},"a2a":{"name":"잔액조회-에이전트","description":"계좌 잔액을 알려 줍니다. Tells the customer's account balances.","version":"1.0","capabilities":{"streaming":true,"pushNotifications":true},"skills":[],"extendedSkills":[],"extensions":[],"outputModes":["text/plain"],"listed":true},"mcp":{"tools":[{"name":"get_balance","description":"계좌 잔액 조회. Look up an account's balance.","inputSchema":{"type":"object","properties":{"account":{"type":"string","enum":["checking","savings"]}}}}]},"calls":[],"sandbox":{"replicas":1,"concurrency":256,"cpu":500,"memory":536870912,"timeout":300000,"queueTimeout":300000,"retries":0,"idleAfter":"never"}}	[{"path":"main.py","content":"IiIiVGVhbSBBJ3MgYWdlbnQuIEEgcGxhaW4gZnVuY3Rpb24sIHdoaWNoIE1vaW0gcnVucyBpbiBhIHRocmVhZCwgYXMgYmxvY2tpbmcgZGF0YWJhc2UgY29kZSB3b3VsZCBuZWVkLiIiIgoKaW1wb3J0IHJlCmZyb20gdHlwaW5nIGltcG9ydCBBbnkKCiMgU3RhbmRzIGluIGZvciB0aGUgYmFuaydzIGxlZGdlci4KQUNDT1VOVFMgPSB7ImNoZWNraW5nIjogKCLsnoXstpzquIgg6rOE7KKMIiwgMV8yNTBfMDAwKSwgInNhdmluZ3MiOiAoIuyggOy2lSDqs4TsoowiLCA4XzQwMF8wMDApfQoKCmRlZiBydW4oZGF0YTogZGljdFtzdHIsIEFueV0pIC0+IHN0cjoKICAgIHF1ZXN0aW9uID0gZGF0YVsicXVlc3Rpb24iXQogICAgYWNjb3VudCA9IGRhdGEuZ2V0KCJhY2NvdW50Iikgb3IgKAogICAgICAgICJzYXZpbmdzIiBpZiByZS5zZWFyY2goIuyggOy2lSA/6rOE7KKMfHNhdmluZ3MgYWNjb3VudCIsIHF1ZXN0aW9uLCByZS5JKSBlbHNlICJjaGVja2luZyIKICAgICkKICAgIGtvcmVhbl9uYW1lLCB3b24gPSBBQ0NPVU5UU1thY2NvdW50XQogICAgaWYgcmUuc2VhcmNoKCJb6rCALe2eo10iLCBxdWVzdGlvbik6CiAgICAgICAgcmV0dXJuIGYie2tvcmVhbl9uYW1lfSDsnpTslaHsnYAge3dvbjosfeybkOyeheuLiOuLpC4iCiAgICByZXR1cm4gZiJZb3VyIHthY2NvdW50fSBhY2NvdW50IGJhbGFuY2UgaXMge3dvbjosfSB3b24uIgo="},{"path":"moim.yaml","content":"bmFtZTogYmFsYW5jZQp0ZW5hbnQ6IHRlYW0tYQphMmE6CiAgbmFtZTog7J6U7JWh7KGw7ZqMLeyXkOydtOyghO2KuAogIGRlc2NyaXB0aW9uOiDqs4Tsoowg7J6U7JWh7J2EIOyVjOugpCDspI3ri4jri6QuIFRlbGxzIHRoZSBjdXN0b21lcidzIGFjY291bnQgYmFsYW5jZXMuCm1jcDoKICB0b29sczogIyBFYWNoIHRvb2wgaXMgYWxzbyBhIHNraWxsIG9uIHRoZSBhZ2VudCdzIGNhcmQuCiAgICAtIG5hbWU6IGdldF9iYWxhbmNlCiAgICAgIGRlc2NyaXB0aW9uOiDqs4Tsoowg7J6U7JWhIOyhsO2ajC4gTG9vayB1cCBhbiBhY2NvdW50J3MgYmFsYW5jZS4KICAgICAgaW5wdXRTY2hlbWE6CiAgICAgICAgdHlwZTogb2JqZWN0CiAgICAgICAgcHJvcGVydGllczoKICAgICAgICAgIGFjY291bnQ6IHsgdHlwZTogc3RyaW5nLCBlbnVtOiBbY2hlY2tpbmcsIHNhdmluZ3NdIH0K"}]	\N	2026-12-29 15:15:33.753134+00
3	1	03f0d5cf3b9aea23d52735d6c5be4395732d365e58efa860aacbc6a3a6c1a3d8	{"name":"advice","tenant":"team-c","steps":["main.py"],"env":{},"a2a":{"name":"재무상담-에이전트","description":"저축과 투자를 상담합니다. Gives advice on saving and investing, as a stream.","version":"1.0","capabilities":{"streaming":true,"pushNotifications":true},"skills":[{"id":"advice","name":"재무 상담 · Advice","description":"저축과 투자에 관한 일반적인 조언. General advice on saving and investing.","tags":["advice"],"examples":["저축 방법을 추천해줘","Any advice on saving?"]}],"extendedSkills":[],"extensions":[],"outputModes":["text/plain"],"listed":true},"mcp":{"tools":[]},"calls":[],"sandbox":{"replicas":1,"concurrency":256,"cpu":500,"memory":536870912,"timeout":300000,"queueTimeout":300000,"retries":0,"idleAfter":"never"}}	[{"path":"main.py","content":"IiIiVGVhbSBDJ3MgYWdlbnQuIEEgZ2VuZXJhdG9yOiBlYWNoIHN0cmluZyB0aGF0IGl0IHlpZWxkcyByZWFjaGVzIHRoZSBjYWxsZXIgYXQgb25jZS4iIiIKCmltcG9ydCBhc3luY2lvCmltcG9ydCByZQpmcm9tIGNvbGxlY3Rpb25zLmFiYyBpbXBvcnQgQXN5bmNJdGVyYXRvcgpmcm9tIHR5cGluZyBpbXBvcnQgQW55CgpLT1JFQU4gPSAi66i87KCAIOyEnSDri6zsuZgg7IOd7Zmc67mE66W8IOu5hOyDgeq4iOycvOuhnCDrqqjsnLzshLjsmpQuIOq3uOuLpOydjCDsm5TquInrgqDrp4jri6Qg7J287KCVIOq4iOyVoeydhCDsoIDstpUg6rOE7KKM66GcIOyYruq4sOyEuOyalC4iCkVOR0xJU0ggPSAiRmlyc3Qgc2V0IGFzaWRlIHRocmVlIG1vbnRocyBvZiBleHBlbnNlcy4gVGhlbiBtb3ZlIGEgZml4ZWQgc3VtIHRvIHNhdmluZ3Mgb24gZXZlcnkgcGF5ZGF5LiIKCgphc3luYyBkZWYgcnVuKGRhdGE6IGRpY3Rbc3RyLCBBbnldKSAtPiBBc3luY0l0ZXJhdG9yW3N0cl06CiAgICBhZHZpY2UgPSBLT1JFQU4gaWYgcmUuc2VhcmNoKCJb6rCALe2eo10iLCBkYXRhWyJxdWVzdGlvbiJdKSBlbHNlIEVOR0xJU0gKICAgIGZvciB3b3JkIGluIHJlLmZpbmRhbGwociJcUytccyoiLCBhZHZpY2UpOgogICAgICAgIGF3YWl0IGFzeW5jaW8uc2xlZXAoMC4wMikgICMgQSBtb2RlbCdzIHBhY2UuCiAgICAgICAgeWllbGQgd29yZAo="},{"path":"moim.yaml","content":"bmFtZTogYWR2aWNlCnRlbmFudDogdGVhbS1jCmEyYToKICBuYW1lOiDsnqzrrLTsg4Hri7Qt7JeQ7J207KCE7Yq4CiAgZGVzY3JpcHRpb246IOyggOy2leqzvCDtiKzsnpDrpbwg7IOB64u07ZWp64uI64ukLiBHaXZlcyBhZHZpY2Ugb24gc2F2aW5nIGFuZCBpbnZlc3RpbmcsIGFzIGEgc3RyZWFtLgogIHNraWxsczoKICAgIC0gaWQ6IGFkdmljZQogICAgICBuYW1lOiDsnqzrrLQg7IOB64u0IMK3IEFkdmljZQogICAgICBkZXNjcmlwdGlvbjog7KCA7LaV6rO8IO2IrOyekOyXkCDqtIDtlZwg7J2867CY7KCB7J24IOyhsOyWuC4gR2VuZXJhbCBhZHZpY2Ugb24gc2F2aW5nIGFuZCBpbnZlc3RpbmcuCiAgICAgIGV4YW1wbGVzOiBb7KCA7LaVIOuwqeuyleydhCDstpTsspztlbTspJgsIEFueSBhZHZpY2Ugb24gc2F2aW5nP10K"}]	\N	2026-12-29 15:15:33.764928+00
4	1	e4ce02e2c66f7fb907b1432e275cf6c443b2b15c66eb8e30fa72375dfa6d273c	{"name":"transfer","tenant":"team-b","steps":["main.py"],"env":{},"a2a":{"name":"이체처리-에이전트","description":"고객이 확인하면 이체합니다. Moves money after the customer confirms.","version":"1.0","capabilities":{"streaming":true,"pushNotifications":true},"skills":[{"id":"transfer","name":"이체 · Transfer","description":"받는 분과 금액을 확인받은 뒤 한 번만 이체합니다. Confirms recipient and amount, then pays once.","tags":["transfer"],"examples":["엄마에게 5만원 보내줘","Send 50000 won to Mom"]}],"extendedSkills":[],"extensions":[],"outputModes":["text/plain"],"listed":true},"mcp":{"tools":[]},"calls":[],"sandbox":{"replicas":1,"concurrency":256,"cpu":500,"memory":536870912,"timeout":300000,"queueTimeout":300000,"retries":0,"idleAfter":"never"}}	[{"path":"main.py","content":"IiIiVGVhbSBCJ3MgYWdlbnQuIEl0IGFza3MgYmVmb3JlIGl0IHBheXMuCgpJdCBwYXlzIG9uY2UgYmVjYXVzZSBNb2ltIHN0YXJ0cyBlYWNoIHR1cm4gYXQgbW9zdCBvbmNlLCBhbmQgdGFrZXMgbm8gbWVzc2FnZSBmb3IgYSB0YXNrIHRoYXQgaGFzIGVuZGVkLgoiIiIKCmltcG9ydCByZQpmcm9tIHR5cGluZyBpbXBvcnQgQW55Cgpmcm9tIHdvcmRpbmcgaW1wb3J0IFBIUkFTRVMsIGFza3NfZm9yX3RyYW5zZmVyLCByZWFkX2Ftb3VudCwgcmVhZF9hbnN3ZXIsIHJlYWRfcmVjaXBpZW50CgoKZGVmIHBheSh0YXNrX2lkOiBzdHIsIG9yZGVyOiBkaWN0W3N0ciwgQW55XSkgLT4gZGljdFtzdHIsIEFueV06CiAgICAiIiJTdGFuZHMgaW4gZm9yIHRoZSBiYW5rJ3MgbGVkZ2VyLiBBIHJlYWwgb25lIHNob3VsZCB0YWtlIHRoZSB0YXNrJ3MgaWQgYXMgaXRzIGlkZW1wb3RlbmN5IGtleS4iIiIKICAgIHByaW50KGYicGFpZCB7b3JkZXJbJ2Ftb3VudCddfSB3b24iKQogICAgcmV0dXJuIHsicmVjZWlwdElkIjogdGFza19pZCwgImFtb3VudCI6IG9yZGVyWyJhbW91bnQiXSwgInJlY2lwaWVudCI6IG9yZGVyWyJyZWNpcGllbnQiXX0KCgphc3luYyBkZWYgcnVuKGRhdGE6IGRpY3Rbc3RyLCBBbnldKSAtPiBkaWN0W3N0ciwgQW55XToKICAgIHRleHQsIG1lbW9yeSwgdGFza19pZCA9IGRhdGFbInF1ZXN0aW9uIl0sIGRhdGFbIm1lbW9yeSJdLCBkYXRhWyJhMmEiXVsidGFza0lkIl0KICAgICMgS2VwdCBieSB0YXNrLCBzbyB0aGF0IHR3byB0cmFuc2ZlcnMgaW4gb25lIGNvbnZlcnNhdGlvbiBjYW5ub3QgY29uZmlybSBlYWNoIG90aGVyLgogICAgb3JkZXIgPSBtZW1vcnkucG9wKHRhc2tfaWQsIE5vbmUpCiAgICBhbnN3ZXIgPSByZWFkX2Fuc3dlcih0ZXh0KSBpZiBvcmRlciBlbHNlIE5vbmUKICAgIG9yZGVyID0gb3JkZXIgb3IgewogICAgICAgICJsYW5ndWFnZSI6ICJrbyIgaWYgcmUuc2VhcmNoKCJb6rCALe2eo10iLCB0ZXh0KSBlbHNlICJlbiIsCiAgICAgICAgImFtb3VudCI6IE5vbmUsCiAgICAgICAgInJlY2lwaWVudCI6IE5vbmUsCiAgICB9CiAgICBwaHJhc2VzID0gUEhSQVNFU1tvcmRlclsibGFuZ3VhZ2UiXV0KCiAgICBpZiBhbnN3ZXIgPT0gIm5vIjoKICAgICAgICByZXR1cm4geyJ0ZXh0IjogcGhyYXNlc1siZGVjbGluZWQiXX0KICAgIGlmIGFuc3dlciA9PSAieWVzIiBhbmQgb3JkZXJbImFtb3VudCJdOgogICAgICAgIHJlY2VpcHQgPSB7Im5hbWUiOiAicmVjZWlwdCIsICJwYXJ0cyI6IFt7ImRhdGEiOiBwYXkodGFza19pZCwgb3JkZXIpfV19CiAgICAgICAgcmV0dXJuIHsidGV4dCI6IHBocmFzZXNbInBhaWQiXS5mb3JtYXQoKipvcmRlciksICJhMmFfYXJ0aWZhY3RzIjogW3JlY2VpcHRdfQoKICAgICMgT25jZSBhbiBvcmRlciBoYXMgYmVlbiByZWFkIGJhY2ssIG9ubHkgYSBuZXcgcmVxdWVzdCBjaGFuZ2VzIGl0LgogICAgaWYgbm90IG9yZGVyWyJhbW91bnQiXSBvciBhc2tzX2Zvcl90cmFuc2Zlcih0ZXh0KToKICAgICAgICBvcmRlclsiYW1vdW50Il0gPSByZWFkX2Ftb3VudCh0ZXh0KSBvciBvcmRlclsiYW1vdW50Il0KICAgICAgICBvcmRlclsicmVjaXBpZW50Il0gPSByZWFkX3JlY2lwaWVudCh0ZXh0KSBvciBvcmRlclsicmVjaXBpZW50Il0gb3IgcGhyYXNlc1sib3duIGFjY291bnQiXQogICAgbWVtb3J5W3Rhc2tfaWRdID0gb3JkZXIKICAgIHF1ZXN0aW9uID0gcGhyYXNlc1siY29uZmlybSIgaWYgb3JkZXJbImFtb3VudCJdIGVsc2UgImhvdyBtdWNoIl0KICAgIHJldHVybiB7InRleHQiOiBxdWVzdGlvbi5mb3JtYXQoKipvcmRlciksICJhMmFfc3RhdHVzIjogImlucHV0LXJlcXVpcmVkIn0K"},{"path":"moim.yaml","content":"bmFtZTogdHJhbnNmZXIKdGVuYW50OiB0ZWFtLWIKYTJhOgogIG5hbWU6IOydtOyytOyymOumrC3sl5DsnbTsoITtirgKICBkZXNjcmlwdGlvbjog6rOg6rCd7J20IO2ZleyduO2VmOuptCDsnbTssrTtlanri4jri6QuIE1vdmVzIG1vbmV5IGFmdGVyIHRoZSBjdXN0b21lciBjb25maXJtcy4KICBza2lsbHM6CiAgICAtIGlkOiB0cmFuc2ZlcgogICAgICBuYW1lOiDsnbTssrQgwrcgVHJhbnNmZXIKICAgICAgZGVzY3JpcHRpb246IOuwm+uKlCDrtoTqs7wg6riI7JWh7J2EIO2ZleyduOuwm+ydgCDrkqQg7ZWcIOuyiOunjCDsnbTssrTtlanri4jri6QuIENvbmZpcm1zIHJlY2lwaWVudCBhbmQgYW1vdW50LCB0aGVuIHBheXMgb25jZS4KICAgICAgZXhhbXBsZXM6IFvsl4Trp4jsl5DqsowgNeunjOybkCDrs7TrgrTspJgsIFNlbmQgNTAwMDAgd29uIHRvIE1vbV0Kc2FuZGJveDoKICByZXRyaWVzOiAwICMgVGhlIGRlZmF1bHQsIGFuZCB0aGUgcmlnaHQgb25lIGhlcmU6IGEgdHVybiB0aGF0IG1heSBoYXZlIHBhaWQgbXVzdCBub3QgcnVuIGFnYWluLgo="},{"path":"wording.py","content":"IiIiUmVhZHMgYW5kIHdyaXRlcyB0aGUgZmV3IHNlbnRlbmNlcyB0aGF0IGEgdHJhbnNmZXIgbmVlZHMsIGluIEtvcmVhbiBhbmQgRW5nbGlzaCwgd2l0aG91dCBhIG1vZGVsLiIiIgoKaW1wb3J0IHJlCmZyb20gZGVjaW1hbCBpbXBvcnQgRGVjaW1hbAoKUEhSQVNFUyA9IHsKICAgICJrbyI6IHsKICAgICAgICAiY29uZmlybSI6ICLrsJvripQg67aE7J2AIHtyZWNpcGllbnR9LCDquIjslaHsnYAge2Ftb3VudDosfeybkOyeheuLiOuLpC4g7J207LK07ZWg6rmM7JqUPyAo64SkL+yVhOuLiOyalCkiLAogICAgICAgICJob3cgbXVjaCI6ICLslrzrp4jrpbwg7J207LK07ZWg6rmM7JqUPyAo7JiIOiA166eM7JuQKSIsCiAgICAgICAgInBhaWQiOiAi7J207LK06rCAIOyZhOujjOuQmOyXiOyKteuLiOuLpC4g67Cb64qUIOu2hOydgCB7cmVjaXBpZW50fSwg6riI7JWh7J2AIHthbW91bnQ6LH3sm5DsnoXri4jri6QuIiwKICAgICAgICAiZGVjbGluZWQiOiAi7J207LK066W8IOy3qOyGjO2WiOyKteuLiOuLpC4g7Lac6riI65CcIOq4iOyVoeydgCDsl4bsirXri4jri6QuIiwKICAgICAgICAib3duIGFjY291bnQiOiAi67O47J24IOyggOy2lSDqs4TsoowiLAogICAgfSwKICAgICJlbiI6IHsKICAgICAgICAiY29uZmlybSI6ICJUcmFuc2ZlciB7YW1vdW50Oix9IHdvbiB0byB7cmVjaXBpZW50fT8gKHllcy9ubykiLAogICAgICAgICJob3cgbXVjaCI6ICJIb3cgbXVjaCB3b3VsZCB5b3UgbGlrZSB0byB0cmFuc2ZlciwgaW4gd29uPyAoRm9yIGV4YW1wbGU6IDUwMDAwKSIsCiAgICAgICAgInBhaWQiOiAiVHJhbnNmZXIgY29tcGxldGVkOiB7YW1vdW50Oix9IHdvbiB0byB7cmVjaXBpZW50fS4iLAogICAgICAgICJkZWNsaW5lZCI6ICJUaGUgdHJhbnNmZXIgaXMgY2FuY2VsZWQuIE5vIG1vbmV5IGhhcyBtb3ZlZC4iLAogICAgICAgICJvd24gYWNjb3VudCI6ICJ5b3VyIHNhdmluZ3MgYWNjb3VudCIsCiAgICB9LAp9CgpfTk8gPSAoCiAgICByIl5cVyoobm98bm9wZXxufHN0b3ApXGJ8XGIoY2FuY2VsfGRvblsnXHUyMDE5XT90fGRvIG5vdHxuZXZlciBtaW5kKVxiIgogICAgciJ87JWE64uIfOyVhOuHqHzst6jshox87Iur7Ja0fFvtlZjrgrRd7KeAID/rp4h87JWIID8o64+8fO2VtHztlaB867O0KSIKKQpfWUVTID0gKAogICAgciJ5ZXN8eXx5ZWFofHllcHxva3xva2F5fHN1cmV8Y29uZmlybShlZCk/fGdvIGFoZWFkfHByb2NlZWQiCiAgICByInzrhKR87JiIfOuEtXzsnZF86re4656Y7JqUP3zsoovslYTsmpQ/fOunnuyVhOyalD9866ee7Iq164uI64ukfCjtmZXsnbh87KeE7ZaJKSjtlbQgP+ykmHztlbQgP+yjvOyEuOyalHztlanri4jri6QpPyIKKQpfUE9MSVRFID0gciJwbGVhc2V8dGhhbmtzfHRoYW5rIHlvdXxkbyBpdHxzZW5kIGl0fCjrs7TrgrR87J207LK07ZW0fOyGoeq4iO2VtCkgPyjspJh87KO87IS47JqUKSIKX1ZFUkIgPSByInNlbmR8dHJhbnNmZXJ8cGF5fHdpcmUiCgpfRklHVVJFID0gciIoPzwhW1x3LC4kLV0pXGR7MSwxNX0oPzosXGR7M30pKig/OlwuXGQrKT8oPyFbXGQtXXxbLC5dXGQpIgpfRElHSVRTID0gIuydvOydtOyCvOyCrOyYpOycoey5oO2MlOq1rCIKX1VOSVRTID0geyLsi60iOiAxMCwgIuuwsSI6IDEwMCwgIuyynCI6IDEwMDAsICLrp4wiOiAxMCoqNCwgIuyWtSI6IDEwKio4fQpfTlVNQkVSID0gcmYie19GSUdVUkV9KD86W+yLreuwseyynOunjOyWtV0rID9cZHt7MCw0fX0pe3swLDZ9fSIKX1NQRUxUX05VTUJFUiA9IHJmIig/PCFcdykoPzpbe19ESUdJVFN9XT9b7Iut67Cx7LKc66eM7Ja1XSA/KXt7MSw4fX0iCgoKZGVmIGFza3NfZm9yX3RyYW5zZmVyKHRleHQ6IHN0cikgLT4gYm9vbDoKICAgIHJldHVybiByZS5zZWFyY2gocmYi7J207LK0fOyGoeq4iHzrs7TrgrR8XGIoe19WRVJCfSlcYiIsIHRleHQsIHJlLkkpIGlzIG5vdCBOb25lCgoKZGVmIHJlYWRfYW5zd2VyKHRleHQ6IHN0cikgLT4gc3RyIHwgTm9uZToKICAgICIiIkEgeWVzIGNvdW50cyBvbmx5IHdoZW4gdGhlIG1lc3NhZ2Ugc2F5cyBub3RoaW5nIGVsc2U6ICJ5ZXMsIGJ1dCBvbmx5IGhhbGYiIGlzIG5vIGNvbnNlbnQuIiIiCiAgICB0ZXh0ID0gdGV4dC5zdHJpcCgpLmxvd2VyKCkKICAgIGlmIHJlLnNlYXJjaChfTk8sIHRleHQpOgogICAgICAgIHJldHVybiAibm8iCiAgICB3b3JkcyA9IHJlLnN1YihyIltccywuIX5dKyIsICIgIiwgdGV4dCkuc3RyaXAoKQogICAgcmV0dXJuICJ5ZXMiIGlmIHJlLmZ1bGxtYXRjaChyZiIoe19ZRVN9KSggKHtfWUVTfXx7X1BPTElURX0pKXt7MCw1fX0iLCB3b3JkcykgZWxzZSBOb25lCgoKZGVmIF92YWx1ZV9vZihudW1iZXI6IHN0cikgLT4gRGVjaW1hbDoKICAgIHRvdGFsID0gZ3JvdXAgPSBkaWdpdHMgPSBEZWNpbWFsKDApCiAgICBmb3IgdG9rZW4gaW4gcmUuZmluZGFsbChyIltcZC5dK3xb6rCALe2eo10iLCBudW1iZXIucmVwbGFjZSgiLCIsICIiKSk6CiAgICAgICAgaWYgdG9rZW4gaW4gKCLrp4wiLCAi7Ja1Iik6CiAgICAgICAgICAgIHRvdGFsLCBncm91cCwgZGlnaXRzID0gdG90YWwgKyAoKGdyb3VwICsgZGlnaXRzKSBvciAxKSAqIF9VTklUU1t0b2tlbl0sIERlY2ltYWwoMCksIERlY2ltYWwoMCkKICAgICAgICBlbGlmIHRva2VuIGluIF9VTklUUzoKICAgICAgICAgICAgZ3JvdXAsIGRpZ2l0cyA9IGdyb3VwICsgKGRpZ2l0cyBvciAxKSAqIF9VTklUU1t0b2tlbl0sIERlY2ltYWwoMCkKICAgICAgICBlbHNlOgogICAgICAgICAgICBkaWdpdHMgPSBEZWNpbWFsKF9ESUdJVFMuaW5kZXgodG9rZW4pICsgMSBpZiB0b2tlbiBpbiBfRElHSVRTIGVsc2UgdG9rZW4pCiAgICByZXR1cm4gdG90YWwgKyBncm91cCArIGRpZ2l0cwoKCmRlZiByZWFkX2Ftb3VudCh0ZXh0OiBzdHIpIC0+IGludCB8IE5vbmU6CiAgICAiIiJXaG9sZSB3b24sIGZyb20gIjUwLDAwMCB3b24iLCAiMeunjCA17LKc7JuQIiBvciAi7Jik66eM7JuQIi4gTm9uZSB1bmxlc3MgdGhlIHRleHQgaGFzIGV4YWN0bHkgb25lIGFtb3VudC4iIiIKICAgIGluX3dvbiA9IHJlLmZpbmRhbGwocmYiKHtfTlVNQkVSfXx7X1NQRUxUX05VTUJFUn0pID8oPzrsm5B8d29ufGtydykiLCB0ZXh0LCByZS5JKQogICAgIyBBIG51bWJlciB3aXRob3V0ICJ3b24iIGNvdW50cyBvbmx5IHdoZXJlIG5vIG90aGVyIHVuaXQgZm9sbG93cyBpdC4KICAgIGZvdW5kID0gaW5fd29uIG9yIHJlLmZpbmRhbGwocmYiKHtfTlVNQkVSfSkoPz1cVyokfCB0byB8ID8oPzrsnbTssrR87Iah6riIfOuztOuCtCkpIiwgdGV4dCkKICAgIGFtb3VudHMgPSBbX3ZhbHVlX29mKGVhY2gpIGZvciBlYWNoIGluIGZvdW5kXQogICAgcmV0dXJuIGludChhbW91bnRzWzBdKSBpZiBsZW4oYW1vdW50cykgPT0gMSBhbmQgYW1vdW50c1swXSA+PSAxIGFuZCBhbW91bnRzWzBdICUgMSA9PSAwIGVsc2UgTm9uZQoKCmRlZiByZWFkX3JlY2lwaWVudCh0ZXh0OiBzdHIpIC0+IHN0ciB8IE5vbmU6CiAgICBwYXR0ZXJucyA9ICgKICAgICAgICByIihcU3sxLDQwfT8pID8oPzrsl5Dqsox87ZWc7YWMfOq7mCkiLAogICAgICAgIHIiKFxkezIsNn0oPzotXGR7Miw4fSl7MiwzfSkiLAogICAgICAgIHJmIlxiKD86e19WRVJCfSlcYi57ezAsODB9fT9cYnRvICgoPzpteSB8dGhlICk/W1x3LV17ezEsNDB9fSkiLAogICAgICAgIHJmIlxiKD86e19WRVJCfSkgKD8hYWJvdXQgfGFyb3VuZCB8YW5vdGhlciApKCg/Om15IHx0aGUgKT9bYS16XXt7MSw0MH19KSBcJD9cZCIsCiAgICApCiAgICByZXR1cm4gbmV4dCgoZm91bmRbMV0gZm9yIGVhY2ggaW4gcGF0dGVybnMgaWYgKGZvdW5kIDo9IHJlLnNlYXJjaChlYWNoLCB0ZXh0LCByZS5JKSkpLCBOb25lKQo="}]	\N	2026-12-29 15:15:33.767096+00
9	1	190b9b3c00d54beaffde306c4df6562faa0817c2de07fb0a2900988f95dcec2c	{"name":"diary","steps":["main.py"],"env":{},"a2a":{"version":"1.0","capabilities":{"streaming":true,"pushNotifications":true},"skills":[],"extendedSkills":[],"extensions":[],"outputModes":["text/plain"],"listed":true},"mcp":{"tools":[]},"calls":[],"sandbox":{"replicas":1,"concurrency":256,"cpu":500,"memory":536870912,"timeout":300000,"queueTimeout":300000,"retries":0,"idleAfter":"never"}}	[{"path":"ledger.py","content":""},{"path":"main.py","content":"aW1wb3J0IG9zCgpkZWYgcnVuKGRhdGEpOgogICAgc2FpZCA9IGRhdGFbIm1lbW9yeSJdLnNldGRlZmF1bHQoInNhaWQiLCBbXSkKICAgIHNhaWQuYXBwZW5kKGRhdGFbInF1ZXN0aW9uIl0pCiAgICBwcmludCgidHVybiIsIGRhdGFbImEyYSJdWyJ0dXJuIl0pCiAgICBpZiBkYXRhWyJxdWVzdGlvbiJdID09ICJmYWlsIjoKICAgICAgICByYWlzZSBWYWx1ZUVycm9yKCJhcyBhc2tlZCIpCiAgICBpZiBkYXRhWyJxdWVzdGlvbiJdID09ICJhc2siOgogICAgICAgIHJldHVybiB7InRleHQiOiAiU3VyZT8iLCAiYTJhX3N0YXR1cyI6ICJpbnB1dC1yZXF1aXJlZCJ9CiAgICBlbnRyeSA9IHsic2FpZCI6IHNhaWQsICJzZWNyZXQiOiBvcy5lbnZpcm9uWyJUT0tFTiJdWzo6LTFdfQogICAgcmV0dXJuIHsidGV4dCI6ICJmaXJzdCIsICJhMmFfYXJ0aWZhY3RzIjogW3sibmFtZSI6ICJlbnRyeSIsICJwYXJ0cyI6IFt7ImRhdGEiOiBlbnRyeX0sIHsicmF3IjogIkFQOD0ifV19XX0K"},{"path":"moim.yaml","content":"eyJuYW1lIjoiZGlhcnkiLCJhMmEiOnt9fQ=="}]	\N	2026-12-29 15:15:35.542193+00
9	2	3ef81953fda61d3bd6a37ce6894c420c84a21bccd9ffb18d0ff2b8e5a1ffaced	{"name":"diary","steps":["main.py"],"env":{},"a2a":{"version":"1.0","capabilities":{"streaming":true,"pushNotifications":true},"skills":[],"extendedSkills":[],"extensions":[],"outputModes":["text/plain"],"listed":true},"mcp":{"tools":[]},"calls":[],"sandbox":{"replicas":1,"concurrency":256,"cpu":500,"memory":536870912,"timeout":300000,"queueTimeout":300000,"retries":0,"idleAfter":"never"}}	[{"path":"ledger.py","content":""},{"path":"main.py","content":"aW1wb3J0IG9zCgpkZWYgcnVuKGRhdGEpOgogICAgc2FpZCA9IGRhdGFbIm1lbW9yeSJdLnNldGRlZmF1bHQoInNhaWQiLCBbXSkKICAgIHNhaWQuYXBwZW5kKGRhdGFbInF1ZXN0aW9uIl0pCiAgICBwcmludCgidHVybiIsIGRhdGFbImEyYSJdWyJ0dXJuIl0pCiAgICBpZiBkYXRhWyJxdWVzdGlvbiJdID09ICJmYWlsIjoKICAgICAgICByYWlzZSBWYWx1ZUVycm9yKCJhcyBhc2tlZCIpCiAgICBpZiBkYXRhWyJxdWVzdGlvbiJdID09ICJhc2siOgogICAgICAgIHJldHVybiB7InRleHQiOiAiU3VyZT8iLCAiYTJhX3N0YXR1cyI6ICJpbnB1dC1yZXF1aXJlZCJ9CiAgICBlbnRyeSA9IHsic2FpZCI6IHNhaWQsICJzZWNyZXQiOiBvcy5lbnZpcm9uWyJUT0tFTiJdWzo6LTFdfQogICAgcmV0dXJuIHsidGV4dCI6ICJzZWNvbmQiLCAiYTJhX2FydGlmYWN0cyI6IFt7Im5hbWUiOiAiZW50cnkiLCAicGFydHMiOiBbeyJkYXRhIjogZW50cnl9LCB7InJhdyI6ICJBUDg9In1dfV19Cg=="},{"path":"moim.yaml","content":"eyJuYW1lIjoiZGlhcnkiLCJhMmEiOnt9fQ=="}]	\N	2026-12-29 15:15:35.859198+00
\.


--
-- Data for Name: role_bindings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.role_bindings (tenant_id, subject, role, added, withheld, version) FROM stdin;
1	member:ada	developer	{}	{}	10
2	member:ada	owner	{}	{}	11
\.


--
-- Data for Name: secrets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.secrets (workflow_id, name, sealed, updated_at) FROM stdin;
9	TOKEN	v1.+GesyT4Lf6Brhc9V.nbuzylIRstwwDw+z96JwUQ==.DMlPM47U	2026-12-29 15:15:35.808544+00
11	CREDENTIAL	v1.K3VSIwrbVR3WNZvQ.lkseSw5nwyfr8zhiKeR1NQ==.wOOmOUOviuIegrI7AGsH7A/oOOKNOe0WMMNyNeH2hw==	2026-12-29 15:15:37.102132+00
\.


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sessions (id, member_id, token_hash, address, created_at, expires_at) FROM stdin;
84eb2909-e3bb-477b-aa4f-4da089bf0b01	1	0af81198298b4d4ca3b3753df598439ab2979ce25f92a500fa9ab163f6e5de0b	127.0.0.1	2026-12-29 15:15:34.849233+00	2026-12-30 03:15:34.849233+00
\.


--
-- Data for Name: span_audit; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.span_audit (last_id) FROM stdin;
0
\.


--
-- Data for Name: spans_20261229; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.spans_20261229 (id, received_at, trace_id, span_id, parent_id, task_id, workflow_id, is_message, span) FROM stdin;
1	2026-12-29 15:15:36.767478+00	41842607-e462-b0f8-313e-2729c39c662d	48841dd7240c8bea	3ad5d59099e406c1	01a2c25f-0281-750d-8e96-b6fd8eba4e8d	9	f	{"traceId":"41842607e462b0f8313e2729c39c662d","spanId":"48841dd7240c8bea","parentSpanId":"3ad5d59099e406c1","name":"authorize","kind":"INTERNAL","startedAt":1798557336180.688,"endedAt":1798557336184.664,"isError":false,"service":"moim-gateway","attributes":{"moim.call.depth":0,"a2a.task.id":"01a2c25f-0281-750d-8e96-b6fd8eba4e8d","moim.workflow":"default/diary","moim.policy.reason":"key","moim.policy.outcome":"allowed","moim.tenant":"default","moim.agent.id":"h:7fe869ef5061a4368254563e"},"events":[],"links":[]}
2	2026-12-29 15:15:36.767478+00	41842607-e462-b0f8-313e-2729c39c662d	3ad5d59099e406c1	\N	01a2c25f-0281-750d-8e96-b6fd8eba4e8d	9	f	{"traceId":"41842607e462b0f8313e2729c39c662d","spanId":"3ad5d59099e406c1","parentSpanId":null,"name":"SendMessage","kind":"SERVER","startedAt":1798557336171.868,"endedAt":1798557336265.845,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/diary","a2a.message.id":"h:8df999905a38f38e6678a9d6","gen_ai.conversation.id":"h:725def1b3887f0f8d4d50232","moim.call.depth":0,"a2a.task.id":"01a2c25f-0281-750d-8e96-b6fd8eba4e8d","moim.turn.number":1,"a2a.task.state":"TASK_STATE_COMPLETED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:7fe869ef5061a4368254563e"},"events":[{"name":"moim.task.state_change","at":1798557336205,"attributes":{"a2a.task.id":"01a2c25f-0281-750d-8e96-b6fd8eba4e8d","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798557336231}}],"links":[]}
3	2026-12-29 15:15:36.767478+00	45240a53-f6d6-2d2f-20a7-e3268b9596bb	25a78a136016d352	0f70b5482372f14f	01a2c25f-02cf-77a9-8259-2f1c44d8c9b2	9	f	{"traceId":"45240a53f6d62d2f20a7e3268b9596bb","spanId":"25a78a136016d352","parentSpanId":"0f70b5482372f14f","name":"authorize","kind":"INTERNAL","startedAt":1798557336270.639,"endedAt":1798557336270.737,"isError":false,"service":"moim-gateway","attributes":{"moim.call.depth":0,"a2a.task.id":"01a2c25f-02cf-77a9-8259-2f1c44d8c9b2","moim.workflow":"default/diary","moim.policy.reason":"key","moim.policy.outcome":"allowed","moim.tenant":"default","moim.agent.id":"h:7fe869ef5061a4368254563e"},"events":[],"links":[]}
4	2026-12-29 15:15:36.767478+00	45240a53-f6d6-2d2f-20a7-e3268b9596bb	0f70b5482372f14f	\N	01a2c25f-02cf-77a9-8259-2f1c44d8c9b2	9	f	{"traceId":"45240a53f6d62d2f20a7e3268b9596bb","spanId":"0f70b5482372f14f","parentSpanId":null,"name":"SendMessage","kind":"SERVER","startedAt":1798557336270.384,"endedAt":1798557336278.661,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/diary","a2a.message.id":"h:78dc774f23d21eee7dfb358d","gen_ai.conversation.id":"h:725def1b3887f0f8d4d50232","moim.call.depth":0,"a2a.task.id":"01a2c25f-02cf-77a9-8259-2f1c44d8c9b2","moim.turn.number":1,"a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:7fe869ef5061a4368254563e"},"events":[{"name":"moim.task.state_change","at":1798557336271,"attributes":{"a2a.task.id":"01a2c25f-02cf-77a9-8259-2f1c44d8c9b2","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798557336273}}],"links":[]}
5	2026-12-29 15:15:36.767478+00	005abb14-ca42-0d54-22e2-2fd1199c8de2	5013da92265beda3	be9c2b0ba793ae01	01a2c25f-02d7-7747-8baf-1103c3259fec	9	f	{"traceId":"005abb14ca420d5422e22fd1199c8de2","spanId":"5013da92265beda3","parentSpanId":"be9c2b0ba793ae01","name":"authorize","kind":"INTERNAL","startedAt":1798557336279.447,"endedAt":1798557336279.495,"isError":false,"service":"moim-gateway","attributes":{"moim.call.depth":0,"a2a.task.id":"01a2c25f-02d7-7747-8baf-1103c3259fec","moim.workflow":"default/diary","moim.policy.reason":"key","moim.policy.outcome":"allowed","moim.tenant":"default","moim.agent.id":"h:7fe869ef5061a4368254563e"},"events":[],"links":[]}
6	2026-12-29 15:15:36.767478+00	005abb14-ca42-0d54-22e2-2fd1199c8de2	be9c2b0ba793ae01	\N	01a2c25f-02d7-7747-8baf-1103c3259fec	9	f	{"traceId":"005abb14ca420d5422e22fd1199c8de2","spanId":"be9c2b0ba793ae01","parentSpanId":null,"name":"SendMessage","kind":"SERVER","startedAt":1798557336279.362,"endedAt":1798557336286.645,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/diary","a2a.message.id":"h:e608a86be8373e05f4fbe019","gen_ai.conversation.id":"h:697b68e965a6f87857f28896","moim.call.depth":0,"a2a.task.id":"01a2c25f-02d7-7747-8baf-1103c3259fec","moim.turn.number":1,"a2a.task.state":"TASK_STATE_FAILED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:7fe869ef5061a4368254563e"},"events":[{"name":"moim.task.state_change","at":1798557336280,"attributes":{"a2a.task.id":"01a2c25f-02d7-7747-8baf-1103c3259fec","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798557336281}}],"links":[]}
7	2026-12-29 15:15:36.767478+00	c8a6877d-cb45-404b-9254-052369458660	c45b3fca8957351b	e196d635c0d84890	01a2c25f-02e2-71c8-8f39-6ee16cb44ca2	9	f	{"traceId":"c8a6877dcb45404b9254052369458660","spanId":"c45b3fca8957351b","parentSpanId":"e196d635c0d84890","name":"authorize","kind":"INTERNAL","startedAt":1798557336290.571,"endedAt":1798557336290.614,"isError":false,"service":"moim-gateway","attributes":{"moim.call.depth":0,"a2a.task.id":"01a2c25f-02e2-71c8-8f39-6ee16cb44ca2","moim.workflow":"default/diary","moim.policy.reason":"key","moim.policy.outcome":"allowed","moim.tenant":"default","moim.agent.id":"h:7fe869ef5061a4368254563e"},"events":[],"links":[]}
8	2026-12-29 15:15:36.767478+00	c8a6877d-cb45-404b-9254-052369458660	e196d635c0d84890	\N	01a2c25f-02e2-71c8-8f39-6ee16cb44ca2	9	f	{"traceId":"c8a6877dcb45404b9254052369458660","spanId":"e196d635c0d84890","parentSpanId":null,"name":"SendMessage","kind":"SERVER","startedAt":1798557336290.466,"endedAt":1798557336310.79,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/diary","a2a.message.id":"h:44cd53fd7749ed1be4c03828","gen_ai.conversation.id":"h:55762ba4f216f403ff29d6f6","moim.call.depth":0,"a2a.task.id":"01a2c25f-02e2-71c8-8f39-6ee16cb44ca2","moim.turn.number":1,"a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:7fe869ef5061a4368254563e"},"events":[{"name":"moim.task.state_change","at":1798557336291,"attributes":{"a2a.task.id":"01a2c25f-02e2-71c8-8f39-6ee16cb44ca2","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798557336295}}],"links":[]}
9	2026-12-29 15:15:36.767478+00	dfe233fa-3375-cb7a-732e-913f190238b2	891161c60dda553b	\N	01a2c25f-02e2-71c8-8f39-6ee16cb44ca2	9	f	{"traceId":"dfe233fa3375cb7a732e913f190238b2","spanId":"891161c60dda553b","parentSpanId":null,"name":"end_task","kind":"INTERNAL","startedAt":1798557336323,"endedAt":1798557336328.418,"isError":false,"service":"moim-gateway","attributes":{"a2a.task.id":"01a2c25f-02e2-71c8-8f39-6ee16cb44ca2","moim.workflow":"default/diary","a2a.task.state":"TASK_STATE_CANCELED","moim.tenant":"default","moim.agent.id":"h:7fe869ef5061a4368254563e"},"events":[{"name":"moim.task.state_change","at":1798557336323,"attributes":{"a2a.task.id":"01a2c25f-02e2-71c8-8f39-6ee16cb44ca2","a2a.task.state":"TASK_STATE_CANCELED","moim.task.previous_state":"TASK_STATE_INPUT_REQUIRED","moim.collected_at":1798557336329}}],"links":[{"traceId":"c8a6877dcb45404b9254052369458660","spanId":"e196d635c0d84890"}]}
10	2026-12-29 15:15:36.767478+00	7ae9e66f-6b9b-b130-baa2-4757e82da072	61e423ca638da81f	7338ca43518b6d95	01a2c25f-02e2-71c8-8f39-6ee16cb44ca2	9	f	{"traceId":"7ae9e66f6b9bb130baa24757e82da072","spanId":"61e423ca638da81f","parentSpanId":"7338ca43518b6d95","name":"authorize","kind":"INTERNAL","startedAt":1798557336315.888,"endedAt":1798557336315.935,"isError":false,"service":"moim-gateway","attributes":{"a2a.task.id":"01a2c25f-02e2-71c8-8f39-6ee16cb44ca2","moim.workflow":"default/diary","moim.policy.reason":"key","moim.policy.outcome":"allowed","moim.tenant":"default","moim.agent.id":"h:7fe869ef5061a4368254563e"},"events":[],"links":[]}
11	2026-12-29 15:15:36.767478+00	7ae9e66f-6b9b-b130-baa2-4757e82da072	7338ca43518b6d95	\N	01a2c25f-02e2-71c8-8f39-6ee16cb44ca2	9	f	{"traceId":"7ae9e66f6b9bb130baa24757e82da072","spanId":"7338ca43518b6d95","parentSpanId":null,"name":"CancelTask","kind":"SERVER","startedAt":1798557336315.623,"endedAt":1798557336329.7,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/diary","a2a.task.id":"01a2c25f-02e2-71c8-8f39-6ee16cb44ca2","gen_ai.conversation.id":"h:55762ba4f216f403ff29d6f6","a2a.task.state":"TASK_STATE_CANCELED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"CancelTask","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:7fe869ef5061a4368254563e"},"events":[],"links":[{"traceId":"c8a6877dcb45404b9254052369458660","spanId":"e196d635c0d84890"}]}
12	2026-12-29 15:15:36.767478+00	00b9bc05-76d7-2c2b-0d96-30f71fb8eac9	27019c8f55896993	dbf19593bb1370fe	01a2c25f-0314-7744-8281-0ea90919ff36	9	f	{"traceId":"00b9bc0576d72c2b0d9630f71fb8eac9","spanId":"27019c8f55896993","parentSpanId":"dbf19593bb1370fe","name":"authorize","kind":"INTERNAL","startedAt":1798557336335.934,"endedAt":1798557336336.002,"isError":false,"service":"moim-gateway","attributes":{"moim.call.depth":0,"a2a.task.id":"01a2c25f-0314-7744-8281-0ea90919ff36","moim.workflow":"default/diary","moim.policy.reason":"key","moim.policy.outcome":"allowed","moim.tenant":"default","moim.agent.id":"h:7fe869ef5061a4368254563e"},"events":[],"links":[]}
13	2026-12-29 15:15:36.767478+00	00b9bc05-76d7-2c2b-0d96-30f71fb8eac9	dbf19593bb1370fe	\N	01a2c25f-0314-7744-8281-0ea90919ff36	9	f	{"traceId":"00b9bc0576d72c2b0d9630f71fb8eac9","spanId":"dbf19593bb1370fe","parentSpanId":null,"name":"SendMessage","kind":"SERVER","startedAt":1798557336335.663,"endedAt":1798557336349.338,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/diary","gen_ai.conversation.id":"h:b68b6b6165bec6e74803904d","moim.call.depth":0,"a2a.task.id":"01a2c25f-0314-7744-8281-0ea90919ff36","moim.turn.number":1,"a2a.task.state":"TASK_STATE_COMPLETED","moim.binding":"JSONRPC","moim.dialect":"genos","a2a.method.name":"SendMessage","moim.tenant":"default","moim.agent.id":"h:7fe869ef5061a4368254563e"},"events":[{"name":"moim.task.state_change","at":1798557336340,"attributes":{"a2a.task.id":"01a2c25f-0314-7744-8281-0ea90919ff36","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798557336345}}],"links":[]}
14	2026-12-29 15:15:36.767478+00	bb83ee3b-1c65-306b-aca0-201643cebbe6	efda1f09d8e701ea	a934b08cc2210851	01a2c25f-0281-750d-8e96-b6fd8eba4e8d	9	f	{"traceId":"bb83ee3b1c65306baca0201643cebbe6","spanId":"efda1f09d8e701ea","parentSpanId":"a934b08cc2210851","name":"authorize","kind":"INTERNAL","startedAt":1798557336715.109,"endedAt":1798557336715.169,"isError":false,"service":"moim-gateway","attributes":{"a2a.task.id":"01a2c25f-0281-750d-8e96-b6fd8eba4e8d","moim.workflow":"default/diary","moim.policy.reason":"key","moim.policy.outcome":"allowed","moim.tenant":"default","moim.agent.id":"h:7fe869ef5061a4368254563e"},"events":[],"links":[]}
15	2026-12-29 15:15:36.767478+00	bb83ee3b-1c65-306b-aca0-201643cebbe6	a934b08cc2210851	\N	01a2c25f-0281-750d-8e96-b6fd8eba4e8d	9	f	{"traceId":"bb83ee3b1c65306baca0201643cebbe6","spanId":"a934b08cc2210851","parentSpanId":null,"name":"CreateTaskPushNotificationConfig","kind":"SERVER","startedAt":1798557336714.934,"endedAt":1798557336729.315,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/diary","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"CreateTaskPushNotificationConfig","a2a.protocol.version":"1.0","a2a.task.id":"01a2c25f-0281-750d-8e96-b6fd8eba4e8d","moim.tenant":"default","moim.agent.id":"h:7fe869ef5061a4368254563e"},"events":[],"links":[{"traceId":"41842607e462b0f8313e2729c39c662d","spanId":"3ad5d59099e406c1"}]}
16	2026-12-29 15:15:36.781837+00	41842607-e462-b0f8-313e-2729c39c662d	c77985e2965851e7	3ad5d59099e406c1	01a2c25f-0281-750d-8e96-b6fd8eba4e8d	9	f	{"traceId":"41842607e462b0f8313e2729c39c662d","spanId":"c77985e2965851e7","parentSpanId":"3ad5d59099e406c1","name":"queue_wait","kind":"INTERNAL","startedAt":1798557336205.96,"endedAt":1798557336219.605,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/diary","a2a.task.id":"01a2c25f-0281-750d-8e96-b6fd8eba4e8d","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:7fe869ef5061a4368254563e"},"events":[],"links":[]}
17	2026-12-29 15:15:36.781837+00	41842607-e462-b0f8-313e-2729c39c662d	f2c76a6252c6a0a9	da2edb5d56e9fc4d	01a2c25f-0281-750d-8e96-b6fd8eba4e8d	9	f	{"traceId":"41842607e462b0f8313e2729c39c662d","spanId":"f2c76a6252c6a0a9","parentSpanId":"da2edb5d56e9fc4d","name":"run_step","kind":"INTERNAL","startedAt":1798557336239.29,"endedAt":1798557336241.023,"isError":false,"service":"moim-task-worker","attributes":{"a2a.task.id":"01a2c25f-0281-750d-8e96-b6fd8eba4e8d","moim.step.file":"main.py","moim.workflow":"default/diary","moim.tenant":"default","moim.agent.id":"h:7fe869ef5061a4368254563e"},"events":[],"links":[]}
18	2026-12-29 15:15:36.781837+00	41842607-e462-b0f8-313e-2729c39c662d	da2edb5d56e9fc4d	3ad5d59099e406c1	01a2c25f-0281-750d-8e96-b6fd8eba4e8d	9	f	{"traceId":"41842607e462b0f8313e2729c39c662d","spanId":"da2edb5d56e9fc4d","parentSpanId":"3ad5d59099e406c1","name":"invoke_workflow","kind":"CONSUMER","startedAt":1798557336219.605,"endedAt":1798557336264.503,"isError":false,"service":"moim-task-worker","attributes":{"gen_ai.operation.name":"invoke_workflow","a2a.task.id":"01a2c25f-0281-750d-8e96-b6fd8eba4e8d","moim.workflow":"default/diary","moim.turn.number":1,"moim.turn.attempt":1,"moim.call.depth":0,"gen_ai.conversation.id":"h:725def1b3887f0f8d4d50232","a2a.message.id":"h:8df999905a38f38e6678a9d6","a2a.task.state":"TASK_STATE_COMPLETED","moim.tenant":"default","moim.agent.id":"h:7fe869ef5061a4368254563e"},"events":[{"name":"moim.task.state_change","at":1798557336219.605,"attributes":{"a2a.task.id":"01a2c25f-0281-750d-8e96-b6fd8eba4e8d","a2a.task.state":"TASK_STATE_WORKING","moim.task.previous_state":"TASK_STATE_SUBMITTED","moim.collected_at":1798557336235}},{"name":"moim.task.state_change","at":1798557336259,"attributes":{"a2a.task.id":"01a2c25f-0281-750d-8e96-b6fd8eba4e8d","a2a.task.state":"TASK_STATE_COMPLETED","moim.task.previous_state":"TASK_STATE_WORKING","moim.collected_at":1798557336269}},{"name":"moim.artifact","at":1798557336264.503,"attributes":{"moim.artifact.id":"h:b9087b42d170777a594dcd5f","moim.artifact.outcome":"complete"}},{"name":"moim.artifact","at":1798557336264.503,"attributes":{"moim.artifact.id":"h:1c003ea3f64ec33e2441c10e","moim.artifact.outcome":"complete"}}],"links":[{"traceId":"41842607e462b0f8313e2729c39c662d","spanId":"3ad5d59099e406c1"}]}
19	2026-12-29 15:15:36.781837+00	45240a53-f6d6-2d2f-20a7-e3268b9596bb	9b622594755feaf0	0f70b5482372f14f	01a2c25f-02cf-77a9-8259-2f1c44d8c9b2	9	f	{"traceId":"45240a53f6d62d2f20a7e3268b9596bb","spanId":"9b622594755feaf0","parentSpanId":"0f70b5482372f14f","name":"queue_wait","kind":"INTERNAL","startedAt":1798557336271.589,"endedAt":1798557336273.315,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/diary","a2a.task.id":"01a2c25f-02cf-77a9-8259-2f1c44d8c9b2","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:7fe869ef5061a4368254563e"},"events":[],"links":[]}
20	2026-12-29 15:15:36.781837+00	45240a53-f6d6-2d2f-20a7-e3268b9596bb	2d7ba6cdce273233	183cdd24f4640c9c	01a2c25f-02cf-77a9-8259-2f1c44d8c9b2	9	f	{"traceId":"45240a53f6d62d2f20a7e3268b9596bb","spanId":"2d7ba6cdce273233","parentSpanId":"183cdd24f4640c9c","name":"run_step","kind":"INTERNAL","startedAt":1798557336275.577,"endedAt":1798557336275.831,"isError":false,"service":"moim-task-worker","attributes":{"a2a.task.id":"01a2c25f-02cf-77a9-8259-2f1c44d8c9b2","moim.step.file":"main.py","moim.workflow":"default/diary","moim.tenant":"default","moim.agent.id":"h:7fe869ef5061a4368254563e"},"events":[],"links":[]}
21	2026-12-29 15:15:36.781837+00	45240a53-f6d6-2d2f-20a7-e3268b9596bb	183cdd24f4640c9c	0f70b5482372f14f	01a2c25f-02cf-77a9-8259-2f1c44d8c9b2	9	f	{"traceId":"45240a53f6d62d2f20a7e3268b9596bb","spanId":"183cdd24f4640c9c","parentSpanId":"0f70b5482372f14f","name":"invoke_workflow","kind":"CONSUMER","startedAt":1798557336273.315,"endedAt":1798557336277.43,"isError":false,"service":"moim-task-worker","attributes":{"gen_ai.operation.name":"invoke_workflow","a2a.task.id":"01a2c25f-02cf-77a9-8259-2f1c44d8c9b2","moim.workflow":"default/diary","moim.turn.number":1,"moim.turn.attempt":1,"moim.call.depth":0,"gen_ai.conversation.id":"h:725def1b3887f0f8d4d50232","a2a.message.id":"h:78dc774f23d21eee7dfb358d","a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.tenant":"default","moim.agent.id":"h:7fe869ef5061a4368254563e"},"events":[{"name":"moim.task.state_change","at":1798557336273.315,"attributes":{"a2a.task.id":"01a2c25f-02cf-77a9-8259-2f1c44d8c9b2","a2a.task.state":"TASK_STATE_WORKING","moim.task.previous_state":"TASK_STATE_SUBMITTED","moim.collected_at":1798557336275}},{"name":"moim.task.state_change","at":1798557336276,"attributes":{"a2a.task.id":"01a2c25f-02cf-77a9-8259-2f1c44d8c9b2","a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.task.previous_state":"TASK_STATE_WORKING","moim.collected_at":1798557336279}}],"links":[{"traceId":"45240a53f6d62d2f20a7e3268b9596bb","spanId":"0f70b5482372f14f"}]}
22	2026-12-29 15:15:36.781837+00	005abb14-ca42-0d54-22e2-2fd1199c8de2	042e1dd4071756ec	be9c2b0ba793ae01	01a2c25f-02d7-7747-8baf-1103c3259fec	9	f	{"traceId":"005abb14ca420d5422e22fd1199c8de2","spanId":"042e1dd4071756ec","parentSpanId":"be9c2b0ba793ae01","name":"queue_wait","kind":"INTERNAL","startedAt":1798557336280.05,"endedAt":1798557336281.209,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/diary","moim.turn.failed":true,"a2a.task.id":"01a2c25f-02d7-7747-8baf-1103c3259fec","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:7fe869ef5061a4368254563e"},"events":[],"links":[]}
23	2026-12-29 15:15:36.781837+00	005abb14-ca42-0d54-22e2-2fd1199c8de2	b70436b1ee59700a	6c586dbbaf3a1c76	01a2c25f-02d7-7747-8baf-1103c3259fec	9	f	{"traceId":"005abb14ca420d5422e22fd1199c8de2","spanId":"b70436b1ee59700a","parentSpanId":"6c586dbbaf3a1c76","name":"run_step","kind":"INTERNAL","startedAt":1798557336282.476,"endedAt":1798557336282.778,"isError":true,"service":"moim-task-worker","attributes":{"a2a.task.id":"01a2c25f-02d7-7747-8baf-1103c3259fec","error.type":"EXCEPTION","moim.step.file":"main.py","moim.workflow":"default/diary","moim.turn.failed":true,"exception.type":"ValueError","moim.tenant":"default","moim.agent.id":"h:7fe869ef5061a4368254563e"},"events":[],"links":[]}
24	2026-12-29 15:15:36.781837+00	005abb14-ca42-0d54-22e2-2fd1199c8de2	6c586dbbaf3a1c76	be9c2b0ba793ae01	01a2c25f-02d7-7747-8baf-1103c3259fec	9	f	{"traceId":"005abb14ca420d5422e22fd1199c8de2","spanId":"6c586dbbaf3a1c76","parentSpanId":"be9c2b0ba793ae01","name":"invoke_workflow","kind":"CONSUMER","startedAt":1798557336281.209,"endedAt":1798557336284.947,"isError":true,"service":"moim-task-worker","attributes":{"gen_ai.operation.name":"invoke_workflow","a2a.task.id":"01a2c25f-02d7-7747-8baf-1103c3259fec","moim.workflow":"default/diary","moim.turn.number":1,"moim.turn.attempt":1,"moim.call.depth":0,"gen_ai.conversation.id":"h:697b68e965a6f87857f28896","a2a.message.id":"h:e608a86be8373e05f4fbe019","moim.turn.failed":true,"a2a.task.state":"TASK_STATE_FAILED","error.type":"STEP_FAILED","moim.tenant":"default","moim.agent.id":"h:7fe869ef5061a4368254563e"},"events":[{"name":"moim.task.state_change","at":1798557336281.209,"attributes":{"a2a.task.id":"01a2c25f-02d7-7747-8baf-1103c3259fec","a2a.task.state":"TASK_STATE_WORKING","moim.task.previous_state":"TASK_STATE_SUBMITTED","moim.collected_at":1798557336283}},{"name":"moim.task.state_change","at":1798557336284,"attributes":{"a2a.task.id":"01a2c25f-02d7-7747-8baf-1103c3259fec","a2a.task.state":"TASK_STATE_FAILED","moim.task.previous_state":"TASK_STATE_WORKING","moim.collected_at":1798557336286}}],"links":[{"traceId":"005abb14ca420d5422e22fd1199c8de2","spanId":"be9c2b0ba793ae01"}]}
25	2026-12-29 15:15:36.781837+00	c8a6877d-cb45-404b-9254-052369458660	ef79b5d834ce89b9	e196d635c0d84890	01a2c25f-02e2-71c8-8f39-6ee16cb44ca2	9	f	{"traceId":"c8a6877dcb45404b9254052369458660","spanId":"ef79b5d834ce89b9","parentSpanId":"e196d635c0d84890","name":"queue_wait","kind":"INTERNAL","startedAt":1798557336291.201,"endedAt":1798557336294.841,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/diary","a2a.task.id":"01a2c25f-02e2-71c8-8f39-6ee16cb44ca2","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:7fe869ef5061a4368254563e"},"events":[],"links":[]}
26	2026-12-29 15:15:36.781837+00	c8a6877d-cb45-404b-9254-052369458660	31cb93a95b800a8a	a712b4a521e2ac60	01a2c25f-02e2-71c8-8f39-6ee16cb44ca2	9	f	{"traceId":"c8a6877dcb45404b9254052369458660","spanId":"31cb93a95b800a8a","parentSpanId":"a712b4a521e2ac60","name":"run_step","kind":"INTERNAL","startedAt":1798557336302.401,"endedAt":1798557336302.618,"isError":false,"service":"moim-task-worker","attributes":{"a2a.task.id":"01a2c25f-02e2-71c8-8f39-6ee16cb44ca2","moim.step.file":"main.py","moim.workflow":"default/diary","moim.tenant":"default","moim.agent.id":"h:7fe869ef5061a4368254563e"},"events":[],"links":[]}
27	2026-12-29 15:15:36.781837+00	c8a6877d-cb45-404b-9254-052369458660	a712b4a521e2ac60	e196d635c0d84890	01a2c25f-02e2-71c8-8f39-6ee16cb44ca2	9	f	{"traceId":"c8a6877dcb45404b9254052369458660","spanId":"a712b4a521e2ac60","parentSpanId":"e196d635c0d84890","name":"invoke_workflow","kind":"CONSUMER","startedAt":1798557336294.841,"endedAt":1798557336310.231,"isError":false,"service":"moim-task-worker","attributes":{"gen_ai.operation.name":"invoke_workflow","a2a.task.id":"01a2c25f-02e2-71c8-8f39-6ee16cb44ca2","moim.workflow":"default/diary","moim.turn.number":1,"moim.turn.attempt":1,"moim.call.depth":0,"gen_ai.conversation.id":"h:55762ba4f216f403ff29d6f6","a2a.message.id":"h:44cd53fd7749ed1be4c03828","a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.tenant":"default","moim.agent.id":"h:7fe869ef5061a4368254563e"},"events":[{"name":"moim.task.state_change","at":1798557336294.841,"attributes":{"a2a.task.id":"01a2c25f-02e2-71c8-8f39-6ee16cb44ca2","a2a.task.state":"TASK_STATE_WORKING","moim.task.previous_state":"TASK_STATE_SUBMITTED","moim.collected_at":1798557336299}},{"name":"moim.task.state_change","at":1798557336306,"attributes":{"a2a.task.id":"01a2c25f-02e2-71c8-8f39-6ee16cb44ca2","a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.task.previous_state":"TASK_STATE_WORKING","moim.collected_at":1798557336312}}],"links":[{"traceId":"c8a6877dcb45404b9254052369458660","spanId":"e196d635c0d84890"}]}
28	2026-12-29 15:15:36.781837+00	00b9bc05-76d7-2c2b-0d96-30f71fb8eac9	8e904caa4d8cd5ef	dbf19593bb1370fe	01a2c25f-0314-7744-8281-0ea90919ff36	9	f	{"traceId":"00b9bc0576d72c2b0d9630f71fb8eac9","spanId":"8e904caa4d8cd5ef","parentSpanId":"dbf19593bb1370fe","name":"queue_wait","kind":"INTERNAL","startedAt":1798557336340.794,"endedAt":1798557336344.648,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/diary","a2a.task.id":"01a2c25f-0314-7744-8281-0ea90919ff36","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:7fe869ef5061a4368254563e"},"events":[],"links":[]}
29	2026-12-29 15:15:36.781837+00	00b9bc05-76d7-2c2b-0d96-30f71fb8eac9	ede46ef9d3767a27	fd7eafa754bc7f79	01a2c25f-0314-7744-8281-0ea90919ff36	9	f	{"traceId":"00b9bc0576d72c2b0d9630f71fb8eac9","spanId":"ede46ef9d3767a27","parentSpanId":"fd7eafa754bc7f79","name":"run_step","kind":"INTERNAL","startedAt":1798557336346.576,"endedAt":1798557336346.825,"isError":false,"service":"moim-task-worker","attributes":{"a2a.task.id":"01a2c25f-0314-7744-8281-0ea90919ff36","moim.step.file":"main.py","moim.workflow":"default/diary","moim.tenant":"default","moim.agent.id":"h:7fe869ef5061a4368254563e"},"events":[],"links":[]}
30	2026-12-29 15:15:36.781837+00	00b9bc05-76d7-2c2b-0d96-30f71fb8eac9	fd7eafa754bc7f79	dbf19593bb1370fe	01a2c25f-0314-7744-8281-0ea90919ff36	9	f	{"traceId":"00b9bc0576d72c2b0d9630f71fb8eac9","spanId":"fd7eafa754bc7f79","parentSpanId":"dbf19593bb1370fe","name":"invoke_workflow","kind":"CONSUMER","startedAt":1798557336344.648,"endedAt":1798557336348.664,"isError":false,"service":"moim-task-worker","attributes":{"gen_ai.operation.name":"invoke_workflow","a2a.task.id":"01a2c25f-0314-7744-8281-0ea90919ff36","moim.workflow":"default/diary","moim.turn.number":1,"moim.turn.attempt":1,"moim.call.depth":0,"gen_ai.conversation.id":"h:b68b6b6165bec6e74803904d","a2a.message.id":"h:111bc598dc5daa3c72f7b5d8","a2a.task.state":"TASK_STATE_COMPLETED","moim.tenant":"default","moim.agent.id":"h:7fe869ef5061a4368254563e"},"events":[{"name":"moim.task.state_change","at":1798557336344.648,"attributes":{"a2a.task.id":"01a2c25f-0314-7744-8281-0ea90919ff36","a2a.task.state":"TASK_STATE_WORKING","moim.task.previous_state":"TASK_STATE_SUBMITTED","moim.collected_at":1798557336346}},{"name":"moim.task.state_change","at":1798557336347,"attributes":{"a2a.task.id":"01a2c25f-0314-7744-8281-0ea90919ff36","a2a.task.state":"TASK_STATE_COMPLETED","moim.task.previous_state":"TASK_STATE_WORKING","moim.collected_at":1798557336350}},{"name":"moim.artifact","at":1798557336348.664,"attributes":{"moim.artifact.id":"h:0bf2d8626cc7910b75a812f1","moim.artifact.outcome":"complete"}},{"name":"moim.artifact","at":1798557336348.664,"attributes":{"moim.artifact.id":"h:2b0c4709b3f4f1adb1327e7c","moim.artifact.outcome":"complete"}}],"links":[{"traceId":"00b9bc0576d72c2b0d9630f71fb8eac9","spanId":"dbf19593bb1370fe"}]}
31	2026-12-29 15:15:36.781837+00	41842607-e462-b0f8-313e-2729c39c662d	92c6126ffebec8a1	3ad5d59099e406c1	01a2c25f-0281-750d-8e96-b6fd8eba4e8d	9	f	{"traceId":"41842607e462b0f8313e2729c39c662d","spanId":"92c6126ffebec8a1","parentSpanId":"3ad5d59099e406c1","name":"push","kind":"CLIENT","startedAt":1798557336740.956,"endedAt":1798557336759.106,"isError":false,"service":"moim-task-worker","attributes":{"a2a.task.id":"01a2c25f-0281-750d-8e96-b6fd8eba4e8d","moim.workflow":"default/diary","moim.push.delivery_id":"13c3aff5-da1d-238e-175f-52bb0e6cca89.5","moim.push.attempt":1,"http.response.status_code":204,"moim.tenant":"default","moim.agent.id":"h:7fe869ef5061a4368254563e"},"events":[],"links":[{"traceId":"41842607e462b0f8313e2729c39c662d","spanId":"3ad5d59099e406c1"}]}
32	2026-12-29 15:15:37.607632+00	c5d64df8-0751-f330-1533-87afc6131fa8	2760c1e8ac90d89b	\N	\N	\N	f	{"traceId":"c5d64df80751f330153387afc6131fa8","spanId":"2760c1e8ac90d89b","parentSpanId":null,"name":"GetAgentCard","kind":"CLIENT","startedAt":1798557337074.144,"endedAt":1798557337101.119,"isError":false,"service":"moim-admin-api","attributes":{"a2a.method.name":"GetAgentCard","moim.binding":"HTTP+JSON","moim.dialect":"1.0","moim.workflow":"default/elsewhere","moim.peer":"default/elsewhere","http.response.status_code":200,"a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:580f182a616506e60a201f2b"},"events":[],"links":[]}
33	2026-12-29 15:15:37.931642+00	e2c2a5ab-ea66-17a0-21c3-225295f804bc	5a6c4e918a80a1a5	10b88949027feb0e	01a2c25f-0750-7276-a1b1-de35b1b650c3	11	f	{"traceId":"e2c2a5abea6617a021c3225295f804bc","spanId":"5a6c4e918a80a1a5","parentSpanId":"10b88949027feb0e","name":"authorize","kind":"INTERNAL","startedAt":1798557337424.203,"endedAt":1798557337424.472,"isError":false,"service":"moim-gateway","attributes":{"moim.call.depth":0,"a2a.task.id":"01a2c25f-0750-7276-a1b1-de35b1b650c3","moim.workflow":"default/elsewhere","moim.policy.reason":"member","moim.policy.outcome":"allowed","moim.tenant":"default","moim.agent.id":"h:580f182a616506e60a201f2b"},"events":[],"links":[]}
34	2026-12-29 15:15:37.931642+00	e2c2a5ab-ea66-17a0-21c3-225295f804bc	10b88949027feb0e	\N	01a2c25f-0750-7276-a1b1-de35b1b650c3	11	f	{"traceId":"e2c2a5abea6617a021c3225295f804bc","spanId":"10b88949027feb0e","parentSpanId":null,"name":"SendStreamingMessage","kind":"SERVER","startedAt":1798557337420.941,"endedAt":1798557337512.302,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/elsewhere","a2a.message.id":"h:1c44d8db6eecb8d3768ba3ed","gen_ai.conversation.id":"h:872dff95b5ccda46ca4ac5fa","moim.call.depth":0,"a2a.task.id":"01a2c25f-0750-7276-a1b1-de35b1b650c3","moim.turn.number":1,"a2a.task.state":"TASK_STATE_COMPLETED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendStreamingMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:580f182a616506e60a201f2b"},"events":[{"name":"moim.task.state_change","at":1798557337425,"attributes":{"a2a.task.id":"01a2c25f-0750-7276-a1b1-de35b1b650c3","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798557337428}}],"links":[]}
35	2026-12-29 15:15:37.931642+00	a0ad46e0-92d5-4334-a1e9-0a05acecb93f	53259c1d5681cb19	d4c1a9b3893e47e2	01a2c25f-0750-7276-a1b1-de35b1b650c3	11	f	{"traceId":"a0ad46e092d54334a1e90a05acecb93f","spanId":"53259c1d5681cb19","parentSpanId":"d4c1a9b3893e47e2","name":"authorize","kind":"INTERNAL","startedAt":1798557337521.345,"endedAt":1798557337521.48,"isError":false,"service":"moim-gateway","attributes":{"a2a.task.id":"01a2c25f-0750-7276-a1b1-de35b1b650c3","moim.workflow":"default/elsewhere","moim.policy.reason":"member","moim.policy.outcome":"allowed","moim.tenant":"default","moim.agent.id":"h:580f182a616506e60a201f2b"},"events":[],"links":[]}
36	2026-12-29 15:15:37.931642+00	a0ad46e0-92d5-4334-a1e9-0a05acecb93f	d4c1a9b3893e47e2	\N	01a2c25f-0750-7276-a1b1-de35b1b650c3	11	f	{"traceId":"a0ad46e092d54334a1e90a05acecb93f","spanId":"d4c1a9b3893e47e2","parentSpanId":null,"name":"GetTask","kind":"SERVER","startedAt":1798557337521.222,"endedAt":1798557337523.57,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/elsewhere","a2a.task.id":"01a2c25f-0750-7276-a1b1-de35b1b650c3","gen_ai.conversation.id":"h:872dff95b5ccda46ca4ac5fa","a2a.task.state":"TASK_STATE_COMPLETED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"GetTask","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:580f182a616506e60a201f2b"},"events":[],"links":[{"traceId":"e2c2a5abea6617a021c3225295f804bc","spanId":"10b88949027feb0e"}]}
37	2026-12-29 15:15:37.931642+00	83e8fd0c-e275-366e-4517-fa49bdb7ea35	fb144165e533888d	1106a5d358c31fe8	01a2c25f-08e2-7179-8f06-61cec880db4a	1	f	{"traceId":"83e8fd0ce275366e4517fa49bdb7ea35","spanId":"fb144165e533888d","parentSpanId":"1106a5d358c31fe8","name":"authorize","kind":"INTERNAL","startedAt":1798557337826.584,"endedAt":1798557337826.71,"isError":false,"service":"moim-gateway","attributes":{"moim.call.depth":0,"a2a.task.id":"01a2c25f-08e2-7179-8f06-61cec880db4a","moim.workflow":"default/master","moim.policy.reason":"member","moim.policy.outcome":"allowed","moim.tenant":"default","moim.agent.id":"h:845be22339bb8882c81d3bfc"},"events":[],"links":[]}
38	2026-12-29 15:15:37.931642+00	83e8fd0c-e275-366e-4517-fa49bdb7ea35	90a35f1dacc5c7b2	0b09fa0bfa110e36	01a2c25f-08e2-7179-8f06-61cec880db4a	1	f	{"traceId":"83e8fd0ce275366e4517fa49bdb7ea35","spanId":"90a35f1dacc5c7b2","parentSpanId":"0b09fa0bfa110e36","name":"GetAgentCard","kind":"SERVER","startedAt":1798557337899.092,"endedAt":1798557337905.4,"isError":false,"service":"moim-gateway","attributes":{"a2a.method.name":"GetAgentCard","moim.binding":"HTTP+JSON","moim.dialect":"1.0","a2a.protocol.version":"1.0","moim.parent_task.id":"01a2c25f-08e2-7179-8f06-61cec880db4a","moim.call.depth":1,"moim.workflow":"team-b/transfer","moim.tenant":"team-b","moim.agent.id":"h:57d8ca9f945813bac10e158f"},"events":[],"links":[]}
39	2026-12-29 15:15:37.931642+00	83e8fd0c-e275-366e-4517-fa49bdb7ea35	6e7120a466f13b48	e0dee8f7257d2e97	01a2c25f-08e2-7179-8f06-61cec880db4a	1	f	{"traceId":"83e8fd0ce275366e4517fa49bdb7ea35","spanId":"6e7120a466f13b48","parentSpanId":"e0dee8f7257d2e97","name":"GetAgentCard","kind":"SERVER","startedAt":1798557337900.147,"endedAt":1798557337906.396,"isError":false,"service":"moim-gateway","attributes":{"a2a.method.name":"GetAgentCard","moim.binding":"HTTP+JSON","moim.dialect":"1.0","a2a.protocol.version":"1.0","moim.parent_task.id":"01a2c25f-08e2-7179-8f06-61cec880db4a","moim.call.depth":1,"moim.workflow":"team-a/balance","moim.tenant":"team-a","moim.agent.id":"h:d876a6f538f8f94846545515"},"events":[],"links":[]}
40	2026-12-29 15:15:37.931642+00	83e8fd0c-e275-366e-4517-fa49bdb7ea35	42608e95b0f9bb28	415b9f9a3b2df234	01a2c25f-08e2-7179-8f06-61cec880db4a	1	f	{"traceId":"83e8fd0ce275366e4517fa49bdb7ea35","spanId":"42608e95b0f9bb28","parentSpanId":"415b9f9a3b2df234","name":"GetAgentCard","kind":"SERVER","startedAt":1798557337900.958,"endedAt":1798557337906.554,"isError":false,"service":"moim-gateway","attributes":{"a2a.method.name":"GetAgentCard","moim.binding":"HTTP+JSON","moim.dialect":"1.0","a2a.protocol.version":"1.0","moim.parent_task.id":"01a2c25f-08e2-7179-8f06-61cec880db4a","moim.call.depth":1,"moim.workflow":"team-c/advice","moim.tenant":"team-c","moim.agent.id":"h:9c7d94f9deec39919573b511"},"events":[],"links":[]}
41	2026-12-29 15:15:37.931642+00	83e8fd0c-e275-366e-4517-fa49bdb7ea35	3dcbc5d46ceb97bf	597001578ed3b4ce	01a2c25f-0938-70e2-9bc4-ff51721da5bb	4	f	{"traceId":"83e8fd0ce275366e4517fa49bdb7ea35","spanId":"3dcbc5d46ceb97bf","parentSpanId":"597001578ed3b4ce","name":"authorize","kind":"INTERNAL","startedAt":1798557337909.428,"endedAt":1798557337912.211,"isError":false,"service":"moim-gateway","attributes":{"moim.call.depth":1,"a2a.task.id":"01a2c25f-0938-70e2-9bc4-ff51721da5bb","moim.parent_task.id":"01a2c25f-08e2-7179-8f06-61cec880db4a","moim.workflow":"team-b/transfer","moim.policy.reason":"key","moim.policy.outcome":"allowed","moim.tenant":"team-b","moim.agent.id":"h:57d8ca9f945813bac10e158f"},"events":[],"links":[]}
42	2026-12-29 15:15:38.005499+00	e2c2a5ab-ea66-17a0-21c3-225295f804bc	fa0c8f2ca8f45d58	79aa90b400029851	01a2c25f-0750-7276-a1b1-de35b1b650c3	11	t	{"traceId":"e2c2a5abea6617a021c3225295f804bc","spanId":"fa0c8f2ca8f45d58","parentSpanId":"79aa90b400029851","name":"SendStreamingMessage","kind":"CLIENT","startedAt":1798557337446.417,"endedAt":1798557337498.732,"isError":false,"service":"moim-task-worker","attributes":{"a2a.method.name":"SendStreamingMessage","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.protocol.version":"1.0","a2a.message.id":"h:a72b63cebff7cabf964b25cf","moim.parent_task.id":"01a2c25f-0750-7276-a1b1-de35b1b650c3","moim.workflow":"default/elsewhere","moim.peer":"default/elsewhere","a2a.task.state":"TASK_STATE_COMPLETED","a2a.task.id":"h:c8fd10e2bc0b019f7f52562f","gen_ai.conversation.id":"h:e18725e98d70d6ed09d29774","moim.tenant":"default","moim.agent.id":"h:580f182a616506e60a201f2b"},"events":[],"links":[]}
43	2026-12-29 15:15:38.005499+00	e2c2a5ab-ea66-17a0-21c3-225295f804bc	fb41c3530e6854bb	10b88949027feb0e	01a2c25f-0750-7276-a1b1-de35b1b650c3	11	f	{"traceId":"e2c2a5abea6617a021c3225295f804bc","spanId":"fb41c3530e6854bb","parentSpanId":"10b88949027feb0e","name":"queue_wait","kind":"INTERNAL","startedAt":1798557337425.675,"endedAt":1798557337431.402,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/elsewhere","a2a.task.id":"01a2c25f-0750-7276-a1b1-de35b1b650c3","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:580f182a616506e60a201f2b"},"events":[],"links":[]}
44	2026-12-29 15:15:38.005499+00	e2c2a5ab-ea66-17a0-21c3-225295f804bc	79aa90b400029851	10b88949027feb0e	01a2c25f-0750-7276-a1b1-de35b1b650c3	11	f	{"traceId":"e2c2a5abea6617a021c3225295f804bc","spanId":"79aa90b400029851","parentSpanId":"10b88949027feb0e","name":"invoke_workflow","kind":"CONSUMER","startedAt":1798557337431.402,"endedAt":1798557337511.444,"isError":false,"service":"moim-task-worker","attributes":{"gen_ai.operation.name":"invoke_workflow","a2a.task.id":"01a2c25f-0750-7276-a1b1-de35b1b650c3","moim.workflow":"default/elsewhere","moim.turn.number":1,"moim.turn.attempt":1,"moim.call.depth":0,"gen_ai.conversation.id":"h:872dff95b5ccda46ca4ac5fa","a2a.message.id":"h:1c44d8db6eecb8d3768ba3ed","a2a.task.state":"TASK_STATE_COMPLETED","moim.tenant":"default","moim.agent.id":"h:580f182a616506e60a201f2b"},"events":[{"name":"moim.task.state_change","at":1798557337431.402,"attributes":{"a2a.task.id":"01a2c25f-0750-7276-a1b1-de35b1b650c3","a2a.task.state":"TASK_STATE_WORKING","moim.task.previous_state":"TASK_STATE_SUBMITTED","moim.collected_at":1798557337435}},{"name":"moim.task.state_change","at":1798557337507,"attributes":{"a2a.task.id":"01a2c25f-0750-7276-a1b1-de35b1b650c3","a2a.task.state":"TASK_STATE_COMPLETED","moim.task.previous_state":"TASK_STATE_WORKING","moim.collected_at":1798557337512}},{"name":"moim.artifact","at":1798557337511.444,"attributes":{"moim.artifact.id":"h:d498f28e63010995bb8f9768","moim.artifact.outcome":"cut_off"}}],"links":[{"traceId":"e2c2a5abea6617a021c3225295f804bc","spanId":"10b88949027feb0e"}]}
45	2026-12-29 15:15:38.005499+00	83e8fd0c-e275-366e-4517-fa49bdb7ea35	676f6324f3da8335	597001578ed3b4ce	01a2c25f-0938-70e2-9bc4-ff51721da5bb	4	f	{"traceId":"83e8fd0ce275366e4517fa49bdb7ea35","spanId":"676f6324f3da8335","parentSpanId":"597001578ed3b4ce","name":"queue_wait","kind":"INTERNAL","startedAt":1798557337913.447,"endedAt":1798557337918.323,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"team-b/transfer","a2a.task.id":"01a2c25f-0938-70e2-9bc4-ff51721da5bb","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"team-b","moim.agent.id":"h:57d8ca9f945813bac10e158f"},"events":[],"links":[]}
46	2026-12-29 15:15:38.005499+00	83e8fd0c-e275-366e-4517-fa49bdb7ea35	639e623c8d5a6a90	d6513a0ccadfed96	01a2c25f-0938-70e2-9bc4-ff51721da5bb	4	f	{"traceId":"83e8fd0ce275366e4517fa49bdb7ea35","spanId":"639e623c8d5a6a90","parentSpanId":"d6513a0ccadfed96","name":"run_step","kind":"INTERNAL","startedAt":1798557337922.753,"endedAt":1798557337924.82,"isError":false,"service":"moim-task-worker","attributes":{"a2a.task.id":"01a2c25f-0938-70e2-9bc4-ff51721da5bb","moim.step.file":"main.py","moim.workflow":"team-b/transfer","moim.tenant":"team-b","moim.agent.id":"h:57d8ca9f945813bac10e158f"},"events":[],"links":[]}
47	2026-12-29 15:15:38.005499+00	83e8fd0c-e275-366e-4517-fa49bdb7ea35	d6513a0ccadfed96	597001578ed3b4ce	01a2c25f-0938-70e2-9bc4-ff51721da5bb	4	f	{"traceId":"83e8fd0ce275366e4517fa49bdb7ea35","spanId":"d6513a0ccadfed96","parentSpanId":"597001578ed3b4ce","name":"invoke_workflow","kind":"CONSUMER","startedAt":1798557337918.323,"endedAt":1798557337928.467,"isError":false,"service":"moim-task-worker","attributes":{"gen_ai.operation.name":"invoke_workflow","a2a.task.id":"01a2c25f-0938-70e2-9bc4-ff51721da5bb","moim.workflow":"team-b/transfer","moim.turn.number":1,"moim.turn.attempt":1,"moim.call.depth":1,"gen_ai.conversation.id":"h:7ba2a4c64057e530b370a155","a2a.message.id":"h:905752ee36797eb4fa77ed60","a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.tenant":"team-b","moim.agent.id":"h:57d8ca9f945813bac10e158f"},"events":[{"name":"moim.task.state_change","at":1798557337918.323,"attributes":{"a2a.task.id":"01a2c25f-0938-70e2-9bc4-ff51721da5bb","a2a.task.state":"TASK_STATE_WORKING","moim.task.previous_state":"TASK_STATE_SUBMITTED","moim.collected_at":1798557337921}},{"name":"moim.task.state_change","at":1798557337926,"attributes":{"a2a.task.id":"01a2c25f-0938-70e2-9bc4-ff51721da5bb","a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.task.previous_state":"TASK_STATE_WORKING","moim.collected_at":1798557337929}}],"links":[{"traceId":"83e8fd0ce275366e4517fa49bdb7ea35","spanId":"597001578ed3b4ce"}]}
48	2026-12-29 15:15:38.005499+00	83e8fd0c-e275-366e-4517-fa49bdb7ea35	4b2be9bfb5d7301a	1106a5d358c31fe8	01a2c25f-08e2-7179-8f06-61cec880db4a	1	f	{"traceId":"83e8fd0ce275366e4517fa49bdb7ea35","spanId":"4b2be9bfb5d7301a","parentSpanId":"1106a5d358c31fe8","name":"queue_wait","kind":"INTERNAL","startedAt":1798557337828.109,"endedAt":1798557337832.169,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/master","a2a.task.id":"01a2c25f-08e2-7179-8f06-61cec880db4a","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:845be22339bb8882c81d3bfc"},"events":[],"links":[]}
49	2026-12-29 15:15:38.005499+00	83e8fd0c-e275-366e-4517-fa49bdb7ea35	b27552f4bdbce918	0ecbc19e6ea2785a	01a2c25f-08e2-7179-8f06-61cec880db4a	1	f	{"traceId":"83e8fd0ce275366e4517fa49bdb7ea35","spanId":"b27552f4bdbce918","parentSpanId":"0ecbc19e6ea2785a","name":"run_step","kind":"INTERNAL","startedAt":1798557337837.796,"endedAt":1798557337930.879,"isError":false,"service":"moim-task-worker","attributes":{"a2a.task.id":"01a2c25f-08e2-7179-8f06-61cec880db4a","moim.step.file":"main.py","moim.workflow":"default/master","moim.tenant":"default","moim.agent.id":"h:845be22339bb8882c81d3bfc"},"events":[],"links":[]}
50	2026-12-29 15:15:38.005499+00	83e8fd0c-e275-366e-4517-fa49bdb7ea35	0b09fa0bfa110e36	b27552f4bdbce918	01a2c25f-08e2-7179-8f06-61cec880db4a	1	f	{"traceId":"83e8fd0ce275366e4517fa49bdb7ea35","spanId":"0b09fa0bfa110e36","parentSpanId":"b27552f4bdbce918","name":"GetAgentCard","kind":"CLIENT","startedAt":1798557337872.348,"endedAt":1798557337905.344,"isError":false,"service":"moim-task-worker","attributes":{"moim.peer":"team-b/transfer","moim.peer.internal":true,"http.response.status_code":200,"moim.parent_task.id":"01a2c25f-08e2-7179-8f06-61cec880db4a","a2a.method.name":"GetAgentCard","moim.binding":"HTTP+JSON","moim.dialect":"1.0","a2a.protocol.version":"1.0","moim.workflow":"default/master","moim.tenant":"default","moim.agent.id":"h:845be22339bb8882c81d3bfc"},"events":[],"links":[]}
51	2026-12-29 15:15:38.005499+00	83e8fd0c-e275-366e-4517-fa49bdb7ea35	e0dee8f7257d2e97	b27552f4bdbce918	01a2c25f-08e2-7179-8f06-61cec880db4a	1	f	{"traceId":"83e8fd0ce275366e4517fa49bdb7ea35","spanId":"e0dee8f7257d2e97","parentSpanId":"b27552f4bdbce918","name":"GetAgentCard","kind":"CLIENT","startedAt":1798557337895.219,"endedAt":1798557337906.959,"isError":false,"service":"moim-task-worker","attributes":{"moim.peer":"team-a/balance","moim.peer.internal":true,"http.response.status_code":200,"moim.parent_task.id":"01a2c25f-08e2-7179-8f06-61cec880db4a","a2a.method.name":"GetAgentCard","moim.binding":"HTTP+JSON","moim.dialect":"1.0","a2a.protocol.version":"1.0","moim.workflow":"default/master","moim.tenant":"default","moim.agent.id":"h:845be22339bb8882c81d3bfc"},"events":[],"links":[]}
52	2026-12-29 15:15:38.005499+00	83e8fd0c-e275-366e-4517-fa49bdb7ea35	415b9f9a3b2df234	b27552f4bdbce918	01a2c25f-08e2-7179-8f06-61cec880db4a	1	f	{"traceId":"83e8fd0ce275366e4517fa49bdb7ea35","spanId":"415b9f9a3b2df234","parentSpanId":"b27552f4bdbce918","name":"GetAgentCard","kind":"CLIENT","startedAt":1798557337895.798,"endedAt":1798557337907.603,"isError":false,"service":"moim-task-worker","attributes":{"moim.peer":"team-c/advice","moim.peer.internal":true,"http.response.status_code":200,"moim.parent_task.id":"01a2c25f-08e2-7179-8f06-61cec880db4a","a2a.method.name":"GetAgentCard","moim.binding":"HTTP+JSON","moim.dialect":"1.0","a2a.protocol.version":"1.0","moim.workflow":"default/master","moim.tenant":"default","moim.agent.id":"h:845be22339bb8882c81d3bfc"},"events":[],"links":[]}
53	2026-12-29 15:15:38.005499+00	83e8fd0c-e275-366e-4517-fa49bdb7ea35	e94dcdc141e0ad5f	b27552f4bdbce918	01a2c25f-08e2-7179-8f06-61cec880db4a	1	f	{"traceId":"83e8fd0ce275366e4517fa49bdb7ea35","spanId":"e94dcdc141e0ad5f","parentSpanId":"b27552f4bdbce918","name":"SendStreamingMessage","kind":"CLIENT","startedAt":1798557337908.111,"endedAt":1798557337930.138,"isError":false,"service":"moim-task-worker","attributes":{"moim.peer":"team-b/transfer","moim.peer.internal":true,"http.response.status_code":200,"moim.parent_task.id":"01a2c25f-08e2-7179-8f06-61cec880db4a","a2a.method.name":"SendStreamingMessage","moim.binding":"HTTP+JSON","moim.dialect":"1.0","a2a.protocol.version":"1.0","a2a.task.id":"01a2c25f-0938-70e2-9bc4-ff51721da5bb","a2a.task.state":"TASK_STATE_INPUT_REQUIRED","a2a.message.id":"h:905752ee36797eb4fa77ed60","gen_ai.conversation.id":"h:7ba2a4c64057e530b370a155","moim.workflow":"default/master","moim.tenant":"default","moim.agent.id":"h:845be22339bb8882c81d3bfc"},"events":[],"links":[]}
54	2026-12-29 15:15:38.005499+00	83e8fd0c-e275-366e-4517-fa49bdb7ea35	0ecbc19e6ea2785a	1106a5d358c31fe8	01a2c25f-08e2-7179-8f06-61cec880db4a	1	f	{"traceId":"83e8fd0ce275366e4517fa49bdb7ea35","spanId":"0ecbc19e6ea2785a","parentSpanId":"1106a5d358c31fe8","name":"invoke_workflow","kind":"CONSUMER","startedAt":1798557337832.169,"endedAt":1798557337934.785,"isError":false,"service":"moim-task-worker","attributes":{"gen_ai.operation.name":"invoke_workflow","a2a.task.id":"01a2c25f-08e2-7179-8f06-61cec880db4a","moim.workflow":"default/master","moim.turn.number":1,"moim.turn.attempt":1,"moim.call.depth":0,"gen_ai.conversation.id":"h:6cba7901a4ea308829e0a4bf","a2a.message.id":"h:e91b8fa78addff68c8ebf5a8","a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.tenant":"default","moim.agent.id":"h:845be22339bb8882c81d3bfc"},"events":[{"name":"moim.task.state_change","at":1798557337832.169,"attributes":{"a2a.task.id":"01a2c25f-08e2-7179-8f06-61cec880db4a","a2a.task.state":"TASK_STATE_WORKING","moim.task.previous_state":"TASK_STATE_SUBMITTED","moim.collected_at":1798557337835}},{"name":"moim.task.state_change","at":1798557337933,"attributes":{"a2a.task.id":"01a2c25f-08e2-7179-8f06-61cec880db4a","a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.task.previous_state":"TASK_STATE_WORKING","moim.collected_at":1798557337937}}],"links":[{"traceId":"83e8fd0ce275366e4517fa49bdb7ea35","spanId":"1106a5d358c31fe8"}]}
55	2026-12-29 15:15:38.439644+00	83e8fd0c-e275-366e-4517-fa49bdb7ea35	597001578ed3b4ce	e94dcdc141e0ad5f	01a2c25f-0938-70e2-9bc4-ff51721da5bb	4	f	{"traceId":"83e8fd0ce275366e4517fa49bdb7ea35","spanId":"597001578ed3b4ce","parentSpanId":"e94dcdc141e0ad5f","name":"SendStreamingMessage","kind":"SERVER","startedAt":1798557337909.208,"endedAt":1798557337929.631,"isError":false,"service":"moim-gateway","attributes":{"moim.parent_task.id":"01a2c25f-08e2-7179-8f06-61cec880db4a","moim.call.depth":1,"moim.workflow":"team-b/transfer","a2a.message.id":"h:905752ee36797eb4fa77ed60","gen_ai.conversation.id":"h:7ba2a4c64057e530b370a155","a2a.task.id":"01a2c25f-0938-70e2-9bc4-ff51721da5bb","moim.turn.number":1,"a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.binding":"HTTP+JSON","moim.dialect":"1.0","a2a.method.name":"SendStreamingMessage","a2a.protocol.version":"1.0","moim.tenant":"team-b","moim.agent.id":"h:57d8ca9f945813bac10e158f"},"events":[{"name":"moim.task.state_change","at":1798557337913,"attributes":{"a2a.task.id":"01a2c25f-0938-70e2-9bc4-ff51721da5bb","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798557337917}}],"links":[]}
56	2026-12-29 15:15:38.439644+00	83e8fd0c-e275-366e-4517-fa49bdb7ea35	1106a5d358c31fe8	\N	01a2c25f-08e2-7179-8f06-61cec880db4a	1	f	{"traceId":"83e8fd0ce275366e4517fa49bdb7ea35","spanId":"1106a5d358c31fe8","parentSpanId":null,"name":"SendStreamingMessage","kind":"SERVER","startedAt":1798557337823.309,"endedAt":1798557337936.869,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/master","a2a.message.id":"h:e91b8fa78addff68c8ebf5a8","gen_ai.conversation.id":"h:6cba7901a4ea308829e0a4bf","moim.call.depth":0,"a2a.task.id":"01a2c25f-08e2-7179-8f06-61cec880db4a","moim.turn.number":1,"a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendStreamingMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:845be22339bb8882c81d3bfc"},"events":[{"name":"moim.task.state_change","at":1798557337828,"attributes":{"a2a.task.id":"01a2c25f-08e2-7179-8f06-61cec880db4a","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798557337830}}],"links":[]}
57	2026-12-29 15:15:38.439644+00	10599482-250e-c6b3-a2bf-212f0e51c913	e695da74d774fb1c	6300519fbfe1e9a5	01a2c25f-08e2-7179-8f06-61cec880db4a	1	f	{"traceId":"10599482250ec6b3a2bf212f0e51c913","spanId":"e695da74d774fb1c","parentSpanId":"6300519fbfe1e9a5","name":"authorize","kind":"INTERNAL","startedAt":1798557337943.34,"endedAt":1798557337943.444,"isError":false,"service":"moim-gateway","attributes":{"a2a.task.id":"01a2c25f-08e2-7179-8f06-61cec880db4a","moim.workflow":"default/master","moim.policy.reason":"member","moim.policy.outcome":"allowed","moim.tenant":"default","moim.agent.id":"h:845be22339bb8882c81d3bfc"},"events":[],"links":[]}
58	2026-12-29 15:15:38.439644+00	10599482-250e-c6b3-a2bf-212f0e51c913	6300519fbfe1e9a5	\N	01a2c25f-08e2-7179-8f06-61cec880db4a	1	f	{"traceId":"10599482250ec6b3a2bf212f0e51c913","spanId":"6300519fbfe1e9a5","parentSpanId":null,"name":"GetTask","kind":"SERVER","startedAt":1798557337943.26,"endedAt":1798557337944.265,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/master","a2a.task.id":"01a2c25f-08e2-7179-8f06-61cec880db4a","gen_ai.conversation.id":"h:6cba7901a4ea308829e0a4bf","a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"GetTask","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:845be22339bb8882c81d3bfc"},"events":[],"links":[{"traceId":"83e8fd0ce275366e4517fa49bdb7ea35","spanId":"1106a5d358c31fe8"}]}
\.


--
-- Data for Name: spans_20261230; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.spans_20261230 (id, received_at, trace_id, span_id, parent_id, task_id, workflow_id, is_message, span) FROM stdin;
\.


--
-- Data for Name: tallies; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tallies (step_seconds, at, workflow_id, measure, value) FROM stdin;
60	2026-12-29 15:15:00+00	9	left input-required	1
60	2026-12-29 15:15:00+00	9	messages	6
60	2026-12-29 15:15:00+00	9	outcome canceled	1
60	2026-12-29 15:15:00+00	9	spent input-required	16.541015625
3600	2026-12-29 15:00:00+00	9	left input-required	1
3600	2026-12-29 15:00:00+00	9	messages	6
3600	2026-12-29 15:00:00+00	9	outcome canceled	1
3600	2026-12-29 15:00:00+00	9	spent input-required	16.541015625
21600	2026-12-29 12:00:00+00	9	left input-required	1
21600	2026-12-29 12:00:00+00	9	messages	6
21600	2026-12-29 12:00:00+00	9	outcome canceled	1
21600	2026-12-29 12:00:00+00	9	spent input-required	16.541015625
60	2026-12-29 15:15:00+00	9	left submitted	6
60	2026-12-29 15:15:00+00	9	left working	6
60	2026-12-29 15:15:00+00	9	outcome completed	3
60	2026-12-29 15:15:00+00	9	outcome failed	1
60	2026-12-29 15:15:00+00	9	outcome input-required	2
60	2026-12-29 15:15:00+00	9	spent submitted	25.181396484375
60	2026-12-29 15:15:00+00	9	spent working	61.404052734375
60	2026-12-29 15:15:00+00	9	wait 11	1
60	2026-12-29 15:15:00+00	9	wait 16	1
60	2026-12-29 15:15:00+00	9	wait 23	1
60	2026-12-29 15:15:00+00	9	wait 8	2
60	2026-12-29 15:15:00+00	9	wait 9	1
3600	2026-12-29 15:00:00+00	9	left submitted	6
3600	2026-12-29 15:00:00+00	9	left working	6
3600	2026-12-29 15:00:00+00	9	outcome completed	3
3600	2026-12-29 15:00:00+00	9	outcome failed	1
3600	2026-12-29 15:00:00+00	9	outcome input-required	2
3600	2026-12-29 15:00:00+00	9	spent submitted	25.181396484375
3600	2026-12-29 15:00:00+00	9	spent working	61.404052734375
3600	2026-12-29 15:00:00+00	9	wait 11	1
3600	2026-12-29 15:00:00+00	9	wait 16	1
3600	2026-12-29 15:00:00+00	9	wait 23	1
3600	2026-12-29 15:00:00+00	9	wait 8	2
3600	2026-12-29 15:00:00+00	9	wait 9	1
21600	2026-12-29 12:00:00+00	9	left submitted	6
21600	2026-12-29 12:00:00+00	9	left working	6
21600	2026-12-29 12:00:00+00	9	outcome completed	3
21600	2026-12-29 12:00:00+00	9	outcome failed	1
21600	2026-12-29 12:00:00+00	9	outcome input-required	2
21600	2026-12-29 12:00:00+00	9	spent submitted	25.181396484375
21600	2026-12-29 12:00:00+00	9	spent working	61.404052734375
21600	2026-12-29 12:00:00+00	9	wait 11	1
21600	2026-12-29 12:00:00+00	9	wait 16	1
21600	2026-12-29 12:00:00+00	9	wait 23	1
21600	2026-12-29 12:00:00+00	9	wait 8	2
21600	2026-12-29 12:00:00+00	9	wait 9	1
\.


--
-- Data for Name: task_events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.task_events (task_id, seq, event, state, excerpt, message_key, at) FROM stdin;
01a2c25f-0281-750d-8e96-b6fd8eba4e8d	1	{"kind":"message","message":{"messageId":"once","contextId":"diary","role":"ROLE_USER","parts":[{"text":"nul \\u0000, half \\ud800, 한글 🙂"}],"taskId":"01a2c25f-0281-750d-8e96-b6fd8eba4e8d"}}	submitted	{"role":"user","text":"nul \\u0000, half �, 한글 🙂"}	ae2a46c0-7901-0625-a3be-79785c965fc9	2026-12-29 15:15:36.20596+00
01a2c25f-0281-750d-8e96-b6fd8eba4e8d	2	{"kind":"status","state":"working"}	working	\N	\N	2026-12-29 15:15:36.219605+00
01a2c25f-0281-750d-8e96-b6fd8eba4e8d	3	{"kind":"artifact","artifact":{"artifactId":"response","name":"response","parts":[{"text":"second"}]},"append":false,"lastChunk":true}	\N	\N	\N	2026-12-29 15:15:36.259394+00
01a2c25f-0281-750d-8e96-b6fd8eba4e8d	4	{"kind":"artifact","artifact":{"artifactId":"artifact-1-1","name":"entry","parts":[{"data":{"said":["nul \\u0000, half \\ud800, 한글 🙂"],"secret":"secret"}},{"raw":"AP8="}]},"append":false,"lastChunk":true}	\N	\N	\N	2026-12-29 15:15:36.259394+00
01a2c25f-0281-750d-8e96-b6fd8eba4e8d	5	{"kind":"status","state":"completed","text":"second"}	completed	{"role":"agent","text":"second"}	\N	2026-12-29 15:15:36.259394+00
01a2c25f-02cf-77a9-8259-2f1c44d8c9b2	1	{"kind":"message","message":{"messageId":"01e87ed5-b3a9-4f7b-8e25-4cc967d9b8bf","contextId":"diary","role":"ROLE_USER","parts":[{"text":"ask"}],"taskId":"01a2c25f-02cf-77a9-8259-2f1c44d8c9b2"}}	submitted	{"role":"user","text":"ask"}	211f21b6-cefc-332b-0c2d-b2e3024eff69	2026-12-29 15:15:36.271589+00
01a2c25f-02cf-77a9-8259-2f1c44d8c9b2	2	{"kind":"status","state":"working"}	working	\N	\N	2026-12-29 15:15:36.273315+00
01a2c25f-02cf-77a9-8259-2f1c44d8c9b2	3	{"kind":"status","state":"input-required","text":"Sure?"}	input-required	{"role":"agent","text":"Sure?"}	\N	2026-12-29 15:15:36.276504+00
01a2c25f-02d7-7747-8baf-1103c3259fec	1	{"kind":"message","message":{"messageId":"9545cbff-78bd-41eb-a3e7-2368881cc532","role":"ROLE_USER","parts":[{"text":"fail"}],"taskId":"01a2c25f-02d7-7747-8baf-1103c3259fec","contextId":"e044e8af-bf97-4046-96ef-dab85a77db72"}}	submitted	{"role":"user","text":"fail"}	efb3b619-d7f8-d2c9-d2eb-9b4c1e3bc61b	2026-12-29 15:15:36.28005+00
01a2c25f-02d7-7747-8baf-1103c3259fec	2	{"kind":"status","state":"working"}	working	\N	\N	2026-12-29 15:15:36.281209+00
01a2c25f-02d7-7747-8baf-1103c3259fec	3	{"kind":"status","state":"failed","text":"as asked","failure":{"cause":"step-failed","mayHaveHadEffects":true}}	failed	{"role":"agent","text":"as asked"}	\N	2026-12-29 15:15:36.284203+00
01a2c25f-02e2-71c8-8f39-6ee16cb44ca2	1	{"kind":"message","message":{"messageId":"8f7a7007-fe5a-496e-8273-bfd39cbf52f2","role":"ROLE_USER","parts":[{"text":"ask"}],"taskId":"01a2c25f-02e2-71c8-8f39-6ee16cb44ca2","contextId":"60a45391-9521-4b2d-9a68-f83c713d670e"}}	submitted	{"role":"user","text":"ask"}	6ae6dd45-9fdf-17b9-946f-c00155d53db2	2026-12-29 15:15:36.291201+00
01a2c25f-02e2-71c8-8f39-6ee16cb44ca2	2	{"kind":"status","state":"working"}	working	\N	\N	2026-12-29 15:15:36.294841+00
01a2c25f-02e2-71c8-8f39-6ee16cb44ca2	3	{"kind":"status","state":"input-required","text":"Sure?"}	input-required	{"role":"agent","text":"Sure?"}	\N	2026-12-29 15:15:36.306459+00
01a2c25f-02e2-71c8-8f39-6ee16cb44ca2	4	{"kind":"status","state":"canceled","text":"The task was canceled while it waited for input."}	canceled	{"role":"agent","text":"The task was canceled while it waited for input."}	\N	2026-12-29 15:15:36.323259+00
01a2c25f-0314-7744-8281-0ea90919ff36	1	{"kind":"message","message":{"parts":[{"text":"from GenOS"}],"role":"ROLE_USER","taskId":"01a2c25f-0314-7744-8281-0ea90919ff36","contextId":"b5f678d6-1e84-4e69-8d84-b13ff68ea41c","messageId":"702d07b9-5079-468a-8208-77c978d75b69"}}	submitted	{"role":"user","text":"from GenOS"}	a8f0124f-e2bb-29f9-2f7c-63812eaaeb6f	2026-12-29 15:15:36.340794+00
01a2c25f-0314-7744-8281-0ea90919ff36	2	{"kind":"status","state":"working"}	working	\N	\N	2026-12-29 15:15:36.344648+00
01a2c25f-0314-7744-8281-0ea90919ff36	3	{"kind":"artifact","artifact":{"artifactId":"response","name":"response","parts":[{"text":"second"}]},"append":false,"lastChunk":true}	\N	\N	\N	2026-12-29 15:15:36.347816+00
01a2c25f-0314-7744-8281-0ea90919ff36	4	{"kind":"artifact","artifact":{"artifactId":"artifact-1-1","name":"entry","parts":[{"data":{"said":["from GenOS"],"secret":"secret"}},{"raw":"AP8="}]},"append":false,"lastChunk":true}	\N	\N	\N	2026-12-29 15:15:36.347816+00
01a2c25f-0314-7744-8281-0ea90919ff36	5	{"kind":"status","state":"completed","text":"second"}	completed	{"role":"agent","text":"second"}	\N	2026-12-29 15:15:36.347816+00
0a23bbfc-6430-49e3-55e4-7c24e32a51b1	0	null	\N	\N	0a23bbfc-6430-49e3-55e4-7c24e32a51b1	2026-12-29 15:15:36.35182+00
01a2c25f-0750-7276-a1b1-de35b1b650c3	1	{"kind":"message","message":{"messageId":"05a05dbb-22fc-457f-8dd1-dc76441ca147","role":"ROLE_USER","parts":[{"text":"Hello"}],"taskId":"01a2c25f-0750-7276-a1b1-de35b1b650c3","contextId":"6f1b1e20-6768-418c-a270-ffee251ee6af"}}	submitted	{"role":"user","text":"Hello"}	14b49ae1-d52a-6a7f-46f9-0d5725461d7c	2026-12-29 15:15:37.425675+00
01a2c25f-0750-7276-a1b1-de35b1b650c3	2	{"kind":"status","state":"working"}	working	\N	\N	2026-12-29 15:15:37.431402+00
01a2c25f-0750-7276-a1b1-de35b1b650c3	3	{"kind":"artifact","artifact":{"artifactId":"quote","parts":[{"text":"rate for "}],"metadata":{"moim/response":true}},"append":false,"lastChunk":false}	\N	\N	\N	2026-12-29 15:15:37.499265+00
01a2c25f-0750-7276-a1b1-de35b1b650c3	4	{"kind":"artifact","artifact":{"artifactId":"quote","parts":[{"text":"Hello"}]},"append":true,"lastChunk":false}	\N	\N	\N	2026-12-29 15:15:37.507454+00
01a2c25f-0750-7276-a1b1-de35b1b650c3	5	{"kind":"status","state":"completed","text":"rate for Hello"}	completed	{"role":"agent","text":"rate for Hello"}	\N	2026-12-29 15:15:37.507454+00
01a2c25f-08e2-7179-8f06-61cec880db4a	1	{"kind":"message","message":{"messageId":"4b6bf7ae-9cbd-47e0-8423-d9087a6cc3e1","role":"ROLE_USER","parts":[{"text":"Send 50000 won to Mom"}],"taskId":"01a2c25f-08e2-7179-8f06-61cec880db4a","contextId":"914affea-3d53-4da5-b82b-4d035304c7b2"}}	submitted	{"role":"user","text":"Send 50000 won to Mom"}	e12997b0-271b-086c-67ef-4823572b137d	2026-12-29 15:15:37.828109+00
01a2c25f-08e2-7179-8f06-61cec880db4a	2	{"kind":"status","state":"working"}	working	\N	\N	2026-12-29 15:15:37.832169+00
01a2c25f-0938-70e2-9bc4-ff51721da5bb	1	{"kind":"message","message":{"messageId":"126feab141613d83d821dd890a0e15e1-1","contextId":"5de008cb-9d2e-8361-9ccf-dc25c6f3f8b2","role":"ROLE_USER","parts":[{"text":"Send 50000 won to Mom"}],"taskId":"01a2c25f-0938-70e2-9bc4-ff51721da5bb"}}	submitted	{"role":"user","text":"Send 50000 won to Mom"}	f2411055-d7b9-705a-5f08-efefc5ee68bb	2026-12-29 15:15:37.913447+00
01a2c25f-0938-70e2-9bc4-ff51721da5bb	2	{"kind":"status","state":"working"}	working	\N	\N	2026-12-29 15:15:37.918323+00
01a2c25f-0938-70e2-9bc4-ff51721da5bb	3	{"kind":"status","state":"input-required","text":"Transfer 50,000 won to Mom? (yes/no)"}	input-required	{"role":"agent","text":"Transfer 50,000 won to Mom? (yes/no)"}	\N	2026-12-29 15:15:37.926041+00
01a2c25f-08e2-7179-8f06-61cec880db4a	3	{"kind":"status","state":"input-required","text":"Transfer 50,000 won to Mom? (yes/no)"}	input-required	{"role":"agent","text":"Transfer 50,000 won to Mom? (yes/no)"}	\N	2026-12-29 15:15:37.933988+00
\.


--
-- Data for Name: tasks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tasks (id, tenant_id, workflow_id, caller, conversation_id, context_id, dialect, parent_task_id, traceparent, tracestate, state, turn, last_seq, bytes, sandbox, remote, pushed, created_at, updated_at, interrupted_at) FROM stdin;
01a2c25f-02cf-77a9-8259-2f1c44d8c9b2	1	9	key:10dd1f59-47db-4290-a8bf-a8aa9056c585	f2f12f21-66da-5379-a697-b0e4ace2b409	"diary"	1.0	\N	00-45240a53f6d62d2f20a7e3268b9596bb-0f70b5482372f14f-01	\N	input-required	1	3	252	01a2c25f-013c-725a-abef-19d575543ca5.43502f	\N	f	2026-12-29 15:15:36.271589+00	2026-12-29 15:15:36.276504+00	2026-12-29 15:15:36.276504+00
01a2c25f-0750-7276-a1b1-de35b1b650c3	1	11	member:admin	f0b15c3b-e155-a68c-07bb-98c2fd781199	"6f1b1e20-6768-418c-a270-ffee251ee6af"	1.0	\N	00-e2c2a5abea6617a021c3225295f804bc-10b88949027feb0e-01	\N	completed	1	5	552	relay	{"turn":1,"server":"http://127.0.0.1:41621","taskId":"0c65f232-7a13-4cf9-bc43-bf8aa79f67fd","contextId":"f0b15c3b-e155-a68c-07bb-98c2fd781199"}	f	2026-12-29 15:15:37.425675+00	2026-12-29 15:15:37.507454+00	\N
01a2c25f-02d7-7747-8baf-1103c3259fec	1	9	key:10dd1f59-47db-4290-a8bf-a8aa9056c585	52a1c15a-85b8-ebcd-c236-417a4249cbd7	"e044e8af-bf97-4046-96ef-dab85a77db72"	1.0	\N	00-005abb14ca420d5422e22fd1199c8de2-be9c2b0ba793ae01-01	\N	failed	1	3	338	01a2c25f-013c-725a-abef-19d575543ca5.43502f	\N	f	2026-12-29 15:15:36.28005+00	2026-12-29 15:15:36.284203+00	\N
01a2c25f-02e2-71c8-8f39-6ee16cb44ca2	1	9	key:10dd1f59-47db-4290-a8bf-a8aa9056c585	01254497-a50d-59a3-649b-fb92f2c74ab6	"60a45391-9521-4b2d-9a68-f83c713d670e"	1.0	\N	00-c8a6877dcb45404b9254052369458660-e196d635c0d84890-01	\N	canceled	1	4	283	01a2c25f-013c-725a-abef-19d575543ca5.43502f	\N	f	2026-12-29 15:15:36.291201+00	2026-12-29 15:15:36.323259+00	\N
01a2c25f-0314-7744-8281-0ea90919ff36	1	9	key:10dd1f59-47db-4290-a8bf-a8aa9056c585	de192e4e-807e-b422-8581-ed18c4207b24	"b5f678d6-1e84-4e69-8d84-b13ff68ea41c"	genos	\N	00-00b9bc0576d72c2b0d9630f71fb8eac9-dbf19593bb1370fe-01	\N	completed	1	5	603	01a2c25f-013c-725a-abef-19d575543ca5.43502f	\N	f	2026-12-29 15:15:36.340794+00	2026-12-29 15:15:36.347816+00	\N
01a2c25f-0281-750d-8e96-b6fd8eba4e8d	1	9	key:10dd1f59-47db-4290-a8bf-a8aa9056c585	f2f12f21-66da-5379-a697-b0e4ace2b409	"diary"	1.0	\N	00-41842607e462b0f8313e2729c39c662d-3ad5d59099e406c1-01	\N	completed	1	5	592	01a2c25f-013c-725a-abef-19d575543ca5.43502f	\N	t	2026-12-29 15:15:36.20596+00	2026-12-29 15:15:36.259394+00	\N
01a2c25f-0938-70e2-9bc4-ff51721da5bb	4	4	workflow:default/master	396aad28-cbf4-af05-bcc0-da7b004bbe00	"5de008cb-9d2e-8361-9ccf-dc25c6f3f8b2"	1.0	01a2c25f-08e2-7179-8f06-61cec880db4a	00-83e8fd0ce275366e4517fa49bdb7ea35-597001578ed3b4ce-01	\N	input-required	1	3	339	01a2c25e-f929-758a-a302-528dfbc66c63.839afc	\N	f	2026-12-29 15:15:37.913447+00	2026-12-29 15:15:37.926041+00	2026-12-29 15:15:37.926041+00
01a2c25f-08e2-7179-8f06-61cec880db4a	1	1	member:admin	5de008cb-9d2e-8361-9ccf-dc25c6f3f8b2	"914affea-3d53-4da5-b82b-4d035304c7b2"	1.0	\N	00-83e8fd0ce275366e4517fa49bdb7ea35-1106a5d358c31fe8-01	\N	input-required	1	3	332	01a2c25e-fb2f-77de-b385-8271ff2e549b.fb72e4	\N	f	2026-12-29 15:15:37.828109+00	2026-12-29 15:15:37.933988+00	2026-12-29 15:15:37.933988+00
\.


--
-- Data for Name: tenants; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tenants (id, name, quotas, quotas_version, stored_bytes, measured_at, measure_after, created_at) FROM stdin;
3	team-c	{}	0	1535	\N	2026-12-29 15:15:33.682977+00	2026-12-29 15:15:33.682977+00
4	team-b	{}	0	5845	\N	2026-12-29 15:15:33.681951+00	2026-12-29 15:15:33.681951+00
2	team-a	{"workflows": 9}	12	1579	2026-12-29 15:15:35.448247+00	2026-12-29 15:15:35.535433+00	2026-12-29 15:15:33.679147+00
1	default	{}	0	5030	2026-12-29 15:15:33.556569+00	2026-12-29 15:15:33.603037+00	2026-12-29 15:15:33.166781+00
\.


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tokens (id, tenant_id, name, token_hash, permissions, created_by, created_at, expires_at, revoked_at) FROM stdin;
656544f5-aec5-4e36-a831-6fc9c24841fd	1	ci	5d24fc15f3a116551f538a00945257f85aef6ed0cd381d6f9e5a891a8108c810	{tenant:read,member:read,workflow:read,secret:read,key:read,grant:read,task:read,a2a_agent:read,workflow:write,secret:write,key:write,log:read,task:cancel,a2a_agent:call,a2a_agent:write}	admin	2026-12-29 15:15:35.139266+00	2027-03-29 15:15:35.139+00	\N
\.


--
-- Data for Name: turns; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.turns (task_id, workflow_id, request, queued_at, due_at, claims, failures, cancel_requested, fence, lease_until, deployment_id, sandbox, boot_id, ticks, outputs, output_bytes, opens_conversation, forgetful, traceparent, working_since, claimed_at) FROM stdin;
\.


--
-- Data for Name: workflow_logs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.workflow_logs (workflow_id, id, revision, task_id, trace_id, level, text, at) FROM stdin;
9	1	2	01a2c25f-0281-750d-8e96-b6fd8eba4e8d	41842607e462b0f8313e2729c39c662d	info	"turn 1"	2026-12-29 15:15:36.293695+00
9	2	2	01a2c25f-02cf-77a9-8259-2f1c44d8c9b2	45240a53f6d62d2f20a7e3268b9596bb	info	"turn 1"	2026-12-29 15:15:36.293695+00
9	3	2	01a2c25f-02d7-7747-8baf-1103c3259fec	005abb14ca420d5422e22fd1199c8de2	info	"turn 1"	2026-12-29 15:15:36.293695+00
9	4	2	01a2c25f-02d7-7747-8baf-1103c3259fec	005abb14ca420d5422e22fd1199c8de2	error	"Traceback (most recent call last):\\n  File \\"/sandbox/code/main.py\\", line 8, in run\\n    raise ValueError(\\"as asked\\")\\nValueError: as asked"	2026-12-29 15:15:36.293695+00
9	5	2	01a2c25f-02e2-71c8-8f39-6ee16cb44ca2	c8a6877dcb45404b9254052369458660	info	"turn 1"	2026-12-29 15:15:36.35459+00
9	6	2	01a2c25f-0314-7744-8281-0ea90919ff36	00b9bc0576d72c2b0d9630f71fb8eac9	info	"turn 1"	2026-12-29 15:15:36.35459+00
\.


--
-- Data for Name: workflows; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.workflows (id, tenant_id, name, tools, test_of, test_until, keys_changed_at, created_at, deleted_at) FROM stdin;
4	4	transfer	[]	\N	\N	\N	2026-12-29 15:15:33.767096+00	\N
2	2	balance	[{"name":"get_balance","description":"계좌 잔액 조회. Look up an account's balance.","inputSchema":{"type":"object","properties":{"account":{"type":"string","enum":["checking","savings"]}}}}]	\N	\N	\N	2026-12-29 15:15:33.753134+00	\N
3	3	advice	[]	\N	\N	\N	2026-12-29 15:15:33.764928+00	\N
1	1	master	[]	\N	\N	2026-12-29 15:15:34.302047+00	2026-12-29 15:15:33.64967+00	\N
9	1	diary	[]	\N	\N	\N	2026-12-29 15:15:35.542193+00	\N
11	1	elsewhere	[]	\N	\N	\N	2026-12-29 15:15:37.102132+00	\N
\.


--
-- Name: audit_log_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.audit_log_id_seq', 46, true);


--
-- Name: chat_apps_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.chat_apps_id_seq', 1, true);


--
-- Name: fences; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.fences', 10, true);


--
-- Name: members_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.members_id_seq', 2, true);


--
-- Name: public_ids; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.public_ids', 12, true);


--
-- Name: push_attempts_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.push_attempts_id_seq', 1, true);


--
-- Name: span_ids; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.span_ids', 58, true);


--
-- Name: tenants_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.tenants_id_seq', 4, true);


--
-- Name: versions; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.versions', 13, true);


--
-- Name: workflow_logs_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.workflow_logs_id_seq', 7, true);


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
-- Name: conversations conversations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT conversations_pkey PRIMARY KEY (id);


--
-- Name: deployments deployments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deployments
    ADD CONSTRAINT deployments_pkey PRIMARY KEY (id);


--
-- Name: doomed_tasks doomed_tasks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.doomed_tasks
    ADD CONSTRAINT doomed_tasks_pkey PRIMARY KEY (erasure_id, task_id);


--
-- Name: external_agents external_agents_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.external_agents
    ADD CONSTRAINT external_agents_pkey PRIMARY KEY (workflow_id);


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
-- Name: kysely_migration_lock kysely_migration_lock_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.kysely_migration_lock
    ADD CONSTRAINT kysely_migration_lock_pkey PRIMARY KEY (id);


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
-- Name: turns turns_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.turns
    ADD CONSTRAINT turns_pkey PRIMARY KEY (task_id);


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
-- Name: audit_log_tenant; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_log_tenant ON public.audit_log USING btree (tenant, id);


--
-- Name: auth_keys_workflow; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX auth_keys_workflow ON public.auth_keys USING btree (workflow_id);


--
-- Name: chat_apps_tenant; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX chat_apps_tenant ON public.chat_apps USING btree (tenant_id);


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
-- Name: role_bindings_subject; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX role_bindings_subject ON public.role_bindings USING btree (subject);


--
-- Name: sessions_member; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sessions_member ON public.sessions USING btree (member_id);


--
-- Name: spans_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX spans_id ON ONLY public.spans USING btree (id);


--
-- Name: spans_20261229_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX spans_20261229_id_idx ON public.spans_20261229 USING btree (id);


--
-- Name: spans_task; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX spans_task ON ONLY public.spans USING btree (task_id) WHERE (task_id IS NOT NULL);


--
-- Name: spans_20261229_task_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX spans_20261229_task_id_idx ON public.spans_20261229 USING btree (task_id) WHERE (task_id IS NOT NULL);


--
-- Name: spans_trace; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX spans_trace ON ONLY public.spans USING btree (trace_id, parent_id);


--
-- Name: spans_20261229_trace_id_parent_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX spans_20261229_trace_id_parent_id_idx ON public.spans_20261229 USING btree (trace_id, parent_id);


--
-- Name: spans_20261230_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX spans_20261230_id_idx ON public.spans_20261230 USING btree (id);


--
-- Name: spans_20261230_task_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX spans_20261230_task_id_idx ON public.spans_20261230 USING btree (task_id) WHERE (task_id IS NOT NULL);


--
-- Name: spans_20261230_trace_id_parent_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX spans_20261230_trace_id_parent_id_idx ON public.spans_20261230 USING btree (trace_id, parent_id);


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
-- Name: tasks_conversation; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tasks_conversation ON public.tasks USING btree (conversation_id, id);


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

CREATE INDEX tasks_settled ON public.tasks USING btree (workflow_id, caller, settled_as, settled_at, id) WHERE (settled_as IS NOT NULL);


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

CREATE INDEX turns_claimed ON public.turns USING btree (workflow_id) WHERE (fence IS NOT NULL);


--
-- Name: turns_waiting; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX turns_waiting ON public.turns USING btree (workflow_id, queued_at) WHERE (fence IS NULL);


--
-- Name: workflow_logs_task; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX workflow_logs_task ON public.workflow_logs USING btree (task_id) WHERE (task_id IS NOT NULL);


--
-- Name: workflows_name; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX workflows_name ON public.workflows USING btree (tenant_id, name) WHERE (deleted_at IS NULL);


--
-- Name: spans_20261229_id_idx; Type: INDEX ATTACH; Schema: public; Owner: -
--

ALTER INDEX public.spans_id ATTACH PARTITION public.spans_20261229_id_idx;


--
-- Name: spans_20261229_task_id_idx; Type: INDEX ATTACH; Schema: public; Owner: -
--

ALTER INDEX public.spans_task ATTACH PARTITION public.spans_20261229_task_id_idx;


--
-- Name: spans_20261229_trace_id_parent_id_idx; Type: INDEX ATTACH; Schema: public; Owner: -
--

ALTER INDEX public.spans_trace ATTACH PARTITION public.spans_20261229_trace_id_parent_id_idx;


--
-- Name: spans_20261230_id_idx; Type: INDEX ATTACH; Schema: public; Owner: -
--

ALTER INDEX public.spans_id ATTACH PARTITION public.spans_20261230_id_idx;


--
-- Name: spans_20261230_task_id_idx; Type: INDEX ATTACH; Schema: public; Owner: -
--

ALTER INDEX public.spans_task ATTACH PARTITION public.spans_20261230_task_id_idx;


--
-- Name: spans_20261230_trace_id_parent_id_idx; Type: INDEX ATTACH; Schema: public; Owner: -
--

ALTER INDEX public.spans_trace ATTACH PARTITION public.spans_20261230_trace_id_parent_id_idx;


--
-- Name: audit_log append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.audit_log FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


--
-- Name: tasks owe_pushes; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER owe_pushes AFTER UPDATE ON public.tasks FOR EACH ROW WHEN ((new.pushed AND (new.last_seq > old.last_seq))) EXECUTE FUNCTION public.owe_pushes();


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
-- Name: external_agents external_agents_workflow_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.external_agents
    ADD CONSTRAINT external_agents_workflow_id_fkey FOREIGN KEY (workflow_id) REFERENCES public.workflows(id) ON DELETE CASCADE;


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
-- Name: tallies tallies_workflow_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_workflow_id_fkey FOREIGN KEY (workflow_id) REFERENCES public.workflows(id) ON DELETE CASCADE;


--
-- Name: tokens tokens_tenant_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


--
-- Name: workflows workflows_tenant_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.workflows
    ADD CONSTRAINT workflows_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


--
-- PostgreSQL database dump complete
--


