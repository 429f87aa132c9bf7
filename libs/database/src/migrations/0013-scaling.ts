export default /* sql */ `
`;
