export default /* sql */ `
-- Moim has named the conversation for this turn's message. So it has no memory and no other message yet.
alter table turns add opens_conversation boolean not null default false;
`;
