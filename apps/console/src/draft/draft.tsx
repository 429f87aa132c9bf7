/** The unsaved changes to a workflow's files, which all its tabs share. They outlive a reload and a sign-in. */
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { createContext, type ReactNode, use, useEffect, useMemo, useRef, useState } from 'react';
import { z } from 'zod';
import { answerOf, api } from '../api/client';
import { queries } from '../api/queries';
import { type Problem, Refusal } from '../api/refusal';
import { useCause } from '../causes/translation';
import { useMe } from '../session/me';
import { Loaded } from '../ui/states';
import { useStored } from '../ui/stored';
import { useWorkflow } from '../workflows/current';
import { type Changes, changesBetween, toApi, withChanges, type WorkflowFile } from './files';
import { Manifest } from './manifest';
import { merge } from './merge';
import { historyQuery, type Revision, revisionQuery, useHistory } from './revisions';

const editSchema = z.object({
  base: z.number(),
  /** The older revision whose files the changes began with. */
  opened: z.number().optional(),
  changes: z.array(z.tuple([z.string(), z.string().nullable()])),
});

type Edit = z.output<typeof editSchema>;

type Purpose = 'save' | 'test' | 'deploy';

interface Source {
  saved: Revision;
  latest: number;
  edit: Edit | undefined;
  setEdit: (edit: Edit | undefined) => void;
}

function useDraftOf({ saved, latest, edit, setEdit }: Source) {
  const workflow = useWorkflow();
  const { may } = useMe();
  const causeOf = useCause();
  const files = useMemo(() => withChanges(saved.files, edit?.changes ?? []), [saved, edit]);
  const manifest = useMemo(() => new Manifest(files), [files]);
  const [warnings, setWarnings] = useState<string[]>([]);
  const [deployed, setDeployed] = useState<string>();
  const [failedTest, setFailedTest] = useState<{ revision: number; problem: Problem }>();

  function setFiles(next: WorkflowFile[], from: Revision, opened?: number) {
    const changes = changesBetween(from.files, next);
    setEdit(changes.length > 0 ? { base: from.number, opened, changes } : undefined);
  }

  // People go on typing while a save is under way.
  const current = useRef(files);
  useEffect(() => void (current.current = files), [files]);

  const request = useMutation({
    async mutationFn(purpose: Purpose) {
      const body = { files: files.map(toApi), workflowId: workflow.id, baseRevision: saved.number };
      const { revision, warnings } = await answerOf(api.POST('/api/admin/revisions', { body }));
      queries.setQueryData(revisionQuery(workflow, revision).queryKey, { number: revision, files });
      await queries.invalidateQueries(historyQuery(workflow));
      setFiles(current.current, { number: revision, files });
      setWarnings(warnings);
      setFailedTest(undefined);
      if (purpose === 'deploy') {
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
  const { reset, variables: purpose } = request;
  useEffect(() => {
    if (!isSaved) return;
    // What was to follow the save has not happened, so its error stays.
    if (purpose === 'save') reset();
    setEdit(undefined);
  }, [isSaved, purpose, reset, setEdit]);

  const { latestDeployment: deployment } = workflow;
  const failures = [failedTest, deployment?.state === 'failed' ? deployment : undefined];
  const failure = failures.find((each) => each?.revision === saved.number)?.problem;
  const isEdited = (path: string | undefined) => edit?.changes.some(([changed]) => changed === path);
  const faulty = request.error instanceof Refusal ? request.error.details.problem : undefined;
  const refusal = faulty && { ...faulty, message: causeOf(request.error) };
  const problem: Problem | undefined = refusal ?? (failure && !isEdited(failure.file) ? failure : undefined);

  const merged = useMemo(
    () =>
      edit && newer && newer.number > saved.number
        ? merge({ base: saved.files, mine: files, theirs: newer.files })
        : undefined,
    [edit, newer, saved, files],
  );

  return {
    files,
    manifest,
    /** The revision that the changes began from. */
    saved,
    latest,
    isDirty: edit !== undefined,
    isEditable: may('workflow:write', workflow.tenant),
    isSaving: request.isPending,
    error: request.error,
    /** What the request that has failed was for. */
    purpose,
    /** Where the server has refused the files. */
    refusal,
    /** Where the files, as they now are, were refused or have failed to start. */
    problem,
    /** Notes where a test run has failed to start. */
    blame: setFailedTest,
    warnings,
    /** The id of the deployment that this page has asked for. */
    deployed,
    opened: edit?.opened,
    change: (changes: Changes, opened = edit?.opened) => {
      if (refusal) request.reset();
      setFiles(withChanges(files, changes), saved, opened);
    },
    discard: () => {
      request.reset();
      setEdit(undefined);
    },
    /** The files in which a newer revision has changed the same places. Undefined until that has been read. */
    overlaps: merged?.overlaps,
    rebase: () => {
      request.reset();
      if (merged && newer) setFiles(withChanges(newer.files, merged.changes), newer);
    },
    /** Resolves to the revision, or to nothing when `error` says why not. */
    save: (forWhat: 'save' | 'test') => request.mutateAsync(forWhat).catch(() => undefined),
    deploy: () => request.mutate('deploy'),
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
