import { defineWords } from '../language/define-words';

export const useEvidenceWords = defineWords('evidence', {
  evidence: ['Evidence', '증빙'],
  download: ['Download', '내려받기'],
  why: [
    'A signed document of the customer, the agents, the approvals and the effects. It has hashes in place of content, and "moim evidence verify" checks it offline. The audit log records the download.',
    '고객, 에이전트, 승인, 이펙트를 담은 서명된 문서입니다. 내용 대신 해시가 들어 있으며 "moim evidence verify"로 오프라인에서 검증할 수 있습니다. 내려받으면 감사 로그에 기록됩니다.',
  ],
  disclosures: ['Also download the disclosures', '공개 자료도 함께 내려받기'],
  disclosuresWhy: [
    "A second file, with the values behind the hashes. It holds the customer's data.",
    '해시에 해당하는 값이 담긴 별도 파일입니다. 고객 데이터가 들어 있습니다.',
  ],
});
