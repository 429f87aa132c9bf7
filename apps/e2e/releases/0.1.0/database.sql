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
1	2026-12-29 15:21:43.484932+00	admin	\N	127.0.0.1	revision.save	default	default/master	{"revision":1}
2	2026-12-29 15:21:43.48799+00	admin	\N	127.0.0.1	grant.request	default	default/master	{"callee":"team-a/balance"}
3	2026-12-29 15:21:43.488324+00	admin	\N	127.0.0.1	grant.request	default	default/master	{"callee":"team-b/transfer"}
4	2026-12-29 15:21:43.48868+00	admin	\N	127.0.0.1	grant.request	default	default/master	{"callee":"team-c/advice"}
5	2026-12-29 15:21:43.506551+00	admin	\N	127.0.0.1	tenant.create	team-a	team-a	{}
6	2026-12-29 15:21:43.513317+00	admin	\N	127.0.0.1	tenant.create	team-b	team-b	{}
7	2026-12-29 15:21:43.515631+00	admin	\N	127.0.0.1	tenant.create	team-c	team-c	{}
8	2026-12-29 15:21:43.613681+00	admin	\N	127.0.0.1	revision.save	team-c	team-c/advice	{"revision":1}
9	2026-12-29 15:21:43.614298+00	admin	\N	127.0.0.1	revision.save	team-b	team-b/transfer	{"revision":1}
10	2026-12-29 15:21:43.614689+00	admin	\N	127.0.0.1	revision.save	team-a	team-a/balance	{"revision":1}
11	2026-12-29 15:21:43.628544+00	admin	\N	127.0.0.1	workflow.deploy	team-c	team-c/advice	{"revision":1,"secrets":[]}
12	2026-12-29 15:21:43.62864+00	admin	\N	127.0.0.1	workflow.deploy	team-b	team-b/transfer	{"revision":1,"secrets":[]}
13	2026-12-29 15:21:43.628834+00	admin	\N	127.0.0.1	workflow.deploy	team-a	team-a/balance	{"revision":1,"secrets":[]}
14	2026-12-29 15:21:44.24452+00	admin	\N	127.0.0.1	grant.approve	team-c	team-c/advice	{"caller":"default/master"}
15	2026-12-29 15:21:44.244905+00	admin	\N	127.0.0.1	grant.approve	default	team-c/advice	{"caller":"default/master"}
16	2026-12-29 15:21:44.258784+00	admin	\N	127.0.0.1	grant.approve	team-a	team-a/balance	{"caller":"default/master"}
17	2026-12-29 15:21:44.259257+00	admin	\N	127.0.0.1	grant.approve	default	team-a/balance	{"caller":"default/master"}
18	2026-12-29 15:21:44.267361+00	admin	\N	127.0.0.1	grant.approve	team-b	team-b/transfer	{"caller":"default/master"}
19	2026-12-29 15:21:44.267741+00	admin	\N	127.0.0.1	grant.approve	default	team-b/transfer	{"caller":"default/master"}
20	2026-12-29 15:21:44.293041+00	admin	\N	127.0.0.1	workflow.deploy	default	default/master	{"revision":1,"secrets":[]}
21	2026-12-29 15:21:44.633754+00	admin	\N	127.0.0.1	chat.create	default	은행 · Bank	{"agent":"default/master"}
22	2026-12-29 15:21:44.653536+00	admin	\N	127.0.0.1	key.create	default	default/master	{"caller":"key:demo","allowedIps":[],"key":"858f817e-2817-4cc1-bc33-b98cf6e799b6","reusesCaller":false}
23	2026-12-29 15:21:44.659833+00	admin	\N	127.0.0.1	session.link	\N	admin	{}
24	2026-12-29 15:21:44.739583+00	admin	\N	127.0.0.1	member.invite	\N	ada	{"administrator":false}
25	2026-12-29 15:21:44.763501+00	admin	\N	127.0.0.1	role.set	default	member:ada	{"role":"developer","added":[],"withheld":[]}
26	2026-12-29 15:21:44.774489+00	admin	\N	127.0.0.1	role.set	team-a	member:ada	{"role":"owner","added":[],"withheld":[]}
27	2026-12-29 15:21:44.829166+00	ada	e47e47ef-09b3-4fe1-b6fb-5fc4369f5f09	127.0.0.1	session.create	\N	ada	{"method":"invitation"}
28	2026-12-29 15:21:44.8364+00	admin	\N	127.0.0.1	member.invite	\N	invited	{"administrator":false}
29	2026-12-29 15:21:45.142103+00	admin	\N	127.0.0.1	token.create	default	ci	{"token":"913100ae-1f8b-4ae2-b433-8a202619c580","permissions":["tenant:read","member:read","workflow:read","secret:read","key:read","grant:read","task:read","a2a_agent:read","workflow:write","secret:write","key:write","log:read","task:cancel","a2a_agent:call","a2a_agent:write"],"expiresAt":"2027-03-29T15:21:45.138Z"}
30	2026-12-29 15:21:45.476817+00	admin	\N	127.0.0.1	quota.set	team-a	team-a	{"workflows":9}
31	2026-12-29 15:21:45.526546+00	admin	\N	127.0.0.1	revision.save	default	default/diary	{"revision":1}
32	2026-12-29 15:21:45.531114+00	admin	\N	127.0.0.1	workflow.deploy	default	default/diary	{"revision":1,"secrets":["TOKEN"]}
33	2026-12-29 15:21:45.826216+00	admin	\N	127.0.0.1	key.create	default	default/diary	{"allowedIps":[],"key":"befbb789-ed12-431b-9516-8a3000faf794","caller":"key:befbb789-ed12-431b-9516-8a3000faf794","reusesCaller":false}
34	2026-12-29 15:21:45.835871+00	admin	\N	127.0.0.1	revision.save	default	default/diary	{"revision":2}
35	2026-12-29 15:21:45.840287+00	admin	\N	127.0.0.1	workflow.deploy	default	default/diary	{"revision":2,"secrets":["TOKEN"]}
36	2026-12-29 15:21:46.140595+00	admin	\N	127.0.0.1	key.create	default	default/diary	{"allowedIps":[],"key":"6ccc7e75-85f0-47b3-808d-80752ac27174","caller":"key:6ccc7e75-85f0-47b3-808d-80752ac27174","reusesCaller":false}
37	2026-12-29 15:21:46.599431+00	admin	\N	127.0.0.1	conversation.erase	default	task:01a2c264-a83f-7139-89fe-5b6c46b6b430	{"erasure":"01dab63d-b4e1-40f7-9d4f-df13a50fdd3b","tasks":1,"unfinished":0,"messages":2,"artifactUpdates":2,"memories":1,"webhooks":0,"logLines":1}
38	2026-12-29 15:21:47.123809+00	admin	\N	127.0.0.1	agent.register	default	default/elsewhere	{"server":"http://127.0.0.1:33625","newCredential":true}
39	2026-12-29 15:21:48.483942+00	admin	\N	127.0.0.1	conversation.read	team-b	team-b/transfer	{"task":"01a2c264-aecd-7559-b857-3e18159ff7a5"}
40	2026-12-29 15:21:48.495174+00	admin	\N	127.0.0.1	conversation.read	default	default/master	{"task":"01a2c264-ae64-70e6-95cc-ad21af46df2d"}
41	2026-12-29 15:21:48.504573+00	admin	\N	127.0.0.1	conversation.read	default	default/elsewhere	{"task":"01a2c264-acc1-77af-b7a1-e751c13a6f33"}
42	2026-12-29 15:21:48.513849+00	admin	\N	127.0.0.1	conversation.read	default	default/diary	{"task":"01a2c264-a833-75fd-84f6-afb1d94d157d"}
43	2026-12-29 15:21:48.523133+00	admin	\N	127.0.0.1	conversation.read	default	default/diary	{"task":"01a2c264-a816-73ff-b772-f8b8c0557159"}
44	2026-12-29 15:21:48.53333+00	admin	\N	127.0.0.1	conversation.read	default	default/diary	{"task":"01a2c264-a808-7320-a186-dfa3dbe21beb"}
45	2026-12-29 15:21:48.541954+00	admin	\N	127.0.0.1	conversation.read	default	default/diary	{"task":"01a2c264-a7fc-71b4-b6d2-14a09d2ea019"}
46	2026-12-29 15:21:48.554405+00	admin	\N	127.0.0.1	conversation.read	default	default/diary	{"task":"01a2c264-a7c4-73fa-be31-9aef9dc9ab4c"}
47	2026-12-29 15:21:48.58278+00	admin	\N	127.0.0.1	revision.save	default	default/paused	{"revision":1}
48	2026-12-29 15:21:48.587558+00	admin	\N	127.0.0.1	workflow.deploy	default	default/paused	{"revision":1,"secrets":[]}
49	2026-12-29 15:21:48.871894+00	admin	\N	127.0.0.1	key.create	default	default/paused	{"allowedIps":[],"key":"e5ebe1af-8d2d-436d-b600-447725c5391c","caller":"key:e5ebe1af-8d2d-436d-b600-447725c5391c","reusesCaller":false}
50	2026-12-29 15:21:49.173334+00	admin	\N	127.0.0.1	queue.pause	default	default/paused	{}
\.


--
-- Data for Name: auth_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.auth_keys (id, workflow_id, caller, token_hash, token_hint, expires_at, allowed_ips, rate_limit, created_at, revoked_at) FROM stdin;
858f817e-2817-4cc1-bc33-b98cf6e799b6	1	key:demo	b420fb9a881e76a289115a1f6cd7d771ab7aa946e5a26aaeea8b3d6fcff121d0	7f95	\N	{}	\N	2026-12-29 15:21:44.65074+00	\N
befbb789-ed12-431b-9516-8a3000faf794	9	key:befbb789-ed12-431b-9516-8a3000faf794	fe55e65eea2f7586ae5dc1f429594dee3cc8933ef8a3bc6201437483d77e4262	8fd8	\N	{}	\N	2026-12-29 15:21:45.824171+00	\N
6ccc7e75-85f0-47b3-808d-80752ac27174	9	key:6ccc7e75-85f0-47b3-808d-80752ac27174	dd4c2c231bf25416fe017557d653fc54c493536f53671b2f37ee257c8b88ce22	1eff	\N	{}	\N	2026-12-29 15:21:46.13809+00	\N
e5ebe1af-8d2d-436d-b600-447725c5391c	13	key:e5ebe1af-8d2d-436d-b600-447725c5391c	88243d8dd7d097132ce9977382cd17c51853e89f0593566d307808ba9cd91747	2bbf	\N	{}	\N	2026-12-29 15:21:48.869491+00	\N
\.


--
-- Data for Name: cards; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.cards (id, workflow_id, profile, search_text, tags, exposed, active, listed, updated_at) FROM stdin;
5	4	{"name":"재무상담-에이전트","description":"저축과 투자를 상담합니다. Gives advice on saving and investing, as a stream.","version":"1.0","organization":"team-c","workflow":"advice","capabilities":{"streaming":true,"pushNotifications":true},"inputModes":["text/plain"],"outputModes":["text/plain"],"extendedSkills":[],"skills":[{"id":"advice","name":"재무 상담 · Advice","description":"저축과 투자에 관한 일반적인 조언. General advice on saving and investing.","tags":["advice"],"examples":["저축 방법을 추천해줘","Any advice on saving?"]}],"auth":{"scheme":"bearer","description":"An Auth Key of the agent's workflow"}}	재무상담에이전트\nadvice\n저축과투자를상담합니다. gives advice on saving and investing, as a stream.\nadvice\n재무상담 · advice\n저축과투자에관한일반적인조언. general advice on saving and investing.\nadvice	{advice}	t	t	t	2026-12-29 15:21:44.087345+00
6	2	{"name":"이체처리-에이전트","description":"고객이 확인하면 이체합니다. Moves money after the customer confirms.","version":"1.0","organization":"team-b","workflow":"transfer","capabilities":{"streaming":true,"pushNotifications":true},"inputModes":["text/plain"],"outputModes":["text/plain"],"extendedSkills":[],"skills":[{"id":"transfer","name":"이체 · Transfer","description":"받는 분과 금액을 확인받은 뒤 한 번만 이체합니다. Confirms recipient and amount, then pays once.","tags":["transfer"],"examples":["엄마에게 5만원 보내줘","Send 50000 won to Mom"]}],"auth":{"scheme":"bearer","description":"An Auth Key of the agent's workflow"}}	이체처리에이전트\ntransfer\n고객이확인하면이체합니다. moves money after the customer confirms.\ntransfer\n이체 · transfer\n받는분과금액을확인받은뒤한번만이체합니다. confirms recipient and amount, then pays once.\ntransfer	{transfer}	t	t	t	2026-12-29 15:21:44.114412+00
7	3	{"name":"잔액조회-에이전트","description":"계좌 잔액을 알려 줍니다. Tells the customer's account balances.","version":"1.0","organization":"team-a","workflow":"balance","capabilities":{"streaming":true,"pushNotifications":true},"inputModes":["text/plain"],"outputModes":["text/plain"],"extendedSkills":[],"skills":[{"id":"get_balance","name":"get_balance","description":"계좌 잔액 조회. Look up an account's balance.","tags":["get_balance"]}],"auth":{"scheme":"bearer","description":"An Auth Key of the agent's workflow"}}	잔액조회에이전트\nbalance\n계좌잔액을알려줍니다. tells the customer's account balances.\nget_balance\nget_balance\n계좌잔액조회. look up an account's balance.\nget_balance	{get_balance}	t	t	t	2026-12-29 15:21:44.121867+00
8	1	{"name":"은행-마스터-에이전트","description":"잔액 조회, 이체, 재무 상담을 맡은 에이전트에게 연결합니다. The bank's front desk for balances, transfers and advice.","version":"1.0","organization":"default","workflow":"master","capabilities":{"streaming":true,"pushNotifications":true},"inputModes":["text/plain"],"outputModes":["text/plain"],"extendedSkills":[],"skills":[{"id":"banking","name":"은행 업무 · Banking","description":"잔액 조회, 이체, 재무 상담. Balances, transfers and advice.","tags":["banking"],"examples":["잔액 알려줘","엄마에게 5만원 보내줘","What is my balance?","Send 50000 won to Mom"]}],"auth":{"scheme":"bearer","description":"An Auth Key of the agent's workflow"}}	은행마스터에이전트\nmaster\n잔액조회, 이체, 재무상담을맡은에이전트에게연결합니다. the bank's front desk for balances, transfers and advice.\nbanking\n은행업무 · banking\n잔액조회, 이체, 재무상담. balances, transfers and advice.\nbanking	{banking}	t	t	t	2026-12-29 15:21:44.556577+00
10	9	{"name":"diary","description":"diary","version":"1.0","organization":"default","workflow":"diary","capabilities":{"streaming":true,"pushNotifications":true},"inputModes":["text/plain"],"outputModes":["text/plain"],"extendedSkills":[],"skills":[{"id":"diary","name":"diary","description":"diary","tags":["diary"]}],"auth":{"scheme":"bearer","description":"An Auth Key of the agent's workflow"}}	diary\ndiary\ndiary\ndiary\ndiary\ndiary\ndiary	{diary}	t	t	t	2026-12-29 15:21:46.09579+00
12	11	{"name":"환율-에이전트","description":"Quotes exchange rates","version":"2.0","inputModes":["text/plain"],"outputModes":["text/plain"],"skills":[{"id":"fx","name":"Rates","description":"Quotes a rate","tags":["fx"]}],"organization":"default","workflow":"elsewhere","capabilities":{"streaming":true,"pushNotifications":true},"extendedSkills":[],"auth":{"scheme":"bearer","description":"An Auth Key of the agent's workflow"}}	환율에이전트\nelsewhere\nquotes exchange rates\nfx\nrates\nquotes a rate\nfx	{fx}	t	t	t	2026-12-29 15:21:47.112217+00
14	13	{"name":"paused","description":"paused","version":"1.0","organization":"default","workflow":"paused","capabilities":{"streaming":true,"pushNotifications":true},"inputModes":["text/plain"],"outputModes":["text/plain"],"extendedSkills":[],"skills":[{"id":"paused","name":"paused","description":"paused","tags":["paused"]}],"auth":{"scheme":"bearer","description":"An Auth Key of the agent's workflow"}}	paused\npaused\npaused\npaused\npaused\npaused\npaused	{paused}	t	t	t	2026-12-29 15:21:48.836651+00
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
616f6c02-6f41-e56e-c464-3dde6d2870fb	9	{"\\"said\\"": "[\\"nul \\\\u0000, half \\\\ud800, 한글 🙂\\",\\"ask\\"]"}	6291456	2026-12-29 15:21:46.243548+00
b0588740-d476-ca95-41d9-6be40a351a2e	9	{"\\"said\\"": "[\\"fail\\"]"}	6291456	2026-12-29 15:21:46.254573+00
3ca631a6-c4e8-317d-1b38-57f1629e31fb	9	{"\\"said\\"": "[\\"ask\\"]"}	6291456	2026-12-29 15:21:46.268572+00
1e7b7992-012d-be30-b53a-fd550ab5cc51	9	{"\\"said\\"": "[\\"from GenOS\\"]"}	6291456	2026-12-29 15:21:46.297773+00
c7a6f225-5553-3bef-a97b-b8e06fcf8e8e	2	{"\\"01a2c264-aecd-7559-b857-3e18159ff7a5\\"": "{\\"language\\":\\"en\\",\\"amount\\":50000,\\"recipient\\":\\"Mom\\"}"}	6291456	2026-12-29 15:21:47.996776+00
b707b279-ef5b-b66d-e655-a1a80ce01cde	1	{"\\"pending\\"": "{\\"taskId\\":\\"01a2c264-aecd-7559-b857-3e18159ff7a5\\",\\"question\\":\\"Transfer 50,000 won to Mom? (yes/no)\\"}"}	6291456	2026-12-29 15:21:48.001382+00
\.


--
-- Data for Name: deployments; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.deployments (id, workflow_id, revision, reason, state, sealed_secrets, progress, problem, ready_sandboxes, addresses, isolated, asleep, failed_starts, next_start_at, keeper, kept_until, created_at, activated_at, drain_until) FROM stdin;
01a2c264-9dc9-7219-bef5-654563a7ab34	2	1	deploy	active	v1.06qBan/pFAuOzAKU.f5UouqJtyexvnY7AxSO/yg==.3Lo=	serving	\N	1	{"01a2c264-9dc9-7219-bef5-654563a7ab34.682fb6":{"path":"/run/moim/sandboxes/01a2c264-9dc9-7219-bef5-654563a7ab34.682fb6/box/runner.sock"}}	t	f	0	2026-12-29 15:21:43.60126+00	243f442a-1cb2-472b-8c94-f05ccf605ed5	2026-12-29 15:21:57.109405+00	2026-12-29 15:21:43.626129+00	2026-12-29 15:21:44.114412+00	\N
01a2c264-9dca-72cb-9e3e-233ff26eac79	3	1	deploy	active	v1.as8ehW2OYflrNcli.VtxkJCQ6V1nA3rIT5h0qpw==.5Ns=	serving	\N	1	{"01a2c264-9dca-72cb-9e3e-233ff26eac79.34e754":{"path":"/run/moim/sandboxes/01a2c264-9dca-72cb-9e3e-233ff26eac79.34e754/box/runner.sock"}}	t	f	0	2026-12-29 15:21:43.587567+00	243f442a-1cb2-472b-8c94-f05ccf605ed5	2026-12-29 15:21:57.109405+00	2026-12-29 15:21:43.626565+00	2026-12-29 15:21:44.121867+00	\N
01a2c264-9dc6-753f-bae4-8c705a234ebc	4	1	deploy	active	v1.+mX0lcM8/9+KGHDQ.3LU8Sl4sjmNbEz+tHuKWhg==.BFg=	serving	\N	1	{"01a2c264-9dc6-753f-bae4-8c705a234ebc.b01fa1":{"path":"/run/moim/sandboxes/01a2c264-9dc6-753f-bae4-8c705a234ebc.b01fa1/box/runner.sock"}}	t	f	0	2026-12-29 15:21:43.598808+00	243f442a-1cb2-472b-8c94-f05ccf605ed5	2026-12-29 15:21:57.109405+00	2026-12-29 15:21:43.624829+00	2026-12-29 15:21:44.087345+00	\N
01a2c264-a063-741f-a2e0-01b3d195f8c1	1	1	deploy	active	v1.ukLuySy9FUUoE9FN.MlkwCID4WfaqznxudjBeBg==.kOE=	serving	\N	1	{"01a2c264-a063-741f-a2e0-01b3d195f8c1.c7e098":{"path":"/run/moim/sandboxes/01a2c264-a063-741f-a2e0-01b3d195f8c1.c7e098/box/runner.sock"}}	t	f	0	2026-12-29 15:21:44.283531+00	243f442a-1cb2-472b-8c94-f05ccf605ed5	2026-12-29 15:21:58.108152+00	2026-12-29 15:21:44.291991+00	2026-12-29 15:21:44.556577+00	\N
01a2c264-a66f-714a-b05e-d80c427c9874	9	2	deploy	active	v1.Y0cVcHKtt5f0KPlB./PmeKGG6a3fHwirdxlldPw==.UURVdFL2dKR2fHQmdy67fkFw	serving	\N	1	{"01a2c264-a66f-714a-b05e-d80c427c9874.702aad":{"path":"/run/moim/sandboxes/01a2c264-a66f-714a-b05e-d80c427c9874.702aad/box/runner.sock"}}	t	f	0	2026-12-29 15:21:45.831344+00	243f442a-1cb2-472b-8c94-f05ccf605ed5	2026-12-29 15:21:55.846238+00	2026-12-29 15:21:45.839526+00	2026-12-29 15:21:46.09579+00	\N
01a2c264-a53a-719b-b6eb-30aa74dc3b04	9	1	deploy	retired	\N	serving	\N	0	{}	t	f	0	2026-12-29 15:21:45.521563+00	243f442a-1cb2-472b-8c94-f05ccf605ed5	2026-12-29 15:21:55.534608+00	2026-12-29 15:21:45.530244+00	2026-12-29 15:21:45.786709+00	2026-12-29 16:21:46.09579+00
01a2c264-b12a-714c-a0f8-684d52a5892d	13	1	deploy	active	v1.dc8Yt6bEvEXJU0Ie.juFuBQmA78Nf4I2WzcgIyA==.u64=	serving	\N	1	{"01a2c264-b12a-714c-a0f8-684d52a5892d.e92fda":{"path":"/run/moim/sandboxes/01a2c264-b12a-714c-a0f8-684d52a5892d.e92fda/box/runner.sock"}}	t	f	0	2026-12-29 15:21:48.577375+00	243f442a-1cb2-472b-8c94-f05ccf605ed5	2026-12-29 15:21:58.591423+00	2026-12-29 15:21:48.586569+00	2026-12-29 15:21:48.836651+00	\N
\.


