import { useSharedPlatform } from '@moim/testing';
import { ECHO } from '@moim/testing/steps';

const moim = useSharedPlatform();

test('the registry is searched by name, description, skill and tag, in Korean too', async () => {
  const skills = [{ id: 'fx', name: '환전', description: 'Currency exchange', tags: ['외환', 'Travel'] }];
  const a2a = { name: '해외송금-에이전트', description: '외국 계좌로 돈을 보냅니다', skills };
  const { cardId } = await moim.deploy(ECHO, { manifest: { a2a } });
  const found = async (query: Record<string, string>) =>
    (await moim.admin('GET', `agents?${new URLSearchParams(query)}`)).agents.map((each) => each.cardId);

  for (const q of ['송금', '계좌 돈', '환전'.normalize('NFD'), 'EXCHANGE', '외환'])
    expect([q, await found({ q })]).toEqual([q, [cardId]]);
  for (const tag of ['외환', 'travel']) expect(await found({ tag })).toEqual([cardId]);
  for (const query of [{ q: '대출' }, { tag: '외' }, { q: '%' }, { q: "'\0" }, { tag: '\0' }])
    expect(await found(query)).toEqual([]);
});
