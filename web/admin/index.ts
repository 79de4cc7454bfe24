export default import.meta.glob('./{layout,pages/*}.tsx', { eager: true, import: 'default' });
