import { defineWords } from '../language/define-words';

export const useCostWords = defineWords('cost', {
  title: ['Tokens and cost', '토큰과 비용'],
  about: [
    "Model calls as the sandboxes have reported them, at today's prices.",
    '샌드박스가 보고한 모델 호출이며, 현재 단가로 계산했습니다.',
  ],
  tenant: ['Tenant', '테넌트'],
  workflow: ['Workflow', '워크플로우'],
  model: ['Model', '모델'],
  modelOrSubTask: ['Model or sub-task', '모델 또는 하위 태스크'],
  byTenant: ['Cost by tenant', '테넌트별 비용'],
  byWorkflow: ['Cost by workflow', '워크플로우별 비용'],
  byModel: ['Cost by model', '모델별 비용'],
  total: ['Total', '합계'],
  calls: ['Calls', '호출 수'],
  input: ['Input', '입력 토큰'],
  cacheRead: ['Of it, cache reads', '입력 중 캐시 읽기'],
  cacheWrite: ['Of it, cache writes', '입력 중 캐시 쓰기'],
  output: ['Output', '출력 토큰'],
  cost: ['Cost', '비용'],
  unpriced: ['Unpriced', '단가 없음'],
  partlyPriced: ['{{amount}} + unpriced', '{{amount}} + 단가 없음'],
  noPrice: [
    'The operator has set no price for {{models}}.',
    '운영자가 단가를 설정하지 않은 모델: {{models}}',
  ],
  hidden: [
    'Sub-tasks in other tenants, which are not included: {{count}}.',
    '다른 테넌트의 하위 태스크 {{count}}건은 포함되지 않았습니다.',
  ],
  truncated: [
    'It has further sub-tasks, which are not included.',
    '하위 태스크가 너무 많아 일부는 포함되지 않았습니다.',
  ],
});
