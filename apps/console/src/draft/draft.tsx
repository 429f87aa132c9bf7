/** The unsaved changes to a workflow's files, which all its tabs share. They outlive a reload and a sign-in. */
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { createContext, type ReactNode, use, useEffect, useMemo, useRef, useState } from 'react';
import { z } from 'zod';
import { answerOf, api, hooks, type Problem, Refusal, under, type Workflow } from '../api/client';
import { LIVE, queries } from '../api/queries';
import { useMe } from '../session/me';
import { Loaded } from '../ui/states';
import { useStored } from '../ui/stored';
import { useWorkflow } from '../workflows/current';
import { type Changes, changesBetween, withChanges, type WorkflowFile } from './files';
import { Manifest } from './manifest';

const editSchema = z.object({
  base: z.number(),
  changes: z.array(z.tuple([z.string(), z.string().nullable()])),
});

type Edit = z.output<typeof editSchema>;

interface Revision {
  number: number;
  files: WorkflowFile[];
}

const revisionQuery = (workflow: Workflow, number: number) => ({
  queryKey: ['revision', workflow.id, number],
  queryFn: async (): Promise<Revision> => ({
    number,
    ...(await answerOf(
      api.GET(
        '/api/admin/workflows/{workflowId}/revisions/{revision}',
        under(workflow, { revision: number }),
      ),
    )),
  }),
  staleTime: 'static' as const,
});

const historyQuery = (workflow: Workflow) =>
  hooks.queryOptions('get', '/api/admin/workflows/{workflowId}/revisions', under(workflow));

export const useHistory = (workflow: Workflow) => useQuery({ ...historyQuery(workflow), ...LIVE });

export async function readLatest(workflow: Workflow): Promise<Revision> {
  const { revisions } = await queries.query(historyQuery(workflow));
  return queries.query(revisionQuery(workflow, revisions[0]?.number ?? 0));
}

interface Source {
  saved: Revision;
  latest: number;
  edit: Edit | undefined;
  setEdit: (edit: Edit | undefined) => void;
}

function useDraftOf({ saved, latest, edit, setEdit }: Source) {
  const workflow = useWorkflow();
  const { may } = useMe();
  const files = useMemo(() => withChanges(saved.files, edit?.changes ?? []), [saved, edit]);
  const manifest = useMemo(() => new Manifest(files), [files]);
  const [warnings, setWarnings] = useState<string[]>([]);
  const [deployed, setDeployed] = useState<string>();
  const [failedTest, setFailedTest] = useState<{ revision: number; problem: Problem }>();

  function setFiles(next: WorkflowFile[], from: Revision) {
    const changes = changesBetween(from.files, next);
    setEdit(changes.length > 0 ? { base: from.number, changes } : undefined);
  }

  // People go on typing while a save is under way.
  const current = useRef(files);
  useEffect(() => void (current.current = files), [files]);

  const request = useMutation({
    async mutationFn(deploys: boolean) {
      const body = { files, workflowId: workflow.id, baseRevision: saved.number };
      const { revision, warnings } = await answerOf(api.POST('/api/admin/revisions', { body }));
      queries.setQueryData(revisionQuery(workflow, revision).queryKey, { number: revision, files });
      await queries.invalidateQueries(historyQuery(workflow));
      setFiles(current.current, { number: revision, files });
      setWarnings(warnings);
      setFailedTest(undefined);
      if (deploys) {
        const rollout = await answerOf(
          api.POST('/api/admin/deployments', { body: { ...body, baseRevision: revision, secrets: {} } }),
        );
        setDeployed(rollout.deployment.id);
      }
      return revision;
    },
  });

  // A save whose answer was lost comes back as a newer revision with the very same files.
  const newer = useQuery({
    ...revisionQuery(workflow, latest),
    enabled: edit !== undefined && edit.base < latest,
  }).data;
  const isSaved =
    edit !== undefined &&
    newer !== undefined &&
    !request.isPending &&
    changesBetween(newer.files, files).length === 0;
  const { reset } = request;
  useEffect(() => {
    if (!isSaved) return;
    reset();
    setEdit(undefined);
  }, [isSaved, reset, setEdit]);

  const { latestDeployment: deployment } = workflow;
  const failures = [failedTest, deployment?.state === 'failed' ? deployment : undefined];
  const failure = failures.find((each) => each?.revision === saved.number)?.problem;
  const isEdited = (path: string | undefined) => edit?.changes.some(([changed]) => changed === path);
  const refusal = request.error instanceof Refusal ? request.error.problem : undefined;
  const problem: Problem | undefined = refusal ?? (failure && !isEdited(failure.file) ? failure : undefined);

  return {
    files,
    manifest,
    /** The revision that the changes began from. */
    base: saved.number,
    latest,
    isDirty: edit !== undefined,
    isEditable: may('workflow:write', workflow.tenant),
    isSaving: request.isPending,
    error: request.error,
    /** Where the files, as they now are, were refused or have failed to start. */
    problem,
    /** Notes where a test run has failed to start. */
    blame: setFailedTest,
    warnings,
    /** The id of the deployment that this page has asked for. */
    deployed,
    change: (changes: Changes) => {
      if (refusal) request.reset();
      setFiles(withChanges(files, changes), saved);
    },
    discard: () => {
      request.reset();
      setEdit(undefined);
    },
    rebase: () => {
      request.reset();
      setEdit(edit && { ...edit, base: latest });
    },
    /** Resolves to the revision, or to nothing when `error` says why not. */
    save: () => request.mutateAsync(false).catch(() => undefined),
    deploy: () => request.mutate(true),
  };
}

const DraftContext = createContext<ReturnType<typeof useDraftOf> | undefined>(undefined);

export function useDraft() {
  const draft = use(DraftContext);
  if (!draft) throw new Error('Only a workflow with code has a draft.');
  return draft;
}

function Drafting({ children, ...source }: Source & { children: ReactNode }) {
  return <DraftContext value={useDraftOf(source)}>{children}</DraftContext>;
}

/** Without changes it follows the latest revision. */
export function DraftProvider({ children }: { children: ReactNode }) {
  const workflow = useWorkflow();
  const me = useMe();
  const [edit, setEdit] = useStored(`draft ${me.name} ${workflow.id}`, editSchema);
  const history = useHistory(workflow);
  const latest = history.data?.revisions[0]?.number;
  const revision = useQuery({
    ...revisionQuery(workflow, edit?.base ?? latest ?? 0),
    enabled: latest !== undefined,
    placeholderData: keepPreviousData,
  });
  if (latest === undefined) return <Loaded query={history}>{() => null}</Loaded>;
  return (
    <Loaded query={revision}>
      {(saved) => (
        <Drafting saved={saved} latest={latest} edit={edit} setEdit={setEdit}>
          {children}
        </Drafting>
      )}
    </Loaded>
  );
}
