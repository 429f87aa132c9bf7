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
1	2026-12-29 14:53:46.742275+00	admin	\N	127.0.0.1	revision.save	default	default/master	{"revision":1}
2	2026-12-29 14:53:46.745158+00	admin	\N	127.0.0.1	grant.request	default	default/master	{"callee":"team-a/balance"}
3	2026-12-29 14:53:46.74551+00	admin	\N	127.0.0.1	grant.request	default	default/master	{"callee":"team-b/transfer"}
4	2026-12-29 14:53:46.745828+00	admin	\N	127.0.0.1	grant.request	default	default/master	{"callee":"team-c/advice"}
5	2026-12-29 14:53:46.758756+00	admin	\N	127.0.0.1	tenant.create	team-a	team-a	{}
6	2026-12-29 14:53:46.7611+00	admin	\N	127.0.0.1	tenant.create	team-c	team-c	{}
7	2026-12-29 14:53:46.761378+00	admin	\N	127.0.0.1	tenant.create	team-b	team-b	{}
8	2026-12-29 14:53:46.844548+00	admin	\N	127.0.0.1	revision.save	team-c	team-c/advice	{"revision":1}
9	2026-12-29 14:53:46.846589+00	admin	\N	127.0.0.1	revision.save	team-a	team-a/balance	{"revision":1}
10	2026-12-29 14:53:46.851489+00	admin	\N	127.0.0.1	revision.save	team-b	team-b/transfer	{"revision":1}
11	2026-12-29 14:53:46.856651+00	admin	\N	127.0.0.1	workflow.deploy	team-c	team-c/advice	{"revision":1,"secrets":[]}
12	2026-12-29 14:53:46.865475+00	admin	\N	127.0.0.1	workflow.deploy	team-a	team-a/balance	{"revision":1,"secrets":[]}
13	2026-12-29 14:53:46.866457+00	admin	\N	127.0.0.1	workflow.deploy	team-b	team-b/transfer	{"revision":1,"secrets":[]}
14	2026-12-29 14:53:47.359251+00	admin	\N	127.0.0.1	grant.approve	team-c	team-c/advice	{"caller":"default/master"}
15	2026-12-29 14:53:47.360502+00	admin	\N	127.0.0.1	grant.approve	default	team-c/advice	{"caller":"default/master"}
16	2026-12-29 14:53:47.368146+00	admin	\N	127.0.0.1	grant.approve	team-a	team-a/balance	{"caller":"default/master"}
17	2026-12-29 14:53:47.36882+00	admin	\N	127.0.0.1	grant.approve	default	team-a/balance	{"caller":"default/master"}
18	2026-12-29 14:53:47.375381+00	admin	\N	127.0.0.1	grant.approve	team-b	team-b/transfer	{"caller":"default/master"}
19	2026-12-29 14:53:47.375746+00	admin	\N	127.0.0.1	grant.approve	default	team-b/transfer	{"caller":"default/master"}
20	2026-12-29 14:53:47.391707+00	admin	\N	127.0.0.1	workflow.deploy	default	default/master	{"revision":1,"secrets":[]}
21	2026-12-29 14:53:47.72244+00	admin	\N	127.0.0.1	chat.create	default	은행 · Bank	{"agent":"default/master"}
22	2026-12-29 14:53:47.738273+00	admin	\N	127.0.0.1	key.create	default	default/master	{"caller":"key:demo","allowedIps":[],"key":"f9dc3189-8a64-4929-8c86-4adc2b0f20f8","reusesCaller":false}
23	2026-12-29 14:53:47.742389+00	admin	\N	127.0.0.1	session.link	\N	admin	{}
24	2026-12-29 14:53:47.773999+00	admin	\N	127.0.0.1	member.invite	\N	ada	{"administrator":false}
25	2026-12-29 14:53:47.789821+00	admin	\N	127.0.0.1	role.set	default	member:ada	{"role":"developer","added":[],"withheld":[]}
26	2026-12-29 14:53:47.797679+00	admin	\N	127.0.0.1	role.set	team-a	member:ada	{"role":"owner","added":[],"withheld":[]}
27	2026-12-29 14:53:47.846406+00	ada	50eb5e26-ef08-4ec4-93dd-2ebe9ce29967	127.0.0.1	session.create	\N	ada	{"method":"invitation"}
28	2026-12-29 14:53:47.854173+00	admin	\N	127.0.0.1	member.invite	\N	invited	{"administrator":false}
29	2026-12-29 14:53:48.131841+00	admin	\N	127.0.0.1	token.create	default	ci	{"token":"7b24594e-2347-4eb7-99c3-54080290dd40","permissions":["tenant:read","member:read","workflow:read","secret:read","key:read","grant:read","task:read","a2a_agent:read","workflow:write","secret:write","key:write","log:read","task:cancel","a2a_agent:call","a2a_agent:write"],"expiresAt":"2027-03-29T14:53:48.128Z"}
30	2026-12-29 14:53:48.457788+00	admin	\N	127.0.0.1	quota.set	team-a	team-a	{"workflows":9}
31	2026-12-29 14:53:48.514218+00	admin	\N	127.0.0.1	revision.save	default	default/diary	{"revision":1}
32	2026-12-29 14:53:48.518408+00	admin	\N	127.0.0.1	workflow.deploy	default	default/diary	{"revision":1,"secrets":["TOKEN"]}
33	2026-12-29 14:53:48.813731+00	admin	\N	127.0.0.1	key.create	default	default/diary	{"allowedIps":[],"key":"1d9b5289-549b-442f-ad7f-e67a9bcffc0a","caller":"key:1d9b5289-549b-442f-ad7f-e67a9bcffc0a","reusesCaller":false}
34	2026-12-29 14:53:48.822281+00	admin	\N	127.0.0.1	revision.save	default	default/diary	{"revision":2}
35	2026-12-29 14:53:48.827522+00	admin	\N	127.0.0.1	workflow.deploy	default	default/diary	{"revision":2,"secrets":["TOKEN"]}
36	2026-12-29 14:53:49.110477+00	admin	\N	127.0.0.1	key.create	default	default/diary	{"allowedIps":[],"key":"88b03ff0-7db7-48ec-bfc9-39b1a235917d","caller":"key:88b03ff0-7db7-48ec-bfc9-39b1a235917d","reusesCaller":false}
37	2026-12-29 14:53:49.535059+00	admin	\N	127.0.0.1	conversation.erase	default	task:01a2c24b-112c-71a3-8d38-3d2f63a6a743	{"erasure":"1239d8cc-56b4-4b88-ac2c-ac1985a1f815","tasks":1,"unfinished":0,"messages":2,"artifactUpdates":2,"memories":1,"webhooks":0,"logLines":1}
38	2026-12-29 14:53:50.019496+00	admin	\N	127.0.0.1	agent.register	default	default/elsewhere	{"server":"http://127.0.0.1:38023","newCredential":true}
39	2026-12-29 14:53:51.215311+00	admin	\N	127.0.0.1	conversation.read	team-b	team-b/transfer	{"task":"01a2c24b-1751-74ca-b601-9c5fad602c03"}
40	2026-12-29 14:53:51.224868+00	admin	\N	127.0.0.1	conversation.read	default	default/master	{"task":"01a2c24b-16ff-75a1-9d9a-64afb6d52eb7"}
41	2026-12-29 14:53:51.233103+00	admin	\N	127.0.0.1	conversation.read	default	default/elsewhere	{"task":"01a2c24b-156f-77cb-a8da-825a952dcc3f"}
42	2026-12-29 14:53:51.241573+00	admin	\N	127.0.0.1	conversation.read	default	default/diary	{"task":"01a2c24b-1125-77e6-b0e9-d9539bc5b8d6"}
43	2026-12-29 14:53:51.250582+00	admin	\N	127.0.0.1	conversation.read	default	default/diary	{"task":"01a2c24b-110e-7568-95d9-7b05c3d22e45"}
44	2026-12-29 14:53:51.260845+00	admin	\N	127.0.0.1	conversation.read	default	default/diary	{"task":"01a2c24b-1107-701f-ad39-2515705cb6c9"}
45	2026-12-29 14:53:51.270361+00	admin	\N	127.0.0.1	conversation.read	default	default/diary	{"task":"01a2c24b-10fe-7227-b960-a20ee4e89282"}
46	2026-12-29 14:53:51.278755+00	admin	\N	127.0.0.1	conversation.read	default	default/diary	{"task":"01a2c24b-10cf-75cc-b54c-51cea1b1d311"}
\.


--
-- Data for Name: auth_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.auth_keys (id, workflow_id, caller, token_hash, token_hint, expires_at, allowed_ips, rate_limit, created_at, revoked_at) FROM stdin;
f9dc3189-8a64-4929-8c86-4adc2b0f20f8	1	key:demo	262149e821c17016fc4d73339218234f2cfe62bef0c6d3169b1b86857b49aa47	fe80	\N	{}	\N	2026-12-29 14:53:47.73606+00	\N
1d9b5289-549b-442f-ad7f-e67a9bcffc0a	9	key:1d9b5289-549b-442f-ad7f-e67a9bcffc0a	a14f5339aeea838a571d8e393226fc89e79c37a24680ac39815e71a4a098ee6c	0814	\N	{}	\N	2026-12-29 14:53:48.811311+00	\N
88b03ff0-7db7-48ec-bfc9-39b1a235917d	9	key:88b03ff0-7db7-48ec-bfc9-39b1a235917d	a16b0324ebf9bf1325cfd17d023b04c7887c7240a8fc82ea859a5577603e2ac8	34d9	\N	{}	\N	2026-12-29 14:53:49.10853+00	\N
\.


--
-- Data for Name: cards; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.cards (id, workflow_id, profile, search_text, tags, exposed, active, listed, updated_at) FROM stdin;
5	3	{"name":"재무상담-에이전트","description":"저축과 투자를 상담합니다. Gives advice on saving and investing, as a stream.","version":"1.0","organization":"team-c","workflow":"advice","capabilities":{"streaming":true,"pushNotifications":true},"inputModes":["text/plain"],"outputModes":["text/plain"],"extendedSkills":[],"skills":[{"id":"advice","name":"재무 상담 · Advice","description":"저축과 투자에 관한 일반적인 조언. General advice on saving and investing.","tags":["advice"],"examples":["저축 방법을 추천해줘","Any advice on saving?"]}],"auth":{"scheme":"bearer","description":"An Auth Key of the agent's workflow"}}	재무상담에이전트\nadvice\n저축과투자를상담합니다. gives advice on saving and investing, as a stream.\nadvice\n재무상담 · advice\n저축과투자에관한일반적인조언. general advice on saving and investing.\nadvice	{advice}	t	t	t	2026-12-29 14:53:47.196808+00
6	2	{"name":"잔액조회-에이전트","description":"계좌 잔액을 알려 줍니다. Tells the customer's account balances.","version":"1.0","organization":"team-a","workflow":"balance","capabilities":{"streaming":true,"pushNotifications":true},"inputModes":["text/plain"],"outputModes":["text/plain"],"extendedSkills":[],"skills":[{"id":"get_balance","name":"get_balance","description":"계좌 잔액 조회. Look up an account's balance.","tags":["get_balance"]}],"auth":{"scheme":"bearer","description":"An Auth Key of the agent's workflow"}}	잔액조회에이전트\nbalance\n계좌잔액을알려줍니다. tells the customer's account balances.\nget_balance\nget_balance\n계좌잔액조회. look up an account's balance.\nget_balance	{get_balance}	t	t	t	2026-12-29 14:53:47.250158+00
7	4	{"name":"이체처리-에이전트","description":"고객이 확인하면 이체합니다. Moves money after the customer confirms.","version":"1.0","organization":"team-b","workflow":"transfer","capabilities":{"streaming":true,"pushNotifications":true},"inputModes":["text/plain"],"outputModes":["text/plain"],"extendedSkills":[],"skills":[{"id":"transfer","name":"이체 · Transfer","description":"받는 분과 금액을 확인받은 뒤 한 번만 이체합니다. Confirms recipient and amount, then pays once.","tags":["transfer"],"examples":["엄마에게 5만원 보내줘","Send 50000 won to Mom"]}],"auth":{"scheme":"bearer","description":"An Auth Key of the agent's workflow"}}	이체처리에이전트\ntransfer\n고객이확인하면이체합니다. moves money after the customer confirms.\ntransfer\n이체 · transfer\n받는분과금액을확인받은뒤한번만이체합니다. confirms recipient and amount, then pays once.\ntransfer	{transfer}	t	t	t	2026-12-29 14:53:47.267863+00
8	1	{"name":"은행-마스터-에이전트","description":"잔액 조회, 이체, 재무 상담을 맡은 에이전트에게 연결합니다. The bank's front desk for balances, transfers and advice.","version":"1.0","organization":"default","workflow":"master","capabilities":{"streaming":true,"pushNotifications":true},"inputModes":["text/plain"],"outputModes":["text/plain"],"extendedSkills":[],"skills":[{"id":"banking","name":"은행 업무 · Banking","description":"잔액 조회, 이체, 재무 상담. Balances, transfers and advice.","tags":["banking"],"examples":["잔액 알려줘","엄마에게 5만원 보내줘","What is my balance?","Send 50000 won to Mom"]}],"auth":{"scheme":"bearer","description":"An Auth Key of the agent's workflow"}}	은행마스터에이전트\nmaster\n잔액조회, 이체, 재무상담을맡은에이전트에게연결합니다. the bank's front desk for balances, transfers and advice.\nbanking\n은행업무 · banking\n잔액조회, 이체, 재무상담. balances, transfers and advice.\nbanking	{banking}	t	t	t	2026-12-29 14:53:47.637719+00
10	9	{"name":"diary","description":"diary","version":"1.0","organization":"default","workflow":"diary","capabilities":{"streaming":true,"pushNotifications":true},"inputModes":["text/plain"],"outputModes":["text/plain"],"extendedSkills":[],"skills":[{"id":"diary","name":"diary","description":"diary","tags":["diary"]}],"auth":{"scheme":"bearer","description":"An Auth Key of the agent's workflow"}}	diary\ndiary\ndiary\ndiary\ndiary\ndiary\ndiary	{diary}	t	t	t	2026-12-29 14:53:49.072439+00
12	11	{"name":"환율-에이전트","description":"Quotes exchange rates","version":"2.0","inputModes":["text/plain"],"outputModes":["text/plain"],"skills":[{"id":"fx","name":"Rates","description":"Quotes a rate","tags":["fx"]}],"organization":"default","workflow":"elsewhere","capabilities":{"streaming":true,"pushNotifications":true},"extendedSkills":[],"auth":{"scheme":"bearer","description":"An Auth Key of the agent's workflow"}}	환율에이전트\nelsewhere\nquotes exchange rates\nfx\nrates\nquotes a rate\nfx	{fx}	t	t	t	2026-12-29 14:53:50.012092+00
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
005dcdb1-52ff-1b0e-cf9e-418213ef32f7	9	{"\\"said\\"": "[\\"nul \\\\u0000, half \\\\ud800, 한글 🙂\\",\\"ask\\"]"}	6291456	2026-12-29 14:53:49.187869+00
d326354f-7df0-4dbb-b15c-345d227bc1e9	9	{"\\"said\\"": "[\\"fail\\"]"}	6291456	2026-12-29 14:53:49.195588+00
94f6ecce-d653-bc3c-4773-468f615cc43d	9	{"\\"said\\"": "[\\"ask\\"]"}	6291456	2026-12-29 14:53:49.204882+00
dd4c7866-35ef-bdc2-ba8c-636ca92e9e3d	9	{"\\"said\\"": "[\\"from GenOS\\"]"}	6291456	2026-12-29 14:53:49.225417+00
4461f5a0-dbc5-9831-0b0f-90d214a2ef9c	4	{"\\"01a2c24b-1751-74ca-b601-9c5fad602c03\\"": "{\\"language\\":\\"en\\",\\"amount\\":50000,\\"recipient\\":\\"Mom\\"}"}	6291456	2026-12-29 14:53:50.812912+00
1259c04f-0fd4-07e9-f148-4c6476583e85	1	{"\\"pending\\"": "{\\"taskId\\":\\"01a2c24b-1751-74ca-b601-9c5fad602c03\\",\\"question\\":\\"Transfer 50,000 won to Mom? (yes/no)\\"}"}	6291456	2026-12-29 14:53:50.817141+00
\.


--
-- Data for Name: deployments; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.deployments (id, workflow_id, revision, reason, state, sealed_secrets, progress, problem, ready_sandboxes, addresses, isolated, asleep, failed_starts, next_start_at, keeper, kept_until, created_at, activated_at, drain_until) FROM stdin;
01a2c24b-09fe-75db-be6b-8c8e6f89f263	1	1	deploy	active	v1.AmgzBQOtfoWhM2qS.8jhBBgl9dZVgYN6nGLTKlA==.+hY=	serving	\N	1	{"01a2c24b-09fe-75db-be6b-8c8e6f89f263.3340ea":{"path":"/run/moim/sandboxes/01a2c24b-09fe-75db-be6b-8c8e6f89f263.3340ea/box/runner.sock"}}	t	f	0	2026-12-29 14:53:47.3849+00	0feb7aab-3549-4df8-bcac-0c6fbe9080d9	2026-12-29 14:53:57.394515+00	2026-12-29 14:53:47.390836+00	2026-12-29 14:53:47.637719+00	\N
01a2c24b-0f9a-76b8-9bf8-9a892be05cc0	9	2	deploy	active	v1.68B+GYCo32qBH0PG.01t8/4bO2xmcJrmSquFaQg==.ia++NGj1dg4trKKXi92ex+6d	serving	\N	1	{"01a2c24b-0f9a-76b8-9bf8-9a892be05cc0.ebfdfa":{"path":"/run/moim/sandboxes/01a2c24b-0f9a-76b8-9bf8-9a892be05cc0.ebfdfa/box/runner.sock"}}	t	f	0	2026-12-29 14:53:48.818115+00	0feb7aab-3549-4df8-bcac-0c6fbe9080d9	2026-12-29 14:53:58.830942+00	2026-12-29 14:53:48.826686+00	2026-12-29 14:53:49.072439+00	\N
01a2c24b-0e65-71a6-82a4-a7d44c53af42	9	1	deploy	retired	\N	serving	\N	0	{}	t	f	0	2026-12-29 14:53:48.509232+00	0feb7aab-3549-4df8-bcac-0c6fbe9080d9	2026-12-29 14:53:58.522823+00	2026-12-29 14:53:48.517563+00	2026-12-29 14:53:48.762855+00	2026-12-29 15:53:49.072439+00
01a2c24b-07ef-723b-a2fc-6498406d29e7	4	1	deploy	active	v1.PNcxHxwAW3B4Ksrm.E2bbcavGfkwmhMKAfdGQ8g==.3Ws=	serving	\N	1	{"01a2c24b-07ef-723b-a2fc-6498406d29e7.9a83b1":{"path":"/run/moim/sandboxes/01a2c24b-07ef-723b-a2fc-6498406d29e7.9a83b1/box/runner.sock"}}	t	f	0	2026-12-29 14:53:46.835894+00	0feb7aab-3549-4df8-bcac-0c6fbe9080d9	2026-12-29 14:54:00.457009+00	2026-12-29 14:53:46.864875+00	2026-12-29 14:53:47.267863+00	\N
01a2c24b-07e3-70b1-8f97-698f96a42723	3	1	deploy	active	v1.GMWYZjEJGrIuFlMy.Khiy7JS9IPnQdb/Fk3WLRg==.XDc=	serving	\N	1	{"01a2c24b-07e3-70b1-8f97-698f96a42723.4f8d52":{"path":"/run/moim/sandboxes/01a2c24b-07e3-70b1-8f97-698f96a42723.4f8d52/box/runner.sock"}}	t	f	0	2026-12-29 14:53:46.833937+00	0feb7aab-3549-4df8-bcac-0c6fbe9080d9	2026-12-29 14:54:00.457009+00	2026-12-29 14:53:46.85385+00	2026-12-29 14:53:47.196808+00	\N
01a2c24b-07e8-765f-8f60-0f2f97e1d2c1	2	1	deploy	active	v1.+208yfvts8ZJJjvw.KkghMgwz3CU7MpWVWbQ8Mw==.ptc=	serving	\N	1	{"01a2c24b-07e8-765f-8f60-0f2f97e1d2c1.956655":{"path":"/run/moim/sandboxes/01a2c24b-07e8-765f-8f60-0f2f97e1d2c1.956655/box/runner.sock"}}	t	f	0	2026-12-29 14:53:46.825179+00	0feb7aab-3549-4df8-bcac-0c6fbe9080d9	2026-12-29 14:54:00.457009+00	2026-12-29 14:53:46.856972+00	2026-12-29 14:53:47.250158+00	\N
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
11	{"cardUrl":"http://127.0.0.1:38023/.well-known/agent-card.json","listed":true,"concurrency":256,"timeoutMs":300000}	{"url":"http://127.0.0.1:38023/agent","binding":"JSONRPC","version":"1.0","streams":true}	13	\N	\N	2026-12-29 14:53:50.012092+00	2026-12-29 14:58:50.012092+00
\.


