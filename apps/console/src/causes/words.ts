import { type RefusalCode, REFUSALS } from '@moim/admin-client';
import { defineWords } from '../language/define-words';
import { REFUSAL_TEXTS } from './refusal-texts';

const OF_THE_ADMIN_API = Object.fromEntries(
  Object.entries(REFUSAL_TEXTS).map(([code, texts]): [string, [string, string]] => [
    code,
    typeof texts === 'string' ? [REFUSALS[code as RefusalCode][1], texts] : texts,
  ]),
);

/** By code. An agent's refusal has only a general code, so the gateway's own sentence goes with it. */
export const CAUSES: Record<string, [string, string]> = {
  ...OF_THE_ADMIN_API,
  'unusable-name': ['That cannot be a name.', '이름으로 쓸 수 없는 값입니다.'],
  'task-not-found': [
    'There is no such task. It may have been erased.',
    '해당 태스크가 없습니다. 삭제되었을 수 있습니다.',
  ],
  'task-not-cancelable': ['The task has ended already.', '이미 끝난 태스크입니다.'],
  'unsupported-operation': [
    '{{cause}}',
    '지금은 이 메시지를 받을 수 없습니다. 질문이 이미 끝났을 수 있습니다. ({{cause}})',
  ],
  'quota-exceeded': [
    '{{cause}}',
    '테넌트의 저장 공간 할당량이 가득 차서 새 태스크를 받을 수 없습니다. ({{cause}})',
  ],
  'backlog-full': ['{{cause}}', '대기 중인 메시지가 너무 많습니다. 잠시 뒤에 다시 보내세요. ({{cause}})'],
  'rate-limited': ['{{cause}}', '호출이 너무 많습니다. 잠시 뒤에 다시 시도하세요. ({{cause}})'],
  'too-large': ['{{cause}}', '크기 한도를 넘습니다. ({{cause}})'],
  unavailable: ['{{cause}}', '지금은 처리할 수 없습니다. 잠시 뒤에 다시 시도하세요. ({{cause}})'],
};

export const useCauseWords = defineWords('causes', CAUSES);
