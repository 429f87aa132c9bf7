export default /* sql */ `
select;
`;