--
-- Data for Name: grant_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.grant_keys (token_hash, grant_id, grant_version, deployment_id, caller) FROM stdin;
417225b150b48b902c9d2bb261243ca9217bb89fc28e45e531aac971a3f4e381	1337c80c-2e41-46cd-a3b9-71314d9fdddc	5	01a2c24b-09fe-75db-be6b-8c8e6f89f263	workflow:default/master
2649c104fe23de31ee3af841ad170cc27a5e871a5fb3517b0503568d6c6a60fb	40d7fbd6-e933-43d8-8cf6-0e00c0085904	6	01a2c24b-09fe-75db-be6b-8c8e6f89f263	workflow:default/master
44314851c32bb6bbac526f15da1e29747fae7c4737e566824e8eba49bbdd8b31	3c5c81dd-5cc6-4c0c-abfb-28b08dc7300e	4	01a2c24b-09fe-75db-be6b-8c8e6f89f263	workflow:default/master
\.


--
-- Data for Name: grants; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.grants (id, caller_id, callee_tenant, callee_name, callee_id, state, version, requested_at, decided_at) FROM stdin;
3c5c81dd-5cc6-4c0c-abfb-28b08dc7300e	1	team-c	advice	3	granted	4	2026-12-29 14:53:46.732147+00	2026-12-29 14:53:47.34792+00
1337c80c-2e41-46cd-a3b9-71314d9fdddc	1	team-a	balance	2	granted	5	2026-12-29 14:53:46.732147+00	2026-12-29 14:53:47.350617+00
40d7fbd6-e933-43d8-8cf6-0e00c0085904	1	team-b	transfer	4	granted	6	2026-12-29 14:53:46.732147+00	2026-12-29 14:53:47.359497+00
\.


--
-- Data for Name: kysely_migration; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.kysely_migration (name, "timestamp") FROM stdin;
0001-teams	2026-12-29T14:53:46.260Z
0002-registry	2026-12-29T14:53:46.281Z
0003-tasks	2026-12-29T14:53:46.293Z
0004-pushes	2026-12-29T14:53:46.298Z
0005-telemetry	2026-12-29T14:53:46.301Z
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
1	ada	f	$argon2id$v=19$m=19456,t=2,p=1$jxMHSn0tgjSVsGfpsY6Jjg$HjW65k9Fqc9ni4EAESSbZLqp3mCSZJmFcIZFWzm1i9I	\N	f	{}	2026-12-29 14:53:47.772659+00	\N
2	invited	f	\N	\N	f	{}	2026-12-29 14:53:47.853454+00	\N
\.


--
-- Data for Name: one_time_codes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.one_time_codes (code_hash, purpose, member_id, expires_at) FROM stdin;
f971da35d1c291332f27c58725c6efde07139ea61102edcf77a1d3c2aa85b4c7	link	\N	2026-12-29 15:53:47.742065+00
a4d26802b5394619fc4e2edd6146f651c1821bbcd758fcf86544d66a97491e41	invitation	2	2027-01-05 14:53:47.853454+00
\.


--
-- Data for Name: push_attempts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.push_attempts (config_id, id, seq, attempt, at, duration_ms, status, problem) FROM stdin;
14ba6aec-a204-940e-defc-9d4b081ec2ea	1	5	1	2026-12-29 14:53:49.651346+00	17	204	\N
\.


--
-- Data for Name: push_configs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.push_configs (id, task_id, workflow_id, dialect, sealed, origin, url_hash, acked_seq, last_seq, snapshot_seq, attempts, failing_since, abandoned, due_at, fence, created_at) FROM stdin;
14ba6aec-a204-940e-defc-9d4b081ec2ea	01a2c24b-10cf-75cc-b54c-51cea1b1d311	9	1.0	v1.I/G7hRjIW67E61oM.Go/i3W62wlp2xu0ZZfRVKA==.UJbua2ohhlO7PbOkb5PC1lIuSlLVWCnq1/CR0z1WdFFTTFpEnzmu0iOIOC49p3AZFII6MoAr/y+KmR5FDPIhgebmZsQc2T9hIWiw5sHUJianC/NA/Lb+G2tqrQb/DXPULgQgmlFTl4YrjAliJiGYdC551VRodt+F9V9VxffJaOd/hSCEsZv4Uh1Z1A==	http://127.0.0.1:41259	a4pHuMHlgycBdeYPySozdLgOCu0QEXMaXk06gMjTSdg=	5	5	5	0	\N	f	\N	\N	2026-12-29 14:53:49.61883+00
\.


--
-- Data for Name: queues; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.queues (workflow_id, workflow_name, deployment_id, paused, superseded, concurrency, queue_timeout) FROM stdin;
3	team-c/advice	01a2c24b-07e3-70b1-8f97-698f96a42723	f	{}	256	00:05:00
2	team-a/balance	01a2c24b-07e8-765f-8f60-0f2f97e1d2c1	f	{}	256	00:05:00
4	team-b/transfer	01a2c24b-07ef-723b-a2fc-6498406d29e7	f	{}	256	00:05:00
1	default/master	01a2c24b-09fe-75db-be6b-8c8e6f89f263	f	{}	256	00:05:00
9	default/diary	01a2c24b-0f9a-76b8-9bf8-9a892be05cc0	f	{}	256	00:05:00
11	default/elsewhere	00000000-0000-0000-0000-000000000000	f	{}	256	00:05:00
\.


