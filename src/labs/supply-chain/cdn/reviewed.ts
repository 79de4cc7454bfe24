// tinybars 2.4, as it was reviewed.
for (const chart of document.querySelectorAll('[data-bars]')) {
  const heights = (chart.getAttribute('data-bars') ?? '').split(' ');
  chart.replaceChildren(
    ...heights.map((height) => {
      const bar = document.createElement('span');
      bar.style.height = `${height}%`;
      return bar;
    }),
  );
}
