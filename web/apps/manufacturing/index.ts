export default import.meta.glob('./{shell,screens/*}.tsx', { eager: true, import: 'default' });
