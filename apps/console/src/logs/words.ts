import { defineWords } from '../language/define-words';

export const useLogWords = defineWords('logs', {
  title: ['Logs', '로그'],
  about: [
    'What the steps print and log, as it happens.',
    '스텝이 출력하고 기록한 내용을 실시간으로 보여 줍니다.',
  ],
  ofTask: ['Only the lines of task {{task}}.', '{{task}} 태스크의 로그만 표시합니다.'],
  all: ['Show all tasks', '모든 태스크 보기'],
  live: ['Live', '실시간'],
  since: ['From', '시작'],
  until: ['Until', '종료'],
  later: ['Show later lines', '이후 로그 더 보기'],
  noneThen: ['Nothing was logged in that time', '이 기간에는 로그가 없습니다'],
  none: ['Nothing is logged yet', '아직 로그가 없습니다'],
  noneWhy: ['What a step prints shows here.', '스텝에서 print한 내용이 여기에 표시됩니다.'],
  task: ['Task {{task}}', '태스크 {{task}}'],
});
