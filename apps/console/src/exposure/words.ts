import { defineWords } from '../language/define-words';

export const useExposureWords = defineWords('exposure', {
  settings: ['Agent settings', '에이전트 설정'],
  expose: ['Expose as an A2A agent', 'A2A 에이전트로 공개'],
  exposeWhy: [
    'Off, a new revision has no agent settings or skills. Earlier ones keep theirs.',
    '끄면 새 리비전에서 에이전트 설정과 스킬이 빠집니다. 이전 리비전에는 그대로 남습니다.',
  ],
  saveOrDeploy: [
    'Saving creates no card and changes none. Deploying does.',
    '저장만으로는 카드가 만들어지거나 바뀌지 않습니다. 배포할 때 반영됩니다.',
  ],
  name: ['Name', '이름'],
  nameDefault: ["By default, the workflow's name.", '비워 두면 워크플로우 이름을 사용합니다.'],
  description: ['Description', '설명'],
  descriptionWhy: [
    'Other agents choose by it whom to call.',
    '다른 에이전트가 호출 대상을 고를 때 참고합니다.',
  ],
  version: ['Version', '버전'],
  capabilities: ['Capabilities', '기능'],
  streaming: ['Streaming', '스트리밍'],
  streamingWhy: [
    'Callers get a reply while it is being written.',
    '응답이 작성되는 동안 호출자에게 바로 전달됩니다.',
  ],
  push: ['Push notifications', '푸시 알림'],
  pushWhy: [
    "Callers may have a task's changes sent to a webhook.",
    '호출자가 태스크의 변화를 웹훅으로 받을 수 있습니다.',
  ],
  listed: ['Listed', '목록에 표시'],
  listedWhy: ['Other tenants find it when they search.', '다른 테넌트가 검색으로 찾을 수 있습니다.'],
  card: ['Agent card', '에이전트 카드'],
  noCard: ['No card yet', '아직 카드가 없습니다'],
  noCardWhy: [
    'Expose the workflow and deploy it to publish one.',
    '워크플로우를 공개하고 배포하면 카드가 만들어집니다.',
  ],
  cardNumber: ['Card {{id}}', '카드 {{id}}번'],
  state: ['State', '상태'],
  active: ['Active', '활성'],
  inactive: ['Inactive', '비활성'],
  address: ['Address', '주소'],
  tools: ['MCP tools', 'MCP 도구'],
  toolsWhy: [
    "Each tool runs the steps, with its arguments in data. They work with or without A2A, and are also skills on an agent's card.",
    '도구를 호출하면 인수가 data에 담겨 스텝이 실행됩니다. A2A와 관계없이 동작하며, 에이전트 카드에는 스킬로 표시됩니다.',
  ],
  noTools: ['No tools', '도구가 없습니다'],
  addTool: ['Add tool', '도구 추가'],
  edit: ['Edit', '수정'],
  apply: ['Apply', '적용'],
  remove: ['Remove', '제거'],
  arguments: ['Arguments', '인수'],
  schema: ['Input schema', '입력 스키마'],
  schemaWhy: [
    'A JSON Schema. Only the arguments that it declares reach the steps.',
    'JSON Schema입니다. 여기에 선언한 인수만 스텝에 전달됩니다.',
  ],
  notJson: ['This is not JSON: {{cause}}', '올바른 JSON이 아닙니다: {{cause}}'],
  endpoint: ['Endpoint', '엔드포인트'],
  endpointWhy: [
    'MCP Streamable HTTP. Clients send an Auth Key as a bearer token.',
    'MCP Streamable HTTP 방식이며, 인증 키를 Bearer 토큰으로 보냅니다.',
  ],
  noEndpoint: [
    'It has an address once a revision with a tool is deployed.',
    '도구가 있는 리비전을 배포하면 주소가 생깁니다.',
  ],
});
