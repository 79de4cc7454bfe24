export interface Outline {
  id: string;
  title: string;
  minutes: number;
  scenes: number;
}

/** The tour first, then the shortest. */
export const SHIPPED = Object.values(
  import.meta.glob<Outline>('../../../scenarios/*.yaml', {
    query: '?outline',
    import: 'default',
    eager: true,
  }),
).sort((a, b) => Number(b.id === 'tour') - Number(a.id === 'tour') || a.minutes - b.minutes);
