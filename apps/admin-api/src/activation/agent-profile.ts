import type { AgentProfile, AgentSkill } from '@moim/protocol';
import type { Manifest, Workflow } from '@moim/registry';

type Exposure = NonNullable<Manifest['a2a']>;
type Tool = Manifest['mcp']['tools'][number];

export const AUTH = { scheme: 'bearer', description: "An Auth Key of the agent's workflow" } as const;

/** A skill that the manifest spells out wins over the tool of the same name. */
function skillsOf(declared: AgentSkill[], tools: Tool[]): AgentSkill[] {
  const derived = tools
    .filter(({ name }) => !declared.some(({ id }) => id === name))
    .map(({ name, description = name }) => ({ id: name, name, description, tags: [name] }));
  return [...declared, ...derived];
}

/** What the card will say. A2A wants a description and at least one skill, so the workflow's name stands in. */
export function agentProfileOf(workflow: Workflow, a2a: Exposure, tools: Tool[]): AgentProfile {
  const name = a2a.name?.trim() ? a2a.name : workflow.name;
  const { description = name, version, inputModes, outputModes, extensions } = a2a;
  const skills = skillsOf(a2a.skills, tools);
  const ofSkills = [...skills, ...a2a.extendedSkills].flatMap((skill) => skill.inputModes ?? []);
  return {
    name,
    description,
    version,
    organization: workflow.tenant,
    workflow: workflow.name,
    capabilities: { ...a2a.capabilities, extensions: extensions.length > 0 ? extensions : undefined },
    inputModes: inputModes ?? ['text/plain'],
    outputModes,
    acceptedMediaTypes: inputModes && [...new Set([...inputModes, ...ofSkills])],
    extendedSkills: a2a.extendedSkills,
    skills: skills.length > 0 ? skills : [{ id: workflow.name, name, description, tags: [workflow.name] }],
    auth: AUTH,
  };
}