--
-- Data for Name: revisions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.revisions (workflow_id, number, digest, manifest, files, requirements_lock, created_at) FROM stdin;
1	1	37b849b0f9707e4ba6a7950fb0f245d93127fb21eb2a128e31ee8b20e39f5867	{"name":"master","steps":["main.py"],"env":{},"a2a":{"name":"은행-마스터-에이전트","description":"잔액 조회, 이체, 재무 상담을 맡은 에이전트에게 연결합니다. The bank's front desk for balances, transfers and advice.","version":"1.0","capabilities":{"streaming":true,"pushNotifications":true},"skills":[{"id":"banking","name":"은행 업무 · Banking","description":"잔액 조회, 이체, 재무 상담. Balances, transfers and advice.","tags":["banking"],"examples":["잔액 알려줘","엄마에게 5만원 보내줘","What is my balance?","Send 50000 won to Mom"]}],"extendedSkills":[],"extensions":[],"outputModes":["text/plain"],"listed":true},"mcp":{"tools":[]},"calls":["team-a/balance","team-b/transfer","team-c/advice"],"sandbox":{"replicas":1,"concurrency":256,"cpu":500,"memory":536870912,"timeout":300000,"queueTimeout":300000,"retries":0,"idleAfter":"never"}}	[{"path":"main.py","content":"IiIiVGhlIGJhbmsncyBmcm9udCBkZXNrLiBJdCByb3V0ZXMgZWFjaCBtZXNzYWdlIHRvIHRoZSBzdWItYWdlbnRzIHRoYXQgaXQgbmVlZHMuIiIiCgppbXBvcnQgYXN5bmNpbwppbXBvcnQgcmUKZnJvbSBjb2xsZWN0aW9ucy5hYmMgaW1wb3J0IEFzeW5jSXRlcmF0b3IKZnJvbSB0eXBpbmcgaW1wb3J0IEFueQoKaW1wb3J0IG1vaW0KCiMgQnkgc3ViLWFnZW50LCBpbiBwbGFjZSBvZiBhIG1vZGVsJ3MgY2hvaWNlIG9mIHRvb2wuCklOVEVOVFMgPSB7CiAgICAiYmFsYW5jZSI6IHIi7J6U7JWhfOyelOqzoHzslrzrp4ggPyjsnoh864KoKXxiYWxhbmNlfGhvdyBtdWNoIChtb25leSApPyhkbyBpIGhhdmV8aXMgKGlufGxlZnQpKSIsCiAgICAiYWR2aWNlIjogciLsobDslrh87LaU7LKcfOyDgeuLtHztiKzsnpB87J6s7YWM7YGsfOyggOy2lSg/ISA/6rOE7KKMKXxhZHZpW2NzXWV8cmVjb21tZW5kfGludmVzdHxcYnNhdihlfGluZylcYiIsCiAgICAidHJhbnNmZXIiOiByIuydtOyytHzshqHquIh867O064K0fHRyYW5zZmVyfFxiKHNlbmR8cGF5fHdpcmUpXGIiLAp9CkhFTFAgPSAi7J6U7JWhIOyhsO2ajCwg7J207LK0LCDsnqzrrLQg7IOB64u07J2EIOuPhOyZgOuTnOumveuLiOuLpC4gSSBjYW4gdGVsbCB5b3VyIGJhbGFuY2UsIG1ha2UgYSB0cmFuc2Zlciwgb3IgZ2l2ZSBhZHZpY2UuIgoKCmRlZiB0YWtlX3BlbmRpbmdfdHJhbnNmZXIoZGF0YTogZGljdFtzdHIsIEFueV0pIC0+IGRpY3Rbc3RyLCBzdHJdIHwgTm9uZToKICAgICIiIkl0IGNvdW50cyBvbmx5IHdoaWxlIGl0cyBxdWVzdGlvbiBpcyB0aGUgbGFzdCB0aGluZyB0aGF0IHRoZSBjdXN0b21lciB3YXMgdG9sZC4KCiAgICBPdGhlcndpc2UgYSAieWVzIiBtYXkgbWVhbiBzb21ldGhpbmcgZWxzZSwgb3IgdGhlIGN1c3RvbWVyIGhhcyBjYW5jZWxlZCB0aGUgdGFzayB0aGF0IGFza2VkLgogICAgIiIiCiAgICBwZW5kaW5nOiBkaWN0W3N0ciwgc3RyXSB8IE5vbmUgPSBkYXRhWyJtZW1vcnkiXS5wb3AoInBlbmRpbmciLCBOb25lKQogICAgdG9sZCA9IFtlYWNoWyJ0ZXh0Il0gZm9yIGVhY2ggaW4gZGF0YVsiYTJhIl1bImNvbnZlcnNhdGlvbiJdIGlmIGVhY2hbInJvbGUiXSA9PSAiYWdlbnQiXQogICAgcmV0dXJuIHBlbmRpbmcgaWYgcGVuZGluZyBhbmQgdG9sZCBhbmQgdG9sZFstMV0uZW5kc3dpdGgocGVuZGluZ1sicXVlc3Rpb24iXSkgZWxzZSBOb25lCgoKZGVmIGNoZWNrZWQoYWdlbnQ6IHN0ciwgYW5zd2VyOiBtb2ltLlJlc3VsdCkgLT4gbW9pbS5SZXN1bHQ6CiAgICBpZiBhbnN3ZXIuc3RhdGUgbm90IGluICgiY29tcGxldGVkIiwgImlucHV0LXJlcXVpcmVkIik6CiAgICAgICAgcmFpc2UgUnVudGltZUVycm9yKGYiVGhlIHthZ2VudH0gYWdlbnQgZGlkIG5vdCBmaW5pc2g6IHthbnN3ZXIudGV4dH0iKQogICAgcmV0dXJuIGFuc3dlcgoKCmFzeW5jIGRlZiBhc2soYWdlbnQ6IHN0ciwgcXVlc3Rpb246IHN0ciwgdGFza19pZDogc3RyIHwgTm9uZSkgLT4gbW9pbS5SZXN1bHQ6CiAgICByZXR1cm4gY2hlY2tlZChhZ2VudCwgYXdhaXQgbW9pbS5jYWxsKGFnZW50LCBxdWVzdGlvbiwgdGFza19pZD10YXNrX2lkKSkKCgphc3luYyBkZWYgcnVuKGRhdGE6IGRpY3Rbc3RyLCBBbnldKSAtPiBBc3luY0l0ZXJhdG9yW3N0ciB8IGRpY3Rbc3RyLCBBbnldXToKICAgIHF1ZXN0aW9uLCBwZW5kaW5nID0gZGF0YVsicXVlc3Rpb24iXSwgdGFrZV9wZW5kaW5nX3RyYW5zZmVyKGRhdGEpCiAgICBhZ2VudHMgPSBbYWdlbnQgZm9yIGFnZW50LCB3b3JkcyBpbiBJTlRFTlRTLml0ZW1zKCkgaWYgcmUuc2VhcmNoKHdvcmRzLCBxdWVzdGlvbiwgcmUuSSldCiAgICBpZiBwZW5kaW5nIGFuZCBub3QgYWdlbnRzOgogICAgICAgIGFnZW50cyA9IFsidHJhbnNmZXIiXQoKICAgIGlmIGFnZW50cyA9PSBbImFkdmljZSJdIGFuZCBub3QgcGVuZGluZzoKICAgICAgICBhZHZpY2UgPSBtb2ltLnN0cmVhbSgiYWR2aWNlIiwgcXVlc3Rpb24pCiAgICAgICAgYXN5bmMgZm9yIGNodW5rIGluIGFkdmljZToKICAgICAgICAgICAgeWllbGQgY2h1bmsKICAgICAgICBjaGVja2VkKCJhZHZpY2UiLCBhZHZpY2UucmVzdWx0KQogICAgICAgIHJldHVybgoKICAgIG9wZW5fdGFza3MgPSB7InRyYW5zZmVyIjogcGVuZGluZ1sidGFza0lkIl19IGlmIHBlbmRpbmcgZWxzZSB7fQogICAgYW5zd2VycyA9IGF3YWl0IGFzeW5jaW8uZ2F0aGVyKCooYXNrKGFnZW50LCBxdWVzdGlvbiwgb3Blbl90YXNrcy5nZXQoYWdlbnQpKSBmb3IgYWdlbnQgaW4gYWdlbnRzKSkKICAgIGxpbmVzID0gW2Fuc3dlci50ZXh0IGZvciBhbnN3ZXIgaW4gYW5zd2Vyc10KICAgIGlmICJ0cmFuc2ZlciIgaW4gYWdlbnRzOgogICAgICAgIGFza3MgPSBhbnN3ZXJzWy0xXS5zdGF0ZSA9PSAiaW5wdXQtcmVxdWlyZWQiCiAgICAgICAgcGVuZGluZyA9IHsidGFza0lkIjogYW5zd2Vyc1stMV0udGFza19pZCwgInF1ZXN0aW9uIjogbGluZXNbLTFdfSBpZiBhc2tzIGVsc2UgTm9uZQogICAgZWxpZiBwZW5kaW5nOgogICAgICAgICMgQSBxdWVzdGlvbiBvbiB0aGUgc2lkZSBoYXMgYmVlbiBhbnN3ZXJlZCwgYW5kIHRoZSB0cmFuc2ZlciBzdGlsbCB3YWl0cy4KICAgICAgICBsaW5lcy5hcHBlbmQocGVuZGluZ1sicXVlc3Rpb24iXSkKCiAgICBpZiBwZW5kaW5nOgogICAgICAgIGRhdGFbIm1lbW9yeSJdWyJwZW5kaW5nIl0gPSBwZW5kaW5nCiAgICBhcnRpZmFjdHMgPSBbZWFjaCBmb3IgYW5zd2VyIGluIGFuc3dlcnMgZm9yIGVhY2ggaW4gYW5zd2VyLmFydGlmYWN0cyBpZiBlYWNoLmdldCgibmFtZSIpICE9ICJyZXNwb25zZSJdCiAgICByZXN1bHQgPSB7CiAgICAgICAgInRleHQiOiAiXG4iLmpvaW4obGluZXMpIG9yIEhFTFAsCiAgICAgICAgImEyYV9zdGF0dXMiOiAiaW5wdXQtcmVxdWlyZWQiIGlmIHBlbmRpbmcgZWxzZSAiY29tcGxldGVkIiwKICAgICAgICAiYTJhX2FydGlmYWN0cyI6IGFydGlmYWN0cywKICAgIH0KICAgIHlpZWxkIHsiZXZlbnQiOiAicmVzdWx0IiwgImRhdGEiOiByZXN1bHR9Cg=="},{"path":"moim.yaml","content":"bmFtZTogbWFzdGVyCmNhbGxzOiBbdGVhbS1hL2JhbGFuY2UsIHRlYW0tYi90cmFuc2ZlciwgdGVhbS1jL2FkdmljZV0gIyBFYWNoIHRlYW0gZ3JhbnRzIGl0LCBhbmQgTW9pbSB0aGVuIGdpdmVzIGl0IHRoZSBrZXkuCmEyYToKICBuYW1lOiDsnYDtlokt66eI7Iqk7YSwLeyXkOydtOyghO2KuAogIGRlc2NyaXB0aW9uOiDsnpTslaEg7KGw7ZqMLCDsnbTssrQsIOyerOustCDsg4Hri7TsnYQg66eh7J2AIOyXkOydtOyghO2KuOyXkOqyjCDsl7DqsrDtlanri4jri6QuIFRoZSBiYW5rJ3MgZnJvbnQgZGVzayBmb3IgYmFsYW5jZXMsIHRyYW5zZmVycyBhbmQgYWR2aWNlLgogIHNraWxsczoKICAgIC0gaWQ6IGJhbmtpbmcKICAgICAgbmFtZTog7J2A7ZaJIOyXheustCDCtyBCYW5raW5nCiAgICAgIGRlc2NyaXB0aW9uOiDsnpTslaEg7KGw7ZqMLCDsnbTssrQsIOyerOustCDsg4Hri7QuIEJhbGFuY2VzLCB0cmFuc2ZlcnMgYW5kIGFkdmljZS4KICAgICAgZXhhbXBsZXM6IFvsnpTslaEg7JWM66Ck7KSYLCDsl4Trp4jsl5DqsowgNeunjOybkCDrs7TrgrTspJgsIFdoYXQgaXMgbXkgYmFsYW5jZT8sIFNlbmQgNTAwMDAgd29uIHRvIE1vbV0K"}]	\N	2026-12-29 14:53:46.732147+00
3	1	03f0d5cf3b9aea23d52735d6c5be4395732d365e58efa860aacbc6a3a6c1a3d8	{"name":"advice","tenant":"team-c","steps":["main.py"],"env":{},"a2a":{"name":"재무상담-에이전트","description":"저축과 투자를 상담합니다. Gives advice on saving and investing, as a stream.","version":"1.0","capabilities":{"streaming":true,"pushNotifications":true},"skills":[{"id":"advice","name":"재무 상담 · Advice","description":"저축과 투자에 관한 일반적인 조언. General advice on saving and investing.","tags":["advice"],"examples":["저축 방법을 추천해줘","Any advice on saving?"]}],"extendedSkills":[],"extensions":[],"outputModes":["text/plain"],"listed":true},"mcp":{"tools":[]},"calls":[],"sandbox":{"replicas":1,"concurrency":256,"cpu":500,"memory":536870912,"timeout":300000,"queueTimeout":300000,"retries":0,"idleAfter":"never"}}	[{"path":"main.py","content":"IiIiVGVhbSBDJ3MgYWdlbnQuIEEgZ2VuZXJhdG9yOiBlYWNoIHN0cmluZyB0aGF0IGl0IHlpZWxkcyByZWFjaGVzIHRoZSBjYWxsZXIgYXQgb25jZS4iIiIKCmltcG9ydCBhc3luY2lvCmltcG9ydCByZQpmcm9tIGNvbGxlY3Rpb25zLmFiYyBpbXBvcnQgQXN5bmNJdGVyYXRvcgpmcm9tIHR5cGluZyBpbXBvcnQgQW55CgpLT1JFQU4gPSAi66i87KCAIOyEnSDri6zsuZgg7IOd7Zmc67mE66W8IOu5hOyDgeq4iOycvOuhnCDrqqjsnLzshLjsmpQuIOq3uOuLpOydjCDsm5TquInrgqDrp4jri6Qg7J287KCVIOq4iOyVoeydhCDsoIDstpUg6rOE7KKM66GcIOyYruq4sOyEuOyalC4iCkVOR0xJU0ggPSAiRmlyc3Qgc2V0IGFzaWRlIHRocmVlIG1vbnRocyBvZiBleHBlbnNlcy4gVGhlbiBtb3ZlIGEgZml4ZWQgc3VtIHRvIHNhdmluZ3Mgb24gZXZlcnkgcGF5ZGF5LiIKCgphc3luYyBkZWYgcnVuKGRhdGE6IGRpY3Rbc3RyLCBBbnldKSAtPiBBc3luY0l0ZXJhdG9yW3N0cl06CiAgICBhZHZpY2UgPSBLT1JFQU4gaWYgcmUuc2VhcmNoKCJb6rCALe2eo10iLCBkYXRhWyJxdWVzdGlvbiJdKSBlbHNlIEVOR0xJU0gKICAgIGZvciB3b3JkIGluIHJlLmZpbmRhbGwociJcUytccyoiLCBhZHZpY2UpOgogICAgICAgIGF3YWl0IGFzeW5jaW8uc2xlZXAoMC4wMikgICMgQSBtb2RlbCdzIHBhY2UuCiAgICAgICAgeWllbGQgd29yZAo="},{"path":"moim.yaml","content":"bmFtZTogYWR2aWNlCnRlbmFudDogdGVhbS1jCmEyYToKICBuYW1lOiDsnqzrrLTsg4Hri7Qt7JeQ7J207KCE7Yq4CiAgZGVzY3JpcHRpb246IOyggOy2leqzvCDtiKzsnpDrpbwg7IOB64u07ZWp64uI64ukLiBHaXZlcyBhZHZpY2Ugb24gc2F2aW5nIGFuZCBpbnZlc3RpbmcsIGFzIGEgc3RyZWFtLgogIHNraWxsczoKICAgIC0gaWQ6IGFkdmljZQogICAgICBuYW1lOiDsnqzrrLQg7IOB64u0IMK3IEFkdmljZQogICAgICBkZXNjcmlwdGlvbjog7KCA7LaV6rO8IO2IrOyekOyXkCDqtIDtlZwg7J2867CY7KCB7J24IOyhsOyWuC4gR2VuZXJhbCBhZHZpY2Ugb24gc2F2aW5nIGFuZCBpbnZlc3RpbmcuCiAgICAgIGV4YW1wbGVzOiBb7KCA7LaVIOuwqeuyleydhCDstpTsspztlbTspJgsIEFueSBhZHZpY2Ugb24gc2F2aW5nP10K"}]	\N	2026-12-29 14:53:46.833937+00
2	1	08b8cb559582af1e594fd930472c62d325e040d37c4292c556788ff4ada2e4af	{"name":"balance","tenant":"team-a","steps":["main.py"],"env":{},"a2a":{"name":"잔액조회-에이전트","description":"계좌 잔액을 알려 줍니다. Tells the customer's account balances.","version":"1.0","capabilities":{"streaming":true,"pushNotifications":true},"skills":[],"extendedSkills":[],"extensions":[],"outputModes":["text/plain"],"listed":true},"mcp":{"tools":[{"name":"get_balance","description":"계좌 잔액 조회. Look up an account's balance.","inputSchema":{"type":"object","properties":{"account":{"type":"string","enum":["checking","savings"]}}}}]},"calls":[],"sandbox":{"replicas":1,"concurrency":256,"cpu":500,"memory":536870912,"timeout":300000,"queueTimeout":300000,"retries":0,"idleAfter":"never"}}	[{"path":"main.py","content":"IiIiVGVhbSBBJ3MgYWdlbnQuIEEgcGxhaW4gZnVuY3Rpb24sIHdoaWNoIE1vaW0gcnVucyBpbiBhIHRocmVhZCwgYXMgYmxvY2tpbmcgZGF0YWJhc2UgY29kZSB3b3VsZCBuZWVkLiIiIgoKaW1wb3J0IHJlCmZyb20gdHlwaW5nIGltcG9ydCBBbnkKCiMgU3RhbmRzIGluIGZvciB0aGUgYmFuaydzIGxlZGdlci4KQUNDT1VOVFMgPSB7ImNoZWNraW5nIjogKCLsnoXstpzquIgg6rOE7KKMIiwgMV8yNTBfMDAwKSwgInNhdmluZ3MiOiAoIuyggOy2lSDqs4TsoowiLCA4XzQwMF8wMDApfQoKCmRlZiBydW4oZGF0YTogZGljdFtzdHIsIEFueV0pIC0+IHN0cjoKICAgIHF1ZXN0aW9uID0gZGF0YVsicXVlc3Rpb24iXQogICAgYWNjb3VudCA9IGRhdGEuZ2V0KCJhY2NvdW50Iikgb3IgKAogICAgICAgICJzYXZpbmdzIiBpZiByZS5zZWFyY2goIuyggOy2lSA/6rOE7KKMfHNhdmluZ3MgYWNjb3VudCIsIHF1ZXN0aW9uLCByZS5JKSBlbHNlICJjaGVja2luZyIKICAgICkKICAgIGtvcmVhbl9uYW1lLCB3b24gPSBBQ0NPVU5UU1thY2NvdW50XQogICAgaWYgcmUuc2VhcmNoKCJb6rCALe2eo10iLCBxdWVzdGlvbik6CiAgICAgICAgcmV0dXJuIGYie2tvcmVhbl9uYW1lfSDsnpTslaHsnYAge3dvbjosfeybkOyeheuLiOuLpC4iCiAgICByZXR1cm4gZiJZb3VyIHthY2NvdW50fSBhY2NvdW50IGJhbGFuY2UgaXMge3dvbjosfSB3b24uIgo="},{"path":"moim.yaml","content":"bmFtZTogYmFsYW5jZQp0ZW5hbnQ6IHRlYW0tYQphMmE6CiAgbmFtZTog7J6U7JWh7KGw7ZqMLeyXkOydtOyghO2KuAogIGRlc2NyaXB0aW9uOiDqs4Tsoowg7J6U7JWh7J2EIOyVjOugpCDspI3ri4jri6QuIFRlbGxzIHRoZSBjdXN0b21lcidzIGFjY291bnQgYmFsYW5jZXMuCm1jcDoKICB0b29sczogIyBFYWNoIHRvb2wgaXMgYWxzbyBhIHNraWxsIG9uIHRoZSBhZ2VudCdzIGNhcmQuCiAgICAtIG5hbWU6IGdldF9iYWxhbmNlCiAgICAgIGRlc2NyaXB0aW9uOiDqs4Tsoowg7J6U7JWhIOyhsO2ajC4gTG9vayB1cCBhbiBhY2NvdW50J3MgYmFsYW5jZS4KICAgICAgaW5wdXRTY2hlbWE6CiAgICAgICAgdHlwZTogb2JqZWN0CiAgICAgICAgcHJvcGVydGllczoKICAgICAgICAgIGFjY291bnQ6IHsgdHlwZTogc3RyaW5nLCBlbnVtOiBbY2hlY2tpbmcsIHNhdmluZ3NdIH0K"}]	\N	2026-12-29 14:53:46.825179+00
4	1	e4ce02e2c66f7fb907b1432e275cf6c443b2b15c66eb8e30fa72375dfa6d273c	{"name":"transfer","tenant":"team-b","steps":["main.py"],"env":{},"a2a":{"name":"이체처리-에이전트","description":"고객이 확인하면 이체합니다. Moves money after the customer confirms.","version":"1.0","capabilities":{"streaming":true,"pushNotifications":true},"skills":[{"id":"transfer","name":"이체 · Transfer","description":"받는 분과 금액을 확인받은 뒤 한 번만 이체합니다. Confirms recipient and amount, then pays once.","tags":["transfer"],"examples":["엄마에게 5만원 보내줘","Send 50000 won to Mom"]}],"extendedSkills":[],"extensions":[],"outputModes":["text/plain"],"listed":true},"mcp":{"tools":[]},"calls":[],"sandbox":{"replicas":1,"concurrency":256,"cpu":500,"memory":536870912,"timeout":300000,"queueTimeout":300000,"retries":0,"idleAfter":"never"}}	[{"path":"main.py","content":"IiIiVGVhbSBCJ3MgYWdlbnQuIEl0IGFza3MgYmVmb3JlIGl0IHBheXMuCgpJdCBwYXlzIG9uY2UgYmVjYXVzZSBNb2ltIHN0YXJ0cyBlYWNoIHR1cm4gYXQgbW9zdCBvbmNlLCBhbmQgdGFrZXMgbm8gbWVzc2FnZSBmb3IgYSB0YXNrIHRoYXQgaGFzIGVuZGVkLgoiIiIKCmltcG9ydCByZQpmcm9tIHR5cGluZyBpbXBvcnQgQW55Cgpmcm9tIHdvcmRpbmcgaW1wb3J0IFBIUkFTRVMsIGFza3NfZm9yX3RyYW5zZmVyLCByZWFkX2Ftb3VudCwgcmVhZF9hbnN3ZXIsIHJlYWRfcmVjaXBpZW50CgoKZGVmIHBheSh0YXNrX2lkOiBzdHIsIG9yZGVyOiBkaWN0W3N0ciwgQW55XSkgLT4gZGljdFtzdHIsIEFueV06CiAgICAiIiJTdGFuZHMgaW4gZm9yIHRoZSBiYW5rJ3MgbGVkZ2VyLiBBIHJlYWwgb25lIHNob3VsZCB0YWtlIHRoZSB0YXNrJ3MgaWQgYXMgaXRzIGlkZW1wb3RlbmN5IGtleS4iIiIKICAgIHByaW50KGYicGFpZCB7b3JkZXJbJ2Ftb3VudCddfSB3b24iKQogICAgcmV0dXJuIHsicmVjZWlwdElkIjogdGFza19pZCwgImFtb3VudCI6IG9yZGVyWyJhbW91bnQiXSwgInJlY2lwaWVudCI6IG9yZGVyWyJyZWNpcGllbnQiXX0KCgphc3luYyBkZWYgcnVuKGRhdGE6IGRpY3Rbc3RyLCBBbnldKSAtPiBkaWN0W3N0ciwgQW55XToKICAgIHRleHQsIG1lbW9yeSwgdGFza19pZCA9IGRhdGFbInF1ZXN0aW9uIl0sIGRhdGFbIm1lbW9yeSJdLCBkYXRhWyJhMmEiXVsidGFza0lkIl0KICAgICMgS2VwdCBieSB0YXNrLCBzbyB0aGF0IHR3byB0cmFuc2ZlcnMgaW4gb25lIGNvbnZlcnNhdGlvbiBjYW5ub3QgY29uZmlybSBlYWNoIG90aGVyLgogICAgb3JkZXIgPSBtZW1vcnkucG9wKHRhc2tfaWQsIE5vbmUpCiAgICBhbnN3ZXIgPSByZWFkX2Fuc3dlcih0ZXh0KSBpZiBvcmRlciBlbHNlIE5vbmUKICAgIG9yZGVyID0gb3JkZXIgb3IgewogICAgICAgICJsYW5ndWFnZSI6ICJrbyIgaWYgcmUuc2VhcmNoKCJb6rCALe2eo10iLCB0ZXh0KSBlbHNlICJlbiIsCiAgICAgICAgImFtb3VudCI6IE5vbmUsCiAgICAgICAgInJlY2lwaWVudCI6IE5vbmUsCiAgICB9CiAgICBwaHJhc2VzID0gUEhSQVNFU1tvcmRlclsibGFuZ3VhZ2UiXV0KCiAgICBpZiBhbnN3ZXIgPT0gIm5vIjoKICAgICAgICByZXR1cm4geyJ0ZXh0IjogcGhyYXNlc1siZGVjbGluZWQiXX0KICAgIGlmIGFuc3dlciA9PSAieWVzIiBhbmQgb3JkZXJbImFtb3VudCJdOgogICAgICAgIHJlY2VpcHQgPSB7Im5hbWUiOiAicmVjZWlwdCIsICJwYXJ0cyI6IFt7ImRhdGEiOiBwYXkodGFza19pZCwgb3JkZXIpfV19CiAgICAgICAgcmV0dXJuIHsidGV4dCI6IHBocmFzZXNbInBhaWQiXS5mb3JtYXQoKipvcmRlciksICJhMmFfYXJ0aWZhY3RzIjogW3JlY2VpcHRdfQoKICAgICMgT25jZSBhbiBvcmRlciBoYXMgYmVlbiByZWFkIGJhY2ssIG9ubHkgYSBuZXcgcmVxdWVzdCBjaGFuZ2VzIGl0LgogICAgaWYgbm90IG9yZGVyWyJhbW91bnQiXSBvciBhc2tzX2Zvcl90cmFuc2Zlcih0ZXh0KToKICAgICAgICBvcmRlclsiYW1vdW50Il0gPSByZWFkX2Ftb3VudCh0ZXh0KSBvciBvcmRlclsiYW1vdW50Il0KICAgICAgICBvcmRlclsicmVjaXBpZW50Il0gPSByZWFkX3JlY2lwaWVudCh0ZXh0KSBvciBvcmRlclsicmVjaXBpZW50Il0gb3IgcGhyYXNlc1sib3duIGFjY291bnQiXQogICAgbWVtb3J5W3Rhc2tfaWRdID0gb3JkZXIKICAgIHF1ZXN0aW9uID0gcGhyYXNlc1siY29uZmlybSIgaWYgb3JkZXJbImFtb3VudCJdIGVsc2UgImhvdyBtdWNoIl0KICAgIHJldHVybiB7InRleHQiOiBxdWVzdGlvbi5mb3JtYXQoKipvcmRlciksICJhMmFfc3RhdHVzIjogImlucHV0LXJlcXVpcmVkIn0K"},{"path":"moim.yaml","content":"bmFtZTogdHJhbnNmZXIKdGVuYW50OiB0ZWFtLWIKYTJhOgogIG5hbWU6IOydtOyytOyymOumrC3sl5DsnbTsoITtirgKICBkZXNjcmlwdGlvbjog6rOg6rCd7J20IO2ZleyduO2VmOuptCDsnbTssrTtlanri4jri6QuIE1vdmVzIG1vbmV5IGFmdGVyIHRoZSBjdXN0b21lciBjb25maXJtcy4KICBza2lsbHM6CiAgICAtIGlkOiB0cmFuc2ZlcgogICAgICBuYW1lOiDsnbTssrQgwrcgVHJhbnNmZXIKICAgICAgZGVzY3JpcHRpb246IOuwm+uKlCDrtoTqs7wg6riI7JWh7J2EIO2ZleyduOuwm+ydgCDrkqQg7ZWcIOuyiOunjCDsnbTssrTtlanri4jri6QuIENvbmZpcm1zIHJlY2lwaWVudCBhbmQgYW1vdW50LCB0aGVuIHBheXMgb25jZS4KICAgICAgZXhhbXBsZXM6IFvsl4Trp4jsl5DqsowgNeunjOybkCDrs7TrgrTspJgsIFNlbmQgNTAwMDAgd29uIHRvIE1vbV0Kc2FuZGJveDoKICByZXRyaWVzOiAwICMgVGhlIGRlZmF1bHQsIGFuZCB0aGUgcmlnaHQgb25lIGhlcmU6IGEgdHVybiB0aGF0IG1heSBoYXZlIHBhaWQgbXVzdCBub3QgcnVuIGFnYWluLgo="},{"path":"wording.py","content":"IiIiUmVhZHMgYW5kIHdyaXRlcyB0aGUgZmV3IHNlbnRlbmNlcyB0aGF0IGEgdHJhbnNmZXIgbmVlZHMsIGluIEtvcmVhbiBhbmQgRW5nbGlzaCwgd2l0aG91dCBhIG1vZGVsLiIiIgoKaW1wb3J0IHJlCmZyb20gZGVjaW1hbCBpbXBvcnQgRGVjaW1hbAoKUEhSQVNFUyA9IHsKICAgICJrbyI6IHsKICAgICAgICAiY29uZmlybSI6ICLrsJvripQg67aE7J2AIHtyZWNpcGllbnR9LCDquIjslaHsnYAge2Ftb3VudDosfeybkOyeheuLiOuLpC4g7J207LK07ZWg6rmM7JqUPyAo64SkL+yVhOuLiOyalCkiLAogICAgICAgICJob3cgbXVjaCI6ICLslrzrp4jrpbwg7J207LK07ZWg6rmM7JqUPyAo7JiIOiA166eM7JuQKSIsCiAgICAgICAgInBhaWQiOiAi7J207LK06rCAIOyZhOujjOuQmOyXiOyKteuLiOuLpC4g67Cb64qUIOu2hOydgCB7cmVjaXBpZW50fSwg6riI7JWh7J2AIHthbW91bnQ6LH3sm5DsnoXri4jri6QuIiwKICAgICAgICAiZGVjbGluZWQiOiAi7J207LK066W8IOy3qOyGjO2WiOyKteuLiOuLpC4g7Lac6riI65CcIOq4iOyVoeydgCDsl4bsirXri4jri6QuIiwKICAgICAgICAib3duIGFjY291bnQiOiAi67O47J24IOyggOy2lSDqs4TsoowiLAogICAgfSwKICAgICJlbiI6IHsKICAgICAgICAiY29uZmlybSI6ICJUcmFuc2ZlciB7YW1vdW50Oix9IHdvbiB0byB7cmVjaXBpZW50fT8gKHllcy9ubykiLAogICAgICAgICJob3cgbXVjaCI6ICJIb3cgbXVjaCB3b3VsZCB5b3UgbGlrZSB0byB0cmFuc2ZlciwgaW4gd29uPyAoRm9yIGV4YW1wbGU6IDUwMDAwKSIsCiAgICAgICAgInBhaWQiOiAiVHJhbnNmZXIgY29tcGxldGVkOiB7YW1vdW50Oix9IHdvbiB0byB7cmVjaXBpZW50fS4iLAogICAgICAgICJkZWNsaW5lZCI6ICJUaGUgdHJhbnNmZXIgaXMgY2FuY2VsZWQuIE5vIG1vbmV5IGhhcyBtb3ZlZC4iLAogICAgICAgICJvd24gYWNjb3VudCI6ICJ5b3VyIHNhdmluZ3MgYWNjb3VudCIsCiAgICB9LAp9CgpfTk8gPSAoCiAgICByIl5cVyoobm98bm9wZXxufHN0b3ApXGJ8XGIoY2FuY2VsfGRvblsnXHUyMDE5XT90fGRvIG5vdHxuZXZlciBtaW5kKVxiIgogICAgciJ87JWE64uIfOyVhOuHqHzst6jshox87Iur7Ja0fFvtlZjrgrRd7KeAID/rp4h87JWIID8o64+8fO2VtHztlaB867O0KSIKKQpfWUVTID0gKAogICAgciJ5ZXN8eXx5ZWFofHllcHxva3xva2F5fHN1cmV8Y29uZmlybShlZCk/fGdvIGFoZWFkfHByb2NlZWQiCiAgICByInzrhKR87JiIfOuEtXzsnZF86re4656Y7JqUP3zsoovslYTsmpQ/fOunnuyVhOyalD9866ee7Iq164uI64ukfCjtmZXsnbh87KeE7ZaJKSjtlbQgP+ykmHztlbQgP+yjvOyEuOyalHztlanri4jri6QpPyIKKQpfUE9MSVRFID0gciJwbGVhc2V8dGhhbmtzfHRoYW5rIHlvdXxkbyBpdHxzZW5kIGl0fCjrs7TrgrR87J207LK07ZW0fOyGoeq4iO2VtCkgPyjspJh87KO87IS47JqUKSIKX1ZFUkIgPSByInNlbmR8dHJhbnNmZXJ8cGF5fHdpcmUiCgpfRklHVVJFID0gciIoPzwhW1x3LC4kLV0pXGR7MSwxNX0oPzosXGR7M30pKig/OlwuXGQrKT8oPyFbXGQtXXxbLC5dXGQpIgpfRElHSVRTID0gIuydvOydtOyCvOyCrOyYpOycoey5oO2MlOq1rCIKX1VOSVRTID0geyLsi60iOiAxMCwgIuuwsSI6IDEwMCwgIuyynCI6IDEwMDAsICLrp4wiOiAxMCoqNCwgIuyWtSI6IDEwKio4fQpfTlVNQkVSID0gcmYie19GSUdVUkV9KD86W+yLreuwseyynOunjOyWtV0rID9cZHt7MCw0fX0pe3swLDZ9fSIKX1NQRUxUX05VTUJFUiA9IHJmIig/PCFcdykoPzpbe19ESUdJVFN9XT9b7Iut67Cx7LKc66eM7Ja1XSA/KXt7MSw4fX0iCgoKZGVmIGFza3NfZm9yX3RyYW5zZmVyKHRleHQ6IHN0cikgLT4gYm9vbDoKICAgIHJldHVybiByZS5zZWFyY2gocmYi7J207LK0fOyGoeq4iHzrs7TrgrR8XGIoe19WRVJCfSlcYiIsIHRleHQsIHJlLkkpIGlzIG5vdCBOb25lCgoKZGVmIHJlYWRfYW5zd2VyKHRleHQ6IHN0cikgLT4gc3RyIHwgTm9uZToKICAgICIiIkEgeWVzIGNvdW50cyBvbmx5IHdoZW4gdGhlIG1lc3NhZ2Ugc2F5cyBub3RoaW5nIGVsc2U6ICJ5ZXMsIGJ1dCBvbmx5IGhhbGYiIGlzIG5vIGNvbnNlbnQuIiIiCiAgICB0ZXh0ID0gdGV4dC5zdHJpcCgpLmxvd2VyKCkKICAgIGlmIHJlLnNlYXJjaChfTk8sIHRleHQpOgogICAgICAgIHJldHVybiAibm8iCiAgICB3b3JkcyA9IHJlLnN1YihyIltccywuIX5dKyIsICIgIiwgdGV4dCkuc3RyaXAoKQogICAgcmV0dXJuICJ5ZXMiIGlmIHJlLmZ1bGxtYXRjaChyZiIoe19ZRVN9KSggKHtfWUVTfXx7X1BPTElURX0pKXt7MCw1fX0iLCB3b3JkcykgZWxzZSBOb25lCgoKZGVmIF92YWx1ZV9vZihudW1iZXI6IHN0cikgLT4gRGVjaW1hbDoKICAgIHRvdGFsID0gZ3JvdXAgPSBkaWdpdHMgPSBEZWNpbWFsKDApCiAgICBmb3IgdG9rZW4gaW4gcmUuZmluZGFsbChyIltcZC5dK3xb6rCALe2eo10iLCBudW1iZXIucmVwbGFjZSgiLCIsICIiKSk6CiAgICAgICAgaWYgdG9rZW4gaW4gKCLrp4wiLCAi7Ja1Iik6CiAgICAgICAgICAgIHRvdGFsLCBncm91cCwgZGlnaXRzID0gdG90YWwgKyAoKGdyb3VwICsgZGlnaXRzKSBvciAxKSAqIF9VTklUU1t0b2tlbl0sIERlY2ltYWwoMCksIERlY2ltYWwoMCkKICAgICAgICBlbGlmIHRva2VuIGluIF9VTklUUzoKICAgICAgICAgICAgZ3JvdXAsIGRpZ2l0cyA9IGdyb3VwICsgKGRpZ2l0cyBvciAxKSAqIF9VTklUU1t0b2tlbl0sIERlY2ltYWwoMCkKICAgICAgICBlbHNlOgogICAgICAgICAgICBkaWdpdHMgPSBEZWNpbWFsKF9ESUdJVFMuaW5kZXgodG9rZW4pICsgMSBpZiB0b2tlbiBpbiBfRElHSVRTIGVsc2UgdG9rZW4pCiAgICByZXR1cm4gdG90YWwgKyBncm91cCArIGRpZ2l0cwoKCmRlZiByZWFkX2Ftb3VudCh0ZXh0OiBzdHIpIC0+IGludCB8IE5vbmU6CiAgICAiIiJXaG9sZSB3b24sIGZyb20gIjUwLDAwMCB3b24iLCAiMeunjCA17LKc7JuQIiBvciAi7Jik66eM7JuQIi4gTm9uZSB1bmxlc3MgdGhlIHRleHQgaGFzIGV4YWN0bHkgb25lIGFtb3VudC4iIiIKICAgIGluX3dvbiA9IHJlLmZpbmRhbGwocmYiKHtfTlVNQkVSfXx7X1NQRUxUX05VTUJFUn0pID8oPzrsm5B8d29ufGtydykiLCB0ZXh0LCByZS5JKQogICAgIyBBIG51bWJlciB3aXRob3V0ICJ3b24iIGNvdW50cyBvbmx5IHdoZXJlIG5vIG90aGVyIHVuaXQgZm9sbG93cyBpdC4KICAgIGZvdW5kID0gaW5fd29uIG9yIHJlLmZpbmRhbGwocmYiKHtfTlVNQkVSfSkoPz1cVyokfCB0byB8ID8oPzrsnbTssrR87Iah6riIfOuztOuCtCkpIiwgdGV4dCkKICAgIGFtb3VudHMgPSBbX3ZhbHVlX29mKGVhY2gpIGZvciBlYWNoIGluIGZvdW5kXQogICAgcmV0dXJuIGludChhbW91bnRzWzBdKSBpZiBsZW4oYW1vdW50cykgPT0gMSBhbmQgYW1vdW50c1swXSA+PSAxIGFuZCBhbW91bnRzWzBdICUgMSA9PSAwIGVsc2UgTm9uZQoKCmRlZiByZWFkX3JlY2lwaWVudCh0ZXh0OiBzdHIpIC0+IHN0ciB8IE5vbmU6CiAgICBwYXR0ZXJucyA9ICgKICAgICAgICByIihcU3sxLDQwfT8pID8oPzrsl5Dqsox87ZWc7YWMfOq7mCkiLAogICAgICAgIHIiKFxkezIsNn0oPzotXGR7Miw4fSl7MiwzfSkiLAogICAgICAgIHJmIlxiKD86e19WRVJCfSlcYi57ezAsODB9fT9cYnRvICgoPzpteSB8dGhlICk/W1x3LV17ezEsNDB9fSkiLAogICAgICAgIHJmIlxiKD86e19WRVJCfSkgKD8hYWJvdXQgfGFyb3VuZCB8YW5vdGhlciApKCg/Om15IHx0aGUgKT9bYS16XXt7MSw0MH19KSBcJD9cZCIsCiAgICApCiAgICByZXR1cm4gbmV4dCgoZm91bmRbMV0gZm9yIGVhY2ggaW4gcGF0dGVybnMgaWYgKGZvdW5kIDo9IHJlLnNlYXJjaChlYWNoLCB0ZXh0LCByZS5JKSkpLCBOb25lKQo="}]	\N	2026-12-29 14:53:46.835894+00
9	1	190b9b3c00d54beaffde306c4df6562faa0817c2de07fb0a2900988f95dcec2c	{"name":"diary","steps":["main.py"],"env":{},"a2a":{"version":"1.0","capabilities":{"streaming":true,"pushNotifications":true},"skills":[],"extendedSkills":[],"extensions":[],"outputModes":["text/plain"],"listed":true},"mcp":{"tools":[]},"calls":[],"sandbox":{"replicas":1,"concurrency":256,"cpu":500,"memory":536870912,"timeout":300000,"queueTimeout":300000,"retries":0,"idleAfter":"never"}}	[{"path":"ledger.py","content":""},{"path":"main.py","content":"aW1wb3J0IG9zCgpkZWYgcnVuKGRhdGEpOgogICAgc2FpZCA9IGRhdGFbIm1lbW9yeSJdLnNldGRlZmF1bHQoInNhaWQiLCBbXSkKICAgIHNhaWQuYXBwZW5kKGRhdGFbInF1ZXN0aW9uIl0pCiAgICBwcmludCgidHVybiIsIGRhdGFbImEyYSJdWyJ0dXJuIl0pCiAgICBpZiBkYXRhWyJxdWVzdGlvbiJdID09ICJmYWlsIjoKICAgICAgICByYWlzZSBWYWx1ZUVycm9yKCJhcyBhc2tlZCIpCiAgICBpZiBkYXRhWyJxdWVzdGlvbiJdID09ICJhc2siOgogICAgICAgIHJldHVybiB7InRleHQiOiAiU3VyZT8iLCAiYTJhX3N0YXR1cyI6ICJpbnB1dC1yZXF1aXJlZCJ9CiAgICBlbnRyeSA9IHsic2FpZCI6IHNhaWQsICJzZWNyZXQiOiBvcy5lbnZpcm9uWyJUT0tFTiJdWzo6LTFdfQogICAgcmV0dXJuIHsidGV4dCI6ICJmaXJzdCIsICJhMmFfYXJ0aWZhY3RzIjogW3sibmFtZSI6ICJlbnRyeSIsICJwYXJ0cyI6IFt7ImRhdGEiOiBlbnRyeX0sIHsicmF3IjogIkFQOD0ifV19XX0K"},{"path":"moim.yaml","content":"eyJuYW1lIjoiZGlhcnkiLCJhMmEiOnt9fQ=="}]	\N	2026-12-29 14:53:48.509232+00
9	2	3ef81953fda61d3bd6a37ce6894c420c84a21bccd9ffb18d0ff2b8e5a1ffaced	{"name":"diary","steps":["main.py"],"env":{},"a2a":{"version":"1.0","capabilities":{"streaming":true,"pushNotifications":true},"skills":[],"extendedSkills":[],"extensions":[],"outputModes":["text/plain"],"listed":true},"mcp":{"tools":[]},"calls":[],"sandbox":{"replicas":1,"concurrency":256,"cpu":500,"memory":536870912,"timeout":300000,"queueTimeout":300000,"retries":0,"idleAfter":"never"}}	[{"path":"ledger.py","content":""},{"path":"main.py","content":"aW1wb3J0IG9zCgpkZWYgcnVuKGRhdGEpOgogICAgc2FpZCA9IGRhdGFbIm1lbW9yeSJdLnNldGRlZmF1bHQoInNhaWQiLCBbXSkKICAgIHNhaWQuYXBwZW5kKGRhdGFbInF1ZXN0aW9uIl0pCiAgICBwcmludCgidHVybiIsIGRhdGFbImEyYSJdWyJ0dXJuIl0pCiAgICBpZiBkYXRhWyJxdWVzdGlvbiJdID09ICJmYWlsIjoKICAgICAgICByYWlzZSBWYWx1ZUVycm9yKCJhcyBhc2tlZCIpCiAgICBpZiBkYXRhWyJxdWVzdGlvbiJdID09ICJhc2siOgogICAgICAgIHJldHVybiB7InRleHQiOiAiU3VyZT8iLCAiYTJhX3N0YXR1cyI6ICJpbnB1dC1yZXF1aXJlZCJ9CiAgICBlbnRyeSA9IHsic2FpZCI6IHNhaWQsICJzZWNyZXQiOiBvcy5lbnZpcm9uWyJUT0tFTiJdWzo6LTFdfQogICAgcmV0dXJuIHsidGV4dCI6ICJzZWNvbmQiLCAiYTJhX2FydGlmYWN0cyI6IFt7Im5hbWUiOiAiZW50cnkiLCAicGFydHMiOiBbeyJkYXRhIjogZW50cnl9LCB7InJhdyI6ICJBUDg9In1dfV19Cg=="},{"path":"moim.yaml","content":"eyJuYW1lIjoiZGlhcnkiLCJhMmEiOnt9fQ=="}]	\N	2026-12-29 14:53:48.818115+00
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
9	TOKEN	v1.5tahDgDpKOV8nlFy.iM7ySp/Oh2PTtTM36iVBqw==.FjIFImC0	2026-12-29 14:53:48.762855+00
11	CREDENTIAL	v1.Ygb63w72vW7LF8ZG.sUprITEOODhHgJmW6kNP5Q==.MjPxIzH8hDH6LjoeXp1NmN5Ek247dGDGtrFAG+mYrQ==	2026-12-29 14:53:50.012092+00
\.


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sessions (id, member_id, token_hash, address, created_at, expires_at) FROM stdin;
50eb5e26-ef08-4ec4-93dd-2ebe9ce29967	1	a6d4f41f0128ab1cbc8f68a3237ab2af74ae8d7f0185b5ac4e0190b986a4f64c	127.0.0.1	2026-12-29 14:53:47.842598+00	2026-12-30 02:53:47.842598+00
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
1	2026-12-29 14:53:49.696097+00	a85cb690-03f6-2634-1359-7b7106472a2d	e648de7fd03c24fb	92394b0e4b8ee3bf	01a2c24b-10cf-75cc-b54c-51cea1b1d311	9	f	{"traceId":"a85cb69003f6263413597b7106472a2d","spanId":"e648de7fd03c24fb","parentSpanId":"92394b0e4b8ee3bf","name":"authorize","kind":"INTERNAL","startedAt":1798556029124.691,"endedAt":1798556029128.16,"isError":false,"service":"moim-gateway","attributes":{"moim.call.depth":0,"a2a.task.id":"01a2c24b-10cf-75cc-b54c-51cea1b1d311","moim.workflow":"default/diary","moim.policy.reason":"key","moim.policy.outcome":"allowed","moim.tenant":"default","moim.agent.id":"h:c82d59c2be3ff8f346b2a69d"},"events":[],"links":[]}
2	2026-12-29 14:53:49.696097+00	a85cb690-03f6-2634-1359-7b7106472a2d	92394b0e4b8ee3bf	\N	01a2c24b-10cf-75cc-b54c-51cea1b1d311	9	f	{"traceId":"a85cb69003f6263413597b7106472a2d","spanId":"92394b0e4b8ee3bf","parentSpanId":null,"name":"SendMessage","kind":"SERVER","startedAt":1798556029116.184,"endedAt":1798556029180.078,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/diary","a2a.message.id":"h:82abafba9c40345f986d65aa","gen_ai.conversation.id":"h:0fc9b4ca0c90bef34c0f17f9","moim.call.depth":0,"a2a.task.id":"01a2c24b-10cf-75cc-b54c-51cea1b1d311","moim.turn.number":1,"a2a.task.state":"TASK_STATE_COMPLETED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:c82d59c2be3ff8f346b2a69d"},"events":[{"name":"moim.task.state_change","at":1798556029140,"attributes":{"a2a.task.id":"01a2c24b-10cf-75cc-b54c-51cea1b1d311","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798556029149}}],"links":[]}
3	2026-12-29 14:53:49.696097+00	0153926e-a401-d8ea-2c10-57129ca9b629	bff0d55ff7e7d39d	10132d4100375d19	01a2c24b-10fe-7227-b960-a20ee4e89282	9	f	{"traceId":"0153926ea401d8ea2c1057129ca9b629","spanId":"bff0d55ff7e7d39d","parentSpanId":"10132d4100375d19","name":"authorize","kind":"INTERNAL","startedAt":1798556029182.528,"endedAt":1798556029182.604,"isError":false,"service":"moim-gateway","attributes":{"moim.call.depth":0,"a2a.task.id":"01a2c24b-10fe-7227-b960-a20ee4e89282","moim.workflow":"default/diary","moim.policy.reason":"key","moim.policy.outcome":"allowed","moim.tenant":"default","moim.agent.id":"h:c82d59c2be3ff8f346b2a69d"},"events":[],"links":[]}
4	2026-12-29 14:53:49.696097+00	0153926e-a401-d8ea-2c10-57129ca9b629	10132d4100375d19	\N	01a2c24b-10fe-7227-b960-a20ee4e89282	9	f	{"traceId":"0153926ea401d8ea2c1057129ca9b629","spanId":"10132d4100375d19","parentSpanId":null,"name":"SendMessage","kind":"SERVER","startedAt":1798556029182.307,"endedAt":1798556029189.395,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/diary","a2a.message.id":"h:b4b82f480ad9b40968d5b2b8","gen_ai.conversation.id":"h:0fc9b4ca0c90bef34c0f17f9","moim.call.depth":0,"a2a.task.id":"01a2c24b-10fe-7227-b960-a20ee4e89282","moim.turn.number":1,"a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:c82d59c2be3ff8f346b2a69d"},"events":[{"name":"moim.task.state_change","at":1798556029183,"attributes":{"a2a.task.id":"01a2c24b-10fe-7227-b960-a20ee4e89282","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798556029185}}],"links":[]}
5	2026-12-29 14:53:49.696097+00	0fa08b32-520b-e354-0e23-e6a7ab1c49ee	6959102730abced7	48f889db325943a3	01a2c24b-1107-701f-ad39-2515705cb6c9	9	f	{"traceId":"0fa08b32520be3540e23e6a7ab1c49ee","spanId":"6959102730abced7","parentSpanId":"48f889db325943a3","name":"authorize","kind":"INTERNAL","startedAt":1798556029190.945,"endedAt":1798556029190.991,"isError":false,"service":"moim-gateway","attributes":{"moim.call.depth":0,"a2a.task.id":"01a2c24b-1107-701f-ad39-2515705cb6c9","moim.workflow":"default/diary","moim.policy.reason":"key","moim.policy.outcome":"allowed","moim.tenant":"default","moim.agent.id":"h:c82d59c2be3ff8f346b2a69d"},"events":[],"links":[]}
6	2026-12-29 14:53:49.696097+00	0fa08b32-520b-e354-0e23-e6a7ab1c49ee	48f889db325943a3	\N	01a2c24b-1107-701f-ad39-2515705cb6c9	9	f	{"traceId":"0fa08b32520be3540e23e6a7ab1c49ee","spanId":"48f889db325943a3","parentSpanId":null,"name":"SendMessage","kind":"SERVER","startedAt":1798556029190.849,"endedAt":1798556029196.894,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/diary","a2a.message.id":"h:81eaa037b87226bfe1fc52d9","gen_ai.conversation.id":"h:244de348219825e435426dbe","moim.call.depth":0,"a2a.task.id":"01a2c24b-1107-701f-ad39-2515705cb6c9","moim.turn.number":1,"a2a.task.state":"TASK_STATE_FAILED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:c82d59c2be3ff8f346b2a69d"},"events":[{"name":"moim.task.state_change","at":1798556029191,"attributes":{"a2a.task.id":"01a2c24b-1107-701f-ad39-2515705cb6c9","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798556029193}}],"links":[]}
7	2026-12-29 14:53:49.696097+00	edb85d68-f50c-2a50-f0d1-91d01b70e23d	bdfcf28b21c9d870	5c77a56fa44c59c6	01a2c24b-110e-7568-95d9-7b05c3d22e45	9	f	{"traceId":"edb85d68f50c2a50f0d191d01b70e23d","spanId":"bdfcf28b21c9d870","parentSpanId":"5c77a56fa44c59c6","name":"authorize","kind":"INTERNAL","startedAt":1798556029198.822,"endedAt":1798556029198.862,"isError":false,"service":"moim-gateway","attributes":{"moim.call.depth":0,"a2a.task.id":"01a2c24b-110e-7568-95d9-7b05c3d22e45","moim.workflow":"default/diary","moim.policy.reason":"key","moim.policy.outcome":"allowed","moim.tenant":"default","moim.agent.id":"h:c82d59c2be3ff8f346b2a69d"},"events":[],"links":[]}
8	2026-12-29 14:53:49.696097+00	edb85d68-f50c-2a50-f0d1-91d01b70e23d	5c77a56fa44c59c6	\N	01a2c24b-110e-7568-95d9-7b05c3d22e45	9	f	{"traceId":"edb85d68f50c2a50f0d191d01b70e23d","spanId":"5c77a56fa44c59c6","parentSpanId":null,"name":"SendMessage","kind":"SERVER","startedAt":1798556029198.729,"endedAt":1798556029206.178,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/diary","a2a.message.id":"h:af235f218950ac6047835afb","gen_ai.conversation.id":"h:73e6f032815127bbb335e1d8","moim.call.depth":0,"a2a.task.id":"01a2c24b-110e-7568-95d9-7b05c3d22e45","moim.turn.number":1,"a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:c82d59c2be3ff8f346b2a69d"},"events":[{"name":"moim.task.state_change","at":1798556029199,"attributes":{"a2a.task.id":"01a2c24b-110e-7568-95d9-7b05c3d22e45","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798556029201}}],"links":[]}
9	2026-12-29 14:53:49.696097+00	f85b6e9e-cc44-997e-839e-f56fe874d94f	f10cb3352fa8366d	\N	01a2c24b-110e-7568-95d9-7b05c3d22e45	9	f	{"traceId":"f85b6e9ecc44997e839ef56fe874d94f","spanId":"f10cb3352fa8366d","parentSpanId":null,"name":"end_task","kind":"INTERNAL","startedAt":1798556029211,"endedAt":1798556029213.382,"isError":false,"service":"moim-gateway","attributes":{"a2a.task.id":"01a2c24b-110e-7568-95d9-7b05c3d22e45","moim.workflow":"default/diary","a2a.task.state":"TASK_STATE_CANCELED","moim.tenant":"default","moim.agent.id":"h:c82d59c2be3ff8f346b2a69d"},"events":[{"name":"moim.task.state_change","at":1798556029211,"attributes":{"a2a.task.id":"01a2c24b-110e-7568-95d9-7b05c3d22e45","a2a.task.state":"TASK_STATE_CANCELED","moim.task.previous_state":"TASK_STATE_INPUT_REQUIRED","moim.collected_at":1798556029214}}],"links":[{"traceId":"edb85d68f50c2a50f0d191d01b70e23d","spanId":"5c77a56fa44c59c6"}]}
10	2026-12-29 14:53:49.696097+00	b6376854-92da-580a-8fde-c55657933095	a03916fd6941f5cd	3c61c7c88b682dc1	01a2c24b-110e-7568-95d9-7b05c3d22e45	9	f	{"traceId":"b637685492da580a8fdec55657933095","spanId":"a03916fd6941f5cd","parentSpanId":"3c61c7c88b682dc1","name":"authorize","kind":"INTERNAL","startedAt":1798556029207.564,"endedAt":1798556029207.604,"isError":false,"service":"moim-gateway","attributes":{"a2a.task.id":"01a2c24b-110e-7568-95d9-7b05c3d22e45","moim.workflow":"default/diary","moim.policy.reason":"key","moim.policy.outcome":"allowed","moim.tenant":"default","moim.agent.id":"h:c82d59c2be3ff8f346b2a69d"},"events":[],"links":[]}
11	2026-12-29 14:53:49.696097+00	b6376854-92da-580a-8fde-c55657933095	3c61c7c88b682dc1	\N	01a2c24b-110e-7568-95d9-7b05c3d22e45	9	f	{"traceId":"b637685492da580a8fdec55657933095","spanId":"3c61c7c88b682dc1","parentSpanId":null,"name":"CancelTask","kind":"SERVER","startedAt":1798556029207.455,"endedAt":1798556029214.407,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/diary","a2a.task.id":"01a2c24b-110e-7568-95d9-7b05c3d22e45","gen_ai.conversation.id":"h:73e6f032815127bbb335e1d8","a2a.task.state":"TASK_STATE_CANCELED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"CancelTask","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:c82d59c2be3ff8f346b2a69d"},"events":[],"links":[{"traceId":"edb85d68f50c2a50f0d191d01b70e23d","spanId":"5c77a56fa44c59c6"}]}
12	2026-12-29 14:53:49.696097+00	af6c32cc-9717-caa2-860c-9b7c83004724	cea4a0da6f1f98d5	688248dbcb0e7241	01a2c24b-1125-77e6-b0e9-d9539bc5b8d6	9	f	{"traceId":"af6c32cc9717caa2860c9b7c83004724","spanId":"cea4a0da6f1f98d5","parentSpanId":"688248dbcb0e7241","name":"authorize","kind":"INTERNAL","startedAt":1798556029216.909,"endedAt":1798556029216.95,"isError":false,"service":"moim-gateway","attributes":{"moim.call.depth":0,"a2a.task.id":"01a2c24b-1125-77e6-b0e9-d9539bc5b8d6","moim.workflow":"default/diary","moim.policy.reason":"key","moim.policy.outcome":"allowed","moim.tenant":"default","moim.agent.id":"h:c82d59c2be3ff8f346b2a69d"},"events":[],"links":[]}
13	2026-12-29 14:53:49.696097+00	af6c32cc-9717-caa2-860c-9b7c83004724	688248dbcb0e7241	\N	01a2c24b-1125-77e6-b0e9-d9539bc5b8d6	9	f	{"traceId":"af6c32cc9717caa2860c9b7c83004724","spanId":"688248dbcb0e7241","parentSpanId":null,"name":"SendMessage","kind":"SERVER","startedAt":1798556029216.817,"endedAt":1798556029227.997,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/diary","gen_ai.conversation.id":"h:9b9e5e643d3101ee6a46dfa9","moim.call.depth":0,"a2a.task.id":"01a2c24b-1125-77e6-b0e9-d9539bc5b8d6","moim.turn.number":1,"a2a.task.state":"TASK_STATE_COMPLETED","moim.binding":"JSONRPC","moim.dialect":"genos","a2a.method.name":"SendMessage","moim.tenant":"default","moim.agent.id":"h:c82d59c2be3ff8f346b2a69d"},"events":[{"name":"moim.task.state_change","at":1798556029221,"attributes":{"a2a.task.id":"01a2c24b-1125-77e6-b0e9-d9539bc5b8d6","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798556029223}}],"links":[]}
14	2026-12-29 14:53:49.696097+00	a19e7ad3-9a25-5f08-7542-889dadd31285	5dc0cd063256b23e	ae0748ed7080d4e6	01a2c24b-10cf-75cc-b54c-51cea1b1d311	9	f	{"traceId":"a19e7ad39a255f087542889dadd31285","spanId":"5dc0cd063256b23e","parentSpanId":"ae0748ed7080d4e6","name":"authorize","kind":"INTERNAL","startedAt":1798556029611.324,"endedAt":1798556029611.391,"isError":false,"service":"moim-gateway","attributes":{"a2a.task.id":"01a2c24b-10cf-75cc-b54c-51cea1b1d311","moim.workflow":"default/diary","moim.policy.reason":"key","moim.policy.outcome":"allowed","moim.tenant":"default","moim.agent.id":"h:c82d59c2be3ff8f346b2a69d"},"events":[],"links":[]}
15	2026-12-29 14:53:49.696097+00	a19e7ad3-9a25-5f08-7542-889dadd31285	ae0748ed7080d4e6	\N	01a2c24b-10cf-75cc-b54c-51cea1b1d311	9	f	{"traceId":"a19e7ad39a255f087542889dadd31285","spanId":"ae0748ed7080d4e6","parentSpanId":null,"name":"CreateTaskPushNotificationConfig","kind":"SERVER","startedAt":1798556029611.082,"endedAt":1798556029625.982,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/diary","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"CreateTaskPushNotificationConfig","a2a.protocol.version":"1.0","a2a.task.id":"01a2c24b-10cf-75cc-b54c-51cea1b1d311","moim.tenant":"default","moim.agent.id":"h:c82d59c2be3ff8f346b2a69d"},"events":[],"links":[{"traceId":"a85cb69003f6263413597b7106472a2d","spanId":"92394b0e4b8ee3bf"}]}
16	2026-12-29 14:53:49.696873+00	a85cb690-03f6-2634-1359-7b7106472a2d	dd69e367c162f45d	92394b0e4b8ee3bf	01a2c24b-10cf-75cc-b54c-51cea1b1d311	9	f	{"traceId":"a85cb69003f6263413597b7106472a2d","spanId":"dd69e367c162f45d","parentSpanId":"92394b0e4b8ee3bf","name":"queue_wait","kind":"INTERNAL","startedAt":1798556029140.033,"endedAt":1798556029148.992,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/diary","a2a.task.id":"01a2c24b-10cf-75cc-b54c-51cea1b1d311","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:c82d59c2be3ff8f346b2a69d"},"events":[],"links":[]}
17	2026-12-29 14:53:49.696873+00	a85cb690-03f6-2634-1359-7b7106472a2d	e957240e371961ee	7981c470043d6489	01a2c24b-10cf-75cc-b54c-51cea1b1d311	9	f	{"traceId":"a85cb69003f6263413597b7106472a2d","spanId":"e957240e371961ee","parentSpanId":"7981c470043d6489","name":"run_step","kind":"INTERNAL","startedAt":1798556029156.382,"endedAt":1798556029156.909,"isError":false,"service":"moim-task-worker","attributes":{"a2a.task.id":"01a2c24b-10cf-75cc-b54c-51cea1b1d311","moim.step.file":"main.py","moim.workflow":"default/diary","moim.tenant":"default","moim.agent.id":"h:c82d59c2be3ff8f346b2a69d"},"events":[],"links":[]}
18	2026-12-29 14:53:49.696873+00	a85cb690-03f6-2634-1359-7b7106472a2d	7981c470043d6489	92394b0e4b8ee3bf	01a2c24b-10cf-75cc-b54c-51cea1b1d311	9	f	{"traceId":"a85cb69003f6263413597b7106472a2d","spanId":"7981c470043d6489","parentSpanId":"92394b0e4b8ee3bf","name":"invoke_workflow","kind":"CONSUMER","startedAt":1798556029148.992,"endedAt":1798556029176.367,"isError":false,"service":"moim-task-worker","attributes":{"gen_ai.operation.name":"invoke_workflow","a2a.task.id":"01a2c24b-10cf-75cc-b54c-51cea1b1d311","moim.workflow":"default/diary","moim.turn.number":1,"moim.turn.attempt":1,"moim.call.depth":0,"gen_ai.conversation.id":"h:0fc9b4ca0c90bef34c0f17f9","a2a.message.id":"h:82abafba9c40345f986d65aa","a2a.task.state":"TASK_STATE_COMPLETED","moim.tenant":"default","moim.agent.id":"h:c82d59c2be3ff8f346b2a69d"},"events":[{"name":"moim.task.state_change","at":1798556029148.992,"attributes":{"a2a.task.id":"01a2c24b-10cf-75cc-b54c-51cea1b1d311","a2a.task.state":"TASK_STATE_WORKING","moim.task.previous_state":"TASK_STATE_SUBMITTED","moim.collected_at":1798556029152}},{"name":"moim.task.state_change","at":1798556029171,"attributes":{"a2a.task.id":"01a2c24b-10cf-75cc-b54c-51cea1b1d311","a2a.task.state":"TASK_STATE_COMPLETED","moim.task.previous_state":"TASK_STATE_WORKING","moim.collected_at":1798556029180}},{"name":"moim.artifact","at":1798556029176.367,"attributes":{"moim.artifact.id":"h:7f5ef3fbdab2c2c280b4db6f","moim.artifact.outcome":"complete"}},{"name":"moim.artifact","at":1798556029176.367,"attributes":{"moim.artifact.id":"h:8b88f0f192180a11c67d88c9","moim.artifact.outcome":"complete"}}],"links":[{"traceId":"a85cb69003f6263413597b7106472a2d","spanId":"92394b0e4b8ee3bf"}]}
19	2026-12-29 14:53:49.696873+00	0153926e-a401-d8ea-2c10-57129ca9b629	a875ad686fb4440d	10132d4100375d19	01a2c24b-10fe-7227-b960-a20ee4e89282	9	f	{"traceId":"0153926ea401d8ea2c1057129ca9b629","spanId":"a875ad686fb4440d","parentSpanId":"10132d4100375d19","name":"queue_wait","kind":"INTERNAL","startedAt":1798556029183.433,"endedAt":1798556029184.941,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/diary","a2a.task.id":"01a2c24b-10fe-7227-b960-a20ee4e89282","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:c82d59c2be3ff8f346b2a69d"},"events":[],"links":[]}
20	2026-12-29 14:53:49.696873+00	0153926e-a401-d8ea-2c10-57129ca9b629	5c01f5f0f74b79ee	60dd76295f50488e	01a2c24b-10fe-7227-b960-a20ee4e89282	9	f	{"traceId":"0153926ea401d8ea2c1057129ca9b629","spanId":"5c01f5f0f74b79ee","parentSpanId":"60dd76295f50488e","name":"run_step","kind":"INTERNAL","startedAt":1798556029187.029,"endedAt":1798556029187.262,"isError":false,"service":"moim-task-worker","attributes":{"a2a.task.id":"01a2c24b-10fe-7227-b960-a20ee4e89282","moim.step.file":"main.py","moim.workflow":"default/diary","moim.tenant":"default","moim.agent.id":"h:c82d59c2be3ff8f346b2a69d"},"events":[],"links":[]}
21	2026-12-29 14:53:49.696873+00	0153926e-a401-d8ea-2c10-57129ca9b629	60dd76295f50488e	10132d4100375d19	01a2c24b-10fe-7227-b960-a20ee4e89282	9	f	{"traceId":"0153926ea401d8ea2c1057129ca9b629","spanId":"60dd76295f50488e","parentSpanId":"10132d4100375d19","name":"invoke_workflow","kind":"CONSUMER","startedAt":1798556029184.941,"endedAt":1798556029188.721,"isError":false,"service":"moim-task-worker","attributes":{"gen_ai.operation.name":"invoke_workflow","a2a.task.id":"01a2c24b-10fe-7227-b960-a20ee4e89282","moim.workflow":"default/diary","moim.turn.number":1,"moim.turn.attempt":1,"moim.call.depth":0,"gen_ai.conversation.id":"h:0fc9b4ca0c90bef34c0f17f9","a2a.message.id":"h:b4b82f480ad9b40968d5b2b8","a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.tenant":"default","moim.agent.id":"h:c82d59c2be3ff8f346b2a69d"},"events":[{"name":"moim.task.state_change","at":1798556029184.941,"attributes":{"a2a.task.id":"01a2c24b-10fe-7227-b960-a20ee4e89282","a2a.task.state":"TASK_STATE_WORKING","moim.task.previous_state":"TASK_STATE_SUBMITTED","moim.collected_at":1798556029186}},{"name":"moim.task.state_change","at":1798556029187,"attributes":{"a2a.task.id":"01a2c24b-10fe-7227-b960-a20ee4e89282","a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.task.previous_state":"TASK_STATE_WORKING","moim.collected_at":1798556029190}}],"links":[{"traceId":"0153926ea401d8ea2c1057129ca9b629","spanId":"10132d4100375d19"}]}
22	2026-12-29 14:53:49.696873+00	0fa08b32-520b-e354-0e23-e6a7ab1c49ee	e56338457a2e43e1	48f889db325943a3	01a2c24b-1107-701f-ad39-2515705cb6c9	9	f	{"traceId":"0fa08b32520be3540e23e6a7ab1c49ee","spanId":"e56338457a2e43e1","parentSpanId":"48f889db325943a3","name":"queue_wait","kind":"INTERNAL","startedAt":1798556029191.611,"endedAt":1798556029192.613,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/diary","moim.turn.failed":true,"a2a.task.id":"01a2c24b-1107-701f-ad39-2515705cb6c9","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:c82d59c2be3ff8f346b2a69d"},"events":[],"links":[]}
23	2026-12-29 14:53:49.696873+00	0fa08b32-520b-e354-0e23-e6a7ab1c49ee	3f93302842ffc7cf	ccd464e6cb00b72e	01a2c24b-1107-701f-ad39-2515705cb6c9	9	f	{"traceId":"0fa08b32520be3540e23e6a7ab1c49ee","spanId":"3f93302842ffc7cf","parentSpanId":"ccd464e6cb00b72e","name":"run_step","kind":"INTERNAL","startedAt":1798556029194.223,"endedAt":1798556029194.402,"isError":true,"service":"moim-task-worker","attributes":{"a2a.task.id":"01a2c24b-1107-701f-ad39-2515705cb6c9","error.type":"EXCEPTION","moim.step.file":"main.py","moim.workflow":"default/diary","moim.turn.failed":true,"exception.type":"ValueError","moim.tenant":"default","moim.agent.id":"h:c82d59c2be3ff8f346b2a69d"},"events":[],"links":[]}
24	2026-12-29 14:53:49.696873+00	0fa08b32-520b-e354-0e23-e6a7ab1c49ee	ccd464e6cb00b72e	48f889db325943a3	01a2c24b-1107-701f-ad39-2515705cb6c9	9	f	{"traceId":"0fa08b32520be3540e23e6a7ab1c49ee","spanId":"ccd464e6cb00b72e","parentSpanId":"48f889db325943a3","name":"invoke_workflow","kind":"CONSUMER","startedAt":1798556029192.613,"endedAt":1798556029196.31,"isError":true,"service":"moim-task-worker","attributes":{"gen_ai.operation.name":"invoke_workflow","a2a.task.id":"01a2c24b-1107-701f-ad39-2515705cb6c9","moim.workflow":"default/diary","moim.turn.number":1,"moim.turn.attempt":1,"moim.call.depth":0,"gen_ai.conversation.id":"h:244de348219825e435426dbe","a2a.message.id":"h:81eaa037b87226bfe1fc52d9","moim.turn.failed":true,"a2a.task.state":"TASK_STATE_FAILED","error.type":"STEP_FAILED","moim.tenant":"default","moim.agent.id":"h:c82d59c2be3ff8f346b2a69d"},"events":[{"name":"moim.task.state_change","at":1798556029192.613,"attributes":{"a2a.task.id":"01a2c24b-1107-701f-ad39-2515705cb6c9","a2a.task.state":"TASK_STATE_WORKING","moim.task.previous_state":"TASK_STATE_SUBMITTED","moim.collected_at":1798556029194}},{"name":"moim.task.state_change","at":1798556029195,"attributes":{"a2a.task.id":"01a2c24b-1107-701f-ad39-2515705cb6c9","a2a.task.state":"TASK_STATE_FAILED","moim.task.previous_state":"TASK_STATE_WORKING","moim.collected_at":1798556029197}}],"links":[{"traceId":"0fa08b32520be3540e23e6a7ab1c49ee","spanId":"48f889db325943a3"}]}
25	2026-12-29 14:53:49.696873+00	edb85d68-f50c-2a50-f0d1-91d01b70e23d	2bb133692fc250fc	5c77a56fa44c59c6	01a2c24b-110e-7568-95d9-7b05c3d22e45	9	f	{"traceId":"edb85d68f50c2a50f0d191d01b70e23d","spanId":"2bb133692fc250fc","parentSpanId":"5c77a56fa44c59c6","name":"queue_wait","kind":"INTERNAL","startedAt":1798556029199.575,"endedAt":1798556029200.647,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/diary","a2a.task.id":"01a2c24b-110e-7568-95d9-7b05c3d22e45","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:c82d59c2be3ff8f346b2a69d"},"events":[],"links":[]}
26	2026-12-29 14:53:49.696873+00	edb85d68-f50c-2a50-f0d1-91d01b70e23d	2be579d3e70e225f	c35b6967469c3e9e	01a2c24b-110e-7568-95d9-7b05c3d22e45	9	f	{"traceId":"edb85d68f50c2a50f0d191d01b70e23d","spanId":"2be579d3e70e225f","parentSpanId":"c35b6967469c3e9e","name":"run_step","kind":"INTERNAL","startedAt":1798556029201.953,"endedAt":1798556029202.145,"isError":false,"service":"moim-task-worker","attributes":{"a2a.task.id":"01a2c24b-110e-7568-95d9-7b05c3d22e45","moim.step.file":"main.py","moim.workflow":"default/diary","moim.tenant":"default","moim.agent.id":"h:c82d59c2be3ff8f346b2a69d"},"events":[],"links":[]}
27	2026-12-29 14:53:49.696873+00	edb85d68-f50c-2a50-f0d1-91d01b70e23d	c35b6967469c3e9e	5c77a56fa44c59c6	01a2c24b-110e-7568-95d9-7b05c3d22e45	9	f	{"traceId":"edb85d68f50c2a50f0d191d01b70e23d","spanId":"c35b6967469c3e9e","parentSpanId":"5c77a56fa44c59c6","name":"invoke_workflow","kind":"CONSUMER","startedAt":1798556029200.647,"endedAt":1798556029205.575,"isError":false,"service":"moim-task-worker","attributes":{"gen_ai.operation.name":"invoke_workflow","a2a.task.id":"01a2c24b-110e-7568-95d9-7b05c3d22e45","moim.workflow":"default/diary","moim.turn.number":1,"moim.turn.attempt":1,"moim.call.depth":0,"gen_ai.conversation.id":"h:73e6f032815127bbb335e1d8","a2a.message.id":"h:af235f218950ac6047835afb","a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.tenant":"default","moim.agent.id":"h:c82d59c2be3ff8f346b2a69d"},"events":[{"name":"moim.task.state_change","at":1798556029200.647,"attributes":{"a2a.task.id":"01a2c24b-110e-7568-95d9-7b05c3d22e45","a2a.task.state":"TASK_STATE_WORKING","moim.task.previous_state":"TASK_STATE_SUBMITTED","moim.collected_at":1798556029202}},{"name":"moim.task.state_change","at":1798556029204,"attributes":{"a2a.task.id":"01a2c24b-110e-7568-95d9-7b05c3d22e45","a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.task.previous_state":"TASK_STATE_WORKING","moim.collected_at":1798556029206}}],"links":[{"traceId":"edb85d68f50c2a50f0d191d01b70e23d","spanId":"5c77a56fa44c59c6"}]}
28	2026-12-29 14:53:49.696873+00	af6c32cc-9717-caa2-860c-9b7c83004724	da258dbc100953cb	688248dbcb0e7241	01a2c24b-1125-77e6-b0e9-d9539bc5b8d6	9	f	{"traceId":"af6c32cc9717caa2860c9b7c83004724","spanId":"da258dbc100953cb","parentSpanId":"688248dbcb0e7241","name":"queue_wait","kind":"INTERNAL","startedAt":1798556029221.931,"endedAt":1798556029223.091,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/diary","a2a.task.id":"01a2c24b-1125-77e6-b0e9-d9539bc5b8d6","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:c82d59c2be3ff8f346b2a69d"},"events":[],"links":[]}
29	2026-12-29 14:53:49.696873+00	af6c32cc-9717-caa2-860c-9b7c83004724	aac012e955c3f79a	77c33ae087b8b763	01a2c24b-1125-77e6-b0e9-d9539bc5b8d6	9	f	{"traceId":"af6c32cc9717caa2860c9b7c83004724","spanId":"aac012e955c3f79a","parentSpanId":"77c33ae087b8b763","name":"run_step","kind":"INTERNAL","startedAt":1798556029224.527,"endedAt":1798556029224.714,"isError":false,"service":"moim-task-worker","attributes":{"a2a.task.id":"01a2c24b-1125-77e6-b0e9-d9539bc5b8d6","moim.step.file":"main.py","moim.workflow":"default/diary","moim.tenant":"default","moim.agent.id":"h:c82d59c2be3ff8f346b2a69d"},"events":[],"links":[]}
30	2026-12-29 14:53:49.696873+00	af6c32cc-9717-caa2-860c-9b7c83004724	77c33ae087b8b763	688248dbcb0e7241	01a2c24b-1125-77e6-b0e9-d9539bc5b8d6	9	f	{"traceId":"af6c32cc9717caa2860c9b7c83004724","spanId":"77c33ae087b8b763","parentSpanId":"688248dbcb0e7241","name":"invoke_workflow","kind":"CONSUMER","startedAt":1798556029223.091,"endedAt":1798556029226.158,"isError":false,"service":"moim-task-worker","attributes":{"gen_ai.operation.name":"invoke_workflow","a2a.task.id":"01a2c24b-1125-77e6-b0e9-d9539bc5b8d6","moim.workflow":"default/diary","moim.turn.number":1,"moim.turn.attempt":1,"moim.call.depth":0,"gen_ai.conversation.id":"h:9b9e5e643d3101ee6a46dfa9","a2a.message.id":"h:61c27f9e79c425e6f8d545b0","a2a.task.state":"TASK_STATE_COMPLETED","moim.tenant":"default","moim.agent.id":"h:c82d59c2be3ff8f346b2a69d"},"events":[{"name":"moim.task.state_change","at":1798556029223.091,"attributes":{"a2a.task.id":"01a2c24b-1125-77e6-b0e9-d9539bc5b8d6","a2a.task.state":"TASK_STATE_WORKING","moim.task.previous_state":"TASK_STATE_SUBMITTED","moim.collected_at":1798556029224}},{"name":"moim.task.state_change","at":1798556029225,"attributes":{"a2a.task.id":"01a2c24b-1125-77e6-b0e9-d9539bc5b8d6","a2a.task.state":"TASK_STATE_COMPLETED","moim.task.previous_state":"TASK_STATE_WORKING","moim.collected_at":1798556029227}},{"name":"moim.artifact","at":1798556029226.158,"attributes":{"moim.artifact.id":"h:923e74393ad3246131fd49c2","moim.artifact.outcome":"complete"}},{"name":"moim.artifact","at":1798556029226.158,"attributes":{"moim.artifact.id":"h:39d901dd9c26bead8c0f5182","moim.artifact.outcome":"complete"}}],"links":[{"traceId":"af6c32cc9717caa2860c9b7c83004724","spanId":"688248dbcb0e7241"}]}
31	2026-12-29 14:53:49.696873+00	a85cb690-03f6-2634-1359-7b7106472a2d	37f09e93da9202b0	92394b0e4b8ee3bf	01a2c24b-10cf-75cc-b54c-51cea1b1d311	9	f	{"traceId":"a85cb69003f6263413597b7106472a2d","spanId":"37f09e93da9202b0","parentSpanId":"92394b0e4b8ee3bf","name":"push","kind":"CLIENT","startedAt":1798556029633.719,"endedAt":1798556029650.985,"isError":false,"service":"moim-task-worker","attributes":{"a2a.task.id":"01a2c24b-10cf-75cc-b54c-51cea1b1d311","moim.workflow":"default/diary","moim.push.delivery_id":"14ba6aec-a204-940e-defc-9d4b081ec2ea.5","moim.push.attempt":1,"http.response.status_code":204,"moim.tenant":"default","moim.agent.id":"h:c82d59c2be3ff8f346b2a69d"},"events":[],"links":[{"traceId":"a85cb69003f6263413597b7106472a2d","spanId":"92394b0e4b8ee3bf"}]}
32	2026-12-29 14:53:50.51833+00	e1386a36-91b1-76ed-b71a-d78f7e579eb1	d5bba039eee0ec8a	\N	\N	\N	f	{"traceId":"e1386a3691b176edb71ad78f7e579eb1","spanId":"d5bba039eee0ec8a","parentSpanId":null,"name":"GetAgentCard","kind":"CLIENT","startedAt":1798556029985.304,"endedAt":1798556030011.305,"isError":false,"service":"moim-admin-api","attributes":{"a2a.method.name":"GetAgentCard","moim.binding":"HTTP+JSON","moim.dialect":"1.0","moim.workflow":"default/elsewhere","moim.peer":"default/elsewhere","http.response.status_code":200,"a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:d7c1fc4a73f4503ad42edf5f"},"events":[],"links":[]}
33	2026-12-29 14:53:50.826533+00	4c706247-3f1f-aa82-742a-340eaff23fc9	bd197760e8899f7c	e691207aebae5345	01a2c24b-156f-77cb-a8da-825a952dcc3f	11	f	{"traceId":"4c7062473f1faa82742a340eaff23fc9","spanId":"bd197760e8899f7c","parentSpanId":"e691207aebae5345","name":"authorize","kind":"INTERNAL","startedAt":1798556030318.854,"endedAt":1798556030319.321,"isError":false,"service":"moim-gateway","attributes":{"moim.call.depth":0,"a2a.task.id":"01a2c24b-156f-77cb-a8da-825a952dcc3f","moim.workflow":"default/elsewhere","moim.policy.reason":"member","moim.policy.outcome":"allowed","moim.tenant":"default","moim.agent.id":"h:d7c1fc4a73f4503ad42edf5f"},"events":[],"links":[]}
34	2026-12-29 14:53:50.826533+00	4c706247-3f1f-aa82-742a-340eaff23fc9	e691207aebae5345	\N	01a2c24b-156f-77cb-a8da-825a952dcc3f	11	f	{"traceId":"4c7062473f1faa82742a340eaff23fc9","spanId":"e691207aebae5345","parentSpanId":null,"name":"SendStreamingMessage","kind":"SERVER","startedAt":1798556030316.308,"endedAt":1798556030402.75,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/elsewhere","a2a.message.id":"h:99d94e0faedfd97aaf777629","gen_ai.conversation.id":"h:6726b83d3b2d21fd39355b7c","moim.call.depth":0,"a2a.task.id":"01a2c24b-156f-77cb-a8da-825a952dcc3f","moim.turn.number":1,"a2a.task.state":"TASK_STATE_COMPLETED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendStreamingMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:d7c1fc4a73f4503ad42edf5f"},"events":[{"name":"moim.task.state_change","at":1798556030320,"attributes":{"a2a.task.id":"01a2c24b-156f-77cb-a8da-825a952dcc3f","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798556030324}}],"links":[]}
35	2026-12-29 14:53:50.826533+00	7097184a-7803-fee7-2df4-c507dc66fb13	5ebe585ba224605d	a13b08a1d239c55e	01a2c24b-156f-77cb-a8da-825a952dcc3f	11	f	{"traceId":"7097184a7803fee72df4c507dc66fb13","spanId":"5ebe585ba224605d","parentSpanId":"a13b08a1d239c55e","name":"authorize","kind":"INTERNAL","startedAt":1798556030411.427,"endedAt":1798556030411.57,"isError":false,"service":"moim-gateway","attributes":{"a2a.task.id":"01a2c24b-156f-77cb-a8da-825a952dcc3f","moim.workflow":"default/elsewhere","moim.policy.reason":"member","moim.policy.outcome":"allowed","moim.tenant":"default","moim.agent.id":"h:d7c1fc4a73f4503ad42edf5f"},"events":[],"links":[]}
36	2026-12-29 14:53:50.826533+00	7097184a-7803-fee7-2df4-c507dc66fb13	a13b08a1d239c55e	\N	01a2c24b-156f-77cb-a8da-825a952dcc3f	11	f	{"traceId":"7097184a7803fee72df4c507dc66fb13","spanId":"a13b08a1d239c55e","parentSpanId":null,"name":"GetTask","kind":"SERVER","startedAt":1798556030411.309,"endedAt":1798556030414.627,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/elsewhere","a2a.task.id":"01a2c24b-156f-77cb-a8da-825a952dcc3f","gen_ai.conversation.id":"h:6726b83d3b2d21fd39355b7c","a2a.task.state":"TASK_STATE_COMPLETED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"GetTask","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:d7c1fc4a73f4503ad42edf5f"},"events":[],"links":[{"traceId":"4c7062473f1faa82742a340eaff23fc9","spanId":"e691207aebae5345"}]}
37	2026-12-29 14:53:50.826533+00	34d50590-e367-d8eb-820c-deab7959c630	a30384c2d3ce9051	9a27cec2586ec176	01a2c24b-16ff-75a1-9d9a-64afb6d52eb7	1	f	{"traceId":"34d50590e367d8eb820cdeab7959c630","spanId":"a30384c2d3ce9051","parentSpanId":"9a27cec2586ec176","name":"authorize","kind":"INTERNAL","startedAt":1798556030719.449,"endedAt":1798556030719.55,"isError":false,"service":"moim-gateway","attributes":{"moim.call.depth":0,"a2a.task.id":"01a2c24b-16ff-75a1-9d9a-64afb6d52eb7","moim.workflow":"default/master","moim.policy.reason":"member","moim.policy.outcome":"allowed","moim.tenant":"default","moim.agent.id":"h:e8ca898b29c9a92811bd2280"},"events":[],"links":[]}
38	2026-12-29 14:53:50.826533+00	34d50590-e367-d8eb-820c-deab7959c630	65042200283e2523	d4cb06aa67d29aab	01a2c24b-16ff-75a1-9d9a-64afb6d52eb7	1	f	{"traceId":"34d50590e367d8eb820cdeab7959c630","spanId":"65042200283e2523","parentSpanId":"d4cb06aa67d29aab","name":"GetAgentCard","kind":"SERVER","startedAt":1798556030789.203,"endedAt":1798556030793.284,"isError":false,"service":"moim-gateway","attributes":{"a2a.method.name":"GetAgentCard","moim.binding":"HTTP+JSON","moim.dialect":"1.0","a2a.protocol.version":"1.0","moim.parent_task.id":"01a2c24b-16ff-75a1-9d9a-64afb6d52eb7","moim.call.depth":1,"moim.workflow":"team-b/transfer","moim.tenant":"team-b","moim.agent.id":"h:bf74795035d966d4762f3cb2"},"events":[],"links":[]}
39	2026-12-29 14:53:50.826533+00	34d50590-e367-d8eb-820c-deab7959c630	b9916a12dc954fd3	bd50e77844a5bc58	01a2c24b-16ff-75a1-9d9a-64afb6d52eb7	1	f	{"traceId":"34d50590e367d8eb820cdeab7959c630","spanId":"b9916a12dc954fd3","parentSpanId":"bd50e77844a5bc58","name":"GetAgentCard","kind":"SERVER","startedAt":1798556030788.801,"endedAt":1798556030794.342,"isError":false,"service":"moim-gateway","attributes":{"a2a.method.name":"GetAgentCard","moim.binding":"HTTP+JSON","moim.dialect":"1.0","a2a.protocol.version":"1.0","moim.parent_task.id":"01a2c24b-16ff-75a1-9d9a-64afb6d52eb7","moim.call.depth":1,"moim.workflow":"team-a/balance","moim.tenant":"team-a","moim.agent.id":"h:80aedfe6b61a473d69426e09"},"events":[],"links":[]}
40	2026-12-29 14:53:50.826533+00	34d50590-e367-d8eb-820c-deab7959c630	3c43cc998c8d9ac6	46ee0d0093b39dda	01a2c24b-16ff-75a1-9d9a-64afb6d52eb7	1	f	{"traceId":"34d50590e367d8eb820cdeab7959c630","spanId":"3c43cc998c8d9ac6","parentSpanId":"46ee0d0093b39dda","name":"GetAgentCard","kind":"SERVER","startedAt":1798556030787.899,"endedAt":1798556030794.484,"isError":false,"service":"moim-gateway","attributes":{"a2a.method.name":"GetAgentCard","moim.binding":"HTTP+JSON","moim.dialect":"1.0","a2a.protocol.version":"1.0","moim.parent_task.id":"01a2c24b-16ff-75a1-9d9a-64afb6d52eb7","moim.call.depth":1,"moim.workflow":"team-c/advice","moim.tenant":"team-c","moim.agent.id":"h:1cc50462e1b7ce5d66125cf6"},"events":[],"links":[]}
41	2026-12-29 14:53:50.826533+00	34d50590-e367-d8eb-820c-deab7959c630	5589ea6e2381cbe6	e786a955850bc695	01a2c24b-1751-74ca-b601-9c5fad602c03	4	f	{"traceId":"34d50590e367d8eb820cdeab7959c630","spanId":"5589ea6e2381cbe6","parentSpanId":"e786a955850bc695","name":"authorize","kind":"INTERNAL","startedAt":1798556030797.629,"endedAt":1798556030800.742,"isError":false,"service":"moim-gateway","attributes":{"moim.call.depth":1,"a2a.task.id":"01a2c24b-1751-74ca-b601-9c5fad602c03","moim.parent_task.id":"01a2c24b-16ff-75a1-9d9a-64afb6d52eb7","moim.workflow":"team-b/transfer","moim.policy.reason":"key","moim.policy.outcome":"allowed","moim.tenant":"team-b","moim.agent.id":"h:bf74795035d966d4762f3cb2"},"events":[],"links":[]}
42	2026-12-29 14:53:50.826533+00	34d50590-e367-d8eb-820c-deab7959c630	e786a955850bc695	1b48fc22eabf2e15	01a2c24b-1751-74ca-b601-9c5fad602c03	4	f	{"traceId":"34d50590e367d8eb820cdeab7959c630","spanId":"e786a955850bc695","parentSpanId":"1b48fc22eabf2e15","name":"SendStreamingMessage","kind":"SERVER","startedAt":1798556030797.543,"endedAt":1798556030815.342,"isError":false,"service":"moim-gateway","attributes":{"moim.parent_task.id":"01a2c24b-16ff-75a1-9d9a-64afb6d52eb7","moim.call.depth":1,"moim.workflow":"team-b/transfer","a2a.message.id":"h:6833e8f944ed8c820d859190","gen_ai.conversation.id":"h:a95979d8545e5dfe9c93409c","a2a.task.id":"01a2c24b-1751-74ca-b601-9c5fad602c03","moim.turn.number":1,"a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.binding":"HTTP+JSON","moim.dialect":"1.0","a2a.method.name":"SendStreamingMessage","a2a.protocol.version":"1.0","moim.tenant":"team-b","moim.agent.id":"h:bf74795035d966d4762f3cb2"},"events":[{"name":"moim.task.state_change","at":1798556030802,"attributes":{"a2a.task.id":"01a2c24b-1751-74ca-b601-9c5fad602c03","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798556030805}}],"links":[]}
43	2026-12-29 14:53:50.826533+00	34d50590-e367-d8eb-820c-deab7959c630	9a27cec2586ec176	\N	01a2c24b-16ff-75a1-9d9a-64afb6d52eb7	1	f	{"traceId":"34d50590e367d8eb820cdeab7959c630","spanId":"9a27cec2586ec176","parentSpanId":null,"name":"SendStreamingMessage","kind":"SERVER","startedAt":1798556030716.109,"endedAt":1798556030818.285,"isError":false,"service":"moim-gateway","attributes":{"moim.workflow":"default/master","a2a.message.id":"h:b47672012613d3053641b477","gen_ai.conversation.id":"h:a2f5c3f07c3e057ecb2a2dde","moim.call.depth":0,"a2a.task.id":"01a2c24b-16ff-75a1-9d9a-64afb6d52eb7","moim.turn.number":1,"a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.method.name":"SendStreamingMessage","a2a.protocol.version":"1.0","moim.tenant":"default","moim.agent.id":"h:e8ca898b29c9a92811bd2280"},"events":[{"name":"moim.task.state_change","at":1798556030720,"attributes":{"a2a.task.id":"01a2c24b-16ff-75a1-9d9a-64afb6d52eb7","a2a.task.state":"TASK_STATE_SUBMITTED","moim.collected_at":1798556030724}}],"links":[]}
44	2026-12-29 14:53:50.892763+00	4c706247-3f1f-aa82-742a-340eaff23fc9	7fa12f25b9d79e39	682e04c666ae1f1d	01a2c24b-156f-77cb-a8da-825a952dcc3f	11	t	{"traceId":"4c7062473f1faa82742a340eaff23fc9","spanId":"7fa12f25b9d79e39","parentSpanId":"682e04c666ae1f1d","name":"SendStreamingMessage","kind":"CLIENT","startedAt":1798556030346.299,"endedAt":1798556030389.259,"isError":false,"service":"moim-task-worker","attributes":{"a2a.method.name":"SendStreamingMessage","moim.binding":"JSONRPC","moim.dialect":"1.0","a2a.protocol.version":"1.0","a2a.message.id":"h:4f74dc95ed37d92e3414a8cd","moim.parent_task.id":"01a2c24b-156f-77cb-a8da-825a952dcc3f","moim.workflow":"default/elsewhere","moim.peer":"default/elsewhere","a2a.task.state":"TASK_STATE_COMPLETED","a2a.task.id":"h:067a9b27b2aba9fc3f2d72cc","gen_ai.conversation.id":"h:ab65ba5febd79bc04cb57a37","moim.tenant":"default","moim.agent.id":"h:d7c1fc4a73f4503ad42edf5f"},"events":[],"links":[]}
45	2026-12-29 14:53:50.892763+00	4c706247-3f1f-aa82-742a-340eaff23fc9	5e9ac731e5926805	e691207aebae5345	01a2c24b-156f-77cb-a8da-825a952dcc3f	11	f	{"traceId":"4c7062473f1faa82742a340eaff23fc9","spanId":"5e9ac731e5926805","parentSpanId":"e691207aebae5345","name":"queue_wait","kind":"INTERNAL","startedAt":1798556030320.482,"endedAt":1798556030330.716,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/elsewhere","a2a.task.id":"01a2c24b-156f-77cb-a8da-825a952dcc3f","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:d7c1fc4a73f4503ad42edf5f"},"events":[],"links":[]}
46	2026-12-29 14:53:50.892763+00	4c706247-3f1f-aa82-742a-340eaff23fc9	682e04c666ae1f1d	e691207aebae5345	01a2c24b-156f-77cb-a8da-825a952dcc3f	11	f	{"traceId":"4c7062473f1faa82742a340eaff23fc9","spanId":"682e04c666ae1f1d","parentSpanId":"e691207aebae5345","name":"invoke_workflow","kind":"CONSUMER","startedAt":1798556030330.716,"endedAt":1798556030404.924,"isError":false,"service":"moim-task-worker","attributes":{"gen_ai.operation.name":"invoke_workflow","a2a.task.id":"01a2c24b-156f-77cb-a8da-825a952dcc3f","moim.workflow":"default/elsewhere","moim.turn.number":1,"moim.turn.attempt":1,"moim.call.depth":0,"gen_ai.conversation.id":"h:6726b83d3b2d21fd39355b7c","a2a.message.id":"h:99d94e0faedfd97aaf777629","a2a.task.state":"TASK_STATE_COMPLETED","moim.tenant":"default","moim.agent.id":"h:d7c1fc4a73f4503ad42edf5f"},"events":[{"name":"moim.task.state_change","at":1798556030330.716,"attributes":{"a2a.task.id":"01a2c24b-156f-77cb-a8da-825a952dcc3f","a2a.task.state":"TASK_STATE_WORKING","moim.task.previous_state":"TASK_STATE_SUBMITTED","moim.collected_at":1798556030333}},{"name":"moim.task.state_change","at":1798556030399,"attributes":{"a2a.task.id":"01a2c24b-156f-77cb-a8da-825a952dcc3f","a2a.task.state":"TASK_STATE_COMPLETED","moim.task.previous_state":"TASK_STATE_WORKING","moim.collected_at":1798556030406}},{"name":"moim.artifact","at":1798556030404.924,"attributes":{"moim.artifact.id":"h:973ba9e06b1bf40b0f7db31b","moim.artifact.outcome":"cut_off"}}],"links":[{"traceId":"4c7062473f1faa82742a340eaff23fc9","spanId":"e691207aebae5345"}]}
47	2026-12-29 14:53:50.892763+00	34d50590-e367-d8eb-820c-deab7959c630	928b8a53c0ef2d6f	e786a955850bc695	01a2c24b-1751-74ca-b601-9c5fad602c03	4	f	{"traceId":"34d50590e367d8eb820cdeab7959c630","spanId":"928b8a53c0ef2d6f","parentSpanId":"e786a955850bc695","name":"queue_wait","kind":"INTERNAL","startedAt":1798556030802.171,"endedAt":1798556030806.72,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"team-b/transfer","a2a.task.id":"01a2c24b-1751-74ca-b601-9c5fad602c03","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"team-b","moim.agent.id":"h:bf74795035d966d4762f3cb2"},"events":[],"links":[]}
48	2026-12-29 14:53:50.892763+00	34d50590-e367-d8eb-820c-deab7959c630	7082747c9f3624bb	e9d7e6a6eb9b0eb4	01a2c24b-1751-74ca-b601-9c5fad602c03	4	f	{"traceId":"34d50590e367d8eb820cdeab7959c630","spanId":"7082747c9f3624bb","parentSpanId":"e9d7e6a6eb9b0eb4","name":"run_step","kind":"INTERNAL","startedAt":1798556030810.216,"endedAt":1798556030812.211,"isError":false,"service":"moim-task-worker","attributes":{"a2a.task.id":"01a2c24b-1751-74ca-b601-9c5fad602c03","moim.step.file":"main.py","moim.workflow":"team-b/transfer","moim.tenant":"team-b","moim.agent.id":"h:bf74795035d966d4762f3cb2"},"events":[],"links":[]}
49	2026-12-29 14:53:50.892763+00	34d50590-e367-d8eb-820c-deab7959c630	e9d7e6a6eb9b0eb4	e786a955850bc695	01a2c24b-1751-74ca-b601-9c5fad602c03	4	f	{"traceId":"34d50590e367d8eb820cdeab7959c630","spanId":"e9d7e6a6eb9b0eb4","parentSpanId":"e786a955850bc695","name":"invoke_workflow","kind":"CONSUMER","startedAt":1798556030806.72,"endedAt":1798556030814.665,"isError":false,"service":"moim-task-worker","attributes":{"gen_ai.operation.name":"invoke_workflow","a2a.task.id":"01a2c24b-1751-74ca-b601-9c5fad602c03","moim.workflow":"team-b/transfer","moim.turn.number":1,"moim.turn.attempt":1,"moim.call.depth":1,"gen_ai.conversation.id":"h:a95979d8545e5dfe9c93409c","a2a.message.id":"h:6833e8f944ed8c820d859190","a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.tenant":"team-b","moim.agent.id":"h:bf74795035d966d4762f3cb2"},"events":[{"name":"moim.task.state_change","at":1798556030806.72,"attributes":{"a2a.task.id":"01a2c24b-1751-74ca-b601-9c5fad602c03","a2a.task.state":"TASK_STATE_WORKING","moim.task.previous_state":"TASK_STATE_SUBMITTED","moim.collected_at":1798556030808}},{"name":"moim.task.state_change","at":1798556030812,"attributes":{"a2a.task.id":"01a2c24b-1751-74ca-b601-9c5fad602c03","a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.task.previous_state":"TASK_STATE_WORKING","moim.collected_at":1798556030815}}],"links":[{"traceId":"34d50590e367d8eb820cdeab7959c630","spanId":"e786a955850bc695"}]}
50	2026-12-29 14:53:50.892763+00	34d50590-e367-d8eb-820c-deab7959c630	6c9b287db8a22829	9a27cec2586ec176	01a2c24b-16ff-75a1-9d9a-64afb6d52eb7	1	f	{"traceId":"34d50590e367d8eb820cdeab7959c630","spanId":"6c9b287db8a22829","parentSpanId":"9a27cec2586ec176","name":"queue_wait","kind":"INTERNAL","startedAt":1798556030720.462,"endedAt":1798556030727.468,"isError":false,"service":"moim-task-worker","attributes":{"moim.workflow":"default/master","a2a.task.id":"01a2c24b-16ff-75a1-9d9a-64afb6d52eb7","moim.turn.number":1,"moim.turn.attempt":1,"moim.tenant":"default","moim.agent.id":"h:e8ca898b29c9a92811bd2280"},"events":[],"links":[]}
51	2026-12-29 14:53:50.892763+00	34d50590-e367-d8eb-820c-deab7959c630	ec9d1ccae0463a05	9fb9a80e181a91d6	01a2c24b-16ff-75a1-9d9a-64afb6d52eb7	1	f	{"traceId":"34d50590e367d8eb820cdeab7959c630","spanId":"ec9d1ccae0463a05","parentSpanId":"9fb9a80e181a91d6","name":"run_step","kind":"INTERNAL","startedAt":1798556030736.681,"endedAt":1798556030816.237,"isError":false,"service":"moim-task-worker","attributes":{"a2a.task.id":"01a2c24b-16ff-75a1-9d9a-64afb6d52eb7","moim.step.file":"main.py","moim.workflow":"default/master","moim.tenant":"default","moim.agent.id":"h:e8ca898b29c9a92811bd2280"},"events":[],"links":[]}
52	2026-12-29 14:53:50.892763+00	34d50590-e367-d8eb-820c-deab7959c630	46ee0d0093b39dda	ec9d1ccae0463a05	01a2c24b-16ff-75a1-9d9a-64afb6d52eb7	1	f	{"traceId":"34d50590e367d8eb820cdeab7959c630","spanId":"46ee0d0093b39dda","parentSpanId":"ec9d1ccae0463a05","name":"GetAgentCard","kind":"CLIENT","startedAt":1798556030764.283,"endedAt":1798556030796.044,"isError":false,"service":"moim-task-worker","attributes":{"moim.peer":"team-c/advice","moim.peer.internal":true,"http.response.status_code":200,"moim.parent_task.id":"01a2c24b-16ff-75a1-9d9a-64afb6d52eb7","a2a.method.name":"GetAgentCard","moim.binding":"HTTP+JSON","moim.dialect":"1.0","a2a.protocol.version":"1.0","moim.workflow":"default/master","moim.tenant":"default","moim.agent.id":"h:e8ca898b29c9a92811bd2280"},"events":[],"links":[]}
53	2026-12-29 14:53:50.892763+00	34d50590-e367-d8eb-820c-deab7959c630	bd50e77844a5bc58	ec9d1ccae0463a05	01a2c24b-16ff-75a1-9d9a-64afb6d52eb7	1	f	{"traceId":"34d50590e367d8eb820cdeab7959c630","spanId":"bd50e77844a5bc58","parentSpanId":"ec9d1ccae0463a05","name":"GetAgentCard","kind":"CLIENT","startedAt":1798556030784.157,"endedAt":1798556030795.831,"isError":false,"service":"moim-task-worker","attributes":{"moim.peer":"team-a/balance","moim.peer.internal":true,"http.response.status_code":200,"moim.parent_task.id":"01a2c24b-16ff-75a1-9d9a-64afb6d52eb7","a2a.method.name":"GetAgentCard","moim.binding":"HTTP+JSON","moim.dialect":"1.0","a2a.protocol.version":"1.0","moim.workflow":"default/master","moim.tenant":"default","moim.agent.id":"h:e8ca898b29c9a92811bd2280"},"events":[],"links":[]}
54	2026-12-29 14:53:50.892763+00	34d50590-e367-d8eb-820c-deab7959c630	d4cb06aa67d29aab	ec9d1ccae0463a05	01a2c24b-16ff-75a1-9d9a-64afb6d52eb7	1	f	{"traceId":"34d50590e367d8eb820cdeab7959c630","spanId":"d4cb06aa67d29aab","parentSpanId":"ec9d1ccae0463a05","name":"GetAgentCard","kind":"CLIENT","startedAt":1798556030784.719,"endedAt":1798556030794.32,"isError":false,"service":"moim-task-worker","attributes":{"moim.peer":"team-b/transfer","moim.peer.internal":true,"http.response.status_code":200,"moim.parent_task.id":"01a2c24b-16ff-75a1-9d9a-64afb6d52eb7","a2a.method.name":"GetAgentCard","moim.binding":"HTTP+JSON","moim.dialect":"1.0","a2a.protocol.version":"1.0","moim.workflow":"default/master","moim.tenant":"default","moim.agent.id":"h:e8ca898b29c9a92811bd2280"},"events":[],"links":[]}
55	2026-12-29 14:53:50.892763+00	34d50590-e367-d8eb-820c-deab7959c630	1b48fc22eabf2e15	ec9d1ccae0463a05	01a2c24b-16ff-75a1-9d9a-64afb6d52eb7	1	f	{"traceId":"34d50590e367d8eb820cdeab7959c630","spanId":"1b48fc22eabf2e15","parentSpanId":"ec9d1ccae0463a05","name":"SendStreamingMessage","kind":"CLIENT","startedAt":1798556030796.532,"endedAt":1798556030815.616,"isError":false,"service":"moim-task-worker","attributes":{"moim.peer":"team-b/transfer","moim.peer.internal":true,"http.response.status_code":200,"moim.parent_task.id":"01a2c24b-16ff-75a1-9d9a-64afb6d52eb7","a2a.method.name":"SendStreamingMessage","moim.binding":"HTTP+JSON","moim.dialect":"1.0","a2a.protocol.version":"1.0","a2a.task.id":"01a2c24b-1751-74ca-b601-9c5fad602c03","a2a.task.state":"TASK_STATE_INPUT_REQUIRED","a2a.message.id":"h:6833e8f944ed8c820d859190","gen_ai.conversation.id":"h:a95979d8545e5dfe9c93409c","moim.workflow":"default/master","moim.tenant":"default","moim.agent.id":"h:e8ca898b29c9a92811bd2280"},"events":[],"links":[]}
56	2026-12-29 14:53:50.892763+00	34d50590-e367-d8eb-820c-deab7959c630	9fb9a80e181a91d6	9a27cec2586ec176	01a2c24b-16ff-75a1-9d9a-64afb6d52eb7	1	f	{"traceId":"34d50590e367d8eb820cdeab7959c630","spanId":"9fb9a80e181a91d6","parentSpanId":"9a27cec2586ec176","name":"invoke_workflow","kind":"CONSUMER","startedAt":1798556030727.468,"endedAt":1798556030817.898,"isError":false,"service":"moim-task-worker","attributes":{"gen_ai.operation.name":"invoke_workflow","a2a.task.id":"01a2c24b-16ff-75a1-9d9a-64afb6d52eb7","moim.workflow":"default/master","moim.turn.number":1,"moim.turn.attempt":1,"moim.call.depth":0,"gen_ai.conversation.id":"h:a2f5c3f07c3e057ecb2a2dde","a2a.message.id":"h:b47672012613d3053641b477","a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.tenant":"default","moim.agent.id":"h:e8ca898b29c9a92811bd2280"},"events":[{"name":"moim.task.state_change","at":1798556030727.468,"attributes":{"a2a.task.id":"01a2c24b-16ff-75a1-9d9a-64afb6d52eb7","a2a.task.state":"TASK_STATE_WORKING","moim.task.previous_state":"TASK_STATE_SUBMITTED","moim.collected_at":1798556030735}},{"name":"moim.task.state_change","at":1798556030817,"attributes":{"a2a.task.id":"01a2c24b-16ff-75a1-9d9a-64afb6d52eb7","a2a.task.state":"TASK_STATE_INPUT_REQUIRED","moim.task.previous_state":"TASK_STATE_WORKING","moim.collected_at":1798556030820}}],"links":[{"traceId":"34d50590e367d8eb820cdeab7959c630","spanId":"9a27cec2586ec176"}]}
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
60	2026-12-29 14:53:00+00	9	left submitted	6
60	2026-12-29 14:53:00+00	9	left working	6
60	2026-12-29 14:53:00+00	9	outcome completed	3
60	2026-12-29 14:53:00+00	9	outcome failed	1
60	2026-12-29 14:53:00+00	9	outcome input-required	2
60	2026-12-29 14:53:00+00	9	spent submitted	19.478759765625
60	2026-12-29 14:53:00+00	9	spent working	42.572265625
60	2026-12-29 14:53:00+00	9	wait 16	1
60	2026-12-29 14:53:00+00	9	wait 20	1
60	2026-12-29 14:53:00+00	9	wait 6	1
60	2026-12-29 14:53:00+00	9	wait 7	2
60	2026-12-29 14:53:00+00	9	wait 9	1
60	2026-12-29 14:53:00+00	11	left submitted	1
60	2026-12-29 14:53:00+00	11	spent submitted	10.23388671875
3600	2026-12-29 14:00:00+00	9	left submitted	6
3600	2026-12-29 14:00:00+00	9	left working	6
3600	2026-12-29 14:00:00+00	9	outcome completed	3
3600	2026-12-29 14:00:00+00	9	outcome failed	1
3600	2026-12-29 14:00:00+00	9	outcome input-required	2
3600	2026-12-29 14:00:00+00	9	spent submitted	19.478759765625
3600	2026-12-29 14:00:00+00	9	spent working	42.572265625
3600	2026-12-29 14:00:00+00	9	wait 16	1
3600	2026-12-29 14:00:00+00	9	wait 20	1
3600	2026-12-29 14:00:00+00	9	wait 6	1
3600	2026-12-29 14:00:00+00	9	wait 7	2
3600	2026-12-29 14:00:00+00	9	wait 9	1
3600	2026-12-29 14:00:00+00	11	left submitted	1
3600	2026-12-29 14:00:00+00	11	spent submitted	10.23388671875
21600	2026-12-29 12:00:00+00	9	left submitted	6
21600	2026-12-29 12:00:00+00	9	left working	6
21600	2026-12-29 12:00:00+00	9	outcome completed	3
21600	2026-12-29 12:00:00+00	9	outcome failed	1
21600	2026-12-29 12:00:00+00	9	outcome input-required	2
21600	2026-12-29 12:00:00+00	9	spent submitted	19.478759765625
21600	2026-12-29 12:00:00+00	9	spent working	42.572265625
21600	2026-12-29 12:00:00+00	9	wait 16	1
21600	2026-12-29 12:00:00+00	9	wait 20	1
21600	2026-12-29 12:00:00+00	9	wait 6	1
21600	2026-12-29 12:00:00+00	9	wait 7	2
21600	2026-12-29 12:00:00+00	9	wait 9	1
21600	2026-12-29 12:00:00+00	11	left submitted	1
21600	2026-12-29 12:00:00+00	11	spent submitted	10.23388671875
60	2026-12-29 14:53:00+00	9	left input-required	1
60	2026-12-29 14:53:00+00	9	messages	6
60	2026-12-29 14:53:00+00	9	outcome canceled	1
60	2026-12-29 14:53:00+00	9	spent input-required	6.1181640625
60	2026-12-29 14:53:00+00	11	messages	1
3600	2026-12-29 14:00:00+00	9	left input-required	1
3600	2026-12-29 14:00:00+00	9	messages	6
3600	2026-12-29 14:00:00+00	9	outcome canceled	1
3600	2026-12-29 14:00:00+00	9	spent input-required	6.1181640625
3600	2026-12-29 14:00:00+00	11	messages	1
21600	2026-12-29 12:00:00+00	9	left input-required	1
21600	2026-12-29 12:00:00+00	9	messages	6
21600	2026-12-29 12:00:00+00	9	outcome canceled	1
21600	2026-12-29 12:00:00+00	9	spent input-required	6.1181640625
21600	2026-12-29 12:00:00+00	11	messages	1
\.


--
-- Data for Name: task_events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.task_events (task_id, seq, event, state, excerpt, message_key, at) FROM stdin;
01a2c24b-10cf-75cc-b54c-51cea1b1d311	1	{"kind":"message","message":{"messageId":"once","contextId":"diary","role":"ROLE_USER","parts":[{"text":"nul \\u0000, half \\ud800, 한글 🙂"}],"taskId":"01a2c24b-10cf-75cc-b54c-51cea1b1d311"}}	submitted	{"role":"user","text":"nul \\u0000, half �, 한글 🙂"}	065e59ea-3304-02d1-627e-9ab35a51a69f	2026-12-29 14:53:49.140033+00
01a2c24b-10cf-75cc-b54c-51cea1b1d311	2	{"kind":"status","state":"working"}	working	\N	\N	2026-12-29 14:53:49.148992+00
01a2c24b-10cf-75cc-b54c-51cea1b1d311	3	{"kind":"artifact","artifact":{"artifactId":"response","name":"response","parts":[{"text":"second"}]},"append":false,"lastChunk":true}	\N	\N	\N	2026-12-29 14:53:49.171137+00
01a2c24b-10cf-75cc-b54c-51cea1b1d311	4	{"kind":"artifact","artifact":{"artifactId":"artifact-1-1","name":"entry","parts":[{"data":{"said":["nul \\u0000, half \\ud800, 한글 🙂"],"secret":"secret"}},{"raw":"AP8="}]},"append":false,"lastChunk":true}	\N	\N	\N	2026-12-29 14:53:49.171137+00
01a2c24b-10cf-75cc-b54c-51cea1b1d311	5	{"kind":"status","state":"completed","text":"second"}	completed	{"role":"agent","text":"second"}	\N	2026-12-29 14:53:49.171137+00
01a2c24b-10fe-7227-b960-a20ee4e89282	1	{"kind":"message","message":{"messageId":"cf14b612-a290-4464-8d2f-8859f3a7613a","contextId":"diary","role":"ROLE_USER","parts":[{"text":"ask"}],"taskId":"01a2c24b-10fe-7227-b960-a20ee4e89282"}}	submitted	{"role":"user","text":"ask"}	91cf467b-d1d1-e6a2-a0f0-028587a4a435	2026-12-29 14:53:49.183433+00
01a2c24b-10fe-7227-b960-a20ee4e89282	2	{"kind":"status","state":"working"}	working	\N	\N	2026-12-29 14:53:49.184941+00
01a2c24b-10fe-7227-b960-a20ee4e89282	3	{"kind":"status","state":"input-required","text":"Sure?"}	input-required	{"role":"agent","text":"Sure?"}	\N	2026-12-29 14:53:49.187869+00
01a2c24b-1107-701f-ad39-2515705cb6c9	1	{"kind":"message","message":{"messageId":"e01a8ca1-252a-4740-9dc0-14173c32e7f9","role":"ROLE_USER","parts":[{"text":"fail"}],"taskId":"01a2c24b-1107-701f-ad39-2515705cb6c9","contextId":"1cc89486-a6e8-422c-899c-db95aa461388"}}	submitted	{"role":"user","text":"fail"}	08a1b15c-c11f-f208-328d-7883bbed4a8c	2026-12-29 14:53:49.191611+00
01a2c24b-1107-701f-ad39-2515705cb6c9	2	{"kind":"status","state":"working"}	working	\N	\N	2026-12-29 14:53:49.192613+00
01a2c24b-1107-701f-ad39-2515705cb6c9	3	{"kind":"status","state":"failed","text":"as asked","failure":{"cause":"step-failed","mayHaveHadEffects":true}}	failed	{"role":"agent","text":"as asked"}	\N	2026-12-29 14:53:49.195588+00
01a2c24b-110e-7568-95d9-7b05c3d22e45	1	{"kind":"message","message":{"messageId":"07e7f516-6e7a-4548-9a75-0ebd05d2812f","role":"ROLE_USER","parts":[{"text":"ask"}],"taskId":"01a2c24b-110e-7568-95d9-7b05c3d22e45","contextId":"9f8a2255-c1e6-4137-88e3-a0e54bef31fd"}}	submitted	{"role":"user","text":"ask"}	44cc1777-8f4d-ac88-8425-d4e581ccab61	2026-12-29 14:53:49.199575+00
01a2c24b-110e-7568-95d9-7b05c3d22e45	2	{"kind":"status","state":"working"}	working	\N	\N	2026-12-29 14:53:49.200647+00
01a2c24b-110e-7568-95d9-7b05c3d22e45	3	{"kind":"status","state":"input-required","text":"Sure?"}	input-required	{"role":"agent","text":"Sure?"}	\N	2026-12-29 14:53:49.204882+00
01a2c24b-110e-7568-95d9-7b05c3d22e45	4	{"kind":"status","state":"canceled","text":"The task was canceled while it waited for input."}	canceled	{"role":"agent","text":"The task was canceled while it waited for input."}	\N	2026-12-29 14:53:49.211246+00
01a2c24b-1125-77e6-b0e9-d9539bc5b8d6	1	{"kind":"message","message":{"parts":[{"text":"from GenOS"}],"role":"ROLE_USER","taskId":"01a2c24b-1125-77e6-b0e9-d9539bc5b8d6","contextId":"2e418492-afef-4465-b619-277318f7a8f7","messageId":"f7daf67e-9496-4cfc-b780-343db577f848"}}	submitted	{"role":"user","text":"from GenOS"}	16f5a3c3-37bf-c8a2-2562-7bd4ae1cb49c	2026-12-29 14:53:49.221931+00
01a2c24b-1125-77e6-b0e9-d9539bc5b8d6	2	{"kind":"status","state":"working"}	working	\N	\N	2026-12-29 14:53:49.223091+00
01a2c24b-1125-77e6-b0e9-d9539bc5b8d6	3	{"kind":"artifact","artifact":{"artifactId":"response","name":"response","parts":[{"text":"second"}]},"append":false,"lastChunk":true}	\N	\N	\N	2026-12-29 14:53:49.225417+00
01a2c24b-1125-77e6-b0e9-d9539bc5b8d6	4	{"kind":"artifact","artifact":{"artifactId":"artifact-1-1","name":"entry","parts":[{"data":{"said":["from GenOS"],"secret":"secret"}},{"raw":"AP8="}]},"append":false,"lastChunk":true}	\N	\N	\N	2026-12-29 14:53:49.225417+00
01a2c24b-1125-77e6-b0e9-d9539bc5b8d6	5	{"kind":"status","state":"completed","text":"second"}	completed	{"role":"agent","text":"second"}	\N	2026-12-29 14:53:49.225417+00
495a3670-b07d-9265-c60b-db3b89378696	0	null	\N	\N	495a3670-b07d-9265-c60b-db3b89378696	2026-12-29 14:53:49.229366+00
01a2c24b-156f-77cb-a8da-825a952dcc3f	1	{"kind":"message","message":{"messageId":"e39eedf8-e185-4c6f-982f-e0bc44a90d07","role":"ROLE_USER","parts":[{"text":"Hello"}],"taskId":"01a2c24b-156f-77cb-a8da-825a952dcc3f","contextId":"4127ed89-71ad-402a-8c3d-f7055218ce1b"}}	submitted	{"role":"user","text":"Hello"}	46a7af9e-48f4-6030-9a2c-bb8c2aca5eb7	2026-12-29 14:53:50.320482+00
01a2c24b-156f-77cb-a8da-825a952dcc3f	2	{"kind":"status","state":"working"}	working	\N	\N	2026-12-29 14:53:50.330716+00
01a2c24b-156f-77cb-a8da-825a952dcc3f	3	{"kind":"artifact","artifact":{"artifactId":"quote","parts":[{"text":"rate for "}],"metadata":{"moim/response":true}},"append":false,"lastChunk":false}	\N	\N	\N	2026-12-29 14:53:50.389754+00
01a2c24b-156f-77cb-a8da-825a952dcc3f	4	{"kind":"artifact","artifact":{"artifactId":"quote","parts":[{"text":"Hello"}]},"append":true,"lastChunk":false}	\N	\N	\N	2026-12-29 14:53:50.3999+00
01a2c24b-156f-77cb-a8da-825a952dcc3f	5	{"kind":"status","state":"completed","text":"rate for Hello"}	completed	{"role":"agent","text":"rate for Hello"}	\N	2026-12-29 14:53:50.3999+00
01a2c24b-16ff-75a1-9d9a-64afb6d52eb7	1	{"kind":"message","message":{"messageId":"10fb89f2-d696-4cec-93bc-db0899325da3","role":"ROLE_USER","parts":[{"text":"Send 50000 won to Mom"}],"taskId":"01a2c24b-16ff-75a1-9d9a-64afb6d52eb7","contextId":"1eda6ecb-cf12-4e9f-a8b3-402eef397b33"}}	submitted	{"role":"user","text":"Send 50000 won to Mom"}	1e77a665-8b04-a808-bd47-3c7e542cafe3	2026-12-29 14:53:50.720462+00
01a2c24b-16ff-75a1-9d9a-64afb6d52eb7	2	{"kind":"status","state":"working"}	working	\N	\N	2026-12-29 14:53:50.727468+00
01a2c24b-1751-74ca-b601-9c5fad602c03	1	{"kind":"message","message":{"messageId":"ca516777f195a5b99385ab92750636e1-1","contextId":"1259c04f-0fd4-07e9-f148-4c6476583e85","role":"ROLE_USER","parts":[{"text":"Send 50000 won to Mom"}],"taskId":"01a2c24b-1751-74ca-b601-9c5fad602c03"}}	submitted	{"role":"user","text":"Send 50000 won to Mom"}	72575374-dec4-016a-50fe-bfcfeb70c4ff	2026-12-29 14:53:50.802171+00
01a2c24b-1751-74ca-b601-9c5fad602c03	2	{"kind":"status","state":"working"}	working	\N	\N	2026-12-29 14:53:50.80672+00
01a2c24b-1751-74ca-b601-9c5fad602c03	3	{"kind":"status","state":"input-required","text":"Transfer 50,000 won to Mom? (yes/no)"}	input-required	{"role":"agent","text":"Transfer 50,000 won to Mom? (yes/no)"}	\N	2026-12-29 14:53:50.812912+00
01a2c24b-16ff-75a1-9d9a-64afb6d52eb7	3	{"kind":"status","state":"input-required","text":"Transfer 50,000 won to Mom? (yes/no)"}	input-required	{"role":"agent","text":"Transfer 50,000 won to Mom? (yes/no)"}	\N	2026-12-29 14:53:50.817141+00
\.


--
-- Data for Name: tasks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tasks (id, tenant_id, workflow_id, caller, conversation_id, context_id, dialect, parent_task_id, traceparent, tracestate, state, turn, last_seq, bytes, sandbox, remote, pushed, created_at, updated_at, interrupted_at) FROM stdin;
01a2c24b-10fe-7227-b960-a20ee4e89282	1	9	key:88b03ff0-7db7-48ec-bfc9-39b1a235917d	005dcdb1-52ff-1b0e-cf9e-418213ef32f7	"diary"	1.0	\N	00-0153926ea401d8ea2c1057129ca9b629-10132d4100375d19-01	\N	input-required	1	3	252	01a2c24b-0f9a-76b8-9bf8-9a892be05cc0.ebfdfa	\N	f	2026-12-29 14:53:49.183433+00	2026-12-29 14:53:49.187869+00	2026-12-29 14:53:49.187869+00
01a2c24b-156f-77cb-a8da-825a952dcc3f	1	11	member:admin	4901a3d5-61b8-696a-eec4-eb7cf07a6532	"4127ed89-71ad-402a-8c3d-f7055218ce1b"	1.0	\N	00-4c7062473f1faa82742a340eaff23fc9-e691207aebae5345-01	\N	completed	1	5	552	relay	{"turn":1,"server":"http://127.0.0.1:38023","taskId":"29969031-0011-425b-aa55-d8c0f70ff462","contextId":"4901a3d5-61b8-696a-eec4-eb7cf07a6532"}	f	2026-12-29 14:53:50.320482+00	2026-12-29 14:53:50.3999+00	\N
01a2c24b-1107-701f-ad39-2515705cb6c9	1	9	key:88b03ff0-7db7-48ec-bfc9-39b1a235917d	d326354f-7df0-4dbb-b15c-345d227bc1e9	"1cc89486-a6e8-422c-899c-db95aa461388"	1.0	\N	00-0fa08b32520be3540e23e6a7ab1c49ee-48f889db325943a3-01	\N	failed	1	3	338	01a2c24b-0f9a-76b8-9bf8-9a892be05cc0.ebfdfa	\N	f	2026-12-29 14:53:49.191611+00	2026-12-29 14:53:49.195588+00	\N
01a2c24b-110e-7568-95d9-7b05c3d22e45	1	9	key:88b03ff0-7db7-48ec-bfc9-39b1a235917d	94f6ecce-d653-bc3c-4773-468f615cc43d	"9f8a2255-c1e6-4137-88e3-a0e54bef31fd"	1.0	\N	00-edb85d68f50c2a50f0d191d01b70e23d-5c77a56fa44c59c6-01	\N	canceled	1	4	283	01a2c24b-0f9a-76b8-9bf8-9a892be05cc0.ebfdfa	\N	f	2026-12-29 14:53:49.199575+00	2026-12-29 14:53:49.211246+00	\N
01a2c24b-1125-77e6-b0e9-d9539bc5b8d6	1	9	key:88b03ff0-7db7-48ec-bfc9-39b1a235917d	dd4c7866-35ef-bdc2-ba8c-636ca92e9e3d	"2e418492-afef-4465-b619-277318f7a8f7"	genos	\N	00-af6c32cc9717caa2860c9b7c83004724-688248dbcb0e7241-01	\N	completed	1	5	603	01a2c24b-0f9a-76b8-9bf8-9a892be05cc0.ebfdfa	\N	f	2026-12-29 14:53:49.221931+00	2026-12-29 14:53:49.225417+00	\N
01a2c24b-10cf-75cc-b54c-51cea1b1d311	1	9	key:88b03ff0-7db7-48ec-bfc9-39b1a235917d	005dcdb1-52ff-1b0e-cf9e-418213ef32f7	"diary"	1.0	\N	00-a85cb69003f6263413597b7106472a2d-92394b0e4b8ee3bf-01	\N	completed	1	5	592	01a2c24b-0f9a-76b8-9bf8-9a892be05cc0.ebfdfa	\N	t	2026-12-29 14:53:49.140033+00	2026-12-29 14:53:49.171137+00	\N
01a2c24b-1751-74ca-b601-9c5fad602c03	3	4	workflow:default/master	4461f5a0-dbc5-9831-0b0f-90d214a2ef9c	"1259c04f-0fd4-07e9-f148-4c6476583e85"	1.0	01a2c24b-16ff-75a1-9d9a-64afb6d52eb7	00-34d50590e367d8eb820cdeab7959c630-e786a955850bc695-01	\N	input-required	1	3	339	01a2c24b-07ef-723b-a2fc-6498406d29e7.9a83b1	\N	f	2026-12-29 14:53:50.802171+00	2026-12-29 14:53:50.812912+00	2026-12-29 14:53:50.812912+00
01a2c24b-16ff-75a1-9d9a-64afb6d52eb7	1	1	member:admin	1259c04f-0fd4-07e9-f148-4c6476583e85	"1eda6ecb-cf12-4e9f-a8b3-402eef397b33"	1.0	\N	00-34d50590e367d8eb820cdeab7959c630-9a27cec2586ec176-01	\N	input-required	1	3	332	01a2c24b-09fe-75db-be6b-8c8e6f89f263.3340ea	\N	f	2026-12-29 14:53:50.720462+00	2026-12-29 14:53:50.817141+00	2026-12-29 14:53:50.817141+00
\.


--
-- Data for Name: tenants; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tenants (id, name, quotas, quotas_version, stored_bytes, measured_at, measure_after, created_at) FROM stdin;
4	team-c	{}	0	1535	\N	2026-12-29 14:53:46.759948+00	2026-12-29 14:53:46.759948+00
3	team-b	{}	0	5845	\N	2026-12-29 14:53:46.75933+00	2026-12-29 14:53:46.75933+00
2	team-a	{"workflows": 9}	12	1579	2026-12-29 14:53:48.431138+00	2026-12-29 14:53:48.507926+00	2026-12-29 14:53:46.756685+00
1	default	{}	0	5030	2026-12-29 14:53:46.528414+00	2026-12-29 14:53:46.561911+00	2026-12-29 14:53:46.244226+00
\.


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tokens (id, tenant_id, name, token_hash, permissions, created_by, created_at, expires_at, revoked_at) FROM stdin;
7b24594e-2347-4eb7-99c3-54080290dd40	1	ci	5abb09fa09ced3a60d9200a86ecd49fa64f132594d97557623632c9aa4bba126	{tenant:read,member:read,workflow:read,secret:read,key:read,grant:read,task:read,a2a_agent:read,workflow:write,secret:write,key:write,log:read,task:cancel,a2a_agent:call,a2a_agent:write}	admin	2026-12-29 14:53:48.129205+00	2027-03-29 14:53:48.128+00	\N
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
9	1	2	01a2c24b-10cf-75cc-b54c-51cea1b1d311	a85cb69003f6263413597b7106472a2d	info	"turn 1"	2026-12-29 14:53:49.209793+00
9	2	2	01a2c24b-10fe-7227-b960-a20ee4e89282	0153926ea401d8ea2c1057129ca9b629	info	"turn 1"	2026-12-29 14:53:49.209793+00
9	3	2	01a2c24b-1107-701f-ad39-2515705cb6c9	0fa08b32520be3540e23e6a7ab1c49ee	info	"turn 1"	2026-12-29 14:53:49.209793+00
9	4	2	01a2c24b-1107-701f-ad39-2515705cb6c9	0fa08b32520be3540e23e6a7ab1c49ee	error	"Traceback (most recent call last):\\n  File \\"/sandbox/code/main.py\\", line 8, in run\\n    raise ValueError(\\"as asked\\")\\nValueError: as asked"	2026-12-29 14:53:49.209793+00
9	5	2	01a2c24b-110e-7568-95d9-7b05c3d22e45	edb85d68f50c2a50f0d191d01b70e23d	info	"turn 1"	2026-12-29 14:53:49.209793+00
9	6	2	01a2c24b-1125-77e6-b0e9-d9539bc5b8d6	af6c32cc9717caa2860c9b7c83004724	info	"turn 1"	2026-12-29 14:53:49.275786+00
\.


--
-- Data for Name: workflows; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.workflows (id, tenant_id, name, tools, test_of, test_until, keys_changed_at, created_at, deleted_at) FROM stdin;
3	4	advice	[]	\N	\N	\N	2026-12-29 14:53:46.833937+00	\N
2	2	balance	[{"name":"get_balance","description":"계좌 잔액 조회. Look up an account's balance.","inputSchema":{"type":"object","properties":{"account":{"type":"string","enum":["checking","savings"]}}}}]	\N	\N	\N	2026-12-29 14:53:46.825179+00	\N
4	3	transfer	[]	\N	\N	\N	2026-12-29 14:53:46.835894+00	\N
1	1	master	[]	\N	\N	2026-12-29 14:53:47.374663+00	2026-12-29 14:53:46.732147+00	\N
9	1	diary	[]	\N	\N	\N	2026-12-29 14:53:48.509232+00	\N
11	1	elsewhere	[]	\N	\N	\N	2026-12-29 14:53:50.012092+00	\N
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


