import { defineWords } from '../language/define-words';

export const useGrantWords = defineWords('grants', {
  title: ['Access', '호출 권한'],
  about: [
    'Which workflow may call which agent. Moim hands a granted caller its key.',
    '어떤 워크플로우가 어떤 에이전트를 호출할 수 있는지 관리합니다. 승인하면 Moim이 호출자에게 키를 전달합니다.',
  ],
  none: ['Nobody has asked for access yet', '아직 권한 요청이 없습니다'],
  noneWhy: ["Ask for it on an agent's page.", '에이전트 페이지에서 요청할 수 있습니다.'],
  caller: ['Caller', '호출자'],
  callee: ['Agent', '대상 에이전트'],
  state: ['State', '상태'],
  asked: ['Asked', '요청 시각'],
  decided: ['Decided', '처리 시각'],
  requested: ['Requested', '요청됨'],
  granted: ['Granted', '승인됨'],
  refused: ['Refused', '거절됨'],
  revoked: ['Revoked', '회수됨'],
  grant: ['Grant', '승인'],
  grantWhy: [
    '{{caller}} will be able to send messages to {{callee}}.',
    '{{caller}}에서 {{callee}}에 메시지를 보낼 수 있게 됩니다.',
  ],
  refuse: ['Refuse', '거절'],
  revoke: ['Revoke', '회수'],
  revokeWhy: [
    '{{caller}} cannot call {{callee}} from then on.',
    '{{caller}}에서 {{callee}} 에이전트를 호출할 수 없게 됩니다.',
  ],
  rotate: ['Rotate key', '키 교체'],
  rotateWhy: [
    "The caller's sandbox is replaced by one with a new key. No call fails.",
    '호출자의 샌드박스가 새 키를 가진 것으로 교체됩니다. 호출은 끊기지 않습니다.',
  ],
  ask: ['Ask for access', '호출 권한 요청'],
  askVerb: ['Ask', '요청'],
  askWhy: [
    'This saves a revision of your workflow that lists {{callee}} under calls, and asks its owners. Calls work once they have granted it and you have deployed that revision.',
    '워크플로우의 calls에 {{callee}} 항목을 추가한 리비전을 저장하고 소유자에게 승인을 요청합니다. 승인을 받고 그 리비전을 배포하면 호출할 수 있습니다.',
  ],
  yours: ['Your workflow', '내 워크플로우'],
  choose: ['Choose one', '선택하세요'],
  done: ['Asked. Revision {{revision}} is saved.', '요청했습니다. 리비전 {{revision}}번이 저장되었습니다.'],
  unreadable: ['Its {{file}} cannot be read.', '{{file}} 파일을 읽을 수 없습니다.'],
  already: ['That workflow has asked already.', '이미 요청한 워크플로우입니다.'],
  'key-on-its-way': ['Key on its way', '키 전달 중'],
  'caller-not-deployed': ['Needs a deploy', '배포 필요'],
  'agent-deleted': ['Agent deleted', '에이전트 삭제됨'],
  deployCaller: [
    'It is granted. Deploy a revision of the caller that lists the agent under calls.',
    '승인되었습니다. calls에 이 에이전트가 있는 호출자의 리비전을 배포하세요.',
  ],
});
