import { defineWords } from '../language/define-words';

export const useManagedWords = defineWords('managed', {
  title: ['Managed from Git', 'Git에서 관리됨'],
  column: ['Managed by', '관리 소스'],
  namespace: ['Namespace {{name}}', '네임스페이스 {{name}}'],
  inNamespace: [
    'It is declared in the Kubernetes namespace {{name}}. Change it there: Moim undoes a change that is made here, usually within seconds.',
    'Kubernetes 네임스페이스 {{name}}에 선언되어 있습니다. 그곳에서 변경하세요. 여기서 변경한 내용은 보통 몇 초 안에 되돌려집니다.',
  ],
  inFiles: [
    'It is declared by the source {{name}}. Change it there: the next "moim apply" undoes a change that is made here.',
    '{{name}} 소스에 선언되어 있습니다. 그곳에서 변경하세요. 여기서 변경한 내용은 다음 "moim apply" 실행 때 되돌려집니다.',
  ],
  Tenant: ['The declaration covers its quotas.', '선언은 할당량에 적용됩니다.'],
  Workflow: [
    'That includes a stop or a rollback. A pause, its Auth Keys, and secrets that are not declared stay as you set them.',
    '중지와 롤백도 되돌려집니다. 큐 일시 중지, 인증 키, 선언되지 않은 시크릿은 그대로 유지됩니다.',
  ],
});
