import { defineWords } from '../language/define-words';

export const useKeyWords = defineWords('keys', {
  title: ['Auth Keys', '인증 키'],
  about: [
    'A caller sends one as its bearer token, over A2A and MCP alike.',
    '호출자는 A2A와 MCP 모두에서 이 키를 Bearer 토큰으로 보냅니다.',
  ],
  none: ['No keys yet', '아직 키가 없습니다'],
  noneWhy: [
    'Issue one for each program that calls this workflow.',
    '이 워크플로우를 호출하는 프로그램마다 키를 발급하세요.',
  ],
  issue: ['Issue key', '키 발급'],
  issueVerb: ['Issue', '발급'],
  key: ['Auth Key', '인증 키'],
  caller: ['Caller', '호출자'],
  callerWhy: [
    'Keys with the same caller share their tasks. Left empty, the key is its own caller.',
    '호출자가 같은 키끼리는 태스크를 공유합니다. 비워 두면 키 자체가 호출자가 됩니다.',
  ],
  expires: ['Expires', '만료'],
  expiresWhy: ['Left empty, it does not expire.', '비워 두면 만료되지 않습니다.'],
  addresses: ['Allowed addresses', '허용 주소'],
  addressesWhy: [
    'Addresses or ranges such as 10.0.0.0/8, separated by commas. Left empty, all are allowed.',
    '주소나 10.0.0.0/8 같은 범위를 쉼표로 구분해 입력합니다. 비워 두면 모두 허용합니다.',
  ],
  rate: ['Calls a minute', '분당 호출 수'],
  rateWhy: ['Left empty, there is no limit.', '비워 두면 제한이 없습니다.'],
  asSecret: [
    'To let a master call this agent, give it the key as this secret:',
    '마스터가 이 에이전트를 호출하게 하려면 다음 이름의 시크릿으로 키를 등록하세요.',
  ],
  state: ['State', '상태'],
  valid: ['Valid', '유효'],
  expired: ['Expired', '만료됨'],
  revoked: ['Revoked', '폐기됨'],
  issued: ['Issued', '발급 시각'],
  never: ['Never', '없음'],
  any: ['Any', '모두'],
  unlimited: ['No limit', '제한 없음'],
  revoke: ['Revoke', '폐기'],
  revokeTitle: ['Revoke the key that ends in {{hint}}?', '끝자리가 {{hint}}인 키를 폐기할까요?'],
  revokeWhy: [
    'Within 5 seconds it is refused everywhere, and its open streams end.',
    '5초 안에 모든 곳에서 거부되며 열려 있는 스트림도 끊어집니다.',
  ],
});