--
-- Data for Name: doomed_tasks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.doomed_tasks (erasure_id, task_id) FROM stdin;
1f38380d-1bdd-4c6e-a19d-f34b473ef790	01a2c264-b24e-70fd-8f78-93905f964cba
\.


--
-- Data for Name: external_agents; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.external_agents (workflow_id, settings, endpoint, version, card_problem, call_problem, checked_at, check_after) FROM stdin;
11	{"cardUrl":"http://127.0.0.1:33625/.well-known/agent-card.json","listed":true,"concurrency":256,"timeoutMs":300000}	{"url":"http://127.0.0.1:33625/agent","binding":"JSONRPC","version":"1.0","streams":true}	13	\N	\N	2026-12-29 15:21:47.112217+00	2026-12-29 15:26:47.112217+00
\.


--
-- Data for Name: grant_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.grant_keys (token_hash, grant_id, grant_version, deployment_id, caller) FROM stdin;
1008dc5da6eee7c96ce216ccdfede1313fe8320c579d40f670b62ca3a348f588	21ff3ef3-7862-4033-a431-d0f9572ccab8	5	01a2c264-a063-741f-a2e0-01b3d195f8c1	workflow:default/master
3cb7fb86db392f5ea90809220451d94c7ba4e43d36efded9ee4b2eb61459a31a	edbafccf-f17d-4337-a440-9b18156c08f5	6	01a2c264-a063-741f-a2e0-01b3d195f8c1	workflow:default/master
86bdd53cadfcf3f740eb27ca0fc4fa1f5157a10e4a608aaec23c4d0975c26004	59f5ec6c-617c-4435-af6d-5f0b9942f14b	4	01a2c264-a063-741f-a2e0-01b3d195f8c1	workflow:default/master
\.


--
-- Data for Name: grants; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.grants (id, caller_id, callee_tenant, callee_name, callee_id, state, version, requested_at, decided_at) FROM stdin;
59f5ec6c-617c-4435-af6d-5f0b9942f14b	1	team-c	advice	4	granted	4	2026-12-29 15:21:43.473895+00	2026-12-29 15:21:44.219771+00
21ff3ef3-7862-4033-a431-d0f9572ccab8	1	team-a	balance	3	granted	5	2026-12-29 15:21:43.473895+00	2026-12-29 15:21:44.247031+00
edbafccf-f17d-4337-a440-9b18156c08f5	1	team-b	transfer	2	granted	6	2026-12-29 15:21:43.473895+00	2026-12-29 15:21:44.251886+00
\.


--
-- Data for Name: kysely_migration; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.kysely_migration (name, "timestamp") FROM stdin;
0001-teams	2026-12-29T15:21:42.888Z
0002-registry	2026-12-29T15:21:42.931Z
0003-tasks	2026-12-29T15:21:42.948Z
0004-pushes	2026-12-29T15:21:42.955Z
0005-telemetry	2026-12-29T15:21:42.960Z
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
01a2c264-b24e-70fd-8f78-93905f964cba	01a2c264-b258-7062-8ef8-c79e86660ae3
\.


--
-- Data for Name: members; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.members (id, name, administrator, password_hash, oidc_identity, linkable, groups, created_at, removed_at) FROM stdin;
1	ada	f	$argon2id$v=19$m=19456,t=2,p=1$Wo/b7VYq40i2h4Ac56CE4g$AYzt+X1YmX9UH4WjfPfX8Pry+0Yh6VHCkBaHnx+S1Qw	\N	f	{}	2026-12-29 15:21:44.737345+00	\N
2	invited	f	\N	\N	f	{}	2026-12-29 15:21:44.835637+00	\N
\.


--
-- Data for Name: one_time_codes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.one_time_codes (code_hash, purpose, member_id, expires_at) FROM stdin;
4f54c29a94eacc90052235d3f10306f7566285d59bdfea9fc8f6f209d20943d0	link	\N	2026-12-29 16:21:44.659284+00
31bb7f87bb905bde891ec4f84b56e1c021e3c6e30e2cafee434f2ebff05264d5	invitation	2	2027-01-05 15:21:44.835637+00
\.


--
-- Data for Name: push_attempts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.push_attempts (config_id, id, seq, attempt, at, duration_ms, status, problem) FROM stdin;
50773127-d8fb-cfec-354c-04068eed5611	1	5	1	2026-12-29 15:21:46.755886+00	26	204	\N
\.


--
-- Data for Name: push_configs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.push_configs (id, task_id, workflow_id, dialect, sealed, origin, url_hash, acked_seq, last_seq, snapshot_seq, attempts, failing_since, abandoned, due_at, fence, created_at) FROM stdin;
50773127-d8fb-cfec-354c-04068eed5611	01a2c264-a7c4-73fa-be31-9aef9dc9ab4c	9	1.0	v1.jptfCEvcNShW/f3f.aAp42GsOr9neG4tO9Vnu9Q==.WvaW5uCrot3pEyjCO7DgrOfOMTdyKIsKG+z2jloCWmmmsM5ApCSH5689rV/OZivNTZeonXeIg8e9uWeqrUpZOMn+GG0NvsqYXuIBIlmWEVvwz5nMXvte3pq8dX1lQ4yWQCkTRhwvExnXGfHc5T9vsSBGomkKVwRs5nxjSpFqfk1Nkxuby03erOk4gQ==	http://127.0.0.1:46827	URzgGin/Q0J9NnlHTcyzlaUG1YoLd+Z7t5MrBnZ0Y3U=	5	5	5	0	\N	f	\N	\N	2026-12-29 15:21:46.692093+00
\.


--
-- Data for Name: queues; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.queues (workflow_id, workflow_name, deployment_id, paused, superseded, concurrency, queue_timeout) FROM stdin;
4	team-c/advice	01a2c264-9dc6-753f-bae4-8c705a234ebc	f	{}	256	00:05:00
2	team-b/transfer	01a2c264-9dc9-7219-bef5-654563a7ab34	f	{}	256	00:05:00
3	team-a/balance	01a2c264-9dca-72cb-9e3e-233ff26eac79	f	{}	256	00:05:00
1	default/master	01a2c264-a063-741f-a2e0-01b3d195f8c1	f	{}	256	00:05:00
9	default/diary	01a2c264-a66f-714a-b05e-d80c427c9874	f	{}	256	00:05:00
11	default/elsewhere	00000000-0000-0000-0000-000000000000	f	{}	256	00:05:00
13	default/paused	01a2c264-b12a-714c-a0f8-684d52a5892d	t	{}	256	24:00:00
\.


