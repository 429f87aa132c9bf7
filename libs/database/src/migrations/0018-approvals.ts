export default /* sql */ `select`;