--
-- Data for Name: revisions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.revisions (workflow_id, number, digest, manifest, files, requirements_lock, created_at) FROM stdin;
1	1	37b849b0f9707e4ba6a7950fb0f245d93127fb21eb2a128e31ee8b20e39f5867	{"name":"master","steps":["main.py"],"env":{},"a2a":{"name":"은행-마스터-에이전트","description":"잔액 조회, 이체, 재무 상담을 맡은 에이전트에게 연결합니다. The bank's front desk for balances, transfers and advice.","version":"1.0","capabilities":{"streaming":true,"pushNotifications":true},"skills":[{"id":"banking","name":"은행 업무 · Banking","description":"잔액 조회, 이체, 재무 상담. Balances, transfers and advice.","tags":["banking"],"examples":["잔액 알려줘","엄마에게 5만원 보내줘","What is my balance?","Send 50000 won to Mom"]}],"extendedSkills":[],"extensions":[],"outputModes":["text/plain"],"listed":true},"mcp":{"tools":[]},"calls":["team-a/balance","team-b/transfer","team-c/advice"],"sandbox":{"replicas":1,"concurrency":256,"cpu":500,"memory":536870912,"timeout":300000,"queueTimeout":300000,"retries":0,"idleAfter":"never"}}	[{"path":"main.py","content":"IiIiVGhlIGJhbmsncyBmcm9udCBkZXNrLiBJdCByb3V0ZXMgZWFjaCBtZXNzYWdlIHRvIHRoZSBzdWItYWdlbnRzIHRoYXQgaXQgbmVlZHMuIiIiCgppbXBvcnQgYXN5bmNpbwppbXBvcnQgcmUKZnJvbSBjb2xsZWN0aW9ucy5hYmMgaW1wb3J0IEFzeW5jSXRlcmF0b3IKZnJvbSB0eXBpbmcgaW1wb3J0IEFueQoKaW1wb3J0IG1vaW0KCiMgQnkgc3ViLWFnZW50LCBpbiBwbGFjZSBvZiBhIG1vZGVsJ3MgY2hvaWNlIG9mIHRvb2wuCklOVEVOVFMgPSB7CiAgICAiYmFsYW5jZSI6IHIi7J6U7JWhfOyelOqzoHzslrzrp4ggPyjsnoh864KoKXxiYWxhbmNlfGhvdyBtdWNoIChtb25leSApPyhkbyBpIGhhdmV8aXMgKGlufGxlZnQpKSIsCiAgICAiYWR2aWNlIjogciLsobDslrh87LaU7LKcfOyDgeuLtHztiKzsnpB87J6s7YWM7YGsfOyggOy2lSg/ISA/6rOE7KKMKXxhZHZpW2NzXWV8cmVjb21tZW5kfGludmVzdHxcYnNhdihlfGluZylcYiIsCiAgICAidHJhbnNmZXIiOiByIuydtOyytHzshqHquIh867O064K0fHRyYW5zZmVyfFxiKHNlbmR8cGF5fHdpcmUpXGIiLAp9CkhFTFAgPSAi7J6U7JWhIOyhsO2ajCwg7J207LK0LCDsnqzrrLQg7IOB64u07J2EIOuPhOyZgOuTnOumveuLiOuLpC4gSSBjYW4gdGVsbCB5b3VyIGJhbGFuY2UsIG1ha2UgYSB0cmFuc2Zlciwgb3IgZ2l2ZSBhZHZpY2UuIgoKCmRlZiB0YWtlX3BlbmRpbmdfdHJhbnNmZXIoZGF0YTogZGljdFtzdHIsIEFueV0pIC0+IGRpY3Rbc3RyLCBzdHJdIHwgTm9uZToKICAgICIiIkl0IGNvdW50cyBvbmx5IHdoaWxlIGl0cyBxdWVzdGlvbiBpcyB0aGUgbGFzdCB0aGluZyB0aGF0IHRoZSBjdXN0b21lciB3YXMgdG9sZC4KCiAgICBPdGhlcndpc2UgYSAieWVzIiBtYXkgbWVhbiBzb21ldGhpbmcgZWxzZSwgb3IgdGhlIGN1c3RvbWVyIGhhcyBjYW5jZWxlZCB0aGUgdGFzayB0aGF0IGFza2VkLgogICAgIiIiCiAgICBwZW5kaW5nOiBkaWN0W3N0ciwgc3RyXSB8IE5vbmUgPSBkYXRhWyJtZW1vcnkiXS5wb3AoInBlbmRpbmciLCBOb25lKQogICAgdG9sZCA9IFtlYWNoWyJ0ZXh0Il0gZm9yIGVhY2ggaW4gZGF0YVsiYTJhIl1bImNvbnZlcnNhdGlvbiJdIGlmIGVhY2hbInJvbGUiXSA9PSAiYWdlbnQiXQogICAgcmV0dXJuIHBlbmRpbmcgaWYgcGVuZGluZyBhbmQgdG9sZCBhbmQgdG9sZFstMV0uZW5kc3dpdGgocGVuZGluZ1sicXVlc3Rpb24iXSkgZWxzZSBOb25lCgoKZGVmIGNoZWNrZWQoYWdlbnQ6IHN0ciwgYW5zd2VyOiBtb2ltLlJlc3VsdCkgLT4gbW9pbS5SZXN1bHQ6CiAgICBpZiBhbnN3ZXIuc3RhdGUgbm90IGluICgiY29tcGxldGVkIiwgImlucHV0LXJlcXVpcmVkIik6CiAgICAgICAgcmFpc2UgUnVudGltZUVycm9yKGYiVGhlIHthZ2VudH0gYWdlbnQgZGlkIG5vdCBmaW5pc2g6IHthbnN3ZXIudGV4dH0iKQogICAgcmV0dXJuIGFuc3dlcgoKCmFzeW5jIGRlZiBhc2soYWdlbnQ6IHN0ciwgcXVlc3Rpb246IHN0ciwgdGFza19pZDogc3RyIHwgTm9uZSkgLT4gbW9pbS5SZXN1bHQ6CiAgICByZXR1cm4gY2hlY2tlZChhZ2VudCwgYXdhaXQgbW9pbS5jYWxsKGFnZW50LCBxdWVzdGlvbiwgdGFza19pZD10YXNrX2lkKSkKCgphc3luYyBkZWYgcnVuKGRhdGE6IGRpY3Rbc3RyLCBBbnldKSAtPiBBc3luY0l0ZXJhdG9yW3N0ciB8IGRpY3Rbc3RyLCBBbnldXToKICAgIHF1ZXN0aW9uLCBwZW5kaW5nID0gZGF0YVsicXVlc3Rpb24iXSwgdGFrZV9wZW5kaW5nX3RyYW5zZmVyKGRhdGEpCiAgICBhZ2VudHMgPSBbYWdlbnQgZm9yIGFnZW50LCB3b3JkcyBpbiBJTlRFTlRTLml0ZW1zKCkgaWYgcmUuc2VhcmNoKHdvcmRzLCBxdWVzdGlvbiwgcmUuSSldCiAgICBpZiBwZW5kaW5nIGFuZCBub3QgYWdlbnRzOgogICAgICAgIGFnZW50cyA9IFsidHJhbnNmZXIiXQoKICAgIGlmIGFnZW50cyA9PSBbImFkdmljZSJdIGFuZCBub3QgcGVuZGluZzoKICAgICAgICBhZHZpY2UgPSBtb2ltLnN0cmVhbSgiYWR2aWNlIiwgcXVlc3Rpb24pCiAgICAgICAgYXN5bmMgZm9yIGNodW5rIGluIGFkdmljZToKICAgICAgICAgICAgeWllbGQgY2h1bmsKICAgICAgICBjaGVja2VkKCJhZHZpY2UiLCBhZHZpY2UucmVzdWx0KQogICAgICAgIHJldHVybgoKICAgIG9wZW5fdGFza3MgPSB7InRyYW5zZmVyIjogcGVuZGluZ1sidGFza0lkIl19IGlmIHBlbmRpbmcgZWxzZSB7fQogICAgYW5zd2VycyA9IGF3YWl0IGFzeW5jaW8uZ2F0aGVyKCooYXNrKGFnZW50LCBxdWVzdGlvbiwgb3Blbl90YXNrcy5nZXQoYWdlbnQpKSBmb3IgYWdlbnQgaW4gYWdlbnRzKSkKICAgIGxpbmVzID0gW2Fuc3dlci50ZXh0IGZvciBhbnN3ZXIgaW4gYW5zd2Vyc10KICAgIGlmICJ0cmFuc2ZlciIgaW4gYWdlbnRzOgogICAgICAgIGFza3MgPSBhbnN3ZXJzWy0xXS5zdGF0ZSA9PSAiaW5wdXQtcmVxdWlyZWQiCiAgICAgICAgcGVuZGluZyA9IHsidGFza0lkIjogYW5zd2Vyc1stMV0udGFza19pZCwgInF1ZXN0aW9uIjogbGluZXNbLTFdfSBpZiBhc2tzIGVsc2UgTm9uZQogICAgZWxpZiBwZW5kaW5nOgogICAgICAgICMgQSBxdWVzdGlvbiBvbiB0aGUgc2lkZSBoYXMgYmVlbiBhbnN3ZXJlZCwgYW5kIHRoZSB0cmFuc2ZlciBzdGlsbCB3YWl0cy4KICAgICAgICBsaW5lcy5hcHBlbmQocGVuZGluZ1sicXVlc3Rpb24iXSkKCiAgICBpZiBwZW5kaW5nOgogICAgICAgIGRhdGFbIm1lbW9yeSJdWyJwZW5kaW5nIl0gPSBwZW5kaW5nCiAgICBhcnRpZmFjdHMgPSBbZWFjaCBmb3IgYW5zd2VyIGluIGFuc3dlcnMgZm9yIGVhY2ggaW4gYW5zd2VyLmFydGlmYWN0cyBpZiBlYWNoLmdldCgibmFtZSIpICE9ICJyZXNwb25zZSJdCiAgICByZXN1bHQgPSB7CiAgICAgICAgInRleHQiOiAiXG4iLmpvaW4obGluZXMpIG9yIEhFTFAsCiAgICAgICAgImEyYV9zdGF0dXMiOiAiaW5wdXQtcmVxdWlyZWQiIGlmIHBlbmRpbmcgZWxzZSAiY29tcGxldGVkIiwKICAgICAgICAiYTJhX2FydGlmYWN0cyI6IGFydGlmYWN0cywKICAgIH0KICAgIHlpZWxkIHsiZXZlbnQiOiAicmVzdWx0IiwgImRhdGEiOiByZXN1bHR9Cg=="},{"path":"moim.yaml","content":"bmFtZTogbWFzdGVyCmNhbGxzOiBbdGVhbS1hL2JhbGFuY2UsIHRlYW0tYi90cmFuc2ZlciwgdGVhbS1jL2FkdmljZV0gIyBFYWNoIHRlYW0gZ3JhbnRzIGl0LCBhbmQgTW9pbSB0aGVuIGdpdmVzIGl0IHRoZSBrZXkuCmEyYToKICBuYW1lOiDsnYDtlokt66eI7Iqk7YSwLeyXkOydtOyghO2KuAogIGRlc2NyaXB0aW9uOiDsnpTslaEg7KGw7ZqMLCDsnbTssrQsIOyerOustCDsg4Hri7TsnYQg66eh7J2AIOyXkOydtOyghO2KuOyXkOqyjCDsl7DqsrDtlanri4jri6QuIFRoZSBiYW5rJ3MgZnJvbnQgZGVzayBmb3IgYmFsYW5jZXMsIHRyYW5zZmVycyBhbmQgYWR2aWNlLgogIHNraWxsczoKICAgIC0gaWQ6IGJhbmtpbmcKICAgICAgbmFtZTog7J2A7ZaJIOyXheustCDCtyBCYW5raW5nCiAgICAgIGRlc2NyaXB0aW9uOiDsnpTslaEg7KGw7ZqMLCDsnbTssrQsIOyerOustCDsg4Hri7QuIEJhbGFuY2VzLCB0cmFuc2ZlcnMgYW5kIGFkdmljZS4KICAgICAgZXhhbXBsZXM6IFvsnpTslaEg7JWM66Ck7KSYLCDsl4Trp4jsl5DqsowgNeunjOybkCDrs7TrgrTspJgsIFdoYXQgaXMgbXkgYmFsYW5jZT8sIFNlbmQgNTAwMDAgd29uIHRvIE1vbV0K"}]	\N	2026-12-29 15:21:43.473895+00
3	1	08b8cb559582af1e594fd930472c62d325e040d37c4292c556788ff4ada2e4af	{"name":"balance","tenant":"team-a","steps":["main.py"],"env":{},"a2a":{"name":"잔액조회-에이전트","description":"계좌 잔액을 알려 줍니다. Tells the customer's account balances.","version":"1.0","capabilities":{"streaming":true,"pushNotifications":true},"skills":[],"extendedSkills":[],"extensions":[],"outputModes":["text/plain"],"listed":true},"mcp":{"tools":[{"name":"get_balance","description":"계좌 잔액 조회. Look up an account's balance.","inputSchema":{"type":"object","properties":{"account":{"type":"string","enum":["checking","savings"]}}}}]},"calls":[],"sandbox":{"replicas":1,"concurrency":256,"cpu":500,"memory":536870912,"timeout":300000,"queueTimeout":300000,"retries":0,"idleAfter":"never"}}	[{"path":"main.py","content":"IiIiVGVhbSBBJ3MgYWdlbnQuIEEgcGxhaW4gZnVuY3Rpb24sIHdoaWNoIE1vaW0gcnVucyBpbiBhIHRocmVhZCwgYXMgYmxvY2tpbmcgZGF0YWJhc2UgY29kZSB3b3VsZCBuZWVkLiIiIgoKaW1wb3J0IHJlCmZyb20gdHlwaW5nIGltcG9ydCBBbnkKCiMgU3RhbmRzIGluIGZvciB0aGUgYmFuaydzIGxlZGdlci4KQUNDT1VOVFMgPSB7ImNoZWNraW5nIjogKCLsnoXstpzquIgg6rOE7KKMIiwgMV8yNTBfMDAwKSwgInNhdmluZ3MiOiAoIuyggOy2lSDqs4TsoowiLCA4XzQwMF8wMDApfQoKCmRlZiBydW4oZGF0YTogZGljdFtzdHIsIEFueV0pIC0+IHN0cjoKICAgIHF1ZXN0aW9uID0gZGF0YVsicXVlc3Rpb24iXQogICAgYWNjb3VudCA9IGRhdGEuZ2V0KCJhY2NvdW50Iikgb3IgKAogICAgICAgICJzYXZpbmdzIiBpZiByZS5zZWFyY2goIuyggOy2lSA/6rOE7KKMfHNhdmluZ3MgYWNjb3VudCIsIHF1ZXN0aW9uLCByZS5JKSBlbHNlICJjaGVja2luZyIKICAgICkKICAgIGtvcmVhbl9uYW1lLCB3b24gPSBBQ0NPVU5UU1thY2NvdW50XQogICAgaWYgcmUuc2VhcmNoKCJb6rCALe2eo10iLCBxdWVzdGlvbik6CiAgICAgICAgcmV0dXJuIGYie2tvcmVhbl9uYW1lfSDsnpTslaHsnYAge3dvbjosfeybkOyeheuLiOuLpC4iCiAgICByZXR1cm4gZiJZb3VyIHthY2NvdW50fSBhY2NvdW50IGJhbGFuY2UgaXMge3dvbjosfSB3b24uIgo="},{"path":"moim.yaml","content":"bmFtZTogYmFsYW5jZQp0ZW5hbnQ6IHRlYW0tYQphMmE6CiAgbmFtZTog7J6U7JWh7KGw7ZqMLeyXkOydtOyghO2KuAogIGRlc2NyaXB0aW9uOiDqs4Tsoowg7J6U7JWh7J2EIOyVjOugpCDspI3ri4jri6QuIFRlbGxzIHRoZSBjdXN0b21lcidzIGFjY291bnQgYmFsYW5jZXMuCm1jcDoKICB0b29sczogIyBFYWNoIHRvb2wgaXMgYWxzbyBhIHNraWxsIG9uIHRoZSBhZ2VudCdzIGNhcmQuCiAgICAtIG5hbWU6IGdldF9iYWxhbmNlCiAgICAgIGRlc2NyaXB0aW9uOiDqs4Tsoowg7J6U7JWhIOyhsO2ajC4gTG9vayB1cCBhbiBhY2NvdW50J3MgYmFsYW5jZS4KICAgICAgaW5wdXRTY2hlbWE6CiAgICAgICAgdHlwZTogb2JqZWN0CiAgICAgICAgcHJvcGVydGllczoKICAgICAgICAgIGFjY291bnQ6IHsgdHlwZTogc3RyaW5nLCBlbnVtOiBbY2hlY2tpbmcsIHNhdmluZ3NdIH0K"}]	\N	2026-12-29 15:21:43.587567+00
2	1	e4ce02e2c66f7fb907b1432e275cf6c443b2b15c66eb8e30fa72375dfa6d273c	{"name":"transfer","tenant":"team-b","steps":["main.py"],"env":{},"a2a":{"name":"이체처리-에이전트","description":"고객이 확인하면 이체합니다. Moves money after the customer confirms.","version":"1.0","capabilities":{"streaming":true,"pushNotifications":true},"skills":[{"id":"transfer","name":"이체 · Transfer","description":"받는 분과 금액을 확인받은 뒤 한 번만 이체합니다. Confirms recipient and amount, then pays once.","tags":["transfer"],"examples":["엄마에게 5만원 보내줘","Send 50000 won to Mom"]}],"extendedSkills":[],"extensions":[],"outputModes":["text/plain"],"listed":true},"mcp":{"tools":[]},"calls":[],"sandbox":{"replicas":1,"concurrency":256,"cpu":500,"memory":536870912,"timeout":300000,"queueTimeout":300000,"retries":0,"idleAfter":"never"}}	[{"path":"main.py","content":"IiIiVGVhbSBCJ3MgYWdlbnQuIEl0IGFza3MgYmVmb3JlIGl0IHBheXMuCgpJdCBwYXlzIG9uY2UgYmVjYXVzZSBNb2ltIHN0YXJ0cyBlYWNoIHR1cm4gYXQgbW9zdCBvbmNlLCBhbmQgdGFrZXMgbm8gbWVzc2FnZSBmb3IgYSB0YXNrIHRoYXQgaGFzIGVuZGVkLgoiIiIKCmltcG9ydCByZQpmcm9tIHR5cGluZyBpbXBvcnQgQW55Cgpmcm9tIHdvcmRpbmcgaW1wb3J0IFBIUkFTRVMsIGFza3NfZm9yX3RyYW5zZmVyLCByZWFkX2Ftb3VudCwgcmVhZF9hbnN3ZXIsIHJlYWRfcmVjaXBpZW50CgoKZGVmIHBheSh0YXNrX2lkOiBzdHIsIG9yZGVyOiBkaWN0W3N0ciwgQW55XSkgLT4gZGljdFtzdHIsIEFueV06CiAgICAiIiJTdGFuZHMgaW4gZm9yIHRoZSBiYW5rJ3MgbGVkZ2VyLiBBIHJlYWwgb25lIHNob3VsZCB0YWtlIHRoZSB0YXNrJ3MgaWQgYXMgaXRzIGlkZW1wb3RlbmN5IGtleS4iIiIKICAgIHByaW50KGYicGFpZCB7b3JkZXJbJ2Ftb3VudCddfSB3b24iKQogICAgcmV0dXJuIHsicmVjZWlwdElkIjogdGFza19pZCwgImFtb3VudCI6IG9yZGVyWyJhbW91bnQiXSwgInJlY2lwaWVudCI6IG9yZGVyWyJyZWNpcGllbnQiXX0KCgphc3luYyBkZWYgcnVuKGRhdGE6IGRpY3Rbc3RyLCBBbnldKSAtPiBkaWN0W3N0ciwgQW55XToKICAgIHRleHQsIG1lbW9yeSwgdGFza19pZCA9IGRhdGFbInF1ZXN0aW9uIl0sIGRhdGFbIm1lbW9yeSJdLCBkYXRhWyJhMmEiXVsidGFza0lkIl0KICAgICMgS2VwdCBieSB0YXNrLCBzbyB0aGF0IHR3byB0cmFuc2ZlcnMgaW4gb25lIGNvbnZlcnNhdGlvbiBjYW5ub3QgY29uZmlybSBlYWNoIG90aGVyLgogICAgb3JkZXIgPSBtZW1vcnkucG9wKHRhc2tfaWQsIE5vbmUpCiAgICBhbnN3ZXIgPSByZWFkX2Fuc3dlcih0ZXh0KSBpZiBvcmRlciBlbHNlIE5vbmUKICAgIG9yZGVyID0gb3JkZXIgb3IgewogICAgICAgICJsYW5ndWFnZSI6ICJrbyIgaWYgcmUuc2VhcmNoKCJb6rCALe2eo10iLCB0ZXh0KSBlbHNlICJlbiIsCiAgICAgICAgImFtb3VudCI6IE5vbmUsCiAgICAgICAgInJlY2lwaWVudCI6IE5vbmUsCiAgICB9CiAgICBwaHJhc2VzID0gUEhSQVNFU1tvcmRlclsibGFuZ3VhZ2UiXV0KCiAgICBpZiBhbnN3ZXIgPT0gIm5vIjoKICAgICAgICByZXR1cm4geyJ0ZXh0IjogcGhyYXNlc1siZGVjbGluZWQiXX0KICAgIGlmIGFuc3dlciA9PSAieWVzIiBhbmQgb3JkZXJbImFtb3VudCJdOgogICAgICAgIHJlY2VpcHQgPSB7Im5hbWUiOiAicmVjZWlwdCIsICJwYXJ0cyI6IFt7ImRhdGEiOiBwYXkodGFza19pZCwgb3JkZXIpfV19CiAgICAgICAgcmV0dXJuIHsidGV4dCI6IHBocmFzZXNbInBhaWQiXS5mb3JtYXQoKipvcmRlciksICJhMmFfYXJ0aWZhY3RzIjogW3JlY2VpcHRdfQoKICAgICMgT25jZSBhbiBvcmRlciBoYXMgYmVlbiByZWFkIGJhY2ssIG9ubHkgYSBuZXcgcmVxdWVzdCBjaGFuZ2VzIGl0LgogICAgaWYgbm90IG9yZGVyWyJhbW91bnQiXSBvciBhc2tzX2Zvcl90cmFuc2Zlcih0ZXh0KToKICAgICAgICBvcmRlclsiYW1vdW50Il0gPSByZWFkX2Ftb3VudCh0ZXh0KSBvciBvcmRlclsiYW1vdW50Il0KICAgICAgICBvcmRlclsicmVjaXBpZW50Il0gPSByZWFkX3JlY2lwaWVudCh0ZXh0KSBvciBvcmRlclsicmVjaXBpZW50Il0gb3IgcGhyYXNlc1sib3duIGFjY291bnQiXQogICAgbWVtb3J5W3Rhc2tfaWRdID0gb3JkZXIKICAgIHF1ZXN0aW9uID0gcGhyYXNlc1siY29uZmlybSIgaWYgb3JkZXJbImFtb3VudCJdIGVsc2UgImhvdyBtdWNoIl0KICAgIHJldHVybiB7InRleHQiOiBxdWVzdGlvbi5mb3JtYXQoKipvcmRlciksICJhMmFfc3RhdHVzIjogImlucHV0LXJlcXVpcmVkIn0K"},{"path":"moim.yaml","content":"bmFtZTogdHJhbnNmZXIKdGVuYW50OiB0ZWFtLWIKYTJhOgogIG5hbWU6IOydtOyytOyymOumrC3sl5DsnbTsoITtirgKICBkZXNjcmlwdGlvbjog6rOg6rCd7J20IO2ZleyduO2VmOuptCDsnbTssrTtlanri4jri6QuIE1vdmVzIG1vbmV5IGFmdGVyIHRoZSBjdXN0b21lciBjb25maXJtcy4KICBza2lsbHM6CiAgICAtIGlkOiB0cmFuc2ZlcgogICAgICBuYW1lOiDsnbTssrQgwrcgVHJhbnNmZXIKICAgICAgZGVzY3JpcHRpb246IOuwm+uKlCDrtoTqs7wg6riI7JWh7J2EIO2ZleyduOuwm+ydgCDrkqQg7ZWcIOuyiOunjCDsnbTssrTtlanri4jri6QuIENvbmZpcm1zIHJlY2lwaWVudCBhbmQgYW1vdW50LCB0aGVuIHBheXMgb25jZS4KICAgICAgZXhhbXBsZXM6IFvsl4Trp4jsl5DqsowgNeunjOybkCDrs7TrgrTspJgsIFNlbmQgNTAwMDAgd29uIHRvIE1vbV0Kc2FuZGJveDoKICByZXRyaWVzOiAwICMgVGhlIGRlZmF1bHQsIGFuZCB0aGUgcmlnaHQgb25lIGhlcmU6IGEgdHVybiB0aGF0IG1heSBoYXZlIHBhaWQgbXVzdCBub3QgcnVuIGFnYWluLgo="},{"path":"wording.py","content":"IiIiUmVhZHMgYW5kIHdyaXRlcyB0aGUgZmV3IHNlbnRlbmNlcyB0aGF0IGEgdHJhbnNmZXIgbmVlZHMsIGluIEtvcmVhbiBhbmQgRW5nbGlzaCwgd2l0aG91dCBhIG1vZGVsLiIiIgoKaW1wb3J0IHJlCmZyb20gZGVjaW1hbCBpbXBvcnQgRGVjaW1hbAoKUEhSQVNFUyA9IHsKICAgICJrbyI6IHsKICAgICAgICAiY29uZmlybSI6ICLrsJvripQg67aE7J2AIHtyZWNpcGllbnR9LCDquIjslaHsnYAge2Ftb3VudDosfeybkOyeheuLiOuLpC4g7J207LK07ZWg6rmM7JqUPyAo64SkL+yVhOuLiOyalCkiLAogICAgICAgICJob3cgbXVjaCI6ICLslrzrp4jrpbwg7J207LK07ZWg6rmM7JqUPyAo7JiIOiA166eM7JuQKSIsCiAgICAgICAgInBhaWQiOiAi7J207LK06rCAIOyZhOujjOuQmOyXiOyKteuLiOuLpC4g67Cb64qUIOu2hOydgCB7cmVjaXBpZW50fSwg6riI7JWh7J2AIHthbW91bnQ6LH3sm5DsnoXri4jri6QuIiwKICAgICAgICAiZGVjbGluZWQiOiAi7J207LK066W8IOy3qOyGjO2WiOyKteuLiOuLpC4g7Lac6riI65CcIOq4iOyVoeydgCDsl4bsirXri4jri6QuIiwKICAgICAgICAib3duIGFjY291bnQiOiAi67O47J24IOyggOy2lSDqs4TsoowiLAogICAgfSwKICAgICJlbiI6IHsKICAgICAgICAiY29uZmlybSI6ICJUcmFuc2ZlciB7YW1vdW50Oix9IHdvbiB0byB7cmVjaXBpZW50fT8gKHllcy9ubykiLAogICAgICAgICJob3cgbXVjaCI6ICJIb3cgbXVjaCB3b3VsZCB5b3UgbGlrZSB0byB0cmFuc2ZlciwgaW4gd29uPyAoRm9yIGV4YW1wbGU6IDUwMDAwKSIsCiAgICAgICAgInBhaWQiOiAiVHJhbnNmZXIgY29tcGxldGVkOiB7YW1vdW50Oix9IHdvbiB0byB7cmVjaXBpZW50fS4iLAogICAgICAgICJkZWNsaW5lZCI6ICJUaGUgdHJhbnNmZXIgaXMgY2FuY2VsZWQuIE5vIG1vbmV5IGhhcyBtb3ZlZC4iLAogICAgICAgICJvd24gYWNjb3VudCI6ICJ5b3VyIHNhdmluZ3MgYWNjb3VudCIsCiAgICB9LAp9CgpfTk8gPSAoCiAgICByIl5cVyoobm98bm9wZXxufHN0b3ApXGJ8XGIoY2FuY2VsfGRvblsnXHUyMDE5XT90fGRvIG5vdHxuZXZlciBtaW5kKVxiIgogICAgciJ87JWE64uIfOyVhOuHqHzst6jshox87Iur7Ja0fFvtlZjrgrRd7KeAID/rp4h87JWIID8o64+8fO2VtHztlaB867O0KSIKKQpfWUVTID0gKAogICAgciJ5ZXN8eXx5ZWFofHllcHxva3xva2F5fHN1cmV8Y29uZmlybShlZCk/fGdvIGFoZWFkfHByb2NlZWQiCiAgICByInzrhKR87JiIfOuEtXzsnZF86re4656Y7JqUP3zsoovslYTsmpQ/fOunnuyVhOyalD9866ee7Iq164uI64ukfCjtmZXsnbh87KeE7ZaJKSjtlbQgP+ykmHztlbQgP+yjvOyEuOyalHztlanri4jri6QpPyIKKQpfUE9MSVRFID0gciJwbGVhc2V8dGhhbmtzfHRoYW5rIHlvdXxkbyBpdHxzZW5kIGl0fCjrs7TrgrR87J207LK07ZW0fOyGoeq4iO2VtCkgPyjspJh87KO87IS47JqUKSIKX1ZFUkIgPSByInNlbmR8dHJhbnNmZXJ8cGF5fHdpcmUiCgpfRklHVVJFID0gciIoPzwhW1x3LC4kLV0pXGR7MSwxNX0oPzosXGR7M30pKig/OlwuXGQrKT8oPyFbXGQtXXxbLC5dXGQpIgpfRElHSVRTID0gIuydvOydtOyCvOyCrOyYpOycoey5oO2MlOq1rCIKX1VOSVRTID0geyLsi60iOiAxMCwgIuuwsSI6IDEwMCwgIuyynCI6IDEwMDAsICLrp4wiOiAxMCoqNCwgIuyWtSI6IDEwKio4fQpfTlVNQkVSID0gcmYie19GSUdVUkV9KD86W+yLreuwseyynOunjOyWtV0rID9cZHt7MCw0fX0pe3swLDZ9fSIKX1NQRUxUX05VTUJFUiA9IHJmIig/PCFcdykoPzpbe19ESUdJVFN9XT9b7Iut67Cx7LKc66eM7Ja1XSA/KXt7MSw4fX0iCgoKZGVmIGFza3NfZm9yX3RyYW5zZmVyKHRleHQ6IHN0cikgLT4gYm9vbDoKICAgIHJldHVybiByZS5zZWFyY2gocmYi7J207LK0fOyGoeq4iHzrs7TrgrR8XGIoe19WRVJCfSlcYiIsIHRleHQsIHJlLkkpIGlzIG5vdCBOb25lCgoKZGVmIHJlYWRfYW5zd2VyKHRleHQ6IHN0cikgLT4gc3RyIHwgTm9uZToKICAgICIiIkEgeWVzIGNvdW50cyBvbmx5IHdoZW4gdGhlIG1lc3NhZ2Ugc2F5cyBub3RoaW5nIGVsc2U6ICJ5ZXMsIGJ1dCBvbmx5IGhhbGYiIGlzIG5vIGNvbnNlbnQuIiIiCiAgICB0ZXh0ID0gdGV4dC5zdHJpcCgpLmxvd2VyKCkKICAgIGlmIHJlLnNlYXJjaChfTk8sIHRleHQpOgogICAgICAgIHJldHVybiAibm8iCiAgICB3b3JkcyA9IHJlLnN1YihyIltccywuIX5dKyIsICIgIiwgdGV4dCkuc3RyaXAoKQogICAgcmV0dXJuICJ5ZXMiIGlmIHJlLmZ1bGxtYXRjaChyZiIoe19ZRVN9KSggKHtfWUVTfXx7X1BPTElURX0pKXt7MCw1fX0iLCB3b3JkcykgZWxzZSBOb25lCgoKZGVmIF92YWx1ZV9vZihudW1iZXI6IHN0cikgLT4gRGVjaW1hbDoKICAgIHRvdGFsID0gZ3JvdXAgPSBkaWdpdHMgPSBEZWNpbWFsKDApCiAgICBmb3IgdG9rZW4gaW4gcmUuZmluZGFsbChyIltcZC5dK3xb6rCALe2eo10iLCBudW1iZXIucmVwbGFjZSgiLCIsICIiKSk6CiAgICAgICAgaWYgdG9rZW4gaW4gKCLrp4wiLCAi7Ja1Iik6CiAgICAgICAgICAgIHRvdGFsLCBncm91cCwgZGlnaXRzID0gdG90YWwgKyAoKGdyb3VwICsgZGlnaXRzKSBvciAxKSAqIF9VTklUU1t0b2tlbl0sIERlY2ltYWwoMCksIERlY2ltYWwoMCkKICAgICAgICBlbGlmIHRva2VuIGluIF9VTklUUzoKICAgICAgICAgICAgZ3JvdXAsIGRpZ2l0cyA9IGdyb3VwICsgKGRpZ2l0cyBvciAxKSAqIF9VTklUU1t0b2tlbl0sIERlY2ltYWwoMCkKICAgICAgICBlbHNlOgogICAgICAgICAgICBkaWdpdHMgPSBEZWNpbWFsKF9ESUdJVFMuaW5kZXgodG9rZW4pICsgMSBpZiB0b2tlbiBpbiBfRElHSVRTIGVsc2UgdG9rZW4pCiAgICByZXR1cm4gdG90YWwgKyBncm91cCArIGRpZ2l0cwoKCmRlZiByZWFkX2Ftb3VudCh0ZXh0OiBzdHIpIC0+IGludCB8IE5vbmU6CiAgICAiIiJXaG9sZSB3b24sIGZyb20gIjUwLDAwMCB3b24iLCAiMeunjCA17LKc7JuQIiBvciAi7Jik66eM7JuQIi4gTm9uZSB1bmxlc3MgdGhlIHRleHQgaGFzIGV4YWN0bHkgb25lIGFtb3VudC4iIiIKICAgIGluX3dvbiA9IHJlLmZpbmRhbGwocmYiKHtfTlVNQkVSfXx7X1NQRUxUX05VTUJFUn0pID8oPzrsm5B8d29ufGtydykiLCB0ZXh0LCByZS5JKQogICAgIyBBIG51bWJlciB3aXRob3V0ICJ3b24iIGNvdW50cyBvbmx5IHdoZXJlIG5vIG90aGVyIHVuaXQgZm9sbG93cyBpdC4KICAgIGZvdW5kID0gaW5fd29uIG9yIHJlLmZpbmRhbGwocmYiKHtfTlVNQkVSfSkoPz1cVyokfCB0byB8ID8oPzrsnbTssrR87Iah6riIfOuztOuCtCkpIiwgdGV4dCkKICAgIGFtb3VudHMgPSBbX3ZhbHVlX29mKGVhY2gpIGZvciBlYWNoIGluIGZvdW5kXQogICAgcmV0dXJuIGludChhbW91bnRzWzBdKSBpZiBsZW4oYW1vdW50cykgPT0gMSBhbmQgYW1vdW50c1swXSA+PSAxIGFuZCBhbW91bnRzWzBdICUgMSA9PSAwIGVsc2UgTm9uZQoKCmRlZiByZWFkX3JlY2lwaWVudCh0ZXh0OiBzdHIpIC0+IHN0ciB8IE5vbmU6CiAgICBwYXR0ZXJucyA9ICgKICAgICAgICByIihcU3sxLDQwfT8pID8oPzrsl5Dqsox87ZWc7YWMfOq7mCkiLAogICAgICAgIHIiKFxkezIsNn0oPzotXGR7Miw4fSl7MiwzfSkiLAogICAgICAgIHJmIlxiKD86e19WRVJCfSlcYi57ezAsODB9fT9cYnRvICgoPzpteSB8dGhlICk/W1x3LV17ezEsNDB9fSkiLAogICAgICAgIHJmIlxiKD86e19WRVJCfSkgKD8hYWJvdXQgfGFyb3VuZCB8YW5vdGhlciApKCg/Om15IHx0aGUgKT9bYS16XXt7MSw0MH19KSBcJD9cZCIsCiAgICApCiAgICByZXR1cm4gbmV4dCgoZm91bmRbMV0gZm9yIGVhY2ggaW4gcGF0dGVybnMgaWYgKGZvdW5kIDo9IHJlLnNlYXJjaChlYWNoLCB0ZXh0LCByZS5JKSkpLCBOb25lKQo="}]	\N	2026-12-29 15:21:43.60126+00
4	1	03f0d5cf3b9aea23d52735d6c5be4395732d365e58efa860aacbc6a3a6c1a3d8	{"name":"advice","tenant":"team-c","steps":["main.py"],"env":{},"a2a":{"name":"재무상담-에이전트","description":"저축과 투자를 상담합니다. Gives advice on saving and investing, as a stream.","version":"1.0","capabilities":{"streaming":true,"pushNotifications":true},"skills":[{"id":"advice","name":"재무 상담 · Advice","description":"저축과 투자에 관한 일반적인 조언. General advice on saving and investing.","tags":["advice"],"examples":["저축 방법을 추천해줘","Any advice on saving?"]}],"extendedSkills":[],"extensions":[],"outputModes":["text/plain"],"listed":true},"mcp":{"tools":[]},"calls":[],"sandbox":{"replicas":1,"concurrency":256,"cpu":500,"memory":536870912,"timeout":300000,"queueTimeout":300000,"retries":0,"idleAfter":"never"}}	[{"path":"main.py","content":"IiIiVGVhbSBDJ3MgYWdlbnQuIEEgZ2VuZXJhdG9yOiBlYWNoIHN0cmluZyB0aGF0IGl0IHlpZWxkcyByZWFjaGVzIHRoZSBjYWxsZXIgYXQgb25jZS4iIiIKCmltcG9ydCBhc3luY2lvCmltcG9ydCByZQpmcm9tIGNvbGxlY3Rpb25zLmFiYyBpbXBvcnQgQXN5bmNJdGVyYXRvcgpmcm9tIHR5cGluZyBpbXBvcnQgQW55CgpLT1JFQU4gPSAi66i87KCAIOyEnSDri6zsuZgg7IOd7Zmc67mE66W8IOu5hOyDgeq4iOycvOuhnCDrqqjsnLzshLjsmpQuIOq3uOuLpOydjCDsm5TquInrgqDrp4jri6Qg7J287KCVIOq4iOyVoeydhCDsoIDstpUg6rOE7KKM66GcIOyYruq4sOyEuOyalC4iCkVOR0xJU0ggPSAiRmlyc3Qgc2V0IGFzaWRlIHRocmVlIG1vbnRocyBvZiBleHBlbnNlcy4gVGhlbiBtb3ZlIGEgZml4ZWQgc3VtIHRvIHNhdmluZ3Mgb24gZXZlcnkgcGF5ZGF5LiIKCgphc3luYyBkZWYgcnVuKGRhdGE6IGRpY3Rbc3RyLCBBbnldKSAtPiBBc3luY0l0ZXJhdG9yW3N0cl06CiAgICBhZHZpY2UgPSBLT1JFQU4gaWYgcmUuc2VhcmNoKCJb6rCALe2eo10iLCBkYXRhWyJxdWVzdGlvbiJdKSBlbHNlIEVOR0xJU0gKICAgIGZvciB3b3JkIGluIHJlLmZpbmRhbGwociJcUytccyoiLCBhZHZpY2UpOgogICAgICAgIGF3YWl0IGFzeW5jaW8uc2xlZXAoMC4wMikgICMgQSBtb2RlbCdzIHBhY2UuCiAgICAgICAgeWllbGQgd29yZAo="},{"path":"moim.yaml","content":"bmFtZTogYWR2aWNlCnRlbmFudDogdGVhbS1jCmEyYToKICBuYW1lOiDsnqzrrLTsg4Hri7Qt7JeQ7J207KCE7Yq4CiAgZGVzY3JpcHRpb246IOyggOy2leqzvCDtiKzsnpDrpbwg7IOB64u07ZWp64uI64ukLiBHaXZlcyBhZHZpY2Ugb24gc2F2aW5nIGFuZCBpbnZlc3RpbmcsIGFzIGEgc3RyZWFtLgogIHNraWxsczoKICAgIC0gaWQ6IGFkdmljZQogICAgICBuYW1lOiDsnqzrrLQg7IOB64u0IMK3IEFkdmljZQogICAgICBkZXNjcmlwdGlvbjog7KCA7LaV6rO8IO2IrOyekOyXkCDqtIDtlZwg7J2867CY7KCB7J24IOyhsOyWuC4gR2VuZXJhbCBhZHZpY2Ugb24gc2F2aW5nIGFuZCBpbnZlc3RpbmcuCiAgICAgIGV4YW1wbGVzOiBb7KCA7LaVIOuwqeuyleydhCDstpTsspztlbTspJgsIEFueSBhZHZpY2Ugb24gc2F2aW5nP10K"}]	\N	2026-12-29 15:21:43.598808+00
9	1	190b9b3c00d54beaffde306c4df6562faa0817c2de07fb0a2900988f95dcec2c	{"name":"diary","steps":["main.py"],"env":{},"a2a":{"version":"1.0","capabilities":{"streaming":true,"pushNotifications":true},"skills":[],"extendedSkills":[],"extensions":[],"outputModes":["text/plain"],"listed":true},"mcp":{"tools":[]},"calls":[],"sandbox":{"replicas":1,"concurrency":256,"cpu":500,"memory":536870912,"timeout":300000,"queueTimeout":300000,"retries":0,"idleAfter":"never"}}	[{"path":"ledger.py","content":""},{"path":"main.py","content":"aW1wb3J0IG9zCgpkZWYgcnVuKGRhdGEpOgogICAgc2FpZCA9IGRhdGFbIm1lbW9yeSJdLnNldGRlZmF1bHQoInNhaWQiLCBbXSkKICAgIHNhaWQuYXBwZW5kKGRhdGFbInF1ZXN0aW9uIl0pCiAgICBwcmludCgidHVybiIsIGRhdGFbImEyYSJdWyJ0dXJuIl0pCiAgICBpZiBkYXRhWyJxdWVzdGlvbiJdID09ICJmYWlsIjoKICAgICAgICByYWlzZSBWYWx1ZUVycm9yKCJhcyBhc2tlZCIpCiAgICBpZiBkYXRhWyJxdWVzdGlvbiJdID09ICJhc2siOgogICAgICAgIHJldHVybiB7InRleHQiOiAiU3VyZT8iLCAiYTJhX3N0YXR1cyI6ICJpbnB1dC1yZXF1aXJlZCJ9CiAgICBlbnRyeSA9IHsic2FpZCI6IHNhaWQsICJzZWNyZXQiOiBvcy5lbnZpcm9uWyJUT0tFTiJdWzo6LTFdfQogICAgcmV0dXJuIHsidGV4dCI6ICJmaXJzdCIsICJhMmFfYXJ0aWZhY3RzIjogW3sibmFtZSI6ICJlbnRyeSIsICJwYXJ0cyI6IFt7ImRhdGEiOiBlbnRyeX0sIHsicmF3IjogIkFQOD0ifV19XX0K"},{"path":"moim.yaml","content":"eyJuYW1lIjoiZGlhcnkiLCJhMmEiOnt9fQ=="}]	\N	2026-12-29 15:21:45.521563+00
9	2	3ef81953fda61d3bd6a37ce6894c420c84a21bccd9ffb18d0ff2b8e5a1ffaced	{"name":"diary","steps":["main.py"],"env":{},"a2a":{"version":"1.0","capabilities":{"streaming":true,"pushNotifications":true},"skills":[],"extendedSkills":[],"extensions":[],"outputModes":["text/plain"],"listed":true},"mcp":{"tools":[]},"calls":[],"sandbox":{"replicas":1,"concurrency":256,"cpu":500,"memory":536870912,"timeout":300000,"queueTimeout":300000,"retries":0,"idleAfter":"never"}}	[{"path":"ledger.py","content":""},{"path":"main.py","content":"aW1wb3J0IG9zCgpkZWYgcnVuKGRhdGEpOgogICAgc2FpZCA9IGRhdGFbIm1lbW9yeSJdLnNldGRlZmF1bHQoInNhaWQiLCBbXSkKICAgIHNhaWQuYXBwZW5kKGRhdGFbInF1ZXN0aW9uIl0pCiAgICBwcmludCgidHVybiIsIGRhdGFbImEyYSJdWyJ0dXJuIl0pCiAgICBpZiBkYXRhWyJxdWVzdGlvbiJdID09ICJmYWlsIjoKICAgICAgICByYWlzZSBWYWx1ZUVycm9yKCJhcyBhc2tlZCIpCiAgICBpZiBkYXRhWyJxdWVzdGlvbiJdID09ICJhc2siOgogICAgICAgIHJldHVybiB7InRleHQiOiAiU3VyZT8iLCAiYTJhX3N0YXR1cyI6ICJpbnB1dC1yZXF1aXJlZCJ9CiAgICBlbnRyeSA9IHsic2FpZCI6IHNhaWQsICJzZWNyZXQiOiBvcy5lbnZpcm9uWyJUT0tFTiJdWzo6LTFdfQogICAgcmV0dXJuIHsidGV4dCI6ICJzZWNvbmQiLCAiYTJhX2FydGlmYWN0cyI6IFt7Im5hbWUiOiAiZW50cnkiLCAicGFydHMiOiBbeyJkYXRhIjogZW50cnl9LCB7InJhdyI6ICJBUDg9In1dfV19Cg=="},{"path":"moim.yaml","content":"eyJuYW1lIjoiZGlhcnkiLCJhMmEiOnt9fQ=="}]	\N	2026-12-29 15:21:45.831344+00
13	1	7662436284663a16dd05b33b624724b34b7ed8339e4dfa4991aa4a729c285733	{"name":"paused","steps":["main.py"],"env":{},"a2a":{"version":"1.0","capabilities":{"streaming":true,"pushNotifications":true},"skills":[],"extendedSkills":[],"extensions":[],"outputModes":["text/plain"],"listed":true},"mcp":{"tools":[]},"calls":[],"sandbox":{"replicas":1,"concurrency":256,"cpu":500,"memory":536870912,"timeout":300000,"queueTimeout":86400000,"retries":0,"idleAfter":"never"}}	[{"path":"ledger.py","content":""},{"path":"main.py","content":"YXN5bmMgZGVmIHJ1bihkYXRhKToKICAgIHJldHVybiBkYXRhWyJxdWVzdGlvbiJdCg=="},{"path":"moim.yaml","content":"eyJuYW1lIjoicGF1c2VkIiwiYTJhIjp7fSwic2FuZGJveCI6eyJxdWV1ZVRpbWVvdXQiOiIyNGgifX0="}]	\N	2026-12-29 15:21:48.577375+00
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
9	TOKEN	v1.JHETletT6DdQWVQq.8VwIDweB2zsI2neJ4wi46A==.8Z/pmerq	2026-12-29 15:21:45.786709+00
11	CREDENTIAL	v1.fcb1yP3moJzXY13K.f3RS5eE1liJIPE9j/Le8fw==.h9USrJJj3Op4hHybIN9l4zrvkSYySIk7LTnDhDRqGQ==	2026-12-29 15:21:47.112217+00
\.


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sessions (id, member_id, token_hash, address, created_at, expires_at) FROM stdin;
e47e47ef-09b3-4fe1-b6fb-5fc4369f5f09	1	8f8e827a8f7023ef5401c867843992cc4e2ce846ddbdf1bf8e01a4fb598aa27e	127.0.0.1	2026-12-29 15:21:44.825545+00	2026-12-30 03:21:44.825545+00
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
1	2026-12-29 15:21:46.765289+00	9c763233-ac38-5537-7e2f-3c9cbefe90d9	4ad2d8039800f3cb	7c2ccd79373841eb	01a2c264-a7c4-73fa-be31-9aef9dc9ab4c	9	f	{"traceId":"9c763233ac3855377e2f3c9cbefe90d9","spanId":"4ad2d8039800f3cb","parentSpanId":"7c2ccd79373841eb","name":"authorize","kind":"INTERNAL","startedAt":1798557706164.379,"endedAt":1798557706170.032,"isError":false,"service":"moim-gateway","attributes":{"moim.call.depth":0,"a2a.task.id":"01a2c264-a7c4-73fa-be31-9aef9dc9ab4c","moim.workflow":"default/diary","moim.policy.reason":"key","moim.policy.outcome":"allowed","moim.tenant":"default","moim.agent.id":"h:c8c56dae308d27533ef5ef95"},"events":[],"links":[]}
2	2026-12-29 15:21:46.765289+00	9c763233-ac38-5537-7e2f-3c9cbefe90d9	7c2ccd79373841eb	\N	01a2c264-a7c4-73fa-be31-9aef9dc9ab4c	9	f	{"traceId":"9c763233ac3855377e2f3c9cbefe90d9","spanId":"7c2ccd79373841eb","parentSpanId":null,"name":"SendMessage","kind":"SERVER","startedAt":1798557706149.454,"endedAt":1798557706232.13,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/diary","a2a.message.id":"h:b8a654343f23fd8640d001ff","gen_ai.conversation.id":"h:6ef9854d6005301d24a9da81","moim.call.depth":0,"a2a.task.id":"01a2c264-a7c4-73fa-be31-9aef9dc9ab4c","moim.turn.number":1,"a2a.task.state":"TASK_STATE_COMPLETED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:c8c56dae308d27533ef5ef95"},"events":[{"name":"moim.task.state_change","at":1798557706185,"attributes":{"a2a.task.id":"01a2c264-a7c4-73fa-be31-9aef9dc9ab4c","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798557706195}}],"links":[]}
3	2026-12-29 15:21:46.765289+00	abdc98f2-3a11-1013-e59f-58e87d387745	173bd31fc3124526	6a159de5f2ea37cb	01a2c264-a7fc-71b4-b6d2-14a09d2ea019	9	f	{"traceId":"abdc98f23a111013e59f58e87d387745","spanId":"173bd31fc3124526","parentSpanId":"6a159de5f2ea37cb","name":"authorize","kind":"INTERNAL","startedAt":1798557706235.631,"endedAt":1798557706235.848,"isError":false,"service":"moim-gateway","attributes":{"moim.call.depth":0,"a2a.task.id":"01a2c264-a7fc-71b4-b6d2-14a09d2ea019","moim.workflow":"default/diary","moim.policy.reason":"key","moim.policy.outcome":"allowed","moim.tenant":"default","moim.agent.id":"h:c8c56dae308d27533ef5ef95"},"events":[],"links":[]}
4	2026-12-29 15:21:46.765289+00	abdc98f2-3a11-1013-e59f-58e87d387745	6a159de5f2ea37cb	\N	01a2c264-a7fc-71b4-b6d2-14a09d2ea019	9	f	{"traceId":"abdc98f23a111013e59f58e87d387745","spanId":"6a159de5f2ea37cb","parentSpanId":null,"name":"SendMessage","kind":"SERVER","startedAt":1798557706235.332,"endedAt":1798557706247.157,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/diary","a2a.message.id":"h:d3ff6daef73b368e68a6e8bb","gen_ai.conversation.id":"h:6ef9854d6005301d24a9da81","moim.call.depth":0,"a2a.task.id":"01a2c264-a7fc-71b4-b6d2-14a09d2ea019","moim.turn.number":1,"a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:c8c56dae308d27533ef5ef95"},"events":[{"name":"moim.task.state_change","at":1798557706236,"attributes":{"a2a.task.id":"01a2c264-a7fc-71b4-b6d2-14a09d2ea019","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798557706239}}],"links":[]}
5	2026-12-29 15:21:46.765289+00	cf21ad5e-940b-9f30-6064-087682dc90ed	bb356ae781c46039	ee89a8182670be94	01a2c264-a808-7320-a186-dfa3dbe21beb	9	f	{"traceId":"cf21ad5e940b9f306064087682dc90ed","spanId":"bb356ae781c46039","parentSpanId":"ee89a8182670be94","name":"authorize","kind":"INTERNAL","startedAt":1798557706248.145,"endedAt":1798557706248.201,"isError":false,"service":"moim-gateway","attributes":{"moim.call.depth":0,"a2a.task.id":"01a2c264-a808-7320-a186-dfa3dbe21beb","moim.workflow":"default/diary","moim.policy.reason":"key","moim.policy.outcome":"allowed","moim.tenant":"default","moim.agent.id":"h:c8c56dae308d27533ef5ef95"},"events":[],"links":[]}
6	2026-12-29 15:21:46.765289+00	cf21ad5e-940b-9f30-6064-087682dc90ed	ee89a8182670be94	\N	01a2c264-a808-7320-a186-dfa3dbe21beb	9	f	{"traceId":"cf21ad5e940b9f306064087682dc90ed","spanId":"ee89a8182670be94","parentSpanId":null,"name":"SendMessage","kind":"SERVER","startedAt":1798557706248.039,"endedAt":1798557706255.882,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/diary","a2a.message.id":"h:41084d1ec80772b856e2fbf2","gen_ai.conversation.id":"h:a3d9a76ab2b659a25eb164c4","moim.call.depth":0,"a2a.task.id":"01a2c264-a808-7320-a186-dfa3dbe21beb","moim.turn.number":1,"a2a.task.state":"TASK_STATE_FAILED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:c8c56dae308d27533ef5ef95"},"events":[{"name":"moim.task.state_change","at":1798557706249,"attributes":{"a2a.task.id":"01a2c264-a808-7320-a186-dfa3dbe21beb","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798557706251}}],"links":[]}
7	2026-12-29 15:21:46.765289+00	5a5058c1-9afb-e282-99a2-92b224b8724f	d3245020a0109735	2a81252fe9b871cf	01a2c264-a816-73ff-b772-f8b8c0557159	9	f	{"traceId":"5a5058c19afbe28299a292b224b8724f","spanId":"d3245020a0109735","parentSpanId":"2a81252fe9b871cf","name":"authorize","kind":"INTERNAL","startedAt":1798557706262.28,"endedAt":1798557706262.342,"isError":false,"service":"moim-gateway","attributes":{"moim.call.depth":0,"a2a.task.id":"01a2c264-a816-73ff-b772-f8b8c0557159","moim.workflow":"default/diary","moim.policy.reason":"key","moim.policy.outcome":"allowed","moim.tenant":"default","moim.agent.id":"h:c8c56dae308d27533ef5ef95"},"events":[],"links":[]}
8	2026-12-29 15:21:46.765289+00	5a5058c1-9afb-e282-99a2-92b224b8724f	2a81252fe9b871cf	\N	01a2c264-a816-73ff-b772-f8b8c0557159	9	f	{"traceId":"5a5058c19afbe28299a292b224b8724f","spanId":"2a81252fe9b871cf","parentSpanId":null,"name":"SendMessage","kind":"SERVER","startedAt":1798557706262.116,"endedAt":1798557706272.108,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/diary","a2a.message.id":"h:e834a2ef487a05d523a48861","gen_ai.conversation.id":"h:6e2886ed6b098814127f487f","moim.call.depth":0,"a2a.task.id":"01a2c264-a816-73ff-b772-f8b8c0557159","moim.turn.number":1,"a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:c8c56dae308d27533ef5ef95"},"events":[{"name":"moim.task.state_change","at":1798557706263,"attributes":{"a2a.task.id":"01a2c264-a816-73ff-b772-f8b8c0557159","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798557706265}}],"links":[]}
9	2026-12-29 15:21:46.765289+00	3e0b642f-c9c1-8daf-84e4-58e61eb3faa7	d5c4889f105645b6	\N	01a2c264-a816-73ff-b772-f8b8c0557159	9	f	{"traceId":"3e0b642fc9c18daf84e458e61eb3faa7","spanId":"d5c4889f105645b6","parentSpanId":null,"name":"end_task","kind":"INTERNAL","startedAt":1798557706277,"endedAt":1798557706280.87,"isError":false,"service":"moim-gateway","attributes":{"a2a.task.id":"01a2c264-a816-73ff-b772-f8b8c0557159","moim.workflow":"default/diary","a2a.task.state":"TASK_STATE_CANCELED","moim.tenant":"default","moim.agent.id":"h:c8c56dae308d27533ef5ef95"},"events":[{"name":"moim.task.state_change","at":1798557706277,"attributes":{"a2a.task.id":"01a2c264-a816-73ff-b772-f8b8c0557159","a2a.task.state":"TASK_STATE_CANCELED","moim.task.previous_state":"TASK_STATE_INPUT_REQUIRED","moim.collected_at":1798557706281}}],"links":[{"traceId":"5a5058c19afbe28299a292b224b8724f","spanId":"2a81252fe9b871cf"}]}
10	2026-12-29 15:21:46.765289+00	dbd28b51-5a4f-8243-1f96-dd3c55bf7420	117beba978ad66f3	09f77887203bd0f8	01a2c264-a816-73ff-b772-f8b8c0557159	9	f	{"traceId":"dbd28b515a4f82431f96dd3c55bf7420","spanId":"117beba978ad66f3","parentSpanId":"09f77887203bd0f8","name":"authorize","kind":"INTERNAL","startedAt":1798557706273.033,"endedAt":1798557706273.085,"isError":false,"service":"moim-gateway","attributes":{"a2a.task.id":"01a2c264-a816-73ff-b772-f8b8c0557159","moim.workflow":"default/diary","moim.policy.reason":"key","moim.policy.outcome":"allowed","moim.tenant":"default","moim.agent.id":"h:c8c56dae308d27533ef5ef95"},"events":[],"links":[]}
11	2026-12-29 15:21:46.765289+00	dbd28b51-5a4f-8243-1f96-dd3c55bf7420	09f77887203bd0f8	\N	01a2c264-a816-73ff-b772-f8b8c0557159	9	f	{"traceId":"dbd28b515a4f82431f96dd3c55bf7420","spanId":"09f77887203bd0f8","parentSpanId":null,"name":"CancelTask","kind":"SERVER","startedAt":1798557706272.786,"endedAt":1798557706282.346,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/diary","a2a.task.id":"01a2c264-a816-73ff-b772-f8b8c0557159","gen_ai.conversation.id":"h:6e2886ed6b098814127f487f","a2a.task.state":"TASK_STATE_CANCELED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"CancelTask","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:c8c56dae308d27533ef5ef95"},"events":[],"links":[{"traceId":"5a5058c19afbe28299a292b224b8724f","spanId":"2a81252fe9b871cf"}]}
12	2026-12-29 15:21:46.765289+00	3c5072ab-f7b5-3166-a55a-4cdd87b1c9aa	86a2022d96d9d93a	1d1a127f8d16ae2f	01a2c264-a833-75fd-84f6-afb1d94d157d	9	f	{"traceId":"3c5072abf7b53166a55a4cdd87b1c9aa","spanId":"86a2022d96d9d93a","parentSpanId":"1d1a127f8d16ae2f","name":"authorize","kind":"INTERNAL","startedAt":1798557706286.222,"endedAt":1798557706286.281,"isError":false,"service":"moim-gateway","attributes":{"moim.call.depth":0,"a2a.task.id":"01a2c264-a833-75fd-84f6-afb1d94d157d","moim.workflow":"default/diary","moim.policy.reason":"key","moim.policy.outcome":"allowed","moim.tenant":"default","moim.agent.id":"h:c8c56dae308d27533ef5ef95"},"events":[],"links":[]}
13	2026-12-29 15:21:46.765289+00	3c5072ab-f7b5-3166-a55a-4cdd87b1c9aa	1d1a127f8d16ae2f	\N	01a2c264-a833-75fd-84f6-afb1d94d157d	9	f	{"traceId":"3c5072abf7b53166a55a4cdd87b1c9aa","spanId":"1d1a127f8d16ae2f","parentSpanId":null,"name":"SendMessage","kind":"SERVER","startedAt":1798557706286.097,"endedAt":1798557706301.996,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/diary","gen_ai.conversation.id":"h:5bf2c6731b12d8861de69a3c","moim.call.depth":0,"a2a.task.id":"01a2c264-a833-75fd-84f6-afb1d94d157d","moim.turn.number":1,"a2a.task.state":"TASK_STATE_COMPLETED","moim.binding":"JSONRPC","moim.dialect":"genos","a2a.method.name":"SendMessage","moim.tenant":"default","moim.agent.id":"h:c8c56dae308d27533ef5ef95"},"events":[{"name":"moim.task.state_change","at":1798557706291,"attributes":{"a2a.task.id":"01a2c264-a833-75fd-84f6-afb1d94d157d","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798557706294}}],"links":[]}
14	2026-12-29 15:21:46.768852+00	9c763233-ac38-5537-7e2f-3c9cbefe90d9	3be59313a19c2bd5	7c2ccd79373841eb	01a2c264-a7c4-73fa-be31-9aef9dc9ab4c	9	f	{"traceId":"9c763233ac3855377e2f3c9cbefe90d9","spanId":"3be59313a19c2bd5","parentSpanId":"7c2ccd79373841eb","name":"queue_wait","kind":"INTERNAL","startedAt":1798557706185.575,"endedAt":1798557706196.572,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/diary","a2a.task.id":"01a2c264-a7c4-73fa-be31-9aef9dc9ab4c","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:c8c56dae308d27533ef5ef95"},"events":[],"links":[]}
15	2026-12-29 15:21:46.768852+00	9c763233-ac38-5537-7e2f-3c9cbefe90d9	e00da21dd2467657	a40888c1659c62a0	01a2c264-a7c4-73fa-be31-9aef9dc9ab4c	9	f	{"traceId":"9c763233ac3855377e2f3c9cbefe90d9","spanId":"e00da21dd2467657","parentSpanId":"a40888c1659c62a0","name":"run_step","kind":"INTERNAL","startedAt":1798557706204.6,"endedAt":1798557706205.318,"isError":false,"service":"moim-task-worker","attributes":{"a2a.task.id":"01a2c264-a7c4-73fa-be31-9aef9dc9ab4c","moim.step.file":"main.py","moim.workflow":"default/diary","moim.tenant":"default","moim.agent.id":"h:c8c56dae308d27533ef5ef95"},"events":[],"links":[]}
16	2026-12-29 15:21:46.768852+00	9c763233-ac38-5537-7e2f-3c9cbefe90d9	a40888c1659c62a0	7c2ccd79373841eb	01a2c264-a7c4-73fa-be31-9aef9dc9ab4c	9	f	{"traceId":"9c763233ac3855377e2f3c9cbefe90d9","spanId":"a40888c1659c62a0","parentSpanId":"7c2ccd79373841eb","name":"invoke_workflow","kind":"CONSUMER","startedAt":1798557706196.572,"endedAt":1798557706227.154,"isError":false,"service":"moim-task-worker","attributes":{"gen_ai.operation.name":"invoke_workflow","a2a.task.id":"01a2c264-a7c4-73fa-be31-9aef9dc9ab4c","moim.workflow":"default/diary","moim.turn.number":1,"moim.turn.attempt":1,"moim.call.depth":0,"gen_ai.conversation.id":"h:6ef9854d6005301d24a9da81","a2a.message.id":"h:b8a654343f23fd8640d001ff","a2a.task.state":"TASK_STATE_COMPLETED","moim.tenant":"default","moim.agent.id":"h:c8c56dae308d27533ef5ef95"},"events":[{"name":"moim.task.state_change","at":1798557706196.572,"attributes":{"a2a.task.id":"01a2c264-a7c4-73fa-be31-9aef9dc9ab4c","a2a.task.state":"TASK_STATE_WORKING","moim.task.previous_state":"TASK_STATE_SUBMITTED","moim.collected_at":1798557706200}},{"name":"moim.task.state_change","at":1798557706220,"attributes":{"a2a.task.id":"01a2c264-a7c4-73fa-be31-9aef9dc9ab4c","a2a.task.state":"TASK_STATE_COMPLETED","moim.task.previous_state":"TASK_STATE_WORKING","moim.collected_at":1798557706231}},{"name":"moim.artifact","at":1798557706227.154,"attributes":{"moim.artifact.id":"h:85c1e39c2b50a8560856e929","moim.artifact.outcome":"complete"}},{"name":"moim.artifact","at":1798557706227.154,"attributes":{"moim.artifact.id":"h:88260b192f27015c53604386","moim.artifact.outcome":"complete"}}],"links":[{"traceId":"9c763233ac3855377e2f3c9cbefe90d9","spanId":"7c2ccd79373841eb"}]}
17	2026-12-29 15:21:46.768852+00	abdc98f2-3a11-1013-e59f-58e87d387745	f0ec48d5281ba6f2	6a159de5f2ea37cb	01a2c264-a7fc-71b4-b6d2-14a09d2ea019	9	f	{"traceId":"abdc98f23a111013e59f58e87d387745","spanId":"f0ec48d5281ba6f2","parentSpanId":"6a159de5f2ea37cb","name":"queue_wait","kind":"INTERNAL","startedAt":1798557706236.905,"endedAt":1798557706239.234,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/diary","a2a.task.id":"01a2c264-a7fc-71b4-b6d2-14a09d2ea019","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:c8c56dae308d27533ef5ef95"},"events":[],"links":[]}
18	2026-12-29 15:21:46.768852+00	abdc98f2-3a11-1013-e59f-58e87d387745	802d3a644b5db8f3	d2a6031679b7bf46	01a2c264-a7fc-71b4-b6d2-14a09d2ea019	9	f	{"traceId":"abdc98f23a111013e59f58e87d387745","spanId":"802d3a644b5db8f3","parentSpanId":"d2a6031679b7bf46","name":"run_step","kind":"INTERNAL","startedAt":1798557706242.482,"endedAt":1798557706242.835,"isError":false,"service":"moim-task-worker","attributes":{"a2a.task.id":"01a2c264-a7fc-71b4-b6d2-14a09d2ea019","moim.step.file":"main.py","moim.workflow":"default/diary","moim.tenant":"default","moim.agent.id":"h:c8c56dae308d27533ef5ef95"},"events":[],"links":[]}
37	2026-12-29 15:21:47.965631+00	59d0fb1e-b147-5953-cdef-de4a3d5efc83	f625892cfc83a01e	65d96f2a05c7deba	01a2c264-ae64-70e6-95cc-ad21af46df2d	1	f	{"traceId":"59d0fb1eb1475953cdefde4a3d5efc83","spanId":"f625892cfc83a01e","parentSpanId":"65d96f2a05c7deba","name":"authorize","kind":"INTERNAL","startedAt":1798557707876.557,"endedAt":1798557707876.682,"isError":false,"service":"moim-gateway","attributes":{"moim.call.depth":0,"a2a.task.id":"01a2c264-ae64-70e6-95cc-ad21af46df2d","moim.workflow":"default/master","moim.policy.reason":"member","moim.policy.outcome":"allowed","moim.tenant":"default","moim.agent.id":"h:9089c6ba63ba479b1ffd5d17"},"events":[],"links":[]}
19	2026-12-29 15:21:46.768852+00	abdc98f2-3a11-1013-e59f-58e87d387745	d2a6031679b7bf46	6a159de5f2ea37cb	01a2c264-a7fc-71b4-b6d2-14a09d2ea019	9	f	{"traceId":"abdc98f23a111013e59f58e87d387745","spanId":"d2a6031679b7bf46","parentSpanId":"6a159de5f2ea37cb","name":"invoke_workflow","kind":"CONSUMER","startedAt":1798557706239.234,"endedAt":1798557706244.597,"isError":false,"service":"moim-task-worker","attributes":{"gen_ai.operation.name":"invoke_workflow","a2a.task.id":"01a2c264-a7fc-71b4-b6d2-14a09d2ea019","moim.workflow":"default/diary","moim.turn.number":1,"moim.turn.attempt":1,"moim.call.depth":0,"gen_ai.conversation.id":"h:6ef9854d6005301d24a9da81","a2a.message.id":"h:d3ff6daef73b368e68a6e8bb","a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.tenant":"default","moim.agent.id":"h:c8c56dae308d27533ef5ef95"},"events":[{"name":"moim.task.state_change","at":1798557706239.234,"attributes":{"a2a.task.id":"01a2c264-a7fc-71b4-b6d2-14a09d2ea019","a2a.task.state":"TASK_STATE_WORKING","moim.task.previous_state":"TASK_STATE_SUBMITTED","moim.collected_at":1798557706241}},{"name":"moim.task.state_change","at":1798557706243,"attributes":{"a2a.task.id":"01a2c264-a7fc-71b4-b6d2-14a09d2ea019","a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.task.previous_state":"TASK_STATE_WORKING","moim.collected_at":1798557706246}}],"links":[{"traceId":"abdc98f23a111013e59f58e87d387745","spanId":"6a159de5f2ea37cb"}]}
20	2026-12-29 15:21:46.768852+00	cf21ad5e-940b-9f30-6064-087682dc90ed	631073775f39a428	ee89a8182670be94	01a2c264-a808-7320-a186-dfa3dbe21beb	9	f	{"traceId":"cf21ad5e940b9f306064087682dc90ed","spanId":"631073775f39a428","parentSpanId":"ee89a8182670be94","name":"queue_wait","kind":"INTERNAL","startedAt":1798557706249.26,"endedAt":1798557706250.674,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/diary","moim.turn.failed":true,"a2a.task.id":"01a2c264-a808-7320-a186-dfa3dbe21beb","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:c8c56dae308d27533ef5ef95"},"events":[],"links":[]}
21	2026-12-29 15:21:46.768852+00	cf21ad5e-940b-9f30-6064-087682dc90ed	f71d010778152b31	1ae65e47422d8163	01a2c264-a808-7320-a186-dfa3dbe21beb	9	f	{"traceId":"cf21ad5e940b9f306064087682dc90ed","spanId":"f71d010778152b31","parentSpanId":"1ae65e47422d8163","name":"run_step","kind":"INTERNAL","startedAt":1798557706252.762,"endedAt":1798557706253.071,"isError":true,"service":"moim-task-worker","attributes":{"a2a.task.id":"01a2c264-a808-7320-a186-dfa3dbe21beb","error.type":"EXCEPTION","moim.step.file":"main.py","moim.workflow":"default/diary","moim.turn.failed":true,"exception.type":"ValueError","moim.tenant":"default","moim.agent.id":"h:c8c56dae308d27533ef5ef95"},"events":[],"links":[]}
22	2026-12-29 15:21:46.768852+00	cf21ad5e-940b-9f30-6064-087682dc90ed	1ae65e47422d8163	ee89a8182670be94	01a2c264-a808-7320-a186-dfa3dbe21beb	9	f	{"traceId":"cf21ad5e940b9f306064087682dc90ed","spanId":"1ae65e47422d8163","parentSpanId":"ee89a8182670be94","name":"invoke_workflow","kind":"CONSUMER","startedAt":1798557706250.674,"endedAt":1798557706255.323,"isError":true,"service":"moim-task-worker","attributes":{"gen_ai.operation.name":"invoke_workflow","a2a.task.id":"01a2c264-a808-7320-a186-dfa3dbe21beb","moim.workflow":"default/diary","moim.turn.number":1,"moim.turn.attempt":1,"moim.call.depth":0,"gen_ai.conversation.id":"h:a3d9a76ab2b659a25eb164c4","a2a.message.id":"h:41084d1ec80772b856e2fbf2","moim.turn.failed":true,"a2a.task.state":"TASK_STATE_FAILED","error.type":"STEP_FAILED","moim.tenant":"default","moim.agent.id":"h:c8c56dae308d27533ef5ef95"},"events":[{"name":"moim.task.state_change","at":1798557706250.674,"attributes":{"a2a.task.id":"01a2c264-a808-7320-a186-dfa3dbe21beb","a2a.task.state":"TASK_STATE_WORKING","moim.task.previous_state":"TASK_STATE_SUBMITTED","moim.collected_at":1798557706252}},{"name":"moim.task.state_change","at":1798557706254,"attributes":{"a2a.task.id":"01a2c264-a808-7320-a186-dfa3dbe21beb","a2a.task.state":"TASK_STATE_FAILED","moim.task.previous_state":"TASK_STATE_WORKING","moim.collected_at":1798557706256}}],"links":[{"traceId":"cf21ad5e940b9f306064087682dc90ed","spanId":"ee89a8182670be94"}]}
23	2026-12-29 15:21:46.768852+00	5a5058c1-9afb-e282-99a2-92b224b8724f	c804cfe88856f03e	2a81252fe9b871cf	01a2c264-a816-73ff-b772-f8b8c0557159	9	f	{"traceId":"5a5058c19afbe28299a292b224b8724f","spanId":"c804cfe88856f03e","parentSpanId":"2a81252fe9b871cf","name":"queue_wait","kind":"INTERNAL","startedAt":1798557706263.512,"endedAt":1798557706265.207,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/diary","a2a.task.id":"01a2c264-a816-73ff-b772-f8b8c0557159","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:c8c56dae308d27533ef5ef95"},"events":[],"links":[]}
24	2026-12-29 15:21:46.768852+00	5a5058c1-9afb-e282-99a2-92b224b8724f	57f861fd047cb0b2	76ab586786f0bdcc	01a2c264-a816-73ff-b772-f8b8c0557159	9	f	{"traceId":"5a5058c19afbe28299a292b224b8724f","spanId":"57f861fd047cb0b2","parentSpanId":"76ab586786f0bdcc","name":"run_step","kind":"INTERNAL","startedAt":1798557706267.511,"endedAt":1798557706267.824,"isError":false,"service":"moim-task-worker","attributes":{"a2a.task.id":"01a2c264-a816-73ff-b772-f8b8c0557159","moim.step.file":"main.py","moim.workflow":"default/diary","moim.tenant":"default","moim.agent.id":"h:c8c56dae308d27533ef5ef95"},"events":[],"links":[]}
25	2026-12-29 15:21:46.768852+00	5a5058c1-9afb-e282-99a2-92b224b8724f	76ab586786f0bdcc	2a81252fe9b871cf	01a2c264-a816-73ff-b772-f8b8c0557159	9	f	{"traceId":"5a5058c19afbe28299a292b224b8724f","spanId":"76ab586786f0bdcc","parentSpanId":"2a81252fe9b871cf","name":"invoke_workflow","kind":"CONSUMER","startedAt":1798557706265.207,"endedAt":1798557706269.499,"isError":false,"service":"moim-task-worker","attributes":{"gen_ai.operation.name":"invoke_workflow","a2a.task.id":"01a2c264-a816-73ff-b772-f8b8c0557159","moim.workflow":"default/diary","moim.turn.number":1,"moim.turn.attempt":1,"moim.call.depth":0,"gen_ai.conversation.id":"h:6e2886ed6b098814127f487f","a2a.message.id":"h:e834a2ef487a05d523a48861","a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.tenant":"default","moim.agent.id":"h:c8c56dae308d27533ef5ef95"},"events":[{"name":"moim.task.state_change","at":1798557706265.207,"attributes":{"a2a.task.id":"01a2c264-a816-73ff-b772-f8b8c0557159","a2a.task.state":"TASK_STATE_WORKING","moim.task.previous_state":"TASK_STATE_SUBMITTED","moim.collected_at":1798557706267}},{"name":"moim.task.state_change","at":1798557706268,"attributes":{"a2a.task.id":"01a2c264-a816-73ff-b772-f8b8c0557159","a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.task.previous_state":"TASK_STATE_WORKING","moim.collected_at":1798557706270}}],"links":[{"traceId":"5a5058c19afbe28299a292b224b8724f","spanId":"2a81252fe9b871cf"}]}
26	2026-12-29 15:21:46.768852+00	3c5072ab-f7b5-3166-a55a-4cdd87b1c9aa	6cdaa0594b3f975f	1d1a127f8d16ae2f	01a2c264-a833-75fd-84f6-afb1d94d157d	9	f	{"traceId":"3c5072abf7b53166a55a4cdd87b1c9aa","spanId":"6cdaa0594b3f975f","parentSpanId":"1d1a127f8d16ae2f","name":"queue_wait","kind":"INTERNAL","startedAt":1798557706291.854,"endedAt":1798557706293.833,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/diary","a2a.task.id":"01a2c264-a833-75fd-84f6-afb1d94d157d","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:c8c56dae308d27533ef5ef95"},"events":[],"links":[]}
27	2026-12-29 15:21:46.768852+00	3c5072ab-f7b5-3166-a55a-4cdd87b1c9aa	664e79c1a8ddf49d	1ddf0de6635a79d5	01a2c264-a833-75fd-84f6-afb1d94d157d	9	f	{"traceId":"3c5072abf7b53166a55a4cdd87b1c9aa","spanId":"664e79c1a8ddf49d","parentSpanId":"1ddf0de6635a79d5","name":"run_step","kind":"INTERNAL","startedAt":1798557706296.263,"endedAt":1798557706296.609,"isError":false,"service":"moim-task-worker","attributes":{"a2a.task.id":"01a2c264-a833-75fd-84f6-afb1d94d157d","moim.step.file":"main.py","moim.workflow":"default/diary","moim.tenant":"default","moim.agent.id":"h:c8c56dae308d27533ef5ef95"},"events":[],"links":[]}
28	2026-12-29 15:21:46.768852+00	3c5072ab-f7b5-3166-a55a-4cdd87b1c9aa	1ddf0de6635a79d5	1d1a127f8d16ae2f	01a2c264-a833-75fd-84f6-afb1d94d157d	9	f	{"traceId":"3c5072abf7b53166a55a4cdd87b1c9aa","spanId":"1ddf0de6635a79d5","parentSpanId":"1d1a127f8d16ae2f","name":"invoke_workflow","kind":"CONSUMER","startedAt":1798557706293.833,"endedAt":1798557706298.755,"isError":false,"service":"moim-task-worker","attributes":{"gen_ai.operation.name":"invoke_workflow","a2a.task.id":"01a2c264-a833-75fd-84f6-afb1d94d157d","moim.workflow":"default/diary","moim.turn.number":1,"moim.turn.attempt":1,"moim.call.depth":0,"gen_ai.conversation.id":"h:5bf2c6731b12d8861de69a3c","a2a.message.id":"h:6b7445d5909e20e6817827c1","a2a.task.state":"TASK_STATE_COMPLETED","moim.tenant":"default","moim.agent.id":"h:c8c56dae308d27533ef5ef95"},"events":[{"name":"moim.task.state_change","at":1798557706293.833,"attributes":{"a2a.task.id":"01a2c264-a833-75fd-84f6-afb1d94d157d","a2a.task.state":"TASK_STATE_WORKING","moim.task.previous_state":"TASK_STATE_SUBMITTED","moim.collected_at":1798557706296}},{"name":"moim.task.state_change","at":1798557706297,"attributes":{"a2a.task.id":"01a2c264-a833-75fd-84f6-afb1d94d157d","a2a.task.state":"TASK_STATE_COMPLETED","moim.task.previous_state":"TASK_STATE_WORKING","moim.collected_at":1798557706299}},{"name":"moim.artifact","at":1798557706298.755,"attributes":{"moim.artifact.id":"h:8624e61b8ec758c096c30960","moim.artifact.outcome":"complete"}},{"name":"moim.artifact","at":1798557706298.755,"attributes":{"moim.artifact.id":"h:529cef612c5524bd30b68c37","moim.artifact.outcome":"complete"}}],"links":[{"traceId":"3c5072abf7b53166a55a4cdd87b1c9aa","spanId":"1d1a127f8d16ae2f"}]}
29	2026-12-29 15:21:47.275416+00	a395453f-3013-e0b9-bf95-3c58e9b974cc	c7fff00ac79f65d9	2e231cf0ecd60656	01a2c264-a7c4-73fa-be31-9aef9dc9ab4c	9	f	{"traceId":"a395453f3013e0b9bf953c58e9b974cc","spanId":"c7fff00ac79f65d9","parentSpanId":"2e231cf0ecd60656","name":"authorize","kind":"INTERNAL","startedAt":1798557706683.665,"endedAt":1798557706683.742,"isError":false,"service":"moim-gateway","attributes":{"a2a.task.id":"01a2c264-a7c4-73fa-be31-9aef9dc9ab4c","moim.workflow":"default/diary","moim.policy.reason":"key","moim.policy.outcome":"allowed","moim.tenant":"default","moim.agent.id":"h:c8c56dae308d27533ef5ef95"},"events":[],"links":[]}
30	2026-12-29 15:21:47.275416+00	a395453f-3013-e0b9-bf95-3c58e9b974cc	2e231cf0ecd60656	\N	01a2c264-a7c4-73fa-be31-9aef9dc9ab4c	9	f	{"traceId":"a395453f3013e0b9bf953c58e9b974cc","spanId":"2e231cf0ecd60656","parentSpanId":null,"name":"CreateTaskPushNotificationConfig","kind":"SERVER","startedAt":1798557706683.408,"endedAt":1798557706715.788,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/diary","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"CreateTaskPushNotificationConfig","a2a.protocol.version":"1.0","a2a.task.id":"01a2c264-a7c4-73fa-be31-9aef9dc9ab4c","moim.tenant":"default","moim.agent.id":"h:c8c56dae308d27533ef5ef95"},"events":[],"links":[{"traceId":"9c763233ac3855377e2f3c9cbefe90d9","spanId":"7c2ccd79373841eb"}]}
31	2026-12-29 15:21:47.280206+00	9c763233-ac38-5537-7e2f-3c9cbefe90d9	b73c7e7d583fdbe4	7c2ccd79373841eb	01a2c264-a7c4-73fa-be31-9aef9dc9ab4c	9	f	{"traceId":"9c763233ac3855377e2f3c9cbefe90d9","spanId":"b73c7e7d583fdbe4","parentSpanId":"7c2ccd79373841eb","name":"push","kind":"CLIENT","startedAt":1798557706727.279,"endedAt":1798557706753.825,"isError":false,"service":"moim-task-worker","attributes":{"a2a.task.id":"01a2c264-a7c4-73fa-be31-9aef9dc9ab4c","moim.workflow":"default/diary","moim.push.delivery_id":"50773127-d8fb-cfec-354c-04068eed5611.5","moim.push.attempt":1,"http.response.status_code":204,"moim.tenant":"default","moim.agent.id":"h:c8c56dae308d27533ef5ef95"},"events":[],"links":[{"traceId":"9c763233ac3855377e2f3c9cbefe90d9","spanId":"7c2ccd79373841eb"}]}
32	2026-12-29 15:21:47.618869+00	3ed4d448-3e9d-8dd0-d176-6ba217a7b1f0	953092a76d78f5df	\N	\N	\N	f	{"traceId":"3ed4d4483e9d8dd0d1766ba217a7b1f0","spanId":"953092a76d78f5df","parentSpanId":null,"name":"GetAgentCard","kind":"CLIENT","startedAt":1798557707081.581,"endedAt":1798557707111.397,"isError":false,"service":"moim-admin-api","attributes":{"a2a.method.name":"GetAgentCard","moim.binding":"HTTP+JSON","moim.dialect":"1.0","moim.workflow":"default/elsewhere","moim.peer":"default/elsewhere","http.response.status_code":200,"a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:dfdaa6548dc6d4db24cd574d"},"events":[],"links":[]}
33	2026-12-29 15:21:47.965631+00	08c34011-8a83-608b-ddfb-dcbf58bedc1f	a409308718e52db1	839a2a0d644dd57e	01a2c264-acc1-77af-b7a1-e751c13a6f33	11	f	{"traceId":"08c340118a83608bddfbdcbf58bedc1f","spanId":"a409308718e52db1","parentSpanId":"839a2a0d644dd57e","name":"authorize","kind":"INTERNAL","startedAt":1798557707456.04,"endedAt":1798557707456.999,"isError":false,"service":"moim-gateway","attributes":{"moim.call.depth":0,"a2a.task.id":"01a2c264-acc1-77af-b7a1-e751c13a6f33","moim.workflow":"default/elsewhere","moim.policy.reason":"member","moim.policy.outcome":"allowed","moim.tenant":"default","moim.agent.id":"h:dfdaa6548dc6d4db24cd574d"},"events":[],"links":[]}
34	2026-12-29 15:21:47.965631+00	08c34011-8a83-608b-ddfb-dcbf58bedc1f	839a2a0d644dd57e	\N	01a2c264-acc1-77af-b7a1-e751c13a6f33	11	f	{"traceId":"08c340118a83608bddfbdcbf58bedc1f","spanId":"839a2a0d644dd57e","parentSpanId":null,"name":"SendStreamingMessage","kind":"SERVER","startedAt":1798557707453.003,"endedAt":1798557707545.879,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/elsewhere","a2a.message.id":"h:b7697e6eafe7a20d87eb3f3a","gen_ai.conversation.id":"h:78c4be6354578f4f45fc5168","moim.call.depth":0,"a2a.task.id":"01a2c264-acc1-77af-b7a1-e751c13a6f33","moim.turn.number":1,"a2a.task.state":"TASK_STATE_COMPLETED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendStreamingMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:dfdaa6548dc6d4db24cd574d"},"events":[{"name":"moim.task.state_change","at":1798557707458,"attributes":{"a2a.task.id":"01a2c264-acc1-77af-b7a1-e751c13a6f33","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798557707460}}],"links":[]}
35	2026-12-29 15:21:47.965631+00	3ae7230c-c8a5-ef43-c7e4-c192826c291a	979e57ba411ec7d9	70ea606a3a195d91	01a2c264-acc1-77af-b7a1-e751c13a6f33	11	f	{"traceId":"3ae7230cc8a5ef43c7e4c192826c291a","spanId":"979e57ba411ec7d9","parentSpanId":"70ea606a3a195d91","name":"authorize","kind":"INTERNAL","startedAt":1798557707553.932,"endedAt":1798557707554.091,"isError":false,"service":"moim-gateway","attributes":{"a2a.task.id":"01a2c264-acc1-77af-b7a1-e751c13a6f33","moim.workflow":"default/elsewhere","moim.policy.reason":"member","moim.policy.outcome":"allowed","moim.tenant":"default","moim.agent.id":"h:dfdaa6548dc6d4db24cd574d"},"events":[],"links":[]}
36	2026-12-29 15:21:47.965631+00	3ae7230c-c8a5-ef43-c7e4-c192826c291a	70ea606a3a195d91	\N	01a2c264-acc1-77af-b7a1-e751c13a6f33	11	f	{"traceId":"3ae7230cc8a5ef43c7e4c192826c291a","spanId":"70ea606a3a195d91","parentSpanId":null,"name":"GetTask","kind":"SERVER","startedAt":1798557707553.785,"endedAt":1798557707556.83,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/elsewhere","a2a.task.id":"01a2c264-acc1-77af-b7a1-e751c13a6f33","gen_ai.conversation.id":"h:78c4be6354578f4f45fc5168","a2a.task.state":"TASK_STATE_COMPLETED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"GetTask","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:dfdaa6548dc6d4db24cd574d"},"events":[],"links":[{"traceId":"08c340118a83608bddfbdcbf58bedc1f","spanId":"839a2a0d644dd57e"}]}
38	2026-12-29 15:21:48.038852+00	08c34011-8a83-608b-ddfb-dcbf58bedc1f	3e7945a28f9c7bd3	3847a01d4561777f	01a2c264-acc1-77af-b7a1-e751c13a6f33	11	t	{"traceId":"08c340118a83608bddfbdcbf58bedc1f","spanId":"3e7945a28f9c7bd3","parentSpanId":"3847a01d4561777f","name":"SendStreamingMessage","kind":"CLIENT","startedAt":1798557707482.35,"endedAt":1798557707534.547,"isError":false,"service":"moim-task-worker","attributes":{"a2a.method.name":"SendStreamingMessage","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.protocol.version":"1.0","a2a.message.id":"h:e94a7ea8607fe4fbb2d5ebd9","moim.parent_task.id":"01a2c264-acc1-77af-b7a1-e751c13a6f33","moim.workflow":"default/elsewhere","moim.peer":"default/elsewhere","a2a.task.state":"TASK_STATE_COMPLETED","a2a.task.id":"h:494cda772e3e5fed50435753","gen_ai.conversation.id":"h:b1b669b1ac96dea72b7cbea3","moim.tenant":"default","moim.agent.id":"h:dfdaa6548dc6d4db24cd574d"},"events":[],"links":[]}
39	2026-12-29 15:21:48.038852+00	08c34011-8a83-608b-ddfb-dcbf58bedc1f	d4aac0ca8cb9d3af	839a2a0d644dd57e	01a2c264-acc1-77af-b7a1-e751c13a6f33	11	f	{"traceId":"08c340118a83608bddfbdcbf58bedc1f","spanId":"d4aac0ca8cb9d3af","parentSpanId":"839a2a0d644dd57e","name":"queue_wait","kind":"INTERNAL","startedAt":1798557707458.034,"endedAt":1798557707465.936,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/elsewhere","a2a.task.id":"01a2c264-acc1-77af-b7a1-e751c13a6f33","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:dfdaa6548dc6d4db24cd574d"},"events":[],"links":[]}
40	2026-12-29 15:21:48.038852+00	08c34011-8a83-608b-ddfb-dcbf58bedc1f	3847a01d4561777f	839a2a0d644dd57e	01a2c264-acc1-77af-b7a1-e751c13a6f33	11	f	{"traceId":"08c340118a83608bddfbdcbf58bedc1f","spanId":"3847a01d4561777f","parentSpanId":"839a2a0d644dd57e","name":"invoke_workflow","kind":"CONSUMER","startedAt":1798557707465.936,"endedAt":1798557707543.238,"isError":false,"service":"moim-task-worker","attributes":{"gen_ai.operation.name":"invoke_workflow","a2a.task.id":"01a2c264-acc1-77af-b7a1-e751c13a6f33","moim.workflow":"default/elsewhere","moim.turn.number":1,"moim.turn.attempt":1,"moim.call.depth":0,"gen_ai.conversation.id":"h:78c4be6354578f4f45fc5168","a2a.message.id":"h:b7697e6eafe7a20d87eb3f3a","a2a.task.state":"TASK_STATE_COMPLETED","moim.tenant":"default","moim.agent.id":"h:dfdaa6548dc6d4db24cd574d"},"events":[{"name":"moim.task.state_change","at":1798557707465.936,"attributes":{"a2a.task.id":"01a2c264-acc1-77af-b7a1-e751c13a6f33","a2a.task.state":"TASK_STATE_WORKING","moim.task.previous_state":"TASK_STATE_SUBMITTED","moim.collected_at":1798557707469}},{"name":"moim.task.state_change","at":1798557707539,"attributes":{"a2a.task.id":"01a2c264-acc1-77af-b7a1-e751c13a6f33","a2a.task.state":"TASK_STATE_COMPLETED","moim.task.previous_state":"TASK_STATE_WORKING","moim.collected_at":1798557707544}},{"name":"moim.artifact","at":1798557707543.238,"attributes":{"moim.artifact.id":"h:cc1115fa059853c1f9f26995","moim.artifact.outcome":"cut_off"}}],"links":[{"traceId":"08c340118a83608bddfbdcbf58bedc1f","spanId":"839a2a0d644dd57e"}]}
41	2026-12-29 15:21:48.038852+00	59d0fb1e-b147-5953-cdef-de4a3d5efc83	9a1775845297da88	34489919a8da7403	01a2c264-aecd-7559-b857-3e18159ff7a5	2	f	{"traceId":"59d0fb1eb1475953cdefde4a3d5efc83","spanId":"9a1775845297da88","parentSpanId":"34489919a8da7403","name":"queue_wait","kind":"INTERNAL","startedAt":1798557707983.301,"endedAt":1798557707988.822,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"team-b/transfer","a2a.task.id":"01a2c264-aecd-7559-b857-3e18159ff7a5","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"team-b","moim.agent.id":"h:8c54f5fe25e03bc5ab71c50b"},"events":[],"links":[]}
42	2026-12-29 15:21:48.038852+00	59d0fb1e-b147-5953-cdef-de4a3d5efc83	b538828ff819a3bb	45e38373322f43ff	01a2c264-aecd-7559-b857-3e18159ff7a5	2	f	{"traceId":"59d0fb1eb1475953cdefde4a3d5efc83","spanId":"b538828ff819a3bb","parentSpanId":"45e38373322f43ff","name":"run_step","kind":"INTERNAL","startedAt":1798557707993.183,"endedAt":1798557707995.865,"isError":false,"service":"moim-task-worker","attributes":{"a2a.task.id":"01a2c264-aecd-7559-b857-3e18159ff7a5","moim.step.file":"main.py","moim.workflow":"team-b/transfer","moim.tenant":"team-b","moim.agent.id":"h:8c54f5fe25e03bc5ab71c50b"},"events":[],"links":[]}
43	2026-12-29 15:21:48.038852+00	59d0fb1e-b147-5953-cdef-de4a3d5efc83	45e38373322f43ff	34489919a8da7403	01a2c264-aecd-7559-b857-3e18159ff7a5	2	f	{"traceId":"59d0fb1eb1475953cdefde4a3d5efc83","spanId":"45e38373322f43ff","parentSpanId":"34489919a8da7403","name":"invoke_workflow","kind":"CONSUMER","startedAt":1798557707988.822,"endedAt":1798557707999.803,"isError":false,"service":"moim-task-worker","attributes":{"gen_ai.operation.name":"invoke_workflow","a2a.task.id":"01a2c264-aecd-7559-b857-3e18159ff7a5","moim.workflow":"team-b/transfer","moim.turn.number":1,"moim.turn.attempt":1,"moim.call.depth":1,"gen_ai.conversation.id":"h:1c99f38ff56dfe770478d24c","a2a.message.id":"h:bee5cacc86611f62a00808ac","a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.tenant":"team-b","moim.agent.id":"h:8c54f5fe25e03bc5ab71c50b"},"events":[{"name":"moim.task.state_change","at":1798557707988.822,"attributes":{"a2a.task.id":"01a2c264-aecd-7559-b857-3e18159ff7a5","a2a.task.state":"TASK_STATE_WORKING","moim.task.previous_state":"TASK_STATE_SUBMITTED","moim.collected_at":1798557707991}},{"name":"moim.task.state_change","at":1798557707996,"attributes":{"a2a.task.id":"01a2c264-aecd-7559-b857-3e18159ff7a5","a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.task.previous_state":"TASK_STATE_WORKING","moim.collected_at":1798557708000}}],"links":[{"traceId":"59d0fb1eb1475953cdefde4a3d5efc83","spanId":"34489919a8da7403"}]}
44	2026-12-29 15:21:48.038852+00	59d0fb1e-b147-5953-cdef-de4a3d5efc83	57d95b3e60028eca	65d96f2a05c7deba	01a2c264-ae64-70e6-95cc-ad21af46df2d	1	f	{"traceId":"59d0fb1eb1475953cdefde4a3d5efc83","spanId":"57d95b3e60028eca","parentSpanId":"65d96f2a05c7deba","name":"queue_wait","kind":"INTERNAL","startedAt":1798557707877.96,"endedAt":1798557707885.71,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/master","a2a.task.id":"01a2c264-ae64-70e6-95cc-ad21af46df2d","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:9089c6ba63ba479b1ffd5d17"},"events":[],"links":[]}
45	2026-12-29 15:21:48.038852+00	59d0fb1e-b147-5953-cdef-de4a3d5efc83	be8de0a4721c0029	051004aff9478ccb	01a2c264-ae64-70e6-95cc-ad21af46df2d	1	f	{"traceId":"59d0fb1eb1475953cdefde4a3d5efc83","spanId":"be8de0a4721c0029","parentSpanId":"051004aff9478ccb","name":"run_step","kind":"INTERNAL","startedAt":1798557707892.962,"endedAt":1798557708000.301,"isError":false,"service":"moim-task-worker","attributes":{"a2a.task.id":"01a2c264-ae64-70e6-95cc-ad21af46df2d","moim.step.file":"main.py","moim.workflow":"default/master","moim.tenant":"default","moim.agent.id":"h:9089c6ba63ba479b1ffd5d17"},"events":[],"links":[]}
46	2026-12-29 15:21:48.038852+00	59d0fb1e-b147-5953-cdef-de4a3d5efc83	36c64a0f9452f55a	be8de0a4721c0029	01a2c264-ae64-70e6-95cc-ad21af46df2d	1	f	{"traceId":"59d0fb1eb1475953cdefde4a3d5efc83","spanId":"36c64a0f9452f55a","parentSpanId":"be8de0a4721c0029","name":"GetAgentCard","kind":"CLIENT","startedAt":1798557707931.766,"endedAt":1798557707973.797,"isError":false,"service":"moim-task-worker","attributes":{"moim.peer":"team-c/advice","moim.peer.internal":true,"http.response.status_code":200,"moim.parent_task.id":"01a2c264-ae64-70e6-95cc-ad21af46df2d","a2a.method.name":"GetAgentCard","moim.binding":"HTTP+JSON","moim.dialect":"1.0","a2a.protocol.version":"1.0","moim.workflow":"default/master","moim.tenant":"default","moim.agent.id":"h:9089c6ba63ba479b1ffd5d17"},"events":[],"links":[]}
47	2026-12-29 15:21:48.038852+00	59d0fb1e-b147-5953-cdef-de4a3d5efc83	6070cf2027f51ad0	be8de0a4721c0029	01a2c264-ae64-70e6-95cc-ad21af46df2d	1	f	{"traceId":"59d0fb1eb1475953cdefde4a3d5efc83","spanId":"6070cf2027f51ad0","parentSpanId":"be8de0a4721c0029","name":"GetAgentCard","kind":"CLIENT","startedAt":1798557707958.386,"endedAt":1798557707972.52,"isError":false,"service":"moim-task-worker","attributes":{"moim.peer":"team-b/transfer","moim.peer.internal":true,"http.response.status_code":200,"moim.parent_task.id":"01a2c264-ae64-70e6-95cc-ad21af46df2d","a2a.method.name":"GetAgentCard","moim.binding":"HTTP+JSON","moim.dialect":"1.0","a2a.protocol.version":"1.0","moim.workflow":"default/master","moim.tenant":"default","moim.agent.id":"h:9089c6ba63ba479b1ffd5d17"},"events":[],"links":[]}
48	2026-12-29 15:21:48.038852+00	59d0fb1e-b147-5953-cdef-de4a3d5efc83	519b688abf84dd65	be8de0a4721c0029	01a2c264-ae64-70e6-95cc-ad21af46df2d	1	f	{"traceId":"59d0fb1eb1475953cdefde4a3d5efc83","spanId":"519b688abf84dd65","parentSpanId":"be8de0a4721c0029","name":"GetAgentCard","kind":"CLIENT","startedAt":1798557707959.058,"endedAt":1798557707974.095,"isError":false,"service":"moim-task-worker","attributes":{"moim.peer":"team-a/balance","moim.peer.internal":true,"http.response.status_code":200,"moim.parent_task.id":"01a2c264-ae64-70e6-95cc-ad21af46df2d","a2a.method.name":"GetAgentCard","moim.binding":"HTTP+JSON","moim.dialect":"1.0","a2a.protocol.version":"1.0","moim.workflow":"default/master","moim.tenant":"default","moim.agent.id":"h:9089c6ba63ba479b1ffd5d17"},"events":[],"links":[]}
49	2026-12-29 15:21:48.038852+00	59d0fb1e-b147-5953-cdef-de4a3d5efc83	830107b616c194ca	be8de0a4721c0029	01a2c264-ae64-70e6-95cc-ad21af46df2d	1	f	{"traceId":"59d0fb1eb1475953cdefde4a3d5efc83","spanId":"830107b616c194ca","parentSpanId":"be8de0a4721c0029","name":"SendStreamingMessage","kind":"CLIENT","startedAt":1798557707974.676,"endedAt":1798557707999.531,"isError":false,"service":"moim-task-worker","attributes":{"moim.peer":"team-b/transfer","moim.peer.internal":true,"http.response.status_code":200,"moim.parent_task.id":"01a2c264-ae64-70e6-95cc-ad21af46df2d","a2a.method.name":"SendStreamingMessage","moim.binding":"HTTP+JSON","moim.dialect":"1.0","a2a.protocol.version":"1.0","a2a.task.id":"01a2c264-aecd-7559-b857-3e18159ff7a5","a2a.task.state":"TASK_STATE_INPUT_REQUIRED","a2a.message.id":"h:bee5cacc86611f62a00808ac","gen_ai.conversation.id":"h:1c99f38ff56dfe770478d24c","moim.workflow":"default/master","moim.tenant":"default","moim.agent.id":"h:9089c6ba63ba479b1ffd5d17"},"events":[],"links":[]}
50	2026-12-29 15:21:48.038852+00	59d0fb1e-b147-5953-cdef-de4a3d5efc83	051004aff9478ccb	65d96f2a05c7deba	01a2c264-ae64-70e6-95cc-ad21af46df2d	1	f	{"traceId":"59d0fb1eb1475953cdefde4a3d5efc83","spanId":"051004aff9478ccb","parentSpanId":"65d96f2a05c7deba","name":"invoke_workflow","kind":"CONSUMER","startedAt":1798557707885.71,"endedAt":1798557708004.151,"isError":false,"service":"moim-task-worker","attributes":{"gen_ai.operation.name":"invoke_workflow","a2a.task.id":"01a2c264-ae64-70e6-95cc-ad21af46df2d","moim.workflow":"default/master","moim.turn.number":1,"moim.turn.attempt":1,"moim.call.depth":0,"gen_ai.conversation.id":"h:e1c75bc97af07b18e7394a08","a2a.message.id":"h:b0e01b972d90217f097926ab","a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.tenant":"default","moim.agent.id":"h:9089c6ba63ba479b1ffd5d17"},"events":[{"name":"moim.task.state_change","at":1798557707885.71,"attributes":{"a2a.task.id":"01a2c264-ae64-70e6-95cc-ad21af46df2d","a2a.task.state":"TASK_STATE_WORKING","moim.task.previous_state":"TASK_STATE_SUBMITTED","moim.collected_at":1798557707891}},{"name":"moim.task.state_change","at":1798557708001,"attributes":{"a2a.task.id":"01a2c264-ae64-70e6-95cc-ad21af46df2d","a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.task.previous_state":"TASK_STATE_WORKING","moim.collected_at":1798557708009}}],"links":[{"traceId":"59d0fb1eb1475953cdefde4a3d5efc83","spanId":"65d96f2a05c7deba"}]}
51	2026-12-29 15:21:48.476191+00	59d0fb1e-b147-5953-cdef-de4a3d5efc83	bab8803832108342	6070cf2027f51ad0	01a2c264-ae64-70e6-95cc-ad21af46df2d	1	f	{"traceId":"59d0fb1eb1475953cdefde4a3d5efc83","spanId":"bab8803832108342","parentSpanId":"6070cf2027f51ad0","name":"GetAgentCard","kind":"SERVER","startedAt":1798557707966.708,"endedAt":1798557707971.087,"isError":false,"service":"moim-gateway","attributes":{"a2a.method.name":"GetAgentCard","moim.binding":"HTTP+JSON","moim.dialect":"1.0","a2a.protocol.version":"1.0","moim.parent_task.id":"01a2c264-ae64-70e6-95cc-ad21af46df2d","moim.call.depth":1,"moim.workflow":"team-b/transfer","moim.tenant":"team-b","moim.agent.id":"h:8c54f5fe25e03bc5ab71c50b"},"events":[],"links":[]}
52	2026-12-29 15:21:48.476191+00	59d0fb1e-b147-5953-cdef-de4a3d5efc83	8f2c890b29ead2b4	36c64a0f9452f55a	01a2c264-ae64-70e6-95cc-ad21af46df2d	1	f	{"traceId":"59d0fb1eb1475953cdefde4a3d5efc83","spanId":"8f2c890b29ead2b4","parentSpanId":"36c64a0f9452f55a","name":"GetAgentCard","kind":"SERVER","startedAt":1798557707964.741,"endedAt":1798557707971.291,"isError":false,"service":"moim-gateway","attributes":{"a2a.method.name":"GetAgentCard","moim.binding":"HTTP+JSON","moim.dialect":"1.0","a2a.protocol.version":"1.0","moim.parent_task.id":"01a2c264-ae64-70e6-95cc-ad21af46df2d","moim.call.depth":1,"moim.workflow":"team-c/advice","moim.tenant":"team-c","moim.agent.id":"h:7cd009b34e1d8aad431f3b55"},"events":[],"links":[]}
53	2026-12-29 15:21:48.476191+00	59d0fb1e-b147-5953-cdef-de4a3d5efc83	25bb4f5a9d084f15	519b688abf84dd65	01a2c264-ae64-70e6-95cc-ad21af46df2d	1	f	{"traceId":"59d0fb1eb1475953cdefde4a3d5efc83","spanId":"25bb4f5a9d084f15","parentSpanId":"519b688abf84dd65","name":"GetAgentCard","kind":"SERVER","startedAt":1798557707967.352,"endedAt":1798557707972.003,"isError":false,"service":"moim-gateway","attributes":{"a2a.method.name":"GetAgentCard","moim.binding":"HTTP+JSON","moim.dialect":"1.0","a2a.protocol.version":"1.0","moim.parent_task.id":"01a2c264-ae64-70e6-95cc-ad21af46df2d","moim.call.depth":1,"moim.workflow":"team-a/balance","moim.tenant":"team-a","moim.agent.id":"h:0e5a099944874431e63ed307"},"events":[],"links":[]}
54	2026-12-29 15:21:48.476191+00	59d0fb1e-b147-5953-cdef-de4a3d5efc83	918dc01a448ea0fb	34489919a8da7403	01a2c264-aecd-7559-b857-3e18159ff7a5	2	f	{"traceId":"59d0fb1eb1475953cdefde4a3d5efc83","spanId":"918dc01a448ea0fb","parentSpanId":"34489919a8da7403","name":"authorize","kind":"INTERNAL","startedAt":1798557707976.036,"endedAt":1798557707980.744,"isError":false,"service":"moim-gateway","attributes":{"moim.call.depth":1,"a2a.task.id":"01a2c264-aecd-7559-b857-3e18159ff7a5","moim.parent_task.id":"01a2c264-ae64-70e6-95cc-ad21af46df2d","moim.workflow":"team-b/transfer","moim.policy.reason":"key","moim.policy.outcome":"allowed","moim.tenant":"team-b","moim.agent.id":"h:8c54f5fe25e03bc5ab71c50b"},"events":[],"links":[]}
55	2026-12-29 15:21:48.476191+00	59d0fb1e-b147-5953-cdef-de4a3d5efc83	34489919a8da7403	830107b616c194ca	01a2c264-aecd-7559-b857-3e18159ff7a5	2	f	{"traceId":"59d0fb1eb1475953cdefde4a3d5efc83","spanId":"34489919a8da7403","parentSpanId":"830107b616c194ca","name":"SendStreamingMessage","kind":"SERVER","startedAt":1798557707975.853,"endedAt":1798557707999.29,"isError":false,"service":"moim-gateway","attributes":{"moim.parent_task.id":"01a2c264-ae64-70e6-95cc-ad21af46df2d","moim.call.depth":1,"moim.workflow":"team-b/transfer","a2a.message.id":"h:bee5cacc86611f62a00808ac","gen_ai.conversation.id":"h:1c99f38ff56dfe770478d24c","a2a.task.id":"01a2c264-aecd-7559-b857-3e18159ff7a5","moim.turn.number":1,"a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.binding":"HTTP+JSON","moim.dialect":"1.0","a2a.method.name":"SendStreamingMessage","a2a.protocol.version":"1.0","moim.tenant":"team-b","moim.agent.id":"h:8c54f5fe25e03bc5ab71c50b"},"events":[{"name":"moim.task.state_change","at":1798557707983,"attributes":{"a2a.task.id":"01a2c264-aecd-7559-b857-3e18159ff7a5","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798557707987}}],"links":[]}
56	2026-12-29 15:21:48.476191+00	59d0fb1e-b147-5953-cdef-de4a3d5efc83	65d96f2a05c7deba	\N	01a2c264-ae64-70e6-95cc-ad21af46df2d	1	f	{"traceId":"59d0fb1eb1475953cdefde4a3d5efc83","spanId":"65d96f2a05c7deba","parentSpanId":null,"name":"SendStreamingMessage","kind":"SERVER","startedAt":1798557707869.523,"endedAt":1798557708004.596,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/master","a2a.message.id":"h:b0e01b972d90217f097926ab","gen_ai.conversation.id":"h:e1c75bc97af07b18e7394a08","moim.call.depth":0,"a2a.task.id":"01a2c264-ae64-70e6-95cc-ad21af46df2d","moim.turn.number":1,"a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendStreamingMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:9089c6ba63ba479b1ffd5d17"},"events":[{"name":"moim.task.state_change","at":1798557707877,"attributes":{"a2a.task.id":"01a2c264-ae64-70e6-95cc-ad21af46df2d","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798557707880}}],"links":[]}
57	2026-12-29 15:21:48.476191+00	402f292a-e122-a1cb-edba-5299564396b5	d1a4886d32c7965b	29f5b324cee83562	01a2c264-ae64-70e6-95cc-ad21af46df2d	1	f	{"traceId":"402f292ae122a1cbedba5299564396b5","spanId":"d1a4886d32c7965b","parentSpanId":"29f5b324cee83562","name":"authorize","kind":"INTERNAL","startedAt":1798557708013.573,"endedAt":1798557708013.686,"isError":false,"service":"moim-gateway","attributes":{"a2a.task.id":"01a2c264-ae64-70e6-95cc-ad21af46df2d","moim.workflow":"default/master","moim.policy.reason":"member","moim.policy.outcome":"allowed","moim.tenant":"default","moim.agent.id":"h:9089c6ba63ba479b1ffd5d17"},"events":[],"links":[]}
58	2026-12-29 15:21:48.476191+00	402f292a-e122-a1cb-edba-5299564396b5	29f5b324cee83562	\N	01a2c264-ae64-70e6-95cc-ad21af46df2d	1	f	{"traceId":"402f292ae122a1cbedba5299564396b5","spanId":"29f5b324cee83562","parentSpanId":null,"name":"GetTask","kind":"SERVER","startedAt":1798557708013.494,"endedAt":1798557708014.536,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/master","a2a.task.id":"01a2c264-ae64-70e6-95cc-ad21af46df2d","gen_ai.conversation.id":"h:e1c75bc97af07b18e7394a08","a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"GetTask","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:9089c6ba63ba479b1ffd5d17"},"events":[],"links":[{"traceId":"59d0fb1eb1475953cdefde4a3d5efc83","spanId":"65d96f2a05c7deba"}]}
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
60	2026-12-29 15:21:00+00	9	left submitted	6
60	2026-12-29 15:21:00+00	9	left working	6
60	2026-12-29 15:21:00+00	9	outcome completed	3
60	2026-12-29 15:21:00+00	9	outcome failed	1
60	2026-12-29 15:21:00+00	9	outcome input-required	2
60	2026-12-29 15:21:00+00	9	spent submitted	19.748046875
60	2026-12-29 15:21:00+00	9	spent working	39.072021484375
60	2026-12-29 15:21:00+00	9	wait 10	1
60	2026-12-29 15:21:00+00	9	wait 20	1
60	2026-12-29 15:21:00+00	9	wait 8	1
60	2026-12-29 15:21:00+00	9	wait 9	3
3600	2026-12-29 15:00:00+00	9	left submitted	6
3600	2026-12-29 15:00:00+00	9	left working	6
3600	2026-12-29 15:00:00+00	9	outcome completed	3
3600	2026-12-29 15:00:00+00	9	outcome failed	1
3600	2026-12-29 15:00:00+00	9	outcome input-required	2
3600	2026-12-29 15:00:00+00	9	spent submitted	19.748046875
3600	2026-12-29 15:00:00+00	9	spent working	39.072021484375
3600	2026-12-29 15:00:00+00	9	wait 10	1
3600	2026-12-29 15:00:00+00	9	wait 20	1
3600	2026-12-29 15:00:00+00	9	wait 8	1
3600	2026-12-29 15:00:00+00	9	wait 9	3
21600	2026-12-29 12:00:00+00	9	left submitted	6
21600	2026-12-29 12:00:00+00	9	left working	6
21600	2026-12-29 12:00:00+00	9	outcome completed	3
21600	2026-12-29 12:00:00+00	9	outcome failed	1
21600	2026-12-29 12:00:00+00	9	outcome input-required	2
21600	2026-12-29 12:00:00+00	9	spent submitted	19.748046875
21600	2026-12-29 12:00:00+00	9	spent working	39.072021484375
21600	2026-12-29 12:00:00+00	9	wait 10	1
21600	2026-12-29 12:00:00+00	9	wait 20	1
21600	2026-12-29 12:00:00+00	9	wait 8	1
21600	2026-12-29 12:00:00+00	9	wait 9	3
60	2026-12-29 15:21:00+00	9	left input-required	1
60	2026-12-29 15:21:00+00	9	messages	6
60	2026-12-29 15:21:00+00	9	outcome canceled	1
60	2026-12-29 15:21:00+00	9	spent input-required	8.427978515625
3600	2026-12-29 15:00:00+00	9	left input-required	1
3600	2026-12-29 15:00:00+00	9	messages	6
3600	2026-12-29 15:00:00+00	9	outcome canceled	1
3600	2026-12-29 15:00:00+00	9	spent input-required	8.427978515625
21600	2026-12-29 12:00:00+00	9	left input-required	1
21600	2026-12-29 12:00:00+00	9	messages	6
21600	2026-12-29 12:00:00+00	9	outcome canceled	1
21600	2026-12-29 12:00:00+00	9	spent input-required	8.427978515625
60	2026-12-29 15:21:00+00	1	left submitted	1
60	2026-12-29 15:21:00+00	1	left working	1
60	2026-12-29 15:21:00+00	1	outcome input-required	1
60	2026-12-29 15:21:00+00	1	spent submitted	7.75
60	2026-12-29 15:21:00+00	1	spent working	115.2900390625
60	2026-12-29 15:21:00+00	1	wait 28	1
60	2026-12-29 15:21:00+00	2	left submitted	1
60	2026-12-29 15:21:00+00	2	left working	1
60	2026-12-29 15:21:00+00	2	outcome input-required	1
60	2026-12-29 15:21:00+00	2	spent submitted	5.52099609375
60	2026-12-29 15:21:00+00	2	spent working	7.177978515625
60	2026-12-29 15:21:00+00	2	wait 15	1
60	2026-12-29 15:21:00+00	11	left submitted	1
60	2026-12-29 15:21:00+00	11	left working	1
60	2026-12-29 15:21:00+00	11	outcome completed	1
60	2026-12-29 15:21:00+00	11	spent submitted	7.902099609375
60	2026-12-29 15:21:00+00	11	spent working	73.06396484375
60	2026-12-29 15:21:00+00	11	wait 25	1
60	2026-12-29 15:21:00+00	13	left submitted	2
60	2026-12-29 15:21:00+00	13	left working	2
60	2026-12-29 15:21:00+00	13	outcome completed	2
60	2026-12-29 15:21:00+00	13	spent submitted	3.9970703125
60	2026-12-29 15:21:00+00	13	spent working	4.23193359375
60	2026-12-29 15:21:00+00	13	wait 10	1
60	2026-12-29 15:21:00+00	13	wait 6	1
3600	2026-12-29 15:00:00+00	1	left submitted	1
3600	2026-12-29 15:00:00+00	1	left working	1
3600	2026-12-29 15:00:00+00	1	outcome input-required	1
3600	2026-12-29 15:00:00+00	1	spent submitted	7.75
3600	2026-12-29 15:00:00+00	1	spent working	115.2900390625
3600	2026-12-29 15:00:00+00	1	wait 28	1
3600	2026-12-29 15:00:00+00	2	left submitted	1
3600	2026-12-29 15:00:00+00	2	left working	1
3600	2026-12-29 15:00:00+00	2	outcome input-required	1
3600	2026-12-29 15:00:00+00	2	spent submitted	5.52099609375
3600	2026-12-29 15:00:00+00	2	spent working	7.177978515625
3600	2026-12-29 15:00:00+00	2	wait 15	1
3600	2026-12-29 15:00:00+00	11	left submitted	1
3600	2026-12-29 15:00:00+00	11	left working	1
3600	2026-12-29 15:00:00+00	11	outcome completed	1
3600	2026-12-29 15:00:00+00	11	spent submitted	7.902099609375
3600	2026-12-29 15:00:00+00	11	spent working	73.06396484375
3600	2026-12-29 15:00:00+00	11	wait 25	1
3600	2026-12-29 15:00:00+00	13	left submitted	2
3600	2026-12-29 15:00:00+00	13	left working	2
3600	2026-12-29 15:00:00+00	13	outcome completed	2
3600	2026-12-29 15:00:00+00	13	spent submitted	3.9970703125
3600	2026-12-29 15:00:00+00	13	spent working	4.23193359375
3600	2026-12-29 15:00:00+00	13	wait 10	1
3600	2026-12-29 15:00:00+00	13	wait 6	1
21600	2026-12-29 12:00:00+00	1	left submitted	1
21600	2026-12-29 12:00:00+00	1	left working	1
21600	2026-12-29 12:00:00+00	1	outcome input-required	1
21600	2026-12-29 12:00:00+00	1	spent submitted	7.75
21600	2026-12-29 12:00:00+00	1	spent working	115.2900390625
21600	2026-12-29 12:00:00+00	1	wait 28	1
21600	2026-12-29 12:00:00+00	2	left submitted	1
21600	2026-12-29 12:00:00+00	2	left working	1
21600	2026-12-29 12:00:00+00	2	outcome input-required	1
21600	2026-12-29 12:00:00+00	2	spent submitted	5.52099609375
21600	2026-12-29 12:00:00+00	2	spent working	7.177978515625
21600	2026-12-29 12:00:00+00	2	wait 15	1
21600	2026-12-29 12:00:00+00	11	left submitted	1
21600	2026-12-29 12:00:00+00	11	left working	1
21600	2026-12-29 12:00:00+00	11	outcome completed	1
21600	2026-12-29 12:00:00+00	11	spent submitted	7.902099609375
21600	2026-12-29 12:00:00+00	11	spent working	73.06396484375
21600	2026-12-29 12:00:00+00	11	wait 25	1
21600	2026-12-29 12:00:00+00	13	left submitted	2
21600	2026-12-29 12:00:00+00	13	left working	2
21600	2026-12-29 12:00:00+00	13	outcome completed	2
21600	2026-12-29 12:00:00+00	13	spent submitted	3.9970703125
21600	2026-12-29 12:00:00+00	13	spent working	4.23193359375
21600	2026-12-29 12:00:00+00	13	wait 10	1
21600	2026-12-29 12:00:00+00	13	wait 6	1
60	2026-12-29 15:21:00+00	1	messages	1
60	2026-12-29 15:21:00+00	2	messages	1
60	2026-12-29 15:21:00+00	11	messages	1
60	2026-12-29 15:21:00+00	13	messages	2
3600	2026-12-29 15:00:00+00	1	messages	1
3600	2026-12-29 15:00:00+00	2	messages	1
3600	2026-12-29 15:00:00+00	11	messages	1
3600	2026-12-29 15:00:00+00	13	messages	2
21600	2026-12-29 12:00:00+00	1	messages	1
21600	2026-12-29 12:00:00+00	2	messages	1
21600	2026-12-29 12:00:00+00	11	messages	1
21600	2026-12-29 12:00:00+00	13	messages	2
\.


--
-- Data for Name: task_events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.task_events (task_id, seq, event, state, excerpt, message_key, at) FROM stdin;
01a2c264-a7c4-73fa-be31-9aef9dc9ab4c	1	{"kind":"message","message":{"messageId":"once","contextId":"diary","role":"ROLE_USER","parts":[{"text":"nul \\u0000, half \\ud800, 한글 🙂"}],"taskId":"01a2c264-a7c4-73fa-be31-9aef9dc9ab4c"}}	submitted	{"role":"user","text":"nul \\u0000, half �, 한글 🙂"}	d5fd43af-a4c9-dc2e-59a1-e285eaa58757	2026-12-29 15:21:46.185575+00
01a2c264-a7c4-73fa-be31-9aef9dc9ab4c	2	{"kind":"status","state":"working"}	working	\N	\N	2026-12-29 15:21:46.196572+00
01a2c264-a7c4-73fa-be31-9aef9dc9ab4c	3	{"kind":"artifact","artifact":{"artifactId":"response","name":"response","parts":[{"text":"second"}]},"append":false,"lastChunk":true}	\N	\N	\N	2026-12-29 15:21:46.220955+00
01a2c264-a7c4-73fa-be31-9aef9dc9ab4c	4	{"kind":"artifact","artifact":{"artifactId":"artifact-9aef9dc9ab4c-1-1","name":"entry","parts":[{"data":{"said":["nul \\u0000, half \\ud800, 한글 🙂"],"secret":"secret"}},{"raw":"AP8="}]},"append":false,"lastChunk":true}	\N	\N	\N	2026-12-29 15:21:46.220955+00
01a2c264-a7c4-73fa-be31-9aef9dc9ab4c	5	{"kind":"status","state":"completed","text":"second"}	completed	{"role":"agent","text":"second"}	\N	2026-12-29 15:21:46.220955+00
01a2c264-a7fc-71b4-b6d2-14a09d2ea019	1	{"kind":"message","message":{"messageId":"c704671a-5f07-44e2-bd1e-c8e4552e3b76","contextId":"diary","role":"ROLE_USER","parts":[{"text":"ask"}],"taskId":"01a2c264-a7fc-71b4-b6d2-14a09d2ea019"}}	submitted	{"role":"user","text":"ask"}	bfdc7232-d2e0-1bea-0047-853310bbe48d	2026-12-29 15:21:46.236905+00
01a2c264-a7fc-71b4-b6d2-14a09d2ea019	2	{"kind":"status","state":"working"}	working	\N	\N	2026-12-29 15:21:46.239234+00
01a2c264-a7fc-71b4-b6d2-14a09d2ea019	3	{"kind":"status","state":"input-required","text":"Sure?"}	input-required	{"role":"agent","text":"Sure?"}	\N	2026-12-29 15:21:46.243548+00
01a2c264-a808-7320-a186-dfa3dbe21beb	1	{"kind":"message","message":{"messageId":"75ec2d2c-7ff0-4a6c-81d7-f88e2ce7ade2","role":"ROLE_USER","parts":[{"text":"fail"}],"taskId":"01a2c264-a808-7320-a186-dfa3dbe21beb","contextId":"42380ce3-0227-4600-ae24-e41b9c5cb16c"}}	submitted	{"role":"user","text":"fail"}	81ff61b8-736d-75a6-ad5d-de0643fcc1ef	2026-12-29 15:21:46.24926+00
01a2c264-a808-7320-a186-dfa3dbe21beb	2	{"kind":"status","state":"working"}	working	\N	\N	2026-12-29 15:21:46.250674+00
01a2c264-a808-7320-a186-dfa3dbe21beb	3	{"kind":"status","state":"failed","text":"as asked","failure":{"cause":"step-failed","mayHaveHadEffects":true}}	failed	{"role":"agent","text":"as asked"}	\N	2026-12-29 15:21:46.254573+00
01a2c264-a816-73ff-b772-f8b8c0557159	1	{"kind":"message","message":{"messageId":"b8fd204f-1fc3-42b7-ba9f-6e8efe745a6a","role":"ROLE_USER","parts":[{"text":"ask"}],"taskId":"01a2c264-a816-73ff-b772-f8b8c0557159","contextId":"d90e75e6-1737-4741-966b-2c27ad24d49b"}}	submitted	{"role":"user","text":"ask"}	9ff9894f-6f94-e879-ecc4-aadcad10ac78	2026-12-29 15:21:46.263512+00
01a2c264-a816-73ff-b772-f8b8c0557159	2	{"kind":"status","state":"working"}	working	\N	\N	2026-12-29 15:21:46.265207+00
01a2c264-a816-73ff-b772-f8b8c0557159	3	{"kind":"status","state":"input-required","text":"Sure?"}	input-required	{"role":"agent","text":"Sure?"}	\N	2026-12-29 15:21:46.268572+00
01a2c264-a816-73ff-b772-f8b8c0557159	4	{"kind":"status","state":"canceled","text":"The task was canceled while it waited for input."}	canceled	{"role":"agent","text":"The task was canceled while it waited for input."}	\N	2026-12-29 15:21:46.277684+00
01a2c264-a833-75fd-84f6-afb1d94d157d	1	{"kind":"message","message":{"parts":[{"text":"from GenOS"}],"role":"ROLE_USER","taskId":"01a2c264-a833-75fd-84f6-afb1d94d157d","contextId":"8700f0cb-c80e-4305-8c01-40ad12873780","messageId":"a67d313f-5602-4853-a832-4b2cbc627352"}}	submitted	{"role":"user","text":"from GenOS"}	b0242f25-1046-dfd0-b861-483abcc11376	2026-12-29 15:21:46.291854+00
01a2c264-a833-75fd-84f6-afb1d94d157d	2	{"kind":"status","state":"working"}	working	\N	\N	2026-12-29 15:21:46.293833+00
01a2c264-a833-75fd-84f6-afb1d94d157d	3	{"kind":"artifact","artifact":{"artifactId":"response","name":"response","parts":[{"text":"second"}]},"append":false,"lastChunk":true}	\N	\N	\N	2026-12-29 15:21:46.297773+00
01a2c264-a833-75fd-84f6-afb1d94d157d	4	{"kind":"artifact","artifact":{"artifactId":"artifact-afb1d94d157d-1-1","name":"entry","parts":[{"data":{"said":["from GenOS"],"secret":"secret"}},{"raw":"AP8="}]},"append":false,"lastChunk":true}	\N	\N	\N	2026-12-29 15:21:46.297773+00
01a2c264-a833-75fd-84f6-afb1d94d157d	5	{"kind":"status","state":"completed","text":"second"}	completed	{"role":"agent","text":"second"}	\N	2026-12-29 15:21:46.297773+00
e0788e43-0792-5748-71fd-3564372547c9	0	null	\N	\N	e0788e43-0792-5748-71fd-3564372547c9	2026-12-29 15:21:46.304074+00
01a2c264-acc1-77af-b7a1-e751c13a6f33	1	{"kind":"message","message":{"messageId":"897ca8bd-07e5-44aa-9024-0c4c8d6bc3c9","role":"ROLE_USER","parts":[{"text":"Hello"}],"taskId":"01a2c264-acc1-77af-b7a1-e751c13a6f33","contextId":"981192c3-6e36-4ece-9229-0d225351a7cc"}}	submitted	{"role":"user","text":"Hello"}	6c13240e-e6d3-a615-122e-83084d821197	2026-12-29 15:21:47.458034+00
01a2c264-acc1-77af-b7a1-e751c13a6f33	2	{"kind":"status","state":"working"}	working	\N	\N	2026-12-29 15:21:47.465936+00
01a2c264-acc1-77af-b7a1-e751c13a6f33	3	{"kind":"artifact","artifact":{"artifactId":"quote","parts":[{"text":"rate for "}],"metadata":{"moim/response":true}},"append":false,"lastChunk":false}	\N	\N	\N	2026-12-29 15:21:47.535108+00
01a2c264-acc1-77af-b7a1-e751c13a6f33	4	{"kind":"artifact","artifact":{"artifactId":"quote","parts":[{"text":"Hello"}]},"append":true,"lastChunk":false}	\N	\N	\N	2026-12-29 15:21:47.539061+00
01a2c264-acc1-77af-b7a1-e751c13a6f33	5	{"kind":"status","state":"completed","text":"rate for Hello"}	completed	{"role":"agent","text":"rate for Hello"}	\N	2026-12-29 15:21:47.539061+00
01a2c264-ae64-70e6-95cc-ad21af46df2d	1	{"kind":"message","message":{"messageId":"0a5d59da-0d53-4670-a2c0-7a52ec63d1de","role":"ROLE_USER","parts":[{"text":"Send 50000 won to Mom"}],"taskId":"01a2c264-ae64-70e6-95cc-ad21af46df2d","contextId":"5c4bb546-6cb3-4ddc-8ceb-8dfb88c5e166"}}	submitted	{"role":"user","text":"Send 50000 won to Mom"}	e986f21d-be0f-65d1-202b-953ab0b5742d	2026-12-29 15:21:47.87796+00
01a2c264-ae64-70e6-95cc-ad21af46df2d	2	{"kind":"status","state":"working"}	working	\N	\N	2026-12-29 15:21:47.88571+00
01a2c264-aecd-7559-b857-3e18159ff7a5	1	{"kind":"message","message":{"messageId":"ae811b3c1d77d096ad77a34bb3d22e8d-1","contextId":"b707b279-ef5b-b66d-e655-a1a80ce01cde","role":"ROLE_USER","parts":[{"text":"Send 50000 won to Mom"}],"taskId":"01a2c264-aecd-7559-b857-3e18159ff7a5"}}	submitted	{"role":"user","text":"Send 50000 won to Mom"}	3aa865c8-1e16-5a5a-a218-e8cebc5105fe	2026-12-29 15:21:47.983301+00
01a2c264-aecd-7559-b857-3e18159ff7a5	2	{"kind":"status","state":"working"}	working	\N	\N	2026-12-29 15:21:47.988822+00
01a2c264-aecd-7559-b857-3e18159ff7a5	3	{"kind":"status","state":"input-required","text":"Transfer 50,000 won to Mom? (yes/no)"}	input-required	{"role":"agent","text":"Transfer 50,000 won to Mom? (yes/no)"}	\N	2026-12-29 15:21:47.996776+00
01a2c264-ae64-70e6-95cc-ad21af46df2d	3	{"kind":"status","state":"input-required","text":"Transfer 50,000 won to Mom? (yes/no)"}	input-required	{"role":"agent","text":"Transfer 50,000 won to Mom? (yes/no)"}	\N	2026-12-29 15:21:48.001382+00
01a2c264-b24e-70fd-8f78-93905f964cba	1	{"kind":"message","message":{"messageId":"d416d8c6-d1bb-465e-bcf9-55f5c02fdf74","role":"ROLE_USER","parts":[{"text":"doomed"}],"taskId":"01a2c264-b24e-70fd-8f78-93905f964cba","contextId":"ddc8121a-f176-4da1-922b-f251b5655d60"}}	submitted	{"role":"user","text":"doomed"}	5fef7404-8b85-d2b7-df27-54de64c6d3a4	2026-12-29 15:21:48.879542+00
01a2c264-b24e-70fd-8f78-93905f964cba	2	{"kind":"status","state":"working"}	working	\N	\N	2026-12-29 15:21:48.882247+00
01a2c264-b24e-70fd-8f78-93905f964cba	3	{"kind":"artifact","artifact":{"artifactId":"response","name":"response","parts":[{"text":"doomed"}]},"append":false,"lastChunk":true}	\N	\N	\N	2026-12-29 15:21:48.885591+00
01a2c264-b24e-70fd-8f78-93905f964cba	4	{"kind":"status","state":"completed","text":"doomed"}	completed	{"role":"agent","text":"doomed"}	\N	2026-12-29 15:21:48.885591+00
01a2c264-b258-7062-8ef8-c79e86660ae3	1	{"kind":"message","message":{"messageId":"4e87d048-9096-4637-84f5-b4f6a2b1f76a","role":"ROLE_USER","parts":[{"text":"its sub-task"}],"taskId":"01a2c264-b258-7062-8ef8-c79e86660ae3","contextId":"3f056346-dcf4-41fd-aa31-a44b5c41e851"}}	submitted	{"role":"user","text":"its sub-task"}	0a0c0d6a-745a-9db9-f468-22313be06a35	2026-12-29 15:21:48.889229+00
01a2c264-b258-7062-8ef8-c79e86660ae3	2	{"kind":"status","state":"working"}	working	\N	\N	2026-12-29 15:21:48.890521+00
01a2c264-b258-7062-8ef8-c79e86660ae3	3	{"kind":"artifact","artifact":{"artifactId":"response","name":"response","parts":[{"text":"its sub-task"}]},"append":false,"lastChunk":true}	\N	\N	\N	2026-12-29 15:21:48.892841+00
01a2c264-b258-7062-8ef8-c79e86660ae3	4	{"kind":"status","state":"completed","text":"its sub-task"}	completed	{"role":"agent","text":"its sub-task"}	\N	2026-12-29 15:21:48.892841+00
01a2c264-b3ac-72f1-a020-499d4cc51b83	1	{"kind":"message","message":{"messageId":"46154196-63ba-4faa-9e4d-54103dacb570","role":"ROLE_USER","parts":[{"text":"queued"}],"taskId":"01a2c264-b3ac-72f1-a020-499d4cc51b83","contextId":"a6d607fc-aa15-42cb-bea1-24dd90f363f8"}}	submitted	{"role":"user","text":"queued"}	f0d87a99-4d5b-53d4-ff44-5fd9bd3e9d21	2026-12-29 15:21:49.22919+00
\.


--
-- Data for Name: tasks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tasks (id, tenant_id, workflow_id, caller, conversation_id, context_id, dialect, parent_task_id, traceparent, tracestate, state, turn, last_seq, bytes, sandbox, remote, pushed, created_at, updated_at, interrupted_at) FROM stdin;
01a2c264-a7fc-71b4-b6d2-14a09d2ea019	1	9	key:6ccc7e75-85f0-47b3-808d-80752ac27174	616f6c02-6f41-e56e-c464-3dde6d2870fb	"diary"	1.0	\N	00-abdc98f23a111013e59f58e87d387745-6a159de5f2ea37cb-01	\N	input-required	1	3	252	01a2c264-a66f-714a-b05e-d80c427c9874.702aad	\N	f	2026-12-29 15:21:46.236905+00	2026-12-29 15:21:46.243548+00	2026-12-29 15:21:46.243548+00
01a2c264-acc1-77af-b7a1-e751c13a6f33	1	11	member:admin	cf33e19f-309e-5d1a-c12c-a219a7ea9753	"981192c3-6e36-4ece-9229-0d225351a7cc"	1.0	\N	00-08c340118a83608bddfbdcbf58bedc1f-839a2a0d644dd57e-01	\N	completed	1	5	552	relay	{"turn":1,"server":"http://127.0.0.1:33625","taskId":"128f23cb-9489-4aa5-a636-8552949b009a","contextId":"cf33e19f-309e-5d1a-c12c-a219a7ea9753"}	f	2026-12-29 15:21:47.458034+00	2026-12-29 15:21:47.539061+00	\N
01a2c264-a808-7320-a186-dfa3dbe21beb	1	9	key:6ccc7e75-85f0-47b3-808d-80752ac27174	b0588740-d476-ca95-41d9-6be40a351a2e	"42380ce3-0227-4600-ae24-e41b9c5cb16c"	1.0	\N	00-cf21ad5e940b9f306064087682dc90ed-ee89a8182670be94-01	\N	failed	1	3	338	01a2c264-a66f-714a-b05e-d80c427c9874.702aad	\N	f	2026-12-29 15:21:46.24926+00	2026-12-29 15:21:46.254573+00	\N
01a2c264-a816-73ff-b772-f8b8c0557159	1	9	key:6ccc7e75-85f0-47b3-808d-80752ac27174	3ca631a6-c4e8-317d-1b38-57f1629e31fb	"d90e75e6-1737-4741-966b-2c27ad24d49b"	1.0	\N	00-5a5058c19afbe28299a292b224b8724f-2a81252fe9b871cf-01	\N	canceled	1	4	283	01a2c264-a66f-714a-b05e-d80c427c9874.702aad	\N	f	2026-12-29 15:21:46.263512+00	2026-12-29 15:21:46.277684+00	\N
01a2c264-a833-75fd-84f6-afb1d94d157d	1	9	key:6ccc7e75-85f0-47b3-808d-80752ac27174	1e7b7992-012d-be30-b53a-fd550ab5cc51	"8700f0cb-c80e-4305-8c01-40ad12873780"	genos	\N	00-3c5072abf7b53166a55a4cdd87b1c9aa-1d1a127f8d16ae2f-01	\N	completed	1	5	616	01a2c264-a66f-714a-b05e-d80c427c9874.702aad	\N	f	2026-12-29 15:21:46.291854+00	2026-12-29 15:21:46.297773+00	\N
01a2c264-a7c4-73fa-be31-9aef9dc9ab4c	1	9	key:6ccc7e75-85f0-47b3-808d-80752ac27174	616f6c02-6f41-e56e-c464-3dde6d2870fb	"diary"	1.0	\N	00-9c763233ac3855377e2f3c9cbefe90d9-7c2ccd79373841eb-01	\N	completed	1	5	605	01a2c264-a66f-714a-b05e-d80c427c9874.702aad	\N	t	2026-12-29 15:21:46.185575+00	2026-12-29 15:21:46.220955+00	\N
01a2c264-aecd-7559-b857-3e18159ff7a5	3	2	workflow:default/master	c7a6f225-5553-3bef-a97b-b8e06fcf8e8e	"b707b279-ef5b-b66d-e655-a1a80ce01cde"	1.0	01a2c264-ae64-70e6-95cc-ad21af46df2d	00-59d0fb1eb1475953cdefde4a3d5efc83-34489919a8da7403-01	\N	input-required	1	3	339	01a2c264-9dc9-7219-bef5-654563a7ab34.682fb6	\N	f	2026-12-29 15:21:47.983301+00	2026-12-29 15:21:47.996776+00	2026-12-29 15:21:47.996776+00
01a2c264-ae64-70e6-95cc-ad21af46df2d	1	1	member:admin	b707b279-ef5b-b66d-e655-a1a80ce01cde	"5c4bb546-6cb3-4ddc-8ceb-8dfb88c5e166"	1.0	\N	00-59d0fb1eb1475953cdefde4a3d5efc83-65d96f2a05c7deba-01	\N	input-required	1	3	332	01a2c264-a063-741f-a2e0-01b3d195f8c1.c7e098	\N	f	2026-12-29 15:21:47.87796+00	2026-12-29 15:21:48.001382+00	2026-12-29 15:21:48.001382+00
01a2c264-b24e-70fd-8f78-93905f964cba	1	13	key:e5ebe1af-8d2d-436d-b600-447725c5391c	22d6696d-fce0-2164-9c74-bd481aa60a11	"ddc8121a-f176-4da1-922b-f251b5655d60"	1.0	\N	00-870e66c8ebdc5ebca00b719948b55606-8080aed0289093c1-01	\N	completed	1	4	416	01a2c264-b12a-714c-a0f8-684d52a5892d.e92fda	\N	f	2026-12-29 15:21:48.879542+00	2026-12-29 15:21:48.885591+00	\N
01a2c264-b258-7062-8ef8-c79e86660ae3	1	13	key:e5ebe1af-8d2d-436d-b600-447725c5391c	1ec3f7d7-09a6-2cae-a05e-f8504578d122	"3f056346-dcf4-41fd-aa31-a44b5c41e851"	1.0	\N	00-916c0f24dda16842a164fbdb879a03f6-ab6ba31b96940b74-01	\N	completed	1	4	434	01a2c264-b12a-714c-a0f8-684d52a5892d.e92fda	\N	f	2026-12-29 15:21:48.889229+00	2026-12-29 15:21:48.892841+00	\N
01a2c264-b3ac-72f1-a020-499d4cc51b83	1	13	key:e5ebe1af-8d2d-436d-b600-447725c5391c	741766c5-499f-7a0e-64b7-d4f775e0cf75	"a6d607fc-aa15-42cb-bea1-24dd90f363f8"	1.0	\N	00-dbe10586631960246f1c5faf5b1cc0ae-f0014788d370e4f0-01	\N	submitted	1	1	229	\N	\N	f	2026-12-29 15:21:49.22919+00	2026-12-29 15:21:49.22919+00	\N
\.


--
-- Data for Name: tenants; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tenants (id, name, quotas, quotas_version, stored_bytes, measured_at, measure_after, created_at) FROM stdin;
3	team-b	{}	0	5845	\N	2026-12-29 15:21:43.50827+00	2026-12-29 15:21:43.50827+00
4	team-c	{}	0	1535	\N	2026-12-29 15:21:43.508871+00	2026-12-29 15:21:43.508871+00
2	team-a	{"workflows": 9}	12	1579	2026-12-29 15:21:45.44449+00	2026-12-29 15:21:45.52688+00	2026-12-29 15:21:43.504259+00
1	default	{}	0	5283	2026-12-29 15:21:43.182857+00	2026-12-29 15:21:43.225286+00	2026-12-29 15:21:42.849657+00
\.


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tokens (id, tenant_id, name, token_hash, permissions, created_by, created_at, expires_at, revoked_at) FROM stdin;
913100ae-1f8b-4ae2-b433-8a202619c580	1	ci	66dcf5c4e4584cf9b6abcc27a215b2a78394e38bee10a8668af53dd18019da61	{tenant:read,member:read,workflow:read,secret:read,key:read,grant:read,task:read,a2a_agent:read,workflow:write,secret:write,key:write,log:read,task:cancel,a2a_agent:call,a2a_agent:write}	admin	2026-12-29 15:21:45.139239+00	2027-03-29 15:21:45.138+00	\N
\.


--
-- Data for Name: turns; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.turns (task_id, workflow_id, request, queued_at, due_at, claims, failures, cancel_requested, fence, lease_until, deployment_id, sandbox, boot_id, ticks, outputs, output_bytes, opens_conversation, forgetful, traceparent, working_since, claimed_at) FROM stdin;
01a2c264-b3ac-72f1-a020-499d4cc51b83	13	{}	2126-01-01 00:00:00+00	2026-12-29 15:21:49.22919+00	0	0	f	\N	\N	\N	\N	\N	0	0	0	t	f	00-dbe10586631960246f1c5faf5b1cc0ae-f0014788d370e4f0-01	\N	\N
\.


--
-- Data for Name: workflow_logs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.workflow_logs (workflow_id, id, revision, task_id, trace_id, level, text, at) FROM stdin;
9	1	2	01a2c264-a7c4-73fa-be31-9aef9dc9ab4c	9c763233ac3855377e2f3c9cbefe90d9	info	"turn 1"	2026-12-29 15:21:46.259392+00
9	2	2	01a2c264-a7fc-71b4-b6d2-14a09d2ea019	abdc98f23a111013e59f58e87d387745	info	"turn 1"	2026-12-29 15:21:46.259392+00
9	3	2	01a2c264-a808-7320-a186-dfa3dbe21beb	cf21ad5e940b9f306064087682dc90ed	info	"turn 1"	2026-12-29 15:21:46.259392+00
9	4	2	01a2c264-a808-7320-a186-dfa3dbe21beb	cf21ad5e940b9f306064087682dc90ed	error	"Traceback (most recent call last):\\n  File \\"/sandbox/code/main.py\\", line 8, in run\\n    raise ValueError(\\"as asked\\")\\nValueError: as asked"	2026-12-29 15:21:46.259392+00
9	5	2	01a2c264-a816-73ff-b772-f8b8c0557159	5a5058c19afbe28299a292b224b8724f	info	"turn 1"	2026-12-29 15:21:46.321168+00
9	6	2	01a2c264-a833-75fd-84f6-afb1d94d157d	3c5072abf7b53166a55a4cdd87b1c9aa	info	"turn 1"	2026-12-29 15:21:46.321168+00
\.


--
-- Data for Name: workflows; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.workflows (id, tenant_id, name, tools, test_of, test_until, keys_changed_at, created_at, deleted_at) FROM stdin;
4	4	advice	[]	\N	\N	\N	2026-12-29 15:21:43.598808+00	\N
2	3	transfer	[]	\N	\N	\N	2026-12-29 15:21:43.60126+00	\N
3	2	balance	[{"name":"get_balance","description":"계좌 잔액 조회. Look up an account's balance.","inputSchema":{"type":"object","properties":{"account":{"type":"string","enum":["checking","savings"]}}}}]	\N	\N	\N	2026-12-29 15:21:43.587567+00	\N
1	1	master	[]	\N	\N	2026-12-29 15:21:44.266881+00	2026-12-29 15:21:43.473895+00	\N
9	1	diary	[]	\N	\N	\N	2026-12-29 15:21:45.521563+00	\N
11	1	elsewhere	[]	\N	\N	\N	2026-12-29 15:21:47.112217+00	\N
13	1	paused	[]	\N	\N	\N	2026-12-29 15:21:48.577375+00	\N
\.


--
-- Name: audit_log_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.audit_log_id_seq', 50, true);


--
-- Name: chat_apps_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.chat_apps_id_seq', 1, true);


--
-- Name: fences; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.fences', 12, true);


--
-- Name: members_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.members_id_seq', 2, true);


--
-- Name: public_ids; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.public_ids', 14, true);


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


